#include "core/io/scenario/shared_workload.h"

#include "core/analysis/findings/traffic_edits.h"
#include "core/io/scenario/scenario_file.h"
#include "core/model/base/text.h"

#include <algorithm>

namespace closeup {
namespace {

TrafficPart movedPart(TrafficPart part, const FabricPtr& from, const FabricPtr& to) {
    try {
        return withFabric({.fabric = from, .traffic = {{part}}}, to).traffic.parts.front();
    } catch (const InputError&) {
        const auto* list = std::get_if<FlowList>(&part.source);
        const auto fits = [&](const Flow& flow) { return to->isEndpoint(std::max(flow.source, flow.destination)); };
        if (list == nullptr || list->demands || !std::ranges::all_of(*list->flows, fits))
            throw;
        part.assumptions << Text::tr("The listed flows name endpoints of another fabric, so they are placed by index.");
        return part;
    }
}

void giveWorkload(const Scenario& source, Scenario& target) {
    target.traffic = source.traffic;
    target.workload = source.workload;
    target.seed = source.seed;
    target.draws = source.draws;
    target.instantUs = source.instantUs;
    if (target.fabric == source.fabric)
        return;
    target.workload = withFabric({.fabric = source.fabric, .workload = source.workload}, target.fabric).workload;
    for (TrafficPart& part : target.traffic.parts)
        part = movedPart(std::move(part), source.fabric, target.fabric);
}

} // namespace

void shareWorkload(std::vector<Contender>& contenders, const QString& advice) {
    const auto owner = std::ranges::find_if(contenders, hasTraffic, &Contender::scenario);
    if (owner == contenders.end())
        return;
    for (Contender& contender : contenders) {
        try {
            giveWorkload(owner->scenario, contender.scenario);
        } catch (const InputError& error) {
            throw InputError(Text::tr("the workload of %1 does not fit %2: %3. %4")
                                 .arg(owner->name, contender.name, error.cause(), advice));
        }
    }
}

QString ownNameOf(const Scenario& scenario) {
    const auto hasOtherFabric = [&](const Rival& rival) {
        return rival.scenario && rival.scenario->fabric != scenario.fabric;
    };
    const std::vector<Rival>& rivals = scenario.rivals.list;
    QString name = std::ranges::any_of(rivals, hasOtherFabric) ? displayTitle(scenario) : Text::tr("Open scenario");
    while (std::ranges::count(rivals, name, &Rival::name) > 0)
        name = Text::tr("%1 (open)").arg(name);
    return name;
}

std::vector<Contender> contendersOf(const Scenario& scenario, const QString& advice) {
    Scenario own = scenario;
    own.rivals = {};
    std::vector<Contender> all{{ownNameOf(scenario), own}};
    for (const Rival& rival : scenario.rivals.list) {
        all.push_back({rival.name, rival.kind == Rival::Kind::Fixed     ? *rival.scenario
                                   : rival.kind == Rival::Kind::Healthy ? healthyTwin(own)
                                                                        : own});
        if (rival.kind == Rival::Kind::Rerouted)
            all.back().scenario.routing.mode = rival.routing;
    }
    if (scenario.rivals.shareWorkload)
        shareWorkload(all, advice);
    std::ranges::stable_partition(all, [&](const Contender& each) { return each.name == scenario.rivals.baseName; });
    return all;
}

} // namespace closeup
