#pragma once

#include "core/engine/congestion/fluid/lanes.h"
#include "core/engine/congestion/input.h"

namespace closeup::fluid {

constexpr std::uint32_t absent = UINT32_MAX;

/// Eight ports, or eight senders, side by side. Row r holds the r-th hop of each port, or the r-th path of each sender.
struct Slice {
    std::uint32_t firstRow = 0;
    std::uint32_t lastRow = 0;
};

struct IndexSpan {
    std::uint32_t first = 0;
    std::uint32_t last = 0;
};

/// A share of each step that one thread takes. No two write to the same slice.
struct Task {
    IndexSpan senderSlices;
    IndexSpan nicSlices;
    IndexSpan switches;
};

/// Where everything stands in the simulation's arrays. A port is an arc that carries traffic, and a hop is one path's
/// use of one port. Sums over a port's hops run down a lane, so they need no scattered writes and have a fixed order.
///
/// Each row of hops has a line of eight bytes counts, and after it one for each signal that travels with the bytes.
/// A hop's cell is the index of its byte count. Row 0 stays empty, for unused lanes to point at.
struct Layout {
    /// `simulated` are indices into the input's senders, rising.
    Layout(const SimulationInput& input, const std::vector<std::uint32_t>& simulated, std::uint32_t signalCount,
           bool splitIntoTasks);

    std::uint32_t cellsPerRow;

    /// Those of NICs come first; then those of each switch.
    std::vector<Slice> portSlices;
    std::uint32_t nicSliceCount = 0;
    std::vector<NodeId> switchNodes;
    std::vector<IndexSpan> switchSlices;
    /// The ports that send to each switch, by rising arc.
    std::vector<std::vector<std::uint32_t>> ingressPorts;
    /// Not valid in an unused lane.
    std::vector<ArcId> arcOfPort;
    IdVector<ArcId, std::uint32_t> portOfArc;
    /// The switch that a port sends to; one past the last for an endpoint.
    Words nextSwitch;

    std::vector<std::uint32_t> sliceOfRow;
    /// By hop. At a NIC, the sender's slot; elsewhere, the cell of the hop before.
    Words source;
    Words nextCell;
    std::vector<std::uint32_t> slotOfHop;

    std::vector<Slice> senderSlices;
    /// Absent in an unused lane.
    std::vector<std::uint32_t> senderOfSlot;
    /// By path, in the rows of the sender slices.
    Words firstCell;
    Words lastCell;

    std::vector<Task> tasks;

    std::size_t portCount() const { return arcOfPort.size(); }
    std::size_t slotCount() const { return senderOfSlot.size(); }
    std::size_t cellCount() const { return sliceOfRow.size() * cellsPerRow; }
    std::uint32_t cellOf(std::uint32_t hop) const { return hop / laneCount * cellsPerRow + hop % laneCount; }
    std::uint32_t hopOf(std::uint32_t cell) const { return cell / cellsPerRow * laneCount + cell % laneCount; }
    std::uint32_t portOfCell(std::uint32_t cell) const {
        return sliceOfRow[cell / cellsPerRow] * laneCount + cell % laneCount;
    }
    /// The index into firstCell and lastCell of one of a sender's paths.
    std::size_t pathIndex(std::uint32_t slot, std::size_t path) const {
        return (senderSlices[slot / laneCount].firstRow + path) * laneCount + slot % laneCount;
    }

    /// Calls `visit(hop)` for each hop of a port.
    template <class Visit>
    void forEachHop(std::uint32_t port, const Visit& visit) const {
        const Slice slice = portSlices[port / laneCount];
        for (std::uint32_t row = slice.firstRow; row < slice.lastRow; ++row) {
            if (const std::uint32_t hop = row * laneCount + port % laneCount; slotOfHop[hop] != absent)
                visit(hop);
        }
    }

private:
    void placePorts(const Fabric& fabric, const IdVector<ArcId, std::uint32_t>& hopCounts);
    void addPortSlices(std::vector<ArcId> arcs, const IdVector<ArcId, std::uint32_t>& hopCounts);
    std::vector<std::uint32_t> placeSenders(const SimulationInput& input, std::vector<std::uint32_t> simulated);
    void placeHops(const SimulationInput& input, const std::vector<std::uint32_t>& slotOfSender);
    void makeTasks(std::size_t count);
};

} // namespace closeup::fluid
