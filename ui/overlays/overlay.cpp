#include "ui/overlays/overlay.h"

#include "core/base/text.h"
#include "core/scenario/scenario.h"
#include "core/scenario/traffic_edits.h"
#include "ui/jobs/job_overlays.h"

namespace closeup {

std::vector<Overlay> standardOverlays() {
    const auto structure = [](const OverlayInput& input) { return colorStructure(*input.result->state, *input.theme); };
    return {
        {"structure", Text::tr("Structure"), Text::tr("Rails and planes"), structure},
        {"load", Text::tr("Link load"), Text::tr("Fair-share load in the busier direction of each link"), colorLoad},
        {"pfc", Text::tr("PFC pauses"), Text::tr("The simulated share of the time for which each link is paused"),
         colorPauses},
        {"bisection", Text::tr("Bisection"),
         Text::tr("The two halves, the cut between them, and each container's uplinks"), colorBisection},
        {"change", Text::tr("Change"), Text::tr("Load against the healthy fabric, or against a pinned baseline"),
         colorChange},
        {"jobs", Text::tr("Jobs"), Text::tr("Servers by the job that runs on them"), colorJobs},
        {"stages", Text::tr("Stages"), Text::tr("Servers by their pipeline stage"), colorStages, false},
    };
}

Overlay overlayFor(const QString& key, const Scenario& scenario) {
    const std::vector<Overlay> overlays = standardOverlays();
    const auto known = std::ranges::find(overlays, key, &Overlay::key);
    return known != overlays.end() ? *known : overlayFor(hasTraffic(scenario) ? "load" : "structure", scenario);
}

} // namespace closeup
