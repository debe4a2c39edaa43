#pragma once

#include "app/command.h"

#include <optional>

namespace closeup {

/// `--language`, which every command takes.
Option languageOption();
/// Its value, which is needed before the words are parsed, since the help and the parser's errors are in it.
std::optional<QString> languageAmong(const QStringList& words);

} // namespace closeup
