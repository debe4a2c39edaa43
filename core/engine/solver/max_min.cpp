#include "core/engine/solver/max_min.h"

#include "core/engine/solver/level_queue.h"
#include "core/model/base/cancel.h"
#include "core/model/traffic/flow.h"

#include <QVarLengthArray>

#include <algorithm>
#include <numeric>
#include <utility>

namespace closeup {

namespace {

/// Unlike a vector, it leaves the room that it grows by untouched.
using IndexBuffer = QVarLengthArray<std::uint32_t, 1>;

std::uint32_t* withRoomFor(std::size_t count, IndexBuffer& buffer) {
    if (std::cmp_greater(count, buffer.size()))
        buffer.resize(static_cast<qsizetype>(count));
    return buffer.data();
}

} // namespace

/// Raises all rates together, and freezes each stream when it reaches its bound or one of its resources fills.
///
/// A resource that its streams cannot fill even at their bounds is left out. The level at which any other fills only
/// rises as streams freeze, so the queue may hold an old level, and works it out again when it comes to the top.
///
/// Whether a resource is left out, or a stream still rises, is a coin toss to the processor. So the loops that sift
/// them write every one to the end of a list, and only count those that belong there.
class MaxMinSolver::Filling {
public:
    Filling(const Usage& usage, std::span<const double> capacities, std::span<const double> bounds)
        : usage_(usage), capacities_(capacities), bounds_(bounds), maxLoad_(usage.itemCount()),
          slotOf_(usage.itemCount(), noSlot), bundleIsUsed_(usage.bundles.size()) {}

    void solve(std::span<const std::uint32_t> streams, std::span<double> rates, const std::stop_token& stop) {
        rates_ = rates;
        const std::size_t entries = addUpBounds(streams);
        keepResources(streams);
        keepBundles();
        keepStreams(streams, entries);
        listUsers();
        fill(stop);
    }

    double work() const { return static_cast<double>(work_); }

private:
    static constexpr std::uint32_t noSlot = UINT32_MAX;
    /// Up to this many, everything fits in a processor's own cache.
    static constexpr std::size_t cachedContenders = 50'000;

    /// A resource that may fill, or a bundle that holds one.
    struct Slot {
        /// The capacity that frozen streams leave. A bundle's starts at 0.
        double spare = 0;
        double risingWeight = 0;
        std::uint32_t rising = 0;
        std::uint32_t item = 0;
        /// Its run in `users_`.
        std::uint32_t firstUser = 0;
        std::uint32_t lastUser = 0;
    };
    /// A bundle's slot, and its share of a resource.
    struct Holder {
        std::uint32_t slot = 0;
        double share = 0;
    };
    /// A stream that uses a slot. Its run in `uses_` ends where the next one's begins.
    struct Contender {
        std::uint32_t stream = 0;
        std::uint32_t firstUse = 0;
    };
    using Bound = std::pair<double, std::uint32_t>;

    /// Loads every resource with the streams at their bounds, and returns how many items they name.
    std::size_t addUpBounds(std::span<const std::uint32_t> streams) {
        std::size_t entries = 0;
        for (const std::uint32_t stream : streams) {
            entries += usage_.streams.itemsOf(stream).size();
            usage_.streams.forEach(stream, [&, bound = bounds_[stream]](std::uint32_t item, double weight) {
                maxLoad_[item] += weight * bound;
            });
        }
        work_ += entries;
        usedBundles_.clear();
        if (bundleIsUsed_.empty())
            return entries;
        for (const std::uint32_t stream : streams) {
            for (const std::uint32_t item : usage_.streams.itemsOf(stream)) {
                if (usage_.isBundle(item) && bundleIsUsed_[item - usage_.resourceCount] == 0) {
                    bundleIsUsed_[item - usage_.resourceCount] = 1;
                    usedBundles_.push_back(item);
                }
            }
        }
        for (const std::uint32_t item : usedBundles_) {
            const std::size_t bundle = item - usage_.resourceCount;
            const double carried = maxLoad_[item];
            maxLoad_[item] = 0;
            usage_.bundles.forEach(bundle,
                                   [&](Resource resource, double share) { maxLoad_[resource] += share * carried; });
            bundleIsUsed_[bundle] = 0;
            work_ += usage_.bundles.itemsOf(bundle).size();
        }
        return entries;
    }

    void addSlot(std::uint32_t item, double capacity) {
        slotOf_[item] = static_cast<std::uint32_t>(slots_.size());
        slots_.push_back({.spare = capacity, .item = item});
    }

