#include "core/engine/congestion/controls/swift.h"

#include <cmath>

namespace closeup::fluid {

Swift::Swift(const ControlSetup& setup) {
    const SwiftSettings& settings = setup.parameters.swift;
    stepUs_ = setup.stepUs;
    packetBytes_ = setup.parameters.packetBytes;
    packetsPerByte_ = 1 / setup.parameters.packetBytes;
    increasePackets_ = settings.additiveIncreasePackets;
    beta_ = settings.beta;
    minKept_ = 1 - settings.maxDecrease;
    scalingRangeUs_ = settings.flowScalingRangeUs;
    scalingA_ = settings.flowScalingRangeUs /
                (1 / std::sqrt(settings.flowScalingMinPackets) - 1 / std::sqrt(settings.flowScalingMaxPackets));
    scalingZ_ = -scalingA_ / std::sqrt(settings.flowScalingMaxPackets);

    const auto packetsPerUs = [&](const SenderTraits& sender) {
        return sender.lineGbps * bytesPerGbpsUs / setup.parameters.packetBytes;
    };
    const auto firstWindow = [&](const SenderTraits& sender) {
        return std::max<double>(packetsPerUs(sender) * sender.baseRttUs, minWindowPackets);
    };
    linePacketsPerUs_ = setup.perSender(packetsPerUs);
    baseRttUs_ = setup.perSender([](const SenderTraits& sender) { return sender.baseRttUs; });
    loopUs_ = setup.perSender([](const SenderTraits& sender) { return sender.loopUs; });
    pathTargetUs_ = setup.perSender(
        [&](const SenderTraits& sender) { return settings.baseTargetUs + sender.switches * settings.perHopTargetUs; });
    windowPackets_ = setup.perSender(firstWindow);
    windowRoot_ = setup.perSender([&](const SenderTraits& sender) { return std::sqrt(firstWindow(sender)); });
    for (auto* counts : {&inFlightBytes_, &delayUs_, &sinceDecreasePackets_})
        counts->assign(setup.senders.size(), 0);
    sinceDecreaseUs_.assign(setup.senders.size(), std::numeric_limits<float>::infinity());
}

} // namespace closeup::fluid
