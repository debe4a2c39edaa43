#include "core/io/text/row_reader.h"

#include "core/io/text/csv_writer.h"
#include "core/model/base/text.h"

#include <algorithm>
#include <map>

namespace closeup {
namespace {

/// The widest table is a matrix, and a square one with more columns would be past the limit for a file.
constexpr qsizetype maxRowCells = 32'768;
constexpr qsizetype maxRowCharacters = 64 * maxRowCells;
constexpr qsizetype topCharacters = 1'000'000;

} // namespace

bool RowReader::isNearTop() const {
    return position_ < topCharacters;
}

bool RowReader::isDelimiter(QChar letter) const {
    return letter == delimiter_ || (delimiter_ == u' ' && letter == u'\t');
}

bool RowReader::next() {
    while (position_ < file_->text.size()) {
        readRow();
        const bool isCodeFence = cells_.first().startsWith(u"```");
        if (!isCodeFence && !std::ranges::all_of(cells_, &QString::isEmpty))
            return true;
    }
    return false;
}

QString RowReader::readQuoted() {
    const QStringView text = file_->text;
    QString cell;
    while (true) {
        const qsizetype close = text.indexOf(u'"', position_ + 1);
        if (close < 0)
            throw InputError(where(), Text::tr("a quote is never closed: the file may be cut off"));
        cell += text.sliced(position_ + 1, close - position_ - 1);
        position_ = close + 1;
        if (position_ == text.size() || text[position_] != u'"')
            break;
        cell += u'"';
    }
    line_ += cell.count(u'\n');
    return cell;
}

void RowReader::readRow() {
    const QStringView text = file_->text;
    const auto inLine = [&] { return position_ < text.size() && text[position_] != u'\n'; };
    cells_.clear();
    rowLine_ = line_;
    if (textLeft().size() > maxRowCharacters && !textLeft().first(maxRowCharacters + 1).contains(u'\n'))
        throw RowLimitError(
            where(), Text::tr("a row is longer than the limit of %1 characters").arg(formatNumber(maxRowCharacters)));
    do {
        while (inLine() && text[position_].isSpace() && (delimiter_ == u' ' || text[position_] != delimiter_))
            ++position_;
        if (delimiter_ == u' ' && !inLine() && !cells_.isEmpty()) {
            ++position_;
            break;
        }
        if (cells_.isEmpty())
            isComment_ = inLine() && text[position_] == u'#';
        QString cell = inLine() && text[position_] == u'"' && !isComment_ ? readQuoted() : QString();
        const qsizetype start = position_;
        while (inLine() && !isDelimiter(text[position_]))
            ++position_;
        cell += text.sliced(start, position_ - start);
        cell = std::move(cell).trimmed();
        if (cell.startsWith(u'\'') && needsFormulaGuard(QStringView(cell).sliced(1)))
            cell.remove(0, 1);
        if (cells_.size() == maxRowCells)
            throw RowLimitError(where(),
                                Text::tr("a row has more than the limit of %1 cells").arg(formatNumber(maxRowCells)));
        cells_ << std::move(cell);
        ++position_;
    } while (position_ <= text.size() && text[position_ - 1] != u'\n');
    ++line_;
}

QString tableDelimiters() {
    return QStringLiteral(u"\t;,|， ");
}

QChar guessDelimiter(const TextFile& file) {
    constexpr int rowsTried = 40;
    QChar best = u',';
    int bestRows = 0;
    // On a tie the earlier wins: in "1,5;2,5" the commas are decimals.
    for (const QChar delimiter : tableDelimiters()) {
        std::map<qsizetype, int> rowsByWidth;
        try {
            RowReader rows(file, delimiter);
            for (int row = 0; row < rowsTried && rows.isNearTop() && rows.next(); ++row) {
                if (rows.cells().size() > 1 && !rows.isComment())
                    ++rowsByWidth[rows.cells().size()];
            }
        } catch (const InputError&) {
            continue;
        }
        for (const auto& [width, count] : rowsByWidth) {
            // A title may split by chance; a later delimiter must do clearly better.
            if (count > bestRows + (bestRows > 1 && delimiter != best ? 1 + bestRows / 2 : 0)) {
                best = delimiter;
                bestRows = count;
            }
        }
    }
    return best;
}

DecimalMark findDecimalMark(RowReader rows, const QList<int>& columns) {
    bool hasPoint = false;
    bool hasComma = false;
    while (rows.next() && !(hasPoint && hasComma)) {
        const QStringList& cells = rows.cells();
        for (int column = 0; column < cells.size(); ++column) {
            if (rows.isComment() || !(columns.isEmpty() || columns.contains(column)))
                continue;
            const DecimalMark mark = decimalMarkOf(cells[column]);
            hasPoint = hasPoint || mark == DecimalMark::Point;
            hasComma = hasComma || mark == DecimalMark::Comma;
        }
    }
    // A workbook's numbers are written with a point, whatever its text cells have.
    if (hasComma && !rows.file().sheets.isEmpty())
        return DecimalMark::Either;
    if (hasPoint != hasComma)
        return hasPoint ? DecimalMark::Point : DecimalMark::Comma;
    // Spreadsheets write semicolons in the countries where a point marks thousands.
    return hasPoint || rows.delimiter() == u';' ? DecimalMark::Either : DecimalMark::Unknown;
}

} // namespace closeup
