#include "core/io/workbook/sheet.h"

#include "core/io/workbook/package.h"
#include "core/io/workbook/workbook.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

namespace closeup {
namespace {

constexpr int sheetRows = 1'048'576;
constexpr int sheetColumns = 16'384;

/// Both count from 1.
struct CellPlace {
    int row = 0;
    int column = 0;

    auto operator<=>(const CellPlace&) const = default;
};

/// From "AB12"; nothing unless it is on a sheet.
std::optional<CellPlace> cellPlaceOf(QStringView reference) {
    constexpr int letters = 26;
    CellPlace place;
    for (; !reference.isEmpty() && reference[0] >= u'A' && reference[0] <= u'Z' && place.column <= sheetColumns;
         reference = reference.sliced(1))
        place.column = place.column * letters + (reference[0].unicode() - u'A' + 1);
    place.row = reference.toInt();
    const bool isOnSheet =
        place.column >= 1 && place.column <= sheetColumns && place.row >= 1 && place.row <= sheetRows;
    return isOnSheet ? std::optional(place) : std::nullopt;
}

/// On one line, so that lines count as rows do, and quoted where RowReader needs it.
QString cellOnOneLine(QString text) {
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    if (text.contains(u"_x")) {
        QString plain;
        qsizetype end = 0;
        for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
            const QChar letter(match.capturedView(1).toUShort(nullptr, 16));
            plain += text.sliced(end, match.capturedStart() - end) + (letter.isSurrogate() ? QChar(u'?') : letter);
            end = match.capturedEnd();
        }
        text = plain + text.sliced(end);
    }
    std::ranges::replace_if(text, [](QChar letter) { return letter < u' '; }, QChar(u' '));
    text = std::move(text).trimmed();
    return text.startsWith(u'"') ? '"' + text.replace("\"", "\"\"") + '"' : text;
}

class SheetReader {
public:
    SheetReader(Package& package, const QString& part, const WorkbookTables& tables, TextFile& file)
        : package_(package), part_(package, part), tables_(tables), file_(file) {}

    void read() {
        while (part_.nextInside(0)) {
            if (part_.is(u"row"))
                readRow();
            else if (part_.is(u"mergeCell"))
                readMerge();
        }
        writeText();
        warnOf(hidden_, Text::tr("hidden rows were read like the others: %1"));
        warnOf(struck_, Text::tr("rows with cells that are struck out were read like the others: %1"));
        warnOf(filled_, Text::tr("rows that took a value from a merged cell above: %1"));
    }

private:
    struct FilledCell {
        CellPlace place;
        QString text;
    };
    struct RowTally {
        int first = 0;
        int last = 0;
        int count = 0;

        void add(int row) {
            first = count == 0 ? row : first;
            count += std::exchange(last, row) == row ? 0 : 1;
        }
    };

    void warnOf(const RowTally& rows, const QString& cause) {
        if (rows.count > 0)
            file_.account.warn(file_.at(rows.first), cause.arg(formatNumber(rows.count)));
    }

    [[noreturn]] void refuseCell() const {
        throw InputError(file_.at(at_.row),
                         Text::tr("the workbook is damaged in this row. Open it, and choose File > Save As"));
    }

    /// Rows and cells that give no place follow the one before.
    void readRow() {
        const QString number = part_.attribute(u"r");
        const int row = number.isEmpty() ? at_.row + 1 : number.toInt();
        if (row <= at_.row || row > sheetRows)
            refuseCell();
        at_ = {row, 0};
        const bool isHidden = part_.attribute(u"hidden") == "1" || part_.attribute(u"hidden") == "true";
        for (const int depth = part_.depth(); part_.nextInside(depth);) {
            if (part_.is(u"c"))
                readCell();
        }
        if (isHidden && !cells_.empty() && cells_.back().place.row == row)
            hidden_.add(row);
    }

