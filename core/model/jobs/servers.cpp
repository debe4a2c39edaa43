#include "core/model/jobs/servers.h"

#include <set>

namespace closeup {

Element hostElement(const Fabric& fabric, NodeId endpoint) {
    return fabric.serverOf(endpoint).valid() ? Element(fabric.serverOf(endpoint)) : Element(endpoint);
}

Elements serversOf(const Fabric& fabric, const Elements& elements) {
    return serversOfRanks(fabric, endpointsOf(fabric, elements));
}

int gpuCountOf(const Fabric& fabric, const Elements& elements) {
    int gpus = 0;
    for (const NodeId endpoint : endpointsOf(fabric, elements))
        gpus += fabric.gpus().countAt(endpoint);
    return gpus;
}

Elements serversOfRanks(const Fabric& fabric, const std::vector<NodeId>& ranks) {
    Elements servers;
    std::set<Element> seen;
    for (const NodeId endpoint : ranks) {
        if (seen.insert(hostElement(fabric, endpoint)).second)
            servers.push_back(hostElement(fabric, endpoint));
    }
    return servers;
}

} // namespace closeup
