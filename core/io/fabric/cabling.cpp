#include "core/io/fabric/cabling.h"

#include "core/base/limits.h"
#include "core/base/stored_text.h"
#include "core/base/text.h"
#include "core/fabric/name_tally.h"
#include "core/fabric/names.h"
#include "core/io/fabric/attributes.h"
#include "core/io/text/csv_writer.h"

#include <QRegularExpression>

#include <array>

namespace closeup {
namespace {

/// Each column of the near end is followed by that of the far end.
enum CablingColumn {
    FromDevice,
    ToDevice,
    Speed,
    FromPort,
    ToPort,
    Delay,
    FromRole,
    ToRole,
    FromServer,
    ToServer,
    FromSlot,
    ToSlot
};

/// "source port", "port a" and, for the near end, "port" alone; for the far end "port 2" is a repeated heading.
QStringList sideHeadings(const QString& key, bool isFar, const QStringList& things) {
    static const QStringList near{"from",     "source", "src",   "a",          "side a", "a side",     "a end",
                                  "end a",    "start",  "local", "endpoint 1", "end 1",  "endpoint a", "termination a",
                                  "near end", "left",   "node",  "device",     "本端",   "源",         "源端",
                                  "A端",      "起始"};
    static const QStringList far{
        "to",         "target", "destination", "dest",          "dst",     "b",      "z",    "side b",   "b side",
        "z side",     "b end",  "z end",       "end b",         "end",     "remote", "peer", "neighbor", "neighbour",
        "endpoint 2", "end 2",  "endpoint b",  "termination b", "far end", "right",  "对端", "目的",     "目的端",
        "目标",       "B端",    "Z端",         "终止"};
    QStringList headings{key};
    for (const QString& thing : things) {
        for (const QString& side : isFar ? far : near)
            headings << side + thing;
        if (!thing.isEmpty())
            headings << (isFar ? QStringList{thing + 'b', thing + 'z', thing + '2'}
                               : QStringList{thing + 'a', thing + '1'});
    }
    for (const QString& thing : things) {
        if (!isFar && !thing.isEmpty())
            headings << thing;
    }
    return headings;
}

/// NetBox lists console and power cables, and those to patch panels, among the network's.
bool isOutsideNetwork(const TableReader& row) {
    return std::ranges::any_of(std::array{FromRole, ToRole}, [&](int column) {
        const QString& type = row.text(column);
        return (type.startsWith(u"dcim.") && type != u"dcim.interface") || type.startsWith(u"circuits.");
    });
}

class CablingReader {
public:
    CablingReader(FileWiring& wiring, TableReader table, bool maySkipSpeeds)
        : wiring_(wiring), table_(std::move(table)), maySkipSpeeds_(maySkipSpeeds) {}

    void read() {
        checkLimits();
        double skipped = 0;
        while (table_.next()) {
            if (isOutsideNetwork(table_))
                ++skipped;
            else
                atLocation(table_.where(), [&] { readRow(); });
        }
        if (skipped > 0)
            wiring_.summary.leftOut << Text::tr("Console, power and patch-panel cables: %1").arg(formatNumber(skipped));
        QStringList used;
        for (int column = FromDevice; column <= ToSlot; ++column) {
            const QString& key = cablingColumns()[column].headings.first();
            if (table_.has(column) && table_.heading(column) != key)
                used << key + " = " + quoted(table_.heading(column));
        }
        if (!used.isEmpty())
            wiring_.summary.read << Text::tr("Columns: %1").arg(used.join(", "));
        if (const QStringList unused = table_.unusedHeadings(); !unused.isEmpty())
            wiring_.summary.leftOut << Text::tr("Columns: %1").arg(formatList(unused, 8));
    }

private:
    /// Keeping a row costs many times more than looking at it, so a very long table is counted first.
    void checkLimits() const {
        const qint64 rows = table_.countRowsLeft();
        wiring_.requireCableCount(rows, 0);
        if (2 * rows <= limits::endpoints + limits::switches)
            return;
        NameTally devices;
        for (TableReader row = table_; row.next();) {
            if (isOutsideNetwork(row))
                continue;
            devices.add(row.text(FromDevice));
            devices.add(row.text(ToDevice));
            atLocation(row.where(), [&] { FileWiring::requireDeviceCount(devices.count()); });
        }
    }

    NodeId readEnd(int side) {
        const NodeId node = wiring_.device(table_.text(FromDevice + side));
        Device& device = wiring_.devices[node];
        applyRole(device, table_.text(FromRole + side));
        const QString& server = table_.text(FromServer + side);
        if (!server.isEmpty() && !device.hints.server.isEmpty() && server != device.hints.server)
            throw InputError(Text::tr("%1 is in the server %2 here, and in %3 above")
                                 .arg(quoted(device.id), quoted(server), quoted(device.hints.server)));
        if (!server.isEmpty())
            device.hints.server = server;
        return node;
    }

