#include "core/io/fabric/fabric_export.h"
#include "core/io/fabric/fabric_file.h"
#include "core/io/json/json.h"
#include "core/io/scenario/scenario_file.h"
#include "core/io/text/input_files.h"
#include "core/io/text/output_file.h"
#include "core/io/traffic/traffic_file.h"
#include "core/model/base/text.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

namespace closeup::test {
namespace {

ImportedFabric readGrammar(const QString& text) {
    return readFabric({"f", text});
}

/// Every cable as "lower:port-upper:port@speed", sorted; without the speed where it is the 100 that is assumed.
QString wiringOf(const Fabric& fabric) {
    const auto end = [&](NodeId node, const QString& port) {
        return fabric.node(node).name + (port.isEmpty() ? QString() : ':' + port);
    };
    QStringList cables;
    for (const Link& link : fabric.draft().links)
        cables << end(link.lower, link.lowerPort) + '-' + end(link.upper, link.upperPort) +
                      (link.gbps == 100 ? QString() : '@' + formatExact(link.gbps));
    cables.sort();
    return cables.join(u' ');
}

QString graphMlOf(const QString& keys, const QString& graph) {
    return R"(<graphml xmlns:y="y">)" + keys + "<graph>" + graph + "</graph></graphml>";
}

/// Two pods of two ToRs and two aggregation switches, under four cores.
QString threeTierTopo() {
    return "Nodes 16\nTiers 3\nPodsize 8\n"
           "Tier 0\nDownlink_speed_Gbps 100\nRadix_Down 4\nRadix_Up 2\nOversubscribed 2\nDownlink_Latency_ns "
           "500\nSwitch_Latency_ns 200\n"
           "Tier 1\nDownlink_speed_Gbps 100\nRadix_Down 2\nRadix_Up 4\nDownlink_Latency_ns 1000\nQueue_Up 9\n"
           "Tier 2\nDownlink_speed_Gbps 50\nRadix_Down 4\nDownlink_Latency_ns 2000\nBundle 2\n";
}

void addWiringRow(const char* name, const QString& text, const QString& wiring, const QString& said = "Read as") {
    QTest::newRow(name) << text << wiring << said;
}

void addDotRows() {
    addWiringRow("strict", "strict graph { h1 -- sw; sw -- h1 [gbps=200]; h2 -- sw [gbps=200] }",
                 "h1-sw@200 h2-sw@200");
    addWiringRow("compass", "graph { h1:n -- sw:s; h1:n -- sw:s; h2:e1:ne -- sw:p:_ }", "h1-sw h1-sw h2:e1-sw:p");
    addWiringRow("default label",
                 R"(graph { edge [label="400G"]; h1 -- sw; h2 -- sw [label=HDR]; h3 -- sw [speed="2x25G"] })",
                 "h1-sw@400 h2-sw@200 h3-sw@50");
    addWiringRow("labels that are no speed", R"(graph { h1 -- sw [label="3m"]; h2 -- sw [label="2", color=red] })",
                 "h1-sw h2-sw", R"(Attributes: "label" and "color")");
    addWiringRow("speed by name", "graph { h1 -- sw [speed=NDR200]; h2 -- sw [speed_mbps=25000] }",
                 "h1-sw@200 h2-sw@25");
    addWiringRow("speed of 0", "graph { h1 -- sw [speed=0] }", "h1-sw", "Attributes: \"speed\"");
    addWiringRow("backslashes", R"(graph { "h\a" -- sw; "h\b" -- sw; "h\\c" -- sw })", R"(h\a-sw h\b-sw h\c-sw)");
    addWiringRow("node labels", R"(graph { node [label="\N"]; h1 -- sw; 2 [label="gpu\N"]; 2 -- sw })",
                 "gpu2-sw h1-sw");
    addWiringRow("invisible", "graph { h1 -- sw; h2 -- sw; h1 -- h2 [style=invis] }", "h1-sw h2-sw", "Invisible");
    addWiringRow("two graphs", "graph { h1 -- sw }\ngraph { h2 -- sw }", "h1-sw", "f:2: another graph");
    addWiringRow("prompts", "me@box:~$ cat a.dot\ngraph { h1 -- sw }\nme@box:~$ ", "h1-sw", "Shell prompts: 2");
}

void addGraphMlRows() {
    const QString edges =
        R"(<edge source="h1" target="sw"/><edge source="h2" target="sw"><data key="s">50</data></edge>)";
    for (const char* domain : {"", R"(for="all")", R"(for="edge")"})
        addWiringRow(
            qPrintable(QString("default ") + domain),
            graphMlOf(QString(R"(<key id="s" %1 attr.name="gbps"><default>400</default></key>)").arg(domain), edges),
            "h1-sw@400 h2-sw@50");
    addWiringRow("default of nodes",
                 graphMlOf(R"(<key id="s" for="node" attr.name="gbps"><default>400</default></key>)",
                           R"(<edge source="h1" target="sw"/>)"),
                 "h1-sw");
    addWiringRow(
        "yEd",
        graphMlOf(
            R"(<key id="d" yfiles.type="nodegraphics"/>)",
            R"(<node id="g"><data key="d"><y:NodeLabel>Leaf rack</y:NodeLabel></data><graph>)"
            R"(<node id="a"><data key="d"><y:NodeLabel>host1</y:NodeLabel><y:NodeLabel>10.0.0.1</y:NodeLabel></data></node>)"
            R"(</graph></node><edge source="a" target="sw"><data key="d"><y:EdgeLabel>400G</y:EdgeLabel></data></edge>)"),
        "host1-sw@400", "Boxes around other nodes: 1 (Leaf rack)");
    addWiringRow("hyperedge",
                 graphMlOf({}, R"(<hyperedge><endpoint node="h1" port="p"/><endpoint node="sw"/></hyperedge>)"),
                 "h1:p-sw");
    addWiringRow(
        "XML in data",
        graphMlOf({}, R"(<edge source="h1" target="sw"><data key="x"><edge source="h2" target="sw"/></data></edge>)"),
        "h1-sw");
    addWiringRow("second graph",
                 graphMlOf({}, R"(<edge source="h1" target="sw"/></graph><graph><edge source="h2" target="sw"/>)"),
                 "h1-sw", "another graph");
}

void addYamlRows() {
    const QString nodes = "topology:\n nodes: {sw: , h1: , h2: }\n links:\n";
    addWiringRow("merge list",
                 "a: &a {vars: {speed: 400G}}\nb: &b {<<: *a}\nc: &c {vars: {speed: 1G}, mtu: 9}\n" + nodes +
                     " - {<<: [*b, *c], endpoints: ['h1:a', 'sw:a']}\n - {<<: *a, vars: {speed: HDR}, endpoints: "
                     "['h2:a', 'sw:b']}",
                 "h1:a-sw:a@400 h2:a-sw:b@200", "\"mtu\"");
    addWiringRow("merged nodes",
                 "x: &x {h1: }\ntopology:\n nodes: {<<: *x, sw: }\n links: [{endpoints: ['h1:a', 'sw:a']}]",
                 "h1:a-sw:a");
    addWiringRow("variable", nodes + " - {vars: {speed: ${S:=25G}}, endpoints: ['h1:a', 'sw:a']}", "h1:a-sw:a@25",
                 "Environment");
    addWiringRow(
        "inherited roles",
        "topology:\n defaults: {labels: {role: host}}\n kinds: {k: {labels: {role: leaf}}}\n groups: {g: {kind: k}}\n"
        " nodes: {x: {group: g}, y: }\n links: [{endpoints: ['x:a', 'y:a']}, {endpoints: ['x:b', 'y:b']}]",
        "y:a-x:a y:b-x:b");
    const QString block = "- topology: b\n  cluster_default: true\n  block: {blocks: [{block: b1, nodes: n1}]}\n";
    const auto tree = [](const QString& name, const QString& isDefault) {
        return QString("- topology: %1\n  cluster_default: %2\n  tree:\n    switches:\n    - switch: %1\n      nodes: "
                       "n[1-2]\n")
            .arg(name, isDefault);
    };
    addWiringRow("default tree", tree("s", "false") + tree("t", "true") + block, "n1-t n2-t",
                 "\"s (tree)\" and \"b (block)\"");
    addWiringRow("first tree", block + tree("s", "false") + tree("t", "false"), "n1-s n2-s",
                 "the first tree was read: s");
}

void addOtherRows() {
    addWiringRow("continued", "SwitchName=s\\\n  Nodes=a,\\ # more\n  b\\\n\nSwitchName=t Nodes=c", "a-s b-s c-t");
    addWiringRow("spaces", "switchname = s  NODES = \"a b\" LinkSpeed=9", "a-s b-s", "Keys: \"LinkSpeed\"");
    addWiringRow("escapes", R"(SwitchName=s\#1 Nodes=a#,b)", "a-s#1");
    addWiringRow("empty value", "SwitchName=s Level=0 Switches= Nodes=a", "a-s");
    addWiringRow("misspelt key", "SwitchName=s Nodes=a\nSwitchName=t Node=b", "a-s",
                 "neither nodes nor child switches: t");
    addWiringRow("blocks too", "BlockName=b Nodes=x\nSwitchName=s Nodes=a\nhello", "a-s",
                 "f:3: Lines that define no switch");
    const QString air =
        R"({"nodes": {"a": {"os": "sonic-vs"}, "b": {"os": "generic/ubuntu2404", "cpu": 2}}, "links": [)"
        R"([{"node": "a", "interface": "eth1"}, {"node": "b", "interface": "eth1"}],)"
        R"([{"node": "a", "interface": "eth0"}, {"node": "b", "interface": "eth2"}],)"
        R"([{"node": "b", "interface": "eth0"}, "outbound"]]})";
    addWiringRow("bare Air", air, "b:eth1-a:eth1", "management port");
    addWiringRow("fenced", "```json\n" + air + "\n```\n", "b:eth1-a:eth1", "Lines around the document: 2");
    addWiringRow("titled", "// exported\n" + air, "b:eth1-a:eth1", "f:1: Lines around the document: 1");
    addWiringRow("wrapped Air", R"({"version": 2, "name": "fabric", "content": )" + air + '}', "b:eth1-a:eth1",
                 "\"cpu\"");
    addWiringRow("NetQ", readTextFile(dataPath("fabrics/netq.json")).text, "ash1:eth1-leaf1:swp1 ash2:eth1-leaf1:swp2");
    addWiringRow("htsim", readTextFile(dataPath("fabrics/htsim.topo")).text,
                 "host0-tor0 host1-tor0 host2-tor1 host3-tor1 tor0-agg0 tor0-agg1 tor1-agg0 tor1-agg1");
}

} // namespace

class GrammarsTest : public QObject {
    Q_OBJECT
private slots:
    void filesGiveTheirCables_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("wiring");
        QTest::addColumn<QString>("said");
        addDotRows();
        addGraphMlRows();
        addYamlRows();
        addOtherRows();
    }
    void filesGiveTheirCables() {
        QFETCH(QString, text);
        QFETCH(QString, wiring);
        QFETCH(QString, said);
        QVERIFY(looksLikeFabric({"f", text}) && !looksLikeScenario({"f", text}));
        const ImportedFabric imported = readGrammar(text);
        QCOMPARE(wiringOf(*imported.fabric), wiring);
        VERIFY_CONTAINS(describeImport(imported), said);
    }

