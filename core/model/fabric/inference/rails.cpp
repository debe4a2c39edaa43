// An endpoint's rail is its place in its server, by its adapter's name; a ToR's is that of most of its endpoints. An
// endpoint keeps its own place when it is on another rail's ToR, which is how a miscabled NIC shows. Where names say
// nothing, the ToRs of each group are numbered by the ports that they take on the switch above.

#include "core/model/base/text.h"
#include "core/model/fabric/inference/clusters.h"
#include "core/model/fabric/inference/name_hints.h"
#include "core/model/fabric/inference/survey.h"

namespace closeup {
namespace {

using Labels = std::vector<QString>;

class RailFinder {
public:
    explicit RailFinder(Survey& survey) : survey_(survey), tors_(survey.nodesOfTier(torTier)) {}

    void run() {
        std::vector<int> negatedSizes;
        for (const auto& host : survey_.hosts) {
            if (host.size() > 1 && isCompute(host.front()))
                negatedSizes.push_back(-static_cast<int>(host.size()));
        }
        usualSize_ = static_cast<std::size_t>(-commonest(negatedSizes).first);
        if (usualSize_ > 1)
            placeByLabel();
        keepStated();
        if (usualSize_ > 1 && isRailWired()) {
            if (labelTors()) {
                renumberOddHosts();
            } else {
                numberTors();
                keepStated();
                placeByTor();
            }
            keepStated();
            placeLoneEndpoints();
        }
    }

private:
    int& rail(NodeId node) { return survey_.draft.nodes[node].rail; }

    bool isCompute(NodeId endpoint) const { return survey_.draft.nodes[endpoint].hostClass == HostClass::Compute; }

    /// Those that decide a ToR's rail: the compute hosts', if it has any. None if its servers bring it several
    /// each, as storage often does beside servers on rails.
    std::vector<NodeId> railEndpointsOf(NodeId tor) const {
        std::vector<NodeId> endpoints = survey_.neighboursOfTier(tor, endpointTier);
        if (std::ranges::any_of(endpoints, [this](NodeId node) { return isCompute(node); }))
            std::erase_if(endpoints, [this](NodeId node) { return !isCompute(node); });
        std::map<UnitId, int> broughtBy;
        for (const NodeId node : endpoints) {
            if (!survey_.hints[node].server.isEmpty())
                ++broughtBy[survey_.draft.nodes[node].unit];
        }
        const auto several = std::ranges::count_if(broughtBy, [](const auto& entry) { return entry.second > 1; });
        return several * 2 > std::ssize(broughtBy) ? std::vector<NodeId>() : endpoints;
    }

    void keepStated() {
        for (const NodeId node : survey_.draft.nodes.ids())
            rail(node) = survey_.hints[node].rail.value_or(rail(node));
    }

    QString labelOf(NodeId endpoint) const {
        const QString& name = survey_.name(endpoint);
        const QString& server = survey_.hints[endpoint].server;
        if (const AdapterName parts = splitAdapterName(name); !parts.adapter.isEmpty())
            return parts.adapter;
        if (name.startsWith(server))
            return name.sliced(server.size());
        const auto& cables = survey_.neighbours[endpoint];
        return cables.empty() ? QString() : survey_.port(endpoint, cables.front().link);
    }

    void placeByLabel() {
        std::vector<Labels> labelsOfHost;
        std::vector<Labels> complete;
        IdVector<NodeId, QString> labels(survey_.draft.nodes.size());
        for (std::vector<NodeId>& host : survey_.hosts) {
            for (const NodeId node : host)
                labels[node] = labelOf(node);
            std::ranges::stable_sort(host, naturalLess, [&](NodeId node) { return QStringView(labels[node]); });
            Labels& own = labelsOfHost.emplace_back();
            for (const NodeId node : host)
                own.push_back(labels[node]);
            if (host.size() == usualSize_ && isCompute(host.front()))
                complete.push_back(own);
        }
        const Labels usual = commonest(complete).first;
        for (std::size_t index = 0; index < survey_.hosts.size(); ++index) {
            const std::vector<NodeId>& host = survey_.hosts[index];
            const Labels& own = labelsOfHost[index];
            if (survey_.hints[host.front()].server.isEmpty())
                continue;
            // A server that lacks an adapter leaves that adapter's place empty.
            const bool isPartOfUsual =
                std::ranges::adjacent_find(own) == own.end() && std::ranges::includes(usual, own, naturalLess);
            if (!isPartOfUsual)
                oddlyLabelled_.push_back(index);
            for (std::size_t place = 0; place < host.size() && (isPartOfUsual || host.size() > 1); ++place)
                rail(host[place]) = static_cast<int>(
                    isPartOfUsual ? std::ranges::lower_bound(usual, own[place], naturalLess) - usual.begin() : place);
        }
    }