    void readCell() {
        const QString reference = part_.attribute(u"r");
        const CellPlace place =
            reference.isEmpty() ? CellPlace{at_.row, at_.column + 1} : cellPlaceOf(reference).value_or(CellPlace());
        if (place.row != at_.row || place.column <= at_.column || place.column > sheetColumns)
            refuseCell();
        at_ = place;
        const QString type = part_.attribute(u"t");
        const std::size_t styleIndex = part_.attribute(u"s").toUInt();
        const CellStyle style = styleIndex < tables_.styles.size() ? tables_.styles[styleIndex] : CellStyle();
        QString value;
        QString text;
        bool isFormula = false;
        for (const int depth = part_.depth(); part_.nextInside(depth);) {
            isFormula = isFormula || part_.is(u"f");
            if (part_.is(u"v"))
                value = part_.text();
            else if (part_.is(u"is"))
                text = readCellString(part_);
        }
        if (!value.isEmpty())
            text = textOf(type, value, style);
        else if (isFormula && text.isEmpty() && type != "str")
            text = uncalculatedCell.toString();
        if (text.isEmpty())
            return;
        if (style.isStruckOut)
            struck_.add(place.row);
        width_ = std::max(width_, place.column);
        characters_ += text.size();
        requireRoom(characters_);
        cells_.push_back({place, std::move(text)});
    }

    QString textOf(const QString& type, const QString& value, const CellStyle& style) const {
        bool isValid = false;
        if (type == "s") {
            const qsizetype index = value.toUInt(&isValid);
            if (!isValid || index >= tables_.strings.size())
                refuseCell();
            return tables_.strings[index];
        }
        if (type == "b")
            return value == "0" ? "FALSE" : "TRUE";
        if (type == "d")
            return dateCellMark.toString() + cellOnOneLine(value);
        if (!type.isEmpty() && type != "n")
            return cellOnOneLine(value);
        const double number = value.toDouble(&isValid);
        if (!isValid)
            refuseCell();
        const QString shown = shownNumber(number, style, tables_.countsFrom1904);
        return style.prefix.isEmpty() && style.suffix.isEmpty() ? shown : cellOnOneLine(shown);
    }

    /// A cell merged downwards, such as a switch beside its ports, holds for each row. One merged sideways is a title
    /// or a group of headings, and stays one cell.
    void readMerge() {
        const QString range = part_.attribute(u"ref");
        const std::optional<CellPlace> first = cellPlaceOf(range.section(u':', 0, 0));
        const std::optional<CellPlace> last = cellPlaceOf(range.section(u':', 1));
        if (first && last && last->row > first->row)
            lastRowOfMerge_[*first] = last->row;
    }

    void requireRoom(qint64 characters) const {
        if (characters > limits::fileBytes)
            package_.refuseUnpackedSize();
    }

    void writeText() {
        RowTally rows;
        for (const FilledCell& cell : cells_)
            rows.add(cell.place.row);
        requireRoom(characters_ + qint64{rows.count} * width_);
        // Each column's latest cell, whose place is the last row that it holds for.
        std::vector<FilledCell> latest(width_);
        int line = 1;
        for (auto cell = cells_.begin(); cell != cells_.end();) {
            const int row = cell->place.row;
            file_.text += QString(row - std::exchange(line, row + 1), u'\n');
            for (int column = 1; column <= width_; ++column) {
                FilledCell& held = latest[column - 1];
                if (cell != cells_.end() && cell->place == CellPlace{row, column}) {
                    const auto merge = lastRowOfMerge_.find(cell->place);
                    held = {{merge == lastRowOfMerge_.end() ? row : merge->second, column}, std::move(cell->text)};
                    ++cell;
                } else if (held.place.row >= row) {
                    filled_.add(row);
                }
                if (held.place.row >= row)
                    file_.text += held.text;
                file_.text += column < width_ ? u'\t' : u'\n';
                requireRoom(file_.text.size());
            }
        }
    }

    Package& package_;
    PackagePart part_;
    const WorkbookTables& tables_;
    TextFile& file_;
    CellPlace at_;
    std::vector<FilledCell> cells_;
    std::map<CellPlace, int> lastRowOfMerge_;
    int width_ = 0;
    qint64 characters_ = 0;
    RowTally hidden_;
    RowTally struck_;
    RowTally filled_;
};

} // namespace

QString readCellString(PackagePart& part) {
    QString text;
    for (const int depth = part.depth(); part.nextInside(depth);) {
        // Phonetic runs tell how to say the text.
        if (part.is(u"rPh"))
            part.text();
        else if (part.is(u"t"))
            text += part.text();
    }
    return cellOnOneLine(text);
}

void readSheet(Package& package, const QString& part, const WorkbookTables& tables, TextFile& file) {
    SheetReader(package, part, tables, file).read();
}

} // namespace closeup