    void refusalsNameTheCause_data() {
        QTest::addColumn<QString>("text");
        const auto add = [](const char* said, const QString& text) { QTest::newRow(said) << text; };
        add("f:3: the key \"a\" is given twice", "topology:\n nodes: {a: ,\n  a: }");
        add("inside its own anchor", "topology: &a {nodes: *a}");
        add("a template", "topology:\n nodes:\n{{- range $i := seq 1 2 }}\n  n{{ $i }}:\n{{- end }}");
        add("another document", graphMlOf({}, "<locator/>"));
        add("f:2: \"Nodes=a\" belongs to no SwitchName", "SwitchName=s\nNodes=a");
        add("f:1: the last line is continued", "SwitchName=s Nodes=a \\\n");
        add("f:2: an Include can be followed only from a file", "SwitchName=s Nodes=a\nInclude more.conf");
        add("Slurm flat topology", "- topology: t\n  flat: true");
        add("Slurm ring topology", "RingName=r Nodes=a");
        add("f:2: a link ends at \"c\"", R"({"nodes": {"a": {"os": ""}}, "links": [[{"node": "a"},)"
                                         "\n"
                                         R"({"node": "c"}]]})");
        add("f:19: Radix_Down is 4", threeTierTopo().remove("Bundle 2"));
        add("Nodes 17 is no multiple of Podsize 8", threeTierTopo().replace("Nodes 16", "Nodes 17"));
        add("Tier 2 is missing", threeTierTopo().section("Tier 2", 0, 0));
        add("limit of 262,144 switches", threeTierTopo().replace("Radix_Up 4", "Radix_Up 1000000"));
        add("InfraGraph", "name: x\ndevices:\n- name: d\n  components:\n  - name: nic\ninstances:\n- device: d");
        add(": InfraGraph", R"({"version": 1, "devices": [{"components": []}], "instances": []})");
        add("ASTRA-sim", "topology: [ Ring ]\nnpus_count: [ 8 ]\nbandwidth: [ 50.0 ]");
        add("NCCL", R"(<system version="1"><cpu numaid="0"><pci busid="0"/></cpu></system>)");
        add("hwloc", R"(<?xml version="1.0"?><topology><object type="Machine"/></topology>)");
        add("SimGrid", R"(<platform version="4.1"><zone id="a"/></platform>)");
        add("draw.io", R"(<mxfile host="a"><diagram/></mxfile>)");
        add("GML", "graph [\n node [ id 1 ]\n]");
        add("Topograph", R"({"instances": [{"id": "a", "network_layers": ["l", "s"]}]})");
        add("NetBox API", R"({"count": 1, "results": [{"a_terminations": []}]})");
        add("UFM API", R"([{"source_guid": "1", "destination_guid": "2"}])");
        add("forwarding table", "Unicast lids [0-76] of switch Lid 2 guid 0x02 ('a'):\n0x0001 001 # x");
        add("this is JSON", "[{\"from\": \"a\", \"to\": \"b\"},\n{\"from\": \"a\", \"to\": \"c\"}]");
        add("f: this is JSON", R"({"name": "x", "version": "1.0"})");
        add("this is YAML", "cables:\n- from: a, b\n  to: c, d");
        add("this is XML", "<cables>\n<cable from=\"a\" to=\"b\"/>\n</cables>");
    }
    void refusalsNameTheCause() {
        QFETCH(QString, text);
        QVERIFY(!looksLikeScenario({"f", text}));
        const QString refusal = errorOf([&] { readGrammar(text); });
        VERIFY_CONTAINS(refusal, QTest::currentDataTag());
        QVERIFY(!refusal.contains("--column"));
    }

