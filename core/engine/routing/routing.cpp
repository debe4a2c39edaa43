#include "core/engine/routing/routing.h"

#include "core/engine/routing/by_destination.h"
#include "core/engine/routing/hashing.h"
#include "core/engine/routing/router.h"

namespace closeup {

Routing routingOf(const RoutingSettings& settings) {
    switch (settings.mode) {
    case RoutingMode::Spray:
        return {.appendPath = appendHashedPath};
    case RoutingMode::Adaptive:
        return {.followsCapacity = true, .appendPath = appendHashedPath};
    case RoutingMode::Destination:
    case RoutingMode::Tables:
        return {.keepsOnePath = true,
                .readsTables = settings.mode == RoutingMode::Tables,
                .appendPath = [](const Router& router, const Connection& connection, std::vector<ArcId>& arcs) {
                    return router.destinationRoutes().appendPath(connection, arcs);
                }};
    case RoutingMode::Ecmp:
        break;
    }
    return {.keepsOnePath = true,
            .dependsOnSeed = true,
            .usesQueuePairs = true,
            .movesOnlyBrokenPaths = settings.hashing == Hashing::Resilient,
            .appendPath = appendHashedPath};
}

int streamsPerFlow(const RoutingSettings& settings) {
    return routingOf(settings).usesQueuePairs ? settings.queuePairs : 1;
}

} // namespace closeup
