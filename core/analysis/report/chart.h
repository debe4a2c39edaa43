#pragma once

#include "core/analysis/report/figure.h"

#include <vector>

namespace closeup {

struct Series {
    enum class Mark { Line, Dashes, Steps, Bars, Dots, Diamonds, Discs };
    struct Point {
        double x = 0;
        /// NaN leaves a gap.
        double y = 0;
        /// A band of uncertainty, where `low` is below `high`.
        double low = 0;
        double high = 0;
        /// Either all the points of a chart have one, or none. Categories stand evenly spaced, in the order of x.
        QString category{};
        /// Of a point that stands for a row of the report's first table, and can be picked.
        std::optional<std::size_t> row{};
        QString name{};
    };

    QString name{};
    Mark mark = Mark::Line;
    std::vector<Point> points{};
    /// Plain leaves the colour to its place in the chart.
    Tone tone = Tone::Plain;

    /// With no position, a category follows those before it.
    void add(const QString& category, double y, std::optional<double> position = {}) {
        points.push_back({.x = position.value_or(static_cast<double>(points.size())), .y = y, .category = category});
    }
};

struct ChartAxis {
    /// Categories with no label are words rather than a scale, and stand down the left side, where they have room.
    QString label{};
    /// Missing for plain numbers.
    std::optional<Quantity> quantity{};
    /// It reaches at least this far, whatever the data.
    std::optional<double> min{};
    std::optional<double> max{};
    bool isLogarithmic = false;
};

/// Lines, bars and dots over two axes, as a plain value.
struct Chart {
    QString title{};
    ChartAxis x{};
    ChartAxis y{};
    std::vector<Series> series{};
    /// If not empty, this is shown in place of the plot.
    QString whyEmpty{};
};

} // namespace closeup
