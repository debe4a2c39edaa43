// The fabric in ibdiagnet's .db_csv, .net_dump and .lst. OpenSM writes the last of these too.

#include "core/io/fabric/ib_dump.h"
#include "core/io/text/db_csv.h"
#include "core/model/base/text.h"
#include "core/model/base/words.h"

#include <QRegularExpression>

#include <array>

namespace closeup {
namespace {

/// A port's number has eight bits.
constexpr quint64 highestIbPort = 255;

/// ibdiagnet signs off its files. A last line that was cut can look whole: SPD=100 becomes SPD=10.
void checkSignOff(FileWiring& wiring) {
    const QString& text = wiring.file.text;
    if (!text.contains(u"# File created at") || text.contains(u"# File closed at"))
        return;
    const qint64 lastLine = text.count(u'\n') + (text.endsWith(u'\n') ? 0 : 1);
    const QString cause = Text::tr("the line \"File closed at\" is missing: the file may be cut off");
    if (!text.endsWith(u'\n'))
        throw InputError(wiring.file.at(lastLine), cause);
    wiring.warn(lastLine, cause);
}

int lanesOfWidthCode(quint64 code) {
    static const QHash<quint64, int> lanes{{1, 1}, {2, 4}, {4, 8}, {8, 12}, {16, 2}};
    return lanes.value(code);
}

/// A switch sets the bit of an older speed beside that of the one in use.
QStringView generationOfSpeedBits(quint64 bits) {
    constexpr std::array<std::pair<int, QStringView>, 9> fastestFirst{{{24, u"XDR"},
                                                                       {11, u"NDR"},
                                                                       {10, u"HDR"},
                                                                       {9, u"EDR"},
                                                                       {8, u"FDR"},
                                                                       {16, u"FDR10"},
                                                                       {2, u"QDR"},
                                                                       {1, u"DDR"},
                                                                       {0, u"SDR"}}};
    quint64 unknown = bits;
    for (const auto& [bit, name] : fastestFirst)
        unknown &= ~(quint64{1} << bit);
    const auto found =
        std::ranges::find_if(fastestFirst, [&](const auto& each) { return (bits >> each.first & 1) != 0; });
    return found == fastestFirst.end() || unknown != 0 ? QStringView() : found->second;
}

QHash<quint64, NodeId> readDatabaseNodes(IbDump& dump, DbCsvTable table) {
    const int description = table.column("NodeDesc");
    const int ports = table.column("NumPorts");
    const int type = table.column("NodeType");
    const int system = table.column("SystemImageGUID");
    const int guid = table.column("NodeGUID");
    constexpr std::array kinds{IbNodeKind::Adapter, IbNodeKind::Switch, IbNodeKind::Router};
    QHash<quint64, NodeId> nodes;
    while (table.next()) {
        const quint64 kind = table.number(type) - 1;
        if (kind >= kinds.size())
            throw InputError(table.where(), Text::tr("a node's type must be 1, 2 or 3, not %1").arg(table.text(type)));
        const IbNode node{kinds[kind], table.text(description),
                          static_cast<int>(std::min(table.number(ports), highestIbPort)),
                          table.optionalNumber(system).value_or(0)};
        const quint64 number = table.number(guid);
        nodes.insert(number, atLocation(table.where(), [&] { return dump.addNode(number, node); }));
    }
    return nodes;
}

struct DatabasePort {
    int lanes = 0;
    QStringView generation{};
    bool isActive = false;
    qint64 line = 0;
};

/// A node's GUID and a port's number.
using DatabaseEnd = std::pair<quint64, quint64>;

QHash<DatabaseEnd, DatabasePort> readDatabasePorts(IbDump& dump, const QHash<quint64, NodeId>& nodes,
                                                   DbCsvTable table) {
    constexpr quint64 activeState = 4;
    const int guid = table.column("NodeGuid");
    const int number = table.column("PortNum");
    const int width = table.column("LinkWidthActv");
    const int speed = table.column("LinkSpeedActv");
    const int state = table.column("PortState");
    QHash<DatabaseEnd, DatabasePort> ports;
    const auto addressPart = [&](int column) { return column < 0 ? 0 : table.optionalNumber(column).value_or(0); };
    const int lid = table.optionalColumn("LID");
    const int portGuid = table.optionalColumn("PortGuid");
    while (table.next()) {
        if (const NodeId node = nodes.value(table.number(guid)); node.valid())
            dump.addAddress(node,
                            {static_cast<int>(std::min(table.number(number), highestIbPort)),
                             static_cast<int>(std::min<quint64>(addressPart(lid), UINT16_MAX)), addressPart(portGuid)});
        ports.insert({table.number(guid), table.number(number)},
                     {lanesOfWidthCode(table.optionalNumber(width).value_or(0)),
                      generationOfSpeedBits(table.optionalNumber(speed).value_or(0)),
                      table.optionalNumber(state).value_or(activeState) >= activeState, table.where().line});
    }
    return ports;
}

/// A row of a .net_dump that has a neighbour.
struct NetDumpCable {
    Cable cable;
    quint64 peerGuid = 0;
    QString peerLabel{};
    QString peerDescription{};
    int peerLid = 0;
};

class NetDumpReader {
public:
    explicit NetDumpReader(IbDump& dump) : dump_(dump) {}

