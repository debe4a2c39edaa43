#include "core/model/fabric/ports.h"

#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "core/model/fabric/spelling.h"

#include <QRegularExpression>

#include <algorithm>

namespace closeup {
namespace {

/// A port's name in its parts: "Ethernet3/1" is "ethernet", 3 and 1.
struct PortLabel {
    QString word{};
    QList<int> numbers{};
    /// The last number is marked as that of a leg, as in "swp3s1" and "et-0/0/3:1".
    bool endsInLeg = false;
    /// Linux's first interfaces, which on a switch are for management.
    bool isLinuxEth = false;
};

PortLabel portLabelOf(const QString& text) {
    static const QRegularExpression form(R"(\A([a-z]*+)[ -]?(\d{1,4}(?:/\d{1,4}){0,3})(?:[s:](\d))?\z)");
    const QRegularExpressionMatch match = form.match(text.toLower());
    if (!match.hasMatch())
        return {};
    PortLabel label{
        .word = match.captured(1), .endsInLeg = match.hasCaptured(3), .isLinuxEth = text == u"eth0" || text == u"eth1"};
    if (label.word == u"port")
        label.word.clear();
    for (const QString& number : match.captured(2).split(u'/'))
        label.numbers << number.toInt();
    if (label.endsInLeg)
        label.numbers << match.capturedView(3).toInt();
    return label;
}

/// As against management ports, bonds, VLANs and loopbacks, whose numbers are no places on the panel.
bool isOnFrontPanel(const PortLabel& label) {
    static const QRegularExpression words(
        R"(\A(?:|e|et|eth|ethernet|swp|etp|p|ib|infiniband|xe|ge|gi|te|tw|twe|fo|hu|fh|\w*gig(?:e|abitethernet))\z)");
    return !label.numbers.isEmpty() && !label.isLinuxEth && label.word.contains(words);
}

bool isSameWord(const QString& one, const QString& other) {
    return one == other ||
           (std::min(one.size(), other.size()) >= 2 && (one.startsWith(other) || other.startsWith(one)));
}

/// InfiniBand's number for a label of NVIDIA's: ASIC/cage/port[/split] on Quantum-2, whose cages hold two ports, and
/// [slot/]port[/split] on Quantum. A switch in split mode has two numbers for each port, whether it is split or not.
std::optional<int> infinibandNumber(const Node& node, const QList<int>& numbers) {
    const auto isHalf = [](int number) { return number == 1 || number == 2; };
    const auto half = [](int whole, int which) { return 2 * (whole - 1) + which; };
    // The count may include the port of the switch's own aggregation node.
    const bool isSplitQuantum = node.portCount == 80 || node.portCount == 81;
    const bool isSplitQuantum2 = node.portCount == 128 || node.portCount == 129;
    if (numbers.size() == 2 && isSplitQuantum && numbers[0] > 1 && isHalf(numbers[1]))
        return half(numbers[0], numbers[1]);
    if (numbers[0] != 1)
        return std::nullopt;
    if (numbers.size() == 2)
        return isSplitQuantum ? half(numbers[1], 1) : numbers[1];
    if (!isHalf(numbers[2]) || !isHalf(numbers.value(3, 1)) || (numbers.size() == 4 && !isSplitQuantum2))
        return std::nullopt;
    const int port = half(numbers[1], numbers[2]);
    return isSplitQuantum2 ? half(port, numbers.value(3, 1)) : port;
}

class PortFinder {
public:
    PortFinder(const Fabric& fabric, NodeId node, const QString& text, PortSpelling spelling)
        : fabric_(fabric), node_(node), text_(text), wanted_(portLabelOf(text)) {
        for (const ArcId arc : fabric.arcsFrom(node))
            ports_.emplace_back(arc, portLabelOf(fabric.fromPort(arc)));
        hasSlot_ = std::ranges::all_of(ports_, [](const Port& port) {
            return port.second.numbers.size() < 2 || port.second.endsInLeg || port.second.numbers[0] <= 1;
        });
        // SONiC's Ethernet0, Ethernet8 and so on count lanes.
        const bool countsLanes = std::ranges::any_of(ports_, [](const Port& port) {
            return port.second.word == u"ethernet" && port.second.numbers == QList{0};
        });
        goesByPlace_ = spelling == PortSpelling::ByNameOrPlace && !fabric.isEndpoint(node) && !countsLanes &&
                       isOnFrontPanel(wanted_);
    }

