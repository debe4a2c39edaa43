#include "core/io/presets/presets.h"
#include "core/io/traffic/traffic_file.h"
#include "core/model/base/text.h"
#include "tests/support/fabrics.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace closeup::test {
namespace {

FabricPtr threeHostsOnASwitch() {
    return sketchFabric("ha-s0 hb-s0 hc-s1 s0-s2 s1-s2");
}

ImportedTraffic trafficIn(const QByteArray& bytes, const TrafficFileOptions& options = {}) {
    return readTraffic(*threeHostsOnASwitch(), decodeText("t", bytes), options);
}

/// "0>1 5G", with "100B" for a size and "@7" for a start.
QString flowsAsText(const ImportedTraffic& traffic) {
    QStringList flows;
    for (const Flow& flow : traffic.flows)
        flows << QString::number(flow.source.value) + '>' + QString::number(flow.destination.value) +
                     (flow.demandGbps == unlimited ? "" : ' ' + formatExact(flow.demandGbps) + 'G') +
                     (flow.bytes == unlimited ? "" : ' ' + formatExact(flow.bytes) + 'B') +
                     (flow.startUs == 0 ? "" : " @" + formatExact(flow.startUs));
    return flows.join(", ");
}

} // namespace

class TrafficFileTest : public QObject {
    Q_OBJECT
private slots:
    void formatsAreToldByContents_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("flows");
        const auto row = [](const char* tag, const QByteArray& bytes, const char* flows) {
            QTest::newRow(tag) << bytes << flows;
        };
        row("list", "src,dst,gbps,bytes,start_us\nha,2,5,,\n1,ha,,1 KiB,2ms\n", "0>2 5G, 1>0 1024B @2000");
        row("other headings", "Destination GPU\tSize (MB)\tSource GPU\nhb\t1,5\thc\n", "2>1 1500000B");
        const char* matrix = "0>1 5G, 2>0 1.5G";
        row("bare matrix", "0 5 0 \n0 0 0 \n1.5 0 0 \n", matrix);
        row("blank cells", ",5,\n,,0\n1.5,,\n", matrix);
        row("decimal commas", "0;5;0\n0;0;0\n1,5;0;0\n", matrix);
        row("labels", "Demand\n,hc,hb,ha\nha,0,5,0\nhb,0,0,0\nhc,0,0,1.5\n", matrix);
        row("labels above only", "HA,HB,HC\n0,5,0\n0,0,0\n1.5,0,0\n", matrix);
        row("labels beside only", "ha,0,5,0\nhb,0,0,0\nhc,1.5,0,0\n", matrix);
        row("numbered from 0", ",0,1,2\n0,0,5,0\n1,0,0,0\n2,1.5,0,0\n", matrix);
        row("numbered from 1", "Source,1,2,3\n1,0,5,0\n2,0,0,0\n3,1.5,0,0\n", matrix);
        row("numbered above only", "0,1,2\n0,5,0\n0,0,0\n1.5,0,0\n", matrix);
        row("unit in the corner", "MB,ha,hb\nha,0,5\nhb,0,0\n", "0>1 5000000B");
        row("units in the cells", "0,5 GB/s\n0,0\n", "0>1 40G");
        row("too large for rates", "0 5000000\n7 0\n", "0>1 5000000B, 1>0 7B");
        row("htsim", "Nodes 3\nConnections 2\n0->1 id 1 msg start 2.5 size 100\n2->0 start 0 size 0\n",
            "0>1 100B @2.5, 2>0");
        row("htsim in picoseconds", "Nodes 3\nConnections 1\n0->1 start 4000000 size 9\n", "0>1 9B @4");
        row("HPCC", "2\n0 1 3 100 5000 2\n2 1 3 100 7000 2.5\n9 1 3 100 1 2\nprose\n", "0>1 5000B, 2>1 7000B @500000");
        row("ns3-rdma", "1\n0 1 3 10 2.0 9.5\n", "0>1 10000B");
    }
    void formatsAreToldByContents() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, flows);
        QCOMPARE(flowsAsText(trafficIn(bytes)), flows);
        QVERIFY(looksLikeTraffic(decodeText("t", bytes)));
    }

    void anUnstatedUnitIsLabelledAndCanBeGiven() {
        VERIFY_CONTAINS(trafficIn("0,8\n0,0\n").assumptions.join(u' '), "states no unit");
        const ImportedTraffic given = trafficIn("0,8\n0,0\n", {.matrixUnit = "GB/s"});
        QCOMPARE(flowsAsText(given), "0>1 64G");
        QVERIFY(given.assumptions.isEmpty());
    }

    void whatIsLeftOutIsSaid() {
        const QString warnings = trafficIn("src,dst,gpbs\n0,1,5\n1,1,5\n").notes().join(u'\n');
        VERIFY_CONTAINS(warnings, "t:3: 1 flow from an endpoint to itself");
        VERIFY_CONTAINS(warnings, "not used: t: Columns: \"gpbs\"");
    }

    void triggersChainFlows() {
        const ImportedTraffic traffic =
            trafficIn("Nodes 3\nConnections 6\nTriggers 2\n"
                      "1->1 start 0 size 1\n"
                      "0->1 start 0 size 1 send_done_trigger 1 recv_done_trigger 2\n"
                      "1->2 start 0 size 1 send_done_trigger 1 recv_done_trigger 2\n"
                      "2->0 trigger 1 size 1\n0->2 trigger 2 size 1\n1->0 trigger 2 size 1\n"
                      "trigger id 1 barrier count 2\ntrigger id 2 multishot\n"
                      "failure switch_type TOR switch_id 1 link_id 0\n");
        const std::vector<Trigger> expected{{{0, 1}, {{2, 2}}}, {{0, 1}, {{3, 1}, {4, 2}}}};
        QVERIFY(traffic.triggers == expected);
        QVERIFY(traffic.failed == Elements{linkOf(arcNamed(*threeHostsOnASwitch(), "s1", "s2"))});
    }

    void badFilesNameLineAndCause() {
        const auto refusal = [](const QByteArray& bytes) { return errorOf([&] { trafficIn(bytes); }); };
        VERIFY_CONTAINS(refusal("src,dst\nha,hx\n"), "t:2: ");
        VERIFY_CONTAINS(refusal("src,dst\nha,ha--s0\n"), "is a link");
        VERIFY_CONTAINS(refusal("src,dst,gbps\nha,hb,1e30\n"), "t:2: a rate of 1e+30");
        VERIFY_CONTAINS(refusal("src,dst\n"), "no flows");
        VERIFY_CONTAINS(refusal("0,1,5\n1,2,5\n"), "must be square");
        VERIFY_CONTAINS(refusal("0,1,5\n1,0,5\n1,2\n"), "t:3: the row has 2 of");
        VERIFY_CONTAINS(refusal("0,1,5\n1,0,x\n1,2,0\n"), "t:2: \"x\"");
        VERIFY_CONTAINS(refusal("Nodes 1000000000000\n"), "limit is 1,048,576");
        VERIFY_CONTAINS(refusal("Nodes 3\nConnections 2\n0->1 start 0 size 10"), "cut off");
        VERIFY_CONTAINS(refusal("Nodes 9\nConnections 1\n0->3 start 0 size 1\n"), "t:3: there is no endpoint 3");
        VERIFY_CONTAINS(refusal("2\n0 1 3 100 5000 2\n"), "ends after 1 of the 2");
    }

    void aWrittenListReadsBack() {
        const std::vector<Flow> flows{{NodeId(0), NodeId(2), 1.125, unlimited, 0},
                                      {NodeId(2), NodeId(1), unlimited, 1e12, 0.1}};
        QVERIFY(trafficIn(trafficCsv(*threeHostsOnASwitch(), flows)).flows == flows);
    }

    void publicSamplesGiveTheirTotals_data() {
        QTest::addColumn<int>("flows");
        QTest::addColumn<double>("bytes");
        QTest::newRow("htsim-cm/a2a.cm") << 240 << 480e6;
        QTest::newRow("htsim-cm/collateral-incast.cm") << 64 << 0.0;
        QTest::newRow("htsim-cm/perm_8192n_8192c_100MB.cm") << 8192 << 8192e8;
        QTest::newRow("htsim-cm/test_cr_1f10m1p.cm") << 10 << 40860.0;
        QTest::newRow("ns3-flow/hpcc-flow.txt") << 2 << 4e8;
        QTest::newRow("traffic-matrix/netloc-app.mat") << 480 << 4473291420.0;
        QTest::newRow("traffic-matrix/traffic_matrix-23.csv") << 466 << 10784077.341;
    }
    void publicSamplesGiveTheirTotals() {
        QFETCH(int, flows);
        QFETCH(double, bytes);
        const QString path = sharedPath("samples/" + QString(QTest::currentDataTag()));
        if (!QFile::exists(path))
            QSKIP("the third-party samples are absent");
        const ImportedTraffic traffic = readTraffic(*loadPreset("megascale-12k"), readTextFile(path));
        QCOMPARE(traffic.flows.size(), flows);
        double total = 0;
        for (const Flow& flow : traffic.flows)
            total += flow.bytes == unlimited ? 0 : flow.bytes;
        VERIFY_NEAR(total, bytes, 0.01);
    }
};

CLOSEUP_TEST_SUITE(TrafficFileTest)

} // namespace closeup::test

#include "traffic_file_test.moc"
