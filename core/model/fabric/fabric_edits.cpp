#include "core/model/fabric/fabric_edits.h"

#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "core/model/fabric/name_index.h"
#include "core/model/fabric/names.h"
#include "core/model/fabric/titles.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace closeup {
namespace {

/// The first name that continues a series, such as swp0, swp1 and swp3, or Ethernet0/1 and Ethernet4/1. What follows
/// the number that counts is left off. Empty if the names have no number.
QString nextInSeries(const QStringList& names) {
    static const QRegularExpression digits(R"(\d{1,9})");
    std::map<QString, std::set<int>> numbersAfter;
    for (const QString& name : names) {
        for (const QRegularExpressionMatch& match : digits.globalMatch(name))
            numbersAfter[name.first(match.capturedStart())].insert(match.captured().toInt());
    }
    const auto series =
        std::ranges::max_element(numbersAfter, {}, [](const auto& entry) { return entry.second.size(); });
    if (series == numbersAfter.end())
        return {};
    const auto& [start, numbers] = *series;
    int step = 0;
    for (const int number : numbers)
        step = std::gcd(step, number - *numbers.begin());
    int next = *numbers.begin();
    while (numbers.contains(next))
        next += std::max(step, 1);
    return start + QString::number(next);
}

class FabricEditor {
public:
    explicit FabricEditor(const Fabric& fabric) : fabric_(fabric), draft_(fabric.draft()) {}

    FabricDraft& draft() { return draft_; }

    QString takePort(NodeId node) {
        const auto [entry, isNew] = portsOf_.try_emplace(node);
        QStringList& ports = entry->second;
        for (const ArcId arc : isNew ? fabric_.arcsFrom(node) : std::span<const ArcId>())
            ports << fabric_.fromPort(arc);
        return ports.emplace_back(nextInSeries(ports));
    }

    /// Counts on from the last of those that are named like it.
    NodeId addLike(NodeId model) {
        static const QRegularExpression lastNumber(R"(\d{1,9}(?=\D*$))");
        Node node = fabric_.node(model);
        const QString name = briefName(fabric_, model);
        const QRegularExpressionMatch number = lastNumber.match(name);
        for (int next = number.captured().toInt() + 1; isTaken(node.name); ++next)
            node.name = number.hasMatch()
                            ? QString(name).replace(number.capturedStart(), number.capturedLength(),
                                                    QString::number(next).rightJustified(number.capturedLength(), u'0'))
                            : name + u'-' + QString::number(next + 1);
        added_ << node.name;
        node.id = node.name;
        node.loops.clear();
        node.ibAddresses.clear();
        return draft_.nodes.add(node);
    }

    FabricPtr finish() {
        ++draft_.traits.edits;
        return std::make_shared<Fabric>(std::move(draft_));
    }

private:
    bool isTaken(const QString& name) const {
        return added_.contains(name) || !fabric_.nameIndex().nodes(name).empty() ||
               std::ranges::find(draft_.units, name, &Unit::name) != draft_.units.end();
    }

    const Fabric& fabric_;
    FabricDraft draft_;
    std::map<NodeId, QStringList> portsOf_;
    QStringList added_;
};

IdVector<LinkId, bool> chosenCables(const Fabric& fabric, const Elements& elements) {
    IdVector<LinkId, bool> chosen = linksAt(fabric, elements);
    if (std::find(chosen.begin(), chosen.end(), true) == chosen.end())
        throw InputError(Text::tr("there is no cable there"));
    return chosen;
}

/// A cable of one of two nodes: to the other if there is one, else to the other's tier, else any.
Link cableLike(const Fabric& fabric, NodeId one, NodeId other) {
    Link like;
    int bestLikeness = 0;
    for (const auto& [from, to] : {std::pair(one, other), std::pair(other, one)}) {
        for (const ArcId arc : fabric.arcsFrom(from)) {
            const NodeId far = fabric.to(arc);
            const int likeness = far == to ? 3 : fabric.node(far).tier == fabric.node(to).tier ? 2 : 1;
            if (likeness > bestLikeness) {
                bestLikeness = likeness;
                like = fabric.link(linkOf(arc));
            }
        }
    }
    return like;
}

std::vector<ArcId> trunksOf(const Fabric& fabric, NodeId node) {
    std::vector<ArcId> arcs(fabric.arcsFrom(node).begin(), fabric.arcsFrom(node).end());
    std::erase_if(arcs, [&](ArcId arc) { return fabric.isEndpoint(fabric.to(arc)); });
    return arcs;
}

/// The switch itself, unless one beside it reaches all that it does and more.
NodeId fullyCabledLike(const Fabric& fabric, NodeId model) {
    const auto reachOf = [&](NodeId node) {
        std::multiset<NodeId> reached;
        for (const ArcId arc : trunksOf(fabric, node))
            reached.insert(fabric.to(arc));
        return reached;
    };
    const Node& own = fabric.node(model);
    const std::multiset<NodeId> ownReach = reachOf(model);
    std::map<std::multiset<NodeId>, std::vector<NodeId>> byReach{{ownReach, {model}}};
    for (const NodeId node : fabric.switches()) {
        const Node& other = fabric.node(node);
        if (node == model || other.tier != own.tier || other.unit != own.unit || other.plane != own.plane)
            continue;
        if (const std::multiset<NodeId> reach = reachOf(node); std::ranges::includes(reach, ownReach))
            byReach[reach].push_back(node);
    }
    return std::ranges::max_element(byReach, {}, [](const auto& entry) { return entry.second.size(); })->second.front();
}

int portsInUse(const Fabric& fabric, NodeId node) {
    std::set<int> breakouts;
    int ports = 0;
    for (const ArcId arc : fabric.arcsFrom(node)) {
        const int breakout = isUpArc(arc) ? noBreakout : fabric.link(linkOf(arc)).breakout;
        ports += breakout == noBreakout || breakouts.insert(breakout).second ? 1 : 0;
    }
    return ports;
}

} // namespace

