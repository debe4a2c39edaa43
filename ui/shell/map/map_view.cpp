#include "ui/shell/map/map_view.h"

#include "ui/kit/widgets/basics.h"
#include "ui/map/layers/frame.h"
#include "ui/map/layout/navigation.h"
#include "ui/map/read_out.h"
#include "ui/shell/document/workspace.h"

#include <QApplication>
#include <QGestureEvent>
#include <QLoggingCategory>
#include <QPainter>

#include <cmath>

namespace closeup {
namespace {

constexpr double doublingsPerWheelNotch = 0.3;
constexpr double wheelNotch = 120;
constexpr double keyPanPixels = 90;
constexpr int staleDelayMs = 120;
/// A container counts as a level further in, or further out, only if it changes the zoom by this many doublings.
constexpr double minDoublingsIn = 0.4;
constexpr double minDoublingsOut = 0.1;

/// Silent unless QT_LOGGING_RULES asks for it, as the benchmark does to time the program's start.
Q_LOGGING_CATEGORY(mapLog, "closeup.map", QtWarningMsg)

bool extendsSelection(const QInputEvent* event) {
    return event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

/// What a double click on an element enters: from afar, the container around it, one level at a time.
Element elementToEnter(const Projection& projection, const Element& element) {
    const Fabric& fabric = *projection.layout().fabric;
    const auto* link = std::get_if<LinkId>(&element);
    const auto* node = link != nullptr ? &fabric.link(*link).lower : std::get_if<NodeId>(&element);
    if (node == nullptr)
        return element;
    for (const UnitKind kind : {UnitKind::Block, UnitKind::Group, UnitKind::Plane}) {
        const UnitId unit =
            kind == UnitKind::Plane && fabric.node(*node).unit.valid() ? UnitId() : fabric.enclosing(*node, kind);
        if (unit.valid() && focusedOn(projection, unit).zoom > projection.camera().zoom + minDoublingsIn)
            return unit;
    }
    return *node;
}

/// Of containers, the first.
Element worstOf(const Coloring& coloring, const Elements& elements) {
    return std::ranges::max(elements, {}, [&](const Element& element) -> Level {
        const auto* node = std::get_if<NodeId>(&element);
        const auto* link = std::get_if<LinkId>(&element);
        return node != nullptr ? coloring.nodes[*node] : link != nullptr ? coloring.links[*link] : 0;
    });
}

} // namespace

MapView::MapView(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), lens_(workspace.drawnLook().lens) {
    setObjectName("map");
    setAccessibleName(tr("Map of the fabric"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(420, 220);
    grabGesture(Qt::PinchGesture);

    flight_.setStartValue(0.0);
    flight_.setEndValue(1.0);
    flight_.setEasingCurve(QEasingCurve::InOutCubic);
    connect(&flight_, &QVariantAnimation::valueChanged, this, [this](const QVariant& progress) {
        if (isFlying())
            moveCamera(blendCameras(projection(), flightStart_, flightEnd_, progress.toDouble()));
    });

    setUpDelay(staleDelay_, staleDelayMs, [this] {
        looksStale_ = true;
        update();
    });
    connect(&workspace.document(), &Document::resultChanged, this, [this] {
        if (workspace_.document().isCurrent()) {
            staleDelay_.stop();
            looksStale_ = false;
        } else if (!staleDelay_.isActive()) {
            staleDelay_.start();
        }
    });
    if (!workspace.document().isCurrent())
        staleDelay_.start();

    connect(&workspace, &Workspace::sceneChanged, this, &MapView::invalidate);
    connect(&workspace.document(), &Document::fabricChanged, this, [this] { setCamera({}); });
    connect(&workspace, &Workspace::drawnLookChanged, this, &MapView::followLens);
    connect(&workspace, &Workspace::focusRequested, this, [this](const Element& element) {
        workspace_.showOnMap({element});
        flyTo(focusedOn(projection(), element));
    });
    connect(&workspace, &Workspace::revealRequested, this, [this](const Elements& elements) {
        workspace_.showOnMap(elements);
        flyTo(revealing(projection(), elements));
    });
}

Projection MapView::projection() const {
    return {workspace_.mapModel()->layout, viewSize(), camera_};
}

void MapView::followLens() {
    const Lens before = std::exchange(lens_, workspace_.drawnLook().lens);
    if (lens_ && !before)
        cameraOutsideLens_ = camera_;
    // The next rail is seen from the same place, so that the two can be compared.
    const bool isStep = lens_ &&
                        (steppedLens(workspace_.fabric(), lens_, 1) == before ||
                         steppedLens(workspace_.fabric(), lens_, -1) == before) &&
                        before;
    setCamera(isStep || (!lens_ && !before) ? camera_ : lens_ ? Camera() : cameraOutsideLens_);
}

Camera MapView::clamped(const Camera& camera) const {
    return Projection(workspace_.mapModel()->layout, viewSize(), camera).camera();
}

void MapView::setCamera(const Camera& camera) {
    flight_.stop();
    moveCamera(camera);
}

void MapView::moveCamera(const Camera& camera) {
    camera_ = clamped(camera);
    invalidate();
    Q_EMIT cameraChanged();
}

void MapView::flyTo(const Camera& camera, int milliseconds) {
    flight_.stop();
    flightStart_ = projection().camera();
    flightEnd_ = clamped(camera);
    flight_.setDuration(milliseconds);
    if (flightEnd_ != flightStart_)
        flight_.start();
}

void MapView::setMagnification(double magnification) {
    magnification_ = magnification;
    invalidate();
}

void MapView::zoomBy(double doublings) {
    if (!workspace_.drawnLook().isSchematic)
        setCamera(zoomedAbout(projection(), pointer_.value_or(projection().view().center()), doublings));
}

void MapView::zoomToSelection() {
    workspace_.showOnMap(workspace_.selection());
    if (!workspace_.selection().empty())
        flyTo(framing(projection(), workspace_.selection()));
}

void MapView::goUp() {
    const Elements trail = viewTrail(projection());
    for (auto outer = trail.rbegin(); outer != trail.rend(); ++outer) {
        if (const Camera camera = focusedOn(projection(), *outer);
            outer != trail.rbegin() && camera.zoom < camera_.zoom - minDoublingsOut) {
            flyTo(camera);
            return;
        }
    }
    showWholeCluster();
}

Elements MapView::elementsAt(QPointF point) {
    prepareFrame();
    return pickAt(frame_, projection(), point);
}

void MapView::invalidate() {
    frameIsValid_ = false;
    update();
}

void MapView::prepareFrame() {
    const QSize pixels = size() * devicePixelRatioF();
    if (frameIsValid_ && picture_.size() == pixels)
        return;
    if (picture_.size() != pixels)
        picture_ = QImage(pixels, QImage::Format_RGB32);
    picture_.setDevicePixelRatio(devicePixelRatioF());
    frame_ = drawMap(workspace_.scene(), projection());
    QPainter painter(&picture_);
    painter.scale(magnification_, magnification_);
    paintShapes(painter, frame_.shapes);
    frameIsValid_ = true;
}

void MapView::paintStaleness(DrawList& over) const {
    const Document& document = workspace_.document();
    const Theme& theme = workspace_.theme();
    const QString text = !document.problem().isEmpty() ? tr("Out of date: this scenario could not be solved")
                         : !document.isBusy()          ? tr("Out of date: solving was cancelled")
                         : document.result()           ? tr("Out of date: solving…")
                                                       : tr("Solving…");
    QRectF pill(0, 0, textWidth(text, 13) + 32, 30);
    pill.moveCenter({viewSize().width() / 2, 24});
    over.add(FillShape{{QPointF(), viewSize()}, withAlpha(theme.canvas, 0.5).rgba()});
    over.add(BoxShape{pill, 15, theme.panel, theme.warning});
    over.add(TextShape{pill, text, theme.warning, 13});
}

void MapView::paintEvent(QPaintEvent* /*event*/) {
    prepareFrame();
    const MapScene scene = workspace_.scene();
    const Theme& theme = *scene.theme;
    DrawList over;
    if (looksStale_)
        paintStaleness(over);
    if (drag_ == Drag::Band) {
        over.add(BoxShape{band(), 2, withAlpha(theme.accent, 0.15), theme.accent});
    } else if (pointer_ && drag_ != Drag::Pan && !isFlying()) {
        if (const Elements hovered = elementsAt(*pointer_); !hovered.empty()) {
            const Projection view = projection();
            if (hovered.size() == 1 && !scene.schematic && !std::holds_alternative<UnitId>(hovered[0]))
                drawOutlines(Frame(scene, view, over), hovered, theme.accent);
            std::ranges::move(cardShapes(readOutLines(scene, hovered), *pointer_, view.view(), theme),
                              std::back_inserter(over.shapes));
        }
    }
    QPainter painter(this);
    painter.drawImage(QPoint(), picture_);
    painter.scale(magnification_, magnification_);
    paintShapes(painter, over.shapes);
    if (workspace_.document().isCurrent() && !workspace_.isSceneBehind())
        qCDebug(mapLog) << "painted the current result";
}

void MapView::resizeEvent(QResizeEvent* /*event*/) {
    invalidate();
    Q_EMIT cameraChanged();
}

bool MapView::event(QEvent* event) {
    // The schematic always fits the view.
    if (workspace_.drawnLook().isSchematic &&
        (event->type() == QEvent::Wheel || event->type() == QEvent::NativeGesture || event->type() == QEvent::Gesture))
        return true;
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture && gesture->value() > -1)
            setCamera(zoomedAbout(projection(), inView(gesture->position()), std::log2(1 + gesture->value())));
        return true;
    }
    if (event->type() == QEvent::Gesture) {
        if (const auto* pinch =
                static_cast<QPinchGesture*>(static_cast<QGestureEvent*>(event)->gesture(Qt::PinchGesture)))
            setCamera(zoomedAbout(projection(), inView(mapFromGlobal(pinch->centerPoint())),
                                  std::log2(pinch->scaleFactor())));
        return true;
    }
    return QWidget::event(event);
}

void MapView::wheelEvent(QWheelEvent* event) {
    const QPointF notches = QPointF(event->angleDelta()) / wheelNotch;
    if (event->modifiers().testFlag(Qt::ShiftModifier))
        setCamera(panned(projection(), QPointF(0, notches.x() + notches.y()) * keyPanPixels));
    else if (std::abs(notches.x()) > std::abs(notches.y()))
        setCamera(panned(projection(), QPointF(notches.x() * keyPanPixels, 0)));
    else
        setCamera(zoomedAbout(projection(), inView(event->position()), notches.y() * doublingsPerWheelNotch));
}

QRectF MapView::band() const {
    return QRectF(pressedAt_, pointer_.value_or(pressedAt_)).normalized().adjusted(0, 0, 0.01, 0.01);
}

void MapView::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = inView(event->position());
    pointer_ = pressedAt_;
    if (event->button() != Qt::RightButton)
        drag_ = event->button() == Qt::MiddleButton ? Drag::Pan : Drag::Pressed;
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    QPointF previous = pointer_.value_or(inView(event->position()));
    pointer_ = inView(event->position());
    if (drag_ == Drag::Pressed && (*pointer_ - pressedAt_).manhattanLength() >= QApplication::startDragDistance()) {
        drag_ = extendsSelection(event) || !canPan() ? Drag::Band : Drag::Pan;
        previous = pressedAt_;
    }
    if (drag_ == Drag::Pan) {
        setCursor(Qt::ClosedHandCursor);
        setCamera(panned(projection(), *pointer_ - previous));
    }
    update();
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
    const Drag drag = std::exchange(drag_, Drag::None);
    unsetCursor();
    update();
    if (drag != Drag::Pressed && drag != Drag::Band)
        return;
    pointer_ = inView(event->position());
    prepareFrame();
    const Elements picked = drag == Drag::Band ? pickIn(frame_, projection(), band()) : elementsAt(pressedAt_);
    if (extendsSelection(event))
        workspace_.toggleSelected(picked);
    else
        workspace_.select(picked);
}

void MapView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || extendsSelection(event)) {
        mousePressEvent(event);
        return;
    }
    if (const Elements picked = elementsAt(inView(event->position())); !picked.empty())
        enter(picked);
}

