#pragma once

#include "core/engine/congestion/note.h"
#include "core/model/fabric/state.h"
#include "core/model/scenario/congestion_settings.h"
#include "core/model/traffic/flow.h"

namespace closeup {

/// A stretch of the simulation in which nothing fails or is repaired. It lasts until the next one starts.
struct SimulationPhase {
    double startUs = 0;
    FabricState state;
    /// Endpoints whose NICs have stopped draining.
    std::vector<NodeId> storming{};
    /// Empty, unless the senders only approximate the traffic; see simulate.cpp.
    IdVector<ArcId, double> capacityScales{};

    double scaleOf(ArcId arc) const { return capacityScales.empty() ? 1 : capacityScales[arc]; }
    double capacityGbps(ArcId arc) const { return state.capacityGbps(arc) * scaleOf(arc); }
};

/// A set of phases, a bit for each.
using PhaseSet = std::uint64_t;
constexpr PhaseSet everyPhase = ~PhaseSet{0};

struct SenderPath {
    /// From a NIC to a NIC.
    std::vector<ArcId> arcs;
    /// The part of its sender's bytes that it takes. In each phase the shares add up to 1, or there is no path.
    double share = 1;
    PhaseSet phases = everyPhase;

    bool isUsedIn(std::size_t phase) const { return ((phases >> phase) & 1U) != 0; }
};

/// One rate-control state machine, and the paths that its bytes take.
struct Sender {
    /// The caller's own number for it, rising through the list.
    std::size_t row = 0;
    Flow flow;
    std::vector<SenderPath> paths;
    /// Above 1 in a sample, where it sends for this many flows.
    double standsFor = 1;
};

/// All that the fluid simulation knows of a scenario.
struct SimulationInput {
    /// By rising start, the first at 0.
    std::vector<SimulationPhase> phases;
    std::vector<Sender> senders;
    /// The ways in which the senders only approximate the traffic.
    SimulationNotes approximations{};

    const Fabric& fabric() const { return phases.front().state.fabric(); }
};

} // namespace closeup
