// Max-min fair rates are unique, and can be recognised locally: every stream meets its demand or has a bottleneck, a
// full resource on which no stream is faster. So the streams that had to move are solved alone, in the room that the
// others leave. Any stream that this leaves without a bottleneck, or that stands in the way of one, joins them, until
// none is left. The rates then are those of a fresh solve, up to rounding.
#include "core/analysis/studies/load_shortcut.h"

#include "core/engine/solver/max_min.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace closeup {
namespace {

/// Rates and loads this close, relatively, are equal.
constexpr double rounding = 1e-11;

double limitOf(double loadGbps, double capacityGbps, double highestGbps) {
    return loadGbps >= capacityGbps * (1 - rounding) ? highestGbps : unlimited;
}

} // namespace

class LoadShortcut::Patch {
public:
    explicit Patch(const LoadShortcut& base) : base_(base), before_(*base.before_), routes_(*before_.routes) {}

    void reroute(const FabricState& state, const std::vector<std::uint32_t>& streams) {
        const Router router(state, routes_.router->settings(), routes_.router->seed());
        for (const std::uint32_t stream : streams) {
            const std::size_t index = stream / routes_.queuePairs;
            const Flow& flow = routes_.traffic->flows[index];
            const auto queuePair = static_cast<std::uint32_t>(stream % routes_.queuePairs);
            std::vector<ArcId> arcs;
            const Access access = router.appendPath(
                {flow.source, flow.destination, base_.repeats_[index], queuePair, flow.pxn, flow.firstLink}, arcs);
            // A flow inside a server gets here only when one of its ends has died.
            std::vector<Resource> path;
            if (access.status == FlowStatus::Ok && access.sender != flow.source)
                path = {nvlinkOut(state.fabric(), flow.source), nvlinkIn(state.fabric(), access.sender)};
            for (const ArcId arc : arcs)
                path.push_back(arc.value);
            newlyUnroutable_ += access.status == FlowStatus::Unroutable && queuePair == 0 ? 1 : 0;
            release(stream, path);
        }
    }

    /// False if more than `maxWork` uses of a resource had to be looked at.
    bool settle(std::size_t maxWork) {
        for (std::size_t count = 0; count != free_.size();) {
            count = free_.size();
            solveFree();
            if (work_ > maxWork)
                return false;
            for (const std::uint32_t stream : streamsAmiss()) {
                if (!isFree(stream))
                    release(stream, routes_.usage.streams.itemsOf(stream));
            }
        }
        return true;
    }

    LoadAfterFailure outcome() const {
        LoadAfterFailure result{before_.totals.unroutableFlows + newlyUnroutable_, before_.totals.deliveredGbps};
        for (std::size_t place = 0; place < free_.size(); ++place) {
            if (routes_.status[free_[place]] == FlowStatus::Ok)
                result.deliveredGbps += rates_[place] - before_.rateGbps[free_[place]];
        }
        for (const Touched& touched : touched_) {
            if (touched.resource < routes_.fabric().arcCount())
                result.loads.push_back({ArcId(touched.resource), touched.loadGbps});
        }
        return result;
    }

private:
    /// A resource that a free stream uses, or used.
    struct Touched {
        Resource resource = 0;
        /// Its users that keep their old rates.
        std::vector<std::uint32_t> fixed;
        double loadGbps = 0;
        double highestGbps = 0;
    };

    bool isFree(std::uint32_t stream) const { return std::ranges::binary_search(sortedFree_, stream); }

    std::uint32_t touch(Resource resource) {
        const auto [entry, isNew] = placeOf_.try_emplace(resource, touched_.size());
        if (isNew)
            touched_.push_back({resource, {base_.usersOf(resource).begin(), base_.usersOf(resource).end()}});
        return entry->second;
    }

    /// Lets a stream's rate change, on this path.
    void release(std::uint32_t stream, std::span<const Resource> path) {
        free_.push_back(stream);
        sortedFree_.insert(std::ranges::lower_bound(sortedFree_, stream), stream);
        demands_.push_back(base_.demandsGbps_[stream]);
        for (const Resource resource : routes_.usage.streams.itemsOf(stream))
            std::erase(touched_[touch(resource)].fixed, stream);
        for (const Resource resource : path)
            usage_.streams.add(touch(resource), 1);
        usage_.streams.endRow();
    }

    void solveFree() {
        std::vector<double> room;
        room.reserve(touched_.size());
        for (Touched& touched : touched_) {
            touched.loadGbps = 0;
            touched.highestGbps = 0;
            for (const std::uint32_t stream : touched.fixed) {
                touched.loadGbps += before_.rateGbps[stream];
                touched.highestGbps = std::max(touched.highestGbps, before_.rateGbps[stream]);
            }
            room.push_back(std::max(0.0, base_.capacitiesGbps_[touched.resource] - touched.loadGbps));
            work_ += 1 + touched.fixed.size();
        }
        usage_.resourceCount = touched_.size();
        rates_ = maxMinRates(usage_, std::move(room), demands_);
        for (std::size_t place = 0; place < free_.size(); ++place) {
            for (const std::uint32_t item : usage_.streams.itemsOf(place)) {
                touched_[item].loadGbps += rates_[place];
                touched_[item].highestGbps = std::max(touched_[item].highestGbps, rates_[place]);
            }
        }
    }

    double limitNow(const Touched& touched) const {
        return limitOf(touched.loadGbps, base_.capacitiesGbps_[touched.resource], touched.highestGbps);
    }

