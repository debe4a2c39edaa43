#pragma once

#include "core/scenario/charts.h"
#include "ui/charts/chart.h"

#include <set>

class QCPColorScale;

namespace closeup {

/// Tells whether elements are selected, or lie in, around or at an end of something that is.
class SelectionTest {
public:
    SelectionTest(const Fabric& fabric, const Elements& selection);

    bool holds(const Element& element) const { return selected_.contains(element); }
    bool touches(const Elements& elements) const;

private:
    const Fabric& fabric_;
    std::set<Element> selected_;
    std::set<Element> around_;
};

/// A heat matrix whose rows, columns and cells light up with the selection, and select what they stand for.
class MatrixChart : public Chart {
    Q_OBJECT
public:
    explicit MatrixChart(Workspace& workspace, QWidget* parent = nullptr);

    const ChartMatrix& matrix() const { return matrix_; }
    /// Where the selection is outlined, in cells.
    const std::vector<QRect>& outlines() const { return outlines_; }

protected:
    /// The colours run from the value that is `coolest` to the one that is `hottest`, which may be the lower.
    void showMatrix(ChartMatrix matrix, double coolest, double hottest);
    /// Outlines the selection anew in the matrix that is shown.
    void showSelection();
    void labelForExport(bool isExported) const override;
    QString readOutAt(QPointF coordinates) const override;
    void pickAt(QPointF coordinates, bool extendsSelection) override;

private:
    class Cells;

    std::optional<QPoint> cellAt(QPointF coordinates) const;

    ChartMatrix matrix_;
    double coolest_ = 0;
    double hottest_ = 1;
    std::vector<QRect> outlines_;
    QCPColorScale* scale_;
};

} // namespace closeup
