#include "app/commands.h"
#include "app/console.h"
#include "app/report.h"
#include "app/scenario_options.h"
#include "core/base/text.h"
#include "core/congestion/flap.h"
#include "core/congestion/parameters.h"
#include "core/fabric/names.h"
#include "core/io/congestion/congestion_fields.h"
#include "core/io/congestion/congestion_tables.h"
#include "core/scenario/evaluate.h"
#include "core/scenario/findings.h"

namespace closeup {
namespace {

FlapSettings flapFrom(const Arguments& arguments, FlapSettings flap) {
    flap.lengthS = arguments.number("--length-s", 0, mostFlapS, flap.lengthS);
    flap.longestS =
        arguments.number("--longest-s", 0, mostFlapS, arguments.has("--length-s") ? flap.lengthS : flap.longestS);
    flap.timeoutExponent = static_cast<int>(arguments.whole("--timeout", 0, mostTimeoutExponent, flap.timeoutExponent));
    flap.retryCount = static_cast<int>(arguments.whole("--retry-count", 0, mostRetryCount, flap.retryCount));
    flap.adaptive = arguments.choice("--adaptive", {"off", "on"}, flap.adaptive ? 1 : 0) == 1;
    return flap;
}

Figure secondsFigure(const QString& key, const QString& title, double seconds) {
    if (seconds == unlimited)
        return {.key = key, .title = title, .quantity = Quantity::Seconds, .note = Text::tr("without end")};
    return {key, title, Quantity::Seconds, seconds};
}

Report timerReport(const FlapSettings& flap) {
    const FlapOutcome outcome = flapOutcome(flap, flap.lengthS);
    const FlapSettings advised = recommendedFor(flap);
    return {.heading = Text::tr("NCCL_IB_TIMEOUT=%1, NCCL_IB_RETRY_CNT=%2, adaptive retransmission %3")
                           .arg(QString::number(flap.timeoutExponent), QString::number(flap.retryCount),
                                flap.adaptive ? Text::tr("on") : Text::tr("off")),
            .figures = {secondsFigure("length_s", Text::tr("Flap"), flap.lengthS),
                        secondsFigure("timeout_s", Text::tr("Timeout"), retransmissionTimeoutS(flap.timeoutExponent)),
                        secondsFigure("stall_s", Text::tr("Stall"), outcome.stallS),
                        secondsFigure("longest_survived_s", Text::tr("Longest flap survived"), longestSurvivedS(flap))},
            .paragraphs = {describeFlapOutcome(flap) + '\n' + describeFlapAdvice(flap)},
            .caveats = {flapCaveat()},
            .details = {{"fate", flapFateKey(outcome.fate)},
                        {"recommended", Json::Object{{"timeout", advised.timeoutExponent},
                                                     {"retry_count", advised.retryCount},
                                                     {"adaptive", advised.adaptive},
                                                     {"stall_s", flapOutcome(advised, flap.lengthS).stallS}}}}};
}

void addFlowsHit(const Scenario& scenario, LinkId link, Report& report) {
    constexpr std::size_t mostShown = 10;
    const ResultPtr result = evaluate(scenario, {.stages = loadOnly});
    const FlowsHit hit = flowsHitBy(*result->solution, link);
    const FigureTable table = flowsHitTable(*result->solution, hit.listed);
    report.heading = headingOf(scenario) + '\n' + nameOf(*scenario.fabric, link) + ": " + report.heading;
    report.figures.push_back(countFigure("flows_hit", Text::tr("Flows hit"), hit.count));
    report.figures.push_back({"stalled_gbps", Text::tr("Traffic stalled"), Quantity::Gbps, hit.gbps});
    if (!table.rows.empty())
        report.paragraphs << formatColumns(table.textRows(mostShown));
    report.caveats << caveatsOf(*result);
    report.details.emplace_back("flows", table.json());
}

int runFlap(const Arguments& arguments) {
    if (!arguments.has("SOURCE")) {
        for (const Option& option : scenarioOptions() + Options{{"--link", {}, {}}}) {
            if (arguments.has(option.name))
                throw InputError(Text::tr("%1 needs a SOURCE").arg(option.name));
        }
    }
    const Scenario scenario = arguments.has("SOURCE") ? scenarioFrom(arguments) : Scenario();
    FlapSettings flap = flapFrom(arguments, scenario.congestion.flap);
    arguments.forEach("--link", [&](const QString& text) { flap.link = resolveOneLink(*scenario.fabric, text); });
    Report report = timerReport(flap);
    if (flap.link)
        addFlowsHit(scenario, *flap.link, report);
    else
        report.paragraphs << Text::tr("For the flows that it hits, give a SOURCE with traffic, and --link.");
    if (arguments.has("--out"))
        report.files = {{arguments.value("--out"), flapCurveTable(flap).csv()}};
    return deliver(arguments, report);
}

} // namespace

Command flapCommand() {
    const Options own{sourceOption(Use::Optional),
                      {"--link", "A--B", Text::tr("The link that flaps")},
                      {"--length-s", "S", Text::tr("How long it stays down (3)")},
                      {"--timeout", "N", Text::tr("NCCL_IB_TIMEOUT (20)")},
                      {"--retry-count", "N", Text::tr("NCCL_IB_RETRY_CNT (7)")},
                      {"--adaptive", "on|off", Text::tr("Adaptive retransmission (off)")},
                      {"--longest-s", "S", Text::tr("The longest flap to recommend settings for (--length-s, or 10)")},
                      {"--out", "FILE", Text::tr("Write stall against flap length as CSV")}};
    return {"flap", Text::tr("Work out what a link flap costs, and recommend retransmission settings"),
            own + scenarioOptions() + reportOptions(), runFlap};
}

} // namespace closeup
