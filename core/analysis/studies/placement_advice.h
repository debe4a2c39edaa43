#pragma once

#include "core/engine/evaluate/draws.h"
#include "core/engine/workload/suggestion.h"

namespace closeup {

/// The jobs as they stand, in each hash draw.
struct PresentDraws {
    /// That of draw 0.
    std::uint64_t hashSeed = 0;
    /// Empty to judge by the one draw that the jobs were timed in.
    std::vector<DrawSample> samples{};
};

/// Ranks the placements of placementsToTry by the GPU-hours that they win for all the jobs together, on average over
/// the draws. First comes the best that replaces only the job's damaged servers, then the best of the rest if that wins
/// more. Each makes this job faster by more than luck could, so there may be none. It is a search among a few, and no
/// proof that there is none better.
std::vector<PlacementSuggestion> suggestPlacements(const JobsResult& present, std::size_t job,
                                                   const PresentDraws& draws = {}, const std::stop_token& stop = {});

/// The same, over the draws of a result that has jobs.
std::vector<PlacementSuggestion> suggestPlacements(const ResultPtr& result, std::size_t job,
                                                   const std::stop_token& stop = {});

} // namespace closeup
