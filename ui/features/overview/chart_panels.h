#pragma once

#include "core/analysis/metrics/chart_data.h"
#include "ui/kit/charts/chart_frame.h"
#include "ui/kit/widgets/background_job.h"
#include "ui/shell/document/panel.h"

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

/// A chart of the document's result. Subclasses fill its plot in refresh(), and end with showPlot or showNothing.
class ChartPanel : public Panel {
    Q_OBJECT
public:
    ChartPanel(Workspace& workspace, const char* name);

    QCustomPlot& plot() const { return frame_->plot(); }

protected:
    void showPlot(const QString& title);
    void showNothing(const QString& title, const QString& reason) { frame_->showNothing(title, reason); }
    /// As those of ChartFrame.
    virtual void labelForExport(bool isExported) const = 0;
    virtual QString readOutAt(QPointF coordinates) const = 0;
    /// What a click selects; nothing where it misses.
    virtual std::optional<Elements> elementsAt(QPointF coordinates) const = 0;

private:
    ChartFrame* frame_ = new ChartFrame;
};

/// A heat matrix whose rows, columns and cells light up with the selection, and select what they stand for.
class MatrixChart : public ChartPanel {
    Q_OBJECT
public:
    MatrixChart(Workspace& workspace, const char* name);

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
    std::optional<Elements> elementsAt(QPointF coordinates) const override;
    std::optional<QPoint> cellAt(QPointF coordinates) const;

private:
    class Cells;

    ChartMatrix matrix_;
    double coolest_ = 0;
    double hottest_ = 1;
    std::vector<QRect> outlines_;
    QCPColorScale* scale_;
};

/// A matrix that is worked out in the background, once for each value that it is made from.
class BackgroundMatrixChart : public MatrixChart {
protected:
    BackgroundMatrixChart(Workspace& workspace, const char* name);

    BackgroundJob job_{this};
    std::weak_ptr<const void> shown_;
};

double largestCell(const ChartMatrix& matrix);

} // namespace closeup
