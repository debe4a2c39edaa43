// Puts the play bar, the Pauses page, the drawer's Congestion page and their menu items into the window.

#include "core/base/text.h"
#include "core/fabric/names.h"
#include "core/scenario/scenario.h"
#include "ui/congestion/on_demand_page.h"
#include "ui/congestion/parts.h"
#include "ui/congestion/playback.h"
#include "ui/document/workspace.h"
#include "ui/panels/page_list.h"
#include "ui/widgets/basics.h"
#include "ui/window/features.h"
#include "ui/window/shell.h"

#include <QMenu>

namespace closeup {
namespace {

std::vector<ListedPage> congestionViews(Playback& playback) {
    return {{"history", Text::tr("Over time"), Text::tr("Queue, rate and RTT over time"),
             [&playback](Shell& shell) { return makeHistoryPage(shell.workspace(), playback); }},
            {"controls", Text::tr("Controls"), Text::tr("Compare the four controls"),
             [](Shell& shell) { return makeControlsPage(shell.workspace()); }},
            {"ecmp", Text::tr("ECMP"), Text::tr("ECMP collisions and seeds"),
             [](Shell& shell) { return makeEcmpPage(shell.workspace()); }},
            {"flap", Text::tr("Flap"), Text::tr("Link flap"),
             [](Shell& shell) { return makeFlapPage(shell.workspace()); }}};
}

/// A selected link, or the one link of a selected endpoint.
std::optional<LinkId> selectedLink(const Workspace& workspace) {
    if (workspace.selection().size() != 1)
        return std::nullopt;
    const Element& element = workspace.selection().front();
    if (const auto* node = std::get_if<NodeId>(&element);
        node != nullptr && workspace.fabric().arcsFrom(*node).size() == 1)
        return linkOf(workspace.fabric().arcsFrom(*node).front());
    return std::holds_alternative<LinkId>(element) ? std::optional(std::get<LinkId>(element)) : std::nullopt;
}

void addIncidentItems(Shell& shell, QMenu& popup, const std::function<void()>& showFlap) {
    Workspace& workspace = shell.workspace();
    if (workspace.selection().empty())
        return;
    const auto addEventItem = [&](const char* name, const QString& text, TimedEvent::Kind kind) {
        addAction(popup, name, text, {}, [&shell, &workspace, kind] {
            editTimedEvents(workspace, &shell.widget(), nameOf(workspace.fabric(), workspace.selection()), kind);
        });
    };
    addEventItem("failAtTime", Text::tr("Fail during the simulation…"), TimedEvent::Kind::Fail);
    const auto* node = std::get_if<NodeId>(&workspace.selection().front());
    if (node != nullptr && workspace.fabric().isEndpoint(*node))
        addEventItem("startStorm", Text::tr("Start a pause storm here…"), TimedEvent::Kind::StormStart);
    if (const std::optional<LinkId> link = selectedLink(workspace)) {
        addAction(popup, "flapLink", Text::tr("Flap this link"), {}, [=, &workspace] {
            workspace.document().edit(Text::tr("Flap a link"),
                                      [&](Scenario& scenario) { scenario.congestion.flap.link = link; });
            showFlap();
        });
    }
}

} // namespace

void installCongestion(Shell& shell) {
    Workspace& workspace = shell.workspace();
    auto* playback = new Playback(workspace, &workspace);
    shell.addMapStrip(makePlayBar(workspace, *playback));
    QWidget* pauses = makePausesPage(shell);
    shell.addSidePage(Text::tr("Pauses"), pauses);

    auto* views = new PageList(shell, "congestionViews", Text::tr("Congestion views"), congestionViews(*playback));
    const auto showing = [views](const char* page) { return [=] { views->showPage(page); }; };
    const auto running = [views](const char* page) {
        return [=] { static_cast<OnDemandPage*>(views->showPage(page))->run(); };
    };
    shell.addDrawerPage(Text::tr("Congestion"), views);

    QMenu& chooser = *shell.widget().findChild<QMenu*>("congestionMenu");
    addAction(chooser, "congestionSettings", Text::tr("Buffers, thresholds and timers…"), {},
              [&] { editCongestionSettings(workspace, &shell.widget()); });
    addAction(chooser, "timedEvents", Text::tr("Timed failures and storms…"), {},
              [&] { editTimedEvents(workspace, &shell.widget(), {}, TimedEvent::Kind::Fail); });
    chooser.addSeparator();
    QAction* compare =
        addAction(chooser, "compareControls", Text::tr("Compare the four controls"), {}, running("controls"));
    QMenu& menu = *shell.menu(Menu::Analyse).addMenu(Text::tr("Pauses and collisions"));
    addAction(menu, "playPauses", Text::tr("Play the pauses"), Qt::Key_P,
              [=] { playback->setPlaying(!playback->isPlaying()); });
    addAction(menu, "showPauseTrees", Text::tr("Pause trees"), {}, [&shell, pauses] { shell.showPage(pauses); });
    addAction(menu, "showHistory", Text::tr("Queue, rate and RTT over time"), {}, showing("history"));
    menu.addAction(compare);
    addAction(menu, "showEcmp", Text::tr("ECMP collisions and seeds"), {}, showing("ecmp"));
    addAction(menu, "tryQueuePairs", Text::tr("Try more queue pairs"), {}, running("ecmp"));
    addAction(menu, "showFlap", Text::tr("Link flap"), {}, showing("flap"));
    shell.addContextItems([=, &shell](QMenu& popup) { addIncidentItems(shell, popup, showing("flap")); });
}

} // namespace closeup
