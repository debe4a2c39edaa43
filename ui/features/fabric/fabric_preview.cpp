#include "ui/features/fabric/fabric_preview.h"

#include "core/model/base/text.h"
#include "ui/map/layers/frame.h"
#include "ui/map/overlays/overlay.h"

#include <QPainter>

namespace closeup {

MapScene previewScene(const FabricPtr& fabric, const Theme& theme) {
    return {mapModelOf(fabric), std::make_shared<Coloring>(colorStructure(FabricState(fabric), theme)), &theme};
}

FabricPreview::FabricPreview(const Theme& theme) : theme_(theme) {
    setMinimumSize(480, 260);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(Text::tr("Preview"));
}

void FabricPreview::setScene(MapScene scene) {
    scene_ = std::move(scene);
    setStale(false);
}

void FabricPreview::setStale(bool isStale) {
    isStale_ = isStale;
    update();
}

void FabricPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme_.canvas);
    if (scene_.model)
        paintShapes(painter, drawMap(scene_, {scene_.model->layout, size(), {}}).shapes);
    if (isStale_)
        painter.fillRect(rect(), withAlpha(theme_.canvas, 0.7));
}

} // namespace closeup
