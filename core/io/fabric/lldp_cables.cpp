// From what each device says of its neighbours to cables. The two ends of one seldom spell names and ports alike.

#include "core/io/fabric/lldp.h"
#include "core/model/base/text.h"
#include "core/model/fabric/inference/name_hints.h"

#include <QRegularExpression>
#include <QSet>

#include <array>
#include <map>

namespace closeup {
namespace {

using LldpReports = std::vector<LldpNeighbour>;

bool isMacAddress(const QString& text) {
    static const QRegularExpression address(R"(^(?:(?:[\da-f]{2}[:-]){5}[\da-f]{2}|(?:[\da-f]{4}\.){2}[\da-f]{4})$)",
                                            QRegularExpression::CaseInsensitiveOption);
    return text.contains(address);
}

bool isSwitchPortName(const QString& port) {
    static const QRegularExpression name(R"(^(?:Ethernet|Eth|swp|etp|[gx]e-|et-|\w*GigE|\w*GigabitEthernet)\d)");
    return port.contains(name);
}

/// Arista's tables shorten the names that its neighbours give in full. A VLAN's subinterface shares its port's cable.
QString fullPortName(QString port) {
    static const QRegularExpression ethernet(R"(^Et(?=\d))");
    static const QRegularExpression management(R"(^Ma(?=\d))");
    static const QRegularExpression vlan(R"(\.\d+$)");
    return isMacAddress(port) ? port
                              : port.replace(ethernet, "Ethernet").replace(management, "Management").remove(vlan);
}

/// A port that is identified by an address or an index often has its name as its description.
QString farPortName(const LldpNeighbour& report) {
    static const QRegularExpression index(R"(^\d+$)");
    static const QRegularExpression lldpad(R"(^Interface +\d+ as )");
    const QString described = QString(report.portDescription).remove(lldpad);
    const bool isName = !described.contains(u' ') && (isHostPort(described) || isSwitchPortName(described));
    return fullPortName(isName && (isMacAddress(report.portId) || report.portId.contains(index)) ? described
                                                                                                 : report.portId);
}

/// Gives "leaf1", "LEAF1" and "leaf1.dc.example" one spelling, unless there is a "leaf1.lab.example" too.
void unifyHostNames(FileWiring& wiring, LldpReports& reports) {
    QMap<QString, QString> spellings;
    for (const auto member : {&LldpNeighbour::device, &LldpNeighbour::systemName}) {
        for (const LldpNeighbour& report : reports) {
            if (const QString key = (report.*member).toLower(); !key.isEmpty() && !spellings.contains(key))
                spellings[key] = report.*member;
        }
    }
    constexpr qsizetype longestHostName = 253;
    QMap<QString, QStringList> longer;
    for (const QString& name : spellings.keys()) {
        QString shorter = name.size() > longestHostName ? QString() : name;
        do {
            shorter.truncate(shorter.lastIndexOf(u'.'));
        } while (!shorter.isEmpty() && !spellings.contains(shorter));
        if (!shorter.isEmpty())
            longer[shorter] << name;
    }
    for (auto each = longer.cbegin(); each != longer.cend(); ++each) {
        if (each->size() == 1)
            spellings[each->first()] = spellings.value(each.key());
        else
            wiring.warn(0, Text::tr("%1 could be any of %2, and was taken as a device of its own")
                               .arg(quoted(each.key()), quotedList(*each, 4)));
    }
    for (LldpNeighbour& report : reports) {
        report.device = spellings.value(report.device.toLower());
        report.systemName = spellings.value(report.systemName.toLower());
    }
}

/// Many neighbours may be "localhost". One is a device only if something else tells it apart, and nothing else is known
/// of its cable: a NIC's firmware speaks beside its host.
void nameNamelessNeighbours(FileWiring& wiring, LldpReports& reports) {
    QSet<QString> polled;
    for (const LldpNeighbour& report : reports)
        polled << report.device.toLower();
    const auto isNameless = [&](const LldpNeighbour& report) {
        return isMacAddress(report.systemName) ||
               (isDefaultHostName(report.systemName) && !polled.contains(report.systemName.toLower()));
    };
    QSet<std::pair<QString, QString>> known;
    for (const LldpNeighbour& report : reports) {
        if (!isNameless(report))
            known << std::pair(report.device.section(u'.', 0, 0).toLower(), report.port)
                  << std::pair(report.systemName.section(u'.', 0, 0).toLower(), report.portId);
    }
    LldpReports kept;
    for (LldpNeighbour& report : reports) {
        if (isNameless(report)) {
            const QString name = !report.chassisId.isEmpty()       ? report.chassisId
                                 : isMacAddress(report.systemName) ? report.systemName
                                 : isMacAddress(report.portId)     ? report.portId
                                                                   : QString();
            if (name.isEmpty() || known.contains({report.device.section(u'.', 0, 0).toLower(), report.port})) {
                wiring.summary.skip({wiring.file.name}, Text::tr("Neighbours with no name of their own"),
                                    report.device + ':' + report.port);
                continue;
            }
            report.systemName = name;
        }
        kept.push_back(std::move(report));
    }
    reports = std::move(kept);
}

QSet<QString> switchesAmong(const LldpReports& reports) {
    QSet<QString> switches;
    for (const LldpNeighbour& report : reports) {
        for (const auto& [name, port] :
             {std::pair(report.device, report.port), std::pair(report.systemName, report.portId)}) {
            if (!switches.contains(name) && (isSwitchPortName(port) || readName(name).role == NodeRole::Switch))
                switches << name;
        }
    }
    return switches;
}

/// Returns the devices that management ports lead to, less those that are cabled to the fabric's own switches.
QSet<QString> dropManagementReports(FileWiring& wiring, LldpReports& reports, const QSet<QString>& switches) {
    static const QRegularExpression dedicated(R"(^(?:management|mgmt|fxp|bmc|ipmi|idrac|ilo)[\d/]*$)",
                                              QRegularExpression::CaseInsensitiveOption);
    const auto isManagement = [&](const QString& device, const QString& port) {
        return port.contains(dedicated) || (port == u"eth0" && switches.contains(device));
    };
    QSet<QString> managers;
    QStringList ports;
    std::erase_if(reports, [&](const LldpNeighbour& report) {
        const bool isNear = report.isManagement || isManagement(report.device, report.port);
        const bool isFar = isManagement(report.systemName, report.portId);
        if (isNear != isFar)
            managers << (isNear ? report.systemName : report.device);
        if (isNear || isFar)
            ports << (isNear ? report.device + ':' + report.port : report.systemName + ':' + report.portId);
        return isNear || isFar;
    });
    ports.removeDuplicates();
    wiring.summary.skipNamed(wiring.file.at(), Text::tr("Management ports"), ports);
    const QSet<QString> suspects = managers;
    for (const LldpNeighbour& report : reports) {
        if (switches.contains(report.device) && switches.contains(report.systemName) &&
            suspects.contains(report.device) != suspects.contains(report.systemName)) {
            managers.remove(report.device);
            managers.remove(report.systemName);
        }
    }
    return managers;
}

/// A device may have been asked twice. If its answers differ, they are of two devices or of two times.
void dropRepeatedReports(LldpReports& reports) {
    QHash<std::pair<QString, QString>, LldpNeighbour> firstOfPort;
    QSet<QStringList> seen;
    std::erase_if(reports, [&](const LldpNeighbour& report) {
        const QStringList key{report.device, report.port, report.systemName};
        if (seen.contains(key))
            return true;
        seen << key;
        LldpNeighbour& first = firstOfPort[{report.device, report.port}];
        if (first.device.isEmpty())
            first = report;
        if (first.output != report.output)
            throw InputError(report.where,
                             Text::tr("%1 leads to %2 here, and to %3 in another output: two devices have one name, or "
                                      "one output is out of date")
                                 .arg(quoted(report.device + ':' + report.port), quoted(report.systemName),
                                      quoted(first.systemName)));
        return false;
    });
}

/// Outputs in files named "10.0.0.1.txt" give each switch twice: under that name, and under the one that it announces.
/// It shows where two devices that nobody mentions list the two ends of what looks like one cable.
void warnOfSecondNames(FileWiring& wiring, const LldpReports& reports) {
    QSet<QString> mentioned;
    QHash<std::pair<QString, QString>, QString> reporterOfPorts;
    for (const LldpNeighbour& report : reports) {
        mentioned << report.systemName;
        reporterOfPorts.insert({report.port, report.portId}, report.device);
    }
    QStringList doubled;
    for (const LldpNeighbour& report : reports) {
        if (!mentioned.contains(report.device) &&
            reporterOfPorts.value({report.portId, report.port}, report.device) != report.device)
            doubled << report.device;
    }
    doubled.removeDuplicates();
    if (!doubled.isEmpty())
        wiring.warn(0, Text::tr("no neighbour calls these devices what their prompts or files do, so each may be in "
                                "the fabric twice: %1. Name each file after its device's host name")
                           .arg(formatList(doubled, 4)));
}

/// What two devices say of each other.
class LldpPair {
public:
    void add(const LldpNeighbour& report) { sides_[report.device <= report.systemName ? 0 : 1].push_back(&report); }

