#include "core/io/fabric/foreign_formats.h"

#include "core/io/fabric/document.h"
#include "core/io/fabric/formats.h"
#include "core/model/base/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <vector>

namespace closeup {
namespace {

enum class Syntax { Other, Json, Yaml, Xml };

/// A title such as "Site: Oslo" above a table is no YAML, so every line at the top must be.
bool startsAsYaml(const TextFile& front) {
    static const QRegularExpression key(R"(^(?:- +)*(?:[\w./-]+|"[^"]*"|'[^']*'):(?:\s|$))");
    static const QRegularExpression other(R"(^(?:---|%YAML|- |-$))");
    constexpr int linesTried = 30;
    int keys = 0;
    int tried = 0;
    for (LineReader lines(front); tried < linesTried && lines.next();) {
        const QStringView line = lines.line().left(200);
        const bool isIndented = line.data() > front.text.data() && line.data()[-1] == u' ';
        if (line.startsWith(u'#'))
            continue;
        ++tried;
        if (line.contains(key))
            ++keys;
        else if (!line.contains(other) && !(isIndented && keys > 0))
            return false;
    }
    return keys >= 2 && 2 * keys >= tried;
}

Syntax syntaxOf(const QString& front) {
    static const QRegularExpression json(R"(^(?:\[\s*+){0,9}\{\s*+["}])");
    static const QRegularExpression xml(R"(^<(?:\?xml|!--|!DOCTYPE|[\w:.-]++(?:\s++[\w:.-]++=|>\s*+<)))");
    if (front.contains(json))
        return Syntax::Json;
    if (front.contains(xml))
        return Syntax::Xml;
    return startsAsYaml({{}, front}) ? Syntax::Yaml : Syntax::Other;
}

struct ForeignFormat {
    enum class Mark { Keys, Element, Line };

