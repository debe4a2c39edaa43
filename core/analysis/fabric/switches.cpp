// The checks of switches: their uplinks against those of their kind, cables to themselves, and ToRs with no hosts.

#include "core/analysis/fabric/check.h"
#include "core/model/base/text.h"
#include "core/model/fabric/inference/clusters.h"
#include "core/model/fabric/inference/name_hints.h"
#include "core/model/fabric/spelling.h"
#include "core/model/fabric/titles.h"

#include <QRegularExpression>

namespace closeup {
namespace {

/// Cables go missing more often than they are added, so the norm is the highest count that a fair share have.
std::size_t normalCount(const std::vector<std::size_t>& counts) {
    const auto [usual, often] = commonest(counts);
    std::size_t normal = usual;
    std::map<std::size_t, int> switchesWith;
    for (const std::size_t count : counts) {
        const int alike = ++switchesWith[count];
        if (alike * 2 >= often && alike * 4 >= std::ssize(counts))
            normal = std::max(normal, count);
    }
    return normal;
}

class SwitchChecker {
public:
    SwitchChecker(const Fabric& fabric, CablingCheck& check)
        : fabric_(fabric), check_(check), uplinks_(fabric.nodeCount()), hostClasses_(fabric.nodeCount()) {
        for (const LinkId id : fabric.links()) {
            const Link& link = fabric.link(id);
            if (fabric.node(link.lower).tier < fabric.node(link.upper).tier)
                uplinks_[link.lower].push_back(upArc(id));
            if (fabric.isEndpoint(link.lower))
                hostClasses_[link.upper].push_back(fabric.node(link.lower).hostClass);
        }
    }

    void run() {
        std::map<std::pair<NetworkClass, int>, std::vector<NodeId>> rows;
        for (const NodeId node : fabric_.switches()) {
            if (fabric_.node(node).tier < fabric_.topTier())
                rows[{fabric_.node(node).network, fabric_.node(node).tier}].push_back(node);
            checkIdleness(node);
        }
        for (const auto& [place, row] : rows)
            checkRow(row);
        for (const NodeId node : fabric_.nodes())
            checkLoops(node);
        if (comparedUplinks_)
            check_.compared << Text::tr("each switch's uplinks with its kind's");
        if (!peerless_.isEmpty())
            check_.notCompared
                << Text::tr("the uplinks of switches with too few like them (%1)").arg(formatList(peerless_, 4));
        check_.compared << (fabric_.endpointCount() > 0 ? Text::tr("looped cables, and ToRs with no hosts")
                                                        : Text::tr("looped cables"));
    }

private:
    /// Switches are of a kind if their names are, and if both or neither serve compute hosts.
    std::vector<std::vector<NodeId>> kindsIn(const std::vector<NodeId>& row) const {
        std::map<std::pair<bool, QString>, std::vector<NodeId>> families;
        std::vector<NodeId> unnamed;
        for (const NodeId node : row) {
            const QString name = shortDeviceName(fabric_.node(node).name);
            const bool servesOthers = fabric_.node(node).tier == torTier && !hostClasses_[node].empty() &&
                                      std::ranges::count(hostClasses_[node], HostClass::Compute) == 0;
            (isFactoryName(name) ? unnamed : families[{servesOthers, nameFamily(name)}]).push_back(node);
        }
        const auto alone = std::ranges::count_if(families, [](const auto& entry) { return entry.second.size() == 1; });
        const bool namesTell = alone * 2 < std::ssize(row);
        std::vector<std::vector<NodeId>> kinds;
        for (auto& [family, nodes] : families) {
            if (nodes.size() == 1 && !family.first && (!namesTell || uplinks_[nodes.front()].empty()))
                unnamed.push_back(nodes.front());
            else
                kinds.push_back(std::move(nodes));
        }
        std::ranges::stable_sort(kinds, std::greater(), [](const auto& kind) { return kind.size(); });
        if (kinds.empty() || kinds.front().size() < unnamed.size())
            kinds.insert(kinds.begin(), unnamed);
        else
            kinds.front().insert(kinds.front().end(), unnamed.begin(), unnamed.end());
        return kinds;
    }

    void checkRow(const std::vector<NodeId>& row) {
        bool isMain = true;
        for (std::vector<NodeId>& kind : kindsIn(row)) {
            std::ranges::stable_sort(kind, {}, [this](NodeId node) { return uplinks_[node].size(); });
            std::vector<std::size_t> counts;
            counts.reserve(kind.size());
            for (const NodeId node : kind)
                counts.push_back(uplinks_[node].size());
            const std::size_t normal = normalCount(counts);
            // The lesser kinds are often a handful of switches, each cabled for its own purpose.
            const bool hasNorm =
                kind.size() > 1 && (isMain || std::ranges::count(counts, normal) * 2 >= std::ssize(kind));
            const std::ranges::minmax_result<std::size_t> range = std::ranges::minmax(counts);
            for (const NodeId node : kind) {
                const std::size_t count = uplinks_[node].size();
                if (!hasNorm && count > 0)
                    peerless_ << briefName(fabric_, node);
                else if (normal > 0 && (count < normal || (isMain && count > normal)))
                    reportUplinks(node, normal, range);
            }
            comparedUplinks_ |= hasNorm && normal > 0;
            isMain = false;
        }
    }

