#include "ui/map/schematic/wording.h"

#include "core/model/base/text.h"
#include "core/model/fabric/kinds.h"
#include "core/model/fabric/titles.h"
#include "ui/map/layout/map_layout.h"

namespace closeup {
namespace {

/// An owner who calls a block "pod3", or a group "rack7", gets that word.
QString kindInOwnWords(const Fabric& fabric, const SchematicCard& card) {
    const auto* id = std::get_if<UnitId>(&card.members.front());
    if (id == nullptr)
        return Text::tr("Host");
    const Unit& unit = fabric.unit(*id);
    const QString name = localName(fabric, unit.name, unit.parent);
    if (card.kind == UnitKind::Block && name.startsWith("pod", Qt::CaseInsensitive) && !unit.parent.valid())
        return unitKindTitle(UnitKind::Pod);
    const bool holdsRacks = !card.cards.empty() && card.cards.front().kind == UnitKind::Rack;
    return card.kind == UnitKind::Group && !holdsRacks && name.startsWith("rack", Qt::CaseInsensitive)
               ? Text::tr("Rack")
               : unitKindTitle(fabric, *id);
}

/// A count's own text, with a range in place of its number.
QString withRange(QString text, const CountRange& range) {
    return text.replace(formatNumber(static_cast<double>(range.max)), range.text());
}

QString nodeCountText(const Fabric& fabric, int tier, const CountRange& range) {
    const auto count = static_cast<double>(range.max);
    const std::array texts{formatEndpointCount(fabric, count),
                           formatCount(count, Text::tr("%1 ToR"), Text::tr("%1 ToRs")),
                           formatCount(count, Text::tr("%1 spine"), Text::tr("%1 spines")),
                           formatCount(count, Text::tr("%1 core"), Text::tr("%1 cores")),
                           formatCount(count, Text::tr("%1 switch"), Text::tr("%1 switches"))};
    return withRange(texts[std::min<std::size_t>(tier, texts.size() - 1)], range);
}

bool isWholePlane(const Fabric& fabric, const SchematicBox& box) {
    return box.plane.valid() && !fabric.node(box.nodes.front()).unit.valid();
}

} // namespace

QStringList cardWordings(const Fabric& fabric, const SchematicCard& card) {
    const QString kind = kindInOwnWords(fabric, card);
    const NodeId first = nodesOf(fabric, card.members.front()).front();
    QString contents = nodeCountText(fabric, endpointTier, card.endpoints);
    const HostClass hostClass = fabric.node(first).hostClass;
    const bool isOfOneClass = std::ranges::all_of(card.members, [&](const Element& member) {
        const std::vector<NodeId> endpoints = endpointsOf(fabric, {member});
        return std::ranges::all_of(endpoints, [&](NodeId node) { return fabric.node(node).hostClass == hostClass; });
    });
    if (hostClass != HostClass::Compute && hostClass != HostClass::Other && isOfOneClass)
        contents = hostClassTitle(hostClass);
    else if (card.endpoints.max == 0 || (card.kind == UnitKind::Server && card.endpoints.max == 1))
        contents.clear();
    else if (card.kind == (fabric.enclosing(first, UnitKind::Rack).valid() ? UnitKind::Rack : UnitKind::Server) &&
             fabric.gpus().domainOf(first).valid())
        contents = Text::tr("%1, with NVLink").arg(contents);
    const QString tail = contents.isEmpty() ? QString() : " · " + contents;
    if (card.members.size() > 1)
        return {kind + tail, kind};
    const auto* unit = std::get_if<UnitId>(&card.members.front());
    const QString name = unit != nullptr ? fabric.unit(*unit).name : briefName(fabric, first);
    const QString titled = name.startsWith(kind, Qt::CaseInsensitive) ? name : kind + u' ' + name;
    return {titled + tail, titled, name, kind + tail, kind};
}

QStringList boxWordings(const Fabric& fabric, const SchematicBox& box) {
    const QString count = nodeCountText(fabric, box.tier, box.each);
    if (box.rail != noRail && box.each.max == 1)
        return {tierTitle(fabric, box.tier) + u' ' + QString::number(box.rail), QString::number(box.rail)};
    if (box.rail != noRail)
        return {Text::tr("%1, rail %2").arg(count, QString::number(box.rail)), count, box.each.text()};
    if (isWholePlane(fabric, box))
        return {planeLabel(fabric, box.plane), count, box.each.text()};
    if (box.each.max == 1)
        return {box.nodes.size() == 1 ? briefName(fabric, box.nodes.front()) : count, tierTitle(fabric, box.tier), "1"};
    return {count, box.each.text()};
}

QStringList boxDetails(const FabricState& state, const SchematicBox& box) {
    const Fabric& fabric = state.fabric();
    const auto down = std::ranges::count_if(box.nodes, [&](NodeId node) { return !state.isAlive(node); });
    if (down > 0 && box.nodes.size() > 1)
        return {Text::tr("%1 failed").arg(formatNumber(static_cast<double>(down)))};
    if (isWholePlane(fabric, box))
        return {nodeCountText(fabric, box.tier, box.each)};
    if (box.planeCount > 1 && box.tier > endpointTier) {
        const Node& first = fabric.node(box.nodes.front());
        return {(first.chassis.valid()                                     ? Text::tr("in %1 chassis")
                 : first.plane.valid() && isCoreSlice(fabric, first.plane) ? Text::tr("in %1 core slices")
                                                                           : Text::tr("in %1 planes"))
                    .arg(box.planeCount)};
    }
    return {};
}

SideNote tierNote(const Fabric& fabric, const TierFacts& tier) {
    const auto nodes = static_cast<double>(tier.nodes);
    QString title = tier.tier == endpointTier ? formatEndpointCount(fabric, nodes)
                                              : tierTitle(fabric, tier.tier) + " · " +
                                                    formatCount(nodes, Text::tr("%1 switch"), Text::tr("%1 switches"));
    if (tier.nodesDown > 0)
        title += ", " + Text::tr("%1 failed").arg(formatNumber(static_cast<double>(tier.nodesDown)));
    const auto servers = static_cast<double>(fabric.unitsOfKind(UnitKind::Server).size());
    if (tier.tier != endpointTier || servers == 0)
        return {{title}, {tier.portsText()}};
    const auto racks = static_cast<double>(fabric.unitsOfKind(UnitKind::Rack).size());
    const QString inServers = racks > 0 ? formatCount(racks, Text::tr("in %1 rack"), Text::tr("in %1 racks"))
                                        : formatCount(servers, Text::tr("in %1 server"), Text::tr("in %1 servers"));
    return {{title}, {inServers + " · " + tier.portsText(), inServers}};
}

SideNote cableNote(const TierFacts& tier) {
    const bool leadsUp = tier.uplinks.total() > 0;
    const CableCount& cables = leadsUp ? tier.uplinks : tier.sideLinks;
    QStringList details{formatRate(cables.gbps())};
    if (tier.oversubscription)
        details << (isOversubscribed(tier) ? Text::tr("oversubscribed %1") : QStringLiteral("%1"))
                       .arg(describeOversubscription(tier));
    if (tier.linksDown > 0)
        details << Text::tr("%1 failed").arg(formatNumber(static_cast<double>(tier.linksDown)));
    const QString across = Text::tr("%1 across").arg(tier.sideLinks.text());
    if (!leadsUp)
        return {{across}, {details.join(" · ")}};
    return {{tier.sideLinks.total() > 0 ? cables.text() + ", " + across : cables.text(), cables.text()},
            {details.join(" · ")}};
}

} // namespace closeup
