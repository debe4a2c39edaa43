#include "core/model/fabric/racks.h"

#include "core/model/fabric/fabric.h"

#include <QSet>

#include <algorithm>
#include <map>

namespace closeup {
namespace {

/// "r12" for the servers r12-n01 to r12-n18.
QString sharedStartOf(const Fabric& fabric, const std::vector<NodeId>& endpoints) {
    const auto hostName = [&](NodeId node) -> QStringView {
        return fabric.serverOf(node).valid() ? fabric.unit(fabric.serverOf(node)).name : fabric.node(node).name;
    };
    QStringView start = hostName(endpoints.front());
    for (const NodeId endpoint : endpoints)
        start.truncate(std::ranges::mismatch(start, hostName(endpoint)).in1 - start.begin());
    while (!start.isEmpty() && start.back().isLetterOrNumber())
        start.chop(1);
    return start.isEmpty() ? QString() : start.chopped(1).toString();
}

} // namespace

std::vector<NamedRack> findRacks(const Fabric& fabric) {
    const GpuLayout& gpus = fabric.gpus();
    if (gpus.perDomain() <= gpus.perServer())
        return {};
    std::map<NvlinkDomainId, std::vector<NodeId>> domains;
    for (const NodeId endpoint : fabric.endpoints()) {
        if (2 * std::ssize(gpus.nvlinkPeersOf(endpoint)) > gpus.endpointsPerServer())
            domains[gpus.domainOf(endpoint)].push_back(endpoint);
    }
    QSet<QString> taken{QString()};
    for (const Unit& unit : fabric.draft().units)
        taken << unit.name;
    for (const Node& node : fabric.draft().nodes)
        taken << node.name << node.id;

    std::vector<NamedRack> racks;
    QSet<QString> starts;
    for (auto& [domain, endpoints] : domains) {
        racks.push_back({sharedStartOf(fabric, endpoints), std::move(endpoints)});
        starts << racks.back().name;
    }
    if (starts.size() == std::ssize(racks) && !starts.intersects(taken))
        return racks;

    // Numbers of ours must not pass for the owner's.
    QString word = "rack";
    while (std::ranges::any_of(taken, [&](const QString& name) { return name.contains(word, Qt::CaseInsensitive); }))
        word.prepend("nvl-");
    const qsizetype digits = QString::number(racks.size() - 1).size();
    for (std::size_t index = 0; index < racks.size(); ++index)
        racks[index].name = word + QString::number(index).rightJustified(digits, u'0');
    return racks;
}

void removeRacks(FabricDraft& draft) {
    while (!draft.units.empty() && draft.units.back().kind == UnitKind::Rack)
        draft.units.pop_back();
}

} // namespace closeup
