// The checks of hosts, each against its own kind: their rails, and their number of cables.

#include "core/analysis/fabric/check.h"
#include "core/model/base/text.h"
#include "core/model/fabric/found_damage.h"
#include "core/model/fabric/inference/clusters.h"
#include "core/model/fabric/inference/name_hints.h"
#include "core/model/fabric/kinds.h"
#include "core/model/fabric/titles.h"

#include <set>

namespace closeup {
namespace {

using HostKind = std::vector<CabledHost>;

/// The cables of one host that are not where its rails would have them.
struct Miscabling {
    /// A NIC's own rail, and its ToR's.
    std::vector<std::pair<int, int>> crossings;
    QStringList details;
    Elements links;
};

class HostChecker {
public:
    HostChecker(const Fabric& fabric, CablingCheck& check)
        : fabric_(fabric), check_(check), servesCompute_(fabric.nodeCount()) {
        for (const Link& link : fabric.draft().links) {
            if (fabric.isEndpoint(link.lower) && fabric.node(link.lower).hostClass == HostClass::Compute)
                servesCompute_[link.upper] = true;
        }
        for (MissingNic& nic : missingNicsOf(fabric))
            missingBeside_[nic.beside].push_back(std::move(nic));
        for (const MissingNic& nic : fabric.draft().missingNics)
            acceptedBeside_[nic.beside] += nic.isAccepted ? 1 : 0;
    }

    void run() {
        const std::vector<HostKind> kinds = hostsByKind(fabric_);
        bool comparedSizes = false;
        for (const HostKind& kind : kinds) {
            if (isFactoryName(kind.front().name)) {
                addDoubtful(Text::tr("Factory names, so their servers are unknown"), kind);
                check_.notCompared << Text::tr("the rails and NICs of hosts with factory names");
                continue;
            }
            checkRails(kind);
            checkPortNames(kind);
            checkSizes(kind);
            comparedSizes |= kind.size() > 1;
        }
        listUnlike(kinds);
        if (comparedSizes)
            check_.compared << Text::tr("each host's number of cables with its kind's");
        if (kinds.empty())
            check_.notCompared << Text::tr("hosts, since the fabric has none");
        else if (comparedRails_)
            check_.compared << Text::tr("each NIC's rail with its ToR's");
        else
            check_.notCompared << Text::tr("rails, since no ToR is on one");
    }

private:
    HostClass classOf(const CabledHost& host) const { return fabric_.node(host.endpoints.front()).hostClass; }
    UnitId groupOf(const CabledHost& host) const { return fabric_.enclosing(host.endpoints.front(), UnitKind::Group); }

    void addDoubtful(const QString& reason, const HostKind& hosts) {
        if (hosts.empty())
            return;
        Anomaly anomaly{AnomalyKind::Doubtful, {}};
        QStringList names;
        for (const CabledHost& host : hosts) {
            anomaly.elements.push_back(host.element);
            names << host.name.simplified();
        }
        names.removeDuplicates();
        anomaly.text =
            Text::tr("%1: %2 (%3).").arg(reason, formatNumber(static_cast<double>(hosts.size())), formatList(names, 8));
        check_.found.push_back(std::move(anomaly));
    }

    /// Hosts whose class is unknown, or that have none like them, or an odd name among the compute hosts.
    void listUnlike(const std::vector<HostKind>& kinds) {
        HostKind unclassed;
        HostKind alone;
        std::map<QString, HostKind> computeFamilies;
        std::size_t compute = 0;
        for (const HostKind& kind : kinds) {
            for (const CabledHost& host : kind) {
                if (classOf(host) == HostClass::Other) {
                    unclassed.push_back(host);
                } else if (classOf(host) != HostClass::Compute && kind.size() == 1) {
                    alone.push_back(host);
                } else if (classOf(host) == HostClass::Compute && !isFactoryName(host.name)) {
                    computeFamilies[nameFamily(host.name)].push_back(host);
                    ++compute;
                }
            }
        }
        const bool hasNorm = std::ranges::any_of(
            computeFamilies, [&](const auto& entry) { return entry.second.size() * 10 >= compute * 8; });
        HostKind odd;
        for (const auto& [family, hosts] : computeFamilies) {
            if (hasNorm && hosts.size() * 20 <= compute)
                odd.insert(odd.end(), hosts.begin(), hosts.end());
        }
        addDoubtful(Text::tr("Named and cabled unlike the compute hosts, so not compared with them"), unclassed);
        addDoubtful(Text::tr("Management or storage hosts with no other like them to compare with"), alone);
        addDoubtful(Text::tr("Named unlike the rest"), odd);
    }

