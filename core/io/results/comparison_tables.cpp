#include "core/io/results/comparison_tables.h"

#include "core/congestion/result.h"
#include "core/fabric/names.h"
#include "core/io/text/csv_writer.h"
#include "core/solver/solution.h"
#include "core/studies/compare/comparison.h"

#include <cmath>

namespace closeup {
namespace {

void writeLinkChanges(CsvWriter& csv, const QString& name, const Result& first, const Result& other) {
    const Fabric& fabric = first.fabric();
    const bool hasPauses = first.congestion && other.congestion;
    constexpr double rounding = 1e-9;
    for (const ArcId arc : fabric.arcs()) {
        const double changeGbps = other.solution->loadGbps[arc] - first.solution->loadGbps[arc];
        const double pauseChange =
            hasPauses ? other.congestion->pausedFraction[arc] - first.congestion->pausedFraction[arc] : 0;
        if (std::abs(changeGbps) <= rounding * fabric.link(linkOf(arc)).gbps && pauseChange == 0 &&
            other.state->capacityGbps(arc) == first.state->capacityGbps(arc))
            continue;
        csv.text(name).number(arc.value);
        csv.text(uniqueName(fabric, fabric.from(arc))).text(uniqueName(fabric, fabric.to(arc)));
        csv.text(linkStateKey(first.state->stateOf(arc))).text(linkStateKey(other.state->stateOf(arc)));
        csv.number(first.solution->loadGbps[arc]).number(other.solution->loadGbps[arc]).number(changeGbps);
        csv.number(hasPauses ? pauseChange : std::nan("")).endRow();
    }
}

} // namespace

QByteArray comparisonCsv(const Comparison& comparison) {
    QStringList headings{"key", "section", "title", "unit"};
    for (const ComparisonColumn& column : comparison.columns)
        headings << column.name;
    for (const ComparisonColumn& column : comparison.columns)
        headings << column.name + " note";
    CsvWriter csv(headings);
    for (const ComparisonSection& section : comparison.sections()) {
        for (const ComparisonRow& row : section.rows) {
            csv.text(row.key).text(section.title).text(row.title).text(unitSymbol(row.cells.front().quantity));
            for (const Figure& cell : row.cells)
                csv.number(cell.value.value_or(std::nan("")));
            for (const Figure& cell : row.cells)
                csv.text(cell.note);
            csv.endRow();
        }
    }
    const QStringList caveats = comparison.caveats();
    for (qsizetype index = 0; index < caveats.size(); ++index) {
        csv.text("caveat_" + QString::number(index + 1)).blank().text(caveats[index]);
        for (qsizetype column = 3; column < headings.size(); ++column)
            csv.blank();
        csv.endRow();
    }
    return csv.bytes();
}

QByteArray linkChangesCsv(const Comparison& comparison) {
    CsvWriter csv({"scenario", "id", "from", "to", "first_state", "state", "first_load_gbps", "load_gbps",
                   "load_change_gbps", "pause_fraction_change"});
    for (std::size_t index = 1; index < comparison.columns.size(); ++index) {
        const ComparisonColumn& column = comparison.columns[index];
        if (comparison.sharesFabric(index))
            writeLinkChanges(csv, column.name, *comparison.columns.front().card.result, *column.card.result);
    }
    return csv.bytes();
}

} // namespace closeup
