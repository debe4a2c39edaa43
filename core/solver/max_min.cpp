#include "core/solver/max_min.h"

#include "core/base/cancel.h"
#include "core/solver/level_queue.h"
#include "core/traffic/flow.h"

#include <algorithm>
#include <numeric>

namespace closeup {

/// Raises all rates together, and freezes each stream when it reaches its bound or one of its resources fills.
///
/// A resource that its streams cannot fill even at their bounds is left out. The level at which any other fills only
/// rises as streams freeze, so the queue may hold an old level, and works it out again when it comes to the top.
class MaxMinSolver::Filling {
public:
    Filling(const Usage& usage, std::span<const double> capacities, std::span<const double> bounds)
        : usage_(usage), capacities_(capacities), bounds_(bounds), demands_(usage.itemCount()),
          slots_(usage.itemCount(), noSlot), isRising_(bounds.size()) {}

    void solve(std::span<const std::uint32_t> streams, std::span<double> rates, const std::stop_token& stop) {
        rates_ = rates;
        findBottlenecks(streams);
        enlist(streams);
        fill(stop);
    }

    double work() const { return static_cast<double>(work_); }

private:
    static constexpr std::uint32_t noSlot = UINT32_MAX;

    /// A resource that may fill, or a bundle that holds one.
    struct Slot {
        std::uint32_t item = 0;
        std::uint32_t rising = 0;
        double risingWeight = 0;
        double frozenLoad = 0;
        /// Its runs in `users_` and `holders_`.
        std::uint32_t firstUser = 0;
        std::uint32_t lastUser = 0;
        std::uint32_t firstHolder = 0;
        std::uint32_t lastHolder = 0;
    };
    struct Holder {
        std::uint32_t slot = 0;
        double share = 0;
    };
    struct Demand {
        double gbps = 0;
        std::uint32_t users = 0;
        std::uint32_t holders = 0;
    };

    Demand& touch(std::uint32_t item) {
        ++work_;
        Demand& demand = demands_[item];
        if ((demand.users | demand.holders) == 0)
            (usage_.isBundle(item) ? touchedBundles_ : touchedResources_).push_back(item);
        return demand;
    }

    void addSlot(std::uint32_t item) {
        slots_[item] = static_cast<std::uint32_t>(kept_.size());
        kept_.push_back({item, 0, 0, 0, userCount_, userCount_, holderCount_, holderCount_});
        userCount_ += demands_[item].users;
        holderCount_ += demands_[item].holders;
    }

    void findBottlenecks(std::span<const std::uint32_t> streams) {
        for (const Slot& slot : kept_)
            slots_[slot.item] = noSlot;
        kept_.clear();
        userCount_ = holderCount_ = 0;
        for (const std::uint32_t stream : streams) {
            usage_.streams.forEach(stream, [&, bound = bounds_[stream]](std::uint32_t item, double weight) {
                Demand& demand = touch(item);
                demand.gbps += weight * bound;
                ++demand.users;
            });
        }
        for (const std::uint32_t bundle : touchedBundles_) {
            usage_.bundles.forEach(bundle - usage_.resourceCount, [&](Resource resource, double share) {
                Demand& demand = touch(resource);
                demand.gbps += share * demands_[bundle].gbps;
                ++demand.holders;
            });
        }
        for (const Resource resource : touchedResources_) {
            if (exceeds(demands_[resource].gbps, capacities_[resource]))
                addSlot(resource);
            demands_[resource] = {};
        }
        resourceSlots_ = static_cast<std::uint32_t>(kept_.size());
        holders_.resize(holderCount_);
        for (const std::uint32_t bundle : touchedBundles_) {
            usage_.bundles.forEach(bundle - usage_.resourceCount, [&](Resource resource, double share) {
                if (slots_[resource] == noSlot)
                    return;
                if (slots_[bundle] == noSlot)
                    addSlot(bundle);
                holders_[kept_[slots_[resource]].lastHolder++] = {slots_[bundle], share};
            });
            demands_[bundle] = {};
        }
        touchedResources_.clear();
        touchedBundles_.clear();
    }

    void enlist(std::span<const std::uint32_t> streams) {
        users_.resize(userCount_);
        byBound_.clear();
        for (const std::uint32_t stream : streams) {
            bool isContended = false;
            usage_.streams.forEach(stream, [&](std::uint32_t item, double weight) {
                if (slots_[item] == noSlot)
                    return;
                Slot& slot = kept_[slots_[item]];
                users_[slot.lastUser++] = stream;
                slot.risingWeight += weight;
                ++slot.rising;
                isContended = true;
            });
            rates_[stream] = bounds_[stream];
            isRising_[stream] = isContended ? 1 : 0;
            if (isContended)
                byBound_.push_back({bounds_[stream], stream});
        }
        if (!std::ranges::is_sorted(byBound_, {}, &Bound::first))
            std::ranges::stable_sort(byBound_, {}, &Bound::first);
    }

    /// The rate at which a resource fills; unlimited if nothing on it still rises.
    double levelOf(const Slot& slot) const {
        double weight = slot.rising > 0 ? slot.risingWeight : 0;
        double load = slot.frozenLoad;
        for (std::uint32_t index = slot.firstHolder; index < slot.lastHolder; ++index) {
            const Slot& bundle = kept_[holders_[index].slot];
            weight += bundle.rising > 0 ? holders_[index].share * bundle.risingWeight : 0;
            load += holders_[index].share * bundle.frozenLoad;
        }
        return weight > 0 ? (capacities_[slot.item] - load) / weight : unlimited;
    }