    Miscabling miscablingOf(const CabledHost& host) {
        Miscabling found;
        for (const NodeId node : host.endpoints) {
            const Node& own = fabric_.node(node);
            for (const ArcId arc : fabric_.arcsFrom(node)) {
                const Node& tor = fabric_.node(fabric_.to(arc));
                const UnitId group = fabric_.enclosing(fabric_.to(arc), UnitKind::Group);
                // Other hosts take whatever ports the compute hosts leave free.
                const bool isGuest = own.hostClass != HostClass::Compute && servesCompute_[fabric_.to(arc)];
                if (tor.tier != torTier || tor.rail == noRail || isGuest)
                    continue;
                comparedRails_ = true;
                if (own.rail != noRail && own.rail != tor.rail) {
                    found.crossings.emplace_back(own.rail, tor.rail);
                    found.details << Text::tr("%1 belongs on rail %2 but is cabled to %3 of rail %4")
                                         .arg(own.name, QString::number(own.rail), farPortTitle(fabric_, arc),
                                              QString::number(tor.rail));
                } else if (group != groupOf(host) && group.valid()) {
                    found.details << Text::tr("%1 is cabled to %2 of another group, %3")
                                         .arg(own.name, farPortTitle(fabric_, arc), fabric_.unit(group).name);
                } else {
                    continue;
                }
                found.links.emplace_back(linkOf(arc));
            }
        }
        sortUnique(found.crossings);
        return found;
    }

    void reportMiscabled(const CabledHost& host, const Miscabling& found) {
        const auto& crossings = found.crossings;
        const bool isSwap = crossings.size() == 2 && crossings[0] == std::pair(crossings[1].second, crossings[1].first);
        check_.found.push_back(
            {AnomalyKind::WrongRail,
             (isSwap ? Text::tr("%1 has two rails swapped: %2.") : Text::tr("%1 is miscabled: %2."))
                 .arg(host.name, found.details.join("; ")),
             found.links, isSwap ? Text::tr("Hosts with two rails swapped") : Text::tr("Hosts cabled to the wrong ToR"),
             host.name});
    }

    /// What every host of a kind does is its design.
    void checkRails(const HostKind& kind) {
        std::vector<Miscabling> found;
        std::vector<std::vector<std::pair<int, int>>> patterns;
        found.reserve(kind.size());
        patterns.reserve(kind.size());
        for (const CabledHost& host : kind)
            patterns.push_back(found.emplace_back(miscablingOf(host)).crossings);
        const auto [usual, alike] = commonest(patterns);
        const bool isMeant = !usual.empty() && alike > 1 && alike == std::ssize(kind);
        for (std::size_t index = 0; index < kind.size() && !isMeant; ++index) {
            if (!found[index].links.empty())
                reportMiscabled(kind[index], found[index]);
        }
    }

    /// Where a whole server is one endpoint, its rails show in its ports: nearly all hosts use one for a given ToR.
    void checkPortNames(const HostKind& kind) {
        const auto cablesOf = [&](const CabledHost& host) {
            return host.endpoints.size() == 1 && host.cables > 1 ? fabric_.arcsFrom(host.endpoints[0])
                                                                 : std::span<const ArcId>();
        };
        std::map<NodeId, std::vector<QString>> portsAtTor;
        for (const CabledHost& host : kind) {
            for (const ArcId arc : cablesOf(host))
                portsAtTor[fabric_.to(arc)].push_back(fabric_.fromPort(arc));
        }
        std::map<NodeId, QString> usualPort;
        for (const auto& [tor, ports] : portsAtTor) {
            if (const auto [port, count] = commonest(ports); count >= 3 && count * 4 >= std::ssize(ports) * 3) {
                usualPort[tor] = port;
                comparedRails_ |= !port.isEmpty();
            }
        }
        for (const CabledHost& host : kind) {
            Miscabling found;
            for (const ArcId arc : cablesOf(host)) {
                const QString& usual = usualPort[fabric_.to(arc)];
                if (usual.isEmpty() || usual == fabric_.fromPort(arc))
                    continue;
                found.details << Text::tr("its %1 goes to %2, where other hosts have their %3")
                                     .arg(fabric_.fromPort(arc), farPortTitle(fabric_, arc), usual);
                found.links.emplace_back(linkOf(arc));
            }
            if (!found.links.empty())
                reportMiscabled(host, found);
        }
    }

