#pragma once

#include "core/io/fabric/fabric_file.h"

namespace closeup {

class Shell;
struct Parts;

/// Tells a window whose fabric was read before it opened how that went, for Fabric > Import summary.
void rememberImport(Shell& shell, const QString& path, const ImportOptions& options, const ImportedFabric& imported);

// The parts of installFabricTools.
void installImporting(Shell& shell);
void installDownLists(Shell& shell);

/// Shows what a list of down and slow ports comes to, to be applied or corrected.
void openDownList(Shell& shell, const QString& text);

/// Puts another fabric under the scenario as one undoable edit, and says what no longer fitted.
void replaceFabric(Shell& shell, const QString& description, const FabricPtr& fabric, const Parts* parts = nullptr);

} // namespace closeup
