// ToRs that share hosts form a group, groups that share spines a block, and blocks that share third-tier switches
// which other blocks do not reach a pod. Planes are the separate networks that the same hosts are cabled to, or else
// the top switches that share the switches below them. Every step goes by majority, so one stray cable moves nothing.

#include "core/model/base/disjoint_sets.h"
#include "core/model/fabric/inference/clusters.h"
#include "core/model/fabric/inference/name_hints.h"
#include "core/model/fabric/inference/survey.h"
#include "core/model/fabric/kinds.h"
#include "core/model/fabric/spelling.h"

#include <QRegularExpression>
#include <QSet>

#include <set>

namespace closeup {
namespace {

constexpr int outside = -1;

/// The containers of one kind, before they become units.
struct Level {
    struct Box {
        QString name;
        /// At any depth, hosts apart.
        std::vector<NodeId> switches{};
        int parent = outside;
        UnitId unit{};
    };

    explicit Level(std::size_t nodeCount) : boxOf(nodeCount, outside) {}

    /// The box with a stated name, or else that of an inferred cluster; made if it is new.
    int box(const QString& stated, int cluster) {
        int& index = stated.isEmpty() ? byCluster.try_emplace(cluster, outside).first->second
                                      : byName.try_emplace(stated, outside).first->second;
        if (index == outside) {
            index = static_cast<int>(boxes.size());
            boxes.push_back({stated});
        }
        return index;
    }

    void put(NodeId node, int index) {
        boxOf[node] = index;
        if (index != outside)
            boxes[index].switches.push_back(node);
    }

    std::vector<Box> boxes;
    IdVector<NodeId, int> boxOf;
    std::map<int, int> byCluster;
    std::map<QString, int> byName;
};

class ContainerFinder {
public:
    explicit ContainerFinder(Survey& survey)
        : survey_(survey), groups_(survey.draft.nodes.size()), blocks_(groups_), pods_(groups_), planes_(groups_) {
        for (const Node& node : survey.draft.nodes) {
            topTier_ = std::max(topTier_, node.tier);
            usedNames_ << node.name << node.id;
        }
    }

    void run() {
        addChassis();
        for (const Node& node : survey_.draft.nodes)
            usedNames_ << shortDeviceName(node.name);
        findGroups();
        placeHosts();
        gather(groups_, blocks_, spineTier, &NodeHints::block, 1);
        attachStackedGroups();
        gather(blocks_, pods_, coreTier, &NodeHints::pod, 2);
        shareSpreadChassis(blocks_, &NodeHints::block);
        shareSpreadChassis(pods_, &NodeHints::pod);
        findPlanes();
        nameByPrefix(groups_);
        nameByPrefix(blocks_);
        findPodsByName();
        nameByPrefix(pods_);
        nameByNetwork();
        nameByPrefix(planes_);
        addUnits();
    }

private:
    /// First, so that each keeps the name that its owner knows it by.
    void addChassis() {
        std::map<QString, UnitId> byName;
        for (const NodeId node : survey_.draft.nodes.ids()) {
            const QString& name = survey_.hints[node].chassis;
            if (name.isEmpty() || survey_.tier(node) == endpointTier)
                continue;
            UnitId& chassis = byName[name];
            if (!chassis.valid())
                chassis = addUnit(name, UnitKind::Chassis, {});
            survey_.draft.nodes[node].chassis = chassis;
        }
    }

    bool isInChassis(NodeId node) const { return survey_.draft.nodes[node].chassis.valid(); }

    /// A director whose line cards serve several blocks is in none of them.
    void shareSpreadChassis(Level& level, QString NodeHints::* label) {
        std::map<UnitId, std::set<int>> boxesOfChassis;
        for (const NodeId node : level.boxOf.ids()) {
            if (isInChassis(node))
                boxesOfChassis[survey_.draft.nodes[node].chassis].insert(level.boxOf[node]);
        }
        for (const NodeId node : level.boxOf.ids()) {
            if (isInChassis(node) && survey_.tier(node) > torTier && (survey_.hints[node].*label).isEmpty() &&
                boxesOfChassis[survey_.draft.nodes[node].chassis].size() > 1)
                level.boxOf[node] = outside;
        }
        for (Level::Box& box : level.boxes)
            std::erase_if(box.switches, [&](NodeId node) { return level.boxOf[node] == outside; });
    }

