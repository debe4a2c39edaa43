#include "core/engine/routing/routing.h"

#include "core/engine/routing/hashing.h"

namespace closeup {

Routing routingOf(const RoutingSettings& settings) {
    switch (settings.mode) {
    case RoutingMode::Spray:
        return {.appendPath = appendHashedPath};
    case RoutingMode::Adaptive:
        return {.followsCapacity = true, .appendPath = appendHashedPath};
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
