#include "core/io/failures/down_forms.h"
#include "core/io/failures/port_events.h"
#include "core/io/text/link_speed.h"
#include "core/io/text/table_reader.h"
#include "core/model/base/text.h"
#include "core/model/fabric/name_index.h"

#include <QRegularExpression>

#include <algorithm>

namespace closeup {
namespace {

enum DownColumn {
    DeviceName,
    PortName,
    StateWord,
    SpeedCell,
    WidthCell,
    PeerName,
    PeerPortName,
    AdapterName,
    EventTime
};

const std::vector<ColumnSpec>& downColumns() {
    static const std::vector<ColumnSpec> columns{
        {.headings = {"device",
                      "switch",
                      "node",
                      "hostname",
                      "host",
                      "link",
                      "from",
                      "source",
                      "local device",
                      "device name",
                      "switch name",
                      "node name",
                      "node description",
                      "sysname",
                      "server",
                      "device a",
                      "a device",
                      "src",
                      "name",
                      "node guid",
                      "guid",
                      "设备",
                      "交换机"},
         .required = true,
         .mayBeBlank = true},
        {{"port", "interface", "ifname", "port name", "interface name", "port number", "port num", "intf", "iface",
          "from port", "source port", "local port", "local interface", "port a", "a port", "src port", "端口", "接口"}},
        {{"oper status", "oper state", "oper", "operational status", "ifoperstatus", "link state", "link status",
          "port state", "port status", "state", "status", "状态"}},
        {{"gbps", "speed", "rate", "bandwidth", "oper speed", "link speed", "port speed", "active speed", "速率"},
         false,
         Dimension::Rate},
        {{"width", "link width", "active width"}},
        {{"to", "peer", "neighbor", "neighbour", "remote device", "peer device", "destination", "dst", "device b",
          "b device", "对端设备"}},
        {{"to port", "peer port", "remote port", "neighbor port", "destination port", "dst port", "port b", "b port",
          "对端端口"}},
        {{"adapter", "hca", "nic"}},
        {{"time", "timestamp", "date", "时间"}}};
    return columns;
}

/// Columns that people keep beside a list of what is down, and that say neither which port nor whether it is down.
bool isRemark(const QString& heading) {
    static const QRegularExpression remark(
        R"(\A(?:notes?|comments?|remarks?|reason|cause|ticket|case|rma|owner|assignee|date|since)"
        R"(|downsince|rack|row|site|room|pod|role|model|vendor|serial|severity|priority|备注|原因)\z)");
    return foldedWord(heading).contains(remark);
}

class DownTableReader {
public:
    DownTableReader(const TextFile& file, DownLedger& ledger)
        : file_(file), ledger_(ledger), table_(file, downColumns()), statePlace_(table_.placeOf(StateWord)),
          portPlace_(table_.placeOf(PortName)) {}

    void read() {
        findColumnsByTheirCells();
        while (table_.next())
            ledger_.attempt(table_.where(), [&] { readRow(); });
        events_.settle();
        ledger_.account().add(table_.account());
    }

private:
    /// An unfamiliar heading may stand over the state or the port, and reading the rows without it would fail too much.
    void findColumnsByTheirCells() {
        constexpr int rowsTried = 200;
        const QList<QStringList> rows = table_.preview(rowsTried).rows;
        const QStringList unused = table_.unusedHeadings();
        QList<int> states;
        QList<int> ports;
        for (int place = 0; place < table_.headings().size(); ++place) {
            const QString& heading = table_.headings()[place];
            if (!heading.isEmpty() && !unused.contains(heading))
                continue;
            if (statePlace_ < 0 && holdsStates(rows, place))
                states << place;
            else if (portPlace_ < 0 && holdsPorts(rows, place))
                ports << place;
            else if (!isRemark(heading) &&
                     std::ranges::any_of(rows, [&](auto& row) { return !row.value(place).isEmpty(); }))
                strange_ << (heading.isEmpty() ? QString::number(place + 1) : heading);
        }
        adopt(states, statePlace_, Text::tr("the column %1 was taken for the state"));
        adopt(ports, portPlace_, Text::tr("the column %1 was taken for the port"));
    }

    void adopt(const QList<int>& places, int& chosen, const QString& note) {
        if (places.size() == 1) {
            chosen = places.front();
            table_.markUsed(chosen);
            ledger_.account().warn(file_.at(), note.arg(quoted(table_.headings()[chosen])));
            return;
        }
        for (const int place : places)
            strange_ << table_.headings()[place];
    }

    bool holdsStates(const QList<QStringList>& rows, int place) const {
        static const QRegularExpression otherState("prev|last|old|was|before|expect|desire|plan|bgp|ospf|bfd|lacp");
        static const QRegularExpression state("stat|cond|health|link|oper|状态");
        const QString heading = foldedWord(table_.headings()[place]);
        qsizetype filled = 0;
        qsizetype states = 0;
        bool isPlain = false;
        for (const QStringList& row : rows) {
            const QString cell = row.value(place).toLower();
            filled += cell.isEmpty() ? 0 : 1;
            states += portStateNamed(cell) ? 1 : 0;
            isPlain = isPlain || cell == u"up" || cell == u"down";
        }
        // "off" and "ok" are also said of lamps and fans.
        return states * 2 > filled && !heading.contains(otherState) && (isPlain || heading.contains(state));
    }

