#include "core/scenario/description.h"

#include "core/base/stored_text.h"
#include "core/base/text.h"
#include "core/fabric/names.h"
#include "core/scenario/traffic_edits.h"

namespace closeup {

QStringList failureNames(const Fabric& fabric, const Failures& failures) {
    QStringList names;
    for (const Failure& failure : failures) {
        const QString name = nameOf(fabric, failure.element);
        names << (failure.isDegradation() ? Text::tr("%1 at %2").arg(name, formatRate(failure.degradedGbps)) : name);
    }
    return names;
}

QString scenarioCaption(const Scenario& scenario) {
    constexpr int mostNamed = 3;
    QStringList parts{shownText(scenario.fabric->traits().name), trafficTitle(scenario),
                      routingModeTitle(scenario.routing.mode)};
    if (scenario.routing.mode == RoutingMode::Ecmp && scenario.routing.queuePairs > 1)
        parts << Text::tr("%1 queue pairs").arg(scenario.routing.queuePairs);
    parts << Text::tr("seed %1").arg(scenario.seed);
    if (scenario.congestion.enabled)
        parts << congestionControlTitle(scenario.congestion.control);
    const QStringList failed = failureNames(*scenario.fabric, scenario.failures);
    parts << (failed.isEmpty() ? Text::tr("nothing failed")
                               : Text::tr("failed: %1").arg(formatList(failed, mostNamed)));
    return parts.join(" · ");
}

} // namespace closeup
