#include "core/io/scenario/cabling_edits.h"

#include "core/io/scenario/scenario_file.h"
#include "core/io/text/quantity.h"
#include "core/model/base/error.h"
#include "core/model/base/parameter.h"
#include "core/model/base/text.h"
#include "core/model/fabric/fabric_edits.h"
#include "core/model/fabric/names.h"

namespace closeup {
namespace {

NodeId oneNodeNamed(const Fabric& fabric, const QString& name) {
    const Elements named = resolveName(fabric, name.trimmed());
    if (named.size() != 1 || !std::holds_alternative<NodeId>(named.front()))
        throw InputError(Text::tr("\"%1\" is not one switch or endpoint").arg(name));
    return std::get<NodeId>(named.front());
}

FabricPtr addSwitches(const Fabric& fabric, const QString& name, const QString& count) {
    const Parameter counted{.key = "count", .type = Parameter::Type::Whole, .min = 1, .max = maxSwitchesAdded};
    return withSwitchesLike(fabric, oneNodeNamed(fabric, name),
                            count.isEmpty() ? 1 : static_cast<int>(counted.parse(count)));
}

FabricPtr addCable(const Fabric& fabric, const QString& ends, const QString& speed) {
    const QStringList names = ends.split(ends.contains(" + ") ? " + " : "--");
    if (names.size() != 2)
        throw InputError(Text::tr("name the cable's two ends, as A--B or A + B"));
    return withCable(fabric, oneNodeNamed(fabric, names[0]), oneNodeNamed(fabric, names[1]),
                     speed.isEmpty() ? std::nullopt : std::optional(parseQuantity(speed, Dimension::Rate)));
}

FabricPtr moveCable(const Fabric& fabric, const QString& cable, const QString& end) {
    return withCableMoved(fabric, resolveOneLink(fabric, cable), oneNodeNamed(fabric, end));
}

FabricPtr changeSpeed(const Fabric& fabric, const QString& names, const QString& speed) {
    return withSpeed(fabric, resolveName(fabric, names), parseQuantity(speed, Dimension::Rate));
}

FabricPtr removeCables(const Fabric& fabric, const QString& names, const QString& /*value*/) {
    return withoutCables(fabric, resolveName(fabric, names));
}

} // namespace

std::vector<CablingEdit> cablingEdits() {
    return {{"add_switch", Text::tr("Add switches"),
             Text::tr("Add switches that are cabled as this one is, less its hosts"), "NAME[=COUNT]", Text::tr("Like"),
             Text::tr("How many"), "1", addSwitches},
            {"add_cable", Text::tr("Add a cable"), Text::tr("Add a cable between two nodes"), "A--B[=GBPS]",
             Text::tr("Between"), Text::tr("Speed, Gb/s"), Text::tr("As its neighbours"), addCable},
            {"move_cable",
             Text::tr("Move a cable"),
             Text::tr("Plug one end of a cable into another node"),
             "A--B=C",
             Text::tr("Cable"),
             Text::tr("New end"),
             {},
             moveCable},
            {"speed",
             Text::tr("Change a speed"),
             Text::tr("Give a cable, or all those of a node, another designed speed"),
             "NAME=GBPS",
             Text::tr("Cables of"),
             Text::tr("Speed, Gb/s"),
             {},
             changeSpeed},
            {"remove_cable",
             Text::tr("Remove cables"),
             Text::tr("Take out a cable, or all those of a node"),
             "NAME",
             Text::tr("Cables of"),
             {},
             {},
             removeCables}};
}

Scenario withCablingEdit(const Scenario& scenario, const CablingEdit& edit, const QString& subject,
                         const QString& value, QStringList& dropped) {
    if (value.isEmpty() && !edit.valueTitle.isEmpty() && edit.blankMeans.isEmpty())
        throw InputError(Text::tr("\"%1\" is missing").arg(edit.valueTitle));
    return withFabric(scenario, edit.apply(*scenario.fabric, subject, value), {}, &dropped);
}

} // namespace closeup