    bool holdsPorts(const QList<QStringList>& rows, int place) const {
        static const QRegularExpression portHeading(R"(\A(?:port|if|intf|interface)(?:id|no|nr|label|descr)\z)");
        static const QRegularExpression number(R"(\A\d*\z)");
        if (foldedWord(table_.headings()[place]).contains(portHeading))
            return true;
        // A number may as well count errors as name a port.
        return std::ranges::any_of(rows, [&](const QStringList& row) {
            const DownEntry entry{.device = row.value(table_.placeOf(DeviceName)),
                                  .port = row.value(place),
                                  .spelling = PortSpelling::ByName};
            try {
                return !entry.port.contains(number) && ledger_.isNamed(entry.device) && !ledger_.arcsOf(entry).empty();
            } catch (const InputError&) {
                return false;
            }
        });
    }

    PortStatus stateOfRow(bool hasSpeed) const {
        const QString word = table_.cells().value(statePlace_);
        if (word.isEmpty() && hasSpeed)
            return PortStatus::Unstated;
        if (statePlace_ < 0 && strange_.isEmpty())
            return PortStatus::Unstated;
        if (statePlace_ < 0)
            throw InputError(Text::tr("no column says what is down, and Closeup does not know %1. Add a column "
                                      "\"state\", or keep only the devices and ports that are down")
                                 .arg(quotedList(strange_, 4)));
        if (word.isEmpty())
            throw InputError(Text::tr("the row does not say whether it is down"));
        // IF-MIB's up(1), down(2), notPresent(6) and lowerLayerDown(7).
        if (foldedWord(table_.heading(StateWord)) == u"ifoperstatus" && QStringList{"1", "2", "6", "7"}.contains(word))
            return word == u"1" ? PortStatus::Up : PortStatus::Down;
        if (const std::optional<PortStatus> state = portStateNamed(word))
            return *state;
        throw InputError(Text::tr("%1 is no state that Closeup knows, as down, slow and up are").arg(quoted(word)));
    }

    bool isFilled(int column) const {
        const QString& cell = table_.text(column);
        return !cell.isEmpty() && !isPlaceholder(cell) && foldedWord(cell) != u"auto";
    }

    std::optional<PortSpeed> speedOfRow() const {
        const QString& cell = table_.text(SpeedCell);
        if (isFilled(WidthCell)) {
            const QString& width = table_.text(WidthCell);
            const std::optional<int> lanes =
                laneWidth(width.back().isDigit() && width.front().isDigit() ? width + 'x' : width);
            if (!lanes)
                throw InputError(Text::tr("%1 is no width, as 2x and 4x are").arg(quoted(width)));
            // Beside a width, a number may be the rate of a lane or of the link.
            const std::optional<double> lane = laneGbps(cell);
            return lane ? PortSpeed{.gbps = *lane * *lanes} : PortSpeed{.lanes = *lanes};
        }
        if (!isFilled(SpeedCell))
            return std::nullopt;
        if (laneWidth(cell))
            return parsePortSpeed(cell);
        const double gbps = table_.quantity(SpeedCell).value_or(0);
        // Switches report speeds in Mb/s, and no port runs at 10,000 Gb/s.
        const bool isMbps = gbps >= 10'000 && !table_.headingHasUnit(SpeedCell) && cell.back().isDigit();
        return PortSpeed{.gbps = isMbps ? gbps / 1000 : gbps};
    }

    /// The cables to the row's other device, less those on other ports than it gives.
    Elements linksToPeer(const DownEntry& entry) {
        const Fabric& fabric = ledger_.fabric();
        const auto arcsAt = [&](const QString& device, const QString& port) {
            std::vector<ArcId> arcs = port.isEmpty() ? std::vector<ArcId>() : ledger_.arcsOf({device, port});
            for (const Element& element : port.isEmpty() ? ledger_.named(device) : Elements()) {
                for (const NodeId node : nodesOf(fabric, element))
                    std::ranges::copy(fabric.arcsFrom(node), std::back_inserter(arcs));
            }
            std::ranges::sort(arcs);
            return arcs;
        };
        const std::vector<ArcId> far = arcsAt(table_.text(PeerName), table_.text(PeerPortName));
        Elements links;
        for (const ArcId arc : arcsAt(entry.device, entry.port)) {
            if (std::ranges::binary_search(far, reversed(arc)))
                links.emplace_back(linkOf(arc));
        }
        if (links.empty())
            throw InputError(Text::tr("no cable joins %1 and %2").arg(entry.device, table_.text(PeerName)));
        return links;
    }

