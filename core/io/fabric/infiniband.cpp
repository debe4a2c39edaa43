// Which of InfiniBand's formats a file is in, and what the descriptions of its nodes mean.

#include "core/io/fabric/formats.h"
#include "core/io/fabric/ib_dump.h"
#include "core/model/base/text.h"
#include "core/model/fabric/inference/name_hints.h"

#include <QRegularExpression>

#include <array>

namespace closeup {
namespace {

struct IbFormat {
    const char* name;
    /// A line that only this format has.
    QRegularExpression mark;
    void (*read)(IbDump&);
};

const IbFormat* ibFormatOf(const TextFile& file) {
    static const std::array<IbFormat, 6> formats{{
        {QT_TRANSLATE_NOOP("stored", "ibnetdiscover output"), QRegularExpression(R"(^(?:Switch|Ca|Hca|Rt)\s*\d+\s*")"),
         readIbnetdiscover},
        {QT_TRANSLATE_NOOP("stored", "ibnetdiscover -p output"),
         QRegularExpression(R"(^(?:(?:SW|CA|RT)\s+\d+\s+\d+\s+0x[0-9a-fA-F]+\s|DR path .* -> new ))"),
         readIbnetdiscoverPorts},
        // With no link that is up, it is a list of what is down.
        {QT_TRANSLATE_NOOP("stored", "iblinkinfo output"),
         QRegularExpression(R"(\]\s*==\(\s*\d+X\s[^/]{1,60}/\s*LinkUp\))"), readIblinkinfo},
        {QT_TRANSLATE_NOOP("stored", "ibdiagnet database"), QRegularExpression("^START_(?:RUN_INFO|NODES),*$"),
         readIbdiagnetDatabase},
        {QT_TRANSLATE_NOOP("stored", "ibdiagnet network dump"), QRegularExpression(R"(^#\s*:.*:\s*Neighbor Guid\s*:)"),
         readIbdiagnetNetDump},
        {QT_TRANSLATE_NOOP("stored", "InfiniBand link list"),
         QRegularExpression(R"(^\{\s*\S+\s+Ports:\w+\s+SystemGUID:)"), readIbLinkList},
    }};
    const auto found =
        std::ranges::find_if(formats, [&](const IbFormat& each) { return hasLineMatching(file, each.mark); });
    return found == formats.end() ? nullptr : &*found;
}

/// A switch counts the port that leads to its own aggregation node, which is no socket.
void discountInnerPorts(FileWiring& wiring) {
    // Chips since Switch-IB 2 have that port after an even number of sockets, whether or not the node is running.
    constexpr int fewestSockets = 36;
    IdVector<NodeId, bool> lastIsInner(wiring.devices.size());
    for (const NodeId node : wiring.devices.ids())
        lastIsInner[node] = wiring.devices[node].portCount > fewestSockets && wiring.devices[node].portCount % 2 == 1;
    const auto note = [&](NodeId node, const QString& port, NodeId peer) {
        if (const int last = wiring.devices[node].portCount; last > 0 && port.toInt() == last)
            lastIsInner[node] = wiring.devices[peer].name.contains("Aggregation Node");
    };
    for (const Cable& cable : wiring.cables) {
        note(cable.from, cable.fromPort, cable.to);
        note(cable.to, cable.toPort, cable.from);
    }
    for (const NodeId node : wiring.devices.ids())
        wiring.devices[node].portCount -= lastIsInner[node] ? 1 : 0;
}

} // namespace

bool isInfiniBandDump(const TextFile& file) {
    return ibFormatOf(file) != nullptr;
}

void readInfiniBandDump(FileWiring& wiring) {
    const IbFormat& format = *ibFormatOf(wiring.file);
    wiring.summary.format = format.name;
    wiring.endpointsAreAdapters = true;
    wiring.traits.isInfiniBand = true;
    IbDump dump(wiring);
    format.read(dump);
    dump.finish();
    discountInnerPorts(wiring);
    // Before a node-name map can give them other names.
    for (Device& device : wiring.devices) {
        if (device.hints.role == NodeRole::Endpoint && device.name.contains("Aggregation Node"))
            device.leftOutAs = Text::tr("Aggregation nodes inside switches");
    }
}

void describeAdapters(FileWiring& wiring) {
    // The ports of one adapter share its description; more than this many are strangers with a default one.
    constexpr int maxPorts = 2;
    QHash<QString, int> uses;
    for (const Device& device : wiring.devices)
        ++uses[device.name];
    for (Device& device : wiring.devices) {
        if (device.hints.role != NodeRole::Endpoint || device.name.isEmpty())
            continue;
        device.hints.isAnonymous = isFactoryName(device.name) || uses[device.name] > maxPorts;
        if (!device.hints.isAnonymous)
            device.hints.server = device.name.section(u' ', 0, 0);
    }
}

} // namespace closeup
