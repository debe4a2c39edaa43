#include "core/io/fabric/attributes.h"
#include "core/io/fabric/cabling_row.h"
#include "core/io/fabric/formats.h"
#include "core/io/fabric/patch_panels.h"
#include "core/io/text/csv_writer.h"
#include "core/io/text/link_speed.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"
#include "core/model/fabric/inference/name_hints.h"
#include "core/model/fabric/name_tally.h"
#include "core/model/fabric/names.h"

#include <QRegularExpression>

namespace closeup {
namespace {

/// Some of NetBox's exports name no device, and their ids or ports must not pass for devices.
void refuseNamelessNetBox(const TextFile& file, const std::optional<TableReader>& table) {
    static const std::vector<ColumnSpec> ids{{{"termination a id", "side a id"}, true},
                                             {{"termination b id", "side b id"}, true}};
    const QString advice = Text::tr("In NetBox's list of cables, add the columns \"Device A\" and \"Device B\" with "
                                    "Configure Table, then export the current view");
    if (!table && TableReader::find(file, ids))
        throw InputError(file.at(),
                         Text::tr("this NetBox export holds database ids and no device names. %1").arg(advice));
    const auto isHeaded = [&](const QString& word) {
        return std::ranges::any_of(table->headings(), [&](const QString& each) { return foldedWord(each) == word; });
    };
    if (table && foldedWord(table->heading(FromDevice)) == u"terminationa" && !table->has(FromPort) &&
        (isHeaded("id") || isHeaded("label")))
        throw InputError(file.at(), Text::tr("this NetBox export holds ports and no device names. %1").arg(advice));
}

IdVector<NodeId, bool> devicesWithSwpPorts(const FileWiring& wiring) {
    IdVector<NodeId, bool> hasOne(wiring.devices.size());
    for (const Cable& cable : wiring.cables) {
        hasOne[cable.from] = hasOne[cable.from] || cable.fromPort.startsWith(u"swp");
        hasOne[cable.to] = hasOne[cable.to] || cable.toPort.startsWith(u"swp");
    }
    return hasOne;
}

class CablingReader {
public:
    CablingReader(FileWiring& wiring, TableReader table, const ImportOptions& options)
        : wiring_(wiring), table_(std::move(table)), dialect_(dialectOf(table_)),
          maySkipSpeeds_(options.hostGbps > 0 || options.trunkGbps > 0) {
        panels_.hasDelays = table_.has(Delay);
    }

    void read() {
        survey();
        while (table_.next())
            atLocation(table_.where(), [&] { readRow(); });
        // A switch that is left with one cable must not pass for an endpoint.
        for (const QString& name : thinned_) {
            const NodeId node = wiring_.find(name);
            if (node.valid() && wiring_.devices[node].hints.role == NodeRole::Unknown &&
                readName(name).role == NodeRole::Switch)
                wiring_.devices[node].hints.role = NodeRole::Switch;
        }
        if (dialect_ != CablingDialect::Closeup) {
            tracePatchPanels(wiring_, panels_);
            const IdVector<NodeId, bool> isCumulus = devicesWithSwpPorts(wiring_);
            leaveOutManagementPorts(wiring_, [&](NodeId node) { return isCumulus[node]; });
        }
        warnOfOddNames();
        report();
    }

private:
    /// Learns what depends on all the rows. Keeping a row costs many times more than looking at it, so the limits are
    /// checked here too.
    void survey() {
        const qint64 rows = table_.countRowsLeft();
        wiring_.requireCableCount(rows, 0);
        if (2 * rows <= limits::endpoints + limits::switches && !table_.has(CableCount) && !table_.has(CableStatus) &&
            !table_.has(FromSite))
            return;
        NameTally devices;
        qint64 cables = 0;
        isPlan_ = table_.has(CableStatus);
        QHash<QString, QString> siteOfName;
        for (TableReader row = table_; row.next();) {
            if (!whyOutsideNetwork(row, dialect_).isEmpty())
                continue;
            atLocation(row.where(), [&] {
                isPlan_ = isPlan_ && cableUseOf(row) != CableUse::InUse;
                cables += row.has(CableCount) ? cablesOfRow(row, dialect_).count : 1;
                wiring_.requireCableCount(cables, row.where().line);
                for (const int side : {0, 1}) {
                    const QString& name = row.text(FromDevice + side);
                    devices.add(name);
                    const QString& site = row.text(FromSite + side);
                    if (!site.isEmpty() && *siteOfName.insert(name, siteOfName.value(name, site)) != site)
                        atSeveralSites_ << name;
                }
                FileWiring::requireDeviceCount(devices.count());
            });
        }
    }

