#include "core/engine/solver/solution.h"

#include "core/engine/solver/max_min.h"
#include "core/model/base/parallel.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace closeup {
namespace {

/// The start at which the most flows run; the earliest of equals.
double busiestStartUs(const Routes& routes, const Timeline& timeline) {
    std::vector<std::pair<double, double>> changes;
    for (std::size_t stream = 0; stream < routes.streamCount(); ++stream) {
        if (routes.status[stream] == FlowStatus::Unroutable || timeline.startUs[stream] >= timeline.finishUs[stream])
            continue;
        changes.emplace_back(timeline.startUs[stream], routes.multiplicity(stream));
        changes.emplace_back(timeline.finishUs[stream], -routes.multiplicity(stream));
    }
    std::ranges::sort(changes);
    double running = 0;
    double max = 0;
    double busiestUs = 0;
    for (const auto& [timeUs, change] : changes) {
        running += change;
        if (running > max) {
            max = running;
            busiestUs = timeUs;
        }
    }
    return busiestUs;
}

void chooseInstant(Solution& solution, const SolveOptions& options, const std::stop_token& stop) {
    const Routes& routes = *solution.routes;
    const Traffic& traffic = *routes.traffic;
    double firstStartUs = unlimited;
    double lastStartUs = 0;
    const auto noteStart = [&](double startUs) {
        firstStartUs = std::min(firstStartUs, startUs);
        lastStartUs = std::max(lastStartUs, startUs);
    };
    std::ranges::for_each(traffic.flows, noteStart, &Flow::startUs);
    std::ranges::for_each(traffic.dense, noteStart, &DenseTraffic::startUs);
    solution.instantUs = options.instantUs.value_or(lastStartUs);
    solution.timeline = options.timeline;
    const bool someMayBeOver = solution.instantUs > firstStartUs && traffic.hasByteFlows();
    if (!solution.timeline && (someMayBeOver || !traffic.triggers.empty()))
        solution.timeline = std::make_shared<Timeline>(solveTimeline(routes, stop));
    if (solution.timeline && !options.instantUs)
        solution.instantUs = busiestStartUs(routes, *solution.timeline);

    solution.running.resize(routes.streamCount());
    for (std::size_t stream = 0; stream < routes.streamCount(); ++stream) {
        bool isOn = solution.instantUs >= 0;
        if (const Timeline* timeline = solution.timeline.get()) {
            isOn = timeline->startUs[stream] <= solution.instantUs && solution.instantUs < timeline->finishUs[stream];
        } else if (routes.isListed(stream) || solution.instantUs < lastStartUs) {
            const Flow flow = routes.flowOf(stream);
            isOn = flow.startUs <= solution.instantUs && flow.bytes > 0;
        }
        solution.running[stream] = isOn && routes.status[stream] != FlowStatus::Unroutable;
    }
}

/// What each stream uses of its source's own links and NVLink. No bundle mixes those with other resources.
Usage usageAtSources(const Routes& routes) {
    const Fabric& fabric = routes.fabric();
    const Usage& usage = routes.usage;
    std::vector<bool> isKept(usage.itemCount());
    std::vector<std::uint32_t> bundleKeptAs(usage.bundles.size());
    for (const NodeId endpoint : fabric.endpoints()) {
        isKept[nvlinkOut(fabric, endpoint)] = true;
        for (const ArcId arc : fabric.arcsFrom(endpoint))
            isKept[arc.value] = true;
    }
    Usage sources{usage.resourceCount};
    sources.streams.starts.reserve(routes.streamCount() + 1);
    sources.streams.items.reserve(routes.streamCount());
    for (std::size_t bundle = 0; bundle < usage.bundles.size(); ++bundle) {
        if (!isKept[usage.bundles.itemsOf(bundle).front()])
            continue;
        isKept[usage.resourceCount + bundle] = true;
        bundleKeptAs[bundle] = static_cast<std::uint32_t>(sources.itemCount());
        usage.bundles.forEach(bundle, [&](Resource resource, double share) { sources.bundles.add(resource, share); });
        sources.bundles.endRow();
    }
    for (std::size_t stream = 0; stream < routes.streamCount(); ++stream) {
        usage.streams.forEach(stream, [&](std::uint32_t item, double weight) {
            if (isKept[item])
                sources.streams.add(usage.isBundle(item) ? bundleKeptAs[item - usage.resourceCount] : item, weight);
        });
        sources.streams.endRow();
    }
    return sources;
}

void tallyLoads(Solution& solution) {
    const Fabric& fabric = solution.routes->fabric();
    const std::vector<double> loads = solution.routes->usage.loads(solution.rateGbps);
    solution.loadGbps.resize(fabric.arcCount());
    for (const ArcId arc : fabric.arcs()) {
        // Only rounding can pass the capacity, and a utilisation a hair above 1 would alarm.
        constexpr double rounding = 1e-9;
        const double load = loads[arc.value];
        const double capacity = solution.state().capacityGbps(arc);
        solution.loadGbps[arc] = load < capacity * (1 + rounding) ? std::min(load, capacity) : load;
    }
    solution.nvlinkOutGbps.resize(fabric.endpointCount());
    solution.nvlinkInGbps.resize(fabric.endpointCount());
    for (const NodeId endpoint : fabric.endpoints()) {
        solution.nvlinkOutGbps[endpoint] = loads[nvlinkOut(fabric, endpoint)];
        solution.nvlinkInGbps[endpoint] = loads[nvlinkIn(fabric, endpoint)];
    }
}

void tallyFlows(Solution& solution) {
    const Routes& routes = *solution.routes;
    const Usage& usage = routes.usage;
    std::vector<std::uint32_t> listed(usage.itemCount());
    for (std::size_t stream = 0; stream < routes.listedStreamCount(); ++stream) {
        const std::uint32_t runs = solution.running[stream] ? 1 : 0;
        for (const std::uint32_t item : usage.streams.itemsOf(stream))
            listed[item] += runs;
    }
    for (std::size_t bundle = 0; bundle < usage.bundles.size(); ++bundle) {
        const std::uint32_t flows = listed[usage.resourceCount + bundle];
        for (const Resource resource : usage.bundles.itemsOf(bundle))
            listed[resource] += flows;
    }
    solution.flowCount.assign(listed.begin(), listed.begin() + std::ssize(solution.state().capacitiesGbps()));
    if (routes.aggregates.empty())
        return;
    // An aggregate's weight on an arc is the number of its flows there.
    std::vector<double> runs(routes.streamCount());
    for (std::size_t stream = routes.listedStreamCount(); stream < runs.size(); ++stream)
        runs[stream] = solution.running[stream] ? 1 : 0;
    const std::vector<double> aggregated = usage.loads(runs);
    for (const ArcId arc : routes.fabric().arcs())
        solution.flowCount[arc] += std::round(aggregated[arc.value]);
}

SolutionTotals totalsOf(const Solution& solution) {
    const Routes& routes = *solution.routes;
    SolutionTotals totals{.flows = routes.traffic->flowCount(), .minRateGbps = unlimited};
    const auto countStatus = [&](FlowStatus status, double flows) {
        totals.unroutableFlows += status == FlowStatus::Unroutable ? flows : 0;
        totals.nvlinkFlows += status == FlowStatus::Nvlink ? flows : 0;
    };
    double crossing = 0;
    const auto countStreams = [&](std::size_t first, std::size_t last) {
        double rate = 0;
        bool isRunning = false;
        for (std::size_t stream = first; stream < last; ++stream) {
            rate += solution.rateGbps[stream];
            totals.offeredGbps += solution.offeredRateGbps[stream] * routes.multiplicity(stream);
            isRunning = isRunning || solution.running[stream];
        }
        if (!isRunning)
            return;
        crossing += routes.multiplicity(first);
        totals.deliveredGbps += rate * routes.multiplicity(first);
        totals.minRateGbps = std::min(totals.minRateGbps, rate);
        totals.maxRateGbps = std::max(totals.maxRateGbps, rate);
    };
    for (std::size_t stream = 0; stream < routes.streamCount();) {
        const std::size_t last = stream + (routes.isListed(stream) ? routes.queuePairs : 1);
        if (routes.isListed(stream))
            countStatus(routes.status[stream], 1);
        if (routes.status[stream] == FlowStatus::Ok)
            countStreams(stream, last);
        stream = last;
    }
    for (const Aggregate& aggregate : routes.aggregates)
        countStatus(aggregate.status, aggregate.flowCount);
    totals.minRateGbps = crossing > 0 ? totals.minRateGbps : 0;
    totals.meanRateGbps = crossing > 0 ? totals.deliveredGbps / crossing : 0;
    const auto saturation = [&, &state = solution.state()](ArcId arc) -> std::size_t {
        constexpr double minLoad = std::numeric_limits<double>::denorm_min();
        return solution.loadGbps[arc] >= std::max(saturatedUtilization * state.capacityGbps(arc), minLoad) ? 1 : 0;
    };
    for (const LinkId link : routes.fabric().links())
        totals.saturatedLinks += saturation(upArc(link)) | saturation(downArc(link));
    return totals;
}

} // namespace

