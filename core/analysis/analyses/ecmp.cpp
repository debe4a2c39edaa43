// Where hashed flows collide, and what other draws, more queue pairs and spraying would deliver.

#include "core/analysis/analyses/live_parts.h"
#include "core/analysis/findings/findings.h"
#include "core/analysis/findings/traffic_edits.h"
#include "core/analysis/report/analysis.h"
#include "core/analysis/wording/wording.h"
#include "core/engine/solver/solution.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "core/model/fabric/names.h"

namespace closeup {
namespace {

Table spreadTable(const std::vector<RoutingSpread>& spreads, const Scenario& scenario) {
    const TrafficPlan& plan = scenario.traffic;
    const std::vector<Job>& jobs = scenario.workload.jobs;
    // People read the jobs' step times first, and those need the room.
    const auto unlessJobs = [&](const QString& title) { return titleIf(jobs.empty(), title); };
    Table table{.name = "spread",
                .title = Text::tr("Spread over draws"),
                .columns = {{"routing"},
                            {"qps"},
                            {"seeds"},
                            {"title", Text::tr("Routing")},
                            {"mean_delivered_share", Text::tr("Delivered"), Quantity::Fraction},
                            {"least_delivered_share", unlessJobs(Text::tr("Worst draw")), Quantity::Fraction},
                            {"most_delivered_share", unlessJobs(Text::tr("Best draw")), Quantity::Fraction},
                            {"mean_overloaded_links", Text::tr("Collisions"), Quantity::Count}},
                .jsonKey = "spread",
                .isWhole = true};
    const std::size_t parts = plan.parts.size() > 1 ? plan.parts.size() : 0;
    for (std::size_t part = 0; part < parts; ++part)
        table.columns.push_back({QStringLiteral("part%1_delivered_share").arg(part + 1),
                                 unlessJobs(partTitle(*scenario.fabric, plan.parts[part])), Quantity::Fraction});
    for (std::size_t job = 0; job < jobs.size(); ++job)
        table.columns.push_back({QStringLiteral("job%1_step_s").arg(job + 1), jobs[job].name, Quantity::Seconds});

    std::vector<Row> rows;
    for (const RoutingSpread& spread : spreads) {
        Row row{routingModeKey(spread.routing.mode), spread.routing.queuePairs,  spread.deliveredShares.size(),
                routingSpreadTitle(spread.routing),  spread.deliveredShare.mean, spread.deliveredShare.min,
                spread.deliveredShare.max,           spread.meanCollisions};
        for (std::size_t part = 0; part < parts; ++part)
            row.emplace_back(spread.partShares[part]);
        row.insert(row.end(), spread.meanStepsS.begin(), spread.meanStepsS.end());
        rows.push_back(std::move(row));
    }
    table.setRows(std::move(rows));
    table.applyCase = [spreads](std::size_t row, Scenario& edited) {
        edited.routing.mode = spreads[row].routing.mode;
        edited.routing.queuePairs = spreads[row].routing.queuePairs;
    };
    return table;
}

Chart spreadChart(const std::vector<RoutingSpread>& spreads) {
    Series seeds{Text::tr("one hash draw"), Series::Mark::Dots};
    Series means{Text::tr("mean"), Series::Mark::Diamonds};
    for (const RoutingSpread& spread : spreads) {
        means.add(routingSpreadTitle(spread.routing), spread.deliveredShare.mean);
        for (const double share : spread.deliveredShares)
            seeds.add(means.points.back().category, share, means.points.back().x);
    }
    return {Text::tr("Delivered share of the offered traffic"),
            {},
            {.quantity = Quantity::Fraction, .min = 0.95, .max = 1},
            {seeds, means}};
}

Report runEcmp(const Scenario& scenario, const Arguments& arguments, const RunControl& control) {
    const ResultPtr result = evaluateFor(control, scenario);
    if (result->solution->routes->traffic->isEmpty())
        throw InputError(Text::tr("there is no traffic to route: add some, as with --traffic"));
    const auto seeds = static_cast<int>(arguments.number("seeds", routingDrawCount(*result)));
    const std::vector<RoutingSpread> spreads = studyRoutingSpread(*result, seeds, control.onProgress, control.stop);
    const Table collisions = collisionsTable(result, findCollisions(*result, control.stop));
    const RoutingSpread& plain = spreads.front();
    const RoutingSpread& best =
        *std::ranges::max_element(spreads, {}, [](const RoutingSpread& one) { return one.deliveredShare.mean; });
    QString headline =
        Text::tr("Mean fair share over %1 hash draws: %2 delivers %3 of what is offered, and %4 delivers %5.")
            .arg(formatNumber(seeds), routingSpreadTitle(plain.routing), formatPercent(plain.deliveredShare.mean),
                 routingSpreadTitle(best.routing), formatPercent(best.deliveredShare.mean));
    if (result->jobs)
        headline += ' ' + Text::tr("A job's column is its step time.");
    QStringList caveats = caveatsOf(*result) + routingNotes({.mode = RoutingMode::Adaptive});
    caveats.removeDuplicates();
    return {.headline = headline,
            .figures = {countFigure("overloaded_links", Text::tr("Links where flows collide"), collisions.rowCount),
                        countFigure("seeds", Text::tr("Hash draws tried"), seeds)},
            .tables = {spreadTable(spreads, scenario), collisions},
            .charts = {spreadChart(spreads)},
            .caveats = caveats};
}

} // namespace

Table collisionsTable(const ResultPtr& result, std::vector<Collision> collisions) {
    const auto ifJobs = [&](const QString& title) { return titleIf(result->jobs != nullptr, title); };
    const auto all = std::make_shared<const std::vector<Collision>>(std::move(collisions));
    const auto makeRow = [result, all](std::size_t row) {
        const Fabric& fabric = result->fabric();
        const Collision& one = (*all)[row];
        return Row{one.arc.value,
                   uniqueName(fabric, fabric.from(one.arc)),
                   uniqueName(fabric, fabric.to(one.arc)),
                   one.flows,
                   one.offeredGbps,
                   one.capacityGbps,
                   one.jobsHeldBack.join(", "),
                   one.phase == ShownPhase::Average ? QString() : shownPhaseKeys()[static_cast<int>(one.phase)]};
    };
    return {.name = "collisions",
            .title =
                Text::tr("Collisions under %1, in draw %2")
                    .arg(routingSpreadTitle(result->scenario->routing), formatNumber(result->scenario->draws.shown)),
            .columns = {{"id"},
                        {"from", Text::tr("From")},
                        {"to", Text::tr("To")},
                        {"flows", Text::tr("Flows"), Quantity::Count},
                        {"offered_gbps", Text::tr("Offered"), Quantity::Gbps},
                        {"capacity_gbps", Text::tr("Capacity"), Quantity::Gbps},
                        {"holds_back", ifJobs(Text::tr("Holds back"))},
                        {"phase", ifJobs(Text::tr("Phase"))}},
            .rowCount = all->size(),
            .makeRow = makeRow,
            .subjectOf = [all](std::size_t row) { return Elements{linkOf((*all)[row].arc)}; },
            .jsonKey = "collisions"};
}

Analysis ecmpAnalysis() {
    const auto disregard = [](Scenario& scenario) {
        scenario.congestion = {};
        scenario.routing.mode = {};
        scenario.routing.queuePairs = 1;
    };
    return {.key = "ecmp",
            .title = Text::tr("ECMP"),
            .summary = Text::tr("Find hash collisions, and compare queue pairs and spraying over draws"),
            .introduction = Text::tr("Would more queue pairs help? This routes the same flows with 1 to 16 queue "
                                     "pairs, in many hash draws, and by spraying. Click a row to use its routing."),
            .parameters = {{.key = "seeds",
                            .title = Text::tr("Draws"),
                            .type = Parameter::Type::Whole,
                            .min = 1,
                            .max = 100'000,
                            .help = Text::tr(
                                "Hash draws to try (as --draws, or else 3 to 256, by the size of the traffic)"),
                            .blankMeans = Text::tr("automatic")}},
            .run = runEcmp,
            .output = Analysis::Output::Tables,
            .disregard = disregard,
            .hasOwnPage = true,
            .appliesTo = hasTraffic};
}

} // namespace closeup
