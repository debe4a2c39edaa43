#include "tests/cli/program.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace closeup::test {

class DesignCommandsTest : public QObject {
    Q_OBJECT
    Program program_;

    ProgramRun run(const QString& line) const { return program_.run(line.split(u' ')); }

private slots:
    // 4 ToRs with 4 GPUs each, and 2 uplinks to each of 2 spines: 16 + 16 links of 100G.
    void initTestCase() {
        VERIFY_STATUS(run("design --gpus 16 --tiers 2 --chip custom --ports 8 --port-gbps 100 --nic-gbps 100 "
                          "--gpus-per-server 1 --name Small --out small.closeup"),
                      0);
    }

    void eachEditChangesWhatItNames() {
        const auto info = [&](const QString& edit) { return run("info small.closeup --json " + edit); };
        const ProgramRun added = info("--add-switch b0.spine0=2");
        QCOMPARE(added.number("spines"), 4);
        QCOMPARE(added.number("links"), 32 + 16);
        VERIFY_CONTAINS(added.out, "4 switches have too few ports");
        QCOMPARE(info("--add-cable b0.g0.tor0--b0.spine1").number("links"), 33);
        QCOMPARE(info("--remove-cable b0.g0.tor0--b0.spine1").number("links"), 30);
        QCOMPARE(info("--speed b0.spine0=50").number("bisection_gbps"), 2 * (2 * 50 + 2 * 100));
        // Only one spine is left to that ToR.
        QCOMPARE(info("--move-cable b0.g0.tor0:swp4=b0.spine1 --move-cable b0.g0.tor0:swp5=b0.spine1 --fail b0.spine1")
                     .number("endpoints_cut_off"),
                 4);
        for (const QString bad : {"--add-switch nobody", "--add-switch b0.spine0=0", "--add-cable b0.spine0",
                                  "--speed b0.spine0", "--speed b0.spine0=0", "--add-cable b0.spine0--b0.spine0"})
            VERIFY_STATUS(info(bad), 2);
    }

    void anEditKeepsJobsAndFailures() {
        VERIFY_STATUS(run("export small.closeup --job all-reduce:gpus=8 --fail b0.spine1 --out busy.closeup"), 0);
        VERIFY_STATUS(run("export busy.closeup --add-switch b0.spine0 --out edited.closeup"), 0);
        const ProgramRun solved = run("solve edited.closeup --json");
        QCOMPARE(solved.json()["jobs"].toArray().size(), 1);
        QCOMPARE(solved.number("switches"), 7);
        QCOMPARE(solved.number("bisection_gbps"), 800);
    }

    void aSearchedDesignGivesTheSameFiguresAlone() {
        const QString job = " --job gpt-175b:gpus=256,batch=256 --draws 2";
        VERIFY_STATUS(run("search --gpus 256 --chips tomahawk3,quantum2 --out found" + job), 0);
        const QList<CsvRow> rows = csvRows(program_.read("found/designs.csv"));
        QVERIFY(rows.size() >= 6);
        for (const CsvRow& row : rows) {
            QCOMPARE(row["gpu"], "h100");
            const ProgramRun built = run("design --json --out one.closeup " + row["design"]);
            VERIFY_NEAR(built.number("cost"), row["cost"].toDouble(), 0.01);
            const QJsonObject timed = run("solve one.closeup --json" + job).json()["jobs"].toArray().at(0).toObject();
            VERIFY_NEAR(timed["spread"]["step_s"]["mean"].toDouble(), row["step_s"].toDouble(), 1e-6);
            QCOMPARE(row["worst_failure_work_lost"].toDouble() < 1, row["design"].contains("--nic-ports"));
        }
        const QString budget = " --max-cost " + rows.first()["cost"];
        QVERIFY(
            run("search --gpus 256 --chips tomahawk3,quantum2 --json" + job + budget).number("designs_within_limits") <
            3);
        VERIFY_CONTAINS(run("search --gpus 128" + job).err, "the jobs need 256 GPUs");
        VERIFY_CONTAINS(run("search --chips tomahawk9" + job).err, "--chips");
    }

    void aSavedComparisonIsRunAndDrawn() {
        program_.write("both.closeup", R"({"version": 1,
            "fabric": {"design": {"name": "Full", "gpus": 128, "tiers": 2, "gpus_per_server": 1}},
            "jobs": [{"preset": "all-to-all", "gpus": 128}], "routing": {"mode": "spray"},
            "compare": {"with": [{"name": "Thin", "kind": "fixed", "scenario": {"routing": {"mode": "spray"},
                "fabric": {"design": {"gpus": 128, "tiers": 2, "gpus_per_server": 1, "servers_per_group": 64, "tor_oversubscription": 4}}}}]}})");
        const ProgramRun compared = run("compare both.closeup");
        VERIFY_CONTAINS(compared.out, "all-to-all is quickest on a: Full");
        VERIFY_CONTAINS(compared.out, "The network of b: Thin costs least");
        VERIFY_STATUS(run("deck both.closeup --out slide.svg"), 0);
        VERIFY_CONTAINS(program_.read("slide-01.svg"), "Full is quickest");
        VERIFY_CONTAINS(program_.read("slide-03.svg"), "Thin");
    }
};

CLOSEUP_TEST_SUITE(DesignCommandsTest)

} // namespace closeup::test

#include "design_commands_test.moc"