double Solution::flowRateGbps(std::size_t flow) const {
    const std::span<const double> rates = std::span(rateGbps).subspan(flow * routes->queuePairs, routes->queuePairs);
    return std::accumulate(rates.begin(), rates.end(), 0.0);
}

double Solution::aggregateRateGbps(const Aggregate& aggregate) const {
    double gbps = 0;
    for (std::size_t stream = aggregate.firstStream; stream < aggregate.lastStream; ++stream)
        gbps += rateGbps[stream] * routes->multiplicity(stream);
    return gbps;
}

std::vector<double> limitedDemandsGbps(std::vector<double> demands, const SolveOptions& options,
                                       std::size_t queuePairs) {
    const std::vector<double>& flowLimits = options.rateLimitsGbps;
    for (std::size_t stream = 0; stream < flowLimits.size() * queuePairs; ++stream)
        demands[stream] = std::min(demands[stream], flowLimits[stream / queuePairs] / static_cast<double>(queuePairs));
    return demands;
}

Solution solveRates(RoutesPtr routes, const SolveOptions& options, const std::stop_token& stop) {
    Solution solution;
    solution.routes = std::move(routes);
    chooseInstant(solution, options, stop);
    std::vector<double> demands = streamDemandsGbps(*solution.routes);
    for (std::size_t stream = 0; stream < demands.size(); ++stream) {
        // A flow that asks for nothing, as a stopped job's do, is neither a slow flow nor a user of its links.
        solution.running[stream] = solution.running[stream] && demands[stream] > 0;
        demands[stream] = solution.running[stream] ? demands[stream] : 0;
    }
    const auto capacities = [&] {
        return options.capacitiesGbps.empty() ? resourceCapacitiesGbps(solution.state()) : options.capacitiesGbps;
    };
    const auto solve = [&](std::size_t task) {
        const Routes& all = *solution.routes;
        if (task == 0) {
            const bool isLimited = !options.rateLimitsGbps.empty();
            const std::vector<double> limited =
                isLimited ? limitedDemandsGbps(demands, options, all.queuePairs) : std::vector<double>();
            solution.rateGbps = maxMinRates(all.usage, capacities(), isLimited ? limited : demands, stop);
            tallyLoads(solution);
        } else if (!options.findsOffered) {
            solution.offeredRateGbps.resize(demands.size());
            solution.offeredGbps.resize(all.fabric().arcCount());
            solution.flowCount.resize(all.fabric().arcCount());
        } else {
            solution.offeredRateGbps = maxMinRates(usageAtSources(all), capacities(), demands, stop);
            const std::vector<double> offered = all.usage.loads(solution.offeredRateGbps);
            solution.offeredGbps.assign(offered.begin(),
                                        offered.begin() + std::ssize(solution.state().capacitiesGbps()));
            tallyFlows(solution);
        }
    };
    // Each solver takes some 60 bytes for a stream, so with millions they take turns.
    constexpr std::size_t maxStreamsSideBySide = 1'500'000;
    parallelChunks(2, demands.size() > maxStreamsSideBySide ? 2 : 1, [&](std::size_t first, std::size_t last) {
        for (std::size_t task = first; task < last; ++task)
            solve(task);
    });
    solution.totals = totalsOf(solution);
    return solution;
}

std::vector<StreamOnArc> streamsOnArc(const Solution& solution, ArcId arc) {
    const Usage& usage = solution.routes->usage;
    std::vector<double> shares(usage.itemCount());
    shares[arc.value] = 1;
    for (std::size_t bundle = 0; bundle < usage.bundles.size(); ++bundle) {
        usage.bundles.forEach(bundle, [&](Resource resource, double share) {
            shares[usage.resourceCount + bundle] += resource == arc.value ? share : 0;
        });
    }
    std::vector<StreamOnArc> found;
    for (std::size_t stream = 0; stream < usage.streams.size(); ++stream) {
        double share = 0;
        usage.streams.forEach(stream, [&](std::uint32_t item, double weight) { share += weight * shares[item]; });
        if (share > 0 && solution.running[stream])
            found.push_back({stream, share * solution.rateGbps[stream]});
    }
    std::ranges::stable_sort(found, std::greater(), &StreamOnArc::gbps);
    return found;
}

} // namespace closeup