    /// The box that holds most of the switches that some nodes are cabled to in one tier.
    int boxOfNeighbours(const Level& level, const std::vector<NodeId>& nodes, int tier) const {
        std::vector<int> boxes;
        for (const NodeId node : nodes) {
            for (const Survey::Neighbour& next : survey_.neighbours[node]) {
                if (survey_.tier(next.node) == tier && level.boxOf[next.node] != outside)
                    boxes.push_back(level.boxOf[next.node]);
            }
        }
        return commonest(boxes, outside).first;
    }

    std::vector<int> neighbourSet(const std::vector<NodeId>& nodes, int tier) const {
        std::vector<int> found;
        for (const NodeId node : nodes) {
            for (const NodeId next : survey_.neighboursOfTier(node, tier))
                found.push_back(static_cast<int>(next.value));
        }
        return found;
    }

    QString statedOn(const std::vector<NodeId>& nodes, QString NodeHints::* label) const {
        const auto stated =
            std::ranges::find_if(nodes, [&](NodeId id) { return !(survey_.hints[id].*label).isEmpty(); });
        return stated == nodes.end() ? QString() : survey_.hints[*stated].*label;
    }

    void findGroups() {
        const std::vector<NodeId> tors = survey_.nodesOfTier(torTier);
        std::vector<std::vector<int>> hostsOfTor(tors.size());
        for (int host = 0; host < std::ssize(survey_.hosts); ++host) {
            const NodeId first = survey_.hosts[host].front();
            if (survey_.hints[first].isAnonymous && survey_.neighbours[first].size() == 1)
                continue;
            for (const int tor : neighbourSet(survey_.hosts[host], torTier))
                hostsOfTor[std::ranges::lower_bound(tors, NodeId(tor)) - tors.begin()].push_back(host);
        }
        const std::vector<int> clusters = clusterBySharedNeighbours(std::move(hostsOfTor));
        for (std::size_t index = 0; index < tors.size(); ++index)
            groups_.put(tors[index], groups_.box(survey_.hints[tors[index]].group, clusters[index]));
    }

    /// Hosts that hang from no ToR share a last group.
    void placeHosts() {
        for (const std::vector<NodeId>& host : survey_.hosts) {
            const QString stated = statedOn(host, &NodeHints::group);
            const int wired = stated.isEmpty() ? boxOfNeighbours(groups_, host, torTier) : outside;
            groupOfHost_.push_back(wired != outside ? wired : groups_.box(stated, outside));
        }
    }

    /// Puts the boxes of `inner` that share switches of a tier into boxes of `outer`, with those switches. With fewer
    /// than `fewest` clusters the level would say nothing, and only what is stated is kept.
    void gather(Level& inner, Level& outer, int tier, QString NodeHints::* label, std::size_t fewest) {
        std::vector<std::vector<int>> above;
        above.reserve(inner.boxes.size());
        for (const Level::Box& box : inner.boxes)
            above.push_back(neighbourSet(box.switches, tier));
        const std::vector<int> clusters = clusterBySharedNeighbours(above);
        std::vector<int> distinct;
        for (std::size_t index = 0; index < above.size(); ++index) {
            if (!above[index].empty())
                distinct.push_back(clusters[index]);
        }
        sortUnique(distinct);
        const bool isWired = distinct.size() >= fewest;
        for (std::size_t index = 0; index < above.size(); ++index) {
            Level::Box& box = inner.boxes[index];
            const QString stated = statedOn(box.switches, label);
            if (stated.isEmpty() && (!isWired || above[index].empty()))
                continue;
            box.parent = outer.box(stated, clusters[index]);
            for (const NodeId node : box.switches)
                outer.put(node, box.parent);
        }
        for (const NodeId node : survey_.nodesOfTier(tier)) {
            if (const QString& stated = survey_.hints[node].*label; !stated.isEmpty())
                outer.put(node, outer.box(stated, outside));
            else if (isWired)
                outer.put(node, boxOfNeighbours(outer, {node}, tier - 1));
        }
    }

    /// An access switch that hangs from another ToR, and from no spine, is in that ToR's block. Hosts that
    /// hang from a spine are in the spine's.
    void attachStackedGroups() {
        for (Level::Box& group : groups_.boxes) {
            if (group.parent != outside)
                continue;
            group.parent = boxOfNeighbours(blocks_, group.switches, torTier);
            for (const NodeId node : group.switches)
                blocks_.put(node, group.parent);
        }
        for (std::size_t host = 0; host < survey_.hosts.size(); ++host) {
            Level::Box& group = groups_.boxes[groupOfHost_[host]];
            if (group.parent == outside && group.switches.empty())
                group.parent = boxOfNeighbours(blocks_, survey_.hosts[host], spineTier);
        }
    }