    void titlesAboveATableAreNoYaml() {
        QCOMPARE(wiringOf(*readGrammar("Site: Oslo\nHall: 2\nfrom,to\nh1,sw\n").fabric), "h1-sw");
    }

    void includesAreRelativeToTheirFile() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("sub"));
        const QString top = folder.filePath("top.conf");
        writeFile(top, "Include sub/a.conf\n");
        writeFile(folder.filePath("sub/a.conf"), "SwitchName=s Nodes=a\ninclude b.conf # the rest\n");
        VERIFY_CONTAINS(errorOf([&] { readFabric(readTextFile(top)); }), "a.conf:2: there is no file");
        writeFile(folder.filePath("sub/b.conf"), "SwitchName=t Nodes=b\n");
        QCOMPARE(wiringOf(*readFabric(readTextFile(top)).fabric), "a-s b-t");
        permitOverwrite(folder.filePath("sub/b.conf"));
        writeFile(folder.filePath("sub/b.conf"), "Include ../top.conf\n");
        VERIFY_CONTAINS(errorOf([&] { readFabric(readTextFile(top)); }), "b.conf:1: \"../top.conf\" is included twice");
    }

    /// In htsim, the l-th uplink of the switch at place p of its pod goes to core p + l × (switches in a pod).
    void aFatTreeIsWiredAsInHtsim() {
        const ImportedFabric imported = readGrammar(threeTierTopo());
        const Fabric& fabric = *imported.fabric;
        const QString wiring = wiringOf(fabric);
        QCOMPARE(fabric.linkCount(), 16 + 8 + 16);
        VERIFY_CONTAINS(
            wiring, "agg1-core1@50 agg1-core1@50 agg1-core3@50 agg1-core3@50 agg2-core0@50 agg2-core0@50 agg2-core2");
        VERIFY_CONTAINS(wiring, "tor0-agg0 tor0-agg1 tor1-agg0 tor1-agg1 tor2-agg2 tor2-agg3 tor3-agg2 tor3-agg3");
        VERIFY_CONTAINS(wiring, "host11-tor2 host12-tor3");
        QCOMPARE(fabric.node(NodeId(10)).name, "host10");
        for (const Link& link : fabric.draft().links)
            VERIFY_NEAR(link.delayUs, QList<double>({0.6, 1.1, 2}).at(fabric.node(link.lower).tier), 1e-12);
        QCOMPARE(imported.summary.warnings, QStringList());
        VERIFY_CONTAINS(describeImport(imported), "Queue_Up 9");
        VERIFY_CONTAINS(describeImport(readGrammar(threeTierTopo().remove("Oversubscribed 2"))),
                        "Oversubscribed is 1, but");
    }

    void anEdgeMayStandForSeveralCables() {
        QCOMPARE(wiringOf(*readGrammar("graph { h1 -- leaf1; leaf1:Po1 -- spine1 [count=2] }").fabric),
                 "h1-leaf1 leaf1:Po1#2-spine1 leaf1:Po1-spine1");
    }

    void toolsThatListNoCablesAreRefusedByName() {
        const auto refusal = [](const QString& text) { return errorOf([&] { readGrammar(text); }); };
        VERIFY_CONTAINS(refusal("Switch\t: 0x0002c90300000001 ports 40 \"a\" enhanced port 0 lid 1\n"), "ibswitches");
        VERIFY_CONTAINS(refusal("MQM9700 leaf1\n   P1 -4x-100G-> HCA_2 gpu01 mlx5_0/P1\n"), "ibdm");
        VERIFY_CONTAINS(refusal("Device ID   Local Intf   Hold-time  Capability  Port ID\n"), "Cisco LLDP");
        VERIFY_CONTAINS(refusal("leaf1: LocalPort  Speed  RemoteHost  RemotePort\nleaf1: swp1  1G  a  b\n"), "dshbak");
    }

    void htsimMessagesMayBeNumbered() {
        const FabricPtr fabric = readGrammar("graph { h1 -- sw; h2 -- sw }").fabric;
        const TextFile file{"f",
                            "Nodes 2\nConnections 2\n0->1 id 1 msg 1 start 0 size 9\n0->1 id 1 msg start 0 size 9\n"};
        QCOMPARE(readTraffic(*fabric, file).flows.size(), 2);
    }

    void portsNamedLikeCompassPointsSurviveExport() {
        const FabricPtr fabric = readGrammar("from,to,from_port,to_port\nh1,sw,n,p:se\n").fabric;
        QCOMPARE(wiringOf(*readGrammar(exportFabric(*fabric, FabricFormat::Dot)).fabric), "h1:n-sw:p:se");
    }

    void simAiGetsOneLinkForAPairAndWarnsOfUnevenServers() {
        const FabricPtr parallel =
            readGrammar("graph { edge [gbps=400]; h1 -- leaf; h2 -- leaf; leaf -- spine; leaf -- spine }").fabric;
        QCOMPARE(wiringOf(*readGrammar(exportFabric(*parallel, FabricFormat::SimAi)).fabric),
                 "0-2@400 1-2@400 2-3@800");
        VERIFY_CONTAINS(exportWarnings(*parallel, FabricFormat::SimAi).join(u'\n'), "4 cables became 3 links");
        QVERIFY(exportWarnings(*parallel, FabricFormat::Dot).isEmpty());
        const auto warningsOf = [](const QString& servers) {
            QString table = "from,to,from_server\n";
            for (qsizetype gpu = 0; gpu < servers.size(); ++gpu)
                table += QString("%1.gpu%2,sw,%1\n").arg(servers[gpu]).arg(gpu);
            return exportWarnings(*readGrammar(table).fabric, FabricFormat::SimAi).join(u'\n');
        };
        VERIFY_CONTAINS(warningsOf("aabbbccc"), "i / 3, but the servers differ in size");
        QCOMPARE(warningsOf("aaabbbccc"), "");
        QCOMPARE(warningsOf("aaabbbcc"), "");
    }

    void realFilesGiveTheirCounts() {
        const QString manifest = sharedPath("real-fabrics/manifest.json");
        if (!QFile::exists(manifest))
            QSKIP("the real fabrics are absent");
        QStringList left{"hedgehog-air.json", "netq.json", "fat_tree_1024.topo", "nokia-ai.yaml"};
        const Json listed = parseJson(readTextFile(manifest).text.toUtf8());
        for (const Json& entry : listed.find("files")->items()) {
            if (!left.removeOne(entry.find("path")->text()))
                continue;
            const FabricPtr fabric =
                readFabric(readTextFile(sharedPath("real-fabrics/" + entry.find("path")->text()))).fabric;
            const auto count = [&](const char* key) {
                return static_cast<std::size_t>(entry.find("closeup_info")->find(key)->number());
            };
            QCOMPARE(fabric->switchCount(), count("switches"));
            QCOMPARE(fabric->endpointCount(), count("endpoints"));
            QCOMPARE(fabric->linkCount(), count("links"));
        }
        QCOMPARE(left, QStringList());
    }
};

CLOSEUP_TEST_SUITE(GrammarsTest)

} // namespace closeup::test

#include "grammars_test.moc"
