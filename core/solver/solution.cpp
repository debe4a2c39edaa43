#include "core/solver/solution.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/solver/max_min.h"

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
    double most = 0;
    double busiestUs = 0;
    for (const auto& [timeUs, change] : changes) {
        running += change;
        if (running > most) {
            most = running;
            busiestUs = timeUs;
        }
    }
    return busiestUs;
}

void chooseInstant(Solution& solution, const SolveOptions& options, const std::stop_token& stop) {
    const Routes& routes = *solution.routes;
    const Traffic& traffic = *routes.traffic;
    double firstStartUs = traffic.dense.empty() ? unlimited : 0;
    double lastStartUs = 0;
    for (const Flow& flow : traffic.flows) {
        firstStartUs = std::min(firstStartUs, flow.startUs);
        lastStartUs = std::max(lastStartUs, flow.startUs);
    }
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
        } else if (routes.isListed(stream)) {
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
    constexpr std::uint32_t dropped = UINT32_MAX;
    std::vector<std::uint32_t> keptAs(usage.itemCount(), dropped);
    for (const NodeId endpoint : fabric.endpoints()) {
        keptAs[nvlinkOut(fabric, endpoint)] = nvlinkOut(fabric, endpoint);
        for (const ArcId arc : fabric.arcsFrom(endpoint))
            keptAs[arc.value] = arc.value;
    }
    Usage sources{usage.resourceCount};
    for (std::size_t bundle = 0; bundle < usage.bundles.size(); ++bundle) {
        if (keptAs[usage.bundles.itemsOf(bundle).front()] == dropped)
            continue;
        keptAs[usage.resourceCount + bundle] = static_cast<std::uint32_t>(sources.itemCount());
        usage.bundles.forEach(bundle, [&](Resource resource, double share) { sources.bundles.add(resource, share); });
        sources.bundles.endRow();
    }
    for (std::size_t stream = 0; stream < routes.streamCount(); ++stream) {
        usage.streams.forEach(stream, [&](std::uint32_t item, double weight) {
            if (keptAs[item] != dropped)
                sources.streams.add(keptAs[item], weight);
        });
        sources.streams.endRow();
    }
    return sources;
}

std::vector<double> limited(std::vector<double> demands, const std::vector<double>& flowLimits,
                            std::size_t queuePairs) {
    for (std::size_t stream = 0; stream < flowLimits.size() * queuePairs; ++stream)
        demands[stream] = std::min(demands[stream], flowLimits[stream / queuePairs] / static_cast<double>(queuePairs));
    return demands;
}

void tallyResources(Solution& solution) {
    struct Tally {
        double load = 0;
        double offered = 0;
        double listed = 0;
        double aggregated = 0;
    };
    const Routes& routes = *solution.routes;
    const Usage& usage = routes.usage;
    std::vector<Tally> tallies(usage.itemCount());
    for (std::size_t stream = 0; stream < routes.streamCount(); ++stream) {
        if (!solution.running[stream])
            continue;
        const double rate = solution.rateGbps[stream];
        const double offered = solution.offeredRateGbps[stream];
        const double listed = routes.isListed(stream) ? 1 : 0;
        usage.streams.forEach(stream, [&](std::uint32_t item, double weight) {
            Tally& tally = tallies[item];
            tally.load += weight * rate;
            tally.offered += weight * offered;
            tally.listed += listed;
            tally.aggregated += weight * (1 - listed);
        });
    }
    for (std::size_t bundle = 0; bundle < usage.bundles.size(); ++bundle) {
        const Tally whole = tallies[usage.resourceCount + bundle];
        usage.bundles.forEach(bundle, [&](Resource resource, double share) {
            Tally& tally = tallies[resource];
            tally.load += share * whole.load;
            tally.offered += share * whole.offered;
            tally.listed += whole.listed;
            tally.aggregated += share * whole.aggregated;
        });
    }
    const Fabric& fabric = routes.fabric();
    solution.loadGbps.resize(fabric.arcCount());
    solution.offeredGbps.resize(fabric.arcCount());
    solution.flowCount.resize(fabric.arcCount());
    for (const ArcId arc : fabric.arcs()) {
        const Tally& tally = tallies[arc.value];
        // Only rounding can pass the capacity, and a utilisation a hair above 1 would alarm.
        const double capacity = solution.state().capacityGbps(arc);
        solution.loadGbps[arc] = tally.load > capacity && tally.load < capacity * (1 + 1e-9) ? capacity : tally.load;
        solution.offeredGbps[arc] = tally.offered;
        solution.flowCount[arc] = tally.listed + (tally.aggregated > 0 ? std::round(tally.aggregated) : 0);
    }
    solution.nvlinkOutGbps.resize(fabric.endpointCount());
    solution.nvlinkInGbps.resize(fabric.endpointCount());
    for (const NodeId endpoint : fabric.endpoints()) {
        solution.nvlinkOutGbps[endpoint] = tallies[nvlinkOut(fabric, endpoint)].load;
        solution.nvlinkInGbps[endpoint] = tallies[nvlinkIn(fabric, endpoint)].load;
    }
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
    const auto isSaturated = [&](ArcId arc) {
        return solution.loadGbps[arc] > 0 &&
               solution.loadGbps[arc] >= saturatedUtilization * solution.state().capacityGbps(arc);
    };
    for (const LinkId link : routes.fabric().links())
        totals.saturatedLinks += isSaturated(upArc(link)) || isSaturated(downArc(link)) ? 1 : 0;
    return totals;
}

