#include "app/idle_options.h"

#include "app/input_notes.h"
#include "core/analysis/findings/traffic_edits.h"
#include "core/engine/routing/routing.h"
#include "core/io/scenario/source.h"
#include "core/model/base/text.h"

#include <QFileInfo>

#include <utility>

namespace closeup {
namespace {

/// A part of the scenario that does not matter, and why.
struct IdlePart {
    QString reason;
    std::function<void(Scenario&)> reset;
};

std::vector<IdlePart> idleParts(Scenario scenario, const ScenarioUse& use) {
    std::vector<IdlePart> parts;
    if (use.disregard != nullptr) {
        use.disregard(scenario);
        parts.push_back({Text::tr("this command does not depend on it"), use.disregard});
    }
    if (!use.measures)
        parts.push_back(
            {Text::tr("this command shows no power or cost"), [](Scenario& each) { each.parts.edited.clear(); }});
    if (!scenario.congestion.enabled && !use.simulates) {
        parts.push_back({Text::tr("nothing is simulated without --cc"), [use](Scenario& each) {
                             const CongestionSettings given = std::exchange(each.congestion, {});
                             each.congestion.enabled = given.enabled;
                             if (use.measures)
                                 each.congestion.parameters = given.parameters;
                             if (!use.routesOnlyItsTraffic)
                                 each.congestion.flap = given.flap;
                         }});
    }
    if (use.routesOnlyItsTraffic && !hasTraffic(scenario))
        parts.push_back({Text::tr("there is no traffic and no job"), disregardLoad});
    if (scenario.workload.jobs.empty())
        parts.push_back({Text::tr("there is no job"), [](Scenario& each) { each.workload.phase = {}; }});
    if (!routingOf(scenario.routing).usesQueuePairs)
        parts.push_back({Text::tr("it applies only under ecmp"), [](Scenario& each) { each.routing.queuePairs = 1; }});
    if (!routingOf(scenario.routing).dependsOnSeed && !use.measures)
        parts.push_back({Text::tr("it applies only under ecmp"), [](Scenario& each) { each.draws = {}; }});
    return parts;
}

bool readsAlike(const QString& source, const ImportOptions& options, const Fabric& fabric) {
    try {
        return openSource(source, options).scenario.fabric->draft() == fabric.draft();
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

void disregardLoad(Scenario& scenario) {
    scenario.traffic = {};
    scenario.workload = {};
    scenario.routing = {};
    scenario.congestion = {};
    scenario.seed = 1;
    scenario.draws = {};
    scenario.instantUs.reset();
}

void OptionTrail::apply(const QString& key, const std::function<void(const QString&)>& change) {
    arguments_.forEach(key, [&](const QString& value) {
        Scenario before = scenario_;
        change(value);
        if (before != scenario_)
            steps_.push_back({arguments_.nameOf(key) + ' ' + value, std::move(before), scenario_});
    });
}

void OptionTrail::tellIdle(const ScenarioUse& use) const {
    if (use.savesScenario || use.variesScenario)
        return;
    const std::vector<IdlePart> parts = idleParts(scenario_, use);
    for (Step step : steps_) {
        for (const IdlePart& part : parts) {
            part.reset(step.before);
            part.reset(step.after);
            if (step.before == step.after) {
                tellIdleOption(step.option, part.reason);
                break;
            }
        }
    }
}

void tellIdleImportOptions(const QString& source, const ImportOptions& options, const Fabric& fabric) {
    // A pipe can be read only once.
    for (const QString& path : {source, options.nodeFile}) {
        if (const QFileInfo info(path); info.exists() && !info.isFile() && !info.isDir())
            return;
    }
    const auto tryWithout = [&](const char* flag, auto member, const QString& reason) {
        ImportOptions without = options;
        without.*member = {};
        if (without != options && readsAlike(source, without, fabric))
            tellIdleOption(flag, reason);
    };
    const QString alike = Text::tr("%1 gives the same fabric without it").arg(source);
    const QString hasSpeeds = Text::tr("%1 has no such links whose speed is left open").arg(source);
    tryWithout("--host-gbps", &ImportOptions::hostGbps, hasSpeeds);
    tryWithout("--trunk-gbps", &ImportOptions::trunkGbps, hasSpeeds);
    tryWithout("--oversubscription", &ImportOptions::oversubscription, hasSpeeds);
    tryWithout("--column", &ImportOptions::columns, alike);
    tryWithout("--nodes", &ImportOptions::nodeFile, alike);
    tryWithout("--exclude", &ImportOptions::exclude, alike);
    tryWithout("--correct", &ImportOptions::corrections, alike);
}

} // namespace closeup
