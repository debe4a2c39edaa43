// How the columns of a cabling table are known.

#include "core/io/fabric/cabling_row.h"
#include "core/io/fabric/formats.h"

namespace closeup {
namespace {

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

/// A heading such as "Port" names no side, and belongs to the device that stands before it.
bool isNearPortOfFarDevice(const TableReader& table) {
    static const QStringList sideless{"port", "interface", "portname", "interfacename", "端口", "接口"};
    const auto follows = [&](int port, int device, int otherDevice) {
        return table.placeOf(device) < table.placeOf(port) &&
               (table.placeOf(otherDevice) < table.placeOf(device) || table.placeOf(otherDevice) > table.placeOf(port));
    };
    if (!sideless.contains(foldedWord(table.heading(FromPort))) || !follows(FromPort, ToDevice, FromDevice))
        return false;
    if (table.has(ToPort))
        return table.heading(ToPort) == table.heading(FromPort) + " 2" && follows(ToPort, FromDevice, ToDevice);
    const QString far = foldedWord(table.heading(ToDevice));
    return far == u"switch" || far == u"leaf" || !table.unusedHeadings().filter("port", Qt::CaseInsensitive).isEmpty();
}

} // namespace

const std::vector<ColumnSpec>& cablingColumns() {
    static const std::vector<ColumnSpec> columns = [] {
        const QStringList device{"device", "device name", "hostname", "node",   "node name", "host", "switch",
                                 "system", "设备",        "设备名称", "parent", "",          "name"};
        const QStringList port{"port", "interface", "port name", "interface name", "intf",        "if",
                               "端口", "接口",      "name",      "termination",    "terminations"};
        const QStringList role{"role", "device role", "node type", "device type", "type", "角色", "设备类型"};
        const QStringList speed{"gbps",       "speed",      "bandwidth", "rate", "capacity",
                                "link speed", "port speed", "bw",        "速率", "带宽"};
        std::vector<ColumnSpec> all{
            {sideHeadings("from", false, device), true},
            {sideHeadings("to", true, device) << "switch" << "leaf" << "connection", true},
            {speed + sideHeadings("from_gbps", false, {"speed", "port speed"}), false, Dimension::Rate},
            {sideHeadings("to_gbps", true, {"speed", "port speed"}), false, Dimension::Rate},
            {sideHeadings("from_port", false, port) << "host port" << "server port" << "hca port" << "nic port"},
            {sideHeadings("to_port", true, port) << "switch port" << "leaf port"},
            {{"delay_us", "delay", "latency", "时延", "延迟"}, false, Dimension::Time},
            {sideHeadings("from_role", false, role)},
            {sideHeadings("to_role", true, role)},
            {sideHeadings("from_server", false, {"server"})},
            {sideHeadings("to_server", true, {"server"})},
            {sideHeadings("from_slot", false, {"slot", "tray"})},
            {sideHeadings("to_slot", true, {"slot", "tray"})},
            {sideHeadings("from_site", false, {"site"})},
            {sideHeadings("to_site", true, {"site"})},
            {{"count",
              "qty",
              "quantity",
              "cables",
              "links",
              "cable count",
              "link count",
              "cable qty",
              "number of cables",
              "number of links",
              "no of cables",
              "no of links",
              "num cables",
              "num links",
              "of cables",
              "of links",
              "number of uplinks",
              "uplink count",
              "cables per pair",
              "links per pair",
              "parallel links",
              "parallel cables",
              "multiplicity",
              "数量",
              "根数"}},
            {{"status", "state", "cable status", "link status", "link state", "connection status", "oper status",
              "enabled", "node interface enabled", "connected", "reachable", "installed", "in use", "状态"}},
            {{"cable_type", "protocol", "link type", "type", "线缆类型"}},
            {{"breakout", "breakout mode", "split", "splitter"}}};
        all[FromDevice].headings << "server" << "fields start device";
        // With no side named, these are about the cable or the row rather than its near end.
        all[FromDevice].headings.removeAll("name");
        all[FromDevice].headings.removeAll("switch");
        all[FromDevice].headings << "switch" << "name";
        all[FromPort].headings.removeAll("name");
        all[FromDevice].headings.removeAll("parent");
        all[FromSite].headings.removeAll("site");
        all[FromRole].headings.removeAll("type");
        all[FromRole].headings.removeAll("role");
        return all;
    }();
    return columns;
}

std::optional<TableReader> findCablingTable(const TextFile& file, ColumnMap chosen) {
    std::optional<TableReader> table = TableReader::find(file, cablingColumns(), chosen);
    if (!table || chosen.contains("from_port") || chosen.contains("to_port") || !isNearPortOfFarDevice(*table))
        return table;
    chosen["to_port"] = table->heading(FromPort);
    if (table->has(ToPort))
        chosen["from_port"] = table->heading(ToPort);
    return TableReader::find(file, cablingColumns(), chosen);
}

const ColumnSpec& cablingColumn(const QString& key) {
    return *std::ranges::find(cablingColumns(), key, [](const ColumnSpec& column) { return column.headings.first(); });
}

} // namespace closeup
