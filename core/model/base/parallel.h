#pragma once

#include <cstddef>
#include <functional>

namespace closeup {

/// Calls `work(index)` for every index below `count`, on all cores, and passes on the first exception.
/// For a result that does not depend on the number of threads, each call writes only to a slot of its own.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work);

/// As parallelFor, in runs [first, last) of `chunkSize` indices whose bounds do not depend on the number of threads.
void parallelChunks(std::size_t count, std::size_t chunkSize,
                    const std::function<void(std::size_t first, std::size_t last)>& work);

/// Runs `work` with at most `threads` threads for the parallel loops inside it.
void withThreadLimit(int threads, const std::function<void()>& work);

} // namespace closeup
