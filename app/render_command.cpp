#include "app/commands.h"
#include "app/picture_options.h"
#include "app/report.h"
#include "app/scenario_options.h"
#include "core/base/stored_text.h"
#include "core/base/text.h"
#include "core/fabric/names.h"
#include "core/present/views.h"
#include "core/scenario/description.h"
#include "core/scenario/summary.h"
#include "ui/export/map_picture.h"
#include "ui/map/layout/places.h"
#include "ui/map/layout/wiring.h"
#include "ui/overlays/overlay.h"

namespace closeup {
namespace {

QStringList overlayKeys() {
    QStringList keys;
    for (const Overlay& overlay : standardOverlays())
        keys << overlay.key;
    return keys;
}

/// The saved view that is asked for, or else the scenario's opening one, under the options that change it.
SavedView viewFrom(const Arguments& arguments, const Scenario& scenario) {
    SavedView view{.title = displayTitle(scenario), .overlay = scenario.view.overlay};
    if (arguments.has("--view"))
        view = findView(scenario, arguments.value("--view"));
    else if (!scenario.view.focus.isEmpty())
        view.focus = resolveName(*scenario.fabric, scenario.view.focus);
    arguments.forEach("--focus", [&](const QString& name) {
        view.camera.reset();
        view.focus = name.isEmpty() ? Elements() : resolveName(*scenario.fabric, name);
    });
    const QStringList keys = overlayKeys();
    view.overlay = keys[arguments.choice("--overlay", keys, keys.indexOf(overlayFor(view.overlay, scenario).key))];
    return view;
}

int runRender(const Arguments& arguments) {
    const Theme& theme = themeFrom(arguments);
    Scenario scenario = scenarioFrom(arguments);
    const SavedView view = viewFrom(arguments, scenario);

    // A picture of pauses with no simulation behind it would say nothing.
    scenario.congestion.enabled |= view.overlay == "pfc";
    const bool hasNotes = !view.notes.empty() || !scenario.presentation.notes.empty(); // They may quote any figure.
    const bool reports = arguments.has("--json") || arguments.has("--require") || hasNotes;
    const ResultPair results = evaluateWithHealthy(scenario, {.bisection = reports || view.overlay == "bisection",
                                                              .completion = reports,
                                                              .simulation = reports || view.overlay == "pfc"});

    const MapPicture map{sceneOfView(mapModelOf(scenario.fabric), results, view, theme), shownText(view.title),
                         scenarioCaption(scenario), [&](const Projection& whole) { return cameraOf(whole, view); }};
    const QString path = arguments.value("--out");
    return deliver(arguments, {.figures = summarize(*results.result),
                               .files = {{path, pictureBytes(path, mapPicture(map, pictureSizeFrom(arguments)))}},
                               .hidesFigures = true});
}

} // namespace

Command renderCommand() {
    const Options own{sourceOption(),
                      {"--out", "FILE", Text::tr(".png, .svg or .pdf"), Use::Required, checkPicturePath},
                      {"--overlay", "NAME", overlayKeys().join(", ")},
                      {"--focus", "NAME", Text::tr("Zoom to a container, a server, a switch or a link")}};
    return {"render", Text::tr("Draw the map to a picture file"),
            own + pictureOptions() + scenarioOptions() + reportOptions(), runRender, Platform::Painting};
}

} // namespace closeup
