#include "core/io/text/quantity.h"

#include "core/io/text/link_speed.h"
#include "core/io/text/text_file.h"
#include "core/model/base/numbers.h"
#include "core/model/base/text.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace closeup {
namespace {

bool isAsciiDigit(QChar letter) {
    return letter >= u'0' && letter <= u'9';
}

/// Full-width digits, no-break spaces and the typographic minus become their plain forms.
QString plainForm(QStringView text) {
    return text.trimmed().toString().normalized(QString::NormalizationForm_KC).replace(u'−', u'-');
}

/// "-1,234.5e3 GB/s" in its parts.
struct WrittenQuantity {
    bool negative = false;
    QString digits;
    QString exponent;
    QString unit;
};

std::optional<WrittenQuantity> splitQuantity(QStringView text) {
    static const QRegularExpression shape(R"(^([+-]?)([.,]?[0-9](?:[0-9.,]|[ '’](?=[0-9]{3}(?![0-9])))*+))"
                                          R"(([eE][+-]?[0-9]+)?\s*(.*)$)");
    constexpr qsizetype longest = 400;
    if (text.size() > longest)
        return std::nullopt;
    const QRegularExpressionMatch match = shape.match(plainForm(text));
    if (!match.hasMatch())
        return std::nullopt;
    return WrittenQuantity{match.capturedView(1) == u"-", match.captured(2), match.captured(3), match.captured(4)};
}

DecimalMark provenMark(const WrittenQuantity& written) {
    const QString& digits = written.digits;
    const qsizetype last = std::max(digits.lastIndexOf(u'.'), digits.lastIndexOf(u','));
    if (last < 0)
        return DecimalMark::Unknown;
    const bool isPoint = digits[last] == u'.';
    if (digits.count(digits[last]) > 1)
        return isPoint ? DecimalMark::Comma : DecimalMark::Point;
    const bool couldGroup =
        last >= 1 && last <= 3 && digits.size() - last == 4 && digits[0] != u'0' && written.exponent.isEmpty();
    if (couldGroup && std::all_of(digits.begin(), digits.begin() + last, isAsciiDigit))
        return DecimalMark::Unknown;
    return isPoint ? DecimalMark::Point : DecimalMark::Comma;
}

std::optional<double> valueOf(const WrittenQuantity& written, QChar decimalMark) {
    static const QRegularExpression whole(R"(^(?:[0-9]*|[0-9]{1,3}(?:[^0-9][0-9]{3})+)$)");
    static const QRegularExpression notDigit("[^0-9]");
    QStringList parts = written.digits.split(decimalMark);
    if (parts.size() > 2 || !parts[0].contains(whole) || parts.value(1).contains(notDigit))
        return std::nullopt;
    bool ok = false;
    const double value =
        ('0' + parts[0].remove(notDigit) + '.' + parts.value(1) + '0' + written.exponent).toDouble(&ok);
    return ok ? std::optional(value) : std::nullopt;
}

/// Takes a prefix such as "M" or "Gi" off the front of a unit, and returns its factor.
double takePrefix(QString& unit) {
    const qsizetype power = unit.isEmpty() ? 0 : QStringView(u"kmgtp").indexOf(unit[0].toLower()) + 1;
    if (power == 0)
        return 1;
    const bool binary = unit.mid(1, 2).compare("ib", Qt::CaseInsensitive) == 0;
    unit.remove(0, binary ? 2 : 1);
    return std::pow(binary ? 1024.0 : 1000.0, static_cast<double>(power));
}

std::optional<double> rateScale(QString unit) {
    static const QRegularExpression bytes(
        "^(?:B(?:ps|(?i:[/_]s(?:ec)?))|(?i:bytes?(?:[/_]|_?per_?)s(?:ec(?:ond)?)?))$");
    static const QRegularExpression bits("^(?i:b|bits?)(?i:ps|(?:[/_]|_?per_?)s(?:ec(?:ond)?)?)$");
    static const QRegularExpression afterPrefix("^(?:|b|(?i:bits?|e|be|ig|ige))$");
    const double prefix = takePrefix(unit);
    if (unit.contains(bytes))
        return prefix * 8 / 1e9;
    if (unit.contains(bits) || (prefix > 1 && unit.contains(afterPrefix)))
        return prefix / 1e9;
    return std::nullopt;
}

std::optional<double> sizeScale(QString unit) {
    // "Mb" is megabits to some and megabytes to others.
    if (unit.size() == 2 && unit[0].isUpper() && unit[1] == u'b')
        return std::nullopt;
    const double prefix = takePrefix(unit);
    unit = unit.toLower();
    if (unit == "b" || unit == "byte" || unit == "bytes" || unit == "字节" || (unit.isEmpty() && prefix > 1))
        return prefix;
    if (unit == "bit" || unit == "bits")
        return prefix / 8;
    return std::nullopt;
}

std::optional<double> timeScale(const QString& unit) {
    static const QHash<QString, double> scales{
        {"ps", 1e-6},          {"ns", 1e-3},        {"nsec", 1e-3}, {"nanoseconds", 1e-3}, {"us", 1},     {"μs", 1},
        {"usec", 1},           {"microseconds", 1}, {"微秒", 1},    {"ms", 1e3},           {"msec", 1e3}, {"毫秒", 1e3},
        {"milliseconds", 1e3}, {"s", 1e6},          {"sec", 1e6},   {"seconds", 1e6},      {"秒", 1e6},   {"min", 6e7}};
    const auto found = scales.find(unit.toLower());
    return found == scales.end() ? std::nullopt : std::optional(*found);
}

/// Dividing by 10^9 is exact where multiplying by 10^-9 is not: 25000000000 bit/s must be 25 Gb/s.
double scaled(double value, double scale) {
    const double divisor = std::round(1 / scale);
    return zeroIfTiny(scale < 1 && std::abs(divisor * scale - 1) < 1e-15 ? value / divisor : value * scale);
}

QString expectedForm(Dimension dimension) {
    const QStringList forms{Text::tr("a number"),
                            Text::tr("a rate such as 400, 400G or 25 GB/s"),
                            Text::tr("a size such as 4096, 100 MB or 1.5 MiB"),
                            Text::tr("a time such as 5, 500 ns or 2 ms"),
                            Text::tr("a power such as 9, 4.5 W or 1.2 kW"),
                            Text::tr("a price such as 450 or $1,250.50")};
    return forms[static_cast<int>(dimension)];
}

bool isPlainWhole(QStringView text) {
    constexpr qsizetype maxExactDigits = 15;
    return !text.isEmpty() && text.size() <= maxExactDigits && std::ranges::all_of(text, isAsciiDigit);
}

/// Digits around one point, in a way that cannot be a group of thousands.
bool isPlainDecimal(QStringView text) {
    const qsizetype point = text.indexOf(u'.');
    return point > 0 && (text.size() - point != 4 || text[0] == u'0') && isPlainWhole(text.first(point)) &&
           std::ranges::all_of(text.sliced(point + 1), isAsciiDigit);
}

} // namespace

