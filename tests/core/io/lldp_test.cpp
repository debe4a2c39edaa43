#include "core/io/fabric/fabric_source.h"
#include "core/io/scenario/source.h"
#include "tests/support/imports.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace closeup::test {
namespace {

ImportedFabric importLldp(const QByteArray& bytes, const QString& name = "leaf1.txt") {
    return readFabric(decodeText(name, bytes));
}

QByteArray eosTable(const QByteArray& rows) {
    return "Port       Neighbor Device ID       Neighbor Port ID    TTL\n" + rows;
}

/// moc cannot read raw strings.
QByteArray lldpJson(QByteArray singleQuoted) {
    return singleQuoted.replace('\'', '"');
}

} // namespace

class LldpTest : public QObject {
    Q_OBJECT
private slots:
    void aFileIsNamedAfterItsDeviceOrAWarningSaysNot() {
        const auto both = [](const QByteArray& leafFile, const QByteArray& spineFile) {
            return importLldp("==> " + leafFile + " <==\n" +
                              eosTable("Et9        spine1                   Ethernet1           120\n") + "==> " +
                              spineFile + " <==\n" +
                              eosTable("Et1        leaf1                    Ethernet9           120\n"));
        };
        const ImportedFabric dated = both("leaf1_2026-03-02.txt", "20260302T1015-spine1-lldp.log");
        QCOMPARE(linksInWords(dated), QStringList{"leaf1:Ethernet9 spine1:Ethernet1"});
        QVERIFY(!describeImport(dated).contains("in the fabric twice"));
        VERIFY_CONTAINS(describeImport(both("10.0.0.1.txt", "10.0.0.2.txt")), "in the fabric twice");
    }

    void aFolderOfMixedVendorsIsOneFabric() {
        const OpenedSource opened = openSource(dataPath("fabrics/lldp/"));
        const ImportedFabric imported{opened.scenario.fabric, opened.import};
        const QStringList links{"gpu1.dc.example:0c42.a100.0001 leaf1:Ethernet1",
                                "gpu2:ens1f0 leaf2:Ethernet0",
                                "leaf1:Ethernet49/1 spine1:swp1",
                                "leaf1:Ethernet50/1 spine2:Ethernet0",
                                "leaf2:Ethernet16 spine2:Ethernet8",
                                "leaf2:Ethernet8 spine1:swp2"};
        QCOMPARE(linksInWords(imported), links);
        QCOMPARE(imported.fabric->endpointCount(), 2U);
        QCOMPARE(imported.fabric->traits().name, "lldp");
        QCOMPARE(opened.import.warnings, QStringList());
        const QStringList notUsed = opened.import.notUsed();
        QCOMPARE(notUsed.size(), 2);
        VERIFY_CONTAINS(notUsed.join(u' '), "Management ports: \"leaf1:Management1\"");
        VERIFY_CONTAINS(notUsed.join(u' '), "no LLDP output: \"notes.txt\"");
        QCOMPARE(linksInWords(importLldp(readFabricSource(dataPath("fabrics/lldp")).text.toUtf8(), "paste")), links);
    }

    void aFolderNamesTheFileAndLineOfAFault() {
        const QTemporaryDir folder;
        VERIFY_CONTAINS(errorOf([&] { openSource(folder.path()); }), "none of its files is an LLDP output");
        QVERIFY(QDir(folder.path()).mkdir("leaf9"));
        const auto write = [&](const QString& name, const QByteArray& text) {
            QFile file(folder.filePath(name));
            return file.open(QIODevice::WriteOnly) && file.write(text) > 0;
        };
        QVERIFY(write("leaf9/lldp.txt", eosTable("Et1 top Ethernet1 120\n")));
        QCOMPARE(openSource(folder.path()).scenario.fabric->node(NodeId(0)).name, "leaf9");
        QVERIFY(write("z.txt", eosTable("Et1 top Ethernet2 120\nEt2        top                      Ether")));
        VERIFY_CONTAINS(errorOf([&] { openSource(folder.path()); }), "z.txt:3: the row does not fit");
    }

