#pragma once

#include "core/analysis/studies/further_failures.h"

namespace closeup {

struct DrainSettings {
    /// A plane, a rail, a group, a block or a pod stands for its switches.
    Elements takenOut{};
    DrainLimits limits{};
    OneMore oneMore = OneMore::Switch;
};

/// How the fabric does with some elements taken out.
struct DrainCheck {
    DrainTrial alone{};
    /// See findWorstFurtherFailure. It is looked for only if the drain alone passes.
    std::optional<DrainTrial> further{};

    bool passes() const { return alone.passes; }
    bool isSafe() const { return passes() && (!further || further->passes); }
    /// The trial that makes it unsafe, if it is.
    const DrainTrial& obstacle() const { return passes() && further ? *further : alone; }
};

struct DrainResult {
    /// The fabric as it is now, in draw 0.
    Result present{};
    OneMore oneMore = OneMore::Switch;
    DrainLimits limits{};
    bool dependsOnDraw = false;
    /// One for each draw of `allAtOnce.alone`.
    std::vector<Baseline> baselines{};
    DrainCheck allAtOnce{};
    /// False while `allAtOnce` is still being tried.
    bool hasVerdict = false;
    /// Safe, each on its own, with the others back in service.
    std::vector<DrainCheck> batches{};
    /// Elements that are not safe even alone, and so are in no batch.
    std::vector<DrainCheck> unsafe{};
    /// Of draws that had no part in choosing the batches, those in which any batch breaks a limit.
    DrawTally freshDraws{};
    bool isFewest = false;
    bool isComplete = false;
};

/// Throws InputError if there is nothing to take out.
DrainResult runDrain(const Scenario& scenario, const DrainSettings& settings, const RunControl& control = {});

/// What to do, in order. Empty until the plan is complete.
Table drainSteps(const DrainResult& drain);
/// Each ToR as it is in the batch that leaves it least; with all of the drain out unless it goes in batches.
Table drainUplinks(const DrainResult& drain);
/// Its `outcome` is the DrainResult.
Report drainReport(const DrainResult& drain);

} // namespace closeup
