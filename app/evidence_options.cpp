#include "app/evidence_options.h"

#include "app/command.h"
#include "app/console.h"
#include "app/import_options.h"
#include "app/input_notes.h"
#include "core/io/evidence/evidence_files.h"
#include "core/io/evidence/prometheus.h"
#include "core/io/scenario/scenario_file.h"
#include "core/io/scenario/source.h"
#include "core/model/base/text.h"

#include <QFileInfo>

namespace closeup {
namespace {

std::vector<TextFile> readInputs(const QString& path, const Arguments& arguments, FileAccount& account) {
    return QFileInfo(path).isDir() ? readFileOrFolder(path, arguments.text("encoding"), account)
                                   : std::vector{readInput(path, arguments)};
}

void applyObserveOptions(const Arguments& arguments, Scenario& scenario) {
    ReadingOptions options;
    arguments.forEach("observed_at", [&](const QString& text) { options.atS = parseMoment(text); });
    if (arguments.has("observed_interval_s"))
        options.intervalS = arguments.number("observed_interval_s");
    CounterLog log(scenario.fabric);
    bool hasServer = false;
    arguments.forEach("observe", [&](const QString& source) {
        if (!isServerUrl(source)) {
            readCounters(readInputs(source, arguments, log), {.intervalS = options.intervalS}, log);
            return;
        }
        CounterServer& server = scenario.observed.server;
        if (arguments.has("query") || server.url != source)
            server = {source, arguments.values("query")};
        fetchCounters(server, {.atS = options.atS}, *scenario.fabric, log);
        hasServer = true;
    });
    CounterLog::Outcome outcome = log.readingsAt(options);
    outcome.warnings << outcome.readings.notes.mid(1);
    tellAccount(outcome);
    printErr("closeup: " + outcome.readings.notes.front());
    scenario.observed.ports = std::move(outcome.readings);
    if (options.atS && !log.timeSpanS())
        tellIdleOption("--observed-at", Text::tr("the counters state no time"));
    if (options.intervalS && !outcome.tookInterval)
        tellIdleOption("--observed-interval-s", Text::tr("no counter lacks an interval"));
    if (arguments.has("query") && !hasServer)
        tellIdleOption("--query", Text::tr("--observe names no server"));
}

} // namespace

Parameters evidenceOptions() {
    return {
        option("fabric", "SOURCE", Text::tr("Put the scenario on another fabric, such as a newer dump")),
        option("routes", "FILE|DIR", Text::tr("Route by these forwarding tables")),
        option("jobs", "FILE", Text::tr("The running jobs, from squeue, sacct or scontrol show job")),
        option("observe", "FILE|DIR|URL", Text::tr("Counters, or a Prometheus server"), Use::Repeated),
        option("observed_at", "TIME", Text::tr("The moment to take the counters at (the latest)")),
        {.key = "observed_interval_s",
         .type = Parameter::Type::Real,
         .min = 0.001,
         .max = 1e9,
         .help = Text::tr("The seconds that counters cover, if they do not say")},
        option("query", "COUNTER=QUERY", Text::tr("For Prometheus, in place of the ready queries"), Use::Repeated),
        option("probes", "FILE|DIR", Text::tr("Rates between hosts, or logs of nccl-tests"), Use::Repeated),
    };
}

void applyFabricOption(const Arguments& arguments, Scenario& scenario) {
    arguments.forEach("fabric", [&](const QString& source) {
        const OpenedSource later = openSource(source, importOptionsFrom(arguments));
        tellAccount(later.import);
        FileAccount lost;
        scenario = withUpdatedFabric(scenario, later.scenario.fabric, later.scenario.preset, lost.warnings);
        tellAccount(lost);
    });
}

void applyEvidenceOptions(const Arguments& arguments, Scenario& scenario) {
    arguments.forEach("routes", [&](const QString& path) {
        FileAccount account;
        scenario.routing.tables = readForwardingTables(scenario.fabric, readInputs(path, arguments, account), account);
        scenario.routing.mode = RoutingMode::Tables;
        tellAccount(account);
    });
    if (arguments.has("routes") && arguments.text("routing", "tables") != u"tables")
        tellIdleOption("--routes", Text::tr("--routing chooses another routing"));
    arguments.forEach("probes", [&](const QString& path) {
        FileAccount account;
        readProbes(*scenario.fabric, readInputs(path, arguments, account), scenario.observed, account);
        tellAccount(account);
    });
    if (arguments.has("observe"))
        return applyObserveOptions(arguments, scenario);
    for (const QString key : {"observed_at", "observed_interval_s", "query"}) {
        if (arguments.has(key))
            tellIdleOption(arguments.nameOf(key), Text::tr("it applies only with --observe"));
    }
}

void applyJobsFile(const QString& path, const Arguments& arguments, Scenario& scenario) {
    FileAccount account;
    scenario.workload.jobs =
        readSlurmJobs(*scenario.fabric, readInput(path, arguments), scenario.workload.jobs, account);
    tellAccount(account);
}

} // namespace closeup
