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
    TablePreview preview(int mostRows) const;

    /// The lines below that are neither blank nor comments, without parsing them: for checking a limit.
    qint64 countRowsLeft() const;
    /// Moves to the next row of data. Throws InputError for one with a required cell blank, or with too many cells.
    bool next();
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
    TableReader(RowReader rows, std::vector<ColumnSpec> columns, QStringList headings, std::vector<Match> matches);

    void takeUnitsRow();
    bool isData() const;
    void checkRow();

    RowReader rows_;
    RowReader start_;
    std::vector<ColumnSpec> columns_;
    QStringList headings_;
    std::vector<Match> matches_;
    /// Found by a pass over the table, the first time that a number depends on it.
    mutable std::optional<DecimalMark> mark_;
    qint64 fullRows_ = 0;
    qint64 shortRows_ = 0;
};

/// A heading or keyword reduced to its letters and digits, in lower case.
QString foldedWord(QStringView text);

/// For a table whose headings are unknown.
TablePreview previewTable(const TextFile& file, int mostRows);

} // namespace closeup
