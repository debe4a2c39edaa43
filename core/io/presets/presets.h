#pragma once

#include "core/model/design/brief.h"
#include "core/model/fabric/fabric.h"

namespace closeup {

/// The fabrics that come with the program, from resources/presets.
QStringList presetNames();
QString presetDescription(const QString& name);
/// What its sources state, and which they are. What had to be assumed is in the fabric's traits.
QString presetPublishedFacts(const QString& name);
/// The choices that give its switches and cables, for the designer to start from.
DesignBrief presetBrief(const QString& name);

/// Throws InputError, with the nearest name, if there is no such preset.
FabricPtr loadPreset(const QString& name);

} // namespace closeup
