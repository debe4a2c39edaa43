#pragma once

#include "core/engine/congestion/result.h"

#include <stop_token>

namespace closeup {

struct PauseBranch {
    ArcId arc;
    /// The egress that held its bytes: the root, or an earlier branch. None for a stormed root itself.
    ArcId cause;
    /// Links from the root.
    int depth = 0;
    double pausedUs = 0;
};

/// A flow over the time in which a tree paused something.
struct TreeFlow {
    /// Into CongestionResult::flows, and the input's senders.
    std::size_t flow = 0;
    double simulatedGbps = 0;
    /// Its max-min share with all flows running and no storm.
    double fairGbps = 0;

    double lostGbps() const { return fairGbps > simulatedGbps ? fairGbps - simulatedGbps : 0; }
};

/// The pauses that go back to one port.
struct PauseTree {
    enum class Origin {
        /// The root is offered more than it can send, and is hardly paused itself.
        Congestion,
        /// The NIC at the root's end has stopped draining.
        Storm,
        /// The root is one of a ring of ports that pause each other.
        Cycle
    };

    ArcId root;
    Origin origin = Origin::Congestion;
    /// Summed over the branches.
    double pausedUs = 0;
    double firstPauseUs = 0;
    /// Depth first; the longest paused of any siblings comes first.
    std::vector<PauseBranch> branches{};
    /// The flows through the root, fastest first.
    std::vector<TreeFlow> culprits{};
    /// Flows that avoid the root and are held back by its pauses, greatest loss first. A flow is the victim of the
    /// tree that paused its path for longest, and of no other.
    std::vector<TreeFlow> victims{};
    /// Of the victims together.
    double lostGbps = 0;
};

/// A flow is a victim if it gets less than this share of its fair rate.
constexpr double victimShare = 0.95;

/// Worst first: by the victims' loss, then by paused time. A complete result carries these already.
std::vector<PauseTree> findPauseTrees(const CongestionResult& result, const std::stop_token& stop = {});

/// In a complete result, the index of the tree that paused a link for longest; failing that, of one that starts there.
std::optional<std::size_t> treeOfLink(const CongestionResult& result, LinkId link);

} // namespace closeup
