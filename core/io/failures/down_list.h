#pragma once

#include "core/fabric/failures.h"
#include "core/io/text/text_file.h"

namespace closeup {

struct DownList {
    Failures failures;
    /// What was not taken, and why.
    QStringList warnings;
};

/// Reads what is down or slow from the output of sinfo, from a table with the columns device, port, state and speed,
/// or from lines such as "leaf1 swp3", "leaf1:swp3 200G" and "leaf1--spine2". Throws InputError.
DownList readDownList(const Fabric& fabric, const TextFile& file);

/// Whether a dropped file is surely such a list: sinfo's output, or a table of ports with their states.
bool looksLikeDownList(const TextFile& file);

/// The failures with those of a list added. A link that is down in either stays down.
Failures withDownList(const Fabric& fabric, Failures failures, const DownList& list);

/// "3 down and 1 slow".
QString describeDownList(const DownList& list);

} // namespace closeup
