#include "core/io/fabric/fabric_file.h"
#include "core/io/text/table_reader.h"
#include "core/io/traffic/traffic_file.h"
#include "tests/support/suite.h"
#include "tests/support/workbooks.h"

#include <QtEndian>

namespace closeup::test {
namespace {

/// 1: a date. 2: a unit. 3: padded, after a word. 4: a percentage. 5: a time. 6: struck out. 7: thousands.
constexpr auto testStyles =
    "<numFmts><numFmt numFmtId='164' formatCode='0\\ \"Mb/s\"'/><numFmt numFmtId='165' formatCode='\"leaf\"00'/>"
    "<numFmt numFmtId='166' formatCode='[$-409]h:mm;@'/><numFmt numFmtId='167' formatCode='0.0,\"k\"'/></numFmts>"
    "<fonts><font/><font><strike/></font></fonts><cellStyleXfs><xf numFmtId='14'/></cellStyleXfs>"
    "<cellXfs><xf/><xf numFmtId='16'/><xf numFmtId='164'/><xf numFmtId='165'/><xf numFmtId='9'/><xf numFmtId='166'/>"
    "<xf fontId='1'/><xf numFmtId='167'/></cellXfs>";

TextFile sheetOf(const QByteArray& xml) {
    return decodeText("p.xlsx", workbookBytes({{"S", xml}},
                                              "<si><t>plain</t></si><si><r><t>ri</t></r><r><rPr><b/></rPr><t>ch</t></r>"
                                              "<rPh><t>say</t></rPh></si>",
                                              testStyles));
}

/// A table of one cable, whose third cell is given.
QString errorOfPort(const QByteArray& cell) {
    const QByteArray xml =
        sheetData("\nfrom,to,from_port\nh1,leaf,X").replace("<c t='inlineStr'><is><t>X</t></is></c>", cell);
    return errorOf([&] { readFabric(sheetOf(xml)); });
}

} // namespace

class WorkbookTest : public QObject {
    Q_OBJECT
private slots:
    void cellsReadAsTheyShow_data() {
        QTest::addColumn<QByteArray>("cell");
        QTest::addColumn<QString>("text");
        const auto row = [](const char* cell, const char* text) {
            QTest::newRow(text) << QByteArray(cell) << QString(text);
        };
        row("<c t='s'><v>0</v></c>", "plain");
        row("<c t='s'><v>1</v></c>", "rich");
        row("<c t='inlineStr'><is><t>two_x000D_lines\n&amp;c</t></is></c>", "two lines &c");
        row("<c t='inlineStr'><is><t>\"a\" b</t></is></c>", "\"a\" b");
        row("<c><f>0.1+0.2</f><v>0.30000000000000004</v></c>", "0.3");
        row("<c t='str'><f>A2</f><v>cached</v></c>", "cached");
        row("<c><v>2.5E+10</v></c>", "25000000000");
        row("<c t='b'><v>0</v></c>", "FALSE");
        row("<c s='2'><v>400</v></c>", "400 Mb/s");
        row("<c s='3'><v>7</v></c>", "leaf07");
        row("<c s='4'><v>0.5</v></c>", "50%");
        row("<c s='7'><v>1500</v></c>", "1500");
    }
    void cellsReadAsTheyShow() {
        QFETCH(QByteArray, cell);
        QFETCH(QString, text);
        const TextFile file = sheetOf("<sheetData><row>" + cell + "</row></sheetData>");
        RowReader rows(file, u'\t');
        QVERIFY(rows.next());
        QCOMPARE(rows.cells(), QStringList{text});
    }

    void gapsKeepTheirPlaces() {
        QCOMPARE(sheetOf("<sheetData><row r='2'><c r='B2'><v>1</v></c></row><row r='4'><c r='A4'><v>2</v></c>"
                         "<c r='C4'><v>3</v></c><c r='Z4' s='1'/></row></sheetData>")
                     .text,
                 "\n\t1\t\n\n2\t\t3\n");
    }

