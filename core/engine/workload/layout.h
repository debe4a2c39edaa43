#pragma once

#include "core/engine/workload/traffic.h"
#include "core/engine/workload/transfer.h"

namespace closeup {

/// That of the collectives of each JobPhase; Auto where it has none.
using PhaseAlgorithms = std::array<Algorithm, phaseCount>;

/// A hop between NICs of several ports is a flow for each port, or else one flow that the routing spreads over them.
enum class PortUse { FlowForEach, Sprayed };

/// Where the jobs run and what they send. It does not depend on what has failed.
struct JobLayout {
    std::vector<Job> jobs;
    /// That of the placement, and not of the hashes.
    std::uint64_t seed = 0;
    PortUse portUse = PortUse::FlowForEach;
    /// For each job, the endpoint of each rank.
    std::vector<std::vector<NodeId>> ranks;
    /// By endpoint; -1 for one that is idle.
    IdVector<NodeId, int> jobOf;
    IdVector<NodeId, int> rankOf;

    /// The scenario's own traffic, which shares the links.
    TrafficPtr background;
    /// The background, in which only the long flows have a demand; then the flows of all the phases of all the jobs.
    TrafficPtr traffic;
    std::vector<Transfer> transfers;
    /// For each dense part after the background's, an all-to-all too large to list; these have no listed flows.
    std::vector<Transfer> denseTransfers;
    /// The share of its transfer's bytes and rate that each flow after the background's has: a hop is split over
    /// several connections.
    std::vector<double> flowShares;
    /// For each job.
    std::vector<PhaseAlgorithms> algorithms;
};

using JobLayoutPtr = std::shared_ptr<const JobLayout>;

/// Throws InputError, naming the job, if one is invalid or does not fit.
JobLayoutPtr layOutJobs(const Fabric& fabric, const std::vector<Job>& jobs, TrafficPtr background, std::uint64_t seed,
                        PortUse portUse = PortUse::FlowForEach);
/// The same with the ranks given, and the sizes taken as valid.
JobLayoutPtr layOutRanks(const Fabric& fabric, const std::vector<Job>& jobs, std::vector<std::vector<NodeId>> ranks,
                         TrafficPtr background, std::uint64_t seed, PortUse portUse = PortUse::FlowForEach);
/// Throws as layOutJobs would, without making the flows.
void validateJobs(const Fabric& fabric, const std::vector<Job>& jobs, std::uint64_t seed);

/// The other ranks that a rank exchanges data with in a phase, as endpoints in the order of their ranks.
std::vector<NodeId> peersOf(const JobLayout& layout, NodeId endpoint, JobPhase phase);
/// The algorithm that stands for a job: a collective's own, or that of TP, or else that of DP. Auto if its
/// ranks only send to each other directly.
Algorithm mainAlgorithmOf(const PhaseAlgorithms& algorithms);
/// A rank's pipeline stage. For inference, 0 is prefill and 1 is decode.
int stageOf(const Job& job, int rank);
int stageCount(const Job& job);

} // namespace closeup
