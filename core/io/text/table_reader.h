#pragma once

#include "core/io/text/row_reader.h"

#include <QMap>

#include <vector>

namespace closeup {

/// A column that a table may have.
struct ColumnSpec {
    /// Its own heading first, then others that mean the same, best first. Case, spaces and punctuation do not count,
    /// and a unit may follow: "rate" matches "Rate (Mb/s)" and "rate_gbps".
    QStringList headings;
    bool required = false;
    Dimension dimension = Dimension::None;
    /// A required column's cells may be blank or placeholders, and its reader deals with such rows.
    bool mayBeBlank = false;
};

/// The user's own choice of columns: from a column's first heading to a heading in the file, or to a number from 1.
using ColumnMap = QMap<QString, QString>;

/// The top of a table, for a user to choose columns from.
struct TablePreview {
    QStringList headings;
    QList<QStringList> rows;
};

/// The one reader of tables, however they were saved: any common delimiter, decimal commas, title rows, blank rows,
/// headings in any case and order or over two rows, and units in headings or cells. Columns are addressed by their
/// place in the list given. The file must outlive the reader.
class TableReader {
public:
    /// Throws InputError if no row near the top has the required headings.
    TableReader(const TextFile& file, const std::vector<ColumnSpec>& columns, const ColumnMap& chosen = {});
    /// As the constructor, but gives nothing where the headings are missing.
    static std::optional<TableReader> find(const TextFile& file, const std::vector<ColumnSpec>& columns,
                                           const ColumnMap& chosen = {});

    bool has(int column) const { return matches_[column].index >= 0; }
    /// Its place in the file, from 0.
    int placeOf(int column) const { return matches_[column].index; }
    /// As the file spells it; empty if the column is absent.
    QString heading(int column) const { return headings_.value(matches_[column].index); }
    bool headingHasUnit(int column) const { return matches_[column].scale.has_value(); }
    /// The file's headings that match no column.
    QStringList unusedHeadings() const;
    const QStringList& headings() const { return headings_; }
    /// For a column that the reader takes from cells() by itself, so that it is not reported as unused.
    void markUsed(int place) { alsoUsed_ << place; }
    /// Asks about a column that could change the answer and is not understood: throws InputError, with the advice, if
    /// an unused heading has one of these words, which are alternatives of a regular expression.
    void refuseUnused(const QString& words, const QString& advice) const;
    /// What was passed over so far: titles, comments, totals, repeated headers, skipRow's rows, and unused columns. A
    /// reader adds it to its own after the last row.
    FileAccount account() const;
    TablePreview preview(int maxRows) const;

    /// The lines below that are neither blank nor comments, without parsing them: for checking a limit.
    qint64 countRowsLeft() const;
    /// Moves to the next row of data. Throws InputError for one with too many cells, a required cell that is blank or a
    /// placeholder, or a spreadsheet's error such as #N/A in a column that is used.
    bool next();
    /// Counts this row as not used; see FileAccount::skip.
    void skipRow(const QString& reason);
    /// The whole row, which may be shorter than the headings.
    const QStringList& cells() const { return rows_.cells(); }
    /// Empty if the column is absent.
    const QString& text(int column) const;
    /// In Gb/s, bytes or microseconds; nothing if blank. `bareScale` serves where neither cell nor heading has a unit.
    std::optional<double> quantity(int column, double bareScale = 1) const;
    Location where() const { return rows_.where(); }

    /// Where one column stands in the file, and the unit that its heading gives.
    struct Match {
        int index = -1;
        std::optional<double> scale{};
    };

private:
    TableReader(RowReader rows, std::vector<ColumnSpec> columns, QStringList headings, std::vector<Match> matches,
                FileAccount above);

    void takeUnitsRow();
    bool isComment() const;
    bool isTotal() const;
    bool takeAsData();
    void checkCell(int column) const;
    void checkRow();

    RowReader rows_;
    RowReader start_;
    std::vector<ColumnSpec> columns_;
    QStringList headings_;
    std::vector<Match> matches_;
    /// Found by a pass over the table, the first time that a number depends on it.
    mutable std::optional<DecimalMark> mark_;
    FileAccount account_;
    QList<int> alsoUsed_;
    /// The columns that have cells and no heading.
    QList<int> unheaded_;
    mutable QString unitInCapitals_;
    qint64 fullRows_ = 0;
    qint64 shortRows_ = 0;
};

/// A heading or keyword reduced to its letters and digits, in lower case.
QString foldedWord(QStringView text);

/// What a spreadsheet shows for a formula that failed: "#N/A", "#REF!".
bool isErrorCell(QStringView cell);
/// What people and programs write where they have no value: "N/A", "TBD", "-", "?", "null", "NaN".
bool isPlaceholder(QStringView cell);

/// Whether a text has a rate's unit in capitals, as "GB/S", which is read as bytes and may have meant bits.
bool hasUnitInCapitals(QStringView text);

/// For a table whose headings are unknown.
TablePreview previewTable(const TextFile& file, int maxRows);

} // namespace closeup
