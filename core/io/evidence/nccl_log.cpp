// The logs of nccl-tests (https://github.com/NVIDIA/nccl-tests), and tables with a row for each run.

#include "core/analysis/evidence/collective_runs.h"
#include "core/io/evidence/evidence_files.h"
#include "core/io/text/table_reader.h"
#include "core/model/base/text.h"
#include "core/model/fabric/hostlist.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <cmath>

namespace closeup {
namespace {

constexpr double largestLoggedNumber = 1e18;

/// From "all_reduce_perf", or a file's name such as "a100-allgather.log".
std::optional<JobKind> collectiveNamedIn(const QString& text) {
    const QStringList keys = collectiveKeys();
    const auto found =
        std::ranges::find_if(keys, [&](const QString& key) { return foldedWord(text).contains(foldedWord(key)); });
    return found == keys.end()
               ? std::nullopt
               : std::optional(static_cast<JobKind>(static_cast<int>(JobKind::AllReduce) + (found - keys.begin())));
}

class NcclLogReader {
public:
    NcclLogReader(const TextFile& file, FileAccount& account) : file_(file), account_(account) {}

    std::vector<CollectiveRun> read() {
        // mpirun may put its prefix in the middle of a row.
        static const QRegularExpression noise(
            R"(^\d+: |\[\d+,\d+\]<std\w+>:|\d{4}-\d\d-\d\d[ T]\d\d:\d\d:\d\d|\btimestamp\b)");
        static const QRegularExpression test(R"(^#\s*Collective test starting: (\w+))");
        static const QRegularExpression rank(R"(^#\s*Rank\s+\d+ .*\bon\s+(\S+)\s+device\b)");
        static const QRegularExpression heading(R"(^#\s*size\s+count\b.*\bbusbw\b)");
        QString nextTest;
        for (LineReader lines(file_); lines.next();) {
            const QString line = lines.line().toString().remove(noise).trimmed();
            if (const QRegularExpressionMatch named = test.match(line); named.hasMatch()) {
                nextTest = named.captured(1);
            } else if (line.startsWith(u"# nThread")) {
                endRun();
                run_ = {.test = std::exchange(nextTest, {}), .start = lines.where()};
            } else if (const QRegularExpressionMatch device = rank.match(line); device.hasMatch()) {
                if (++run_.ranksOfHost[device.captured(1)] == 1)
                    run_.hosts << device.captured(1);
            } else if (line.contains(heading)) {
                const QList<QStringView> words = splitWords(line);
                run_.busColumnFromEnd = words.size() - words.indexOf(u"busbw");
            } else if (!line.isEmpty() && !line.startsWith(u'#') && !readRow(splitWords(line))) {
                account_.skip(lines.where(), Text::tr("Lines that are no result"), line);
            }
        }
        endRun();
        return std::move(runs_);
    }

private:
    struct OpenRun {
        QString test{};
        Location start{};
        QStringList hosts{};
        QHash<QString, int> ranksOfHost{};
        /// The first columns may be blank, so they count from the last.
        qsizetype busColumnFromEnd = 0;
        std::vector<CollectiveRun::Point> points{};
        double busOverAlgorithm = 0;
        bool reduces = false;
    };

    /// Takes the results out of place.
    bool readRow(const QList<QStringView>& words) {
        constexpr qsizetype leastBeforeBus = 5;
        const qsizetype bus = words.size() - run_.busColumnFromEnd;
        if (run_.busColumnFromEnd == 0 || bus < leastBeforeBus)
            return false;
        std::array<double, 4> numbers{};
        const std::array places{qsizetype{0}, bus - 2, bus - 1, bus};
        for (std::size_t index = 0; index < numbers.size(); ++index) {
            bool isNumber = false;
            numbers[index] = words[places[index]].toDouble(&isNumber);
            if (!isNumber || !(numbers[index] >= 0 && numbers[index] < largestLoggedNumber))
                return false;
        }
        const auto [bytes, timeUs, algorithmGBps, busGBps] = numbers;
        // A row that was cut has its columns shifted, and then these do not agree.
        if (std::abs(bytes / timeUs / 1000 - algorithmGBps) > 0.01 + 0.1 * algorithmGBps)
            return false;
        if (bytes >= 1 && (run_.points.empty() || bytes > run_.points.back().bytes))
            run_.points.push_back({bytes, busGBps});
        run_.busOverAlgorithm = algorithmGBps > 0 ? busGBps / algorithmGBps : 0;
        run_.reduces = words.contains(u"sum");
        return true;
    }

