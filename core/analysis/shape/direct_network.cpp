// A torus or a mesh is a product of rings and lines. Opposite sides of a square of cables run the same way, and so do
// two cables that meet without spanning a square: that sorts the cables into dimensions. A Dragonfly's groups are
// cliques, so its local cables are those that lie in many triangles.

#include "core/analysis/shape/direct_network.h"

#include "core/model/base/disjoint_sets.h"
#include "core/model/base/text.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace closeup {
namespace {

/// The switches, numbered in the order of their names, with one edge for all the cables between two.
struct SwitchGraph {
    std::vector<NodeId> nodes;
    /// Sorted.
    std::vector<std::vector<int>> neighbours;
    std::vector<std::pair<int, int>> edges;

    explicit SwitchGraph(const Fabric& fabric) : neighbours(fabric.switchCount()) {
        for (const NodeId node : fabric.switches())
            nodes.push_back(node);
        std::ranges::stable_sort(nodes, naturalLess, [&](NodeId node) { return QStringView(fabric.node(node).name); });
        IdVector<NodeId, int> numberOf(fabric.nodeCount());
        for (int number = 0; number < size(); ++number)
            numberOf[nodes[number]] = number;
        for (const Link& link : fabric.draft().links) {
            if (!fabric.isEndpoint(link.lower))
                edges.emplace_back(std::minmax(numberOf[link.lower], numberOf[link.upper]));
        }
        std::ranges::sort(edges);
        edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
        for (const auto& [first, second] : edges) {
            neighbours[first].push_back(second);
            neighbours[second].push_back(first);
        }
    }

    int size() const { return static_cast<int>(nodes.size()); }
    bool joins(int first, int second) const { return std::ranges::binary_search(neighbours[first], second); }
    std::size_t edge(int first, int second) const {
        return std::ranges::lower_bound(edges, std::pair<int, int>(std::minmax(first, second))) - edges.begin();
    }
    std::vector<int> commonNeighbours(int first, int second) const {
        std::vector<int> common;
        std::ranges::set_intersection(neighbours[first], neighbours[second], std::back_inserter(common));
        return common;
    }
};

/// Sets of switches, numbered from 0 in the order of their first members, and which of them have a cable between.
struct Quotient {
    std::vector<int> setOf;
    std::vector<std::set<int>> neighbours;

    /// Joins the two ends of each edge that `isInner`.
    template <class IsInner>
    Quotient(const SwitchGraph& graph, const IsInner& isInner) : setOf(graph.nodes.size()) {
        DisjointSets sets(graph.nodes.size());
        for (std::size_t edge = 0; edge < graph.edges.size(); ++edge) {
            if (isInner(edge))
                sets.join(graph.edges[edge].first, graph.edges[edge].second);
        }
        for (std::size_t node = 0; node < setOf.size(); ++node) {
            setOf[node] = sets.find(node) == node ? static_cast<int>(neighbours.size()) : setOf[sets.find(node)];
            if (sets.find(node) == node)
                neighbours.emplace_back();
        }
        for (const auto& [first, second] : graph.edges) {
            if (setOf[first] != setOf[second]) {
                neighbours[setOf[first]].insert(setOf[second]);
                neighbours[setOf[second]].insert(setOf[first]);
            }
        }
    }