    /// Calls `cable` with one end's report, and the other's if there is one. Returns how many were paired by order.
    template <class AddCable>
    std::size_t match(const AddCable& cable) {
        for (const auto member : {&LldpNeighbour::portId, &LldpNeighbour::portDescription}) {
            matchByName(sides_[0], sides_[1], member, cable);
            matchByName(sides_[1], sides_[0], member, cable);
        }
        // Where neither end calls the other's ports what that one does, only their number can be compared.
        const bool areAliases = usesAliases(sides_[0], sides_[1]) && usesAliases(sides_[1], sides_[0]);
        const std::size_t paired = areAliases ? std::min(sides_[0].size(), sides_[1].size()) : 0;
        for (Side& side : sides_)
            std::ranges::sort(side, naturalLess, [](const LldpNeighbour* each) { return QStringView(each->port); });
        for (std::size_t index = 0; index < sides_[0].size(); ++index)
            cable(*sides_[0][index], index < paired ? sides_[1][index] : nullptr);
        for (std::size_t index = paired; index < sides_[1].size(); ++index)
            cable(*sides_[1][index], nullptr);
        return sides_[0].size() + sides_[1].size() > 2 ? paired : 0;
    }

private:
    using Side = std::vector<const LldpNeighbour*>;

    template <class AddCable>
    static void matchByName(Side& near, Side& far, QString LldpNeighbour::* farPort, const AddCable& cable) {
        QHash<QString, std::size_t> places;
        for (std::size_t place = 0; place < far.size(); ++place)
            places.insert(far[place]->port.toLower(), place);
        std::erase_if(near, [&](const LldpNeighbour* report) {
            const auto place = places.constFind((report->*farPort).toLower());
            if (place == places.cend() || !far[*place])
                return false;
            cable(*report, std::exchange(far[*place], nullptr));
            return true;
        });
        std::erase(far, nullptr);
    }

