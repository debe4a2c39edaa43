#include "core/analysis/report/figure.h"

#include "core/model/base/text.h"

#include <algorithm>
#include <cmath>

namespace closeup {
namespace {

/// With enough decimals that a small change does not read as none.
QString formatSmallPercent(double fraction) {
    constexpr double smallest = 1e-5;
    return fraction < smallest ? "<" + formatPercent(smallest, 3) : formatPercent(fraction, fraction < 1e-3 ? 3 : 1);
}

QString formatLoss(double slowdown) {
    return formatQuantity(Quantity::Slowdown, std::max(1.0, slowdown)).remove(u'+');
}

/// A mean of counts would have decimals that say nothing.
QString formatLike(const Figure& figure, double value) {
    const bool isMeanCount = figure.quantity == Quantity::Count && figure.spread && figure.spread->varies();
    return isMeanCount && value >= 1 ? formatTrimmed(value, value < 10 ? 1 : 0)
                                     : formatQuantity(figure.quantity, value);
}

bool isLuck(const Figure& figure, const Figure& baseline, bool isGain) {
    const std::size_t draws = std::min(figure.samples.size(), baseline.samples.size());
    if (draws == 0)
        return false;
    const auto firstOf = [&](const Figure& one) {
        return std::vector(one.samples.begin(), one.samples.begin() + static_cast<std::ptrdiff_t>(draws));
    };
    const Estimate difference = estimateDifference(firstOf(baseline), firstOf(figure));
    if (!isGain || !baseline.isHealthyTwin)
        return draws > 1 && isWithinNoise(difference);
    // A failure can help, as when it takes a slow link out of use. But one reshuffle in forty would pass the usual
    // test, so this one asks for many draws and twice the margin.
    constexpr std::size_t manyDraws = 16;
    return draws < manyDraws || std::abs(difference.value) <= difference.high - difference.low;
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
    static const QStringList symbols{"",  "Gb/s", "s",  "µs",  "B",     "fraction", "ratio",
                                     "W", "kW",   "pJ", "USD", "ratio", "",         "ratio"};
    return symbols[static_cast<int>(quantity)];
}

QString formatQuantity(Quantity quantity, double value) {
    if (value < 0)
        return u'−' + formatQuantity(quantity, -value);
    switch (quantity) {
    case Quantity::Slowdown:
        return std::isinf(value) ? Text::tr("stopped") : formatSlowdown(value);
    case Quantity::Count:
    case Quantity::Flag:
        return formatTrimmed(value, std::abs(value) < 100 ? 2 : 0);
    case Quantity::Factor:
        return QStringLiteral("×\u00a0") + formatTrimmed(value, value < 0.1 ? 4 : 2);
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

QString formatSlowdown(double slowdown) {
    const double change = std::abs(slowdown - 1);
    return change < 5e-5 ? formatPercent(0) : (slowdown > 1 ? "+" : "−") + formatPercent(change, change < 0.01 ? 2 : 1);
}

NumberFormat::NumberFormat(Quantity quantity)
    : write([quantity](double value) {
          return quantity == Quantity::Slowdown ? formatLoss(value) : formatQuantity(quantity, value);
      }) {}

QString formatBounds(const NumberFormat& format, const Spread& spread) {
    QString low = format.write(spread.min);
    const QString high = format.write(spread.max);
    if (low == high)
        return {};
    // A unit that both ends share is written once.
    if (const qsizetype space = high.lastIndexOf(u' '); space > 0 && low.endsWith(high.sliced(space)))
        low.chop(high.size() - space);
    return Text::tr("%1 to %2").arg(low, high);
}

QString formatRange(const NumberFormat& format, const Spread& spread) {
    const QString bounds = formatBounds(format, spread);
    return bounds.isEmpty() ? bounds : Text::tr("%1 over %2 draws").arg(bounds, formatNumber(spread.draws));
}

QString describeSpread(const NumberFormat& format, const Spread& spread) {
    const QString mean = format.write(spread.mean);
    const QString range = formatRange(format, spread);
    return range.isEmpty() ? mean : Text::tr("%1 on average; %2").arg(mean, range);
}

QString describeSlowdown(const Spread& slowdown) {
    const QString mean = Text::tr("%1 slower").arg(formatLoss(slowdown.mean));
    const QString range = formatRange(Quantity::Slowdown, slowdown);
    return range.isEmpty() ? mean : Text::tr("%1 on average; %2").arg(mean, range);
}

Figure withSamples(Figure figure, std::vector<double> samples) {
    figure.spread = spreadOf(samples);
    figure.samples = std::move(samples);
    return figure;
}

std::vector<std::pair<QString, double>> spreadMembers(const Spread& spread) {
    return {{"mean", spread.mean}, {"p5", spread.p5}, {"p95", spread.p95}, {"min", spread.min}, {"max", spread.max}};
}

Summary spreadFigures(const Summary& summary) {
    Summary figures;
    for (const Figure& figure : summary) {
        if (!figure.spread)
            continue;
        const Spread& spread = *figure.spread;
        for (const auto& [name, value] : spreadMembers(spread)) {
            Figure& member = figures.emplace_back(Figure{"spread." + figure.key + '.' + name, {}, figure.quantity});
            if (spread.draws > 0)
                member.value = value;
            else
                member.note = figure.note;
        }
    }
    return figures;
}

std::optional<double> meanValue(const Figure& figure) {
    return figure.value && figure.spread ? figure.spread->mean : figure.value;
}

QString formatValue(const Figure& figure) {
    const std::optional<double> value = meanValue(figure);
    return value && !figure.isOfNothing ? formatLike(figure, *value) : QStringLiteral("–");
}

QString remarkOn(const Figure& figure) {
    Spread spread = figure.spread.value_or(Spread());
    // A job that a lucky draw speeds up is not made faster by the failures.
    if (figure.key == u"worst_job_slowdown") {
        spread.min = std::max(1.0, spread.min);
        spread.max = std::max(1.0, spread.max);
    }
    const QString range = formatRange(figure.quantity, spread);
    QStringList remarks{range.isEmpty() ? range : Text::tr("mean; %1").arg(range), figure.note};
    if (figure.samples.size() == 1)
        remarks << Text::tr("one hash draw");
    remarks.removeAll(QString());
    return remarks.join("; ");
}

FigureChange changeOf(const Figure& figure, const Figure& baseline) {
    const std::optional<double> after = meanValue(figure);
    const std::optional<double> before = meanValue(baseline);
    if (!after || !before || figure.isOfNothing || baseline.isOfNothing)
        return {};
    // A lower bound falls when it gets looser, which is no loss.
    if (figure.key.endsWith(u"at_least_gbps"))
        return {};
    const double size = std::abs(*after - *before);
    // The same rates added up in another order differ in their last digits.
    constexpr double rounding = 1e-9;
    if (size <= rounding * std::abs(*before))
        return {};
    const bool rose = *after > *before;
    const bool isBetter = figure.better == (rose ? Better::Higher : Better::Lower);
    if (isLuck(figure, baseline, isBetter))
        return {.text = Text::tr("within noise"), .isNoise = true};
    QString text;
    if (figure.quantity == Quantity::Fraction)
        text = Text::tr("%1 points").arg(formatSmallPercent(size).chopped(2));
    else if (figure.quantity == Quantity::Count || *before == 0)
        text = formatLike(figure.spread && figure.spread->varies() ? figure : baseline, size);
    else
        text = formatSmallPercent(size / std::abs(*before));
    return {.text = (rose ? QStringLiteral("+") : QStringLiteral("−")) + text,
            .isWorse = figure.better == (rose ? Better::Lower : Better::Higher),
            .isBetter = isBetter};
}

} // namespace closeup
