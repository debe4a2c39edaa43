#pragma once

#include "app/command.h"

#include <optional>

namespace closeup {

/// Whether the command has a place for each of the words, and none of them asks for help.
bool fitsCommand(const Command& command, const QStringList& words);

/// Reads the words after a command's name. Returns nothing if they asked for help or the version, which it printed.
/// Throws InputError for bad usage. `others` are listed in the help.
std::optional<Arguments> parseCommandLine(const Command& command, const QStringList& words,
                                          const std::vector<Command>& others);

} // namespace closeup
