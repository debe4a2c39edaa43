#pragma once

#include "core/io/text/text_file.h"

namespace closeup {

struct MissingSheetError : InputError {
    MissingSheetError(const TextFile& workbook, const QString& sheet);

    qsizetype sheetCount = 0;
};

/// A cell that holds a date or a time is written with this in front, and a formula with no stored value as this
/// alone, so that neither can pass for a name.
constexpr QStringView dateCellMark = u"#DATE ";
constexpr QStringView uncalculatedCell = u"#UNCALCULATED!";

/// A sheet of an .xlsx workbook as text, with a line for each row and tabs between cells: the one named, or else the
/// first that shows and has cells. Throws InputError.
TextFile readWorkbook(const QString& name, const QByteArray& bytes, const QString& sheet);

} // namespace closeup
