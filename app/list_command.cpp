#include "app/command.h"
#include "app/console.h"
#include "core/io/json/json.h"
#include "core/io/presets/presets.h"
#include "core/io/report/report_writers.h"
#include "core/io/scenario/source.h"
#include "core/model/base/text.h"
#include "core/model/jobs/job_parameters.h"

namespace closeup {
namespace {

/// Rows of a name and a description.
struct Listing {
    QString key;
    QString title;
    QList<QStringList> rows{};
};

QString patternDescription(const PatternKind& kind) {
    QStringList parameters;
    for (const Parameter& parameter : kind.parameters)
        parameters << (!parameter.defaultValue ? parameter.key
                                               : parameter.key + '=' + formatExact(*parameter.defaultValue));
    parameters << "scope";
    if (kind.takesTarget)
        parameters << "target";
    return kind.description + " [" + parameters.join(", ") + ']';
}

std::vector<Listing> listings() {
    Listing presets{"presets", Text::tr("Presets")};
    for (const QString& name : presetNames())
        presets.rows << QStringList{name, presetDescription(name)};
    Listing examples{"examples", Text::tr("Examples")};
    for (const Example& example : bundledExamples())
        examples.rows << QStringList{example.name, example.title};
    Listing patterns{"patterns", Text::tr("Traffic patterns, for --traffic NAME:KEY=VALUE,...")};
    for (const PatternKind& kind : patternKinds())
        patterns.rows << QStringList{kind.name, patternDescription(kind)};
    Listing jobs{"jobs", Text::tr("Jobs, for --job NAME:KEY=VALUE,...")};
    for (const JobPreset& preset : jobPresets())
        jobs.rows << QStringList{preset.job.preset,
                                 preset.description + " [gpus=" + QString::number(preset.job.gpus) + ']'};
    Listing profiles{"profiles", Text::tr("Switch and NIC profiles, for --profile")};
    for (const CongestionProfile& profile : congestionProfiles())
        profiles.rows << QStringList{profile.name, profile.description};
    return {presets, examples, patterns, jobs, profiles};
}

int runList(const Arguments& arguments) {
    QStringList blocks;
    Json json;
    for (const Listing& listing : listings()) {
        blocks << listing.title + '\n' + formatColumns(listing.rows);
        Json::Array entries;
        for (const QStringList& row : listing.rows)
            entries.emplace_back(Json::Object{{"name", row[0]}, {"description", row[1]}});
        json.member(listing.key) = std::move(entries);
    }
    printOut(arguments.has("json") ? QString::fromUtf8(formatJson(json)).trimmed() : blocks.join("\n\n"));
    return exitDone;
}

} // namespace

Command listCommand() {
    return {"list",
            Text::tr("List presets, examples, traffic patterns and profiles"),
            {option("json", {}, Text::tr("Print them as one JSON object"))},
            runList};
}

} // namespace closeup
