// The fabric is summed up tier by tier, and grown or shrunk as a Clos fabric with the same switches and the same
// shares of their ports facing down and up. Failures change none of this: a failed cable still takes its port.

#include "core/analysis/fabric/bill.h"
#include "core/analysis/measures/subject.h"
#include "core/analysis/studies/statistics.h"
#include "core/engine/evaluate/reach.h"
#include "core/model/base/text.h"
#include "core/model/fabric/titles.h"
#include "core/model/scenario/scenario.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace closeup {
namespace {

struct TierShape {
    int tier = 0;
    double switches = 0;
    /// Physical ports: the legs of a breakout cable share one.
    double usedPorts = 0;
    double freePorts = 0;
    bool knowsPorts = true;
    /// The most of any one switch. Where port counts are unknown, the radix is the most that are cabled.
    double radix = 0;
    double maxUsedPorts = 0;
    double maxLinksDown = 0;
    double linksDown = 0;
    double linksUp = 0;
    double downGbps = 0;
    double upGbps = 0;

    /// As the top tier, with every port facing down.
    double maxLinksAsTop() const { return std::floor(radix * (linksDown / std::max(usedPorts - linksUp, 1.0)) + 1e-9); }
};

std::vector<TierShape> tierShapes(const Fabric& fabric) {
    std::vector<TierShape> tiers(fabric.topTier());
    for (const NodeId id : fabric.switches()) {
        const Node& node = fabric.node(id);
        TierShape& tier = tiers[node.tier - 1];
        const auto ports = physicalPorts(fabric, id);
        const auto used =
            static_cast<double>(std::ranges::count_if(ports, [](const auto& legs) { return !legs.empty(); }));
        double down = 0;
        for (const ArcId arc : fabric.arcsFrom(id)) {
            const int otherTier = fabric.node(fabric.to(arc)).tier;
            if (otherTier == node.tier)
                continue;
            ++(otherTier < node.tier ? down : tier.linksUp);
            (otherTier < node.tier ? tier.downGbps : tier.upGbps) += fabric.link(linkOf(arc)).gbps;
        }
        tier.tier = node.tier;
        ++tier.switches;
        tier.usedPorts += used;
        tier.freePorts += static_cast<double>(ports.size()) - used;
        tier.knowsPorts = tier.knowsPorts && node.portCount > 0;
        tier.radix = std::max(tier.radix, static_cast<double>(ports.size()));
        tier.maxUsedPorts = std::max(tier.maxUsedPorts, used);
        tier.maxLinksDown = std::max(tier.maxLinksDown, down);
        tier.linksDown += down;
    }
    std::erase_if(tiers, [](const TierShape& tier) { return tier.switches == 0; });
    return tiers;
}

class ClosModel {
public:
    ClosModel(const Fabric& fabric, std::vector<TierShape> tiers)
        : endpoints_(static_cast<double>(fabric.endpointCount())), tiers_(std::move(tiers)) {
        const IdVector<NodeId, NodeId> networks = networksOf(fabric);
        std::set<NodeId> distinct;
        for (const NodeId node : fabric.switches()) {
            if (!fabric.arcsFrom(node).empty())
                distinct.insert(networks[node]);
        }
        networks_ = static_cast<double>(distinct.size());
    }

    double ceiling() const { return ceilingWith(tiers_.size()); }

    struct Size {
        double switches = 0;
        double trunks = 0;
        double bisectionGbpsPerEndpoint = 0;
    };

    Size at(double endpoints) const {
        const double scale = endpoints / endpoints_;
        Size size{.bisectionGbpsPerEndpoint = tiers_.front().downGbps / endpoints_};
        for (std::size_t index = 0;; ++index) {
            const TierShape& tier = tiers_[index];
            if (index + 1 == tiers_.size() || endpoints <= ceilingWith(index + 1)) {
                size.switches += std::max(networks_, roundedUp(scale * tier.linksDown / tier.maxLinksAsTop()));
                return size;
            }
            size.switches += roundedUp(scale * tier.switches);
            size.trunks += scale * tier.linksUp;
            size.bisectionGbpsPerEndpoint = std::min(size.bisectionGbpsPerEndpoint, tier.upGbps / endpoints_);
        }
    }

private:
    static double roundedUp(double count) { return std::ceil(count - 1e-9); }

    /// Each top switch reaches every branch below it by one link, and each network carries its share of the NICs.
    double ceilingWith(std::size_t tierCount) const {
        double hostLinks = networks_ * tiers_[tierCount - 1].maxLinksAsTop();
        for (std::size_t index = 0; index + 1 < tierCount; ++index)
            hostLinks *= tiers_[index].maxLinksDown;
        return std::floor(hostLinks * endpoints_ / tiers_.front().linksDown + 1e-9);
    }

