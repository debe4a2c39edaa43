// Default watts grow as a power of speed, through these figures; docs/fabrics.md gives their sources.
//     switch       750 W at 25.6 Tb/s without optics (an estimate), 45 % more for each doubling
//     transceiver  10 W at 400G, which gives 6 W at 200G and 16 W at 800G
//     NIC          25 W at 400G, 20 W at 200G
//     copper       nothing if passive, and 1.5 W at each end if active; FR as other transceivers; ZR 25 W
// Default prices are placeholders, in proportion to speed.

#include "core/analysis/fabric/bill.h"

#include "core/model/base/text.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

namespace closeup {
namespace {

enum class Item { Switch, Optic, FarOptic, CoherentOptic, Fibre, Copper, ActiveCopper, HostCable, Nic };

/// What spans a length, which is 0 if unknown: a whole cable, or else a transceiver at each end of a fibre.
Item mediumFor(double lengthM, bool isFromHost, std::size_t legs) {
    const double passiveReachM = legs > 1 ? 3 : 2;
    constexpr double activeCopperReachM = 5;
    constexpr double multimodeReachM = 50;
    constexpr double drReachM = 500;
    constexpr double frReachM = 2000;
    if (lengthM > 0 && lengthM <= activeCopperReachM)
        return lengthM <= passiveReachM ? Item::Copper : Item::ActiveCopper;
    if (isFromHost && lengthM <= multimodeReachM)
        return Item::HostCable;
    return lengthM <= drReachM ? Item::Optic : lengthM <= frReachM ? Item::FarOptic : Item::CoherentOptic;
}

/// An item with its number of ports or legs, and the speed of each.
using PartType = std::tuple<Item, std::size_t, double>;

QString speedKey(double gbps) {
    return gbps == std::round(gbps) ? formatExact(gbps) + 'g' : formatExact(std::round(gbps * 1000)) + 'm';
}

double opticWatts(double gbps) {
    return 10 * std::pow(gbps / 400, 0.7);
}

BillLine defaultLine(const PartType& type) {
    const auto [item, ways, gbps] = type;
    const double totalGbps = static_cast<double>(ways) * gbps;
    const QString key = (ways > 1 ? QString::number(ways) + 'x' : QString()) + speedKey(gbps);
    const QString speed = (ways > 1 ? QString::number(ways) + " × " : QString()) + formatTrimmed(gbps, 3) + 'G';
    const auto line = [](const QString& name, const QString& title, PartKind kind, double watts, double price) {
        return BillLine{name, title, kind, 0, 0, std::round(watts * 10) / 10, std::round(price)};
    };
    switch (item) {
    case Item::Switch:
        return line("switch-" + key, Text::tr("Switch, %1").arg(speed), PartKind::Switch,
                    750 * std::pow(totalGbps / 25'600, std::log2(1.45)), totalGbps);
    case Item::Optic:
        return line("optic-" + key, Text::tr("Transceiver, %1").arg(speed), PartKind::Optics, opticWatts(gbps),
                    1.5 * gbps);
    case Item::FarOptic:
        return line("optic-fr-" + key, Text::tr("Transceiver for 2 km, %1").arg(speed), PartKind::Optics,
                    opticWatts(gbps), 2.5 * gbps);
    case Item::CoherentOptic:
        return line("optic-zr-" + key, Text::tr("Coherent transceiver, %1").arg(speed), PartKind::Optics, 25,
                    15 * gbps);
    case Item::Copper:
        return line("copper-" + key, Text::tr("Passive copper cable, %1").arg(speed), PartKind::Optics, 0,
                    0.25 * totalGbps);
    case Item::ActiveCopper:
        return line("active-copper-" + key, Text::tr("Active copper cable, %1").arg(speed), PartKind::Optics,
                    1.5 * static_cast<double>(ways + 1), totalGbps);
    case Item::Fibre:
        return line("fibre", Text::tr("Fibre between switches"), PartKind::Optics, 0, 50);
    case Item::HostCable:
        return line((ways > 1 ? "breakout-" : "cable-") + key,
                    (ways > 1 ? Text::tr("Breakout cable, %1") : Text::tr("Host cable, %1")).arg(speed),
                    PartKind::Optics, opticWatts(totalGbps) + static_cast<double>(ways) * opticWatts(gbps),
                    2 * totalGbps);
    case Item::Nic:
        break;
    }
    return line("nic-" + key, Text::tr("NIC, %1").arg(speed), PartKind::Nic,
                25 * std::pow(totalGbps / 400, std::log2(1.25)), 4 * totalGbps);
}

class PartCounter {
public:
    explicit PartCounter(const FabricState& state) : state_(state), fabric_(state.fabric()) {}

    const std::map<PartType, std::pair<double, double>>& count() {
        for (const NodeId node : fabric_.switches())
            countSwitch(node);
        sharers_.resize(fabric_.endpointCount());
        for (const NodeId node : fabric_.endpoints())
            ++sharers_[firstOnNic(node)];
        for (const NodeId node : fabric_.endpoints())
            countNic(node);
        for (const LinkId id : fabric_.links()) {
            const Link& link = fabric_.link(id);
            const bool isLive = state_.isAlive(upArc(id));
            if (!fabric_.isEndpoint(link.lower) || fabric_.isEndpoint(link.upper))
                addCable(link, 1, link.gbpsAsFound(), isLive);
        }
        return counts_;
    }

private:
    void add(const PartType& type, bool isLive, double number = 1) {
        counts_[type].first += number;
        counts_[type].second += isLive ? number : 0;
    }

    void addCable(const Link& link, std::size_t legs, double legGbps, bool isLive) {
        const Item medium = mediumFor(link.lengthM, fabric_.isEndpoint(link.lower), legs);
        if (medium == Item::Copper || medium == Item::ActiveCopper) {
            add({medium, legs, legGbps}, isLive);
            return;
        }
        // Where NICs are split, a transceiver carries as many links as a NIC's does, and fibres are shuffled.
        const double opticGbps = legs == 1 ? std::max(legGbps, fabric_.traits().splitNicGbps) : legGbps;
        const double share = legGbps / opticGbps;
        if (medium == Item::HostCable) {
            add({medium, legs, opticGbps}, isLive, share);
            return;
        }
        add({medium, 1, opticGbps * static_cast<double>(legs)}, isLive, share);
        add({medium, 1, opticGbps}, isLive, share * static_cast<double>(legs));
        add({Item::Fibre, 1, 0}, isLive, share);
    }

    void countSwitch(NodeId node) {
        const std::vector<std::vector<ArcId>> ports = physicalPorts(fabric_, node);
        double fastestGbps = 0;
        for (const std::vector<ArcId>& legs : ports) {
            double gbps = 0;
            std::size_t sockets = 0;
            for (std::size_t leg = 0; leg < legs.size(); ++leg) {
                gbps += fabric_.link(linkOf(legs[leg])).gbpsAsFound();
                // GPUs that share a NIC share one leg, and so one port's name.
                if (leg > 0 && !fabric_.fromPort(legs[leg]).isEmpty() &&
                    fabric_.fromPort(legs[leg]) == fabric_.fromPort(legs[leg - 1]))
                    sharedNics_[fabric_.to(legs[leg])] = firstOnNic(fabric_.to(legs[leg - 1]));
                else
                    ++sockets;
            }
            fastestGbps = std::max(fastestGbps, gbps);
            if (!legs.empty() && fabric_.isEndpoint(fabric_.to(legs.front())))
                addCable(fabric_.link(linkOf(legs.front())), sockets, gbps / static_cast<double>(sockets),
                         std::ranges::any_of(legs, [&](ArcId arc) { return state_.isAlive(arc); }));
        }
        add({Item::Switch, ports.size(), fastestGbps}, state_.isAlive(node));
    }

    NodeId firstOnNic(NodeId endpoint) const {
        const auto shared = sharedNics_.find(endpoint);
        return shared == sharedNics_.end() ? endpoint : shared->second;
    }

    void countNic(NodeId endpoint) {
        const std::span<const ArcId> arcs = fabric_.arcsFrom(endpoint);
        if (!arcs.empty() && sharers_[endpoint] > 0)
            add({Item::Nic, arcs.size(), fabric_.link(linkOf(arcs.front())).gbpsAsFound() * sharers_[endpoint]},
                state_.isAlive(endpoint));
    }

    const FabricState& state_;
    const Fabric& fabric_;
    std::map<PartType, std::pair<double, double>> counts_;
    std::map<NodeId, NodeId> sharedNics_;
    IdVector<NodeId, int> sharers_;
};

} // namespace

double Bill::kilowatts() const {
    return kilowatts(PartKind::Switch) + kilowatts(PartKind::Optics) + kilowatts(PartKind::Nic);
}

double Bill::kilowatts(PartKind kind) const {
    double total = 0;
    for (const BillLine& line : lines)
        total += line.kind == kind ? line.kilowatts() : 0;
    return total;
}

double Bill::cost() const {
    double total = 0;
    for (const BillLine& line : lines)
        total += line.cost();
    return total;
}

Bill billOfMaterials(const FabricState& state, const Parts& parts) {
    Bill bill;
    PartCounter counter(state);
    for (const auto& [type, counts] : counter.count()) {
        BillLine line = defaultLine(type);
        const PartFigures edited = parts.edited.value(line.key);
        constexpr double rounding = 1e-6;
        line.count = std::ceil(counts.first - rounding);
        line.liveCount = std::abs(std::ceil(counts.second - rounding));
        line.unitWatts = edited.watts.value_or(line.unitWatts);
        line.unitPrice = edited.price.value_or(line.unitPrice);
        bill.lines.push_back(std::move(line));
    }
    return bill;
}

Table billTable(const Bill& bill) {
    Table table{.name = "bill",
                .title = Text::tr("Parts"),
                .columns = {{"part"},
                            {"description", Text::tr("Part")},
                            {"count", Text::tr("Count"), Quantity::Count},
                            {"live_count", {}, Quantity::Count},
                            {"unit_watts", Text::tr("Watts each"), Quantity::Count},
                            {"unit_price", Text::tr("Price each, $"), Quantity::Count},
                            {"power_kw", Text::tr("Power"), Quantity::Kilowatts},
                            {"cost", Text::tr("Cost"), Quantity::Dollars}},
                .jsonKey = "parts",
                .isWhole = true};
    const auto exact = [](double value) { return Cell(value, formatTrimmed(value, 2)); };
    std::vector<Row> rows;
    rows.reserve(bill.lines.size());
    for (const BillLine& line : bill.lines)
        rows.push_back({line.key, line.title, line.count, line.liveCount, exact(line.unitWatts), exact(line.unitPrice),
                        line.kilowatts(), line.cost()});
    table.setRows(std::move(rows));
    table.footer = {{QString(billTotalKey), billCaveat(), {}, {}, {}, {}, bill.kilowatts(), bill.cost()}};
    return table;
}

QString billCaveat() {
    return Text::tr("Power and cost are estimates from an editable parts table, whose default prices are placeholders. "
                    "They cover switches, optics and NICs, not servers or cooling.");
}

} // namespace closeup
