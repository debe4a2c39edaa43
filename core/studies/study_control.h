#pragma once

#include "core/studies/study_report.h"

#include <chrono>
#include <stop_token>

namespace closeup {

/// How a caller follows a study and ends it. A study that is stopped returns what it has, marked incomplete; it
/// throws Cancelled only if that is nothing. Both functions are called on the study's own thread.
struct StudyControl {
    std::stop_token stop{};
    std::function<void(double fraction)> onProgress{};
    std::function<void(const StudyReport&)> onPartial{};
};

/// Runs a study's cases on all cores, and keeps its caller informed without flooding it.
class StudyRunner {
public:
    explicit StudyRunner(const StudyControl& control) : control_(control) {}

    const std::stop_token& stop() const { return control_.stop; }

    /// The next `run` takes the progress from where it is up to this fraction.
    void aimAt(double fraction) { aim_ = std::max(fraction, reached_); }

    /// Calls `work` for each index below `count`, in waves, and `afterWave` with how many are done, which are always
    /// the first ones. Throws Cancelled.
    void run(std::size_t count, const std::function<void(std::size_t)>& work,
             const std::function<void(std::size_t done)>& afterWave = {});

    /// Makes and passes on a partial report, if one is wanted and is due.
    void offer(const std::function<StudyReport()>& makeReport);

private:
    using Clock = std::chrono::steady_clock;

    const StudyControl& control_;
    double reached_ = 0;
    double aim_ = 1;
    Clock::time_point nextReport_{};
};

} // namespace closeup
