// Which nodes relay. A node with one cable is an endpoint. One with several is a switch, unless it has a server, a
// host's name or a host's port names and nothing hangs from it, or the fabric would otherwise have no endpoint.

#include "core/model/base/text.h"
#include "core/model/fabric/inference/name_hints.h"
#include "core/model/fabric/inference/survey.h"

#include <algorithm>

namespace closeup {
namespace {

bool hasHostPorts(const Survey& survey, NodeId node) {
    return std::ranges::all_of(survey.neighbours[node], [&](const Survey::Neighbour& next) {
        const QString& farPort = survey.port(next.node, next.link);
        return isHostPort(survey.port(node, next.link)) && !farPort.isEmpty() && !isHostPort(farPort);
    });
}

/// Multi-homed hosts whose names and ports tell nothing: the nodes with the fewest cables, all to far larger ones.
std::vector<NodeId> smallestNodes(const Survey& survey, const std::vector<NodeId>& undecided) {
    constexpr std::size_t maxHostCables = 16;
    std::size_t fewest = maxHostCables;
    for (const NodeId node : undecided)
        fewest = std::min(fewest, survey.neighbours[node].size());
    std::vector<NodeId> found;
    for (const NodeId node : undecided) {
        const auto isLarger = [&](const Survey::Neighbour& next) {
            return survey.neighbours[next.node].size() >= 2 * fewest;
        };
        const auto& cables = survey.neighbours[node];
        const bool hasTwoPeers =
            std::ranges::count(cables, cables.front().node, &Survey::Neighbour::node) < std::ssize(cables);
        if (cables.size() == fewest && hasTwoPeers && std::ranges::all_of(survey.neighbours[node], isLarger))
            found.push_back(node);
    }
    return found;
}

} // namespace

void inferRoles(Survey& survey) {
    std::vector<NodeId> multiHomed;
    for (const NodeId node : survey.draft.nodes.ids()) {
        NodeHints& hints = survey.hints[node];
        if (hints.role != NodeRole::Unknown)
            continue;
        if (survey.neighbours[node].size() <= 1 || !hints.server.isEmpty())
            hints.role = NodeRole::Endpoint;
        else
            multiHomed.push_back(node);
    }

    std::vector<NodeId> hosts;
    std::vector<NodeId> undecided;
    for (const NodeId node : multiHomed) {
        const NodeRole named = readName(survey.name(node)).role;
        const bool servesEndpoints = std::ranges::any_of(survey.neighbours[node], [&](const Survey::Neighbour& next) {
            return survey.hints[next.node].role == NodeRole::Endpoint;
        });
        if (named == NodeRole::Switch || servesEndpoints)
            continue;
        (named == NodeRole::Endpoint || hasHostPorts(survey, node) ? hosts : undecided).push_back(node);
    }
    if (hosts.empty() && std::ranges::count(survey.hints, NodeRole::Endpoint, &NodeHints::role) == 0)
        hosts = smallestNodes(survey, undecided);

    QStringList names;
    for (const NodeId node : multiHomed)
        survey.hints[node].role = NodeRole::Switch;
    for (const NodeId node : hosts) {
        survey.hints[node].role = NodeRole::Endpoint;
        names << survey.name(node);
    }
    if (!names.isEmpty())
        survey.guesses << Text::tr("These have several cables but look like hosts, so they do not relay: %1.")
                              .arg(formatList(names, 4));
}

} // namespace closeup
