#include "core/model/scenario/scenario_parameters.h"

#include "core/model/base/language.h"
#include "core/model/base/text.h"

namespace closeup {
namespace {

SettingList<RoutingSettings> describeRoutingParameters() {
    using enum Parameter::Type;
    Parameter mode{"mode", Text::tr("Routing"), Choice};
    std::vector<RoutingMode> modes = routingModes();
    modes.push_back(RoutingMode::Tables);
    for (const RoutingMode each : modes) {
        mode.choices << routingModeKey(each);
        mode.choiceTitles << routingModeTitle(each);
    }
    const Parameter hashing{.key = "hashing",
                            .title = Text::tr("Hashing"),
                            .type = Choice,
                            .choices = {"resilient", "modulo"},
                            .choiceTitles = {Text::tr("Resilient hashing"), Text::tr("Modulo hashing")}};
    const Parameter queuePairs{.key = "qps",
                               .title = Text::tr("Queue pairs"),
                               .type = Whole,
                               .min = 1,
                               .max = maxQueuePairs,
                               .help = Text::tr("Queue pairs for each flow under ecmp")};
    const Parameter pxn{
        .key = "pxn",
        .title = Text::tr("PXN across rails"),
        .type = Flag,
        .choices = {"off", "on"},
        .choiceTitles = {Text::tr("Send from each GPU's own NIC"), Text::tr("Send on the receiver's rail (PXN)")}};
    return {settingOf<RoutingSettings>(mode, &RoutingSettings::mode),
            settingOf<RoutingSettings>(hashing, &RoutingSettings::hashing),
            settingOf<RoutingSettings>(queuePairs, &RoutingSettings::queuePairs),
            settingOf<RoutingSettings>(pxn, &RoutingSettings::pxn)};
}

} // namespace

const SettingList<RoutingSettings>& routingParameters() {
    return cachedByLanguage<describeRoutingParameters>();
}

Setting<Scenario> seedParameter() {
    return settingOf<Scenario>({.key = "seed",
                                .title = Text::tr("Seed"),
                                .type = Parameter::Type::Whole,
                                .max = maxSeed,
                                .help = Text::tr("Seed of the patterns and the hashes")},
                               &Scenario::seed);
}

Parameter hashSeedParameter() {
    return {.key = "hash_seed",
            .title = Text::tr("Hash seed"),
            .type = Parameter::Type::Whole,
            .max = maxSeed,
            .help = Text::tr("Seed of the hashes alone (as --seed)"),
            .blankMeans = Text::tr("the same")};
}

Parameter drawCountParameter() {
    return {.key = "draws",
            .title = Text::tr("Draws"),
            .type = Parameter::Type::Whole,
            .min = 1,
            .max = maxDraws,
            .help = Text::tr("Hash draws to work each answer out over (by the size of the work)"),
            .blankMeans = Text::tr("automatic")};
}

Setting<TrafficPlan> trafficScaleParameter() {
    return settingOf<TrafficPlan>(
        {"scale", Text::tr("Multiplies every demand"), Parameter::Type::Real, 0, maxTrafficScale}, &TrafficPlan::scale);
}

Setting<Parts> switchLatencyParameter() {
    return settingOf<Parts>(
        {"switch_latency_us", Text::tr("Time through one switch"), Parameter::Type::Real, 0, 1000, {}, "µs"},
        &Parts::switchLatencyUs);
}

} // namespace closeup
