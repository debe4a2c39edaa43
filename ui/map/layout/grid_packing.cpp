#include "ui/map/layout/grid_packing.h"

#include <cmath>
#include <map>

namespace closeup {
namespace {

/// So few hosts stand in one row, each with a line of its own to its switch.
constexpr std::size_t mostHostsInOneRow = 24;
/// Thousands of racks of two or three servers would make a picture all width and no height.
constexpr std::size_t mostServerColumns = 2600;
constexpr int mostRailColumns = 72;

/// Puts an endpoint in the wanted column of the first row, from `firstRow` on, that has it free.
void placeInColumn(Grid& grid, int firstRow, int column, NodeId endpoint) {
    int row = firstRow;
    while (row < grid.rows && grid.at(row, column).valid())
        ++row;
    if (row == grid.rows) {
        grid.cells.resize(static_cast<std::size_t>(++grid.rows) * grid.columns);
        grid.servers.emplace_back();
    }
    grid.cells[static_cast<std::size_t>(row) * grid.columns + column] = endpoint;
}

} // namespace

GridPacker::GridPacker(const Fabric& fabric) : fabric_(fabric) {
    const std::size_t endpoints = fabric.endpointCount();
    // This many rows gives cells about twice as wide as they are tall in a window of the usual shape.
    if (endpoints > mostHostsInOneRow)
        hostRows_ = static_cast<int>(std::ceil(std::sqrt(0.8 * static_cast<double>(endpoints))));
    const std::size_t groups = fabric.unitsOfKind(UnitKind::Group).size();
    const std::size_t servers = fabric.unitsOfKind(UnitKind::Server).size();
    keepsServerRows_ = groups * fabric.railCount() <= mostServerColumns || servers >= 16 * groups;
}

Grid GridPacker::pack(UnitId group, const std::vector<NodeId>& endpoints) const {
    Grid grid;
    grid.group = group;
    if (keepsServerRows_ && std::ranges::any_of(endpoints, [this](NodeId id) { return isInLargeServer(id); }))
        packServers(grid, endpoints);
    else
        packHosts(grid, endpoints);
    addFeeders(grid);
    return grid;
}

bool GridPacker::isInLargeServer(NodeId endpoint) const {
    const UnitId server = fabric_.serverOf(endpoint);
    return server.valid() && fabric_.members(server).size() > 1;
}

int GridPacker::railOfTor(NodeId endpoint) const {
    const auto arcs = fabric_.arcsFrom(endpoint);
    return arcs.empty() ? noRail : fabric_.node(fabric_.to(arcs.front())).rail;
}

void GridPacker::packServers(Grid& grid, const std::vector<NodeId>& endpoints) const {
    std::map<UnitId, std::vector<NodeId>> servers;
    std::vector<NodeId> loose;
    for (const NodeId endpoint : endpoints) {
        std::vector<NodeId>& list = isInLargeServer(endpoint) ? servers[fabric_.serverOf(endpoint)] : loose;
        list.push_back(endpoint);
        if (&list != &loose)
            grid.columns = std::max({grid.columns, static_cast<int>(list.size()),
                                     std::min(fabric_.node(endpoint).rail + 1, mostRailColumns)});
    }
    for (const auto& [server, members] : servers) {
        grid.servers.push_back(server);
        grid.cells.resize(static_cast<std::size_t>(++grid.rows) * grid.columns);
        const std::span<NodeId> row = std::span(grid.cells).last(grid.columns);
        std::vector<NodeId> displaced;
        for (const NodeId endpoint : members) {
            const int rail = fabric_.node(endpoint).rail;
            if (rail >= 0 && rail < grid.columns && !row[rail].valid())
                row[rail] = endpoint;
            else
                displaced.push_back(endpoint);
        }
        for (const NodeId endpoint : displaced)
            *std::ranges::find(row, NodeId()) = endpoint;
    }
    const int firstLooseRow = grid.rows;
    int nextColumn = 0;
    for (const NodeId endpoint : loose) {
        const int rail = railOfTor(endpoint);
        placeInColumn(grid, firstLooseRow, (rail >= 0 ? rail : nextColumn++) % grid.columns, endpoint);
    }
}

void GridPacker::packHosts(Grid& grid, const std::vector<NodeId>& endpoints) const {
    // Each switch gets whole columns, so that a column has one line up to one switch.
    std::map<NodeId, std::vector<NodeId>> bySwitch;
    for (const NodeId endpoint : endpoints) {
        NodeId first;
        for (const ArcId arc : fabric_.arcsFrom(endpoint)) {
            if (!fabric_.isEndpoint(fabric_.to(arc)))
                first = std::min(first, fabric_.to(arc));
        }
        bySwitch[first].push_back(endpoint);
    }
    std::vector<std::span<const NodeId>> columns;
    for (const auto& [tor, hosts] : bySwitch) {
        const std::size_t count = (hosts.size() + hostRows_ - 1) / hostRows_;
        const std::size_t height = (hosts.size() + count - 1) / count;
        for (std::size_t first = 0; first < hosts.size(); first += height)
            columns.push_back(std::span(hosts).subspan(first, std::min(height, hosts.size() - first)));
    }
    grid.columns = std::max(1, static_cast<int>(columns.size()));
    for (std::size_t column = 0; column < columns.size(); ++column) {
        int row = 0;
        for (const NodeId host : columns[column])
            placeInColumn(grid, row++, static_cast<int>(column), host);
    }
}

void GridPacker::addFeeders(Grid& grid) const {
    for (int column = 0; column < grid.columns; ++column) {
        std::map<NodeId, std::vector<LinkId>> bySwitch;
        for (int row = 0; row < grid.rows; ++row) {
            const NodeId endpoint = grid.at(row, column);
            for (const ArcId arc : endpoint.valid() ? fabric_.arcsFrom(endpoint) : std::span<const ArcId>()) {
                if (!fabric_.isEndpoint(fabric_.to(arc)))
                    bySwitch[fabric_.to(arc)].push_back(linkOf(arc));
            }
        }
        for (auto& [tor, links] : bySwitch)
            grid.feeders.push_back({tor, column, std::move(links)});
    }
}

} // namespace closeup
