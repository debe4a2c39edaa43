#pragma once

#include "core/io/fabric/fabric_file.h"

#include <functional>

class QWidget;

namespace closeup {

struct Theme;

using UseImport = std::function<void(const ImportOptions&, const ImportedFabric&)>;

/// Shows how a fabric file is read, and reads it again as the user fills in and corrects what it leaves unsaid.
/// A file with no text is read from its path. `use` is called if the user accepts.
void openImportDialog(QWidget& window, const Theme& theme, const TextFile& file, const ImportOptions& options,
                      const UseImport& use);

/// Whether a file left out speeds, or has GPUs of which it does not give the model, so that the user should be asked.
bool leavesChoices(const FabricTraits& traits, const ImportSummary& summary);

} // namespace closeup
