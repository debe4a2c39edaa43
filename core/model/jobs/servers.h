#pragma once

#include "core/model/fabric/element.h"

namespace closeup {

/// What a job is given whole: the endpoint's server, or the endpoint if it is in none.
Element hostElement(const Fabric& fabric, NodeId endpoint);

/// The hosts in or under some elements, in the order of their endpoints.
Elements serversOf(const Fabric& fabric, const Elements& elements);

/// The hosts of some ranks, in their order.
Elements serversOfRanks(const Fabric& fabric, const std::vector<NodeId>& ranks);

/// The GPUs in or under some elements.
int gpuCountOf(const Fabric& fabric, const Elements& elements);

inline bool sharesNvlink(const Fabric& fabric, NodeId left, NodeId right) {
    return fabric.gpus().domainOf(left).valid() && fabric.gpus().domainOf(left) == fabric.gpus().domainOf(right);
}

} // namespace closeup