    /// A row with no port fails a whole device only where nothing else in the table could be its port.
    void requireWholeDevice(const DownEntry& entry) {
        const Fabric& fabric = ledger_.fabric();
        const Elements named = ledger_.named(entry.device);
        const bool hasSwitch = std::ranges::any_of(named, [&](const Element& element) {
            return std::ranges::any_of(nodesOf(fabric, element), [&](NodeId node) { return !fabric.isEndpoint(node); });
        });
        if (hasSwitch && portPlace_ < 0 && !strange_.isEmpty())
            throw InputError(Text::tr("the row may be about one port of %1, and Closeup does not know %2. Head the "
                                      "column of ports \"port\", or remove the others")
                                 .arg(quoted(entry.device), quotedList(strange_, 4)));
        const bool isCut = table_.cells().size() <= portPlace_ || table_.has(PeerName);
        static const QRegularExpression ofPorts("port|link|interface|ifoper");
        if (hasSwitch && (statePlace_ < 0 ? isCut : foldedWord(table_.headings()[statePlace_]).contains(ofPorts)))
            throw InputError(Text::tr("the row gives no port of %1").arg(quoted(entry.device)));
        if (hasSwitch && portPlace_ >= 0)
            warnOnce(Text::tr("a row whose port is blank was taken for its whole switch"));
    }

    /// The row's own port decides, but the list or the fabric may be out of date.
    void checkPeer(const DownEntry& entry) {
        if (!ledger_.isNamed(table_.text(PeerName)) || ledger_.arcsOf(entry).empty())
            return;
        try {
            linksToPeer(entry);
        } catch (const InputError&) {
            warnOnce(Text::tr("in the fabric, the cable on this port has another far end than the row gives"));
        }
    }

    void warnOnce(const QString& cause) {
        if (!warned_.contains(cause))
            ledger_.account().warn(table_.where(), cause);
        warned_ << cause;
    }

    void readRow() {
        DownEntry entry{.device = table_.text(DeviceName), .port = table_.cells().value(portPlace_)};
        // pandas writes whole numbers so, once a column has a blank.
        static const QRegularExpression pointZero(R"(\A(\d+)\.0\z)");
        entry.port.replace(pointZero, "\\1");
        if (entry.device.isEmpty())
            throw InputError(Text::tr("the column %1 is blank in this row").arg(quoted(table_.heading(DeviceName))));
        if (const QString& adapter = table_.text(AdapterName); entry.port.isEmpty())
            entry.port = adapter;
        else if (ledger_.isNamed(entry.device + u' ' + adapter) && !adapter.isEmpty())
            entry.device += u' ' + adapter;
        entry.state = stateOfRow(isFilled(SpeedCell) || isFilled(WidthCell));
        if (entry.state != PortStatus::Down)
            entry.speed = speedOfRow();
        const bool isZero = entry.speed && entry.speed->gbpsOn(1) == 0;
        if (entry.state == PortStatus::Unstated &&
            (entry.speed ? isZero && !strange_.isEmpty() : !table_.text(SpeedCell).isEmpty()))
            throw InputError(Text::tr("the row does not say whether it is down"));
        if (entry.port.isEmpty() && !table_.text(PeerName).isEmpty()) {
            ledger_.take(table_.where(), linksToPeer(entry), entry.state, entry.speed);
            return;
        }
        if (entry.port.isEmpty() && entry.state != PortStatus::Up)
            requireWholeDevice(entry);
        if (!entry.port.isEmpty() && entry.state != PortStatus::Up)
            checkPeer(entry);
        // With times and states, the table is a log.
        if (table_.has(EventTime) && statePlace_ >= 0)
            events_.add(table_.where(), entry, table_.text(EventTime));
        else
            ledger_.take(table_.where(), entry);
    }

    const TextFile& file_;
    DownLedger& ledger_;
    PortEvents events_{ledger_};
    TableReader table_;
    int statePlace_;
    int portPlace_;
    /// The headings whose cells might change what a row means.
    QStringList strange_;
    QSet<QString> warned_;
};

} // namespace

bool isDownTable(const Fabric& fabric, const TextFile& file) {
    const std::optional<TableReader> table = TableReader::find(file, downColumns());
    // A device may well be called "switch".
    if (!table || !fabric.nameIndex().nodes(table->heading(DeviceName)).empty())
        return false;
    // So may a word of a title, and then no device stands below it.
    return table->has(PortName) || table->has(StateWord) || table->placeOf(DeviceName) == 0 ||
           std::ranges::any_of(table->preview(50).rows, [&](const QStringList& row) {
               const QString cell = row.value(table->placeOf(DeviceName));
               return !fabric.nameIndex().spelledLike(cell).empty();
           });
}

bool isTableOfPortStates(const TextFile& file) {
    const std::optional<TableReader> table = TableReader::find(file, downColumns());
    return table && table->has(PortName) && !table->has(PeerName) &&
           (table->has(StateWord) || table->unusedHeadings().isEmpty());
}

void readDownTable(const TextFile& file, DownLedger& ledger) {
    DownTableReader(file, ledger).read();
}

} // namespace closeup
