#pragma once

#include "core/routing/routes.h"

namespace closeup {

/// Concrete paths for the listed streams of some Routes. The paths of one stream carry equal shares of it.
struct DealtPaths {
    /// Stream s has the paths from firstPath[s] up to firstPath[s + 1]: none unless its status is Ok.
    std::vector<std::size_t> firstPath{0};
    std::vector<std::size_t> firstArc{0};
    std::vector<ArcId> arcs;

    /// From the sender's own link, which is a neighbour's of the source after an NVLink hop, to the destination.
    std::span<const ArcId> path(std::size_t index) const {
        return {arcs.data() + firstArc[index], arcs.data() + firstArc[index + 1]};
    }
};

/// Under ECMP, each stream's own path. Otherwise `pathsPerStream` paths (one where there is no choice), dealt so that
/// each arc gets close to the share of all the streams that the routing gives it. Dense traffic is left out: route
/// the result of sampleDenseTraffic to include it.
DealtPaths dealPaths(const Routes& routes, int pathsPerStream, const std::stop_token& stop = {});

} // namespace closeup
