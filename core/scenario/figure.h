#pragma once

#include <QString>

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
    Dollars
};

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
/// As formatQuantity; a dash if there is no value.
QString formatValue(const Figure& figure);

/// How a figure stands against its baseline.
struct FigureChange {
    /// "−64" for a count, "+8 %" for most else; empty if nothing changed or a value is missing.
    QString text;
    bool isWorse = false;
    bool isBetter = false;
};
FigureChange changeOf(const Figure& figure, const Figure& baseline);

} // namespace closeup
