#pragma once

#include "core/engine/bisection/flow_network.h"

#include <stop_token>

/// Guesses at halves with little between them. Each is a Ranking, which Balance turns into a split.
namespace closeup::cuts {

/// A cost for each class of terminals: the lowest belong in half A.
using Ranking = std::vector<double>;

/// Whole connected components, as near to `target` endpoints as they come. Empty if the graph is connected.
Ranking rankByComponents(const Graph& graph, std::int64_t target);

/// The order in which a breadth-first search from one vertex meets the terminals.
Ranking rankByDistance(const Graph& graph, std::uint32_t start);

/// What each endpoint adds to a cut by being in half A rather than B, if all other vertices keep their sides.
Ranking rankByCut(const Graph& graph, const Sides& sides);

/// Two nested sides A, one on either side of `target` endpoints. Each has the least capacity towards the switches
/// of `sinkTier` and above of any set of its size, so they gather the damage.
struct WorstServed {
    Sides smaller;
    Sides larger;
    /// The larger side holds every endpoint: this tier tells few of them apart.
    bool largerIsAll = false;
};
WorstServed findWorstServed(const Graph& graph, int sinkTier, std::int64_t target, const std::stop_token& stop);
/// The same with some slices of the core on side A, for each way of choosing them or for `maxWays` at random. Both
/// sides of each are given after moveSwitches.
std::vector<Sides> cutsBetweenSlices(const Graph& graph, std::int64_t target, std::size_t maxWays,
                                     const std::stop_token& stop);

/// For each class of terminals, the switch to which it has most capacity; itself if it has none.
std::vector<std::uint32_t> homeSwitches(const Graph& graph);

/// Moves switches across the cut, each with its terminals, by passes of Fiduccia and Mattheyses's method.
/// This is what finds the narrow places of a fabric without a hierarchy, such as a torus or a random graph.
Sides moveSwitches(const Graph& graph, const Sides& sides, std::int64_t target);
} // namespace closeup::cuts
