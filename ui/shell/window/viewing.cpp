// The View menu: overlays, the baseline, the camera and the panes.

#include "core/model/base/text.h"
#include "core/model/fabric/names.h"
#include "core/model/scenario/scenario.h"
#include "ui/kit/widgets/accessibility.h"
#include "ui/kit/widgets/basics.h"
#include "ui/map/layout/navigation.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/frame/panes.h"
#include "ui/shell/map/map_view.h"
#include "ui/shell/window/menus.h"
#include "ui/shell/window/shell.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>

namespace closeup {
namespace {

constexpr double doublingsPerKey = 0.5;

/// The keys 1 to 9 for the first items of a list, and none for the rest.
QKeySequence digitShortcut(int index, Qt::KeyboardModifier modifier = Qt::NoModifier) {
    const int key = Qt::Key_1 + index;
    return key <= Qt::Key_9 ? QKeySequence(QKeyCombination(modifier, static_cast<Qt::Key>(key))) : QKeySequence();
}

void addOverlayActions(Shell& shell, QMenu& view) {
    Workspace& workspace = shell.workspace();
    QMenu* menu = view.addMenu(Text::tr("&Overlay"));
    auto* group = new QActionGroup(menu);
    shell.shellActions().overlays = group;
    const auto follow = [&workspace, menu, group] {
        const std::vector<Overlay>& overlays = workspace.overlays();
        for (int index = 0; index < std::ssize(overlays); ++index) {
            const QString key = overlays[index].key;
            if (index == group->actions().size()) {
                QAction* show = addAction(*menu, qPrintable("show." + key), plainMenuText(overlays[index].title),
                                          digitShortcut(index), [&workspace, key] { workspace.showOverlay(key); });
                show->setCheckable(true);
                group->addAction(show);
            }
            group->actions().at(index)->setChecked(key == workspace.shownOverlay().key);
        }
    };
    follow();
    QObject::connect(&workspace, &Workspace::overlayChanged, menu, follow);

    Document& document = workspace.document();
    QAction* pin = addAction(view, "pinBaseline", Text::tr("&Pin this result as the baseline"), Qt::Key_B,
                             [&document] { document.setBaselinePinned(!document.hasPinnedBaseline()); });
    pin->setCheckable(true);
    QObject::connect(&document, &Document::resultChanged, pin,
                     [pin, &document] { pin->setChecked(document.hasPinnedBaseline()); });
}

void showOpeningView(Shell& shell) {
    Workspace& workspace = shell.workspace();
    const OpeningView view = workspace.document().scenario().view;
    workspace.select({});
    workspace.clearHighlights();
    workspace.setLens({});
    workspace.showOverlay(overlayFor(view.overlay, workspace.document().scenario()).key);
    shell.map().setCamera({});
    if (view.focus.isEmpty())
        return;
    // Later, when the map has its size.
    QTimer::singleShot(0, &shell.map(), [&shell, focus = view.focus] {
        runOrExplain(&shell.widget(), [&] {
            shell.map().setCamera(framing(shell.map().projection(), resolveName(shell.workspace().fabric(), focus)));
        });
    });
}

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
                  digitShortcut(index, Qt::AltModifier), [&panes, page] {
                      panes.showPage(page);
                      for (QWidget* pane : panes.focusStops()) {
                          if (pane->isAncestorOf(page))
                              focusFirstIn(*pane);
                      }
                  });
    }
}

} // namespace

void installViewing(Shell& shell) {
    Workspace& workspace = shell.workspace();
    MapView& map = shell.map();
    QMenu& menu = shell.menu(Menu::View);
    addOverlayActions(shell, menu);
    menu.addSeparator();
    QAction* zoomIn = addAction(menu, "zoomIn", Text::tr("Zoom &in"), {}, [&] { map.zoomBy(doublingsPerKey); });
    zoomIn->setShortcuts({Qt::Key_Plus, Qt::Key_Equal, QKeySequence::ZoomIn});
    QAction* zoomOut = addAction(menu, "zoomOut", Text::tr("Zoom o&ut"), {}, [&] { map.zoomBy(-doublingsPerKey); });
    zoomOut->setShortcuts({Qt::Key_Minus, QKeySequence::ZoomOut});
    QAction* enter = addAction(menu, "zoomToSelection", Text::tr("Zoom to the &selection"), Qt::Key_Z,
                               [&] { map.zoomToSelection(); });
    addAction(menu, "goUp", Text::tr("Up one &level"), Qt::Key_Backspace, [&] { map.goUp(); });
    QAction* whole = addAction(menu, "wholeCluster", Text::tr("&Whole cluster"), {}, [&] { map.showWholeCluster(); });
    whole->setShortcuts({Qt::Key_0, Qt::CTRL | Qt::Key_0});

    shell.addContextItems(
        [=, &workspace](QMenu& popup) { popup.addAction(workspace.selection().empty() ? whole : enter); });
    QObject::connect(&workspace.document(), &Document::opened, &map, [&shell] { showOpeningView(shell); });
}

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
