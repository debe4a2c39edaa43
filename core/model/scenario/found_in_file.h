#pragma once

#include "core/model/scenario/scenario.h"

namespace closeup {

/// A scenario with no traffic, whose failures are what is noted in the fabric as found in its file. An
/// InfiniBand fabric is routed by destination.
Scenario scenarioAsFound(FabricPtr fabric);

/// Those of a scenario's failures that were found in the file; and of them, those at or in some elements.
Failures foundIn(const Scenario& scenario);
Failures foundAt(const Scenario& scenario, const Elements& elements);

/// Takes some of the entries of foundFailures for the design: they are failures no more, and the healthy fabric has
/// them too. The fabric is a new one with the same ids.
Scenario withAccepted(Scenario scenario, const Failures& found);

/// Gives `moved`, which is `original` on another fabric, the damage found in that one, in its saved views too. What
/// `original` had restored or accepted under the same name stays so.
Scenario withFoundCarried(Scenario moved, const Scenario& original);

/// The same scenario and views, with only the failures that the user added.
Scenario withoutFound(Scenario scenario);

} // namespace closeup
