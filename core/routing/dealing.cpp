#include "core/routing/dealing.h"

#include "core/base/cancel.h"

#include <algorithm>
#include <optional>

namespace closeup {
namespace {

/// Gives each new path to the arcs that are furthest behind their share. It weighs a path to its end, since the
/// choice of an uplink may fix the downlink too.
class Dealer {
public:
    Dealer(const Routes& routes, int pathsPerStream)
        : routes_(routes), fabric_(routes.fabric()), pathsPerStream_(pathsPerStream), arcs_(fabric_.arcCount()),
          nodes_(fabric_.nodeCount()) {
        std::vector<double> paths(routes.streamCount());
        std::fill_n(paths.begin(), routes.listedStreamCount(), pathsPerStream);
        const std::vector<double> due = routes.usage.loads(paths);
        for (const ArcId arc : fabric_.arcs()) {
            arcs_[arc].step = due[arc.value] > 0 ? 1 / due[arc.value] : 0;
            arcs_[arc].cost = arcs_[arc].step / 2;
        }
    }

    void deal(std::size_t stream, DealtPaths& dealt) {
        stream_ = stream;
        usable_.clear();
        routes_.usage.forEachResource(stream, [&](Resource resource, double) {
            if (resource < fabric_.arcCount())
                usable_.emplace_back(resource);
        });
        const NodeId destination = fabric_.to(usable_.back());
        nodes_[destination] = {stream, 0};
        for (std::size_t left = usable_.size(); left > 0; --left) {
            const ArcId arc = usable_[left - 1];
            arcs_[arc].stream = stream;
            NodeCost& node = nodes_[fabric_.from(arc)];
            node = {stream, node.stream == stream ? std::min(node.toGo, costVia(arc)) : costVia(arc)};
        }
        for (int path = 0; path < pathsPerStream_; ++path) {
            const std::size_t first = dealt.arcs.size();
            for (NodeId node = fabric_.from(usable_.front()); node != destination; node = fabric_.to(dealt.arcs.back()))
                dealt.arcs.push_back(cheapestFrom(node));
            dealt.firstArc.push_back(dealt.arcs.size());
            const bool isOnlyPath = dealt.arcs.size() - first == usable_.size();
            for (std::size_t index = dealt.arcs.size(); index-- > first;) {
                const ArcId arc = dealt.arcs[index];
                arcs_[arc].cost += arcs_[arc].step * (isOnlyPath ? pathsPerStream_ : 1);
                nodes_[fabric_.from(arc)].toGo = costVia(cheapestFrom(fabric_.from(arc)));
            }
            if (isOnlyPath)
                return;
        }
    }

private:
    struct ArcCost {
        /// The last stream that could use it.
        std::size_t stream = SIZE_MAX;
        /// The fraction of its due that has been dealt, and what one more path adds.
        double cost = 0;
        double step = 0;
    };
    struct NodeCost {
        std::size_t stream = SIZE_MAX;
        double toGo = 0;
    };

    double costVia(ArcId arc) const { return arcs_[arc].cost + nodes_[fabric_.to(arc)].toGo; }

    ArcId cheapestFrom(NodeId node) const {
        ArcId cheapest;
        double least = 0;
        for (const ArcId arc : fabric_.arcsFrom(node)) {
            if (arcs_[arc].stream == stream_ && (!cheapest.valid() || costVia(arc) < least)) {
                cheapest = arc;
                least = costVia(arc);
            }
        }
        return cheapest;
    }

    const Routes& routes_;
    const Fabric& fabric_;
    int pathsPerStream_;
    IdVector<ArcId, ArcCost> arcs_;
    IdVector<NodeId, NodeCost> nodes_;
    std::size_t stream_ = 0;
    std::vector<ArcId> usable_;
};

} // namespace

DealtPaths dealPaths(const Routes& routes, int pathsPerStream, const std::stop_token& stop) {
    std::optional<Dealer> dealer;
    if (routes.router->settings().mode != RoutingMode::Ecmp)
        dealer.emplace(routes, pathsPerStream);
    DealtPaths dealt;
    for (std::size_t stream = 0; stream < routes.listedStreamCount(); ++stream) {
        throwIfCancelled(stop);
        if (routes.status[stream] == FlowStatus::Ok && dealer) {
            dealer->deal(stream, dealt);
        } else if (routes.status[stream] == FlowStatus::Ok) {
            std::ranges::copy(routes.path(stream), std::back_inserter(dealt.arcs));
            dealt.firstArc.push_back(dealt.arcs.size());
        }
        dealt.firstPath.push_back(dealt.firstArc.size() - 1);
    }
    return dealt;
}

} // namespace closeup
