#include "core/io/workbook/cell_style.h"

#include "core/io/workbook/package.h"
#include "core/io/workbook/workbook.h"

#include <QDateTime>
#include <QHash>
#include <QRegularExpression>
#include <QTimeZone>

#include <cmath>

namespace closeup {
namespace {

/// The numbers are those of ECMA-376, part 1, 18.8.30; from 27 to 36 and from 50 to 58 they are East Asian dates.
CellStyle builtInFormat(int id) {
    return {.isDate =
                (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58),
            .isPercent = id == 9 || id == 10};
}

/// Reads the first section of a format, which is for numbers above 0.
CellStyle customFormat(const QString& code) {
    static const QRegularExpression token(R"re("([^"]*)"|\\(.)|[_*].|\[[hms]+\]|\[[^\]]*\]|general|e[+-]|.)re",
                                          QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestFormat = 255;
    CellStyle style;
    QString digits;
    bool hasConditions = false;
    for (const QRegularExpressionMatch& match : token.globalMatch(code.left(longestFormat))) {
        const QString piece = match.captured().toLower();
        QString& words = digits.isEmpty() ? style.prefix : style.suffix;
        if (piece == ";")
            break;
        if (match.lastCapturedIndex() > 0)
            words += match.captured(match.lastCapturedIndex());
        else if (piece.startsWith("[<") || piece.startsWith("[>") || piece.startsWith("[="))
            hasConditions = true;
        else if (piece == "general" || (piece.size() == 1 && QStringView(u"0#?.,").contains(piece)))
            digits += piece;
        else if (piece == "%")
            style.isPercent = true;
        else if ((piece.size() == 1 && QStringView(u"ymdhs").contains(piece)) || piece == "[h]" || piece == "[hh]")
            style.isDate = true;
        else if (piece.size() == 1 && piece != "@")
            words += match.captured();
    }
    // A comma after the digits shows thousands, so the words are not the unit of the stored number.
    if (hasConditions || digits.isEmpty() || digits.endsWith(u','))
        return {.isDate = style.isDate};
    style.minDigits = digits.count(u'0') == digits.size() ? static_cast<int>(digits.size()) : 0;
    return style;
}

QString shownDate(double days, bool countsFrom1904) {
    constexpr double lastDay = 2'958'465;
    constexpr int secondsPerDay = 86'400;
    if (!(days >= 0 && days <= lastDay))
        return QString::number(days);
    const QDateTime origin(countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, 30), QTime(0, 0), QTimeZone::utc());
    return origin.addSecs(std::llround(days * secondsPerDay))
        .toString(days < 1                   ? "HH:mm:ss"
                  : days == std::floor(days) ? "yyyy-MM-dd"
                                             : "yyyy-MM-dd HH:mm:ss");
}

} // namespace

std::vector<CellStyle> readCellStyles(PackagePart& part) {
    QHash<int, CellStyle> formats;
    QList<bool> struckFonts;
    std::vector<CellStyle> styles;
    while (part.nextInside(0)) {
        const int depth = part.depth();
        if (part.is(u"numFmts")) {
            while (part.nextInside(depth))
                formats[part.attribute(u"numFmtId").toInt()] = customFormat(part.attribute(u"formatCode"));
        } else if (part.is(u"fonts")) {
            while (part.nextInside(depth)) {
                if (part.is(u"font"))
                    struckFonts << false;
                else if (part.is(u"strike") && !struckFonts.isEmpty())
                    struckFonts.last() = part.attribute(u"val") != "0" && part.attribute(u"val") != "false";
            }
        } else if (part.is(u"cellXfs")) {
            while (part.nextInside(depth)) {
                if (!part.is(u"xf"))
                    continue;
                const int format = part.attribute(u"numFmtId").toInt();
                styles.push_back(formats.value(format, builtInFormat(format)));
                styles.back().isStruckOut = struckFonts.value(part.attribute(u"fontId").toInt());
            }
        }
    }
    return styles;
}

QString shownNumber(double value, const CellStyle& style, bool countsFrom1904) {
    // As many as Excel keeps, so that 0.1 + 0.2 is 0.3.
    constexpr int significantDigits = 15;
    if (style.isDate)
        return dateCellMark.toString() + shownDate(value, countsFrom1904);
    if (style.isPercent)
        return QString::number(value * 100, 'g', significantDigits) + '%';
    const QString number = QString::number(value, 'g', significantDigits);
    return style.prefix + number.rightJustified(value >= 0 ? style.minDigits : 0, u'0') + style.suffix;
}

} // namespace closeup
