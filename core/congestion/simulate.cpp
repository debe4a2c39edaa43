#include "core/congestion/simulate.h"

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/congestion/calibration.h"
#include "core/routing/dealing.h"
#include "core/solver/timeline.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <set>

namespace closeup {
namespace {

/// These bound the simulation's memory and time, whatever the traffic.
constexpr std::size_t mostSenders = 262'144;
constexpr std::size_t wantedPaths = 65'536;
constexpr std::size_t mostPathsPerSender = 32;
constexpr std::size_t leastPathsPerSender = 2;
constexpr std::size_t mostPeers = 64;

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
        phases.push_back(
            {atMs * 1000, applyFailures(start.sharedFabric(), failures), {storming.begin(), storming.end()}});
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
void thinOut(const std::vector<Flow>& flows, std::size_t most, const Routes& routes, Sample& sample) {
    IdVector<NodeId, std::vector<std::size_t>> bySource(routes.fabric().endpointCount());
    for (std::size_t flow = 0; flow < flows.size(); ++flow)
        bySource[flows[flow].source].push_back(flow);
    Random random(routes.router->seed());
    std::vector<std::pair<std::size_t, double>> kept;
    for (std::vector<std::size_t>& own : bySource) {
        random.shuffle(own);
        const std::size_t count = std::min(own.size(), std::max<std::size_t>(own.size() * most / flows.size(), 1));
        for (std::size_t index = 0; index < count; ++index)
            kept.emplace_back(own[index], static_cast<double>(own.size()) / static_cast<double>(count));
    }
    std::ranges::sort(kept);
    for (const auto& [flow, standsFor] : kept) {
        sample.origins.push_back(flow);
        sample.standsFor.push_back(standsFor);
    }
}

Sample sampleOf(const Routes& routes, QStringList& approximations) {
    Sample sample{.traffic = routes.traffic, .origins = {}, .standsFor = {}};
    if (!routes.traffic->dense.empty()) {
        std::size_t streamsPerPeer = 0;
        for (const DenseTraffic& part : routes.traffic->dense)
            streamsPerPeer += part.endpoints.size() * routes.queuePairs;
        const auto peers = static_cast<int>(std::clamp<std::size_t>(wantedPaths / streamsPerPeer, 1, mostPeers));
        sample.traffic = std::make_shared<Traffic>(sampleDenseTraffic(*routes.traffic, peers, routes.router->seed()));
        approximations << Text::tr("The all-to-all is simulated as a seeded sample of %1 for each sender.")
                              .arg(formatCount(peers, Text::tr("%1 peer"), Text::tr("%1 peers")));
    }
    const std::vector<Flow>& flows = sample.traffic->flows;
    if (const std::size_t most = mostSenders / routes.queuePairs; flows.size() > most)
        thinOut(flows, most, routes, sample);
    if (sample.origins.empty() || sample.origins.size() == flows.size()) {
        sample.origins.resize(flows.size());
        std::iota(sample.origins.begin(), sample.origins.end(), 0);
        sample.standsFor.assign(flows.size(), 1);
        return sample;
    }
    approximations << Text::tr("A seeded sample of %1 of the %2 flows is simulated, each sending for several.")
                          .arg(formatNumber(static_cast<double>(sample.origins.size())),
                               formatNumber(static_cast<double>(flows.size())));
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

/// Adds one stream's dealt paths for some phases, merging those that are the same.
void addPaths(Sender& sender, const DealtPaths& dealt, std::size_t stream, PhaseSet phases) {
    const std::size_t first = dealt.firstPath[stream];
    const std::size_t last = dealt.firstPath[stream + 1];
    for (std::size_t index = first; index < last; ++index) {
        const std::span<const ArcId> arcs = dealt.path(index);
        std::size_t copies = 0;
        for (std::size_t other = first; other < last; ++other)
            copies += std::ranges::equal(dealt.path(other), arcs) ? 1 : 0;
        const double share = static_cast<double>(copies) / static_cast<double>(last - first);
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
        std::clamp(wantedPaths / std::max<std::size_t>(streamCount, 1), leastPathsPerSender, mostPathsPerSender)));
    input.senders.resize(streamCount);
    std::vector<bool> onNvlink(streamCount, true);
    bool anySplit = false;
    for (PhaseSet done = 0; done != everyPhase;) {
        const auto first = static_cast<std::size_t>(std::countr_one(done));
        const FabricState& state = input.phases[first].state;
        const RoutesPtr whole = routedAgain(routes, state, routes->traffic, stop);
        const RoutesPtr sampled = routedAgain(whole, state, sample.traffic, stop);
        const DealtPaths dealt = dealPaths(*sampled, pathsPerSender, stop);
        const PhaseSet phases = phasesLike(input.phases, first);
        for (std::size_t stream = 0; stream < streamCount; ++stream) {
            Sender& sender = input.senders[stream];
            sender.row = sample.origins[stream / queuePairs] * queuePairs + stream % queuePairs;
            sender.flow = sampled->flowOf(stream);
            sender.standsFor = sample.standsFor[stream / queuePairs];
            addPaths(sender, dealt, stream, phases);
            onNvlink[stream] = onNvlink[stream] && sampled->status[stream] == FlowStatus::Nvlink;
            anySplit = anySplit || dealt.firstPath[stream + 1] - dealt.firstPath[stream] > 1;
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
    if (anySplit) {
        input.approximations
            << Text::tr("A sprayed flow is simulated as %1 evenly dealt paths under one sender.").arg(pathsPerSender);
    }
    return onNvlink;
}

void startTriggeredFlows(const Routes& routes, SimulationInput& input, const std::stop_token& stop) {
    const Timeline timeline = solveTimeline(routes, stop);
    for (Sender& sender : input.senders) {
        if (routes.isListed(sender.row))
            sender.flow.startUs = timeline.startUs[sender.row];
    }
    input.approximations << Text::tr("Flows that wait for others start when they would at fair-share rates.");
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
