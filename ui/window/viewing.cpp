// The View menu: overlays, the baseline and the camera.

#include "core/base/text.h"
#include "core/fabric/names.h"
#include "core/scenario/scenario.h"
#include "ui/document/workspace.h"
#include "ui/map/layout/navigation.h"
#include "ui/map/map_view.h"
#include "ui/widgets/basics.h"
#include "ui/window/features.h"
#include "ui/window/shell.h"

#include <QActionGroup>
#include <QMenu>

namespace closeup {
namespace {

constexpr double doublingsPerKey = 0.5;

void addOverlayActions(Workspace& workspace, QMenu& view) {
    QMenu* menu = view.addMenu(Text::tr("&Overlay"));
    auto* group = new QActionGroup(menu);
    const auto follow = [&workspace, menu, group] {
        const std::vector<Overlay>& overlays = workspace.overlays();
        for (int index = 0; index < std::ssize(overlays); ++index) {
            const QString key = overlays[index].key;
            if (index == group->actions().size())
                group
                    ->addAction(addAction(*menu, qPrintable("show." + key), plainMenuText(overlays[index].title),
                                          index < 9 ? QKeySequence(Qt::Key_1 + index) : QKeySequence(),
                                          [&workspace, key] { workspace.showOverlay(key); }))
                    ->setCheckable(true);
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

} // namespace

void installViewing(Shell& shell) {
    Workspace& workspace = shell.workspace();
    MapView& map = shell.map();
    QMenu& menu = shell.menu(Menu::View);
    addOverlayActions(workspace, menu);
    menu.addSeparator();
    addAction(menu, "zoomIn", Text::tr("Zoom &in"), {}, [&] {
        map.zoomBy(doublingsPerKey);
    })->setShortcuts({Qt::Key_Plus, Qt::Key_Equal, QKeySequence::ZoomIn});
    addAction(menu, "zoomOut", Text::tr("Zoom o&ut"), {}, [&] {
        map.zoomBy(-doublingsPerKey);
    })->setShortcuts({Qt::Key_Minus, QKeySequence::ZoomOut});
    QAction* enter = addAction(menu, "zoomToSelection", Text::tr("Zoom to the &selection"), Qt::Key_Z, [&] {
        const Elements& selection = workspace.selection();
        if (!selection.empty())
            map.flyTo(framing(map.projection(), selection));
    });
    addAction(menu, "goUp", Text::tr("Up one &level"), Qt::Key_Backspace, [&] { map.goUp(); });
    QAction* whole = addAction(menu, "wholeCluster", Text::tr("&Whole cluster"), {}, [&] { map.showWholeCluster(); });
    whole->setShortcuts({Qt::Key_0, Qt::CTRL | Qt::Key_0});

    shell.addContextItems(
        [=, &workspace](QMenu& popup) { popup.addAction(workspace.selection().empty() ? whole : enter); });
    QObject::connect(&workspace.document(), &Document::opened, &map, [&shell] { showOpeningView(shell); });
}

} // namespace closeup