    bool fixedStreamIsSettled(std::uint32_t stream) const {
        const double rate = before_.rateGbps[stream] * (1 + rounding);
        return rate >= base_.demandsGbps_[stream] ||
               std::ranges::any_of(routes_.usage.streams.itemsOf(stream), [&](Resource resource) {
                   const auto place = placeOf_.find(resource);
                   return rate >=
                          (place == placeOf_.end() ? base_.limitsGbps_[resource] : limitNow(touched_[place->second]));
               });
    }

    std::vector<std::uint32_t> streamsAmiss() const {
        std::vector<std::uint32_t> amiss;
        for (const Touched& touched : touched_) {
            // Only a resource that was full can have been a bottleneck.
            if (limitNow(touched) <= base_.limitsGbps_[touched.resource] ||
                base_.limitsGbps_[touched.resource] == unlimited)
                continue;
            std::ranges::copy_if(touched.fixed, std::back_inserter(amiss),
                                 [&](std::uint32_t stream) { return !fixedStreamIsSettled(stream); });
        }
        for (std::size_t place = 0; place < free_.size(); ++place) {
            const double rate = rates_[place] * (1 + rounding);
            const auto items = usage_.streams.itemsOf(place);
            if (rate >= demands_[place] ||
                std::ranges::any_of(items, [&](std::uint32_t item) { return rate >= limitNow(touched_[item]); }))
                continue;
            for (const std::uint32_t item : items) {
                if (limitNow(touched_[item]) != unlimited)
                    std::ranges::copy_if(touched_[item].fixed, std::back_inserter(amiss),
                                         [&](std::uint32_t stream) { return before_.rateGbps[stream] > rate; });
            }
        }
        return amiss;
    }

    const LoadShortcut& base_;
    const Solution& before_;
    const Routes& routes_;
    /// The streams that are solved again. `usage_`, `demands_` and `rates_` have a row for each.
    std::vector<std::uint32_t> free_;
    std::vector<std::uint32_t> sortedFree_;
    /// Its resources are places in `touched_`.
    Usage usage_;
    std::vector<double> demands_;
    std::vector<double> rates_;
    std::vector<Touched> touched_;
    std::unordered_map<Resource, std::uint32_t> placeOf_;
    double newlyUnroutable_ = 0;
    std::size_t work_ = 0;
};

bool LoadShortcut::suits(const Solution& solution) {
    return solution.routes->router->routing().movesOnlyBrokenPaths && solution.routes->traffic->dense.empty() &&
           !solution.timeline;
}

LoadShortcut::LoadShortcut(SolutionPtr before)
    : before_(std::move(before)), repeats_(repeatNumbers(before_->routes->fabric(), before_->routes->traffic->flows)),
      demandsGbps_(streamDemandsGbps(*before_->routes)), capacitiesGbps_(resourceCapacitiesGbps(before_->state())),
      limitsGbps_(capacitiesGbps_.size()), firstUser_(capacitiesGbps_.size() + 1) {
    const Usage& usage = before_->routes->usage;
    for (const Resource resource : usage.streams.items)
        ++firstUser_[resource];
    std::partial_sum(firstUser_.begin(), firstUser_.end(), firstUser_.begin());
    users_.resize(usage.streams.items.size());
    for (std::size_t stream = usage.streams.size(); stream-- > 0;) {
        demandsGbps_[stream] = before_->running[stream] ? demandsGbps_[stream] : 0;
        for (const Resource resource : usage.streams.itemsOf(stream)) {
            --firstUser_[resource];
            users_[firstUser_[resource]] = stream;
            limitsGbps_[resource] = std::max(limitsGbps_[resource], before_->rateGbps[stream]);
        }
    }
    const std::vector<double> loads = usage.loads(before_->rateGbps);
    for (std::size_t resource = 0; resource < limitsGbps_.size(); ++resource)
        limitsGbps_[resource] = limitOf(loads[resource], capacitiesGbps_[resource], limitsGbps_[resource]);
}

std::vector<std::uint32_t> LoadShortcut::streamsThrough(const Elements& failed) const {
    const Fabric& fabric = before_->routes->fabric();
    std::vector<std::uint32_t> streams;
    const auto take = [&](Resource one, Resource other) {
        for (const Resource resource : {one, other})
            std::ranges::copy(usersOf(resource), std::back_inserter(streams));
    };
    for (const Element& element : failed) {
        if (const auto* link = std::get_if<LinkId>(&element))
            take(upArc(*link).value, downArc(*link).value);
        for (const NodeId node : nodesOf(fabric, element)) {
            if (fabric.isEndpoint(node))
                take(nvlinkOut(fabric, node), nvlinkIn(fabric, node));
            for (const ArcId arc : fabric.arcsFrom(node))
                take(arc.value, reversed(arc).value);
        }
    }
    std::ranges::sort(streams);
    streams.erase(std::unique(streams.begin(), streams.end()), streams.end());
    return streams;
}

std::optional<LoadAfterFailure> LoadShortcut::after(const FabricState& state, const Elements& failed) const {
    // A fresh solve looks at each use a few times, but through plain arrays. A small fabric is quick either way.
    constexpr std::size_t alwaysAffordable = 4096;
    const std::size_t maxWork = std::max(alwaysAffordable, users_.size() / 2);
    const std::vector<std::uint32_t> moved = streamsThrough(failed);
    constexpr std::size_t workPerMovedStream = 256;
    if (moved.size() * workPerMovedStream > maxWork)
        return std::nullopt;
    Patch patch(*this);
    if (!moved.empty())
        patch.reroute(state, moved);
    return patch.settle(maxWork) ? std::optional(patch.outcome()) : std::nullopt;
}

} // namespace closeup
