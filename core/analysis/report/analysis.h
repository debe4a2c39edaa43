#pragma once

#include "core/analysis/report/arguments.h"
#include "core/analysis/report/report.h"
#include "core/engine/evaluate/result.h"
#include "core/model/scenario/scenario.h"

#include <stop_token>

namespace closeup {

/// How a caller follows an analysis and ends it. One that is stopped returns what it has, marked incomplete; it throws
/// Cancelled if that is nothing.
struct RunControl {
    std::stop_token stop{};
    /// Any thread may call it.
    std::function<void(double fraction)> onProgress = [](double /*fraction*/) {};
    /// Called on the analysis's own thread. Empty if nobody wants partial reports.
    std::function<void(const Report&)> onPartial{};
    /// Results and a report to take finished work from. They only save time, and any may be null.
    std::vector<ResultPtr> earlier{};
    std::shared_ptr<const Report> previous{};
};

/// Evaluates under a control's stop, reports the simulation's progress, and reuses what the control offers.
ResultPtr evaluateFor(const RunControl& control, const Scenario& scenario, Stages stages = loadOnly);

/// A question that can be asked of a scenario. From this come its subcommand, its page and its section of a report.
struct Analysis {
    /// What --out and Export write: a folder with a file for each named table, the same with summary.csv, or one file
    /// with the first named table.
    enum class Output { TablesAndSummary, Tables, OneTable };

    /// The subcommand.
    QString key;
    QString title;
    /// One line for --help.
    QString summary;
    /// Its page shows this until it has run. It begins with the question that it answers.
    QString introduction{};
    /// Those that have a title get a field on its page.
    Parameters parameters{};
    /// Runs on any thread. Throws InputError and Cancelled.
    std::function<Report(const Scenario&, const Arguments&, const RunControl&)> run{};
    Output output = Output::TablesAndSummary;
    /// Resets the parts of a scenario that it does not depend on, so that editing them leaves its report current.
    void (*disregard)(Scenario&) = nullptr;
    /// It simulates pauses whether or not the scenario asks for that.
    bool simulates = false;
    /// It depends on what was observed.
    bool readsObserved = false;
    /// The window shows it somewhere other than in the list of studies.
    bool hasOwnPage = false;
    /// It is of fabrics that it makes, so its report outlasts the scenario's.
    bool buildsFabrics = false;
    /// Whether a scenario has what it needs, and so whether the report's dialog offers it.
    bool (*appliesTo)(const Scenario&) = [](const Scenario& /*scenario*/) { return true; };
    /// More parameters, which its page keeps behind a button.
    struct {
        QString title{};
        QString explanation{};
        Parameters parameters{};
    } more{};

    Parameters allParameters() const { return parameters + more.parameters; }
    /// What of a scenario its report depends on: compare two of these to tell whether it is out of date.
    Scenario inputsOf(const Scenario& scenario) const;
};

/// Every analysis, in the order of the help and of the list of studies; see analyses/registry.cpp.
const std::vector<Analysis>& analyses();
/// Throws InputError, with the nearest key, if there is no such one.
const Analysis& analysisNamed(const QString& key);

} // namespace closeup
