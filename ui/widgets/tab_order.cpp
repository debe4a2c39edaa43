#include "ui/widgets/tab_order.h"

#include <QLayout>
#include <QWidget>

#include <algorithm>

namespace closeup {
namespace {

void collectLaidOut(const QLayout& layout, QList<QWidget*>& widgets) {
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* item = layout.itemAt(index);
        if (item->widget() != nullptr)
            widgets << item->widget();
        else if (item->layout() != nullptr)
            collectLaidOut(*item->layout(), widgets);
    }
}

/// Those in its layout, and then the rest as one reads.
QList<QWidget*> childrenInOrder(const QWidget& parent) {
    QList<QWidget*> laidOut;
    if (parent.layout() != nullptr)
        collectLaidOut(*parent.layout(), laidOut);
    QList<QWidget*> others = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    others.removeIf([&](QWidget* child) { return child->isWindow() || laidOut.contains(child); });
    std::stable_sort(others.begin(), others.end(), [](const QWidget* left, const QWidget* right) {
        return std::pair(left->y(), left->x()) < std::pair(right->y(), right->x());
    });
    return laidOut + others;
}

void collectTabStops(QWidget& widget, std::vector<QWidget*>& stops) {
    if (!widget.isVisible() || !widget.isEnabled())
        return;
    // The one that has the focus is where Tab starts from, however it came by it.
    const bool takesTab = (widget.focusPolicy() & Qt::TabFocus) != 0 || &widget == widget.window()->focusWidget();
    if (takesTab && widget.focusProxy() == nullptr)
        stops.push_back(&widget);
    for (QWidget* child : childrenInOrder(widget))
        collectTabStops(*child, stops);
}

} // namespace

std::vector<QWidget*> tabStops(QWidget& area) {
    std::vector<QWidget*> stops;
    collectTabStops(area, stops);
    return stops;
}

bool focusNeighbour(QWidget& window, bool goesForward) {
    std::vector<QWidget*> stops = tabStops(window);
    if (stops.empty())
        return false;
    if (!goesForward)
        std::ranges::reverse(stops);
    const auto present = std::ranges::find(stops, window.focusWidget());
    QWidget* next = stops.end() - present > 1 ? *(present + 1) : stops.front();
    next->setFocus(goesForward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace closeup