    void everyLayoutGivesTheSameCable_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        row("lost spaces", "Port Neighbor Device ID Neighbor Port ID TTL\nswp1 top Ethernet7 120\n");
        row("a row out of line", eosTable("swp1 top Ethernet7 120\n"));
        row("another column", "Port  Neighbor Device ID  Neighbor Port ID  TTL  Age\nswp1 top Ethernet7 120 5\n");
        row("nclu", "cumulus@leaf1:mgmt:~$ net show lldp\n\nLocalPort  Speed  Mode     RemoteHost  RemotePort\n"
                    "eth0       1G     Mgmt     ops         swp9\nswp1       100G   Default  top         Ethernet7\n");
        row("nvue", "Interface  Speed  Type  Remote Host  Remote Port\nswp1       100G   swp   top          Ethernet7\n"
                    "swp2              swp\n");
        row("nvue json",
            lldpJson("{'swp1': {'lldp': {'neighbor': {'top': {'chassis': {}, 'port': {'name': 'Ethernet7'}}}}}}"));
        row("lldpd json", lldpJson("{'lldp': {'interface': {'swp1': {'chassis': {'top': {'id': {'value': 'x'}}}, "
                                   "'port': {'id': {'type': 'ifname', 'value': 'Ethernet7'}}}}}}"));
        row("eapi", lldpJson("{'result': [{}, {'lldpNeighbors': [{'port': 'swp1', 'neighborDevice': 'top', "
                             "'neighborPort': 'Ethernet7'}]}]}"));
        row("detail json", lldpJson("{'lldpNeighbors': {'swp1': {'lldpNeighborInfo': [{'systemName': 'top', "
                                    "'neighborInterfaceInfo': {'interfaceId': '\\'Ethernet7\\''}}]}}}"));
        row("detail",
            "Interface swp1 detected 1 LLDP neighbors:\n\n  Neighbor 0200.0000.0001/\"Ethernet7\", age 2 seconds\n"
            "  - Port ID type: Interface name(5)\n    Port ID     : \"Ethernet7\"\n  - System Name: \"top\"\n"
            "Interface swp2 detected 0 LLDP neighbors:\n");
        row("from a jump host", "me@jump:~$ ssh -q admin@leaf1 show lldp neighbors\n" + eosTable("swp1 top Et7 120\n"));
    }
    void everyLayoutGivesTheSameCable() {
        QFETCH(QByteArray, text);
        const ImportedFabric imported = importLldp(text);
        QCOMPARE(linksInWords(imported), QStringList{"leaf1:swp1 top:Ethernet7"});
        QCOMPARE(imported.fabric->switchCount(), 2U);
        QVERIFY(imported.summary.skipped.empty());
    }

    void whatCannotBeToldApartIsNotMerged() {
        const QByteArray first = eosTable("Et1 top Ethernet1 120\n");
        VERIFY_CONTAINS(errorOf([&] { importLldp(first + first); }), "leaf1.txt:3: another output starts here");
        VERIFY_CONTAINS(
            errorOf([&] { importLldp("a#sh lldp n\n" + first + "a#sh lldp n\n" + eosTable("Et1 b Et1 120\n")); }),
            "leaf1.txt:6: \"a:Ethernet1\" leads to \"b\" here");
        VERIFY_CONTAINS(importLldp(first, "lldp-table.txt").summary.warnings.join(u' '), "it is called \"lldp-table\"");
        const ImportedFabric imported = importLldp(
            eosTable("Et1 n.pod1 eth1 120\nEt2 n.pod2 eth1 120\nEt3 localhost 0200.0000.0001 120\n"
                     "Et4 localhost 0200.0000.0002 120\nEt5 localhost eth0 120\nEt1 localhost 0200.0000.0003 120\n"));
        QCOMPARE(sizeOfImport(imported), QList<std::size_t>({4, 1, 4}));
        VERIFY_CONTAINS(describeImport(imported), "Neighbours with no name of their own: 2");
    }

    void parallelCablesKnownByAliasesCountOnce() {
        const ImportedFabric imported = importLldp("=== a1 ===\n" + eosTable("Et1 b1 etp1 120\nEt2 b1 etp2 120\n") +
                                                   "=== b1 ===\n" + eosTable("Et5 a1 etp1 120\nEt6 a1 etp2 120\n"));
        QCOMPARE(linksInWords(imported), QStringList({"a1:Ethernet1 b1:Ethernet5", "a1:Ethernet2 b1:Ethernet6"}));
        VERIFY_CONTAINS(imported.summary.warnings.join(u' '), "paired in the order");
    }

    /// Six leaves are cabled to two spines. The Arista lab also has two pairs of peer links, and an edge router.
    void aPollersLogsGiveTheirLabs() {
        if (!QFile::exists(sharedPath("measurements/arista/lab-lldp.output")))
            QSKIP("the third-party measurements are absent");
        const auto size = [](const QString& vendor) {
            return sizeOfImport(readFabric(readTextFile(sharedPath("measurements/" + vendor + "/lab-lldp.output"))));
        };
        QCOMPARE(size("cumulus"), QList<std::size_t>({0, 8, 12}));
        QCOMPARE(size("arista"), QList<std::size_t>({0, 9, 18}));
    }
};

CLOSEUP_TEST_SUITE(LldpTest)

} // namespace closeup::test

#include "lldp_test.moc"
