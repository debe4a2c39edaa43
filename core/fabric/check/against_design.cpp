#include "core/base/text.h"
#include "core/fabric/check/checks.h"
#include "core/fabric/name_index.h"
#include "core/fabric/names.h"

#include <algorithm>
#include <map>

namespace closeup {
namespace {

/// For each node of the design, the node of the fabric with its id or name; invalid if there is not exactly one.
IdVector<NodeId, NodeId> counterparts(const Fabric& fabric, const Fabric& design) {
    IdVector<NodeId, NodeId> twins;
    for (const Node& node : design.draft().nodes) {
        std::vector<NodeId> found = fabric.nameIndex().nodes(node.id);
        if (found.empty())
            found = fabric.nameIndex().nodes(node.name);
        twins.add(found.size() == 1 ? found.front() : NodeId());
    }
    return twins;
}

/// With no names in common, all that can be compared is how many cables join each pair of tiers, and how fast.
void compareCounts(const Fabric& fabric, const Fabric& design, Anomalies& found) {
    std::map<std::tuple<int, int, double>, std::pair<double, double>> counts;
    for (const Fabric* each : {&fabric, &design}) {
        for (const Link& link : each->draft().links) {
            auto& [built, designed] = counts[{each->node(link.lower).tier, each->node(link.upper).tier, link.gbps}];
            ++(each == &fabric ? built : designed);
        }
    }
    for (const auto& [kind, count] : counts) {
        const auto [lower, upper, gbps] = kind;
        if (count.first != count.second)
            found.push_back(
                {count.first < count.second ? AnomalyKind::MissingCable : AnomalyKind::ExtraCable,
                 Text::tr("%1 to %2 at %3: %4 cables, and %5 in the design. The two share too few names to say which.")
                     .arg(tierTitle(fabric, lower), tierTitle(fabric, upper), formatRate(gbps),
                          formatNumber(count.first), formatNumber(count.second))});
    }
}

class CableMatcher {
public:
    CableMatcher(const Fabric& fabric, const Fabric& design, IdVector<NodeId, NodeId> twins, Anomalies& found)
        : fabric_(fabric), design_(design), twins_(std::move(twins)), found_(found), isMatched_(fabric.linkCount()) {}

    void run() {
        std::vector<LinkId> unmatched;
        for (const LinkId id : design_.links()) {
            if (!match(id, true))
                unmatched.push_back(id);
        }
        for (const LinkId id : unmatched) {
            if (!match(id, false))
                reportMissing(id);
        }
        for (const LinkId id : fabric_.links()) {
            if (!isMatched_[id])
                found_.push_back(
                    {AnomalyKind::ExtraCable, Text::tr("%1 is not in the design.").arg(cableName(fabric_, id)), {id}});
        }
    }

private:
    static QString cableName(const Fabric& fabric, LinkId id) {
        const Link& link = fabric.link(id);
        const auto end = [&](NodeId node, const QString& port) {
            return uniqueName(fabric, node) + (port.isEmpty() ? QString() : ':' + port);
        };
        return end(link.lower, link.lowerPort) + "--" + end(link.upper, link.upperPort);
    }

    bool match(LinkId designed, bool onSamePorts) {
        const Link& wanted = design_.link(designed);
        const auto agrees = [](const QString& left, const QString& right) {
            return left.isEmpty() || right.isEmpty() || left == right;
        };
        if (!twins_[wanted.lower].valid())
            return false;
        for (const ArcId arc : fabric_.arcsFrom(twins_[wanted.lower])) {
            const LinkId id = linkOf(arc);
            if (isMatched_[id] || fabric_.to(arc) != twins_[wanted.upper] ||
                (onSamePorts &&
                 !(agrees(fabric_.fromPort(arc), wanted.lowerPort) && agrees(fabric_.toPort(arc), wanted.upperPort))))
                continue;
            isMatched_[id] = true;
            if (!onSamePorts)
                found_.push_back(
                    {AnomalyKind::MovedCable,
                     Text::tr("%1 is %2 in the design.").arg(cableName(fabric_, id), cableName(design_, designed)),
                     {id}});
            if (fabric_.link(id).gbps < wanted.gbps)
                found_.push_back(
                    {AnomalyKind::SlowLink,
                     Text::tr("%1 runs at %2, and at %3 in the design.")
                         .arg(cableName(fabric_, id), formatRate(fabric_.link(id).gbps), formatRate(wanted.gbps)),
                     {id}});
            return true;
        }
        return false;
    }

    void reportMissing(LinkId designed) {
        Anomaly anomaly{AnomalyKind::MissingCable, Text::tr("%1 is missing.").arg(cableName(design_, designed))};
        for (const NodeId end : {design_.link(designed).lower, design_.link(designed).upper}) {
            if (twins_[end].valid())
                anomaly.elements.emplace_back(twins_[end]);
            else
                anomaly.text += ' ' + Text::tr("So is %1.").arg(uniqueName(design_, end));
        }
        found_.push_back(std::move(anomaly));
    }

    const Fabric& fabric_;
    const Fabric& design_;
    IdVector<NodeId, NodeId> twins_;
    Anomalies& found_;
    IdVector<LinkId, bool> isMatched_;
};

} // namespace

void checkAgainstDesign(const Fabric& fabric, const Fabric& design, Anomalies& found) {
    IdVector<NodeId, NodeId> twins = counterparts(fabric, design);
    const auto shared = static_cast<std::size_t>(std::ranges::count_if(twins, &NodeId::valid));
    if (shared * 2 < std::min(fabric.nodeCount(), design.nodeCount()))
        compareCounts(fabric, design, found);
    else
        CableMatcher(fabric, design, std::move(twins), found).run();
}

} // namespace closeup