    void read() {
        static const QRegularExpression node(R"re(^"(.*)",[^,"]*,\s*0x([0-9a-fA-F]{1,16}),\s*LID\s+(\d+))re");
        static const QRegularExpression row(R"(^[\w/]+\s*:\s*(?:\d+\s*(?::|$)|[A-Z]+\s*:|$))");
        for (LineReader lines(dump_.wiring.file); lines.next();) {
            const QString line = lines.line().toString();
            atLocation(lines.where(), [&] {
                if (const QRegularExpressionMatch match = node.match(line); match.hasMatch()) {
                    const quint64 guid = match.capturedView(2).toULongLong(nullptr, 16);
                    current_ = switches_[guid] = dump_.addNode(guid, {IbNodeKind::Switch, match.captured(1)});
                    dump_.markRecorded(current_, lines.where().line);
                    dump_.addAddress(current_, {.lid = match.capturedView(3).toInt()});
                    lastPort_ = -1;
                } else if (line.startsWith(u'#') && line.contains(u"Neighbor Guid")) {
                    headings_ = fieldsOf(line);
                } else if (line.contains(row) || line.startsWith(u'"')) {
                    readRow(line, lines.where().line);
                } else {
                    dump_.skip(lines);
                }
            });
        }
        addCables();
    }

private:
    static QStringList fieldsOf(const QString& line) {
        QStringList fields = line.split(u':');
        for (QString& field : fields)
            field = field.trimmed();
        return fields;
    }

    void readRow(const QString& line, qint64 number) {
        // The description comes last, and may hold colons.
        const qsizetype quote = line.indexOf(u'"');
        const QStringList fields = fieldsOf(line.left(quote));
        const auto field = [&](const char* heading) { return fields.value(headings_.indexOf(heading)); };
        bool isPort = false;
        const int port = field(headings_.contains("IB#") ? "IB#" : "#").toUShort(&isPort);
        const bool hasPeer = !field("Neighbor Guid").isEmpty();
        bool isGuid = false;
        const quint64 peerGuid = field("Neighbor Guid").toULongLong(&isGuid, 16);
        // Ports count up, so one that does not is of a switch whose own line was lost.
        if (!current_.valid() || !isPort || port <= std::exchange(lastPort_, port) ||
            fields.size() < headings_.size() || (hasPeer && (!isGuid || line.count(u'"') < 2)))
            refuseCutLine(line);
        int& ports = dump_.wiring.devices[current_].portCount;
        ports = std::max(ports, std::min<int>(port, highestIbPort));
        portOfLabel_.insert({current_.value, field("#")}, port);
        if (!hasPeer || field("Sta") == u"DOWN")
            return;
        if (field("Sta") != u"ACT")
            dump_.markInactive(number);
        dump_.wiring.requireCableCount(std::ssize(cables_) / 2, number);
        cables_.push_back({{.from = current_,
                            .fromPort = QString::number(port),
                            .gbps = dump_.linkGbps(field("LWA").remove(u'x').toInt(), field("LSA"), number),
                            .line = number},
                           peerGuid,
                           field("N#"),
                           line.mid(quote + 1, line.lastIndexOf(u'"') - quote - 1),
                           field("NLID").toInt()});
    }

