#pragma once

#include "core/analysis/studies/statistics.h"

#include <QString>

#include <functional>
#include <optional>
#include <vector>

namespace closeup {

/// What a figure measures, which settles its unit and how it is written for people.
enum class Quantity {
    Count,
    Gbps,
    Seconds,
    Microseconds,
    Bytes,
    Fraction,
    Ratio,
    Watts,
    Kilowatts,
    Picojoules,
    Dollars,
    /// A ratio of step times, written as a change: "+1.3 %". Infinite for a job that is stopped.
    Slowdown,
    /// 0 or 1, which JSON gets as false or true.
    Flag,
    /// "× 1.75".
    Factor
};

/// How words, a cell or a series stand out.
enum class Tone { Plain, Muted, Strong, Worse, Better, Code };

/// Which way a change is good news.
enum class Better { Higher, Lower, Neither };

/// One number of a summary. The headline tiles, the JSON, summary.csv and --require all read the same list.
struct Figure {
    /// For scripts, with the unit at its end. Dots nest it in JSON.
    QString key;
    QString title;
    Quantity quantity = Quantity::Count;
    /// Missing where it was not computed or has no meaning, and then the note says why.
    std::optional<double> value{};
    Better better = Better::Neither;
    /// How to read the value, such as "lowest found" or "simulated".
    QString note{};
    /// Over the hash draws, where `value` is that of one. People see its mean and range. Of no draws if there is no
    /// value.
    std::optional<Spread> spread{};
    /// The value in each draw, by which a change is told from luck. Empty if no hash has a part in it.
    std::vector<double> samples{};
    /// It is a baseline that differs only in that nothing has failed, so a gain on it is most likely luck.
    bool isHealthyTwin = false;
    /// Scripts get its 0, and people a dash, as for the slowest of no flows.
    bool isOfNothing = false;

    bool operator==(const Figure&) const = default;
};

using Summary = std::vector<Figure>;

template <class Number>
Figure countFigure(QString key, QString title, Number count, Better better = Better::Neither) {
    return {std::move(key), std::move(title), Quantity::Count, static_cast<double>(count), better};
}

Summary operator+(Summary first, const Summary& second);
const Figure* findFigure(const Summary& summary, const QString& key);

/// For files: "Gb/s", "s", "fraction"; empty for a count.
QString unitSymbol(Quantity quantity);
/// For people: "1,228.8 Tb/s", "12.5 %".
QString formatQuantity(Quantity quantity, double value);
/// 1.013 gives "+1.3 %".
QString formatSlowdown(double slowdown);
/// How the numbers of a spread are written: as a quantity, or by a function.
struct NumberFormat {
    NumberFormat(Quantity quantity);
    NumberFormat(QString (*function)(double)) : write(function) {}

    std::function<QString(double)> write;
};

/// "120 to 180 Gb/s", from the lowest draw to the highest; empty if they are all alike.
QString formatBounds(const NumberFormat& format, const Spread& spread);
/// "120 to 180 Gb/s over 32 draws", or empty likewise.
QString formatRange(const NumberFormat& format, const Spread& spread);
/// "150 Gb/s on average; 120 to 180 Gb/s over 32 draws", or just "150 Gb/s" if the draws are all alike.
QString describeSpread(const NumberFormat& format, const Spread& spread);
/// Of ratios of step times: "0.4 % slower on average; 0 to 1.3 % over 32 draws". A lucky draw counts as 0 in the range.
QString describeSlowdown(const Spread& slowdown);

/// Gives a figure its spread, from its value in each draw.
Figure withSamples(Figure figure, std::vector<double> samples);
/// The keys by which scripts know a spread's numbers, and those.
std::vector<std::pair<QString, double>> spreadMembers(const Spread& spread);
/// For scripts: spread.KEY.mean, .p5, .p95, .min and .max for each figure that has a spread.
Summary spreadFigures(const Summary& summary);

/// The mean over the draws if there is one, else the value.
std::optional<double> meanValue(const Figure& figure);
/// That, as formatQuantity writes it; a dash if there is none.
QString formatValue(const Figure& figure);
/// Its range, or that it is of one draw alone, and its note.
QString remarkOn(const Figure& figure);

/// How a figure stands against its baseline.
struct FigureChange {
    /// "−64" for a count, "+8 %" for most else; empty if nothing changed or a value is missing.
    QString text;
    bool isWorse = false;
    bool isBetter = false;
    /// The means differ by no more than the luck of the draws could explain, and the text says so.
    bool isNoise = false;
};
FigureChange changeOf(const Figure& figure, const Figure& baseline);

} // namespace closeup
