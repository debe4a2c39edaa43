#include "core/model/fabric/inference/inference.h"

#include "core/model/base/cancel.h"
#include "core/model/fabric/inference/clusters.h"
#include "core/model/fabric/inference/survey.h"

namespace closeup {

Survey::Survey(FabricDraft& wired, FabricHints stated)
    : draft(wired), hints(std::move(stated)), neighbours(wired.nodes.size()) {
    hints.resize(draft.nodes.size());
    for (const LinkId id : draft.links.ids()) {
        const Link& link = draft.links[id];
        neighbours[link.lower].push_back({link.upper, id});
        neighbours[link.upper].push_back({link.lower, id});
    }
}

std::vector<NodeId> Survey::nodesOfTier(int wanted) const {
    std::vector<NodeId> found;
    for (const NodeId node : draft.nodes.ids()) {
        if (tier(node) == wanted)
            found.push_back(node);
    }
    return found;
}

std::vector<NodeId> Survey::neighboursOfTier(NodeId node, int wanted) const {
    std::vector<NodeId> found;
    for (const Neighbour& neighbour : neighbours[node]) {
        if (tier(neighbour.node) == wanted)
            found.push_back(neighbour.node);
    }
    sortUnique(found);
    return found;
}

QStringList inferHierarchy(FabricDraft& draft, FabricHints hints, const std::stop_token& stop) {
    Survey survey(draft, std::move(hints));
    for (const auto step : {inferRoles, inferTiers, inferServers, inferClasses, inferContainers, inferRails}) {
        throwIfCancelled(stop);
        step(survey);
    }
    return survey.guesses;
}

} // namespace closeup
