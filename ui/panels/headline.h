#pragma once

#include "ui/widgets/panel.h"

class QBoxLayout;

namespace closeup {

/// The row of tiles above the map: each main figure, and how it stands against the baseline.
class Headline : public Panel {
    Q_OBJECT
public:
    explicit Headline(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    class Tile;

    QBoxLayout* row_;
    std::vector<Tile*> tiles_;
};

} // namespace closeup
