#pragma once

#include "core/base/ids.h"
#include "core/scenario/figure.h"

#include <QMap>
#include <QStringList>

namespace closeup {

/// Values over named categories: bars, or a line where the categories are steps of one scale.
struct MeasureChart {
    QString title{};
    QString categoryTitle{};
    Quantity quantity = Quantity::Count;
    bool isCurve = false;
    QStringList categories{};
    std::vector<double> values{};
    /// Put the categories of several scenarios' charts in one order.
    std::vector<double> positions{};

    void add(const QString& category, double value, std::optional<double> position = {}) {
        positions.push_back(position.value_or(static_cast<double>(values.size())));
        categories << category;
        values.push_back(value);
    }
};

/// One of the ten measures of a fabric.
struct Measure {
    QString key;
    QString title;
    QString definition;
    /// Empty while it is being computed. The first stands for the whole measure. Keys are local, such as "mean_us";
    /// a figure that is an estimate or a bound says so in its note.
    Summary figures{};
    std::vector<MeasureChart> charts{};
    /// By a figure's key, the switch whose failure it speaks of.
    QMap<QString, NodeId> cases{};
};

} // namespace closeup
