#pragma once

#include "ui/map/layout/map_layout.h"

namespace closeup {

/// Arranges the endpoints of groups into grids, with one shape of grid for the whole fabric.
class GridPacker {
public:
    explicit GridPacker(const Fabric& fabric);

    /// Fills in everything but the grid's span.
    Grid pack(UnitId group, const std::vector<NodeId>& endpoints) const;

private:
    void packServers(Grid& grid, const std::vector<NodeId>& endpoints) const;
    void packHosts(Grid& grid, const std::vector<NodeId>& endpoints) const;
    void addFeeders(Grid& grid) const;
    bool isInLargeServer(NodeId endpoint) const;
    int railOfTor(NodeId endpoint) const;

    const Fabric& fabric_;
    int hostRows_ = 1;
    bool keepsServerRows_ = true;
};

} // namespace closeup
