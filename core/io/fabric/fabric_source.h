#pragma once

#include "core/io/text/text_file.h"

namespace closeup {

/// As readTextFile, but the path may also be a folder of LLDP outputs, with a file or a subfolder for each device.
/// They become one text, whose account names the other files. Throws InputError.
TextFile readFabricSource(const QString& path, const QString& encoding = {}, const QString& sheet = {});

} // namespace closeup
