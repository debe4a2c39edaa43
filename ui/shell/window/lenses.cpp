// The three ways to look: the map, a lens and the schematic. Their menu items, and their buttons above the map.

#include "core/analysis/shape/lens_contents.h"
#include "core/analysis/shape/rails.h"
#include "core/model/base/text.h"
#include "core/model/scenario/scenario.h"
#include "ui/kit/widgets/basics.h"
#include "ui/map/layout/navigation.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/map/map_view.h"
#include "ui/shell/window/menus.h"
#include "ui/shell/window/shell.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace closeup {
namespace {

/// Two endpoints stand for the paths between them.
Lens lensOnSelection(const Workspace& workspace) {
    const Elements& selection = workspace.selection();
    const bool areTwoEndpoints =
        selection.size() == 2 && std::ranges::all_of(selection, [&](const Element& each) {
            return std::holds_alternative<NodeId>(each) && workspace.fabric().isEndpoint(std::get<NodeId>(each));
        });
    return {areTwoEndpoints ? Lens::Kind::Paths : Lens::Kind::Named, selection};
}

/// The selected node's rail, or else the first; within the container that the map is zoomed into.
Lens lensOnRail(const Workspace& workspace, const MapView& map) {
    const Fabric& fabric = workspace.fabric();
    Elements rails = railsOf(fabric);
    for (const Element& place : workspace.showsSchematic() ? Elements() : viewTrail(map.projection())) {
        const auto* unit = std::get_if<UnitId>(&place);
        if (unit != nullptr && fabric.unit(*unit).kind < UnitKind::Group && !railsOf(fabric, *unit).empty())
            rails = railsOf(fabric, *unit);
    }
    const auto* node = std::get_if<NodeId>(workspace.selection().empty() ? nullptr : &workspace.selection().front());
    const auto own = std::ranges::find_if(rails, [&](const Element& rail) {
        return node != nullptr && std::get<Rail>(rail).index == fabric.node(*node).rail;
    });
    return {Lens::Kind::Named, {own != rails.end() ? *own : rails.front()}};
}

Lens lensOnPlane(const Workspace& workspace) {
    const auto* node = std::get_if<NodeId>(workspace.selection().empty() ? nullptr : &workspace.selection().front());
    const UnitId own = node != nullptr ? workspace.fabric().node(*node).plane : UnitId();
    return {Lens::Kind::Named, {own.valid() ? own : planesOf(workspace.fabric()).front()}};
}

void addJobItems(Workspace& workspace, QMenu& jobs) {
    QObject::connect(&jobs, &QMenu::aboutToShow, &jobs, [&workspace, &jobs] {
        jobs.clear();
        for (const Job& job : workspace.document().scenario().workload.jobs)
            addAction(jobs, "onlyJob", plainMenuText(job.name), {},
                      [&workspace, name = job.name] { workspace.setLens({Lens::Kind::Job, {}, name}); });
    });
}

QMenu* addLensMenu(Shell& shell) {
    Workspace& workspace = shell.workspace();
    QMenu* menu = shell.menu(Menu::View).addMenu(Text::tr("Show onl&y"));
    QAction* selection = addAction(*menu, "onlySelection", Text::tr("Show only this"), Qt::Key_L,
                                   [&] { workspace.setLens(lensOnSelection(workspace)); });
    QAction* rail = addAction(*menu, "onlyRail", Text::tr("One rail"), {},
                              [&] { workspace.setLens(lensOnRail(workspace, shell.map())); });
    QAction* plane = addAction(*menu, "onlyPlane", Text::tr("One plane or core slice"), {},
                               [&] { workspace.setLens(lensOnPlane(workspace)); });
    QMenu* jobs = menu->addMenu(Text::tr("One job"));
    addJobItems(workspace, *jobs);
    menu->addSeparator();
    const auto addStep = [&](const char* key, const QString& text, Qt::Key shortcut, int steps) {
        return addAction(*menu, key, text, shortcut, [&workspace, steps] {
            const Lens stepped = steppedLens(workspace.fabric(), workspace.lens(), steps);
            // A selection that is left behind would be failed unseen.
            workspace.select(workspace.selection() == workspace.lens().elements ? stepped.elements : Elements());
            workspace.setLens(stepped);
        });
    };
    QAction* next = addStep("nextRail", Text::tr("Next rail or plane"), Qt::Key_BracketRight, 1);
    QAction* previous = addStep("previousRail", Text::tr("Previous rail or plane"), Qt::Key_BracketLeft, -1);
    QAction* leave = addAction(*menu, "leaveLens", Text::tr("Show everything"), {}, [&] { workspace.setLens({}); });
    shell.shellActions().lenses = {selection, next, previous};

    const auto enable = [=, &workspace] {
        const bool canStep = static_cast<bool>(steppedLens(workspace.fabric(), workspace.lens(), 1));
        selection->setEnabled(!workspace.selection().empty());
        jobs->setEnabled(!workspace.document().scenario().workload.jobs.empty());
        next->setEnabled(canStep);
        previous->setEnabled(canStep);
        leave->setEnabled(static_cast<bool>(workspace.lens()));
        leave->setShortcut(workspace.lens() ? Qt::Key_Escape : QKeySequence());
    };
    QObject::connect(&workspace, &Workspace::selectionChanged, menu, enable);
    QObject::connect(&workspace, &Workspace::lensChanged, menu, enable);
    QObject::connect(&workspace.document(), &Document::scenarioChanged, menu, enable);
    const auto followFabric = [=, &workspace] {
        rail->setEnabled(!railsOf(workspace.fabric()).empty());
        plane->setEnabled(!planesOf(workspace.fabric()).empty());
    };
    QObject::connect(&workspace.document(), &Document::fabricChanged, menu, followFabric);
    followFabric();
    shell.addContextItems([=, &workspace](QMenu& popup) {
        if (selection->isEnabled())
            popup.addAction(selection);
        if (const auto* node = workspace.onlySelected<NodeId>();
            node != nullptr && rail->isEnabled() && workspace.fabric().node(*node).rail != noRail)
            addAction(popup, "onlyItsRail", Text::tr("Show only its rail"), {}, [rail] { rail->trigger(); });
        if (leave->isEnabled())
            popup.addAction(leave);
    });
    return menu;
}

QToolButton* addLookButton(QWidget& switcher, const char* name, const QString& text, const QString& toolTip) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setProperty("role", "look");
    button->setCheckable(true);
    button->setText(text);
    button->setToolTip(plainToolTip(toolTip));
    switcher.layout()->addWidget(button);
    return button;
}

} // namespace

