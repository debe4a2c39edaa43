#pragma once

#include "app/command.h"
#include "core/io/fabric/import_options.h"

namespace closeup {

struct Scenario;

/// --column, --exclude, --down and the rest that say how users' own files are read.
Options fileOptions();

ImportOptions importOptionsFrom(const Arguments& arguments);
/// Applies --down and --parts.
void applyFileOptions(const Arguments& arguments, Scenario& scenario);

} // namespace closeup
