#include "core/model/base/text.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>
#include <vector>

namespace closeup {
namespace {

/// Levenshtein distance, or `bound` as soon as it is known to reach it.
qsizetype editDistance(QStringView left, QStringView right, qsizetype bound, std::vector<qsizetype>& row) {
    if (std::abs(left.size() - right.size()) >= bound)
        return bound;
    row.resize(right.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : left) {
        qsizetype diagonal = row[0]++;
        for (qsizetype column = 1; column <= right.size(); ++column) {
            const qsizetype replaced = diagonal + (letter == right[column - 1] ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
        }
        if (*std::ranges::min_element(row) >= bound)
            return bound;
    }
    return row.back();
}

/// Digits of other scripts count as letters: they sort among those, and the order must stay transitive.
bool isAsciiDigit(QChar letter) {
    return letter >= u'0' && letter <= u'9';
}

/// Takes the digits at the front of `text`, and returns them without leading zeros.
QStringView takeNumber(QStringView& text) {
    qsizetype end = 0;
    while (end < text.size() && isAsciiDigit(text[end]))
        ++end;
    QStringView digits = text.first(end);
    text = text.sliced(end);
    while (digits.startsWith(u'0'))
        digits = digits.sliced(1);
    return digits;
}

} // namespace

QString Text::tr(const char* source, const char* disambiguation, int count) {
    return QCoreApplication::translate("closeup::Text", source, disambiguation, count);
}

QString formatNumber(double value, int decimals) {
    static const QLocale english(QLocale::English, QLocale::UnitedStates);
    const bool roundsToZero = std::abs(value) < 0.5 * std::pow(10.0, -decimals);
    return english.toString(roundsToZero ? 0.0 : value, 'f', decimals);
}

QString formatTrimmed(double value, int maxDecimals) {
    QString text = formatNumber(value, maxDecimals);
    while (text.contains(u'.') && (text.endsWith(u'0') || text.endsWith(u'.')))
        text.chop(1);
    return text;
}

QString formatExact(double value) {
    std::array<char, 64> buffer{};
    const bool plain = value == 0 || (std::abs(value) >= 1e-5 && std::abs(value) < 1e16);
    const auto written = std::to_chars(buffer.data(), buffer.data() + buffer.size(), value == 0 ? 0.0 : value,
                                       plain ? std::chars_format::fixed : std::chars_format::scientific);
    return QString::fromLatin1(buffer.data(), written.ptr - buffer.data());
}

// Here and below, a unit gives way to the next just before its figure would round up to 1,000.
QString formatRate(double gbps) {
    const double size = std::abs(gbps);
    if (size >= 10'000)
        return formatNumber(gbps / 1000, 1) + " Tb/s";
    if (size > 0 && size < 0.9995)
        return formatTrimmed(gbps * 1000, size < 0.01 ? 3 : 0) + " Mb/s";
    return formatTrimmed(gbps, size < 10 ? 2 : 1) + " Gb/s";
}

QString formatBytes(double bytes) {
    constexpr std::array units{"B", "kB", "MB", "GB", "TB", "PB"};
    std::size_t unit = 0;
    for (; std::abs(bytes) >= (unit == 0 ? 999.5 : 999.995) && unit + 1 < units.size(); ++unit)
        bytes /= 1000;
    return formatTrimmed(bytes, unit == 0 ? 0 : 2) + ' ' + units[unit];
}

QString formatDuration(double seconds) {
    const double size = std::abs(seconds);
    if (size == 0 || size >= 0.999995)
        return formatTrimmed(seconds, 2) + " s";
    return size >= 0.999995e-3 ? formatTrimmed(seconds * 1e3, 2) + " ms" : formatTrimmed(seconds * 1e6, 2) + " µs";
}

QString formatPercent(double fraction, int maxDecimals) {
    return formatTrimmed(fraction * 100, maxDecimals) + " %";
}

QString formatCount(double count, const QString& one, const QString& many) {
    return (count == 1 ? one : many).arg(formatNumber(count));
}

QString formatList(const QStringList& items, qsizetype maxShown) {
    const QString comma = Text::tr(", ", "between the items of a list");
    if (items.size() > maxShown)
        return Text::tr("%1 and %2 more")
            .arg(items.first(maxShown).join(comma), formatNumber(static_cast<double>(items.size() - maxShown)));
    if (items.size() < 2)
        return items.value(0);
    return Text::tr("%1 and %2").arg(items.first(items.size() - 1).join(comma), items.last());
}

bool naturalLess(QStringView left, QStringView right) {
    QStringView leftRest = left;
    QStringView rightRest = right;
    while (!leftRest.isEmpty() && !rightRest.isEmpty()) {
        if (isAsciiDigit(leftRest[0]) && isAsciiDigit(rightRest[0])) {
            const QStringView leftNumber = takeNumber(leftRest);
            const QStringView rightNumber = takeNumber(rightRest);
            if (leftNumber.size() != rightNumber.size())
                return leftNumber.size() < rightNumber.size();
            if (leftNumber != rightNumber)
                return leftNumber < rightNumber;
        } else if (leftRest[0] != rightRest[0]) {
            return leftRest[0] < rightRest[0];
        } else {
            leftRest = leftRest.sliced(1);
            rightRest = rightRest.sliced(1);
        }
    }
    return leftRest.size() != rightRest.size() ? leftRest.isEmpty() : left < right;
}

QString nearestText(const QString& text, const QStringList& candidates) {
    // A pasted page of text must not turn a typo hint into a long computation.
    constexpr qsizetype maxCompared = 80;
    const QString folded = text.left(maxCompared).toCaseFolded();
    QString nearest;
    qsizetype min = maxCompared + 1;
    std::vector<qsizetype> row;
    for (const QString& candidate : candidates) {
        const qsizetype distance = editDistance(folded, candidate.left(maxCompared).toCaseFolded(), min, row);
        if (distance < min) {
            min = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

} // namespace closeup