    std::vector<ArcId> find() const {
        std::vector<ArcId> found = matching([&](const Port& port) {
            return isNamedAlike(port.second) && port.second.numbers == wanted_.numbers &&
                   port.second.endsInLeg == wanted_.endsInLeg;
        });
        if (!found.empty())
            return requireOne(found);
        found = matching([&](const Port& port) { return isLeg(port); });
        if (!found.empty() || !goesByPlace_)
            return found;
        const std::optional<int> place = placeOf(wanted_, true);
        return requireOne(matching([&](const Port& port) {
            // Two labels of several numbers that differ are different ports.
            return place && isOnFrontPanel(port.second) && placeOf(port.second, hasSlot_) == place &&
                   (wanted_.numbers.size() == 1 || port.second.numbers.size() == 1);
        }));
    }

private:
    using Port = std::pair<ArcId, PortLabel>;

    template <class Fits>
    std::vector<ArcId> matching(const Fits& fits) const {
        std::vector<ArcId> arcs;
        for (const Port& port : ports_) {
            if (fits(port))
                arcs.push_back(port.first);
        }
        return arcs;
    }

    std::vector<ArcId> requireOne(std::vector<ArcId> arcs) const {
        QStringList names;
        for (const ArcId arc : arcs)
            names << fabric_.fromPort(arc);
        names.removeDuplicates();
        if (names.size() > 1)
            throw InputError(Text::tr("\"%1\" could be any of: %2").arg(text_, formatList(names, 8)));
        return arcs;
    }

    bool isNamedAlike(const PortLabel& own) const {
        if (own.numbers.isEmpty() || wanted_.numbers.isEmpty())
            return false;
        if (!fabric_.isEndpoint(node_) && own.isLinuxEth != wanted_.isLinuxEth)
            return false;
        return isSameWord(own.word, wanted_.word) || (goesByPlace_ && isOnFrontPanel(own)) ||
               (wanted_.word.isEmpty() && (fabric_.isEndpoint(node_) || isOnFrontPanel(own)));
    }

    bool isLeg(const Port& port) const {
        const QString& name = fabric_.fromPort(port.first);
        const PortLabel& own = port.second;
        if (fabric_.link(linkOf(port.first)).breakout != noBreakout && name.size() == text_.size() + 2 &&
            !name[text_.size()].isDigit() && name.startsWith(text_, Qt::CaseInsensitive))
            return true;
        // "Eth1" is not the whole of Eth1/1 to Eth1/64.
        return isNamedAlike(own) && own.numbers.first(own.numbers.size() - 1) == wanted_.numbers &&
               (own.endsInLeg || own.numbers.size() > 2 || !hasSlot_);
    }

    /// "1/3" is Cisco's and NVIDIA's third port in slot 1, and "3/1" is Arista's third port from its first lane.
    std::optional<int> placeOf(const PortLabel& label, bool mayHaveSlot) const {
        const QList<int>& numbers = label.numbers;
        if (label.endsInLeg)
            return std::nullopt;
        if (numbers.size() == 1)
            return numbers[0];
        if (label.word.isEmpty() || label.word.startsWith(u'i')) {
            // A director's labels count the ports of a board, which are not those of its chips.
            const Node& node = fabric_.node(node_);
            const QString brief = shortDeviceName(node.name);
            if (brief != node.name && brief.contains(u'/'))
                return std::nullopt;
            if (const std::optional<int> number = mayHaveSlot ? infinibandNumber(node, numbers) : std::nullopt)
                return number;
        }
        if (numbers.size() == 3 && numbers[0] == 0 && numbers[1] == 0)
            return numbers[2];
        if (numbers.size() != 2)
            return std::nullopt;
        if (numbers[0] == 1 && mayHaveSlot && label.word != u"et")
            return numbers[1];
        return numbers[1] == 1 ? std::optional(numbers[0]) : std::nullopt;
    }

    const Fabric& fabric_;
    NodeId node_;
    const QString& text_;
    PortLabel wanted_;
    std::vector<Port> ports_;
    /// No port's first number is above 1, so that it may be a slot's.
    bool hasSlot_ = false;
    bool goesByPlace_ = false;
};

} // namespace

std::vector<ArcId> arcsOnPort(const Fabric& fabric, NodeId node, const QString& port, PortSpelling spelling) {
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        std::vector<ArcId> arcs;
        std::ranges::copy_if(fabric.arcsFrom(node), std::back_inserter(arcs),
                             [&](ArcId arc) { return fabric.fromPort(arc).compare(port, sensitivity) == 0; });
        if (!arcs.empty())
            return arcs;
    }
    return PortFinder(fabric, node, port, spelling).find();
}

} // namespace closeup
