#include "core/engine/congestion/simulate.h"

#include "core/engine/congestion/input.h"
#include "core/engine/routing/path_split.h"
#include "core/engine/routing/routes.h"
#include "core/engine/solver/max_min.h"
#include "core/engine/solver/timeline.h"
#include "core/model/base/random.h"
#include "core/model/base/unit_factors.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <set>
#include <stop_token>

namespace closeup {
namespace {

/// These bound the simulation's memory and time, whatever the traffic.
constexpr std::size_t maxSenders = 262'144;
constexpr std::size_t wantedPaths = 65'536;
constexpr std::size_t maxPathsPerSender = 32;
constexpr std::size_t minPathsPerSender = 2;
constexpr std::size_t maxPeers = 64;

/// Rates stray from their fair shares, so an arc that the sample nearly missed must not become a bottleneck.
constexpr double minScale = 1.0 / 8;

/// A few paths or a sample load the arcs less evenly than the traffic that they stand for, and under PFC a few per
/// cent too much on one link grows into pauses everywhere. So each arc's capacity is scaled by
///
///     the senders' load on it / the real traffic's load on it,      both at the real traffic's max-min rates,
///
/// which leaves every arc as busy as it really is. `routes` are those of the whole traffic in the given phase.
IdVector<ArcId, double> capacityScales(const Routes& routes, const std::vector<Sender>& senders, std::size_t phase,
                                       const std::stop_token& stop) {
    const Fabric& fabric = routes.fabric();
    const std::vector<double> demands = streamDemandsGbps(routes);
    const std::vector<double> rates =
        maxMinRates(routes.usage, resourceCapacitiesGbps(routes.router->state()), demands, stop);
    const std::vector<double> realGbps = routes.usage.loads(rates);

    const auto forEachPath = [&](bool listed, const auto& visit) {
        for (const Sender& sender : senders) {
            for (const SenderPath& path : sender.paths) {
                if (path.isUsedIn(phase) && routes.isListed(sender.row) == listed)
                    visit(sender, path);
            }
        }
    };
    IdVector<ArcId, double> sampledGbps(fabric.arcCount());
    const auto load = [&](const SenderPath& path, double gbps) {
        for (const ArcId arc : path.arcs)
            sampledGbps[arc] += gbps * path.share;
    };
    forEachPath(
        true, [&](const Sender& sender, const SenderPath& path) { load(path, rates[sender.row] * sender.standsFor); });
    // The sample of dense traffic shares what the listed flows leave of each NIC's real load.
    const IdVector<ArcId, double> listedGbps = sampledGbps;
    IdVector<ArcId, double> denseSenders(fabric.arcCount());
    forEachPath(false, [&](const Sender&, const SenderPath& path) { denseSenders[path.arcs.front()] += path.share; });
    forEachPath(false, [&](const Sender&, const SenderPath& path) {
        const ArcId nic = path.arcs.front();
        load(path, std::max(realGbps[nic.value] - listedGbps[nic], 0.0) / denseSenders[nic]);
    });

    IdVector<ArcId, double> scales(fabric.arcCount(), 1);
    for (const ArcId arc : fabric.arcs()) {
        if (realGbps[arc.value] > 0 && sampledGbps[arc] > 0)
            scales[arc] = std::max(sampledGbps[arc] / realGbps[arc.value], minScale);
    }
    return scales;
}

void applyEvent(const Fabric& fabric, const TimedEvent& event, Failures& failures, std::set<NodeId>& storming) {
    switch (event.kind) {
    case TimedEvent::Kind::Fail:
        failures = withFailed(std::move(failures), {event.element});
        break;
    case TimedEvent::Kind::Repair:
        failures = withRestored(fabric, failures, {event.element});
        break;
    case TimedEvent::Kind::StormStart:
        for (const NodeId endpoint : endpointsOf(fabric, {event.element}))
            storming.insert(endpoint);
        break;
    case TimedEvent::Kind::StormEnd:
        for (const NodeId endpoint : endpointsOf(fabric, {event.element}))
            storming.erase(endpoint);
        break;
    }
}

std::vector<SimulationPhase> phasesOf(const FabricState& start, Failures failures, std::vector<TimedEvent> events) {
    std::ranges::stable_sort(events, {}, &TimedEvent::atMs);
    std::vector<SimulationPhase> phases{{0, start}};
    std::set<NodeId> storming;
    for (std::size_t next = 0; next < events.size();) {
        const double atMs = events[next].atMs;
        for (; next < events.size() && events[next].atMs == atMs; ++next)
            applyEvent(start.fabric(), events[next], failures, storming);
        if (atMs == 0)
            phases.clear();
        phases.push_back({atMs * factors::usPerMs,
                          applyFailures(start.sharedFabric(), failures),
                          {storming.begin(), storming.end()}});
    }
    return phases;
}

/// The listed flows that are simulated, and what each of them stands for.
struct Sample {
    TrafficPtr traffic;
    /// For each of its flows, the index among the original and the dense sample's flows.
    std::vector<std::size_t> origins;
    std::vector<double> standsFor;
};

/// Keeps the same share of every source's flows, so that each NIC stays as busy as it was.
void thinOut(const std::vector<Flow>& flows, std::size_t max, const Routes& routes, Sample& sample) {
    IdVector<NodeId, std::vector<std::size_t>> bySource(routes.fabric().endpointCount());
    for (std::size_t flow = 0; flow < flows.size(); ++flow)
        bySource[flows[flow].source].push_back(flow);
    Random random(routes.router->seed());
    std::vector<std::pair<std::size_t, double>> kept;
    for (std::vector<std::size_t>& own : bySource) {
        random.shuffle(own);
        const std::size_t count = std::min(own.size(), std::max<std::size_t>(own.size() * max / flows.size(), 1));
        for (std::size_t index = 0; index < count; ++index)
            kept.emplace_back(own[index], static_cast<double>(own.size()) / static_cast<double>(count));
    }
    std::ranges::sort(kept);
    for (const auto& [flow, standsFor] : kept) {
        sample.origins.push_back(flow);
        sample.standsFor.push_back(standsFor);
    }
}

Sample sampleOf(const Routes& routes, SimulationNotes& approximations) {
    Sample sample{.traffic = routes.traffic, .origins = {}, .standsFor = {}};
    if (!routes.traffic->dense.empty()) {
        std::size_t streamsPerPeer = 0;
        for (const DenseTraffic& part : routes.traffic->dense)
            streamsPerPeer += part.sources->size() * routes.queuePairs;
        const auto peers = static_cast<int>(std::clamp<std::size_t>(wantedPaths / streamsPerPeer, 1, maxPeers));
        sample.traffic = std::make_shared<Traffic>(sampleDenseTraffic(*routes.traffic, peers, routes.router->seed()));
        approximations.push_back({SimulationNote::Code::SampledPeers, static_cast<double>(peers)});
    }
    const std::vector<Flow>& flows = sample.traffic->flows;
    if (const std::size_t max = maxSenders / routes.queuePairs; flows.size() > max)
        thinOut(flows, max, routes, sample);
    if (sample.origins.empty() || sample.origins.size() == flows.size()) {
        sample.origins.resize(flows.size());
        std::iota(sample.origins.begin(), sample.origins.end(), 0);
        sample.standsFor.assign(flows.size(), 1);
        return sample;
    }
    approximations.push_back({SimulationNote::Code::SampledFlows, static_cast<double>(sample.origins.size()),
                              static_cast<double>(flows.size())});
    auto thinned = std::make_shared<Traffic>();
    for (std::size_t index = 0; index < sample.origins.size(); ++index) {
        thinned->flows.push_back(flows[sample.origins[index]]);
        thinned->flows.back().demandGbps *= sample.standsFor[index];
        thinned->flows.back().bytes *= sample.standsFor[index];
    }
    thinned->partEnds = {thinned->flows.size()};
    sample.traffic = std::move(thinned);
    return sample;
}

/// Adds the paths that one stream is split across, for some phases, merging those that are the same.
void addPaths(Sender& sender, const SplitPaths& split, std::size_t stream, PhaseSet phases) {
    const std::size_t first = split.firstPath[stream];
    const std::size_t last = split.firstPath[stream + 1];
    for (std::size_t index = first; index < last; ++index) {
        const std::span<const ArcId> arcs = split.path(index);
        double share = 0;
        for (std::size_t other = first; other < last; ++other)
            share += std::ranges::equal(split.path(other), arcs) ? split.shares[other] : 0;
        const auto known = std::ranges::find_if(sender.paths, [&](const SenderPath& path) {
            return path.share == share && std::ranges::equal(path.arcs, arcs);
        });
        if (known != sender.paths.end())
            known->phases |= phases;
        else
            sender.paths.push_back({{arcs.begin(), arcs.end()}, share, phases});
    }
}

/// The phases from `first` on that have its state, with all bits beyond the last phase if that is among them.
PhaseSet phasesLike(const std::vector<SimulationPhase>& phases, std::size_t first) {
    PhaseSet like = 0;
    for (std::size_t phase = first; phase < phases.size(); ++phase) {
        if (phases[phase].state.capacitiesGbps() == phases[first].state.capacitiesGbps())
            like |= (phase + 1 == phases.size() ? everyPhase : PhaseSet{1}) << phase;
    }
    return like;
}

/// The same routing of other traffic, or on another state.
RoutesPtr routedAgain(const RoutesPtr& routes, const FabricState& state, const TrafficPtr& traffic,
                      const std::stop_token& stop) {
    const Router& router = *routes->router;
    if (state.capacitiesGbps() != router.state().capacitiesGbps())
        return routeTraffic(std::make_shared<Router>(state, router.settings(), router.seed()), traffic, stop);
    return traffic == routes->traffic ? routes : routeTraffic(routes->router, traffic, stop);
}

/// Routes the sample on each different state. Returns, by stream, whether it never needs the fabric.
std::vector<bool> routeSenders(const RoutesPtr& routes, const Sample& sample, SimulationInput& input,
                               const std::stop_token& stop) {
    const std::size_t queuePairs = routes->queuePairs;
    const std::size_t streamCount = sample.origins.size() * queuePairs;
    const auto pathsPerSender = static_cast<int>(std::bit_floor(
        std::clamp(wantedPaths / std::max<std::size_t>(streamCount, 1), minPathsPerSender, maxPathsPerSender)));
    input.senders.resize(streamCount);
    std::vector<bool> onNvlink(streamCount, true);
    bool anySplit = false;
    for (PhaseSet done = 0; done != everyPhase;) {
        const auto first = static_cast<std::size_t>(std::countr_one(done));
        const FabricState& state = input.phases[first].state;
        const RoutesPtr whole = routedAgain(routes, state, routes->traffic, stop);
        const RoutesPtr sampled = routedAgain(whole, state, sample.traffic, stop);
        const SplitPaths split = splitAcrossPaths(*sampled, pathsPerSender, stop);
        const PhaseSet phases = phasesLike(input.phases, first);
        for (std::size_t stream = 0; stream < streamCount; ++stream) {
            Sender& sender = input.senders[stream];
            sender.row = sample.origins[stream / queuePairs] * queuePairs + stream % queuePairs;
            sender.flow = sampled->flowOf(stream);
            sender.standsFor = sample.standsFor[stream / queuePairs];
            addPaths(sender, split, stream, phases);
            onNvlink[stream] = onNvlink[stream] && sampled->status[stream] == FlowStatus::Nvlink;
            anySplit = anySplit || split.firstPath[stream + 1] - split.firstPath[stream] > 1;
        }
        if (anySplit || sampled != whole) {
            const IdVector<ArcId, double> scales = capacityScales(*whole, input.senders, first, stop);
            for (std::size_t phase = first; phase < input.phases.size(); ++phase) {
                if (((phases >> phase) & 1U) != 0)
                    input.phases[phase].capacityScales = scales;
            }
        }
        done |= phases;
    }
    if (anySplit)
        input.approximations.push_back({SimulationNote::Code::SplitFlows, static_cast<double>(pathsPerSender)});
    return onNvlink;
}

void startTriggeredFlows(const Routes& routes, SimulationInput& input, const std::stop_token& stop) {
    const Timeline timeline = solveTimeline(routes, stop);
    for (Sender& sender : input.senders) {
        if (routes.isListed(sender.row))
            sender.flow.startUs = timeline.startUs[sender.row];
    }
    input.approximations.push_back({SimulationNote::Code::FairShareStarts});
}

} // namespace

SimulationInput makeSimulationInput(const Routes& routes, const Failures& failures,
                                    const std::vector<TimedEvent>& events, const std::stop_token& stop) {
    SimulationInput input{.phases = phasesOf(routes.router->state(), failures, events), .senders = {}};
    const RoutesPtr borrowed(RoutesPtr(), &routes);
    const std::vector<bool> onNvlink = routeSenders(borrowed, sampleOf(routes, input.approximations), input, stop);
    std::vector<Sender> senders;
    for (std::size_t stream = 0; stream < input.senders.size(); ++stream) {
        if (!onNvlink[stream])
            senders.push_back(std::move(input.senders[stream]));
    }
    input.senders = std::move(senders);
    if (!routes.traffic->triggers.empty())
        startTriggeredFlows(routes, input, stop);
    return input;
}

CongestionResultPtr simulateCongestion(const Routes& routes, const Failures& failures,
                                       const CongestionSettings& settings, const EngineOptions& options) {
    validate(settings);
    return runFluidSimulation(makeSimulationInput(routes, failures, settings.events, options.stop), settings, options);
}

} // namespace closeup
