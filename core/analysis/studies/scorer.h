#pragma once

#include "core/analysis/studies/impact.h"
#include "core/engine/evaluate/result.h"
#include "core/model/fabric/failures.h"

#include <stop_token>

namespace closeup {

class BisectionAfterFailure;
class LoadShortcut;
struct ArcLoad;

/// Scores many variations of one scenario's failures, in one hash draw. Every figure is the one that `evaluate` gives
/// for that variation; the congestion simulation is left out. Safe to use from several threads. Throws Cancelled.
class Scorer {
public:
    Scorer(const Scenario& scenario, std::stop_token stop);
    /// As `other`, with more failures present.
    Scorer(const Scorer& other, const Elements& failed);
    /// As `other`, in another hash draw. They share the layout, the traffic and the bisections. `ofSameDraw`, with any
    /// failures present, only saves time.
    Scorer(const Scorer& other, int draw, const Scorer* ofSameDraw);
    ~Scorer();

    const Baseline& baseline() const { return baseline_; }
    const Result& healthy() const { return *healthy_; }
    const Result& present() const { return *present_; }
    const Failures& presentFailures() const;
    /// The endpoints of each job.
    std::vector<std::vector<NodeId>> jobEndpoints() const;

    /// With these down as well. `loads`, if given, gets at least every arc whose load has risen.
    Impact withMore(const Elements& failed, std::vector<ArcLoad>* loads = nullptr) const;
    /// With these failures in place of the present ones.
    Impact withOnly(const Failures& failures) const;
    /// The same two, but quicker, for a case that has been scored in another draw.
    Impact withMore(const Elements& failed, const Impact& inOtherDraw) const;
    Impact withOnly(const Failures& failures, const Impact& inOtherDraw) const;

private:
    /// A case does without the explanations of its jobs, which no study shows.
    enum class Purpose { Present, Case };

    void setPresent(const Failures& failures);
    void prepareShortcuts();
    Impact scoreMore(const Elements& failed, double bisectionGbps, std::vector<ArcLoad>* loads) const;
    ResultPtr evaluateWith(const Failures& failures, Purpose purpose) const;
    /// Whether these are all links that neither the jobs nor the traffic beside them could miss.
    bool areIdleTrunks(const Elements& failed) const;
    Impact impactOf(const Result& result, double bisectionGbps) const;

    std::stop_token stop_;
    ResultPtr healthy_;
    ResultPtr present_;
    Baseline baseline_;
    std::shared_ptr<BisectionAfterFailure> bisection_;
    /// Null where it does not suit.
    std::unique_ptr<LoadShortcut> shortcut_;
    /// Empty unless there are jobs, and a failure moves only the flows that crossed it.
    IdVector<LinkId, bool> isIdleTrunk_;
};

} // namespace closeup
