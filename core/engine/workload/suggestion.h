#pragma once

#include "core/engine/workload/timing.h"

namespace closeup {

/// How servers were chosen. The first four replace only those that are damaged.
enum class PlacementMethod {
    NearestSpares,
    SparesTogether,
    SparesUnderOwnTors,
    SparesWithoutTraffic,
    Packed,
    PackedUnderHealthyTors,
    PackedUnderHealthySpines,
    PackedUnderOwnTors,
};

struct PlacementSuggestion {
    std::size_t job = 0;
    /// All the jobs, each with its servers listed, so that applying this moves no other.
    std::vector<Job> jobs;
    PlacementMethod method = PlacementMethod::Packed;
    /// Each pipeline stage was packed on its own.
    bool isByStage = false;
    /// Servers that the job does not have now.
    std::size_t newServers = 0;
    /// Of all the jobs, as they are and as they would be. The totals of the steps are means over the hash draws, and
    /// another job's is unchanged if luck could explain its change.
    std::vector<JobReport> before;
    std::vector<JobReport> after;
    /// If it changes only the job's damaged servers: those, and the spares that take their places, pair by pair.
    Elements replaced{};
    Elements spares{};
    int draws = 1;
};

/// Several placements of one job on its own and the idle servers, those that move the least first. They are not timed,
/// so `after` is empty; see suggestPlacements.
std::vector<PlacementSuggestion> placementsToTry(const JobsResult& present, std::size_t job);

} // namespace closeup
