#include "core/studies/drain_limits.h"

#include "core/base/text.h"
#include "core/base/words.h"

#include <cmath>

namespace closeup {
namespace {

/// A limit that is met exactly must not fail by rounding.
constexpr double limitSlack = 1e-9;

} // namespace

Breaches breachesOf(const DrainLimits& limits, const Yardstick& yardstick, const Impact& impact,
                    const Impact& excused) {
    const Impact& present = yardstick.present;
    Breaches breaches;
    const double cutOff = impact.endpointsCutOff - excused.endpointsCutOff;
    if (cutOff > limits.mostCutOff)
        breaches["cut_off"] = Text::tr("%1 cut off: %2").arg(wordTitle(yardstick.endpointsTitle), formatNumber(cutOff));
    // Where endpoints may be cut off, so may their flows.
    if (const double unroutable = impact.unroutableFlows - excused.unroutableFlows; unroutable > 0 && cutOff <= 0)
        breaches["flows"] = Text::tr("flows without a path: %1").arg(formatNumber(unroutable));
    if (const double stopped = impact.jobsStopped() - excused.jobsStopped(); stopped > limits.mostJobsStopped)
        breaches["jobs"] = Text::tr("jobs stopped: %1").arg(formatNumber(stopped));

    const auto checkShare = [&](const QString& key, const QString& form, double gbps, double nowGbps, double least) {
        if (gbps < nowGbps * least * (1 - limitSlack))
            breaches[key] = form.arg(formatPercent(gbps / nowGbps, 2), formatPercent(least, 2));
    };
    checkShare("share_of_bisection", Text::tr("bisection falls to %1, below %2"), impact.bisectionGbps,
               present.bisectionGbps, limits.leastBisectionShare);
    checkShare("share_of_delivered", Text::tr("delivered bandwidth falls to %1, below %2"), impact.deliveredGbps,
               present.deliveredGbps, limits.leastDeliveredShare);
    if (const JobSlowdown slowed = mostSlowedJob(yardstick, impact);
        slowed.ratio > limits.mostSlowdown * (1 + limitSlack))
        breaches["slowdown"] =
            Text::tr("%1 slows by %2, over %3")
                .arg(slowed.job, formatPercent(slowed.ratio - 1, 2), formatPercent(limits.mostSlowdown - 1, 2));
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

Margin narrowestMargin(const DrainLimits& limits, const Yardstick& yardstick, const Impact& impact) {
    Margin narrowest;
    // Both are shares of the present figure, and lie on the same side of 1.
    const auto consider = [&](double share, double limit, const QString& words) {
        const double used = limit != 1 ? (share - 1) / (limit - 1) : 0;
        if (used > narrowest.usedShare && used <= 1 + limitSlack)
            narrowest = {used, words};
    };
    const auto considerShare = [&](const QString& form, double gbps, double nowGbps, double least) {
        if (nowGbps > 0)
            consider(gbps / nowGbps, least, form.arg(formatPercent(gbps / nowGbps, 2), formatPercent(least, 2)));
    };
    considerShare(Text::tr("bisection falls to %1, and the limit is %2"), impact.bisectionGbps,
                  yardstick.present.bisectionGbps, limits.leastBisectionShare);
    considerShare(Text::tr("delivered bandwidth falls to %1, and the limit is %2"), impact.deliveredGbps,
                  yardstick.present.deliveredGbps, limits.leastDeliveredShare);
    const JobSlowdown slowed = mostSlowedJob(yardstick, impact);
    consider(slowed.ratio, limits.mostSlowdown,
             Text::tr("%1 slows by %2, and the limit is %3")
                 .arg(slowed.job, formatPercent(slowed.ratio - 1, 2), formatPercent(limits.mostSlowdown - 1, 2)));
    return narrowest;
}

QString describeLimits(const DrainLimits& limits) {
    QString text =
        Text::tr("The limits: at least %1 of the present bisection and %2 of the delivered bandwidth; at most %3 "
                 "more step time, %4 endpoints cut off and %5 jobs stopped.")
            .arg(formatPercent(limits.leastBisectionShare, 2), formatPercent(limits.leastDeliveredShare, 2),
                 formatPercent(limits.mostSlowdown - 1, 2), formatNumber(limits.mostCutOff),
                 formatNumber(limits.mostJobsStopped));
    for (const Requirement& condition : limits.conditions)
        text += ' ' + Text::tr("Also, %1 must hold.").arg(condition.text());
    return text;
}

QString describeBreaches(const Breaches& breaches) {
    QStringList parts;
    for (const auto& [limit, words] : breaches)
        parts << words;
    return parts.join("; ");
}

} // namespace closeup
