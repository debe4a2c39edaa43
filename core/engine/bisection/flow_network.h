#pragma once

#include "core/engine/bisection/bisection.h"
#include "core/engine/bisection/reduced_graph.h"

namespace closeup::cuts {

using Sides = std::vector<Half>;

constexpr Kbps neverEnough = INT64_MAX;

constexpr Half opposite(Half half) {
    return half == Half::A ? Half::B : Half::A;
}

/// A fixed graph on which many maximum flows are found, with other supplies and demands each time. Boost.Graph's
/// push-relabel finds the first. Each later one is repaired from the one before, which it mostly resembles; no answer
/// depends on which that was.
class FlowNetwork {
public:
    FlowNetwork(std::size_t vertexCount, std::span<const Edge> edges);
    ~FlowNetwork();

    /// The most that can flow when each vertex may put in its supply and take out its demand. It may stop early
    /// with a flow of `enough` or more, and there is then no least cut to ask for.
    Kbps maximumFlow(const std::vector<Kbps>& supply, const std::vector<Kbps>& demand, Kbps enough = neverEnough);

    /// A least cut for the last flow, with supplies on side A. Of the many there may be, it is the one with the
    /// smallest side A that still holds every vertex that is wished there and can be.
    Sides minCut(const Sides& wished) const;

private:
    struct Arcs;
    std::unique_ptr<Arcs> arcs_;
};

/// How many terminals of each class are in half A.
using Split = std::vector<std::int64_t>;

/// Maximum flows from some terminals of a graph to others. Terminals never relay.
class TerminalFlows {
public:
    /// The graph must outlive this.
    explicit TerminalFlows(const Graph& graph);

    const Graph& graph() const { return graph_; }

    /// From `senders[c]` terminals of each class c to `receivers[c]` others. `enough` is as in maximumFlow.
    Kbps between(const Split& senders, const Split& receivers, Kbps enough = neverEnough);
    /// From half A to all other terminals.
    Kbps across(const Split& split, Kbps enough = neverEnough);
    /// The switches' sides in a least cut for the last flow, as FlowNetwork::minCut, indexed by vertex.
    Sides minCut(const Sides& wished) const { return network_.minCut(wished); }
    /// The same for the split measured last, with one wish for all switches, and each class of terminals on the side
    /// that most of it is on.
    Sides lastCut(const Split& split, Half wish) const;

private:
    const Graph& graph_;
    std::span<const Edge> terminalEdges_;
    FlowNetwork network_;
    std::vector<Kbps> supply_;
    std::vector<Kbps> demand_;
};

/// The terminals that a split leaves out.
Split otherHalf(const Graph& graph, const Split& split);

} // namespace closeup::cuts
