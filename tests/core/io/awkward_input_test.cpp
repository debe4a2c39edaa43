#include "core/analysis/findings/traffic_edits.h"
#include "core/io/fabric/fabric_file.h"
#include "core/io/failures/down_list.h"
#include "core/io/parts/parts_file.h"
#include "core/io/scenario/congestion_fields.h"
#include "core/io/scenario/scenario_file.h"
#include "core/io/text/quantity.h"
#include "core/model/fabric/hostlist.h"
#include "core/model/fabric/names.h"
#include "tests/support/fabrics.h"
#include "tests/support/suite.h"

namespace closeup::test {

/// The kinds of fault that fuzzing and resaved samples have shown, each at its smallest.
class AwkwardInputTest : public QObject {
    Q_OBJECT

    /// The names that are down, then the warnings.
    static QString readSinfo(const QString& text) {
        const FabricPtr fabric = sketchFabric("h1-s h2-s h3-s");
        const DownList list = readDownList(*fabric, {"d", text});
        QStringList said;
        for (const Failure& failure : list.failures)
            said << nameOf(*fabric, failure.element);
        return (said + list.warnings.filter("cells")).join(u' ');
    }

private slots:
    void anExportWhoseNamesLookLikeADumpIsStillATable() {
        const QString name = "1 1[  ] ==( 4X 53.125 Gbps Active/ LinkUp)==> 2 1[  ] a";
        const FabricPtr fabric =
            readFabric({"f", "from,to,gbps,from_port,to_port,delay_us,from_role\n" + name + ",leaf1,400,,,1,\n"})
                .fabric;
        QCOMPARE(fabric->linkCount(), 1);
    }

    void sinfoRowsThatDoNotFitTheHeaderAreNeverPassedOver() {
        VERIFY_CONTAINS(errorOf([] { readSinfo("REASON USER NODELIST MY NOTE\nbad fan root h1\n"); }),
                        "d:2: the rows have fewer cells");
        VERIFY_CONTAINS(readSinfo("STATE NODELIST\ndown h1\ndown\n"), "h1 d:3: skipped, since the row has fewer cells");
        QCOMPARE(readSinfo("PARTITION STATE NODELIST\nempty n/a\nmain down h1\n"), "h1");
        QCOMPARE(readSinfo("GRES|OS|STATE|NODELIST\n|Linux 5|down|h1\ngpu:8|Linux 6 x|down|h3\n"), "h1 h3");
    }

    void aPortMayBeCalledSo() {
        const FabricPtr fabric = readFabric({"f", "from,to,to_port\nh1,leaf,35\nh2,leaf,36\n"}).fabric;
        for (const char* line : {"leaf port 35", "leaf, Port 35 down", "leaf interface 35"})
            QVERIFY2(readDownList(*fabric, {"d", line}).failures == Failures{{LinkId(0)}}, line);
    }

    void partsMayCarryTheirUnits() {
        for (const char* table :
             {"part,watts,price\nfibre,1.2 kW,\"$1,250\"\n", "part,watts,price\n,kW,$\nfibre,1.2,1250\n",
              "part,Watts (W),Price (USD)\nfibre,1200,1250\n"})
            QVERIFY(withPartsTable({}, {"p", table}).edited["fibre"] == (PartFigures{1200, 1250}));
        VERIFY_CONTAINS(errorOf([] { withPartsTable({}, {"p", "part,price\n"}); }), "lists no part");
    }

    void aFlowThatCouldNotBeOpenedAgainCannotBeEntered() {
        Scenario scenario{.fabric = sketchFabric("h1-s h2-s")};
        VERIFY_CONTAINS(errorOf([&] { appendFlow(scenario, {NodeId(0), NodeId(1), 1, 1e30}); }), "over the limit");
        appendFlow(scenario, {NodeId(0), NodeId(1), 1e5, 1e18, 1e12});
        QVERIFY(readScenario(decodeText("s", scenarioText(scenario))).traffic == scenario.traffic);
    }

    void savingKeepsWhatReadingWouldTidy() {
        for (const char* title : {"no\u00A0break", "e\u0301", "line\n\u0301", "a\uFEFFb", "\u212B"}) {
            const Scenario scenario{.title = title, .fabric = sketchFabric("h1-s")};
            QCOMPARE(readScenario(decodeText("s", scenarioText(scenario))).title, title);
        }
        VERIFY_CONTAINS(scenarioText({.title = "é 交换机", .fabric = sketchFabric("h1-s")}), "é 交换机");
    }

    void spacesAroundAnIdDoNotCount() {
        const QString edges = R"(<graphml><edge source="a" target="s"/><edge source="b" target="%1"/></graphml>)";
        QCOMPARE(readFabric({"f", edges.arg(" s ")}).fabric->nodeCount(), 3);
        VERIFY_CONTAINS(errorOf([&] { readFabric({"f", edges.arg(" ")}); }), "f:1: a device has no name");
    }

    void halfASurrogatePairIsDamage() {
        VERIFY_CONTAINS(errorOf([] { decodeText("f", QByteArray("\xFF\xFEx\0\0\xD8y\0", 8)); }), "damaged");
    }

    void aStormLeavesOutWhatHasNoNic() {
        Scenario scenario{.fabric = sketchFabric("h1-t t-s")};
        scenario.congestion.events = parseEvents(*scenario.fabric, "1:start_storm:h1 + s");
        QCOMPARE(scenario.congestion.events.size(), 1);
        QVERIFY(readScenario(decodeText("s", scenarioText(scenario))).congestion == scenario.congestion);
    }

    void aNumberTooSmallToDivideByIsZero() {
        const Scenario scenario{.fabric = sketchFabric("h1-s h2-s")};
        VERIFY_CONTAINS(errorOf([&] { withSetting(scenario, "fabric.links.0.gbps=1e-320"); }), "above 0");
        VERIFY_CONTAINS(errorOf([] { readFabric({"f", "from,to,gbps\nh,s,1e-320\n"}); }), "above 0");
        QVERIFY(parsePattern(*scenario.fabric, "ring:gbps=1e-320").value("gbps") == 0);
        QVERIFY(parseEvents(*scenario.fabric, "1e-320:fail:s").front().atMs == 0);
        VERIFY_CONTAINS(errorOf([] { parseRatio(u"3:9e33"); }), "is not a ratio");
    }

    void aCensusCountsEachNameOnce() {
        HostCensus census(10);
        census.add(u"n[1-8]");
        census.add(u"n[3-9],n1[0]");
        VERIFY_CONTAINS(errorOf([&] { census.add(u"n01"); }), "limit of 10");
    }
};

CLOSEUP_TEST_SUITE(AwkwardInputTest)

} // namespace closeup::test

#include "awkward_input_test.moc"
