// The Edit menu: undo, and failing, degrading and restoring the selection.

#include "ui/shell/window/editing.h"

#include "core/model/base/text.h"
#include "core/model/scenario/scenario.h"
#include "ui/kit/widgets/basics.h"
#include "ui/map/read_out.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/frame/search_box.h"
#include "ui/shell/window/menus.h"
#include "ui/shell/window/shell.h"

#include <QInputDialog>
#include <QMenu>

namespace closeup {
namespace {

/// Offers the larger things that the selected node belongs to, which have no one place to click.
void addRelatives(Workspace& workspace, QMenu& menu) {
    const Fabric& fabric = workspace.fabric();
    const auto* id = workspace.onlySelected<NodeId>();
    if (id == nullptr)
        return;
    const Node& node = fabric.node(*id);
    Elements relatives;
    for (UnitId unit = node.unit; unit.valid(); unit = fabric.unit(unit).parent)
        relatives.emplace_back(unit);
    if (const UnitId rack = fabric.enclosing(*id, UnitKind::Rack); rack.valid())
        relatives.emplace_back(rack);
    if (node.plane.valid())
        relatives.emplace_back(node.plane);
    if (node.chassis.valid())
        relatives.emplace_back(node.chassis);
    for (const UnitId container :
         {fabric.enclosing(*id, UnitKind::Block), fabric.enclosing(*id, UnitKind::Pod), UnitId()}) {
        const Element rail = Rail{container, node.rail};
        if (node.rail != noRail && std::ranges::find(relatives, rail) == relatives.end() &&
            !nodesOf(fabric, rail).empty())
            relatives.push_back(rail);
    }
    if (relatives.empty())
        return;
    QMenu* choices = menu.addMenu(Text::tr("Select its"));
    for (const Element& relative : relatives)
        addAction(*choices, "",
                  plainMenuText(subtitleOf(fabric, relative).section(" · ", 0, 0) + ' ' + titleOf(fabric, {relative})),
                  {}, [&workspace, relative] { workspace.select({relative}); });
}

void addUndoActions(QMenu& menu, QUndoStack& stack, ShellActions& actions) {
    QAction* undo = stack.createUndoAction(&menu);
    QAction* redo = stack.createRedoAction(&menu);
    setKey(*undo, "undo");
    setKey(*redo, "redo");
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu.addActions({undo, redo});
    menu.addSeparator();
    actions.undo = undo;
    actions.redo = redo;
}

} // namespace

void failElements(Workspace& workspace, const Elements& elements) {
    workspace.document().edit(Text::tr("Fail %1").arg(titleOf(workspace.fabric(), elements)),
                              [&](Scenario& scenario) { scenario.failures = withFailed(scenario.failures, elements); });
}

void restoreElements(Workspace& workspace, const Elements& elements) {
    workspace.document().edit(
        Text::tr("Restore %1").arg(titleOf(workspace.fabric(), elements)),
        [&](Scenario& scenario) { scenario.failures = withRestored(*scenario.fabric, scenario.failures, elements); });
}

void degradeElements(Workspace& workspace, const Elements& elements, QWidget* parent) {
    const FabricPtr fabric = workspace.document().scenario().fabric;
    const Elements links = linksToDegrade(*fabric, elements);
    if (links.empty())
        return;
    double slowestGbps = unlimited;
    for (const Element& link : links)
        slowestGbps = std::min(slowestGbps, fabric->link(std::get<LinkId>(link)).gbps);
    constexpr double minDegradedGbps = 0.1;
    bool accepted = false;
    const double gbps = QInputDialog::getDouble(
        parent, Text::tr("Degrade"), plainToolTip(Text::tr("Speed of %1, in Gb/s:").arg(titleOf(*fabric, links))),
        slowestGbps / 2, minDegradedGbps, slowestGbps, 1, &accepted);
    if (accepted && fabric == workspace.document().scenario().fabric)
        workspace.document().edit(Text::tr("Degrade %1").arg(titleOf(*fabric, links)), [&](Scenario& scenario) {
            scenario.failures = withDegraded(*fabric, scenario.failures, links, gbps);
        });
}

bool canFail(const Workspace& workspace, const Elements& elements) {
    const Failures& failures = workspace.document().scenario().failures;
    return withFailed(failures, elements) != failures;
}

bool canRestore(const Workspace& workspace, const Elements& elements) {
    const Failures& failures = workspace.document().scenario().failures;
    return !failures.empty() && withRestored(workspace.fabric(), failures, elements) != failures;
}

Elements linksToDegrade(const Fabric& fabric, const Elements& elements) {
    Elements links;
    for (const Element& element : elements) {
        if (std::holds_alternative<LinkId>(element))
            links.push_back(element);
        if (const auto* node = std::get_if<NodeId>(&element); node != nullptr && fabric.isEndpoint(*node))
            std::ranges::transform(fabric.arcsFrom(*node), std::back_inserter(links), linkOf);
    }
    return links;
}

void installEditing(Shell& shell, SearchBox& search) {
    Workspace& workspace = shell.workspace();
    Document& document = workspace.document();
    QMenu& menu = shell.menu(Menu::Edit);
    ShellActions& actions = shell.shellActions();
    addUndoActions(menu, document.undoStack(), actions);
    actions.fail =
        addAction(menu, "fail", Text::tr("&Fail"), Qt::Key_F, [&] { failElements(workspace, workspace.selection()); });
    QAction* degrade = addAction(menu, "degrade", Text::tr("&Degrade…"), Qt::Key_D,
                                 [&] { degradeElements(workspace, workspace.selection(), &shell.widget()); });
    actions.restore = addAction(menu, "restore", Text::tr("&Restore"), Qt::Key_R,
                                [&] { restoreElements(workspace, workspace.selection()); });
    actions.restoreAll = addAction(menu, "restoreAll", Text::tr("Restore &everything"), Qt::SHIFT | Qt::Key_R, [&] {
        document.edit(Text::tr("Restore everything"), [](Scenario& scenario) { scenario.failures.clear(); });
    });
    menu.addSeparator();
    QAction* find = addAction(menu, "find", Text::tr("F&ind…"), {}, [&] { search.openWith({}); });
    find->setShortcuts({Qt::CTRL | Qt::Key_K, Qt::CTRL | Qt::Key_F});
    addAction(menu, "palette", Text::tr("Command &palette…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P,
              [&] { search.openWith(SearchBox::commandPrefix); });
    QAction* selectNothing = addAction(menu, "selectNothing", Text::tr("Select &nothing"), Qt::Key_Escape, [&] {
        workspace.clearHighlights();
        workspace.select({});
    });
    // In a lens, Esc leaves it.
    QObject::connect(&workspace, &Workspace::lensChanged, selectNothing, [=, &workspace] {
        selectNothing->setShortcut(workspace.lens() ? QKeySequence() : Qt::Key_Escape);
    });

    const auto enable = [=, &workspace] {
        const Elements& selection = workspace.selection();
        actions.fail->setEnabled(canFail(workspace, selection));
        degrade->setEnabled(!linksToDegrade(workspace.fabric(), selection).empty());
        actions.restore->setEnabled(canRestore(workspace, selection));
        actions.restoreAll->setEnabled(!workspace.document().scenario().failures.empty());
    };
    QObject::connect(&workspace, &Workspace::selectionChanged, &menu, enable);
    QObject::connect(&document, &Document::scenarioChanged, &menu, enable);
    shell.addContextItems([=, &workspace](QMenu& popup) {
        popup.addActions(workspace.selection().empty() ? QList{actions.restoreAll}
                                                       : QList{actions.fail, degrade, actions.restore});
        popup.addSeparator();
        addRelatives(workspace, popup);
    });
}

} // namespace closeup
