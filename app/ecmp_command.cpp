#include "app/commands.h"
#include "app/console.h"
#include "app/report.h"
#include "app/scenario_options.h"
#include "core/base/text.h"
#include "core/io/congestion/congestion_tables.h"
#include "core/scenario/evaluate.h"
#include "core/scenario/findings.h"

#include <QDir>

namespace closeup {
namespace {

int runEcmp(const Arguments& arguments) {
    constexpr std::size_t mostShown = 10;
    constexpr int mostSeeds = 100'000;
    const Scenario scenario = scenarioFrom(arguments);
    const ResultPtr result = evaluate(scenario, {.stages = loadOnly});
    if (result->solution->routes->traffic->isEmpty())
        throw InputError(Text::tr("there is no traffic to route: give some with --traffic"));
    const auto seeds = static_cast<int>(arguments.whole("--seeds", 1, mostSeeds, defaultSeedCount(*result)));
    std::vector<RoutingSpread> spreads;
    {
        ProgressLine progress(Text::tr("Trying hash seeds"));
        spreads = studyRoutingSpread(*result, seeds, [&](double share) { progress.report(share); });
    }
    const FigureTable spread = routingSpreadTable(spreads, scenario);
    const FigureTable collisions = collisionsTable(*result, findCollisions(*result));
    Report report{
        .heading = headingOf(scenario),
        .figures = {countFigure("overloaded_links", Text::tr("Links where flows collide"), collisions.rows.size()),
                    countFigure("seeds", Text::tr("Hash seeds tried"), seeds)},
        .paragraphs = {(result->jobs ? Text::tr("Delivered share of the offered traffic, and each job's mean step time")
                                     : Text::tr("Share of the offered traffic that is delivered at fair-share rates")) +
                       '\n' + formatColumns(spread.textRows())},
        .caveats = caveatsOf(*result),
        .details = {{"spread", spread.json()}, {"collisions", collisions.json()}}};
    if (!collisions.rows.empty())
        report.paragraphs << Text::tr("The worst collisions as routed now") + '\n' +
                                 formatColumns(collisions.textRows(mostShown));
    if (arguments.has("--out")) {
        const QDir folder(arguments.value("--out"));
        report.files = {{folder.filePath("spread.csv"), spread.csv()},
                        {folder.filePath("collisions.csv"), collisions.csv()}};
    }
    return deliver(arguments, report);
}

} // namespace

Command ecmpCommand() {
    const Options own{sourceOption(),
                      {"--seeds", "N", Text::tr("Hash seeds to try (3 to 256, by the size of the traffic)")},
                      {"--out", "DIR", Text::tr("Write spread.csv and collisions.csv")}};
    return {"ecmp", Text::tr("Find hash collisions, and compare queue pairs and spraying over seeds"),
            own + scenarioOptions() + reportOptions(), runEcmp};
}

} // namespace closeup
