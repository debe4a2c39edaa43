// Makes a subcommand of an analysis. An analysis touches no file, so the few that read or write one of their own have
// that added here.

#include "app/command.h"
#include "app/delivery.h"
#include "app/import_options.h"
#include "app/input_notes.h"
#include "app/scenario_options.h"
#include "core/analysis/analyses/monte_carlo_parameters.h"
#include "core/analysis/report/analysis.h"
#include "core/io/report/report_writers.h"
#include "core/io/scenario/scenario_file.h"
#include "core/io/scenario/source.h"
#include "core/io/studies/risk_group_file.h"
#include "core/io/studies/shard_file.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"

#include <QDir>

namespace closeup {
namespace {

/// What the command line adds to an analysis.
struct FileHandling {
    Parameters options{};
    /// May read files into the attachment, and refuse options that do not go together.
    std::function<void(Arguments&, const Scenario&)> before{};
    /// What --out writes in place of the CSV files; nothing leaves those.
    std::function<std::optional<OutputFile>(const Arguments&, const Scenario&, const Report&)> output{};
    /// Takes the place of the usual --out.
    std::optional<Parameter> out{};
    Use source = Use::Required;
};

void readGroupFiles(Arguments& arguments, const Scenario& scenario) {
    if (arguments.has("most_pairs") && !arguments.has("pairs"))
        tellIdleOption("--most-pairs", Text::tr("it applies only with --pairs"));
    RiskGroups groups;
    arguments.forEach("groups", [&](const QString& path) {
        FileAccount account;
        for (const RiskGroup& group : readRiskGroups(readInput(path, arguments), *scenario.fabric, &account))
            addToRiskGroup(groups, group.name, group.elements);
        tellAccount(account);
    });
    arguments.attachment = groups;
}

void readDesign(Arguments& arguments, const Scenario& /*scenario*/) {
    arguments.forEach("against", [&](const QString& source) {
        OpenedSource opened;
        readMaybeWithoutSheet(arguments, [&](const QString& sheet) {
            opened = openSource(source, {.encoding = arguments.text("encoding"), .sheet = sheet});
        });
        tellAccount(opened.import);
        arguments.attachment = opened.scenario.fabric;
    });
}

void checkShardOptions(Arguments& arguments, const Scenario& /*scenario*/) {
    if (arguments.has("replay") && (arguments.has("out") || arguments.has("shard")))
        throw InputError(Text::tr("--replay only prints one sample, and goes with neither --out nor --shard"));
    shardFrom(arguments);
    if (arguments.has("shard") && !arguments.has("out"))
        throw InputError("--shard: " + Text::tr("a shard needs --out, for the file that is merged later"));
}

std::optional<OutputFile> shardFile(const Arguments& arguments, const Scenario& scenario, const Report& report) {
    if (!arguments.has("shard"))
        return std::nullopt;
    const auto result = std::any_cast<std::shared_ptr<const MonteCarloResult>>(report.outcome);
    const QString name = QString("shard-%1-of-%2.json").arg(result->shard.index).arg(result->shard.count);
    return OutputFile{QDir(arguments.text("out")).filePath(name), shardText(*result, scenario)};
}

OutputFile placedScenario(const Arguments& arguments, const Scenario& /*scenario*/, const Report& report) {
    return {arguments.text("out"), scenarioText(std::any_cast<Scenario>(report.outcome))};
}

void refuseOptionsWithoutSource(Arguments& arguments, const Scenario& /*scenario*/) {
    for (const Parameter& one : scenarioOptions() + Parameters{{"link"}}) {
        if (arguments.has(one.key) && !arguments.has("source"))
            throw InputError(Text::tr("%1 needs a SOURCE").arg(flagOf(one)));
    }
}

void requireNewerFabric(Arguments& /*arguments*/, const Scenario& scenario) {
    if (!scenario.observed.earlierFabric)
        throw InputError(Text::tr("name two fabrics, as in: closeup diff OLD NEW"));
}

FileHandling fileHandlingOf(const QString& key) {
    if (key == "sweep")
        return {{option("groups", "FILE", Text::tr("Risk groups, as a table of group and member"), Use::Repeated)},
                readGroupFiles};
    if (key == "check")
        return {{option("against", "SOURCE", Text::tr("The design that the cabling should match"))}, readDesign};
    if (key == "montecarlo")
        return {.before = checkShardOptions, .output = shardFile};
    if (key == "place")
        return {.output = placedScenario,
                .out = option("out", "FILE", Text::tr("Write the scenario with the new placement"))};
    if (key == "diff")
        return {{{.key = "new", .help = Text::tr("The newer fabric; the same as --fabric"), .isPositional = true}},
                requireNewerFabric};
    if (key == "flap")
        return {.before = refuseOptionsWithoutSource, .source = Use::Optional};
    return {};
}

ScenarioUse scenarioUseOf(const Analysis& analysis, const Arguments& arguments) {
    const QString& key = analysis.key;
    return {.savesScenario = key == "place" && arguments.has("out"),
            .simulates = analysis.simulates,
            .measures = key == "bill" || key == "scorecard",
            .routesOnlyItsTraffic = key == "solve",
            .ignoresFailures = key == "check",
            .disregard = key == "bill" || key == "check" ? disregardLoad : analysis.disregard};
}

Parameter outOption(Analysis::Output output) {
    if (output == Analysis::Output::OneTable)
        return option("out", "FILE", Text::tr("Write the table as CSV"));
    return option("out", "DIR",
                  output == Analysis::Output::Tables ? Text::tr("Write each table as CSV")
                                                     : Text::tr("Write each table, and summary.csv, as CSV"));
}

Command analysisCommand(const Analysis& analysis) {
    const FileHandling handling = fileHandlingOf(analysis.key);
    const Parameter out = handling.out.value_or(outOption(analysis.output));
    const auto run = [=](Arguments arguments) {
        if (arguments.has("new"))
            arguments.set("fabric", arguments.values("new"));
        const Scenario scenario =
            arguments.has("source") ? scenarioFrom(arguments, scenarioUseOf(analysis, arguments)) : Scenario();
        if (handling.before)
            handling.before(arguments, scenario);
        checkOutSparesInputs(arguments);
        if (out.valueName == "DIR")
            arguments.forEach("out", checkWritable);
        Report report = runInTerminal(
            arguments, [&](const RunControl& control) { return analysis.run(scenario, arguments, control); });
        if (report.title.isEmpty() && scenario.fabric)
            report.title = headingOf(scenario);
        if (!arguments.has("out"))
            return deliver(arguments, report);
        const std::optional<OutputFile> own =
            handling.output ? handling.output(arguments, scenario, report) : std::nullopt;
        return deliver(arguments, report,
                       own ? std::vector{*own} : csvFiles(arguments.text("out"), report, analysis.output));
    };
    return {analysis.key, analysis.summary,
            Parameters{sourceOption(handling.source)} + analysis.allParameters() + handling.options +
                Parameters{out, topOption()} + reportOptions() + scenarioOptions(),
            run};
}

} // namespace

std::vector<Command> subcommands() {
    std::vector<Command> all{listCommand(), infoCommand()};
    for (const Analysis& analysis : analyses())
        all.push_back(analysis.key == "compare"  ? compareCommand()
                      : analysis.key == "search" ? searchCommand()
                                                 : analysisCommand(analysis));
    all.insert(all.end(), {mergeCommand(), designCommand(), renderCommand(), exportCommand(), reportCommand(),
                           tourCommand(), deckCommand()});
    return all;
}

} // namespace closeup
