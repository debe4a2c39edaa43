#include "core/base/text.h"
#include "core/fabric/check/checks.h"
#include "core/fabric/inference/clusters.h"
#include "core/fabric/inference/name_hints.h"
#include "core/fabric/names.h"
#include "core/fabric/titles.h"

#include <QRegularExpression>

#include <set>

namespace closeup {
namespace {

/// A server, or an endpoint that is in none.
struct CheckedHost {
    Element element;
    QString name;
    UnitId group;
    std::vector<NodeId> endpoints;
    /// Its cables, whether from one endpoint or several.
    std::size_t cables = 0;
};

/// What is left of a name without its numbers and single letters: "dgx" of "b08-p1-dgx-08-c01".
QString nameFamily(const QString& name) {
    static const QRegularExpression notWords(R"((?<!\p{L})\p{L}(?!\p{L})|\P{L})");
    return name.toLower().remove(notWords);
}

class HostChecker {
public:
    HostChecker(const Fabric& fabric, Anomalies& found) : fabric_(fabric), found_(found) {
        for (const NodeId node : fabric.endpoints()) {
            const UnitId server = fabric.serverOf(node);
            const UnitId group = fabric.enclosing(node, UnitKind::Group);
            if (!server.valid())
                hosts_.push_back({node, fabric.node(node).name, group, {node}});
            else if (fabric.members(server).front() == node)
                hosts_.push_back({server, fabric.unit(server).name, group, nodesOf(fabric, server)});
        }
        for (CheckedHost& host : hosts_) {
            for (const NodeId node : host.endpoints)
                host.cables += fabric.arcsFrom(node).size();
        }
    }

    void run() {
        setDoubtfulApart();
        for (const CheckedHost& host : hosts_)
            checkRails(host);
        checkPortNames();
        checkSizes();
    }

private:
    void setDoubtfulApart() {
        std::vector<QString> families;
        for (const CheckedHost& host : hosts_) {
            if (!isFactoryName(host.name))
                families.push_back(nameFamily(host.name));
        }
        std::map<QString, std::size_t> familySize;
        for (const QString& family : families)
            ++familySize[family];
        const bool hasNorm = static_cast<std::size_t>(commonest(families).second) * 10 >= families.size() * 8;
        std::map<QString, std::vector<const CheckedHost*>> byReason;
        std::vector<CheckedHost> ordinary;
        for (const CheckedHost& host : hosts_) {
            const QString family = nameFamily(host.name);
            if (isFactoryName(host.name))
                byReason[Text::tr("Factory names, so their servers are unknown")].push_back(&host);
            else if (familySize[family] * 2 < families.size() && readName(host.name).isAncillary)
                byReason[Text::tr("Named like management or storage nodes")].push_back(&host);
            else if (hasNorm && familySize[family] * 20 <= families.size())
                byReason[Text::tr("Named unlike the rest")].push_back(&host);
            else
                ordinary.push_back(host);
        }
        for (const auto& [reason, hosts] : byReason) {
            Anomaly anomaly{AnomalyKind::Doubtful, {}};
            QStringList names;
            for (const CheckedHost* host : hosts) {
                anomaly.elements.push_back(host->element);
                names << host->name.simplified();
            }
            names.removeDuplicates();
            anomaly.text = Text::tr("%1: %2 (%3).")
                               .arg(reason, formatNumber(static_cast<double>(hosts.size())), formatList(names, 8));
            found_.push_back(std::move(anomaly));
        }
        hosts_ = std::move(ordinary);
    }

    /// Where a host's cable is plugged in, for whoever has to move it.
    QString switchPort(ArcId fromHost) const {
        const QString name = briefName(fabric_, fabric_.to(fromHost));
        const QString& port = fabric_.toPort(fromHost);
        return port.isEmpty() ? name : Text::tr("port %1 on %2").arg(port, name);
    }

