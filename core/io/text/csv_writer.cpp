#include "core/io/text/csv_writer.h"

#include "core/model/base/text.h"

#include <algorithm>
#include <array>
#include <charconv>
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

CsvWriter& CsvWriter::text(QStringView text, bool isGuarded) {
    beginCell();
    // A spreadsheet set to split at semicolons or tabs would otherwise begin a new cell inside the text.
    const bool needsQuotes = text.startsWith(u'#') || std::ranges::any_of(text, [](QChar letter) {
                                 return letter < u' ' || letter == u',' || letter == u'"' || letter == u';';
                             });
    QByteArray cell = text.toUtf8();
    if (isGuarded && needsFormulaGuard(text))
        cell.prepend('\'');
    if (needsQuotes)
        cell = '"' + cell.replace('"', "\"\"") + '"';
    bytes_ += cell;
    return *this;
}

CsvWriter& CsvWriter::number(double value) {
    beginCell();
    // Most cells of the long tables are whole, and are written much faster as integers.
    constexpr double maxWhole = 1e15;
    if (std::abs(value) < maxWhole && value == std::trunc(value)) {
        std::array<char, 20> digits{};
        const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), static_cast<qint64>(value));
        bytes_.append(digits.data(), written.ptr - digits.data());
    } else if (std::isfinite(value)) {
        bytes_ += formatExact(value).toLatin1();
    }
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
