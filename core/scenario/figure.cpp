#include "core/scenario/figure.h"

#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace closeup {
namespace {

/// With enough decimals that a small change does not read as none.
QString formatSmallPercent(double fraction) {
    constexpr double smallest = 1e-5;
    return fraction < smallest ? "<" + formatPercent(smallest, 3) : formatPercent(fraction, fraction < 1e-3 ? 3 : 1);
}

} // namespace

Summary operator+(Summary first, const Summary& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

const Figure* findFigure(const Summary& summary, const QString& key) {
    const auto found = std::ranges::find(summary, key, &Figure::key);
    return found == summary.end() ? nullptr : &*found;
}

QString unitSymbol(Quantity quantity) {
    static const QStringList symbols{"", "Gb/s", "s", "µs", "B", "fraction", "ratio", "W", "kW", "pJ", "USD"};
    return symbols[static_cast<int>(quantity)];
}

QString formatQuantity(Quantity quantity, double value) {
    switch (quantity) {
    case Quantity::Count:
        return formatTrimmed(value, std::abs(value) < 100 ? 2 : 0);
    case Quantity::Gbps:
        return formatRate(value);
    case Quantity::Seconds:
        return formatDuration(value);
    case Quantity::Microseconds:
        return value == 0 ? "0 µs" : formatDuration(value * 1e-6);
    case Quantity::Bytes:
        return formatBytes(value);
    case Quantity::Fraction:
        return value > 0 ? formatSmallPercent(value) : formatPercent(value);
    case Quantity::Ratio:
        return formatNumber(value, 3);
    case Quantity::Dollars:
        return '$' + formatNumber(value);
    case Quantity::Watts:
    case Quantity::Kilowatts:
    case Quantity::Picojoules:
        break;
    }
    return formatTrimmed(value) + ' ' + unitSymbol(quantity);
}

QString formatValue(const Figure& figure) {
    return figure.value ? formatQuantity(figure.quantity, *figure.value) : QStringLiteral("–");
}

FigureChange changeOf(const Figure& figure, const Figure& baseline) {
    if (!figure.value || !baseline.value)
        return {};
    const double difference = *figure.value - *baseline.value;
    const double size = std::abs(difference);
    // The same rates added up in another order differ in their last digits.
    constexpr double rounding = 1e-9;
    if (size <= rounding * std::abs(*baseline.value))
        return {};
    QString text;
    if (figure.quantity == Quantity::Fraction)
        text = Text::tr("%1 points").arg(formatSmallPercent(size).chopped(2));
    else if (figure.quantity == Quantity::Count || *baseline.value == 0)
        text = formatQuantity(figure.quantity, size);
    else
        text = formatSmallPercent(size / std::abs(*baseline.value));
    const bool rose = difference > 0;
    return {.text = (rose ? QStringLiteral("+") : QStringLiteral("−")) + text,
            .isWorse = figure.better == (rose ? Better::Lower : Better::Higher),
            .isBetter = figure.better == (rose ? Better::Higher : Better::Lower)};
}

} // namespace closeup
