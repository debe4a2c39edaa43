#pragma once

#include "core/scenario/requirement.h"
#include "core/studies/impact.h"

#include <map>

namespace closeup {

/// What a drain may cost, against the fabric as it is now.
struct DrainLimits {
    double mostCutOff = 0;
    double mostJobsStopped = 0;
    double leastBisectionShare = 0.7;
    double leastDeliveredShare = 0.7;
    /// Of any job's step time.
    double mostSlowdown = 1.1;
    /// On the keys of impactFigures, in their own units.
    std::vector<Requirement> conditions{};
};

/// The limits that a case breaks, each in words, by a key that stands for the limit.
using Breaches = std::map<QString, QString>;

/// GPUs, flows and jobs count as lost only if `excused` has not lost as many. Throws InputError for a condition that
/// cannot be checked.
Breaches breachesOf(const DrainLimits& limits, const Yardstick& yardstick, const Impact& impact, const Impact& excused);

/// What a drain and one more failure break together, and that failure does not break alone. The loss of a ToR cuts
/// off its GPUs on any night, which is no reason against a drain.
Breaches breachesBeyond(const DrainLimits& limits, const Yardstick& yardstick, const Impact& together,
                        const Impact& alone);

/// How near a case comes to a limit that it keeps.
struct Margin {
    /// Of what the limit allows to be lost: 0 for no loss, and 1 at the limit.
    double usedShare = 0;
    /// "bisection falls to 80 %, and the limit is 70 %".
    QString words{};
};

/// Of the limits on bisection, delivered bandwidth and step time, the one that a case comes nearest without breaking.
Margin narrowestMargin(const DrainLimits& limits, const Yardstick& yardstick, const Impact& impact);

QString describeBreaches(const Breaches& breaches);
/// What a verdict was held against, for whoever approves it.
QString describeLimits(const DrainLimits& limits);

} // namespace closeup
