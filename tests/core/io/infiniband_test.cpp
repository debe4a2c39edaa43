#include "core/analysis/report/table.h"
#include "core/io/fabric/fabric_file.h"
#include "core/io/fabric/formats.h"
#include "core/io/text/db_csv.h"
#include "core/model/base/text.h"
#include "core/model/fabric/brief_text.h"
#include "core/model/fabric/names.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QRegularExpression>

namespace closeup::test {
namespace {

QString ibFixture(const QString& name) {
    return readTextFile(dataPath("fabrics/" + name)).text;
}

ImportedFabric importDump(const QString& text) {
    return readFabric(decodeText("f", text.toUtf8()));
}

QString dumpRefusal(const QString& text) {
    return errorOf([&] { importDump(text); });
}

/// Every cable as "name:port name:port Gb/s", sorted.
QStringList ibCables(const Fabric& fabric, bool withIds = false) {
    const auto end = [&](NodeId id, const QString& port) {
        const Node& node = fabric.node(id);
        return (withIds ? node.id + '/' + QString::number(node.portCount) + ' ' : QString()) + node.name + ':' + port;
    };
    QStringList cables;
    for (const Link& link : fabric.draft().links)
        cables << end(link.lower, link.lowerPort) + ' ' + end(link.upper, link.upperPort) + ' ' +
                      formatExact(link.gbps);
    cables.sort();
    return cables;
}

QList<std::size_t> ibCounts(const Fabric& fabric) {
    return {fabric.switchCount(), fabric.endpointCount(), fabric.linkCount()};
}

/// How many chips each director has.
QMap<QString, int> directorsOf(const TextFile& file) {
    FileWiring wiring(file);
    readInfiniBandDump(wiring);
    QMap<QString, int> chips;
    for (const Device& device : wiring.devices)
        ++chips[device.hints.chassis];
    chips.remove({});
    return chips;
}

QString switchRecord(int guid, const QString& description, int systemGuid) {
    return QString("sysimgguid=0x%1\nSwitch 36 \"S-%2\" # \"%3\"\n").arg(systemGuid).arg(guid).arg(description);
}

} // namespace

class InfinibandTest : public QObject {
    Q_OBJECT
private slots:
    void everyFormatGivesTheCables_data() {
        QTest::addColumn<QString>("format");
        QTest::newRow("iblinkinfo.txt") << "iblinkinfo output";
        QTest::newRow("iblinkinfo-l.txt") << "iblinkinfo output";
        QTest::newRow("ibdiagnet.db_csv") << "ibdiagnet database";
        QTest::newRow("ibdiagnet.net_dump") << "ibdiagnet network dump";
        QTest::newRow("ibdiagnet.lst") << "InfiniBand link list";
    }
    void everyFormatGivesTheCables() {
        QFETCH(QString, format);
        const QString text = ibFixture(QTest::currentDataTag());
        const QStringList expected{
            "MF0;leaf1:MQM8700/U1:12 spine: top, left:1 400", "MF0;leaf2:MQM8700/U1:12 spine: top, left:10 400",
            "alpha HCA-1:1 MF0;leaf1:MQM8700/U1:1 200",       "beta mlx5_0:1 MF0;leaf1:MQM8700/U1:2 200",
            "delta mlx5_0:2 MF0;leaf2:MQM8700/U1:2 100",      "gamma mlx5_0:1 MF0;leaf2:MQM8700/U1:1 100"};
        const ImportedFabric imported = importDump(text);
        QCOMPARE(imported.summary.format, format);
        QCOMPARE(ibCables(*imported.fabric), expected);
        QCOMPARE(imported.summary.warnings, QStringList());
        for (const NodeId node : imported.fabric->switches())
            QCOMPARE(imported.fabric->node(node).portCount, 12);

        const ImportedFabric logged =
            importDump("[root@ufm ~]# dump\n" + QString(text).replace(QRegularExpression(" +"), " ") + "[root@ufm ~]#");
        QCOMPARE(ibCables(*logged.fabric), expected);
        VERIFY_CONTAINS(logged.summary.notUsed().join('\n'), "[root@ufm ~]# dump");

        // Wherever it is cut, no cable is read that the whole file lacks.
        for (qsizetype size = 1; size < text.size(); size += 11) {
            FabricPtr fabric;
            if (!errorOf([&] { fabric = importDump(text.left(size)).fabric; }).isEmpty())
                continue;
            for (const Link& link : fabric->draft().links)
                QVERIFY2(link.gbps == 100 || link.gbps == 200 || link.gbps == 400, qPrintable(text.left(size)));
        }
    }

    void aDumpWithoutTabsIsTheSame() {
        const QString text = ibFixture("ibnetdiscover.txt");
        QCOMPARE(ibCables(*importDump(QString(text).remove(u'\t')).fabric, true),
                 ibCables(*importDump(text).fabric, true));
    }

