#include "core/io/failures/port_state.h"

#include "core/io/text/link_speed.h"
#include "core/io/text/table_reader.h"

#include <QHash>
#include <QRegularExpression>

namespace closeup {

std::optional<PortStatus> portStateNamed(QStringView word) {
    static const QHash<QString, PortStatus> states = [] {
        QHash<QString, PortStatus> all;
        // Cisco cuts its words to nine letters.
        for (const QString& each :
             QString("down failed fail faulty off offline dead disabled errdisabled errdisable admindown shutdown "
                     "administrativelydown linkdown operdown polling notconnect notconnec notconnected disconnected "
                     "lowerlayerdown notpresent nocarrier xcvrabsent xcvrabsen sfpabsent linkflape 故障 断开")
                 .split(u' '))
            all.insert(each, PortStatus::Down);
        for (const QString& each : QString("up ok active connected linkup operup online healthy 正常").split(u' '))
            all.insert(each, PortStatus::Up);
        for (const QString& each : QString("slow degraded 降速").split(u' '))
            all.insert(each, PortStatus::Slow);
        return all;
    }();
    // SNMP's tools write "down(2)".
    static const QRegularExpression code(R"(\(\d\)$)");
    const auto found = states.find(foldedWord(word.toString().remove(code)));
    return found == states.end() ? std::nullopt : std::optional(*found);
}

PortSpeed parsePortSpeed(QStringView text) {
    if (const std::optional<int> lanes = laneWidth(text))
        return {.lanes = *lanes};
    return {.gbps = parseQuantity(text, Dimension::Rate)};
}

} // namespace closeup
