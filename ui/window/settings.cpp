// The choosers for routing and for the congestion simulation.

#include "core/base/text.h"
#include "core/scenario/scenario.h"
#include "ui/document/workspace.h"
#include "ui/widgets/basics.h"
#include "ui/window/features.h"
#include "ui/window/shell.h"

#include <QInputDialog>
#include <QMenu>

namespace closeup {
namespace {

/// An item that is ticked whenever making its change would change nothing.
void addChoice(Document& document, QMenu& menu, const QString& name, const QString& text,
               const std::function<void(Scenario&)>& change) {
    QAction* action =
        addAction(menu, qPrintable(name), plainMenuText(text), {}, [=, &document] { document.edit(text, change); });
    action->setCheckable(true);
    const auto tick = [=, &document] {
        Scenario changed = document.scenario();
        change(changed);
        action->setChecked(changed == document.scenario());
    };
    QObject::connect(&menu, &QMenu::aboutToShow, action, tick);
}

/// The same items in a menu of the menu bar, where the keyboard and the search field reach them.
QMenu& addMirroredChooser(Shell& shell, const QString& title, const std::function<QString()>& text) {
    QMenu& chooser = shell.addChooser(title, text);
    chooser.setTitle(title);
    shell.menu(Menu::Analyse).addMenu(&chooser);
    return chooser;
}

void addRoutingChooser(Shell& shell) {
    Document& document = shell.workspace().document();
    QMenu& menu = addMirroredChooser(shell, Text::tr("Routing"), [&document] {
        const RoutingSettings& routing = document.scenario().routing;
        const bool isSplit = routing.mode == RoutingMode::Ecmp && routing.queuePairs > 1;
        return routingModeTitle(routing.mode) + (isSplit ? Text::tr(", %1 QPs").arg(routing.queuePairs) : QString()) +
               (routing.pxn ? ", PXN" : "");
    });
    for (const RoutingMode mode : {RoutingMode::Ecmp, RoutingMode::Spray, RoutingMode::Adaptive})
        addChoice(document, menu, "routing." + routingModeKey(mode), routingModeTitle(mode),
                  [mode](Scenario& scenario) { scenario.routing.mode = mode; });
    menu.addSeparator();
    for (const auto& [hashing, text] :
         {std::pair(Hashing::Resilient, Text::tr("Resilient hashing")), {Hashing::Modulo, Text::tr("Modulo hashing")}})
        addChoice(document, menu, "hashing." + hashingKey(hashing), text,
                  [chosen = hashing](Scenario& scenario) { scenario.routing.hashing = chosen; });
    QMenu* pairs = menu.addMenu(Text::tr("Queue pairs"));
    for (int count = 1; count <= mostQueuePairs; count *= 2)
        addChoice(document, *pairs, "qps." + QString::number(count),
                  formatCount(count, Text::tr("%1 queue pair"), Text::tr("%1 queue pairs")),
                  [count](Scenario& scenario) { scenario.routing.queuePairs = count; });
    menu.addSeparator();
    addChoice(document, menu, "pxn.off", Text::tr("Send from each GPU's own NIC"),
              [](Scenario& scenario) { scenario.routing.pxn = false; });
    addChoice(document, menu, "pxn.on", Text::tr("Send on the receiver's rail (PXN)"),
              [](Scenario& scenario) { scenario.routing.pxn = true; });
    menu.addSeparator();
    addAction(menu, "seed", Text::tr("Seed…"), {}, [&] {
        bool accepted = false;
        const int seed = QInputDialog::getInt(
            &shell.widget(), Text::tr("Seed"), Text::tr("The seed of every hash and random pattern:"),
            static_cast<int>(std::min<std::uint64_t>(document.scenario().seed, INT_MAX)), 0, INT_MAX, 1, &accepted);
        if (accepted)
            document.edit(Text::tr("Change the seed"), [seed](Scenario& scenario) { scenario.seed = seed; });
    });
}

void addCongestionChooser(Shell& shell) {
    Document& document = shell.workspace().document();
    QMenu& menu = addMirroredChooser(shell, Text::tr("Congestion"), [&document] {
        const CongestionSettings& settings = document.scenario().congestion;
        return settings.enabled ? congestionControlTitle(settings.control) : Text::tr("Not simulated");
    });
    menu.setObjectName("congestionMenu");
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
}

} // namespace

void installSettings(Shell& shell) {
    addRoutingChooser(shell);
    addCongestionChooser(shell);
    shell.menu(Menu::Analyse).addSeparator();
}

} // namespace closeup
