#pragma once

#include "core/model/fabric/element.h"

#include <array>
#include <optional>

namespace closeup {

/// The most stretches into which timed events may cut a simulation: each takes one bit of a word.
constexpr std::size_t maxPhases = 64;

enum class CongestionControl { None, Dcqcn, Swift, Hybrid };
inline constexpr std::array congestionControls{CongestionControl::None, CongestionControl::Dcqcn,
                                               CongestionControl::Swift, CongestionControl::Hybrid};

/// The word in files and flags: "none", "dcqcn", "swift", "hybrid".
QString congestionControlKey(CongestionControl control);
/// For people: "PFC alone", "DCQCN", "Swift", "Hybrid (Closeup's reading)".
QString congestionControlTitle(CongestionControl control);

/// Sizes and rate steps that follow the speed of a port are given for a port of this speed.
constexpr double referencePortGbps = 200;

/// Egress marking, per reference port.
struct EcnSettings {
    double kminBytes = 800'000;
    double kmaxBytes = 3'200'000;
    double pmax = 0.2;

    bool operator==(const EcnSettings&) const = default;
};

/// The NIC variant of DCQCN; see dcqcn.h.
struct DcqcnSettings {
    double gain = 1.0 / 256;
    double alphaIntervalUs = 1;
    double decreaseIntervalUs = 4;
    double increaseIntervalUs = 300;
    double fastRecoverySteps = 1;
    /// Both per reference port.
    double additiveIncreaseGbps = 0.04;
    double hyperIncreaseGbps = 0.4;
    double minRateGbps = 1;
    /// The target rate follows every cut, as in the DCQCN paper, and not just the first of a series.
    bool clampTarget = false;

    bool operator==(const DcqcnSettings&) const = default;
};

/// See swift.h. Delays are queueing delays: what a round trip takes beyond that of the empty path. Published
/// targets are for the whole round trip and so allow for the path's length; here that allowance would count twice.
struct SwiftSettings {
    double baseTargetUs = 2;
    double perHopTargetUs = 0;
    double flowScalingRangeUs = 100;
    double flowScalingMinPackets = 0.1;
    double flowScalingMaxPackets = 100;
    double additiveIncreasePackets = 1;
    double beta = 0.8;
    double maxDecrease = 0.5;

    bool operator==(const SwiftSettings&) const = default;
};

/// What the hybrid adds to Swift's settings; see hybrid.h.
struct HybridSettings {
    /// The share of the window that a round trip's worth of marked bytes takes away.
    double ecnDecrease = 0.5;
    /// The growth of the window, as a share of itself, in a round trip that meets no queue.
    double idleIncrease = 0.05;

    bool operator==(const HybridSettings&) const = default;
};

/// A switch that finds a port paused without a break drops that port's packets until the pausing has stopped.
struct WatchdogSettings {
    bool enabled = false;
    double detectMs = 200;
    double restoreMs = 200;

    bool operator==(const WatchdogSettings&) const = default;
};

/// The switches and NICs. A profile is a named value of this; the defaults are those of "tomahawk4".
struct CongestionParameters {
    double bufferBytes = 113'660'000;
    /// An ingress port may fill this multiple of its switch's free shared buffer before it pauses its neighbour.
    double alpha = 0.125;
    /// If so, `alpha` is that of a reference port.
    bool alphaFollowsSpeed = true;
    /// Above 0, replaces the delay of every link.
    double linkDelayUs = 0;
    /// On the wire, headers included.
    double packetBytes = 4144;
    EcnSettings ecn;
    DcqcnSettings dcqcn;
    SwiftSettings swift;
    HybridSettings hybrid;
    WatchdogSettings watchdog;

    bool operator==(const CongestionParameters&) const = default;
};

/// Something that happens during the simulation. A storm is a NIC that stops draining and pauses its switch port.
struct TimedEvent {
    enum class Kind { Fail, Repair, StormStart, StormEnd };

    Kind kind = Kind::Fail;
    Element element;
    double atMs = 0;

    bool operator==(const TimedEvent&) const = default;
};

/// A link that goes down for a while, and the retransmission settings that must ride it out; see flap.h.
struct FlapSettings {
    std::optional<LinkId> link;
    double lengthS = 3;
    /// The longest flap that the recommended settings must survive.
    double longestS = 10;
    /// NCCL_IB_TIMEOUT and NCCL_IB_RETRY_CNT.
    int timeoutExponent = 20;
    int retryCount = 7;
    bool adaptive = false;
    /// The first timer of adaptive retransmission. An assumption: NIC makers publish no factory value.
    double adaptiveFirstTimerUs = 1024;
    /// How long the switches take to route round a link between them. An assumption.
    double rerouteS = 0.05;

    bool operator==(const FlapSettings&) const = default;
};

struct CongestionSettings {
    /// Whether the scenario asks for the simulation.
    bool enabled = false;
    CongestionControl control = CongestionControl::None;
    double durationMs = 20;
    double stepUs = 4;
    /// The profile that `parameters` started from.
    QString profile = QStringLiteral("tomahawk4");
    CongestionParameters parameters;
    std::vector<TimedEvent> events;
    FlapSettings flap;

    bool operator==(const CongestionSettings&) const = default;
};

struct CongestionProfile {
    QString name;
    QString description;
    CongestionParameters parameters;
};

std::vector<CongestionProfile> congestionProfiles();
/// Takes a profile's name and all its parameters. Throws InputError, listing the profiles, for an unknown name.
CongestionSettings withProfile(CongestionSettings settings, const QString& name);

/// Throws InputError, naming the setting, for a value out of range or values that contradict each other.
void validate(const CongestionSettings& settings);

} // namespace closeup
