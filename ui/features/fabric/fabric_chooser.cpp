#include "ui/features/fabric/fabric_chooser.h"

#include "core/io/fabric/fabric_source.h"
#include "core/io/presets/presets.h"
#include "core/io/scenario/scenario_file.h"
#include "core/io/scenario/source.h"
#include "core/model/scenario/found_in_file.h"
#include "ui/features/fabric/designer_dialog.h"
#include "ui/features/fabric/import_dialog.h"
#include "ui/kit/widgets/basics.h"
#include "ui/shell/document/workspace.h"

#include <QFileDialog>
#include <QMenu>

namespace closeup {

FabricChooser::FabricChooser(Workspace& workspace, QWidget& owner)
    : QObject(&owner), workspace_(workspace), owner_(owner) {
    explainFailures(reading_, owner);
}

void FabricChooser::open(const QString& source, const Use& use) {
    reading_.start(
        [source](const std::stop_token& stop) {
            try {
                return openSource(source, {}, stop);
            } catch (const UnknownColumnsError&) {
                return OpenedSource();
            }
        },
        [this, source, use](const OpenedSource& opened) {
            if (!opened.scenario.fabric ||
                (opened.kind == SourceKind::FabricFile &&
                 (leavesChoices(opened.scenario.fabric->traits(), opened.import) || !opened.import.notes().isEmpty())))
                askHowToImport(source, use);
            else
                use(QFileInfo(source).fileName(), opened.scenario);
        });
}

void FabricChooser::askForFile(const QString& title, const Use& use) {
    if (const QString path = QFileDialog::getOpenFileName(&owner_, title); !path.isEmpty())
        open(path, use);
}

void FabricChooser::addItems(QMenu& menu, const Use& use) {
    addAction(menu, "compareDesign", tr("A new design…"), {}, [=, this] { askForDesign(use); });
    QMenu* presets = menu.addMenu(tr("Preset"));
    for (const QString& name : presetNames())
        addAction(*presets, "comparePreset", name, {}, [=, this] { open(name, use); });
    QMenu* examples = menu.addMenu(tr("Example"));
    for (const Example& example : bundledExamples())
        addAction(*examples, "compareExample", plainMenuText(example.title), {},
                  [=, this] { open(example.name, use); });
    addAction(menu, "compareFile", tr("Scenario or fabric file…"), {},
              [=, this] { askForFile(tr("Compare with"), use); });
}

void FabricChooser::askHowToImport(const QString& path, const Use& use) {
    reading_.start([path](const std::stop_token&) { return readFabricSource(path); },
                   [this, path, use](const TextFile& file) {
                       const auto useImport = [path, use](const ImportOptions&, const ImportedFabric& imported) {
                           use(QFileInfo(path).fileName(), scenarioAsFound(imported.fabric));
                       };
                       openImportDialog(*owner_.window(), workspace_.theme(), file, {}, useImport);
                   });
}

void FabricChooser::askForDesign(const Use& use) {
    openDesigner(*owner_.window(), workspace_, DesignFor::Comparison,
                 [this, use](const FabricPtr& fabric, const Parts& parts) {
                     Scenario scenario = scenarioOn(fabric);
                     scenario.parts = parts;
                     use(fabric->brief()->name.isEmpty() ? tr("Design") : fabric->brief()->name, scenario);
                 });
}

Scenario FabricChooser::scenarioOn(const FabricPtr& fabric) const {
    const Scenario& open = workspace_.document().scenario();
    Scenario settings{.fabric = open.fabric};
    settings.routing = open.routing;
    settings.routing.mode = routingOnDesign(open, *fabric);
    settings.routing.tables = {};
    settings.congestion = open.congestion;
    settings.seed = open.seed;
    // Only timed events and a flapping link can be left out, and they belong to the other fabric.
    QStringList leftOut;
    return withFabric(settings, fabric, {}, &leftOut);
}

} // namespace closeup
