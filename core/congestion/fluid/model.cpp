#include "core/congestion/fluid/model.h"

#include "core/congestion/parameters.h"

#include <algorithm>
#include <cmath>

namespace closeup::fluid {
namespace {

// As the HPCC simulator provisions a port.
constexpr double reserveBytesPerPort = 4096;
constexpr double headroomDelays = 3;
/// The share of its buffer that a switch keeps as a pool whatever its ports would need.
constexpr double leastPoolShare = 1.0 / 16;

double nicCapacityGbps(const Sender& sender, const std::vector<SimulationPhase>& phases) {
    double most = 0;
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
        most = std::max(most, gbps);
    }
    return most;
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
    double mostGbps = 0;
    for (const NodeId node : fabric.switches()) {
        double gbps = 0;
        for (const ArcId arc : fabric.arcsFrom(node))
            gbps += isUsed[reversed(arc).value] ? fabric.link(linkOf(arc)).gbps : 0;
        mostGbps = std::max(mostGbps, gbps);
    }
    const double shareOfBuffer = 2 * settings.stepUs * mostGbps * bytesPerGbpsUs / settings.parameters.bufferBytes;
    return shareOfBuffer > 0.5 ? std::max(leastStepUs, settings.stepUs * 0.2 / shareOfBuffer) : settings.stepUs;
}

} // namespace

Model::Model(const SimulationInput& simulationInput, const CongestionSettings& congestionSettings)
    : input(simulationInput), settings(congestionSettings), fabric(input.fabric()),
      stepCount(2 * static_cast<std::uint32_t>(
                        std::ceil(settings.durationMs * 1000 / stepUsFor(input, settings) / 2 - 1e-9))),
      stepUs(settings.durationMs * 1000 / stepCount), trackOfArc(fabric.arcCount(), ArcId::none) {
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
    return std::max(buffer - setAsideBytes(node), buffer * leastPoolShare);
}

bool Model::lacksHeadroom(NodeId node) const {
    return setAsideBytes(node) > settings.parameters.bufferBytes * (1 - leastPoolShare);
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
    return step == stepCount ? settings.durationMs * 1000 : step * stepUs;
}

Reading::Reading(const Model& model)
    : pausedUs(model.trackedArcs->size()), sentBytes(pausedUs.size()), queueByteUs(pausedUs.size()),
      deliveredBytes(model.input.senders.size()), cause(pausedUs.size()) {}

void Reading::restart(double startUs) {
    fromUs = toUs = startUs;
    for (std::vector<double>* sums : {&pausedUs, &sentBytes, &queueByteUs, &deliveredBytes})
        std::ranges::fill(*sums, 0);
    std::ranges::fill(cause, ArcId());
}

} // namespace closeup::fluid
