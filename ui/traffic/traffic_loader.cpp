#include "ui/traffic/traffic_loader.h"

#include "core/base/text.h"
#include "core/io/failures/down_list.h"
#include "core/io/traffic/traffic_file.h"
#include "core/scenario/evaluate.h"
#include "core/scenario/scenario.h"
#include "core/scenario/traffic_edits.h"
#include "core/traffic/traffic.h"
#include "ui/document/workspace.h"
#include "ui/fabric/fabric_tools.h"
#include "ui/widgets/basics.h"
#include "ui/window/shell.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QInputDialog>

namespace closeup {
namespace {

void putPart(Scenario& scenario, TrafficPart part, TrafficLoader::Mode mode) {
    if (mode == TrafficLoader::Mode::Replace)
        clearTraffic(scenario);
    scenario.traffic.parts.push_back(std::move(part));
}

/// A mistake further down is for the list's own dialog to point out.
bool startsAsDownList(const Fabric& fabric, const TextFile& file) {
    const auto failsSomething = [&](const QString& text) {
        try {
            return !readDownList(fabric, {file.name, text + '\n'}).failures.empty();
        } catch (const InputError&) {
            return false;
        }
    };
    return looksLikeDownList(file) || failsSomething(file.text.trimmed().section('\n', 0, 0)) ||
           failsSomething(file.text);
}

} // namespace

TrafficLoader::TrafficLoader(Shell& shell) : QObject(&shell.widget()), shell_(shell) {
    connect(&job_, &BackgroundJob::failed, this,
            [this](const QString& message) { showProblem(&shell_.widget(), message); });
    // What is being read names the endpoints of the old fabric.
    connect(&shell.workspace().document(), &Document::fabricChanged, &job_, &BackgroundJob::cancel);
}

void TrafficLoader::applyIfItFits(const QString& description, const std::function<void(Scenario&)>& change) {
    Scenario trial = shell_.workspace().document().scenario();
    change(trial);
    job_.start([trial](const std::stop_token& stop) { return evaluate(trial, {.stages = loadOnly, .stop = stop}); },
               [this, description, change](const ResultPtr& tried) {
                   shell_.workspace().document().offerResult(tried);
                   shell_.workspace().document().edit(description, change);
                   // Structure is the one overlay in which new traffic would change nothing.
                   if (shell_.workspace().shownOverlay().key == "structure")
                       shell_.workspace().showOverlay("load");
               });
}

void TrafficLoader::loadPattern(const Pattern& pattern, Mode mode) {
    applyIfItFits(tr("Traffic: %1").arg(patternKind(pattern.name).title),
                  [=](Scenario& scenario) { putPart(scenario, {pattern}, mode); });
}

void TrafficLoader::replacePart(std::size_t part, const Pattern& pattern) {
    applyIfItFits(tr("Change traffic"), [=](Scenario& scenario) {
        if (part < scenario.traffic.parts.size())
            scenario.traffic.parts[part] = {pattern};
    });
}

void TrafficLoader::loadText(const TextFile& file, Mode mode, const QString& matrixUnit) {
    job_.start([fabric = shell_.workspace().document().scenario().fabric, file,
                matrixUnit](const std::stop_token&) { return readTraffic(*fabric, file, {matrixUnit}); },
               [this, file, mode](const ImportedTraffic& imported) { adopt(file, imported, mode); });
}

void TrafficLoader::adopt(const TextFile& file, const ImportedTraffic& imported, Mode mode) {
    if (!imported.assumedUnit.isEmpty()) {
        QStringList units{imported.assumedUnit, "Gb/s", "Mb/s", "kb/s", "GB/s", "MB/s", "bytes", "kB", "MB", "GB"};
        units.removeDuplicates();
        bool accepted = false;
        const QString unit = QInputDialog::getItem(&shell_.widget(), tr("Traffic matrix"),
                                                   tr("This matrix does not say what its numbers are. Their unit:"),
                                                   units, 0, false, &accepted);
        if (accepted)
            loadText(file, mode, unit);
        return;
    }
    const QString name = QFileInfo(file.name).fileName();
    const TrafficPart part{makeFlowList(imported.flows, imported.triggers), name, imported.assumptions};
    applyIfItFits(tr("Traffic: %1").arg(name), [part, mode, failed = imported.failed](Scenario& scenario) {
        putPart(scenario, part, mode);
        scenario.failures = withFailed(scenario.failures, failed);
    });
    shell_.workspace().announce(
        tr("Read %1 from %2 (%3).")
            .arg(formatCount(static_cast<double>(imported.flows.size()), tr("%1 flow"), tr("%1 flows")), name,
                 imported.format));
    if (!imported.warnings.isEmpty())
        showProblem(&shell_.widget(), imported.warnings.join('\n'));
}

void TrafficLoader::askForFile(Mode mode) {
    if (const QString path =
            QFileDialog::getOpenFileName(&shell_.widget(), tr("Open a list of flows, a matrix or an htsim file"));
        !path.isEmpty())
        job_.start([path](const std::stop_token&) { return readTextFile(path); },
                   [this, mode](const TextFile& file) { loadText(file, mode); });
}

void TrafficLoader::paste(Mode mode) {
    const TextFile file = decodeText(tr("pasted text"), QGuiApplication::clipboard()->text().toUtf8());
    job_.start(
        [fabric = shell_.workspace().document().scenario().fabric,
         file](const std::stop_token&) -> std::optional<ImportedTraffic> {
            try {
                return readTraffic(*fabric, file, {});
            } catch (const InputError&) {
                if (startsAsDownList(*fabric, file))
                    return std::nullopt;
                throw;
            }
        },
        [this, file, mode](const std::optional<ImportedTraffic>& imported) {
            imported ? adopt(file, *imported, mode) : openDownList(shell_, file.text);
        });
}

} // namespace closeup
