#pragma once

#include "core/model/fabric/fabric.h"
#include "core/model/scenario/observed.h"

namespace closeup {

/// Paused links that the counters lead to one place.
struct MeasuredPauseTree {
    enum class Origin {
        /// A port that is nearly full, and not paused itself.
        FullPort,
        /// An endpoint that pauses its switch.
        Endpoint,
        /// A switch at which the trail ends, and none of whose ports is known to be full.
        Switch,
        /// Links that wait for each other.
        Cycle
    };

    Origin origin = Origin::Switch;
    /// The full port's link, the endpoint, the switch, or one link of the cycle.
    Element root{};
    std::vector<ArcId> paused{};
    /// The sum of their readings, in the unit of PortReadings::pauseMeasure.
    double total = 0;
};

/// Follows each paused link to the most paused port by which its traffic could go on, until there is none. The heaviest
/// tree comes first. Counters do not say which flows go where, so this is the likeliest reading and no proof.
std::vector<MeasuredPauseTree> findMeasuredPauseTrees(const Fabric& fabric, const PortReadings& readings);

} // namespace closeup
