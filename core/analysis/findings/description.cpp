#include "core/analysis/findings/description.h"

#include "core/analysis/findings/found_notes.h"
#include "core/analysis/findings/hardware_notes.h"
#include "core/analysis/findings/traffic_edits.h"
#include "core/engine/routing/routing.h"
#include "core/model/base/text.h"
#include "core/model/base/words.h"
#include "core/model/fabric/brief_text.h"

namespace closeup {

QStringList failureNames(const Fabric& fabric, const Failures& failures) {
    QStringList names;
    for (const Failure& failure : failures) {
        QString name = briefNameOf(fabric, failure.element);
        if (failure.isDegradation())
            name = Text::tr("%1 at %2").arg(name, formatRate(failure.degradedGbps));
        if (failure.isLackOfNics())
            name = Text::tr("%1 without %2").arg(name, missingNicNames(fabric, failure.element).join(", "));
        names << (failure.isFound ? Text::tr("%1 (found in the file)").arg(name) : name);
    }
    return names;
}

QString scenarioCaption(const Scenario& scenario) {
    constexpr int maxNamed = 3;
    QStringList parts{shownText(scenario.fabric->traits().name), trafficTitle(scenario),
                      routingModeTitle(scenario.routing.mode)};
    if (!scenario.workload.jobs.empty())
        parts.insert(1, gpuNamesOf(scenario));
    if (streamsPerFlow(scenario.routing) > 1)
        parts << Text::tr("%1 queue pairs").arg(scenario.routing.queuePairs);
    parts << Text::tr("seed %1").arg(scenario.seed);
    if (scenario.draws.seed)
        parts << Text::tr("hash seed %1").arg(*scenario.draws.seed);
    if (scenario.congestion.enabled)
        parts << congestionControlTitle(scenario.congestion.control);
    const QStringList failed = failureNames(*scenario.fabric, scenario.failures);
    parts << (failed.isEmpty() ? Text::tr("nothing failed") : Text::tr("failed: %1").arg(formatList(failed, maxNamed)));
    return parts.join(" · ");
}

QString mapCaption(const Scenario& scenario, const QString& overlayKey) {
    static const QStringList sameInEveryDraw{"structure", "bisection",       "jobs",   "stages", "chance",
                                             "measured",  "measured_pauses", "errors", "diff"};
    if (!routingOf(scenario.routing).dependsOnSeed || !hasTraffic(scenario) || sameInEveryDraw.contains(overlayKey))
        return scenarioCaption(scenario);
    return Text::tr("Hash draw %1").arg(scenario.draws.shown) + " · " + scenarioCaption(scenario);
}

} // namespace closeup
