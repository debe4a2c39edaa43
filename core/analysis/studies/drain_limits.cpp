#include "core/analysis/studies/drain_limits.h"

#include "core/model/base/text.h"
#include "core/model/base/words.h"

#include <algorithm>

namespace closeup {
namespace {

/// A limit that is met exactly must not fail by rounding.
constexpr double limitSlack = 1e-9;

} // namespace

bool DrainLimits::isEnough(double passShare) const {
    return passShare >= confidence * (1 - limitSlack);
}

Summary caseFigures(const Baseline& baseline, const DrainCase& drained) {
    Figure uplinks{"worst_uplink_share", Text::tr("Least uplink"), Quantity::Fraction, {}, Better::Higher};
    if (drained.weakestTor)
        uplinks.value = drained.weakestTor->share();
    else
        uplinks.note = Text::tr("no ToR has uplinks");
    return impactFigures(baseline, drained.impact) + Summary{uplinks};
}

Breaches breachesOf(const Fabric& fabric, const DrainLimits& limits, const Baseline& baseline, const DrainCase& drained,
                    const Impact& excused) {
    const Impact& impact = drained.impact;
    const Impact& present = baseline.present;
    Breaches breaches;
    const double cutOff = impact.endpointsCutOff - excused.endpointsCutOff;
    if (cutOff > limits.maxCutOff)
        breaches["cut_off"] = Text::tr("%1 cut off: %2").arg(wordTitle(baseline.endpointsTitle), formatNumber(cutOff));
    // Where endpoints may be cut off, so may their flows.
    if (const double unroutable = impact.unroutableFlows - excused.unroutableFlows; unroutable > 0 && cutOff <= 0)
        breaches["flows"] = Text::tr("flows without a path: %1").arg(formatNumber(unroutable));
    if (const double stopped = impact.jobsStopped() - excused.jobsStopped(); stopped > limits.maxJobsStopped)
        breaches["jobs"] = Text::tr("jobs stopped: %1").arg(formatNumber(stopped));

    const auto checkShare = [&](const QString& key, const QString& form, double gbps, double nowGbps, double min) {
        if (gbps < nowGbps * min * (1 - limitSlack))
            breaches[key] = form.arg(formatPercent(gbps / nowGbps, 2), formatPercent(min, 2));
    };
    checkShare("share_of_bisection", Text::tr("bisection falls to %1, below %2"), impact.bisectionGbps,
               present.bisectionGbps, limits.minBisectionShare);
    checkShare("share_of_delivered", Text::tr("delivered bandwidth falls to %1, below %2"), impact.deliveredGbps,
               present.deliveredGbps, limits.minDeliveredShare);
    if (const JobSlowdown slowed = maxSlowedJob(baseline, impact); slowed.ratio > limits.maxSlowdown * (1 + limitSlack))
        breaches["slowdown"] =
            Text::tr("%1 slows by %2, over %3")
                .arg(slowed.job, formatPercent(slowed.ratio - 1, 2), formatPercent(limits.maxSlowdown - 1, 2));
    if (const auto& tor = drained.weakestTor; tor && tor->share() < limits.minUplinkShare * (1 - limitSlack))
        breaches["uplinks"] =
            Text::tr("%1, below %2").arg(describeUplinks(fabric, *tor), formatPercent(limits.minUplinkShare, 2));
    for (const Requirement& condition : limits.conditions) {
        if (!condition.isMetBy(condition.valueIn(caseFigures(baseline, drained))))
            breaches[condition.text()] = Text::tr("%1 does not hold").arg(condition.text());
    }
    return breaches;
}

Breaches breachesBeyond(const Fabric& fabric, const DrainLimits& limits, const Baseline& baseline,
                        const DrainCase& together, const DrainCase& alone) {
    Breaches breaches = breachesOf(fabric, limits, baseline, together, alone.impact);
    for (const auto& [limit, words] : breachesOf(fabric, limits, baseline, alone, alone.impact))
        breaches.erase(limit);
    return breaches;
}

bool breaksInEveryDraw(const Breaches& breaches) {
    return std::ranges::any_of(std::array{"cut_off", "flows", "jobs", "share_of_bisection", "uplinks"},
                               [&](const char* limit) { return breaches.contains(limit); });
}

Margin narrowestMargin(const DrainLimits& limits, const Baseline& baseline, const Impact& impact) {
    Margin narrowest;
    // Both are shares of the present figure, and lie on the same side of 1.
    const auto consider = [&](double share, double limit, const QString& words) {
        const double used = limit != 1 ? (share - 1) / (limit - 1) : 0;
        if (used > narrowest.usedShare && used <= 1 + limitSlack)
            narrowest = {used, words};
    };
    const auto considerShare = [&](const QString& form, double gbps, double nowGbps, double min) {
        if (nowGbps > 0)
            consider(gbps / nowGbps, min, form.arg(formatPercent(gbps / nowGbps, 2), formatPercent(min, 2)));
    };
    considerShare(Text::tr("bisection falls to %1, and the limit is %2"), impact.bisectionGbps,
                  baseline.present.bisectionGbps, limits.minBisectionShare);
    considerShare(Text::tr("delivered bandwidth falls to %1, and the limit is %2"), impact.deliveredGbps,
                  baseline.present.deliveredGbps, limits.minDeliveredShare);
    const JobSlowdown slowed = maxSlowedJob(baseline, impact);
    consider(slowed.ratio, limits.maxSlowdown,
             Text::tr("%1 slows by %2, and the limit is %3")
                 .arg(slowed.job, formatPercent(slowed.ratio - 1, 2), formatPercent(limits.maxSlowdown - 1, 2)));
    return narrowest;
}

QString describeLimits(const DrainLimits& limits) {
    QString text =
        Text::tr("The limits: at least %1 of the present bisection and %2 of the delivered bandwidth; at most %3 "
                 "more step time, %4 endpoints cut off and %5 jobs stopped.")
            .arg(formatPercent(limits.minBisectionShare, 2), formatPercent(limits.minDeliveredShare, 2),
                 formatPercent(limits.maxSlowdown - 1, 2), formatNumber(limits.maxCutOff),
                 formatNumber(limits.maxJobsStopped));
    if (limits.minUplinkShare > 0)
        text += ' ' +
                Text::tr("Each ToR must keep %1 of its uplink capacity.").arg(formatPercent(limits.minUplinkShare, 2));
    else
        text += ' ' + Text::tr("There is no limit on a ToR's uplinks.");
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
