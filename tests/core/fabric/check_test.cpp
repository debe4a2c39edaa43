#include "core/analysis/fabric/check.h"
#include "core/io/fabric/fabric_export.h"
#include "core/io/fabric/fabric_file.h"
#include "core/io/failures/down_list.h"
#include "core/model/design/designer.h"
#include "core/model/fabric/names.h"
#include "tests/support/fabrics.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace closeup::test {
namespace {

/// 4 groups of 8 servers with 2 GPUs, under 4 spines with two cables to each ToR.
FabricPtr plannedFabric() {
    return buildDesign(
        {.gpus = 64, .tiers = 2, .switchPorts = 16, .gpusPerServer = 2, .nicsPerServer = 2, .nicGbps = 400});
}

/// The planned fabric as its cabling table would come back after some changes to the cables.
FabricPtr recabled(const std::function<void(const Fabric&, IdVector<LinkId, Link>&)>& change) {
    const FabricPtr planned = plannedFabric();
    FabricDraft draft = planned->draft();
    change(*planned, draft.links);
    return readFabric(decodeText("f", exportFabric(Fabric(draft), FabricFormat::CablingCsv))).fabric;
}

LinkId cableOf(const Fabric& fabric, const QString& name) {
    return std::get<LinkId>(resolveName(fabric, name).front());
}

QStringList reportOn(const Fabric& fabric, const Fabric* design = nullptr) {
    QStringList lines;
    for (const Anomaly& anomaly : checkFabric(fabric, design))
        lines << anomalyKey(anomaly.kind) + ": " + anomaly.text;
    return lines;
}

QString downIn(const Fabric& fabric, const QString& text) {
    QStringList names;
    for (const Failure& failure : readDownList(fabric, {"d", text}).failures)
        names << nameOf(fabric, failure.element) + '=' + QString::number(failure.degradedGbps);
    return names.join(u' ');
}

} // namespace

class CheckTest : public QObject {
    Q_OBJECT
private slots:
    void aDownPortIsFoundWhereNamesAndPortsHoldColons() {
        FabricDraft draft;
        const NodeId leaf = draft.nodes.add({.name = "MF0;leaf:QM/U1", .tier = torTier});
        draft.links.add({draft.nodes.add({.name = "a"}), leaf, 400, 1, "", "4"});
        draft.links.add({draft.nodes.add({.name = "b"}), leaf, 400, 1, "", "et-0/0/0:1"});
        const Fabric fabric(draft);
        QVERIFY(readDownList(fabric, {"d", "MF0;leaf:QM/U1:4 200G\nMF0;leaf:QM/U1:et-0/0/0:1"}).failures ==
                (Failures{{LinkId(0), 200}, {LinkId(1)}}));
    }

    void aSoundFabricPasses() {
        QCOMPARE(reportOn(*recabled([](const Fabric&, auto&) {}), plannedFabric().get()), QStringList());
    }

    void eachFaultIsFoundOnce() {
        const QStringList lines = reportOn(*recabled([](const Fabric& fabric, IdVector<LinkId, Link>& links) {
            std::swap(links[cableOf(fabric, "b0.g1.s3.gpu0:nic0")].upper,
                      links[cableOf(fabric, "b0.g1.s3.gpu1:nic0")].upper);
            links[cableOf(fabric, "b0.g2.s5.gpu1:nic0")].gbps = 100;
            links.erase(links.begin() + cableOf(fabric, "b0.g3.tor0--b0.spine2").value);
            links.erase(links.begin() + cableOf(fabric, "b0.g0.s0.gpu0:nic0").value);
        }));
        QCOMPARE(lines.size(), 4);
        VERIFY_CONTAINS(lines[0], "missing_nic: b0.g0.s0 has 1 of the usual 2");
        VERIFY_CONTAINS(lines[1], "slow_link: b0.g2.s5.gpu1:nic0--b0.g2.tor1:swp5 runs at 100 Gb/s");
        VERIFY_CONTAINS(lines[2], "wrong_rail: b0.g1.s3 has two rails swapped");
        VERIFY_CONTAINS(
            lines[3],
            "b0.g3.tor0 has 7 uplinks where 8 is normal (this tier has 7 to 8). It lacks cables to b0.spine2");
    }

