// Saved views on the command line: `tour` tells them in words, and `deck` draws them.

#include "app/commands.h"
#include "app/picture_options.h"
#include "app/report.h"
#include "app/scenario_options.h"
#include "core/base/stored_text.h"
#include "core/base/text.h"
#include "core/io/scenario/scenario_file.h"
#include "core/present/captions.h"
#include "core/present/tour.h"
#include "core/present/views.h"
#include "ui/present/deck.h"

namespace closeup {
namespace {

Scenario scenarioWithViews(const Arguments& arguments) {
    Scenario scenario = scenarioFrom(arguments);
    std::vector<SavedView>& views = scenario.presentation.views;
    if (views.empty())
        views = makeTour(scenario);
    else if (arguments.has("--fail") || arguments.has("--degrade"))
        throw InputError(Text::tr("each saved view has failures of its own, so --fail and --degrade would do nothing"));
    return scenario;
}

void checkScenarioPath(const QString& path) {
    if (!path.endsWith(".closeup", Qt::CaseInsensitive))
        throw InputError({path}, Text::tr("a scenario's name must end in .closeup"));
}

int runTour(const Arguments& arguments) {
    const Scenario scenario = scenarioWithViews(arguments);
    Report report{.heading = displayTitle(scenario),
                  .figures = {countFigure("view_count", Text::tr("Saved views"), scenario.presentation.views.size())},
                  .hidesFigures = true};
    Json::Array records;
    forEachView(scenario, {}, [&](const SavedView& view, const ResultPair& results) {
        const QString title = shownText(view.title);
        const QString caption = captionOf(view, results);
        records.emplace_back(Json::Object{{"title", title}, {"caption", caption}});
        report.paragraphs << QString::number(records.size()) + ". " + title + '\n' + caption;
    });
    report.details = {{"views", records}};
    if (arguments.has("--out"))
        report.files = {{arguments.value("--out"), scenarioText(scenario)}};
    return deliver(arguments, report);
}

int runDeck(const Arguments& arguments) {
    const DeckOptions options{pictureSizeFrom(arguments), &themeFrom(arguments)};
    return deliver(arguments,
                   {.files = deckFiles(arguments.value("--out"), deckPictures(scenarioWithViews(arguments), options))});
}

} // namespace

Command tourCommand() {
    const Option out{"--out", "FILE", Text::tr("Save the scenario with its views, as .closeup"), Use::Optional,
                     checkScenarioPath};
    return {"tour", Text::tr("Print the saved views with their figures; with none, make a tour of the fabric"),
            Options{sourceOption(), out} + scenarioOptions() + reportOptions(), runTour};
}

Command deckCommand() {
    const Option out{"--out", "FILE", Text::tr("One .pdf, or .png or .svg for numbered pictures"), Use::Required,
                     checkPicturePath};
    return {"deck", Text::tr("Draw the saved views, or else a tour of the fabric, as slides"),
            Options{sourceOption(), out} + pictureOptions() + scenarioOptions(), runDeck, Platform::Painting};
}

} // namespace closeup
