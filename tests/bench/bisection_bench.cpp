#include "core/engine/bisection/bisection.h"
#include "core/engine/bisection/matrix.h"
#include "core/io/presets/presets.h"
#include "core/model/base/random.h"
#include "core/model/fabric/failures.h"
#include "core/model/fabric/names.h"
#include "tests/bench/bench.h"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/push_relabel_max_flow.hpp>

#include <numeric>

namespace closeup::bench {
namespace {

/// Times one push-relabel run between known halves on the full graph, which is built beforehand.
Timing timeOneFullFlow(const FabricState& state, const Bisection& bisection) {
    using Graph = boost::compressed_sparse_row_graph<boost::directedS>;
    const Fabric& fabric = state.fabric();
    const std::size_t source = fabric.nodeCount();
    const std::size_t sink = source + 1;
    // Each arc is followed by its reverse, of no capacity.
    std::vector<std::pair<std::size_t, std::size_t>> ends;
    std::vector<double> gbps;
    const auto add = [&](std::size_t from, std::size_t to, double capacityGbps) {
        ends.insert(ends.end(), {{from, to}, {to, from}});
        gbps.insert(gbps.end(), {capacityGbps, 0});
    };
    for (const ArcId arc : fabric.arcs())
        add(fabric.from(arc).value, fabric.to(arc).value, state.capacityGbps(arc));
    for (const NodeId endpoint : fabric.endpoints()) {
        const bool sends = bisection.half[endpoint] == Half::A;
        add(sends ? source : endpoint.value, sends ? endpoint.value : sink, state.outCapacityGbps(endpoint));
    }
    std::vector<std::size_t> order(ends.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t arc) { return ends[arc].first; });
    std::vector<std::pair<std::size_t, std::size_t>> sortedEnds;
    std::vector<std::int64_t> capacity;
    std::vector<std::size_t> place(order.size());
    for (const std::size_t arc : order) {
        place[arc] = sortedEnds.size();
        sortedEnds.push_back(ends[arc]);
        capacity.push_back(std::llround(gbps[arc]));
    }
    std::vector<Graph::edge_descriptor> opposite;
    opposite.reserve(order.size());
    for (const std::size_t arc : order)
        opposite.emplace_back(ends[arc].second, place[arc ^ 1U]);
    Graph graph(boost::edges_are_sorted, sortedEnds.begin(), sortedEnds.end(), sink + 1);
    std::vector<std::int64_t> residual(capacity.size());
    const auto byArc = [&](auto& values) {
        return boost::make_iterator_property_map(values.begin(), get(boost::edge_index, graph));
    };
    return measure([&] {
        const std::int64_t flow = boost::push_relabel_max_flow(graph, source, sink, byArc(capacity), byArc(residual),
                                                               byArc(opposite), get(boost::vertex_index, graph));
        require(flow == std::llround(bisection.gbps), "the full graph carries the bisection found");
    });
}

void compareSearch(const QString& title, const FabricState& state) {
    Bisection bisection;
    const Bisection healthy = findBisection(FabricState(state.sharedFabric()));
    const Timing search = measure([&] { bisection = findBisection(state, {}, &healthy); });
    reportFaster("The bisection search, " + title, search, {"One push-relabel run", timeOneFullFlow(state, bisection)},
                 1);
}

FabricState withRandomLinksDown(const FabricPtr& fabric, std::size_t count) {
    FabricState state(fabric);
    Random random(1);
    for (std::size_t index = 0; index < count; ++index)
        state.fail(LinkId(random.below(fabric->linkCount())));
    return state;
}

} // namespace

CLOSEUP_BENCHMARK(4, bisectionSearch) {
    for (const QString size : {"12k", "131k"}) {
        const FabricPtr fabric = loadPreset("megascale-" + size);
        const FabricState spineDown = applyFailures(fabric, withFailed({}, resolveName(*fabric, "p2.b1.spine07")));
        compareSearch(size + ", a spine down", spineDown);
        compareSearch(size + ", 10 links down", withRandomLinksDown(fabric, 10));
        compareSearch(size + ", 1 % of links down", withRandomLinksDown(fabric, fabric->linkCount() / 100));
        report("Block × block matrix, " + size + ", a spine down", measure([&] { bisectionMatrix(spineDown); }));
    }
}

} // namespace closeup::bench
