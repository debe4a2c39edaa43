#include "core/io/fabric/iblinkinfo_line.h"
#include "core/io/failures/down_forms.h"
#include "core/io/text/link_speed.h"
#include "core/model/base/text.h"
#include "core/model/fabric/name_index.h"
#include "core/model/fabric/names.h"
#include "core/model/fabric/spelling.h"

#include <QRegularExpression>

namespace closeup {
namespace {

/// iblinkinfo prints the rate of the signal, which is a little above a generation's nominal one.
double nominalLaneGbps(double signalGbps) {
    for (const char16_t* generation : {u"XDR", u"NDR", u"HDR", u"EDR", u"FDR", u"QDR", u"DDR", u"SDR"}) {
        if (const double gbps = laneGbps(generation).value_or(0); gbps <= signalGbps)
            return gbps;
    }
    return 0;
}

class InfinibandListReader {
public:
    explicit InfinibandListReader(DownLedger& ledger) : ledger_(ledger), fabric_(ledger.fabric()) {}

    void read(const TextFile& file) {
        for (LineReader lines(file); lines.next();)
            ledger_.attempt(lines.where(), [&] { readLine(lines.line().toString(), lines.where()); });
        if (!withErrors_.isEmpty())
            ledger_.account().warn(file.at(),
                                   Text::tr("counters do not say what is down now, so errors alone fail none of "
                                            "these ports; ibqueryerrors -r gives their states: %1")
                                       .arg(formatList(withErrors_, 8)));
        if (!downed_.isEmpty())
            ledger_.account().warn(
                file.at(),
                Text::tr("these have been down since their counters were cleared: %1").arg(formatList(downed_, 8)));
    }

private:
    void readLine(const QString& line, const Location& where) {
        static const QRegularExpression errorsFor(R"re(^(?:Errors|Data Counters) for (?:0x\w+ )?"(.*)"$)re");
        static const QRegularExpression counters(R"(^GUID 0x([0-9a-fA-F]{1,16}) port (\d{1,3}|ALL):)");
        static const QString linkInfo = "Link info:";
        if (parser_.readHeading(line) || line.startsWith(u"##"))
            return;
        if (const auto heading = errorsFor.match(line); heading.hasMatch()) {
            counted_ = {.description = heading.captured(1).trimmed()};
        } else if (const auto port = counters.match(line); port.hasMatch()) {
            counted_.guid = port.capturedView(1).toULongLong(nullptr, 16);
            counted_.port = port.capturedView(2).toInt();
            takeCounters(line, where);
        } else if (std::optional<IbLinkInfo> info =
                       parser_.readPort(QStringView(line).mid(line.startsWith(linkInfo) ? linkInfo.size() : 0))) {
            if (line.startsWith(linkInfo))
                info->local = {.guid = counted_.guid, .description = counted_.description, .port = info->local.port};
            takePort(*info, where);
        } else if (looksLikeIbLinkInfo(line)) {
            throw InputError(Text::tr("%1 is no complete port line: the file may be cut off").arg(quoted(line)));
        } else {
            ledger_.skip(where, Text::tr("Lines that are about no port"), line);
        }
    }

    /// Descriptions repeat, and the GUID of an adapter's port may be that of its node, or one or two more.
    QString deviceOf(const IbLinkEnd& end) const {
        const auto nodeWith = [&](quint64 guid) {
            const auto found = fabric_.nameIndex().spelledLike("0x" + QString::number(guid, 16));
            return found.size() == 1 && std::holds_alternative<NodeId>(found.front()) ? std::get<NodeId>(found.front())
                                                                                      : NodeId();
        };
        const NodeId own = nodeWith(end.guid);
        if (own.valid() && (!fabric_.isEndpoint(own) || fabric_.node(own).name == end.description))
            return uniqueName(fabric_, own);
        if (fabric_.nameIndex().spelledLike(end.description).size() == 1)
            return end.description;
        for (const NodeId node : {own, nodeWith(end.guid - end.port)}) {
            if (node.valid() && fabric_.isEndpoint(node) && end.kind != IbNodeKind::Switch)
                return uniqueName(fabric_, node);
        }
        if (end.description.isEmpty() && end.guid == 0)
            throw InputError(
                Text::tr("no heading above this line names its switch; iblinkinfo -l names it on each line"));
        return end.description.isEmpty() ? "0x" + QString::number(end.guid, 16) : end.description;
    }

    DownEntry entryOf(const IbLinkEnd& end) const {
        DownEntry entry{.device = deviceOf(end), .port = QString::number(end.port), .mayBeEmpty = true};
        // A cabling plan has the host, and the adapter as its port.
        if (const QString host = entry.device.section(u' ', 0, 0);
            !ledger_.isNamed(entry.device) && ledger_.isNamed(host)) {
            entry.port = entry.device.section(u' ', 1);
            entry.device = host;
        }
        return entry;
    }

    void takePort(const IbLinkInfo& info, const Location& where) {
        const QString inside = "Aggregation Node";
        if (info.local.description.contains(inside) || (info.peer && info.peer->description.contains(inside))) {
            ledger_.skip(where, Text::tr("Aggregation nodes inside switches"), {});
            return;
        }
        DownEntry entry = entryOf(info.local);
        entry.state = info.isActive() ? PortStatus::Up : PortStatus::Down;
        entry.speed = PortSpeed{.gbps = info.lanes * nominalLaneGbps(info.laneSignalGbps)};
        ledger_.take(where, entry);
    }

    void takeCounters(const QString& line, const Location& where) {
        const DownEntry entry = entryOf(counted_);
        const bool isOfAllPorts = counted_.port == 0;
        ledger_.named(entry.device);
        const QString title = shortDeviceName(entry.device) + (isOfAllPorts ? QString() : u':' + entry.port);
        ledger_.pass(where, Text::tr("Counters of %1").arg(title));
        if (!isOfAllPorts)
            withErrors_ << title;
        if (!isOfAllPorts && line.contains(u"[LinkDownedCounter == "))
            downed_ << title;
    }

    DownLedger& ledger_;
    const Fabric& fabric_;
    IbLinkInfoParser parser_;
    /// The port whose counters ibqueryerrors gave last.
    IbLinkEnd counted_;
    QStringList withErrors_;
    QStringList downed_;
};

} // namespace

bool isInfinibandList(const TextFile& file) {
    static const QRegularExpression line(
        R"(\] ==\(.*\)==>|^GUID 0x[0-9a-fA-F]+ port \w+:|^## Summary: \d+ nodes checked)");
    return hasLineMatching(file, line);
}

void readInfinibandList(const TextFile& file, DownLedger& ledger) {
    InfinibandListReader(ledger).read(file);
}

} // namespace closeup