    void reportUplinks(NodeId node, std::size_t normal, std::ranges::minmax_result<std::size_t> range) {
        const std::size_t count = uplinks_[node].size();
        const QString name = briefName(fabric_, node);
        QString text =
            Text::tr("%1 has %2 where %3 is normal (this tier has %4 to %5).")
                .arg(name, formatCount(static_cast<double>(count), Text::tr("%1 uplink"), Text::tr("%1 uplinks")),
                     QString::number(normal), QString::number(range.min), QString::number(range.max));
        if (const QStringList peers = lackingPeers(node, normal); !peers.isEmpty())
            text += ' ' + Text::tr("It lacks cables to %1.").arg(formatList(peers, 4));
        const QString likeness = count == 0 ? Text::tr("Switches of the %1 row with no uplink, where %2 is normal")
                                 : count < normal
                                     ? Text::tr("Switches of the %1 row with fewer than the normal %2 uplinks")
                                     : Text::tr("Switches of the %1 row with more than the normal %2 uplinks");
        check_.found.push_back({AnomalyKind::Uplinks,
                                text,
                                {node},
                                likeness.arg(tierTitle(fabric_, fabric_.node(node).tier), QString::number(normal)),
                                name,
                                count == 0 && !hostClasses_[node].empty()});
    }

    /// The switches above that a complete neighbour has more cables to, each with the ports that it has them on if
    /// those are free here.
    QStringList lackingPeers(NodeId node, std::size_t normal) const {
        if (uplinks_[node].empty())
            return {};
        for (const ArcId down : fabric_.arcsFrom(fabric_.to(uplinks_[node].front()))) {
            const NodeId sibling = fabric_.to(down);
            if (fabric_.node(sibling).tier != fabric_.node(node).tier || uplinks_[sibling].size() != normal)
                continue;
            std::map<NodeId, int> balance;
            for (const ArcId arc : uplinks_[sibling])
                ++balance[fabric_.to(arc)];
            if (std::ranges::any_of(uplinks_[node], [&](ArcId arc) { return --balance[fabric_.to(arc)] < 0; }))
                continue;
            QStringList peers;
            for (const auto& [peer, lacking] : balance) {
                if (lacking > 0)
                    peers << peerOnPorts(node, sibling, peer, lacking);
            }
            return peers;
        }
        return {};
    }

    QString peerOnPorts(NodeId node, NodeId sibling, NodeId peer, int lacking) const {
        QStringList ports;
        for (const ArcId arc : uplinks_[sibling]) {
            const QString& port = fabric_.fromPort(arc);
            const auto isOnIt = [&](ArcId own) { return fabric_.fromPort(own) == port; };
            if (fabric_.to(arc) == peer && !port.isEmpty() && std::ranges::none_of(fabric_.arcsFrom(node), isOnIt))
                ports << port;
        }
        const QString name = briefName(fabric_, peer);
        return ports.size() == lacking ? Text::tr("%1 (its own port %2 is empty)").arg(name, ports.join(", ")) : name;
    }

    void checkIdleness(NodeId node) {
        static const QRegularExpression leadsOutside("border|exit", QRegularExpression::CaseInsensitiveOption);
        if (fabric_.node(node).tier != torTier || !hostClasses_[node].empty() || fabric_.endpointCount() == 0 ||
            fabric_.node(node).name.contains(leadsOutside) ||
            readName(fabric_.node(node).name).rank >= SwitchRank::Aggregation)
            return;
        const QString name = briefName(fabric_, node);
        check_.found.push_back({AnomalyKind::IdleTor,
                                Text::tr("No host is cabled to the ToR %1.").arg(name),
                                {node},
                                Text::tr("ToRs that no host is cabled to"),
                                name});
    }

    void checkLoops(NodeId node) {
        for (const LoopedCable& loop : fabric_.node(node).loops) {
            const QString name = briefName(fabric_, node);
            check_.found.push_back({AnomalyKind::LoopedCable,
                                    loop.fromPort.isEmpty() || loop.toPort.isEmpty()
                                        ? Text::tr("A cable joins %1 to itself.").arg(name)
                                        : Text::tr("A cable joins %1 to itself, from port %2 to port %3.")
                                              .arg(name, loop.fromPort, loop.toPort),
                                    {node},
                                    Text::tr("Cables from a device to itself"),
                                    loop.fromPort.isEmpty() ? name : name + u':' + loop.fromPort});
        }
    }

    const Fabric& fabric_;
    CablingCheck& check_;
    IdVector<NodeId, std::vector<ArcId>> uplinks_;
    /// One for each cable from a host.
    IdVector<NodeId, std::vector<HostClass>> hostClasses_;
    QStringList peerless_;
    bool comparedUplinks_ = false;
};

} // namespace

void checkSwitches(const Fabric& fabric, CablingCheck& check) {
    SwitchChecker(fabric, check).run();
}

} // namespace closeup
