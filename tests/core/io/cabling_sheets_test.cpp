#include "core/io/fabric/fabric_export.h"
#include "core/model/fabric/names.h"
#include "tests/support/imports.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace closeup::test {
namespace {

ImportedFabric importSheet(const QByteArray& bytes, const ImportOptions& options = {}) {
    return readFabric(decodeText("f", bytes), options);
}

QString sheetError(const QByteArray& bytes) {
    return errorOf([&] { importSheet(bytes); });
}

/// Rows of "device face port device face port", with i, f and r for an interface, a front port and a rear port.
QByteArray netBoxCables(const QStringList& rows) {
    const QMap<QString, QString> types{{"i", "dcim.interface"}, {"f", "dcim.frontport"}, {"r", "dcim.rearport"}};
    QString text = "side_a_device,side_a_type,side_a_name,side_b_device,side_b_type,side_b_name\n";
    for (const QString& row : rows) {
        QStringList cells = row.split(u' ');
        cells[1] = types[cells[1]];
        cells[4] = types[cells[4]];
        text += cells.join(u',') + '\n';
    }
    return text.toUtf8();
}

} // namespace

class CablingSheetsTest : public QObject {
    Q_OBJECT
    using Size = QList<std::size_t>;

private slots:
    void aCountMultipliesARow() {
        QCOMPARE(
            linksInWords(importSheet("from,to,gbps,Qty\nh1,l1,400,\nh2,l2,400,1\nl1,l2,100,3\nh3,l1,400,0\n"), true),
            QStringList({"h1 l1 400", "h2 l2 400", "l1 l2 100", "l1 l2 100", "l1 l2 100"}));
        const QByteArray head = "from,from_port,to,to_port,count\n";
        QCOMPARE(linksInWords(importSheet(head + "a,Po1,b,Po2,2\nb,Po2,a,Po1,2\n")),
                 QStringList({"a:Po1 b:Po2", "a:Po1#2 b:Po2#2"}));
        QCOMPARE(linksInWords(importSheet(head + "a,e1-2,b,\"7,9\",2\na,e1-4,b,e1-4,1\n")),
                 QStringList({"a:e1 b:7", "a:e1-4 b:e1-4", "a:e2 b:9"}));
        QCOMPARE(linksInWords(importSheet("from,from_port,to,to_port\na,swp1-2,b,Et3/1-2\n")),
                 QStringList({"a:swp1 b:Et3/1", "a:swp2 b:Et3/2"}));
        VERIFY_CONTAINS(sheetError(head + "a,swp1-2,b,swp1-2,3\n"), "f:2: the row's count");
        VERIFY_CONTAINS(sheetError(head + "a,,b,,2.5\n"), "no number of cables");
        VERIFY_CONTAINS(sheetError(head + "a,,b,,many\n"), "f:2:");
        VERIFY_CONTAINS(sheetError(head + "a,,b,,9000000\na,,c,,9000000\n"), "f:3: the file has more than the limit");
    }

    void aPortWithNoSideIsOfTheDeviceBeforeIt() {
        const QStringList expected{"h1:eth1 leaf1:swp7"};
        for (const char* table :
             {"Host,Switch,Port,NIC Port\nh1,leaf1,swp7,eth1\n", "Switch,Port,Host,Port\nleaf1,swp7,h1,eth1\n",
              "Host,Port,Switch,Port\nh1,eth1,leaf1,swp7\n", "from,to,port,port\nh1,leaf1,eth1,swp7\n",
              "Rack,U,Name,HCA/Port,Rack,U,Name,Port\nA,2,h1,eth1,B,3,leaf1,swp7\n"})
            QCOMPARE(linksInWords(importSheet(table)), expected);
    }

    void whatIsNoCableOfTheNetworkIsLeftOutAndListed() {
        const ImportedFabric imported =
            importSheet("from,from_port,to,to_port,Protocol,Installed\nh1,eth0,leaf1,swp1,ib,yes\n"
                        "h2,eth0,leaf1,swp2,ib,yes\nh3,eth0,leaf1,swp3,ib,no\nh1,iDRAC,sn1,swp1,,\n"
                        "leaf1,eth0,sn1,swp2,,\nh1,nvl0,nvsw1,p1,nvlink,\nleaf1,swp4,SPARE,,,\n");
        QCOMPARE(sizeOfImport(imported), Size({2, 1, 2}));
        for (const char* said : {"Management cables", "management port, eth0", "NVLink cables", "spare or reserved"})
            VERIFY_CONTAINS(describeImport(imported), said);
    }