    /// Old versions do not name the test, but its factor between the two bandwidths nearly does.
    std::optional<JobKind> guessKind(double ranks) {
        if (const std::optional<JobKind> named = collectiveNamedIn(QFileInfo(file_.name).fileName()))
            return named;
        const auto isFactor = [&](double factor) { return std::abs(run_.busOverAlgorithm / factor - 1) < 0.02; };
        const double others = (ranks - 1) / ranks;
        if (!isFactor(others) && !isFactor(2 * others))
            return std::nullopt;
        const JobKind kind = isFactor(2 * others) ? JobKind::AllReduce
                             : run_.reduces       ? JobKind::ReduceScatter
                                                  : JobKind::AllGather;
        account_.warn(
            run_.start,
            Text::tr("the log does not name its test, which is taken to be %1. A file's name may say otherwise")
                .arg(collectiveKey(kind)));
        return kind;
    }

    void endRun() {
        if (run_.start.line == 0)
            return;
        const int each = run_.ranksOfHost.value(run_.hosts.value(0));
        const std::optional<JobKind> kind = run_.test.isEmpty()
                                                ? guessKind(static_cast<double>(each * run_.hosts.size()))
                                                : collectiveNamedIn(run_.test);
        if (each == 0 || each > UINT16_MAX || std::ranges::count(run_.ranksOfHost, each) != run_.hosts.size())
            account_.skip(run_.start, Text::tr("Runs that list no ranks, or unequal numbers on their hosts"));
        else if (!kind)
            account_.skip(run_.start, Text::tr("Runs of a test that Closeup does not model"), run_.test);
        else
            runs_.push_back({QFileInfo(file_.name).fileName(), *kind, run_.hosts, each, std::move(run_.points)});
    }

    const TextFile& file_;
    FileAccount& account_;
    OpenRun run_;
    std::vector<CollectiveRun> runs_;
};

enum RunColumn { RunHosts, RunTest, RunGpus, RunBytes, RunBusBandwidth, RunFile };

std::vector<ColumnSpec> runColumns() {
    return {{{"nodes", "hosts", "nodelist"}, true},
            {{"test", "collective"}, true},
            {{"gpus per host", "G", "gpus per node"}, true},
            {{"bytes", "maxBytes", "size"}, true, Dimension::Size},
            {{"busbw", "peak busbw GBs", "peak busbw", "busbw GBs"}, true, Dimension::None, true},
            {{"file", "run"}}};
}

std::vector<CollectiveRun> readRunTable(TableReader table, FileAccount& account) {
    std::vector<CollectiveRun> runs;
    while (table.next()) {
        const std::optional<JobKind> kind = collectiveNamedIn(table.text(RunTest));
        if (!kind) {
            table.skipRow(Text::tr("Runs of a test that Closeup does not model"));
            continue;
        }
        atLocation(table.where(), [&] {
            CollectiveRun run{table.text(table.text(RunFile).isEmpty() ? RunHosts : RunFile), *kind,
                              expandHostlist(table.text(RunHosts)),
                              static_cast<int>(parseCount(table.text(RunGpus), table.heading(RunGpus), UINT16_MAX))};
            const double bytes = table.quantity(RunBytes).value_or(0);
            if (run.gpusPerHost == 0 || bytes < 1 || bytes > largestLoggedNumber)
                throw InputError(Text::tr("a run needs GPUs and a size above 0"));
            if (const QString& cell = table.text(RunBusBandwidth); !cell.isEmpty() && !isPlaceholder(cell))
                run.points = {{bytes, std::min(largestLoggedNumber, table.quantity(RunBusBandwidth).value_or(0))}};
            runs.push_back(std::move(run));
        });
    }
    account.add(table.account());
    return runs;
}

bool isNcclLog(const TextFile& file) {
    static const QRegularExpression start(R"(# nThread \d+ nGpus \d+)");
    return hasLineMatching(file, start);
}

} // namespace

bool looksLikeCollectiveRuns(const TextFile& file) {
    return isNcclLog(file) || TableReader::find(file, runColumns());
}

std::vector<CollectiveRun> readCollectiveRuns(const TextFile& file, FileAccount& account) {
    return isNcclLog(file) ? NcclLogReader(file, account).read() : readRunTable({file, runColumns()}, account);
}

} // namespace closeup
