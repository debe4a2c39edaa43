#pragma once

#include "ui/kit/picture/picture_file.h"
#include "ui/kit/theme/theme.h"

#include <QWidget>

#include <functional>

class QCustomPlot;
class QLabel;
class QMouseEvent;
class QToolButton;

namespace closeup {

/// A titled, themed QCustomPlot that can be saved or copied as a picture. Whoever fills the plot ends with showPlot or
/// showNothing.
class ChartFrame : public QWidget {
    Q_OBJECT
public:
    explicit ChartFrame(QWidget* parent = nullptr);

    QCustomPlot& plot() const { return *plot_; }
    /// The header is its title and caption.
    Picture picture(QSize pixels, bool hasHeader = true) const;
    /// For pictures: the scenario and seed that it is of, a line for each.
    void setCaption(const QString& caption) { caption_ = caption; }
    void setTheme(const Theme& theme);
    /// Whether the scenario has changed since. A picture of it says so.
    void setStale(bool isStale);

    void showPlot(const QString& title);
    /// Says why there is nothing to draw, or what to do.
    void showNothing(const QString& title, const QString& reason);

    /// What the pointer is over, at coordinates of the plot's main axes.
    std::function<QString(QPointF)> readOutAt = [](QPointF /*coordinates*/) { return QString(); };
    /// Adds, or takes away again, what a picture must say and the window has no room for.
    std::function<void(bool isExported)> labelForExport = [](bool /*isExported*/) {};

Q_SIGNALS:
    void pickedAt(QPointF coordinates, bool extendsSelection);
    /// For the status line.
    void announced(const QString& message);

protected:
    /// Called when the theme or the staleness has changed.
    virtual void redraw() {}
    const Theme& theme() const { return *theme_; }
    bool isStale() const { return isStale_; }

private:
    void addExportActions();
    void applyColors();
    QPointF coordinatesOf(const QMouseEvent* event) const;

    QLabel* title_;
    QToolButton* export_;
    QLabel* reason_;
    QCustomPlot* plot_;
    const Theme* theme_ = &Theme::light();
    QString caption_;
    bool isStale_ = false;
};

} // namespace closeup
