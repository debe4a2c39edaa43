#include "app/commands.h"
#include "app/comparison_report.h"
#include "app/report.h"
#include "app/scenario_options.h"
#include "core/base/text.h"
#include "core/io/results/comparison_tables.h"
#include "core/io/scenario/scenario_file.h"
#include "core/io/scenario/shared_workload.h"
#include "core/io/scenario/source.h"
#include "core/scenario/requirement.h"

#include <QDir>

namespace closeup {
namespace {

constexpr std::size_t mostContenders = 26;

QString letterOf(std::size_t column) {
    return QChar(u'a' + static_cast<int>(column));
}

std::vector<Contender> varied(const std::vector<Contender>& contenders, const QString& variation, bool keepsNames) {
    const QString key = variation.section(u'=', 0, 0);
    const QStringList values = variation.section(u'=', 1).split(u',');
    if (values.size() < 2)
        throw InputError(Text::tr("\"%1\" is not KEY=VALUE,VALUE, such as routing.mode=ecmp,spray").arg(variation));
    std::vector<Contender> all;
    for (const Contender& contender : contenders) {
        for (const QString& value : values) {
            if (all.size() == mostContenders)
                throw InputError(Text::tr("at most %1 scenarios can be compared").arg(mostContenders));
            const QString setting = key + u'=' + value;
            all.push_back(
                {keepsNames ? contender.name + ' ' + setting : setting, withSetting(contender.scenario, setting)});
        }
    }
    return all;
}

std::vector<Contender> contendersFrom(const Arguments& arguments) {
    const QStringList sources = arguments.values("SOURCE");
    if (sources.isEmpty() || std::cmp_greater(sources.size(), mostContenders))
        throw InputError(Text::tr("give from 1 to %1 sources to compare").arg(mostContenders));
    std::vector<Contender> contenders;
    for (const QString& source : sources)
        contenders.push_back({source, openWithOptions(source, arguments).scenario});
    // With --traffic or --job, every source has been given the same already, read against its own names.
    if (!arguments.has("--own-traffic") && !arguments.has("--traffic") && !arguments.has("--job"))
        shareWorkload(contenders, Text::tr("Give all one with --traffic or --job, or pass --own-traffic."));
    arguments.forEach(
        "--vary", [&](const QString& variation) { contenders = varied(contenders, variation, contenders.size() > 1); });
    if (contenders.size() == 1)
        contenders = healthyAndNow(contenders.front().scenario);
    if (contenders.size() == 1)
        throw InputError(Text::tr("there is nothing to compare with: give a second source, --vary or a failure"));
    return contenders;
}

/// Each column under its letter, and each later one divided by the first under "b_vs_a" and so on.
Summary lettered(const Comparison& comparison) {
    const Summary first = comparison.columns.front().summary();
    Summary values;
    Summary ratios;
    for (std::size_t column = 0; column < comparison.columns.size(); ++column) {
        for (Figure figure : comparison.columns[column].summary()) {
            const Figure* base = findFigure(first, figure.key);
            Figure ratio{letterOf(column) + "_vs_a." + figure.key, figure.title, Quantity::Ratio};
            if (figure.value && base != nullptr && base->value.value_or(0) != 0)
                ratio.value = *figure.value / *base->value;
            else
                ratio.note = Text::tr("a value is missing, or the first is 0");
            if (column > 0)
                ratios.push_back(std::move(ratio));
            figure.key.prepend(letterOf(column) + u'.');
            values.push_back(std::move(figure));
        }
    }
    return values + ratios;
}

/// A condition on a key with no letter must hold for every scenario.
Arguments withLetteredRequirements(const Arguments& arguments, std::size_t columnCount) {
    QMap<QString, QStringList> values;
    if (arguments.has("--json"))
        values["--json"] = arguments.values("--json");
    for (const QString& text : arguments.values("--require")) {
        const Requirement requirement(text);
        const QString head = requirement.key().section(u'.', 0, 0);
        const bool hasLetter = head.size() == 1 || head.endsWith("_vs_a");
        for (std::size_t column = 0; column < (hasLetter ? 1 : columnCount); ++column)
            values["--require"] << (hasLetter ? QString() : letterOf(column) + u'.') + requirement.text();
    }
    return Arguments(values);
}

int runCompare(const Arguments& arguments) {
    std::vector<Contender> contenders = contendersFrom(arguments);
    Report report{.hidesFigures = true};
    for (std::size_t column = 0; column < contenders.size(); ++column) {
        report.details.emplace_back(letterOf(column) + ".name", contenders[column].name);
        contenders[column].name.prepend(letterOf(column) + ": ");
    }
    const Comparison comparison = compareWithProgress(std::move(contenders), {});
    report.figures = lettered(comparison);
    report.paragraphs << formatComparison(comparison);
    report.caveats = comparison.caveats();
    if (const QDir folder(arguments.value("--out")); arguments.has("--out"))
        report.files = {{folder.filePath("compare.csv"), comparisonCsv(comparison)},
                        {folder.filePath("link_changes.csv"), linkChangesCsv(comparison)}};
    return deliver(withLetteredRequirements(arguments, comparison.columns.size()), report);
}

} // namespace

Command compareCommand() {
    const Options own{
        sourceOption(Use::Repeated),
        {"--vary", "KEY=A,B", Text::tr("Take each source with each of these values of a setting"), Use::Repeated},
        {"--own-traffic", {}, Text::tr("Leave each source its own traffic, jobs and seed")},
        {"--out", "DIR", Text::tr("Write compare.csv and link_changes.csv")}};
    return {"compare", Text::tr("Set scenarios or designs side by side on one workload"),
            own + scenarioOptions() + reportOptions(), runCompare};
}

} // namespace closeup