    void oddNamesAreToldOf() {
        const ImportedFabric cased = importSheet("from,to\nh1,leaf1\nh2,Leaf1\n");
        QCOMPARE(sizeOfImport(cased), Size({2, 1, 2}));
        VERIFY_CONTAINS(describeImport(cased), "only in case");
        VERIFY_CONTAINS(describeImport(importSheet("from,to\nh1,leaf1\nleaf1,0\n")), "an empty cell");
        QVERIFY(!describeImport(importSheet("from,to\n0,leaf1\n1,leaf1\n")).contains("an empty cell"));
    }

    void aStatusSaysWhichCablesCount() {
        const QByteArray table = "from,to,status\nh1,leaf1,Connected\nh2,leaf1,\nh3,leaf1,Planned\n"
                                 "h4,leaf1,decommissioning\nleaf1,spine1,up\nleaf2,spine1,Down\n";
        const ImportedFabric imported = importSheet(table);
        QCOMPARE(sizeOfImport(imported), Size({2, 2, 3}));
        for (const char* said :
             {"f:4: Cables that are only planned: 1", "f:5: Cables that are out", "f:7: Cables that are down"})
            VERIFY_CONTAINS(describeImport(imported), said);
        QCOMPARE(importSheet(table, {.columns = {{"status", ""}}}).fabric->linkCount(), 6U);
        const ImportedFabric plan = importSheet("from,to,status\nh1,s,planned\nh2,s,planned\nh3,s,retired\n");
        QCOMPARE(plan.fabric->linkCount(), 2U);
        VERIFY_CONTAINS(plan.fabric->traits().assumptions.join(u' '), "those that are planned");
        VERIFY_CONTAINS(sheetError("from,to,status\nh1,s,up\nh2,s,ask Bob\n"), "f:3: the column \"status\" holds");
    }

    void otherColumnsAreUsedOrQuestioned() {
        QCOMPARE(
            linksInWords(importSheet("from,to,speed,breakout\nh1,s,400G,4x100G\nh2,s,,2x200G\nh3,s,400G,no\n"), true),
            QStringList({"h1 s 100", "h2 s 200", "h3 s 400"}));
        VERIFY_CONTAINS(importSheet("from,to,speed,breakout\nh1,s,400G,yes\nh2,s,400G,\n").summary.warnings.join(u' '),
                        "f:2: a row that is marked as a breakout");
        QCOMPARE(linksInWords(importSheet("Source,Source speed,Target,Target speed\nh1,400G,s,200G\nh2,HDR100,s,NDR\n"),
                              true),
                 QStringList({"h1 s 200", "h2 s 100"}));
        const ImportedFabric imported = importSheet("from,to,gbps,Length (m),Lanes\nh1,s,100,30,4\nh2,s,100,3,2\n");
        QCOMPARE(imported.fabric->link(LinkId(0)).delayUs, 1.0);
        VERIFY_CONTAINS(imported.summary.warnings.join(u' '), "the columns \"Lanes\" were not read");
        VERIFY_CONTAINS(imported.summary.notUsed().join(u' '), "Length (m)");
        QCOMPARE(linksInWords(importSheet("from,from_site,to,to_site\nh1,x,leaf,x\nh2,y,leaf,y\n")),
                 QStringList({"h1 x.leaf", "h2 y.leaf"}));
    }

