#pragma once

#include "core/io/json/json.h"
#include "core/io/text/text_file.h"

namespace closeup {

/// The first YAML document that is not empty, with aliases and merge keys resolved and every scalar as text. Further
/// documents go into the account. Throws InputError, with file and line.
Json parseYaml(const TextFile& file, FileAccount& account);

} // namespace closeup
