#pragma once

#include "core/analysis/report/table.h"
#include "core/engine/evaluate/result.h"
#include "core/model/fabric/element.h"

#include <array>

/// The data behind the charts. Every row, cell and bar knows its elements, which ties a chart to the selection.
namespace closeup {

/// A row or a column: one element, or a run of them where there are too many to show singly.
struct ChartPart {
    QString name;
    Elements elements;
};

struct ChartCell {
    /// Missing where there is no cable, or no flow.
    std::optional<double> value{};
    /// A cable is down, or a flow has no path.
    bool hasFailure = false;
    /// The cables in a load matrix; the row's and the column's parts in a traffic matrix.
    Elements elements{};
};

struct ChartMatrix {
    QString title{};
    QString rowTitle{};
    QString columnTitle{};
    Quantity quantity = Quantity::Fraction;
    /// Both empty if there is nothing to show.
    std::vector<ChartPart> rows{};
    std::vector<ChartPart> columns{};
    /// Row by row.
    std::vector<ChartCell> cells{};

    const ChartCell& at(std::size_t row, std::size_t column) const { return cells[row * columns.size() + column]; }
};

/// The block whose load matrix shows an element: the one it is in, or the first one in it. None for a core, a plane,
/// or a fabric without blocks.
UnitId blockShowing(const Fabric& fabric, const Element& element);
/// That of the last failure that has one, or else the first block.
UnitId blockOfInterest(const Result& result);

/// The ToRs of a container (of the whole fabric, for none) against the switches above them. A cell is the
/// utilisation of its busiest cable, in the busier direction.
ChartMatrix loadMatrix(const Result& result, UnitId container);

/// What the rows of a traffic matrix are, from the finest.
enum class MatrixLevel { Auto, Endpoint, Server, Tor, Group, Block, Pod };
/// For `--by`, and for people, in that order.
QStringList matrixLevelKeys();
QStringList matrixLevelTitles();

/// Gb/s delivered from each part to each other, inside a container or in the whole fabric. Traffic over NVLink counts
/// only as part of a demand, so that a matrix that is read back is drawn the same. Left to itself, it takes the finest
/// parts of which there are at most 64, but none finer than the demands name.
ChartMatrix trafficMatrix(const Result& result, UnitId container = {}, MatrixLevel level = MatrixLevel::Auto);
/// The same as a table, whose CSV file is read back as traffic.
Table matrixTable(const Fabric& fabric, const ChartMatrix& matrix);

/// The cables of one tier by the utilisation of their busier direction.
struct UtilizationHistogram {
    static constexpr int binCount = 10;

    /// As Fabric::linkTier.
    int tier = 0;
    /// "ToR – Spine".
    QString title{};
    /// Bin b runs from b tenths up to b + 1 tenths; only the last includes its upper end.
    std::array<Elements, binCount> bins{};
    Elements down{};
};

/// One for each tier that has cables, lowest first.
std::vector<UtilizationHistogram> utilizationHistograms(const Result& result);

} // namespace closeup
