#include "core/model/base/parallel.h"

#include <algorithm>

#ifdef __SANITIZE_THREAD__
#include <QScopeGuard>

#include <future>
#include <utility>
#else
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>
#endif

namespace closeup {

#ifdef __SANITIZE_THREAD__

// ThreadSanitizer cannot see how oneTBB orders its tasks, so under it a loop runs on two plain threads.

thread_local bool mayAddThread = true;

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work) {
    const std::size_t stride = mayAddThread && count > 1 ? 2 : 1;
    const auto runFrom = [&](std::size_t first) {
        for (std::size_t index = first; index < count; index += stride)
            work(index);
    };
    if (stride == 1) {
        runFrom(0);
        return;
    }
    std::future<void> odd = std::async(std::launch::async, [&] { withThreadLimit(1, [&] { runFrom(1); }); });
    withThreadLimit(1, [&] { runFrom(0); });
    odd.get();
}

void withThreadLimit(int threads, const std::function<void()>& work) {
    const auto restore = qScopeGuard([before = std::exchange(mayAddThread, threads > 1)] { mayAddThread = before; });
    work();
}

#else

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work) {
    if (count == 1) {
        work(0);
        return;
    }
    // A loop's own context keeps an exception in a sibling task from ending it early without a word, and isolation
    // keeps a waiting thread from taking up an outer task while it holds a lock or thread-local scratch space.
    tbb::task_group_context context(tbb::task_group_context::isolated);
    tbb::this_task_arena::isolate([&] { tbb::parallel_for(std::size_t{0}, count, work, context); });
}

void withThreadLimit(int threads, const std::function<void()>& work) {
    tbb::task_arena(threads).execute(work);
}

#endif

void parallelChunks(std::size_t count, std::size_t chunkSize,
                    const std::function<void(std::size_t first, std::size_t last)>& work) {
    parallelFor((count + chunkSize - 1) / chunkSize,
                [&](std::size_t chunk) { work(chunk * chunkSize, std::min(count, (chunk + 1) * chunkSize)); });
}

} // namespace closeup
