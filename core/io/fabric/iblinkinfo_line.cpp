#include "core/io/fabric/iblinkinfo_line.h"

#include <QRegularExpression>

namespace closeup {

bool IbLinkInfoParser::readHeading(QStringView line) {
    // Old versions put no colon after "Switch".
    static const QRegularExpression heading(R"(^(?:Switch:?\s*0x([0-9a-fA-F]{1,16})\b|(CA|Router):)(.*):$)");
    const QRegularExpressionMatch match = heading.match(line.trimmed().toString());
    if (!match.hasMatch())
        return false;
    node_ = {.kind = match.hasCaptured(1)             ? IbNodeKind::Switch
                     : match.capturedView(2) == u"CA" ? IbNodeKind::Adapter
                                                      : IbNodeKind::Router,
             .guid = match.capturedView(1).toULongLong(nullptr, 16),
             .description = match.captured(3).trimmed()};
    return true;
}

std::optional<IbLinkInfo> IbLinkInfoParser::readPort(QStringView line) const {
    enum { Guid = 1, Name, Lid, Port, Lanes, Rate, State, PhysicalState, PeerGuid, PeerLid, PeerPort, PeerName };
    static const QRegularExpression port(
        R"re(^(?:0x([0-9a-fA-F]{1,16})\s++(?:"(.{0,256}?)"\s++)?)?(\d{1,5})\s++(\d{1,3})\[[\s\d]*+\]\s*+)re"
        R"re(==\(\s*+(?:(\d{1,2})X\s++(?:(\d[\d.]*+) Gbps(?: \(FDR10\))?|[^/]{1,40}?)\s++)?(\w++)/\s*+([^)]*+)\))re"
        R"re((?:\s*+\(HOQ[^)]*+\))?==>\s*+(?:(?:0x([0-9a-fA-F]{1,16})\s++)?(\d{1,5})\s++(\d{1,3})\[[\s\d]*+\]\s*+)re"
        R"re("(.{0,256})"\s*+\([^"]*\)|\[\s*+\]\s*+""\s*+\(\s*+\)|"Port not available")$)re");
    const QRegularExpressionMatch match = port.match(line.trimmed().toString());
    if (!match.hasMatch())
        return std::nullopt;
    IbLinkInfo info{.local = node_,
                    .state = match.captured(State),
                    .physicalState = match.captured(PhysicalState).trimmed(),
                    .lanes = match.capturedView(Lanes).toInt(),
                    .laneSignalGbps = match.capturedView(Rate).toDouble()};
    if (match.hasCaptured(Name))
        info.local = {.description = match.captured(Name).trimmed()};
    // Only an adapter's or a router's row starts with a bare GUID. One that does not fit its heading has lost its own.
    else if (match.hasCaptured(Guid) == (node_.kind == IbNodeKind::Switch))
        info.local = {};
    if (match.hasCaptured(Guid))
        info.local.guid = match.capturedView(Guid).toULongLong(nullptr, 16);
    info.local.lid = match.capturedView(Lid).toInt();
    info.local.port = match.capturedView(Port).toInt();
    if (match.hasCaptured(PeerPort))
        info.peer = IbLinkEnd{.guid = match.capturedView(PeerGuid).toULongLong(nullptr, 16),
                              .description = match.captured(PeerName).trimmed(),
                              .lid = match.capturedView(PeerLid).toInt(),
                              .port = match.capturedView(PeerPort).toInt()};
    return info;
}

bool looksLikeIbLinkInfo(QStringView line) {
    return line.contains(u"] ==(") || line.contains(u")==>");
}

} // namespace closeup
