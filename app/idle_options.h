#pragma once

#include "core/analysis/report/arguments.h"
#include "core/io/fabric/import_options.h"
#include "core/model/scenario/scenario.h"

namespace closeup {

/// What a command does with its scenario, from which follows which options can have an effect.
struct ScenarioUse {
    /// It writes the scenario to --out, which may be the scenario file that it came from.
    bool savesScenario = false;
    /// It goes on to change the scenario, so any setting may come to matter.
    bool variesScenario = false;
    /// With or without --cc.
    bool simulates = false;
    /// It shows power and cost, or the ten measures, which bring traffic of their own.
    bool measures = false;
    /// It routes nothing but the scenario's own traffic and jobs.
    bool routesOnlyItsTraffic = false;
    /// It goes by the fabric's file, whatever is failed or restored.
    bool ignoresFailures = false;
    /// Resets what it does not depend on.
    void (*disregard)(Scenario&) = nullptr;
};

/// For ScenarioUse::disregard: leaves the fabric, its failures and its parts.
void disregardLoad(Scenario& scenario);

/// Applies options to a scenario and remembers what each changed. One that changed only what the command does not
/// depend on had no effect. One that changed nothing holds as it was asked, and is not remarked on.
class OptionTrail {
public:
    OptionTrail(const Arguments& arguments, Scenario& scenario) : arguments_(arguments), scenario_(scenario) {}

    /// As Arguments::forEach, where `change` edits the scenario.
    void apply(const QString& key, const std::function<void(const QString&)>& change);
    /// For a numeric option that is one field of the scenario.
    template <class Value>
    void set(const QString& key, Value& field) {
        apply(key, [&](const QString& /*text*/) { field = arguments_.as<Value>(key); });
    }
    template <class Value>
    void set(const QString& key, std::optional<Value>& field) {
        apply(key, [&](const QString& /*text*/) { field = arguments_.as<Value>(key); });
    }
    void tellIdle(const ScenarioUse& use) const;

private:
    struct Step {
        QString option;
        Scenario before;
        Scenario after;
    };

    const Arguments& arguments_;
    Scenario& scenario_;
    std::vector<Step> steps_;
};

/// Reads a fabric file again without each of its options in turn, and tells of those that made no difference.
void tellIdleImportOptions(const QString& source, const ImportOptions& options, const Fabric& fabric);

} // namespace closeup
