#include "app/scenario_options.h"

#include "app/console.h"
#include "app/delivery.h"
#include "app/evidence_options.h"
#include "app/import_options.h"
#include "app/input_notes.h"
#include "core/analysis/evidence/readings.h"
#include "core/analysis/findings/description.h"
#include "core/analysis/findings/traffic_edits.h"
#include "core/analysis/tours/views.h"
#include "core/analysis/wording/wording.h"
#include "core/engine/routing/routing.h"
#include "core/io/scenario/cabling_edits.h"
#include "core/io/scenario/congestion_fields.h"
#include "core/io/scenario/scenario_file.h"
#include "core/io/scenario/source.h"
#include "core/io/text/input_files.h"
#include "core/io/text/quantity.h"
#include "core/io/traffic/traffic_file.h"
#include "core/model/base/text.h"
#include "core/model/fabric/found_damage.h"
#include "core/model/fabric/names.h"
#include "core/model/jobs/job_spec.h"
#include "core/model/scenario/congestion_parameters.h"
#include "core/model/scenario/found_in_file.h"
#include "core/model/scenario/scenario_parameters.h"
#include "core/model/scenario/validation.h"

#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace closeup {
namespace {

const QString everything = QStringLiteral("all");

void acceptFound(const QString& name, Scenario& scenario) {
    const Failures found =
        name == everything ? foundIn(scenario) : foundAt(scenario, resolveName(*scenario.fabric, name));
    if (found.empty())
        tellIdleOption("--accept " + name, Text::tr("no damage found in the file is left there"));
    scenario = withAccepted(scenario, found);
}

void restoreNamed(const QString& name, Scenario& scenario) {
    const Fabric& fabric = *scenario.fabric;
    Failures left =
        name == everything ? Failures() : withRestored(fabric, scenario.failures, resolveName(fabric, name));
    if (left == scenario.failures)
        tellIdleOption("--restore " + name, Text::tr("nothing is down or degraded there"));
    scenario.failures = std::move(left);
}

/// Applies an option's names, or else its "all".
void mend(const Arguments& arguments, const QString& key, bool isAll, Scenario& scenario) {
    arguments.forEach(key, [&](const QString& name) {
        if ((name == everything) == isAll)
            (key == "accept" ? acceptFound : restoreNamed)(name, scenario);
    });
}

void applyCablingOptions(const Arguments& arguments, Scenario& scenario) {
    for (const CablingEdit& edit : cablingEdits()) {
        arguments.forEach(edit.key, [&](const QString& text) {
            const qsizetype equals = edit.valueTitle.isEmpty() ? -1 : text.lastIndexOf(u'=');
            FileAccount lost;
            scenario = withCablingEdit(scenario, edit, equals < 0 ? text : text.left(equals),
                                       equals < 0 ? QString() : text.mid(equals + 1), lost.warnings);
            tellAccount(lost);
        });
    }
}

/// Degradations come first, so that a link which is named by both options is down.
void applyFailureOptions(const Arguments& arguments, Scenario& scenario) {
    const Fabric& fabric = *scenario.fabric;
    arguments.forEach("degrade", [&](const QString& text) {
        const qsizetype equals = text.lastIndexOf(u'=');
        if (equals < 0)
            throw InputError(Text::tr("\"%1\" lacks a speed: write A--B=GBPS").arg(text));
        scenario.failures = withDegraded(fabric, scenario.failures, resolveName(fabric, text.left(equals)),
                                         parseQuantity(text.mid(equals + 1), Dimension::Rate));
    });
    arguments.forEach("fail", [&](const QString& name) {
        scenario.failures = withFailed(std::move(scenario.failures), resolveName(fabric, name));
    });
}

void addTraffic(const QString& what, const Arguments& arguments, Scenario& scenario) {
    if (what == u"measured") {
        scenario.traffic.parts.push_back(measuredTraffic(scenario));
        return;
    }
    // A bare word that is no file is a misspelt pattern, and its reader has the better message.
    const QString head = what.section(u':', 0, 0);
    if (isPatternText(what) || (!QFileInfo::exists(what) && !head.contains(u'/') && !head.contains(u'.'))) {
        scenario.traffic.parts.push_back({parsePattern(*scenario.fabric, what)});
        return;
    }
    ImportedTraffic imported = readTraffic(*scenario.fabric, readInput(what, arguments),
                                           {arguments.text("matrix_unit"), arguments.text("start_unit")});
    tellAccount(imported);
    if (imported.takesMatrixUnit)
        noteTaken("matrix_unit");
    if (imported.takesStartUnit)
        noteTaken("start_unit");
    scenario.traffic.parts.push_back(
        {makeFlowList(std::move(imported.flows), std::move(imported.triggers), std::move(imported.demands)),
         QFileInfo(what).fileName(), imported.assumptions});
    scenario.failures = withFailed(std::move(scenario.failures), imported.failed);
}

void applyTrafficOptions(const Arguments& arguments, OptionTrail& trail, Scenario& scenario) {
    // Measured traffic is fitted to the routing.
    trail.set("routing", scenario.routing.mode);
    bool isFirst = true;
    trail.apply("traffic", [&](const QString& what) {
        if (std::exchange(isFirst, false))
            clearTraffic(scenario);
        addTraffic(what, arguments, scenario);
    });
    trail.set("qps", scenario.routing.queuePairs);
    trail.set("seed", scenario.seed);
    trail.set("hash_seed", scenario.draws.seed);
    trail.set("draws", scenario.draws.count);
    Workload& workload = scenario.workload;
    trail.apply("jobs", [&](const QString& path) { applyJobsFile(path, arguments, scenario); });
    trail.apply("job", [&](const QString& spec) { workload = withJob(workload, parseJob(*scenario.fabric, spec)); });
    trail.set("phase", workload.phase);
}

void applyCongestionOptions(const Arguments& arguments, OptionTrail& trail, Scenario& scenario) {
    CongestionSettings& congestion = scenario.congestion;
    trail.apply("at", [&](const QString& text) {
        std::ranges::copy(parseEvents(*scenario.fabric, text), std::back_inserter(congestion.events));
        congestion.enabled = true;
    });
    trail.apply("cc", [&](const QString& /*text*/) {
        congestion.control = arguments.as<CongestionControl>("cc");
        congestion.enabled = true;
    });
    trail.apply("profile", [&](const QString& name) { congestion = withProfile(congestion, name); });
    trail.set("duration_ms", congestion.durationMs);
}

} // namespace

