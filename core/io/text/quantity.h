#pragma once

#include <QString>

#include <optional>

namespace closeup {

/// What a number measures. Values are held in Gb/s, bytes, microseconds, watts and dollars.
enum class Dimension { None, Rate, Size, Time, Power, Price };

/// How a text writes decimals. Where that is unknown, "1,234" is refused as ambiguous and "1.234" has decimals;
/// where it could well be either, both are refused.
enum class DecimalMark { Unknown, Point, Comma, Either };

/// The size of a unit in Gb/s, bytes or microseconds: 0.001 for "Mbps", 8 for "GB/s", 1024 for "KiB". A bare prefix
/// such as "G" counts bits per second in a rate and bytes in a size.
std::optional<double> unitScale(QStringView unit, Dimension dimension);

/// Reads "400G", "25 GB/s", "1.5 MiB", "10 us", "1e9" or a speed by name, as "HDR". A number with no unit is multiplied
/// by `bareScale`. Throws InputError, with no location, unless the text is a finite quantity of this dimension, zero or
/// more.
double parseQuantity(QStringView text, Dimension dimension, double bareScale = 1,
                     DecimalMark mark = DecimalMark::Unknown);

/// Reads "3" or "3:1", above 0. Throws InputError, with no location.
double parseRatio(QStringView text);

/// Whether the text is a number, with or without a sign, or with a unit of any dimension.
bool looksLikeQuantity(QStringView text);
/// The decimal mark that a quantity proves: "1,5" and "1.234,5" a comma, "0.125" a point, "1,234" neither.
DecimalMark decimalMarkOf(QStringView text);
/// Whether a quantity's value depends on the decimal mark, as that of "1,234" and "1.234" does.
bool needsDecimalMark(QStringView text);

/// A whole number from 0 to `max`. Throws InputError, with no location, that calls it `what`.
qint64 parseCount(QStringView text, const QString& what, qint64 max);

} // namespace closeup