FabricPtr withCable(const Fabric& fabric, NodeId one, NodeId other, std::optional<double> gbps) {
    const Link like = cableLike(fabric, one, other);
    if (!gbps && like.gbps == 0)
        throw InputError(Text::tr("neither end has a cable to go by, so give the new one's speed"));
    FabricEditor editor(fabric);
    editor.draft().links.add({.lower = one,
                              .upper = other,
                              .gbps = gbps.value_or(like.gbps),
                              .delayUs = like.delayUs,
                              .lowerPort = editor.takePort(one),
                              .upperPort = editor.takePort(other),
                              .lengthM = like.lengthM});
    return editor.finish();
}

FabricPtr withCableMoved(const Fabric& fabric, LinkId link, NodeId to) {
    FabricEditor editor(fabric);
    Link& moved = editor.draft().links[link];
    if (to == moved.lower || to == moved.upper)
        throw InputError(Text::tr("the cable ends at %1 already").arg(briefName(fabric, to)));
    const int tier = fabric.node(to).tier;
    const bool movesLower = tier == fabric.node(moved.lower).tier && tier != fabric.node(moved.upper).tier;
    (movesLower ? moved.lower : moved.upper) = to;
    (movesLower ? moved.lowerPort : moved.upperPort) = editor.takePort(to);
    moved.breakout = movesLower ? moved.breakout : noBreakout;
    return editor.finish();
}

FabricPtr withoutCables(const Fabric& fabric, const Elements& elements) {
    const IdVector<LinkId, bool> chosen = chosenCables(fabric, elements);
    FabricEditor editor(fabric);
    editor.draft().links.clear();
    for (const LinkId link : fabric.links()) {
        if (!chosen[link])
            editor.draft().links.add(fabric.link(link));
    }
    return editor.finish();
}

FabricPtr withSpeed(const Fabric& fabric, const Elements& elements, double gbps) {
    const IdVector<LinkId, bool> chosen = chosenCables(fabric, elements);
    FabricEditor editor(fabric);
    for (const LinkId link : fabric.links()) {
        if (chosen[link]) {
            editor.draft().links[link].gbps = gbps;
            editor.draft().links[link].foundGbps = 0;
        }
    }
    return editor.finish();
}

FabricPtr withSwitchesLike(const Fabric& fabric, NodeId model, int count) {
    if (fabric.isEndpoint(model))
        throw InputError(Text::tr("%1 is no switch").arg(briefName(fabric, model)));
    if (count < 1 || count > maxSwitchesAdded)
        throw InputError(Text::tr("add from 1 to %1 switches at a time").arg(maxSwitchesAdded));
    const std::vector<ArcId> trunks = trunksOf(fabric, fullyCabledLike(fabric, model));
    FabricEditor editor(fabric);
    for (int copy = 0; copy < count; ++copy) {
        const NodeId added = editor.addLike(model);
        for (const ArcId arc : trunks) {
            const Link& like = fabric.link(linkOf(arc));
            editor.draft().links.add({.lower = added,
                                      .upper = fabric.to(arc),
                                      .gbps = like.gbps,
                                      .delayUs = like.delayUs,
                                      .lowerPort = fabric.fromPort(arc),
                                      .upperPort = editor.takePort(fabric.to(arc)),
                                      .lengthM = like.lengthM});
        }
    }
    return editor.finish();
}

QStringList editNotes(const Fabric& fabric) {
    if (fabric.traits().edits == 0)
        return {};
    QStringList notes{formatCount(fabric.traits().edits, Text::tr("The cabling has been edited, in %1 step."),
                                  Text::tr("The cabling has been edited, in %1 steps."))};
    std::vector<NodeId> overfull;
    for (const NodeId node : fabric.switches()) {
        if (fabric.node(node).portCount > 0 && portsInUse(fabric, node) > fabric.node(node).portCount)
            overfull.push_back(node);
    }
    if (!overfull.empty())
        notes << formatCount(
                     static_cast<double>(overfull.size()),
                     Text::tr("It cannot be built as it is: %1 switch has too few ports. %2 needs %3, and has %4."),
                     Text::tr("It cannot be built as it is: %1 switches have too few ports. %2 needs %3, and has %4."))
                     .arg(briefName(fabric, overfull.front()), formatNumber(portsInUse(fabric, overfull.front())),
                          formatNumber(fabric.node(overfull.front()).portCount));
    return notes;
}

} // namespace closeup
