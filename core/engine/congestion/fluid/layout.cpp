#include "core/engine/congestion/fluid/layout.h"

#include <algorithm>
#include <numeric>

namespace closeup::fluid {
namespace {

/// Below this, a task is over before another thread could take it up.
constexpr std::size_t minRowsPerTask = 1000;
constexpr std::size_t maxTasks = 32;

/// Cuts the indices of `weights` into runs of about equal weight.
std::vector<IndexSpan> evenRuns(const std::vector<std::size_t>& weights, std::size_t count) {
    const std::size_t total = std::accumulate(weights.begin(), weights.end(), std::size_t{0});
    std::vector<IndexSpan> runs;
    std::uint32_t next = 0;
    std::size_t taken = 0;
    for (std::size_t run = 1; run <= count; ++run) {
        const std::uint32_t first = next;
        for (; next < weights.size() && (run == count || taken < total * run / count); ++next)
            taken += weights[next];
        runs.push_back({first, next});
    }
    return runs;
}

/// A slice costs about as much as two of its rows, besides the rows themselves.
std::size_t workOf(std::span<const Slice> slices) {
    return slices.empty() ? 0 : 2 * slices.size() + slices.back().lastRow - slices.front().firstRow;
}

std::vector<std::size_t> workOfEach(std::span<const Slice> slices) {
    std::vector<std::size_t> work;
    work.reserve(slices.size());
    for (std::size_t index = 0; index < slices.size(); ++index)
        work.push_back(workOf(slices.subspan(index, 1)));
    return work;
}

} // namespace

Layout::Layout(const SimulationInput& input, const std::vector<std::uint32_t>& simulated, std::uint32_t signalCount,
               bool splitIntoTasks)
    : cellsPerRow(laneCount * (1 + signalCount)), sliceOfRow{0} {
    IdVector<ArcId, std::uint32_t> hopCounts(input.fabric().arcCount());
    for (const std::uint32_t sender : simulated) {
        for (const SenderPath& path : input.senders[sender].paths) {
            for (const ArcId arc : path.arcs)
                ++hopCounts[arc];
        }
    }
    placePorts(input.fabric(), hopCounts);
    placeHops(input, placeSenders(input, simulated));
    makeTasks(splitIntoTasks ? std::clamp<std::size_t>(sliceOfRow.size() / minRowsPerTask, 1, maxTasks) : 1);
}

void Layout::placePorts(const Fabric& fabric, const IdVector<ArcId, std::uint32_t>& hopCounts) {
    portOfArc.assign(fabric.arcCount(), absent);
    const auto appendUsedArcs = [&](NodeId node, std::vector<ArcId>& arcs) {
        std::ranges::copy_if(fabric.arcsFrom(node), std::back_inserter(arcs),
                             [&](ArcId arc) { return hopCounts[arc] > 0; });
    };
    std::vector<ArcId> nicArcs;
    for (const NodeId endpoint : fabric.endpoints())
        appendUsedArcs(endpoint, nicArcs);
    addPortSlices(std::move(nicArcs), hopCounts);
    nicSliceCount = portSlices.size();

    IdVector<NodeId, std::uint32_t> switchOfNode(fabric.nodeCount(), absent);
    for (const NodeId node : fabric.switches()) {
        std::vector<ArcId> arcs;
        appendUsedArcs(node, arcs);
        if (arcs.empty())
            continue;
        const auto first = static_cast<std::uint32_t>(portSlices.size());
        addPortSlices(std::move(arcs), hopCounts);
        switchOfNode[node] = switchNodes.size();
        switchNodes.push_back(node);
        switchSlices.push_back({first, static_cast<std::uint32_t>(portSlices.size())});
    }
    const auto noSwitch = static_cast<std::uint32_t>(switchNodes.size());
    for (const ArcId arc : arcOfPort)
        nextSwitch.push_back(arc.valid() ? std::min(switchOfNode[fabric.to(arc)], noSwitch) : noSwitch);
    ingressPorts.resize(switchNodes.size());
    for (const std::uint32_t port : portOfArc) {
        if (port != absent && nextSwitch[port] != noSwitch)
            ingressPorts[nextSwitch[port]].push_back(port);
    }
}

void Layout::addPortSlices(std::vector<ArcId> arcs, const IdVector<ArcId, std::uint32_t>& hopCounts) {
    // Ports with like numbers of hops share a slice, so that few of its cells are empty.
    std::ranges::stable_sort(arcs, std::greater(), [&](ArcId arc) { return hopCounts[arc]; });
    for (const ArcId arc : arcs) {
        if (arcOfPort.size() % laneCount == 0) {
            const auto firstRow = static_cast<std::uint32_t>(sliceOfRow.size());
            sliceOfRow.resize(firstRow + hopCounts[arc], portSlices.size());
            portSlices.push_back({firstRow, firstRow + hopCounts[arc]});
        }
        portOfArc[arc] = arcOfPort.size();
        arcOfPort.push_back(arc);
    }
    arcOfPort.resize(portSlices.size() * laneCount);
}

std::vector<std::uint32_t> Layout::placeSenders(const SimulationInput& input, std::vector<std::uint32_t> simulated) {
    const auto pathCount = [&](std::uint32_t sender) {
        return static_cast<std::uint32_t>(input.senders[sender].paths.size());
    };
    std::ranges::stable_sort(simulated, std::greater(), pathCount);
    std::vector<std::uint32_t> slotOfSender(input.senders.size(), absent);
    std::uint32_t rows = 0;
    for (std::uint32_t slot = 0; slot < simulated.size(); ++slot) {
        if (slot % laneCount == 0) {
            senderSlices.push_back({rows, rows + pathCount(simulated[slot])});
            rows = senderSlices.back().lastRow;
        }
        slotOfSender[simulated[slot]] = slot;
    }
    senderOfSlot = std::move(simulated);
    senderOfSlot.resize(senderSlices.size() * laneCount, absent);
    firstCell.assign(std::size_t{rows} * laneCount, 0);
    lastCell = firstCell;
    return slotOfSender;
}

void Layout::placeHops(const SimulationInput& input, const std::vector<std::uint32_t>& slotOfSender) {
    source.assign(sliceOfRow.size() * laneCount, 0);
    nextCell = source;
    slotOfHop.assign(source.size(), absent);
    std::vector<std::uint32_t> placed(portCount());
    for (std::size_t sender = 0; sender < input.senders.size(); ++sender) {
        const std::uint32_t slot = slotOfSender[sender];
        const std::vector<SenderPath>& paths = input.senders[sender].paths;
        for (std::size_t path = 0; slot != absent && path < paths.size(); ++path) {
            std::uint32_t previous = absent;
            for (const ArcId arc : paths[path].arcs) {
                const std::uint32_t port = portOfArc[arc];
                const std::uint32_t row = portSlices[port / laneCount].firstRow + placed[port]++;
                const std::uint32_t hop = row * laneCount + port % laneCount;
                slotOfHop[hop] = slot;
                source[hop] = previous == absent ? slot : cellOf(previous);
                (previous == absent ? firstCell[pathIndex(slot, path)] : nextCell[previous]) = cellOf(hop);
                previous = hop;
            }
            lastCell[pathIndex(slot, path)] = cellOf(previous);
        }
    }
}

void Layout::makeTasks(std::size_t count) {
    const std::span<const Slice> slices(portSlices);
    std::vector<std::size_t> switchWork;
    switchWork.reserve(switchSlices.size());
    for (const IndexSpan span : switchSlices)
        switchWork.push_back(workOf(slices.subspan(span.first, span.last - span.first)));
    const std::vector<IndexSpan> senders = evenRuns(workOfEach(senderSlices), count);
    const std::vector<IndexSpan> nics = evenRuns(workOfEach(slices.first(nicSliceCount)), count);
    const std::vector<IndexSpan> switches = evenRuns(switchWork, count);
    for (std::size_t task = 0; task < count; ++task)
        tasks.push_back({senders[task], nics[task], switches[task]});
}

} // namespace closeup::fluid
