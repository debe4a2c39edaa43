#include "app/scenario_options.h"

#include "app/console.h"
#include "app/import_options.h"
#include "core/base/text.h"
#include "core/congestion/parameters.h"
#include "core/congestion/result.h"
#include "core/fabric/names.h"
#include "core/io/congestion/congestion_fields.h"
#include "core/io/scenario/scenario_file.h"
#include "core/io/scenario/source.h"
#include "core/io/text/quantity.h"
#include "core/io/traffic/traffic_file.h"
#include "core/present/views.h"
#include "core/scenario/description.h"
#include "core/scenario/evaluate.h"
#include "core/scenario/traffic_edits.h"
#include "core/workload/job_spec.h"

#include <QFileInfo>

#include <algorithm>

namespace closeup {
namespace {

/// Degradations come first, so that a link which is named by both options is down.
void applyFailureOptions(const Arguments& arguments, Scenario& scenario) {
    const Fabric& fabric = *scenario.fabric;
    arguments.forEach("--degrade", [&](const QString& text) {
        const qsizetype equals = text.lastIndexOf(u'=');
        if (equals < 0)
            throw InputError(Text::tr("\"%1\" lacks a speed: write A--B=GBPS").arg(text));
        scenario.failures = withDegraded(fabric, scenario.failures, resolveName(fabric, text.left(equals)),
                                         parseQuantity(text.mid(equals + 1), Dimension::Rate));
    });
    arguments.forEach("--fail", [&](const QString& name) {
        scenario.failures = withFailed(std::move(scenario.failures), resolveName(fabric, name));
    });
}

void addTraffic(const QString& what, const Arguments& arguments, Scenario& scenario) {
    // A bare word that is no file is a misspelt pattern, and its reader has the better message.
    const QString head = what.section(u':', 0, 0);
    if (isPatternText(what) || (!QFileInfo::exists(what) && !head.contains(u'/') && !head.contains(u'.'))) {
        scenario.traffic.parts.push_back({parsePattern(*scenario.fabric, what)});
        return;
    }
    ImportedTraffic imported = readTraffic(*scenario.fabric, readTextFile(what),
                                           {arguments.value("--matrix-unit"), arguments.value("--start-unit")});
    printWarnings(imported.warnings);
    scenario.traffic.parts.push_back({makeFlowList(std::move(imported.flows), std::move(imported.triggers)),
                                      QFileInfo(what).fileName(), imported.assumptions});
    scenario.failures = withFailed(std::move(scenario.failures), imported.failed);
}

void applyTrafficOptions(const Arguments& arguments, Scenario& scenario) {
    if (arguments.has("--traffic"))
        clearTraffic(scenario);
    arguments.forEach("--traffic", [&](const QString& what) { addTraffic(what, arguments, scenario); });
    RoutingSettings& routing = scenario.routing;
    arguments.forEach("--routing", [&](const QString& key) { routing.mode = parseRoutingMode(key); });
    routing.queuePairs = static_cast<int>(arguments.whole("--qps", 1, mostQueuePairs, routing.queuePairs));
    scenario.seed = arguments.whole("--seed", 0, mostSeed, static_cast<qint64>(scenario.seed));
}

void applyJobOptions(const Arguments& arguments, Scenario& scenario) {
    Workload& workload = scenario.workload;
    arguments.forEach("--job",
                      [&](const QString& spec) { workload = withJob(workload, parseJob(*scenario.fabric, spec)); });
    workload.phase =
        static_cast<ShownPhase>(arguments.choice("--phase", shownPhaseKeys(), static_cast<int>(workload.phase)));
}

void applyCongestionOptions(const Arguments& arguments, const Fabric& fabric, CongestionSettings& congestion) {
    arguments.forEach("--at", [&](const QString& text) {
        std::ranges::copy(parseEvents(fabric, text), std::back_inserter(congestion.events));
        congestion.enabled = true;
    });
    arguments.forEach("--cc", [&](const QString& key) {
        congestion.control = congestionControlNamed(key);
        congestion.enabled = true;
    });
    arguments.forEach("--profile", [&](const QString& name) { congestion = withProfile(congestion, name); });
    congestion.durationMs = arguments.number("--duration-ms", leastDurationMs, mostDurationMs, congestion.durationMs);
}

void warnOfIdleOptions(const Arguments& arguments, const Scenario& scenario) {
    if (arguments.has("--qps") && scenario.routing.queuePairs > 1 && scenario.routing.mode != RoutingMode::Ecmp)
        printWarnings({Text::tr("--qps has an effect only under ecmp")});
    if (!scenario.congestion.enabled && (arguments.has("--duration-ms") || arguments.has("--profile")))
        printWarnings({Text::tr("--duration-ms and --profile set up the simulation, which --cc turns on")});
}

OpenedSource openAndApply(const QString& source, const Arguments& arguments) {
    OpenedSource opened = openSource(source, importOptionsFrom(arguments));
    printWarnings(opened.import.warnings);
    Scenario& scenario = opened.scenario;
    arguments.forEach("--view", [&](const QString& name) {
        const SavedView view = findView(scenario, name);
        scenario = withView(scenario, view);
    });
    applyFailureOptions(arguments, scenario);
    applyFileOptions(arguments, scenario);
    applyTrafficOptions(arguments, scenario);
    applyJobOptions(arguments, scenario);
    applyCongestionOptions(arguments, *scenario.fabric, scenario.congestion);
    arguments.forEach("--set", [&](const QString& assignment) { scenario = withSetting(scenario, assignment); });
    validate(scenario.congestion);
    return opened;
}

} // namespace

Option sourceOption(Use use) {
    return {"SOURCE", {}, Text::tr("A preset, an example, a scenario file or a fabric file"), use};
}

Options scenarioOptions() {
    const Options own{
        {"--view", "N", Text::tr("Start from a saved view, by its number or title")},
        {"--fail", "NAME", Text::tr("Fail a node, container, rail, glob or link A--B"), Use::Repeated},
        {"--degrade", "A--B=GBPS", Text::tr("Run a link at a lower speed"), Use::Repeated},
        {"--traffic", "WHAT", Text::tr("A file or a pattern, in place of the scenario's traffic and jobs"),
         Use::Repeated},
        {"--job", "SPEC", Text::tr("Add a job, such as gpt-175b:gpus=4096,placement=packed"), Use::Repeated},
        {"--phase", "PHASE", Text::tr("The jobs' load to show and simulate: average (default), dp, pp or ep")},
        {"--routing", "MODE", Text::tr("ecmp (default), spray or adaptive")},
        {"--qps", "N", Text::tr("Queue pairs for each flow under ecmp (1)")},
        {"--seed", "N", Text::tr("Seed of the patterns and the hashes (1)")},
        {"--cc", "CONTROL", Text::tr("Simulate congestion: none (PFC alone), dcqcn, swift or hybrid")},
        {"--duration-ms", "N", Text::tr("Simulated time (20)")},
        {"--profile", "NAME", Text::tr("Switch and NIC parameters: tomahawk4 (default) or ns3-hpcc")},
        {"--at", "MS:WHAT:NAME", Text::tr("While simulating: fail, repair, start_storm or end_storm"), Use::Repeated},
        {"--set", "KEY=VALUE", Text::tr("Any setting, by its path in the scenario file"), Use::Repeated},
    };
    return own + fileOptions();
}

OpenedSource openWithOptions(const QString& source, const Arguments& arguments) {
    OpenedSource opened = openAndApply(source, arguments);
    warnOfIdleOptions(arguments, opened.scenario);
    return opened;
}

Scenario simulatedScenarioFrom(const Arguments& arguments) {
    Scenario scenario = openAndApply(arguments.value("SOURCE"), arguments).scenario;
    scenario.congestion.enabled = true;
    warnOfIdleOptions(arguments, scenario);
    return scenario;
}

Scenario scenarioFrom(const Arguments& arguments) {
    return openWithOptions(arguments.value("SOURCE"), arguments).scenario;
}

ResultPair evaluateWithHealthy(const Scenario& scenario, Stages stages) {
    ResultPtr healthy;
    if (const Scenario twin = healthyTwin(scenario); twin != scenario) {
        Stages twinStages = stages;
        twinStages.simulation = false;
        healthy = evaluate(twin, {.stages = twinStages});
    }
    ProgressLine progress(Text::tr("Simulating"));
    const auto showProgress = [&](const ResultPtr& partial) {
        if (partial->congestion && partial->pending.simulation)
            progress.report(partial->congestion->progress());
    };
    const ResultPtr result = evaluate(scenario, {.stages = stages, .earlier = {healthy}, .observer = showProgress});
    return {result, healthy ? healthy : result};
}

QString headingOf(const Scenario& scenario) {
    constexpr int mostNamed = 6;
    const QStringList names = failureNames(*scenario.fabric, scenario.failures);
    const QString title = displayTitle(scenario);
    return names.isEmpty() ? title : title + '\n' + Text::tr("Failures: %1").arg(formatList(names, mostNamed));
}

} // namespace closeup
