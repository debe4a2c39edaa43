#include "core/engine/congestion/fluid/model.h"

#include "core/model/base/unit_factors.h"
#include "core/model/scenario/congestion_parameters.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace closeup::fluid {
namespace {

// As the HPCC simulator provisions a port.
constexpr double reserveBytesPerPort = 4096;
constexpr double headroomDelays = 3;
/// The share of its buffer that a switch keeps as a pool whatever its ports would need.
constexpr double minPoolShare = 1.0 / 16;
/// If the two steps that a pause takes to act can fill more than this share of a buffer, the step is cut to the next.
constexpr double maxOvershootShare = 0.5;
constexpr double wantedOvershootShare = 0.2;
/// Keeps a duration of a whole number of steps from being rounded up.
constexpr double stepCountRounding = 1e-9;

double nicCapacityGbps(const Sender& sender, const std::vector<SimulationPhase>& phases) {
    double max = 0;
    std::vector<ArcId> nicArcs;
    for (std::size_t phase = 0; phase < phases.size(); ++phase) {
        nicArcs.clear();
        double gbps = 0;
        for (const SenderPath& path : sender.paths) {
            if (path.isUsedIn(phase) && std::ranges::find(nicArcs, path.arcs.front()) == nicArcs.end()) {
                nicArcs.push_back(path.arcs.front());
                gbps += phases[phase].capacityGbps(path.arcs.front());
            }
        }
        max = std::max(max, gbps);
    }
    return max;
}

/// A pause takes two steps to act, in which all that enters a switch may pile up. Where that is over half the buffer,
/// as with hundreds of senders on one switch, the step shrinks until it is a fifth.
double stepUsFor(const SimulationInput& input, const CongestionSettings& settings) {
    const Fabric& fabric = input.fabric();
    std::vector<bool> isUsed(fabric.arcCount());
    for (const Sender& sender : input.senders) {
        for (const SenderPath& path : sender.paths) {
            for (const ArcId arc : path.arcs)
                isUsed[arc.value] = true;
        }
    }
    double maxGbps = 0;
    for (const NodeId node : fabric.switches()) {
        double gbps = 0;
        for (const ArcId arc : fabric.arcsFrom(node))
            gbps += isUsed[reversed(arc).value] ? fabric.link(linkOf(arc)).gbps : 0;
        maxGbps = std::max(maxGbps, gbps);
    }
    const double shareOfBuffer = 2 * settings.stepUs * maxGbps * bytesPerGbpsUs / settings.parameters.bufferBytes;
    return shareOfBuffer > maxOvershootShare
               ? std::max(minStepUs, settings.stepUs * wantedOvershootShare / shareOfBuffer)
               : settings.stepUs;
}

/// The unbroken storms on each arc, in order.
std::map<ArcId, std::vector<Stall>> stormsByArc(const Model& model) {
    const std::vector<SimulationPhase>& phases = model.input.phases;
    std::map<ArcId, std::vector<Stall>> storms;
    for (std::size_t phase = 0; phase < phases.size(); ++phase) {
        const std::uint32_t first = model.stepAt(phases[phase].startUs);
        const std::uint32_t end = phase + 1 < phases.size() ? model.stepAt(phases[phase + 1].startUs) : model.stepCount;
        for (const ArcId arc : model.stormedArcs(phases[phase])) {
            std::vector<Stall>& onArc = storms[arc];
            if (!onArc.empty() && onArc.back().endStep >= first)
                onArc.back().endStep = end;
            else
                onArc.push_back({arc, first, end});
        }
    }
    return storms;
}

} // namespace

Model::Model(const SimulationInput& simulationInput, const CongestionSettings& congestionSettings)
    : input(simulationInput), settings(congestionSettings), fabric(input.fabric()),
      stepCount(2 * static_cast<std::uint32_t>(std::ceil(
                        settings.durationMs * factors::usPerMs / stepUsFor(input, settings) / 2 - stepCountRounding))),
      stepUs(settings.durationMs * factors::usPerMs / stepCount), trackOfArc(fabric.arcCount(), ArcId::none) {
    for (const Sender& sender : input.senders) {
        lineGbps.push_back(nicCapacityGbps(sender, input.phases));
        for (const SenderPath& path : sender.paths) {
            for (const ArcId arc : path.arcs)
                trackOfArc[arc] = 0;
        }
    }
    for (const SimulationPhase& phase : input.phases) {
        for (const ArcId arc : stormedArcs(phase))
            trackOfArc[arc] = 0;
    }
    auto tracked = std::make_shared<std::vector<ArcId>>();
    for (const ArcId arc : fabric.arcs()) {
        if (trackOfArc[arc] != ArcId::none) {
            trackOfArc[arc] = tracked->size();
            tracked->push_back(arc);
        }
    }
    trackedArcs = std::move(tracked);
}