    QString portOf(int side) const {
        const QString& slot = table_.text(FromSlot + side);
        return slot.isEmpty() ? table_.text(FromPort + side) : slot + '/' + table_.text(FromPort + side);
    }

    void readRow() {
        const std::optional<double> gbps = table_.quantity(Speed);
        if (gbps == 0)
            throw InputError(Text::tr("a link's speed must be above 0"));
        if (!gbps && !maySkipSpeeds_ && table_.headingHasUnit(Speed))
            throw InputError(Text::tr("the column %1 is blank in this row. Fill it in, or give a speed for such links")
                                 .arg(quoted(table_.heading(Speed))));
        wiring_.addCable(
            {.from = readEnd(0),
             .to = readEnd(1),
             .fromPort = portOf(0),
             .toPort = portOf(1),
             .gbps = gbps.value_or(0),
             .speedLacksUnit = gbps && !table_.headingHasUnit(Speed) && !table_.text(Speed).back().isLetter(),
             .delayUs = table_.quantity(Delay).value_or(1),
             .line = table_.where().line});
    }

    FileWiring& wiring_;
    TableReader table_;
    bool maySkipSpeeds_;
};

} // namespace

const std::vector<ColumnSpec>& cablingColumns() {
    static const std::vector<ColumnSpec> columns = [] {
        const QStringList device{"device", "device name", "hostname", "node",     "node name", "host",
                                 "switch", "system",      "设备",     "设备名称", "",          "name"};
        const QStringList port{"port", "interface", "port name", "interface name", "intf", "if",
                               "端口", "接口",      "name"};
        const QStringList role{"role", "device role", "node type", "device type", "type", "角色", "设备类型"};
        std::vector<ColumnSpec> all{
            {sideHeadings("from", false, device), true},
            {sideHeadings("to", true, device) << "switch" << "leaf", true},
            {{"gbps", "speed", "bandwidth", "rate", "capacity", "link speed", "port speed", "bw", "速率", "带宽"},
             false,
             Dimension::Rate},
            {sideHeadings("from_port", false, port) << "host port" << "server port"},
            {sideHeadings("to_port", true, port) << "switch port" << "leaf port"},
            {{"delay_us", "delay", "latency", "时延", "延迟"}, false, Dimension::Time},
            {sideHeadings("from_role", false, role)},
            {sideHeadings("to_role", true, role)},
            {sideHeadings("from_server", false, {"server"})},
            {sideHeadings("to_server", true, {"server"})},
            {sideHeadings("from_slot", false, {"slot", "tray"})},
            {sideHeadings("to_slot", true, {"slot", "tray"})}};
        all[FromDevice].headings << "server";
        // With no side named, these are about the cable or the row rather than its near end.
        all[FromDevice].headings.removeAll("name");
        all[FromDevice].headings.removeAll("switch");
        all[FromDevice].headings << "switch";
        all[FromPort].headings.removeAll("name");
        all[FromRole].headings.removeAll("type");
        all[FromRole].headings.removeAll("role");
        return all;
    }();
    return columns;
}

bool readCabling(FileWiring& wiring, const ImportOptions& options) {
    std::optional<TableReader> table = options.columns.isEmpty()
                                           ? TableReader::find(wiring.file, cablingColumns())
                                           : TableReader(wiring.file, cablingColumns(), options.columns);
    if (!table)
        return false;
    wiring.summary.format = StoredText::tr("cabling table");
    wiring.mayListBothEnds = true;
    CablingReader(wiring, std::move(*table), options.hostGbps > 0 || options.trunkGbps > 0).read();
    return true;
}

QByteArray writeCabling(const Fabric& fabric) {
    CsvWriter csv(
        {"from", "to", "gbps", "from_port", "to_port", "delay_us", "from_role", "to_role", "from_server", "to_server"});
    const auto serverName = [&](NodeId node) {
        return fabric.serverOf(node).valid() ? fabric.unit(fabric.serverOf(node)).name : QString();
    };
    for (const Link& link : fabric.draft().links) {
        csv.text(uniqueName(fabric, link.lower)).text(uniqueName(fabric, link.upper)).number(link.gbps);
        csv.text(link.lowerPort).text(link.upperPort).number(link.delayUs);
        csv.text(tierKey(fabric.node(link.lower).tier)).text(tierKey(fabric.node(link.upper).tier));
        csv.text(serverName(link.lower)).text(serverName(link.upper)).endRow();
    }
    return csv.bytes();
}

} // namespace closeup
