// Whole commands, beside the same ones of the last release. run.sh builds that from git.

#include "core/model/base/random.h"
#include "tests/bench/bench.h"

#include <QCoreApplication>
#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

namespace closeup::bench {
namespace {

const QString releaseName = QStringLiteral("ee1baa4");

struct CommandCost {
    Timing timing;
    double peakBytes = 0;
};

/// Runs commands in a folder that holds their inputs.
class CommandBench {
public:
    CommandBench() {
        constexpr int gpus = 12'288;
        Random random(1);
        QString flows = "src,dst,bytes,start_us\n";
        for (int flow = 0; flow < 200'000; ++flow) {
            const auto source = random.below(gpus);
            const auto destination = (source + 1 + random.below(gpus - 1)) % gpus;
            const auto bytes = 1'000'000 + random.below(9'000'000);
            flows += QString("%1,%2,%3,%4\n")
                         .arg(source)
                         .arg(destination)
                         .arg(bytes)
                         .arg(static_cast<double>(random.below(500'000)) / 100);
        }
        write("flows.csv", flows);
    }

    /// Options that fail so many of the 6,144 links from the ToRs of megascale-12k to its spines.
    static QString failedLinks(std::size_t count) {
        QStringList options;
        for (int link = 0; link < 6 * 32 * 32; ++link) {
            const QString block = QString("p%1.b%2").arg(link / 2048).arg(link / 1024 % 2);
            options << QString(" --fail %1.g%2.tor%3--%1.spine%4")
                           .arg(block)
                           .arg(link / 256 % 4)
                           .arg(link / 32 % 8)
                           .arg(link % 32, 2, 10, QChar(u'0'));
        }
        std::vector<QString> shuffled(options.begin(), options.end());
        Random(1).shuffle(shuffled);
        return QStringList(shuffled.begin(), shuffled.begin() + static_cast<std::ptrdiff_t>(count)).join(QString());
    }

    CommandCost now(const QString& line, int draws = 1) const {
        return run(QCoreApplication::applicationDirPath() + "/../closeup", line + " --draws " + QString::number(draws));
    }
    CommandCost released(const QString& line) const { return run(qEnvironmentVariable("CLOSEUP_RELEASED"), line); }

    void compare(const QString& work, const QString& line, double minRatio, double maxBytes = 0) const {
        const CommandCost before = released(line);
        const CommandCost after = now(line);
        reportCheaper(work, after.timing, {releaseName, before.timing}, minRatio);
        if (maxBytes > 0)
            reportMemory("Its peak memory", after.peakBytes, releaseName, before.peakBytes, maxBytes);
    }

private:
    void write(const QString& name, const QString& text) const {
        QFile file(folder_.filePath(name));
        require(file.open(QIODevice::WriteOnly) && file.write(text.toUtf8()) > 0, "a temporary file can be written");
    }

    CommandCost runOnce(const QString& program, const QString& line) const {
        QProcess process;
        process.setWorkingDirectory(folder_.path());
        process.setStandardOutputFile(QProcess::nullDevice());
        process.start("/usr/bin/time", QStringList{"-f", "%e %U %S %M", program} + line.split(u' '));
        require(process.waitForFinished(-1) && process.exitCode() == 0, program + " runs " + line.left(100));
        const QList<QByteArray> figures = process.readAllStandardError().trimmed().split('\n').last().split(' ');
        return {{figures.at(0).toDouble(), figures.at(1).toDouble() + figures.at(2).toDouble()},
                figures.at(3).toDouble() * 1024};
    }

    /// The median of three, unless one takes long enough to be steady.
    CommandCost run(const QString& program, const QString& line) const {
        constexpr double steadySeconds = 5;
        CommandCost cost = runOnce(program, line);
        if (cost.timing.processorSeconds < steadySeconds)
            cost.timing = percentile({cost.timing, runOnce(program, line).timing, runOnce(program, line).timing}, 0.5);
        return cost;
    }

    QTemporaryDir folder_;
};

CLOSEUP_BENCHMARK(20, commandsBesideTheRelease) {
    const CommandBench bench;
    // The example has had another seed and control since the release, so both are stated.
    const QString busyDay = " busy-day --seed 2";
    const QString failedSpine = " --fail p0.b1.spine07";
    bench.compare("busy-day with a failed spine to the pause heatmap, PFC alone",
                  "solve" + busyDay + failedSpine + " --cc none", 5);
    bench.compare("The same under the hybrid control, its default", "solve" + busyDay + failedSpine + " --cc hybrid",
                  5);
    bench.compare(
        "Drain of four spines on busy-day, with one more failure",
        "drain" + busyDay + " --take p1.b0.spine00 --take p1.b0.spine01 --take p1.b0.spine02 --take p1.b0.spine03", 10);
    bench.compare("Drain of one spine, 131k", "drain megascale-131k --take p0.b1.spine07", 15);
    const QString repairs = "repairs megascale-12k --traffic permutation";
    bench.compare("Repairs of 100 links, 12k", repairs + CommandBench::failedLinks(100), 10);
    reportWithin("Repairs of 1,000 links, 12k", bench.now(repairs + CommandBench::failedLinks(1000)).timing, 60);
    bench.compare("200,000 flows of 1 to 10 MB that start within 5 ms, 12k", "solve megascale-12k --traffic flows.csv",
                  8);
    bench.compare("`moe` on all of 131k, with a failed spine",
                  "solve megascale-131k --job moe:gpus=131072,batch=131072" + failedSpine, 6, 1e9);
    bench.compare("All-to-all on all of 131k", "solve megascale-131k --traffic all-to-all", 5, 500e6);

    constexpr int draws = 32;
    const QString loadOnly = "solve" + busyDay + failedSpine + " --set congestion.enabled=false";
    reportCheaper("32 hash draws of busy-day after a failure, with no simulation", bench.now(loadOnly, draws).timing,
                  {"32 solves of " + releaseName, bench.released(loadOnly).timing.dividedBy(1.0 / draws)}, draws / 6.0);
}

} // namespace
} // namespace closeup::bench
