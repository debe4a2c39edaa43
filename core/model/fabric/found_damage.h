#pragma once

#include "core/model/fabric/element.h"

namespace closeup {

struct SlowLink {
    LinkId link;
    /// What the links of its kind run at.
    double usualGbps = 0;
};

/// The links that were found slower than their kind, by rising id, less those accepted as designed. Slow links that
/// follow a pattern, such as all those of a pod, are a design and are not among them.
std::vector<SlowLink> slowLinksOf(const Fabric& fabric);

/// The NICs that hosts lack, of those that most hosts on the same switches have.
std::vector<MissingNic> missingNicsOf(const Fabric& fabric);

/// A fabric from a file with both of those noted, and the same ids: each slow link has the speed of its kind, and keeps
/// its own in Link::foundGbps. The fabric itself, if there is nothing to note.
FabricPtr withDamageNoted(const FabricPtr& fabric);

/// The reverse, for whatever lists or writes out the equipment: every link at the speed that it was found at.
FabricDraft draftAsFound(const Fabric& fabric);
FabricPtr asFound(const FabricPtr& fabric);

/// Those of FabricDraft::missingNics that belong to a server, or to an endpoint that is in none.
std::vector<MissingNic> nicsMissingFrom(const Fabric& fabric, const Element& host);

} // namespace closeup
