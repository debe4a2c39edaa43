// The whole fabric is filled with equal jobs, so that a failure anywhere counts. Each job runs one pattern of long
// flows. The throughput is set against that of the same flows around one ideal switch.

#include "core/analysis/measures/subject.h"
#include "core/analysis/studies/statistics.h"
#include "core/engine/evaluate/evaluate.h"
#include "core/engine/solver/solution.h"
#include "core/model/base/random.h"
#include "core/model/base/text.h"
#include "core/model/scenario/scenario.h"

#include <algorithm>
#include <numeric>

namespace closeup {
namespace {

constexpr std::size_t serversPerJob = 128;
constexpr std::size_t serversPerExpertGroup = 8;
constexpr std::size_t maxAllToAllPeers = 16;

/// An endpoint outside any server counts as a server of its own.
using SuiteServer = std::vector<NodeId>;
using SuiteJob = std::span<const SuiteServer>;

std::vector<SuiteServer> serversInOrder(const Fabric& fabric) {
    // An imported file may list its hosts in any order; packed means under the same switches.
    using Place = std::array<std::uint32_t, 5>;
    std::map<Place, SuiteServer> servers;
    for (const NodeId endpoint : fabric.endpoints()) {
        const UnitId server = fabric.serverOf(endpoint);
        const NodeId first = server.valid() ? fabric.members(server).front() : endpoint;
        const auto arcs = fabric.arcsFrom(first);
        servers[{fabric.enclosing(first, UnitKind::Pod).value, fabric.enclosing(first, UnitKind::Block).value,
                 fabric.enclosing(first, UnitKind::Group).value, arcs.empty() ? NodeId::none : fabric.to(arcs[0]).value,
                 first.value}]
            .push_back(endpoint);
    }
    std::vector<SuiteServer> ordered;
    for (auto& [place, server] : servers) {
        std::ranges::stable_sort(server, {}, [&](NodeId endpoint) { return fabric.node(endpoint).rail; });
        ordered.push_back(std::move(server));
    }
    return ordered;
}

void addAlongRails(const SuiteServer& from, const SuiteServer& to, std::vector<Flow>& flows) {
    for (std::size_t rail = 0; &from != &to && rail < std::min(from.size(), to.size()); ++rail)
        flows.push_back({from[rail], to[rail]});
}

/// The endpoints stand in a random circle, and each sends to the next few.
void addToRandomPeers(SuiteJob job, std::size_t peers, Random& random, std::vector<Flow>& flows) {
    std::vector<NodeId> circle;
    for (const SuiteServer& server : job)
        circle.insert(circle.end(), server.begin(), server.end());
    random.shuffle(circle);
    for (std::size_t index = 0; index < circle.size(); ++index) {
        for (std::size_t step = 1; step <= std::min(peers, circle.size() - 1); ++step)
            flows.push_back({circle[index], circle[(index + step) % circle.size()]});
    }
}

void addSuiteRing(SuiteJob job, Random& /*random*/, std::vector<Flow>& flows) {
    for (std::size_t index = 0; index < job.size(); ++index)
        addAlongRails(job[index], job[(index + 1) % job.size()], flows);
}

void addSuiteAllToAll(SuiteJob job, Random& random, std::vector<Flow>& flows) {
    addToRandomPeers(job, maxAllToAllPeers, random, flows);
}

void addSuitePermutation(SuiteJob job, Random& random, std::vector<Flow>& flows) {
    addToRandomPeers(job, 1, random, flows);
}

void addSuiteExperts(SuiteJob job, Random& /*random*/, std::vector<Flow>& flows) {
    for (std::size_t first = 0; first < job.size(); first += serversPerExpertGroup) {
        const SuiteJob group = job.subspan(first, std::min(serversPerExpertGroup, job.size() - first));
        for (const SuiteServer& from : group) {
            for (const SuiteServer& to : group)
                addAlongRails(from, to, flows);
        }
    }
}

void addSuiteCacheTransfer(SuiteJob job, Random& random, std::vector<Flow>& flows) {
    std::vector<std::size_t> decoders(job.size() / 2);
    std::iota(decoders.begin(), decoders.end(), job.size() - decoders.size());
    random.shuffle(decoders);
    for (std::size_t prefill = 0; prefill < decoders.size(); ++prefill)
        addAlongRails(job[prefill], job[decoders[prefill]], flows);
}

struct SuitePattern {
    QString key;
    QString title;
    void (*addFlows)(SuiteJob, Random&, std::vector<Flow>&);
};

/// A NIC with two links opens a connection on each, as it does in a job.
std::vector<Flow> onEveryLink(const Fabric& fabric, const std::vector<Flow>& flows) {
    constexpr std::size_t maxLinks = 8;
    std::vector<Flow> connections;
    connections.reserve(flows.size());
    for (Flow flow : flows) {
        const std::size_t links = std::clamp<std::size_t>(fabric.arcsFrom(flow.source).size(), 1, maxLinks);
        for (std::size_t link = 0; link < links; ++link) {
            flow.firstLink = links > 1 ? static_cast<std::uint8_t>(link) : anyLink;
            connections.push_back(flow);
        }
    }
    return connections;
}

/// In each hash draw.
std::vector<std::optional<double>> sharesOfIdeal(Subject& subject, const SuitePattern& pattern,
                                                 const std::vector<SuiteServer>& servers) {
    Scenario scenario{.fabric = subject.scenario().fabric,
                      .failures = subject.scenario().failures,
                      .routing = subject.scenario().routing,
                      .seed = subject.scenario().seed,
                      .draws = subject.scenario().draws};
    Random random(scenario.seed);
    std::vector<Flow> flows;
    for (std::size_t first = 0; first < servers.size(); first += serversPerJob)
        pattern.addFlows(SuiteJob(servers).subspan(first, std::min(serversPerJob, servers.size() - first)), random,
                         flows);
    scenario.traffic.parts = {{makeFlowList(onEveryLink(subject.fabric(), flows))}};
    const Scenario ideal{.fabric = subject.idealFabric(), .traffic = scenario.traffic};
    const auto solve = [&](const Scenario& each, const ResultPtr& earlier) {
        return evaluate(each, {.stages = loadOnly, .earlier = {earlier}, .stop = subject.stop()});
    };
    const double idealGbps = solve(ideal, nullptr)->solution->totals.deliveredGbps;
    ResultPtr result = subject.sharedResult();
    std::vector<std::optional<double>> shares;
    for (int draw = 0; draw < measureDrawsOf(scenario); ++draw) {
        result = solve(withDraw(scenario, draw), result);
        shares.push_back(ratioOf(result->solution->totals.deliveredGbps, idealGbps));
    }
    return shares;
}

} // namespace

void measureFlexibility(Subject& subject, Measure& measure) {
    const std::array<SuitePattern, 5> suite{{{"ring", Text::tr("Ring"), addSuiteRing},
                                             {"all_to_all", Text::tr("All-to-all"), addSuiteAllToAll},
                                             {"permutation", Text::tr("Permutation"), addSuitePermutation},
                                             {"moe", Text::tr("MoE"), addSuiteExperts},
                                             {"kv_transfer", Text::tr("KV transfer"), addSuiteCacheTransfer}}};
    const std::vector<SuiteServer> packed = serversInOrder(subject.fabric());
    std::vector<SuiteServer> scattered = packed;
    Random(combineHash(subject.scenario().seed, 1)).shuffle(scattered);

    const auto share = [](const QString& key, const QString& title, const std::vector<std::optional<double>>& values,
                          const QString& note) {
        return overDraws({key,
                          title,
                          Quantity::Fraction,
                          {},
                          Better::Higher,
                          values.front() ? note : Text::tr("no flow needs the fabric")},
                         values);
    };
    Summary cases;
    std::vector<double> sumByDraw(measureDrawsOf(subject.scenario()));
    Chart chart = categoryChart(Text::tr("Throughput against the NIC-limited ideal"), {}, Quantity::Fraction);
    const auto addCase = [&](const QString& key, const QString& title,
                             const std::vector<std::optional<double>>& values) {
        cases.push_back(share(key, title, values, {}));
        for (std::size_t draw = 0; draw < values.size(); ++draw)
            sumByDraw[draw] += values[draw].value_or(0);
        if (const std::optional<double> value = cases.back().value)
            chart.series[0].add(title, *value);
    };
    for (const SuitePattern& pattern : suite) {
        addCase(pattern.key + "_packed", Text::tr("%1, packed").arg(pattern.title),
                sharesOfIdeal(subject, pattern, packed));
        addCase(pattern.key + "_scattered", Text::tr("%1, scattered").arg(pattern.title),
                sharesOfIdeal(subject, pattern, scattered));
    }
    const auto counted = static_cast<double>(chart.series[0].points.size());
    std::vector<std::optional<double>> means(sumByDraw.size());
    std::ranges::transform(sumByDraw, means.begin(), [&](double sum) { return ratioOf(sum, counted); });
    Figure worst = std::ranges::min(cases, {}, [](const Figure& figure) { return figure.value.value_or(unlimited); });
    worst.note = worst.value ? worst.title : worst.note;
    worst.key = "worst";
    worst.title = Text::tr("Worst of the suite");
    measure.figures =
        Summary{share("mean", Text::tr("Mean of the suite"), means, Text::tr("fair share, with this seed")), worst} +
        cases;
    measure.charts = {chart};
}

} // namespace closeup
