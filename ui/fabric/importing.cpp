// Opening a fabric file in the window, and going back to correct it.

#include "core/base/text.h"
#include "core/io/fabric/fabric_export.h"
#include "core/scenario/scenario.h"
#include "ui/document/workspace.h"
#include "ui/fabric/fabric_tools.h"
#include "ui/fabric/import_dialog.h"
#include "ui/widgets/basics.h"
#include "ui/window/files.h"
#include "ui/window/shell.h"

#include <QFileDialog>

namespace closeup {
namespace {

constexpr auto importerName = "fabricImporter";

class FabricImporter : public QObject {
public:
    explicit FabricImporter(Shell& shell) : QObject(&shell.widget()), shell_(shell) {
        setObjectName(importerName);
        connect(&reading_, &BackgroundJob::failed, this,
                [this](const QString& message) { showProblem(&shell_.widget(), message); });
    }

    /// A file that leaves nothing to decide or to know opens at once.
    void open(const TextFile& file) {
        reading_.start(
            [file](const std::stop_token& stop) {
                try {
                    return readFabric(file, {}, stop);
                } catch (const UnknownColumnsError&) {
                    return ImportedFabric();
                }
            },
            [this, file](const ImportedFabric& imported) {
                const ImportSummary& summary = imported.summary;
                if (imported.fabric && !summary.lacksSpeeds && summary.warnings.isEmpty() && summary.leftOut.isEmpty())
                    adopt(file, {}, imported);
                else
                    ask(file, {}, false);
            });
    }

    void chooseFile() {
        const QString path = QFileDialog::getOpenFileName(&shell_.widget(), Text::tr("Import a fabric"));
        if (!path.isEmpty())
            reading_.start([path](const std::stop_token&) { return readTextFile(path); },
                           [this](const TextFile& file) { ask(file, {}, false); });
    }

    /// A fabric that came from a preset or a scenario is corrected through its own GraphML.
    void review() {
        const FabricPtr fabric = shell_.workspace().document().scenario().fabric;
        if (fabric == fabric_.lock()) {
            reading_.start(
                [file = file_](const std::stop_token&) { return file.text.isEmpty() ? readTextFile(file.name) : file; },
                [this](const TextFile& file) { ask(file, options_, true); });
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
        fabric_ = imported.fabric;
        Q_EMIT shell_.files().fabricImported(file.name);
        shell_.workspace().announce(
            Text::tr("Read %1. Fabric › Import summary has the details.").arg(imported.summary.read.value(0)));
    }

private:
    void ask(const TextFile& file, const ImportOptions& options, bool isCorrection) {
        auto* dialog = new ImportDialog(file, options, shell_.workspace().theme(), &shell_.widget());
        connect(dialog, &QDialog::finished, this, [=, this](int result) {
            if (result == QDialog::Accepted && !isCorrection) {
                adopt(file, dialog->options(), dialog->imported());
            } else if (result == QDialog::Accepted && dialog->options() != options) {
                replaceFabric(shell_, Text::tr("Correct the fabric"), dialog->imported().fabric);
                remember(file, dialog->options(), dialog->imported());
            }
            dialog->deleteLater();
        });
        dialog->open();
    }

    void adopt(const TextFile& file, const ImportOptions& options, const ImportedFabric& imported) {
        if (!shell_.files().mayDiscardChanges())
            return;
        shell_.workspace().document().open({.fabric = imported.fabric});
        remember(file, options, imported);
    }

    Shell& shell_;
    /// With no text if the file was read before the window opened.
    TextFile file_;
    ImportOptions options_;
    std::weak_ptr<const Fabric> fabric_;
    BackgroundJob reading_{this};
};

} // namespace

void rememberImport(Shell& shell, const QString& path, const ImportOptions& options, const ImportedFabric& imported) {
    if (auto* importer = dynamic_cast<FabricImporter*>(shell.widget().findChild<QObject*>(importerName)))
        importer->remember({path, {}}, options, imported);
}

void installImporting(Shell& shell) {
    auto* importer = new FabricImporter(shell);
    QMenu& menu = shell.menu(Menu::Fabric);
    addAction(menu, "importFabric", Text::tr("&Import a fabric…"), Qt::CTRL | Qt::Key_I,
              [=] { importer->chooseFile(); });
    addAction(menu, "importSummary", Text::tr("Import &summary and corrections…"), {}, [=] { importer->review(); });
    // Installed before the other openers, it is asked last.
    shell.files().addOpener([importer](const TextFile& file) {
        importer->open(file);
        return true;
    });
}

} // namespace closeup
