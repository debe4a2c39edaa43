#pragma once

#include "core/engine/congestion/input.h"
#include "core/model/scenario/congestion_settings.h"

namespace closeup::fluid {

/// A simulation's input and parameters, with the fixed facts that all parts of the engine derive from them.
class Model {
public:
    Model(const SimulationInput& simulationInput, const CongestionSettings& congestionSettings);

    const SimulationInput& input;
    const CongestionSettings& settings;
    const Fabric& fabric;
    /// The duration is a whole, even number of steps, each at most as long as the settings ask.
    std::uint32_t stepCount;
    double stepUs;

    /// By sender. The capacity of its NIC; 0 if it never has a path.
    std::vector<double> lineGbps;
    /// The arcs that are ever used or stormed, rising. Readings are kept for these alone.
    std::shared_ptr<const std::vector<ArcId>> trackedArcs;
    IdVector<ArcId, std::uint32_t> trackOfArc;

    double delayUs(ArcId arc) const;
    double alphaOf(ArcId arc) const;
    /// Cables both ways, and one packet's serialisation at each hop.
    double baseRttUs(const SenderPath& path) const;
    double ceilingGbps(std::size_t sender) const;
    /// The buffer of a switch, less what its ports set aside.
    double poolBytes(NodeId node) const;
    /// Whether the ports of a switch would set aside nearly all its buffer, or more.
    bool lacksHeadroom(NodeId node) const;
    /// The arcs into the NICs that storm in a phase.
    std::vector<ArcId> stormedArcs(const SimulationPhase& phase) const;
    std::uint32_t stepAt(double timeUs) const;
    double timeUs(std::uint32_t step) const;

private:
    double setAsideBytes(NodeId node) const;
};

/// What happened in a stretch of time. Sums, by tracked arc and by sender.
struct Reading {
    double fromUs = 0;
    double toUs = 0;
    std::vector<double> pausedUs, sentBytes, queueByteUs;
    std::vector<double> deliveredBytes;
    /// For a paused arc, the egress behind it that holds most of what it brought.
    std::vector<ArcId> cause;

    explicit Reading(const Model& model);
    void restart(double startUs);
    double lengthUs() const { return toUs - fromUs; }
};

/// By sender.
struct Outcomes {
    /// From time 0; unlimited until it is known.
    std::vector<double> finishUs;
    std::vector<double> lostBytes;
};

/// A stretch of steps in which a storming NIC keeps its switch port from sending.
struct Stall {
    ArcId arc;
    std::uint32_t firstStep = 0;
    std::uint32_t endStep = 0;
    /// The watchdog has fired: the port drops its packets and ignores the pauses.
    bool dropping = false;

    bool covers(std::uint32_t step) const { return firstStep <= step && step < endStep; }
};

/// A storm pauses its port from start to end. A watchdog turns that into dropping once it has lasted for the detection
/// time, and goes on dropping until no pause has come for the restoration time.
std::vector<Stall> stallsOfStorms(const Model& model);

} // namespace closeup::fluid