    void aServerThatIsOneEndpointShowsItsRailsByPort() {
        QString csv = "from,from_port,to\n";
        for (int host = 0; host < 6; ++host)
            csv +=
                QString("host%1,ib0,%2\nhost%1,ib1,%3\n").arg(host).arg(host == 4 ? "B" : "A", host == 4 ? "A" : "B");
        const QStringList lines = reportOn(*readFabric({"f", csv}).fabric);
        QCOMPARE(lines.size(), 1);
        VERIFY_CONTAINS(lines[0], "host4 is miscabled");
    }

    void theDesignShowsMissingExtraAndMovedCables() {
        const FabricPtr built = recabled([](const Fabric& fabric, IdVector<LinkId, Link>& links) {
            links[cableOf(fabric, "b0.g0.tor0:swp8")].upper = nodeNamed(fabric, "b0.spine3");
            links[cableOf(fabric, "b0.g0.s1.gpu0:nic0")].upperPort = "swp99";
        });
        QCOMPARE(reportOn(*built, plannedFabric().get()),
                 (QStringList{"missing_cable: b0.g0.tor0:swp8--b0.spine0:swp0 is missing.",
                              "extra_cable: b0.g0.tor0:swp8--b0.spine3:swp0 is not in the design.",
                              "moved_cable: b0.g0.s1.gpu0:nic0--b0.g0.tor0:swp99 is "
                              "b0.g0.s1.gpu0:nic0--b0.g0.tor0:swp1 in the design."}));
    }

    void thePublicDgxDumpShowsItsFaults() {
        const QString path = sharedPath("samples/ibnetdiscover/topograph-dgx-ndr.out");
        if (!QFile::exists(path))
            QSKIP("the third-party samples are absent");
        const QStringList lines = reportOn(*readFabric(readTextFile(path)).fabric);
        QCOMPARE(lines.filter("wrong_rail").size(), 1);
        VERIFY_CONTAINS(lines.filter("wrong_rail").first(), "b08-p1-dgx-08-c01 has two rails swapped");
        VERIFY_CONTAINS(lines.filter("uplinks:").value(0), "14 to 18");
        VERIFY_CONTAINS(lines.filter("doubtful").join(u' '), "B11-P1-CUFM-02");
        VERIFY_CONTAINS(lines.filter("doubtful").join(u' '), "unknown: 74");
    }

    void listsOfPortsBecomeFailures() {
        const FabricPtr fabric = readFabric(readTextFile(dataPath("fabrics/cabling.csv"))).fabric;
        for (const char* list : {"leaf1 swp1\nleaf2:swp9 50G\n", "# today\nh1--leaf1 down\nleaf2--spine=50\n",
                                 "leaf1,SWP1,down\nspine,swp2,slow,50 Gb/s\nleaf1,swp2,up\nh1,eth0\n",
                                 "Switch;Interface;Status;Speed\nleaf1;swp1;down;auto\nleaf1;swp2;up;100000\n"
                                 "spine;swp2;up;50000\nspine;swp40;down;\n"})
            QCOMPARE(downIn(*fabric, list), "h1--leaf1=0 leaf2--spine=50");
        VERIFY_CONTAINS(readDownList(*fabric, {"d", "leaf1 swp1\nlaef2 swp1\n"}).warnings.first(), "d:2: ");
        VERIFY_CONTAINS(errorOf([&] { downIn(*fabric, "leaf1 swp7\n"); }), "no cable on leaf1:swp7");
        VERIFY_CONTAINS(errorOf([&] { downIn(*fabric, "leaf1 swp1 slow\n"); }), "needs its speed");
    }

    void sinfoGivesItsDownNodes() {
        const FabricPtr fabric = readFabric(readTextFile(dataPath("fabrics/topology.conf"))).fabric;
        QCOMPARE(downIn(*fabric,
                        "PARTITION AVAIL NODES STATE NODELIST\nmain* up 2 down* n[01,04]\nmain* up 1 drng n02\n"
                        "main* up 1 idle n03\nviz up 2 down n04,x9\n"),
                 "n01=0 n04=0");
        QCOMPARE(downIn(*fabric, "REASON USER NODELIST\nbad fan again root n03\n"), "n03=0");
    }
};

CLOSEUP_TEST_SUITE(CheckTest)

} // namespace closeup::test

#include "check_test.moc"
