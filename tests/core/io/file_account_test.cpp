#include "core/io/fabric/fabric_file.h"
#include "core/io/parts/parts_file.h"
#include "core/io/studies/risk_group_file.h"
#include "core/io/text/link_speed.h"
#include "core/io/text/table_reader.h"
#include "core/io/traffic/traffic_file.h"
#include "tests/support/suite.h"

namespace closeup::test {
namespace {

/// The first cell of each row, and then the account.
QStringList accountedRows(const QString& text) {
    const TextFile file{"t", text};
    TableReader table(file, {{{"from"}, true}, {{"to"}, true}, {{"gbps"}, false, Dimension::Rate}, {{"port"}}});
    QStringList rows;
    while (table.next())
        rows << table.text(0);
    return rows + table.account().notUsed();
}

const Fabric& threeHosts() {
    static const FabricPtr fabric = readFabric({"f", "from,to,gbps\nh0,leaf,400\nh1,leaf,400\nh2,leaf,400\n"}).fabric;
    return *fabric;
}

} // namespace

class FileAccountTest : public QObject {
    Q_OBJECT
private slots:
    void everyRowAndColumnOfATableIsAccountedFor() {
        QCOMPARE(
            accountedRows("Plan B\nfrom,to,gbps,colour,\nh1,l,1,red,x\n# one\nfrom,to,gbps,colour,\ntotal,l,1,,\n# "
                          "two\nTotal,,2,,\n"),
            (QStringList{"h1", "total", "t: Columns: \"colour\"", "t: Columns with no heading, by number: \"5\"",
                         "t:1: Rows above the headings: 1 (\"Plan B\")", "t:4: Comments: 2 (\"# one\"; lines 4, 7)",
                         "t:5: Repeated headings: 1 (\"from, to, gbps, colour\")",
                         "t:8: Rows of totals: 1 (\"Total, 2\")"}));
    }

    void cellsThatStandForNoValueAreRefused() {
        for (const QString cell : {"#N/A", "#REF!", "#DIV/0!", "#NAME?", "#WERT!", "N/A", "TBD", "nan", "1-Jan"}) {
            VERIFY_CONTAINS(errorOf([&] { accountedRows("from,to\nh1,l\nh2," + cell + "\n"); }),
                            "t:3: the column \"to\" holds");
            VERIFY_CONTAINS(errorOf([&] { accountedRows("from,to\nh1,l\n" + cell + ",l\n"); }),
                            "t:3: the column \"from\" holds");
        }
        QCOMPARE(accountedRows("from,to,note\nh1,l,#N/A\n").first(), "h1");
    }

    void speedsGoByName() {
        const std::vector<std::pair<QString, double>> speeds{
            {"SDR", 10},       {"QDR", 40},           {"FDR10", 40},     {"FDR", 56},      {"edr", 100},
            {"HDR", 200},      {"NDR", 400},          {"XDR", 800},      {"HDR100", 100},  {"NDR200", 200},
            {"4X FDR", 56},    {"4xEDR", 100},        {"2xHDR", 100},    {"1x XDR", 200},  {"HDR 2x", 100},
            {"2x200G", 400},   {"2 × 400 Gb/s", 800}, {"2xNDR200", 400}, {"400GbE", 400},  {"100GBASE-SR4", 100},
            {"1000BASE-T", 1}, {"400G-DR4", 400},     {"NDR 400G", 400}, {"200G HDR", 200}};
        for (const auto& [name, gbps] : speeds)
            QCOMPARE(parseQuantity(name, Dimension::Rate, 0.001), gbps);
        for (const QString text : {"2x", "2x200", "ZDR", "fast", "0x100G"})
            VERIFY_CONTAINS(errorOf([&] { parseQuantity(text, Dimension::Rate); }), "is not a rate");
        QCOMPARE(laneWidth(u"2x"), std::optional(2));
        QVERIFY(!laneWidth(u"2x200G"));
    }

    void flowListsUseOrAskAboutTheirColumns() {
        const ImportedTraffic counted =
            readTraffic(threeHosts(), {"t", "src,dst,gbps,count\n0.0,2.0,10.0,3.0\n1,2,5,0\n"});
        QCOMPARE(counted.flows.size(), 3U);
        QCOMPARE(threeHosts().node(counted.flows[2].destination).name, "h2");
        VERIFY_CONTAINS(counted.notUsed().join(u'\n'), "t:3: Rows with a count of 0");
        for (const QString heading :
             {"tx_bytes", "avgRate", "value", "gbps,unit", "gbps,duration", "gbps,bidirectional"})
            VERIFY_CONTAINS(errorOf([&] { readTraffic(threeHosts(), {"t", "src,dst," + heading + "\n0,1,5\n"}); }),
                            "could change the answer");
        VERIFY_CONTAINS(errorOf([] { readTraffic(threeHosts(), {"t", "src,dst,count\n0,1,1e9\n"}); }), "limit");
    }

    void unitsInCapitalsSayHowTheyWereRead() {
        const ImportedTraffic matrix = readTraffic(threeHosts(), {"t", "Night\nGB/S,H0,H1\nh0,0,2\nh1,0,0\n"});
        QCOMPARE(matrix.flows.at(0).demandGbps, 16);
        VERIFY_CONTAINS(matrix.assumptions.join(u'\n'), "read as bytes per second");
        QCOMPARE(matrix.notUsed(), QStringList{"t:1: Rows above the numbers: 1 (\"Night\")"});
        VERIFY_CONTAINS(readTraffic(threeHosts(), {"t", "SRC,DST,RATE (GB/S)\n0,1,2\n"}).warnings.join(u'\n'),
                        "read as bytes");
    }

    void pricesAreUsedOrAskedAbout() {
        FileAccount account;
        const Parts parts =
            withPartsTable({}, {"p", "part,unit_watts,list price,vendor\noptic-200g,7,1,x\n"}, &account);
        QVERIFY(parts.edited["optic-200g"] == (PartFigures{7, 1}));
        QCOMPARE(account.notUsed(), QStringList{"p: Columns: \"vendor\""});
        for (const QString headings :
             {"watts,Price (EUR)", "list price,net price", "price,discount", "price,max power"})
            VERIFY_CONTAINS(errorOf([&] { withPartsTable({}, {"p", "part," + headings + "\nfibre,1,2\n"}); }),
                            "could change the answer");
        VERIFY_CONTAINS(errorOf([] { withPartsTable({}, {"p", "part,price\nfibre,1\nfibre,2\n"}); }),
                        "p:3: \"fibre\" has other figures");
    }

    void aRiskGroupOfPortsDoesNotTakeWholeDevices() {
        VERIFY_CONTAINS(errorOf([] { readRiskGroups({"g", "group,device,port\ntray,leaf,swp1\n"}, threeHosts()); }),
                        "\"port\" could change the answer");
    }
};

CLOSEUP_TEST_SUITE(FileAccountTest)

} // namespace closeup::test

#include "file_account_test.moc"
