#include "core/engine/routing/diameter.h"
#include "core/io/fabric/fabric_export.h"
#include "core/io/fabric/fabric_file.h"
#include "core/io/json/json.h"
#include "core/io/presets/presets.h"
#include "core/io/text/output_file.h"
#include "core/model/base/text.h"
#include "core/model/fabric/names.h"
#include "tests/support/fabrics.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <map>

namespace closeup::test {
namespace {

ImportedFabric importText(const QByteArray& bytes, const ImportOptions& options = {}) {
    return readFabric(decodeText("f", bytes), options);
}

ImportedFabric importFixture(const QString& name, const ImportOptions& options = {}) {
    return readFabric(readTextFile(dataPath("fabrics/" + name)), options);
}

/// Every cable as "lower/tier:port upper/tier:port speed delay", sorted.
QStringList cablesOf(const Fabric& fabric) {
    const auto end = [&](NodeId node, const QString& port) {
        return uniqueName(fabric, node) + '/' + QString::number(fabric.node(node).tier) + ':' + port;
    };
    QStringList cables;
    for (const Link& link : fabric.draft().links)
        cables << end(link.lower, link.lowerPort) + ' ' + end(link.upper, link.upperPort) + ' ' +
                      formatExact(link.gbps) + ' ' + formatExact(link.delayUs);
    cables.sort();
    return cables;
}

QString countsOf(const FabricPtr& fabric) {
    return QString("%1 endpoints, %2 switches, %3 links, diameter %4")
        .arg(fabric->endpointCount())
        .arg(fabric->switchCount())
        .arg(fabric->linkCount())
        .arg(countDistances(FabricState(fabric)).diameterLinks());
}

} // namespace

class FabricFileTest : public QObject {
    Q_OBJECT
private slots:
    /// Each fixture is two leaves of two hosts under one spine, with the quirks of its format.
    void everyFormatGivesTheSameShape_data() {
        QTest::addColumn<QString>("said");
        QTest::addColumn<double>("hostGbps");
        QTest::newRow("cabling.csv") << "Read as cabling table" << 100.0;
        QTest::newRow("inventory.csv") << "read as Mb/s" << 25.0;
        QTest::newRow("ibnetdiscover.txt") << "Aggregation nodes inside switches: 1" << 200.0;
        QTest::newRow("ibnetdiscover-ports.txt") << "Cables from a device to itself: 1" << 100.0;
        QTest::newRow("topology.conf") << "membership, not cabling" << 100.0;
        QTest::newRow("lab.dot") << "Management nodes: 1 (oob-sw)" << 400.0;
        QTest::newRow("lab.yml") << "management network: 1" << 100.0;
        QTest::newRow("lab.graphml") << "Endpoints with no cable: 1 (spare)" << 50.0;
        QTest::newRow("ns3.txt") << "declares 6 links; the 1 after them" << 25.0;
        QTest::newRow("simai.txt") << "NVSwitches" << 400.0;
    }
    void everyFormatGivesTheSameShape() {
        QFETCH(QString, said);
        QFETCH(double, hostGbps);
        const ImportedFabric imported = importFixture(QTest::currentDataTag());
        QCOMPARE(countsOf(imported.fabric), "4 endpoints, 3 switches, 6 links, diameter 4");
        QCOMPARE(imported.fabric->topTier(), spineTier);
        QCOMPARE(FabricState(imported.fabric).outCapacityGbps(NodeId(0)), hostGbps);
        VERIFY_CONTAINS(describeImport(imported), said);
    }

    void aFileCutAnywhereIsReadOrRefused() {
        for (const QFileInfo& fixture : QDir(dataPath("fabrics")).entryInfoList(QDir::Files)) {
            const QByteArray whole = readTextFile(fixture.filePath()).text.toUtf8();
            for (qsizetype size = 1; size < whole.size(); size += 7) {
                const QString refusal = errorOf([&] { importText(whole.left(size)); });
                QVERIFY2(refusal.isEmpty() || refusal.startsWith("f:"), qPrintable(refusal));
            }
        }
    }

    void parallelCablesStayAndRepeatsMerge() {
        QCOMPARE(importText("from,to,gbps\nh1,s,1\ns,t,1\nt,s,1\nh2,t,1\n").fabric->linkCount(), 4);
        QCOMPARE(importText("from,to,gbps\nh1,s,1\ns,h1,1\nh2,s,1\ns,h2,1\n").fabric->linkCount(), 2);
        const ImportedFabric twice =
            importText("Device,Port,Device,Port,Speed\nh1,a,s,1,100G\ns,1,h1,a,50G\nh2,a,s,2,1G\n");
        QCOMPARE(cablesOf(*twice.fabric), (QStringList{"h1/0:a s/1:1 50 1", "h2/0:a s/1:2 1 1"}));
        VERIFY_CONTAINS(twice.summary.warnings.join(u'\n'), "f:3: cables whose two ends report different speeds");
    }

