#include "tests/support/packet_reference.h"

#include "core/engine/congestion/engine.h"
#include "core/io/json/fields.h"
#include "core/io/scenario/congestion_fields.h"
#include "core/model/base/parallel.h"
#include "tests/support/flows.h"
#include "tests/support/paths.h"
#include "tests/support/senders.h"

#include <QFile>

#include <algorithm>
#include <cmath>

namespace closeup::test {
namespace {

using Comparison = ReferenceComparison;

constexpr double headerBytes = 48;

Comparison::Pair furthestPause(const Fabric& fabric, const Json& paused, const CongestionResult& result) {
    IdVector<ArcId, double> reference(fabric.arcCount());
    for (const auto& [fraction, links] : paused.members()) {
        for (const QString& link : links.text().split(' '))
            reference[arcNamed(fabric, link.section('>', 0, 0), link.section('>', 1))] = fraction.toDouble();
    }
    Comparison::Pair worst;
    for (const ArcId arc : fabric.arcs()) {
        const double simulated = result.settledPausedFraction[arc];
        if (std::abs(simulated - reference[arc]) > std::abs(worst.simulated - worst.reference))
            worst = {fabric.node(fabric.from(arc)).name + '>' + fabric.node(fabric.to(arc)).name, reference[arc],
                     simulated};
    }
    return worst;
}

Comparison compareCase(const Json& scenarios, const Json& reference) {
    Comparison comparison;
    comparison.name = reference.find("name")->text();
    const Json& scenario = *scenarios.find(comparison.name.section("__", 0, 0));
    const FabricPtr fabric = sketchFabric(scenario.find("cables")->text());
    CongestionSettings settings = withProfile({}, "ns3-hpcc");
    Fields::read(*reference.find("congestion"), [&](Fields& fields) { describeCongestion(fields, settings, *fabric); });
    if (settings.control == CongestionControl::Dcqcn) {
        comparison.family = settings.parameters.dcqcn == DcqcnSettings() ? Comparison::Family::DefaultDcqcn
                                                                         : Comparison::Family::OtherDcqcnTimers;
    }
    const double wirePerPayload = settings.parameters.packetBytes / (settings.parameters.packetBytes - headerBytes);
    const Json* payload = scenario.find("payload_bytes");
    std::vector<Flow> flows;
    std::vector<std::size_t> roleStarts{0};
    for (const auto& [role, pairs] : scenario.find("roles")->members()) {
        for (Flow flow : sketchFlows(*fabric, pairs.text())) {
            flow.bytes = payload != nullptr ? payload->number() * wirePerPayload : unlimited;
            flows.push_back(flow);
        }
        roleStarts.push_back(flows.size());
    }
    const CongestionResultPtr result = runFluidSimulation(plainInput(FabricState(fabric), flows), settings);

    comparison.peakQueueBytes = {{}, reference.find("peak_queue_bytes")->number(), result->largestQueueBytes};
    if (payload != nullptr) {
        comparison.completion.reference = reference.find("last_completion_us")->number();
        for (const SimulatedFlow& flow : result->flows)
            comparison.completion.simulated =
                std::max(comparison.completion.simulated, flow.completionUs.value_or(unlimited));
        return comparison;
    }
    for (std::size_t index = 0; const auto& [role, pairs] : scenario.find("roles")->members()) {
        Comparison::Pair rate{role, reference.find("goodput_gbps")->find(role)->number() * wirePerPayload};
        for (std::size_t flow = roleStarts[index]; flow < roleStarts[index + 1]; ++flow)
            rate.simulated += result->flows[flow].gbps / static_cast<double>(roleStarts[index + 1] - roleStarts[index]);
        comparison.roleRates.push_back(rate);
        ++index;
    }
    comparison.worstPause = furthestPause(*fabric, *reference.find("paused"), *result);
    return comparison;
}

} // namespace

const Comparison::Pair& ReferenceComparison::worstRate() const {
    return *std::ranges::max_element(roleRates, {}, [](const Pair& rate) { return std::abs(rate.relativeError()); });
}

double ReferenceComparison::rateError() const {
    return std::abs(worstRate().relativeError());
}

double ReferenceComparison::pauseError() const {
    return std::abs(worstPause.simulated - worstPause.reference);
}

Json readJsonData(const QString& name) {
    QFile file(dataPath(name));
    if (!file.open(QIODevice::ReadOnly))
        throw InputError({file.fileName()}, file.errorString());
    return parseJson(file.readAll());
}

std::vector<ReferenceComparison> compareWithPacketReference() {
    const Json data = readJsonData("packet-reference.json");
    const Json::Array& cases = data.find("cases")->items();
    std::vector<ReferenceComparison> comparisons(cases.size());
    parallelFor(cases.size(),
                [&](std::size_t index) { comparisons[index] = compareCase(*data.find("scenarios"), cases[index]); });
    return comparisons;
}

} // namespace closeup::test