    void checkRails(const CheckedHost& host) {
        std::vector<std::pair<int, int>> crossings;
        QStringList details;
        Elements links;
        for (const NodeId node : host.endpoints) {
            for (const ArcId arc : fabric_.arcsFrom(node)) {
                const Node& own = fabric_.node(node);
                const Node& tor = fabric_.node(fabric_.to(arc));
                const UnitId group = fabric_.enclosing(fabric_.to(arc), UnitKind::Group);
                if (tor.tier != torTier)
                    continue;
                if (own.rail != noRail && tor.rail != noRail && own.rail != tor.rail) {
                    crossings.emplace_back(own.rail, tor.rail);
                    details << Text::tr("%1 belongs on rail %2 but is cabled to %3 of rail %4")
                                   .arg(own.name, QString::number(own.rail), switchPort(arc),
                                        QString::number(tor.rail));
                } else if (tor.rail != noRail && group != host.group && group.valid()) {
                    details << Text::tr("%1 is cabled to %2 of another group, %3")
                                   .arg(own.name, switchPort(arc), fabric_.unit(group).name);
                } else {
                    continue;
                }
                links.emplace_back(linkOf(arc));
            }
        }
        if (links.empty())
            return;
        sortUnique(crossings);
        const bool isSwap = crossings.size() == 2 && crossings[0] == std::pair(crossings[1].second, crossings[1].first);
        found_.push_back({AnomalyKind::WrongRail,
                          (isSwap ? Text::tr("%1 has two rails swapped: %2.") : Text::tr("%1 is miscabled: %2."))
                              .arg(host.name, details.join("; ")),
                          links});
    }

    /// Where a whole server is one endpoint, its rails show in its ports: nearly all hosts use one for a given ToR.
    void checkPortNames() {
        std::map<NodeId, std::vector<QString>> portsAtTor;
        const auto isMultiHomed = [](const CheckedHost& host) { return host.endpoints.size() == 1 && host.cables > 1; };
        for (const CheckedHost& host : hosts_) {
            for (const ArcId arc : isMultiHomed(host) ? fabric_.arcsFrom(host.endpoints[0]) : std::span<const ArcId>())
                portsAtTor[fabric_.to(arc)].push_back(fabric_.fromPort(arc));
        }
        std::map<NodeId, QString> usualPort;
        for (const auto& [tor, ports] : portsAtTor) {
            if (const auto [port, count] = commonest(ports); count >= 3 && count * 4 >= std::ssize(ports) * 3)
                usualPort[tor] = port;
        }
        for (const CheckedHost& host : hosts_) {
            QStringList details;
            Elements links;
            for (const ArcId arc :
                 isMultiHomed(host) ? fabric_.arcsFrom(host.endpoints[0]) : std::span<const ArcId>()) {
                const QString& usual = usualPort[fabric_.to(arc)];
                if (usual.isEmpty() || usual == fabric_.fromPort(arc))
                    continue;
                details << Text::tr("its %1 goes to %2, where other hosts have their %3")
                               .arg(fabric_.fromPort(arc), switchPort(arc), usual);
                links.emplace_back(linkOf(arc));
            }
            if (!links.empty())
                found_.push_back({AnomalyKind::WrongRail,
                                  Text::tr("%1 is miscabled: %2.").arg(host.name, details.join("; ")), links});
        }
    }

    /// A whole group that is short points to its ToR, and is reported once.
    void checkSizes() {
        std::vector<qint64> negatedCables;
        std::map<UnitId, std::vector<const CheckedHost*>> hostsOfGroup;
        for (const CheckedHost& host : hosts_) {
            negatedCables.push_back(-static_cast<qint64>(host.cables));
            hostsOfGroup[host.group].push_back(&host);
        }
        const auto usual = static_cast<std::size_t>(-commonest(negatedCables).first);
        for (const auto& [group, hosts] : hostsOfGroup) {
            std::size_t most = 0;
            for (const CheckedHost* host : hosts)
                most = std::max(most, host->cables);
            if (most < usual && hosts.size() > 1 && group.valid())
                found_.push_back({AnomalyKind::MissingNic,
                                  Text::tr("The %1 servers of %2 have at most %3 of the usual %4 cables%5.")
                                      .arg(QString::number(hosts.size()), fabric_.unit(group).name,
                                           QString::number(most), QString::number(usual), missingRails(group)),
                                  {group}});
            for (const CheckedHost* host : hosts) {
                if (host->cables < (hosts.size() > 1 ? std::min(most, usual) : usual))
                    found_.push_back({AnomalyKind::MissingNic,
                                      Text::tr("%1 has %2 of the usual %3 cables.")
                                          .arg(host->name, QString::number(host->cables), QString::number(usual)),
                                      {host->element}});
            }
        }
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
    Anomalies& found_;
    std::vector<CheckedHost> hosts_;
};

} // namespace

void checkHosts(const Fabric& fabric, Anomalies& found) {
    HostChecker(fabric, found).run();
}

} // namespace closeup
