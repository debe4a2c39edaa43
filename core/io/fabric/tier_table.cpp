// A table with a row for each host, and a column for its switch in each tier.

#include "core/io/fabric/formats.h"
#include "core/model/base/text.h"
#include "core/model/fabric/name_tally.h"

#include <QRegularExpression>
#include <QSet>

namespace closeup {
namespace {

enum TierColumn { HostName, TorName, LeafName, PodName, SpineName, CoreName, HostSpeed };

const std::vector<ColumnSpec>& tierColumns() {
    static const std::vector<ColumnSpec> columns = [] {
        const auto tier = [](const QStringList& words) {
            ColumnSpec column;
            for (const QString& ending : QStringList{"", " switch", " name", " id"}) {
                for (const QString& word : words)
                    column.headings << word + ending;
            }
            return column;
        };
        return std::vector<ColumnSpec>{
            {{"host", "hostname", "node", "node name", "server", "server name", "machine", "instance", "instance id",
              "host id", "ip", "host ip", "主机", "服务器", "节点"},
             true},
            tier({"tor", "asw", "access", "edge", "t0", "tier 0", "level 0", "接入"}),
            tier({"leaf", "t1", "tier 1", "level 1", "l1"}),
            tier({"pod", "psw", "agg", "aggregation", "汇聚"}),
            tier({"spine", "t2", "tier 2", "level 2", "l2"}),
            tier({"core", "dsw", "super spine", "t3", "tier 3", "level 3", "l3", "核心"}),
            {cablingColumn("gbps").headings, false, Dimension::Rate}};
    }();
    return columns;
}

std::vector<int> tiersOf(const TableReader& table) {
    std::vector<int> tiers;
    for (int column = TorName; column <= CoreName; ++column) {
        if (table.has(column))
            tiers.push_back(column);
    }
    return tiers;
}

/// The names of a row: the host's, then those of its switches from the lowest up.
struct TierRow {
    QStringList names;
    Cable hostLink;
};

std::vector<TierRow> readTierRows(TableReader& table, const std::vector<int>& tiers) {
    static const QRegularExpression separator("[,;|]");
    std::vector<TierRow> rows;
    NameTally hosts;
    while (table.next()) {
        hosts.add(table.text(HostName));
        atLocation(table.where(), [&] { FileWiring::requireDeviceCount(hosts.count()); });
        TierRow row{{table.text(HostName)}, cableOfRow(table, HostSpeed)};
        for (const int column : tiers) {
            const QString& name = table.text(column);
            if (name.isEmpty() || isPlaceholder(name) || name.contains(separator))
                throw InputError(table.where(), Text::tr("the column %1 must name one switch, and holds %2. A host or "
                                                         "a switch that is under several takes a row for each")
                                                    .arg(quoted(table.heading(column)), quoted(name)));
            row.names << name;
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

QSet<QString> namesInTier(const std::vector<TierRow>& rows, qsizetype tier) {
    QSet<QString> names;
    for (const TierRow& row : rows)
        names << row.names[tier];
    return names;
}

/// A name under two switches is two switches, as "S1" in each pod is, unless one host reaches both through it.
bool repeatsBetweenParents(const std::vector<TierRow>& rows, qsizetype tier) {
    QSet<QStringList> hostsAndNames;
    QSet<QStringList> paths;
    QSet<QStringList> namesAndParents;
    for (const TierRow& row : rows) {
        hostsAndNames.insert(QStringList{row.names.first(), row.names[tier]});
        paths.insert(QStringList{row.names.first(), row.names[tier], row.names[tier + 1]});
        namesAndParents.insert(QStringList{row.names[tier], row.names[tier + 1]});
    }
    return paths.size() == hostsAndNames.size() && namesAndParents.size() > namesInTier(rows, tier).size();
}

/// Makes each name stand for one device.
void qualifyTierNames(FileWiring& wiring, std::vector<TierRow>& rows, const QStringList& headings) {
    QSet<QString> all;
    qsizetype apart = 0;
    for (qsizetype tier = 0; tier < headings.size(); ++tier) {
        const QSet<QString> names = namesInTier(rows, tier);
        apart += names.size();
        all += names;
    }
    for (qsizetype tier = headings.size() - 1; tier > 0; --tier) {
        const bool isLocal = tier + 1 < headings.size() && repeatsBetweenParents(rows, tier);
        for (TierRow& row : rows) {
            if (all.size() < apart)
                row.names[tier].prepend(headings[tier] + '-');
            if (isLocal)
                row.names[tier].prepend(row.names[tier + 1] + '.');
        }
        if (isLocal)
            wiring.traits.assumptions << Text::tr("Names in the column %1 come again under another %2, and were taken "
                                                  "as different switches, such as %3.")
                                             .arg(quoted(headings[tier]), quoted(headings[tier + 1]),
                                                  quoted(rows.front().names[tier]));
    }
}

} // namespace

bool isTierTable(const TextFile& file) {
    const std::optional<TableReader> table = TableReader::find(file, tierColumns());
    if (!table || tiersOf(*table).size() < 2 || !(table->has(TorName) || table->has(LeafName)))
        return false;
    // A cabling table may say which pod or tier each of its cables is in.
    const std::optional<TableReader> cables = TableReader::find(
        file, {cablingColumn("from"), cablingColumn("to"), cablingColumn("from_port"), cablingColumn("to_port")});
    if (!cables)
        return true;
    const auto isFarEnd = [&](int column) { return table->placeOf(column) == cables->placeOf(1); };
    return std::ranges::any_of(tiersOf(*table), isFarEnd) &&
           (!(cables->has(2) || cables->has(3)) || table->has(SpineName) || table->has(CoreName));
}

void readTierTable(FileWiring& wiring) {
    wiring.summary.format = QT_TRANSLATE_NOOP("stored", "table of hosts and their switches");
    wiring.summary.isMembershipOnly = true;
    TableReader table(wiring.file, tierColumns());
    wiring.requireCableCount(table.countRowsLeft(), 0);
    const std::vector<int> tiers = tiersOf(table);
    std::vector<TierRow> rows = readTierRows(table, tiers);
    QStringList headings{table.heading(HostName)};
    for (const int column : tiers)
        headings << table.heading(column);
    // At some sites a pod has several spines, and at others a spine has several pods.
    const qsizetype pod = std::ranges::find(tiers, PodName) - tiers.begin() + 1;
    if (table.has(PodName) && table.has(SpineName) &&
        namesInTier(rows, pod).size() < namesInTier(rows, pod + 1).size()) {
        headings.swapItemsAt(pod, pod + 1);
        for (TierRow& row : rows)
            row.names.swapItemsAt(pod, pod + 1);
    }
    qualifyTierNames(wiring, rows, headings);

    QSet<std::pair<quint32, quint32>> joined;
    for (const TierRow& row : rows) {
        NodeId below;
        for (int tier = endpointTier; tier < row.names.size(); ++tier) {
            const NodeId node =
                atLocation(wiring.file.at(row.hostLink.line), [&] { return wiring.device(row.names[tier]); });
            wiring.devices[node].hints.role = tier == endpointTier ? NodeRole::Endpoint : NodeRole::Switch;
            wiring.devices[node].roleTier = tier;
            if (below.valid() && !joined.contains({below.value, node.value})) {
                joined.insert(std::pair(below.value, node.value));
                Cable cable = tier == torTier ? row.hostLink : Cable{.line = row.hostLink.line};
                cable.from = below;
                cable.to = node;
                wiring.addCable(std::move(cable));
            }
            below = node;
        }
    }
    wiring.summary.read << Text::tr("Columns, from the hosts up: %1").arg(quotedList(headings, HostSpeed));
    wiring.summary.add(table.account());
}

} // namespace closeup
