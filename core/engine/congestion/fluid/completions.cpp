#include "core/engine/congestion/fluid/completions.h"

#include <algorithm>

namespace closeup::fluid {

Completions::Completions(const Model& model, const Layout& layout, Outcomes& outcomes)
    : model_(model), layout_(layout), outcomes_(outcomes), progress_(layout.slotCount()) {}

void Completions::launch(const State& state, LastBytes last, std::size_t phase) {
    const Sender& sender = model_.input.senders[layout_.senderOfSlot[last.slot]];
    const double fromUs = std::max(model_.timeUs(state.step - 1), sender.flow.startUs);
    for (const SenderPath& path : sender.paths) {
        if (!path.isUsedIn(phase))
            continue;
        // The last bytes took the part of their step that the sender's own rate, or its busy NIC, made them take.
        const std::uint32_t nic = layout_.portOfArc[path.arcs.front()];
        constexpr float minDivisorBytes = 1e-6F;
        const float nicBusy =
            state.ports.sent[nic] / std::max(state.ports.capacity[nic], state.ports.sent[nic] + minDivisorBytes);
        const double sendingUs = std::max(last.bytes / state.senders.ceiling[last.slot], nicBusy) * model_.stepUs;
        tails_.push_back(
            {.slot = last.slot,
             .attempt = progress_[last.slot].attempt,
             .path = &path,
             .finishUs = std::min(fromUs + sendingUs, model_.timeUs(state.step)) + model_.baseRttUs(path)});
        ++progress_[last.slot].tailsOut;
    }
}

std::vector<std::uint32_t> Completions::advance(const State& state, const std::vector<bool>& portDrops) {
    std::vector<std::uint32_t> dropped;
    std::size_t kept = 0;
    for (Tail& tail : tails_) {
        if (tail.attempt != progress_[tail.slot].attempt)
            continue;
        if (tail.hop < tail.path->arcs.size()) {
            const std::uint32_t port = layout_.portOfArc[tail.path->arcs[tail.hop]];
            if (portDrops[port]) {
                dropped.push_back(tail.slot);
                continue;
            }
            wait(tail, state.ports, port);
        }
        if (tail.hop == tail.path->arcs.size()) {
            arrive(tail);
        } else {
            tails_[kept] = tail;
            ++kept;
        }
    }
    tails_.resize(kept);
    return dropped;
}

void Completions::wait(Tail& tail, const PortState& ports, std::uint32_t port) const {
    if (tail.bytesAhead < 0) {
        tail.bytesAhead = ports.queue[port];
    } else {
        const double sent = ports.sent[port];
        const double rate = std::max<double>(sent, ports.permit[port]);
        tail.finishUs += model_.stepUs * (tail.bytesAhead < rate ? tail.bytesAhead / rate : 1);
        tail.bytesAhead = std::min<double>(tail.bytesAhead - sent, ports.queue[port]);
    }
    if (tail.bytesAhead <= 0) {
        ++tail.hop;
        tail.bytesAhead = -1;
    }
}

void Completions::arrive(const Tail& tail) {
    Progress& progress = progress_[tail.slot];
    progress.finishUs = std::max(progress.finishUs, tail.finishUs);
    --progress.tailsOut;
    if (progress.tailsOut == 0)
        outcomes_.finishUs[layout_.senderOfSlot[tail.slot]] = progress.finishUs;
}

void Completions::recall(std::uint32_t slot) {
    progress_[slot] = {.attempt = progress_[slot].attempt + 1};
}

} // namespace closeup::fluid