    int size() const { return static_cast<int>(neighbours.size()); }
};

struct LatticeAxis {
    /// By switch.
    std::vector<int> places;
    int size = 0;
    bool wraps = false;
    /// How far apart in the order of names its cables reach, on average.
    double stride = 0;
};

/// Nothing unless the layers across it form one ring or one line.
std::optional<LatticeAxis> dimensionOf(const Quotient& layers) {
    const auto& neighbours = layers.neighbours;
    if (layers.size() < 2 || std::ranges::max(neighbours, {}, &std::set<int>::size).size() > 2)
        return std::nullopt;
    const auto end = std::ranges::find(neighbours, 1U, &std::set<int>::size);
    LatticeAxis dimension{.places = {}, .wraps = end == neighbours.end()};
    std::vector<int> placeOf(neighbours.size(), -1);
    for (int layer = dimension.wraps ? 0 : static_cast<int>(end - neighbours.begin()); layer >= 0; ++dimension.size) {
        placeOf[layer] = dimension.size;
        const auto next = std::ranges::find_if(neighbours[layer], [&](int other) { return placeOf[other] < 0; });
        layer = next == neighbours[layer].end() ? -1 : *next;
    }
    if (dimension.size < layers.size())
        return std::nullopt;
    for (const int layer : layers.setOf)
        dimension.places.push_back(placeOf[layer]);
    return dimension;
}

DisjointSets edgesByDimension(const SwitchGraph& graph) {
    DisjointSets sets(graph.edges.size());
    std::vector<int> squares(graph.edges.size());
    std::vector<std::pair<std::size_t, std::size_t>> straightPairs;
    for (int corner = 0; corner < graph.size(); ++corner) {
        for (const int left : graph.neighbours[corner]) {
            for (const int right : graph.neighbours[corner]) {
                std::vector<int> opposite = left == right || graph.joins(left, right)
                                                ? std::vector<int>()
                                                : graph.commonNeighbours(left, right);
                std::erase_if(opposite, [&](int far) { return far == corner || graph.joins(far, corner); });
                for (const int far : opposite) {
                    sets.join(graph.edge(corner, left), graph.edge(right, far));
                    ++squares[graph.edge(corner, left)];
                }
                if (opposite.empty() && left < right)
                    straightPairs.emplace_back(graph.edge(corner, left), graph.edge(corner, right));
            }
        }
    }
    // Beside a missing cable a corner spans no square either, but its sides then have fewer than their parallels.
    std::vector<int> mostSquares(squares.size());
    for (std::size_t edge = 0; edge < squares.size(); ++edge)
        mostSquares[sets.find(edge)] = std::max(mostSquares[sets.find(edge)], squares[edge]);
    std::erase_if(straightPairs, [&](const auto& pair) {
        return squares[pair.first] < mostSquares[sets.find(pair.first)] ||
               squares[pair.second] < mostSquares[sets.find(pair.second)];
    });
    for (const auto& [first, second] : straightPairs)
        sets.join(first, second);
    return sets;
}

/// A ring of four is a square, and so is found as two dimensions of two. The names tell which two belong together.
void joinSquaresIntoRings(std::vector<LatticeAxis>& dimensions) {
    std::ranges::stable_sort(dimensions, {}, &LatticeAxis::stride);
    for (std::size_t index = 0; index + 1 < dimensions.size(); ++index) {
        LatticeAxis& low = dimensions[index];
        const LatticeAxis& high = dimensions[index + 1];
        if (low.size != 2 || high.size != 2)
            continue;
        for (std::size_t node = 0; node < low.places.size(); ++node)
            low.places[node] = high.places[node] == 0 ? low.places[node] : 3 - low.places[node];
        low.size = 4;
        low.wraps = true;
        dimensions.erase(dimensions.begin() + static_cast<std::ptrdiff_t>(index) + 1);
    }
}

std::optional<DirectNetwork> asLattice(const SwitchGraph& graph) {
    constexpr std::size_t maxDimensions = 12;
    if (std::ranges::max(graph.neighbours, {}, &std::vector<int>::size).size() > maxDimensions)
        return std::nullopt;
    DisjointSets sets = edgesByDimension(graph);
    std::map<std::size_t, std::pair<double, double>> reachAndCount;
    for (std::size_t edge = 0; edge < graph.edges.size(); ++edge) {
        auto& [reach, count] = reachAndCount[sets.find(edge)];
        reach += graph.edges[edge].second - graph.edges[edge].first;
        ++count;
    }
    std::vector<LatticeAxis> dimensions;
    double placeCount = 1;
    for (const auto& [along, sums] : reachAndCount) {
        auto dimension =
            dimensionOf(Quotient(graph, [&, way = along](std::size_t edge) { return sets.find(edge) != way; }));
        if (!dimension || dimensions.size() == maxDimensions)
            return std::nullopt;
        dimension->stride = sums.first / sums.second;
        placeCount *= dimension->size;
        dimensions.push_back(std::move(*dimension));
    }
    joinSquaresIntoRings(dimensions);
    std::ranges::stable_sort(dimensions, std::greater(), &LatticeAxis::size);
    const bool wraps = std::ranges::any_of(dimensions, &LatticeAxis::wraps);
    DirectNetwork network{wraps ? DirectNetwork::Shape::Torus : DirectNetwork::Shape::Mesh};
    network.coordinates.resize(graph.nodes.size());
    for (const LatticeAxis& dimension : dimensions) {
        network.sizes.push_back(dimension.size);
        for (int node = 0; node < graph.size(); ++node)
            network.coordinates[node].push_back(dimension.places[node]);
    }
    constexpr double leastFilled = 0.8;
    const bool areApart = std::set(network.coordinates.begin(), network.coordinates.end()).size() == graph.nodes.size();
    return areApart && graph.size() >= leastFilled * placeCount ? std::optional(network) : std::nullopt;
}

std::optional<DirectNetwork> asDragonfly(const SwitchGraph& graph) {
    std::vector<std::size_t> triangles;
    triangles.reserve(graph.edges.size());
    for (const auto& [first, second] : graph.edges)
        triangles.push_back(graph.commonNeighbours(first, second).size());
    const std::size_t most = std::ranges::max(triangles);
    const Quotient groups(graph, [&](std::size_t edge) { return 2 * triangles[edge] > most; });
    double joinedPairs = 0;
    for (const std::set<int>& neighbours : groups.neighbours)
        joinedPairs += static_cast<double>(neighbours.size());
    constexpr double leastJoined = 0.8;
    if (groups.size() < 2 || 2 * groups.size() > graph.size() ||
        joinedPairs < leastJoined * groups.size() * (groups.size() - 1))
        return std::nullopt;
    DirectNetwork network{DirectNetwork::Shape::Dragonfly};
    std::vector<int> filled(groups.neighbours.size());
    for (const int group : groups.setOf) {
        network.coordinates.push_back({group, filled[group]});
        ++filled[group];
    }
    network.sizes = {groups.size(), std::ranges::max(filled)};
    return network;
}

DirectNetwork inDepthFirstOrder(const SwitchGraph& graph) {
    DirectNetwork network{.sizes = {0}, .coordinates = std::vector<std::vector<int>>(graph.nodes.size())};
    std::vector<int> waiting(graph.nodes.size());
    std::iota(waiting.rbegin(), waiting.rend(), 0);
    while (!waiting.empty()) {
        const int node = waiting.back();
        waiting.pop_back();
        if (!network.coordinates[node].empty())
            continue;
        network.coordinates[node] = {network.sizes[0]};
        ++network.sizes[0];
        waiting.insert(waiting.end(), graph.neighbours[node].rbegin(), graph.neighbours[node].rend());
    }
    return network;
}

} // namespace

