#include "core/engine/congestion/fluid/network.h"

#include "core/engine/congestion/fluid/model.h"
#include "core/engine/congestion/fluid/state.h"
#include "core/model/base/cancel.h"
#include "core/model/base/parallel.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace closeup::fluid {
namespace {

/// Bounds the memory for acknowledgements under way, and with it the round trip that a control can feel.
constexpr std::size_t maxReturnEntries = 1U << 24U;

/// Means over a sender's paths.
SenderTraits traitsOf(const Model& model, std::uint32_t index) {
    const Sender& sender = model.input.senders[index];
    SenderTraits traits{.lineGbps = model.lineGbps[index], .baseRttUs = 0, .loopUs = 0};
    for (const SenderPath& path : sender.paths) {
        const double weight = 1.0 / static_cast<double>(sender.paths.size());
        const auto hops = static_cast<double>(path.arcs.size());
        traits.baseRttUs += weight * model.baseRttUs(path);
        traits.loopUs += weight * hops * model.stepUs;
        traits.switches += weight * (hops - 1);
    }
    return traits;
}

/// Also lengthens each sender's loop by its delay.
ReturnPath makeReturnPath(const Model& model, std::vector<SenderTraits>& senders) {
    ReturnPath path;
    const std::size_t longest = std::bit_floor(maxReturnEntries / std::max<std::size_t>(senders.size(), 1) | 1U) - 1;
    for (SenderTraits& sender : senders) {
        const double steps = std::round((sender.baseRttUs - sender.loopUs) / model.stepUs);
        path.delaySteps.push_back(static_cast<std::uint32_t>(std::clamp<double>(steps, 0, longest)));
        sender.loopUs += path.delaySteps.back() * model.stepUs;
        if (path.delaySteps.back() > 0)
            path.length = std::max(path.length, std::bit_ceil(path.delaySteps.back() + 1));
    }
    for (Floats& ring : path.signalRings)
        ring.assign(path.length * senders.size(), 0);
    return path;
}

Control makeControl(CongestionControl control, const ControlSetup& setup) {
    switch (control) {
    case CongestionControl::Dcqcn:
        return Dcqcn(setup);
    case CongestionControl::Swift:
        return Swift(setup);
    case CongestionControl::Hybrid:
        return Hybrid(setup);
    case CongestionControl::None:
        break;
    }
    return LineRate();
}

void setUpSenders(const Model& model, const Layout& layout, State& state) {
    SenderState& senders = state.senders;
    for (Floats* values :
         {&senders.ceiling, &senders.startStep, &senders.budget, &senders.wanted, &senders.deliveredSum})
        values->assign(layout.slotCount(), 0);
    std::vector<SenderTraits> traits(layout.slotCount());
    for (std::size_t slot = 0; slot < layout.slotCount(); ++slot) {
        const std::uint32_t sender = layout.senderOfSlot[slot];
        if (sender == absent)
            continue;
        traits[slot] = traitsOf(model, sender);
        senders.ceiling[slot] = model.ceilingGbps(sender) * bytesPerGbpsUs * model.stepUs;
        senders.startStep[slot] =
            std::min<double>(model.input.senders[sender].flow.startUs / model.stepUs, model.stepCount);
    }
    if (model.settings.control != CongestionControl::None)
        state.returnPath = makeReturnPath(model, traits);
    state.control = makeControl(model.settings.control, {model.settings.parameters, model.stepUs, traits});
}

void setUpPorts(const Model& model, const Layout& layout, PortState& ports) {
    for (Floats* values :
         {&ports.capacity, &ports.markingScale, &ports.alpha, &ports.roundTripSteps, &ports.headroomBytes,
          &ports.heldBound, &ports.permit, &ports.sent, &ports.queue, &ports.meanWithheld, &ports.fairShare,
          &ports.pausedSteps, &ports.sentSum, &ports.queueSum, &ports.peakQueue})
        values->assign(layout.portCount(), 0);
    for (std::size_t port = 0; port < layout.portCount(); ++port) {
        const ArcId arc = layout.arcOfPort[port];
        if (!arc.valid())
            continue;
        const double gbps = model.fabric.link(linkOf(arc)).gbps;
        ports.markingScale[port] = referencePortGbps / gbps;
        ports.alpha[port] = model.alphaOf(arc);
        ports.roundTripSteps[port] = 2 * model.delayUs(arc) / model.stepUs;
    }
}

template <class Rule>
constexpr std::uint32_t signalsOfRule = Rule::usesMarks + Rule::usesDelay;

/// How many signals travel with the bytes under a control.
std::uint32_t signalCountOf(CongestionControl control) {
    constexpr std::array counts{signalsOfRule<LineRate>, signalsOfRule<Dcqcn>, signalsOfRule<Swift>,
                                signalsOfRule<Hybrid>};
    return counts[static_cast<std::size_t>(control)];
}

/// Empty queues and senders at line rate. Capacities, path shares and budgets are left at 0.
State initialState(const Model& model, const Layout& layout) {
    State state;
    const EcnSettings& ecn = model.settings.parameters.ecn;
    state.stepUs = model.stepUs;
    state.kminBytes = ecn.kminBytes;
    state.kmaxBytes = ecn.kmaxBytes;
    state.markingSlope = ecn.pmax / std::max(ecn.kmaxBytes - ecn.kminBytes, 1.0);
    state.front.assign(layout.cellCount(), 0);
    state.back = state.front;
    state.departed = {state.front, state.front};
    const std::size_t nicRows = layout.nicSliceCount == 0 ? 0 : layout.portSlices[layout.nicSliceCount - 1].lastRow;
    state.pathShare.assign(nicRows * laneCount, 0);
    for (const NodeId node : layout.switchNodes) {
        state.poolBytes.push_back(static_cast<float>(model.poolBytes(node)));
        double minAlpha = unlimited;
        for (const ArcId arc : model.fabric.arcsFrom(node))
            minAlpha = std::min(minAlpha, model.alphaOf(arc));
        state.minAlpha.push_back(static_cast<float>(minAlpha));
    }
    state.freePoolBytes = state.poolBytes;
    constexpr float boundlessPoolBytes = 1e25F;
    state.freePoolBytes.push_back(boundlessPoolBytes);
    state.exhausted.resize(layout.tasks.size());
    setUpPorts(model, layout, state.ports);
    setUpSenders(model, layout, state);
    return state;
}

} // namespace

