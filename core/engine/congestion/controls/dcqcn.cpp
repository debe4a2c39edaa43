#include "core/engine/congestion/controls/dcqcn.h"

#include <cmath>

namespace closeup::fluid {

Dcqcn::Dcqcn(const ControlSetup& setup) {
    const DcqcnSettings& settings = setup.parameters.dcqcn;
    stepUs_ = setup.stepUs;
    packetsPerByte_ = 1 / setup.parameters.packetBytes;
    alphaPeriodUs_ = std::max(settings.alphaIntervalUs, setup.stepUs);
    alphaIntervalShare_ = settings.alphaIntervalUs / alphaPeriodUs_;
    alphaKept_ = std::pow(1 - settings.gain, alphaPeriodUs_ / settings.alphaIntervalUs);
    decreaseIntervalUs_ = settings.decreaseIntervalUs;
    increaseIntervalUs_ = settings.increaseIntervalUs;
    partsPerStep_ = static_cast<int>(std::ceil(stepUs_ / std::min(decreaseIntervalUs_, increaseIntervalUs_)));
    partOfStep_ = 1.F / partsPerStep_;
    recoverySteps_ = settings.fastRecoverySteps;
    additiveShare_ = settings.additiveIncreaseGbps / referencePortGbps;
    hyperShare_ = settings.hyperIncreaseGbps / referencePortGbps;
    minRate_ = setup.bytesPerStep(settings.minRateGbps);
    clampTarget_ = settings.clampTarget ? 1 : 0;

    line_ = setup.perSender([&](const SenderTraits& sender) { return setup.bytesPerStep(sender.lineGbps); });
    rate_ = line_;
    target_ = line_;
    alpha_.assign(line_.size(), 1);
    for (auto* counts : {&stage_, &tickUs_, &alphaTimerUs_, &decreaseTimerUs_, &increaseTimerUs_, &alphaSignals_,
                         &unanswered_, &markedPackets_})
        counts->assign(line_.size(), 0);
}

} // namespace closeup::fluid
