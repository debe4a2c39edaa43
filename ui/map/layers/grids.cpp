// The endpoints: cells, folded where they would be under two pixels, and the lines from the ToRs down to them.

#include "core/model/fabric/titles.h"
#include "ui/map/layers/frame.h"
#include "ui/map/layers/labels.h"

#include <cmath>

namespace closeup {
namespace {

constexpr double smallestCell = 2;
constexpr double labelledRowHeight = 16;
constexpr double trunkColumnWidth = 16;

struct RowRange {
    int first;
    int end;
};

RowRange visibleRows(const Frame& frame, int rows) {
    const auto rowAt = [&](double y) {
        return std::clamp((y - frame.view.gridTop()) / frame.sizes.rowHeight, 0.0, 1.0 * rows);
    };
    return {static_cast<int>(rowAt(0)), static_cast<int>(std::ceil(rowAt(frame.view.view().height())))};
}

/// Draws every grid at once on a raster of cells that are large enough to see, each showing its worst member.
void drawFoldedCells(const Frame& frame) {
    const double cellWidth = std::max(smallestCell, frame.sizes.columnWidth);
    const int rowsPerCell = static_cast<int>(std::ceil(smallestCell / frame.sizes.rowHeight));
    const int across = static_cast<int>(frame.view.view().width() / cellWidth) + 3;
    const int down = (frame.layout.rows + rowsPerCell - 1) / rowsPerCell;
    // Bins are fixed to the map, not to the view, so that cells do not shimmer while panning.
    const double binsPerColumn = frame.sizes.columnWidth / cellWidth;
    const int firstBin = static_cast<int>(std::floor(frame.visible.left * binsPerColumn));
    // One above each level, so that 0 is no cell.
    std::vector<std::uint16_t> worst(static_cast<std::size_t>(across) * down);
    CellsShape cells{std::vector<Extent>(across), {}, std::vector<QRgb>(worst.size())};
    std::vector<int> bins;
    for (const Grid& grid : frame.layout.grids) {
        if (!grid.span.overlaps(frame.visible))
            continue;
        bins.resize(grid.columns);
        for (int column = 0; column < grid.columns; ++column) {
            const int bin = static_cast<int>((grid.span.left + column + 0.5) * binsPerColumn) - firstBin;
            bins[column] = bin < across ? bin : -1;
            // Where only rows fold, each column keeps its own place.
            const double left =
                frame.view.x(binsPerColumn < 1 ? (firstBin + bin) / binsPerColumn : grid.span.left + column);
            if (bins[column] >= 0)
                cells.columns[bin] = {left, left + cellWidth};
        }
        for (int row = 0; row < grid.rows; ++row) {
            std::uint16_t* cellRow = &worst[static_cast<std::size_t>(row / rowsPerCell) * across];
            for (int column = 0; column < grid.columns; ++column) {
                if (const NodeId endpoint = grid.at(row, column); endpoint.valid() && bins[column] >= 0)
                    cellRow[bins[column]] =
                        std::max<std::uint16_t>(cellRow[bins[column]], frame.coloring.nodes[endpoint] + 1);
            }
        }
    }
    std::ranges::transform(worst, cells.colors.begin(), [&](std::uint16_t above) {
        return above == 0 ? 0 : frame.coloring.palette.colors[above - 1];
    });
    cells.rows.resize(down);
    for (int row = 0; row < down; ++row)
        cells.rows[row] = {frame.view.rowTop(row * rowsPerCell), frame.view.rowTop((row + 1) * rowsPerCell)};
    frame.list.add(std::move(cells));
}

/// A cell for every endpoint in view.
void drawCells(const Frame& frame) {
    const RowRange rows = visibleRows(frame, frame.layout.rows);
    CellsShape cells;
    cells.rows.reserve(rows.end - rows.first);
    for (int row = rows.first; row < rows.end; ++row) {
        const QRectF cell = frame.view.cellRect({}, row);
        cells.rows.push_back({cell.top(), cell.bottom()});
    }
    std::vector<std::pair<const Grid*, int>> shown;
    for (const Grid& grid : frame.layout.grids) {
        for (int column = 0; grid.span.overlaps(frame.visible) && column < grid.columns; ++column) {
            if (const Span span = grid.span.part(column, grid.columns); span.overlaps(frame.visible)) {
                const QRectF cell = frame.view.cellRect(span, 0);
                cells.columns.push_back({cell.left(), cell.right()});
                shown.emplace_back(&grid, column);
            }
        }
    }
    cells.colors.resize(cells.rows.size() * shown.size());
    QRgb* color = cells.colors.data();
    for (int row = rows.first; row < rows.end; ++row) {
        for (const auto& [grid, column] : shown) {
            const NodeId endpoint = row < grid->rows ? grid->at(row, column) : NodeId();
            *color = endpoint.valid() ? frame.coloring.palette.colors[frame.coloring.nodes[endpoint]] : 0;
            ++color;
        }
    }
    frame.list.add(std::move(cells));
}

/// Bins swallow the gaps between containers, so the outermost ones are parted again.
void drawContainerGaps(const Frame& frame) {
    for (const UnitId unit : frame.fabric.children({})) {
        const Span& span = frame.layout.unitSpans[unit];
        if (frame.fabric.unit(unit).kind != UnitKind::Server && frame.layout.shows(unit) &&
            span.width() * frame.sizes.columnWidth > 12)
            frame.list.add(FillShape{
                {frame.view.x(span.right) - 1, frame.view.gridTop(), 2, frame.view.gridBottom() - frame.view.gridTop()},
                frame.theme.canvas.rgb()});
    }
}

/// Names are compared with those of a fixed patch of their grid, so that labels do not change while panning.
constexpr int rowsCompared = 64;
constexpr int columnsCompared = 16;

void drawCellLabel(const Frame& frame, NodeId endpoint, const QString& label, int size) {
    frame.list.add(
        TextShape{frame.view.rectOf(endpoint), label, frame.coloring.textOn(frame.coloring.nodes[endpoint]), size});
}

int cellTextSize(const Frame& frame) {
    return frame.view.cellRect({0, 1}, 0).height() < 16 ? 10 : 11;
}

/// The hosts of a patch, whose rows have no names.
void drawHostLabels(const Frame& frame, const Grid& grid, RowRange patch, RowRange shown, int firstColumn) {
    std::vector<NodeId> hosts;
    QStringList names;
    for (int row = patch.first; row < patch.end; ++row) {
        for (int column = firstColumn; column < std::min(firstColumn + columnsCompared, grid.columns); ++column) {
            if (const NodeId host = grid.at(row, column); host.valid() && !grid.servers[row].valid()) {
                hosts.push_back(host);
                names << briefName(frame.fabric, host);
            }
        }
    }
    if (hosts.empty())
        return;
    const int size = cellTextSize(frame);
    names = fittingLabels(names, frame.view.rectOf(hosts.front()).width() - 6, size);
    for (qsizetype index = 0; index < names.size(); ++index) {
        const Place& place = frame.layout.places[hosts[index]];
        if (place.row >= shown.first && place.row < shown.end && place.span.overlaps(frame.visible))
            drawCellLabel(frame, hosts[index], names[index], size);
    }
}

void drawAdapterLabels(const Frame& frame, const Grid& grid, int row) {
    const int size = cellTextSize(frame);
    for (int column = 0; column < grid.columns; ++column) {
        const NodeId endpoint = grid.at(row, column);
        if (!endpoint.valid() || !frame.layout.places[endpoint].span.overlaps(frame.visible))
            continue;
        const Node& node = frame.fabric.node(endpoint);
        drawCellLabel(
            frame, endpoint,
            elidedStart(localName(frame.fabric, node.name, node.unit), frame.view.rectOf(endpoint).width() - 6, size),
            size);
    }
}

void drawServerNames(const Frame& frame, const Grid& grid, RowRange patch, RowRange shown) {
    if (!frame.view.showsServerNames())
        return;
    // They reach a little into the first column, up to its rail.
    const double width = frame.sizes.columnWidth * (Projection::serverNameColumns + 0.11) - 7;
    const int size = frame.sizes.rowHeight < 14 ? 10 : 12;
    std::vector<int> rows;
    QStringList names;
    for (int row = patch.first; row < patch.end; ++row) {
        if (grid.servers[row].valid()) {
            rows.push_back(row);
            names << frame.fabric.unit(grid.servers[row]).name;
        }
    }
    names = fittingLabels(names, width, size);
    for (qsizetype index = 0; index < names.size(); ++index) {
        const int row = rows[index];
        if (row < shown.first || row >= shown.end)
            continue;
        const QRectF area(frame.view.x(grid.span.left - Projection::serverNameColumns) + 3, frame.view.rowTop(row),
                          width, frame.sizes.rowHeight - 1);
        frame.list.add(TextShape{area, names[index], frame.theme.mutedText, size, QFont::Normal, Qt::AlignRight});
        frame.list.targets.push_back({area, grid.servers[row]});
    }
}

void drawGridNames(const Frame& frame, const Grid& grid, RowRange shown) {
    const bool labelsCells = frame.sizes.columnWidth > 44;
    for (int first = shown.first / rowsCompared * rowsCompared; first < shown.end; first += rowsCompared) {
        const RowRange patch{first, std::min(first + rowsCompared, grid.rows)};
        drawServerNames(frame, grid, patch, shown);
        for (int column = 0;
             labelsCells && frame.sizes.rowHeight >= Projection::namedRowHeight + 1 && column < grid.columns;
             column += columnsCompared) {
            if (Span{grid.span.left + column, grid.span.left + column + columnsCompared}.overlaps(frame.visible))
                drawHostLabels(frame, grid, patch, shown, column);
        }
    }
    for (int row = shown.first; labelsCells && frame.sizes.rowHeight >= labelledRowHeight && row < shown.end; ++row) {
        if (grid.servers[row].valid())
            drawAdapterLabels(frame, grid, row);
    }
}

/// The rail that runs down behind a column's cells.
void drawTrunks(const Frame& frame, const Grid& grid) {
    const double top = std::max(frame.view.gridTop(), 0.0);
    const double bottom =
        std::min(frame.view.rowTop(grid.rows) - frame.sizes.rowHeight / 2, frame.view.view().bottom());
    for (const Feeder& feeder : grid.feeders) {
        const int rail = frame.fabric.node(feeder.tor).rail;
        if (rail == feeder.column && frame.layout.hasServerRows && bottom > top)
            frame.list.add(FillShape{{frame.view.railX(grid.span.left + feeder.column) - 1, top, 2, bottom - top},
                                     categoryColor(rail).rgb()});
    }
}

void drawFeeder(const Frame& frame, const Grid& grid, const Feeder& feeder) {
    const QRectF tor = frame.view.rectOf(feeder.tor);
    const double bottom = std::max(frame.view.gridTop(), tor.bottom() + 8);
    const double railX = frame.view.railX(grid.span.left + feeder.column);
    const bool isUnderTor =
        railX > tor.left() + 3 && railX < tor.right() - 3 && frame.fabric.node(feeder.tor).rail != noRail;
    const QLineF line(railX, bottom, isUnderTor ? railX : tor.center().x(), tor.bottom());
    if (std::max(line.x1(), line.x2()) < 0 || std::min(line.x1(), line.x2()) > frame.view.view().right())
        return;
    const Level worst =
        frame.coloring
            .links[std::ranges::max(feeder.links, {}, [&](LinkId link) { return frame.coloring.links[link]; })];
    const int rail = frame.fabric.node(feeder.tor).rail;
    const bool isSingle = feeder.links.size() == 1;
    if (rail == feeder.column && frame.layout.hasServerRows && !isSingle)
        frame.list.add(LineShape{line, categoryColor(rail), 2});
    else
        frame.list.add(LineShape{line,
                                 worst == downLevel
                                     ? frame.theme.failure
                                     : blend(frame.coloring.color(worst), frame.theme.mutedText, worst == 0 ? 0.4 : 0),
                                 frame.sizes.columnWidth < trunkColumnWidth ? 1 : 1.6, isSingle && worst == downLevel});
    frame.list.targets.push_back({line, feeder.links.front(), isSingle ? std::vector<LinkId>() : feeder.links});
}

} // namespace

void drawGrids(const Frame& frame) {
    if (!frame.showsHeights(frame.view.gridTop(), frame.view.gridBottom()))
        return;
    if (std::min(frame.sizes.columnWidth, frame.sizes.rowHeight) < smallestCell) {
        drawFoldedCells(frame);
        drawContainerGaps(frame);
        return;
    }
    const auto isNear = [&](const Grid& grid) {
        return Span{grid.span.left - 1, grid.span.right}.overlaps(frame.visible);
    };
    const bool isDetailed = frame.sizes.rowHeight >= detailedRowHeight;
    if (!isDetailed) {
        for (const Grid& grid : frame.layout.grids) {
            if (frame.sizes.columnWidth >= trunkColumnWidth && isNear(grid))
                drawTrunks(frame, grid);
        }
        drawCells(frame);
    }
    for (const Grid& grid : frame.layout.grids) {
        const RowRange rows = visibleRows(frame, grid.rows);
        if (!isNear(grid) || frame.sizes.rowHeight < Projection::namedRowHeight)
            continue;
        if (!isDetailed)
            drawGridNames(frame, grid, rows);
        for (int row = rows.first; isDetailed && row < rows.end; ++row)
            drawServer(frame, grid, row);
    }
    if (frame.view.torsArePinned()) {
        const QRectF backdrop(0, 0, frame.view.view().width(), frame.view.tierBottom(torTier) + 8);
        frame.list.add(FillShape{backdrop, frame.theme.canvas.rgb()});
        frame.list.add(FillShape{{backdrop.bottomLeft(), QSizeF(backdrop.width(), 1)}, frame.theme.border.rgb()});
    }
}

void drawFeeders(const Frame& frame) {
    if (frame.sizes.columnWidth < 3 || frame.layout.topTier < torTier)
        return;
    for (const Grid& grid : frame.layout.grids) {
        for (const Feeder& feeder : grid.feeders) {
            const bool standsAbove =
                std::abs(frame.layout.places[feeder.tor].span.centre() - grid.span.left - feeder.column - 0.5) < 0.3;
            if (!standsAbove || frame.sizes.columnWidth >= trunkColumnWidth)
                drawFeeder(frame, grid, feeder);
        }
    }
}

} // namespace closeup