void installLenses(Shell& shell, QWidget& switcher) {
    Workspace& workspace = shell.workspace();
    QAction* schematic = addAction(shell.menu(Menu::View), "schematic", Text::tr("S&chematic"), Qt::Key_S, [&] {
        workspace.showsSchematic() ? workspace.setLens({}) : workspace.showSchematic();
    });
    schematic->setCheckable(true);
    QMenu* menu = addLensMenu(shell);
    shell.shellActions().lenses << schematic;

    switcher.setLayout(makeRow({}));
    switcher.layout()->setSpacing(3);
    QToolButton* mapButton =
        addLookButton(switcher, "look.map", Text::tr("Map"), Text::tr("Where is the trouble, among all of it?"));
    QToolButton* schematicButton =
        addLookButton(switcher, "look.schematic", Text::tr("Schematic"), Text::tr("How is it built?"));
    QToolButton* lensButton = addLookButton(switcher, "look.lens", {},
                                            Text::tr("One rail, plane, job or selection, laid out to fill the window"));
    lensButton->setProperty("role", "crumbMenu");
    lensButton->setPopupMode(QToolButton::InstantPopup);
    lensButton->setMenu(menu);
    const auto follow = [=, &workspace] {
        const Lens& lens = workspace.lens();
        const QString title = lens ? lensTitle(workspace.fabric(), lens) : Text::tr("Show only");
        lensButton->setText(plainMenuText(lensButton->fontMetrics().elidedText(title, Qt::ElideMiddle, 170)));
        lensButton->setChecked(static_cast<bool>(lens));
        mapButton->setChecked(!lens && !workspace.showsSchematic());
        schematicButton->setChecked(workspace.showsSchematic());
        schematic->setChecked(workspace.showsSchematic());
    };
    QObject::connect(mapButton, &QToolButton::clicked, &switcher, [&workspace, follow] {
        workspace.setLens({});
        follow();
    });
    QObject::connect(schematicButton, &QToolButton::clicked, &switcher, [&workspace, follow] {
        workspace.showSchematic();
        follow();
    });
    QObject::connect(&workspace, &Workspace::lensChanged, &switcher, follow);
    follow();
}

} // namespace closeup
