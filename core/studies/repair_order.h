#pragma once

#include "core/studies/study_control.h"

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
};

struct OrderedRepairs {
    RepairOrder order;
    /// For each step, whether most of what it could win is held back by a failure that is repaired later.
    std::vector<bool> waitsForLater;
    /// Every order was tried.
    bool isBest = false;
};

/// The order with the greatest sum of the worth after each repair, as far as the search finds it.
OrderedRepairs orderRepairs(const RepairSearch& search, StudyRunner& runner);

} // namespace closeup
