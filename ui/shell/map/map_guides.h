#pragma once

// What tells where in the cluster the map's view is.

#include <QPixmap>
#include <QTimer>
#include <QWidget>

namespace closeup {

class MapView;
class Workspace;

/// The line above the map: `switcher` and the breadcrumb on the left, and the legend on the right.
QWidget* makeMapHeader(Workspace& workspace, MapView& map, QWidget* switcher);

/// The whole cluster in a strip under the map, with the part in view outlined. It hides while everything is in view.
class Minimap : public QWidget {
    Q_OBJECT
public:
    Minimap(Workspace& workspace, MapView& map);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* /*event*/) override {}

private:
    void follow();
    void redraw();

    Workspace& workspace_;
    MapView& map_;
    QPixmap picture_;
    std::vector<QPointF> failurePlaces_;
    bool isOutdated_ = true;
    /// The map itself is repainted first.
    QTimer redrawDelay_;
};

} // namespace closeup
