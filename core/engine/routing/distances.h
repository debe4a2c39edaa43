#pragma once

#include "core/model/fabric/state.h"

#include <QVarLengthArray>

#include <atomic>

namespace closeup {

/// A switch's place among the switches: its NodeId less the number of endpoints.
using SwitchIndex = std::uint32_t;

/// One port of a switch that faces another switch.
struct SwitchPort {
    ArcId arc;
    /// If the arc is down, one past the last switch, which is at no distance from anything.
    SwitchIndex target = 0;
};

/// What routing asks of an endpoint, in one place in memory.
struct Attachment {
    /// Set only if the endpoint has one link, which leads to a switch and is alive both ways.
    ArcId up;
    SwitchIndex above = 0;
    std::uint32_t destination = 0;
    NvlinkDomainId domain;
};

/// Hops from every switch to the nearest switch that has a live link to one destination.
struct Distances {
    static constexpr int unreachable = -1;

    /// Word `hops * stride + switch` has a bit for each of 64 destinations that lie that far away.
    const std::uint64_t* levels = nullptr;
    std::size_t stride = 0;
    int depth = 0;
    std::uint64_t bit = 0;
    /// Which 64 destinations.
    std::uint32_t batch = 0;

    const std::uint64_t* level(int hops) const { return levels + static_cast<std::size_t>(hops) * stride; }
    bool isAt(SwitchIndex node, int hops) const { return (level(hops)[node] & bit) != 0; }
    int from(SwitchIndex node) const {
        for (int hops = 0; hops < depth; ++hops) {
            if (isAt(node, hops))
                return hops;
        }
        return unreachable;
    }
};

/// Endpoints that the same switches can deliver to are one destination. A breadth-first search finds the distances
/// to 64 destinations at once, a bit for each, when one of them is first asked for.
class DistanceTable {
public:
    static constexpr std::uint32_t noDestination = UINT32_MAX;

    explicit DistanceTable(const FabricState& state);

    SwitchIndex indexOf(NodeId node) const { return node.value - firstSwitch_; }
    NodeId nodeOf(SwitchIndex index) const { return NodeId(index + firstSwitch_); }
    /// Ports that are down keep their places, so that a hash picks the same port before and after a failure.
    std::span<const SwitchPort> ports(SwitchIndex node) const {
        return {ports_.data() + firstPort_[node], ports_.data() + firstPort_[node + 1]};
    }

    std::size_t destinationCount() const { return destinations_.size(); }
    std::uint32_t destinationOf(NodeId endpoint) const { return attachments_[endpoint].destination; }
    const Attachment& attachmentOf(NodeId endpoint) const { return attachments_[endpoint]; }
    /// Throws InputError if the fabric is so deep that its distances would not fit in memory.
    Distances toDestination(std::uint32_t destination) const;
    /// To one switch alone, which must have a live link to an endpoint.
    Distances toSwitch(SwitchIndex node) const { return toDestination(underOneSwitch_[node]); }
    Distances to(NodeId endpoint) const { return toDestination(destinationOf(endpoint)); }

private:
    struct Batch {
        std::once_flag searched;
        /// Quicker to ask than the flag.
        std::atomic<bool> isReady = false;
        std::vector<std::uint64_t> levels;
        int depth = 0;
    };

    void groupDestinations(const FabricState& state);
    void search(std::size_t batch) const;

    std::uint32_t firstSwitch_;
    std::size_t switchCount_;
    std::vector<std::uint32_t> firstPort_;
    std::vector<SwitchPort> ports_;
    IdVector<NodeId, Attachment> attachments_;
    std::vector<std::vector<SwitchIndex>> destinations_;
    /// By switch, the destination that only it delivers to.
    std::vector<std::uint32_t> underOneSwitch_;
    mutable std::vector<Batch> batches_;
    mutable std::atomic<std::size_t> wordsHeld_ = 0;
};

/// Lists of up to this many ports need no allocation.
constexpr int usualPortCount = 128;
using ArcChoices = QVarLengthArray<ArcId, usualPortCount>;

/// Gives the length in links of the shortest path from a node to an endpoint, or 0 if there is none, and puts the arcs
/// that begin such a path into `choices`.
int findNextHops(const FabricState& state, const Distances& distances, NodeId node, NodeId destination,
                 ArcChoices& choices);

} // namespace closeup