    void freeze(std::uint32_t stream, double rate) {
        if (isRising_[stream] == 0)
            return;
        isRising_[stream] = 0;
        rates_[stream] = rate;
        --risingCount_;
        usage_.streams.forEach(stream, [&](std::uint32_t item, double weight) {
            if (slots_[item] == noSlot)
                return;
            Slot& slot = kept_[slots_[item]];
            slot.risingWeight -= weight;
            slot.frozenLoad += weight * rate;
            --slot.rising;
        });
    }

    void freezeUsers(const Slot& slot, double rate) {
        for (std::uint32_t index = slot.firstUser; index < slot.lastUser && slot.rising > 0; ++index)
            freeze(users_[index], rate);
    }

    /// A resource that would fill above every bound never does.
    void queueSlot(std::uint32_t slot, double level) {
        if (level < byBound_.back().first)
            queue_.push({level, slot});
    }

    void fill(const std::stop_token& stop) {
        if (byBound_.empty())
            return;
        double lowestLevel = byBound_.back().first;
        for (std::uint32_t slot = 0; slot < resourceSlots_; ++slot)
            lowestLevel = std::min(lowestLevel, levelOf(kept_[slot]));
        queue_.reset(resourceSlots_, lowestLevel, byBound_.back().first);
        for (std::uint32_t slot = 0; slot < resourceSlots_; ++slot)
            queueSlot(slot, levelOf(kept_[slot]));
        risingCount_ = byBound_.size();
        auto lowest = byBound_.begin();
        double water = 0;
        while (risingCount_ > 0 && queue_.advance([&](std::uint32_t slot) { queueSlot(slot, levelOf(kept_[slot])); })) {
            throwIfCancelled(stop);
            const LevelQueue::Entry top = queue_.pop();
            for (; lowest != byBound_.end() && lowest->first <= top.level; ++lowest)
                freeze(lowest->second, lowest->first);
            const Slot& slot = kept_[top.slot];
            const double level = levelOf(slot);
            if (level > top.level) {
                queueSlot(top.slot, level);
                continue;
            }
            water = std::max(water, level);
            freezeUsers(slot, water);
            for (std::uint32_t index = slot.firstHolder; index < slot.lastHolder; ++index)
                freezeUsers(kept_[holders_[index].slot], water);
        }
    }

    using Bound = std::pair<double, std::uint32_t>;

    const Usage& usage_;
    std::span<const double> capacities_;
    std::span<const double> bounds_;
    std::span<double> rates_;
    std::vector<Demand> demands_;
    std::vector<std::uint32_t> touchedResources_;
    std::vector<std::uint32_t> touchedBundles_;
    std::vector<std::uint32_t> slots_;
    std::vector<Slot> kept_;
    std::uint32_t resourceSlots_ = 0;
    std::uint32_t userCount_ = 0;
    std::uint32_t holderCount_ = 0;
    std::vector<std::uint32_t> users_;
    std::vector<Holder> holders_;
    std::vector<std::uint8_t> isRising_;
    std::size_t risingCount_ = 0;
    std::vector<Bound> byBound_;
    LevelQueue queue_;
    std::size_t work_ = 0;
};

MaxMinSolver::MaxMinSolver(const Usage& usage, std::vector<double> capacities, std::span<const double> demands)
    : capacities_(std::move(capacities)), bounds_(demands.begin(), demands.end()) {
    // A bundle's capacity is the most that it can carry alone.
    capacities_.resize(usage.itemCount(), unlimited);
    for (std::size_t bundle = 0; bundle < usage.bundles.size(); ++bundle) {
        double& most = capacities_[usage.resourceCount + bundle];
        usage.bundles.forEach(
            bundle, [&](Resource resource, double share) { most = std::min(most, capacities_[resource] / share); });
    }
    for (std::size_t stream = 0; stream < bounds_.size(); ++stream) {
        double bound = usage.streams.itemsOf(stream).empty() ? 0 : bounds_[stream];
        usage.streams.forEach(stream, [&](std::uint32_t item, double weight) {
            if (capacities_[item] < bound * weight)
                bound = capacities_[item] / weight;
        });
        bounds_[stream] = bound;
    }
    filling_ = std::make_unique<Filling>(usage, capacities_, bounds_);
}

MaxMinSolver::~MaxMinSolver() = default;

double MaxMinSolver::work() const {
    return filling_->work();
}

void MaxMinSolver::solve(std::span<const std::uint32_t> streams, std::span<double> rates, const std::stop_token& stop) {
    filling_->solve(streams, rates, stop);
}

std::vector<double> maxMinRates(const Usage& usage, std::vector<double> capacities, std::span<const double> demands,
                                const std::stop_token& stop) {
    std::vector<std::uint32_t> streams(demands.size());
    std::iota(streams.begin(), streams.end(), 0);
    std::vector<double> rates(demands.size());
    MaxMinSolver(usage, std::move(capacities), demands).solve(streams, rates, stop);
    return rates;
}

} // namespace closeup
