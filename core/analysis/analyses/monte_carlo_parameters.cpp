#include "core/analysis/analyses/monte_carlo_parameters.h"

#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "core/model/scenario/scenario.h"

namespace closeup {
namespace {

QStringList failingPartKeys() {
    QStringList keys;
    for (const FailingPartInfo& kind : failingParts())
        keys << kind.key;
    return keys;
}

/// Reads each KIND=NUMBER of a parameter into one field of the rates.
void readPerKind(const Arguments& arguments, const QString& key, Parameter (*ofKind)(std::size_t),
                 double FailureRate::* field, FailureRates& rates) {
    const Parameter kinds{.key = {}, .type = Parameter::Type::Choice, .choices = failingPartKeys()};
    arguments.forEach(key, [&](const QString& text) {
        const auto kind = static_cast<std::size_t>(kinds.parse(text.section(u'=', 0, 0)));
        rates[kind].*field = ofKind(kind).parse(text.section(u'=', 1));
    });
}

} // namespace

Parameter failureRateParameter(std::size_t kind) {
    const FailingPartInfo part = failingParts()[kind];
    return {part.key + "_rate",
            part.title + ", " + Text::tr("Fail in a year"),
            Parameter::Type::Real,
            0,
            maxPercentPerYear,
            part.defaultPercentPerYear,
            "%"};
}

Parameter repairHoursParameter(std::size_t kind) {
    const FailingPartInfo part = failingParts()[kind];
    return {part.key + "_repair",
            part.title + ", " + Text::tr("Repair takes"),
            Parameter::Type::Real,
            0,
            maxRepairHours,
            defaultFailureRates()[kind].repairHours,
            "h"};
}

Parameters monteCarloParameters() {
    using enum Parameter::Type;
    constexpr auto repeated = Parameter::Use::Repeated;
    const MonteCarloSettings usual;
    return {
        {.key = "curve",
         .title = Text::tr("Fail"),
         .type = Choice,
         .choices = samplingKeys().sliced(1),
         .choiceTitles = {Text::tr("A growing share of the links"), Text::tr("A growing share of the trunks"),
                          Text::tr("A growing share of the switches")},
         .help = Text::tr("Fail a growing share of some parts; trunks are the links between switches"),
         .valueName = "PARTS",
         .blankMeans = Text::tr("Parts at their failure rates")},
        {.key = "up_to",
         .title = Text::tr("up to"),
         .type = Real,
         .max = 100,
         .defaultValue = 100 * usual.largestShare,
         .unit = "%",
         .help = Text::tr("Where the curve ends"),
         .valueName = "PERCENT"},
        {.key = "steps",
         .type = Whole,
         .min = 1,
         .max = maxCurveSteps,
         .defaultValue = usual.curveSteps,
         .help = Text::tr("Steps of the curve")},
        {.key = "samples",
         .title = Text::tr("Samples"),
         .type = Whole,
         .min = 1,
         .max = maxSamples,
         .help = Text::tr("How many (%1; for a curve, %2 at each step)").arg(usual.samples).arg(defaultCurveSamples)},
        {.key = "sample_seed",
         .title = Text::tr("Seed"),
         .type = Whole,
         .max = maxSeed,
         .help = Text::tr("Draws other failures on the same traffic (as --seed)"),
         .blankMeans = Text::tr("scenario's")},
        {.key = "rate",
         .help = Text::tr("Failures a year per 100 parts; kinds: %1").arg(failingPartKeys().join(", ")),
         .valueName = "KIND=PERCENT",
         .use = repeated},
        {.key = "repair_hours", .help = Text::tr("Time to repair (24)"), .valueName = "KIND=HOURS", .use = repeated},
        {.key = "restart_minutes",
         .type = Real,
         .max = maxRestartMinutes,
         .defaultValue = usual.restartMinutes,
         .unit = "min",
         .help = Text::tr("What a job loses to an interruption")},
        {.key = "replay",
         .type = Whole,
         .max = maxSamples,
         .help = Text::tr("Show only this sample, and what is down in it")},
        {.key = "shard",
         .help = Text::tr("Run one of N parts and write only its file, for \"closeup merge\""),
         .valueName = "I/N"}};
}

MonteCarloSettings monteCarloSettingsFrom(const Arguments& arguments, const Scenario& scenario) {
    MonteCarloSettings settings{.sampling = static_cast<Sampling>(1 + arguments.number("curve", -1))};
    const QStringList ofTheOtherKind =
        settings.isCurve() ? QStringList{"rate", "repair_hours", "restart_minutes"} : QStringList{"up_to", "steps"};
    for (const QString& key : ofTheOtherKind) {
        if (arguments.has(key))
            throw InputError(
                (settings.isCurve() ? Text::tr("%1 does not go with --curve") : Text::tr("%1 needs --curve"))
                    .arg(arguments.nameOf(key)));
    }
    settings.samples =
        static_cast<qint64>(arguments.number("samples", settings.isCurve() ? defaultCurveSamples : settings.samples));
    settings.seed = static_cast<std::uint64_t>(arguments.number("sample_seed", scenario.seed));
    readPerKind(arguments, "rate", failureRateParameter, &FailureRate::percentPerYear, settings.rates);
    readPerKind(arguments, "repair_hours", repairHoursParameter, &FailureRate::repairHours, settings.rates);
    settings.restartMinutes = arguments.number("restart_minutes");
    settings.largestShare = arguments.number("up_to") / 100;
    settings.curveSteps = arguments.as<int>("steps");
    return settings;
}

/// N/N is the same shard as 0/N, so that a job array may count from either 0 or 1.
Shard shardFrom(const Arguments& arguments) {
    Shard shard;
    arguments.forEach("shard", [&](const QString& text) {
        bool hasIndex = false;
        shard = {text.section(u'/', 0, 0).toLongLong(&hasIndex), text.section(u'/', 1).toLongLong()};
        if (!hasIndex || shard.count < 1 || shard.index < 0 || shard.index > shard.count)
            throw InputError(Text::tr("write I/N, with I from 0 to N, as in 3/16"));
        shard.index %= shard.count;
    });
    return shard;
}

} // namespace closeup
