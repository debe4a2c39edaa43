#pragma once

#include "core/model/traffic/plan.h"

#include <array>
#include <functional>

namespace closeup {

/// An all-to-all with more pairs than this is not listed.
constexpr std::size_t maxListedPairs = 1U << 20U;

/// By rising id. Shared, since a matrix names each of its places many times.
using EndpointSet = std::shared_ptr<const std::vector<NodeId>>;

/// A flow from each of some endpoints to each of some others: too many to list, so they are aggregated between ToRs.
struct DenseTraffic {
    EndpointSet sources;
    EndpointSet destinations;
    /// Of each flow, as in Flow.
    double demandGbps = unlimited;
    double bytes = unlimited;
    double startUs = 0;
    bool pxn = false;
    /// The part of the plan that it comes from, unless it is a job's.
    std::size_t planPart = 0;

    double flowCount() const { return pairCount(*sources, *destinations); }
};

/// The endpoints must be sorted.
DenseTraffic allToAllAmong(std::vector<NodeId> endpoints);

/// The flows that a plan stands for.
struct Traffic {
    /// In the order of the parts.
    std::vector<Flow> flows;
    std::vector<DenseTraffic> dense{};
    std::vector<Trigger> triggers{};
    /// For each part of the plan, the index after its last listed flow.
    std::vector<std::size_t> partEnds{};

    /// Listed and dense together.
    double flowCount() const;
    bool isEmpty() const { return flows.empty() && dense.empty(); }
    bool hasByteFlows() const;
    /// The part of the plan that a listed flow comes from.
    std::size_t partOf(std::size_t flow) const;
};

using TrafficPtr = std::shared_ptr<const Traffic>;

/// The endpoints on either side of the healthy fabric's bisection. Called only if a pattern needs them.
using HalvesProvider = std::function<std::array<std::vector<NodeId>, 2>()>;

/// Throws InputError if a pattern does not fit the fabric, or there are too many flows.
Traffic expandTraffic(const Fabric& fabric, const TrafficPlan& plan, std::uint64_t seed, const HalvesProvider& halves);

/// The same traffic with each dense part replaced by a seeded sample, appended to the listed flows: every endpoint
/// sends to and receives from `peers` others, with demands and sizes raised so that the totals stay the same.
/// A matrix of very many parts gets fewer flows for each.
Traffic sampleDenseTraffic(const Traffic& traffic, int peers, std::uint64_t seed);

} // namespace closeup
