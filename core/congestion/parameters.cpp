#include "core/congestion/parameters.h"

#include "core/base/limits.h"
#include "core/base/text.h"

namespace closeup {
namespace {

using Parameters = CongestionParameters;

template <class Group, class Value>
std::function<Value&(Parameters&)> inGroup(Group Parameters::* group, Value Group::* member) {
    return [=](Parameters& parameters) -> Value& { return parameters.*group.*member; };
}

template <class Value>
std::function<Value&(Parameters&)> atTop(Value Parameters::* member) {
    return [=](Parameters& parameters) -> Value& { return parameters.*member; };
}

CongestionParameter flagParameter(const QString& key, const QString& title, std::function<bool&(Parameters&)> flag) {
    return {.key = key, .title = title, .flag = std::move(flag)};
}

std::vector<CongestionParameter> switchParameters() {
    return {
        {"buffer_bytes", Text::tr("Buffer per switch"), "MB", 1e5, 1e11, atTop(&Parameters::bufferBytes), {}, 1e6},
        {"alpha", Text::tr("Pause threshold α"), "", 1.0 / 1024, 64, atTop(&Parameters::alpha)},
        flagParameter("alpha_follows_speed", Text::tr("α is per 200G of port speed"),
                      atTop(&Parameters::alphaFollowsSpeed)),
        {"link_delay_us", Text::tr("Link delay (0: as cabled)"), "µs", 0, 10'000, atTop(&Parameters::linkDelayUs)},
        {"packet_bytes", Text::tr("Packet on the wire"), "B", 64, 65'536, atTop(&Parameters::packetBytes)},
    };
}

std::vector<CongestionParameter> ecnParameters() {
    const auto of = [](auto member) { return inGroup(&Parameters::ecn, member); };
    return {
        {"kmin_bytes", Text::tr("Kmin per 200G"), "kB", 0, 1e10, of(&EcnSettings::kminBytes), {}, 1e3},
        {"kmax_bytes", Text::tr("Kmax per 200G"), "kB", 0, 1e10, of(&EcnSettings::kmaxBytes), {}, 1e3},
        {"pmax", Text::tr("Pmax"), "", 0, 1, of(&EcnSettings::pmax)},
    };
}

std::vector<CongestionParameter> dcqcnParameters() {
    using Dcqcn = DcqcnSettings;
    const auto of = [](auto member) { return inGroup(&Parameters::dcqcn, member); };
    return {
        {"g", Text::tr("Gain g"), "", 1e-5, 1, of(&Dcqcn::gain)},
        {"alpha_interval_us", Text::tr("Alpha interval"), "µs", 0.1, 1e6, of(&Dcqcn::alphaIntervalUs)},
        {"decrease_interval_us", Text::tr("Decrease interval"), "µs", 1, 1e6, of(&Dcqcn::decreaseIntervalUs)},
        {"increase_interval_us", Text::tr("Increase interval"), "µs", 1, 1e6, of(&Dcqcn::increaseIntervalUs)},
        {"fast_recovery_steps", Text::tr("Fast recovery steps"), "", 0, 1000, of(&Dcqcn::fastRecoverySteps)},
        {"additive_increase_gbps", Text::tr("Additive increase per 200G"), "Gb/s", 0, 200,
         of(&Dcqcn::additiveIncreaseGbps)},
        {"hyper_increase_gbps", Text::tr("Hyper increase per 200G"), "Gb/s", 0, 200, of(&Dcqcn::hyperIncreaseGbps)},
        {"min_rate_gbps", Text::tr("Least rate"), "Gb/s", 0.001, limits::linkGbps, of(&Dcqcn::minRateGbps)},
        flagParameter("clamp_target", Text::tr("Lower the target on every cut"), of(&Dcqcn::clampTarget)),
    };
}

std::vector<CongestionParameter> swiftParameters() {
    using Swift = SwiftSettings;
    const auto of = [](auto member) { return inGroup(&Parameters::swift, member); };
    const QString packets = Text::tr("packets");
    return {
        {"base_target_us", Text::tr("Base target delay"), "µs", 1, 1e5, of(&Swift::baseTargetUs)},
        {"per_hop_target_us", Text::tr("Target delay per switch"), "µs", 0, 1e5, of(&Swift::perHopTargetUs)},
        {"flow_scaling_range_us", Text::tr("Flow scaling range"), "µs", 0, 1e5, of(&Swift::flowScalingRangeUs)},
        {"flow_scaling_min_packets", Text::tr("Flow scaling from"), packets, 0.001, 1e5,
         of(&Swift::flowScalingMinPackets)},
        {"flow_scaling_max_packets", Text::tr("Flow scaling to"), packets, 0.001, 1e5,
         of(&Swift::flowScalingMaxPackets)},
        {"additive_increase_packets", Text::tr("Increase per round trip"), packets, 0.001, 1000,
         of(&Swift::additiveIncreasePackets)},
        {"beta", Text::tr("Decrease gain β"), "", 0.01, 1, of(&Swift::beta)},
        {"max_decrease", Text::tr("Largest decrease"), "", 0.01, 0.99, of(&Swift::maxDecrease)},
    };
}

std::vector<CongestionParameter> hybridParameters() {
    const auto of = [](auto member) { return inGroup(&Parameters::hybrid, member); };
    return {
        {"ecn_decrease", Text::tr("Decrease per marked window"), "", 0, 0.99, of(&HybridSettings::ecnDecrease)},
        {"idle_increase", Text::tr("Growth per round trip with no queue"), "", 0, 1, of(&HybridSettings::idleIncrease)},
    };
}

std::vector<CongestionParameter> watchdogParameters() {
    const auto of = [](auto member) { return inGroup(&Parameters::watchdog, member); };
    return {
        flagParameter("enabled", Text::tr("Watchdog on"), of(&WatchdogSettings::enabled)),
        {"detect_ms", Text::tr("Detection time"), "ms", 0.01, mostDurationMs, of(&WatchdogSettings::detectMs)},
        {"restore_ms", Text::tr("Restoration time"), "ms", 0, mostDurationMs, of(&WatchdogSettings::restoreMs)},
    };
}

} // namespace

std::vector<CongestionParameterGroup> congestionParameterGroups() {
    return {
        {"", Text::tr("Switches and links"), switchParameters()},
        {"ecn", Text::tr("ECN marking"), ecnParameters()},
        {"dcqcn", Text::tr("DCQCN"), dcqcnParameters()},
        {"swift", Text::tr("Swift"), swiftParameters()},
        {"hybrid", Text::tr("Hybrid"), hybridParameters()},
        {"watchdog", Text::tr("PFC watchdog"), watchdogParameters()},
    };
}

} // namespace closeup
