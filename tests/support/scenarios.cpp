#include "tests/support/scenarios.h"

#include "core/model/fabric/names.h"
#include "tests/support/flows.h"

#include <cmath>
#include <stdexcept>
#include <utility>

namespace closeup::test {

FabricPtr twoTorFabric() {
    return sketchFabric("h0-t0 h1-t0 h2-t1 h3-t1 t0-s0 t1-s0");
}

Scenario sketchScenario(const FabricPtr& fabric, const QString& flows, const QString& failed) {
    Scenario scenario{.fabric = fabric};
    if (!flows.isEmpty())
        scenario.traffic.parts.push_back({makeFlowList(sketchFlows(*fabric, flows))});
    if (!failed.isEmpty())
        scenario.failures = withFailed({}, resolveName(*fabric, failed));
    return scenario;
}

double valueOf(const Summary& summary, const QString& key) {
    const Figure* figure = findFigure(summary, key);
    return figure != nullptr ? figure->value.value_or(std::nan("")) : std::nan("");
}

QList<CsvRow> csvRows(const QByteArray& text) {
    QList<QStringList> lines{{}};
    QByteArray cell;
    bool inQuotes = false;
    for (qsizetype index = 0; index < text.size(); ++index) {
        const char byte = text[index];
        if (byte == '"' && inQuotes && text.sliced(index, std::min<qsizetype>(2, text.size() - index)) == "\"\"") {
            cell += text[++index];
        } else if (byte == '"') {
            inQuotes = !inQuotes;
        } else if (!inQuotes && (byte == ',' || byte == '\r')) {
            lines.last() << QString::fromUtf8(std::exchange(cell, {}));
        } else if (!inQuotes && byte == '\n') {
            lines << QStringList();
        } else {
            cell += byte;
        }
    }
    QList<CsvRow> rows;
    for (qsizetype line = 1; line + 1 < lines.size(); ++line) {
        if (lines[line].size() != lines[0].size())
            throw std::runtime_error("a row of the CSV text has another length than its header");
        CsvRow& row = rows.emplace_back();
        for (qsizetype column = 0; column < lines[0].size(); ++column)
            row[lines[0][column]] = lines[line][column];
    }
    return rows;
}

} // namespace closeup::test
