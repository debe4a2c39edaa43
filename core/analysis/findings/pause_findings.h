#pragma once

#include "core/analysis/findings/findings.h"
#include "core/engine/congestion/pause_trees.h"

namespace closeup {

/// Where a tree's pauses start and whom they hurt, in a few sentences.
QString describePauseTree(const CongestionResult& result, const PauseTree& tree);
/// Whose flows the culprits and the victims are. Empty if the scenario has one job or part of traffic only.
QString describePauseOwners(const Result& result, const PauseTree& tree);

/// How many links a finished simulation paused, and the root of the worst tree.
std::vector<Finding> pauseFindings(const Result& result);

} // namespace closeup
