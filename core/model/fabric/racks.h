#pragma once

#include "core/model/fabric/draft.h"

namespace closeup {

class Fabric;

struct NamedRack {
    QString name{};
    /// By rising id.
    std::vector<NodeId> endpoints{};
};

/// The NVLink domains of a fabric whose domains span servers. They are named after the common start of their servers'
/// names if that tells all of them apart, and are numbered otherwise.
std::vector<NamedRack> findRacks(const Fabric& fabric);

/// Takes them out of a copy of a fabric's draft, where they are the last units.
void removeRacks(FabricDraft& draft);

} // namespace closeup
