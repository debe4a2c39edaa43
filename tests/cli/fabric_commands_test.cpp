#include "tests/cli/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace closeup::test {

class FabricCommandsTest : public QObject {
    Q_OBJECT
private slots:
    void importFlagsReachTheReader() {
        const Program program;
        program.write("plant.csv", "Up;Down\nleaf;a\nleaf;b\nleaf;nas\n");
        const ProgramRun unmapped = program.run("info plant.csv");
        VERIFY_STATUS(unmapped, 2);
        VERIFY_CONTAINS(unmapped.err, "--column from=");
        const ProgramRun run =
            program.run("info plant.csv --column from=Down --column to=1 --host-gbps 25G --exclude nas --json");
        VERIFY_STATUS(run, 0);
        QCOMPARE(run.number("endpoints"), 2);
        QCOMPARE(run.number("bisection_gbps"), 25);
        VERIFY_CONTAINS(run.json()["caveats"].toArray().first().toString(), "25 Gb/s is assumed");
        VERIFY_CONTAINS(run.json().value("import")["left_out"][0].toString(), "nas");
    }

    void aDownListAndAMatrixUnitReachTheSolver() {
        const Program program;
        program.write("f.csv", "from,to,gbps,to_port\na,s,100,1\nb,s,100,2\n");
        program.write("m.txt", "0 10\n0 0\n");
        program.write("slow.txt", "s 2 50G\n");
        QCOMPARE(program.run("solve f.csv --traffic m.txt --matrix-unit GB/s --json").number("delivered_gbps"), 80);
        QCOMPARE(program.run("solve f.csv --traffic m.txt --matrix-unit GB/s --down slow.txt --json")
                     .number("delivered_gbps"),
                 50);
    }

    void theNamedEncodingReachesEveryFile() {
        const Program program;
        program.write("f.csv", "from,to,gbps,to_port\n\xE0,\xF1,100,1\nb,\xF1,100,2\n");
        program.write("t.csv", "src,dst\n\xE0,b\n");
        program.write("slow.txt", "\xF1 2 50G\n");
        VERIFY_STATUS(program.run("export f.csv --encoding Windows-1251 --out f.closeup"), 0);
        QVERIFY(program.read("f.closeup").contains("\"\u0430\""));
        const ProgramRun run =
            program.run("solve f.closeup --traffic t.csv --down slow.txt --encoding Windows-1251 --json");
        QCOMPARE(run.number("delivered_gbps"), 50);
        QVERIFY(!run.err.contains("Unicode"));
        const ProgramRun unknown = program.run("info fat-tree-8 --encoding klingon");
        VERIFY_STATUS(unknown, 2);
        VERIFY_CONTAINS(unknown.err, "--encoding: \"klingon\" is no known encoding");
    }

    void aDesignIsWrittenPricedAndCheckedAgainst() {
        const Program program;
        const ProgramRun design =
            program.run("design --gpus 1024 --tiers 2 --nic-gbps 400 --out d.csv --bill b.csv --json");
        VERIFY_STATUS(design, 0);
        QCOMPARE(design.number("switches"), 48);
        QVERIFY(program.read("b.csv").contains(",2048,2048,10,600,"));
        program.write("prices.csv", "part,unit_price\noptic-400g,601\n");
        QCOMPARE(program.run("bill dgx-superpod-1k --parts prices.csv --json").number("cost"),
                 design.number("cost") + 2048);
        VERIFY_STATUS(program.run("check d.csv --require problems==0"), 0);

        const QByteArray cabling = program.read("d.csv").trimmed();
        program.write("built.csv", cabling.left(cabling.lastIndexOf('\n') + 1));
        const ProgramRun check = program.run("check built.csv --against d.csv --require problems==0 --out found.csv");
        VERIFY_STATUS(check, 1);
        VERIFY_CONTAINS(check.out, "is missing");
        QVERIFY(program.read("found.csv").contains("missing_cable,problem,"));

        const ProgramRun tooBig = program.run("design --tiers 2 --out d.csv");
        VERIFY_STATUS(tooBig, 2);
        VERIFY_CONTAINS(tooBig.err, "Two tiers of this switch hold 4,096 GPUs");
    }
};

CLOSEUP_TEST_SUITE(FabricCommandsTest)

} // namespace closeup::test

#include "fabric_commands_test.moc"
