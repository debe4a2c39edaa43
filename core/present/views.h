#pragma once

#include "core/scenario/scenario.h"

namespace closeup {

Conditions conditionsOf(const Scenario& scenario);
Scenario withConditions(Scenario scenario, const Conditions& conditions);

/// The scenario that a view shows: with its failures, and with its conditions or else the scenario's own.
Scenario withView(Scenario scenario, const SavedView& view);
/// Whether the scenario's results are those that the view's caption speaks of.
bool isAsInView(const Scenario& scenario, const SavedView& view);

/// A view by its title, or else by its number from 1. Throws InputError.
const SavedView& findView(const Scenario& scenario, const QString& titleOrNumber);

} // namespace closeup
