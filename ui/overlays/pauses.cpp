#include "core/base/text.h"
#include "core/congestion/result.h"
#include "ui/overlays/overlay.h"

namespace closeup {

Coloring colorPausedFractions(const FabricState& state, const Theme& theme,
                              const std::function<double(ArcId)>& pausedFraction) {
    Coloring coloring =
        colorArcs(state, Palette::pause(theme), [&](ArcId arc) { return levelOf(pausedFraction(arc)); });
    coloring.legend = {Text::tr("Time paused, simulated"), "> 0", "100 %", {{coloring.color(0), Text::tr("never")}}};
    coloring.shortValue = [=](ArcId arc) { return formatPercent(pausedFraction(arc), 0); };
    coloring.readOut = [=](ArcId arc) {
        const double fraction = pausedFraction(arc);
        return fraction > 0
                   ? Text::tr("paused %1 of the time (simulated)").arg(formatPercent(fraction, fraction < 0.01 ? 3 : 1))
                   : Text::tr("not paused (simulated)");
    };
    return coloring;
}

Coloring colorPauses(const OverlayInput& input) {
    const CongestionResultPtr congestion = input.result->congestion;
    Coloring coloring = colorPausedFractions(*input.result->state, *input.theme, [congestion](ArcId arc) {
        return congestion ? congestion->pausedFraction[arc] : 0;
    });
    if (!congestion) {
        coloring.shortValue = coloring.readOut = nullptr;
        coloring.notice =
            input.result->pending.simulation
                ? Text::tr("The simulation has not reported yet…")
                : Text::tr("Nothing was simulated. Choose a congestion control, or PFC alone, to see pauses.");
    } else if (congestion->isComplete() && congestion->pausedLinks == 0) {
        coloring.notice = describePauses(*congestion);
    }
    return coloring;
}

} // namespace closeup
