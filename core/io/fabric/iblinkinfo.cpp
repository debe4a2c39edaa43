// The output of iblinkinfo as a fabric. Without -l a peer has no GUID, and with it no node has a kind, so the lines are
// all read before any is understood.

#include "core/io/fabric/ib_dump.h"
#include "core/model/base/text.h"

#include <map>
#include <set>

namespace closeup {
namespace {

struct IbPortLine {
    IbLinkInfo info;
    qint64 line = 0;
    /// The GUID that its node goes by: for an adapter, that of the first port that is listed.
    quint64 nodeGuid = 0;
    bool startsRecord = false;
    NodeId node{};
};

/// Whether two lines in a row are of the two ports of one adapter, whose GUIDs count up with them.
bool areTwinPorts(const IbLinkEnd& first, const IbLinkEnd& second) {
    return first.port == 1 && second.port == 2 && second.guid == first.guid + 1 &&
           second.description == first.description;
}

std::vector<IbPortLine> readPortLines(IbDump& dump) {
    std::vector<IbPortLine> ports;
    IbLinkInfoParser parser;
    bool followsHeading = false;
    for (LineReader lines(dump.wiring.file); lines.next();) {
        if (parser.readHeading(lines.line())) {
            followsHeading = true;
            continue;
        }
        const std::optional<IbLinkInfo> info = parser.readPort(lines.line());
        if (!info) {
            if (looksLikeIbLinkInfo(lines.line()) || lines.line().contains(u"Switch: 0x"))
                atLocation(lines.where(), [&] { refuseCutLine(lines.line()); });
            dump.skip(lines);
            continue;
        }
        const IbLinkEnd& local = info->local;
        const bool hasHeading = local.kind != IbNodeKind::Unknown;
        const IbLinkEnd* before = ports.empty() || followsHeading ? nullptr : &ports.back().info.local;
        // A node's ports count up, so one that does not is of a node whose heading was lost.
        if (local.guid == 0 || (hasHeading && before != nullptr && local.port <= before->port))
            throw InputError(lines.where(), Text::tr("this port has no heading that names its node: give the whole "
                                                     "output of iblinkinfo, or that of iblinkinfo -l"));
        const bool continues =
            before != nullptr && (hasHeading || before->guid == local.guid || areTwinPorts(*before, local));
        dump.wiring.requireCableCount(std::ssize(ports) / 2, lines.where().line);
        ports.push_back({*info, lines.where().line, continues ? ports.back().nodeGuid : local.guid, !continues});
        followsHeading = false;
    }
    return ports;
}

/// Adds the nodes of the lines, and tells which of them a peer is.
class IbPeerFinder {
public:
    IbPeerFinder(IbDump& dump, std::vector<IbPortLine>& ports) : dump_(dump) {
        for (const IbPortLine& port : ports) {
            notePort(port.info.local);
            if (port.info.peer)
                notePort(*port.info.peer);
        }
        for (IbPortLine& port : ports)
            atLocation(dump.wiring.file.at(port.line), [&] { addLocal(port); });
    }

    NodeId peerOf(const IbLinkInfo& info) {
        const IbLinkEnd& peer = *info.peer;
        if (peer.guid != 0) {
            const NodeId known = byGuid_.value(peer.guid);
            return known.valid() ? known : dump_.addNode(peer.guid, {kindOf(peer), peer.description});
        }
        // Ports that the subnet manager has not reached share a LID, so the line that looks back is asked first.
        if (const auto back = byCable_.find({endOf(peer), endOf(info.local)}); back != byCable_.end())
            return onlyOne(back->second, peer);
        if (const auto named = byAddress_.find(addressOf(peer)); named != byAddress_.end() && hasLid(peer))
            return onlyOne(named->second, peer);
        const QString id = hasLid(peer)
                               ? "lid-" + QString::number(peer.lid)
                               : QString("at-%1-%2").arg(QString::number(info.local.guid, 16)).arg(info.local.port);
        return dump_.addNode(id, {kindOf(peer), peer.description});
    }

private:
    using Address = std::pair<int, QString>;
    using End = std::pair<Address, int>;

