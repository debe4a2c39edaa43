#pragma once

#include "core/analysis/findings/findings.h"
#include "core/engine/workload/timing.h"

namespace closeup {

/// "ring", "tree" or "nvls"; "direct" for Auto, which a layout has where ranks only send to each other.
QString usedAlgorithmKey(Algorithm algorithm);
QString usedAlgorithmTitle(Algorithm algorithm);

/// Which algorithm each of a job's collectives uses, in a line.
QString describeAlgorithms(const JobLayout& layout, std::size_t job);

/// The settings of the jobs' communication that move this result.
QStringList collectiveNotes(const JobsResult& jobs);

/// Why a job is faster than on the healthy fabric, for each that is. Under hashing, the draws show that it is luck.
std::vector<Finding> speedUpFindings(const JobsResult& jobs);

} // namespace closeup
