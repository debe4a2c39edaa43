#include "core/model/scenario/congestion_parameters.h"

#include "core/model/base/language.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"

namespace closeup {
namespace {

using Tuning = CongestionParameters;

/// A function that binds a parameter to a member of one group.
template <class... Group>
auto settingsIn(Group... group) {
    return
        [=](const Parameter& parameter, auto member) { return settingOf<Tuning>(parameter, nested(group..., member)); };
}

SettingList<Tuning> switchParameters() {
    using enum Parameter::Type;
    const auto setting = settingsIn();
    return {
        setting({"buffer_bytes", Text::tr("Buffer per switch"), Bytes, 1e5, 1e11, {}, "MB", 1e6}, &Tuning::bufferBytes),
        setting({"alpha", Text::tr("Pause threshold α"), Real, 1.0 / 1024, 64}, &Tuning::alpha),
        setting({"alpha_follows_speed", Text::tr("α is per 200G of port speed"), Flag}, &Tuning::alphaFollowsSpeed),
        setting({"link_delay_us", Text::tr("Link delay (0: as cabled)"), Real, 0, 10'000, {}, "µs"},
                &Tuning::linkDelayUs),
        setting({"packet_bytes", Text::tr("Packet on the wire"), Bytes, 64, 65'536}, &Tuning::packetBytes),
    };
}

SettingList<Tuning> ecnParameters() {
    using enum Parameter::Type;
    const auto setting = settingsIn(&Tuning::ecn);
    return {
        setting({"kmin_bytes", Text::tr("Kmin per 200G"), Bytes, 0, 1e10, {}, "kB", 1e3}, &EcnSettings::kminBytes),
        setting({"kmax_bytes", Text::tr("Kmax per 200G"), Bytes, 0, 1e10, {}, "kB", 1e3}, &EcnSettings::kmaxBytes),
        setting({"pmax", Text::tr("Pmax"), Real, 0, 1}, &EcnSettings::pmax),
    };
}

SettingList<Tuning> dcqcnParameters() {
    using enum Parameter::Type;
    using Dcqcn = DcqcnSettings;
    const auto setting = settingsIn(&Tuning::dcqcn);
    return {
        setting({"g", Text::tr("Gain g"), Real, 1e-5, 1}, &Dcqcn::gain),
        setting({"alpha_interval_us", Text::tr("Alpha interval"), Real, 0.1, 1e6, {}, "µs"}, &Dcqcn::alphaIntervalUs),
        setting({"decrease_interval_us", Text::tr("Decrease interval"), Real, 1, 1e6, {}, "µs"},
                &Dcqcn::decreaseIntervalUs),
        setting({"increase_interval_us", Text::tr("Increase interval"), Real, 1, 1e6, {}, "µs"},
                &Dcqcn::increaseIntervalUs),
        setting({"fast_recovery_steps", Text::tr("Fast recovery steps"), Real, 0, 1000}, &Dcqcn::fastRecoverySteps),
        setting({"additive_increase_gbps", Text::tr("Additive increase per 200G"), Real, 0, 200, {}, "Gb/s"},
                &Dcqcn::additiveIncreaseGbps),
        setting({"hyper_increase_gbps", Text::tr("Hyper increase per 200G"), Real, 0, 200, {}, "Gb/s"},
                &Dcqcn::hyperIncreaseGbps),
        setting({"min_rate_gbps", Text::tr("Least rate"), Real, 0.001, limits::linkGbps, {}, "Gb/s"},
                &Dcqcn::minRateGbps),
        setting({"clamp_target", Text::tr("Lower the target on every cut"), Flag}, &Dcqcn::clampTarget),
    };
}

SettingList<Tuning> swiftParameters() {
    using enum Parameter::Type;
    using Swift = SwiftSettings;
    const auto setting = settingsIn(&Tuning::swift);
    const QString packets = Text::tr("packets");
    return {
        setting({"base_target_us", Text::tr("Base target delay"), Real, 1, 1e5, {}, "µs"}, &Swift::baseTargetUs),
        setting({"per_hop_target_us", Text::tr("Target delay per switch"), Real, 0, 1e5, {}, "µs"},
                &Swift::perHopTargetUs),
        setting({"flow_scaling_range_us", Text::tr("Flow scaling range"), Real, 0, 1e5, {}, "µs"},
                &Swift::flowScalingRangeUs),
        setting({"flow_scaling_min_packets", Text::tr("Flow scaling from"), Real, 0.001, 1e5, {}, packets},
                &Swift::flowScalingMinPackets),
        setting({"flow_scaling_max_packets", Text::tr("Flow scaling to"), Real, 0.001, 1e5, {}, packets},
                &Swift::flowScalingMaxPackets),
        setting({"additive_increase_packets", Text::tr("Increase per round trip"), Real, 0.001, 1000, {}, packets},
                &Swift::additiveIncreasePackets),
        setting({"beta", Text::tr("Decrease gain β"), Real, 0.01, 1}, &Swift::beta),
        setting({"max_decrease", Text::tr("Largest decrease"), Real, 0.01, 0.99}, &Swift::maxDecrease),
    };
}

SettingList<Tuning> hybridParameters() {
    using enum Parameter::Type;
    const auto setting = settingsIn(&Tuning::hybrid);
    return {
        setting({"ecn_decrease", Text::tr("Decrease per marked window"), Real, 0, 0.99}, &HybridSettings::ecnDecrease),
        setting({"idle_increase", Text::tr("Growth per round trip with no queue"), Real, 0, 1},
                &HybridSettings::idleIncrease),
    };
}

SettingList<Tuning> watchdogParameters() {
    using enum Parameter::Type;
    using Watchdog = WatchdogSettings;
    const auto setting = settingsIn(&Tuning::watchdog);
    return {
        setting({"enabled", Text::tr("Watchdog on"), Flag}, &Watchdog::enabled),
        setting({"detect_ms", Text::tr("Detection time"), Real, 0.01, maxDurationMs, {}, "ms"}, &Watchdog::detectMs),
        setting({"restore_ms", Text::tr("Restoration time"), Real, 0, maxDurationMs, {}, "ms"}, &Watchdog::restoreMs),
    };
}

std::vector<SettingGroup<Tuning>> describeCongestionGroups() {
    const QString assumed =
        Text::tr("The profiles' values are assumptions. Enter those of your own switches and NICs.");
    return {
        {Text::tr("Switches and links"), switchParameters(), {}, assumed},
        {Text::tr("ECN marking"), ecnParameters(), "ecn", assumed},
        {Text::tr("DCQCN"), dcqcnParameters(), "dcqcn", assumed},
        {Text::tr("Swift"), swiftParameters(), "swift",
         Text::tr("Production values are not published. Targets are for queueing delay, beyond the empty path's round "
                  "trip; the other values follow Broadcom's htsim.")},
        {Text::tr("Hybrid"), hybridParameters(), "hybrid",
         Text::tr("Closeup's own reading of the MegaScale paper; ByteDance has not published its algorithm. It "
                  "also uses the settings of Swift and of ECN marking.")},
        {Text::tr("PFC watchdog"), watchdogParameters(), "watchdog",
         Text::tr("It acts on ports that a storming NIC pauses. The simulated time must exceed its detection time.")},
    };
}

Setting<CongestionSettings> profileParameter() {
    Parameter profile{"profile", Text::tr("Switch and NIC parameters"), Parameter::Type::Choice};
    for (const CongestionProfile& each : congestionProfiles())
        profile.choices << each.name;
    return settingThrough<CongestionSettings>(
        profile, [profile](const CongestionSettings& settings) { return profile.parse(settings.profile); },
        [profile](CongestionSettings& settings, double place) {
            settings = withProfile(settings, profile.format(place));
        });
}

SettingList<CongestionSettings> describeSimulation() {
    using enum Parameter::Type;
    using Run = CongestionSettings;
    Parameter control{"control", Text::tr("Congestion control"), Choice};
    for (const CongestionControl each : congestionControls) {
        control.choices << congestionControlKey(each);
        control.choiceTitles << congestionControlTitle(each);
    }
    return {
        settingOf<Run>({"enabled", Text::tr("Congestion simulation"), Flag}, &Run::enabled),
        settingOf<Run>(control, &Run::control),
        settingOf<Run>({"duration_ms", Text::tr("Simulated time"), Real, minDurationMs, maxDurationMs, {}, "ms"},
                       &Run::durationMs),
        settingOf<Run>({"step_us", Text::tr("Time step"), Real, minStepUs, 20, {}, "µs"}, &Run::stepUs),
        profileParameter(),
    };
}

SettingList<TimedEvent> describeTimedEvent() {
    using enum Parameter::Type;
    const Parameter kind{.key = "do",
                         .title = Text::tr("Event"),
                         .type = Choice,
                         .choices = {"fail", "repair", "start_storm", "end_storm"},
                         .choiceTitles = {Text::tr("Fail"), Text::tr("Repair"), Text::tr("Start a storm at"),
                                          Text::tr("End the storm at")}};
    return {settingOf<TimedEvent>({"at_ms", Text::tr("Time"), Real, 0, maxDurationMs, {}, "ms"}, &TimedEvent::atMs),
            settingOf<TimedEvent>(kind, &TimedEvent::kind)};
}

SettingList<FlapSettings> describeFlapParameters() {
    using enum Parameter::Type;
    using Flap = FlapSettings;
    SettingList<Flap> settings{
        settingOf<Flap>({"length_s", Text::tr("Flap length"), Real, 0, maxFlapS, {}, "s"}, &Flap::lengthS),
        settingOf<Flap>({"longest_s", Text::tr("Longest flap"), Real, 0, maxFlapS, {}, "s"}, &Flap::longestS),
        settingOf<Flap>({"timeout", "NCCL_IB_TIMEOUT", Whole, 0, maxTimeoutExponent}, &Flap::timeoutExponent),
        settingOf<Flap>({"retry_count", "NCCL_IB_RETRY_CNT", Whole, 0, maxRetryCount}, &Flap::retryCount),
        settingOf<Flap>({"adaptive", Text::tr("Adaptive retransmission"), Flag}, &Flap::adaptive),
        settingOf<Flap>({"adaptive_first_timer_us", Text::tr("First adaptive timer"), Real, 4, 1e7, {}, "µs"},
                        &Flap::adaptiveFirstTimerUs),
        settingOf<Flap>({"reroute_s", Text::tr("Time to reroute"), Real, 0, maxFlapS, {}, "s"}, &Flap::rerouteS),
    };
    parameterNamed(settings, "longest_s").help = Text::tr("The longest flap to recommend settings for");
    parameterNamed(settings, "reroute_s").help = Text::tr("How long the switches take to route round a link");
    return settings;
}

} // namespace

const SettingList<CongestionSettings>& simulationParameters() {
    return cachedByLanguage<describeSimulation>();
}

const std::vector<SettingGroup<CongestionParameters>>& congestionParameterGroups() {
    return cachedByLanguage<describeCongestionGroups>();
}

const SettingList<TimedEvent>& eventParameters() {
    return cachedByLanguage<describeTimedEvent>();
}

const SettingList<FlapSettings>& flapParameters() {
    return cachedByLanguage<describeFlapParameters>();
}

Parameters flapFlags() {
    Parameters flags(flapParameters().begin(), flapParameters().end());
    for (Parameter& flag : flags) {
        if (flag.help.isEmpty())
            flag.help = flag.title;
    }
    Parameter& adaptive = parameterNamed(flags, "adaptive");
    adaptive.type = Parameter::Type::Choice;
    adaptive.choices = {"off", "on"};
    return flags;
}

} // namespace closeup
