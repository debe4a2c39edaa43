#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace closeup {

/// A priority queue of slots whose levels only rise. Most levels rise several times before their turn comes, so slots
/// wait unsorted in buckets, and only those of the lowest bucket are kept in a heap.
class LevelQueue {
public:
    struct Entry {
        double level = 0;
        std::uint32_t slot = 0;

        bool operator<(const Entry& other) const { return level > other.level; }
    };

    /// For slots below `slotCount`, each in the queue once at most, with levels up to `highest`.
    void reset(std::uint32_t slotCount, double lowest, double highest) {
        constexpr std::uint32_t slotsPerBucket = 4;
        firstBits_ = bitsOf(lowest);
        const std::uint64_t range = bitsOf(highest) - firstBits_;
        shift_ = std::min(63, static_cast<int>(std::bit_width(range / (1 + slotCount / slotsPerBucket))));
        firstOf_.assign((range >> shift_) + 1, none);
        next_.resize(slotCount);
        heap_.clear();
        current_ = 0;
    }

    void push(const Entry& entry) {
        const std::uint64_t bucket = (std::max(bitsOf(entry.level), firstBits_) - firstBits_) >> shift_;
        if (bucket > current_) {
            next_[entry.slot] = firstOf_[bucket];
            firstOf_[bucket] = entry.slot;
            return;
        }
        heap_.push_back(entry);
        std::push_heap(heap_.begin(), heap_.end());
    }

    /// Opens buckets until there is something to pop, and returns whether there is. Each slot of a bucket is handed
    /// to `requeue`, to push again at its present level or to drop.
    template <class Requeue>
    bool advance(const Requeue& requeue) {
        while (heap_.empty() && current_ + 1 < firstOf_.size()) {
            for (std::uint32_t slot = firstOf_[++current_]; slot != none;) {
                const std::uint32_t following = next_[slot];
                requeue(slot);
                slot = following;
            }
        }
        return !heap_.empty();
    }

    Entry pop() {
        std::pop_heap(heap_.begin(), heap_.end());
        const Entry lowest = heap_.back();
        heap_.pop_back();
        return lowest;
    }

private:
    static constexpr std::uint32_t none = UINT32_MAX;

    /// The bits of positive doubles are in the order of their values, on a scale that is nearly logarithmic.
    static std::uint64_t bitsOf(double level) { return level > 0 ? std::bit_cast<std::uint64_t>(level) : 0; }

    std::uint64_t firstBits_ = 0;
    int shift_ = 0;
    std::size_t current_ = 0;
    std::vector<std::uint32_t> firstOf_;
    std::vector<std::uint32_t> next_;
    std::vector<Entry> heap_;
};

} // namespace closeup
