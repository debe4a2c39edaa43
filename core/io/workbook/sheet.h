#pragma once

#include "core/io/text/text_file.h"
#include "core/io/workbook/cell_style.h"

namespace closeup {

class Package;

/// What the cells of all sheets refer to.
struct WorkbookTables {
    QStringList strings{};
    std::vector<CellStyle> styles{};
    bool countsFrom1904 = false;
};

/// The text of a shared or inline string, at whose element the part stands, with its runs joined.
QString readCellString(PackagePart& part);

/// Fills in the file's text, and warns in its account of rows that are hidden, struck out or merged.
void readSheet(Package& package, const QString& part, const WorkbookTables& tables, TextFile& file);

} // namespace closeup
