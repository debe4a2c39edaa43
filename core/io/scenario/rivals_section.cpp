#include "core/io/json/fields.h"
#include "core/io/scenario/sections.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "core/model/scenario/scenario_parameters.h"

#include <algorithm>

namespace closeup {
namespace {

/// It is written as a scenario is, less its fabric if that is the owner's.
void describeFixedRival(Fields& parent, const Scenario& owner, Rival& rival) {
    Scenario held = rival.scenario ? *rival.scenario : Scenario{.fabric = owner.fabric, .preset = owner.preset};
    const auto describe = [&](Fields& fields, bool hasOwnFabric) {
        for (const Section& section : scenarioSections()) {
            if (section.describe != describeRivalsSection &&
                (hasOwnFabric || section.describe != describeFabricSection))
                section.describe(fields, section.key, held);
        }
    };
    parent.require("scenario");
    parent.custom(
        "scenario",
        [&] { return Fields::write([&](Fields& fields) { describe(fields, held.fabric != owner.fabric); }); },
        [&](const Json& json) {
            Fields::read(json, [&](Fields& fields) { describe(fields, json.find("fabric") != nullptr); });
            rival.scenario = std::make_shared<Scenario>(held);
        });
}

void describeRival(Fields& fields, const Scenario& owner, Rival& rival) {
    fields.require("name");
    fields.text("name", rival.name);
    fields.choice("kind", rival.kind, {"fixed", "healthy", "rerouted"});
    if (rival.kind == Rival::Kind::Rerouted)
        fields.choice("routing", rival.routing, parameterNamed(routingParameters(), "mode").choices);
    if (rival.kind == Rival::Kind::Fixed)
        describeFixedRival(fields, owner, rival);
}

} // namespace

void describeRivalsSection(Fields& root, const QString& key, Scenario& scenario) {
    Rivals& rivals = scenario.rivals;
    if (!root.isReading() && rivals == Rivals())
        return;
    root.object(key, [&](Fields& fields) {
        fields.flag("same_workload", rivals.shareWorkload);
        fields.optionalText("against", rivals.baseName);
        fields.list("with", rivals.list, [&](Fields& item, Rival& rival) {
            describeRival(item, scenario, rival);
            if (&*std::ranges::find(rivals.list, rival.name, &Rival::name) != &rival)
                throw InputError(Text::tr("\"%1\" is listed twice").arg(rival.name));
        });
        if (rivals.list.size() >= maxCompared)
            throw InputError(Text::tr("at most %1 scenarios can be compared").arg(maxCompared));
    });
}

} // namespace closeup
