#include "core/analysis/report/report.h"

#include "core/model/base/text.h"

namespace closeup {

QStringList caveatsOf(const Report& report) {
    if (report.isComplete)
        return report.caveats;
    return QStringList{Text::tr("The study did not run to its end: these results are partial.")} + report.caveats;
}

Table figuresTable(const Report& report) {
    const bool hasChange = !report.baseline.empty();
    Table table{.title = Text::tr("Figures"),
                .columns = {{"title", Text::tr("Figure")},
                            {"before", titleIf(hasChange, Text::tr("Before")), Quantity::Count},
                            {"value", hasChange ? Text::tr("After") : Text::tr("Value"), Quantity::Count},
                            {{}, titleIf(hasChange, Text::tr("Change")), Quantity::Count},
                            {"note", Text::tr("Note")}},
                .isWhole = true};
    std::vector<Row> rows;
    for (const Figure& figure : report.figures) {
        if (!report.showsFigures || figure.title.isEmpty() || !figure.value || figure.isOfNothing)
            continue;
        const Figure* found = findFigure(report.baseline, figure.key);
        const Figure before = found != nullptr ? *found : Figure();
        const FigureChange change = changeOf(figure, before);
        rows.push_back({figure.title,
                        {meanValue(before), formatValue(before)},
                        {meanValue(figure), formatValue(figure)},
                        {Cell(), change.text, toneOf(change)},
                        {remarkOn(figure), {}, Tone::Muted}});
    }
    table.setRows(std::move(rows));
    return table;
}

Table summaryTable(const Report& report) {
    Table table{.name = "summary", .columns = {{"key"}, {"value"}, {"unit"}, {"healthy_value"}, {"title"}, {"note"}}};
    std::vector<Row> rows;
    for (const Figure& figure : report.figures) {
        const Figure* before = findFigure(report.baseline, figure.key);
        rows.push_back({figure.key, figure.value, unitSymbol(figure.quantity),
                        before != nullptr ? before->value : std::nullopt, figure.title, figure.note});
    }
    table.setRows(std::move(rows));
    for (const QString& caveat : caveatsOf(report))
        table.footer.push_back({"caveat_" + QString::number(table.footer.size() + 1), {}, {}, {}, {}, caveat});
    return table;
}

Tone toneOf(const FigureChange& change) {
    return change.isWorse ? Tone::Worse : change.isBetter ? Tone::Better : Tone::Plain;
}

QString titleOfFirst(const Table& table, std::size_t shownRows) {
    if (table.rowCount <= shownRows)
        return table.title;
    return Text::tr("%1: the first %2 of %3")
        .arg(table.title, formatNumber(static_cast<double>(shownRows)),
             formatNumber(static_cast<double>(table.rowCount)));
}

} // namespace closeup
