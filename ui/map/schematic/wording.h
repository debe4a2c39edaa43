#pragma once

#include "core/analysis/shape/schematic.h"

/// The words on a schematic. A list holds wordings of one thing, the longest first.
namespace closeup {

QStringList cardWordings(const Fabric& fabric, const SchematicCard& card);
QStringList boxWordings(const Fabric& fabric, const SchematicBox& box);
/// Under those, where there is room.
QStringList boxDetails(const FabricState& state, const SchematicBox& box);

/// Two lines beside a row, or beside the cables that leave it.
struct SideNote {
    QStringList title;
    QStringList detail;
};
SideNote tierNote(const Fabric& fabric, const TierFacts& tier);
SideNote cableNote(const TierFacts& tier);

} // namespace closeup
