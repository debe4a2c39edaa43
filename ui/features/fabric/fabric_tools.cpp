// The Fabric menu: importing, designing and pricing.

#include "core/io/fabric/fabric_export.h"
#include "core/model/base/text.h"
#include "core/model/fabric/found_damage.h"
#include "core/model/scenario/found_in_file.h"
#include "core/model/scenario/scenario.h"
#include "core/model/scenario/scenario_parameters.h"
#include "ui/features/fabric/bill_view.h"
#include "ui/features/fabric/cabling_dialog.h"
#include "ui/features/fabric/designer_dialog.h"
#include "ui/features/fabric/fabric_chooser.h"
#include "ui/features/fabric/hardware_form.h"
#include "ui/features/fabric/import_dialog.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/parameter_field.h"
#include "ui/map/layout/wiring.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/window/files.h"
#include "ui/shell/window/shell.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace closeup {
namespace {

/// Opens a fabric file in the window, and goes back to correct it.
class FabricImporter : public QObject {
public:
    explicit FabricImporter(Shell& shell) : QObject(&shell.widget()), shell_(shell) {
        explainFailures(reading_, shell.widget());
    }

    /// A file that leaves nothing to decide or to know opens at once.
    void open(const TextFile& file) {
        reading_.start(
            [file](const std::stop_token& stop) {
                try {
                    ImportedFabric read = readFabric(file, {}, stop);
                    read.fabric = withDamageNoted(read.fabric);
                    return std::pair(read, mapModelOf(read.fabric));
                } catch (const UnknownColumnsError&) {
                    return std::pair(ImportedFabric(), std::shared_ptr<const MapModel>());
                }
            },
            [this, file](const auto& laidOut) {
                const ImportedFabric& imported = laidOut.first;
                const ImportSummary& summary = imported.summary;
                if (imported.fabric && !leavesChoices(imported.fabric->traits(), summary) && summary.notes().isEmpty())
                    adopt(file, {}, imported);
                else
                    ask(file, {}, false);
            });
    }

    void chooseFile() {
        const QString path = QFileDialog::getOpenFileName(&shell_.widget(), Text::tr("Import a fabric"));
        if (!path.isEmpty())
            ask({path, {}}, {}, false);
    }

    void chooseFolder() {
        const QString path =
            QFileDialog::getExistingDirectory(&shell_.widget(), Text::tr("Import a folder of LLDP outputs"));
        if (!path.isEmpty())
            ask({path, {}}, {}, false);
    }

    /// A fabric that came from a preset or a scenario is corrected through its own GraphML.
    void review() {
        const FabricPtr fabric = shell_.workspace().document().scenario().fabric;
        if (fabric == fabric_.lock()) {
            ask(file_, options_, true);
            return;
        }
        reading_.start(
            [fabric](const std::stop_token&) {
                return decodeText(fabric->traits().name, exportFabric(*fabric, FabricFormat::GraphMl));
            },
            [this](const TextFile& file) { ask(file, {}, true); });
    }

    void remember(const TextFile& file, const ImportOptions& options, const ImportedFabric& imported) {
        file_ = file;
        options_ = options;
        fabric_ = shell_.workspace().document().scenario().fabric;
        Q_EMIT shell_.files().fabricImported(file.name);
        shell_.workspace().announce(
            Text::tr("Read %1. Fabric › Import summary has the details.").arg(imported.summary.read.value(0)));
    }

private:
    void ask(const TextFile& file, const ImportOptions& options, bool isCorrection) {
        const auto use = [=, this](const ImportOptions& chosen, const ImportedFabric& imported) {
            if (!isCorrection) {
                adopt(file, chosen, imported);
            } else if (chosen != options) {
                shell_.files().replaceFabric(Text::tr("Correct the fabric"), imported.fabric);
                remember(file, chosen, imported);
            }
        };
        openImportDialog(shell_.widget(), shell_.workspace().theme(), file, options, use);
    }

