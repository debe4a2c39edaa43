#include "core/studies/study_report.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/scenario/job_findings.h"

#include <cmath>

namespace closeup {

StudyCell statusCell(const QString& word) {
    return {word, wordTitle(word)};
}

QString StudyTable::text(const StudyRow& cells, std::size_t rowIndex, std::size_t column) const {
    const std::optional<double>& number = cells[column].number;
    if (!number)
        return cells[column].title.isEmpty() ? cells[column].text : cells[column].title;
    if (std::isinf(*number))
        return Text::tr("stopped");
    const Quantity quantity = quantityOf ? quantityOf(rowIndex) : columns[column].quantity.value_or(Quantity::Count);
    return formatSigned(quantity, *number);
}

QString formatSigned(Quantity quantity, double value) {
    // The only ratios in a study are those of step times.
    if (quantity == Quantity::Ratio)
        return formatSlowdown(value);
    // The decimals of a large estimate are noise.
    if (quantity == Quantity::Count && value >= 1000)
        return formatNumber(value);
    return value < 0 ? u'−' + formatQuantity(quantity, -value) : formatQuantity(quantity, value);
}

QStringList caveatsOf(const StudyReport& report) {
    if (report.isComplete)
        return report.caveats;
    return QStringList{Text::tr("The study did not run to its end: these results are partial.")} + report.caveats;
}

void addImpactColumns(std::vector<StudyColumn>& columns, const Yardstick& yardstick) {
    for (const Figure& figure : impactFigures(yardstick, yardstick.present)) {
        const bool needsTraffic = figure.key == "unroutable_flows" || figure.key == "delivered_gbps";
        columns.push_back({figure.key, figure.title, figure.quantity,
                           needsTraffic ? yardstick.hasTraffic : figure.value.has_value()});
    }
}

void addImpactCells(StudyRow& row, const Yardstick& yardstick, const Impact& impact) {
    for (const Figure& figure : impactFigures(yardstick, impact))
        row.push_back(figure.value ? StudyCell(*figure.value) : StudyCell());
}

QString bisectionCaveat() {
    return Text::tr("Each bisection is the lowest found. Pauses are not simulated.");
}

} // namespace closeup