Parameter sourceOption(Use use) {
    return {.key = "source",
            .help = Text::tr("A preset, an example, a scenario file or a fabric file"),
            .use = use,
            .isPositional = true};
}

Parameters scenarioOptions() {
    Parameter routing = parameterNamed(routingParameters(), "mode");
    routing.key = "routing";
    const Parameters own{
        option("view", "N", Text::tr("Start from a saved view, by its number or title")),
        option("fail", "NAME", Text::tr("Fail a node, container, rail, glob or link A--B"), Use::Repeated),
        option("degrade", "A--B=GBPS", Text::tr("Run a link at a lower speed"), Use::Repeated),
        option("restore", "NAME", Text::tr("Repair what is down, slow or missing there; or all"), Use::Repeated),
        option("accept", "NAME", Text::tr("Take damage found in the file as designed; or all"), Use::Repeated),
        option("traffic", "WHAT",
               Text::tr("A file, a pattern or measured, in place of the scenario's traffic and jobs"), Use::Repeated),
        option("job", "SPEC", Text::tr("Add a job, such as gpt-175b:gpus=4096,placement=packed"), Use::Repeated),
        {.key = "phase",
         .type = Parameter::Type::Choice,
         .defaultValue = 0,
         .choices = shownPhaseKeys(),
         .help = Text::tr("The jobs' load to show and simulate")},
        routing,
        parameterNamed(routingParameters(), "qps"),
        seedParameter(),
        hashSeedParameter(),
        drawCountParameter(),
        {.key = "cc",
         .type = Parameter::Type::Choice,
         .choices = parameterNamed(simulationParameters(), "control").choices,
         .help = Text::tr("Simulate congestion; none is PFC alone"),
         .valueName = "CONTROL"},
        parameterNamed(simulationParameters(), "duration_ms"),
        option("profile", "NAME", Text::tr("Switch and NIC parameters: tomahawk4 (default) or ns3-hpcc")),
        option("at", "MS:WHAT:NAME", Text::tr("While simulating: fail, repair, start_storm or end_storm"),
               Use::Repeated),
        option("set", "KEY=VALUE", Text::tr("Any setting, by its path in the scenario file"), Use::Repeated),
    };
    Parameters edits;
    for (const CablingEdit& edit : cablingEdits())
        edits.push_back(option(edit.key, edit.usage, edit.help, Use::Repeated));
    return own + edits + evidenceOptions() + fileOptions();
}

