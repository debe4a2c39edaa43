#include "core/io/text/csv_writer.h"
#include "core/io/text/input_files.h"
#include "core/io/text/output_file.h"
#include "core/io/text/table_reader.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace closeup::test {
namespace {

/// The rows of a table of names and rates, as "a=1.5 b=400".
QString ratesIn(const QByteArray& bytes) {
    const TextFile file = decodeText("t.csv", bytes);
    TableReader table(file, {{{"name", "名称"}, true}, {{"gbps", "rate"}, true, Dimension::Rate}});
    QStringList rows;
    while (table.next())
        rows << table.text(0) + '=' + QString::number(*table.quantity(1));
    return rows.join(u' ');
}

QByteArray encodedAs(const char* encoding, const QString& text) {
    return QStringEncoder(encoding)(text);
}

} // namespace

class TableTest : public QObject {
    Q_OBJECT
private slots:
    void everyWayOfSavingReadsAlike_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QString clean = "name,gbps\n交换机,1.5\nb,400\n";
        const auto row = [](const char* tag, const QByteArray& bytes) { QTest::newRow(tag) << bytes; };
        row("clean", clean.toUtf8());
        row("byte-order mark", "\xEF\xBB\xBF" + clean.toUtf8());
        row("UTF-16", "\xFF\xFE" + encodedAs("UTF-16LE", clean));
        row("UTF-16 unmarked", encodedAs("UTF-16BE", clean));
        row("semicolons and decimal commas", "sep=;\r\nname;gbps\r\n交换机;1,5\r\nb;400\r\n;\r\n");
        row("tabs, order and case", "GBPS\tName\r1.5\t交换机\r400\tb");
        row("titles and blank rows", "Rates, March\n\n,,\n 名称 , gbps \n\n 交换机 , \"1.5\"\n# checked\nb,4e2\n");
        row("aligned with spaces", "name    gbps\n交换机   1.5 \n  b   400\n");
        row("unit in the heading", "name,Rate (Mb/s)\n交换机,1500\nb,\"400,000.0\"\n");
        row("units in a row", "name,rate\n,MB/s\n交换机,187.5\nb,50000\n");
        row("units in the cells", "name,rate\n交换机,1500 Mbps\nb,４００G\n");
        row("thousands points", "name;rate_mbps\n交换机;1.500\nb;400.000,0\n");
        row("joined files", "name,gbps\n交换机,1.5\nname,gbps\nb,50 GB/s\n");
    }
    void everyWayOfSavingReadsAlike() {
        QFETCH(QByteArray, bytes);
        QCOMPARE(ratesIn(bytes), "交换机=1.5 b=400");
    }

    void doubtfulFilesAreRefusedWithLineAndCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto row = [](const QByteArray& bytes, const char* message) {
            QTest::newRow(message) << bytes << message;
        };
        row(" \n", "t.csv: the file is empty");
        row(QByteArray("\x7F"
                       "ELF\2\1\1\0\0\0\0\0\0\0",
                       14),
            "binary");
        row("PK\3\4 xl/workbook.xml", "Save As");
        row("name,gbps\na,\"1,500\"\n", "t.csv:2: in the column \"gbps\", \"1,500\" is ambiguous");
        row("name;gbps\na;1.500\n", "\"1.500\" is ambiguous");
        row("name,gbps\na,1,5\n", "t.csv:2: the row has 3 cells");
        row("name,gbps\n\"a\nb\",1\nc,NaN\n", "t.csv:4: the column \"gbps\" holds \"NaN\", which stands for no value");
        row("name,gbps\na,-1\n", "negative");
        row("name,gbps\na,1e999\n", "\"1e999\" is not a rate");
        row("name,gbps\na,25 GB\n", "\"25 GB\" is not a rate");
        row("name,gbps\na,1\nb", "t.csv:3: the last row has 1 of 2 cells");
        row("name,gbps\n\"a,1\n", "t.csv:2: a quote is never closed");
        row("name,gbps\n#a,1\n", "could be a name or a comment");
        row("who,gbps\na,1\n", "the first row has \"who\" and \"gbps\"");
    }
    void doubtfulFilesAreRefusedWithLineAndCause() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        VERIFY_CONTAINS(errorOf([&] { ratesIn(bytes); }), message);
    }

    void unitsAreExact() {
        QCOMPARE(parseQuantity(u"25 GB/s", Dimension::Rate), 200.0);
        QVERIFY(parseQuantity(u"25000000000", Dimension::Rate, 1e-9) == 25);
        QCOMPARE(parseQuantity(u"1.5 MiB", Dimension::Size), 1572864.0);
        QCOMPARE(parseQuantity(u"1 000 kB", Dimension::Size), 1e6);
        QCOMPARE(parseQuantity(u"2 µs", Dimension::Time), 2.0);
        QCOMPARE(parseQuantity(u"0.005ms", Dimension::Time), 5.0);
        VERIFY_CONTAINS(errorOf([] { parseQuantity(u"5 Mb", Dimension::Size); }), "not a size");
    }

    void textNeverBecomesAFormulaAndReadsBack() {
        const QStringList names{"=SUM(A1)", "+1", "-x", "@a", "'=b", "'plain", "a,\"b\"\nc", "#1", "x;=1"};
        CsvWriter csv({"name", "gbps"});
        for (const QString& name : names)
            csv.text(name).number(0.1).endRow();
        QVERIFY(csv.bytes().startsWith("name,gbps\r\n'=SUM(A1),0.1\r\n'+1,0.1\r\n'-x,0.1\r\n'@a,0.1\r\n"));
        QVERIFY(csv.bytes().endsWith("\"x;=1\",0.1\r\n"));
        QCOMPARE(ratesIn(csv.bytes()), names.join("=0.1 ") + "=0.1");
    }

    void filesThatCannotBeReadSayWhy() {
        const QTemporaryDir folder;
        VERIFY_CONTAINS(errorOf([&] { readTextFile(folder.filePath("none")); }), "no such file");
        VERIFY_CONTAINS(errorOf([&] { readTextFile(folder.path()); }), "folder");
        QFile sparse(folder.filePath("huge"));
        QVERIFY(sparse.open(QIODevice::WriteOnly) && sparse.resize(1000000001));
        VERIFY_CONTAINS(errorOf([&] { readTextFile(sparse.fileName()); }), "limit of 1 GB");
    }

    void aFailedWriteLeavesEveryOldFile() {
        const QTemporaryDir folder;
        const QString first = folder.filePath("out/a.csv");
        writeFiles({{first, "old"}});
        QVERIFY(QDir(folder.path()).mkdir("out/c.csv"));
        const std::vector<OutputFile> files{
            {first, "new"}, {folder.filePath("out/b.csv"), "new"}, {folder.filePath("out/c.csv"), "new"}};
        VERIFY_CONTAINS(errorOf([&] { writeFiles(files); }), "c.csv: the file cannot be written");
        QCOMPARE(readTextFile(first).text, "old");
        QCOMPARE(QDir(folder.filePath("out")).entryList(QDir::Files | QDir::Hidden), QStringList{"a.csv"});
        VERIFY_CONTAINS(errorOf([&] { writeFile(folder.filePath("none/a"), "x"); }), "folder does not exist");
        VERIFY_CONTAINS(errorOf([&] { writeFile(first, "new"); }), "would overwrite the input file");
        permitOverwrite(first);
        writeFile(first, "new");
        QCOMPARE(readTextFile(first).text, "new");
    }
};

CLOSEUP_TEST_SUITE(TableTest)

} // namespace closeup::test

#include "table_test.moc"
