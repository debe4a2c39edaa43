// Why it is slow: the links, NICs and switches that best explain what was observed.

#include "core/analysis/evidence/readings.h"
#include "core/analysis/evidence/suspects.h"
#include "core/analysis/report/analysis.h"
#include "core/engine/routing/routing.h"
#include "core/engine/workload/timing.h"
#include "core/model/base/text.h"
#include "core/model/fabric/brief_text.h"
#include "core/model/fabric/names.h"

namespace closeup {
namespace {

Cell suspectKind(const Fabric& fabric, const Element& element) {
    if (const auto* link = std::get_if<LinkId>(&element))
        return fabric.linkTier(*link) == endpointTier ? Cell(QString("nic"), Text::tr("NIC or its cable"))
                                                      : Cell(QString("link"), Text::tr("Cable"));
    const auto* node = std::get_if<NodeId>(&element);
    return node != nullptr && !fabric.isEndpoint(*node) ? Cell(QString("switch"), Text::tr("Switch"))
                                                        : Cell(QString("host"), Text::tr("Host"));
}

/// A subnet manager may balance as the model does and still choose other ports. Only probes speak against it.
bool restsOnModelledRoutes(const Scenario& scenario, const Suspect& suspect) {
    const Fabric& fabric = *scenario.fabric;
    const auto* link = std::get_if<LinkId>(&suspect.element);
    const auto* node = std::get_if<NodeId>(&suspect.element);
    const bool hasParallels =
        link != nullptr ? fabric.linkTier(*link) != endpointTier : node != nullptr && !fabric.isEndpoint(*node);
    return scenario.routing.mode == RoutingMode::Destination && hasParallels && suspect.fault > 0 &&
           suspect.evidence.size() == 1;
}

QString diagnosisHeadline(const Scenario& scenario, const Diagnosis& diagnosis) {
    const Observed& observed = scenario.observed;
    if (diagnosis.suspects.empty() && !observed.ports && !observed.probes && !observed.runs)
        return Text::tr("There is no evidence yet. Add probes between hosts, nccl-tests logs or counters.");
    if (diagnosis.suspects.empty())
        return diagnosis.slowProbes > 0
                   ? Text::tr("%1 of %2 probes are slow, but no one link, switch or host explains them.")
                         .arg(formatNumber(diagnosis.slowProbes), formatNumber(diagnosis.probes))
                   : Text::tr("Nothing in the evidence stands out.");
    const Suspect& first = diagnosis.suspects.front();
    Elements rivals;
    for (const Suspect& each : diagnosis.suspects) {
        if (first.fault > 0 && each.fault == first.fault)
            rivals.push_back(each.element);
    }
    const QString name = briefNameOf(*scenario.fabric, first.element);
    if (rivals.size() < 2) {
        QStringList sentences = QStringList{Text::tr("The likeliest cause is %1.").arg(name)} + first.evidence;
        if (restsOnModelledRoutes(scenario, first))
            sentences.insert(
                1, Text::tr(
                       "The routes are modelled, so it may be a parallel one: open the forwarding tables to be sure."));
        return sentences.join(u' ');
    }
    return Text::tr("The probes narrow it to one of %1, such as %2.")
               .arg(formatNumber(static_cast<double>(rivals.size())), name) +
           u' ' +
           (routingOf(scenario.routing).hasKnownPaths()
                ? Text::tr("Probes that cross only some of them, or their counters, would tell them apart.")
                : Text::tr("This routing hides which path a probe took; their counters would tell them apart."));
}

/// Under hashing one draw would mislead, so the user tries the suspect instead, and gets all the draws.
Cell slowdownWith(const Suspect& suspect, Scenario scenario, const QString& job, const RunControl& control) {
    if (scenario.workload.jobs.empty() || routingOf(scenario.routing).dependsOnSeed || !suspect.speedShare)
        return {};
    applySuspect(suspect, scenario);
    const ResultPtr result = evaluateFor(control, scenario);
    const auto named = std::ranges::find(scenario.workload.jobs, job, &Job::name);
    return job.isEmpty() ? result->jobs->worstSlowdown()
                         : result->jobs->reports[named - scenario.workload.jobs.begin()].slowdown;
}

Report runDiagnose(const Scenario& scenario, const Arguments& arguments, const RunControl& given) {
    constexpr std::size_t mostTried = 5;
    const Fabric& fabric = *scenario.fabric;
    const QString job = arguments.text("for");
    RunControl control = given;
    control.earlier.push_back(evaluateFor(given, scenario));
    const Diagnosis diagnosis = diagnose(*control.earlier.back(), job, control.stop);
    const std::vector<Suspect>& suspects = diagnosis.suspects;

    std::vector<Row> rows;
    bool hasSlowdowns = false;
    for (const Suspect& suspect : suspects) {
        const Cell slowdown = rows.size() < mostTried ? slowdownWith(suspect, scenario, job, control) : Cell();
        hasSlowdowns |= slowdown.number().has_value();
        rows.push_back({{nameOf(fabric, suspect.element), briefNameOf(fabric, suspect.element)},
                        suspectKind(fabric, suspect.element),
                        suspect.fault > 0 ? Cell(suspect.fault) : Cell(),
                        suspect.speedShare,
                        slowdown,
                        suspect.evidence.join(u' ')});
    }
    Table table{
        .name = "suspects",
        .title = Text::tr("Suspects"),
        .columns = {{"name", Text::tr("Suspect")},
                    {"kind", Text::tr("Kind")},
                    {.key = "fault",
                     .title = titleIf(diagnosis.slowProbes > 0, Text::tr("Fault")),
                     .quantity = Quantity::Count,
                     .help = Text::tr("Of the suspects with the same number, one is enough to explain their probes")},
                    {"speed_share", Text::tr("Speed left"), Quantity::Fraction},
                    {.key = "job_slowdown",
                     .title = titleIf(hasSlowdowns, Text::tr("Job, modelled")),
                     .quantity = Quantity::Slowdown,
                     .help = Text::tr("What it would add to the step of the chosen job, or of the worst hit")},
                    {"evidence", Text::tr("Evidence")}},
        .subjectOf = [suspects](std::size_t row) { return Elements{suspects[row].element}; },
        .applyCase =
            [suspects, failures = scenario.failures](std::size_t row, Scenario& tried) {
                tried.failures = failures;
                applySuspect(suspects[row], tried);
            },
        .jsonKey = "suspects"};
    table.setRows(std::move(rows));
    Report report{.headline = diagnosisHeadline(scenario, diagnosis),
                  .figures = {countFigure("suspect_count", Text::tr("Suspects"), suspects.size(), Better::Lower),
                              countFigure("probes", Text::tr("Probes"), diagnosis.probes),
                              countFigure("slow_probes", Text::tr("Slow probes"), diagnosis.slowProbes, Better::Lower),
                              countFigure("unexplained_probes", Text::tr("Unexplained"), diagnosis.unexplainedProbes)},
                  .tables = {table},
                  .caveats = diagnosis.caveats,
                  .showsFigures = false};
    if (diagnosis.unexplainedProbes > 0 && !suspects.empty())
        report.paragraphs.emplace_back(
            Text::tr("No suspect explains %1 of the %2 slow probes.")
                .arg(formatNumber(diagnosis.unexplainedProbes), formatNumber(diagnosis.slowProbes)));
    if (scenario.observed.ports)
        report.caveats << describeReadings(*scenario.observed.ports) << scenario.observed.ports->notes;
    return report;
}

} // namespace

Analysis diagnoseAnalysis() {
    return {.key = "diagnose",
            .title = Text::tr("Diagnose"),
            .summary = Text::tr("Rank the links, NICs and switches that best explain slow probes and counters"),
            .introduction = Text::tr("Why is it slow? This weighs probes between hosts, nccl-tests logs, counters and "
                                     "the damage in the fabric's file. A click on a suspect tries it on the model."),
            .parameters = {{.key = "for",
                            .title = Text::tr("Job"),
                            .help = Text::tr("Only what this job's traffic may cross"),
                            .valueName = "JOB",
                            .blankMeans = Text::tr("The whole cluster")}},
            .run = runDiagnose,
            .output = Analysis::Output::OneTable,
            .readsObserved = true,
            .hasOwnPage = true,
            .appliesTo = [](const Scenario& scenario) { return scenario.observed != Observed(); }};
}

} // namespace closeup
