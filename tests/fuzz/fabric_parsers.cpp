#include "core/analysis/fabric/check.h"
#include "core/io/fabric/cabling_preview.h"
#include "core/io/fabric/fabric_export.h"
#include "core/io/fabric/formats.h"
#include "core/model/fabric/names.h"
#include "tests/fuzz/parsers.h"

#include <QRegularExpression>

namespace closeup::fuzz {
namespace {

void requireNameable(const Fabric& fabric) {
    constexpr std::size_t maxTried = 12;
    const auto tryEach = [&](const auto& ids) {
        for (const auto id : ids) {
            if (id.value == maxTried)
                break;
            require(resolveName(fabric, nameOf(fabric, id)) == Elements{id},
                    "a name leads back: " + nameOf(fabric, id));
        }
    };
    requireNoRefusal("a name", [&] {
        tryEach(fabric.nodes());
        tryEach(fabric.links());
    });
}

/// Formats differ in the spaces and control characters that they keep in names, so the cables are compared without.
std::vector<std::tuple<int, int, double, double>> namelessCables(const Fabric& fabric) {
    std::vector<std::tuple<int, int, double, double>> cables;
    cables.reserve(fabric.linkCount());
    for (const Link& link : fabric.draft().links)
        cables.emplace_back(fabric.node(link.lower).tier, fabric.node(link.upper).tier, link.gbps, link.delayUs);
    std::ranges::sort(cables);
    return cables;
}

void requireExportable(const Fabric& fabric, FabricFormat format) {
    // A table of cables cannot hold a switch that has none, and tiers are numbered afresh without it.
    for (const NodeId node : fabric.switches()) {
        if (format == FabricFormat::CablingCsv && fabric.arcsFrom(node).empty())
            return;
    }
    requireReadable(exportFabric(fabric, format), [&](const TextFile& file) {
        const FabricPtr back = readFabric(file).fabric;
        require(namelessCables(*back) == namelessCables(fabric), "an export has the same cables");
        require(back->endpointCount() == fabric.endpointCount(), "an export has the same endpoints");
    });
}

void checkImported(const ImportedFabric& imported, const QByteArray& input) {
    const Fabric& fabric = *imported.fabric;
    describeImport(imported);
    // Each of these costs as much as the reading, so an input gets one of them.
    switch (qChecksum(input) % 6) {
    case 0:
        requireNameable(fabric);
        checkFabric(fabric);
        break;
    case 1:
        requireSavable({.fabric = imported.fabric});
        break;
    case 2:
        requireSoundFigures({.fabric = imported.fabric, .traffic = {{{Pattern{"permutation"}}}}});
        break;
    case 3:
        requireExportable(fabric, FabricFormat::CablingCsv);
        break;
    case 4:
        requireExportable(fabric, FabricFormat::Dot);
        break;
    default:
        requireExportable(fabric, FabricFormat::GraphMl);
    }
}

void checkFabricFile(const QByteArray& input) {
    checkImported(readAsFile(input, [](const TextFile& file) { return readFabric(file); }), input);
}

/// A few lines with large counts rightly make a fabric that would take up a whole run.
void checkSmallFatTree(const QByteArray& input) {
    static const QRegularExpression largeCount(R"((?i:nodes|podsize|radix_\w+|bundle)\W+\d{3})");
    if (!QString::fromUtf8(input).contains(largeCount))
        checkFabricFile(input);
}

void checkNumberedColumns(const QByteArray& input) {
    const ImportOptions options{.columns = {{"from", "1"}, {"to", "2"}, {"gbps", "3"}}, .oversubscription = 2};
    const auto read = [&](const TextFile& file) {
        previewCabling(file, options.columns);
        return readFabric(file, options);
    };
    checkImported(readAsFile(input, read), input);
}

void checkNodeFile(const QByteArray& input) {
    static const TextFile dump = decodeText("dump", fixture("fabrics/ibnetdiscover.txt"));
    const auto read = [](const TextFile& file) {
        FileWiring wiring(dump);
        readInfiniBandDump(wiring);
        applyNodeFile(wiring, file);
        describeAdapters(wiring);
        return buildFabric(std::move(wiring), {}, {});
    };
    checkImported(readAsFile(input, read), input);
}

/// A line for each --correct, or for each --exclude if it has no "=".
void checkCorrections(const QByteArray& input) {
    static const TextFile file = decodeText("topology", fixture("fabrics/topology.conf"));
    ImportOptions options;
    for (const QString& line : QString::fromUtf8(input).split(u'\n'))
        (line.contains(u'=') ? options.corrections : options.exclude) << line;
    checkImported(readFabric(file, options), input);
}

QByteArrayList fabricSeeds(const QStringList& names, std::optional<FabricFormat> exported = {}) {
    QByteArrayList seeds;
    for (const QString& name : names)
        seeds << fixture("fabrics/" + name);
    if (exported)
        seeds << exportFabric(*smallScenario().fabric, *exported);
    return seeds;
}

} // namespace

std::vector<Parser> fabricParsers() {
    return {
        {"cabling", fabricSeeds({"cabling.csv", "inventory.csv"}, FabricFormat::CablingCsv), checkFabricFile},
        {"cabling-by-number",
         {"h1,s,1\nh2,s,2\nh3,t,\ns,t,4\n", "Hall 2\nLeft\tRight\tRate (Mb/s)\n\"h 1\"\ts\t1.000,5\nh2\ts\t25G\n"},
         checkNumberedColumns},
        {"node-file",
         {"# names\n0xa1 \"my leaf\"\n0xc1 gpu01 HCA-1 # first\n0xc2 \"gpu01 HCA-2\"\n",
          "name,role,server\nS-00000000000000a1,tor,\nS-00000000000000b1,spine,\nH-00000000000000c3,host,box\n"},
         checkNodeFile},
        {"cabling-sheets",
         {"from,from_port,to,to_port,speed,qty,status,breakout\nh1,e0,a,swp1,400G,,up,4x100G\nh2,e0,b,swp1,,1,,\n"
          "a,swp2-3,b,swp2-3,100G,2,up,\nh3,e0,b,swp4,,,planned,\n",
          "ID,Device A,Termination A,Device B,Termination B\n1,leaf,swp1,\"a,b\",\"e0,e0\"\n2,c,e0,panel1,Front 1\n"
          "3,panel1,Rear,panel2,Rear\n4,panel2,Front 1,leaf,swp2\n",
          "Device,Interface,Connection,Reachable\nh1,e0,leaf swp1,True\nh2,e0,leaf > swp2,True\n",
          "#StartDevice,StartPort,EndDevice,EndPort\nA,A ib0,X,Port 1\nA,A ib1,X,Port 2\nX,Port 3,Y,Blade 01_Port "
          "1/1\n"},
         checkFabricFile},
        {"tier-table", {"host,core,pod,leaf,speed\nh1,c,p1,e1,200G\nh2,c,p1,e1,\nh3,c,p2,e1,100G\n"}, checkFabricFile},
        {"lldp",
         fabricSeeds({"lldp/capture1.txt", "lldp/leaf2_lldp_table.txt", "lldp/spine1.json", "lldp/spine2.txt"}) +
             QByteArrayList{R"([{"hostname": "a", "data": {"lldpNeighbors": [{"port": "Et1", "neighborDevice": "b",
                                "neighborPort": "eth0"}]}}])"},
         checkFabricFile},
        {"dot", fabricSeeds({"lab.dot", "grammar.dot"}, FabricFormat::Dot), checkFabricFile},
        {"graphml", fabricSeeds({"lab.graphml"}, FabricFormat::GraphMl), checkFabricFile},
        {"containerlab", fabricSeeds({"lab.yml"}), checkFabricFile},
        {"ibnetdiscover", fabricSeeds({"ibnetdiscover.txt", "ibnetdiscover-ports.txt"}), checkFabricFile},
        {"iblinkinfo", fabricSeeds({"iblinkinfo.txt", "iblinkinfo-l.txt"}), checkFabricFile},
        {"ibdiagnet", fabricSeeds({"ibdiagnet.db_csv", "ibdiagnet.net_dump", "ibdiagnet.lst"}), checkFabricFile},
        {"slurm", fabricSeeds({"topology.conf"}), checkFabricFile},
        {"slurm-yaml", fabricSeeds({"topology.yaml"}), checkFabricFile},
        {"air", fabricSeeds({"air.json"}), checkFabricFile},
        {"netq", fabricSeeds({"netq.json"}), checkFabricFile},
        {"htsim-topology", fabricSeeds({"htsim.topo"}), checkSmallFatTree},
        {"ns3-topology", fabricSeeds({"ns3.txt", "simai.txt"}), checkFabricFile},
        {"corrections",
         {"leaf*:group=row$1\nn0[12]:server=box\nn04",
          "root:tier=core\nn0?:rail=1\nleaf1:plane=a\n*2:pod=p\n*:block=b"},
         checkCorrections},
    };
}

} // namespace closeup::fuzz
