#pragma once

#include "core/analysis/studies/drain_limits.h"
#include "core/analysis/studies/draw_scorer.h"
#include "core/analysis/studies/study_runner.h"

namespace closeup {

/// In how many hash draws a limit broke.
struct DrawTally {
    int draws = 0;
    int failed = 0;

    double passShare() const { return static_cast<double>(draws - failed) / draws; }
};

/// A case, held against the limits in the first few hash draws.
struct DrainTrial {
    Elements takenOut{};
    /// One more failure, or none.
    Elements further{};
    std::optional<TorUplinks> weakestTor{};
    /// Of draws 0, 1, 2 and so on.
    std::vector<Impact> impacts{};
    std::vector<int> failedDraws{};
    /// Those of the gravest draw that failed, if any did.
    Breaches breaches{};
    int gravestDraw = 0;
    /// The narrowest in any draw.
    Margin margin{};
    /// The same, of the limits that a hash can break.
    double hashMarginUsed = 0;
    /// Enough of the draws so far pass.
    bool passes = false;
    /// More draws are not going to be tried.
    bool isSettled = false;

    int draws() const { return static_cast<int>(impacts.size()); }
    DrawTally tally() const { return {draws(), static_cast<int>(failedDraws.size())}; }
};

/// Holds cases against a drain's limits. In each draw, a case and the present fabric have the same hashes.
/// `begin` and `seemsToPass` may be called from several threads at once. Throws Cancelled.
class DrainJudge {
public:
    DrainJudge(const Scenario& scenario, DrainLimits limits, StudyRunner& runner, const std::stop_token& stop);

    const Result& present() const { return scorers_.first().present(); }
    const DrawScorer& scorers() const { return scorers_; }
    std::vector<Baseline> baselines(int count) const { return scorers_.baselines(count); }
    bool dependsOnDraw() const;
    /// See drawCountOf.
    int draws() const { return draws_; }
    /// What a close verdict may get: more than `draws`, unless the scenario states their number.
    int maxDrawsSpent() const { return scorers_.draws(); }

    /// A case in draw 0.
    DrainTrial begin(const Elements& takenOut, const Elements& further = {});
    /// Tries it in more draws, until it has `count`.
    void extend(DrainTrial& trial, int count);
    /// Tries it in as many draws as its verdict needs: no more if it fails whatever the hashes, and extra ones while
    /// its pass share cannot be told from the confidence asked for.
    void settle(DrainTrial& trial);
    /// A cheap guess, from the first two draws and those that have failed other cases. A case is turned down only if
    /// it fails in too many of `draws`.
    bool seemsToPass(const Elements& takenOut, const Elements& further = {});

    /// As `begin` and `extend`, for many further failures. `drained` has what they all take out among its failures.
    void extendAll(std::span<DrainTrial> trials, int count, const DrawScorer& drained);

private:
    struct Outcome {
        Impact impact{};
        Breaches breaches{};
        Margin margin{};
        double hashMarginUsed = 0;
    };

    std::optional<TorUplinks> weakestTorWith(const Elements& failed) const;
    /// `held` keeps the draw's Scorer, if one had to be made, for the caller's next question.
    Impact impactOf(const Elements& failed, int draw, std::shared_ptr<const Scorer>& held);
    Outcome judge(const DrainTrial& trial, int draw, const std::optional<Impact>& known = {});
    void record(DrainTrial& trial, Outcome outcome) const;
    bool isClose(const DrainTrial& trial) const;

    DrainLimits limits_;
    StudyRunner& runner_;
    int draws_;
    DrawScorer scorers_;
    /// Draws that failed a settled case, the newest first.
    std::vector<int> hardDraws_;
    std::mutex mutex_;
    std::map<std::pair<int, Elements>, Impact> impacts_;
};

} // namespace closeup
