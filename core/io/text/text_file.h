#pragma once

#include "core/base/error.h"

#include <QByteArray>
#include <QStringList>

class QRegularExpression;

namespace closeup {

/// A user's text, with the name that messages give it: a path, or words such as "pasted text".
struct TextFile {
    QString name;
    QString text;
    /// The legacy encoding that was taken for bytes that are not Unicode; empty for Unicode.
    QString guessedEncoding{};

    Location at(qint64 line = 0) const { return {name, line}; }
};

/// Throws InputError for a file that is missing, unreadable, over the size limit, empty or not text.
TextFile readTextFile(const QString& path);

/// Decodes UTF-8, UTF-16, UTF-32, GB18030 or Windows-1252, and drops a byte-order mark. Lines end in '\n' afterwards.
/// Throws InputError for bytes that are empty or not text; a spreadsheet is told how to become CSV.
TextFile decodeText(const QString& name, const QByteArray& bytes);

/// A warning if the file's encoding had to be guessed; otherwise none.
QStringList encodingWarnings(const TextFile& file);

/// Walks the lines of a text, which must outlive it.
class LineReader {
public:
    explicit LineReader(const TextFile& file) : file_(file) {}

    /// Moves to the next line that is not blank.
    bool next();
    /// Without the spaces around it.
    QStringView line() const { return line_; }
    Location where() const { return file_.at(number_); }

private:
    const TextFile& file_;
    QStringView line_;
    qsizetype position_ = 0;
    qint64 number_ = 0;
};

/// Whether a line within the first million characters matches, for telling formats apart.
bool hasLineMatching(const TextFile& file, const QRegularExpression& pattern);

/// The runs of characters between spaces and tabs.
QList<QStringView> splitWords(QStringView line);

/// A user's text in double quotes for a message, cut short if it is long.
QString quoted(QStringView text);

} // namespace closeup