    double endpoints_;
    std::vector<TierShape> tiers_;
    double networks_ = 0;
};

/// The fabric grows by whole branches of the top tier: blocks under cores, groups under spines, or single servers.
double endpointsUnderSameTop(const Fabric& fabric, const std::vector<TierShape>& tiers) {
    const auto endpoints = static_cast<double>(fabric.endpointCount());
    const UnitKind kind = tiers.size() == 1 ? UnitKind::Server : tiers.size() == 2 ? UnitKind::Group : UnitKind::Block;
    auto branches = static_cast<double>(fabric.unitsOfKind(kind).size());
    if (branches == 0)
        branches = tiers.size() == 1 ? endpoints : tiers.front().switches;
    const double grown = std::floor(branches * tiers.back().radix / tiers.back().maxUsedPorts + 1e-9);
    return std::floor(endpoints * grown / branches);
}

/// The healthy fabric's own averages.
struct PowerDraw {
    double switchWatts = 0;
    /// Both transceivers of a link between switches.
    double trunkWatts = 0;
    /// A NIC and its cable.
    double endpointWatts = 0;
};

PowerDraw averagePowerDraw(const Scenario& scenario) {
    const Fabric& fabric = *scenario.fabric;
    const Bill bill = billOfMaterials(FabricState(scenario.fabric), scenario.parts);
    double trunkKw = 0;
    double trunks = 0;
    for (const BillLine& line : bill.lines) {
        if (line.key.startsWith("optic-")) {
            trunkKw += line.kilowatts();
            trunks += line.count / 2;
        }
    }
    const double switchKw = bill.kilowatts(PartKind::Switch);
    return {1000 * switchKw / static_cast<double>(fabric.switchCount()), 1000 * ratioOf(trunkKw, trunks).value_or(0),
            1000 * (bill.kilowatts() - switchKw - trunkKw) / static_cast<double>(fabric.endpointCount())};
}

std::vector<Chart> growthCharts(const Subject& subject, const ClosModel& model, const std::vector<TierShape>& tiers) {
    const QString word = endpointNoun(subject.fabric());
    const QString size = Text::tr("Endpoints");
    Chart switches = categoryChart(Text::tr("Switches for 1,000 endpoints"), size, Quantity::Count, Series::Mark::Line);
    Chart power = categoryChart(Text::tr("Power for each %1").arg(word), size, Quantity::Watts, Series::Mark::Line);
    Chart bisection =
        categoryChart(Text::tr("Bisection for each %1 of a half").arg(word), size, Quantity::Gbps, Series::Mark::Line);
    const PowerDraw draw = averagePowerDraw(subject.scenario());
    constexpr int maxPoints = 12;
    for (int halvings = maxPoints - 1; halvings >= 0; --halvings) {
        const double endpoints = std::floor(std::ldexp(model.ceiling(), -halvings));
        if (endpoints < tiers.front().maxLinksDown)
            continue;
        const ClosModel::Size built = model.at(endpoints);
        switches.series[0].add(formatNumber(endpoints), 1000 * built.switches / endpoints, endpoints);
        power.series[0].add(formatNumber(endpoints),
                            draw.endpointWatts +
                                (built.switches * draw.switchWatts + built.trunks * draw.trunkWatts) / endpoints,
                            endpoints);
        bisection.series[0].add(formatNumber(endpoints), built.bisectionGbpsPerEndpoint, endpoints);
    }
    return {switches, power, bisection};
}

} // namespace

void measureScalability(Subject& subject, Measure& measure) {
    const Fabric& fabric = subject.fabric();
    const std::vector<TierShape> tiers = tierShapes(fabric);
    const QString unknownPorts = Text::tr("the switches' port counts are unknown");
    const QString noClos = Text::tr("the fabric is not built in tiers");
    Figure ceiling{
        "ceiling_endpoints", Text::tr("Ceiling for this radix"), Quantity::Count, {}, Better::Higher, noClos};
    Figure fitting{
        "fitting_endpoints", Text::tr("Fit without new top switches"), Quantity::Count, {}, Better::Higher, noClos};
    if (!tiers.empty() && std::ranges::all_of(tiers, [](const TierShape& tier) { return tier.linksDown > 0; })) {
        const ClosModel model(fabric, tiers);
        // A mesh or a torus holds more endpoints than a Clos fabric of its tiers could.
        if (model.ceiling() >= static_cast<double>(fabric.endpointCount())) {
            const bool knowsPorts = std::ranges::all_of(tiers, &TierShape::knowsPorts);
            ceiling.value = model.ceiling();
            ceiling.note = knowsPorts ? Text::tr("estimate") : Text::tr("estimate, from the ports that are cabled");
            fitting.note = tiers.back().knowsPorts ? Text::tr("estimate") : unknownPorts;
            if (tiers.back().knowsPorts)
                fitting.value = std::min(endpointsUnderSameTop(fabric, tiers), model.ceiling());
            measure.charts = growthCharts(subject, model, tiers);
        }
    }
    measure.figures = {ceiling, fitting};
    for (const TierShape& tier : tiers)
        measure.figures.push_back({"free_ports_" + tierKey(tier.tier),
                                   Text::tr("Free ports, %1").arg(tierTitle(fabric, tier.tier)), Quantity::Count,
                                   tier.knowsPorts ? std::optional(tier.freePorts) : std::nullopt, Better::Neither,
                                   tier.knowsPorts ? QString() : unknownPorts});
}

} // namespace closeup