    static bool usesAliases(const Side& near, const Side& far) {
        static const QRegularExpression digits(R"(\d+)");
        const auto pattern = [](QString port) { return port.replace(digits, "0"); };
        return !near.empty() && !far.empty() && pattern(near.front()->portId) != pattern(far.front()->port);
    }

    std::array<Side, 2> sides_;
};

} // namespace

void addLldpCables(FileWiring& wiring, std::vector<LldpNeighbour> reports) {
    for (LldpNeighbour& report : reports) {
        report.port = fullPortName(report.port);
        report.portId = farPortName(report);
    }
    nameNamelessNeighbours(wiring, reports);
    unifyHostNames(wiring, reports);
    const QSet<QString> switches = switchesAmong(reports);
    const QSet<QString> managers = dropManagementReports(wiring, reports, switches);
    dropRepeatedReports(reports);
    warnOfSecondNames(wiring, reports);

    QSet<QString> polled;
    std::map<std::pair<QString, QString>, LldpPair> pairs;
    for (const LldpNeighbour& report : reports) {
        polled << report.device;
        pairs[{std::min(report.device, report.systemName), std::max(report.device, report.systemName)}].add(report);
    }
    QStringList unasked;
    const auto device = [&](const QString& name, const QString& port) {
        const bool isNew = !wiring.find(name).valid();
        const NodeId node = wiring.device(name);
        if (switches.contains(name))
            wiring.devices[node].hints.role = NodeRole::Switch;
        else if (isHostPort(port) || isMacAddress(port))
            wiring.devices[node].hints.role = NodeRole::Endpoint;
        if (managers.contains(name))
            wiring.devices[node].leftOutAs = Text::tr("Management nodes");
        else if (isNew && switches.contains(name) && !polled.contains(name))
            unasked << name;
        return node;
    };
    double seenTwice = 0;
    const auto addCable = [&](const LldpNeighbour& near, const LldpNeighbour* far) {
        const double farGbps = far ? far->gbps : 0;
        const QString& farPort = far ? far->port : near.portId;
        seenTwice += far ? 1 : 0;
        atLocation(near.where, [&] {
            wiring.addCable(
                {.from = device(near.device, near.port),
                 .to = device(near.systemName, farPort),
                 .fromPort = near.port,
                 .toPort = farPort,
                 .gbps = near.gbps > 0 && farGbps > 0 ? std::min(near.gbps, farGbps) : near.gbps + farGbps});
        });
    };
    std::size_t byOrder = 0;
    for (auto& [names, pair] : pairs)
        byOrder += pair.match(addCable);

    wiring.summary.read << Text::tr(
                               "Devices that list neighbours: %1. Cables seen from both ends, and counted once: %2")
                               .arg(formatNumber(static_cast<double>(polled.size())), formatNumber(seenTwice));
    if (byOrder > 0)
        wiring.warn(0, Text::tr("cables whose ends know each other's ports by other names, and were paired in the "
                                "order of their ports: %1")
                           .arg(byOrder));
    if (!unasked.isEmpty())
        wiring.warn(0, Text::tr("there is no output of these switches, so they may have more cables: %1")
                           .arg(formatList(unasked, 4)));
}

} // namespace closeup
