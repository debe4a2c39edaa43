#include "core/io/evidence/evidence_files.h"

#include "core/io/evidence/counter_forms.h"
#include "core/io/text/folder.h"
#include "core/model/base/text.h"

#include <QDir>

namespace closeup {
namespace {

struct CounterForm {
    bool (*fits)(const TextFile&);
    void (*read)(const CounterFile&, CounterLog&);
};

const CounterForm* counterFormOf(const TextFile& file) {
    static constexpr std::array<CounterForm, 7> forms{{{hasIbdiagnetCounters, readIbdiagnetCounters},
                                                       {isPerfquery, readPerfquery},
                                                       {isIbqueryerrors, readIbqueryerrors},
                                                       {isAristaJson, readAristaJson},
                                                       {isCommandCounters, readCommandCounters},
                                                       {isPrometheusText, readPrometheusText},
                                                       {isCounterTable, readCounterTable}}};
    const auto* const found = std::ranges::find_if(forms, [&](const CounterForm& form) { return form.fits(file); });
    return found == forms.end() ? nullptr : found;
}

} // namespace

std::optional<EvidenceKind> evidenceKindOf(const TextFile& file) {
    if (looksLikeForwardingTables(file))
        return EvidenceKind::Tables;
    if (looksLikeCollectiveRuns(file))
        return EvidenceKind::Probes;
    if (looksLikeSlurmJobs(file))
        return EvidenceKind::Jobs;
    return counterFormOf(file) != nullptr ? std::optional(EvidenceKind::Counters) : std::nullopt;
}

std::vector<TextFile> readFileOrFolder(const QString& path, const QString& encoding, FileAccount& account) {
    if (!QFileInfo(path).isDir())
        return {readTextFile(path, encoding)};
    std::vector<TextFile> files;
    QStringList names = folderEntries(path);
    std::ranges::stable_sort(names, naturalLess);
    for (const QString& name : names) {
        try {
            files.push_back(readTextFile(QDir(path).filePath(name), encoding));
        } catch (const InputError& error) {
            account.warn(error.where(), Text::tr("not read: %1").arg(error.cause()));
        }
    }
    if (files.empty())
        throw InputError({path}, Text::tr("the folder has no file that can be read"));
    return files;
}

void readThoseThatFit(const std::vector<TextFile>& files, const std::function<bool(const TextFile&)>& fits,
                      const std::function<void(const TextFile&)>& read, const QString& refusal, FileAccount& account) {
    QStringList others;
    for (const TextFile& file : files) {
        atLocation(file.at(), [&] {
            if (!fits(file)) {
                others << QFileInfo(file.name).fileName();
                return;
            }
            account.add(file.account);
            read(file);
        });
    }
    if (others.size() == std::ssize(files))
        throw InputError(files.size() == 1 ? files.front().at() : Location{QFileInfo(files.front().name).path()},
                         refusal);
    account.skipNamed({}, Text::tr("Files of another kind"), others);
}

void readCounters(const std::vector<TextFile>& files, const CounterDefaults& defaults, CounterLog& log) {
    readThoseThatFit(
        files, [](const TextFile& file) { return counterFormOf(file) != nullptr; },
        [&](const TextFile& file) {
            const auto [device, interface] = log.lookup().deviceOfFile(file);
            log.beginSource(file.name);
            counterFormOf(file)->read(
                {file, device.isEmpty() ? defaults.device : device, interface, defaults.intervalS}, log);
        },
        Text::tr("there are no counters here in a form that Closeup reads. A table of them needs the columns device "
                 "and port, and one such as tx_gbps, tx_bytes or errors"),
        log);
}

} // namespace closeup
