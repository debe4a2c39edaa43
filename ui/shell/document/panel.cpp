#include "ui/shell/document/panel.h"

#include "ui/kit/widgets/basics.h"
#include "ui/shell/document/workspace.h"

namespace closeup {

Panel::Panel(Workspace& workspace, QWidget* parent) : QWidget(parent), workspace_(workspace) {
    // About one frame, so that the map is painted first.
    constexpr int refreshDelayMs = 15;
    setUpDelay(delay_, refreshDelayMs, [this] { refreshIfDue(); });
    connect(&workspace.document(), &Document::resultChanged, this, &Panel::scheduleRefresh);
    connect(&workspace, &Workspace::themeChanged, this, &Panel::scheduleRefresh);
    // What a panel holds of the old fabric must not be painted or clicked even once more.
    connect(&workspace.document(), &Document::fabricChanged, this, [this] {
        isDue_ = true;
        refreshIfDue();
    });
}

void Panel::followSelection() {
    connect(&workspace_, &Workspace::selectionChanged, this, &Panel::scheduleRefresh);
}

void Panel::scheduleRefresh() {
    isDue_ = true;
    if (!delay_.isActive())
        delay_.start();
}

void Panel::showEvent(QShowEvent* /*event*/) {
    refreshIfDue();
}

void Panel::refreshIfDue() {
    if (!isRefreshing())
        return;
    isDue_ = false;
    refresh();
}

} // namespace closeup
