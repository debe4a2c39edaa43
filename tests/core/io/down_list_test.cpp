#include "core/io/fabric/fabric_file.h"
#include "core/io/failures/down_list.h"
#include "core/model/fabric/names.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace closeup::test {
namespace {

TextFile downData(const QString& name) {
    return readTextFile(dataPath("down/" + name));
}

const Fabric& leafSpine() {
    static const FabricPtr fabric = readFabric(downData("cab.csv")).fabric;
    return *fabric;
}

/// "leaf0--spine0 leaf1--spine0=50", or why the list was refused.
QString failedBy(const Fabric& fabric, const TextFile& file) {
    const DownList list = previewDownList(fabric, file);
    QStringList names;
    for (const Failure& failure : list.failures)
        names << nameOf(fabric, failure.element) +
                     (failure.isDegradation() ? '=' + QString::number(failure.degradedGbps) : QString());
    return list.refusal ? "refused: " + list.refusal->message() : names.join(u' ');
}

QString failedBy(const QString& text) {
    return failedBy(leafSpine(), {"d", text + '\n'});
}

} // namespace

class DownListTest : public QObject {
    Q_OBJECT
private slots:
    void listsAsPeopleHaveThem() {
        QCOMPARE(failedBy(leafSpine(), downData("down-all-up-fails-two-switches.csv")), "");
        for (const char* name :
             {"down-from-to-fails-whole-switch.csv", "down-alerts.csv", "down-show-status.txt", "down-syslog.txt"})
            QCOMPARE(failedBy(leafSpine(), downData(name)), "leaf0--spine0");
        QCOMPARE(failedBy(leafSpine(), downData("down-spellings.txt")), "leaf0--spine0 leaf1--spine0");
        VERIFY_CONTAINS(failedBy(leafSpine(), downData("down-counters.csv")), "no column says what is down");
    }

    void unfamiliarHeadingsFailNothingHealthy() {
        QCOMPARE(failedBy("Switch,Socket,Verdict\nleaf0,swp33,up\nleaf1,swp33,down"), "leaf1--spine0");
        QCOMPARE(failedBy("Box,Socket,Verdict\nleaf0,swp33,up\nleaf1,swp33,down"), "leaf1--spine0");
        QCOMPARE(failedBy("device,port,ticket\nleaf0,swp33,N-12"), "leaf0--spine0");
        QCOMPARE(failedBy("device,port,state\nleaf0,swp33,\nleaf1,swp33,testing\nleaf2,swp33,down"), "leaf2--spine0");
        QCOMPARE(failedBy("device,ifName,ifOperStatus\nleaf0,swp33,1\nleaf1,swp33,2"), "leaf1--spine0");
        QCOMPARE(failedBy("switch,state,rack\nspine1,down,4"), "spine1");
        for (const char* table :
             {"Switch,Socket,State\nleaf0,33,down", "Box,Errors\nleaf0,33", "device,temperature\nleaf0,40",
              "device,port,FEC\nleaf0,swp33,off", "device,port,previous state\nleaf0,swp33,down",
              "device,port,speed\nleaf0,swp33,N/A", "from,to\nleaf0,leaf1", "from,to\nleaf0,"})
            VERIFY_CONTAINS(failedBy(table), "refused");
    }

    void looseLinesFailNoWholeSwitch() {
        QCOMPARE(failedBy("leaf0\nswp33 down\nswp34 up\nleaf1:\n swp34\nspine0"), "spine0 leaf0--spine0 leaf1--spine1");
        QCOMPARE(failedBy("Ports down on switch leaf0\nleaf0 swp33"), "leaf0--spine0");
        for (const char* text :
             {"leaf1 error", "leaf1 not", "Box Errors\nleaf0 33", "device,port,rate,drops\nleaf0,swp33,0,3"})
            VERIFY_CONTAINS(failedBy(text), "refused");
    }

    void aPortsStateWithNoPortFailsNoSwitch() {
        VERIFY_CONTAINS(failedBy("Switch,Port Name,Port Status\nleaf1,,down"), "gives no port");
    }

    void alertsMayBePastedWithTheirPrompt() {
        QCOMPARE(failedBy("me@ops:~$ amtool alert -o json\n"
                          R"([{"labels":{"alertname":"SwitchDown","device":"spine1"},"status":{"state":"active"}}])"
                          "\nme@ops:~$ "),
                 "spine1");
    }

