#pragma once

#include "core/engine/congestion/fluid/model.h"

namespace closeup::fluid {

/// The senders that cannot meet congestion, and so need no simulation: they run at their demand, or
/// at their share of their NIC.
///
/// An arc can congest if its senders together can offer more than its capacity. At first only the senders on such arcs
/// are simulated, and the others just take their part of the arcs that they share with them. That is right for as long
/// as no shared arc has a queue or a pause. If one does, its senders join those simulated, and the run starts again.
/// Once that has cost too much, all are simulated that any chain of shared arcs leads to from an arc that can congest.
class QuietSenders {
public:
    /// Without `prune`, only the senders that have no path are quiet.
    QuietSenders(const Model& model, bool prune);

    /// The others, rising.
    const std::vector<std::uint32_t>& simulated() const { return simulated_; }
    /// The quiet ones that send from the start and never finish, rising.
    const std::vector<std::uint32_t>& steady() const { return steady_; }
    /// By tracked arc, the most that the quiet ones take of it.
    const std::vector<double>& takenGbps() const { return takenGbps_; }
    /// Notes the shared arcs that had a queue or a pause, and returns whether there were any.
    bool noteDisturbed(const Reading& reading);
    /// For the next run, after one that was given up at this step.
    void widen(std::uint32_t stepsRun);

    void addFinishTimes(Outcomes& outcomes) const;
    void addTo(Reading& reading, double fromUs, double toUs) const;

private:
    double sendingEndUs(std::uint32_t sender) const;
    std::vector<bool> sendersOnHotArcs() const;
    void choose();

    const Model& model_;
    /// By sender: the most that it ever offers.
    std::vector<double> offeredGbps_;
    std::vector<std::uint32_t> quiet_;
    std::vector<std::uint32_t> simulated_;
    std::vector<double> takenGbps_;
    /// By sender: whether a chain of shared arcs leads to it.
    std::vector<bool> isChained_;
    /// By tracked arc: whether all its senders are to be simulated.
    std::vector<bool> isHot_;
    /// Senders times steps, of the runs that were given up.
    double wastedWork_ = 0;
    /// The quiet ones that start late or finish.
    std::vector<std::uint32_t> passing_;
    std::vector<std::uint32_t> steady_;
    /// By tracked arc.
    std::vector<double> steadyGbps_;
};

} // namespace closeup::fluid
