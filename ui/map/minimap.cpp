#include "ui/map/minimap.h"

#include "ui/document/workspace.h"
#include "ui/map/layers/frame.h"
#include "ui/map/map_view.h"
#include "ui/map/paint/legend.h"

#include <QMouseEvent>
#include <QPainter>

namespace closeup {
namespace {

constexpr QSize minimapSize(176, 99);
/// The cluster is drawn this many times larger than it is shown, so that its layout is that of a real window.
constexpr int minimapReduction = 5;

Projection wholeCluster(const MapLayout& layout) {
    return {layout, minimapSize * minimapReduction, {}};
}

} // namespace

Minimap::Minimap(Workspace& workspace, MapView& map) : QWidget(&map), workspace_(workspace), map_(map) {
    setAccessibleName(tr("Overview map"));
    setFixedSize(minimapSize);
    setCursor(Qt::PointingHandCursor);
    hide();
    redrawDelay_.setSingleShot(true);
    redrawDelay_.setInterval(150);
    redrawDelay_.callOnTimeout(this, &Minimap::redraw);
    connect(&map, &MapView::cameraChanged, this, &Minimap::follow);
    connect(&workspace, &Workspace::sceneChanged, this, [this] {
        isOutdated_ = true;
        follow();
    });
}

void Minimap::follow() {
    setVisible(map_.projection().canPan() && map_.height() > 3 * height());
    move(map_.width() - width() - 10, map_.height() - height() - 10);
    if (isOutdated_ && !isHidden() && !redrawDelay_.isActive())
        redrawDelay_.start();
    update();
}

void Minimap::redraw() {
    MapScene scene = workspace_.scene();
    scene.highlights.clear();
    const Projection whole = wholeCluster(scene.model->layout);
    std::vector<Shape> shapes = drawMap(scene, whole).shapes;
    std::erase_if(shapes, [](const Shape& shape) { return std::holds_alternative<TextShape>(shape); });
    QImage large(minimapSize * minimapReduction, QImage::Format_RGB32);
    QPainter painter(&large);
    paintShapes(painter, shapes);
    painter.end();
    picture_ =
        QPixmap::fromImage(large.scaled(size() * devicePixelRatioF(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    // Shrinking would blur the failures away, so they get dots of their own.
    failurePlaces_.clear();
    for (const Failure& failure : scene.failures) {
        const auto* link = std::get_if<LinkId>(&failure.element);
        const std::vector<NodeId> nodes = link != nullptr ? std::vector{workspace_.fabric().link(*link).lower}
                                                          : nodesOf(workspace_.fabric(), failure.element);
        if (!nodes.empty())
            failurePlaces_.push_back(whole.rectOf(nodes.back()).center() / minimapReduction);
    }
    isOutdated_ = false;
    update();
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = workspace_.theme();
    const Projection view = map_.projection();
    const Projection whole = wholeCluster(view.layout());
    const auto small = [&](QPointF point) {
        return QPointF(whole.x(view.columnAt(point.x())), whole.yAtDepth(view.depthAt(point.y()))) / minimapReduction;
    };
    QRectF inView(small(view.view().topLeft()), small(view.view().bottomRight()));
    inView = inView.adjusted(-2, -2, 2, 2) & QRectF(rect());
    std::vector<Shape> shapes{BoxShape{rect(), 0, {}, theme.border}};
    for (const QPointF& place : failurePlaces_)
        shapes.emplace_back(BoxShape{{place - QPointF(3, 3), QSizeF(6, 6)}, 3, theme.failure});
    shapes.emplace_back(BoxShape{inView, 2, withAlpha(theme.text, 0.12), theme.text, 1.5});
    QPainter painter(this);
    painter.fillRect(rect(), theme.canvas);
    painter.drawPixmap(rect(), picture_);
    paintShapes(painter, shapes);
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    const Projection view = map_.projection();
    const Projection whole = wholeCluster(view.layout());
    const QPointF point = event->position() * minimapReduction;
    map_.setCamera({view.camera().zoom, whole.columnAt(point.x()), whole.depthAt(point.y())});
}

} // namespace closeup
