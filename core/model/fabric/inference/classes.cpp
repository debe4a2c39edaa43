// What each network and each host is for. Names say it where they can. Otherwise the network that gives the hosts most
// is the back end, and a family of hosts with far less of it than the main family is no compute.

#include "core/model/base/disjoint_sets.h"
#include "core/model/fabric/inference/clusters.h"
#include "core/model/fabric/inference/name_hints.h"
#include "core/model/fabric/inference/survey.h"

namespace closeup {
namespace {

/// Speeds may not be known yet, and then cables are counted.
double weightOf(const Link& link) {
    return link.gbps > 0 ? link.gbps : 1;
}

/// Switches that reach each other without passing through a host.
struct Island {
    std::vector<NodeId> switches;
    std::vector<NetworkClass> named;
    /// For each host on it, what its cables to the island weigh.
    std::map<std::size_t, double> weightOfHost;
    std::vector<double> hostSpeeds;
    double weight = 0;
    bool hasSpines = false;

    std::optional<NetworkClass> namedAs() const {
        const auto [network, count] = commonest(named);
        return count * 2 > std::ssize(switches) ? std::optional(network) : std::nullopt;
    }
};

/// Planes give a host equal shares. A ToR that has lost its uplinks gives it little, but is as fast as the rest.
bool isFrontEndOf(const Island& island, const Island& backEnd) {
    std::size_t lesser = 0;
    std::size_t shared = 0;
    for (const auto& [host, weight] : island.weightOfHost) {
        const auto other = backEnd.weightOfHost.find(host);
        shared += other != backEnd.weightOfHost.end() ? 1 : 0;
        lesser += other != backEnd.weightOfHost.end() && weight * 2 <= other->second ? 1 : 0;
    }
    return lesser * 2 > shared &&
           (island.hasSpines || commonest(island.hostSpeeds).first < commonest(backEnd.hostSpeeds).first);
}

void inferNetworks(Survey& survey) {
    FabricDraft& draft = survey.draft;
    DisjointSets joined(draft.nodes.size());
    for (const Link& link : draft.links) {
        if (survey.tier(link.lower) != endpointTier && survey.tier(link.upper) != endpointTier)
            joined.join(link.lower.value, link.upper.value);
    }
    std::map<std::size_t, Island> islands;
    for (const NodeId node : draft.nodes.ids()) {
        if (survey.tier(node) == endpointTier)
            continue;
        std::optional<NetworkClass>& network = survey.hints[node].network;
        if (!network)
            network = networkNamed(survey.name(node));
        Island& island = islands[joined.find(node.value)];
        island.switches.push_back(node);
        island.hasSpines |= survey.tier(node) > torTier;
        if (network)
            island.named.push_back(*network);
    }
    for (std::size_t host = 0; host < survey.hosts.size() && islands.size() > 1; ++host) {
        for (const NodeId node : survey.hosts[host]) {
            for (const Survey::Neighbour& next : survey.neighbours[node]) {
                if (survey.tier(next.node) == endpointTier)
                    continue;
                Island& island = islands[joined.find(next.node.value)];
                island.weightOfHost[host] += weightOf(draft.links[next.link]);
                island.weight += weightOf(draft.links[next.link]);
                island.hostSpeeds.push_back(draft.links[next.link].gbps);
            }
        }
    }
    Island* backEnd = nullptr;
    for (auto& [first, island] : islands) {
        island.hostSpeeds = {commonest(island.hostSpeeds).first};
        if (island.namedAs().value_or(NetworkClass::BackEnd) == NetworkClass::BackEnd &&
            (backEnd == nullptr || island.weight > backEnd->weight))
            backEnd = &island;
    }
    for (const auto& [first, island] : islands) {
        const bool isLesser = backEnd != nullptr && isFrontEndOf(island, *backEnd);
        const NetworkClass usual = island.namedAs().value_or(isLesser ? NetworkClass::FrontEnd : NetworkClass::BackEnd);
        for (const NodeId node : island.switches)
            draft.nodes[node].network = survey.hints[node].network.value_or(usual);
    }
}

/// Hosts whose names differ only in their numbers.
struct Family {
    std::vector<std::size_t> hosts;
    std::optional<HostClass> named;
    /// Of each host, its cables to the back end, and what they weigh.
    std::vector<std::size_t> cables;
    std::vector<double> weights;
    std::vector<NetworkClass> otherNetworks;
    double weight = 0;
};

class HostClassifier {
public:
    explicit HostClassifier(Survey& survey) : survey_(survey) {
        for (std::size_t host = 0; host < survey.hosts.size(); ++host) {
            const NodeId first = survey.hosts[host].front();
            const NodeHints& hints = survey.hints[first];
            const QString& name = hints.server.isEmpty() ? survey.name(first) : hints.server;
            if (isFactoryName(name))
                continue;
            Family& family = families_[nameFamily(name)];
            if (family.hosts.empty())
                family.named = hostClassNamed(name);
            add(family, host);
            ++namedHosts_;
        }
    }

