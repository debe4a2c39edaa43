#pragma once

#include "core/traffic/traffic.h"
#include "core/workload/job.h"

namespace closeup {

/// Flows of one job that move at one rate and carry the same amount: the hops of a ring or a tree, or one message.
struct Transfer {
    std::uint32_t job = 0;
    JobPhase phase = JobPhase::Collective;
    /// Into JobLayout::traffic, up to but not including the last.
    std::uint32_t firstFlow = 0;
    std::uint32_t lastFlow = 0;
    /// The payload of each hop in one step.
    double bytes = 0;
    /// How many times in a step it has to wait for one hop across the fabric after another.
    double serialHops = 0;
};

/// Where the jobs run and what they send. It does not depend on what has failed.
struct JobLayout {
    std::vector<Job> jobs;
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
    /// The share of its transfer's bytes and rate that each flow after the background's has: a NIC with two links
    /// opens a connection on each.
    std::vector<double> flowShares;
};

using JobLayoutPtr = std::shared_ptr<const JobLayout>;

/// Throws InputError, naming the job, if one is invalid or does not fit.
JobLayoutPtr layOutJobs(const Fabric& fabric, const std::vector<Job>& jobs, TrafficPtr background, std::uint64_t seed);
/// Throws as layOutJobs would, without making the flows.
void validateJobs(const Fabric& fabric, const std::vector<Job>& jobs, std::uint64_t seed);

/// The other ranks that a rank exchanges data with in a phase, as endpoints in the order of their ranks.
std::vector<NodeId> peersOf(const JobLayout& layout, NodeId endpoint, JobPhase phase);
/// A rank's pipeline stage. For inference, 0 is prefill and 1 is decode.
int stageOf(const Job& job, int rank);
int stageCount(const Job& job);

} // namespace closeup
