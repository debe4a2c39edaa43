#pragma once

#include "core/workload/layout.h"

namespace closeup {

/// A server's parent in one of NCCL's two binary trees over `count` servers; -1 for the root.
int treeParent(int server, int count, int tree);

/// Lays collectives out as NCCL does, and adds their transfers and flows to a layout.
class CollectiveWriter {
public:
    CollectiveWriter(const Fabric& fabric, JobLayout& layout, Traffic& traffic)
        : fabric_(fabric), layout_(layout), traffic_(traffic) {}

    /// What follows belongs to this job and phase.
    void begin(std::uint32_t job, JobPhase phase);

    /// A ring for each rail, which enters a server by that rail's NIC, visits all its GPUs, and leaves by the same
    /// NIC. Each rank sends `bytes` in all, in `laps` times around.
    void ring(const std::vector<NodeId>& ranks, double bytes, double laps);
    /// For each rail, a chain inside each server and two binary trees over the servers, each with half of the data,
    /// which goes up to be reduced and comes back down.
    void doubleTree(const std::vector<NodeId>& ranks, double bufferBytes);
    void allToAll(const std::vector<NodeId>& ranks, double pairBytes, double calls);
    /// `lane` tells apart the connections that one phase has between the same two ranks.
    void send(NodeId from, NodeId to, double bytes, double messages, int lane = 0);

private:
    using Server = std::span<const NodeId>;

    bool sharesNvlink(NodeId left, NodeId right) const;
    std::vector<Server> splitIntoServers(const std::vector<NodeId>& ranks) const;
    void addHop(NodeId from, NodeId to, int lane = 0);
    void endTransfer(double bytes, double serialHops);

    const Fabric& fabric_;
    JobLayout& layout_;
    Traffic& traffic_;
    Transfer open_;
};

} // namespace closeup
