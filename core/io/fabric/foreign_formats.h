#pragma once

#include "core/io/text/text_file.h"

/// Files that describe a network in a way that Closeup does not read.
namespace closeup {

/// Whether the file is in a format that can be named, such as InfraGraph.
bool isForeignFormat(const TextFile& file);

/// Whether it is JSON of a format that is read or can be named, and so no scenario, whatever words it holds.
bool isKnownJson(const TextFile& file);

/// Throws InputError for such a file, and for any other JSON, YAML or XML. Ask the readers first.
void refuseForeignFormat(const TextFile& file);

/// The formats that are read, for a message.
QString fabricFormatsRead();

} // namespace closeup
