#include "core/model/fabric/front_panel.h"

#include "core/model/fabric/element.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <optional>

namespace closeup {
namespace {

/// No socket splits further.
constexpr int mostLegs = 8;
/// More than any switch has: such numbers are no places.
constexpr qint64 mostSockets = 2048;

/// A port's name as a prefix and numbers, less the mark of a leg: "et-0/0/3:1" is "et-" with 0, 0 and 3.
struct NumberedPort {
    QStringView prefix{};
    std::vector<int> numbers{};

    /// Ports of one series are numbered together.
    std::pair<QStringView, std::size_t> series() const {
        // Junos names a port by its speed: "et-", "xe-".
        return {prefix.endsWith(u'-') ? QStringView(u"-") : prefix, numbers.size()};
    }
};

NumberedPort numberedPort(QStringView name) {
    const qsizetype size = name.size();
    if (size > 2 && name[size - 1].isDigit() && name[size - 3].isDigit() &&
        (name[size - 2] == u's' || name[size - 2] == u':'))
        name.chop(2);
    NumberedPort port{name.first(std::ranges::find_if(name, [](QChar each) { return each.isDigit(); }) - name.begin())};
    for (const QStringView part : name.sliced(port.prefix.size()).tokenize(u'/')) {
        bool isNumber = false;
        port.numbers.push_back(part.toUShort(&isNumber));
        if (!isNumber)
            return {};
    }
    return port;
}

/// How the numbers in the names of one series become places.
class PanelNumbering {
public:
    explicit PanelNumbering(const std::vector<const NumberedPort*>& ports) {
        const auto valuesAt = [&](std::size_t field) {
            std::vector<int> values(ports.size());
            std::ranges::transform(ports, values.begin(), [&](const auto* port) { return port->numbers[field]; });
            return values;
        };
        // Numbers that all ports start with are the switch's own: the 1 of "Ethernet1/7", but not the 3 of
        // "Ethernet3/1".
        const std::size_t last = ports.front()->numbers.size() - 1;
        while (field_ < last && std::ranges::max(valuesAt(field_)) == std::ranges::min(valuesAt(field_)) &&
               (valuesAt(field_).front() <= 1 || std::ranges::max(valuesAt(field_ + 1)) > mostLegs))
            ++field_;
        // What follows is a leg, unless it runs too high for that: then it is the port, and this its line card.
        if (field_ < last && std::ranges::max(valuesAt(last)) > mostLegs) {
            cardField_ = field_;
            firstCard_ = std::ranges::min(valuesAt(field_));
            field_ = last;
        }
        const std::vector<int> sockets = valuesAt(field_);
        first_ = std::min(std::ranges::min(sockets), 1);
        perCard_ = std::ranges::max(sockets) - first_ + 1;
        // SONiC names a socket by its first lane: Ethernet0, Ethernet8.
        const int lanes = std::accumulate(sockets.begin(), sockets.end(), mostLegs,
                                          [](int left, int right) { return std::gcd(left, right); });
        if (last == 0 && ports.front()->prefix == u"Ethernet" && lanes >= 4 && (first_ == 0 || sockets.size() > 2)) {
            step_ = lanes;
            first_ = 0;
        }
    }

    qint64 placeOf(const NumberedPort& port) const {
        const qint64 card = cardField_ ? port.numbers[*cardField_] - firstCard_ : 0;
        return card * perCard_ + (port.numbers[field_] - first_) / step_;
    }

    QString numberAt(int place) const {
        return cardField_ ? QString("%1/%2").arg(firstCard_ + place / perCard_).arg(first_ + place % perCard_)
                          : QString::number(first_ + place * step_);
    }

private:
    std::size_t field_ = 0;
    std::optional<std::size_t> cardField_;
    int firstCard_ = 0;
    int perCard_ = 1;
    int first_ = 1;
    int step_ = 1;
};

} // namespace

std::vector<PanelPort> frontPanel(const Fabric& fabric, NodeId node) {
    std::vector<std::vector<ArcId>> cabled = physicalPorts(fabric, node);
    std::erase_if(cabled, [](const std::vector<ArcId>& legs) { return legs.empty(); });
    std::vector<NumberedPort> names(cabled.size());
    std::map<std::pair<QStringView, std::size_t>, std::vector<const NumberedPort*>> series;
    for (std::size_t index = 0; index < cabled.size(); ++index) {
        names[index] = numberedPort(fabric.fromPort(cabled[index].front()));
        if (!names[index].numbers.empty())
            series[names[index].series()].push_back(&names[index]);
    }
    const auto portCount = static_cast<std::size_t>(fabric.node(node).portCount);
    std::vector<PanelPort> panel;
    if (!series.empty()) {
        const auto& ports =
            std::ranges::max_element(series, {}, [](const auto& each) { return each.second.size(); })->second;
        const PanelNumbering numbering(ports);
        for (const NumberedPort* port : ports) {
            const qint64 place = numbering.placeOf(*port);
            if (place >= mostSockets)
                continue;
            panel.resize(std::max({panel.size(), static_cast<std::size_t>(place) + 1, portCount}));
            std::vector<ArcId>& legs = cabled[port - names.data()];
            panel[place].arcs.insert(panel[place].arcs.end(), legs.begin(), legs.end());
            legs.clear();
        }
        for (std::size_t place = 0; place < panel.size(); ++place)
            panel[place].number = numbering.numberAt(static_cast<int>(place));
    }
    for (std::vector<ArcId>& legs : cabled) {
        if (!legs.empty())
            panel.push_back({std::move(legs)});
    }
    panel.resize(std::max(panel.size(), portCount));
    return panel;
}

} // namespace closeup