    QString whyLeftOut() const {
        if (QString reason = whyOutsideNetwork(table_, dialect_); !reason.isEmpty())
            return reason;
        const CableUse use = cableUseOf(table_);
        return use == CableUse::Planned && !isPlan_ ? Text::tr("Cables that are only planned")
               : use == CableUse::Retired           ? Text::tr("Cables that are out of use")
               : use == CableUse::Down              ? Text::tr("Cables that are down or disabled")
               : table_.quantity(CableCount) == 0   ? Text::tr("Rows with a count of 0")
                                                    : QString();
    }

    void readRow() {
        if (const QString reason = whyLeftOut(); !reason.isEmpty()) {
            table_.skipRow(reason);
            thinned_ << table_.text(FromDevice) << table_.text(ToDevice);
            return;
        }
        const RowCables cables = cablesOfRow(table_, dialect_);
        Cable cable = ratedCable(cables);
        wiring_.requireCableCount(std::ssize(wiring_.cables) + cables.count, cable.line);
        for (qint64 index = 0; index < cables.count; ++index) {
            std::tie(cable.from, cable.fromPort) = readEnd(cables.end(0, index), 0);
            std::tie(cable.to, cable.toPort) = readEnd(cables.end(1, index), 1);
            if (cables.isBreakout)
                panels_.legs << wiring_.cables.size();
            wiring_.addCable(cable);
        }
        breakouts_ += cables.isBreakout ? 1 : 0;
        multipleRows_ += cables.count > 1 && !cables.isBreakout ? 1 : 0;
        for (const std::vector<RowEnd>& ends : cables.ends) {
            if (dialect_ == CablingDialect::NetBox && ends.front().device != ends.back().device &&
                ends.front().port != ends.back().port)
                warnOnce(Text::tr("NetBox lists a cable's devices and its ports in no fixed order, so a port's name "
                                  "may be that of another device of the same cable"));
        }
    }

    /// With the speed and delay of each of the row's cables.
    Cable ratedCable(const RowCables& cables) {
        Cable cable = cableOfRow(table_, Speed);
        if (const Cable far = cableOfRow(table_, FarSpeed); far.gbps > 0 && (cable.gbps == 0 || far.gbps < cable.gbps))
            cable = far;
        cable.delayUs = table_.quantity(Delay).value_or(cable.delayUs);
        static const QRegularExpression legs(R"(^(?:\d+G? ?(?:->|to|:) ?)?\d+ ?[x×*] ?(\d+ ?G)[\w/]*$)",
                                             QRegularExpression::CaseInsensitiveOption);
        static const QStringList whole{"", "no", "n", "false", "none", "na", "0", "1", "1x"};
        const QString& mode = table_.text(BreakoutMode);
        if (const QRegularExpressionMatch match = mode.isEmpty() ? QRegularExpressionMatch() : legs.match(mode);
            match.hasMatch()) {
            const double legGbps = parseQuantity(match.captured(1), Dimension::Rate);
            if (cable.gbps > 0 && cable.gbps <= legGbps)
                return cable;
            assumeOnce(Text::tr("A cable with a breakout mode such as 4x100G was taken as one leg, at a leg's speed."));
            cable.gbps = legGbps;
            cable.speedLacksUnit = false;
        } else if (cables.isBreakout && cable.gbps > 0) {
            assumeOnce(Text::tr("The speed of a cable with several far ends was divided evenly among its legs."));
            cable.gbps /= static_cast<double>(cables.count);
        } else if (!mode.isEmpty() && !cables.isBreakout && !whole.contains(foldedWord(mode))) {
            warnOnce(Text::tr("a row that is marked as a breakout was taken as one leg, at the row's speed. If that is "
                              "the speed of the whole port, write the mode as in 4x100G"));
        }
        if (cable.gbps == 0 && !maySkipSpeeds_ && table_.headingHasUnit(Speed))
            throw InputError(Text::tr("the column %1 is blank in this row. Fill it in, or give a speed for such links")
                                 .arg(quoted(table_.heading(Speed))));
        return cable;
    }

