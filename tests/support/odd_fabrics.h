#pragma once

#include "core/model/scenario/scenario.h"

namespace closeup::test {

/// Every name of hostileScenario holds this, and "zq" is in no other text. Wherever "zq"
/// shows without the rest, a name was taken for markup, a shortcut or a placeholder.
inline const QString hostileMark = QStringLiteral("<i>&lt;%1%2zq");

/// Two servers under two ToRs and two spines, with traffic, a job, failures and pauses. Devices, ports, containers
/// and the title hold formulas, tags, quotes and separators.
Scenario hostileScenario();

/// By name: everything failed, no traffic, one endpoint, one switch.
std::vector<std::pair<QString, Scenario>> degenerateScenarios();

/// The first "nan" or "inf" in a text, with what is around it; empty if there is none.
QString nonNumberIn(const QString& text);

} // namespace closeup::test
