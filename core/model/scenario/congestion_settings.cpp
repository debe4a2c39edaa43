#include "core/model/scenario/congestion_settings.h"

#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "core/model/scenario/congestion_parameters.h"

#include <set>

namespace closeup {
namespace {

void validateParameters(const CongestionParameters& parameters) {
    for (const SettingGroup<CongestionParameters>& group : congestionParameterGroups())
        checkSettings(group.settings, parameters,
                      group.key.isEmpty() ? "congestion." : "congestion." + group.key + '.');
    if (parameters.ecn.kmaxBytes < parameters.ecn.kminBytes)
        throw InputError(Text::tr("congestion.ecn.kmax_bytes must not be below kmin_bytes"));
    if (parameters.swift.flowScalingMaxPackets <= parameters.swift.flowScalingMinPackets)
        throw InputError(Text::tr("congestion.swift.flow_scaling_max_packets must be above flow_scaling_min_packets"));
}

void validateEvents(const std::vector<TimedEvent>& events) {
    std::set<double> times;
    for (const TimedEvent& event : events) {
        checkSettings(eventParameters(), event, "congestion.events.");
        times.insert(event.atMs);
    }
    if (times.size() >= maxPhases)
        throw InputError(Text::tr("congestion.events may have at most %1 different times").arg(maxPhases - 1));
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
    checkSettings(simulationParameters(), settings, "congestion.");
    validateParameters(settings.parameters);
    validateEvents(settings.events);
    checkSettings(flapParameters(), settings.flap, "congestion.flap.");
}

} // namespace closeup