void MapView::enter(const Elements& elements) {
    Element element = elements.front();
    if (workspace_.drawnLook().isSchematic) {
        element = worstOf(*workspace_.scene().coloring, elements);
        workspace_.showOnMap({element});
        workspace_.select({element});
        setCamera({});
    }
    flyTo(focusedOn(projection(), elementToEnter(projection(), element)));
}

bool MapView::canPan() const {
    return !workspace_.drawnLook().isSchematic && projection().canPan();
}

void MapView::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    update();
}

void MapView::keyPressEvent(QKeyEvent* event) {
    const std::map<int, QPointF> pans{{Qt::Key_Left, {1, 0}},  {Qt::Key_Right, {-1, 0}}, {Qt::Key_Up, {0, 1}},
                                      {Qt::Key_Down, {0, -1}}, {Qt::Key_PageUp, {0, 6}}, {Qt::Key_PageDown, {0, -6}}};
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (pans.contains(event->key()) && !workspace_.drawnLook().isSchematic)
        setCamera(panned(projection(), pans.at(event->key()) * keyPanPixels));
    else if (isEnter && !workspace_.selection().empty() && workspace_.drawnLook().isSchematic)
        enter(workspace_.selection());
    else if (isEnter && !workspace_.selection().empty())
        flyTo(focusedOn(projection(), workspace_.selection().front()));
    else
        QWidget::keyPressEvent(event);
}

void MapView::contextMenuEvent(QContextMenuEvent* event) {
    if (event->reason() == QContextMenuEvent::Mouse) {
        const Elements picked = elementsAt(inView(event->pos()));
        const Elements& selection = workspace_.selection();
        const auto holdsPick = [&](const Element& selected) {
            const auto* node = std::get_if<NodeId>(&picked.front());
            return selected == picked.front() ||
                   (selection.size() > 1 && node != nullptr &&
                    std::ranges::binary_search(nodesOf(workspace_.fabric(), selected), *node));
        };
        if (picked.empty() || std::ranges::none_of(selection, holdsPick))
            workspace_.select(picked);
    }
    leaveEvent(event);
    Q_EMIT menuRequested(event->globalPos());
}

} // namespace closeup
