#pragma once

#include <QString>
#include <QStringList>

namespace closeup {

/// The translation context of text that people read, outside QObject classes: `Text::tr("No traffic")`.
struct Text {
    static QString tr(const char* source, const char* disambiguation = nullptr, int count = -1);
};

/// A number for people: grouped digits and a fixed number of decimals, as in "1,228.8".
QString formatNumber(double value, int decimals = 0);
/// As formatNumber, less the trailing zeros of the decimals.
QString formatTrimmed(double value, int maxDecimals = 1);
/// The shortest text that reads back as the same double, for files.
QString formatExact(double value);
/// "400 Gb/s", "1,228.8 Tb/s".
QString formatRate(double gbps);
/// "1.5 MB", in decimal units.
QString formatBytes(double bytes);
/// "12 µs", "4.1 ms", "6.34 s".
QString formatDuration(double seconds);
/// 0.125 gives "12.5 %".
QString formatPercent(double fraction, int maxDecimals = 1);
/// "1 link" or "1,024 links", from two translated forms that each hold "%1".
QString formatCount(double count, const QString& one, const QString& many);
/// "a, b, c and 4 more".
QString formatList(const QStringList& items, qsizetype maxShown);

/// Orders "leaf2" before "leaf10".
bool naturalLess(QStringView left, QStringView right);
/// The candidate with the least edit distance to `text`, ignoring case; empty if there is no candidate.
QString nearestText(const QString& text, const QStringList& candidates);

} // namespace closeup
