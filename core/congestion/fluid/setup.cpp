#include "core/congestion/fluid/setup.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace closeup::fluid {
namespace {

/// Bounds the memory for acknowledgements under way, and with it the round trip that a control can feel.
constexpr std::size_t mostReturnEntries = 1U << 24U;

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
    const std::size_t longest = std::bit_floor(mostReturnEntries / std::max<std::size_t>(senders.size(), 1) | 1U) - 1;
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

} // namespace

std::uint32_t signalCountOf(CongestionControl control) {
    constexpr std::array counts{signalsOfRule<LineRate>, signalsOfRule<Dcqcn>, signalsOfRule<Swift>,
                                signalsOfRule<Hybrid>};
    return counts[static_cast<std::size_t>(control)];
}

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
        double leastAlpha = unlimited;
        for (const ArcId arc : model.fabric.arcsFrom(node))
            leastAlpha = std::min(leastAlpha, model.alphaOf(arc));
        state.leastAlpha.push_back(static_cast<float>(leastAlpha));
    }
    state.freePoolBytes = state.poolBytes;
    state.freePoolBytes.push_back(1e25F);
    state.exhausted.resize(layout.tasks.size());
    setUpPorts(model, layout, state.ports);
    setUpSenders(model, layout, state);
    return state;
}

} // namespace closeup::fluid
