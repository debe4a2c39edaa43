#pragma once

#include "core/model/fabric/state.h"

#include <optional>
#include <stop_token>

namespace closeup {

/// The maximum flow between each two blocks while the rest of the fabric is idle. A fabric with too few or too many
/// blocks is divided into pods, groups or ToRs instead. The parts depend on the fabric alone, not on its failures.
struct BisectionMatrix {
    /// What a part is; unset for a ToR.
    std::optional<UnitKind> partKind;
    /// Each is one container or ToR, or a run of them where there are too many to show singly. Empty if the fabric
    /// cannot be divided.
    std::vector<Elements> parts;
    /// Row by row. The diagonal has no meaning, and holds 0.
    std::vector<double> flowsGbps;

    double gbps(std::size_t from, std::size_t to) const { return flowsGbps[from * parts.size() + to]; }
    bool operator==(const BisectionMatrix&) const = default;
};

/// Takes up to 2,016 maximum flows, so it is best asked for only when shown. Throws Cancelled when asked to stop.
BisectionMatrix bisectionMatrix(const FabricState& state, std::stop_token stop = {});

} // namespace closeup
