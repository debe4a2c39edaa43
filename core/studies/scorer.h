#pragma once

#include "core/fabric/failures.h"
#include "core/scenario/result.h"
#include "core/studies/impact.h"

#include <stop_token>

namespace closeup {

class BisectionAfterFailure;
class LoadShortcut;
struct ArcLoad;

/// Scores many variations of one scenario's failures. Every figure is the one that `evaluate` gives for that
/// variation; the congestion simulation is left out. Safe to use from several threads. Throws Cancelled.
class Scorer {
public:
    Scorer(const Scenario& scenario, std::stop_token stop);
    /// As `other`, with more failures present.
    Scorer(const Scorer& other, const Elements& failed);
    ~Scorer();

    const Yardstick& yardstick() const { return yardstick_; }
    const Result& present() const { return *present_; }
    const Failures& presentFailures() const;
    /// The endpoints of each job.
    std::vector<std::vector<NodeId>> jobEndpoints() const;

    /// With these down as well. `loads`, if given, gets at least every arc whose load has risen.
    Impact withMore(const Elements& failed, std::vector<ArcLoad>* loads = nullptr) const;
    /// With these failures in place of the present ones.
    Impact withOnly(const Failures& failures) const;

private:
    void setPresent(const Failures& failures);
    ResultPtr evaluateWith(const Failures& failures) const;
    /// The load stage, without the explanations of jobs that no study shows.
    Result solveCase(const Failures& failures) const;
    /// Whether these are all links that neither the jobs nor the traffic beside them could miss.
    bool areIdleTrunks(const Elements& failed) const;
    Impact impactOf(const Result& result, double bisectionGbps) const;

    std::stop_token stop_;
    ResultPtr healthy_;
    ResultPtr present_;
    Yardstick yardstick_;
    std::unique_ptr<BisectionAfterFailure> bisection_;
    /// Null where it does not suit.
    std::unique_ptr<LoadShortcut> shortcut_;
    /// Empty unless there are jobs, and a failure moves only the flows that crossed it.
    IdVector<LinkId, bool> isIdleTrunk_;
};

/// To the nearest kb/s.
double roundedGbps(double gbps);

} // namespace closeup