    /// A neighbour's port is given by its label. A switch's own rows tell the number; an adapter's label ends in it.
    void addCables() {
        // An adapter's label starts with its place on the PCI bus, and a switch's with its chip and its cage.
        static const QRegularExpression cageLabel(R"(^\d+/\d+/\d+)");
        QSet<quint64> unrecorded;
        for (const NetDumpCable& each : cables_) {
            if (!switches_.contains(each.peerGuid) &&
                (each.peerLabel.contains(cageLabel) ||
                 likelyIbKind(each.peerDescription, each.peerLabel.section(u'/', 0, 0).toInt()) == IbNodeKind::Switch))
                unrecorded << each.peerGuid;
        }
        for (NetDumpCable& each : cables_) {
            Cable& cable = each.cable;
            cable.to = switches_.value(each.peerGuid);
            const bool isSwitch = cable.to.valid() || unrecorded.contains(each.peerGuid);
            const IbNode peer{isSwitch ? IbNodeKind::Switch : likelyIbKind(each.peerDescription, 1),
                              each.peerDescription};
            if (!cable.to.valid())
                cable.to =
                    atLocation(dump_.wiring.file.at(cable.line), [&] { return dump_.addNode(each.peerGuid, peer); });
            const auto port = portOfLabel_.constFind({cable.to.value, each.peerLabel});
            cable.toPort = port != portOfLabel_.cend() ? QString::number(*port)
                           : isSwitch                  ? each.peerLabel
                                                       : each.peerLabel.section(u'/', -1);
            dump_.addAddress(cable.to, {cable.toPort.toInt(), each.peerLid});
            dump_.wiring.addCable(cable);
        }
        if (!unrecorded.isEmpty())
            dump_.wiring.warn(0,
                              Text::tr("nodes that appear as a peer but have no record, so the dump may be cut off: %1")
                                  .arg(unrecorded.size()));
    }

    IbDump& dump_;
    QStringList headings_;
    NodeId current_;
    int lastPort_ = -1;
    QHash<quint64, NodeId> switches_;
    QHash<std::pair<quint32, QString>, int> portOfLabel_;
    std::vector<NetDumpCable> cables_;
};

} // namespace

void readIbdiagnetDatabase(IbDump& dump) {
    const TextFile& file = dump.wiring.file;
    const std::vector<DbCsvSection> sections = dbCsvSections(file, [&](const LineReader& lines) { dump.skip(lines); });
    const QHash<quint64, NodeId> nodes = readDatabaseNodes(dump, {file, sections, "NODES"});
    const QHash<DatabaseEnd, DatabasePort> ports = readDatabasePorts(dump, nodes, {file, sections, "PORTS"});
    DbCsvTable links(file, sections, "LINKS");
    const std::array<std::pair<int, int>, 2> columns{
        {{links.column("NodeGuid1"), links.column("PortNum1")}, {links.column("NodeGuid2"), links.column("PortNum2")}}};
    while (links.next()) {
        Cable cable{.line = links.where().line};
        for (const auto& [guid, number] : columns) {
            const DatabaseEnd end{links.number(guid), links.number(number)};
            if (!nodes.contains(end.first))
                throw InputError(links.where(), Text::tr("the section NODES has no node %1").arg(links.text(guid)));
            const bool isFirst = !cable.from.valid();
            (isFirst ? cable.from : cable.to) = nodes[end.first];
            (isFirst ? cable.fromPort : cable.toPort) = QString::number(end.second);
            const DatabasePort port = ports.value(end, {.isActive = true, .line = cable.line});
            if (!port.isActive)
                dump.markInactive(port.line);
            if (const double gbps = dump.linkGbps(port.lanes, port.generation, port.line); gbps > 0)
                cable.gbps = cable.gbps > 0 ? std::min(cable.gbps, gbps) : gbps;
        }
        dump.wiring.addCable(std::move(cable));
    }
    QStringList others;
    for (const DbCsvSection& section : sections) {
        if (section.name != u"NODES" && section.name != u"PORTS" && section.name != u"LINKS")
            others << section.name;
    }
    if (!others.isEmpty())
        dump.wiring.summary.leftOut << Text::tr("Sections that hold no cabling: %1 (%2)")
                                           .arg(QString::number(others.size()), formatList(others, 4));
}

