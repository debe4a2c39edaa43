#pragma once

#include "core/analysis/studies/study_report.h"

#include <chrono>
#include <stop_token>

namespace closeup {

/// Runs a study's cases on all cores, and keeps its caller informed without flooding it.
class StudyRunner {
public:
    explicit StudyRunner(const RunControl& control) : control_(control) {}

    /// The next `run` takes the progress from where it is up to this fraction.
    void aimAt(double fraction) { aim_ = std::max(fraction, reached_); }
    double aim() const { return aim_; }
    double reached() const { return reached_; }

    /// Calls `work` for each index below `count`, in waves, and `afterWave` with how many are done, which are always
    /// the first ones. Throws Cancelled.
    void run(std::size_t count, const std::function<void(std::size_t)>& work,
             const std::function<void(std::size_t done)>& afterWave = {});

    /// Makes and passes on a partial report, if one is wanted and is due.
    void offer(const std::function<Report()>& makeReport);

private:
    using Clock = std::chrono::steady_clock;

    const RunControl& control_;
    double reached_ = 0;
    double aim_ = 1;
    Clock::time_point nextReport_{};
};

} // namespace closeup
