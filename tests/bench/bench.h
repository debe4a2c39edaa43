#pragma once

#include <QString>

#include <functional>
#include <optional>
#include <vector>

namespace closeup::bench {

struct Timing {
    double seconds = 0;
    /// Of all threads together. It is far steadier than the clock on a busy machine.
    double processorSeconds = 0;

    Timing dividedBy(double count) const { return {seconds / count, processorSeconds / count}; }
};

Timing timeOnce(const std::function<void()>& work);
/// The times that a share of the runs stay within.
Timing percentile(const std::vector<Timing>& runs, double share);
/// The median of `run`, which times itself, over about half a second; a single run if it takes longer.
Timing medianOf(const std::function<Timing()>& run);
/// The same for work that is timed as a whole.
Timing measure(const std::function<void()>& work);

/// What a piece of work is held against. It has no timing if it is not installed.
struct Baseline {
    QString name;
    std::optional<Timing> timing;
};

/// Adds a row to the table of figures that have no target.
void report(const QString& work, const Timing& timing);

// Each of these adds a row to the table of targets, and says whether it is met.
void reportFaster(const QString& work, const Timing& timing, const Baseline& baseline, double minRatio);
void reportWithin(const QString& work, const Timing& timing, double maxSeconds);
/// Judged by processor time, which is all that the baseline shows.
void reportCheaper(const QString& work, const Timing& timing, const Baseline& baseline, double minRatio);
void reportMemory(const QString& work, double bytes, const QString& baseline, double baselineBytes, double maxBytes);
/// For the same work on a larger fabric than the baseline's.
void reportGrowth(const QString& work, const Timing& timing, const Baseline& baseline, double maxRatio,
                  double maxSeconds);
void reportMemoryGrowth(const QString& work, double bytes, const QString& baseline, double baselineBytes,
                        double maxRatio, double maxBytes);

/// Ends the run with an error: a fast wrong answer is no result.
void require(bool condition, const QString& what);

bool registerCase(int place, const char* name, void (*run)());

} // namespace closeup::bench

/// Defines a case, which the command line selects by any part of its name. Cases run in the order of their places.
#define CLOSEUP_BENCHMARK(place, name)                                                                                 \
    void name();                                                                                                       \
    const bool name##Registered = closeup::bench::registerCase(place, #name, name);                                    \
    void name()
