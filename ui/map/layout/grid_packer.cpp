#include "ui/map/layout/grid_packer.h"

#include <cmath>

namespace closeup {
namespace {

/// So few hosts stand in one row, each with a line of its own to its switch.
constexpr std::size_t maxHostsInOneRow = 24;
/// Thousands of racks of two or three servers would make a picture all width and no height.
constexpr std::size_t maxServerColumns = 2600;
constexpr int maxRailColumns = 72;

void addRow(Grid& grid, UnitId server) {
    ++grid.rows;
    grid.cells.resize(grid.cells.size() + grid.columns);
    grid.servers.push_back(server);
}

/// Puts an endpoint in the wanted column of the first row, from `firstRow` on, that has it free.
void placeInColumn(Grid& grid, int firstRow, int column, NodeId endpoint) {
    int row = firstRow;
    while (row < grid.rows && grid.at(row, column).valid())
        ++row;
    if (row == grid.rows)
        addRow(grid, {});
    grid.cells[static_cast<std::size_t>(row) * grid.columns + column] = endpoint;
}

} // namespace

GridPacker::GridPacker(const MapLayout& layout) : layout_(layout), fabric_(*layout.fabric) {
    std::size_t endpoints = 0;
    for (const NodeId endpoint : fabric_.endpoints())
        endpoints += layout.shows(endpoint) ? 1 : 0;
    // This many rows gives cells about twice as wide as they are tall in a window of the usual shape. A lens keeps them
    // lower, which leaves room for its links.
    if (endpoints > maxHostsInOneRow)
        hostRows_ = static_cast<int>(std::ceil(std::sqrt((layout.only ? 0.15 : 0.8) * static_cast<double>(endpoints))));
    const auto shownOfKind = [&](UnitKind kind) -> std::size_t {
        return std::ranges::count_if(fabric_.unitsOfKind(kind), [&](UnitId unit) { return layout.shows(unit); });
    };
    const std::size_t groups = shownOfKind(UnitKind::Group);
    keepsServerRows_ = groups * fabric_.railCount() <= maxServerColumns || shownOfKind(UnitKind::Server) >= 16 * groups;
    if (keepsServerRows_)
        keepHostsAsLowAsServers(endpoints);
}

Grid GridPacker::pack(const std::vector<NodeId>& endpoints) const {
    Grid grid;
    if (keepsServerRows_ && std::ranges::any_of(endpoints, [this](NodeId id) { return isInLargeServer(id); }))
        packServers(grid, endpoints);
    else
        packHosts(grid, endpoints);
    addFeeders(grid);
    return grid;
}

/// Where servers are the rule, one tall column of other hosts would squeeze them all into a strip.
void GridPacker::keepHostsAsLowAsServers(std::size_t endpointCount) {
    std::map<UnitId, int> serversIn;
    std::size_t inServers = 0;
    int tallest = 1;
    for (const UnitId server : fabric_.unitsOfKind(UnitKind::Server)) {
        if (layout_.shownMembers[server] < 2)
            continue;
        inServers += layout_.shownMembers[server];
        tallest = std::max(tallest, ++serversIn[fabric_.unit(server).parent]);
    }
    if (inServers * 2 > endpointCount)
        hostRows_ = std::min(hostRows_, tallest);
}

void GridPacker::packServers(Grid& grid, const std::vector<NodeId>& endpoints) const {
    std::map<UnitId, std::vector<NodeId>> servers;
    std::vector<NodeId> loose;
    for (const NodeId endpoint : endpoints) {
        std::vector<NodeId>& list = isInLargeServer(endpoint) ? servers[fabric_.serverOf(endpoint)] : loose;
        list.push_back(endpoint);
        if (&list != &loose)
            grid.columns = std::max({grid.columns, static_cast<int>(list.size()),
                                     std::min(fabric_.node(endpoint).rail + 1, maxRailColumns)});
    }
    for (const auto& [server, members] : servers) {
        addRow(grid, server);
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
        placeInColumn(grid, firstLooseRow, (rail >= 0 ? rail : nextColumn) % grid.columns, endpoint);
        if (rail < 0)
            ++nextColumn;
    }
}

void GridPacker::packHosts(Grid& grid, const std::vector<NodeId>& endpoints) const {
    // Each switch gets whole columns, so that a column has one line up to one switch.
    std::map<NodeId, std::vector<NodeId>> bySwitch;
    for (const NodeId endpoint : endpoints) {
        NodeId first;
        for (const ArcId arc : fabric_.arcsFrom(endpoint)) {
            if (!fabric_.isEndpoint(fabric_.to(arc)) && layout_.shows(linkOf(arc)))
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
        for (int row = 0; row < std::ssize(columns[column]); ++row)
            placeInColumn(grid, row, static_cast<int>(column), columns[column][row]);
    }
}

void GridPacker::addFeeders(Grid& grid) const {
    for (int column = 0; column < grid.columns; ++column) {
        std::map<NodeId, std::vector<LinkId>> bySwitch;
        for (int row = 0; row < grid.rows; ++row) {
            const NodeId endpoint = grid.at(row, column);
            for (const ArcId arc : endpoint.valid() ? fabric_.arcsFrom(endpoint) : std::span<const ArcId>()) {
                if (!fabric_.isEndpoint(fabric_.to(arc)) && layout_.shows(linkOf(arc)))
                    bySwitch[fabric_.to(arc)].push_back(linkOf(arc));
            }
        }
        for (auto& [tor, links] : bySwitch)
            grid.feeders.push_back({tor, column, std::move(links)});
    }
}

bool GridPacker::isInLargeServer(NodeId endpoint) const {
    const UnitId server = fabric_.serverOf(endpoint);
    return server.valid() && layout_.shownMembers[server] > 1;
}

int GridPacker::railOfTor(NodeId endpoint) const {
    const auto arcs = fabric_.arcsFrom(endpoint);
    return arcs.empty() ? noRail : fabric_.node(fabric_.to(arcs.front())).rail;
}

} // namespace closeup
