#include "core/io/fabric/attributes.h"
#include "core/io/fabric/formats.h"
#include "core/io/text/table_reader.h"
#include "core/model/base/text.h"

#include <QRegularExpression>

#include <map>

namespace closeup {
namespace {

/// The number in "0x2c9030004e938" or "H-0002c9030004e938"; 0 if there is none.
quint64 guidIn(QStringView id) {
    return id.mid(2).toULongLong(nullptr, 16);
}

struct MappedName {
    QString name;
    qint64 line = 0;
    bool isUsed = false;
};

/// As rdma-core reads it: a name ends at a quote or a "#", and the first name of a GUID holds.
std::map<quint64, MappedName> readNameMap(const TextFile& map, FileAccount& account) {
    static const QRegularExpression entry(R"re(^(\w+)(?:$|\s+|(?=#))(?:"*([^"#]+))?"?\s*(.*)$)re");
    std::map<quint64, MappedName> names;
    for (LineReader lines(map); lines.next();) {
        if (lines.line().startsWith(u'#'))
            continue;
        const QRegularExpressionMatch match = entry.match(lines.line().toString());
        bool isGuid = false;
        const quint64 guid = match.capturedView(1).toULongLong(&isGuid, 0);
        if (!isGuid)
            throw InputError(lines.where(),
                             Text::tr("expected a GUID and a name in double quotes, not %1").arg(quoted(lines.line())));
        const QString name = match.captured(2).trimmed();
        const QStringView rest = match.capturedView(3);
        if (name.isEmpty())
            account.skip(lines.where(), Text::tr("GUIDs with no name"), lines.line());
        else if (!names.try_emplace(guid, MappedName{name, lines.where().line}).second)
            account.skip(lines.where(), Text::tr("Later names of a GUID"), lines.line());
        else if (!rest.isEmpty() && (!rest.startsWith(u'#') || rest.count(u'"') % 2 == 1))
            account.skip(lines.where(), Text::tr("Text after a name"), rest);
    }
    return names;
}

int applyNameMap(FileWiring& wiring, const TextFile& map) {
    std::map<quint64, MappedName> names = readNameMap(map, wiring.summary);
    int renamed = 0;
    for (Device& device : wiring.devices) {
        if (const auto found = names.find(guidIn(device.id)); found != names.end() && found->first != 0) {
            device.name = found->second.name;
            found->second.isUsed = true;
            ++renamed;
        }
    }
    std::map<qint64, QString> unused;
    for (const auto& [guid, mapped] : names) {
        if (!mapped.isUsed)
            unused.emplace(mapped.line, mapped.name);
    }
    for (const auto& [line, name] : unused)
        wiring.summary.skip(map.at(line), Text::tr("Devices that are not in the fabric"), name);
    return renamed;
}

int applyDeviceTable(FileWiring& wiring, const TextFile& file) {
    enum { Name, Role, Server };
    TableReader table(file, {{{"name", "hostname", "device", "device name", "node", "host", "设备", "设备名称"}, true},
                             {{"role", "device role", "type", "function", "node type", "角色"}},
                             {{"server"}}});
    if (!table.has(Role) && !table.has(Server))
        throw InputError(file.at(), Text::tr("a table of devices needs a column \"role\" or \"server\""));
    int described = 0;
    while (table.next()) {
        const NodeId node = wiring.find(table.text(Name));
        if (!node.valid()) {
            table.skipRow(Text::tr("Devices that are not in the fabric"));
            continue;
        }
        atLocation(table.where(), [&] { applyRole(wiring.devices[node], table.text(Role)); });
        applyDeviceAttribute(wiring.devices[node], "server", table.text(Server));
        ++described;
    }
    wiring.summary.add(table.account());
    return described;
}

} // namespace

void applyNodeFile(FileWiring& wiring, const TextFile& nodes) {
    static const QRegularExpression mapLine(R"(^(?:0[xX][0-9a-fA-F]+\s|\d+\s+"))");
    const int count = hasLineMatching(nodes, mapLine) ? applyNameMap(wiring, nodes) : applyDeviceTable(wiring, nodes);
    if (count == 0)
        wiring.summary.warnings << locatedMessage(nodes.at(), Text::tr("none of these devices is in the fabric"));
    else
        wiring.summary.read << Text::tr("Devices described by %1: %2").arg(nodes.name, formatNumber(count));
}

} // namespace closeup