QString DirectNetwork::title() const {
    QStringList numbers;
    for (const int size : sizes)
        numbers << formatNumber(size);
    if (shape == Shape::Dragonfly)
        return Text::tr("Dragonfly of %1 groups with %2 switches each").arg(numbers[0], numbers[1]);
    if (shape == Shape::Other)
        return Text::tr("%1 switches cabled to each other").arg(numbers[0]);
    if (sizes.size() == 1)
        return Text::tr("Ring of %1 switches").arg(numbers[0]);
    return (shape == Shape::Torus ? Text::tr("%1 torus") : Text::tr("%1 mesh")).arg(numbers.join(" × "));
}

std::optional<DirectNetwork> findDirectNetwork(const Fabric& fabric) {
    std::size_t betweenSwitches = 0;
    std::size_t betweenTors = 0;
    for (const Link& link : fabric.draft().links) {
        betweenSwitches += fabric.isEndpoint(link.lower) ? 0 : 1;
        betweenTors += !fabric.isEndpoint(link.lower) && fabric.node(link.upper).tier == torTier ? 1 : 0;
    }
    constexpr std::size_t fewestSwitches = 4;
    if (fabric.switchCount() < fewestSwitches || 2 * betweenTors <= betweenSwitches)
        return std::nullopt;
    const SwitchGraph graph(fabric);
    // Pairs, chains and trees of switches are clear enough in a row.
    if (graph.edges.size() < graph.nodes.size())
        return std::nullopt;
    std::optional<DirectNetwork> found = asLattice(graph);
    if (!found)
        found = asDragonfly(graph);
    DirectNetwork network = found ? std::move(*found) : inDepthFirstOrder(graph);
    std::vector<std::vector<int>> byId(graph.nodes.size());
    for (int node = 0; node < graph.size(); ++node)
        byId[graph.nodes[node].value - fabric.endpointCount()] = std::move(network.coordinates[node]);
    network.coordinates = std::move(byId);
    return network;
}

} // namespace closeup
