#include "ui/window/pane_actions.h"

#include "core/base/text.h"
#include "ui/map/map_view.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/tab_order.h"
#include "ui/window/panes.h"
#include "ui/window/shell.h"

#include <QApplication>
#include <QMenu>

namespace closeup {
namespace {

void focusFirstIn(QWidget& area) {
    if (const std::vector<QWidget*> stops = tabStops(area); !stops.empty())
        stops.front()->setFocus(Qt::TabFocusReason);
}

void focusAnotherPane(Shell& shell, const Panes& panes, int step) {
    const std::vector<QWidget*> stops = panes.focusStops();
    const auto present = std::ranges::find_if(
        stops, [](const QWidget* stop) { return stop->isAncestorOf(QApplication::focusWidget()); });
    QWidget* next = present == stops.end()
                        ? stops.front()
                        : stops[(present - stops.begin() + step + std::ssize(stops)) % std::ssize(stops)];
    if (next->isAncestorOf(&shell.map()))
        shell.map().setFocus(Qt::TabFocusReason);
    else
        focusFirstIn(*next);
}

void addPageActions(QMenu& menu, Panes& panes) {
    const std::vector<Panes::Page> pages = panes.pages();
    for (int index = 0; index < std::ssize(pages); ++index) {
        QWidget* page = pages[index].widget;
        addAction(menu, qPrintable("page." + QString::number(index)), plainMenuText(pages[index].title),
                  index < 9 ? QKeySequence(Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + index)) : QKeySequence(),
                  [&panes, page] {
                      panes.showPage(page);
                      for (QWidget* pane : panes.focusStops()) {
                          if (pane->isAncestorOf(page))
                              focusFirstIn(*pane);
                      }
                  });
    }
}

} // namespace

void installPaneActions(Shell& shell, Panes& panes) {
    QMenu& view = shell.menu(Menu::View);
    const auto toggle = [&panes](bool PaneArrangement::* shows) {
        PaneArrangement arrangement = panes.arrangement();
        arrangement.*shows = !(arrangement.*shows);
        panes.arrange(arrangement);
    };
    view.addSeparator();
    addPageActions(*view.addMenu(Text::tr("&Go to page")), panes);
    addAction(view, "nextPane", Text::tr("Focus the &next pane"), Qt::Key_F6,
              [&] { focusAnotherPane(shell, panes, 1); });
    addAction(view, "previousPane", Text::tr("Focus the previous pane"), Qt::SHIFT | Qt::Key_F6,
              [&] { focusAnotherPane(shell, panes, -1); });
    addAction(view, "toggleSide", Text::tr("Show or hide the side panel"), Qt::CTRL | Qt::Key_B,
              [toggle] { toggle(&PaneArrangement::showsSide); });
    addAction(view, "toggleDrawer", Text::tr("Open or close the drawer"), Qt::CTRL | Qt::Key_J,
              [toggle] { toggle(&PaneArrangement::showsDrawer); });
    addAction(view, "fullScreen", Text::tr("&Full screen"), Qt::Key_F11,
              [&] { shell.widget().setWindowState(shell.widget().windowState() ^ Qt::WindowFullScreen); });
}

} // namespace closeup