QStringList aggregationNotes(const Routes& routes) {
    if (routes.aggregates.empty())
        return {};
    const QString flows = formatNumber(routes.traffic->flowCount() - static_cast<double>(routes.traffic->flows.size()));
    QString note = Text::tr("The %1 flows of the all-to-all are too many to list, so they are aggregated between ToRs.")
                       .arg(flows);
    if (routes.router->settings().mode == RoutingMode::Ecmp)
        note += ' ' + Text::tr("Hashing is taken to spread so many evenly.");
    return {note};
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

Solution solveRates(RoutesPtr routes, const SolveOptions& options, const std::stop_token& stop) {
    Solution solution;
    solution.routes = std::move(routes);
    chooseInstant(solution, options, stop);
    std::vector<double> demands = streamDemandsGbps(*solution.routes);
    for (std::size_t stream = 0; stream < demands.size(); ++stream)
        demands[stream] = solution.running[stream] ? demands[stream] : 0;
    const std::vector<double> capacities =
        options.capacitiesGbps.empty() ? resourceCapacitiesGbps(solution.state()) : options.capacitiesGbps;
    parallelFor(2, [&](std::size_t task) {
        const Routes& all = *solution.routes;
        if (task == 0)
            solution.rateGbps =
                maxMinRates(all.usage, capacities, limited(demands, options.rateLimitsGbps, all.queuePairs), stop);
        else
            solution.offeredRateGbps = maxMinRates(usageAtSources(all), capacities, demands, stop);
    });
    tallyResources(solution);
    solution.totals = totalsOf(solution);
    solution.notes = aggregationNotes(*solution.routes);
    return solution;
}

TimelinePtr timelineOf(const Solution& solution, const std::stop_token& stop) {
    if (!solution.routes->traffic->hasByteFlows())
        return nullptr;
    return solution.timeline ? solution.timeline : std::make_shared<Timeline>(solveTimeline(*solution.routes, stop));
}

QStringList timelineNotes(const Timeline& timeline) {
    QStringList notes;
    if (timeline.tolerance > 0)
        notes << Text::tr("Completion times are approximate: there were so many starts and finishes that some took "
                          "effect late, by up to %1 of their own flow's duration.")
                     .arg(formatPercent(timeline.tolerance));
    if (const auto held = std::ranges::count(timeline.startUs, unlimited); held > 0)
        notes << formatCount(static_cast<double>(held),
                             Text::tr("%1 flow never starts, since its trigger never fires."),
                             Text::tr("%1 flows never start, since their triggers never fire."));
    return notes;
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
