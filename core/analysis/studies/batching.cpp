#include "core/analysis/studies/batching.h"

#include "core/model/base/random.h"

#include <algorithm>

namespace closeup {
namespace {

constexpr std::size_t maxItemsSplitEveryWay = 8;
constexpr std::size_t firstFitOrders = 4;

Batch subsetOf(const Batch& items, std::size_t bits) {
    Batch subset;
    for (std::size_t place = 0; place < items.size(); ++place) {
        if ((bits >> place & 1U) != 0)
            subset.push_back(items[place]);
    }
    return subset;
}

std::vector<Batch> fewestOfAll(const Batch& items, const std::function<bool(const Batch&)>& isSafe,
                               StudyRunner& runner) {
    const std::size_t subsets = std::size_t{1} << items.size();
    std::vector<std::uint8_t> safe(subsets);
    runner.run(subsets, [&](std::size_t bits) { safe[bits] = bits != 0 && isSafe(subsetOf(items, bits)) ? 1 : 0; });
    std::vector<std::size_t> fewest(subsets, items.size() + 1);
    std::vector<std::size_t> firstBatch(subsets);
    fewest[0] = 0;
    for (std::size_t all = 1; all < subsets; ++all) {
        for (std::size_t part = all; part != 0; part = (part - 1) & all) {
            if (safe[part] != 0 && fewest[all ^ part] + 1 < fewest[all]) {
                fewest[all] = fewest[all ^ part] + 1;
                firstBatch[all] = part;
            }
        }
    }
    std::vector<Batch> batches;
    for (std::size_t left = subsets - 1; left != 0; left ^= firstBatch[left])
        batches.push_back(subsetOf(items, firstBatch[left]));
    std::ranges::sort(batches);
    return batches;
}

void placeFirstFit(std::uint32_t item, std::vector<Batch>& batches, const std::function<bool(const Batch&)>& isSafe) {
    for (Batch& batch : batches) {
        Batch larger = batch;
        larger.insert(std::ranges::lower_bound(larger, item), item);
        if (isSafe(larger)) {
            batch = std::move(larger);
            return;
        }
    }
    batches.push_back({item});
}

/// `count` batches of nearly equal size: runs of neighbours, or taken in turn.
std::vector<Batch> evenSplit(const Batch& items, std::size_t count, bool inRuns) {
    std::vector<Batch> batches(count);
    for (std::size_t place = 0; place < items.size(); ++place)
        batches[inRuns ? place * count / items.size() : place % count].push_back(items[place]);
    return batches;
}

/// First fit fills its first batches to the brim. Even ones leave a margin in each, and may be fewer.
std::vector<Batch> evenedOut(const Batch& items, std::vector<Batch> batches,
                             const std::function<bool(const Batch&)>& isSafe) {
    for (std::size_t count = batches.size(); count >= 2 && count + 1 >= batches.size(); --count) {
        for (const bool inRuns : {true, false}) {
            if (std::vector<Batch> even = evenSplit(items, count, inRuns); std::ranges::all_of(even, isSafe)) {
                batches = std::move(even);
                break;
            }
        }
    }
    return batches;
}

} // namespace

Batching splitIntoBatches(const Batch& items, const std::function<bool(const Batch&)>& isSafe, StudyRunner& runner) {
    if (items.empty() || isSafe(items))
        return {items.empty() ? std::vector<Batch>() : std::vector<Batch>{items}, true};
    if (items.size() <= maxItemsSplitEveryWay)
        return {fewestOfAll(items, isSafe, runner), true};
    // The user's own order comes first and wins ties, since its batches are the easiest to carry out.
    std::vector<std::vector<Batch>> splits(firstFitOrders);
    runner.run(splits.size(), [&](std::size_t attempt) {
        Batch order = items;
        if (attempt > 0)
            Random(attempt).shuffle(order);
        for (const std::uint32_t item : order)
            placeFirstFit(item, splits[attempt], isSafe);
    });
    std::vector<Batch> fewest = evenedOut(items, std::ranges::min(splits, {}, &std::vector<Batch>::size), isSafe);
    const bool isFewest = fewest.size() <= 2;
    return {std::move(fewest), isFewest};
}

} // namespace closeup
