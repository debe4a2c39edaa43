#pragma once

#include "core/io/text/text_file.h"
#include "core/model/fabric/failures.h"

#include <optional>

namespace closeup {

struct Table;

enum class DownVerdict {
    Down,
    Slow,
    Up,
    /// The device is known, and has no cable on that port.
    NoCable,
    /// It says nothing of what is down now: a heading, a counter, an event that a later one undid.
    Skipped,
    /// Not understood, or not of this fabric.
    Unknown
};

/// What became of one line of a list.
struct DownLine {
    qint64 number = 0;
    DownVerdict verdict = DownVerdict::Skipped;
    /// What it names in the fabric, or else why it was not used.
    QString takenFor{};
    QString text{};
};

struct DownList : FileAccount {
    Failures failures{};
    std::vector<DownLine> lines{};
    /// Why it is no list for this fabric, if nothing at all in it was recognised.
    std::optional<InputError> refusal{};
};

/// Reads what is down or slow from any of the forms in docs/down-lists.md. A line that is not understood fails nothing,
/// and is a warning. Throws InputError if nothing in the list is recognised.
DownList readDownList(const Fabric& fabric, const TextFile& file);
/// The same, but a refusal comes with the lines, to be shown beside them.
DownList previewDownList(const Fabric& fabric, const TextFile& file);

/// Whether a text has the form of such a list, whatever it names: a tool's output, or a table of ports and states.
bool looksLikeDownList(const TextFile& file);
/// Whether a dropped file is a list to apply to this fabric, rather than traffic or another fabric. The output of
/// iblinkinfo is both, and is a list if this fabric has its devices. Only the file's start is tried.
bool isDownListFor(const Fabric& fabric, const TextFile& file);

/// The failures with those of a list added. A link that is down in either stays down.
Failures withDownList(const Fabric& fabric, Failures failures, const DownList& list);

/// "3 down and 1 slow".
QString describeDownList(const DownList& list);
/// "Lines: 4 matched, 60 up, 1 unknown".
QString describeDownLines(const DownList& list);
/// A row for each line.
Table downLinesTable(const DownList& list);

} // namespace closeup
