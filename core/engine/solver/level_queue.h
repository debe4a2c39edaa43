#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace closeup {

/// A priority queue of slots whose levels only rise. Most levels rise several times before their turn comes, so slots
/// wait unsorted in buckets, and only those of the lowest bucket are kept in a heap. In a regular fabric thousands
/// share that bucket's lowest level, and those need no order at all.
class LevelQueue {
public:
    struct Entry {
        double level = 0;
        std::uint32_t slot = 0;

        bool operator<(const Entry& other) const { return level > other.level; }
    };

    /// For slots below `slotCount`, each in the queue once at most, with levels below `highest`.
    void reset(std::uint32_t slotCount, double lowest, double highest) {
        constexpr std::uint32_t slotsPerBucket = 4;
        firstBits_ = bitsOf(lowest);
        const std::uint64_t range = bitsOf(highest) - firstBits_;
        shift_ = std::min(63, static_cast<int>(std::bit_width(range / (1 + slotCount / slotsPerBucket))));
        firstOf_.assign((range >> shift_) + 1, none);
        next_.resize(slotCount);
        heap_.clear();
        ties_.clear();
        opened_ = 0;
        highest_ = highest;
    }

    /// Its level must not be below that of the last to be popped.
    void push(const Entry& entry) {
        if (!putAside(entry)) {
            heap_.push_back(entry);
            std::push_heap(heap_.begin(), heap_.end());
        }
    }

    /// Opens buckets until there is something to pop, and returns whether there is. Each slot of a bucket goes on at
    /// the level that `levelOf` gives it now, or is dropped if that has reached the highest.
    template <class LevelOf>
    bool advance(const LevelOf& levelOf) {
        while (ties_.empty() && heap_.empty()) {
            if (opened_ == firstOf_.size())
                return false;
            double lowest = highest_;
            const std::uint32_t first = firstOf_[opened_];
            ++opened_;
            for (std::uint32_t slot = first; slot != none;) {
                const Entry entry{levelOf(slot), slot};
                slot = next_[slot];
                if (!putAside(entry)) {
                    ties_.push_back(entry);
                    lowest = std::min(lowest, entry.level);
                }
            }
            const auto isHigher = [&](const Entry& entry) { return entry.level > lowest; };
            std::ranges::copy_if(ties_, std::back_inserter(heap_), isHigher);
            if (!heap_.empty()) {
                std::erase_if(ties_, isHigher);
                std::make_heap(heap_.begin(), heap_.end());
            }
        }
        return true;
    }

    /// Some of the entries that are next to be popped, the very next last.
    std::span<const Entry> coming() const { return ties_; }

    Entry pop() {
        if (ties_.empty())
            std::pop_heap(heap_.begin(), heap_.end());
        std::vector<Entry>& from = ties_.empty() ? heap_ : ties_;
        const Entry lowest = from.back();
        from.pop_back();
        return lowest;
    }

private:
    static constexpr std::uint32_t none = UINT32_MAX;

    /// The bits of positive doubles are in the order of their values, on a scale that is nearly logarithmic.
    static std::uint64_t bitsOf(double level) { return level > 0 ? std::bit_cast<std::uint64_t>(level) : 0; }

    /// Drops an entry or files it under a bucket that is still shut. Returns false if it belongs to an open one.
    bool putAside(const Entry& entry) {
        if (!(entry.level < highest_))
            return true;
        const std::uint64_t bucket = (std::max(bitsOf(entry.level), firstBits_) - firstBits_) >> shift_;
        if (bucket < opened_)
            return false;
        next_[entry.slot] = firstOf_[bucket];
        firstOf_[bucket] = entry.slot;
        return true;
    }

    double highest_ = 0;
    std::uint64_t firstBits_ = 0;
    int shift_ = 0;
    std::size_t opened_ = 0;
    std::vector<std::uint32_t> firstOf_;
    std::vector<std::uint32_t> next_;
    std::vector<Entry> ties_;
    std::vector<Entry> heap_;
};

} // namespace closeup
