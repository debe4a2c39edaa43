#pragma once

#include "core/engine/congestion/fluid/model.h"

namespace closeup::fluid {

/// The senders that cannot meet congestion, and so need no simulation: they run at their demand, or
/// at their share of their NIC.
///
/// An arc can congest if its senders together can offer more than its capacity. Bursts and pauses pass from a sender to
/// any other that shares an arc with it, so a sender is quiet only if no chain of shared arcs leads to such an arc.
class QuietSenders {
public:
    /// Without `prune`, only the senders that have no path are quiet.
    QuietSenders(const Model& model, bool prune);

    /// The others, rising.
    const std::vector<std::uint32_t>& simulated() const { return simulated_; }
    void addFinishTimes(Outcomes& outcomes) const;
    void addTo(Reading& reading, double fromUs, double toUs) const;

private:
    double sendingEndUs(std::uint32_t sender) const;

    const Model& model_;
    /// By sender: the most that it ever offers.
    std::vector<double> offeredGbps_;
    std::vector<std::uint32_t> quiet_;
    std::vector<std::uint32_t> simulated_;
};

} // namespace closeup::fluid
