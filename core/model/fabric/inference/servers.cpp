#include "core/model/base/text.h"
#include "core/model/fabric/inference/name_hints.h"
#include "core/model/fabric/inference/survey.h"

#include <QHash>

namespace closeup {
namespace {

/// Endpoints named like "node7-gpu0" and "node7-gpu1" share a server. More than this many with one prefix are hosts
/// that are numbered through a cluster, like "hpc-gpu017".
constexpr std::size_t largestNamedServer = 16;

void nameServers(Survey& survey, const std::vector<NodeId>& endpoints) {
    QHash<QString, std::vector<NodeId>> byPrefix;
    for (const NodeId node : endpoints) {
        if (!survey.hints[node].server.isEmpty() || survey.hints[node].isAnonymous)
            continue;
        const AdapterName parts = splitAdapterName(survey.name(node));
        if (!parts.adapter.isEmpty() && !isFactoryName(parts.server))
            byPrefix[parts.server].push_back(node);
    }
    NodeId example;
    for (auto entry = byPrefix.cbegin(); entry != byPrefix.cend(); ++entry) {
        if (entry->size() < 2 || entry->size() > largestNamedServer)
            continue;
        for (const NodeId node : *entry)
            survey.hints[node].server = entry.key();
        example = std::min(example, entry->front());
    }
    if (example.valid())
        survey.guesses << Text::tr("Servers were taken from the endpoints' names: \"%1\" is in \"%2\".")
                              .arg(survey.name(example), survey.hints[example].server);
}

} // namespace

void inferServers(Survey& survey) {
    const std::vector<NodeId> endpoints = survey.nodesOfTier(endpointTier);
    nameServers(survey, endpoints);
    QHash<QString, std::size_t> hostOfServer;
    for (const NodeId node : endpoints) {
        const QString& server = survey.hints[node].server;
        const std::size_t host =
            server.isEmpty() ? survey.hosts.size() : hostOfServer.value(server, survey.hosts.size());
        if (host == survey.hosts.size()) {
            survey.hosts.emplace_back();
            hostOfServer.insert(server, host);
        }
        survey.hosts[host].push_back(node);
    }
}

} // namespace closeup
