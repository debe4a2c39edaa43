#pragma once

#include "core/engine/evaluate/result.h"
#include "ui/map/paint/coloring.h"

namespace closeup {

struct OverlayInput {
    /// Never null.
    ResultPtr result;
    /// Of the same fabric; null while it is being worked out.
    ResultPtr baseline;
    bool baselineIsPinned = false;
    const Theme* theme = nullptr;
};

/// One way to colour the map. The window's buttons and `render --overlay` are both made from these.
struct Overlay {
    QString key;
    QString title;
    QString description;
    std::function<Coloring(const OverlayInput&)> color;
    /// If not, it is chosen from the View menu or by its panel, and has a button only while it is shown.
    bool hasButton = true;
};

/// Those that need nothing but a result, in the order of their buttons.
std::vector<Overlay> standardOverlays();

/// Those of them that show the counters, and the one that shows what an update of the fabric changed.
std::vector<Overlay> measuredOverlays();
Overlay fabricChangesOverlay();
/// The standard overlay with this key; failing that, the load, the measured load or the structure, by what the
/// scenario has.
Overlay overlayFor(const QString& key, const Scenario& scenario);

/// Rails and planes. It needs no result, so it stands in for any overlay until there is one.
Coloring colorStructure(const FabricState& state, const Theme& theme);
Coloring colorPauses(const OverlayInput& input);
Coloring colorChange(const OverlayInput& input);

/// Colours the share of some stretch of time for which each direction was paused.
Coloring colorPausedFractions(const FabricState& state, const Theme& theme,
                              const std::function<double(ArcId)>& pausedFraction);

QColor jobColor(std::size_t job, const Theme& theme);

} // namespace closeup