std::optional<double> unitScale(QStringView unit, Dimension dimension) {
    const QString plain = plainForm(unit).remove(u' ');
    switch (dimension) {
    case Dimension::Rate:
        return rateScale(plain);
    case Dimension::Size:
        return sizeScale(plain);
    case Dimension::Time:
        return timeScale(plain);
    case Dimension::Power:
        return plain == "kW" ? std::optional(1000.0) : plain == "W" ? std::optional(1.0) : std::nullopt;
    case Dimension::Price:
        return plain == "$" || plain == "USD" ? std::optional(1.0) : std::nullopt;
    case Dimension::None:
        break;
    }
    return std::nullopt;
}

double parseQuantity(QStringView text, Dimension dimension, double bareScale, DecimalMark mark) {
    // A spreadsheet writes its currency cells so, with commas for thousands.
    if (dimension == Dimension::Price && text.startsWith(u'$') && !text.sliced(1).contains(u'$'))
        return parseQuantity(text.sliced(1), dimension, bareScale, DecimalMark::Point);
    if (isPlainWhole(text) || isPlainDecimal(text))
        return scaled(text.toDouble(), bareScale);
    const auto refusal = [&] {
        return InputError(Text::tr("%1 is not %2").arg(quoted(text), expectedForm(dimension)));
    };
    const std::optional<WrittenQuantity> written = splitQuantity(text);
    if (dimension == Dimension::Rate &&
        (!written || (!written->unit.isEmpty() && !unitScale(written->unit, dimension)))) {
        if (const std::optional<double> named = namedSpeedGbps(text))
            return *named;
    }
    if (!written)
        throw refusal();
    const std::optional<double> scale = written->unit.isEmpty() ? bareScale : unitScale(written->unit, dimension);
    if (const DecimalMark proven = provenMark(*written); proven != DecimalMark::Unknown)
        mark = proven;
    if ((written->digits.contains(u',') && (mark == DecimalMark::Unknown || mark == DecimalMark::Either)) ||
        (written->digits.contains(u'.') && mark == DecimalMark::Either))
        throw InputError(Text::tr("%1 is ambiguous: its separator could mark decimals or thousands. Write thousands "
                                  "without it, or add a 0 after the decimals")
                             .arg(quoted(text)));
    const std::optional<double> value = valueOf(*written, mark == DecimalMark::Comma ? u',' : u'.');
    if (!scale || !value || !std::isfinite(*value * *scale))
        throw refusal();
    if (written->negative && *value > 0)
        throw InputError(Text::tr("%1 is negative").arg(quoted(text)));
    return scaled(*value, *scale);
}

