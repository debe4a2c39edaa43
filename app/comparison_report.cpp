#include "app/comparison_report.h"

#include "app/console.h"
#include "core/base/text.h"
#include "core/base/words.h"

namespace closeup {

Comparison compareWithProgress(std::vector<Contender> contenders, CompareOptions options) {
    ProgressLine progress(Text::tr("Measuring"));
    options.observer = [&](const Comparison& partial) { progress.report(partial.progress()); };
    return compareScenarios(std::move(contenders), options);
}

QString formatComparison(const Comparison& comparison) {
    QList<QStringList> lines{{QString()}};
    for (const ComparisonColumn& column : comparison.columns)
        lines.first() << wordTitle(column.name);
    for (const ComparisonSection& section : comparison.sections()) {
        if (!section.rows.empty())
            lines << QStringList{section.title};
        for (const ComparisonRow& row : section.rows) {
            QStringList line{"  " + row.title};
            for (const Figure& cell : row.cells) {
                const QString change = changeOf(cell, row.cells.front()).text;
                line << formatValue(cell) + (change.isEmpty() ? QString() : " (" + change + ')');
            }
            lines << (line << row.notes().join("; "));
        }
    }
    return formatColumns(lines);
}

} // namespace closeup
