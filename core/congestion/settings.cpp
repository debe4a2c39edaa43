#include "core/congestion/settings.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/congestion/input.h"
#include "core/congestion/parameters.h"

#include <set>

namespace closeup {
namespace {

void requireWithin(const QString& key, double value, double least, double most) {
    if (value >= least && value <= most)
        return;
    throw InputError(Text::tr("congestion.%1 must be from %2 to %3, not %4")
                         .arg(key, formatExact(least), formatExact(most), formatExact(value)));
}

void validateParameters(CongestionParameters parameters) {
    for (const CongestionParameterGroup& group : congestionParameterGroups()) {
        const QString prefix = group.key.isEmpty() ? QString() : group.key + '.';
        for (const CongestionParameter& parameter : group.parameters) {
            if (parameter.number)
                requireWithin(prefix + parameter.key, parameter.number(parameters), parameter.least, parameter.most);
        }
    }
    if (parameters.ecn.kmaxBytes < parameters.ecn.kminBytes)
        throw InputError(Text::tr("congestion.ecn.kmax_bytes must not be below kmin_bytes"));
    if (parameters.swift.flowScalingMaxPackets <= parameters.swift.flowScalingMinPackets)
        throw InputError(Text::tr("congestion.swift.flow_scaling_max_packets must be above flow_scaling_min_packets"));
}

void validateEvents(const std::vector<TimedEvent>& events) {
    std::set<double> times;
    for (const TimedEvent& event : events) {
        requireWithin("events.at_ms", event.atMs, 0, mostDurationMs);
        times.insert(event.atMs);
    }
    if (times.size() >= mostPhases)
        throw InputError(Text::tr("congestion.events may have at most %1 different times").arg(mostPhases - 1));
}

} // namespace

QString congestionControlKey(CongestionControl control) {
    constexpr std::array keys{"none", "dcqcn", "swift", "hybrid"};
    return keys[static_cast<std::size_t>(control)];
}

QString congestionControlTitle(CongestionControl control) {
    const std::array titles{Text::tr("PFC alone"), Text::tr("DCQCN"), Text::tr("Swift"),
                            Text::tr("Hybrid (Closeup's reading)")};
    return titles[static_cast<std::size_t>(control)];
}

CongestionControl congestionControlNamed(const QString& key) {
    QStringList keys;
    for (const CongestionControl control : congestionControls) {
        if (key == congestionControlKey(control))
            return control;
        keys << congestionControlKey(control);
    }
    throw InputError(Text::tr("unknown congestion control \"%1\"; choose from %2").arg(key, keys.join(", ")));
}

std::vector<CongestionProfile> congestionProfiles() {
    CongestionParameters hpcc;
    hpcc.bufferBytes = 64 * 1024 * 1024;
    return {
        {"tomahawk4", Text::tr("The 113.66 MB buffer of a Tomahawk 4; all else is assumed to be as in ns3-hpcc"), {}},
        {"ns3-hpcc", Text::tr("The HPCC ns-3 simulator's presets scaled to 200G, with a 64 MiB buffer"), hpcc},
    };
}

CongestionSettings withProfile(CongestionSettings settings, const QString& name) {
    QStringList names;
    for (const CongestionProfile& profile : congestionProfiles()) {
        if (profile.name == name) {
            settings.profile = name;
            settings.parameters = profile.parameters;
            return settings;
        }
        names << profile.name;
    }
    throw InputError(Text::tr("unknown profile \"%1\"; choose from %2").arg(name, names.join(", ")));
}

void validate(const CongestionSettings& settings) {
    requireWithin("duration_ms", settings.durationMs, leastDurationMs, mostDurationMs);
    requireWithin("step_us", settings.stepUs, leastStepUs, mostStepUs);
    validateParameters(settings.parameters);
    validateEvents(settings.events);
    const FlapSettings& flap = settings.flap;
    requireWithin("flap.length_s", flap.lengthS, 0, mostFlapS);
    requireWithin("flap.longest_s", flap.longestS, 0, mostFlapS);
    requireWithin("flap.timeout", flap.timeoutExponent, 0, mostTimeoutExponent);
    requireWithin("flap.retry_count", flap.retryCount, 0, mostRetryCount);
    requireWithin("flap.adaptive_first_timer_us", flap.adaptiveFirstTimerUs, leastAdaptiveTimerUs, mostAdaptiveTimerUs);
}

} // namespace closeup