    /// Gives a slot to each resource that may fill, and leaves `maxLoad_` all 0 again.
    void keepResources(std::span<const std::uint32_t> streams) {
        for (const Slot& slot : slots_)
            slotOf_[slot.item] = noSlot;
        slots_.clear();
        std::uint32_t* kept = withRoomFor(usage_.resourceCount + 1, sifted_);
        std::size_t count = 0;
        const auto sift = [&](std::uint32_t item) {
            kept[count] = item;
            count += exceeds(maxLoad_[item], capacities_[item]) ? 1 : 0;
            maxLoad_[item] = 0;
        };
        // Going through all resources in order is several times quicker for each than jumping to those that are used.
        constexpr std::size_t resourcesPerStream = 24;
        if (streams.size() * resourcesPerStream > usage_.resourceCount) {
            for (Resource resource = 0; resource < usage_.resourceCount; ++resource)
                sift(resource);
        } else {
            for (const std::uint32_t stream : streams)
                std::ranges::for_each(usage_.streams.itemsOf(stream), sift);
            for (const std::uint32_t item : usedBundles_)
                std::ranges::for_each(usage_.bundles.itemsOf(item - usage_.resourceCount), sift);
        }
        slots_.reserve(count + usedBundles_.size());
        for (const Resource resource : std::span(kept, count))
            addSlot(resource, capacities_[resource]);
        resourceSlots_ = static_cast<std::uint32_t>(count);
    }

    void keepBundles() {
        holders_.clear();
        if (usedBundles_.empty())
            return;
        const auto forEachHeld = [&](const auto& visit) {
            for (const std::uint32_t item : usedBundles_) {
                usage_.bundles.forEach(item - usage_.resourceCount, [&](Resource resource, double share) {
                    if (slotOf_[resource] != noSlot)
                        visit(item, slotOf_[resource], share);
                });
            }
        };
        firstHolder_.assign(resourceSlots_ + 1, 0);
        forEachHeld([&](std::uint32_t item, std::uint32_t held, double) {
            if (slotOf_[item] == noSlot)
                addSlot(item, 0);
            ++firstHolder_[held];
        });
        std::partial_sum(firstHolder_.begin(), firstHolder_.end(), firstHolder_.begin());
        holders_.resize(firstHolder_.back());
        forEachHeld([&](std::uint32_t item, std::uint32_t held, double share) {
            --firstHolder_[held];
            holders_[firstHolder_[held]] = {slotOf_[item], share};
        });
    }

    std::span<const Holder> holdersOf(std::uint32_t slot) const {
        if (holders_.empty())
            return {};
        return {holders_.data() + firstHolder_[slot], holders_.data() + firstHolder_[slot + 1]};
    }

    /// Gives every stream its bound, and lists those that may get less.
    void keepStreams(std::span<const std::uint32_t> streams, std::size_t entries) {
        // Weighted streams are walked in `usage_`, where their weights are, so their uses are only counted.
        const bool listsUses = !usage_.streams.isWeighted();
        std::uint32_t* uses = withRoomFor(listsUses ? entries + 1 : 1, uses_);
        const std::uint32_t placeMask = listsUses ? UINT32_MAX : 0;
        const std::uint32_t* slotOf = slotOf_.data();
        contenders_.resize(streams.size() + 1);
        std::size_t count = 0;
        std::uint32_t useCount = 0;
        for (const std::uint32_t stream : streams) {
            const std::uint32_t firstUse = useCount;
            for (const std::uint32_t item : usage_.streams.itemsOf(stream)) {
                const std::uint32_t slot = slotOf[item];
                uses[useCount & placeMask] = slot;
                useCount += slot != noSlot ? 1 : 0;
            }
            rates_[stream] = bounds_[stream];
            useCount = bounds_[stream] > 0 ? useCount : firstUse;
            contenders_[count] = {stream, firstUse};
            count += useCount > firstUse ? 1 : 0;
        }
        contenders_[count] = {0, useCount};
        contenders_.resize(count + 1);
        isRising_.assign(count, 1);
        risingCount_ = count;
    }

