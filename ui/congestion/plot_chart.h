#pragma once

#include "ui/charts/chart.h"

#include <optional>

class QCPItemStraightLine;

namespace closeup {

/// Lines and dots over two axes, as a plain value.
struct Plot {
    enum class Mark { Line, Dashes, Dots, Diamonds };
    struct Trace {
        /// Empty keeps it out of the legend.
        QString title;
        std::vector<double> x;
        /// NaN leaves a gap.
        std::vector<double> y;
        QColor color;
        Mark mark = Mark::Line;
    };
    struct Axis {
        QString label{};
        std::function<QString(double)> format{};
        /// Widened to hold the data.
        double least = 0;
        double most = 0;
        bool isLogarithmic = false;
        /// If given, these stand at 0, 1, 2 and so on.
        QStringList categories{};
    };

    QString title{};
    /// If not empty, this is shown in place of the plot.
    QString whyEmpty{};
    Axis x{};
    Axis y{};
    std::vector<Trace> traces{};
};

/// Draws whatever Plot it is given.
class PlotChart : public Chart {
    Q_OBJECT
public:
    using Chart::Chart;

    void setPlot(Plot plot);
    const Plot& shownPlot() const { return shown_; }
    /// A vertical line.
    void setCursorAt(std::optional<double> x);

Q_SIGNALS:
    void pickedAt(double x);

protected:
    void refresh() override;
    QString readOutAt(QPointF coordinates) const override;
    void pickAt(QPointF coordinates, bool extendsSelection) override;

private:
    Plot shown_;
    std::optional<double> cursorX_;
    QCPItemStraightLine* cursor_ = nullptr;
};

} // namespace closeup
