// `render` draws the map; `tour` tells the saved views in words, and `deck` draws them.

#include "app/command.h"
#include "app/console.h"
#include "app/delivery.h"
#include "app/scenario_options.h"
#include "core/analysis/analyses/solve.h"
#include "core/analysis/findings/description.h"
#include "core/analysis/metrics/summary.h"
#include "core/analysis/shape/lens_contents.h"
#include "core/analysis/tours/captions.h"
#include "core/analysis/tours/tour.h"
#include "core/analysis/tours/views.h"
#include "core/engine/evaluate/draws.h"
#include "core/io/scenario/scenario_file.h"
#include "core/model/base/text.h"
#include "core/model/base/words.h"
#include "core/model/fabric/names.h"
#include "ui/features/present/deck.h"
#include "ui/kit/picture/picture_file.h"
#include "ui/kit/theme/theme.h"
#include "ui/map/layout/places.h"
#include "ui/map/layout/wiring.h"
#include "ui/map/map_picture.h"
#include "ui/map/overlays/overlay.h"

#include <QSize>

namespace closeup {
namespace {

/// --size and --theme.
Parameters pictureOptions() {
    return {option("size", "WxH", Text::tr("In pixels (1920x1080)")),
            {.key = "theme",
             .type = Parameter::Type::Choice,
             .defaultValue = 0,
             .choices = {"dark", "light"},
             .help = Text::tr("Theme")}};
}

QSize pictureSizeFrom(const Arguments& arguments) {
    return parsePictureSize(arguments.text("size", "1920x1080"));
}

const Theme& themeFrom(const Arguments& arguments) {
    return arguments.number("theme") == 0 ? Theme::dark() : Theme::light();
}

QStringList overlayKeys() {
    QStringList keys;
    for (const Overlay& overlay : standardOverlays())
        keys << overlay.key;
    return keys;
}

/// The saved view that is asked for, or else the scenario's opening one, under the options that change it.
SavedView viewFrom(const Arguments& arguments, const Scenario& scenario) {
    SavedView view{.title = displayTitle(scenario), .overlay = scenario.view.overlay};
    if (arguments.has("view"))
        view = findView(scenario, arguments.text("view"));
    else if (!scenario.view.focus.isEmpty())
        view.focus = resolveName(*scenario.fabric, scenario.view.focus);
    arguments.forEach("focus", [&](const QString& name) {
        view.camera.reset();
        view.focus = name.isEmpty() ? Elements() : resolveName(*scenario.fabric, name);
    });
    arguments.forEach("only", [&](const QString& name) {
        const bool isJob =
            std::ranges::count(scenario.workload.jobs, name, &Job::name) > 0 && !findNamed(*scenario.fabric, name);
        view.lens = isJob ? Lens{Lens::Kind::Job, {}, name} : parseLens(*scenario.fabric, name);
        view.isSchematic = false;
        view.camera.reset();
        view.focus = arguments.has("focus") ? view.focus : Elements();
        view.overlay = view.lens.kind == Lens::Kind::PauseTree ? "pfc" : view.overlay;
    });
    if (arguments.has("schematic") && (arguments.has("only") || arguments.has("focus")))
        throw InputError(Text::tr("--schematic draws the whole fabric, and goes with neither --only nor --focus"));
    view.isSchematic = arguments.has("schematic") || (view.isSchematic && !arguments.has("focus"));
    view.overlay = arguments.text("overlay", overlayFor(view.overlay, scenario).key);
    return view;
}

/// Shows the draw that --draw names. Returns a result with the draws, if finding the worst took them.
ResultPtr chooseDraw(const Arguments& arguments, Scenario& scenario) {
    ResultPtr drawn;
    arguments.forEach("draw", [&](const QString& text) {
        if (text == u"worst") {
            const ResultPtr first = evaluate(scenario, {.stages = loadOnly});
            drawn = attachDraws(first, evaluateDraws(first));
            scenario.draws.shown = worstDrawOf(*drawn->draws);
        } else {
            const Parameter number{.key = "draw", .type = Parameter::Type::Whole, .max = maxDraws - 1};
            scenario.draws.shown = static_cast<int>(number.parse(text));
        }
    });
    return drawn;
}

int runRender(const Arguments& arguments) {
    const QString path = arguments.text("out");
    if (!isDrawioPath(path))
        checkPicturePath(path);
    const QSize size = pictureSizeFrom(arguments);
    const Theme& theme = themeFrom(arguments);
    // A saved view may bring its own overlay, and notes that quote any figure.
    Scenario scenario = scenarioFrom(
        arguments, {.variesScenario = arguments.has("view"),
                    .simulates = arguments.text("overlay") == "pfc" || arguments.text("only").startsWith("pauses"),
                    .routesOnlyItsTraffic = true});
    const SavedView view = viewFrom(arguments, scenario);

    if (isDrawioPath(path) && !view.isSchematic)
        throw InputError({path}, Text::tr("only the schematic can be written as .drawio: add --schematic"));

    // A picture of pauses with no simulation behind it would say nothing.
    const bool showsPauses = view.overlay == "pfc" || view.lens.kind == Lens::Kind::PauseTree;
    scenario.congestion.enabled |= showsPauses;
    const bool hasNotes = !view.notes.empty() || !scenario.presentation.notes.empty(); // They may quote any figure.
    const bool reports = arguments.has("json") || arguments.has("require") || hasNotes;
    const ResultPtr drawn = chooseDraw(arguments, scenario);
    ProgressLine progress(Text::tr("Simulating"));
    ResultPair results = evaluateWithHealthy(
        {.onProgress = [&](double fraction) { progress.report(fraction); }, .earlier = {drawn}}, scenario,
        {.bisection = reports || view.overlay == "bisection",
         .completion = reports,
         .simulation = reports || showsPauses});
    if (reports || view.overlay == "chance")
        results = withAllDraws(results, {.earlier = {drawn}});

    const QString only = view.lens && !view.isSchematic ? " · " + lensTitle(*scenario.fabric, view.lens) : QString();
    const MapPicture map{sceneOfView(mapModelOf(scenario.fabric), results, view, theme), shownText(view.title) + only,
                         mapCaption(scenario, view.overlay),
                         [&](const Projection& whole) { return cameraOf(whole, view); }};
    const MapLayout& layout = map.scene.model->layout;
    if (!view.focus.empty() &&
        std::ranges::none_of(view.focus, [&](const Element& each) { return layout.shows(each); }) &&
        arguments.has("focus"))
        throw InputError(Text::tr("--focus names nothing that --only shows"));
    progress.erase();
    return deliver(arguments, {.figures = withSpreadKeys(summarize(*results.result)), .showsFigures = false},
                   {{path, mapFileBytes(path, map, size)}});
}

Scenario withViews(Scenario scenario, const Arguments& arguments) {
    std::vector<SavedView>& views = scenario.presentation.views;
    if (views.empty())
        views = makeTour(scenario);
    else if (arguments.has("fail") || arguments.has("degrade"))
        throw InputError(Text::tr("each saved view has failures of its own, so --fail and --degrade would do nothing"));
    return scenario;
}

void checkScenarioPath(const QString& path) {
    if (!path.endsWith(".closeup", Qt::CaseInsensitive))
        throw InputError({path}, Text::tr("a scenario's name must end in .closeup"));
}

int runTour(const Arguments& arguments) {
    arguments.forEach("out", checkScenarioPath);
    const Scenario scenario =
        withViews(scenarioFrom(arguments, {.savesScenario = arguments.has("out"), .variesScenario = true}), arguments);
    Report report{.figures = {countFigure("view_count", Text::tr("Saved views"), scenario.presentation.views.size())},
                  .tables = {{.columns = {{"title"}, {"caption"}}, .jsonKey = "views"}},
                  .showsFigures = false,
                  .title = displayTitle(scenario)};
    std::vector<Row> rows;
    forEachView(scenario, {}, [&](const SavedView& view, const ResultPair& results) {
        const QString title = shownText(view.title);
        const QString caption = captionOf(view, results);
        rows.push_back({title, caption});
        report.paragraphs.emplace_back(QString::number(rows.size()) + ". " + title + '\n' + caption);
    });
    report.tables.front().setRows(std::move(rows));
    std::vector<OutputFile> files;
    if (arguments.has("out"))
        files = {{arguments.text("out"), scenarioText(scenario)}};
    return deliver(arguments, report, files);
}

int runDeck(const Arguments& arguments) {
    checkDeckPath(arguments.text("out"));
    const DeckOptions options{pictureSizeFrom(arguments), &themeFrom(arguments)};
    const Scenario scenario = scenarioFrom(arguments, {.variesScenario = true});
    const bool isOnlyComparison = !scenario.rivals.list.empty() && scenario.presentation.views.empty();
    return deliver(
        arguments, {},
        deckFiles(arguments.text("out"), isOnlyComparison ? scenario : withViews(scenario, arguments), options));
}

} // namespace

Command renderCommand() {
    const Parameters own{
        sourceOption(),
        option("out", "FILE", Text::tr(".png, .svg or .pdf; for the schematic also .drawio"), Use::Required),
        {.key = "overlay", .type = Parameter::Type::Choice, .choices = overlayKeys(), .help = Text::tr("Overlay")},
        option("focus", "NAME", Text::tr("Zoom to a container, a server, a switch or a link")),
        option("only", "NAME",
               Text::tr("Show only a rail, a plane, a job or any other name; or 'paths:A + B', or pauses")),
        option("schematic", {}, Text::tr("Draw the schematic, with like containers folded together")),
        option("draw", "N|worst", Text::tr("The hash draw to show, counted from 0"))};
    return {"render", Text::tr("Draw the map, a lens or the schematic to a picture file"),
            own + pictureOptions() + scenarioOptions() + reportOptions(), runRender, Platform::Painting};
}

Command tourCommand() {
    const Parameter out = option("out", "FILE", Text::tr("Save the scenario with its views, as .closeup"));
    return {"tour", Text::tr("Print the saved views with their figures; with none, make a tour of the fabric"),
            Parameters{sourceOption(), out} + scenarioOptions() + reportOptions(), runTour};
}

Command deckCommand() {
    const Parameter out =
        option("out", "FILE", Text::tr("One .pdf or .pptx, or .png or .svg for numbered pictures"), Use::Required);
    return {"deck", Text::tr("Draw the saved comparison and views, or else a tour of the fabric, as slides"),
            Parameters{sourceOption(), out} + pictureOptions() + scenarioOptions(), runDeck, Platform::Painting};
}

} // namespace closeup
