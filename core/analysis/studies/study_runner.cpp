#include "core/analysis/studies/study_runner.h"

#include "core/model/base/cancel.h"
#include "core/model/base/parallel.h"

#include <algorithm>
#include <thread>

namespace closeup {

using namespace std::chrono_literals;

void StudyRunner::run(std::size_t count, const std::function<void(std::size_t)>& work,
                      const std::function<void(std::size_t done)>& afterWave) {
    // Waves grow until they take long enough to keep the cores busy. Their size has no part in any result.
    std::size_t wave = 2 * std::max(1U, std::thread::hardware_concurrency());
    const double from = reached_;
    for (std::size_t done = 0; done < count;) {
        const std::size_t size = std::min(wave, count - done);
        const Clock::time_point start = Clock::now();
        parallelFor(size, [&](std::size_t offset) {
            throwIfCancelled(control_.stop);
            work(done + offset);
        });
        done += size;
        wave *= Clock::now() - start < 100ms ? 2 : 1;
        reached_ = std::min(aim_, from + (aim_ - from) * static_cast<double>(done) / static_cast<double>(count));

        control_.onProgress(reached_);
        if (afterWave)
            afterWave(done);
    }
}

void StudyRunner::offer(const std::function<Report()>& makeReport) {
    const Clock::time_point start = Clock::now();
    if (!control_.onPartial || start < nextReport_)
        return;
    control_.onPartial(makeReport());
    // However large the report grows, making it takes at most a twentieth of the time.
    nextReport_ = start + std::max<Clock::duration>(500ms, 20 * (Clock::now() - start));
}

} // namespace closeup
