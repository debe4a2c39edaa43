// The two outputs of ibnetdiscover, and the input of ibsim. Descriptions repeat, so nodes are known by their GUIDs.

#include "core/base/stored_text.h"
#include "core/base/text.h"
#include "core/fabric/inference/name_hints.h"
#include "core/io/fabric/formats.h"

#include <QRegularExpression>
#include <QSet>

namespace closeup {
namespace {

/// Width times nominal lane rate, from the last "4xNDR" or "4x NDR" in a text; 0 if there is none.
double linkRateGbps(const QString& text, FileWiring& wiring) {
    static const QRegularExpression label(R"((?<!\w)(\d{1,2})x ?([SDQFEHNX]DR(?:10)?)(?!\w))");
    static const QHash<QString, double> laneGbps{{"SDR", 2.5}, {"DDR", 5},  {"QDR", 10},  {"FDR10", 10}, {"FDR", 14},
                                                 {"EDR", 25},  {"HDR", 50}, {"NDR", 100}, {"XDR", 200}};
    const QRegularExpressionMatch match = label.match(text, text.lastIndexOf(u'"') + 1);
    const QString generation = match.captured(2);
    if (generation == "SDR" || generation == "DDR" || generation == "QDR") {
        const QString note =
            StoredText::tr("SDR, DDR and QDR links have their nominal speed, of which 80 % carries data.");
        if (!wiring.traits.assumptions.contains(note))
            wiring.traits.assumptions << note;
    }
    return match.captured(1).toInt() * laneGbps.value(generation);
}

NodeId addIbNode(FileWiring& wiring, const QString& id, bool isSwitch, const QString& description) {
    const NodeId node = wiring.device(id);
    Device& device = wiring.devices[node];
    device.hints.role = isSwitch ? NodeRole::Switch : NodeRole::Endpoint;
    if (!description.trimmed().isEmpty())
        device.name = description.trimmed();
    return node;
}

/// The text between the first and the last double quote, which may hold others.
QString descriptionIn(const QString& comment) {
    const qsizetype open = comment.indexOf(u'"');
    return open < 0 ? QString() : comment.mid(open + 1, comment.lastIndexOf(u'"') - open - 1);
}

void warnOfDiscoveryErrors(FileWiring& wiring) {
    static const QRegularExpression failure("bad status|ibwarn|Connection timed out");
    for (LineReader lines(wiring.file); lines.next();) {
        if (!lines.line().contains(u'"') && lines.line().contains(failure)) {
            wiring.warn(lines.where().line,
                        Text::tr("discovery reported an error, so part of the fabric may be missing"));
            return;
        }
    }
}

} // namespace

bool isIbnetdiscover(const TextFile& file) {
    static const QRegularExpression record(R"(^(?:Switch|Ca|Hca|Rt)\s+\d+\s+")");
    return hasLineMatching(file, record);
}

bool isIbPorts(const TextFile& file) {
    static const QRegularExpression port(R"(^(?:(?:SW|CA|RT)\s+\d+\s+\d+\s+0x[0-9a-fA-F]+\s|DR path .* -> new ))");
    return hasLineMatching(file, port);
}

void readIbnetdiscover(FileWiring& wiring) {
    static const QRegularExpression record(R"re(^(Switch|Ca|Hca|Rt)\s+(\d{1,4})\s+"([^"]+)"(.*)$)re");
    static const QRegularExpression port(
        R"re(^\[(\d+)\](?:\[ext \d+\])?\s*(?:\(\w+\))?\s*"([^"]+)"\s*\[(\d+)\](.*)$)re");
    static const QRegularExpression recordStart(R"(^(?:\[|(?:Switch|Ca|Hca|Rt)\s))");
    wiring.summary.format = StoredText::tr("ibnetdiscover output");
    wiring.endpointsAreAdapters = true;
    NodeId current;
    QSet<quint32> recorded;
    for (LineReader lines(wiring.file); lines.next();) {
        const QString line = lines.line().toString();
        atLocation(lines.where(), [&] {
            if (const auto head = record.match(line); head.hasMatch()) {
                const bool isSwitch = head.capturedView(1) == u"Switch";
                current = addIbNode(wiring, head.captured(3), isSwitch, descriptionIn(head.captured(4)));
                wiring.devices[current].portCount = isSwitch ? head.captured(2).toInt() : 0;
                recorded << current.value;
            } else if (const auto cable = port.match(line); cable.hasMatch() && current.valid()) {
                const QString peerId = cable.captured(2);
                NodeId peer = wiring.find(peerId);
                if (!peer.valid())
                    peer = addIbNode(wiring, peerId, peerId.startsWith(u'S'), descriptionIn(cable.captured(4)));
                wiring.addCable({.from = current,
                                 .to = peer,
                                 .fromPort = cable.captured(1),
                                 .toPort = cable.captured(3),
                                 .gbps = linkRateGbps(cable.captured(4), wiring),
                                 .line = lines.where().line});
            } else if (line.contains(recordStart)) {
                throw InputError(
                    Text::tr("%1 is no complete node or port line: the file may be cut off").arg(quoted(line)));
            }
        });
    }
    if (const auto missing = std::ssize(wiring.devices) - recorded.size(); missing > 0)
        wiring.warn(
            0, Text::tr("nodes that appear as a peer but have no record, so the dump may be cut off: %1").arg(missing));
    warnOfDiscoveryErrors(wiring);
}

void readIbPorts(FileWiring& wiring) {
    static const QString end = R"((SW|CA|RT)\s+\d+\s+(\d+)\s+(0x[0-9a-fA-F]+))";
    static const QRegularExpression start(R"(^(?:SW|CA|RT)\s+\d)");
    static const QRegularExpression cabled('^' + end + R"((.*?)-\s+)" + end + R"(\s*\(\s*'(.*)' - '(.*)'\s*\)$)");
    static const QRegularExpression uncabled('^' + end + R"([^'-]*'(.*)'$)");
    wiring.summary.format = StoredText::tr("ibnetdiscover -p output");
    wiring.endpointsAreAdapters = true;
    for (LineReader lines(wiring.file); lines.next();) {
        const QString line = lines.line().toString();
        if (!line.contains(start))
            continue;
        atLocation(lines.where(), [&] {
            const auto both = cabled.match(line);
            const auto match = both.hasMatch() ? both : uncabled.match(line);
            if (!match.hasMatch())
                throw InputError(Text::tr("%1 is no complete port line: the file may be cut off").arg(quoted(line)));
            const bool isSwitch = match.capturedView(1) == u"SW";
            const NodeId from = addIbNode(wiring, match.captured(3), isSwitch, match.captured(both.hasMatch() ? 8 : 4));
            if (int& ports = wiring.devices[from].portCount; isSwitch)
                ports = std::max(ports, match.captured(2).left(4).toInt());
            if (both.hasMatch())
                wiring.addCable(
                    {.from = from,
                     .to = addIbNode(wiring, both.captured(7), both.capturedView(5) == u"SW", both.captured(9)),
                     .fromPort = both.captured(2),
                     .toPort = both.captured(6),
                     .gbps = linkRateGbps(both.captured(4), wiring),
                     .line = lines.where().line});
        });
    }
    warnOfDiscoveryErrors(wiring);
}

void describeAdapters(FileWiring& wiring) {
    // The ports of one adapter share its description; more than this many are strangers with a default one.
    constexpr int mostPorts = 2;
    QHash<QString, int> uses;
    for (const Device& device : wiring.devices)
        ++uses[device.name];
    for (Device& device : wiring.devices) {
        if (device.hints.role != NodeRole::Endpoint || device.name.isEmpty())
            continue;
        if (device.name.contains("Aggregation Node"))
            device.leftOutAs = Text::tr("Aggregation nodes inside switches");
        device.hints.isAnonymous = isFactoryName(device.name) || uses[device.name] > mostPorts;
        if (!device.hints.isAnonymous)
            device.hints.server = device.name.section(u' ', 0, 0);
    }
    // The port that leads to an aggregation node is no socket.
    for (const Cable& cable : wiring.cables) {
        int& ports = wiring.devices[cable.from].portCount;
        if (!wiring.devices[cable.to].leftOutAs.isEmpty() && ports > 0 && cable.fromPort.toInt() == ports)
            --ports;
    }
}

} // namespace closeup
