#include "core/congestion/fluid/network.h"

#include "core/base/cancel.h"
#include "core/base/parallel.h"
#include "core/congestion/fluid/setup.h"

#include <algorithm>

namespace closeup::fluid {

Network::Network(const Model& model, const std::vector<std::uint32_t>& senders, bool shortcuts, Outcomes& outcomes)
    : model_(model), outcomes_(outcomes),
      layout_(model.input, senders, signalCountOf(model.settings.control), shortcuts),
      state_(initialState(model, layout_)), kernel_(stepKernel(state_.control, shortcuts)),
      completions_(model, layout_, outcomes), blameBytes_(layout_.portCount()) {
    for (const std::uint32_t sender : layout_.senderOfSlot)
        reserveBytes_.push_back(sender == absent ? 0 : std::max(model.input.senders[sender].flow.bytes, 1.0));
}

void Network::configure(std::size_t phase, const std::vector<Stall>& stalls) {
    phase_ = phase;
    const SimulationPhase& current = model_.input.phases[phase];
    portDrops_.assign(layout_.portCount(), false);
    for (std::size_t port = 0; port < layout_.portCount(); ++port) {
        if (const ArcId arc = layout_.arcOfPort[port]; arc.valid()) {
            state_.ports.capacity[port] = current.capacityGbps(arc) * bytesPerGbpsUs * model_.stepUs;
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
        const double full = (mostStepsPerRun + 2) * senders.ceiling[slot] + model_.settings.parameters.packetBytes;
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
        for (std::uint32_t offset = 0; offset < layout_.cellsPerRow; offset += laneCount)
            state_.front[cell + offset] = state_.back[cell + offset] = 0;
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
    float most = -1;
    forEachEgress([&](std::uint32_t egress, float) {
        if (const float bytes = std::exchange(blameBytes_[egress], 0); bytes > most) {
            most = bytes;
            cause = layout_.arcOfPort[egress];
        }
    });
    return cause;
}

} // namespace closeup::fluid
