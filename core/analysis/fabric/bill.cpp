// Default watts grow as a power of speed, through these figures; docs/fabrics.md gives their sources.
//     switch       750 W at 25.6 Tb/s without optics (an estimate), 45 % more for each doubling
//     transceiver  10 W at 400G, which gives 6 W at 200G and 16 W at 800G
//     NIC          25 W at 400G, 20 W at 200G
// Default prices are placeholders, in proportion to speed.

#include "core/analysis/fabric/bill.h"

#include "core/model/base/text.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

namespace closeup {
namespace {

enum class Item { Switch, Optic, Fibre, HostCable, Nic };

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
            if (!fabric_.isEndpoint(link.lower)) {
                add({Item::Optic, 1, link.gbpsAsFound()}, isLive, 2);
                add({Item::Fibre, 1, 0}, isLive);
            } else if (fabric_.isEndpoint(link.upper)) {
                add({Item::HostCable, 1, link.gbpsAsFound()}, isLive);
            }
        }
        return counts_;
    }

private:
    void add(const PartType& type, bool isLive, double number = 1) {
        counts_[type].first += number;
        counts_[type].second += isLive ? number : 0;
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
                add({Item::HostCable, sockets, gbps / static_cast<double>(sockets)},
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
        std::tie(line.count, line.liveCount) = counts;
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
