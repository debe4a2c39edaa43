#pragma once

#include "core/model/fabric/inference/inference.h"

namespace closeup {

/// The draft that the steps of inference work on, and what they have found so far.
struct Survey {
    struct Neighbour {
        NodeId node;
        LinkId link;
    };

    Survey(FabricDraft& wired, FabricHints stated);

    int tier(NodeId node) const { return draft.nodes[node].tier; }
    const QString& name(NodeId node) const { return draft.nodes[node].name; }
    const QString& port(NodeId node, LinkId link) const {
        return draft.links[link].lower == node ? draft.links[link].lowerPort : draft.links[link].upperPort;
    }
    std::vector<NodeId> nodesOfTier(int wanted) const;
    /// Each once, by rising id.
    std::vector<NodeId> neighboursOfTier(NodeId node, int wanted) const;

    FabricDraft& draft;
    FabricHints hints;
    /// One for each cable.
    IdVector<NodeId, std::vector<Neighbour>> neighbours;
    /// The endpoints of each server, and each endpoint that is in none by itself.
    std::vector<std::vector<NodeId>> hosts;
    QStringList guesses;
};

// The steps, in order.
void inferRoles(Survey& survey);
void inferTiers(Survey& survey);
void inferServers(Survey& survey);
void inferClasses(Survey& survey);
void inferContainers(Survey& survey);
void inferRails(Survey& survey);

} // namespace closeup