    /// Calls `visit(slot, weight)`.
    template <class Visit>
    [[gnu::always_inline]] void forEachUse(std::uint32_t contender, const Visit& visit) {
        if (usage_.streams.isWeighted()) {
            usage_.streams.forEach(contenders_[contender].stream, [&](std::uint32_t item, double weight) {
                if (slotOf_[item] != noSlot)
                    visit(slotOf_[item], weight);
            });
            return;
        }
        for (const std::uint32_t slot :
             std::span(&uses_[contenders_[contender].firstUse], &uses_[contenders_[contender + 1].firstUse]))
            visit(slot, 1.0);
    }

    void listUsers() {
        const std::uint32_t useCount = contenders_.back().firstUse;
        const bool isWeighted = usage_.streams.isWeighted();
        // First each slot's count of users, then the place for its next. They are apart from the slots to fit the
        // cache.
        std::uint32_t* next = withRoomFor(slots_.size(), sifted_);
        std::fill_n(next, slots_.size(), 0);
        for (std::uint32_t contender = 0; isWeighted && contender < risingCount_; ++contender) {
            forEachUse(contender, [&](std::uint32_t slot, double weight) {
                slots_[slot].risingWeight += weight;
                ++next[slot];
            });
        }
        for (const std::uint32_t slot : std::span(uses_.data(), isWeighted ? 0 : useCount))
            ++next[slot];
        std::uint32_t end = 0;
        for (std::size_t index = 0; index < slots_.size(); ++index) {
            Slot& slot = slots_[index];
            slot.rising = next[index];
            next[index] = end;
            slot.risingWeight = isWeighted ? slot.risingWeight : slot.rising;
            slot.firstUser = end;
            end += slot.rising;
            slot.lastUser = end;
        }
        std::uint32_t* users = withRoomFor(useCount + 1, users_);
        for (std::uint32_t contender = 0; contender < risingCount_; ++contender)
            forEachUse(contender, [&](std::uint32_t slot, double) {
                const std::uint32_t place = next[slot];
                next[slot] = place + 1;
                users[place] = contender;
            });
    }

    /// Returns the highest bound, and lists those below it in order. No level reaches the highest.
    double sortBounds() {
        const auto boundOf = [&](std::uint32_t contender) { return bounds_[contenders_[contender].stream]; };
        double highest = 0;
        for (std::uint32_t contender = 0; contender < risingCount_; ++contender)
            highest = std::max(highest, boundOf(contender));
        byBound_.clear();
        for (std::uint32_t contender = 0; contender < risingCount_; ++contender) {
            if (boundOf(contender) < highest)
                byBound_.emplace_back(boundOf(contender), contender);
        }
        if (!std::ranges::is_sorted(byBound_, {}, &Bound::first))
            std::ranges::stable_sort(byBound_, {}, &Bound::first);
        return highest;
    }

    /// The rate at which a resource fills; unlimited if nothing on it still rises.
    [[gnu::always_inline]] double levelOf(std::uint32_t index) const {
        const Slot& slot = slots_[index];
        // What rounding leaves of the weight when the last stream has gone must not count.
        double weight = slot.risingWeight * static_cast<double>(std::min(slot.rising, 1U));
        double spare = slot.spare;
        for (const Holder& holder : holdersOf(index)) {
            const Slot& bundle = slots_[holder.slot];
            weight += bundle.rising > 0 ? holder.share * bundle.risingWeight : 0;
            spare += holder.share * bundle.spare;
        }
        return weight > 0 ? spare / weight : unlimited;
    }

    [[gnu::always_inline]] void freeze(std::uint32_t contender, double rate) {
        rates_[contenders_[contender].stream] = rate;
        --risingCount_;
        forEachUse(contender, [rate, all = slots_.data()](std::uint32_t index, double weight) {
            Slot& slot = all[index];
            slot.spare -= weight * rate;
            slot.risingWeight -= weight;
            --slot.rising;
        });
    }

    void freezeUsers(const Slot& slot, double rate) {
        if (slot.rising == 0)
            return;
        std::uint32_t* rising = withRoomFor(slot.rising + 1, sifted_);
        std::uint8_t* isRising = isRising_.data();
        std::size_t count = 0;
        for (const std::uint32_t user : std::span(&users_[slot.firstUser], &users_[slot.lastUser])) {
            rising[count] = user;
            count += isRising[user];
            isRising[user] = 0;
        }
        // In a large fabric each of these is a miss of the cache, and they then overlap.
        if (contenders_.size() > cachedContenders && !usage_.streams.isWeighted()) {
            for (const std::uint32_t user : std::span(rising, count)) {
                __builtin_prefetch(&uses_[contenders_[user].firstUse]);
                __builtin_prefetch(&rates_[contenders_[user].stream]);
            }
        }
        for (const std::uint32_t user : std::span(rising, count))
            freeze(user, rate);
    }

