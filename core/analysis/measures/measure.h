#pragma once

#include "core/analysis/report/chart.h"
#include "core/model/base/ids.h"

#include <QMap>

namespace closeup {

/// A chart of one series over named categories: bars, or a line where the categories are steps of one scale.
inline Chart categoryChart(const QString& title, const QString& categoryTitle, Quantity quantity,
                           Series::Mark mark = Series::Mark::Bars) {
    return {title, {categoryTitle}, {.quantity = quantity}, {{.mark = mark}}};
}

/// A figure whose value is its mean over the hash draws, if it has any. Scripts then get what people see.
inline Figure atItsMean(Figure figure) {
    figure.value = meanValue(figure);
    return figure;
}

/// One of the ten measures of a fabric.
struct Measure {
    QString key;
    QString title;
    QString definition;
    /// Empty while it is being computed. The first stands for the whole measure. Keys are local, such as "mean_us";
    /// a figure that is an estimate or a bound says so in its note.
    Summary figures{};
    std::vector<Chart> charts{};
    /// By a figure's key, the switch whose failure it speaks of.
    QMap<QString, NodeId> cases{};
};

} // namespace closeup
