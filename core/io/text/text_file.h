#pragma once

#include "core/io/text/file_account.h"
#include "core/model/base/error.h"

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

    /// Of a workbook: the sheet whose rows are the text's lines, with tabs between cells, and all that have cells.
    QString sheet{};
    QStringList sheets{};
    /// What was lost or guessed on the way to the text. A reader starts its own account with it.
    FileAccount account{};

    Location at(qint64 line = 0) const { return {sheet.isEmpty() ? name : name + '[' + sheet + ']', line}; }
};

/// Throws InputError unless ICU knows an encoding of this name.
void checkEncoding(const QString& encoding);

/// Reads text, or a sheet of an .xlsx workbook: the one named, or else the first that shows and has cells. Throws
/// InputError for a file that is missing, unreadable, over the size limit, empty or neither of these.
TextFile readTextFile(const QString& path, const QString& encoding = {}, const QString& sheet = {});

/// Decodes from the named encoding, or else the one that ICU detects, and drops a byte-order mark. Lines end in '\n'
/// afterwards. Throws InputError for bytes that are empty or not text; a workbook gives a sheet.
TextFile decodeText(const QString& name, const QByteArray& bytes, const QString& encoding = {},
                    const QString& sheet = {});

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
/// As formatList, with each text quoted.
QString quotedList(QStringList texts, int maxNamed);

} // namespace closeup