    /// With those that the user says it was built without.
    std::size_t cablesMeant(const CabledHost& host) const {
        std::size_t cables = host.cables;
        for (const NodeId node : host.endpoints) {
            if (const auto accepted = acceptedBeside_.find(node); accepted != acceptedBeside_.end())
                cables += accepted->second;
        }
        return cables;
    }

    /// A whole group that is short points to its ToR, and is reported once.
    void checkSizes(const HostKind& kind) {
        std::vector<qint64> negatedCables;
        std::map<UnitId, std::vector<const CabledHost*>> hostsOfGroup;
        for (const CabledHost& host : kind) {
            negatedCables.push_back(-static_cast<qint64>(host.cables));
            hostsOfGroup[groupOf(host)].push_back(&host);
        }
        const auto usual = static_cast<std::size_t>(-commonest(negatedCables).first);
        for (const auto& [group, hosts] : hostsOfGroup) {
            std::size_t max = 0;
            for (const CabledHost* host : hosts)
                max = std::max(max, cablesMeant(*host));
            if (max < usual && hosts.size() > 1 && group.valid())
                check_.found.push_back(
                    {AnomalyKind::MissingNic,
                     Text::tr("The %1 servers of %2 have at most %3 of the usual %4 cables%5.")
                         .arg(QString::number(hosts.size()), fabric_.unit(group).name, QString::number(max),
                              QString::number(usual), missingRails(group)),
                     {group},
                     Text::tr("Groups whose servers all have fewer than the usual %1 cables").arg(usual),
                     fabric_.unit(group).name});
            for (const CabledHost* host : hosts) {
                if (cablesMeant(*host) < (hosts.size() > 1 ? std::min(max, usual) : usual))
                    check_.found.push_back(
                        {AnomalyKind::MissingNic,
                         Text::tr("%1 has %2 of the usual %3 cables.")
                                 .arg(host->name, QString::number(host->cables), QString::number(usual)) +
                             lackedNics(*host),
                         {host->element},
                         Text::tr("Hosts with fewer than the usual %1 cables").arg(usual),
                         host->name});
            }
        }
    }

    QString lackedNics(const CabledHost& host) const {
        QStringList lacked;
        for (const NodeId node : host.endpoints) {
            const auto missing = missingBeside_.find(node);
            if (missing == missingBeside_.end())
                continue;
            for (const MissingNic& nic : missing->second) {
                if (!nic.name.isEmpty() && !nic.switches.empty())
                    lacked << Text::tr("%1 to %2").arg(nic.name, briefName(fabric_, nic.switches.front()));
            }
        }
        return lacked.isEmpty() ? QString() : ' ' + Text::tr("Its neighbours also have %1.").arg(formatList(lacked, 4));
    }

    QString missingRails(UnitId group) const {
        std::set<int> present;
        for (const NodeId node : fabric_.members(group)) {
            if (!fabric_.isEndpoint(node) && fabric_.node(node).rail != noRail)
                present.insert(fabric_.node(node).rail);
        }
        QStringList missing;
        for (int rail = 0; rail < fabric_.railCount() && !present.empty(); ++rail) {
            if (!present.contains(rail))
                missing << QString::number(rail);
        }
        return missing.isEmpty() ? QString()
                                 : Text::tr(": the group has no ToR for rail %1").arg(formatList(missing, 8));
    }

    const Fabric& fabric_;
    CablingCheck& check_;
    IdVector<NodeId, bool> servesCompute_;
    std::map<NodeId, std::vector<MissingNic>> missingBeside_;
    std::map<NodeId, std::size_t> acceptedBeside_;
    bool comparedRails_ = false;
};

} // namespace

void checkHosts(const Fabric& fabric, CablingCheck& check) {
    HostChecker(fabric, check).run();
}

} // namespace closeup
