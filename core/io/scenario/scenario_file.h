#pragma once

#include "core/io/text/text_file.h"
#include "core/model/scenario/scenario.h"

namespace closeup {

/// The contents of a .closeup file. Throws InputError if they would be past the size that can be read back.
QByteArray scenarioText(const Scenario& scenario);
/// Atomically. Throws InputError, leaving any old file whole.
void saveScenario(const QString& path, const Scenario& scenario);

bool looksLikeScenario(const TextFile& file);
/// Throws InputError with file, line and cause.
Scenario readScenario(const TextFile& file);

/// Changes one setting by its path in the file, as in "routing.hashing=modulo" or "traffic.parts.0.label=mine".
/// The value is JSON, or else plain text. Throws InputError.
Scenario withSetting(Scenario scenario, const QString& assignment);

/// The same scenario on another fabric, with its failures and flows found again by name. `preset` is as in Scenario.
/// A section that names something that is gone is left out and a sentence is added to `dropped`; with no such list,
/// that is an InputError.
Scenario withFabric(const Scenario& scenario, FabricPtr fabric, const QString& preset = {},
                    QStringList* dropped = nullptr);
/// The same scenario on a newer dump of its fabric, where things are found again by GUID before they are by name. It
/// keeps the hardware that was stated, and remembers the earlier fabric. `notes` gets what no longer matches.
Scenario withUpdatedFabric(const Scenario& scenario, FabricPtr fabric, const QString& preset, QStringList& notes);

} // namespace closeup
