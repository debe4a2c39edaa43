#pragma once

#include "core/model/base/error.h"

#include <QStringList>

#include <vector>

namespace closeup {

/// What a reader did not use of a file, and what it found odd. Every reader's result is one, and every command and
/// the window show it.
struct FileAccount {
    /// The lines or rows of one file that were skipped for one reason.
    struct Skipped {
        QString reason{};
        Location first{};
        QString firstText{};
        /// Only the first few.
        QStringList lines{};
        qint64 count = 0;
    };

    /// Whole sentences, for what is no line: devices, columns, sheets.
    QStringList leftOut{};
    /// What is odd about the file, such as a header that disagrees with the contents, each with its place.
    QStringList warnings{};
    std::vector<Skipped> skipped{};

    /// Counts a line or row as not used. The reason names a kind, such as "Rows of totals", and holds nothing of the
    /// line itself: lines of one reason make one sentence, which quotes the first `text`.
    void skip(const Location& where, const QString& reason, QStringView text = {});
    /// Names columns, keys or attributes that were not used: `skipNamed(file.at(), tr("Columns"), headings)`.
    void skipNamed(const Location& where, const QString& kind, const QStringList& names);
    void warn(const Location& where, const QString& cause);
    void add(const FileAccount& other);

    /// One sentence for each kind of thing that was not used.
    QStringList notUsed() const;
    /// The warnings, then what was not used, marked so: all that a user is shown.
    QStringList notes() const;
};

} // namespace closeup
