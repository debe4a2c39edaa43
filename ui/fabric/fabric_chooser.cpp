#include "ui/fabric/fabric_chooser.h"

#include "core/io/scenario/scenario_file.h"
#include "core/io/scenario/source.h"
#include "ui/document/workspace.h"
#include "ui/fabric/designer_dialog.h"
#include "ui/fabric/import_dialog.h"
#include "ui/widgets/basics.h"

#include <QFileDialog>

namespace closeup {

FabricChooser::FabricChooser(Workspace& workspace, QWidget& owner, Use use)
    : QObject(&owner), workspace_(workspace), owner_(owner), use_(std::move(use)) {
    connect(&reading_, &BackgroundJob::failed, this, [this](const QString& message) { showProblem(&owner_, message); });
}

void FabricChooser::open(const QString& source) {
    reading_.start(
        [source](const std::stop_token& stop) {
            try {
                return openSource(source, {}, stop);
            } catch (const UnknownColumnsError&) {
                return OpenedSource();
            }
        },
        [this, source](const OpenedSource& opened) {
            if (!opened.scenario.fabric || opened.import.lacksSpeeds)
                askHowToImport(source);
            else
                use_(QFileInfo(source).fileName(), opened.scenario);
        });
}

void FabricChooser::askForFile(const QString& title) {
    if (const QString path = QFileDialog::getOpenFileName(&owner_, title); !path.isEmpty())
        open(path);
}

void FabricChooser::askHowToImport(const QString& path) {
    reading_.start([path](const std::stop_token&) { return readTextFile(path); },
                   [this, path](const TextFile& file) {
                       auto* dialog = new ImportDialog(file, {}, workspace_.theme(), owner_.window());
                       connect(dialog, &QDialog::finished, this, [this, dialog, path](int result) {
                           if (result == QDialog::Accepted)
                               use_(QFileInfo(path).fileName(), {.fabric = dialog->imported().fabric});
                           dialog->deleteLater();
                       });
                       dialog->open();
                   });
}

void FabricChooser::askForDesign() {
    openDesigner(*owner_.window(), workspace_, tr("Compare this design"),
                 [this](const FabricPtr& fabric, const Parts& parts) {
                     Scenario scenario = scenarioOn(fabric);
                     scenario.parts = parts;
                     use_(tr("Design"), scenario);
                 });
}

Scenario FabricChooser::scenarioOn(const FabricPtr& fabric) const {
    const Scenario& open = workspace_.document().scenario();
    Scenario settings{.fabric = open.fabric};
    settings.routing = open.routing;
    settings.congestion = open.congestion;
    settings.seed = open.seed;
    // Only timed events and a flapping link can be left out, and they belong to the other fabric.
    QStringList leftOut;
    return withFabric(settings, fabric, {}, &leftOut);
}

} // namespace closeup
