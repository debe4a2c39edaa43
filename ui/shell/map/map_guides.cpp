#include "ui/shell/map/map_guides.h"

#include "core/analysis/wording/glossary.h"
#include "core/model/base/text.h"
#include "ui/kit/widgets/basics.h"
#include "ui/map/layers/frame.h"
#include "ui/map/layout/navigation.h"
#include "ui/map/paint/legend.h"
#include "ui/map/read_out.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/map/map_view.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

namespace closeup {
namespace {

constexpr QSize minimapSize(220, 28);
/// The cluster is drawn at this size and then squeezed, so that its layout is that of a real window.
constexpr QSize minimapLayoutSize(880, 495);
constexpr int minimapDelayMs = 150;

Projection wholeCluster(const MapLayout& layout) {
    return {layout, minimapLayoutSize, {}};
}

QTransform toMinimap() {
    return QTransform::fromScale(1.0 * minimapSize.width() / minimapLayoutSize.width(),
                                 1.0 * minimapSize.height() / minimapLayoutSize.height());
}

class MapHeader : public QWidget {
public:
    MapHeader(Workspace& workspace, MapView& map, QWidget* switcher)
        : workspace_(workspace), map_(map), crumbs_(new QHBoxLayout) {
        setObjectName("mapHeader");
        setFixedHeight(30);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(8, 0, 8, 0);
        row->addWidget(switcher);
        row->addLayout(crumbs_);
        row->addStretch();
        crumbs_->setSpacing(0);
        rebuildBreadcrumb();
        connect(&workspace, &Workspace::sceneChanged, this, qOverload<>(&QWidget::update));
        connect(&map, &MapView::cameraChanged, this, [this] {
            if (Elements trail = viewTrail(map_.projection()); trail != trail_) {
                trail_ = std::move(trail);
                rebuildBreadcrumb();
            }
        });
        connect(&workspace, &Workspace::drawnLookChanged, this, &MapHeader::rebuildBreadcrumb);
    }

protected:
    bool event(QEvent* event) override {
        // A control that changes its width moves the legend's end.
        if (event->type() == QEvent::LayoutRequest)
            update();
        if (event->type() == QEvent::ToolTip)
            setToolTip(plainToolTip(explainTerms(workspace_.scene().coloring->legend.title).join(u'\n')));
        return QWidget::event(event);
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        // The legend takes the stretch between the breadcrumb and any controls.
        const int right = layout()->itemAt(stretchItem)->geometry().right();
        const QRectF area(QPointF(layout()->itemAt(stretchItem)->geometry().left() + 14, 0),
                          QPointF(right - 8, height()));
        QPainter painter(this);
        paintShapes(painter, legendShapes(workspace_.scene(), area));
    }

private:
    static constexpr int stretchItem = 2;

    void rebuildBreadcrumb() {
        clearLayout(*crumbs_);
        update();
        if (workspace_.drawnLook().isSchematic)
            return;
        const auto addCrumb = [this](const QString& text, const std::function<void()>& go) {
            auto* button = new QToolButton;
            button->setProperty("role", "crumb");
            button->setText(plainMenuText(fontMetrics().elidedText(text, Qt::ElideMiddle, 200)));
            connect(button, &QToolButton::clicked, this, go);
            crumbs_->addWidget(button);
        };
        addCrumb(Text::tr("Cluster"), [this] { map_.showWholeCluster(); });
        UnitId outer;
        for (const Element& element : trail_) {
            crumbs_->addWidget(makeLabel("›", "muted"));
            addCrumb(localName(workspace_.fabric(), titleOf(workspace_.fabric(), {element}), outer),
                     [this, element] { map_.flyTo(focusedOn(map_.projection(), element)); });
            if (const auto* unit = std::get_if<UnitId>(&element))
                outer = *unit;
        }
    }

    Workspace& workspace_;
    MapView& map_;
    QHBoxLayout* crumbs_;
    Elements trail_;
};

} // namespace

QWidget* makeMapHeader(Workspace& workspace, MapView& map, QWidget* switcher) {
    return new MapHeader(workspace, map, switcher);
}

Minimap::Minimap(Workspace& workspace, MapView& map) : workspace_(workspace), map_(map) {
    setAccessibleName(tr("Overview map"));
    setFixedSize(minimapSize);
    setCursor(Qt::PointingHandCursor);
    hide();
    setUpDelay(redrawDelay_, minimapDelayMs, [this] { redraw(); });
    connect(&map, &MapView::cameraChanged, this, &Minimap::follow);
    connect(&workspace, &Workspace::sceneChanged, this, [this] {
        isOutdated_ = true;
        follow();
    });
}

void Minimap::follow() {
    setVisible(map_.canPan());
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
    QImage large(minimapLayoutSize, QImage::Format_RGB32);
    QPainter painter(&large);
    paintShapes(painter, shapes);
    painter.end();
    picture_ =
        QPixmap::fromImage(large.scaled(size() * devicePixelRatioF(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    // Shrinking would blur the failures away, so they get dots of their own.
    failurePlaces_.clear();
    for (const Failure& failure : scene.failures) {
        if (!whole.layout().shows(failure.element))
            continue;
        const auto* link = std::get_if<LinkId>(&failure.element);
        const std::vector<NodeId> nodes = link != nullptr ? std::vector{workspace_.fabric().link(*link).lower}
                                                          : whole.layout().shownNodesOf(failure.element);
        if (!nodes.empty())
            failurePlaces_.push_back(toMinimap().map(whole.rectOf(nodes.back()).center()));
    }
    isOutdated_ = false;
    update();
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = workspace_.theme();
    const Projection view = map_.projection();
    const Projection whole = wholeCluster(view.layout());
    const auto small = [&](QPointF point) {
        return toMinimap().map(QPointF(whole.x(view.columnAt(point.x())), whole.yAtDepth(view.depthAt(point.y()))));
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
    const QPointF point = toMinimap().inverted().map(event->position());
    map_.setCamera({view.camera().zoom, whole.columnAt(point.x()), whole.depthAt(point.y())});
}

} // namespace closeup
