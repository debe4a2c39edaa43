#pragma once

#include "core/engine/routing/balanced_routes.h"
#include "core/engine/routing/routing.h"

namespace closeup {

/// How many ordered pairs of endpoints' ports the tables do not lead along a whole path, on the healthy fabric.
struct TableFaults {
    struct Kind {
        double pairs = 0;
        /// One of them: the switch at which it goes wrong, and the destination.
        NodeId at{};
        NodeId destination{};
    };

    /// The switch has no route, or sends out of a port that leads elsewhere or nowhere.
    Kind holes;
    Kind loops;
    /// The files do not say.
    Kind gaps;
};

/// Routes in which a switch's choice depends on the destination alone: those of forwarding tables, with balanced ones
/// for whatever they do not say. After a failure an entry stays if its path is whole, or if it still begins a shortest
/// one. The rest move to the shortest paths that are left.
class DestinationRoutes {
public:
    /// `tables` may be null. Both must outlive it.
    DestinationRoutes(const Router& router, const ForwardingTables* tables);

    Access appendPath(const Connection& connection, std::vector<ArcId>& arcs) const;
    TableFaults findFaults() const;

private:
    enum class WalkEnd { Arrived, Failed, Hole, Loop };

    void indexTables(const ForwardingTables& tables);
    int listedPort(NodeId node, ArcId last) const;
    /// On the healthy fabric; none for a hole.
    ArcId entryOf(NodeId node, ArcId last) const;
    /// Appends the entries from a switch on, for as long as they are alive in `state`.
    WalkEnd walk(const FabricState& state, NodeId node, ArcId last, std::vector<ArcId>& arcs) const;
    bool crossSwitches(NodeId node, ArcId last, std::vector<ArcId>& arcs) const;

    const Router& router_;
    const Fabric& fabric_;
    FabricState healthy_;
    DistanceTable healthyDistances_;
    BalancedRoutes balanced_;
    /// By switch: its table, or null; and the arc out of each port, by number.
    IdVector<NodeId, const QByteArray*> tableOf_;
    IdVector<NodeId, std::vector<ArcId>> arcOnPort_;
    /// A place in the tables, or -1.
    IdVector<LinkId, int> columnOf_;
};

} // namespace closeup
