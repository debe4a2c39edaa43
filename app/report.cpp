#include "app/report.h"

#include "app/console.h"
#include "core/base/text.h"
#include "core/scenario/requirement.h"

namespace closeup {
namespace {

Json reportJson(const Report& report) {
    Json root = Json::Object();
    const auto at = [&](const QString& key) -> Json& {
        Json* place = &root;
        for (const QString& step : key.split(u'.'))
            place = &place->member(step);
        return *place;
    };
    Json::Object notes;
    for (const Figure& figure : report.figures + report.scriptFigures) {
        at(figure.key) = figure.value ? Json(*figure.value) : Json();
        if (!figure.note.isEmpty())
            notes.emplace_back(figure.key, figure.note);
    }
    for (const auto& [key, value] : report.details)
        at(key) = value;
    root.member("notes") = std::move(notes);
    root.member("caveats") = report.caveats;
    return root;
}

QString reportText(const Report& report) {
    QList<QStringList> rows;
    for (const Figure& figure : report.figures) {
        if (!figure.value)
            continue;
        const Figure* before = findFigure(report.baseline, figure.key);
        QStringList remarks{before != nullptr ? changeOf(figure, *before).text : QString(),
                            figure.note.isEmpty() ? QString() : '(' + figure.note + ')'};
        remarks.removeAll(QString());
        rows << QStringList{figure.title, formatValue(figure), remarks.join(' ')};
    }
    QStringList blocks{report.heading, report.hidesFigures ? QString() : formatColumns(rows)};
    blocks << report.paragraphs;
    if (!report.caveats.isEmpty())
        blocks << Text::tr("Notes") + "\n  - " + report.caveats.join("\n  - ");
    blocks.removeAll(QString());
    return blocks.join("\n\n");
}

} // namespace

Options reportOptions() {
    return {{"--json", {}, Text::tr("Print the summary as one JSON object")},
            {"--require", "'KEY>=VALUE'", Text::tr("Exit with 1 unless this holds for a key of the JSON"),
             Use::Repeated, [](const QString& text) { static_cast<void>(Requirement(text)); }}};
}

int deliver(const Arguments& arguments, const Report& report) {
    QStringList unmet;
    arguments.forEach("--require", [&](const QString& text) {
        const Requirement requirement(text);
        if (const double value = requirement.valueIn(report.figures + report.scriptFigures);
            !requirement.isMetBy(value))
            unmet << Text::tr("closeup: required %1, but it is %2").arg(requirement.text(), formatExact(value));
    });
    writeFiles(report.files);
    if (arguments.has("--json"))
        printOut(QString::fromUtf8(formatJson(reportJson(report))).trimmed());
    else if (const QString text = reportText(report); !text.isEmpty())
        printOut(text);
    for (const OutputFile& file : report.files)
        printErr(Text::tr("Wrote %1").arg(file.path));
    for (const QString& line : unmet)
        printErr(line);
    return unmet.isEmpty() ? exitDone : exitRequirementFailed;
}

} // namespace closeup
