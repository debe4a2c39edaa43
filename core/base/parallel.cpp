#include "core/base/parallel.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>

namespace closeup {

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

void parallelChunks(std::size_t count, std::size_t chunkSize,
                    const std::function<void(std::size_t first, std::size_t last)>& work) {
    parallelFor((count + chunkSize - 1) / chunkSize,
                [&](std::size_t chunk) { work(chunk * chunkSize, std::min(count, (chunk + 1) * chunkSize)); });
}

void withThreadLimit(int threads, const std::function<void()>& work) {
    tbb::task_arena(threads).execute(work);
}

} // namespace closeup
