#include "tests/bench/bench.h"

#include "core/base/memory.h"
#include "core/base/text.h"

#include <QElapsedTimer>
#include <QGuiApplication>

#include <algorithm>
#include <ctime>
#include <iostream>
#include <map>
#include <stdexcept>

namespace closeup::bench {
namespace {

std::map<QString, void (*)()>& cases() {
    static std::map<QString, void (*)()> registered;
    return registered;
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

void printRow(const QStringList& cells) {
    std::cout << "| " << cells.join(" | ").toStdString() << " |\n" << std::flush;
}

int runCases(const QStringList& filters) {
    printRow({"Work", "Time", "Processor time", "Faster by clock / processor", "Target"});
    std::cout << "|---|---|---|---|---|\n";
    bool ranAny = false;
    for (const auto& entry : cases()) {
        const auto selects = [&](const QString& filter) { return entry.first.contains(filter, Qt::CaseInsensitive); };
        if (filters.isEmpty() || std::ranges::any_of(filters, selects)) {
            entry.second();
            ranAny = true;
        }
    }
    if (ranAny)
        return 0;
    std::cerr << "No case has such a name. There are:\n";
    for (const auto& entry : cases())
        std::cerr << "  " << entry.first.toStdString() << '\n';
    return 2;
}

} // namespace

Timing measure(const std::function<void()>& work) {
    constexpr qint64 leastMs = 500;
    std::vector<double> seconds;
    std::vector<double> processorSeconds;
    QElapsedTimer timer;
    for (timer.start(); seconds.empty() || timer.elapsed() < leastMs;) {
        const qint64 startNs = timer.nsecsElapsed();
        const std::clock_t startTicks = std::clock();
        work();
        processorSeconds.push_back(static_cast<double>(std::clock() - startTicks) / CLOCKS_PER_SEC);
        seconds.push_back(static_cast<double>(timer.nsecsElapsed() - startNs) * 1e-9);
    }
    return {median(seconds), median(processorSeconds)};
}

void report(const QString& work, const Timing& timing, const QString& target) {
    printRow({work, formatDuration(timing.seconds), formatDuration(timing.processorSeconds), {}, target});
}

void reportBeside(const QString& work, const Timing& timing, const Timing& beside, const QString& target) {
    printRow({work, formatDuration(timing.seconds), formatDuration(timing.processorSeconds),
              QString("%1 × / %2 ×")
                  .arg(formatNumber(beside.seconds / timing.seconds, 1),
                       formatNumber(beside.processorSeconds / timing.processorSeconds, 1)),
              target});
}

void require(bool condition, const QString& what) {
    if (!condition)
        throw std::runtime_error("not so: " + what.toStdString());
}

bool registerCase(const char* name, void (*run)()) {
    return cases().emplace(name, run).second;
}

} // namespace closeup::bench

int main(int argc, char** argv) {
    closeup::keepFreedMemory();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    try {
        return closeup::bench::runCases(QCoreApplication::arguments().sliced(1));
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