    /// A slot leads to its users, and they to their uses. Each step is fetched a turn before the next one needs it.
    void prefetchComing() {
        if (contenders_.size() <= cachedContenders || usage_.streams.isWeighted())
            return;
        const std::span<const LevelQueue::Entry> coming = queue_.coming();
        if (coming.size() < 4)
            return;
        const auto slotAt = [&](std::size_t turns) { return &slots_[coming[coming.size() - turns].slot]; };
        const auto usersAt = [&](std::size_t turns) {
            return std::span(&users_[slotAt(turns)->firstUser], &users_[slotAt(turns)->lastUser]);
        };
        __builtin_prefetch(slotAt(4));
        __builtin_prefetch(usersAt(3).data());
        for (const std::uint32_t user : usersAt(2))
            __builtin_prefetch(&contenders_[user]);
        for (const std::uint32_t user : usersAt(1))
            __builtin_prefetch(&uses_[contenders_[user].firstUse]);
    }

    void fill(const std::stop_token& stop) {
        if (risingCount_ == 0)
            return;
        const double highest = sortBounds();
        double lowest = highest;
        for (std::uint32_t slot = 0; slot < resourceSlots_; ++slot)
            lowest = std::min(lowest, levelOf(slot));
        queue_.reset(resourceSlots_, lowest, highest);
        for (std::uint32_t slot = 0; slot < resourceSlots_; ++slot)
            queue_.push({levelOf(slot), slot});
        auto bound = byBound_.begin();
        double water = 0;
        while (risingCount_ > 0 && queue_.advance([&](std::uint32_t slot) { return levelOf(slot); })) {
            throwIfCancelled(stop);
            const LevelQueue::Entry top = queue_.pop();
            prefetchComing();
            for (; bound != byBound_.end() && bound->first <= top.level; ++bound) {
                if (isRising_[bound->second] == 0)
                    continue;
                isRising_[bound->second] = 0;
                freeze(bound->second, bound->first);
            }
            const double level = levelOf(top.slot);
            if (level > top.level) {
                queue_.push({level, top.slot});
                continue;
            }
            water = std::max(water, level);
            freezeUsers(slots_[top.slot], water);
            for (const Holder& holder : holdersOf(top.slot))
                freezeUsers(slots_[holder.slot], water);
        }
    }

    const Usage& usage_;
    std::span<const double> capacities_;
    std::span<const double> bounds_;
    std::span<double> rates_;
    // By item.
    std::vector<double> maxLoad_;
    std::vector<std::uint32_t> slotOf_;

    std::vector<std::uint8_t> bundleIsUsed_;
    std::vector<std::uint32_t> usedBundles_;
    /// Those of resources come first.
    std::vector<Slot> slots_;
    std::uint32_t resourceSlots_ = 0;
    std::vector<std::uint32_t> firstHolder_;
    std::vector<Holder> holders_;
    /// One more than there are, to end the last run.
    std::vector<Contender> contenders_;
    std::vector<std::uint8_t> isRising_;
    std::size_t risingCount_ = 0;
    /// The slots of each contender, and the contenders of each slot.
    IndexBuffer uses_;
    IndexBuffer users_;
    IndexBuffer sifted_;
    std::vector<Bound> byBound_;
    LevelQueue queue_;
    std::size_t work_ = 0;
};

MaxMinSolver::MaxMinSolver(const Usage& usage, std::vector<double> capacities, std::span<const double> demands)
    : capacities_(std::move(capacities)), bounds_(demands.begin(), demands.end()) {
    // A bundle's capacity is the most that it can carry alone.
    capacities_.resize(usage.itemCount(), unlimited);
    for (std::size_t bundle = 0; bundle < usage.bundles.size(); ++bundle) {
        double& max = capacities_[usage.resourceCount + bundle];
        usage.bundles.forEach(
            bundle, [&](Resource resource, double share) { max = std::min(max, capacities_[resource] / share); });
    }
    for (std::size_t stream = 0; stream < bounds_.size(); ++stream) {
        double bound = usage.streams.itemsOf(stream).empty() ? 0 : bounds_[stream];
        usage.streams.forEach(stream, [&](std::uint32_t item, double weight) {
            if (weight == 1)
                bound = std::min(bound, capacities_[item]);
            else if (capacities_[item] < bound * weight)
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
