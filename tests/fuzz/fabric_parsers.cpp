#include "core/fabric/check/check.h"
#include "core/fabric/names.h"
#include "core/io/fabric/cabling_preview.h"
#include "core/io/fabric/fabric_export.h"
#include "core/io/fabric/formats.h"
#include "tests/fuzz/parsers.h"

namespace closeup::fuzz {
namespace {

void requireNameable(const Fabric& fabric) {
    constexpr std::size_t mostTried = 12;
    const auto tryEach = [&](const auto& ids) {
        for (const auto id : ids) {
            if (id.value == mostTried)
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
        readIbnetdiscover(wiring);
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
        {"dot", fabricSeeds({"lab.dot"}, FabricFormat::Dot), checkFabricFile},
        {"graphml", fabricSeeds({"lab.graphml"}, FabricFormat::GraphMl), checkFabricFile},
        {"containerlab", fabricSeeds({"lab.yml"}), checkFabricFile},
        {"ibnetdiscover", fabricSeeds({"ibnetdiscover.txt", "ibnetdiscover-ports.txt"}), checkFabricFile},
        {"slurm", fabricSeeds({"topology.conf"}), checkFabricFile},
        {"ns3-topology", fabricSeeds({"ns3.txt", "simai.txt"}), checkFabricFile},
        {"corrections",
         {"leaf*:group=row$1\nn0[12]:server=box\nn04",
          "root:tier=core\nn0?:rail=1\nleaf1:plane=a\n*2:pod=p\n*:block=b"},
         checkCorrections},
    };
}

} // namespace closeup::fuzz
