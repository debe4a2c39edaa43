#pragma once

#include "core/io/evidence/evidence_files.h"
#include "ui/kit/widgets/background_job.h"

namespace closeup {

class CounterFeed;
class Shell;

/// Brings what is opened, dropped or pasted of the real cluster into the scenario. It is read in the background.
class EvidenceLoader : public QObject {
    Q_OBJECT
public:
    EvidenceLoader(Shell& shell, CounterFeed& feed);

    /// These two return whether it is evidence, and so was taken.
    bool take(const TextFile& file);
    bool takeFiles(const QStringList& paths);
    /// Asks which files to read.
    void ask(EvidenceKind kind);
    void askForNewerFabric();
    void useMeasuredTraffic();

    /// A table of src, dst and gbps is taken for probes while this is visible, and for traffic otherwise.
    void setProbesPage(const QWidget* page) { probesPage_ = page; }

Q_SIGNALS:
    void probesArrived(bool areRuns);
    void fabricUpdated();

private:
    void readPaths(EvidenceKind kind, const QStringList& paths);
    void read(EvidenceKind kind, const std::vector<TextFile>& files, const FileAccount& account = {});
    bool takeDump(const TextFile& file, bool hasCounters);
    void updateFabric(const QString& path);

    Shell& shell_;
    CounterFeed& feed_;
    const QWidget* probesPage_ = nullptr;
    BackgroundJob job_{this};
};

} // namespace closeup
