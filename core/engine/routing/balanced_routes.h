#pragma once

#include "core/engine/routing/distances.h"

namespace closeup {

/// One route for each destination, spread as a subnet manager's fat-tree engine does it (Zahavi et al., Concurrency
/// and Computation 22, 2010). Each port of an endpoint gets a path of its own from a top switch down, in turn, and all
/// other switches send towards that path. On a whole fat tree, no two flows of a shift then share a link.
class BalancedRoutes {
public:
    explicit BalancedRoutes(const Fabric& fabric);

    /// Of a switch's shortest next hops towards the arc `last`, which enters an endpoint.
    ArcId choose(NodeId node, ArcId last, const ArcChoices& choices) const;
    /// The same with no regard to that path, in a way that spreads neighbouring destinations evenly.
    ArcId chooseInTurn(ArcId last, const ArcChoices& choices) const {
        return choices[ports_[linkOf(last)].number % choices.size()];
    }

private:
    struct Port {
        /// Counted along the ToRs.
        std::uint32_t number = 0;
        /// Its path is `climbs_` from here on, from its ToR upwards.
        std::uint32_t firstClimb = 0;
        std::uint32_t climbCount = 0;
    };

    struct Climb {
        ArcId arc;
        /// Its place among those uplinks of its switch that lead towards the path's top.
        std::uint32_t place = 0;
    };

    void orderUplinks();
    void addPort(ArcId down, IdVector<NodeId, std::uint32_t>& turns);
    bool leadsUpTo(NodeId node, NodeId top) const;

    const Fabric& fabric_;
    /// In an order that like switches share, whatever their ports and names.
    IdVector<NodeId, std::vector<ArcId>> uplinks_;
    /// Sorted.
    IdVector<NodeId, std::vector<NodeId>> above_;
    IdVector<LinkId, Port> ports_;
    std::vector<Climb> climbs_;
    std::uint32_t portCount_ = 0;
};

} // namespace closeup