    /// Whether most servers send each of their endpoints to ToRs of its own.
    bool isRailWired() const {
        int balance = 0;
        for (const auto& host : survey_.hosts) {
            std::vector<NodeId> tors;
            for (const NodeId node : host)
                std::ranges::copy(survey_.neighboursOfTier(node, torTier), std::back_inserter(tors));
            const std::size_t cabled = tors.size();
            sortUnique(tors);
            if (host.size() > 1 && isCompute(host.front()))
                balance += cabled > 0 && tors.size() == cabled ? 1 : -1;
        }
        return balance > 0;
    }

    /// Returns whether the labels and the wiring agree well enough for the labels to mean anything.
    bool labelTors() {
        std::size_t labelled = 0;
        std::size_t agreeing = 0;
        for (const NodeId tor : tors_) {
            std::vector<int> rails;
            for (const NodeId endpoint : railEndpointsOf(tor)) {
                if (rail(endpoint) != noRail)
                    rails.push_back(rail(endpoint));
            }
            const auto [usual, count] = commonest(rails, noRail);
            rail(tor) = usual;
            labelled += rails.size();
            agreeing += count;
        }
        return agreeing * 10 >= labelled * 7;
    }

    bool comesBefore(NodeId left, NodeId right) const {
        const auto firstUplink = [&](NodeId tor) {
            std::pair<NodeId, QStringView> first;
            for (const Survey::Neighbour& next : survey_.neighbours[tor]) {
                const QStringView port = survey_.port(next.node, next.link);
                if (survey_.tier(next.node) == spineTier &&
                    (next.node < first.first || (next.node == first.first && naturalLess(port, first.second))))
                    first = {next.node, port};
            }
            return first;
        };
        const auto [leftSpine, leftPort] = firstUplink(left);
        const auto [rightSpine, rightPort] = firstUplink(right);
        return leftSpine != rightSpine ? leftSpine < rightSpine : naturalLess(leftPort, rightPort);
    }

    void numberTors() {
        std::ranges::stable_sort(tors_, [this](NodeId left, NodeId right) { return comesBefore(left, right); });
        std::vector<std::vector<int>> endpoints;
        for (const NodeId tor : tors_) {
            auto& own = endpoints.emplace_back();
            for (const NodeId endpoint : survey_.neighboursOfTier(tor, endpointTier))
                own.push_back(static_cast<int>(endpoint.value));
        }
        // The two ToRs of dual-homed endpoints are one rail.
        const std::vector<int> twin = clusterBySharedNeighbours(endpoints);
        std::map<UnitId, int> nextRail;
        for (int index = 0; index < std::ssize(tors_); ++index) {
            const NodeId tor = tors_[index];
            if (endpoints[index].empty())
                rail(tor) = noRail;
            else
                rail(tor) = twin[index] == index ? nextRail[survey_.draft.nodes[tor].unit]++ : rail(tors_[twin[index]]);
        }
    }

    int railOfTor(NodeId endpoint) {
        const std::vector<NodeId> tors = survey_.neighboursOfTier(endpoint, torTier);
        return tors.empty() ? noRail : rail(tors.front());
    }

    void placeByTor() {
        for (const auto& host : survey_.hosts) {
            std::vector<bool> taken(host.size());
            std::vector<NodeId> displaced;
            for (const NodeId node : host) {
                const int place = rail(node) = railOfTor(node);
                taken.resize(std::max<std::size_t>(taken.size(), place + 1));
                if (place != noRail && !taken[place])
                    taken[place] = true;
                else if (host.size() > 1)
                    displaced.push_back(node);
            }
            int free = 0;
            for (const NodeId node : displaced) {
                while (taken[free])
                    ++free;
                rail(node) = free++;
            }
        }
    }

    /// A host whose adapters are numbered unlike the rest's may number them in another order too. If it has one on each
    /// rail, and more are out of order than a swap would put, its names say nothing.
    void renumberOddHosts() {
        for (const std::size_t index : oddlyLabelled_) {
            const std::vector<NodeId>& host = survey_.hosts[index];
            std::vector<int> rails;
            rails.reserve(host.size());
            for (const NodeId node : host)
                rails.push_back(railOfTor(node));
            sortUnique(rails);
            const auto outOfOrder =
                std::ranges::count_if(host, [&](NodeId node) { return rail(node) != railOfTor(node); });
            if (rails.size() < host.size() || rails.front() == noRail || outOfOrder <= 2)
                continue;
            for (const NodeId node : host)
                rail(node) = railOfTor(node);
        }
    }

    void placeLoneEndpoints() {
        for (const auto& host : survey_.hosts) {
            if (host.size() == 1 && !survey_.hints[host.front()].rail)
                rail(host.front()) = railOfTor(host.front());
        }
    }

    Survey& survey_;
    std::vector<NodeId> tors_;
    std::vector<std::size_t> oddlyLabelled_;
    std::size_t usualSize_ = 0;
};

} // namespace

void inferRails(Survey& survey) {
    RailFinder(survey).run();
}

} // namespace closeup