    /// For each switch, the network that it belongs to if hosts are cabled to several; otherwise empty.
    IdVector<NodeId, int> parallelNetworks() const {
        const std::size_t count = survey_.draft.nodes.size();
        DisjointSets networks(count);
        for (const Link& link : survey_.draft.links) {
            if (survey_.tier(link.lower) != endpointTier && survey_.tier(link.upper) != endpointTier)
                networks.join(link.lower.value, link.upper.value);
        }
        QSet<int> parallel;
        for (const Level::Box& group : groups_.boxes) {
            QSet<int> reached;
            for (const int spine : neighbourSet(group.switches, spineTier))
                reached << static_cast<int>(networks.find(spine));
            if (reached.size() > 1)
                parallel += reached;
        }
        IdVector<NodeId, int> networkOf(parallel.isEmpty() ? 0 : count);
        for (const NodeId node : networkOf.ids()) {
            const int network = static_cast<int>(networks.find(node.value));
            networkOf[node] = parallel.contains(network) ? network : outside;
        }
        return networkOf;
    }

    void findPlanes() {
        IdVector<NodeId, int> clusterOf = parallelNetworks();
        const std::vector<NodeId> top = survey_.nodesOfTier(topTier_);
        const bool byTopRow = clusterOf.empty() && topTier_ >= coreTier && top.size() > 1 &&
                              pods_.boxOf[top.front()] == outside && !isInChassis(top.front()) &&
                              survey_.neighboursOfTier(top.front(), topTier_ - 1).size() > 1;
        clusterOf.resize(survey_.draft.nodes.size(), outside);
        if (byTopRow) {
            std::vector<std::vector<int>> below;
            below.reserve(top.size());
            for (const NodeId node : top)
                below.push_back(neighbourSet({node}, topTier_ - 1));
            const std::vector<int> clusters = clusterBySharedNeighbours(std::move(below));
            for (std::size_t index = 0; index < top.size(); ++index)
                clusterOf[top[index]] = clusters[index];
        }
        for (const NodeId node : clusterOf.ids()) {
            const QString& stated = survey_.hints[node].plane;
            if (survey_.tier(node) != endpointTier && (!stated.isEmpty() || clusterOf[node] != outside))
                planes_.put(node, planes_.box(stated, clusterOf[node]));
        }
        // The row below belongs to the planes too, but has no say in their names.
        for (const NodeId node : byTopRow ? survey_.nodesOfTier(topTier_ - 1) : std::vector<NodeId>()) {
            if (planes_.boxOf[node] == outside)
                planes_.boxOf[node] = boxOfNeighbours(planes_, {node}, topTier_);
        }
    }

    /// A plane that is the whole of one of several networks is called after it: "front-end".
    void nameByNetwork() {
        std::map<NetworkClass, std::vector<Level::Box*>> planesOf;
        for (Level::Box& plane : planes_.boxes) {
            std::vector<NetworkClass> networks;
            networks.reserve(plane.switches.size());
            for (const NodeId node : plane.switches)
                networks.push_back(survey_.draft.nodes[node].network);
            planesOf[commonest(networks).first].push_back(&plane);
        }
        for (const auto& [network, planes] : planesOf) {
            if (planesOf.size() > 1 && planes.size() == 1 && planes.front()->name.isEmpty())
                planes.front()->name = networkKeys()[static_cast<int>(network)];
        }
    }

    /// Takes the names if each unnamed box gets one of its own.
    bool adoptNames(Level& level, const std::vector<QStringList>& members) {
        QStringList prefixes;
        QSet<QString> distinct;
        for (std::size_t index = 0; index < members.size(); ++index) {
            const Level::Box& box = level.boxes[index];
            prefixes << (box.name.isEmpty() ? sharedPrefix(members[index]) : box.name);
            if (prefixes.last().isEmpty() && box.switches.empty())
                continue;
            if (prefixes.last().isEmpty() || usedNames_.contains(prefixes.last()) ||
                adoptedNames_.contains(prefixes.last()) || distinct.contains(prefixes.last()))
                return false;
            distinct << prefixes.last();
        }
        // What begins the names in the only box of its kind names the site, unless it is numbered like a container.
        static const QRegularExpression numbered(R"((?:^|[^a-z])(?:[pbg]|pod|block|group|plane|su|seg|rack)[-_]?\d+$)",
                                                 QRegularExpression::CaseInsensitiveOption);
        if (distinct.size() == 1 && !prefixes.first().contains(numbered))
            return false;
        for (std::size_t index = 0; index < members.size(); ++index)
            level.boxes[index].name = prefixes[static_cast<qsizetype>(index)];
        adoptedNames_ += distinct;
        return true;
    }

