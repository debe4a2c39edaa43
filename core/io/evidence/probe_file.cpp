// Tables of the rates between pairs of hosts.

#include "core/io/evidence/evidence_files.h"
#include "core/io/text/table_reader.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"
#include "core/model/fabric/names.h"

namespace closeup {
namespace {

constexpr std::size_t mostProbes = 200'000;

enum ProbeColumn { ProbeSource, ProbeDestination, ProbeRate };

std::vector<ColumnSpec> probeColumns() {
    return {{{"src", "source", "from", "client"}, true},
            {{"dst", "destination", "to", "server"}, true},
            {{"gbps", "rate", "bandwidth", "bw", "throughput"}, true, Dimension::Rate, true}};
}

void readProbeTable(const Fabric& fabric, const TextFile& file, std::vector<Probe>& probes, FileAccount& account) {
    const PortLookup lookup(fabric);
    bool namesServers = false;
    const auto endpointOf = [&](const QString& name) {
        const std::optional<Element> found = lookup.device(name);
        bool isIndex = false;
        if (const uint index = name.toUInt(&isIndex); !found && isIndex && index < fabric.endpointCount())
            return NodeId(index);
        const UnitId* unit = found ? std::get_if<UnitId>(&*found) : nullptr;
        const std::vector<NodeId> nodes = found ? nodesOf(fabric, *found) : std::vector<NodeId>();
        if (nodes.empty() || !fabric.isEndpoint(nodes.front()) ||
            (unit != nullptr && fabric.unit(*unit).kind != UnitKind::Server))
            return NodeId();
        namesServers |= nodes.size() > 1;
        return nodes.front();
    };
    TableReader table(file, probeColumns());
    if (probes.size() + table.countRowsLeft() > mostProbes)
        throw InputError(file.at(),
                         Text::tr("there are more than the limit of %1 probes").arg(formatNumber(mostProbes)));
    while (table.next()) {
        const Probe probe{endpointOf(table.text(ProbeSource)), endpointOf(table.text(ProbeDestination)),
                          isPlaceholder(table.text(ProbeRate)) ? -1 : table.quantity(ProbeRate).value_or(-1)};
        if (probe.gbps > limits::linkGbps)
            throw InputError(table.where(),
                             Text::tr("a speed of %1 Gb/s is over the limit of %2 Gb/s: is the unit right?")
                                 .arg(formatExact(probe.gbps), formatNumber(limits::linkGbps)));
        if (!probe.source.valid() || !probe.destination.valid() || probe.source == probe.destination)
            table.skipRow(Text::tr("Probes that do not join two endpoints of the fabric"));
        else if (probe.gbps < 0)
            table.skipRow(Text::tr("Probes with no result"));
        else
            probes.push_back(probe);
    }
    account.add(table.account());
    if (namesServers)
        account.warn(file.at(), Text::tr("a probe that names a server with several NICs is taken to use its first"));
}

} // namespace

void readProbes(const Fabric& fabric, const std::vector<TextFile>& files, Observed& observed, FileAccount& account) {
    std::vector<Probe> probes = observed.probes ? *observed.probes : std::vector<Probe>();
    std::vector<CollectiveRun> runs = observed.runs ? *observed.runs : std::vector<CollectiveRun>();
    const std::size_t before = probes.size() + runs.size();
    readThoseThatFit(
        files,
        [](const TextFile& file) { return looksLikeCollectiveRuns(file) || TableReader::find(file, probeColumns()); },
        [&](const TextFile& file) {
            if (looksLikeCollectiveRuns(file))
                std::ranges::move(readCollectiveRuns(file, account), std::back_inserter(runs));
            else
                readProbeTable(fabric, file, probes, account);
        },
        Text::tr("there is no log of nccl-tests here, and no table with the columns src, dst and gbps"), account);
    if (probes.size() + runs.size() == before)
        throw InputError(files.front().at(),
                         (QStringList{Text::tr("no probe could be used")} + account.notUsed()).join(". "));
    if (!probes.empty())
        observed.probes = std::move(probes);
    if (!runs.empty())
        observed.runs = std::move(runs);
}

} // namespace closeup
