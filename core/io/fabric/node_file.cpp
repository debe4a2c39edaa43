#include "core/base/text.h"
#include "core/io/fabric/attributes.h"
#include "core/io/fabric/formats.h"
#include "core/io/text/table_reader.h"

#include <QRegularExpression>

namespace closeup {
namespace {

/// The number in "0x2c9030004e938" or "H-0002c9030004e938"; 0 if there is none.
quint64 guidIn(QStringView id) {
    return id.mid(2).toULongLong(nullptr, 16);
}

int applyNameMap(FileWiring& wiring, const TextFile& map) {
    static const QRegularExpression entry(R"re(^(0[xX][0-9a-fA-F]{1,16})\s+(?:"([^"]+)"|([^"#]+))\s*(?:#.*)?$)re");
    QHash<quint64, QString> names;
    for (LineReader lines(map); lines.next();) {
        if (lines.line().startsWith(u'#'))
            continue;
        const QRegularExpressionMatch match = entry.match(lines.line().toString());
        if (!match.hasMatch())
            throw InputError(lines.where(),
                             Text::tr("expected a GUID and a name in double quotes, not %1").arg(quoted(lines.line())));
        names.insert(guidIn(match.capturedView(1)), (match.captured(2) + match.captured(3)).trimmed());
    }
    names.remove(0);
    int renamed = 0;
    for (Device& device : wiring.devices) {
        if (const QString name = names.value(guidIn(device.id)); !name.isEmpty()) {
            device.name = name;
            ++renamed;
        }
    }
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
        if (!node.valid())
            continue;
        atLocation(table.where(), [&] { applyRole(wiring.devices[node], table.text(Role)); });
        applyDeviceAttribute(wiring.devices[node], "server", table.text(Server));
        ++described;
    }
    return described;
}

} // namespace

void applyNodeFile(FileWiring& wiring, const TextFile& nodes) {
    static const QRegularExpression mapLine(R"(^0[xX][0-9a-fA-F]+\s)");
    const int count = hasLineMatching(nodes, mapLine) ? applyNameMap(wiring, nodes) : applyDeviceTable(wiring, nodes);
    if (count == 0)
        wiring.summary.warnings << locatedMessage(nodes.at(), Text::tr("none of these devices is in the fabric"));
    else
        wiring.summary.read << Text::tr("Devices described by %1: %2").arg(nodes.name, formatNumber(count));
}

} // namespace closeup
