#pragma once

#include <vector>

namespace closeup {

/// Something that the reader of a simulation should know. core/analysis/wording puts it into words.
struct SimulationNote {
    enum class Code {
        /// `amount` peers for each sender stand for an all-to-all.
        SampledPeers,
        /// `amount` flows stand for `total`.
        SampledFlows,
        /// About `amount` paths stand for a sprayed flow.
        SplitFlows,
        /// Flows that wait for others start when they would at fair-share rates.
        FairShareStarts,
        /// `amount` switches have too small a buffer for their PFC headroom.
        NoHeadroom,
        /// A queue passed the buffer of `amount` bytes.
        QueuePastBuffer,
        /// `amount` bytes were dropped.
        LostBytes,
        /// `amount` flows did not finish.
        UnfinishedFlows,
    };
    Code code = Code::SampledPeers;
    double amount = 0;
    double total = 0;
};

using SimulationNotes = std::vector<SimulationNote>;

} // namespace closeup