    void aTableWithTimesIsALog() {
        QCOMPARE(failedBy("time,device,port,state\n2026-03-02 03:01:00,leaf0,swp33,up\n"
                          "2026-03-02 03:00:00,leaf0,swp33,down\n2026-03-02 03:00:00,leaf1,swp33,down"),
                 "leaf1--spine0");
    }

    void timesAreReadAsSpreadsheetsWriteThem() {
        const auto log = [](const QString& later, const QString& earlier) {
            return TextFile{"d",
                            "time;device;port;state\n" + later + ";leaf0;swp33;down\n" + earlier + ";leaf0;swp33;up\n"};
        };
        for (const char* times :
             {"2026-12-30 13:05|2026-12-30 9:00", "12/30/2026 1:05 PM|12/30/2026 9:00 AM", "1/2/27 0:01|12/30/26 9:00",
              "01/02/2026 08:00|30/01/2026 09:00", "01.02.2026|02.01.2026", "2026/3/2 12:01 PM|2026/3/2 12:30 AM",
              "1772420000|1772410000000", "13:05|9:00", "Mar 2, 2026 4:00|Feb 3, 2026 5:00",
              "2026-03-02T03:00-01:30|2026-03-02T04:29Z"}) {
            const QStringList pair = QString(times).split(u'|');
            const DownList list = readDownList(leafSpine(), log(pair[0], pair[1]));
            QVERIFY2(list.failures.size() == 1 && list.warnings.isEmpty(), times);
        }
        const auto notes = [](const TextFile& file) { return readDownList(leafSpine(), file).notes().join(u' '); };
        VERIFY_CONTAINS(notes(log("today", "yesterday")), "the time is missing or not understood");
        VERIFY_CONTAINS(notes(log("02/01/2026", "01/02/2026")), "the month was taken to come first");
    }

    void aCableIsBackOnceEitherEndComesUp() {
        const QString down = "Mar  2 10:00:01 leaf0 kernel: swp33: Link is Down\n";
        QCOMPARE(failedBy(down + "Mar  2 10:06:00 spine0 kernel: swp1: Link is Up"), "");
        QCOMPARE(failedBy(down + "Mar  2 09:00:00 spine0 kernel: swp1: Link is Up"), "leaf0--spine0");
        QCOMPARE(failedBy("Mar  2 10:00:01 leaf0 kernel: mgmt1: Link is Down"), "");
    }

    void whatStandsUnderADeviceDoesNotFailIt() {
        QCOMPARE(failedBy("leaf0\n  port 33 up\n  port 34\nleaf1\n- swp33 flapping\nleaf2\n  looks fine"),
                 "leaf0--spine1");
        QCOMPARE(failedBy("- spine0\n- leaf0 swp34 down since 09:00\n- leaf1 swp34 # INC-7"),
                 "spine0 leaf0--spine1 leaf1--spine1");
        VERIFY_CONTAINS(failedBy("leaf0: 33, 34"), "not understood as one port");
    }

    void doubtfulRowsAreWarnedOf() {
        const auto notes = [](const QString& text) {
            return readDownList(leafSpine(), {"d", text}).notes().join(u' ');
        };
        VERIFY_CONTAINS(notes("switch,port,state\nleaf0,swp33,down\nleaf1,,down\n"), "d:3: a row whose port is blank");
        QCOMPARE(notes("from,port,to\nleaf0,swp33,spine0\n"), "");
        VERIFY_CONTAINS(notes("from,port,to\nleaf0,swp33,spine1\n"), "another far end");
        QCOMPARE(failedBy("device,port\nleaf0,33.0"), "leaf0--spine0");
    }

    void speedsGoByName() {
        QCOMPARE(failedBy("leaf0 swp33 HDR\nleaf1 swp33 2x\nleaf2:swp33 2x200G\nleaf3 Eth1/33 slow 4X EDR"),
                 "leaf0--spine0=200 leaf1--spine0=800 leaf2--spine0=400 leaf3--spine0=100");
        QCOMPARE(failedBy("device,port,width,speed\nleaf0,swp34,2x,HDR\nleaf1,swp34,4x,53.125"), "leaf0--spine1=100");
    }