    void portsNeverGoToTheNodeBefore() {
        VERIFY_CONTAINS(
            dumpRefusal(ibFixture("ibnetdiscover.txt")
                            .replace("Switch\t8 \"S-00000000000000a2", "--More--Switch\t8 \"S-00000000000000a2")),
            "f:12:");
        const QRegularExpression secondSwitch("\n(?:Switch: 0x\\w+ |\")MF0;leaf2.*");
        VERIFY_CONTAINS(dumpRefusal(ibFixture("iblinkinfo.txt").remove(secondSwitch)), "f:7: this port has no heading");
        VERIFY_CONTAINS(dumpRefusal(ibFixture("ibdiagnet.net_dump").remove(secondSwitch)), "f:12:");
    }

    void aRouterIsNoHost() {
        const ImportedFabric imported = importDump(ibFixture("ibnetdiscover.txt") +
                                                   "Rt\t1 \"R-00000000000000e1\"\t# \"gateway\"\n"
                                                   "[1](e1)\t\"S-00000000000000a1\"[3]\t# \"leaf #1\" lid 1 4xEDR\n");
        QCOMPARE(imported.fabric->endpointCount(), 4);
        VERIFY_CONTAINS(describeImport(imported), "Routers to other subnets: 1 (gateway)");
    }

    void iblinkinfoOfSwitchesAloneHasTheHosts() {
        const QString text = ibFixture("iblinkinfo.txt");
        QCOMPARE(ibCables(*importDump(text.left(text.indexOf("CA:"))).fabric), ibCables(*importDump(text).fabric));
    }

    void adaptersWithoutLidsStayApart() {
        const QString link = "[  ] ==( 4X 25.78125 Gbps Initialize/  LinkUp)==> ";
        const ImportedFabric imported = importDump(
            "CA: node:\n0xc1 0 1" + link + "3 1[  ] \"s\" ( )\nCA: node:\n0xc5 0 1" + link + "3 2[  ] \"s\" ( )\n" +
            "Switch: 0xa1 s:\n3 1" + link + "0 1[  ] \"node\" ( )\n3 2" + link + "0 1[  ] \"node\" ( )\n");
        QCOMPARE(ibCables(*imported.fabric, true),
                 (QStringList{"H-00000000000000c1/0 node:1 S-00000000000000a1/2 s:1 100",
                              "H-00000000000000c5/0 node:1 S-00000000000000a1/2 s:2 100"}));
        VERIFY_CONTAINS(imported.summary.warnings.join('\n'), "f:2: ports that are up but not active");
    }

    void aListOfDownPortsIsNoFabric() {
        QVERIFY(!looksLikeFabric({"f", "Switch: 0xa1 s:\n 3 3[  ] ==(  Down/ Polling)==>   [  ] \"\" ( )\n"}));
    }