    QString name;
    Mark mark;
    /// Patterns that must all be found: of keys in JSON or YAML, of XML elements, or of the starts of lines.
    QStringList patterns;
    /// What to open instead.
    QString advice{};
};

std::vector<ForeignFormat> foreignFormats() {
    using enum ForeignFormat::Mark;
    const QString oneServer = Text::tr("It describes the inside of one server, not the network.");
    const QString dump = Text::tr("Open the output of ibnetdiscover or iblinkinfo.");
    const QString graphMl = Text::tr("Save it as GraphML.");
    const QString slurm = Text::tr("Open Slurm's topology.conf or topology.yaml.");
    return {
        {"InfraGraph", Keys, {"devices", "components", "instances|edges|device_?[iI]nstances"}},
        {"ASTRA-sim", Keys, {"npus_count|units-count|topologies-per-dim|logical-dims|all-reduce-implementation"}},
        {"Topograph", Keys, {"network_layers|capacity_blocks"}, slurm},
        {"NetBox API",
         Keys,
         {"[ab]_terminations|termination_[ab]_type|link_peers|connected_endpoints"},
         Text::tr("Export the cables from NetBox as CSV.")},
        {"UFM API", Keys, {"source_guid|destination_guid|system_guid|peer_guid"}, dump},
        {"netloc", Keys, {"network_type", "subnet_id|node_uri|phy_id"}, dump},
        {"containerlab topology-data.json",
         Keys,
         {"clab", "nodes", "links"},
         Text::tr("Open the lab's .clab.yml file.")},
        {"Cytoscape", Keys, {"elements", "data", "source", "target"}, graphMl},
        {"NetworkX node-link", Keys, {"multigraph", "nodes"}, graphMl},
        {"Kubernetes", Keys, {"apiVersion", "kind"}},
        {"NCCL topology", Element, {"system|graphs", "cpu|channel", "pci|gpu|nic"}, oneServer},
        {"netloc", Element, {"topology|machine", "subnet|partitions?", "connections?"}, dump},
        {"hwloc", Element, {"topology", "object"}, oneServer},
        {"SimGrid platform", Element, {"platform", "zone|AS|cluster|host"}},
        {"draw.io", Element, {"mxfile|mxGraphModel"}, Text::tr("It is a drawing; list its cables in a table.")},
        {"GEXF", Element, {"gexf"}, graphMl},
        {"SVG", Element, {"svg"}, Text::tr("It is a drawing; list its cables in a table.")},
        {"GML", Line, {R"(graph\s*+\[)", R"(.{0,200}?\bnode\s*+\[)"}, graphMl},
        {"Pajek", Line, {R"((?i:\*vertices)\s++\d)"}, graphMl},
        {"Mermaid",
         Line,
         {R"((?:graph|flowchart) (?:TD|TB|BT|LR|RL);?$)"},
         Text::tr("It is a drawing; list its cables in a table.")},
        {"nvidia-smi topo", Line, {R"(GPU0\s++X\s)"}, oneServer},
        {"ibswitches, ibhosts, ibnodes", Line, {R"((?:Switch|Ca)\s*+: 0x[\da-f]++ ports \d)"}, dump},
        {"ibdm .topo", Line, {R"(\S*P\d++ ++-(?:\S*-)?> ++\S++ ++\S++ ++\S*P\d)"}, dump},
        {"Cisco LLDP", Line, {"Device ID ++Local Intf "}},
        {"pdsh, clush",
         Line,
         {R"([\w.-]++: ++(?:LocalPort|Port|Interface) .*(?:Remote|Neighbor))"},
         Text::tr("Give each device's output a file of its own, as dshbak -d does, and open the folder.")},
        {"slurm.conf", Line, {"(?i:ClusterName|SlurmctldHost)="}, slurm},
        {Text::tr("InfiniBand forwarding table"),
         Line,
         {R"((?:Unicast lids|Multicast mlids) \[|(?:osm_ucast_mgr_)?dump_ucast_routes: )"},
         dump},
    };
}

bool bearsMarks(const ForeignFormat& format, const QString& front, Syntax syntax) {
    using enum ForeignFormat::Mark;
    const bool hasKeys = syntax == Syntax::Json || syntax == Syntax::Yaml;
    if (format.mark == Keys ? !hasKeys : format.mark == Element ? syntax != Syntax::Xml : syntax == Syntax::Json)
        return false;
    const QString frame = format.mark == Element   ? R"(<(?:%1)[\s/>])"
                          : format.mark == Line    ? R"(^[ \t]*+(?:%1))"
                          : syntax == Syntax::Json ? R"re("(?:%1)"\s*+:)re"
                                                   : R"(^[ -]*+(?:%1):)";
    return std::ranges::all_of(format.patterns, [&](const QString& pattern) {
        return front.contains(QRegularExpression(frame.arg(pattern), QRegularExpression::MultilineOption));
    });
}

/// Empty for a file in none.
QString describeForeignFormat(const QString& front) {
    const Syntax syntax = syntaxOf(front);
    for (const ForeignFormat& format : foreignFormats()) {
        if (bearsMarks(format, front, syntax))
            return Text::tr("this is in a format that Closeup does not read: %1. %2")
                .arg(format.name, format.advice.isEmpty() ? fabricFormatsRead() : format.advice);
    }
    return {};
}

} // namespace

bool isForeignFormat(const TextFile& file) {
    return !describeForeignFormat(frontOf(file)).isEmpty();
}

bool isKnownJson(const TextFile& file) {
    return isAirJson(file) || isNetqJson(file) || isContainerlab(file) || isForeignFormat(file);
}

void refuseForeignFormat(const TextFile& file) {
    const QString front = frontOf(file);
    if (const QString cause = describeForeignFormat(front); !cause.isEmpty())
        throw InputError(file.at(), cause);
    if (const Syntax syntax = syntaxOf(front); syntax != Syntax::Other)
        throw InputError(file.at(), Text::tr("this is %1, but in no fabric format that Closeup knows. %2")
                                        .arg(syntax == Syntax::Json   ? "JSON"
                                             : syntax == Syntax::Yaml ? "YAML"
                                                                      : "XML",
                                             fabricFormatsRead()));
}

QString fabricFormatsRead() {
    return Text::tr(
        "It reads cabling tables (with the header from,to,gbps), ibnetdiscover, iblinkinfo, ibdiagnet, UFM "
        "plans, LLDP, Slurm topologies, DOT, GraphML, containerlab, NVIDIA Air, NetQ, htsim, ns-3 and SimAI.");
}

} // namespace closeup
