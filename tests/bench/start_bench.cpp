// Starts the program itself, and waits for the line that its map logs on painting a result that is up to date.

#include "core/io/scenario/source.h"
#include "tests/bench/bench.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <algorithm>
#include <ctime>

namespace closeup::bench {
namespace {

struct Start {
    Timing timing;
    double peakBytes = 0;
};

double peakBytesOf(const QProcess& process) {
    QFile status(QString("/proc/%1/status").arg(process.processId()));
    require(status.open(QIODevice::ReadOnly), "the system tells a process's peak memory");
    return QRegularExpression(R"(VmHWM:\s*(\d+) kB)").match(status.readAll()).captured(1).toDouble() * 1024;
}

double processorSecondsOf(const QProcess& process) {
    clockid_t clock{};
    timespec used{};
    const bool isKnown =
        clock_getcpuclockid(static_cast<pid_t>(process.processId()), &clock) == 0 && clock_gettime(clock, &used) == 0;
    require(isKnown, "the system tells a process's processor time");
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) * 1e-9;
}

/// A user who has never run it, on a screen of 1920 × 1080.
QProcessEnvironment freshDesktop(const QTemporaryDir& home) {
    QFile screens(home.filePath("screens.json"));
    require(screens.open(QIODevice::WriteOnly), "a temporary file can be written");
    screens.write(R"({"screens": [{"name": "desk", "width": 1920, "height": 1080}]})");
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_QPA_PLATFORM", "offscreen:configfile=" + screens.fileName());
    environment.insert("QT_LOGGING_RULES", "closeup.map.debug=true");
    environment.insert("QT_FORCE_STDERR_LOGGING", "1");
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"})
        environment.insert(folder, home.path());
    return environment;
}

Start startOnce(const QStringList& arguments) {
    constexpr int patienceMs = 60'000;
    const QTemporaryDir home;
    QProcess process;
    process.setProcessEnvironment(freshDesktop(home));
    process.setProcessChannelMode(QProcess::MergedChannels);
    QElapsedTimer timer;
    timer.start();
    process.start(QCoreApplication::applicationDirPath() + "/../closeup", arguments);
    for (QByteArray said; !said.contains("painted the current result"); said += process.readAll())
        require(process.waitForReadyRead(patienceMs), "closeup starts and paints a result: " + said);
    const Start start{{static_cast<double>(timer.nsecsElapsed()) * 1e-9, processorSecondsOf(process)},
                      peakBytesOf(process)};
    process.kill();
    process.waitForFinished();
    return start;
}

Start medianStart(const QStringList& arguments) {
    std::array starts{startOnce(arguments), startOnce(arguments), startOnce(arguments)};
    std::ranges::sort(starts, {}, [](const Start& start) { return start.timing.seconds; });
    return starts[1];
}

CLOSEUP_BENCHMARK(7, startAtScale) {
    const Start small = medianStart({"megascale-12k", "--traffic", "permutation"});
    const Start large = medianStart({"megascale-131k", "--traffic", "permutation"});
    reportGrowth("Start to the first picture of a permutation, 131k", large.timing, {"12k", small.timing}, 15, 2);
    reportMemoryGrowth("Peak memory by then", large.peakBytes, "12k", small.peakBytes, 15, 1e9);
}

CLOSEUP_BENCHMARK(9, startOfExample) {
    reportWithin("Start to the first picture of the default example", medianStart({startupExample}).timing, 0.5);
}

} // namespace
} // namespace closeup::bench
