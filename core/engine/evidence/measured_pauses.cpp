#include "core/engine/evidence/measured_pauses.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace closeup {
namespace {

/// A port counts as paused from this share of the highest reading on.
constexpr double noticeablePauseShare = 0.02;
constexpr double nearlyFullShare = 0.85;

using PauseRoot = std::pair<MeasuredPauseTree::Origin, Element>;

/// Of the arcs by which traffic that came over `arc` can go on, the one with the highest value above `least`.
template <class ValueOf>
ArcId highestOnward(const Fabric& fabric, ArcId arc, double least, const ValueOf& valueOf) {
    const auto tierOf = [&](NodeId node) { return fabric.node(node).tier; };
    const bool descends = tierOf(fabric.to(arc)) < tierOf(fabric.from(arc));
    ArcId highest;
    for (const ArcId next : fabric.arcsFrom(fabric.to(arc))) {
        if (fabric.to(next) == fabric.from(arc) || (descends && tierOf(fabric.to(next)) > tierOf(fabric.to(arc))))
            continue;
        if (const double value = valueOf(next); value > least) {
            least = value;
            highest = next;
        }
    }
    return highest;
}

PauseRoot rootOfPause(const Fabric& fabric, const PortReadings& readings, const IdVector<ArcId, double>& pauses,
                      double threshold, ArcId arc) {
    using enum MeasuredPauseTree::Origin;
    for (std::vector<ArcId> trail; !fabric.isEndpoint(fabric.to(arc));) {
        if (const auto again = std::ranges::find(trail, arc); again != trail.end())
            return {Cycle, linkOf(*std::min_element(again, trail.end()))};
        trail.push_back(arc);
        if (const ArcId next = highestOnward(fabric, arc, threshold, [&](ArcId each) { return pauses[each]; });
            next.valid()) {
            arc = next;
            continue;
        }
        const ArcId full = highestOnward(fabric, arc, nearlyFullShare, [&](ArcId each) {
            return readings[Measured::Gbps][each] / fabric.link(linkOf(each)).gbpsAsFound();
        });
        return full.valid() ? PauseRoot(FullPort, linkOf(full)) : PauseRoot(Switch, fabric.to(arc));
    }
    return {Endpoint, fabric.to(arc)};
}

} // namespace

std::vector<MeasuredPauseTree> findMeasuredPauseTrees(const Fabric& fabric, const PortReadings& readings) {
    const std::optional<Measured> measure = readings.pauseMeasure();
    if (!measure)
        return {};
    const IdVector<ArcId, double>& pauses = readings[*measure];
    const double threshold =
        noticeablePauseShare * std::accumulate(pauses.begin(), pauses.end(), 0.0,
                                               [](double most, double each) { return each > most ? each : most; });
    std::map<PauseRoot, MeasuredPauseTree> byRoot;
    for (const ArcId arc : fabric.arcs()) {
        if (pauses[arc] > threshold) {
            const PauseRoot root = rootOfPause(fabric, readings, pauses, threshold, arc);
            MeasuredPauseTree& tree =
                byRoot.try_emplace(root, MeasuredPauseTree{root.first, root.second}).first->second;
            tree.paused.push_back(arc);
            tree.total += pauses[arc];
        }
    }
    std::vector<MeasuredPauseTree> trees;
    trees.reserve(byRoot.size());
    for (auto& [root, tree] : byRoot)
        trees.push_back(std::move(tree));
    std::ranges::stable_sort(trees, std::greater(), &MeasuredPauseTree::total);
    return trees;
}

} // namespace closeup
