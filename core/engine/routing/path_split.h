#pragma once

#include "core/engine/routing/routes.h"

namespace closeup {

/// Concrete paths for the listed streams of some Routes.
struct SplitPaths {
    /// Stream s has the paths from firstPath[s] up to firstPath[s + 1]: none unless its status is Ok.
    std::vector<std::size_t> firstPath{0};
    std::vector<std::size_t> firstArc{0};
    std::vector<ArcId> arcs;
    /// By path, the part of its stream that it carries.
    std::vector<double> shares;

    void add(std::span<const ArcId> pathArcs, double share);
    /// From the sender's own link, which is a neighbour's of the source after an NVLink hop, to the destination.
    std::span<const ArcId> path(std::size_t index) const {
        return {arcs.data() + firstArc[index], arcs.data() + firstArc[index + 1]};
    }
};

/// Each stream's own path, if it keeps one. A sprayed stream gets all its paths if it has at most `pathsPerStream`.
/// Otherwise it gets about that many, chosen so that each arc gets close to the share of all the streams that the
/// routing gives it. One slow link holds back a whole stream, so further paths take it over the slow links that it
/// crosses, in their true shares. Dense traffic is left out: route the result of sampleDenseTraffic to include it.
SplitPaths splitAcrossPaths(const Routes& routes, int pathsPerStream, const std::stop_token& stop = {});

} // namespace closeup
