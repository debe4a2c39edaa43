#include "core/studies/drain_limits.h"

#include "core/base/text.h"

#include <cmath>

namespace closeup {

Breaches breachesOf(const DrainLimits& limits, const Yardstick& yardstick, const Impact& impact,
                    const Impact& excused) {
    // A limit that is met exactly must not fail by rounding.
    constexpr double slack = 1e-9;
    const Impact& present = yardstick.present;
    Breaches breaches;
    const double cutOff = impact.endpointsCutOff - excused.endpointsCutOff;
    if (cutOff > limits.mostCutOff)
        breaches["cut_off"] = Text::tr("%1 cut off: %2").arg(yardstick.endpointsTitle, formatNumber(cutOff));
    // Where endpoints may be cut off, so may their flows.
    if (const double unroutable = impact.unroutableFlows - excused.unroutableFlows; unroutable > 0 && cutOff <= 0)
        breaches["flows"] = Text::tr("flows without a path: %1").arg(formatNumber(unroutable));
    if (const double stopped = impact.jobsStopped() - excused.jobsStopped(); stopped > limits.mostJobsStopped)
        breaches["jobs"] = Text::tr("jobs stopped: %1").arg(formatNumber(stopped));

    const auto checkShare = [&](const QString& key, const QString& form, double gbps, double nowGbps, double least) {
        if (gbps < nowGbps * least * (1 - slack))
            breaches[key] = form.arg(formatPercent(gbps / nowGbps, 2), formatPercent(least, 2));
    };
    checkShare("share_of_bisection", Text::tr("bisection falls to %1, below %2"), impact.bisectionGbps,
               present.bisectionGbps, limits.leastBisectionShare);
    checkShare("share_of_delivered", Text::tr("delivered bandwidth falls to %1, below %2"), impact.deliveredGbps,
               present.deliveredGbps, limits.leastDeliveredShare);
    double slowdown = 1;
    for (std::size_t job = 0; job < impact.jobSlowdowns.size(); ++job) {
        if (!std::isinf(impact.jobSlowdowns[job]))
            slowdown = std::max(slowdown, impact.jobSlowdowns[job] / present.jobSlowdowns[job]);
    }
    if (slowdown > limits.mostSlowdown * (1 + slack))
        breaches["slowdown"] = Text::tr("a job slows by %1, over %2")
                                   .arg(formatPercent(slowdown - 1, 2), formatPercent(limits.mostSlowdown - 1, 2));

    for (const Requirement& condition : limits.conditions) {
        if (!condition.isMetBy(condition.valueIn(impactFigures(yardstick, impact))))
            breaches[condition.text()] = Text::tr("%1 does not hold").arg(condition.text());
    }
    return breaches;
}

Breaches breachesBeyond(const DrainLimits& limits, const Yardstick& yardstick, const Impact& together,
                        const Impact& alone) {
    Breaches breaches = breachesOf(limits, yardstick, together, alone);
    for (const auto& [limit, words] : breachesOf(limits, yardstick, alone, alone))
        breaches.erase(limit);
    return breaches;
}

QString describeBreaches(const Breaches& breaches) {
    QStringList parts;
    for (const auto& [limit, words] : breaches)
        parts << words;
    return parts.join("; ");
}

} // namespace closeup