    static Address addressOf(const IbLinkEnd& end) { return {end.lid, end.description}; }
    static End endOf(const IbLinkEnd& end) { return {addressOf(end), end.port}; }
    /// Higher LIDs are for multicast, or stand for none.
    static bool hasLid(const IbLinkEnd& end) { return end.lid > 0 && end.lid < 0xc000; }

    static NodeId onlyOne(const std::set<NodeId>& nodes, const IbLinkEnd& peer) {
        if (nodes.size() > 1)
            throw InputError(Text::tr("several nodes have the LID %1 and the description %2: iblinkinfo -l tells "
                                      "them apart")
                                 .arg(QString::number(peer.lid), quoted(peer.description)));
        return *nodes.begin();
    }

    void notePort(const IbLinkEnd& end) { portsSeen_[{end.guid, addressOf(end)}].insert(end.port); }

    IbNodeKind kindOf(const IbLinkEnd& end) const {
        if (end.kind != IbNodeKind::Unknown)
            return end.kind;
        // Each port of an adapter has a GUID and a LID of its own.
        const std::set<int>& seen = portsSeen_.at({end.guid, addressOf(end)});
        const IbNodeKind likely = likelyIbKind(end.description, *seen.rbegin());
        const bool sharesAddress = seen.size() > 1 && (end.guid != 0 || hasLid(end));
        return likely == IbNodeKind::Adapter && sharesAddress ? IbNodeKind::Switch : likely;
    }

    void addLocal(IbPortLine& port) {
        const IbLinkEnd& local = port.info.local;
        port.node = dump_.addNode(port.nodeGuid, {kindOf(local), local.description, local.port});
        dump_.addAddress(port.node, {local.port, local.lid, local.guid});
        // The lines of -l may have been sorted.
        if (port.startsRecord && (local.kind != IbNodeKind::Unknown || !byGuid_.contains(local.guid)))
            dump_.markRecorded(port.node, port.line);
        byGuid_.insert(local.guid, port.node);
        byAddress_[addressOf(local)].insert(port.node);
        if (port.info.peer)
            byCable_[{endOf(local), endOf(*port.info.peer)}].insert(port.node);
    }

    IbDump& dump_;
    std::map<std::pair<quint64, Address>, std::set<int>> portsSeen_;
    QHash<quint64, NodeId> byGuid_;
    std::map<Address, std::set<NodeId>> byAddress_;
    std::map<std::pair<End, End>, std::set<NodeId>> byCable_;
};

} // namespace

void readIblinkinfo(IbDump& dump) {
    std::vector<IbPortLine> ports = readPortLines(dump);
    IbPeerFinder finder(dump, ports);
    QList<qint64> silentPeers;
    for (const IbPortLine& port : ports) {
        const IbLinkInfo& info = port.info;
        if (info.state == u"Down")
            continue;
        if (!info.peer) {
            silentPeers << port.line;
            continue;
        }
        if (!info.isActive())
            dump.markInactive(port.line);
        dump.wiring.addCable(
            {.from = port.node,
             .to = atLocation(dump.wiring.file.at(port.line), [&] { return finder.peerOf(info); }),
             .fromPort = QString::number(info.local.port),
             .toPort = QString::number(info.peer->port),
             .gbps = dump.linkGbps(info.lanes, QString::number(info.laneSignalGbps, 'g', 10), port.line),
             .line = port.line});
    }
    if (!silentPeers.isEmpty())
        dump.wiring.warn(silentPeers.front(),
                         Text::tr("ports that are up, but whose peer did not answer: %1").arg(silentPeers.size()));
    dump.warnOfMissingRecords();
}

} // namespace closeup
