// Telling what a case does from what the luck of the hash draws does.

#pragma once

#include "core/analysis/studies/impact.h"

#include <functional>

namespace closeup {

/// Whether paired differences, one for each draw, point to a true difference. Their mean must be clear of 0 with 99 %
/// confidence, which is shared among `comparisons` that are made at once. A difference that shows in few draws also
/// counts if it is nearly all one way. One draw proves nothing.
bool isRealDifference(const std::vector<double>& differences, int comparisons = 1);

/// `after` less `before`, in each draw that both have.
std::vector<double> differencesOf(const std::function<double(const Impact&)>& valueOf, std::span<const Impact> before,
                                  std::span<const Impact> after);

/// Whether there is a real difference in the delivered bandwidth or in some job's step.
bool reallyDiffer(std::span<const Impact> before, std::span<const Impact> after);

/// The mean of `after`. `reference` is the mean of `before`, which may have more draws: the luck of the few that
/// `after` has is then taken out.
Impact rebasedMean(const Impact& reference, std::span<const Impact> before, std::span<const Impact> after);
/// `mean` stands for `after`, and `reference` for `before`, which has less failed. Takes away from the first any gain
/// on the second that luck could explain.
Impact withoutLuckyGain(Impact mean, const Impact& reference, std::span<const Impact> before,
                        std::span<const Impact> after);
/// Both of those in turn.
Impact withoutLuck(const Impact& reference, std::span<const Impact> before, std::span<const Impact> after);

/// The baselines of a study's draws.
struct DrawBaselines {
    std::vector<Impact> healthy{};
    std::vector<Impact> present{};
    /// Their mean, without luck. Of a single draw, that one as it is.
    Baseline mean{};
};

DrawBaselines gatherBaselines(std::span<const Baseline> baselines);

} // namespace closeup
