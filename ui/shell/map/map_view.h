#pragma once

#include "ui/map/layout/projection.h"
#include "ui/map/paint/draw_list.h"
#include "ui/map/scene.h"

#include <QImage>
#include <QTimer>
#include <QVariantAnimation>
#include <QWidget>

namespace closeup {

class Workspace;

/// The map on screen: its camera, and what the pointer and the keys do to it.
class MapView : public QWidget {
    Q_OBJECT
public:
    explicit MapView(Workspace& workspace, QWidget* parent = nullptr);

    /// Valid until the fabric or the lens changes.
    Projection projection() const;
    /// Whether part of the map is out of view.
    bool canPan() const;
    void setCamera(const Camera& camera);
    void flyTo(const Camera& camera, int milliseconds = 320);
    bool isFlying() const { return flight_.state() == QAbstractAnimation::Running; }

    /// Draws everything, names included, this many times as large.
    void setMagnification(double magnification);

    void zoomBy(double doublings);
    void zoomToSelection();
    void showWholeCluster() { flyTo({}); }
    /// Out to the container around the one in view.
    void goUp();
    /// What a click at a point would select.
    Elements elementsAt(QPointF point);

Q_SIGNALS:
    void cameraChanged();
    /// A right click, after which the selection holds what was under it.
    void menuRequested(QPoint globalPosition);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    enum class Drag { None, Pressed, Pan, Band };

    /// The nearest camera that this view allows.
    Camera clamped(const Camera& camera) const;
    void followLens();
    /// What a double click does.
    void enter(const Elements& elements);
    void moveCamera(const Camera& camera);
    void invalidate();
    void prepareFrame();
    void paintStaleness(DrawList& over) const;
    QRectF band() const;
    /// The size of the view and a point of the widget, before magnification.
    QSizeF viewSize() const { return QSizeF(size()) / magnification_; }
    QPointF inView(QPointF point) const { return point / magnification_; }

    Workspace& workspace_;
    Camera camera_;
    /// The lens that the camera is of.
    Lens lens_;
    Camera cameraOutsideLens_;
    double magnification_ = 1;
    QVariantAnimation flight_;
    Camera flightStart_;
    Camera flightEnd_;
    /// The last frame, so that the pointer's moves repaint only what lies over it.
    DrawList frame_;
    QImage picture_;
    bool frameIsValid_ = false;
    /// A result that follows at once is not worth a flicker.
    QTimer staleDelay_;
    bool looksStale_ = false;
    Drag drag_ = Drag::None;
    QPointF pressedAt_;
    std::optional<QPointF> pointer_;
};

} // namespace closeup
