#pragma once

#include "core/model/fabric/state.h"

namespace closeup {

/// One entry of a scenario's list of failures.
struct Failure {
    Element element;
    /// Above 0, the element is a link that still runs at this speed.
    double degradedGbps = 0;
    /// It was in the fabric's file: a slow link, or else a host that lacks NICs, and is up. Such an entry stays beneath
    /// any that the user adds for the same element.
    bool isFound = false;

    bool isLackOfNics() const { return isFound && !isDegradation(); }
    bool isDown() const { return !isFound && !isDegradation(); }
    bool isDegradation() const { return degradedGbps > 0; }
    bool operator==(const Failure&) const = default;
};

using Failures = std::vector<Failure>;

FabricState applyFailures(const FabricPtr& fabric, const Failures& failures);

/// An entry for each link that was found slow, and for each host that lacks NICs.
Failures foundFailures(const Fabric& fabric);

/// Adds elements that are down. An entry that the list has for one of them already is replaced.
Failures withFailed(Failures failures, const Elements& elements);

/// Adds links that run at `gbps`. Throws InputError for anything but links, or a speed that is no degradation.
Failures withDegraded(const Fabric& fabric, Failures failures, const Elements& links, double gbps);

/// Brings elements back, with the failed links of any nodes among them. Restoring part of a failed container leaves
/// the rest of it failed. What was found in the file is mended only where nothing else was left to bring back.
Failures withRestored(const Fabric& fabric, const Failures& failures, const Elements& elements);

} // namespace closeup
