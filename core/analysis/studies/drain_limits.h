#pragma once

#include "core/analysis/fabric/uplinks.h"
#include "core/analysis/report/requirement.h"
#include "core/analysis/studies/impact.h"

#include <map>

namespace closeup {

/// What a drain may cost, against the fabric as it is now.
struct DrainLimits {
    double maxCutOff = 0;
    double maxJobsStopped = 0;
    double minBisectionShare = 0.7;
    double minDeliveredShare = 0.7;
    /// Of any job's step time.
    double maxSlowdown = 1.1;
    /// Of any ToR's designed uplink capacity, whatever it has now.
    double minUplinkShare = 0;
    /// On the keys of caseFigures, in their own units.
    std::vector<Requirement> conditions{};
    /// The share of the hash draws in which all of the above must hold.
    double confidence = 0.95;

    bool isEnough(double passShare) const;
};

/// What the limits are held against: a fabric with some elements out, in one hash draw.
struct DrainCase {
    Impact impact{};
    /// Missing if no ToR has uplinks.
    std::optional<TorUplinks> weakestTor{};
};

/// The impactFigures, and worst_uplink_share.
Summary caseFigures(const Baseline& baseline, const DrainCase& drained);

/// The limits that a case breaks, each in words, by a key that stands for the limit.
using Breaches = std::map<QString, QString>;

/// GPUs, flows and jobs count as lost only if `excused` has not lost as many. Throws InputError for a condition that
/// cannot be checked.
Breaches breachesOf(const Fabric& fabric, const DrainLimits& limits, const Baseline& baseline, const DrainCase& drained,
                    const Impact& excused);

/// What a drain and one more failure break together, and that failure does not break alone. The loss of a ToR cuts
/// off its GPUs on any night, which is no reason against a drain.
Breaches breachesBeyond(const Fabric& fabric, const DrainLimits& limits, const Baseline& baseline,
                        const DrainCase& together, const DrainCase& alone);

/// Whether one of them is of a figure that no hash moves, and so is broken in every draw.
bool breaksInEveryDraw(const Breaches& breaches);

/// How near a case comes to a limit that it keeps.
struct Margin {
    /// Of what the limit allows to be lost: 0 for no loss, and 1 at the limit.
    double usedShare = 0;
    /// "bisection falls to 80 %, and the limit is 70 %".
    QString words{};
};

/// Of the limits on bisection, delivered bandwidth and step time, the one that a case comes nearest without breaking.
Margin narrowestMargin(const DrainLimits& limits, const Baseline& baseline, const Impact& impact);

QString describeBreaches(const Breaches& breaches);
/// What a verdict was held against, for whoever approves it.
QString describeLimits(const DrainLimits& limits);

} // namespace closeup
