#include "core/io/fabric/cabling_row.h"

#include "core/model/base/limits.h"
#include "core/model/base/text.h"

#include <QRegularExpression>

#include <cmath>

namespace closeup {
namespace {

/// "swp1,swp2" gives both, and "swp1-4" four. "e1-4" may be one port's name, so it is a range only if `count` is 4.
QStringList portsInCell(const QString& cell, qint64 count) {
    static const QRegularExpression range(R"(^(.*?)(\[?)(?<!\d)(\d{1,4})(?:-|\.\.|~)(?:\1)?(\d{1,4})\]?$)");
    static const QRegularExpression plainStem(R"(^(?:swp|Et(?:h|hernet)?(?:\d+/)*)$)");
    constexpr qsizetype longestRange = 80;
    if (cell.contains(u',')) {
        QStringList ports = cell.split(u',');
        for (QString& port : ports)
            port = port.trimmed();
        return ports;
    }
    if (cell.size() > longestRange || !(cell.contains(u'-') || cell.contains(u'~') || cell.contains(u"..")))
        return {cell};
    const QRegularExpressionMatch match = range.match(cell);
    const int first = match.captured(3).toInt();
    const int last = match.captured(4).toInt();
    const bool isPlain = !match.captured(2).isEmpty() || match.captured(1).contains(plainStem);
    if (last <= first || !(isPlain || last - first + 1 == count))
        return {cell};
    QStringList ports;
    for (int number = first; number <= last; ++number)
        ports << match.captured(1) + QString::number(number).rightJustified(match.capturedLength(3), u'0');
    return ports;
}

/// NetBox's list of connections has the far device and its port in one cell.
RowEnd connectionEnd(const QString& cell) {
    static const QRegularExpression gap(R"(\s++[>›]\s*+|\s{2,}+|[>›\n]\s*+)");
    QStringList parts = cell.split(gap);
    if (parts.size() == 1)
        parts = cell.split(u' ');
    if (parts.size() != 2)
        throw InputError(Text::tr("%1 is not one device and its port. Export NetBox's cables, with the columns "
                                  "\"Device A\" and \"Device B\", in place of its connections")
                             .arg(quoted(cell)));
    return {parts[0], parts[1]};
}

std::vector<RowEnd> endsOfSide(const TableReader& row, CablingDialect dialect, int side, qint64 count) {
    const QString& device = row.text(FromDevice + side);
    const QString& cell = row.text(FromPort + side);
    const QString& slot = row.text(FromSlot + side);
    if (dialect == CablingDialect::NetBoxConnections && side == 1)
        return {connectionEnd(device)};
    const QStringList ports = dialect == CablingDialect::Closeup ? QStringList{cell}
                              : isPlaceholder(cell)              ? QStringList{QString()}
                                                                 : portsInCell(cell, count);
    const QStringList devices =
        ports.size() > 1 || dialect == CablingDialect::NetBox ? device.split(u',') : QStringList{device};
    if (devices.size() > 1 && ports.size() > 1 && devices.size() != ports.size())
        throw InputError(Text::tr("the row does not say which of the ports %1 is on which of the devices %2. Give "
                                  "each a row")
                             .arg(quoted(cell), quoted(device)));
    std::vector<RowEnd> ends(static_cast<std::size_t>(std::max(devices.size(), ports.size())));
    for (qsizetype index = 0; index < std::ssize(ends); ++index) {
        const QString& port = ports[index % ports.size()];
        ends[index] = {devices[index % devices.size()].trimmed(), slot.isEmpty() ? port : slot + '/' + port};
    }
    return ends;
}

} // namespace

CablingDialect dialectOf(const TableReader& table) {
    const auto heading = [&](int column) { return foldedWord(table.heading(column)); };
    if (table.heading(FromRole) == u"from_role" && table.heading(ToServer) == u"to_server" && !table.has(CableCount))
        return CablingDialect::Closeup;
    if (heading(ToDevice) == u"connection" && !table.has(ToPort))
        return CablingDialect::NetBoxConnections;
    if (heading(FromPort).contains(u"termination") || heading(FromPort) == u"sideaname")
        return CablingDialect::NetBox;
    return heading(FromDevice).endsWith(u"startdevice") ? CablingDialect::Ufm : CablingDialect::Plain;
}

CableUse cableUseOf(const TableReader& row) {
    static const QHash<QString, CableUse> uses = [] {
        QHash<QString, CableUse> all;
        for (const auto& [use, words] : std::initializer_list<std::pair<CableUse, const char*>>{
                 {CableUse::InUse, "connected active up linkup upup ok good pass passed installed inuse used "
                                   "inservice live online production deployed done complete completed cabled "
                                   "patched verified tested existing enabled true yes y 1 已连接 正常 在用"},
                 {CableUse::Planned, "planned plan proposed reserved ordered pending staged future todo new "
                                     "notinstalled 规划 计划 预留"},
                 {CableUse::Retired, "decommissioning decommissioned retired removed deleted deprecated cancelled "
                                     "canceled spare unused 已拆除 备用"},
                 {CableUse::Down,
                  "down linkdown admindown disabled shutdown inactive offline disconnected notconnected "
                  "notconnect failed faulty broken false no n 0 故障 断开"}}) {
            for (const QString& word : QString(words).split(u' '))
                all.insert(word, use);
        }
        return all;
    }();
    const QString& cell = row.text(CableStatus);
    if (cell.isEmpty())
        return CableUse::InUse;
    const auto found = uses.constFind(foldedWord(cell));
    if (found == uses.cend())
        throw InputError(Text::tr("the column %1 holds %2, which does not say whether the cable is in use. Write "
                                  "connected, planned, decommissioning or down; or read every row, with --column "
                                  "status= or in Fabric › Import a fabric")
                             .arg(quoted(row.heading(CableStatus)), quoted(cell)));
    return *found;
}

QString whyOutsideNetwork(const TableReader& row, CablingDialect dialect) {
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression termination(
        R"(^(?:circuits\.|(?:dcim\W++)?(?:power ?(?:port|outlet|feed)|console ?(?:server ?)?port)$))", anyCase);
    static const QRegularExpression otherType("^(?:power|console|serial|usb)$", anyCase);
    static const QRegularExpression managementType("^(?:mgmt|management|oob|ipmi|bmc)$", anyCase);
    static const QRegularExpression otherPort(R"(^(?:console|con\d|psu|pwr|power|outlet))", anyCase);
    static const QRegularExpression managementPort("^(?:mgmt|management|ipmi|bmc|idrac|ilo|fxp)", anyCase);
    static const QRegularExpression nvlinkType("^nvl(?:ink)?$", anyCase);
    static const QRegularExpression noDevice(
        "^(?:spare|reserved|unused|empty|free|open|future|n/c|(?:un|not )connected|预留|备用|空闲)$", anyCase);
    const auto either = [&](int column, const QRegularExpression& pattern) {
        return (row.has(column) && row.text(column).contains(pattern)) ||
               (row.has(column + 1) && row.text(column + 1).contains(pattern));
    };
    const auto typeIs = [&](const QRegularExpression& pattern) {
        return row.has(CableType) && row.text(CableType).contains(pattern);
    };
    // NetBox's own export does not say what kind of port a cable ends in.
    const bool goesByPort = dialect == CablingDialect::NetBox && !row.has(FromRole);
    if (either(FromRole, termination) || typeIs(otherType) || (goesByPort && either(FromPort, otherPort)))
        return Text::tr("Console, power and circuit cables");
    if (typeIs(managementType) || (dialect != CablingDialect::Closeup && either(FromPort, managementPort)))
        return Text::tr("Management cables");
    if (typeIs(nvlinkType))
        return Text::tr("NVLink cables");
    if (dialect != CablingDialect::Closeup && either(FromDevice, noDevice))
        return Text::tr("Ports that are spare or reserved");
    return {};
}

RowEnd RowCables::end(int side, qint64 index) const {
    if (ends[side].size() > 1)
        return ends[side][index];
    RowEnd shared = ends[side].front();
    if (isBreakout && !shared.port.isEmpty())
        shared.port += (shared.port.startsWith(u"swp") ? "s" : ":") + QString::number(index);
    else
        shared.port = parallelPort(shared.port, index);
    return shared;
}

RowCables cablesOfRow(const TableReader& row, CablingDialect dialect) {
    const std::optional<double> stated = row.quantity(CableCount);
    if (stated && *stated != std::floor(*stated))
        throw InputError(Text::tr("the column %1 holds %2, which is no number of cables")
                             .arg(quoted(row.heading(CableCount)), quoted(row.text(CableCount))));
    const auto count = static_cast<qint64>(std::min<double>(stated.value_or(1), limits::links + 1));
    RowCables cables{{endsOfSide(row, dialect, 0, count), endsOfSide(row, dialect, 1, count)}, count};
    const auto [fewer, more] = std::minmax<qint64>({std::ssize(cables.ends[0]), std::ssize(cables.ends[1])});
    if (more == 1 || count == 0)
        return cables;
    if ((fewer > 1 && fewer != more) || (count > 1 && count != more))
        throw InputError(Text::tr("the row's count and the ports of its two ends do not agree on how many cables "
                                  "there are. Give each cable a row"));
    cables.isBreakout = fewer == 1 && count == 1;
    cables.count = more;
    return cables;
}

} // namespace closeup
