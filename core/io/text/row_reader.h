#pragma once

#include "core/io/text/quantity.h"
#include "core/io/text/text_file.h"

#include <QStringList>

namespace closeup {

/// A row is past the limit of cells or of characters.
struct RowLimitError : InputError {
    using InputError::InputError;
};

/// Splits delimited text into rows of trimmed cells, skipping blank rows. The file must outlive the reader.
class RowReader {
public:
    /// A space as the delimiter stands for any run of spaces and tabs.
    RowReader(const TextFile& file, QChar delimiter) : file_(&file), delimiter_(delimiter) {}

    /// Throws InputError for a quote that is never closed, and RowLimitError.
    bool next();
    const QStringList& cells() const { return cells_; }
    /// Whether the row begins with a "#" outside quotes.
    bool isComment() const { return isComment_; }
    /// Whether the file ends inside this row, with no line end.
    bool endsAbruptly() const { return position_ > file_->text.size(); }
    /// Whether a search for headings should go on. Very long rows would make it slow.
    bool isNearTop() const;
    QStringView textLeft() const { return QStringView(file_->text).mid(position_); }
    QChar delimiter() const { return delimiter_; }
    const TextFile& file() const { return *file_; }
    Location where() const { return file_->at(rowLine_); }

private:
    void readRow();
    QString readQuoted();
    bool isDelimiter(QChar letter) const;

    const TextFile* file_;
    QChar delimiter_;
    QStringList cells_;
    qsizetype position_ = 0;
    qint64 line_ = 1;
    qint64 rowLine_ = 0;
    bool isComment_ = false;
};

/// The delimiters that tables are tried with, likeliest first.
QString tableDelimiters();
/// The delimiter that splits the first rows most evenly, for a table whose headings are unknown.
QChar guessDelimiter(const TextFile& file);
/// The decimal mark that the remaining rows prove in these columns (in all, if none is given).
DecimalMark findDecimalMark(RowReader rows, const QList<int>& columns = {});

} // namespace closeup
