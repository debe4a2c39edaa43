#include "tests/support/subnets.h"

#include "core/engine/evaluate/evaluate.h"
#include "core/engine/solver/solution.h"
#include "core/io/evidence/evidence_files.h"
#include "core/io/fabric/fabric_file.h"
#include "core/model/fabric/found_damage.h"
#include "core/model/fabric/names.h"
#include "core/model/scenario/found_in_file.h"

namespace closeup::test {

QByteArray smallSubnetDump() {
    struct End {
        QString id;
        QString name;
        int port = 0;
        int lid = 0;
    };
    const auto guid = [](int number) { return QString::number(number, 16).rightJustified(16, u'0'); };
    const auto leaf = [&](int index, int port) {
        return End{"S-" + guid(0x2000 + index), "leaf" + QString::number(index), port, 1 + index};
    };
    QMap<QString, QString> records;
    const auto addCable = [&](const End& one, const End& other) {
        for (const auto& [from, to] : {std::pair(one, other), {other, one}}) {
            QString& record = records[from.id];
            if (record.isEmpty())
                record = QString("%1 \"%2\" # \"%3\" base port 0 lid %4\n")
                             .arg(from.id.startsWith(u'S') ? "Switch 8" : "Ca 1", from.id, from.name)
                             .arg(from.lid);
            const QString portGuid = to.id.startsWith(u'H')
                                         ? '(' + QString::number(to.id.mid(2).toInt(nullptr, 16) + 1, 16) + ')'
                                         : QString();
            record += QString("[%1] \"%2\"[%3]%4 # \"%5\" lid %6 4xHDR\n")
                          .arg(from.port)
                          .arg(to.id)
                          .arg(to.port)
                          .arg(portGuid, to.name)
                          .arg(to.lid);
        }
    };
    for (int index = 0; index < 16; ++index) {
        const std::div_t place = std::div(index, 4);
        addCable({"H-" + guid(0x1000 + 2 * index), QString("h%1 mlx5_0").arg(index, 2, 10, QChar(u'0')), 1, 16 + index},
                 leaf(place.quot, 1 + place.rem));
        const int spine = place.rem / 2;
        addCable(leaf(place.quot, 5 + place.rem), {"S-" + guid(0x3000 + spine), "spine" + QString::number(spine),
                                                   1 + 2 * place.quot + place.rem % 2, 8 + spine});
    }
    return records.values().join(u'\n').toUtf8();
}

Scenario subnetScenario(const QByteArray& dump) {
    return scenarioAsFound(withDamageNoted(readFabric(decodeText("subnet.txt", dump)).fabric));
}

Scenario withCounters(Scenario scenario, const std::vector<std::pair<QString, QByteArray>>& files,
                      std::optional<double> intervalS) {
    CounterLog log(scenario.fabric);
    for (const auto& [name, bytes] : files)
        readCounters({decodeText(name, bytes)}, {.intervalS = intervalS}, log);
    scenario.observed.ports = log.readingsAt({.intervalS = intervalS}).readings;
    return scenario;
}

QByteArray countersOfLoad(const Scenario& scenario) {
    const Fabric& fabric = *scenario.fabric;
    const ResultPtr result = evaluate(scenario, {.stages = loadOnly});
    QString text = "device,port,tx_gbps\n";
    for (const ArcId arc : fabric.arcs())
        text += uniqueName(fabric, fabric.from(arc)) + ',' + fabric.fromPort(arc) + ',' +
                QString::number(result->solution->loadGbps[arc], 'f', 4) + '\n';
    return text.toUtf8();
}

} // namespace closeup::test
