#pragma once

#include "core/model/fabric/draft.h"

#include <optional>
#include <stop_token>

namespace closeup {

enum class NodeRole { Unknown, Endpoint, Switch };

/// How high a word such as "leaf" or "core" suggests that a switch stands. Sites use the same words for different
/// tiers, so a rank only orders switches that are cabled together.
enum class SwitchRank { Unknown, Tor, Leaf, Aggregation, Spine, Core };

/// What a file or its user says about a node. Inference keeps whatever is stated, and works out the rest.
struct NodeHints {
    NodeRole role = NodeRole::Unknown;
    SwitchRank rank = SwitchRank::Unknown;
    /// Above 0, the tier of a switch.
    int tier = 0;
    std::optional<int> rail{};
    /// An adapter with a factory name: nothing tells which server it is in.
    bool isAnonymous = false;
    QString server{};
    QString group{};
    QString block{};
    QString pod{};
    QString plane{};
    /// The name of the director that a switch chip is in, which no other director of the file has.
    QString chassis{};
    std::optional<HostClass> hostClass{};
    std::optional<NetworkClass> network{};
};

using FabricHints = IdVector<NodeId, NodeHints>;

/// Gives the nodes of a draft that has only names and links their tiers, classes, networks, servers, rails, groups,
/// blocks, pods, planes and chassis. Containers follow the order of their nodes. Returns sentences on what was a guess.
QStringList inferHierarchy(FabricDraft& draft, FabricHints hints, const std::stop_token& stop = {});

} // namespace closeup
