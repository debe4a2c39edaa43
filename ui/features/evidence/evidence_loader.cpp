#include "ui/features/evidence/evidence_loader.h"

#include "core/analysis/evidence/readings.h"
#include "core/analysis/findings/traffic_edits.h"
#include "core/io/fabric/fabric_file.h"
#include "core/io/fabric/formats.h"
#include "core/io/failures/down_list.h"
#include "core/io/scenario/scenario_file.h"
#include "core/io/scenario/source.h"
#include "core/io/traffic/traffic_file.h"
#include "core/model/base/text.h"
#include "ui/features/evidence/counter_feed.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/file_questions.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/window/shell.h"

#include <QDir>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace closeup {
namespace {

/// That of the first of a few files that is of any.
std::optional<EvidenceKind> kindOfFiles(QStringList paths) {
    constexpr qsizetype mostTried = 8;
    constexpr qint64 largestTriedBytes = 50'000'000;
    if (const QDir folder(paths.front()); QFileInfo(paths.front()).isDir()) {
        paths.clear();
        for (const QFileInfo& entry : folder.entryInfoList(QDir::Files, QDir::Name))
            paths << entry.filePath();
    }
    for (const QString& path : paths.mid(0, mostTried)) {
        std::optional<EvidenceKind> kind;
        if (QFileInfo(path).size() < largestTriedBytes &&
            !failureOf([&] { kind = evidenceKindOf(readTextFile(path)); }) && kind)
            return kind;
    }
    return std::nullopt;
}

} // namespace

EvidenceLoader::EvidenceLoader(Shell& shell, CounterFeed& feed) : QObject(&shell.widget()), shell_(shell), feed_(feed) {
    explainFailures(job_, shell.widget());
    connect(&shell.workspace().document(), &Document::fabricChanged, &job_, &BackgroundJob::cancel);
}

bool EvidenceLoader::take(const TextFile& file) {
    const Fabric& fabric = shell_.workspace().fabric();
    std::optional<EvidenceKind> kind = evidenceKindOf(file);
    if (isInfiniBandDump(file))
        return !isDownListFor(fabric, file) && takeDump(file, kind == EvidenceKind::Counters);
    // The output of ibqueryerrors may say what is down, and a table of ports may have a column of errors.
    if (kind == EvidenceKind::Counters && looksLikeDownList(file) && !previewDownList(fabric, file).failures.empty())
        return false;
    if (!kind && probesPage_ != nullptr && probesPage_->isVisible() && !looksLikeFabric(file) && looksLikeTraffic(file))
        kind = EvidenceKind::Probes;
    if (kind)
        read(*kind, {file});
    return kind.has_value();
}

bool EvidenceLoader::takeDump(const TextFile& file, bool hasCounters) {
    if (!shell_.workspace().fabric().traits().isInfiniBand || !QFileInfo::exists(file.name))
        return false;
    QMessageBox box(QMessageBox::Question, "Closeup",
                    tr("An update keeps the jobs, failures, notes and views, and shows what changed."),
                    QMessageBox::Cancel, &shell_.widget());
    const QPushButton* counters =
        hasCounters ? box.addButton(tr("Read its counters"), QMessageBox::AcceptRole) : nullptr;
    const QPushButton* update = box.addButton(tr("Update the fabric"), QMessageBox::AcceptRole);
    const QPushButton* open = box.addButton(tr("Open it by itself"), QMessageBox::AcceptRole);
    box.exec();
    if (box.clickedButton() == update)
        updateFabric(file.name);
    else if (hasCounters && box.clickedButton() == counters)
        read(EvidenceKind::Counters, {file});
    return box.clickedButton() != open;
}

bool EvidenceLoader::takeFiles(const QStringList& paths) {
    const std::optional<EvidenceKind> kind = kindOfFiles(paths);
    if (kind)
        readPaths(*kind, paths);
    return kind.has_value();
}

void EvidenceLoader::ask(EvidenceKind kind) {
    const QStringList titles{tr("Open forwarding tables"), tr("Open counters"), tr("Open probes or logs of nccl-tests"),
                             tr("Open the output of squeue, sacct or scontrol")};
    if (const QStringList paths = QFileDialog::getOpenFileNames(&shell_.widget(), titles[static_cast<int>(kind)]);
        !paths.isEmpty())
        readPaths(kind, paths);
}

