#pragma once

#include "core/engine/evaluate/result.h"
#include "core/model/scenario/lens.h"

namespace closeup {

/// Some nodes of a fabric, and some of the links among them.
struct Subfabric {
    IdVector<NodeId, bool> nodes;
    IdVector<LinkId, bool> links;

    bool operator==(const Subfabric&) const = default;
};

/// Whether what a lens shows can be known only from a result.
bool needsResult(const Lens& lens);

/// What a lens shows. Failures take nothing out of it, so that they can be seen and restored there.
///
/// - A rail: its ToRs, their endpoints, and all that is above them.
/// - Any other name: its nodes, their links, and the nodes at the far ends.
/// - A job: its endpoints, and the switches above them up to the tier at which they all meet.
/// - Paths: every link of a shortest path, with nothing failed or as things are.
/// - A pause tree: its root, the paused links, and the paths of the flows through the root.
///
/// `result` may be null unless the lens needs one. Throws InputError if there is no such job or tree.
Subfabric contentsOf(const Lens& lens, const FabricPtr& fabric, const Result* result);

/// "Only rail 3".
QString lensTitle(const Fabric& fabric, const Lens& lens);
/// "512 GPUs · 200 switches · 2,816 links".
QString describeContents(const Fabric& fabric, const Subfabric& contents);

/// The lens on the rail or plane so many places on, going round; none unless `lens` is on one.
Lens steppedLens(const Fabric& fabric, const Lens& lens, int steps);

} // namespace closeup
