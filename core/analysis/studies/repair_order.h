#pragma once

#include "core/analysis/studies/study_runner.h"

namespace closeup {

/// Which of some repairs have been made.
using Repaired = std::vector<bool>;
using RepairOrder = std::vector<std::uint32_t>;

struct RepairSearch {
    std::size_t count = 0;
    /// What the fabric is worth with these repairs made. Called from several threads, once for each set.
    std::function<double(const Repaired&)> worth{};
    /// Called as the first, greedy order grows.
    std::function<void(const RepairOrder&)> onBeginning{};
    /// May change the order that was found, on better evidence than `worth`.
    std::function<RepairOrder(const RepairOrder&)> revise{};
};

struct OrderedRepairs {
    RepairOrder order;
    /// For each step, whether most of what it could win is held back by a failure that is repaired later.
    std::vector<bool> waitsForLater;
    /// Every order was tried.
    bool isBest = false;
};

/// What has been repaired before the first step of an order, and after each.
std::vector<Repaired> chainOf(const RepairOrder& order, std::size_t count);

/// Whether there are so many that the search judges each repair only a few times.
bool isLongRepairList(std::size_t count);
/// About how many sets orderRepairs scores.
std::size_t setsScoredFor(std::size_t count);

/// The order with the greatest sum of the worth after each repair, as far as the search finds it.
OrderedRepairs orderRepairs(const RepairSearch& search, StudyRunner& runner);

} // namespace closeup
