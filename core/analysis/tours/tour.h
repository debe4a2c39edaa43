#pragma once

#include "core/model/scenario/scenario.h"

namespace closeup {

/// Views that explain any fabric, from one server up to the whole, and then under load, with a switch down, and with
/// pauses spreading. A level that the fabric lacks is left out. The load is the scenario's own, if it has any.
std::vector<SavedView> makeTour(const Scenario& scenario);

} // namespace closeup