    void nameByPrefix(Level& level) {
        std::vector<QStringList> members(level.boxes.size());
        for (std::size_t index = 0; index < members.size(); ++index) {
            for (const NodeId node : level.boxes[index].switches)
                members[index] << shortDeviceName(survey_.name(node));
        }
        // A block's ToRs may all be in one of its groups; its spines tell the two apart.
        if (&level == &blocks_) {
            std::vector<QStringList> spines(members.size());
            for (const NodeId node : survey_.nodesOfTier(spineTier)) {
                if (level.boxOf[node] != outside)
                    spines[level.boxOf[node]] << shortDeviceName(survey_.name(node));
            }
            if (adoptNames(level, spines))
                return;
        }
        if (adoptNames(level, members) || &level != &groups_)
            return;
        members.assign(members.size(), {});
        for (std::size_t host = 0; host < survey_.hosts.size(); ++host) {
            const NodeId first = survey_.hosts[host].front();
            const NodeHints& hints = survey_.hints[first];
            if (!hints.isAnonymous)
                members[groupOfHost_[host]] << (hints.server.isEmpty() ? survey_.name(first) : hints.server);
        }
        adoptNames(level, members);
    }

    /// Pods that share every core leave no trace in the wiring, but "p0.b0" and "p0.b1" do in the names.
    void findPodsByName() {
        static const QRegularExpression podWord(R"((?:^|[^a-z])(?:p|pod|su|dc|hall)[-_]?\d+$)",
                                                QRegularExpression::CaseInsensitiveOption);
        const auto hasPodName = [](const Level::Box& box) { return withoutLastWord(box.name).contains(podWord); };
        if (!pods_.boxes.empty() || !std::ranges::all_of(blocks_.boxes, hasPodName))
            return;
        for (Level::Box& block : blocks_.boxes)
            block.parent = pods_.box(withoutLastWord(block.name), outside);
    }

    UnitId addUnit(const QString& wanted, UnitKind kind, UnitId parent) {
        QString name = wanted;
        for (int copy = 2; usedNames_.contains(name); ++copy)
            name = wanted + '~' + QString::number(copy);
        usedNames_ << name;
        return survey_.draft.units.add({name, kind, parent});
    }

    void addLevel(Level& level, const Level* outer, UnitKind kind, const QString& word) {
        int number = 0;
        for (Level::Box& box : level.boxes) {
            const UnitId parent = box.parent == outside ? UnitId() : outer->boxes[box.parent].unit;
            box.unit = addUnit(box.name.isEmpty() ? word + QString::number(number) : box.name, kind, parent);
            ++number;
        }
        for (const NodeId node : level.boxOf.ids()) {
            Node& inside = survey_.draft.nodes[node];
            if (level.boxOf[node] != outside)
                (kind == UnitKind::Plane ? inside.plane : inside.unit) = level.boxes[level.boxOf[node]].unit;
        }
    }

    void addUnits() {
        addLevel(planes_, nullptr, UnitKind::Plane, "plane");
        addLevel(pods_, nullptr, UnitKind::Pod, "pod");
        addLevel(blocks_, &pods_, UnitKind::Block, "block");
        addLevel(groups_, &blocks_, UnitKind::Group, "group");
        for (std::size_t index = 0; index < survey_.hosts.size(); ++index) {
            const std::vector<NodeId>& host = survey_.hosts[index];
            const QString& server = survey_.hints[host.front()].server;
            UnitId unit = groups_.boxes[groupOfHost_[index]].unit;
            if (!server.isEmpty() && (host.size() > 1 || server != survey_.name(host.front())))
                unit = addUnit(server, UnitKind::Server, unit);
            for (const NodeId node : host)
                survey_.draft.nodes[node].unit = unit;
        }
    }

    Survey& survey_;
    Level groups_;
    Level blocks_;
    Level pods_;
    Level planes_;
    std::vector<int> groupOfHost_;
    QSet<QString> usedNames_;
    QSet<QString> adoptedNames_;
    int topTier_ = 0;
};

} // namespace

void inferContainers(Survey& survey) {
    ContainerFinder(survey).run();
}

} // namespace closeup
