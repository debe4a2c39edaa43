#include "core/analysis/measures/subject.h"
#include "core/analysis/studies/statistics.h"
#include "core/engine/bisection/bisection.h"
#include "core/engine/evaluate/reach.h"
#include "core/model/base/cancel.h"
#include "core/model/base/parallel.h"
#include "core/model/base/text.h"
#include "core/model/fabric/names.h"
#include "core/model/fabric/titles.h"

#include <algorithm>
#include <set>

namespace closeup {
namespace {

/// Live switches in the order worth failing: first one of each kind, so that a search which is cut short has still
/// seen every kind; within that, those with the most capacity.
std::vector<NodeId> failureCandidates(const FabricState& state) {
    const Fabric& fabric = state.fabric();
    std::map<std::tuple<int, double, double>, int> seenOfKind;
    std::vector<std::tuple<int, double, NodeId>> ranked;
    for (const NodeId node : fabric.switches()) {
        double aroundGbps = 0;
        for (const ArcId arc : fabric.arcsFrom(node))
            aroundGbps += state.isAlive(arc) ? state.outCapacityGbps(fabric.to(arc)) : 0;
        const double gbps = state.outCapacityGbps(node);
        if (gbps > 0)
            ranked.emplace_back(seenOfKind[{fabric.node(node).tier, gbps, aroundGbps}]++, -gbps, node);
    }
    std::ranges::sort(ranked);
    std::vector<NodeId> nodes;
    nodes.reserve(ranked.size());
    for (const auto& entry : ranked)
        nodes.push_back(std::get<NodeId>(entry));
    return nodes;
}

FabricState withSwitchDown(FabricState state, NodeId node) {
    state.fail(node);
    return state;
}

struct WorstLoss {
    double amount = 0;
    NodeId cause{};
    bool isComplete = true;

