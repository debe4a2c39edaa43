#include "core/model/fabric/fabric.h"

#include "core/model/base/error.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"
#include "core/model/fabric/gpu_catalogue.h"
#include "core/model/fabric/name_index.h"
#include "core/model/fabric/racks.h"

#include <QSet>

#include <algorithm>
#include <numeric>

namespace closeup {
namespace {

void checkLimit(std::size_t count, std::int64_t limit, const QString& what) {
    if (static_cast<std::int64_t>(count) > limit)
        throw InputError(Text::tr("the fabric has %1 %2, and the limit is %3")
                             .arg(formatNumber(static_cast<double>(count)), what, formatNumber(limit)));
}

void checkNodes(FabricDraft& draft) {
    if (draft.nodes.empty())
        throw InputError(Text::tr("the fabric has no nodes"));
    const auto isKnown = [&](UnitId unit) { return !unit.valid() || unit.value < draft.units.size(); };
    QSet<QStringView> ids;
    ids.reserve(static_cast<qsizetype>(draft.nodes.size()));
    for (Node& node : draft.nodes) {
        if (node.id.isEmpty())
            node.id = node.name;
        if (node.name.isEmpty())
            node.name = node.id;
        if (node.id.isEmpty())
            throw InputError(Text::tr("a node has no name"));
        const qsizetype before = ids.size();
        ids.insert(node.id);
        if (ids.size() == before)
            throw InputError(Text::tr("two nodes have the id \"%1\"").arg(node.id));
        if (node.tier < 0 || node.tier > limits::nestingDepth || node.rail < noRail || node.rail > limits::endpoints ||
            node.portCount < 0 || node.portCount > limits::endpoints || !isKnown(node.unit) || !isKnown(node.plane) ||
            !isKnown(node.chassis))
            throw InputError(Text::tr("\"%1\" has an impossible tier, rail, port count or container").arg(node.id));
    }
}

void checkLinks(const FabricDraft& draft) {
    for (const Link& link : draft.links) {
        if (link.lower.value >= draft.nodes.size() || link.upper.value >= draft.nodes.size())
            throw InputError(Text::tr("a link ends at a node that does not exist"));
        const auto name = [&] { return draft.nodes[link.lower].name + "--" + draft.nodes[link.upper].name; };
        if (link.lower == link.upper)
            throw InputError(Text::tr("the link %1 joins a node to itself").arg(name()));
        if (!(link.gbps > 0 && link.gbps <= limits::linkGbps))
            throw InputError(Text::tr("the speed of %1 must be above 0 and at most %2 Gb/s")
                                 .arg(name(), formatNumber(limits::linkGbps)));
        if (!(link.delayUs >= 0 && link.delayUs <= limits::linkDelayUs))
            throw InputError(
                Text::tr("the delay of %1 must be from 0 to %2 µs").arg(name(), formatNumber(limits::linkDelayUs)));
    }
}

void checkFoundDamage(const FabricDraft& draft) {
    for (const Link& link : draft.links) {
        if (!(link.foundGbps >= 0 && link.foundGbps <= link.gbps))
            throw InputError(Text::tr("%1 cannot have been found faster than its speed")
                                 .arg(draft.nodes[link.lower].name + "--" + draft.nodes[link.upper].name));
    }
    const auto isSwitch = [&](NodeId id) { return id.value < draft.nodes.size() && !draft.nodes[id].isEndpoint(); };
    for (const MissingNic& nic : draft.missingNics) {
        const bool hasHost = nic.beside.value < draft.nodes.size() && !isSwitch(nic.beside);
        const UnitId unit = hasHost ? draft.nodes[nic.beside].unit : UnitId();
        const bool isInServer = unit.valid() && draft.units[unit].kind == UnitKind::Server;
        if (!hasHost || !(nic.isPort || isInServer) || nic.switches.empty() ||
            !std::ranges::all_of(nic.switches, isSwitch) || !(nic.gbps > 0 && nic.gbps <= limits::linkGbps))
            throw InputError(Text::tr("a missing NIC needs a host, a switch and a speed above 0"));
    }
}

void checkUnits(const FabricDraft& draft) {
    QSet<QStringView> names;
    for (const UnitId id : draft.units.ids()) {
        const Unit& unit = draft.units[id];
        if (unit.name.isEmpty() || names.contains(unit.name))
            throw InputError(Text::tr("each container needs a name of its own, and \"%1\" is not one").arg(unit.name));
        names.insert(unit.name);
        if (unit.parent.valid() &&
            (unit.parent >= id || unit.standsApart() || draft.units[unit.parent].kind >= unit.kind))
            throw InputError(Text::tr("\"%1\" is inside a container that cannot hold it").arg(unit.name));
    }
    const auto isOtherThan = [&](UnitId unit, UnitKind kind) { return unit.valid() && draft.units[unit].kind != kind; };
    for (const Node& node : draft.nodes) {
        const bool switchInServer =
            node.unit.valid() && !node.isEndpoint() && draft.units[node.unit].kind == UnitKind::Server;
        if (switchInServer || (node.unit.valid() && draft.units[node.unit].standsApart()) ||
            isOtherThan(node.plane, UnitKind::Plane) || isOtherThan(node.chassis, UnitKind::Chassis) ||
            (node.chassis.valid() && node.isEndpoint()))
            throw InputError(Text::tr("\"%1\" is inside a container that cannot hold it").arg(node.id));
    }
}

} // namespace

Fabric::Fabric(FabricDraft draft, std::shared_ptr<const DesignBrief> brief)
    : data_(std::move(draft)), brief_(std::move(brief)) {
    removeRacks(data_);
    endpointCount_ = static_cast<std::size_t>(std::ranges::count_if(data_.nodes, &Node::isEndpoint));
    checkLimit(endpointCount(), limits::endpoints, Text::tr("endpoints"));
    checkLimit(switchCount(), limits::switches, Text::tr("switches"));
    checkLimit(linkCount(), limits::links, Text::tr("links"));
    checkNodes(data_);
    checkLinks(data_);
    checkUnits(data_);
    checkFoundDamage(data_);
    if (!(traits().nvlinkGbps >= 0 && traits().nvlinkGbps <= limits::linkGbps))
        throw InputError(Text::tr("the NVLink rate must be from 0 to %1 Gb/s").arg(formatNumber(limits::linkGbps)));

    putEndpointsFirst();
    std::ranges::stable_sort(data_.missingNics, {}, &MissingNic::beside);
    indexArcs();
    indexUnits();
    gpus_ = GpuLayout(*this);
    addRacks();
    for (const LinkId id : links())
        hasSites_ = hasSites_ || joinsSites(id);
    if (traits().gpu == GpuModel::Auto) {
        data_.traits.gpu = likeliestGpu(data_);
        data_.traits.isGpuAssumed = true;
    }
}

Fabric::~Fabric() = default;

void Fabric::putEndpointsFirst() {
    if (std::ranges::is_partitioned(data_.nodes, &Node::isEndpoint))
        return;
    IdVector<NodeId, NodeId> moved;
    std::size_t nextEndpoint = 0;
    std::size_t nextSwitch = endpointCount_;
    for (const Node& each : data_.nodes)
        moved.add(NodeId(each.isEndpoint() ? nextEndpoint++ : nextSwitch++));
    std::stable_partition(data_.nodes.begin(), data_.nodes.end(), [](const Node& each) { return each.isEndpoint(); });
    for (Link& each : data_.links) {
        each.lower = moved[each.lower];
        each.upper = moved[each.upper];
    }
    for (MissingNic& nic : data_.missingNics) {
        nic.beside = moved[nic.beside];
        for (NodeId& upper : nic.switches)
            upper = moved[upper];
    }
}

void Fabric::indexArcs() {
    arcTarget_.reserve(arcCount());
    firstOutArc_.assign(nodeCount() + 1, 0);
    for (Link& each : data_.links) {
        if (node(each.lower).tier > node(each.upper).tier) {
            std::swap(each.lower, each.upper);
            each.lowerPort.swap(each.upperPort);
        }
        arcTarget_.add(each.upper);
        arcTarget_.add(each.lower);
        ++firstOutArc_[each.lower.value + 1];
        ++firstOutArc_[each.upper.value + 1];
    }
    std::partial_sum(firstOutArc_.begin(), firstOutArc_.end(), firstOutArc_.begin());
    std::vector<std::uint32_t> next = firstOutArc_;
    outArcs_.resize(arcCount());
    for (const ArcId arc : arcs())
        outArcs_[next[from(arc).value]++] = arc;
}

void Fabric::indexUnits() {
    members_.resize(unitCount());
    children_.resize(unitCount());
    for (const UnitId id : units()) {
        if (!unit(id).standsApart())
            (unit(id).parent.valid() ? children_[unit(id).parent] : roots_).push_back(id);
    }
    for (const NodeId id : nodes()) {
        const Node& each = node(id);
        topTier_ = std::max(topTier_, each.tier);
        railCount_ = std::max(railCount_, each.rail + 1);
        serverOf_.add(enclosing(id, UnitKind::Server));
        for (UnitId outer = each.unit; outer.valid(); outer = unit(outer).parent)
            members_[outer].push_back(id);
        if (each.plane.valid() && !each.isEndpoint())
            members_[each.plane].push_back(id);
        if (each.chassis.valid())
            members_[each.chassis].push_back(id);
    }
    const auto tierOf = [this](NodeId id) { return node(id).tier; };
    for (const UnitId plane : unitsOfKind(UnitKind::Plane)) {
        std::vector<NodeId>& inside = members_[plane];
        if (inside.empty())
            continue;
        const auto [lowest, highest] = std::ranges::minmax(inside, {}, tierOf);
        if (tierOf(lowest) > torTier)
            std::erase_if(inside, [&, top = tierOf(highest)](NodeId id) { return tierOf(id) < top; });
    }
}

void Fabric::addRacks() {
    for (NamedRack& rack : findRacks(*this)) {
        const NvlinkDomainId domain = gpus_.domainOf(rack.endpoints.front());
        rackOf_.resize(std::max<std::size_t>(rackOf_.size(), domain.value + 1));
        rackOf_[domain] = data_.units.add({rack.name, UnitKind::Rack, {}});
        members_.add(std::move(rack.endpoints));
        children_.add({});
    }
}

bool Fabric::joinsSites(LinkId id) const {
    const Link& cable = link(id);
    if (cable.lengthM == 0 || isEndpoint(cable.lower) || node(cable.lower).tier != node(cable.upper).tier)
        return false;
    const UnitId here = enclosing(cable.lower, UnitKind::Pod);
    const UnitId there = enclosing(cable.upper, UnitKind::Pod);
    return here.valid() && there.valid() && here != there;
}

UnitId Fabric::enclosing(NodeId id, UnitKind kind) const {
    if (kind == UnitKind::Rack)
        return isEndpoint(id) && gpus_.domainOf(id).value < rackOf_.size() ? rackOf_[gpus_.domainOf(id)] : UnitId();
    if (kind == UnitKind::Chassis)
        return node(id).chassis;
    return kind == UnitKind::Plane ? node(id).plane : enclosing(node(id).unit, kind);
}

UnitId Fabric::enclosing(UnitId id, UnitKind kind) const {
    while (id.valid() && unit(id).kind != kind)
        id = unit(id).parent;
    return id;
}

std::vector<UnitId> Fabric::unitsOfKind(UnitKind kind) const {
    std::vector<UnitId> found;
    for (const UnitId id : units()) {
        if (unit(id).kind == kind)
            found.push_back(id);
    }
    return found;
}

const NameIndex& Fabric::nameIndex() const {
    std::call_once(nameIndexBuilt_, [this] { nameIndex_ = std::make_unique<NameIndex>(data_); });
    return *nameIndex_;
}

} // namespace closeup
