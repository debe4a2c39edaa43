// The choosers for routing, hashing and the seeds, and for the hash draw on the map.

#include "core/engine/evaluate/draws.h"
#include "core/engine/routing/routing.h"
#include "core/model/base/text.h"
#include "core/model/scenario/scenario_parameters.h"
#include "ui/kit/report/parameters_dialog.h"
#include "ui/kit/widgets/basics.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/window/choices.h"
#include "ui/shell/window/shell.h"

#include <QMenu>
#include <QToolButton>

namespace closeup {
namespace {

/// An item for each of a setting's choices, named `prefix` and the choice.
void addChoices(Document& document, QMenu& menu, const QString& prefix, const QString& key) {
    const Setting<RoutingSettings>& setting = parameterNamed(routingParameters(), key);
    for (int place = 0; place < setting.choices.size(); ++place) {
        if (setting.choices[place] != routingModeKey(RoutingMode::Tables))
            addChoice(document, menu, prefix + setting.choices[place], setting.choiceTitles[place],
                      [&setting, place](Scenario& scenario) { setting.set(scenario.routing, place); });
    }
}

/// Goes back to the scenario's tables, or else asks for some.
void addTablesChoice(Shell& shell, QMenu& menu) {
    Document& document = shell.workspace().document();
    const QString title = routingModeTitle(RoutingMode::Tables);
    QAction* item = addAction(menu, "routing.tables", title + u'…', {}, [&shell, &document, title] {
        if (const RoutingSettings& routing = document.scenario().routing;
            routing.tables && !routingOf(routing).readsTables)
            document.edit(title, [](Scenario& scenario) { scenario.routing.mode = RoutingMode::Tables; });
        else
            shell.offers().askForTables();
    });
    tickWhen(menu, *item, [&document] { return routingOf(document.scenario().routing).readsTables; });
}

void askForSeeds(Document& document, QWidget& window) {
    const Scenario& now = document.scenario();
    const QString title = Text::tr("Seeds and draws");
    ParametersDialog dialog(&window, title,
                            Text::tr("The seed sets the random patterns and placements. Answers are worked out over "
                                     "several draws of the hashes, and draw k uses the hash seed plus k."));
    dialog.setMinimumWidth(380);
    const auto addRow = [&](const Parameter& parameter, std::optional<double> value) {
        dialog.addRow(parameter.title, {parameter});
        dialog.setText(parameter.key, value ? parameter.format(*value) : QString());
    };
    addRow(seedParameter(), now.seed);
    addRow(hashSeedParameter(), now.draws.seed);
    addRow(drawCountParameter(), now.draws.count);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const auto valueOf = [&](const Parameter& parameter) {
        const QString text = dialog.texts()[parameter.key];
        return text.isEmpty() ? parameter.defaultValue : std::optional(parameter.parse(text));
    };
    document.edit(Text::tr("Change the seeds and draws"), [&](Scenario& scenario) {
        seedParameter().set(scenario, valueOf(seedParameter()).value_or(0));
        scenario.draws.seed = valueOf(hashSeedParameter());
        scenario.draws.count = valueOf(drawCountParameter());
        if (scenario.draws.shown >= scenario.draws.count.value_or(maxDraws))
            scenario.draws.shown = 0;
    });
}

void showDraw(Workspace& workspace, int draw) {
    workspace.document().edit(Text::tr("Show hash draw %1").arg(draw),
                              [draw](Scenario& scenario) { scenario.draws.shown = draw; });
    if (workspace.shownOverlay().key == u"chance")
        workspace.showOverlay("load");
}

/// A button beside the legend that names the draw on the map, and its menu, which is in the View menu too.
void addDrawChooser(Shell& shell, QAction* seeds) {
    Workspace& workspace = shell.workspace();
    const Document& document = workspace.document();
    QMenu& menu = *shell.menu(Menu::View).addMenu(Text::tr("Hash draw"));
    const auto step = [&workspace, &document](int by) {
        const int count = drawCountOf(*document.result());
        showDraw(workspace, (document.scenario().draws.shown + by + count) % count);
    };
    QAction* next = addAction(menu, "nextDraw", Text::tr("Next draw"), Qt::Key_H, [step] { step(1); });
    QAction* previous =
        addAction(menu, "previousDraw", Text::tr("Previous draw"), Qt::SHIFT | Qt::Key_H, [step] { step(-1); });
    QAction* first = addAction(menu, "firstDraw", Text::tr("First draw"), {}, [&] { showDraw(workspace, 0); });
    QAction* worst = addAction(menu, "worstDraw", Text::tr("Worst draw"), {},
                               [&] { showDraw(workspace, worstDrawOf(*document.result()->draws)); });
    addAction(menu, "allDraws", Text::tr("All draws: each link's chance of being full"), {},
              [&] { workspace.showOverlay("chance"); });
    menu.addSeparator();
    menu.addAction(seeds);

    auto* button = new QToolButton;
    button->setObjectName("drawChooser");
    button->setProperty("role", "crumbMenu");
    button->setAccessibleName(menu.title());
    button->setToolTip(plainToolTip(Text::tr("Nobody knows which uplink a real switch will hash a flow to. The map "
                                             "shows one draw of the hashes, and the tiles the mean of all.")));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(&menu);
    shell.addMapControl(button);

    const auto follow = [=, &workspace, &document] {
        const ResultPtr& result = document.result();
        const bool isHashed = result && dependsOnDraw(*result);
        const bool hasAll = isHashed && document.isCurrent() && result->draws && result->draws->isComplete();
        const int shown = document.scenario().draws.shown;
        next->setEnabled(isHashed && drawCountOf(*result) > 1);
        previous->setEnabled(next->isEnabled());
        first->setEnabled(isHashed);
        worst->setEnabled(hasAll);
        const bool isWorst = hasAll && result->draws->count > 1 && worstDrawOf(*result->draws) == shown;
        if (workspace.shownOverlay().key == u"chance")
            button->setText(Text::tr("All draws"));
        else
            button->setText((isWorst ? Text::tr("Hash draw %1, the worst") : Text::tr("Hash draw %1")).arg(shown));
        button->setVisible(isHashed);
    };
    QObject::connect(&document, &Document::resultChanged, button, follow);
    QObject::connect(&workspace, &Workspace::overlayChanged, button, follow);
    follow();
}

} // namespace

void installRouting(Shell& shell) {
    Document& document = shell.workspace().document();
    QMenu& menu = addMirroredChooser(shell, Text::tr("Routing"), [&document] {
        const RoutingSettings& routing = document.scenario().routing;
        const bool isSplit = streamsPerFlow(routing) > 1;
        return routingModeTitle(routing.mode) + (isSplit ? Text::tr(", %1 QPs").arg(routing.queuePairs) : QString()) +
               (routing.pxn ? ", PXN" : "");
    });
    addChoices(document, menu, "routing.", "mode");
    addTablesChoice(shell, menu);
    menu.addSeparator();
    addChoices(document, menu, "hashing.", "hashing");
    QMenu* pairs = menu.addMenu(Text::tr("Queue pairs"));
    for (int count = 1; count <= maxQueuePairs; count *= 2)
        addChoice(document, *pairs, "qps." + QString::number(count),
                  formatCount(count, Text::tr("%1 queue pair"), Text::tr("%1 queue pairs")),
                  [count](Scenario& scenario) { scenario.routing.queuePairs = count; });
    menu.addSeparator();
    addChoices(document, menu, "pxn.", "pxn");
    menu.addSeparator();
    addDrawChooser(shell, addAction(menu, "seed", Text::tr("Seeds and draws…"), {},
                                    [&] { askForSeeds(document, shell.widget()); }));
}

} // namespace closeup