    void groupNamesOverRepeatedHeadingsAreNoRow() {
        const ImportedFabric imported =
            importText("Source,,Destination,\nHostname,Port,Hostname,Port\nh1,a,s,1\nh2,a,s,2\n");
        QCOMPARE(cablesOf(*imported.fabric), (QStringList{"h1/0:a s/1:1 100 1", "h2/0:a s/1:2 100 1"}));
        QVERIFY(imported.summary.leftOut.isEmpty());
    }

    void unknownColumnsAreAskedForAndMapped() {
        const QByteArray table = "Wire,Up,Down,Mbps\n1,s,h1,1000\n2,s,h2,2000\n";
        QVERIFY_THROWS_EXCEPTION(UnknownColumnsError, importText(table));
        QVERIFY_THROWS_EXCEPTION(UnknownColumnsError, importText("Up,Down\nleaf,a\nleaf,b\n"));
        QVERIFY(!errorOf([] { importText("a,b,100\nc,d,100\n"); }).isEmpty());
        const QStringList expected{"h1/0: s/1: 1 1", "h2/0: s/1: 2 1"};
        QCOMPARE(cablesOf(*importText(table, {.columns = {{"from", "down"}, {"to", "Up"}}}).fabric), expected);
        QCOMPARE(cablesOf(*importText(table, {.columns = {{"from", "3"}, {"to", "2"}}}).fabric), expected);
        QCOMPARE(
            cablesOf(*importText("h1,s,1\nh2,s,2\n", {.columns = {{"from", "1"}, {"to", "2"}, {"gbps", "3"}}}).fabric),
            expected);
    }

    void membershipTakesTheUsersSpeeds() {
        const FabricPtr fabric = importFixture("topology.conf", {.hostGbps = 200, .oversubscription = 4}).fabric;
        QCOMPARE(fabric->link(linkOf(arcNamed(*fabric, "leaf1", "root"))).gbps, 2 * 200.0 / 4);
        VERIFY_CONTAINS(fabric->traits().assumptions.join(u'\n'), "oversubscription of 4:1");
    }

    void theUserExcludesCorrectsAndRenames() {
        QCOMPARE(countsOf(importFixture("cabling.csv", {.exclude = {"*2"}}).fabric),
                 "1 endpoints, 2 switches, 2 links, diameter 0");
        VERIFY_CONTAINS(errorOf([] { importFixture("cabling.csv", {.exclude = {"laef*"}}); }), "matches no device");
        const FabricPtr fabric =
            importFixture("cabling.csv", {.corrections = {"leaf*:group=row", "h[12]*:server=box$1"}}).fabric;
        QCOMPARE(fabric->unitsOfKind(UnitKind::Group).size(), 1);
        QCOMPARE(fabric->unit(fabric->serverOf(nodeNamed(*fabric, "h2"))).name, "box");

        const QTemporaryDir folder;
        writeFile(folder.filePath("map"), "# names\n0xa1 \"my leaf\"\n");
        const FabricPtr named = importFixture("ibnetdiscover.txt", {.nodeFile = folder.filePath("map")}).fabric;
        QCOMPARE(named->node(nodeNamed(*named, "my leaf")).id, "S-00000000000000a1");
    }

    void badFilesNameLineAndCause() {
        const auto refusal = [](const QByteArray& bytes) { return errorOf([&] { importText(bytes); }); };
        VERIFY_CONTAINS(refusal("from,to,gbps\na,b,0\n"), "f:2: a link's speed");
        VERIFY_CONTAINS(refusal("from,to,gbps\na,b,1\na,c,\n"), "f:3: the column \"gbps\" is blank");
        VERIFY_CONTAINS(refusal("from,to,gbps\na,b,1e9\n"), "f:2: a speed of");
        VERIFY_CONTAINS(refusal("from,to,gbps\n"), "no cables");
        VERIFY_CONTAINS(refusal("from,to,from_role\na,b,tor\na,c,host\n"), "f:3: \"a\" is a switch in one place");
        VERIFY_CONTAINS(refusal("BlockName=b Nodes=n[1-4]\n"), "block topology");
        VERIFY_CONTAINS(refusal("graph g {\n a -- b\n a --\n"), "cut off");
        VERIFY_CONTAINS(refusal("Dear all,\nsee below\n"), "no fabric format");
        VERIFY_CONTAINS(refusal("Nodes 2\nConnections 1\n0->1 start 0 size 1\n"), "traffic, not a fabric");
    }

