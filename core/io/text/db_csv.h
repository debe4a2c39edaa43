#pragma once

#include "core/io/text/row_reader.h"

#include <functional>
#include <memory>
#include <optional>
#include <vector>

/// ibdiagnet's .db_csv: a series of CSV tables, each between the lines START_NAME and END_NAME.
namespace closeup {

struct DbCsvSection {
    QString name;
    /// That of START_NAME.
    qint64 line = 0;
    /// The lines between the two marks, inside the file's text.
    QStringView text{};
    /// False where the file is cut off inside it.
    bool isClosed = false;
};

/// In the file's order. `onOtherLine` gets each line that is in no section.
std::vector<DbCsvSection> dbCsvSections(const TextFile& file,
                                        const std::function<void(const LineReader&)>& onOtherLine = {});

/// The rows of one section. Every InputError has the file's own line.
class DbCsvTable {
public:
    /// Throws InputError if the section is missing, repeated or cut off.
    DbCsvTable(const TextFile& file, const std::vector<DbCsvSection>& sections, const QString& name);

    /// The place of a column, whatever the case of its heading. Throws InputError if there is none.
    int column(const QString& heading) const;
    /// -1 if there is none.
    int optionalColumn(const QString& heading) const;
    const QStringList& headings() const { return headings_; }
    /// Throws InputError for a row with fewer cells than there are headings.
    bool next();
    const QString& text(int column) const { return rows_.cells()[column]; }
    /// Decimal or 0x hex; nothing for ibdiagnet's marks of a missing value. Throws InputError for any other text.
    std::optional<quint64> optionalNumber(int column) const;
    /// Throws InputError for a missing value too.
    quint64 number(int column) const;
    Location where() const { return rows_.where(); }

private:
    [[noreturn]] void refuseCell(int column) const;

    QString name_;
    std::unique_ptr<const TextFile> text_;
    RowReader rows_;
    QStringList headings_;
};

} // namespace closeup
