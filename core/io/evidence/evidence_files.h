#pragma once

#include "core/io/evidence/counter_log.h"
#include "core/model/scenario/scenario.h"

#include <functional>

/// Reading what an operator has of the real cluster. Formats are told by their contents. Each reader takes the files of
/// a folder too, lists those that are of another kind, and throws InputError if none is of its own.
namespace closeup {

enum class EvidenceKind { Tables, Counters, Probes, Jobs };

/// A table of probes is none of these, since it looks just like traffic.
std::optional<EvidenceKind> evidenceKindOf(const TextFile& file);

/// A file; or all in a folder and its subfolders, of which one that cannot be read is a warning.
std::vector<TextFile> readFileOrFolder(const QString& path, const QString& encoding, FileAccount& account);

/// The output of dump_fts or ibroute, or OpenSM's or ibdiagnet's dumps. Their faults are warnings too.
ForwardingTables readForwardingTables(const FabricPtr& fabric, const std::vector<TextFile>& files,
                                      FileAccount& account);
bool looksLikeForwardingTables(const TextFile& file);

struct CounterDefaults {
    /// For output that names no device, and whose file is not named after one.
    QString device{};
    std::optional<double> intervalS{};
};

void readCounters(const std::vector<TextFile>& files, const CounterDefaults& defaults, CounterLog& log);

/// Adds tables of probes, logs of nccl-tests, and tables that sum such logs up.
void readProbes(const Fabric& fabric, const std::vector<TextFile>& files, Observed& observed, FileAccount& account);
bool looksLikeCollectiveRuns(const TextFile& file);
std::vector<CollectiveRun> readCollectiveRuns(const TextFile& file, FileAccount& account);

/// The running jobs in the output of squeue, sacct or scontrol show job, each of unknown shape. One of `earlier` with
/// the same name and servers keeps its shape.
std::vector<Job> readSlurmJobs(const Fabric& fabric, const TextFile& file, const std::vector<Job>& earlier,
                               FileAccount& account);
bool looksLikeSlurmJobs(const TextFile& file);

/// Calls `read` with those of the files that `fits`, and lists the rest. Throws InputError with `refusal` if none does.
void readThoseThatFit(const std::vector<TextFile>& files, const std::function<bool(const TextFile&)>& fits,
                      const std::function<void(const TextFile&)>& read, const QString& refusal, FileAccount& account);

} // namespace closeup
