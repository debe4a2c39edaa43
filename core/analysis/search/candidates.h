#pragma once

#include "core/model/design/brief.h"
#include "core/model/jobs/job.h"

namespace closeup {

/// Which designs a search tries.
struct SearchSpace {
    int gpus = 0;
    /// Each brings its usual server, NICs and NVLink domain.
    std::vector<GpuModel> gpuModels{};
    /// Places in chipCatalogue.
    std::vector<int> chips{};
    std::vector<int> tiers{2, 3};
    std::vector<int> nicPorts{1, 2, 4, 8};
    /// Racks are also tried in the number that keeps each of their groups inside one.
    std::vector<Job> jobs{};
};

/// The named designs that can be built, at 1:1 and at the usual oversubscriptions. Of chips that give the same design,
/// the first stands for all. Three tiers are tried only where two do not hold the GPUs at 1:1, or are not allowed.
std::vector<DesignBrief> candidateDesigns(const SearchSpace& space);

} // namespace closeup
