#pragma once

#include "core/model/jobs/job.h"
#include "core/model/traffic/flow.h"

#include <algorithm>
#include <memory>
#include <span>

namespace closeup {

/// All that a transfer's time depends on, but for its bytes, its rate and its paths. Times are those of one call.
struct Pace {
    double calls = 1;
    /// The share of its rate that moves data.
    double efficiency = 1;
    /// To start the call and to see that it has ended.
    double callUs = 0;
    /// The hops over NVLink that a piece of data makes, one after another.
    double nvlinkUs = 0;
    /// Each hop across the fabric, on top of its cables.
    double hopUs = 0;
    /// How many times a piece of data follows the longest chain of the flows.
    double laps = 1;
    /// What the later stages of a tree spend on each chunk, whatever its size.
    double chunkUs = 0;
    /// All the hops of a ring send from the start, so they do not wait for a first piece to arrive.
    bool isRing = false;
    bool operator==(const Pace&) const = default;
};

/// Flows of one job that move at one rate and carry the same amount: the hops of a ring or a tree, or one message.
/// They are listed in the order in which data crosses them. One between GPUs behind the same endpoint has none.
struct Transfer {
    std::uint32_t job = 0;
    JobPhase phase = JobPhase::Collective;
    /// Into JobLayout::traffic, up to but not including the last.
    std::uint32_t firstFlow = 0;
    std::uint32_t lastFlow = 0;
    /// The payload of each hop in one step.
    double bytes = 0;
    /// The wire rate at which NVLink can feed it.
    double maxGbps = unlimited;
    /// A large job has millions of transfers, and a few paces.
    std::shared_ptr<const Pace> pace{};

    std::span<const Flow> flowsIn(std::span<const Flow> all) const {
        return all.subspan(firstFlow, lastFlow - firstFlow);
    }
};

/// The latency of a transfer's hops across the fabric.
struct ChainLatency {
    /// Of the longest chain of hops, in which each leaves from where the one before arrived.
    double totalUs = 0;
    double slowestHopUs = 0;
};

/// Finds the longest chain of one transfer after another.
class ChainFinder {
public:
    explicit ChainFinder(std::size_t endpointCount) : arrivalUs_(endpointCount) {}

    /// `hopUsOf` takes the place of a flow in `flows`.
    template <class HopUsOf>
    ChainLatency longest(std::span<const Flow> flows, const HopUsOf& hopUsOf) {
        ChainLatency chain;
        for (std::size_t index = 0; index < flows.size(); ++index) {
            const double hopUs = hopUsOf(index);
            double& arrivalUs = arrivalUs_[flows[index].destination];
            arrivalUs = std::max(arrivalUs, arrivalUs_[flows[index].source] + hopUs);
            chain.totalUs = std::max(chain.totalUs, arrivalUs);
            chain.slowestHopUs = std::max(chain.slowestHopUs, hopUs);
        }
        for (const Flow& flow : flows)
            arrivalUs_[flow.destination] = 0;
        return chain;
    }

private:
    IdVector<NodeId, double> arrivalUs_;
};

/// The time of all its calls in a step, at a wire rate. With B the time to send one call's bytes, and L its latency,
///     a ring takes      call + max(L, B + the slowest hop),
///     any other takes   call + L + B + 2 sqrt(B * chunk).
/// The root is the cost of filling a tree's pipeline with chunks of the best size.
double secondsOf(const Transfer& transfer, double gbps, const ChainLatency& chain);

} // namespace closeup
