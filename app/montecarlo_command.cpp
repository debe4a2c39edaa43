#include "app/commands.h"
#include "app/scenario_options.h"
#include "app/study_delivery.h"
#include "core/base/text.h"
#include "core/fabric/names.h"
#include "core/io/studies/shard_file.h"
#include "core/studies/monte_carlo.h"
#include "core/studies/scorer.h"

#include <QDir>

namespace closeup {
namespace {

QStringList failingPartKeys() {
    QStringList keys;
    for (const FailingPartInfo& kind : failingParts())
        keys << kind.key;
    return keys;
}

/// Reads each KIND=NUMBER of an option into one field of the rates.
void readPerKind(const Arguments& arguments, const QString& option, double FailureRate::* field, double most,
                 FailureRates& rates) {
    for (const QString& text : arguments.values(option)) {
        const auto part = [&](int first, int last) { return Arguments({{option, {text.section(u'=', first, last)}}}); };
        const qsizetype kind = part(0, 0).choice(option, failingPartKeys(), 0);
        rates[kind].*field = part(1, -1).number(option, 0, most, 0);
    }
}

MonteCarloSettings monteCarloSettingsFrom(const Arguments& arguments, const Scenario& scenario) {
    MonteCarloSettings settings;
    settings.sampling = static_cast<Sampling>(1 + arguments.choice("--curve", samplingKeys().sliced(1), -1));
    const QStringList ofTheOtherKind = settings.isCurve() ? QStringList{"--rate", "--repair-hours", "--restart-minutes"}
                                                          : QStringList{"--up-to", "--steps"};
    for (const QString& option : ofTheOtherKind) {
        if (arguments.has(option))
            throw InputError(
                (settings.isCurve() ? Text::tr("%1 does not go with --curve") : Text::tr("%1 needs --curve"))
                    .arg(option));
    }
    settings.samples =
        arguments.whole("--samples", 1, mostSamples, settings.isCurve() ? defaultCurveSamples : settings.samples);
    settings.seed = arguments.whole("--sample-seed", 0, mostSeed, static_cast<qint64>(scenario.seed));
    readPerKind(arguments, "--rate", &FailureRate::percentPerYear, mostPercentPerYear, settings.rates);
    readPerKind(arguments, "--repair-hours", &FailureRate::repairHours, mostRepairHours, settings.rates);
    settings.restartMinutes = arguments.number("--restart-minutes", 0, mostRestartMinutes, settings.restartMinutes);
    settings.largestShare = arguments.number("--up-to", 0, 100, 100 * settings.largestShare) / 100;
    settings.curveSteps = static_cast<int>(arguments.whole("--steps", 1, mostCurveSteps, settings.curveSteps));
    return settings;
}

/// N/N is the same shard as 0/N, so that a job array may count from either 0 or 1.
Shard shardFrom(const Arguments& arguments) {
    Shard shard;
    arguments.forEach("--shard", [&](const QString& text) {
        bool hasIndex = false;
        shard = {text.section(u'/', 0, 0).toLongLong(&hasIndex), text.section(u'/', 1).toLongLong()};
        if (!hasIndex || shard.count < 1 || shard.index < 0 || shard.index > shard.count)
            throw InputError(Text::tr("write I/N, with I from 0 to N, as in 3/16"));
        if (!arguments.has("--out"))
            throw InputError(Text::tr("a shard needs --out, for the file that is merged later"));
        shard.index %= shard.count;
    });
    return shard;
}

int replaySample(const Arguments& arguments, const Scenario& scenario, const MonteCarloSettings& settings) {
    if (arguments.has("--out") || arguments.has("--shard"))
        throw InputError(Text::tr("--replay only prints one sample, and goes with neither --out nor --shard"));
    const qint64 index = arguments.whole("--replay", 0, mostSamples, 0);
    const Scorer scorer(scenario, {});
    const Elements failed = Sampler(*scorer.present().state, settings).failedIn(index);
    const QString names = nameOf(*scenario.fabric, failed);
    return deliver(arguments,
                   {.heading = headingOf(scenario),
                    .figures = impactFigures(scorer.yardstick(), scorer.withMore(failed)),
                    .baseline = impactFigures(scorer.yardstick(), scorer.yardstick().present),
                    .paragraphs = {Text::tr("Down in sample %1: %2")
                                       .arg(QString::number(index), failed.empty() ? Text::tr("nothing") : names)},
                    .caveats = {bisectionCaveat()},
                    .details = {{"failed", names}}});
}

int runMonteCarloCommand(const Arguments& arguments) {
    const Scenario scenario = scenarioFrom(arguments);
    const MonteCarloSettings settings = monteCarloSettingsFrom(arguments, scenario);
    if (arguments.has("--replay"))
        return replaySample(arguments, scenario, settings);
    const Shard shard = shardFrom(arguments);
    return deliverStudy(arguments, {headingOf(scenario)}, [&](const StudyControl& control, Report& report) {
        MonteCarloResult result = runMonteCarlo(scenario, settings, shard, control);
        if (arguments.has("--shard")) {
            const QString name = QString("shard-%1-of-%2.json").arg(shard.index).arg(shard.count);
            report.files = {{QDir(arguments.value("--out")).filePath(name), shardText(result, scenario)}};
        }
        return monteCarloReport(std::move(result));
    });
}

} // namespace

Command monteCarloCommand() {
    const Options own{
        sourceOption(),
        {"--samples", "N", Text::tr("How many (1000; for a curve, 20 at each step)")},
        {"--rate", "KIND=PERCENT",
         Text::tr("Failures a year per 100 parts; kinds: %1").arg(failingPartKeys().join(", ")), Use::Repeated},
        {"--repair-hours", "KIND=HOURS", Text::tr("Time to repair (24)"), Use::Repeated},
        {"--restart-minutes", "N", Text::tr("What a job loses to an interruption (25)")},
        {"--curve", "PARTS", Text::tr("Instead, fail a growing share of the links, trunks or switches")},
        {"--up-to", "PERCENT", Text::tr("Where the curve ends (20)")},
        {"--steps", "N", Text::tr("Steps of the curve (10)")},
        {"--sample-seed", "N", Text::tr("Draws other failures on the same traffic (as --seed)")},
        {"--replay", "N", Text::tr("Show only this sample, and what is down in it")},
        {"--shard", "I/N", Text::tr("Run one of N parts and write only its file, for \"closeup merge\"")}};
    return {"montecarlo", Text::tr("Estimate the odds and the cost of random failures"),
            own + studyOptions("statistics.csv or curve.csv, samples.csv") + scenarioOptions(), runMonteCarloCommand};
}

} // namespace closeup
