#pragma once

#include "core/engine/routing/router.h"
#include "core/engine/routing/usage.h"

namespace closeup {

/// How some share of a flow is spread over the shortest paths between two endpoints.
struct SprayedPaths {
    struct ArcShare {
        ArcId arc;
        double share = 0;
    };
    double share = 1;
    /// The sender's own links.
    std::vector<ArcShare> entry;
    /// Bundles, as items of the Usage: one for each hop between switches. Their weights include `share`.
    std::vector<std::uint32_t> hops;
    /// The links into the destination; none if the entry leads straight there.
    std::vector<ArcShare> exit;
};

/// Splits flows over all their shortest paths.
///
/// Evenly, each node gives each of its next hops the same share. Adaptively, it gives the arc from u to v a share in
/// proportion to
///     W(u,v) = capacity(u,v) * min(1, C(v) / In(v)),      C(u) = sum over v of W(u,v),
/// where In(v) is the capacity of all the arcs by which this flow can reach v. So a switch's onward capacity is shared
/// among the links that lead to it. The split follows capacity, and takes no account of other traffic.
///
/// The paths of a flow form one layer of arcs for each hop. Flows that reach the same switches in the same
/// proportions and leave them by the same arcs share that layer's work and its bundle.
class Sprayer {
public:
    /// Adds bundles to `usage` as they are needed. Not to be shared between threads.
    Sprayer(const Router& router, Usage& usage);
    ~Sprayer();

    /// The two must be joined by a live path. The result lasts until the next call.
    const SprayedPaths& spread(NodeId sender, NodeId destination);
    /// The same spread in parts, by how tight the arcs on a path are. Many hashed flows load the links as one sprayed
    /// flow does, but only those on a tight path are slowed by it.
    std::span<const SprayedPaths> lanes(NodeId sender, NodeId destination);

private:
    class Layers;

    std::unique_ptr<Layers> layers_;
};

} // namespace closeup
