#pragma once

#include "core/model/fabric/fabric.h"

#include <optional>

namespace closeup {

enum class FabricFormat { CablingCsv, Dot, GraphMl, SimAi };

/// The format that a word names: "csv", "dot", "graphml" or "simai". The first three are also file extensions.
std::optional<FabricFormat> fabricFormatNamed(const QString& word);

/// The contents of a file that readFabric turns back into the same graph.
QByteArray exportFabric(const Fabric& noted, FabricFormat format);

/// What the format cannot hold of this fabric, and the user would not expect to lose.
QStringList exportWarnings(const Fabric& fabric, FabricFormat format);

} // namespace closeup
