// The two outputs of ibnetdiscover, ibdiagnet's copy of the first, and the input of ibsim. Terminals lose tabs, so no
// field needs one before it.

#include "core/io/fabric/ib_dump.h"

#include <QRegularExpression>

namespace closeup {
namespace {

/// From the "4xNDR" or "4x NDR" after a text's last quote; 0 if there is none, as in the input of ibsim.
double labelledGbps(IbDump& dump, const QString& text, qint64 line) {
    static const QRegularExpression label(R"((?<!\w)(\d{1,2})x ?(\S*))");
    const QRegularExpressionMatch match = label.match(text, text.lastIndexOf(u'"') + 1);
    return match.hasMatch() ? dump.linkGbps(match.capturedView(1).toInt(), match.capturedView(2), line) : 0;
}

/// The text between the first and the last double quote, which may hold others.
QString descriptionIn(const QString& comment) {
    const qsizetype open = comment.indexOf(u'"');
    const qsizetype close = comment.lastIndexOf(u'"');
    return close > open ? comment.mid(open + 1, close - open - 1) : QString();
}

/// From "Switch", "SW", "Rt", "RT", or an id such as "S-0002c9030004e938".
IbNodeKind kindByInitial(QStringView word) {
    return word.startsWith(u'S')   ? IbNodeKind::Switch
           : word.startsWith(u'R') ? IbNodeKind::Router
                                   : IbNodeKind::Adapter;
}

/// The last LID in a text, outside its quotes.
int lidIn(const QString& text) {
    static const QRegularExpression lid(R"(\blid (\d{1,5})\b)");
    return lid.match(text, text.lastIndexOf(u'"') + 1).capturedView(1).toInt();
}

/// A port line gives the peer's address: its port's GUID in the last brackets before the comment, and its LID.
IbAddress peerAddressIn(const QString& port, const QString& rest) {
    static const QRegularExpression guid(R"(^[^#"]*\(([[:xdigit:]]{3,16})\))");
    return {port.left(4).toInt(), lidIn(rest), guid.match(rest).capturedView(1).toULongLong(nullptr, 16)};
}

} // namespace

void readIbnetdiscover(IbDump& dump) {
    static const QRegularExpression record(R"re(^(Switch|Ca|Hca|Rt)\s*(\d{1,4})\s*"([^"]+)"(.*)$)re");
    // In brackets after a port's number come its label on the panel and its GUID.
    static const QRegularExpression port(
        R"re(^\[(\d+)\](?:\[ext \d+\])?(?:\s*\([^()"]*\)){0,2}\s*"([^"]+)"\s*\[(\d+)\](.*)$)re");
    // The ports after a record that was passed over would go to the node before it.
    static const QRegularExpression damaged(
        R"(^(?:\[\d+(?:$|\](?!\s*[+-]?\s*[A-Za-z]))|(?:Switch|Ca|Hca|Rt)\s*\d*\s*(?:"|$))|^[^#].*"[SHR]-[0-9a-f]{16}")");
    static const QRegularExpression setting(
        R"(^(?:sysimgguid=0x(\w+)|(?:vendid|devid|switchguid|caguid|rtguid)=|Non-Chassis Nodes$|Chassis \d|Hostname: ))");
    NodeId current;
    quint64 systemGuid = 0;
    for (LineReader lines(dump.wiring.file); lines.next();) {
        const QString line = lines.line().toString();
        const qint64 number = lines.where().line;
        atLocation(lines.where(), [&] {
            if (const auto head = record.match(line); head.hasMatch()) {
                current = dump.addNode(head.captured(3),
                                       {kindByInitial(head.capturedView(1)), descriptionIn(head.captured(4)),
                                        head.captured(2).toInt(), std::exchange(systemGuid, 0)});
                dump.markRecorded(current, number);
                dump.addAddress(current, {.lid = lidIn(head.captured(4))});
            } else if (const auto cable = port.match(line); cable.hasMatch() && current.valid()) {
                const QString peerId = cable.captured(2);
                NodeId peer = dump.wiring.find(peerId);
                // The ids of ibsim are free text, where "Rack1" is no router.
                if (!peer.valid())
                    peer = dump.addNode(peerId,
                                        {peerId.startsWith(u'S') || peerId.startsWith(u"R-") ? kindByInitial(peerId)
                                                                                             : IbNodeKind::Adapter,
                                         descriptionIn(cable.captured(4))});
                dump.addAddress(peer, peerAddressIn(cable.captured(3), cable.captured(4)));
                dump.wiring.addCable({.from = current,
                                      .to = peer,
                                      .fromPort = cable.captured(1),
                                      .toPort = cable.captured(3),
                                      .gbps = labelledGbps(dump, cable.captured(4), number),
                                      .line = number});
            } else if (const auto known = setting.match(line); known.hasMatch()) {
                if (known.hasCaptured(1))
                    systemGuid = known.capturedView(1).toULongLong(nullptr, 16);
            } else if (line.contains(damaged)) {
                refuseCutLine(line);
            } else {
                dump.skip(lines);
            }
        });
    }
    dump.warnOfMissingRecords();
}

void readIbnetdiscoverPorts(IbDump& dump) {
    static const QString end = R"((SW|CA|RT)\s+\d+\s+(\d+)\s+(0x[0-9a-fA-F]+))";
    static const QRegularExpression start(R"(^(?:SW|CA|RT)\s+\d)");
    static const QRegularExpression cabled('^' + end + R"((.*?)-\s+)" + end + R"(\s*\(\s*'(.*)' - '(.*)'\s*\)$)");
    static const QRegularExpression uncabled('^' + end + R"([^'-]*'(.*)'$)");
    for (LineReader lines(dump.wiring.file); lines.next();) {
        const QString line = lines.line().toString();
        if (!line.contains(start)) {
            // With -s, discovery reports its progress.
            if (!line.startsWith(u"DR path "))
                dump.skip(lines);
            continue;
        }
        atLocation(lines.where(), [&] {
            const auto both = cabled.match(line);
            const auto match = both.hasMatch() ? both : uncabled.match(line);
            if (!match.hasMatch())
                refuseCutLine(line);
            const NodeId from = dump.addNode(match.captured(3), {kindByInitial(match.capturedView(1)),
                                                                 match.captured(both.hasMatch() ? 8 : 4),
                                                                 match.captured(2).left(4).toInt()});
            // The LID stands between an end's kind and its port.
            const auto addAddress = [&](NodeId node, int kind) {
                const qsizetype first = match.capturedEnd(kind);
                dump.addAddress(node, {match.captured(kind + 1).left(4).toInt(),
                                       QStringView(line).sliced(first, match.capturedStart(kind + 1) - first).toInt()});
            };
            addAddress(from, 1);
            if (!both.hasMatch())
                return;
            const NodeId to = dump.addNode(both.captured(7), {kindByInitial(both.capturedView(5)), both.captured(9)});
            addAddress(to, 5);
            dump.wiring.addCable({.from = from,
                                  .to = to,
                                  .fromPort = both.captured(2),
                                  .toPort = both.captured(6),
                                  .gbps = labelledGbps(dump, both.captured(4), lines.where().line),
                                  .line = lines.where().line});
        });
    }
}

} // namespace closeup