    void consider(double loss, NodeId node) {
        if (loss > amount) {
            amount = loss;
            cause = node;
        }
    }
    QString note(const Fabric& fabric) const {
        QStringList parts;
        if (!isComplete)
            parts << Text::tr("worst found");
        if (cause.valid())
            parts << briefName(fabric, cause);
        return parts.join(": ");
    }
};

/// A link's loss is never worse than that of a switch at its end, so only switches are tried.
WorstLoss worstEndpointLoss(const Subject& subject, const std::vector<NodeId>& candidates) {
    constexpr std::size_t maxArcVisits = 50'000'000;
    std::vector<double> cutOff(std::min(candidates.size(), 16 + maxArcVisits / (1 + subject.fabric().arcCount())));
    parallelFor(cutOff.size(), [&](std::size_t index) {
        throwIfCancelled(subject.stop());
        cutOff[index] =
            static_cast<double>(findReach(withSwitchDown(subject.state(), candidates[index])).cutOffCount());
    });
    WorstLoss worst{.isComplete = cutOff.size() == candidates.size()};
    for (std::size_t index = 0; index < cutOff.size(); ++index)
        worst.consider(cutOff[index] - static_cast<double>(subject.result().reach->cutOffCount()), candidates[index]);
    return worst;
}

/// A flow enters a switch by some links and leaves by others, so half its capacity bounds what its loss can cost.
WorstLoss worstBisectionLoss(const Subject& subject, const std::vector<NodeId>& candidates) {
    constexpr std::size_t maxArcsSearched = 500'000;
    std::size_t searchesLeft = 16 + maxArcsSearched / (1 + subject.fabric().arcCount());
    const double nowGbps = subject.result().bisection->gbps;
    const Bisection healthy = findBisection(FabricState(subject.state().sharedFabric()), subject.stop());
    WorstLoss worst;
    for (const NodeId node : candidates) {
        if (std::min(nowGbps, subject.state().outCapacityGbps(node) / 2) <= worst.amount)
            continue;
        if (searchesLeft-- == 0) {
            worst.isComplete = false;
            break;
        }
        worst.consider(nowGbps - bisectionGbps(withSwitchDown(subject.state(), node), subject.stop(), &healthy), node);
    }
    worst.isComplete = worst.isComplete && subject.result().bisection->exact;
    return worst;
}

/// The fewest live links, and the fewest switches, that any endpoint which is not cut off yet hangs on.
std::pair<std::optional<double>, std::optional<double>> weakestAttachment(const Subject& subject) {
    const Fabric& fabric = subject.fabric();
    const std::vector<NodeId> cutOff = subject.result().reach->cutOff();
    Distribution links;
    Distribution switches;
    for (const NodeId endpoint : fabric.endpoints()) {
        if (std::ranges::binary_search(cutOff, endpoint))
            continue;
        std::set<NodeId> neighbours;
        double live = 0;
        for (const ArcId arc : fabric.arcsFrom(endpoint)) {
            if (subject.state().isAlive(arc)) {
                neighbours.insert(fabric.to(arc));
                ++live;
            }
        }
        links.add(live, 1);
        if (!fabric.isEndpoint(*neighbours.begin()))
            switches.add(static_cast<double>(neighbours.size()), 1);
    }
    return {links.quantile(0), switches.quantile(0)};
}

} // namespace

void measureBisection(Subject& subject, Measure& measure) {
    const Bisection& bisection = *subject.result().bisection;
    const QString note = bisection.exact ? QString() : Text::tr("lowest found");
    const double nonBlockingGbps = bisectionGbps(FabricState(subject.idealFabric()), subject.stop());
    const auto half = static_cast<double>(
        std::min(bisection.endpointsInA, subject.fabric().endpointCount() - bisection.endpointsInA));
    const QString noteOfRatio = half > 0 && nonBlockingGbps > 0 ? note : Text::tr("the fabric has no two halves");
    measure.figures = {{"gbps", Text::tr("Bisection"), Quantity::Gbps, bisection.gbps, Better::Higher, note},
                       {"per_endpoint_gbps", Text::tr("For each %1 of a half").arg(endpointNoun(subject.fabric())),
                        Quantity::Gbps, ratioOf(bisection.gbps, half), Better::Higher, noteOfRatio},
                       {"non_blocking_share", Text::tr("Share of non-blocking"), Quantity::Fraction,
                        ratioOf(bisection.gbps, nonBlockingGbps), Better::Higher, noteOfRatio},
                       {"at_least_gbps", Text::tr("Bisection, at least"), Quantity::Gbps, bisection.atLeastGbps,
                        Better::Higher, Text::tr("proven")}};
    Chart& chart =
        measure.charts.emplace_back(categoryChart(Text::tr("Bisection against non-blocking"), {}, Quantity::Gbps));
    chart.series[0].add(Text::tr("Bisection"), bisection.gbps);
    chart.series[0].add(Text::tr("Non-blocking"), nonBlockingGbps);
}

void measureFaultTolerance(Subject& subject, Measure& measure) {
    const Fabric& fabric = subject.fabric();
    const auto [links, switches] = weakestAttachment(subject);
    const TorConnectivity& tors = subject.torConnectivity();
    const std::vector<NodeId> candidates = failureCandidates(subject.state());
    const WorstLoss endpoints = worstEndpointLoss(subject, candidates);
    const WorstLoss bisection = worstBisectionLoss(subject, candidates);
    const auto fewest = [](const QString& key, const QString& title, std::optional<double> count, bool isExact = true) {
        const QString note = isExact ? QString() : Text::tr("lowest found");
        return Figure{key,   title,          Quantity::Count,
                      count, Better::Higher, count ? note : Text::tr("no such loss exists")};
    };
    const QString word = endpointNoun(subject.fabric());
    measure.figures = {
        {"worst_failure_endpoints", Text::tr("Cut off by the worst single failure"), Quantity::Count, endpoints.amount,
         Better::Lower, endpoints.note(fabric)},
        {"worst_failure_bisection_gbps", Text::tr("Bisection lost to the worst one"), Quantity::Gbps, bisection.amount,
         Better::Lower, bisection.note(fabric)},
        fewest("links_to_cut_endpoint", Text::tr("Fewest links to cut off a %1").arg(word), links),
        fewest("switches_to_cut_endpoint", Text::tr("Fewest switches to cut off a %1").arg(word), switches),
        fewest("links_to_part_tors", Text::tr("Fewest links to part two ToRs"), tors.linkDisjointPaths.quantile(0)),
        fewest("switches_to_part_tors", Text::tr("Fewest switches to part two ToRs"), tors.fewestSwitches,
               tors.isExact)};
    measure.cases = {{measure.figures[0].key, endpoints.cause}, {measure.figures[1].key, bisection.cause}};
}

} // namespace closeup
