#include "tests/support/clos_reference.h"

#include "core/engine/congestion/simulate.h"
#include "core/io/json/fields.h"
#include "core/io/scenario/congestion_fields.h"
#include "core/model/base/parallel.h"
#include "core/model/scenario/scenario_parameters.h"
#include "tests/support/flows.h"
#include "tests/support/packet_reference.h"

#include <algorithm>
#include <cmath>

namespace closeup::test {
namespace {

/// Senders on paths written as "h0>s0>h1 h2>s0>h1".
SimulationInput inputOnPaths(const FabricPtr& fabric, const QString& paths) {
    SimulationInput input{.phases = {{0, FabricState(fabric)}}, .senders = {}};
    for (const QString& path : paths.split(' ')) {
        const QStringList nodes = path.split('>');
        std::vector<ArcId> arcs;
        for (qsizetype hop = 1; hop < nodes.size(); ++hop)
            arcs.push_back(arcNamed(*fabric, nodes[hop - 1], nodes[hop]));
        const Flow flow{fabric->from(arcs.front()), fabric->to(arcs.back())};
        input.senders.push_back({.row = input.senders.size(), .flow = flow, .paths = {{arcs}}});
    }
    return input;
}

CongestionResultPtr simulateClosCase(const Json& scenario, const Json& reference) {
    const FabricPtr fabric = sketchFabric(scenario.find("cables")->text());
    const QString flows = scenario.find("flows")->text();
    CongestionSettings settings;
    Fields::read(*reference.find("congestion"), [&](Fields& fields) { describeCongestion(fields, settings, *fabric); });
    RoutingSettings routing;
    const auto& mode = parameterNamed(routingParameters(), "mode");
    mode.set(routing, mode.parse(reference.find("routing")->text()));
    if (routingOf(routing).keepsOnePath)
        return runFluidSimulation(inputOnPaths(fabric, flows), settings);
    return simulateCongestion(*routesOf(FabricState(fabric), {sketchFlows(*fabric, flows)}, routing), {}, settings);
}

ClosComparison compareClosCase(const Json& scenarios, const Json& reference) {
    ClosComparison comparison;
    comparison.name = reference.find("name")->text();
    comparison.isStandIn = reference.find("stand_in") != nullptr;
    for (const Json& gbps : reference.find("gbps")->items())
        comparison.packets.gbps.push_back(gbps.number());
    comparison.packets.queueBytes = reference.find("queue_bytes")->number();

    const CongestionResultPtr result =
        simulateClosCase(*scenarios.find(comparison.name.section("__", 0, 0)), reference);
    for (const SimulatedFlow& flow : result->flows)
        comparison.fluid.gbps.push_back(flow.gbps);
    comparison.fluid.queueBytes = std::ranges::max(result->settledQueueBytes);
    return comparison;
}

} // namespace

double ClosComparison::perFlowError() const {
    double errorGbps = 0;
    double totalGbps = 0;
    for (std::size_t flow = 0; flow < packets.gbps.size(); ++flow) {
        errorGbps += std::abs(fluid.gbps.at(flow) - packets.gbps[flow]);
        totalGbps += packets.gbps[flow];
    }
    return errorGbps / totalGbps;
}

std::vector<ClosComparison> compareWithClosReference() {
    const Json data = readJsonData("clos-reference.json");
    const Json::Array& cases = data.find("cases")->items();
    std::vector<ClosComparison> comparisons(cases.size());
    parallelFor(cases.size(), [&](std::size_t index) {
        comparisons[index] = compareClosCase(*data.find("scenarios"), cases[index]);
    });
    return comparisons;
}

} // namespace closeup::test
