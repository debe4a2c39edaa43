#pragma once

#include "core/analysis/measures/scorecard.h"
#include "core/model/scenario/scenario.h"

namespace closeup {

struct Contender {
    QString name;
    Scenario scenario;
};

struct ComparisonColumn {
    QString name;
    Scenario scenario;
    Scorecard card;
    /// What stands above the ten measures: the jobs' figures, the parts, and the traffic's. Their keys are whole.
    std::vector<Measure> overview{};

    Summary summary() const;
};

/// Scenarios side by side. Changes are against the first.
struct Comparison {
    std::vector<ComparisonColumn> columns;

    /// A caveat that is not true of all columns begins with the names of those that it is true of.
    QStringList caveats() const;
    double progress() const;
    /// Whether a column's links can be set against the first's, one by one.
    bool sharesFabric(std::size_t column) const;
};

struct CompareOptions {
    /// Off, only the ten measures are taken.
    bool withOverview = true;
    bool withMeasures = true;
    /// As in EvaluateOptions.
    std::vector<ResultPtr> earlier{};
    /// Finished columns of an earlier comparison with the same `withOverview`, to take over where a scenario is the
    /// same.
    std::vector<ComparisonColumn> known{};
    /// Called on the comparing thread, each time one more measure is done.
    std::function<void(const Comparison&)> observer{};
    std::stop_token stop{};
};

/// Throws InputError, naming the contender, and Cancelled.
Comparison compareScenarios(std::vector<Contender> contenders, const CompareOptions& options = {});

/// The scorecard's columns: the healthy twin, then the scenario. If nothing has failed, the scenario alone.
std::vector<Contender> healthyAndNow(const Scenario& scenario);

} // namespace closeup