double Model::delayUs(ArcId arc) const {
    return settings.parameters.linkDelayUs > 0 ? settings.parameters.linkDelayUs : fabric.link(linkOf(arc)).delayUs;
}

double Model::alphaOf(ArcId arc) const {
    const CongestionParameters& parameters = settings.parameters;
    return parameters.alpha * (parameters.alphaFollowsSpeed ? fabric.link(linkOf(arc)).gbps / referencePortGbps : 1);
}

double Model::baseRttUs(const SenderPath& path) const {
    double rttUs = 0;
    for (const ArcId arc : path.arcs)
        rttUs += 2 * delayUs(arc) + settings.parameters.packetBytes / (fabric.link(linkOf(arc)).gbps * bytesPerGbpsUs);
    return rttUs;
}

double Model::ceilingGbps(std::size_t sender) const {
    return std::min(input.senders[sender].flow.demandGbps, lineGbps[sender]);
}

double Model::setAsideBytes(NodeId node) const {
    double bytes = 0;
    for (const ArcId arc : fabric.arcsFrom(node))
        bytes += reserveBytesPerPort + headroomDelays * delayUs(arc) * fabric.link(linkOf(arc)).gbps * bytesPerGbpsUs;
    return bytes;
}

double Model::poolBytes(NodeId node) const {
    const double buffer = settings.parameters.bufferBytes;
    return std::max(buffer - setAsideBytes(node), buffer * minPoolShare);
}

bool Model::lacksHeadroom(NodeId node) const {
    return setAsideBytes(node) > settings.parameters.bufferBytes * (1 - minPoolShare);
}

std::vector<ArcId> Model::stormedArcs(const SimulationPhase& phase) const {
    std::vector<ArcId> arcs;
    for (const NodeId endpoint : phase.storming) {
        for (const ArcId arc : fabric.arcsFrom(endpoint)) {
            if (phase.state.isAlive(reversed(arc)))
                arcs.push_back(reversed(arc));
        }
    }
    return arcs;
}

std::uint32_t Model::stepAt(double timeUs) const {
    return static_cast<std::uint32_t>(std::min<double>(std::round(timeUs / stepUs), stepCount));
}

double Model::timeUs(std::uint32_t step) const {
    return step == stepCount ? settings.durationMs * factors::usPerMs : step * stepUs;
}

Reading::Reading(const Model& model)
    : pausedUs(model.trackedArcs->size()), sentBytes(pausedUs.size()), queueByteUs(pausedUs.size()),
      deliveredBytes(model.input.senders.size()), cause(pausedUs.size()) {}

void Reading::restart(double startUs) {
    fromUs = startUs;
    toUs = startUs;
    for (std::vector<double>* sums : {&pausedUs, &sentBytes, &queueByteUs, &deliveredBytes})
        std::ranges::fill(*sums, 0);
    std::ranges::fill(cause, ArcId());
}

std::vector<Stall> stallsOfStorms(const Model& model) {
    const WatchdogSettings& watchdog = model.settings.parameters.watchdog;
    const std::uint32_t detectSteps =
        watchdog.enabled ? model.stepAt(watchdog.detectMs * factors::usPerMs) : model.stepCount;
    const std::uint32_t restoreSteps = model.stepAt(watchdog.restoreMs * factors::usPerMs);
    std::vector<Stall> stalls;
    for (const auto& [arc, storms] : stormsByArc(model)) {
        for (const Stall& storm : storms) {
            const std::uint32_t detected = storm.firstStep + detectSteps;
            if (!stalls.empty() && stalls.back().arc == arc && stalls.back().covers(storm.firstStep)) {
                stalls.back().endStep = storm.endStep + restoreSteps;
            } else if (detected < storm.endStep) {
                stalls.push_back({arc, storm.firstStep, detected});
                stalls.push_back({arc, detected, storm.endStep + restoreSteps, true});
            } else {
                stalls.push_back(storm);
            }
        }
    }
    return stalls;
}

} // namespace closeup::fluid