    void limitsHoldBeforeMemoryIsSpent() {
        const auto refusal = [](const QByteArray& bytes) { return errorOf([&] { importText(bytes); }); };
        VERIFY_CONTAINS(refusal("SwitchName=s Nodes=n[1-999999999]\n"), "limit of 1,048,576");
        VERIFY_CONTAINS(refusal("1000000000000 1 1\n0\n0 1 1Gbps 1us 0\n"),
                        "f:1: the number of nodes is 1000000000000");
        VERIFY_CONTAINS(refusal("graph " + QByteArray(100000, '{')), "limit of 64");
        VERIFY_CONTAINS(refusal("<graphml>" + QByteArray("<a>").repeated(100000)), "limit of 64");
        VERIFY_CONTAINS(refusal("topology: " + QByteArray(100000, '[')), "limit of 64");
        VERIFY_CONTAINS(refusal("topology:\n " + QByteArray("- ").repeated(1000)), "limit of 64");
        QByteArray bomb = "a0: &a0 [x, x]\n";
        for (int level = 1; level < 60; ++level)
            bomb += QString("a%1: &a%1 [*a%2, *a%2]\n").arg(level).arg(level - 1).toUtf8();
        VERIFY_CONTAINS(refusal(bomb + "topology: *a59\n"), "aliases expand");
    }

    void exportsReadBackToTheSameGraph() {
        FabricDraft odd = importFixture("simai.txt").fabric->draft();
        const QStringList names{"=cmd|x", "a \"b\" \\", "<b>&amp;</b>", "交换机, 1", "graph", "# x", "a--b:c"};
        for (const NodeId node : odd.nodes.ids())
            odd.nodes[node].name = odd.nodes[node].id = names[node.value];
        for (const FabricPtr& fabric : {loadPreset("megascale-pod"), FabricPtr(std::make_shared<Fabric>(odd))}) {
            for (const FabricFormat format : {FabricFormat::CablingCsv, FabricFormat::Dot, FabricFormat::GraphMl}) {
                const FabricPtr back = importText(exportFabric(*fabric, format)).fabric;
                QCOMPARE(cablesOf(*back), cablesOf(*fabric));
                QCOMPARE(back->unitCount(), fabric->unitCount());
            }
            // SimAI has numbers for names, which are the nodes' indices once the NVSwitches are left out.
            const FabricPtr back = importText(exportFabric(*fabric, FabricFormat::SimAi)).fabric;
            QCOMPARE(back->traits().nvlinkGbps, fabric->traits().nvlinkGbps);
            QCOMPARE(back->unitsOfKind(UnitKind::Server).size(), fabric->unitsOfKind(UnitKind::Server).size());
            const auto gbpsOfPairs = [](const Fabric& each) {
                std::map<std::tuple<NodeId, NodeId, double>, double> sums;
                for (const Link& link : each.draft().links)
                    sums[{link.lower, link.upper, link.delayUs}] += link.gbps;
                return sums;
            };
            QVERIFY(gbpsOfPairs(*back) == gbpsOfPairs(*fabric));
            QCOMPARE(back->linkCount(), gbpsOfPairs(*fabric).size());
        }
    }

    void publicSamplesGiveTheirCounts() {
        if (!QFile::exists(sharedPath("samples/manifest.json")))
            QSKIP("the third-party samples are absent");
        const Json manifest = parseJson(readTextFile(sharedPath("samples/manifest.json")).text.toUtf8());
        int checked = 0;
        for (const Json& sample : manifest.find("files")->items()) {
            const Json* expected = sample.find("closeup_info");
            if (expected == nullptr)
                continue;
            const QString path = sample.find("path")->text();
            const auto figure = [&](const char* key) { return formatExact(expected->find(key)->number()); };
            QCOMPARE(path + countsOf(readFabric(readTextFile(sharedPath("samples/" + path))).fabric),
                     path +
                         QString("%1 endpoints, %2 switches, %3 links, diameter %4")
                             .arg(figure("endpoints"), figure("switches"), figure("links"), figure("diameter_links")));
            ++checked;
        }
        QVERIFY(checked > 0);
    }
};

CLOSEUP_TEST_SUITE(FabricFileTest)

} // namespace closeup::test

#include "fabric_file_test.moc"
