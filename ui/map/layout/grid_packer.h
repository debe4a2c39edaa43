#pragma once

#include "ui/map/layout/map_layout.h"

namespace closeup {

/// Arranges the endpoints of groups into grids, with one shape of grid for the whole map.
class GridPacker {
public:
    /// The layout must know already what it shows.
    explicit GridPacker(const MapLayout& layout);

    /// Fills in everything but the grid's span.
    Grid pack(const std::vector<NodeId>& endpoints) const;

private:
    void keepHostsAsLowAsServers(std::size_t endpointCount);
    void packServers(Grid& grid, const std::vector<NodeId>& endpoints) const;
    void packHosts(Grid& grid, const std::vector<NodeId>& endpoints) const;
    void addFeeders(Grid& grid) const;
    bool isInLargeServer(NodeId endpoint) const;
    int railOfTor(NodeId endpoint) const;

    const MapLayout& layout_;
    const Fabric& fabric_;
    int hostRows_ = 1;
    bool keepsServerRows_ = true;
};

} // namespace closeup
