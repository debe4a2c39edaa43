// Puts the play bar, the drawer's Congestion tab, and the one menu that leads to all of it into the window.

#include "core/model/base/text.h"
#include "core/model/fabric/names.h"
#include "core/model/scenario/scenario.h"
#include "ui/features/congestion/parts.h"
#include "ui/features/congestion/playback.h"
#include "ui/kit/widgets/basics.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/window/analysis_page.h"
#include "ui/shell/window/choices.h"
#include "ui/shell/window/page_list.h"
#include "ui/shell/window/shell.h"

#include <QMenu>

namespace closeup {
namespace {

QWidget* makeControlsPage(Shell& shell) {
    auto* page = new AnalysisPage(shell, analysisNamed("controls"));
    QObject::connect(page, &AnalysisPage::caseApplied, page, [&shell] { shell.workspace().showOverlay("pfc"); });
    return page;
}

std::vector<ListedPage> congestionViews(Playback& playback) {
    return {{"history", Text::tr("Over time"), Text::tr("Queue, rate and RTT over time"),
             [&playback](Shell& shell) { return makeHistoryPage(shell.workspace(), playback); }},
            {"controls", Text::tr("Controls"), Text::tr("Compare the four controls"), makeControlsPage},
            {"collisions", Text::tr("Collisions"), Text::tr("Where hashed flows collide"),
             [](Shell& shell) { return makeCollisionsPage(shell.workspace(), shell.offers().tryQueuePairs); }},
            {"ecmp", Text::tr("ECMP"), Text::tr("Try more queue pairs"),
             [](Shell& shell) { return new AnalysisPage(shell, analysisNamed("ecmp")); }},
            {"flap", Text::tr("Flap"), Text::tr("Link flap"),
             [](Shell& shell) { return makeFlapPage(shell.workspace()); }}};
}

QMenu& addCongestionChooser(Shell& shell) {
    Document& document = shell.workspace().document();
    QMenu& menu = addMirroredChooser(shell, Text::tr("Congestion"), [&document] {
        const CongestionSettings& settings = document.scenario().congestion;
        return settings.enabled ? congestionControlTitle(settings.control) : Text::tr("Not simulated");
    });
    addChoice(document, menu, "cc.off", Text::tr("No simulation"),
              [](Scenario& scenario) { scenario.congestion.enabled = false; });
    for (const CongestionControl control : congestionControls)
        addChoice(document, menu, "cc." + congestionControlKey(control), congestionControlTitle(control),
                  [control](Scenario& scenario) {
                      scenario.congestion.enabled = true;
                      scenario.congestion.control = control;
                  });
    menu.addSeparator();
    for (const CongestionProfile& profile : congestionProfiles())
        addChoice(document, menu, "profile." + profile.name, Text::tr("Profile %1").arg(profile.name),
                  [name = profile.name](Scenario& scenario) {
                      scenario.congestion = withProfile(scenario.congestion, name);
                  });
    QMenu* durations = menu.addMenu(Text::tr("Simulated time"));
    for (const int milliseconds : {2, 5, 10, 20, 50, 100})
        addChoice(document, *durations, "duration." + QString::number(milliseconds),
                  Text::tr("Simulate %1 ms").arg(milliseconds),
                  [milliseconds](Scenario& scenario) { scenario.congestion.durationMs = milliseconds; });
    return menu;
}

/// A selected link, or the one link of a selected endpoint.
std::optional<LinkId> selectedLink(const Workspace& workspace) {
    if (const auto* node = workspace.onlySelected<NodeId>();
        node != nullptr && workspace.fabric().arcsFrom(*node).size() == 1)
        return linkOf(workspace.fabric().arcsFrom(*node).front());
    const auto* link = workspace.onlySelected<LinkId>();
    return link != nullptr ? std::optional(*link) : std::nullopt;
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
    const std::optional<LinkId> link = selectedLink(workspace);
    if (link && link == workspace.document().scenario().congestion.flap.link) {
        addAction(popup, "endFlap", Text::tr("Stop flapping this link"), {}, [&workspace] {
            workspace.document().edit(Text::tr("Stop flapping a link"),
                                      [](Scenario& scenario) { scenario.congestion.flap.link.reset(); });
        });
    } else if (link) {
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
    auto* views = new PageList(shell, "congestionViews", Text::tr("Congestion views"));
    views->add("pauses", Text::tr("Pauses"), Text::tr("Where pauses start, and whom they hurt"), pauses);
    for (ListedPage& page : congestionViews(*playback))
        views->add(std::move(page));
    const auto showing = [views](const char* page) { return [=] { views->showPage(page); }; };
    const auto running = [views](const char* page) {
        return [=] { static_cast<AnalysisPage*>(views->showPage(page))->run(); };
    };
    shell.addDrawerPage(Text::tr("Congestion"), views);

    QMenu& menu = addCongestionChooser(shell);
    addAction(menu, "congestionSettings", Text::tr("Buffers, thresholds and timers…"), {},
              [&] { editCongestionSettings(workspace, &shell.widget()); });
    addAction(menu, "timedEvents", Text::tr("Timed failures and storms…"), {},
              [&] { editTimedEvents(workspace, &shell.widget(), {}, TimedEvent::Kind::Fail); });
    menu.addSeparator();
    shell.offers().fills[Lack::Simulation] = {Text::tr("Simulate with PFC alone"), [&workspace] {
                                                  workspace.document().edit(
                                                      Text::tr("Simulate with PFC alone"), [](Scenario& scenario) {
                                                          scenario.congestion.enabled = true;
                                                          scenario.congestion.control = CongestionControl::None;
                                                      });
                                              }};
    addAction(menu, "playPauses", Text::tr("Play the pauses"), Qt::Key_P,
              [=] { playback->setPlaying(!playback->isPlaying()); });
    addAction(menu, "showPauseTrees", Text::tr("Pause trees"), {}, [&shell, pauses] { shell.showPage(pauses); });
    addAction(menu, "showHistory", Text::tr("Queue, rate and RTT over time"), {}, showing("history"));
    addAction(menu, "compareControls", Text::tr("Compare the four controls"), {}, running("controls"));
    addAction(menu, "showEcmp", Text::tr("Where hashed flows collide"), {}, showing("collisions"));
    shell.offers().tryQueuePairs = running("ecmp");
    addAction(menu, "tryQueuePairs", Text::tr("Try more queue pairs"), {}, shell.offers().tryQueuePairs);
    addAction(menu, "showFlap", Text::tr("Link flap"), {}, showing("flap"));
    shell.addContextItems([=, &shell](QMenu& popup) { addIncidentItems(shell, popup, showing("flap")); });
}

} // namespace closeup