void readIbdiagnetNetDump(IbDump& dump) {
    checkSignOff(dump.wiring);
    NetDumpReader(dump).read();
}

void readIbLinkList(IbDump& dump) {
    enum { Kind = 1, Ports, System, Guid, PortGuid, Description, Lid, Port, Lanes = 2 * Port + 1, State, LaneRate };
    constexpr int secondEnd = Port;
    static const QString end =
        R"(\{\s*(SW|CA|R[Tt])\S*\s+Ports:([[:xdigit:]]{1,2})\s+SystemGUID:([[:xdigit:]]{1,16})\s+)"
        R"(NodeGUID:([[:xdigit:]]{1,16})\s+(?:PortGUID:([[:xdigit:]]{1,16}))?[^{]*+\{(.{0,256}?)\}\s+LID:(\w+)\s+PN:([[:xdigit:]]{1,2})\s*\}\s*)";
    static const QRegularExpression cable('^' + end + end + R"(PHY=(\w+)\s+LOG=(\w+)(?:\s+SPD=(\S+))?$)");
    checkSignOff(dump.wiring);
    for (LineReader lines(dump.wiring.file); lines.next();) {
        const QString line = lines.line().toString();
        const qint64 number = lines.where().line;
        if (!line.startsWith(u'{') && !line.contains(u"NodeGUID:")) {
            dump.skip(lines);
            continue;
        }
        atLocation(lines.where(), [&] {
            const QRegularExpressionMatch match = cable.match(line);
            if (!match.hasMatch())
                refuseCutLine(line);
            const auto hex = [&](int field) { return match.capturedView(field).toULongLong(nullptr, 16); };
            const auto nodeAt = [&](int offset) {
                const QStringView kind = match.capturedView(offset + Kind);
                const NodeId node =
                    dump.addNode(hex(offset + Guid), {kind == u"SW"   ? IbNodeKind::Switch
                                                      : kind == u"CA" ? IbNodeKind::Adapter
                                                                      : IbNodeKind::Router,
                                                      match.captured(offset + Description),
                                                      static_cast<int>(hex(offset + Ports)), hex(offset + System)});
                dump.addAddress(node, {static_cast<int>(hex(offset + Port)),
                                       static_cast<int>(std::min<quint64>(hex(offset + Lid), UINT16_MAX)),
                                       hex(offset + PortGuid)});
                return node;
            };
            if (match.capturedView(State) != u"ACT")
                dump.markInactive(number);
            dump.wiring.addCable({.from = nodeAt(0),
                                  .to = nodeAt(secondEnd),
                                  .fromPort = QString::number(hex(Port)),
                                  .toPort = QString::number(hex(secondEnd + Port)),
                                  .gbps = dump.linkGbps(match.captured(Lanes).remove(u'x').toInt(),
                                                        match.capturedView(LaneRate), number),
                                  .line = number});
        });
    }
}

} // namespace closeup
