// What the reports of the studies share.

#pragma once

#include "core/analysis/report/analysis.h"
#include "core/analysis/studies/impact.h"

namespace closeup {

/// For Table::applyCase, from the scenario's whole list of failures in a row's case.
std::function<void(std::size_t, Scenario&)> settingFailures(std::function<Failures(std::size_t row)> failuresOf);
/// For Analysis::disregard: no study simulates.
void disregardSimulation(Scenario& scenario);

/// Appends a column, or a cell, for each of impactFigures.
void addImpactColumns(std::vector<Column>& columns, const Baseline& baseline);
void addImpactCells(Row& row, const Baseline& baseline, const Impact& impact);
/// Says how many hash draws the figures rest on, as the figure `draws` and as a caveat. `method` is the caveat for
/// several draws, with %1 for their number. 0 stands for a scenario in which the hashes have no part.
void noteDraws(Report& report, int draws, const QString& method);
/// The sentence that every study with a bisection column owes its reader.
QString bisectionCaveat();

} // namespace closeup
