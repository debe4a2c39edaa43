#include "app/commands.h"
#include "app/report.h"
#include "app/scenario_options.h"
#include "core/base/text.h"
#include "core/fabric/names.h"
#include "core/scenario/findings.h"
#include "core/scenario/summary.h"
#include "ui/export/map_picture.h"
#include "ui/map/layout/navigation.h"
#include "ui/map/layout/wiring.h"
#include "ui/overlays/overlay.h"
#include "ui/theme/theme.h"

namespace closeup {
namespace {

QStringList overlayKeys() {
    QStringList keys;
    for (const Overlay& overlay : standardOverlays())
        keys << overlay.key;
    return keys;
}

int runRender(const Arguments& arguments) {
    const QSize pixels = parsePictureSize(arguments.value("--size", "1920x1080"));
    const Theme& theme = arguments.choice("--theme", {"dark", "light"}, 0) == 0 ? Theme::dark() : Theme::light();
    Scenario scenario = scenarioFrom(arguments);
    const QStringList keys = overlayKeys();
    const Overlay overlay =
        standardOverlays()[arguments.choice("--overlay", keys, keys.indexOf(openingOverlay(scenario)))];
    const QString focusName = arguments.value("--focus", scenario.view.focus);
    const Elements focus = focusName.isEmpty() ? Elements() : resolveName(*scenario.fabric, focusName);

    // A picture of pauses with no simulation behind it would say nothing.
    scenario.congestion.enabled |= overlay.key == "pfc";
    const bool reports = arguments.has("--json") || arguments.has("--require");
    const ResultPair results = evaluateWithHealthy(scenario, {.bisection = reports || overlay.key == "bisection",
                                                              .completion = reports,
                                                              .simulation = reports || overlay.key == "pfc"});

    const MapScene scene{std::make_shared<MapModel>(scenario.fabric),
                         std::make_shared<Coloring>(overlay.color({results.result, results.healthy, false, &theme})),
                         &theme, scenario.failures};
    const auto view = [&](const Projection& whole) { return focus.empty() ? Camera() : framing(whole, focus); };
    const QString path = arguments.value("--out");
    return deliver(arguments, {.figures = summarize(*results.result),
                               .files = {{path, pictureBytes(path, mapPicture({scene, displayTitle(scenario),
                                                                               scenarioCaption(scenario), view},
                                                                              pixels))}},
                               .hidesFigures = true});
}

} // namespace

Command renderCommand() {
    const Options own{sourceOption(),
                      {"--out", "FILE", Text::tr(".png, .svg or .pdf"), Use::Required, checkPicturePath},
                      {"--overlay", "NAME", overlayKeys().join(", ")},
                      {"--focus", "NAME", Text::tr("Zoom to a container, a server, a switch or a link")},
                      {"--size", "WxH", Text::tr("In pixels (1920x1080)"), Use::Optional, parsePictureSize},
                      {"--theme", "NAME", Text::tr("dark or light")}};
    return {"render", Text::tr("Draw the map to a picture file"), own + scenarioOptions() + reportOptions(), runRender,
            Platform::Painting};
}

} // namespace closeup
