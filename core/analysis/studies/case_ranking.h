#pragma once

#include "core/analysis/studies/impact.h"
#include "core/model/fabric/element.h"

#include <functional>

namespace closeup {

class DrawScorer;
class StudyRunner;

/// What is known of a case of more failures, over the hash draws.
struct CaseEstimate {
    /// Without luck; see effect.h.
    Impact impact{};
    /// From 1. Cases that cannot be told apart share one.
    std::uint32_t rank = 0;
    /// Orders the cases of one rank. It is 0 for those that do much the same harm, which luck should not reorder.
    std::uint32_t precedence = 0;
    int draws = 1;
    /// How many cases are like it, itself included. They share their draws, and so their figures.
    std::uint32_t likeCases = 1;
    /// Luck could explain all that it does to the delivered bandwidth and the jobs.
    bool isNoise = false;
    /// Of the slowest running job, in the worst draw.
    double maxSlowdown = 1;
};

struct CaseEstimates {
    Baseline baseline{};
    /// In the order of the cases.
    std::vector<CaseEstimate> cases{};
};

/// Tries cases in more draws, given their impacts in draw 0. Like cases take the draws in turn. All are screened in a
/// few, and the rest of the effort goes to the worst and to those that vary. Throws Cancelled.
CaseEstimates estimateCases(const DrawScorer& scorers, StudyRunner& runner, std::span<const Impact> inFirstDraw,
                            const std::function<Elements(std::size_t index)>& failedIn);

} // namespace closeup
