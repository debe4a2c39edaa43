#pragma once

#include "core/model/fabric/fabric.h"
#include "ui/map/scene.h"

#include <QWidget>

namespace closeup {

/// The structure of a whole fabric, ready to draw. Any thread may make one.
MapScene previewScene(const FabricPtr& fabric, const Theme& theme);

/// A still picture of a fabric that is not open yet.
class FabricPreview : public QWidget {
public:
    explicit FabricPreview(const Theme& theme);

    void setScene(MapScene scene);
    /// Fades the picture while it is not that of the settings beside it.
    void setStale(bool isStale);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Theme& theme_;
    MapScene scene_;
    bool isStale_ = false;
};

} // namespace closeup
