// What a link flap costs under the retransmission settings, and which settings to choose. The scenario may lack a
// fabric, and then there is no link.

#include "core/analysis/analyses/live_parts.h"
#include "core/analysis/findings/findings.h"
#include "core/analysis/report/analysis.h"
#include "core/analysis/wording/wording.h"
#include "core/engine/solver/solution.h"
#include "core/engine/workload/timing.h"
#include "core/model/base/text.h"
#include "core/model/fabric/brief_text.h"
#include "core/model/fabric/names.h"
#include "core/model/scenario/congestion_parameters.h"

#include <cmath>

namespace closeup {
namespace {

FlapSettings flapSettingsFrom(const Arguments& arguments, const Scenario& scenario) {
    FlapSettings flap = scenario.congestion.flap;
    for (const Setting<FlapSettings>& setting : flapParameters())
        setting.set(flap, arguments.number(setting.key, setting.get(flap)));
    if (arguments.has("length_s") && !arguments.has("longest_s"))
        flap.longestS = flap.lengthS;
    arguments.forEach("link", [&](const QString& text) { flap.link = resolveOneLink(*scenario.fabric, text); });
    return flap;
}

Figure secondsFigure(const QString& key, const QString& title, double seconds) {
    if (seconds == unlimited)
        return {.key = key, .title = title, .quantity = Quantity::Seconds, .note = Text::tr("without end")};
    return {key, title, Quantity::Seconds, seconds};
}

/// For files; people get the chart.
Table stallTable(const Flap& flap) {
    constexpr int pointsPerDecade = 20;
    Table table{.name = "stall",
                .columns = {{"length_s"}, {"fate"}, {"stall_s"}, {"recommended_fate"}, {"recommended_stall_s"}}};
    std::vector<Row> rows;
    for (const double lengthS : flapLengthsS(flap.settings, pointsPerDecade)) {
        const FlapOutcome given = flap.outcome(lengthS);
        const FlapOutcome advised = flap.recommended().outcome(lengthS);
        rows.push_back({lengthS, flapFateKey(given.fate), given.stallS, flapFateKey(advised.fate), advised.stallS});
    }
    table.setRows(std::move(rows));
    return table;
}

void addThoseHit(Report& report, const Flap& flap, LinkId link, const ResultPtr& result) {
    const FlowsHit hit = flowsHitBy(*result->solution, link);
    report.figures.push_back(countFigure("flows_hit", Text::tr("Flows hit"), hit.count));
    report.figures.push_back({"stalled_gbps", Text::tr("Traffic stalled"), Quantity::Gbps, hit.gbps});
    report.tables.push_back(flowsHitTable(result, hit));
    report.caveats << caveatsOf(*result);
    QStringList jobNames;
    if (result->jobs) {
        report.headline += ' ' + describeJobsHit(flap, *result->jobs);
        for (const std::size_t job : jobsHitBy(*result->jobs, link))
            jobNames << result->jobs->layout->jobs[job].name;
    }
    report.facts.push_back({"routed_round", flap.isRoutedRound()});
    report.facts.push_back({"jobs_hit", jobNames});
}

Report runFlap(const Scenario& scenario, const Arguments& arguments, const RunControl& control) {
    const FlapSettings given = flapSettingsFrom(arguments, scenario);
    const ResultPtr result = given.link ? evaluateFor(control, scenario) : nullptr;
    const Flap flap = result ? flapOn(*result->state, given) : Flap{given};
    const Flap advised = flap.recommended();
    QString settings = Text::tr("NCCL_IB_TIMEOUT=%1, NCCL_IB_RETRY_CNT=%2, adaptive retransmission %3")
                           .arg(QString::number(given.timeoutExponent), QString::number(given.retryCount),
                                given.adaptive ? Text::tr("on") : Text::tr("off"));
    if (given.link)
        settings.prepend(briefNameOf(*scenario.fabric, *given.link) + ": ");
    Report report{
        .headline = describeFlapOutcome(flap),
        .figures = {secondsFigure("length_s", Text::tr("Flap"), given.lengthS),
                    secondsFigure("timeout_s", Text::tr("Timeout"), retransmissionTimeoutS(given.timeoutExponent)),
                    secondsFigure("stall_s", Text::tr("Stall"), flap.outcome().stallS),
                    secondsFigure("longest_survived_s", Text::tr("Longest outage survived"), longestSurvivedS(given))},
        .tables = {stallTable(flap)},
        .charts = {stallChart(flap)},
        .caveats = {flapCaveat()},
        .paragraphs = {settings, describeFlapAdvice(flap)},
        .facts = {{"fate", flapFateKey(flap.outcome().fate)},
                  {"recommended.timeout", static_cast<double>(advised.settings.timeoutExponent)},
                  {"recommended.retry_count", static_cast<double>(advised.settings.retryCount)},
                  {"recommended.adaptive", advised.settings.adaptive},
                  {"recommended.stall_s", advised.outcome().stallS}}};
    if (given.link)
        addThoseHit(report, flap, *given.link, result);
    else
        report.paragraphs.emplace_back(
            Text::tr("For the flows and jobs that it hits, give a SOURCE with traffic, and --link."), Tone::Muted);
    return report;
}

} // namespace

Chart stallChart(const Flap& flap) {
    constexpr int pointsPerDecade = 100;
    const std::vector<double> lengthsS = flapLengthsS(flap.settings, pointsPerDecade);
    const auto axis = [&](const QString& label) {
        return ChartAxis{label, Quantity::Seconds, lengthsS.front(), 1, true};
    };
    const auto curve = [&](Series series, const Flap& shown, bool recovers) {
        for (const double lengthS : lengthsS) {
            const FlapOutcome outcome = shown.outcome(lengthS);
            const bool isShown = (outcome.fate == FlapFate::Recovers) == recovers && std::isfinite(outcome.stallS);
            series.points.push_back({lengthS, isShown ? outcome.stallS : NAN});
        }
        return series;
    };
    return {Text::tr("Stall against flap length"),
            axis(Text::tr("Flap length")),
            axis(Text::tr("Stall")),
            {curve({Text::tr("as set")}, flap, true),
             curve({Text::tr("recommended"), Series::Mark::Dashes, {}, Tone::Better}, flap.recommended(), true),
             curve({.name = Text::tr("dies"), .tone = Tone::Worse}, flap, false)}};
}

Table flowsHitTable(const ResultPtr& result, const FlowsHit& hit) {
    const auto listed = std::make_shared<const std::vector<std::size_t>>(hit.listed);
    const auto flowOf = [result, listed](std::size_t row) {
        return result->solution->routes->traffic->flows[(*listed)[row]];
    };
    const auto makeRow = [=](std::size_t row) {
        return Row{uniqueName(result->fabric(), flowOf(row).source),
                   uniqueName(result->fabric(), flowOf(row).destination),
                   result->solution->flowRateGbps((*listed)[row])};
    };
    return {.title = Text::tr("Flows hit"),
            .columns = {{"src", Text::tr("From")},
                        {"dst", Text::tr("To")},
                        {"rate_gbps", Text::tr("Fair share"), Quantity::Gbps}},
            .rowCount = listed->size(),
            .makeRow = makeRow,
            .subjectOf = [flowOf](std::size_t row) { return Elements{flowOf(row).source, flowOf(row).destination}; },
            .jsonKey = "flows"};
}

Analysis flapAnalysis() {
    const Parameters parameters{{.key = "link", .help = Text::tr("The link that flaps"), .valueName = "A--B"}};

    return {.key = "flap",
            .title = Text::tr("Link flap"),
            .summary = Text::tr("Work out what a link flap costs, and recommend retransmission settings"),
            .parameters = parameters + flapFlags(),
            .run = runFlap,
            .output = Analysis::Output::OneTable,
            .hasOwnPage = true};
}

} // namespace closeup
