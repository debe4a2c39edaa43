#include "ui/map/map_header.h"

#include "ui/document/workspace.h"
#include "ui/map/layout/navigation.h"
#include "ui/map/map_view.h"
#include "ui/map/paint/legend.h"
#include "ui/map/read_out.h"
#include "ui/widgets/basics.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace closeup {

MapHeader::MapHeader(Workspace& workspace, MapView& map, QWidget* parent)
    : QWidget(parent), workspace_(workspace), map_(map), crumbs_(new QHBoxLayout) {
    setObjectName("mapHeader");
    setFixedHeight(30);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 0, 8, 0);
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
}

void MapHeader::rebuildBreadcrumb() {
    clearLayout(*crumbs_);
    const auto addCrumb = [this](const QString& text, const std::function<void()>& go) {
        auto* button = new QToolButton;
        button->setProperty("role", "crumb");
        button->setText(plainMenuText(fontMetrics().elidedText(text, Qt::ElideMiddle, 200)));
        connect(button, &QToolButton::clicked, this, go);
        crumbs_->addWidget(button);
    };
    addCrumb(tr("Cluster"), [this] { map_.showWholeCluster(); });
    UnitId outer;
    for (const Element& element : trail_) {
        crumbs_->addWidget(makeLabel("›", "muted"));
        addCrumb(localName(workspace_.fabric(), titleOf(workspace_.fabric(), {element}), outer),
                 [this, element] { map_.flyTo(focusedOn(map_.projection(), element)); });
        if (const auto* unit = std::get_if<UnitId>(&element))
            outer = *unit;
    }
    update();
}

void MapHeader::paintEvent(QPaintEvent* /*event*/) {
    const QRectF area(QPointF(crumbs_->geometry().right() + 20, 0), QPointF(width() - 16, height()));
    QPainter painter(this);
    paintShapes(painter, legendShapes(workspace_.scene(), area));
}

} // namespace closeup
