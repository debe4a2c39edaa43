#include "core/engine/workload/transfer.h"

#include "core/engine/workload/step_time.h"
#include "core/model/base/unit_factors.h"

#include <cmath>

namespace closeup {

double secondsOf(const Transfer& transfer, double gbps, const ChainLatency& chain) {
    const Pace& pace = *transfer.pace;
    const double sendingUs = transfer.bytes / pace.calls / (gbps * bytesPerGbpsUs * payloadShare * pace.efficiency);
    const double latencyUs = pace.nvlinkUs + pace.laps * chain.totalUs;
    const double fillingUs = pace.chunkUs > 0 ? 2 * std::sqrt(sendingUs * pace.chunkUs) : 0;
    const double movingUs =
        pace.isRing ? std::max(latencyUs, sendingUs + chain.slowestHopUs) : latencyUs + sendingUs + fillingUs;
    return pace.calls * (pace.callUs + movingUs) / factors::usPerS;
}

} // namespace closeup
