#pragma once

#include <QString>

#include <functional>

namespace closeup::bench {

/// The median over the runs of one piece of work.
struct Timing {
    double seconds = 0;
    /// Of all threads together. It is far steadier than the clock on a busy machine.
    double processorSeconds = 0;

    Timing dividedBy(double count) const { return {seconds / count, processorSeconds / count}; }
};

/// Runs `work` again and again for about half a second, or once if it takes longer.
Timing measure(const std::function<void()>& work);

/// Prints a row of the table.
void report(const QString& work, const Timing& timing, const QString& target = {});
/// The same, with how many times faster it is than `beside`.
void reportBeside(const QString& work, const Timing& timing, const Timing& beside, const QString& target);

/// Ends the run with an error: a fast wrong answer is no result.
void require(bool condition, const QString& what);

bool registerCase(const char* name, void (*run)());

} // namespace closeup::bench

/// Defines a case, which the command line selects by any part of its name.
#define CLOSEUP_BENCHMARK(name)                                                                                        \
    void name();                                                                                                       \
    const bool name##Registered = closeup::bench::registerCase(#name, name);                                           \
    void name()
