// Endpoints that are cabled alike form a class. One breadth-first search back from each class gives every switch its
// number of shortest paths and their latency, as sums over its next hops; whole classes then count against each other.

#include "core/analysis/measures/pair_census.h"

#include "core/model/base/cancel.h"
#include "core/model/base/parallel.h"

#include <algorithm>
#include <bit>

namespace closeup {
namespace {

struct EndpointClass {
    NodeId sample;
    double size = 0;
    /// The wait at the last switch, which differs between members. For several links it is their mean.
    Distribution lastQueueUs{};
    double longestLastQueueUs = 0;
};

std::vector<EndpointClass> classifyEndpoints(const FabricState& state, const ArcDelays& delays) {
    const Fabric& fabric = state.fabric();
    std::vector<EndpointClass> classes;
    std::map<std::vector<std::tuple<NodeId, bool, double>>, std::size_t> places;
    for (const NodeId endpoint : fabric.endpoints()) {
        std::vector<std::tuple<NodeId, bool, double>> cabling;
        double queueSumUs = 0;
        double longestUs = 0;
        int linksIn = 0;
        for (const ArcId out : fabric.arcsFrom(endpoint)) {
            for (const ArcId arc : {out, reversed(out)}) {
                if (state.isAlive(arc))
                    cabling.emplace_back(fabric.to(out), arc == out, delays.emptyUs[arc]);
            }
            if (state.isAlive(reversed(out)) && !fabric.isEndpoint(fabric.to(out))) {
                queueSumUs += delays.queueUs[reversed(out)];
                longestUs = std::max(longestUs, delays.queueUs[reversed(out)]);
                ++linksIn;
            }
        }
        if (cabling.empty())
            continue;
        std::ranges::sort(cabling);
        const auto [place, isNew] = places.try_emplace(std::move(cabling), classes.size());
        EndpointClass& found = isNew ? classes.emplace_back(EndpointClass{endpoint}) : classes[place->second];
        ++found.size;
        found.lastQueueUs.add(queueSumUs / std::max(linksIn, 1), 1);
        found.longestLastQueueUs = std::max(found.longestLastQueueUs, longestUs);
    }
    return classes;
}

/// The shortest paths from one node to the destination, summed over its next hops.
struct Onward {
    static constexpr int noPath = std::numeric_limits<int>::max();

    int links = noPath;
    int choices = 0;
    double paths = 0;
    double sumUs = 0;
    double maxUs = 0;

    double meanUs() const { return choices > 0 ? sumUs / choices : 0; }

    void addHop(double hopUs, const Onward& rest, double restMeanUs) {
        links = rest.links + 1;
        ++choices;
        paths += rest.paths;
        sumUs += hopUs + restMeanUs;
        maxUs = std::max(maxUs, hopUs + rest.maxUs);
    }
};

/// For each node, the live arcs into it from switches. The search spends its time in these.
struct InwardHops {
    struct Hop {
        NodeId from;
        double us = 0;
    };

    InwardHops(const FabricState& state, const ArcDelays& delays) {
        const Fabric& fabric = state.fabric();
        for (const NodeId node : fabric.nodes()) {
            for (const ArcId out : fabric.arcsFrom(node)) {
                const ArcId arc = reversed(out);
                if (state.isAlive(arc) && !fabric.isEndpoint(fabric.from(arc)))
                    hops.push_back(
                        {fabric.from(arc), delays.emptyUs[arc] + (fabric.isEndpoint(node) ? 0 : delays.queueUs[arc])});
            }
            starts.push_back(hops.size());
        }
    }

    std::span<const Hop> into(NodeId node) const {
        return {hops.data() + starts[node.value], hops.data() + starts[node.value + 1]};
    }

    std::vector<Hop> hops;
    std::vector<std::size_t> starts{0};
};

class Walker {
public:
    Walker(const FabricState& state, const ArcDelays& delays, const InwardHops& inward)
        : state_(state), delays_(delays), inward_(inward), onward_(state.fabric().nodeCount()) {}