void EvidenceLoader::readPaths(EvidenceKind kind, const QStringList& paths) {
    job_.start(
        [paths](const std::stop_token&) {
            std::pair<std::vector<TextFile>, FileAccount> all;
            for (const QString& path : paths)
                std::ranges::move(readFileOrFolder(path, {}, all.second), std::back_inserter(all.first));
            return all;
        },
        [this, kind](const std::pair<std::vector<TextFile>, FileAccount>& all) { read(kind, all.first, all.second); });
}

void EvidenceLoader::read(EvidenceKind kind, const std::vector<TextFile>& files, const FileAccount& account) {
    if (kind == EvidenceKind::Counters) {
        showAccount(shell_.widget(), account);
        feed_.addFiles(files);
        return;
    }
    job_.start(
        [kind, files, account, before = shell_.workspace().document().scenario()](const std::stop_token&) {
            std::pair read(before, account);
            auto& [scenario, told] = read;
            if (kind == EvidenceKind::Tables)
                scenario.routing.tables = readForwardingTables(scenario.fabric, files, told);
            else if (kind == EvidenceKind::Probes)
                readProbes(*scenario.fabric, files, scenario.observed, told);
            else
                scenario.workload.jobs = readSlurmJobs(*scenario.fabric, files.front(), scenario.workload.jobs, told);
            return read;
        },
        [this, kind, name = QFileInfo(files.front().name).fileName()](const std::pair<Scenario, FileAccount>& read) {
            Workspace& workspace = shell_.workspace();
            const Scenario& made = read.first;
            const bool hasNewProbes = made.observed.probes != workspace.document().scenario().observed.probes;
            workspace.document().edit(tr("Read %1").arg(name), [&](Scenario& scenario) {
                if (kind == EvidenceKind::Tables) {
                    scenario.routing.tables = made.routing.tables;
                    scenario.routing.mode = RoutingMode::Tables;
                } else if (kind == EvidenceKind::Probes) {
                    scenario.observed.probes = made.observed.probes;
                    scenario.observed.runs = made.observed.runs;
                } else {
                    scenario.workload.jobs = made.workload.jobs;
                }
            });
            workspace.announce(tr("Read %1").arg(name));
            if (kind == EvidenceKind::Jobs)
                workspace.showOverlay("jobs");
            if (kind == EvidenceKind::Probes)
                Q_EMIT probesArrived(!hasNewProbes);
            showAccount(shell_.widget(), read.second);
        });
}

void EvidenceLoader::askForNewerFabric() {
    if (const QString path = QFileDialog::getOpenFileName(&shell_.widget(), tr("Open a newer dump of the fabric"));
        !path.isEmpty())
        updateFabric(path);
}

void EvidenceLoader::updateFabric(const QString& path) {
    job_.start([path](const std::stop_token& stop) { return openSource(path, {}, stop); },
               [this](const OpenedSource& later) {
                   FileAccount told = later.import;
                   shell_.workspace().document().edit(tr("Update the fabric"), [&](Scenario& scenario) {
                       scenario =
                           withUpdatedFabric(scenario, later.scenario.fabric, later.scenario.preset, told.warnings);
                   });
                   Q_EMIT fabricUpdated();
                   showAccount(shell_.widget(), told);
               });
}

void EvidenceLoader::useMeasuredTraffic() {
    shell_.workspace().announce(tr("Fitting traffic to the counters…"));
    job_.start([scenario = shell_.workspace().document().scenario()](
                   const std::stop_token& stop) { return measuredTraffic(scenario, stop); },
               [this](const TrafficPart& part) {
                   Workspace& workspace = shell_.workspace();
                   workspace.document().edit(tr("Use the measured traffic"), [&](Scenario& scenario) {
                       clearTraffic(scenario);
                       scenario.traffic.parts = {part};
                   });
                   workspace.showOverlay("unexplained");
                   workspace.announce(part.assumptions.join(u' '));
               });
}

} // namespace closeup