    void aForeignDeviceIsAWarningAndEachLineHasItsVerdict() {
        const DownList list =
            readDownList(leafSpine(), {"d", "# today\nleaf0 33\n\nlaef1 swp1\nleaf2 swp3 up\nleaf2 swp9\n"});
        QCOMPARE(list.failures.size(), 1);
        VERIFY_CONTAINS(list.warnings.first(),
                        "d:4: skipped, since nothing is named \"laef1\"; the nearest name is \"leaf1\"");
        std::vector<DownVerdict> verdicts;
        std::ranges::transform(list.lines, std::back_inserter(verdicts), &DownLine::verdict);
        using enum DownVerdict;
        QVERIFY(verdicts == (std::vector{Skipped, Down, Unknown, Up, NoCable}));
        QCOMPARE(list.lines[1].takenFor, "leaf0:swp33--spine0:swp1");
        VERIFY_CONTAINS(failedBy("tor7 swp1\ntor8 swp1"), "refused: d:1: nothing is named");
    }

    void theStatusOfSeveralSwitches() {
        QCOMPARE(failedBy("leaf0(config)#show interfaces status\n"
                          "Port    Name          Status     Vlan    Duplex Speed  Type\n"
                          "Et33/1  was down once connected  routed  full   400G   400GBASE-DR4\n"
                          "Et34/1  connected     errdisabled in Po1 full   200G   200GBASE-SR4\n"
                          "Ma1                   notconnect routed  auto   auto   10/100/1000\n"
                          "other# show int status\n"
                          "Eth1/33 --  notconnec routed auto auto QSFP\n"
                          "leaf1# show int status | include Eth\n"
                          "Eth1/33 --  xcvrAbsen routed auto auto --\n"
                          "Eth1/34 --  connected 1 a-full a-100000 --\n"
                          "Eth1/34 --  notconnec 1 full auto --\n"
                          "admin@leaf2:~$ show interfaces status\n"
                          "  Interface Lanes Speed MTU FEC Alias Vlan Oper Admin Type Asym PFC\n"
                          "----------- ----- ----- --- --- ----- ---- ---- ----- ---- --------\n"
                          "  Ethernet4 4,5,6,7 200G 9100 rs etp34 routed down up QSFP28 or later N/A"),
                 "leaf0--spine0=400 leaf0--spine1 leaf1--spine0 leaf1--spine1=100 leaf2--spine1");
        VERIFY_CONTAINS(failedBy("Port Name Status Vlan Duplex Speed Type\nswp33 notconnect routed full 400G x"),
                        "paste its prompt");
    }

    void theLastEventOfAPortHolds() {
        QCOMPARE(
            failedBy(
                "Jan  1 00:00:05 leaf0 Ebra: %LINEPROTO-5-UPDOWN: Line protocol on Interface Ethernet33/1 (x), changed "
                "state to up\n"
                "Dec 31 23:59:00 LEAF0 kernel: swp33: Link is Down\n"
                "Jan  1 00:01:00 leaf1 sshd[7]: session opened\n"
                "Jan  1 00:02:00 leaf1 %ETHPORT-5-IF_DOWN_LINK_FAILURE: Interface Ethernet1/33 is down (Link failure)\n"
                "Jan  1 00:03:00 leaf1 %ETHPORT-5-IF_ADMIN_UP: Interface Ethernet1/33 is admin up"),
            "leaf1--spine0");
        QCOMPARE(failedBy("2026-03-02T04:00:00+02:00 leaf0 kernel: mlx5_core 0000:01:00.0 swp33: Link up\n"
                          "2026-03-02T03:00:00Z leaf0 kernel: mlx5_core 0000:01:00.0 swp33: Link down"),
                 "leaf0--spine0");
        VERIFY_CONTAINS(failedBy("Mar  2 03:12:44 leaf0 sshd[1]: hello"), "no line says");
    }

