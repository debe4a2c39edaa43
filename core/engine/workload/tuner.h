#pragma once

#include "core/engine/routing/router.h"
#include "core/engine/workload/collectives.h"

namespace closeup {

/// Chooses how a collective is carried out: the quickest method that the job's `algorithm` and the hardware allow.
///
/// As NCCL does, it chooses once, from NVLink and the NICs, and knows nothing of other traffic or of what the switches
/// can carry. It adds the delays of the healthy fabric's cables. So no failure and no hash draw changes the choice.
class Tuner {
public:
    /// The fabric must outlive it.
    explicit Tuner(const Fabric& fabric) : fabric_(FabricPtr(), &fabric) {}

    Method choose(const Job& job, const std::vector<NodeId>& ranks, const Collective& collective);

private:
    double secondsAlone(const Job& job, const std::vector<NodeId>& ranks, const Collective& collective,
                        const Method& method);
    double cablesUs(const Flow& flow);

    FabricPtr fabric_;
    /// Made when the first flow crosses the fabric.
    std::optional<Router> router_;
    std::vector<ArcId> path_;
};

} // namespace closeup
