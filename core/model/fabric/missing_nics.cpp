#include "core/model/fabric/found_damage.h"
#include "core/model/fabric/inference/clusters.h"
#include "core/model/fabric/kinds.h"

#include <QRegularExpression>

namespace closeup {
namespace {

/// The far end of each of a host's cables, in rising order.
using FarEnds = std::vector<NodeId>;

FarEnds farEndsOf(const Fabric& fabric, const CabledHost& host) {
    FarEnds ends;
    for (const NodeId endpoint : host.endpoints) {
        for (const ArcId arc : fabric.arcsFrom(endpoint))
            ends.push_back(fabric.to(arc));
    }
    std::ranges::sort(ends);
    return ends;
}

/// What tells a cable from the others of its host: the end of its NIC's name, and the NIC's port.
std::pair<QString, QString> labelOfCable(const Fabric& fabric, const CabledHost& host, ArcId arc) {
    const QString& name = fabric.node(fabric.from(arc)).name;
    return {name.startsWith(host.name) ? name.mid(host.name.size()) : QString(), fabric.fromPort(arc)};
}

/// The cables of `whole` that `host` has no counterpart to. Of several to one switch, labels tell which.
std::vector<ArcId> cablesLacked(const Fabric& fabric, const CabledHost& host, const CabledHost& whole) {
    std::map<NodeId, std::ptrdiff_t> lacked;
    std::map<std::pair<QString, QString>, int> labels;
    for (const NodeId endpoint : host.endpoints) {
        for (const ArcId arc : fabric.arcsFrom(endpoint)) {
            --lacked[fabric.to(arc)];
            ++labels[labelOfCable(fabric, host, arc)];
        }
    }
    std::vector<ArcId> cables;
    for (const NodeId endpoint : whole.endpoints) {
        for (const ArcId arc : fabric.arcsFrom(endpoint)) {
            ++lacked[fabric.to(arc)];
            cables.push_back(arc);
        }
    }
    std::ranges::stable_partition(cables,
                                  [&](ArcId arc) { return !labels.contains(labelOfCable(fabric, whole, arc)); });
    std::vector<ArcId> chosen;
    for (const ArcId arc : cables) {
        if (lacked[fabric.to(arc)]-- > 0)
            chosen.push_back(arc);
    }
    return chosen;
}

void addNicsLacked(const Fabric& fabric, const CabledHost& host, const CabledHost& whole,
                   std::vector<MissingNic>& missing) {
    std::map<NodeId, std::vector<ArcId>> cablesOfNic;
    for (const ArcId arc : cablesLacked(fabric, host, whole))
        cablesOfNic[fabric.from(arc)].push_back(arc);
    const auto add = [&](std::span<const ArcId> cables, const QString& name, bool isPort) {
        MissingNic nic{.beside = host.endpoints.front(),
                       .name = name,
                       .isPort = isPort,
                       .rail = fabric.node(fabric.from(cables.front())).rail,
                       .gbps = fabric.link(linkOf(cables.front())).gbps};
        for (const ArcId arc : cables)
            nic.switches.push_back(fabric.to(arc));
        missing.push_back(std::move(nic));
    };
    for (const auto& [model, cables] : cablesOfNic) {
        if (whole.endpoints.size() == 1) {
            for (const ArcId& arc : cables)
                add({&arc, 1}, fabric.fromPort(arc), true);
        } else if (cables.size() == fabric.arcsFrom(model).size() && host.endpoints.size() < whole.endpoints.size() &&
                   fabric.serverOf(host.endpoints.front()).valid()) {
            static const QRegularExpression separators(R"(^[\W_]+)");
            add(cables, labelOfCable(fabric, whole, cables.front()).first.remove(separators), false);
        }
    }
}

/// Judges the hosts of one kind.
void addMissingNics(const Fabric& fabric, const std::vector<CabledHost>& hosts, std::vector<MissingNic>& missing) {
    std::map<FarEnds, std::vector<const CabledHost*>> cabledAlike;
    for (const CabledHost& host : hosts)
        cabledAlike[farEndsOf(fabric, host)].push_back(&host);
    // At each switch: its hosts, and the commonest way in which they are cabled.
    std::map<NodeId, std::size_t> hostsOn;
    std::map<NodeId, const decltype(cabledAlike)::value_type*> usualOn;
    for (const auto& way : cabledAlike) {
        FarEnds ends = way.first;
        sortUnique(ends);
        for (const NodeId end : ends) {
            hostsOn[end] += way.second.size();
            const auto*& usual = usualOn[end];
            if (usual == nullptr ||
                std::pair(way.second.size(), way.first.size()) > std::pair(usual->second.size(), usual->first.size()))
                usual = &way;
        }
    }
    for (const auto& [ends, alike] : cabledAlike) {
        if (ends.empty() || fabric.isEndpoint(ends.front()))
            continue;
        const auto& [usualEnds, whole] = *usualOn.at(ends.front());
        // Hosts with half the cables or fewer are another kind of machine, but a single one may have lost one card of
        // two.
        const bool isOfKind = 2 * ends.size() > usualEnds.size() ||
                              (2 * ends.size() == usualEnds.size() && alike.size() == 1 && whole.size() > 1);
        // Where a third of the hosts or more lack the same cable, it was never there.
        const bool isException = alike.size() == 1 || 2 * alike.size() < whole.size();
        if (ends.size() < usualEnds.size() && isOfKind && isException && 2 * whole.size() >= hostsOn.at(ends.front()) &&
            std::ranges::includes(usualEnds, ends)) {
            for (const CabledHost* host : alike)
                addNicsLacked(fabric, *host, *whole.front(), missing);
        }
    }
}

} // namespace

std::vector<MissingNic> missingNicsOf(const Fabric& fabric) {
    std::vector<MissingNic> missing;
    for (const std::vector<CabledHost>& kind : hostsByKind(fabric))
        addMissingNics(fabric, kind, missing);
    std::ranges::stable_sort(missing, {}, &MissingNic::beside);
    return missing;
}

std::vector<MissingNic> nicsMissingFrom(const Fabric& fabric, const Element& host) {
    std::vector<MissingNic> missing;
    for (const NodeId node : nodesOf(fabric, host))
        std::ranges::copy(std::ranges::equal_range(fabric.draft().missingNics, node, {}, &MissingNic::beside),
                          std::back_inserter(missing));
    return missing;
}

} // namespace closeup
