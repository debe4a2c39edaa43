#include "core/engine/solver/demand.h"

#include "core/engine/solver/max_min.h"

#include <algorithm>

namespace closeup {
namespace {

/// A rate within this share of its demand meets it.
constexpr double demandRounding = 1e-9;
/// The search solves the rates some twenty times, and the first picture waits for it.
constexpr std::size_t maxSearchedStreams = 20'000;
constexpr double headroomPrecision = 1e-6;

bool statesDemand(double gbps) {
    return gbps > 0 && gbps != unlimited;
}

bool fallsShort(double rateGbps, double demandGbps) {
    return rateGbps < demandGbps * (1 - demandRounding);
}

} // namespace

StatedDemand::StatedDemand(SolutionPtr solution, const Traffic& own, std::shared_ptr<const SolveOptions> limits,
                           bool maySearch, const std::stop_token& stop)
    : solution_(std::move(solution)), limits_(std::move(limits)) {
    if (std::ranges::none_of(own.flows, statesDemand, &Flow::demandGbps) &&
        std::ranges::none_of(own.dense, statesDemand, &DenseTraffic::demandGbps))
        return;
    const Routes& routes = *solution_->routes;
    const auto ownAggregatesEnd = std::ranges::partition_point(
        routes.aggregates, [&](const Aggregate& aggregate) { return aggregate.part < own.dense.size(); });
    const std::size_t ownEnd =
        ownAggregatesEnd == routes.aggregates.end() ? routes.streamCount() : ownAggregatesEnd->firstStream;
    statedGbps_ = streamDemandsGbps(routes);
    bool lacksAPath = false;
    for (std::size_t stream = 0; stream < statedGbps_.size(); ++stream) {
        const bool isOwn = stream < (routes.isListed(stream) ? own.flows.size() * routes.queuePairs : ownEnd);
        const bool isStranded =
            routes.status[stream] == FlowStatus::Unroutable && routes.flowOf(stream).startUs <= solution_->instantUs;
        if (isOwn && statesDemand(statedGbps_[stream]) && (solution_->running[stream] || isStranded)) {
            totals_.demandGbps += statedGbps_[stream] * routes.multiplicity(stream);
            lacksAPath |= isStranded;
        } else {
            statedGbps_[stream] = 0;
            totals_.hasRivals |= solution_->running[stream];
        }
    }
    totals_.unmetGbps = unmetGbps(solution_->rateGbps, 1);
    if (lacksAPath) {
        totals_.headroom = 0;
    } else if (totals_.demandGbps > 0) {
        boundHeadroom();
        totals_.isUpperBound = totals_.hasRivals && !(maySearch && routes.streamCount() <= maxSearchedStreams);
        if (totals_.hasRivals && !totals_.isUpperBound)
            searchHeadroom(stop);
        else if (totals_.isUpperBound && totals_.unmetGbps > 0)
            totals_.headroom = std::min(*totals_.headroom, 1.0);
    }
}

double StatedDemand::deliveredGbps(double factor, const std::stop_token& stop) const {
    return statedGbps_.empty() ? 0 : totals_.demandGbps * factor - unmetGbps(ratesAt(factor, stop), factor);
}

std::vector<double> StatedDemand::capacitiesGbps() const {
    return limits_->capacitiesGbps.empty() ? resourceCapacitiesGbps(solution_->state()) : limits_->capacitiesGbps;
}

std::vector<double> StatedDemand::ratesAt(double factor, const std::stop_token& stop) const {
    const Routes& routes = *solution_->routes;
    std::vector<double> demands = limitedDemandsGbps(streamDemandsGbps(routes), *limits_, routes.queuePairs);
    for (std::size_t stream = 0; stream < demands.size(); ++stream) {
        if (!solution_->running[stream])
            demands[stream] = 0;
        else if (statedGbps_[stream] > 0)
            demands[stream] = statedGbps_[stream] * factor;
    }
    return maxMinRates(routes.usage, capacitiesGbps(), demands, stop);
}

double StatedDemand::unmetGbps(const std::vector<double>& ratesGbps, double factor) const {
    double unmet = 0;
    for (std::size_t stream = 0; stream < statedGbps_.size(); ++stream) {
        if (const double wanted = statedGbps_[stream] * factor; fallsShort(ratesGbps[stream], wanted))
            unmet += (wanted - ratesGbps[stream]) * solution_->routes->multiplicity(stream);
    }
    return unmet;
}

/// Alone in the fabric, the demands are all met until their sum fills some link.
void StatedDemand::boundHeadroom() {
    const std::vector<double> loads = solution_->routes->usage.loads(statedGbps_);
    const std::vector<double> capacities = capacitiesGbps();
    double headroom = unlimited;
    for (std::size_t resource = 0; resource < capacities.size(); ++resource) {
        if (loads[resource] > 0 && fallsShort(capacities[resource] / loads[resource], headroom)) {
            headroom = capacities[resource] / loads[resource];
            totals_.fullArc = resource < solution_->routes->fabric().arcCount() ? ArcId(resource) : ArcId();
        }
    }
    totals_.headroom = headroom;
}

/// A flow with no demand keeps its fair share, so a demand can fall short well before the demands fill a link.
void StatedDemand::searchHeadroom(const std::stop_token& stop) {
    double met = 0;
    double missed = totals_.headroom.value_or(0);
    std::vector<double> ratesWhenMissed = ratesAt(missed, stop);
    if (unmetGbps(ratesWhenMissed, missed) == 0)
        return;
    for (int step = 0; step < std::numeric_limits<double>::digits && missed - met > headroomPrecision * missed;
         ++step) {
        const double factor = (met + missed) / 2;
        std::vector<double> rates = ratesAt(factor, stop);
        if (unmetGbps(rates, factor) == 0) {
            met = factor;
        } else {
            missed = factor;
            ratesWhenMissed = std::move(rates);
        }
    }
    totals_.headroom = met;
    totals_.fullArc = {};
    const Routes& routes = *solution_->routes;
    const std::vector<double> loads = routes.usage.loads(ratesWhenMissed);
    const std::vector<double> capacities = capacitiesGbps();
    for (std::size_t stream = 0; stream < statedGbps_.size() && !totals_.fullArc.valid(); ++stream) {
        if (!fallsShort(ratesWhenMissed[stream], statedGbps_[stream] * missed))
            continue;
        routes.usage.forEachResource(stream, [&](Resource resource, double /*weight*/) {
            if (resource < routes.fabric().arcCount() && !fallsShort(loads[resource], capacities[resource]))
                totals_.fullArc = ArcId(resource);
        });
    }
}

} // namespace closeup