    void run() {
        const auto claim = [](const Family& family) {
            return std::pair(family.weight > 0 && family.named == HostClass::Compute, family.weight);
        };
        const auto main =
            std::ranges::max_element(families_, {}, [&](const auto& entry) { return claim(entry.second); });
        if (main != families_.end()) {
            mainWeight_ = commonest(main->second.weights).first;
            mainHosts_ = main->second.hosts.size();
        }
        for (const auto& [name, family] : families_) {
            // What most hosts are called may be the name of the site.
            const bool isMain = &family == &main->second && family.hosts.size() * 2 > namedHosts_;
            const HostClass inferred = isMain ? HostClass::Compute : classOf(family);
            for (const std::size_t host : family.hosts)
                setClass(survey_.hosts[host], inferred);
        }
        for (const std::vector<NodeId>& host : survey_.hosts) {
            for (const NodeId node : host) {
                if (const std::optional<HostClass> stated = survey_.hints[node].hostClass)
                    setClass(host, *stated);
            }
        }
    }

private:
    void add(Family& family, std::size_t host) const {
        family.hosts.push_back(host);
        std::size_t& cables = family.cables.emplace_back();
        double& weight = family.weights.emplace_back();
        for (const NodeId node : survey_.hosts[host]) {
            for (const Survey::Neighbour& next : survey_.neighbours[node]) {
                if (const NetworkClass network = survey_.draft.nodes[next.node].network;
                    network != NetworkClass::BackEnd) {
                    family.otherNetworks.push_back(network);
                    continue;
                }
                ++cables;
                weight += weightOf(survey_.draft.links[next.link]);
            }
        }
        family.weight += weight;
    }

    HostClass classOf(const Family& family) const {
        // Plenty of servers without GPUs have two adapters; few have four.
        constexpr std::size_t fewestOfGpuServer = 4;
        if (family.named)
            return *family.named;
        if (family.weight == 0 && mainWeight_ > 0) {
            const NetworkClass network = commonest(family.otherNetworks).first;
            return network == NetworkClass::Storage      ? HostClass::Storage
                   : network == NetworkClass::Management ? HostClass::Management
                                                         : HostClass::Other;
        }
        // Where every host has a name of its own, one that has less is damaged.
        const bool standsOut = family.hosts.size() > 1 || mainHosts_ * 2 > namedHosts_;
        const bool hasLess =
            std::ranges::max(family.cables) < fewestOfGpuServer && std::ranges::max(family.weights) * 2 <= mainWeight_;
        return standsOut && hasLess && mainWeight_ > 0 ? HostClass::Other : HostClass::Compute;
    }

    void setClass(const std::vector<NodeId>& host, HostClass hostClass) {
        for (const NodeId node : host)
            survey_.draft.nodes[node].hostClass = hostClass;
    }

    Survey& survey_;
    std::map<QString, Family> families_;
    std::size_t namedHosts_ = 0;
    std::size_t mainHosts_ = 0;
    double mainWeight_ = 0;
};

} // namespace

void inferClasses(Survey& survey) {
    inferNetworks(survey);
    HostClassifier(survey).run();
}

} // namespace closeup