    void adopt(const TextFile& file, const ImportOptions& options, const ImportedFabric& imported) {
        if (!shell_.files().mayDiscardChanges())
            return;
        shell_.workspace().document().open(scenarioAsFound(imported.fabric));
        remember(file, options, imported);
    }

    Shell& shell_;
    /// With no text if the file was read before the window opened.
    TextFile file_;
    ImportOptions options_;
    std::weak_ptr<const Fabric> fabric_;
    BackgroundJob reading_{this};
};

void installImporting(Shell& shell) {
    auto* importer = new FabricImporter(shell);
    shell.offers().rememberImport = [importer](const QString& path, const ImportOptions& options,
                                               const ImportedFabric& imported) {
        importer->remember({path, {}}, options, imported);
    };
    QMenu& menu = shell.menu(Menu::Fabric);
    addAction(menu, "importFabric", Text::tr("&Import a fabric…"), Qt::CTRL | Qt::Key_I,
              [=] { importer->chooseFile(); });
    addAction(menu, "importFolder", Text::tr("Import a &folder of LLDP outputs…"), {},
              [=] { importer->chooseFolder(); });
    addAction(menu, "importSummary", Text::tr("Import &summary and corrections…"), {}, [=] { importer->review(); });
    // Installed before the other openers, it is asked last.
    shell.files().addOpener([importer](const TextFile& file) {
        importer->open(file);
        return true;
    });
}

void openParts(Shell& shell) {
    Document& document = shell.workspace().document();
    auto* dialog = new QDialog(&shell.widget());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("Parts, power and cost"));
    auto* bill = new BillView(document.scenario().parts, [&document](const Parts& parts) {
        document.edit(Text::tr("Change a part"), [&](Scenario& scenario) { scenario.parts.edited = parts.edited; });
    });
    bill->setFabric(applyFailures(document.scenario().fabric, document.scenario().failures));
    auto* latency = new ParameterField(switchLatencyParameter());
    latency->setValue(document.scenario().parts.switchLatencyUs);
    QObject::connect(latency, &ParameterField::committed, dialog, [&document, latency] {
        document.edit(Text::tr("Change the switch latency"),
                      [&](Scenario& scenario) { scenario.parts.switchLatencyUs = latency->value(); });
    });
    QBoxLayout* column = makeColumn(dialog, 12);
    column->addWidget(bill, 1);
    column->addLayout(makeRow({makeLabel(latency->parameter().title), latency, nullptr,
                               makeButton(Text::tr("Close"), [dialog] { dialog->accept(); })}));
    dialog->resize(900, 420);
    dialog->open();
}

} // namespace

void installFabricTools(Shell& shell) {
    QMenu& menu = shell.menu(Menu::Fabric);
    shell.offers().designFabric = [&shell] {
        openDesigner(shell.widget(), shell.workspace(), DesignFor::Use,
                     [&shell](const FabricPtr& fabric, const Parts& parts) {
                         shell.files().replaceFabric(Text::tr("Use a design"), fabric, {}, &parts);
                     });
    };
    addAction(menu, "designFabric", Text::tr("Desi&gn a fabric…"), {}, shell.offers().designFabric);
    shell.offers().changeHardware = [&shell] {
        openHardwareDialog(shell.widget(), shell.workspace().document().scenario().fabric,
                           [&shell](const FabricPtr& fabric) {
                               shell.workspace().whenLaidOut(fabric, [&shell, fabric] {
                                   shell.files().replaceFabric(Text::tr("Change the hardware"), fabric);
                               });
                           });
    };
    addAction(menu, "changeHardware", Text::tr("&Hardware…"), {}, shell.offers().changeHardware);
    installCablingEdits(shell);
    installImporting(shell);
    shell.offers().addScenarioChoices =
        std::bind_front(&FabricChooser::addItems, new FabricChooser(shell.workspace(), shell.widget()));
    menu.addSeparator();
    addAction(menu, "parts", Text::tr("P&arts, power and cost…"), {}, [&shell] { openParts(shell); });
}

} // namespace closeup