    void onlyFiringAlertsOfWhatIsDownFail() {
        QCOMPARE(
            failedBy(
                "alertname,instance,ifName,state\nPortDown,leaf0:9100,swp33,resolved\nPortErrors,leaf1,swp33,firing\n"
                "HighTemperature,leaf2,,firing\nPortDown,leaf3,,firing\nLinkDown,leaf3,swp33,pending\n"
                "BGPSessionDown,leaf3,swp33,firing\nSwitchDown,spine1,,firing"),
            "spine1");
        QCOMPARE(
            failedBy(
                R"([{"labels":{"alertname":"InterfaceDown","instance":"node0:9100","device":"nic1"},"status":{"state":"active"}}])"),
            "node0-gpu1--leaf1");
        QCOMPARE(failedBy(R"({"status":"firing","alerts":[
            {"status":"resolved","labels":{"alertname":"PortDown","device":"leaf0","ifName":"swp33"}},
            {"status":"firing","labels":{"alertname":"PortDown","device":"tor9","ifName":"swp33","instance":"leaf2:9116"}},
            {"status":"firing","labels":{"alertname":"PortDown","device":"leaf1","ifName":"swp33"}}]})"),
                 "leaf1--spine0");
    }

    void slurmsStates() {
        const FabricPtr fabric = readFabric(downData("slurm_base.conf")).fabric;
        QCOMPARE(failedBy(*fabric, downData("sinfo_statecomplete_reason.txt")), "n01");
        QCOMPARE(failedBy(*fabric, downData("sinfo_states.txt")), "n02 n03 n04 n05 n07 n09 n11");
        const QString notes = readDownList(*fabric, downData("sinfo_states.txt")).notes().join(u'\n');
        VERIFY_CONTAINS(notes, "not available: fail, idle~, drain~, boot^, futr, idle% and down*");
        VERIFY_CONTAINS(notes, "still respond: failg, inval, drain$ and alloc");
        QCOMPARE(failedBy(*fabric, {"d", "NODELIST STATE\nn01 allocated+fail\nn02 idle+cloud+powered_down\nn03 mix@\n"
                                         "n04 draine\nn05 sleepy\nn06 idle#\nn07 idle!\nn08 mixed-\n"}),
                 "n02 n06");
        QCOMPARE(failedBy(*fabric, {"d", "n[01,03] down*\nn02 alloc\n"}), "n01 n03");
    }

    /// The subnet manager's fabric lost three uplinks, and one runs at EDR.
    void iblinkinfoGivesDownAndSlowPorts() {
        const FabricPtr fabric = readFabric(downData("healthy.ibnetdiscover")).fabric;
        for (const char* name : {"iblinkinfo.txt", "iblinkinfo-l.txt"}) {
            const DownList list = readDownList(*fabric, downData(name));
            QCOMPARE(describeDownList(list), "3 down and 1 slow");
            const auto slow = std::ranges::find_if(list.failures, &Failure::isDegradation);
            QVERIFY(*slow == (Failure{resolveOneLink(*fabric, "leaf02:12"), 100}));
            QVERIFY(isDownListFor(*fabric, downData(name)));
            QCOMPARE(isDownListFor(leafSpine(), downData(name)), !looksLikeFabric(downData(name)));
        }
    }

    void countersFailNothingUnlessTheLinkIsDown() {
        const FabricPtr fabric = readFabric(downData("healthy.ibnetdiscover")).fabric;
        const DownList list = readDownList(*fabric, {"d", R"(Errors for 0x200005 "leaf05"
   GUID 0x200005 port ALL: [LinkDownedCounter == 3]
   GUID 0x200005 port 1: [LinkDownedCounter == 2] [PortXmitWait == 9]
   GUID 0x200005 port 9: [LinkDownedCounter == 1]
       Link info:      9   9[  ] ==(                Down/ Polling)==>             [  ] "" ( )
## Summary: 76 nodes checked, 1 bad nodes found
)"});
        QVERIFY(list.failures == Failures{{resolveOneLink(*fabric, "leaf05:9")}});
        VERIFY_CONTAINS(list.notes().join(u'\n'), "cleared: leaf05:1 and leaf05:9");
    }

    void aDroppedFileIsAListOnlyIfItReadsAsOne() {
        for (const char* name :
             {"down-spellings.txt", "down-syslog.txt", "down-alerts.csv", "down-all-up-fails-two-switches.csv"})
            QVERIFY2(isDownListFor(leafSpine(), downData(name)), name);
        for (const char* name : {"cab.csv", "slurm_base.conf", "healthy.ibnetdiscover"})
            QVERIFY2(!isDownListFor(leafSpine(), downData(name)), name);
    }
};

CLOSEUP_TEST_SUITE(DownListTest)

} // namespace closeup::test

#include "down_list_test.moc"