    void netBoxExportsGiveDevicesAndPorts() {
        const QByteArray head = "ID,Label,Device A,Termination A,Device B,Termination B,Status,Type\n";
        const ImportedFabric imported =
            importSheet(head + "1,,leaf1,swp1,\"ash1,ash2\",\"eth0,eth0\",Connected,\n"
                               "2,,ash3,\"eth0,eth1\",leaf1,Ethernet2,Connected,\n3,,leaf1,PSU1,strip,7,Connected,\n"
                               "4,,leaf1,a,strip,8,Connected,Power\n5,,ash1,iDRAC,ops,1,Connected,\n");
        QCOMPARE(linksInWords(imported), QStringList({"ash1:eth0 leaf1:swp1s0", "ash2:eth0 leaf1:swp1s1",
                                                      "ash3:eth0 leaf1:Ethernet2:0", "ash3:eth1 leaf1:Ethernet2:1"}));
        VERIFY_CONTAINS(sheetError(head + "1,,leaf1,swp1,\"a,b\",\"e0,e1,e2\",Connected,\n"),
                        "f:2: the row does not say");
        VERIFY_CONTAINS(sheetError("ID,Label,Termination A,Termination B\n1,,swp1,eth0\n2,,swp2,eth0\n"),
                        "ports and no device names");
        VERIFY_CONTAINS(sheetError("termination_a_type,termination_a_id,termination_b_type,termination_b_id\n"
                                   "dcim.interface,1,dcim.interface,2\n"),
                        "database ids and no device names");
        QCOMPARE(
            linksInWords(importSheet("Device,Interface,Connection,Reachable\nh1,eth0,\"leaf 1\n    \n  swp1\",True\n"
                                     "leaf 1,swp1,h1 eth0,True\nh2,eth0,leaf 1 > swp2,False\n")),
            QStringList({"h1:eth0 leaf 1:swp1"}));
    }

    void cablesAreTracedThroughPanels_data() {
        QTest::addColumn<QStringList>("rows");
        QTest::addColumn<QStringList>("links");
        QTest::addColumn<int>("lost");
        QTest::newRow("a chain") << QStringList{"a i 1 P f 1", "P r 1 Q r 5", "Q f 5 R f Front02", "R r Rear2 b i 1"}
                                 << QStringList{"a:1 b:1"} << 0;
        QTest::newRow("a trunk") << QStringList{"a i 1 P f 1", "a i 2 P f 2", "P r MPO Q r MPO", "Q f 2 b i 1",
                                                "Q f 1 c i 1"}
                                 << QStringList{"a:1 c:1", "a:2 b:1"} << 0;
        QTest::newRow("crossed trunks") << QStringList{"a i 1 P f A-1", "a i 2 P f B-1", "P r A Q r B",
                                                       "P r B Q r A",   "Q f A-1 b i 1", "Q f B-1 c i 1"}
                                        << QStringList{"a:1 c:1", "a:2 b:1"} << 0;
        QTest::newRow("a trunk in a trunk")
            << QStringList{"a i 1 P f 3", "P r T X f 7", "X r T Y r T", "Y f 7 Q r T", "Q f 3 b i 1", "Q f 7 c i 1"}
            << QStringList{"a:1 b:1"} << 1;
        QTest::newRow("another port") << QStringList{"a i 1 P f 2", "P r 1 Q r 1", "Q f 2 b i 1"} << QStringList() << 2;
        QTest::newRow("which trunk") << QStringList{"a i 1 P f 1", "P r A Q r A", "P r B Q r B", "Q f 1 b i 1"}
                                     << QStringList() << 2;
    }
    void cablesAreTracedThroughPanels() {
        QFETCH(QStringList, rows);
        QFETCH(QStringList, links);
        QFETCH(int, lost);
        const ImportedFabric imported = importSheet(netBoxCables(rows << "y i 1 z i 1"));
        QCOMPARE(linksInWords(imported), links << "y:1 z:1");
        const QStringList warnings = imported.summary.warnings.filter("cannot be traced");
        QCOMPARE(warnings.size(), lost > 0 ? 1 : 0);
        if (lost > 0)
            VERIFY_CONTAINS(warnings.first(), QString("left out: %1 (").arg(lost));
    }

    void panelsWithoutTypesAreNoSwitches() {
        const ImportedFabric imported =
            importSheet("from,from_port,to,to_port,gbps,delay\nh1,eth0,PP-1,4,400,1\nPP-1,4,Panel B,9,100,2\n"
                        "Panel B,9,x7,Front 1,400,3\nx7,Rear 1,dispatch,1,400,4\nh2,eth0,dispatch,2,400,1\n");
        QCOMPARE(linksInWords(imported, true), QStringList({"dispatch:1 h1:eth0 100", "dispatch:2 h2:eth0 400"}));
        QCOMPARE(imported.fabric->link(resolveOneLink(*imported.fabric, "h1:eth0")).delayUs, 10.0);
    }

