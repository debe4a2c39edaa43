#pragma once

#include "core/workload/timing.h"

namespace closeup {

struct PlacementSuggestion {
    std::size_t job = 0;
    /// All the jobs, each with its servers listed, so that applying this moves no other.
    std::vector<Job> jobs;
    /// How the servers were chosen, for people.
    QString method;
    /// Servers that the job does not have now.
    std::size_t newServers = 0;
    /// Of all the jobs, as they are and as they would be.
    std::vector<JobReport> before;
    std::vector<JobReport> after;
    /// If it changes only the job's damaged servers: those, and the spares that take their places, pair by pair.
    Elements replaced{};
    Elements spares{};
};

/// Times several placements of one job on its own and the idle servers, on the fabric as it stands, and ranks them by
/// the GPU-hours that they win for all the jobs together. First comes the best that replaces only its damaged servers,
/// then the best of the rest if that wins more. Each makes this job faster, so there may be none. It is a search among
/// a few, and no proof that there is none better.
std::vector<PlacementSuggestion> suggestPlacements(const JobsResult& present, std::size_t job,
                                                   const std::stop_token& stop = {});

} // namespace closeup
