// Puts the play bar, the Pauses page, the drawer's Congestion page and their menu items into the window.

#include "core/base/text.h"
#include "core/fabric/names.h"
#include "core/scenario/scenario.h"
#include "ui/congestion/on_demand_page.h"
#include "ui/congestion/parts.h"
#include "ui/congestion/playback.h"
#include "ui/document/workspace.h"
#include "ui/widgets/basics.h"
#include "ui/window/features.h"
#include "ui/window/shell.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QMenu>
#include <QStackedWidget>

namespace closeup {
namespace {

/// One tab of the drawer, with a list of its views at the left.
class CongestionViews : public QWidget {
public:
    explicit CongestionViews(Shell& shell) : shell_(shell) {
        list_->setAccessibleName(Text::tr("Congestion views"));
        list_->setFixedWidth(96);
        list_->setSpacing(2);
        list_->setFrameShape(QFrame::NoFrame);
        connect(list_, &QListWidget::currentRowChanged, views_, &QStackedWidget::setCurrentIndex);
        makeColumn(this)->addLayout(makeRow({list_, views_}));
    }

    void add(const QString& title, QWidget* view) {
        views_->addWidget(view);
        list_->addItem(title);
        list_->setCurrentRow(0);
    }

    void bringForward(QWidget* view) {
        list_->setCurrentRow(views_->indexOf(view));
        shell_.showPage(this);
    }

private:
    Shell& shell_;
    QListWidget* list_ = new QListWidget;
    QStackedWidget* views_ = new QStackedWidget;
};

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

    auto* views = new CongestionViews(shell);
    QWidget* history = makeHistoryPage(workspace, *playback);
    OnDemandPage* controls = makeControlsPage(workspace);
    OnDemandPage* ecmp = makeEcmpPage(workspace);
    QWidget* flap = makeFlapPage(workspace);
    views->add(Text::tr("Over time"), history);
    views->add(Text::tr("Controls"), controls);
    views->add(Text::tr("ECMP"), ecmp);
    views->add(Text::tr("Flap"), flap);
    shell.addDrawerPage(Text::tr("Congestion"), views);

    QMenu& chooser = *shell.widget().findChild<QMenu*>("congestionMenu");
    addAction(chooser, "congestionSettings", Text::tr("Buffers, thresholds and timers…"), {},
              [&] { editCongestionSettings(workspace, &shell.widget()); });
    addAction(chooser, "timedEvents", Text::tr("Timed failures and storms…"), {},
              [&] { editTimedEvents(workspace, &shell.widget(), {}, TimedEvent::Kind::Fail); });
    chooser.addSeparator();
    QAction* compare = addAction(chooser, "compareControls", Text::tr("Compare the four controls"), {}, [=] {
        views->bringForward(controls);
        controls->run();
    });
    QMenu& menu = *shell.menu(Menu::Analyse).addMenu(Text::tr("Pauses and collisions"));
    addAction(menu, "playPauses", Text::tr("Play the pauses"), Qt::Key_P,
              [=] { playback->setPlaying(!playback->isPlaying()); });
    addAction(menu, "showPauseTrees", Text::tr("Pause trees"), {}, [&shell, pauses] { shell.showPage(pauses); });
    addAction(menu, "showHistory", Text::tr("Queue, rate and RTT over time"), {},
              [=] { views->bringForward(history); });
    menu.addAction(compare);
    addAction(menu, "showEcmp", Text::tr("ECMP collisions and seeds"), {}, [=] { views->bringForward(ecmp); });
    addAction(menu, "showFlap", Text::tr("Link flap"), {}, [=] { views->bringForward(flap); });
    shell.addContextItems(
        [=, &shell](QMenu& popup) { addIncidentItems(shell, popup, [=] { views->bringForward(flap); }); });
}

} // namespace closeup
