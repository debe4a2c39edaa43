#pragma once

#include "core/engine/evaluate/evaluate.h"
#include "core/model/scenario/scenario.h"

namespace closeup {

/// The scenario that a view shows: with its failures, and with its conditions or else the scenario's own.
Scenario withView(Scenario scenario, const SavedView& view);
/// Whether the scenario's results are those that the view's caption speaks of.
bool isAsInView(const Scenario& scenario, const SavedView& view);

/// A view by its title, or else by its number from 1. Throws InputError.
const SavedView& findView(const Scenario& scenario, const QString& titleOrNumber);

/// Evaluates each view in turn. Throws InputError if there is none.
void forEachView(const Scenario& scenario, EvaluateOptions options,
                 const std::function<void(const SavedView&, const ResultPair&)>& use);

} // namespace closeup
