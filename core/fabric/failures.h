#pragma once

#include "core/fabric/state.h"

namespace closeup {

/// One entry of a scenario's list of failures.
struct Failure {
    Element element;
    /// Above 0, the element is a link that still runs at this speed.
    double degradedGbps = 0;

    bool isDegradation() const { return degradedGbps > 0; }
    bool operator==(const Failure&) const = default;
};

using Failures = std::vector<Failure>;

FabricState applyFailures(const FabricPtr& fabric, const Failures& failures);

/// Adds elements that are down. An entry that the list has for one of them already is replaced.
Failures withFailed(Failures failures, const Elements& elements);

/// Adds links that run at `gbps`. Throws InputError for anything but links, or a speed that is no degradation.
Failures withDegraded(const Fabric& fabric, Failures failures, const Elements& links, double gbps);

/// Brings elements back, with the failed links of any nodes among them. Restoring part of a failed container leaves
/// the rest of it failed.
Failures withRestored(const Fabric& fabric, const Failures& failures, const Elements& elements);

} // namespace closeup
