#pragma once

#include "ui/export/picture_file.h"
#include "ui/widgets/panel.h"

class QCustomPlot;
class QLabel;
class QMouseEvent;
class QToolButton;

namespace closeup {

/// A titled, themed QCustomPlot that can be saved or copied as a picture. Subclasses fill it in refresh(), and end
/// with showPlot or showNothing.
class Chart : public Panel {
    Q_OBJECT
public:
    explicit Chart(Workspace& workspace, QWidget* parent = nullptr);

    /// The chart under its title, with the scenario's caption.
    Picture picture(QSize pixels) const;
    QCustomPlot& plot() const { return *plot_; }

    /// For a chart that is not of the document's result: the scenario and seed that it is of, a line for each.
    void setCaption(const QString& caption) { caption_ = caption; }
    /// Whether the scenario has changed since. A picture of it says so.
    void setStale(bool isStale);

protected:
    void showPlot(const QString& title);
    /// Says why there is nothing to draw, or what to do.
    void showNothing(const QString& title, const QString& reason);
    bool isStale() const { return isStale_; }
    /// Adds, or takes away again, what a picture must say and the window has no room for.
    virtual void labelForExport(bool /*isExported*/) const {}

    /// What the pointer is over, at coordinates of the plot's main axes.
    virtual QString readOutAt(QPointF /*coordinates*/) const { return {}; }
    virtual void pickAt(QPointF /*coordinates*/, bool /*extendsSelection*/) {}

private:
    void addExportActions();
    QStringList captionLines() const;
    void applyColors();
    QPointF coordinatesOf(const QMouseEvent* event) const;

    QLabel* title_;
    QToolButton* export_;
    QLabel* reason_;
    QCustomPlot* plot_;
    QString caption_;
    bool isStale_ = false;
};

} // namespace closeup
