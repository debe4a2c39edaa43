#pragma once

#include "ui/export/picture_file.h"
#include "ui/widgets/panel.h"

class QCustomPlot;
class QLabel;
class QMouseEvent;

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

protected:
    void showPlot(const QString& title);
    /// Says why there is nothing to draw, or what to do.
    void showNothing(const QString& title, const QString& reason);
    /// What the pointer is over, at coordinates of the plot's main axes.
    virtual QString readOutAt(QPointF /*coordinates*/) const { return {}; }
    virtual void pickAt(QPointF /*coordinates*/, bool /*extendsSelection*/) {}

private:
    void applyColors();
    QPointF coordinatesOf(const QMouseEvent* event) const;

    QLabel* title_;
    QLabel* reason_;
    QCustomPlot* plot_;
};

} // namespace closeup
