#include "tests/bench/bench.h"

#include "core/model/base/memory.h"
#include "core/model/base/text.h"

#include <QApplication>
#include <QElapsedTimer>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <iostream>
#include <map>
#include <stdexcept>

namespace closeup::bench {
namespace {

/// The first row holds the headings.
using TextTable = std::vector<QStringList>;

struct Session {
    std::map<std::pair<int, QString>, void (*)()> cases;
    TextTable targets{{"Work", "Figure", "Processor time", "Beside", "Ratio", "Target", "Verdict"}};
    TextTable others{{"Other work", "Time", "Processor time"}};
};

Session& session() {
    static Session only;
    return only;
}

void printTable(const TextTable& table) {
    for (std::size_t row = 0; table.size() > 1 && row < table.size(); ++row) {
        std::cout << (row == 0 ? "\n| " : "| ") << table[row].join(" | ").toStdString() << " |\n";
        if (row == 0)
            std::cout << QString("|---").repeated(table[row].size()).toStdString() << "|\n";
    }
}

QString ratioText(double ratio) {
    return formatTrimmed(ratio) + " ×";
}

QString verdict(bool isMet) {
    return isMet ? "met" : "**missed**";
}

void addTarget(const QString& work, const Timing& timing, const QStringList& rest) {
    session().targets.push_back(
        QStringList{work, formatDuration(timing.seconds), formatDuration(timing.processorSeconds)} + rest);
}

int runCases(const QStringList& filters) {
    bool ranAny = false;
    for (const auto& [key, run] : session().cases) {
        const QString& name = key.second;
        const auto selects = [&](const QString& filter) { return name.contains(filter, Qt::CaseInsensitive); };
        if (filters.isEmpty() || std::ranges::any_of(filters, selects)) {
            std::cerr << name.toStdString() << "…\n";
            run();
            ranAny = true;
        }
    }
    printTable(session().targets);
    printTable(session().others);
    if (ranAny)
        return 0;
    std::cerr << "No case has such a name. There are:\n";
    for (const auto& entry : session().cases)
        std::cerr << "  " << entry.first.second.toStdString() << '\n';
    return 2;
}

} // namespace

Timing timeOnce(const std::function<void()>& work) {
    QElapsedTimer timer;
    const std::clock_t startTicks = std::clock();
    timer.start();
    work();
    return {static_cast<double>(timer.nsecsElapsed()) * 1e-9,
            static_cast<double>(std::clock() - startTicks) / CLOCKS_PER_SEC};
}

Timing percentile(const std::vector<Timing>& runs, double share) {
    require(!runs.empty(), "something was timed");
    const auto rank = static_cast<std::size_t>(std::ceil(share * static_cast<double>(runs.size()))) - 1;
    const auto of = [&](double Timing::* field) {
        std::vector<Timing> sorted = runs;
        std::ranges::sort(sorted, {}, field);
        return sorted[rank].*field;
    };
    return {of(&Timing::seconds), of(&Timing::processorSeconds)};
}

Timing medianOf(const std::function<Timing()>& run) {
    constexpr qint64 minMs = 500;
    std::vector<Timing> runs;
    QElapsedTimer timer;
    for (timer.start(); runs.empty() || timer.elapsed() < minMs;)
        runs.push_back(run());
    return percentile(runs, 0.5);
}

Timing measure(const std::function<void()>& work) {
    return medianOf([&] { return timeOnce(work); });
}

void report(const QString& work, const Timing& timing) {
    session().others.push_back({work, formatDuration(timing.seconds), formatDuration(timing.processorSeconds)});
}

void reportFaster(const QString& work, const Timing& timing, const Baseline& baseline, double minRatio) {
    const QString target = minRatio == 1 ? "not slower" : ratioText(minRatio) + " faster";
    if (!baseline.timing) {
        addTarget(work, timing, {baseline.name + ": not installed", {}, target, "not measured"});
        return;
    }
    const double ratio = baseline.timing->seconds / timing.seconds;
    addTarget(work, timing,
              {baseline.name + ": " + formatDuration(baseline.timing->seconds), ratioText(ratio), target,
               verdict(ratio >= minRatio)});
}

void reportCheaper(const QString& work, const Timing& timing, const Baseline& baseline, double minRatio) {
    const double baselineSeconds = baseline.timing.value_or(Timing()).processorSeconds;
    const double ratio = baselineSeconds / timing.processorSeconds;
    addTarget(work, timing,
              {baseline.name + ": " + formatDuration(baselineSeconds), ratioText(ratio),
               ratioText(minRatio) + " cheaper", verdict(ratio >= minRatio)});
}

void reportMemory(const QString& work, double bytes, const QString& baseline, double baselineBytes, double maxBytes) {
    session().targets.push_back({work, formatBytes(bytes), QString(), baseline + ": " + formatBytes(baselineBytes),
                                 ratioText(baselineBytes / bytes), formatBytes(maxBytes), verdict(bytes <= maxBytes)});
}

void reportWithin(const QString& work, const Timing& timing, double maxSeconds) {
    addTarget(work, timing, {{}, {}, formatDuration(maxSeconds), verdict(timing.seconds <= maxSeconds)});
}

void reportGrowth(const QString& work, const Timing& timing, const Baseline& baseline, double maxRatio,
                  double maxSeconds) {
    const double smallSeconds = baseline.timing.value_or(Timing()).seconds;
    const double ratio = timing.seconds / smallSeconds;
    addTarget(work, timing,
              {baseline.name + ": " + formatDuration(smallSeconds), ratioText(ratio),
               QString("at most %1; %2").arg(ratioText(maxRatio), formatDuration(maxSeconds)),
               verdict(ratio <= maxRatio && timing.seconds <= maxSeconds)});
}

void reportMemoryGrowth(const QString& work, double bytes, const QString& baseline, double baselineBytes,
                        double maxRatio, double maxBytes) {
    const double ratio = bytes / baselineBytes;
    session().targets.push_back({work, formatBytes(bytes), QString(), baseline + ": " + formatBytes(baselineBytes),
                                 ratioText(ratio),
                                 QString("at most %1; %2").arg(ratioText(maxRatio), formatBytes(maxBytes)),
                                 verdict(ratio <= maxRatio && bytes <= maxBytes)});
}

void require(bool condition, const QString& what) {
    if (!condition)
        throw std::runtime_error("not so: " + what.toStdString());
}

bool registerCase(int place, const char* name, void (*run)()) {
    return session().cases.emplace(std::pair(place, QString(name)), run).second;
}

} // namespace closeup::bench

int main(int argc, char** argv) {
    closeup::keepFreedMemory();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    try {
        return closeup::bench::runCases(QCoreApplication::arguments().sliced(1));
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
