#pragma once

#include "core/model/fabric/state.h"

namespace closeup::cuts {

/// Capacities are whole kb/s, so that sums are exact in any order.
using Kbps = std::int64_t;
constexpr double kbpsPerGbps = 1e6;

constexpr double toGbps(Kbps capacity) {
    return static_cast<double>(capacity) / kbpsPerGbps;
}

/// All the live links between two vertices.
struct Edge {
    std::uint32_t first = 0;
    std::uint32_t second = 0;
    Kbps forward = 0;
    Kbps backward = 0;
};

/// A class of terminals, or of switches.
struct Vertex {
    /// Terminals or switches in the class.
    std::int64_t count = 1;
    /// Endpoints in each terminal; 0 for switches.
    std::int64_t size = 0;
    int tier = endpointTier;
    /// The innermost group, block or pod around the members.
    UnitId container{};

    std::int64_t endpoints() const { return count * size; }
};

/// Terminals come first. Each pair of vertices has at most one edge, whose `first` is the lower index.
struct Graph {
    std::vector<Vertex> vertices;
    std::size_t terminalCount = 0;
    std::vector<Edge> edges;

    bool isTerminal(std::uint32_t vertex) const { return vertex < terminalCount; }
    bool isSymmetric() const;
};

/// A terminal is a set of endpoints that send or receive together.
struct Terminals {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> ofEndpoint;
    /// Whether terminals that are cabled alike may share a vertex.
    bool interchangeable = true;
};

/// A terminal for each server and for each endpoint outside any, in the order of the hierarchy.
Terminals serverTerminals(const Fabric& fabric);

/// A much smaller graph with the same maximum flow between any two sets of terminals.
struct Reduction {
    Graph graph;
    IdVector<NodeId, std::uint32_t> vertexOf;
    /// For each terminal, how many others come before it in its vertex.
    std::vector<std::int64_t> placeInVertex;
};

Reduction reduce(const FabricState& state, const Terminals& terminals);

/// Labels such that exchanging two switches, or two servers, of one label changes neither the state nor the order
/// in which `reduce` meets its classes. An endpoint has the label of its server.
IdVector<NodeId, std::uint32_t> exchangeLabels(const FabricState& state);

/// For each vertex, a hash of the capacity that it has to and from each colour.
std::vector<std::uint64_t> surroundings(const Graph& graph, const std::vector<std::uint64_t>& colours);

} // namespace closeup::cuts
