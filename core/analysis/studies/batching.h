#pragma once

#include "core/analysis/studies/study_runner.h"

namespace closeup {

/// Places in a list of items, rising.
using Batch = std::vector<std::uint32_t>;

struct Batching {
    std::vector<Batch> batches;
    /// No split has fewer.
    bool isFewest = false;
};

/// Splits items, each of which is safe alone, into few batches that are safe. A handful are split in every way;
/// more, by first fit in several orders. `isSafe` is called from several threads.
Batching splitIntoBatches(const Batch& items, const std::function<bool(const Batch&)>& isSafe, StudyRunner& runner);

} // namespace closeup