    void cellsThatAreNoValueAreRefusedWithSheetAndRow() {
        VERIFY_CONTAINS(errorOfPort("<c t='e'><v>#REF!</v></c>"),
                        "p.xlsx[S]:3: the column \"from_port\" holds \"#REF!\"");
        // Day 45658 is New Year's Day of 2025, which is what "1/1" became in that year.
        VERIFY_CONTAINS(errorOfPort("<c s='1'><v>45658</v></c>"),
                        "[S]:3: the column \"from_port\" holds the date or time \"2025-01-01\"");
        VERIFY_CONTAINS(errorOfPort("<c s='5'><v>0.0423611111111111</v></c>"), "\"01:01:00\"");
        VERIFY_CONTAINS(errorOfPort("<c><f>A1</f><v/></c>"), "a formula with no stored value");
        VERIFY_CONTAINS(errorOfPort("<c t='s'><v>2</v></c>"), "[S]:3: the workbook is damaged");
    }

    void mergedCellsHoldDownwards() {
        const TextFile file = sheetOf(sheetData("Plan,\nleaf,h1\n,h2\n,h3") +
                                      "<mergeCells><mergeCell ref='A1:B1'/><mergeCell ref='A2:A3'/></mergeCells>");
        QCOMPARE(file.text, "Plan\t\nleaf\th1\nleaf\th2\n\th3\n");
        VERIFY_CONTAINS(file.account.warnings.join(u'\n'), "[S]:3: rows that took a value from a merged cell above: 1");
    }

    void hiddenAndStruckRowsAreReadAndSaid() {
        const TextFile file =
            sheetOf("<sheetData><row hidden='1'><c><v>1</v></c></row><row><c s='6'><v>2</v></c></row></sheetData>");
        QCOMPARE(file.text, "1\n2\n");
        VERIFY_CONTAINS(file.account.warnings.join(u'\n'), "[S]:1: hidden rows");
        VERIFY_CONTAINS(file.account.warnings.join(u'\n'), "[S]:2: rows with cells that are struck out");
    }

    void theFirstSheetThatShowsIsRead() {
        const QByteArray book = workbookBytes({{"Old", sheetData("old"), true},
                                               {"Empty", "<sheetData/>"},
                                               {"Cables", sheetData("new")},
                                               {"Notes", sheetData("n")}});
        const TextFile file = decodeText("p", book);
        QCOMPARE(file.text, "new\n");
        QCOMPARE(file.account.notUsed(), (QStringList{"p: Sheets: \"Notes\"", "p: Hidden sheets: \"Old\""}));
        QCOMPARE(decodeText("p", book, {}, "old").text, "old\n");
        VERIFY_CONTAINS(errorOf([&] { decodeText("p", book, {}, "Links"); }), "the sheets are \"Old\", \"Cables\"");
    }

    void aMatrixMayStandAnywhere() {
        const FabricPtr fabric = readFabric({"f", "from,to,gbps\nh0,leaf,400\nh1,leaf,400\n"}).fabric;
        const ImportedTraffic traffic = readTraffic(*fabric, sheetOf(sheetData("\n,,Gb/s,h0,h1\n,,h0,,3\n,,h1,2,")));
        QCOMPARE(traffic.flows.size(), 2U);
        QCOMPARE(traffic.flows[0].demandGbps, 3);
    }

    void damageIsRefused() {
        const QByteArray book = workbookBytes({{"S", sheetData("h1,leaf")}});
        VERIFY_CONTAINS(errorOf([&] { decodeText("p", book.chopped(30)); }), "damaged or cut off");
        VERIFY_CONTAINS(errorOf([&] { decodeText("p", QByteArray(book).replace("leaf", "loaf")); }), "CRC");
    }

    void theUnpackedSizeIsLimited() {
        QByteArray book = workbookBytes({{"S", sheetData("a")}});
        // The unpacked size stands 8 bytes before the name in a file's own header, and 22 in the directory.
        const QByteArray part = "xl/worksheets/sheet3.xml";
        qToLittleEndian<quint32>(2'000'000'000, book.data() + book.indexOf(part) - 8);
        qToLittleEndian<quint32>(2'000'000'000, book.data() + book.lastIndexOf(part) - 22);
        VERIFY_CONTAINS(errorOf([&] { decodeText("p", book); }), "larger than the limit");
        const QByteArray uses = QByteArray("<c t='s'><v>0</v></c>").repeated(10'001);
        const QByteArray echoes = workbookBytes({{"S", "<sheetData><row>" + uses + "</row></sheetData>"}},
                                                "<si><t>" + QByteArray(100'000, 'a') + "</t></si>");
        VERIFY_CONTAINS(errorOf([&] { decodeText("p", echoes); }), "larger than the limit");
    }
};

CLOSEUP_TEST_SUITE(WorkbookTest)

} // namespace closeup::test

#include "workbook_test.moc"
