// What an imported fabric's servers hold: their GPUs, their NVLink, and the NICs of a host that is listed as one
// device.

#include "core/io/fabric/wiring.h"
#include "core/model/base/text.h"

#include <algorithm>

namespace closeup {
namespace {

IdVector<UnitId, int> serverSizes(const FabricDraft& draft) {
    IdVector<UnitId, int> sizes(draft.units.size());
    for (const Node& node : draft.nodes) {
        if (node.unit.valid() && draft.units[node.unit].kind == UnitKind::Server)
            ++sizes[node.unit];
    }
    return sizes;
}

/// One end of a link, where it is plugged into a host.
struct HostPort {
    NodeId* node;
    QString name;
};

/// The first NIC keeps the host's place among the nodes.
void splitHost(FabricDraft& draft, FabricHints& hints, NodeId host, std::vector<HostPort> ports, std::size_t nics) {
    std::ranges::stable_sort(ports, naturalLess, &HostPort::name);
    const Node whole = draft.nodes[host];
    NodeHints hint = hints[host];
    hint.role = NodeRole::Endpoint;
    hint.rail.reset();
    if (hint.server.isEmpty())
        hint.server = whole.name;
    for (std::size_t nic = 0; nic < nics; ++nic) {
        const std::size_t first = nic * ports.size() / nics;
        const QString suffix = " nic" + QString::number(nic);
        const NodeId part = nic == 0 ? host : draft.nodes.add({});
        hints.resize(draft.nodes.size());
        draft.nodes[part] = {.id = whole.id + suffix, .name = whole.name + suffix};
        hints[part] = hint;
        for (std::size_t port = first; port < (nic + 1) * ports.size() / nics; ++port)
            *ports[port].node = part;
    }
}

/// Puts the NICs of each host side by side, where the host stood.
void regroup(FabricDraft& draft, FabricHints& hints, const IdVector<NodeId, NodeId>& hostOf) {
    std::vector<NodeId> order;
    for (const NodeId node : draft.nodes.ids())
        order.push_back(node);
    std::ranges::stable_sort(order, {}, [&](NodeId node) { return hostOf[node]; });
    IdVector<NodeId, Node> nodes;
    FabricHints movedHints;
    IdVector<NodeId, NodeId> moved(order.size());
    for (const NodeId node : order) {
        moved[node] = nodes.add(std::move(draft.nodes[node]));
        movedHints.add(std::move(hints[node]));
    }
    for (Link& link : draft.links) {
        link.lower = moved[link.lower];
        link.upper = moved[link.upper];
    }
    draft.nodes = std::move(nodes);
    hints = std::move(movedHints);
}

/// A host that is listed as one device is one endpoint, until the user says how many GPUs are behind its ports.
void askForGpusPerServer(const FabricDraft& draft, FileWiring& wiring) {
    const IdVector<UnitId, int> sizes = serverSizes(draft);
    IdVector<NodeId, int> ports(draft.nodes.size());
    for (const Link& link : draft.links) {
        for (const NodeId end : {link.lower, link.upper}) {
            const Node& node = draft.nodes[end];
            ports[end] += node.isEndpoint() && (!node.unit.valid() || sizes[node.unit] <= 1) ? 1 : 0;
        }
    }
    const auto most = std::ranges::max_element(ports);
    if (most == ports.end() || *most < 2)
        return;
    const QString question =
        Text::tr("how many GPUs does a server have? Say so with --gpus-per-server, or in the import dialog. Until then "
                 "a host such as %1, with %2 ports, is one endpoint and there are no rails")
            .arg(quoted(draft.nodes[NodeId(static_cast<quint32>(most - ports.begin()))].name), formatNumber(*most));
    // Two ports are usual for a host with no GPU.
    (*most > 2 ? wiring.summary.warnings : wiring.summary.read) << locatedMessage(wiring.file.at(), question);
}

} // namespace

void splitHostsIntoNics(FabricDraft& draft, FabricHints& hints, int gpusPerServer, const std::stop_token& stop) {
    if (gpusPerServer < 2)
        return;
    FabricDraft inferred = draft;
    inferHierarchy(inferred, hints, stop);
    const IdVector<UnitId, int> sizes = serverSizes(inferred);
    IdVector<NodeId, std::vector<HostPort>> ports(draft.nodes.size());
    for (Link& link : draft.links) {
        ports[link.lower].push_back({&link.lower, link.lowerPort});
        ports[link.upper].push_back({&link.upper, link.upperPort});
    }
    IdVector<NodeId, NodeId> hostOf;
    for (const NodeId node : inferred.nodes.ids())
        hostOf.add(node);
    for (const NodeId node : inferred.nodes.ids()) {
        const Node& each = inferred.nodes[node];
        const bool isWholeHost = each.isEndpoint() && (!each.unit.valid() || sizes[each.unit] <= 1);
        if (!isWholeHost || ports[node].size() < 2)
            continue;
        splitHost(draft, hints, node, ports[node], std::min<std::size_t>(ports[node].size(), gpusPerServer));
        hostOf.resize(draft.nodes.size(), node);
    }
    regroup(draft, hints, hostOf);
}

void assumeHardware(FabricDraft& draft, FileWiring& wiring, const ImportOptions& options) {
    HardwareChoice choice = overruled(wiring.hardware, options.hardware);
    if (choice.gpusPerServer == 0)
        askForGpusPerServer(draft, wiring);
    // Plenty of servers without GPUs have two adapters; few have four.
    const int fewestGpus = wiring.endpointsAreAdapters ? 4 : 2;
    if (choice == HardwareChoice() &&
        std::ranges::none_of(serverSizes(draft), [&](int size) { return size >= fewestGpus; }))
        choice.nvlinkGbps = 0;
    setHardware(draft, choice);
}

} // namespace closeup
