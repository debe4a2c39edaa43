#include "ui/shell/window/files.h"

#include "core/io/fabric/fabric_source.h"
#include "core/io/presets/presets.h"
#include "core/io/scenario/scenario_file.h"
#include "core/io/scenario/source.h"
#include "core/model/base/words.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/file_questions.h"
#include "ui/map/layout/wiring.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/window/choices.h"
#include "ui/shell/window/exports.h"
#include "ui/shell/window/shell.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>

namespace closeup {

Files::Files(Shell& shell) : QObject(&shell.widget()), shell_(shell) {
    explainFailures(reading_, shell.widget());
    connect(&reading_, &BackgroundJob::runningChanged, this, [this](bool isRunning) {
        if (isRunning)
            shell_.widget().setCursor(Qt::BusyCursor);
        else
            shell_.widget().unsetCursor();
    });
    addFileMenu();
    addFabricMenu();
}

void Files::addFileMenu() {
    QMenu& file = shell_.menu(Menu::File);
    shell_.shellActions().open = addAction(file, "open", tr("&Open…"), QKeySequence::Open, [this] {
        if (const QString path =
                QFileDialog::getOpenFileName(&shell_.widget(), tr("Open a scenario, a fabric or traffic"));
            !path.isEmpty())
            open(path);
    });
    QMenu* examples = file.addMenu(tr("Open an e&xample"));
    shell_.shellActions().examples = examples->menuAction();
    setKey(*examples->menuAction(), "examples");
    examples->setToolTipsVisible(true);
    for (const Example& example : bundledExamples())
        addAction(*examples, qPrintable("example." + example.name), plainMenuText(example.title), {},
                  [this, name = example.name] { openSource(name); })
            ->setToolTip(plainToolTip(example.explanation));
    file.addSeparator();
    addAction(file, "save", tr("&Save"), QKeySequence::Save, [this] { save(); });
    addAction(file, "saveAs", tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] { saveAs(); });
    file.addSeparator();
}

void Files::addFabricMenu() {
    QMenu& chooser =
        shell_.addChooser(tr("Fabric"), [this] { return shownText(shell_.workspace().fabric().traits().name); });
    QMenu* presets = shell_.menu(Menu::Fabric).addMenu(tr("Switch to a &preset"));
    presets->setToolTipsVisible(true);
    for (const QString& name : presetNames()) {
        QAction* item =
            addAction(*presets, qPrintable("preset." + name), plainMenuText(name + " · " + presetDescription(name)), {},
                      [this, name] { switchToPreset(name); });
        for (QMenu* holder : {presets, &chooser})
            tickWhen(*holder, *item, [this, name] { return shell_.workspace().document().scenario().preset == name; });
    }
    chooser.addActions(presets->actions());
    chooser.addSeparator();
    chooser.addAction(shell_.shellActions().open);
}

void Files::open(const QString& path) {
    if (const auto& take = shell_.offers().takeEvidenceFiles; take && QFileInfo(path).isDir() && take({path}))
        return;
    reading_.start(
        [path](const std::stop_token&) { return readFabricSource(path); },
        [this, path](const TextFile& read) {
            const std::optional<TextFile> file = withChosenSheet(shell_.widget(), read);
            if (file && (looksLikeScenario(*file) || std::none_of(openers_.rbegin(), openers_.rend(),
                                                                  [&](const Opener& opener) { return opener(*file); })))
                openSource(QFileInfo(path).absoluteFilePath());
        });
}

void Files::openSource(const QString& source) {
    reading_.start(
        [source](const std::stop_token& stop) {
            const OpenedSource opened = closeup::openSource(source, {}, stop);
            return std::pair(opened, mapModelOf(opened.scenario.fabric));
        },
        [this, source](const auto& laidOut) { adopt(source, laidOut.first); });
}

void Files::adopt(const QString& source, const OpenedSource& opened) {
    if (!mayDiscardChanges())
        return;
    shell_.workspace().document().open(opened.scenario, opened.kind == SourceKind::ScenarioFile ? source : QString());
    showAccount(shell_.widget(), opened.import);
}

void Files::switchToPreset(const QString& name) {
    if (name == shell_.workspace().document().scenario().preset)
        return;
    reading_.start([name](const std::stop_token&) { return mapModelOf(loadPreset(name)); },
                   [this, name](const std::shared_ptr<const MapModel>& model) {
                       replaceFabric(tr("Switch to %1").arg(name), model->layout.fabric, name);
                   });
}

void Files::replaceFabric(const QString& description, const FabricPtr& fabric, const QString& preset,
                          const Parts* parts) {
    QStringList dropped;
    runOrExplain(&shell_.widget(), [&] {
        shell_.workspace().document().edit(description, [&](Scenario& scenario) {
            if (fabric->brief() != nullptr || !preset.isEmpty())
                scenario.routing.mode = routingOnDesign(scenario, *fabric);
            scenario = withFabric(scenario, fabric, preset, &dropped);
            if (parts != nullptr)
                scenario.parts = *parts;
            // They told of the other fabric.
            scenario.title.clear();
            scenario.explanation.clear();
        });
    });
    if (!dropped.isEmpty())
        showProblem(&shell_.widget(), dropped.join("\n\n") + "\n\n" + tr("Undo brings it all back."));
}

bool Files::mayDiscardChanges() {
    if (!shell_.workspace().document().isModified())
        return true;
    const auto answer =
        QMessageBox::question(&shell_.widget(), "Closeup", tr("Save the changes to this scenario?"),
                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool Files::mayClose() {
    if (!shell_.exports().finish() || !mayDiscardChanges())
        return false;
    Q_EMIT closing();
    return true;
}

bool Files::save() {
    const QString path = shell_.workspace().document().path();
    return path.isEmpty() ? saveAs() : saveTo(path);
}

bool Files::saveAs() {
    const QString known = shell_.workspace().document().path();
    const QString path =
        askSavePath(&shell_.widget(), tr("Save the scenario"), known.isEmpty() ? "scenario.closeup" : known,
                    {tr("Closeup scenario (*.closeup)")});
    return !path.isEmpty() && saveTo(path);
}

bool Files::saveTo(const QString& path) {
    Document& document = shell_.workspace().document();
    const bool isWritten = runOrExplain(&shell_.widget(), [&] {
        document.save(path, [&](const auto& work) { runBehindNotice(shell_.widget(), tr("Saving…"), work); });
        shell_.workspace().announce(tr("Saved %1").arg(path));
    });
    return isWritten && !document.isModified();
}

} // namespace closeup
