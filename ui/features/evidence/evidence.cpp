// The real cluster in the window: its menu items, and the pages that set it beside the model.

#include "core/model/base/text.h"
#include "ui/features/evidence/counter_feed.h"
#include "ui/features/evidence/evidence_loader.h"
#include "ui/kit/widgets/basics.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/window/analysis_page.h"
#include "ui/shell/window/files.h"
#include "ui/shell/window/page_list.h"
#include "ui/shell/window/shell.h"

#include <QMenu>
#include <QPushButton>

namespace closeup {
namespace {

/// An analysis of what was observed, with the menu items that feed it as buttons.
class EvidencePage : public AnalysisPage {
public:
    EvidencePage(Shell& shell, const Analysis& analysis, const QList<QAction*>& actions)
        : AnalysisPage(shell, analysis) {
        for (QAction* action : actions) {
            QPushButton* button = makeButton(action->iconText(), [action] { action->trigger(); });
            button->setEnabled(action->isEnabled());
            connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
            addSetting(button);
        }
        giveHeadlineItsOwnLine();
    }
};

struct EvidenceActions {
    QAction* counters = nullptr;
    QAction* server = nullptr;
    QAction* traffic = nullptr;
    QAction* probes = nullptr;
    QAction* update = nullptr;
};

EvidenceActions addEvidenceMenu(Shell& shell, EvidenceLoader& loader, CounterFeed& feed) {
    const Document& document = shell.workspace().document();
    QMenu& menu = *shell.menu(Menu::Fabric).addMenu(Text::tr("The &real cluster"));
    const auto addAsking = [&](const char* key, const QString& text, EvidenceKind kind) {
        return addAction(menu, key, text, {}, [&loader, kind] { loader.ask(kind); });
    };
    addAsking("openTables", Text::tr("Forwarding tables…"), EvidenceKind::Tables);
    addAsking("openJobs", Text::tr("Running jobs…"), EvidenceKind::Jobs);
    EvidenceActions actions;
    actions.counters = addAsking("openCounters", Text::tr("Counters…"), EvidenceKind::Counters);
    actions.server = addAction(menu, "prometheus", Text::tr("Prometheus…"), {}, [&] {
        if (const std::optional<CounterServer> server =
                askForServer(shell.widget(), document.scenario().observed.server))
            feed.connectTo(*server);
    });
    actions.probes = addAsking("openProbes", Text::tr("Probes or NCCL logs…"), EvidenceKind::Probes);
    actions.update =
        addAction(menu, "updateFabric", Text::tr("Update the fabric…"), {}, [&loader] { loader.askForNewerFabric(); });
    menu.addSeparator();
    actions.traffic = addAction(menu, "measuredTraffic", Text::tr("Use the measured traffic"), {},
                                [&loader] { loader.useMeasuredTraffic(); });
    QAction* forget =
        addAction(menu, "forgetObserved", Text::tr("Forget what was observed"), {}, [&feed] { feed.forget(); });
    for (QAction* action : {actions.counters, actions.server, actions.probes, actions.update})
        action->setIconText(action->text());
    const auto enable = [=, &document] {
        const Observed& observed = document.scenario().observed;
        actions.traffic->setEnabled(observed.ports && observed.ports->has(Measured::Gbps));
        forget->setEnabled(observed != Observed());
    };
    QObject::connect(&document, &Document::scenarioChanged, &menu, enable);
    enable();
    return actions;
}

void addEvidencePage(Shell& shell, EvidenceLoader& loader, const QString& key, const QList<QAction*>& actions) {
    const Analysis& analysis = analysisNamed(key);
    shell.checkPages().add({key, analysis.title, analysis.summary, [analysis, actions, &loader](Shell& owner) {
                                auto* page = new EvidencePage(owner, analysis, actions);
                                // Trying a suspect edits the scenario, and must not start the diagnosis anew.
                                if (analysis.key == u"diagnose")
                                    loader.setProbesPage(page);
                                else
                                    page->followScenario();
                                return page;
                            }});
}

} // namespace

void installEvidence(Shell& shell) {
    Workspace& workspace = shell.workspace();
    PageList& pages = shell.checkPages();
    auto* feed = new CounterFeed(shell);
    auto* loader = new EvidenceLoader(shell, *feed);
    shell.addMapStrip(makeCounterBar(shell, *feed));
    const EvidenceActions actions = addEvidenceMenu(shell, *loader, *feed);
    addEvidencePage(shell, *loader, "counters", {actions.counters, actions.server, actions.traffic});
    addEvidencePage(shell, *loader, "nccl", {actions.probes});
    addEvidencePage(shell, *loader, "diagnose", {actions.probes, actions.counters});
    addEvidencePage(shell, *loader, "diff", {actions.update});

    const auto diagnose = [&pages] { static_cast<AnalysisPage*>(pages.showPage("diagnose"))->run(); };
    addAction(shell.menu(Menu::Analyse), "diagnose", Text::tr("Why is it slow?"), {}, diagnose);
    QObject::connect(loader, &EvidenceLoader::probesArrived, &pages, [&pages, diagnose](bool areRuns) {
        if (areRuns)
            pages.showPage("nccl");
        else
            diagnose();
    });
    QObject::connect(loader, &EvidenceLoader::fabricUpdated, &pages, [&] {
        workspace.showOverlay("diff");
        pages.showPage("diff");
    });
    QObject::connect(feed, &CounterFeed::arrived, &pages, [&workspace] {
        const Shared<PortReadings>& readings = workspace.document().scenario().observed.ports;
        workspace.showOverlay(readings->has(Measured::Gbps) ? "measured"
                              : readings->pauseMeasure()    ? "measured_pauses"
                                                            : "errors");
    });

    Offers& offers = shell.offers();
    offers.takeEvidence = std::bind_front(&EvidenceLoader::take, loader);
    offers.takeEvidenceFiles = std::bind_front(&EvidenceLoader::takeFiles, loader);
    offers.askForTables = [loader] { loader->ask(EvidenceKind::Tables); };
    offers.fills[Lack::Counters] = {Text::tr("Open counters…"), [=] { actions.counters->trigger(); }};
    offers.fills[Lack::EarlierFabric] = {actions.update->text(), [=] { actions.update->trigger(); }};
    shell.files().addOpener(offers.takeEvidence);
}

} // namespace closeup