OpenedSource openWithOptions(const QString& source, const Arguments& arguments, const ScenarioUse& use) {
    ImportOptions importOptions = importOptionsFrom(arguments);
    // How to import is then meant for the newer dump.
    if (arguments.has("fabric") && source.endsWith(".closeup"))
        importOptions = {.encoding = importOptions.encoding};
    OpenedSource opened;
    readMaybeWithoutSheet(arguments, [&](const QString& sheet) {
        importOptions.sheet = sheet;
        opened = openSource(source, importOptions);
    });
    Scenario& scenario = opened.scenario;
    tellAccount(opened.import);
    if (opened.kind == SourceKind::FabricFile)
        tellIdleImportOptions(source, importOptions, *asFound(scenario.fabric));
    if (opened.kind == SourceKind::ScenarioFile && use.savesScenario)
        permitOverwrite(source);
    applyFabricOption(arguments, scenario);
    applyCablingOptions(arguments, scenario);
    OptionTrail trail(arguments, scenario);
    trail.apply("view", [&](const QString& name) {
        const SavedView view = findView(scenario, name);
        scenario = withView(scenario, view);
    });
    // "all" leaves out what the other option names, and "--restore all" also what is failed here.
    mend(arguments, "accept", false, scenario);
    mend(arguments, "restore", true, scenario);
    applyFailureOptions(arguments, scenario);
    applyDownLists(arguments, scenario);
    mend(arguments, "restore", false, scenario);
    mend(arguments, "accept", true, scenario);
    trail.apply("parts", [&](const QString& path) { applyPartsFile(path, arguments, scenario); });
    applyEvidenceOptions(arguments, scenario);
    applyTrafficOptions(arguments, trail, scenario);
    applyCongestionOptions(arguments, trail, scenario);
    trail.apply("set", [&](const QString& assignment) { scenario = withSetting(scenario, assignment); });
    validate(scenario.congestion);
    validateRouting(scenario.routing);
    checkOutSparesInputs(arguments);
    trail.tellIdle(use);
    for (const QString key : {"fail", "degrade", "down", "restore"}) {
        if (use.ignoresFailures && arguments.has(key))
            tellIdleOption(arguments.nameOf(key), Text::tr("this command does not depend on it"));
    }
    if (arguments.has("draw") && !(hasTraffic(scenario) && routingOf(scenario.routing).dependsOnSeed))
        tellIdleOption("--draw", Text::tr("only traffic under ecmp has hash draws"));
    scenario.congestion.enabled = scenario.congestion.enabled || use.simulates;
    printWarnings(lateEventWarnings(scenario.congestion));
    return opened;
}

Scenario scenarioFrom(const Arguments& arguments, const ScenarioUse& use) {
    return openWithOptions(arguments.text("source"), arguments, use).scenario;
}

QString headingOf(const Scenario& scenario) {
    constexpr int maxNamed = 6;
    const QStringList names = failureNames(*scenario.fabric, scenario.failures);
    const QString title = displayTitle(scenario);
    return names.isEmpty() ? title : title + '\n' + Text::tr("Failures: %1").arg(formatList(names, maxNamed));
}

} // namespace closeup
