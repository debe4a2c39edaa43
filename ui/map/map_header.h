#pragma once

#include "core/fabric/element.h"

#include <QWidget>

class QHBoxLayout;

namespace closeup {

class MapView;
class Workspace;

/// The line above the map: the breadcrumb on the left, and the legend on the right.
class MapHeader : public QWidget {
    Q_OBJECT
public:
    MapHeader(Workspace& workspace, MapView& map, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void rebuildBreadcrumb();

    Workspace& workspace_;
    MapView& map_;
    QHBoxLayout* crumbs_;
    Elements trail_;
};

} // namespace closeup