Network::Network(const Model& model, const std::vector<std::uint32_t>& senders, bool shortcuts, Outcomes& outcomes)
    : model_(model), outcomes_(outcomes),
      layout_(model.input, senders, signalCountOf(model.settings.control), shortcuts),
      state_(initialState(model, layout_)), kernel_(stepKernel(state_.control, shortcuts)),
      completions_(model, layout_, outcomes), blameBytes_(layout_.portCount()) {
    for (const std::uint32_t sender : layout_.senderOfSlot)
        reserveBytes_.push_back(sender == absent ? 0 : std::max(model.input.senders[sender].flow.bytes, 1.0));
}

void Network::configure(std::size_t phase, const std::vector<Stall>& stalls, const std::vector<double>& takenGbps) {
    phase_ = phase;
    const SimulationPhase& current = model_.input.phases[phase];
    portDrops_.assign(layout_.portCount(), false);
    for (std::size_t port = 0; port < layout_.portCount(); ++port) {
        if (const ArcId arc = layout_.arcOfPort[port]; arc.valid()) {
            state_.ports.capacity[port] = std::max(0.0, current.capacityGbps(arc) - takenGbps[model_.trackOfArc[arc]]) *
                                          bytesPerGbpsUs * model_.stepUs;
            portDrops_[port] = !current.state.isAlive(arc);
        }
    }
    for (const Stall& stall : stalls) {
        if (const std::uint32_t port = layout_.portOfArc[stall.arc]; port != absent && stall.covers(state_.step)) {
            state_.ports.capacity[port] = 0;
            portDrops_[port] = portDrops_[port] || stall.dropping;
        }
    }
    droppingPorts_.clear();
    for (std::uint32_t port = layout_.nicSliceCount * laneCount; port < layout_.portCount(); ++port) {
        if (portDrops_[port])
            droppingPorts_.push_back(port);
    }
    for (std::uint32_t slot = 0; slot < layout_.slotCount() && layout_.senderOfSlot[slot] != absent; ++slot) {
        const std::vector<SenderPath>& paths = model_.input.senders[layout_.senderOfSlot[slot]].paths;
        for (std::size_t path = 0; path < paths.size(); ++path) {
            const std::uint32_t hop = layout_.hopOf(layout_.firstCell[layout_.pathIndex(slot, path)]);
            state_.pathShare[hop] = paths[path].isUsedIn(phase) ? paths[path].share : 0;
        }
    }
}

void Network::runUntil(std::uint32_t endStep, Reading& reading, const std::stop_token& stop) {
    if (!refillBudgets(endStep) && empty_) {
        state_.step = endStep;
        return;
    }
    while (state_.step < endStep) {
        throwIfCancelled(stop);
        step();
    }
    collect(reading);
}

double Network::peakQueueBytes(ArcId arc) const {
    return layout_.portOfArc[arc] == absent ? 0 : state_.ports.peakQueue[layout_.portOfArc[arc]];
}