    std::pair<NodeId, QString> readEnd(RowEnd end, int side) {
        QString server = table_.text(FromServer + side);
        const bool isAdapter = namesAdapter(end);
        if (isAdapter) {
            server = std::exchange(end.device, end.port);
            end.port.remove(0, server.size() + 1);
            wiring_.endpointsAreAdapters = true;
        }
        if (atSeveralSites_.contains(end.device))
            end.device.prepend(table_.text(FromSite + side) + '.');
        const NodeId node = deviceNamed(end.device);
        Device& device = wiring_.devices[node];
        const QString& role = table_.text(FromRole + side);
        if (const std::optional<PanelFace> face = role.isEmpty() ? std::nullopt : panelFaceOfType(role))
            panels_.faceOfEnd.insert(2 * wiring_.cables.size() + side, *face);
        else
            applyRole(device, role);
        if (device.hints.role == NodeRole::Unknown && (isAdapter || isUfmSwitch(end, side)))
            device.hints.role = isAdapter ? NodeRole::Endpoint : NodeRole::Switch;
        if (isPlaceholder(server))
            server.clear();
        if (!server.isEmpty() && !device.hints.server.isEmpty() && server != device.hints.server)
            throw InputError(Text::tr("%1 is in the server %2 here, and in %3 above")
                                 .arg(quoted(device.id), quoted(server), quoted(device.hints.server)));
        if (!server.isEmpty())
            device.hints.server = server;
        return {node, end.port};
    }

    /// People type "Leaf1" in one row and "leaf1" in another. In a textbook, "s1" may be a server and "S1" a switch.
    NodeId deviceNamed(const QString& name) {
        constexpr qsizetype longestSymbol = 2;
        if (const NodeId known = wiring_.find(name); known.valid())
            return known;
        if (dialect_ == CablingDialect::Closeup || name.size() <= longestSymbol)
            return wiring_.device(name);
        NodeId& node = deviceOfLowerCase_[name.toLower()];
        if (node.valid())
            respelt_.insert(name, wiring_.devices[node].id);
        else
            node = wiring_.device(name);
        return node;
    }

    void warnOfOddNames() {
        if (!respelt_.isEmpty())
            wiring_.warn(0, Text::tr("names that differ only in case were taken as one device, such as %1 and %2")
                                .arg(quoted(respelt_.first()), quoted(respelt_.firstKey())));
        const auto isNumber = [](const Device& device) { return device.id.toInt() > 0; };
        if (wiring_.find("0").valid() && std::ranges::none_of(wiring_.devices, isNumber))
            wiring_.warn(0, Text::tr("a device is named \"0\", which is also what a formula makes of an empty cell. If "
                                     "it is no device, exclude it"));
    }

    /// UFM gives a host's port as the description of its adapter: "node7 ibp11s0f0".
    bool namesAdapter(const RowEnd& end) const {
        return dialect_ != CablingDialect::Closeup && end.port.startsWith(end.device + ' ', Qt::CaseInsensitive) &&
               (dialect_ == CablingDialect::Ufm || isHostPort(end.port.sliced(end.device.size() + 1)));
    }

    /// A plan may list only a few of a switch's cables, or only those between switches. No adapter has a third port.
    bool isUfmSwitch(const RowEnd& end, int side) const {
        static const QRegularExpression port(R"(^(?:Blade \d+_Port |Port (?![12]$))\d)",
                                             QRegularExpression::CaseInsensitiveOption);
        return dialect_ == CablingDialect::Ufm &&
               (end.port.contains(port) || namesAdapter({table_.text(ToDevice - side), table_.text(ToPort - side)}));
    }

