#include "core/engine/routing/distances.h"

#include "core/model/scenario/faults.h"

#include <algorithm>
#include <map>

namespace closeup {
namespace {

constexpr std::size_t batchSize = 64;
constexpr std::size_t maxDistanceWords = 125'000'000;

/// The length in links of the shortest path to an endpoint that begins with a given arc; 0 if there is none.
int linksVia(const FabricState& state, const Distances& distances, ArcId arc, NodeId destination) {
    const Fabric& fabric = state.fabric();
    const NodeId next = fabric.to(arc);
    if (!state.isAlive(arc))
        return 0;
    if (fabric.isEndpoint(next))
        return next == destination ? 1 : 0;
    const int hops = distances.from(static_cast<SwitchIndex>(next.value - fabric.endpointCount()));
    return hops == Distances::unreachable ? 0 : hops + 2;
}

} // namespace

DistanceTable::DistanceTable(const FabricState& state)
    : firstSwitch_(static_cast<std::uint32_t>(state.fabric().endpointCount())),
      switchCount_(state.fabric().switchCount()) {
    const Fabric& fabric = state.fabric();
    firstPort_.reserve(switchCount_ + 1);
    ports_.reserve(fabric.arcCount());
    firstPort_.push_back(0);
    for (const NodeId node : fabric.switches()) {
        for (const ArcId arc : fabric.arcsFrom(node)) {
            if (const NodeId target = fabric.to(arc); !fabric.isEndpoint(target))
                ports_.push_back({arc, state.isAlive(arc) ? indexOf(target) : static_cast<SwitchIndex>(switchCount_)});
        }
        firstPort_.push_back(static_cast<std::uint32_t>(ports_.size()));
    }
    groupDestinations(state);
    batches_ = std::vector<Batch>((destinations_.size() + batchSize - 1) / batchSize);
}

void DistanceTable::groupDestinations(const FabricState& state) {
    const Fabric& fabric = state.fabric();
    attachments_.resize(fabric.endpointCount());
    underOneSwitch_.assign(switchCount_, noDestination);
    std::map<std::vector<SwitchIndex>, std::uint32_t> underSeveral;
    std::vector<SwitchIndex> above;
    for (const NodeId endpoint : fabric.endpoints()) {
        above.clear();
        for (const ArcId arc : fabric.arcsFrom(endpoint)) {
            if (state.isAlive(reversed(arc)) && !fabric.isEndpoint(fabric.to(arc)))
                above.push_back(indexOf(fabric.to(arc)));
        }
        Attachment& attachment = attachments_[endpoint];
        attachment = {.up = {}, .destination = noDestination, .domain = fabric.gpus().domainOf(endpoint)};
        if (above.empty())
            continue;
        if (above.size() > 1)
            std::ranges::sort(above);
        std::uint32_t& destination = above.front() == above.back()
                                         ? underOneSwitch_[above.front()]
                                         : underSeveral.try_emplace(above, noDestination).first->second;
        if (destination == noDestination) {
            destination = static_cast<std::uint32_t>(destinations_.size());
            destinations_.push_back(above);
        }
        attachment.destination = destination;
        if (const auto arcs = fabric.arcsFrom(endpoint); arcs.size() == 1 && state.isAlive(arcs.front())) {
            attachment.up = arcs.front();
            attachment.above = above.front();
        }
    }
    // A connection to one link of an endpoint is routed to that link's switch.
    for (const auto& [switches, destination] : underSeveral) {
        for (const SwitchIndex node : switches) {
            if (underOneSwitch_[node] == noDestination) {
                underOneSwitch_[node] = static_cast<std::uint32_t>(destinations_.size());
                destinations_.push_back({node});
            }
        }
    }
}

Distances DistanceTable::toDestination(std::uint32_t destination) const {
    if (destination == noDestination)
        return {};
    const auto index = static_cast<std::uint32_t>(destination / batchSize);
    Batch& batch = batches_[index];
    if (!batch.isReady.load(std::memory_order_acquire))
        std::call_once(batch.searched, [&] { search(index); });
    return {batch.levels.data(), switchCount_ + 1, batch.depth, std::uint64_t{1} << (destination % batchSize), index};
}

void DistanceTable::search(std::size_t batch) const {
    const std::size_t stride = switchCount_ + 1;
    std::vector<std::uint64_t> levels(stride);
    std::uint64_t all = 0;
    for (std::size_t slot = 0; slot < std::min(batchSize, destinations_.size() - batch * batchSize); ++slot) {
        all |= std::uint64_t{1} << slot;
        for (const SwitchIndex node : destinations_[batch * batchSize + slot])
            levels[node] |= std::uint64_t{1} << slot;
    }
    std::vector<std::uint64_t> seen = levels;
    for (std::uint64_t found = all; found != 0 && wordsHeld_ + levels.size() <= maxDistanceWords;) {
        levels.resize(levels.size() + stride);
        std::uint64_t* next = levels.data() + levels.size() - stride;
        const std::uint64_t* last = next - stride;
        found = 0;
        for (SwitchIndex node = 0; node < switchCount_; ++node) {
            if (seen[node] == all)
                continue;
            std::uint64_t reached = 0;
            for (const SwitchPort& port : ports(node))
                reached |= last[port.target];
            next[node] = reached & ~seen[node];
            seen[node] |= reached;
            found |= next[node];
        }
    }
    wordsHeld_ += levels.size();
    if (wordsHeld_ > maxDistanceWords)
        throw faults::distanceTableTooLarge();
    levels.resize(levels.size() - stride); // The last level is empty.
    batches_[batch].depth = static_cast<int>(levels.size() / stride);
    batches_[batch].levels = std::move(levels);
    batches_[batch].isReady.store(true, std::memory_order_release);
}

int findNextHops(const FabricState& state, const Distances& distances, NodeId node, NodeId destination,
                 ArcChoices& choices) {
    int shortest = 0;
    for (const ArcId arc : state.fabric().arcsFrom(node)) {
        const int links = linksVia(state, distances, arc, destination);
        if (links == 0 || (shortest > 0 && links > shortest))
            continue;
        if (links < shortest)
            choices.clear();
        shortest = links;
        choices.push_back(arc);
    }
    return shortest;
}

} // namespace closeup
