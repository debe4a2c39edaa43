#include "core/analysis/tours/part_figures.h"

#include "core/model/base/text.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace closeup {
namespace {

struct LinkTally {
    int count = 0;
    double gbps = 0;

    void add(double capacityGbps) {
        ++count;
        gbps += capacityGbps;
    }
    std::optional<double> meanGbps() const { return count > 0 ? std::optional(gbps / count) : std::nullopt; }
};

std::vector<NodeId> nodesOfPart(const Fabric& fabric, const Elements& part) {
    std::vector<NodeId> nodes;
    for (const Element& element : part)
        std::ranges::copy(nodesOf(fabric, element), std::back_inserter(nodes));
    if (part.empty()) {
        nodes.reserve(fabric.nodeCount());
        for (const NodeId node : fabric.nodes())
            nodes.push_back(node);
    }
    std::ranges::sort(nodes);
    nodes.erase(std::ranges::unique(nodes).begin(), nodes.end());
    return nodes;
}

Summary contentFigures(const Fabric& fabric, const Elements& part, const std::vector<NodeId>& nodes) {
    std::vector<NodeId> reached = nodes;
    if (!part.empty()) {
        reached.clear();
        std::ranges::set_union(nodes, endpointsOf(fabric, part), std::back_inserter(reached));
    }
    std::array<int, coreTier + 1> ofTier{};
    std::set<int> rails;
    std::set<UnitId> units;
    for (const NodeId id : reached) {
        const Node& node = fabric.node(id);
        ++ofTier[std::min(node.tier, coreTier)];
        if (node.tier == torTier && node.rail != noRail)
            rails.insert(node.rail);
        if (node.plane.valid())
            units.insert(node.plane);
        for (UnitId unit = node.unit; unit.valid() && units.insert(unit).second;)
            unit = fabric.unit(unit).parent;
    }
    const auto ofKind = [&](UnitKind kind) {
        return std::ranges::count(units, kind, [&](UnitId unit) { return fabric.unit(unit).kind; });
    };
    return {countFigure("endpoints", Text::tr("Endpoints"), ofTier[endpointTier]),
            countFigure("servers", Text::tr("Servers"), ofKind(UnitKind::Server)),
            countFigure("rails", Text::tr("Rails"), rails.size()),
            countFigure("tors", Text::tr("ToRs"), ofTier[torTier]),
            countFigure("spines", Text::tr("Spines"), ofTier[spineTier]),
            countFigure("cores", Text::tr("Cores"), ofTier[coreTier]),
            countFigure("groups", Text::tr("Groups"), ofKind(UnitKind::Group)),
            countFigure("blocks", Text::tr("Blocks"), ofKind(UnitKind::Block)),
            countFigure("pods", Text::tr("Pods"), ofKind(UnitKind::Pod)),
            countFigure("planes", planesTitle(fabric), ofKind(UnitKind::Plane))};
}

Summary cablingFigures(const FabricState& state, const std::vector<NodeId>& nodes) {
    const Fabric& fabric = state.fabric();
    IdVector<NodeId, std::uint8_t> isInside(fabric.nodeCount());
    for (const NodeId node : nodes)
        isInside[node] = 1;
    LinkTally nics;
    LinkTally up;
    LinkTally down;
    for (const NodeId node : nodes) {
        for (const ArcId arc : fabric.arcsFrom(node)) {
            const double gbps = state.capacityGbps(arc);
            const NodeId other = fabric.to(arc);
            const bool leaves = isInside[other] == 0;
            if (gbps == 0)
                continue;
            if (fabric.isEndpoint(node) || (leaves && fabric.isEndpoint(other)))
                nics.add(gbps);
            if (leaves && fabric.node(other).tier > fabric.node(node).tier)
                up.add(gbps);
            if (leaves && fabric.node(other).tier < fabric.node(node).tier)
                down.add(gbps);
        }
    }
    std::optional<double> oversubscription;
    std::optional<double> share;
    std::optional<double> shareUnsplit;
    if (up.count > 0 && nics.count > 0) {
        const double uplinkGbps = up.gbps / up.count;
        oversubscription = std::round(100 * nics.gbps / up.gbps) / 100;
        share = hashedShare(nics.count, nics.gbps / nics.count, up.count, uplinkGbps);
        const double fastFlows = std::clamp(std::round(nics.gbps / uplinkGbps), 1.0, 1.0 * nics.count);
        shareUnsplit = hashedShare(static_cast<int>(fastFlows), nics.gbps / fastFlows, up.count, uplinkGbps);
    }
    return {countFigure("nics", Text::tr("NIC links"), nics.count),
            {"nic_gbps", Text::tr("Mean NIC link"), Quantity::Gbps, nics.meanGbps()},
            {"all_nics_gbps", Text::tr("All NIC links together"), Quantity::Gbps, nics.gbps},
            {"nvlink_gbps", Text::tr("NVLink of one GPU"), Quantity::Gbps, fabric.traits().nvlinkGbps},
            countFigure("uplinks", Text::tr("Uplinks"), up.count),
            {"uplink_gbps", Text::tr("Mean uplink"), Quantity::Gbps, up.meanGbps()},
            {"all_uplinks_gbps", Text::tr("All uplinks together"), Quantity::Gbps, up.gbps},
            countFigure("downlinks", Text::tr("Downlinks"), down.count),
            {"all_downlinks_gbps", Text::tr("All downlinks together"), Quantity::Gbps, down.gbps},
            {"oversubscription", Text::tr("NIC capacity ÷ uplink capacity"), Quantity::Count, oversubscription},
            {"ecmp_share", Text::tr("Expected share of a full load that ECMP gets up"), Quantity::Fraction, share},
            {"ecmp_share_unsplit", Text::tr("The same, with NICs as fast as the uplinks"), Quantity::Fraction,
             shareUnsplit}};
}

} // namespace

double hashedShare(int flows, double flowGbps, int links, double linkGbps) {
    if (links == 1)
        return std::min(1.0, linkGbps / (flows * flowGbps));
    // The number of flows on one link is binomial. The link is full but for what the smaller numbers leave idle.
    const double chance = 1.0 / links;
    double logOdds = flows * std::log1p(-chance);
    double expectedGbps = 0;
    double chanceOfRoom = 0;
    for (int landed = 0; landed <= flows && landed * flowGbps < linkGbps; ++landed) {
        expectedGbps += std::exp(logOdds) * landed * flowGbps;
        chanceOfRoom += std::exp(logOdds);
        if (landed < flows)
            logOdds += std::log((flows - landed) / (landed + 1.0) * chance / (1 - chance));
    }
    expectedGbps += std::max(0.0, 1 - chanceOfRoom) * linkGbps;
    return std::min(1.0, expectedGbps * links / (flows * flowGbps));
}

Summary partFigures(const FabricState& state, const Elements& part) {
    const std::vector<NodeId> nodes = nodesOfPart(state.fabric(), part);
    return contentFigures(state.fabric(), part, nodes) + cablingFigures(state, nodes);
}

} // namespace closeup
