#include "core/analysis/analyses/solve.h"

#include "core/analysis/findings/collective_notes.h"
#include "core/analysis/findings/demand_findings.h"
#include "core/analysis/findings/findings.h"
#include "core/analysis/findings/found_notes.h"
#include "core/analysis/findings/job_findings.h"
#include "core/analysis/metrics/job_spread.h"
#include "core/analysis/metrics/summary.h"
#include "core/analysis/metrics/tables.h"
#include "core/analysis/wording/wording.h"
#include "core/engine/evaluate/draws.h"
#include "core/engine/workload/placement.h"
#include "core/engine/workload/timing.h"
#include "core/model/base/text.h"
#include "core/model/fabric/hostlist.h"
#include "core/model/fabric/names.h"

namespace closeup {
namespace {

/// Each cell beside its column, so that the two cannot drift apart. People see the means of the draws, and files get
/// the shown draw and then the spreads.
std::vector<std::pair<Column, Cell>> jobCells(const Fabric& fabric, const Job& job, const JobReport& report,
                                              const JobSpread& spread, const std::vector<NodeId>& ranks,
                                              const PhaseAlgorithms& algorithms, bool hasDraws) {
    const StepTime& step = report.step;
    const bool runs = report.status != JobStatus::Stopped;
    const bool computes = runs && job.hasModel();
    const bool isUnknown = job.kind == JobKind::Unknown;
    const auto only = [](bool has, const Cell& cell) { return has ? cell : Cell(); };
    const auto ofOneDraw = [&](const QString& title) {
        return hasDraws ? Text::tr("%1 (one draw)").arg(title) : title;
    };
    const auto linkName = [&](LinkId link) { return link.valid() ? Cell(nameOf(fabric, link)) : Cell(); };
    const auto hostlist = [&](const Elements& servers) {
        return servers.empty() ? Cell() : hostlistOf(fabric, servers);
    };
    Elements replaced;
    Elements spares;
    for (const Replacement& replacement : report.replacements) {
        replaced.push_back(replacement.server);
        if (replacement.spare)
            spares.push_back(*replacement.spare);
    }
    QStringList parts;
    for (const StepPart& part : computes ? stepParts(step) : std::vector<StepPart>())
        parts << part.title + ' ' + formatDuration(part.exposedS);
    const ArcId bottleneck = report.bottlenecks[indexOf(report.worstPhase)];

    std::vector<std::pair<Column, Cell>> cells{
        {{"name", Text::tr("Job")}, job.name},
        {{{}, Text::tr("GPUs"), Quantity::Count}, job.gpus},
        {{"status", Text::tr("Status")}, {jobStatusKey(report.status), jobStatusTitle(spread.status)}},
        {{"step_s", Text::tr("Step"), Quantity::Seconds}, only(runs, {step.totalS, formatStepTime(spread.stepS.mean)})},
        {{{}, titleIf(hasDraws, Text::tr("Over the draws"))},
         runs ? formatBounds(formatStepTime, spread.stepS) : QString()},
        {{"healthy_step_s"}, only(report.healthyStepS > 0, report.healthyStepS)},
        {{"slowdown", Text::tr("Failures"), Quantity::Slowdown}, only(runs, {report.slowdown, spread.slowdownText()})},
        {{"gpu_hours_lost_per_day"}, report.gpuHoursLostPerDay},
        {{"cause_link"}, linkName(report.cause)},
        {{"bottleneck_link"}, linkName(bottleneck.valid() ? linkOf(bottleneck) : LinkId())},
        {{"replace_servers"}, hostlist(replaced)},
        {{"nearest_spares"}, hostlist(spares)},
        {{"alone_step_s"}, only(runs, report.aloneStepS)},
        {{"neighbour_slowdown", ofOneDraw(Text::tr("Neighbours")), Quantity::Slowdown},
         only(runs, report.neighbourSlowdown())},
        {{{}, ofOneDraw(Text::tr("Speed"))}, runs ? speedText(job, step) : QString()},
        {{{}, ofOneDraw(Text::tr("Where the time goes"))}, parts.join(", ")},
        {{"preset"}, job.preset},
        {{"gpus"}, job.gpus},
        {{"tokens_per_s"}, only(computes, step.tokensPerS)},
        {{"mfu"}, only(computes, step.mfu)},
        {{"algbw_gb_per_s"}, only(runs && job.isCollective(), step.algorithmGBps)},
        {{"busbw_gb_per_s"}, only(runs && job.isCollective(), step.busGBps)},
        {{"compute_s"}, only(computes, step.computeS)},
        {{"bubble_s"}, only(computes, step.bubbleS)}};
    const auto addPhase = [&](JobPhase phase) {
        cells.push_back({{phaseKey(phase) + "_s"}, only(computes, step.communicationS[indexOf(phase)])});
        cells.push_back({{phaseKey(phase) + "_exposed_s"}, only(computes, step.exposedS[indexOf(phase)])});
    };
    for (const JobPhase phase :
         {JobPhase::Tensor, JobPhase::Data, JobPhase::Pipeline, JobPhase::Expert, JobPhase::KvCache})
        addPhase(phase);
    cells.push_back({{"servers"}, hostlist(serversOfRanks(fabric, ranks))});
    const GpuFigures gpu = gpuFigures(fabric, job.gpu);
    cells.push_back({{"gpu", Text::tr("GPU")}, {gpu.key, gpu.name}});
    const Algorithm algorithm = mainAlgorithmOf(algorithms);
    cells.push_back(
        {{"algorithm", Text::tr("Algorithm")}, {usedAlgorithmKey(algorithm), usedAlgorithmTitle(algorithm)}});
    for (const JobPhase phase : {JobPhase::Tensor, JobPhase::Data}) {
        const Algorithm used = algorithms[indexOf(phase)];
        cells.push_back({{phaseKey(phase) + "_algorithm"}, only(used != Algorithm::Auto, usedAlgorithmKey(used))});
    }
    addPhase(JobPhase::Context);
    for (const auto& [key, figure] : {std::pair("step_s", spread.stepS), {"healthy_step_s", spread.healthyStepS}}) {
        for (const auto& [member, value] : spreadMembers(figure))
            cells.push_back({{QStringLiteral("spread.%1.%2").arg(key, member)}, only(figure.max > 0, value)});
    }
    cells.push_back({{"least_slowdown"}, only(runs && isUnknown, report.leastSlowdown)});
    return cells;
}

} // namespace

Table jobsTable(const ResultPtr& result) {
    Table table{.name = "jobs",
                .title = Text::tr("Jobs"),
                .rowCount = result->jobs ? result->jobs->reports.size() : 0,
                .jsonKey = "jobs",
                .isWhole = true};
    const bool hasDraws = result->draws && result->draws->count > 1;
    for (auto& [column, cell] : jobCells(result->fabric(), {}, {}, {}, {}, {}, hasDraws))
        table.columns.push_back(std::move(column));
    table.makeRow = [result, hasDraws, spreads = jobSpreadsOf(*result)](std::size_t job) {
        const JobLayout& layout = *result->jobs->layout;
        Row row;
        for (auto& [column, cell] : jobCells(result->fabric(), layout.jobs[job], result->jobs->reports[job],
                                             spreads[job], layout.ranks[job], layout.algorithms[job], hasDraws))
            row.push_back(std::move(cell));
        return row;
    };
    return table;
}

ResultPair evaluateWithHealthy(RunControl control, const Scenario& scenario, Stages stages) {
    ResultPtr healthy;
    if (const Scenario twin = healthyTwin(scenario); twin != scenario) {
        Stages twinStages = stages;
        twinStages.simulation = false;
        healthy = evaluateFor(control, twin, twinStages);
        control.earlier.push_back(healthy);
    }
    const ResultPtr result = evaluateFor(control, scenario, stages);
    return {result, healthy ? healthy : result};
}

Report solveReport(const ResultPair& results) {
    const auto& [result, healthy] = results;
    Report report{.figures = withSpreadKeys(summarize(*result)),
                  .tables = {jobsTable(result)},
                  .caveats = caveatsOf(*result),
                  .baseline = healthy ? withSpreadKeys(summarizeBaseline(*healthy, *result)) : Summary()};
    for (Table table : {linksTable(result), flowsTable(result), switchesTable(result)}) {
        table.title.clear();
        report.tables.push_back(std::move(table));
    }
    QStringList findings;
    for (const Finding& finding : findingsOf(*result, healthy.get())) {
        findings << finding.text;
        report.points.emplace_back(finding.text, finding.isAlarm ? Tone::Worse : Tone::Plain);
    }
    report.facts = {{"findings", findings}, headroomLinkFact(*result)};
    addFoundFacts(*result->scenario, report);
    return report;
}

Analysis solveAnalysis() {
    const auto run = [](const Scenario& scenario, const Arguments& arguments, const RunControl& control) {
        const ResultPair results = evaluateWithHealthy(control, withDraw(scenario, arguments.as<int>("draw")));
        Report report = solveReport(withAllDraws(results, {.earlier = control.earlier, .stop = control.stop}));
        if (!scenario.congestion.enabled)
            report.points.emplace_back(Text::tr("Pauses were not simulated: --cc does that."), Tone::Muted);
        return report;
    };
    return {.key = "solve",
            .title = Text::tr("Summary"),
            .summary = Text::tr("Route the traffic, and report loads, bisection and pauses"),
            .parameters = {{.key = "draw",
                            .type = Parameter::Type::Whole,
                            .max = maxDraws - 1,
                            .defaultValue = 0,
                            .help = Text::tr("The hash draw for links, flows, pauses and the keys outside spread")}},
            .run = run,
            .hasOwnPage = true};
}

} // namespace closeup