bool Network::refillBudgets(std::uint32_t endStep) {
    SenderState& senders = state_.senders;
    bool anySends = false;
    for (std::size_t slot = 0; slot < layout_.slotCount(); ++slot) {
        // Enough that a budget runs out only when the flow does.
        const double full = (maxStepsPerRun + 2) * senders.ceiling[slot] + model_.settings.parameters.packetBytes;
        const double added = std::clamp(full - senders.budget[slot], 0.0, reserveBytes_[slot]);
        reserveBytes_[slot] -= added;
        senders.budget[slot] += static_cast<float>(added);
        anySends = anySends || (senders.budget[slot] > 0 && senders.startStep[slot] < static_cast<float>(endStep));
    }
    return anySends;
}

void Network::step() {
    runHalf(kernel_.decide);
    for (std::vector<LastBytes>& exhausted : state_.exhausted) {
        for (const LastBytes last : exhausted)
            completions_.launch(state_, last, lastStepPhase_);
        exhausted.clear();
    }
    runHalf(kernel_.move);
    for (const std::uint32_t slot : completions_.advance(state_, portDrops_))
        sendAgain(slot, 1);
    for (const std::uint32_t port : droppingPorts_)
        dropQueue(port);
    lastStepPhase_ = phase_;
    ++state_.step;
}

void Network::runHalf(StepKernel::Half half) {
    if (layout_.tasks.size() == 1)
        half(layout_, state_, 0);
    else
        parallelFor(layout_.tasks.size(), [this, half](std::size_t task) { half(layout_, state_, task); });
}

void Network::dropQueue(std::uint32_t port) {
    PortState& ports = state_.ports;
    if (ports.queue[port] == 0)
        return;
    ports.queueSum[port] -= ports.queue[port];
    ports.queue[port] = 0;
    layout_.forEachHop(port, [&](std::uint32_t hop) {
        const std::uint32_t slot = layout_.slotOfHop[hop];
        const std::uint32_t cell = layout_.cellOf(hop);
        const float bytes = state_.front[cell] + state_.back[cell];
        for (std::uint32_t offset = 0; offset < layout_.cellsPerRow; offset += laneCount) {
            state_.front[cell + offset] = 0;
            state_.back[cell + offset] = 0;
        }
        std::visit([&](auto& control) { control.lose(slot, bytes); }, state_.control);
        // What is left of a finished flow is the fluid's trace, not bytes that it still owes.
        if (const std::uint32_t sender = layout_.senderOfSlot[slot];
            bytes > 0 && outcomes_.finishUs[sender] == unlimited) {
            outcomes_.lostBytes[sender] += bytes;
            sendAgain(slot, bytes);
        }
    });
}

void Network::sendAgain(std::uint32_t slot, float bytes) {
    completions_.recall(slot);
    state_.senders.budget[slot] += bytes;
}

void Network::collect(Reading& reading) {
    PortState& ports = state_.ports;
    empty_ = completions_.isEmpty();
    for (std::uint32_t port = 0; port < layout_.portCount(); ++port) {
        if (!layout_.arcOfPort[port].valid())
            continue;
        const std::uint32_t track = model_.trackOfArc[layout_.arcOfPort[port]];
        empty_ = empty_ && ports.sentSum[port] == 0 && ports.queue[port] == 0;
        reading.sentBytes[track] += ports.sentSum[port];
        reading.queueByteUs[track] += ports.queueSum[port] * model_.stepUs;
        if (ports.pausedSteps[port] > 0) {
            reading.pausedUs[track] += ports.pausedSteps[port] * model_.stepUs;
            if (const ArcId cause = causeOfPause(port); cause.valid())
                reading.cause[track] = cause;
        }
    }
    for (std::size_t slot = 0; slot < layout_.slotCount() && layout_.senderOfSlot[slot] != absent; ++slot)
        reading.deliveredBytes[layout_.senderOfSlot[slot]] += state_.senders.deliveredSum[slot];
    for (Floats* sums : {&ports.sentSum, &ports.queueSum, &ports.pausedSteps, &state_.senders.deliveredSum})
        std::ranges::fill(*sums, 0);
}

ArcId Network::causeOfPause(std::uint32_t port) {
    const auto forEachEgress = [&](const auto& visit) {
        layout_.forEachHop(port, [&](std::uint32_t hop) {
            if (const std::uint32_t next = layout_.nextCell[hop]; next != 0)
                visit(layout_.portOfCell(next), state_.front[next] + state_.back[next]);
        });
    };
    forEachEgress([&](std::uint32_t egress, float bytes) { blameBytes_[egress] += bytes; });
    ArcId cause;
    float max = -1;
    forEachEgress([&](std::uint32_t egress, float) {
        if (blameBytes_[egress] > max) {
            max = blameBytes_[egress];
            cause = layout_.arcOfPort[egress];
        }
        blameBytes_[egress] = 0;
    });
    return cause;
}

} // namespace closeup::fluid