    void searchBackFrom(NodeId destination) {
        for (const NodeId node : reached_)
            onward_[node] = {};
        reached_ = {destination};
        onward_[destination] = {.links = 0, .paths = 1};
        for (std::size_t next = 0; next < reached_.size(); ++next) {
            const Onward rest = onward_[reached_[next]];
            const double restMeanUs = rest.meanUs();
            for (const InwardHops::Hop& hop : inward_.into(reached_[next])) {
                Onward& before = onward_[hop.from];
                if (before.links <= rest.links)
                    continue;
                if (before.links == Onward::noPath)
                    reached_.push_back(hop.from);
                before.addHop(hop.us, rest, restMeanUs);
            }
        }
    }

    Onward from(NodeId source) const {
        Onward best;
        for (const ArcId arc : state_.fabric().arcsFrom(source)) {
            const Onward& rest = onward_[state_.fabric().to(arc)];
            if (rest.links >= best.links || !state_.isAlive(arc))
                continue;
            if (rest.links + 1 < best.links)
                best = {};
            best.addHop(delays_.emptyUs[arc], rest, rest.meanUs());
        }
        return best;
    }

private:
    const FabricState& state_;
    const ArcDelays& delays_;
    const InwardHops& inward_;
    IdVector<NodeId, Onward> onward_;
    std::vector<NodeId> reached_;
};

/// Sums over some destinations.
struct PairTally {
    struct Bin {
        double highestUs = 0;
        double pairs = 0;
    };

    Distribution paths;
    std::map<std::uint64_t, Bin> latencyBins;
    double latencySumUs = 0;
    double maxLatencyUs = 0;

    void addToBin(double us, double pairs) {
        // Ten bits of the mantissa are left, which is a step of at most 0.1 %.
        Bin& bin = latencyBins[std::bit_cast<std::uint64_t>(us) >> 42U];
        bin.highestUs = std::max(bin.highestUs, us);
        bin.pairs += pairs;
    }

    void add(const Onward& way, double senders, const EndpointClass& destination) {
        paths.add(way.paths, senders * destination.size);
        maxLatencyUs = std::max(maxLatencyUs, way.maxUs + destination.longestLastQueueUs);
        for (const auto& [queueUs, receivers] : destination.lastQueueUs.counts) {
            addToBin(way.meanUs() + queueUs, senders * receivers);
            latencySumUs += (way.meanUs() + queueUs) * senders * receivers;
        }
    }

    void add(const PairTally& other) {
        for (const auto& [value, pairs] : other.paths.counts)
            paths.add(value, pairs);
        for (const auto& [key, bin] : other.latencyBins)
            addToBin(bin.highestUs, bin.pairs);
        latencySumUs += other.latencySumUs;
        maxLatencyUs = std::max(maxLatencyUs, other.maxLatencyUs);
    }
};

} // namespace

PairCensus takePairCensus(const FabricState& state, const ArcDelays& delays, const std::stop_token& stop) {
    constexpr std::size_t maxArcVisits = 1'500'000'000;
    constexpr std::size_t destinationsPerChunk = 16;
    const std::vector<EndpointClass> classes = classifyEndpoints(state, delays);
    const std::size_t stride = 1 + classes.size() * state.fabric().arcCount() / maxArcVisits;
    const std::size_t walks = (classes.size() + stride - 1) / stride;
    const InwardHops inward(state, delays);
    std::vector<PairTally> tallies((walks + destinationsPerChunk - 1) / destinationsPerChunk);
    parallelChunks(walks, destinationsPerChunk, [&](std::size_t first, std::size_t last) {
        Walker walker(state, delays, inward);
        for (std::size_t walk = first; walk < last; ++walk) {
            throwIfCancelled(stop);
            const EndpointClass& destination = classes[walk * stride];
            walker.searchBackFrom(destination.sample);
            for (const EndpointClass& source : classes) {
                const double senders = source.size - (&source == &destination ? 1 : 0);
                if (const Onward way = walker.from(source.sample); senders > 0 && way.links != Onward::noPath)
                    tallies[first / destinationsPerChunk].add(way, senders, destination);
            }
        }
    });

    PairTally all;
    for (const PairTally& tally : tallies)
        all.add(tally);
    PairCensus census{all.paths, {}, all.latencySumUs / std::max(all.paths.total(), 1.0), all.maxLatencyUs, stride > 1};
    for (const auto& [key, bin] : all.latencyBins)
        census.latencyUs.add(bin.highestUs, bin.pairs);
    return census;
}

} // namespace closeup