    void warnOnce(const QString& cause) {
        if (!warned_.contains(cause))
            wiring_.warn(table_.where().line, cause);
        warned_ << cause;
    }

    void assumeOnce(const QString& sentence) {
        if (!wiring_.traits.assumptions.contains(sentence))
            wiring_.traits.assumptions << sentence;
    }

    void report() {
        ImportSummary& summary = wiring_.summary;
        QStringList used;
        for (int column = FromDevice; column <= BreakoutMode; ++column) {
            const QString& key = cablingColumns()[column].headings.first();
            if (table_.has(column) && table_.heading(column) != key)
                used << key + " = " + quoted(table_.heading(column));
        }
        if (!used.isEmpty())
            summary.read << Text::tr("Columns: %1").arg(used.join(", "));
        if (multipleRows_ > 0)
            summary.read << Text::tr("Rows that stand for several cables, each at the row's speed: %1")
                                .arg(formatNumber(multipleRows_));
        if (breakouts_ > 0)
            summary.read << Text::tr("Breakout cables, with a link for each leg: %1").arg(formatNumber(breakouts_));
        if (isPlan_)
            assumeOnce(Text::tr("No cable is in use yet, so those that are planned were taken as the fabric."));
        if (!atSeveralSites_.isEmpty())
            summary.read << Text::tr("Names that are used at several sites, and have the site put in front: %1")
                                .arg(formatNumber(static_cast<double>(atSeveralSites_.size())));
        static const QRegularExpression weighty(
            R"((?<![a-z])(?:lanes?|width|speed|bandwidth|count|qty|quantity|cables|(?:up)?links|status|state)"
            R"(|breakout|weight)(?![a-z]))",
            QRegularExpression::CaseInsensitiveOption);
        if (const QStringList doubtful = table_.unusedHeadings().filter(weighty); !doubtful.isEmpty())
            wiring_.warn(0, Text::tr("the columns %1 were not read, and may change the answer. If one gives a cable's "
                                     "speed, count or status, choose it, as in --column count=HEADING")
                                .arg(quotedList(doubtful, 6)));
        summary.add(table_.account());
    }

    FileWiring& wiring_;
    TableReader table_;
    CablingDialect dialect_;
    bool maySkipSpeeds_;
    /// No row is in use.
    bool isPlan_ = false;
    QSet<QString> atSeveralSites_;
    /// The devices of the rows that were left out.
    QSet<QString> thinned_;
    QSet<QString> warned_;
    QHash<QString, NodeId> deviceOfLowerCase_;
    /// From a later spelling to the first.
    QMap<QString, QString> respelt_;
    PanelClues panels_;
    double breakouts_ = 0;
    double multipleRows_ = 0;
};

} // namespace

Cable cableOfRow(const TableReader& table, int speedColumn) {
    const std::optional<double> gbps = table.quantity(speedColumn);
    if (gbps == 0)
        throw InputError(table.where(), Text::tr("a link's speed must be above 0"));
    const QString& cell = table.text(speedColumn);
    const bool hasUnit =
        table.headingHasUnit(speedColumn) || cell.isEmpty() || cell.back().isLetter() || namedSpeedGbps(cell);
    return {.gbps = gbps.value_or(0), .speedLacksUnit = !hasUnit, .line = table.where().line};
}

bool readCabling(FileWiring& wiring, const ImportOptions& options) {
    std::optional<TableReader> table = findCablingTable(wiring.file, options.columns);
    // The constructor says which of the chosen columns are missing.
    if (!table && !options.columns.isEmpty())
        table = TableReader(wiring.file, cablingColumns(), options.columns);
    if (!options.columns.contains("from"))
        refuseNamelessNetBox(wiring.file, table);
    if (!table)
        return false;
    wiring.summary.format = QT_TRANSLATE_NOOP("stored", "cabling table");
    wiring.mayListBothEnds = true;
    CablingReader(wiring, std::move(*table), options).read();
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
