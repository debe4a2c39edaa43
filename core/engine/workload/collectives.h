#pragma once

#include "core/engine/workload/layout.h"
#include "core/model/fabric/gpu_catalogue.h"

#include <map>

namespace closeup {

/// A domain's parent in one of NCCL's two binary trees over `count` domains; -1 for the root.
int treeParent(int domain, int count, int tree);

/// What a group of ranks does in a step.
struct Collective {
    /// Otherwise an all-gather or a reduce-scatter, which are alike.
    bool isAllReduce = false;
    /// The whole buffer of one call.
    double bufferBytes = 0;
    double calls = 1;
};

/// How a collective is carried out.
struct Method {
    Algorithm algorithm = Algorithm::Ring;
    /// NCCL's LL protocol: it sends flags among the data, in place of a handshake at each hop.
    bool isLowLatency = false;
};

/// Lays one job's collectives out as NCCL does, and adds their transfers and flows to a layout.
///
/// NVLink is modelled as one switch, so only what each GPU sends into it matters. All that a collective moves inside
/// a domain is therefore one transfer, from each GPU to the next.
class CollectiveWriter {
public:
    /// `job` is a place in `layout.jobs`.
    CollectiveWriter(const Fabric& fabric, std::uint32_t job, JobLayout& layout, Traffic& traffic);

    /// What follows belongs to this phase.
    void begin(JobPhase phase) { phase_ = phase; }

    /// Only an all-reduce can take a method that is no ring.
    void collective(const std::vector<NodeId>& ranks, const Collective& collective, const Method& method);
    void allToAll(const std::vector<NodeId>& ranks, double pairBytes, double calls);
    /// Sends a token once to each other domain that holds one of its experts, where NVLink takes it on to their GPUs.
    /// `copyBytes` is what a rank would send if each of its tokens went to one place.
    void forwardToExperts(const std::vector<NodeId>& ranks, double copyBytes, double calls);
    /// `lane` tells apart the connections that one phase has between the same two ranks.
    void send(NodeId from, NodeId to, double bytes, double messages, int lane = 0);

private:
    /// An endpoint, and how many of a group's ranks are behind it.
    struct Nic {
        NodeId endpoint;
        int gpus = 0;
    };
    /// The part of a group that shares NVLink.
    struct Domain {
        std::vector<Nic> nics{};
        int gpus = 0;
    };
    using Domains = std::vector<Domain>;

    Domains splitIntoDomains(const std::vector<NodeId>& ranks) const;
    /// The places, among each domain's NICs, of those that carry a ring or a pair of trees.
    static std::vector<std::size_t> railsOf(const Domains& domains);

    /// A ring for each rail, which enters a domain by that rail's NIC, visits all its GPUs, and leaves by the same NIC.
    void ring(const Domains& domains, const Collective& collective, const Method& method);
    /// Reduces inside each domain, along a chain or by NVLS. For each rail, two binary trees over the domains then take
    /// half of its data each, up to be reduced and back down.
    void doubleTree(const Domains& domains, const Collective& collective, const Method& method);
    void addTreeHops(const Domains& domains, std::size_t rail, int tree);

    Pace paceOf(double calls, const Method& method = {}) const;
    Pace allToAllPace(double calls) const;
    double nvlinkHopUs(const Method& method = {}) const;
    /// So many that a NIC with this many peers has the job's connections in all.
    int connectionsWith(std::size_t peers) const;

    void message(const Nic& from, NodeId to, double bytes, Pace pace, int connections, int lane = 0);
    void insideDomain(const Domain& domain, double gpuBytes, const Pace& pace);
    void addHop(NodeId from, NodeId to, int connections, int lane = 0);
    void addFlow(const Flow& flow, double share);
    std::shared_ptr<const Pace> sharedPace(const Pace& pace);
    void endTransfer(double bytes, const Pace& pace, double maxGbps = unlimited);

    const Fabric& fabric_;
    std::uint32_t jobIndex_;
    const Job& job_;
    JobLayout& layout_;
    Traffic& traffic_;
    GpuFigures gpu_;
    double nvlinkWireGbps_;
    JobPhase phase_ = JobPhase::Collective;
    std::size_t firstOpenFlow_;
    std::vector<std::shared_ptr<const Pace>> paces_;
    /// How many connections two endpoints have so far, where GPUs share one of them.
    std::map<std::pair<NodeId, NodeId>, int> sharedConnections_;
};

} // namespace closeup
