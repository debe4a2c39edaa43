#include "core/io/text/csv_writer.h"

#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace closeup {

bool needsFormulaGuard(QStringView text) {
    // Apostrophes are skipped so that a text which already looks guarded is guarded again, and reads back whole.
    const auto first = std::ranges::find_if(text, [](QChar letter) { return letter != u'\'' && letter != u' '; });
    return first != text.end() && QStringView(u"=+-@\t\r\n＝＋－＠").contains(*first);
}

CsvWriter::CsvWriter(const QStringList& headings) {
    for (const QString& heading : headings)
        text(heading);
    endRow();
}

void CsvWriter::beginCell() {
    if (inRow_)
        bytes_ += ',';
    inRow_ = true;
}

CsvWriter& CsvWriter::text(QStringView text) {
    beginCell();
    // A spreadsheet set to split at semicolons or tabs would otherwise begin a new cell inside the text.
    const bool needsQuotes = text.startsWith(u'#') || std::ranges::any_of(text, [](QChar letter) {
                                 return letter < u' ' || letter == u',' || letter == u'"' || letter == u';';
                             });
    QByteArray cell = text.toUtf8();
    if (needsFormulaGuard(text))
        cell.prepend('\'');
    if (needsQuotes)
        cell = '"' + cell.replace('"', "\"\"") + '"';
    bytes_ += cell;
    return *this;
}

CsvWriter& CsvWriter::number(double value) {
    beginCell();
    if (std::isfinite(value))
        bytes_ += formatExact(value == 0 ? 0.0 : value).toLatin1();
    return *this;
}

CsvWriter& CsvWriter::blank() {
    beginCell();
    return *this;
}

void CsvWriter::endRow() {
    bytes_ += "\r\n";
    inRow_ = false;
}

} // namespace closeup