    void aPlanOfUfmNamesAdaptersInItsPorts() {
        for (const QByteArray& start : {QByteArray("#StartDevice"), QByteArray("#Fields:StartDevice")}) {
            const ImportedFabric imported = importSheet(
                start + ",StartPort,EndDevice,EndPort\nA1,A1 ibp0s0f0,X,Port 1\nY,Port 1,A1,A1 ibp1s0f0\n"
                        "A2,A2 ibp0s0f0,X,Port 2\nA2,A2 ibp1s0f0,Y,Port 2\nX,Port 21,Z,Blade 01_Port 1/1\n");
            QCOMPARE(sizeOfImport(imported), Size({4, 3, 5}));
            QCOMPARE(imported.fabric->unitsOfKind(UnitKind::Server).size(), 2U);
            QCOMPARE(linksInWords(importSheet(exportFabric(*imported.fabric, FabricFormat::CablingCsv))),
                     linksInWords(imported));
        }
    }

    void aTableOfTiersGivesATree() {
        const ImportedFabric imported = importSheet("host,core,pod,leaf\nh1,c,p1,e1\nh2,c,p1,e1\nh3,c,p2,e1\n");
        QCOMPARE(linksInWords(imported),
                 QStringList({"c p1", "c p2", "h1 p1.e1", "h2 p1.e1", "h3 p2.e1", "p1 p1.e1", "p2 p2.e1"}));
        QVERIFY(imported.summary.isMembershipOnly);
        QCOMPARE(linksInWords(importSheet("node,leaf,spine\nh1,l,s1\nh1,l,s2\nh2,l,s1\n")),
                 QStringList({"h1 l", "h2 l", "l s1", "l s2"}));
        QCOMPARE(sizeOfImport(importSheet("host,tor,spine\nh1,1,1\nh2,2,1\nh3,1,2\n")), Size({3, 5, 6}));
        VERIFY_CONTAINS(sheetError("host,leaf,spine\nh1,l1,s\nh2,,s\n"), "f:3: the column \"leaf\" must name one");
        QCOMPARE(importSheet("host,host port,leaf,leaf port,pod\nh1,e0,l,1,p\nh2,e0,l,2,p\n").summary.format,
                 "cabling table");
    }

    void hostsWithManyPortsAskForTheirGpus() {
        QByteArray table = "from,from_port,to,to_port\n";
        for (int link = 0; link < 12; ++link)
            table += QString("host%1,nic-0%2,leaf%2,et-0/0/%1\n").arg(link / 4).arg(link % 4).toUtf8();
        VERIFY_CONTAINS(importSheet(table).summary.warnings.join(u' '), "--gpus-per-server");
        const ImportedFabric told = importSheet(table, {.hardware = {.gpusPerServer = 4}});
        QVERIFY(!describeImport(told).contains("how many GPUs"));
        QCOMPARE(told.fabric->unitsOfKind(UnitKind::Server).size(), 3U);
        QCOMPARE(told.fabric->railCount(), 4);
    }

    void realPlansGiveTheirCounts() {
        if (!QFile::exists(sharedPath("real-fabrics/host.ndt")))
            QSKIP("the third-party fabrics are absent");
        const auto read = [](const QString& name) {
            return readFabric(readTextFile(sharedPath("real-fabrics/" + name)));
        };
        const ImportedFabric hosts = read("host.ndt");
        QCOMPARE(sizeOfImport(hosts), Size({2223, 154, 2223}));
        QCOMPARE(hosts.fabric->unitsOfKind(UnitKind::Server).size(), 280U);
        QCOMPARE(sizeOfImport(read("switch.ndt")), Size({0, 164, 3195}));
        QCOMPARE(sizeOfImport(read("lingjun.csv")), Size({847, 123, 969}));
    }
};

CLOSEUP_TEST_SUITE(CablingSheetsTest)

} // namespace closeup::test

#include "cabling_sheets_test.moc"