double parseRatio(QStringView text) {
    const qsizetype colon = text.indexOf(u':');
    const double ratio = zeroIfTiny(parseQuantity(text.left(colon), Dimension::None) /
                                    (colon < 0 ? 1 : parseQuantity(text.sliced(colon + 1), Dimension::None)));
    if (!(ratio > 0 && std::isfinite(ratio)))
        throw InputError(Text::tr("%1 is not a ratio such as 3 or 3:1").arg(quoted(text)));
    return ratio;
}

bool looksLikeQuantity(QStringView text) {
    if (isPlainWhole(text) || isPlainDecimal(text))
        return true;
    const std::optional<WrittenQuantity> written = splitQuantity(text);
    return written && (valueOf(*written, u'.') || valueOf(*written, u',')) &&
           (written->unit.isEmpty() || unitScale(written->unit, Dimension::Rate) ||
            unitScale(written->unit, Dimension::Size) || unitScale(written->unit, Dimension::Time));
}

DecimalMark decimalMarkOf(QStringView text) {
    if (text.isEmpty() || isPlainWhole(text))
        return DecimalMark::Unknown;
    if (isPlainDecimal(text))
        return DecimalMark::Point;
    return looksLikeQuantity(text) ? provenMark(*splitQuantity(text)) : DecimalMark::Unknown;
}

bool needsDecimalMark(QStringView text) {
    if (isPlainWhole(text) || isPlainDecimal(text))
        return false;
    const std::optional<WrittenQuantity> written = splitQuantity(text);
    return written && (written->digits.contains(u'.') || written->digits.contains(u',')) &&
           provenMark(*written) == DecimalMark::Unknown;
}

qint64 parseCount(QStringView text, const QString& what, qint64 max) {
    if (text.isEmpty() || !std::ranges::all_of(text, isAsciiDigit))
        throw InputError(Text::tr("%1 must be a whole number, not %2").arg(what, quoted(text)));
    bool fits = false;
    const qint64 count = text.toLongLong(&fits);
    if (!fits || count > max)
        throw InputError(Text::tr("%1 is %2, and the limit is %3")
                             .arg(what, text.left(40).toString(), formatNumber(static_cast<double>(max))));
    return count;
}

} // namespace closeup