    void aDatabaseGivesAnySectionWithItsLines() {
        const TextFile file{"f", ibFixture("ibdiagnet.db_csv")};
        DbCsvTable counters(file, dbCsvSections(file), "PM_INFO");
        const int sent = counters.column("portxmitdataextended");
        QVERIFY(counters.next());
        QCOMPARE(counters.number(sent), 4'294'967'296U);
        QCOMPARE(file.text.section(u'\n', counters.where().line - 1).left(7), "0xa1,1,");
        QVERIFY(counters.next());
        QCOMPARE(counters.number(counters.column("PortNumber")), 2U);
        QVERIFY(!counters.optionalNumber(sent));
        QVERIFY(!counters.next());

        VERIFY_CONTAINS(dumpRefusal(file.text.left(file.text.indexOf("END_LINKS"))), "LINKS has no end");
        VERIFY_CONTAINS(dumpRefusal(file.text + file.text), "comes twice");
        VERIFY_CONTAINS(dumpRefusal(QString(file.text).replace(",13,2,", ",13,two,")), "f:5: expected a number");
        VERIFY_CONTAINS(describeImport(importDump(file.text)), "PM_INFO");
    }

    void aNameMapIsReadAsRdmaCoreReadsIt() {
        const TextFile dump{"f", ibFixture("ibnetdiscover.txt")};
        FileWiring wiring(dump);
        readInfiniBandDump(wiring);
        applyNodeFile(wiring, {"m", "0xa1 \"first\"\n0xA1 \"second\"\n0xa2 \"other\" rack 4\n177 top one # decimal\n"
                                    "0xc1\n0xff \"gone\"\n"});
        const auto named = [&](const char* end) { return wiring.devices[wiring.find(end)].name; };
        QCOMPARE(named("S-00000000000000a1"), "first");
        QCOMPARE(named("S-00000000000000a2"), "other");
        QCOMPARE(named("S-00000000000000b1"), "top one");
        QCOMPARE(named("H-00000000000000c1"), "Alpha HCA-1");
        for (const char* unused : {"second", "rack 4", "0xc1", "gone"})
            VERIFY_CONTAINS(wiring.summary.notUsed().join('\n'), unused);
        VERIFY_CONTAINS(errorOf([&] { applyNodeFile(wiring, {"m", "0xa1 \"a\"\nleaf \"b\"\n"}); }), "m:2:");
    }

    void directorsGoByTheirOwnersNames() {
        const QString text = switchRecord(1, "MF0;biga:IS5600/L01/U1", 1) +
                             switchRecord(2, "MF0;biga:IS5600/S01/U1", 2) + switchRecord(3, "MF0;edge:SX6036/U1", 3) +
                             switchRecord(4, "MF0;twin:CS7500/L01/U1", 4) +
                             switchRecord(5, "MF0;twin:CS7500/L01/U1", 5) + switchRecord(6, "core2 line 1", 6) +
                             switchRecord(7, "core2 spine 1", 6) + switchRecord(8, "core2 fabric 2", 6);
        QCOMPARE(directorsOf({"f", text}),
                 (QMap<QString, int>{
                     {"biga", 2}, {"core2", 3}, {"twin 0x0000000000000004", 1}, {"twin 0x0000000000000005", 1}}));
    }

    void peopleReadShortNamesAndFilesKeepTheFullOnes() {
        const FabricPtr fabric = importDump(ibFixture("iblinkinfo.txt")).fabric;
        const Cell link(nameOf(*fabric, resolveOneLink(*fabric, "leaf1:1")));
        QCOMPARE(Column{"link"}.textOf(link), "alpha HCA-1--leaf1");
        VERIFY_CONTAINS(link.text(), "MF0;leaf1:MQM8700/U1");
        QCOMPARE(withShortNames("MF0;a:CS7500/L01/U2 and MF0;b:SX6036/U1:7, not MF0;c"), "a/L01/U2 and b:7, not MF0;c");
    }

    void allDumpsOfOneRunAgree() {
        const QString run = sharedPath("measurements/ibdiagnet2/rail256/2025-03-31/ibdiagnet2.");
        if (!QFile::exists(run + "lst"))
            QSKIP("the third-party samples are absent");
        const FabricPtr first = readFabric(readTextFile(run + "ibnetdiscover")).fabric;
        QCOMPARE(ibCounts(*first), (QList<std::size_t>{9, 256, 271 - 7}));
        QCOMPARE(first->unitsOfKind(UnitKind::Server).size(), 32);
        QCOMPARE(ibCables(*first).filter(QRegularExpression(" 400$")).size(), 264);
        for (const char* extension : {"db_csv", "net_dump", "lst"}) {
            const ImportedFabric other = readFabric(readTextFile(run + extension));
            QCOMPARE(ibCables(*other.fabric, true), ibCables(*first, true));
            QCOMPARE(other.summary.skipped.size(), 0);
        }
    }

    void allDumpsOfASimulatedSubnetAgree() {
        const QString folder = sharedPath("subnet-manager/minhop-damaged/");
        if (!QFile::exists(folder))
            QSKIP("the samples are absent");
        const FabricPtr first = readFabric(readTextFile(folder + "ibnetdiscover.txt")).fabric;
        QCOMPARE(ibCounts(*first), (QList<std::size_t>{12, 64, 64 + 64 - 3}));
        for (const char* name : {"iblinkinfo.txt", "iblinkinfo-l.txt", "opensm-subnet.lst"})
            QCOMPARE(ibCables(*readFabric(readTextFile(folder + name)).fabric), ibCables(*first));
    }

    void realDumpsHaveTheirCounts_data() {
        QTest::addColumn<QList<std::size_t>>("counts");
        QTest::newRow("real-fabrics/loginoff.topo") << QList<std::size_t>{8, 144, 192};
        QTest::newRow("real-fabrics/director.txt") << QList<std::size_t>{400, 2328, 8723};
        QTest::newRow("real-fabrics/selene.compute.txt") << QList<std::size_t>{666, 3675, 12186};
        QTest::newRow("measurements/ibdiagnet2/rail256/2025-03-15/ibdiagnet2.db_csv")
            << QList<std::size_t>{9, 256, 264};
        QTest::newRow("measurements/ibroute/avakas/topology.txt") << QList<std::size_t>{25, 281, 569};
        QTest::newRow("measurements/ibroute/plafrim2/topology.txt") << QList<std::size_t>{7, 96, 155};
    }
    void realDumpsHaveTheirCounts() {
        QFETCH(QList<std::size_t>, counts);
        const QString path = sharedPath(QTest::currentDataTag());
        if (!QFile::exists(path))
            QSKIP("the third-party samples are absent");
        QCOMPARE(ibCounts(*readFabric(readTextFile(path)).fabric), counts);
    }

    void theRealDirectorsAreFour() {
        const QString path = sharedPath("real-fabrics/director.txt");
        if (!QFile::exists(path))
            QSKIP("the third-party samples are absent");
        QMap<QString, int> expected;
        for (const char* rack : {"0901", "0903", "0905", "0906"})
            expected[QString("sat11-0101-%1-01ib1-A").arg(rack)] = 60;
        QCOMPARE(directorsOf(readTextFile(path)), expected);
    }
};

CLOSEUP_TEST_SUITE(InfinibandTest)

} // namespace closeup::test

#include "infiniband_test.moc"
