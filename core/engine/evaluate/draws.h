#pragma once

#include "core/engine/evaluate/evaluate.h"
#include "core/engine/solver/demand.h"

namespace closeup {

/// Whether another draw of the hashes could give other figures.
bool dependsOnDraw(const Result& result);

/// How many draws an answer rests on: 1 if they would all be alike, else as many as the scenario asks for. By default
/// that is 32, and fewer where there are very many flows. It does not depend on what has failed, so a result and its
/// healthy twin have the same draws.
int drawCountOf(const Result& result);

/// What is kept of a job in one draw; see JobReport.
struct JobSample {
    /// 0 if it is stopped.
    double stepS = 0;
    double healthyStepS = 0;
    double slowdown = 1;
    double gpuHoursLostPerDay = 0;
    bool isSlowed = false;
};

/// What is kept of one draw.
struct DrawSample {
    SolutionTotals totals{};
    DemandTotals demand{};
    /// Missing if no flow is given in bytes, or if too many are to follow them to their ends in every draw.
    std::optional<double> lastFinishUs{};
    std::vector<JobSample> jobs{};

    double gpuHoursLostPerDay() const;
};

/// A scenario over its hash draws.
struct Draws {
    /// What they depend on: the scenario less the shown draw, the simulation and the like.
    std::shared_ptr<const Scenario> inputs;
    /// How many there will be.
    int count = 0;
    /// Of draws 0, 1, 2 and so on, as far as they have come.
    std::vector<DrawSample> samples{};
    /// The share of those in which each arc is saturated.
    IdVector<ArcId, double> fullShare{};
    /// Each job's JobReport::cause in the worst draw. Empty until they are complete, and if nothing has failed.
    std::vector<LinkId> causes{};
    /// The same draws with nothing failed; null if this is that. It may have come further.
    std::shared_ptr<const Draws> healthy{};

    bool isComplete() const { return std::ssize(samples) == count; }
};

using DrawsPtr = std::shared_ptr<const Draws>;

struct DrawOptions {
    /// Results whose stages and draws, finished or not, are taken over where they fit. Null entries are skipped.
    std::vector<ResultPtr> earlier{};
    /// Called on the calling thread after each batch of draws, the last one included.
    std::function<void(const DrawsPtr&)> observer{};
    std::stop_token stop{};
};

/// Solves the load of the result's scenario and of its healthy twin in each draw, on all cores. Throws Cancelled.
DrawsPtr evaluateDraws(const ResultPtr& result, const DrawOptions& options = {});

/// Those draws that an earlier result has for the scenario of `result`, finished or not; null if none has any.
DrawsPtr findDraws(const Result& result, const std::vector<ResultPtr>& earlier);

/// A copy that has these draws, so that its figures, findings and tables give means and ranges.
ResultPtr attachDraws(const ResultPtr& result, DrawsPtr draws);
/// Evaluates the draws of a result and its healthy twin, and adds them to both.
ResultPair withAllDraws(const ResultPair& results, DrawOptions options = {});

/// The draw in which the failures cost most GPU-hours; of equals, that with the longest steps, then the least
/// delivered.
int worstDrawOf(const Draws& draws);

/// The samples of a result's draws; if it has none, that of the shown draw alone.
std::vector<DrawSample> samplesOf(const Result& result);

} // namespace closeup
