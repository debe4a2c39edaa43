#include "tests/cli/program.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QJsonArray>

#include <algorithm>

namespace closeup::test {

class CompareTest : public QObject {
    Q_OBJECT

    Program program_;

    CsvRow rowOf(const QString& file, const QString& key) const {
        const QList<CsvRow> rows = csvRows(program_.read(file));
        const auto found = std::ranges::find_if(rows, [&](const CsvRow& row) { return row["key"] == key; });
        return found == rows.end() ? CsvRow() : *found;
    }

private slots:
    void initTestCase() {
        const QByteArray thin = "from,to,gbps\nh0,t0,100\nh1,t0,100\nh2,t1,100\nh3,t1,100\nt0,s0,100\nt1,s0,100\n";
        program_.write("thin.csv", thin);
        program_.write("wide.csv", thin + "t0,s1,100\nt1,s1,100\n");
        program_.write("renamed.csv", QByteArray(thin).replace("\nh", "\nnode"));
        program_.write("flows.csv", "src,dst\nh0,h2\nh1,h3\n");
        VERIFY_STATUS(program_.run("export thin.csv --traffic flows.csv --out thin.closeup"), 0);
    }

    void infoAddsTheTenMeasuresBesideTheHealthyOnes() {
        const ProgramRun run = program_.run("info wide.csv --measures --fail s1 --json --out m "
                                            "--require measures.path_diversity.disjoint_min>=2");
        VERIFY_STATUS(run, 1);
        QStringList ten{"bisection",   "latency",        "diameter", "path_diversity", "fault_tolerance",
                        "scalability", "load_balancing", "energy",   "flexibility",    "congestion_control"};
        ten.sort();
        QCOMPARE(run.json()["measures"].toObject().keys(), ten);
        QCOMPARE(run.number("measures.bisection.gbps"), run.number("bisection_gbps"));
        QCOMPARE(run.number("healthy_measures.bisection.gbps"), 200);
        VERIFY_CONTAINS(run.json()["notes"].toObject()["measures.latency.mean_us"].toString(), "estimate");
        const CsvRow row = rowOf("m/measures.csv", "measures.path_diversity.disjoint_min");
        QCOMPARE(row["Healthy"] + row["Now"], "21");
        VERIFY_CONTAINS(program_.run("info wide.csv --measures").out, "Topology flexibility");
    }

    void designsAreComparedOnTheFirstOnesWorkload() {
        const ProgramRun run = program_.run("compare thin.closeup wide.csv --routing spray --json --out c");
        VERIFY_STATUS(run, 0);
        QCOMPARE(run.number("a.delivered_gbps"), 100);
        QCOMPARE(run.number("b.delivered_gbps"), 200);
        QCOMPARE(run.number("b_vs_a.delivered_gbps"), 2);
        QCOMPARE(run.number("b.parts.transceivers"), 8);
        QVERIFY(run.number("b.parts.cost_usd") > run.number("a.parts.cost_usd"));
        QCOMPARE(rowOf("c/compare.csv", "measures.bisection.gbps")["b: wide.csv"], "200");
        QVERIFY(csvRows(program_.read("c/link_changes.csv")).isEmpty());
        QCOMPARE(program_.run("compare thin.closeup wide.csv --own-traffic --json").number("b.flows"), 4);
    }

    void jobsMoveToTheOtherDesignAndGiveStepTimes() {
        VERIFY_STATUS(program_.run("export thin.csv --job all-to-all:gpus=4,name=shuffle --out job.closeup"), 0);
        const ProgramRun run = program_.run("compare job.closeup wide.csv --routing spray --json");
        const ProgramRun alone = program_.run("solve job.closeup --routing spray --json");
        QCOMPARE(run.number("a.step_s.shuffle"), alone.json()["jobs"].toArray()[0].toObject()["step_s"].toDouble());
        // Of the 12 messages, 4 share the one uplink, and 3 share each NIC once there are two uplinks.
        VERIFY_NEAR(run.number("b_vs_a.step_s.shuffle"), 0.75, 0.001);
    }

    void flowsWhoseNamesAreMissingGoByIndexAndSaySo() {
        const ProgramRun run = program_.run("compare thin.closeup renamed.csv --json");
        QCOMPARE(run.number("b.flows"), 2);
        VERIFY_CONTAINS(run.out, "b: renamed.csv: The listed flows name endpoints of another fabric");
        VERIFY_CONTAINS(program_.run("compare busy-day thin.csv").err,
                        "the workload of busy-day does not fit thin.csv");
    }

    void theSameFabricGetsItsLinksCompared() {
        VERIFY_STATUS(program_.run("export thin.csv --degrade t0--s0=40 --out slow.closeup"), 0);
        VERIFY_STATUS(program_.run("compare thin.closeup slow.closeup --out d"), 0);
        QMap<QString, QString> changes;
        for (const CsvRow& row : csvRows(program_.read("d/link_changes.csv")))
            changes[row["from"] + '>' + row["to"]] = row["load_change_gbps"];
        const QMap<QString, QString> expected{{"h0>t0", "-30"}, {"h1>t0", "-30"}, {"t0>s0", "-60"}, {"s0>t0", "0"},
                                              {"s0>t1", "-60"}, {"t1>h2", "-30"}, {"t1>h3", "-30"}};
        QCOMPARE(changes, expected);
    }

    void oneSourceIsVariedOrSetAgainstItsHealthyTwin() {
        const ProgramRun varied = program_.run("compare thin.closeup --vary traffic.scale=0.1,0.25,1 --json");
        QCOMPARE(varied.json()["b"].toObject()["name"].toString(), "traffic.scale=0.25");
        QCOMPARE(varied.number("b.delivered_gbps"), 50);
        QCOMPARE(program_.run("compare thin.closeup --fail h3 --json").number("b.unroutable_flows"), 1);
        VERIFY_CONTAINS(program_.run("compare thin.closeup").err, "nothing to compare with");
        VERIFY_CONTAINS(program_.run("compare thin.closeup --vary seed=1").err, "is not KEY=VALUE,VALUE");
    }

    void equalDesignsDifferByNoiseAndOthersDoNot() {
        const QByteArray hosts = "from,to,gbps\nh0,t0,100\nh1,t0,100\nh2,t1,100\nh3,t1,100\n";
        program_.write("turned.csv", hosts + "t0,s1,100\nt1,s0,100\nt1,s1,100\nt0,s0,100\n");
        const QString command = "compare wide.csv %1 --traffic flows.csv --json --hash-seed %2 --draws %3";
        double sumGbps = 0;
        for (int seed = 4; seed < 12; ++seed)
            sumGbps += program_.run(command.arg("thin.csv").arg(seed).arg(1).split(u' ')).number("a.delivered_gbps");
        const ProgramRun eight = program_.run(command.arg("thin.csv").arg(4).arg(8).split(u' '));
        QCOMPARE(eight.number("a.delivered_gbps"), sumGbps / 8);
        QCOMPARE(eight.number("draws"), 8);
        const QString isNoise = " --require b_vs_a.within_noise.delivered_gbps==1";
        VERIFY_STATUS(program_.run((command.arg("thin.csv").arg(4).arg(64) + isNoise).split(u' ')), 1);
        for (const int seed : {100, 200, 300}) {
            const ProgramRun run = program_.run((command.arg("turned.csv").arg(seed).arg(64) + isNoise).split(u' '));
            QVERIFY(run.status == 0 || run.number("b_vs_a.delivered_gbps") == 1);
        }
    }

    void aConditionWithNoLetterHoldsForAll() {
        VERIFY_STATUS(program_.run("compare wide.csv thin.csv --require a.bisection_gbps>=200"), 0);
        VERIFY_STATUS(program_.run("compare wide.csv thin.csv --require b_vs_a.bisection_gbps>=0.9"), 1);
        const ProgramRun run = program_.run("compare wide.csv thin.csv --require bisection_gbps>=200");
        VERIFY_STATUS(run, 1);
        VERIFY_CONTAINS(run.err, "required b.bisection_gbps>=200, but it is 100");
    }
};

CLOSEUP_TEST_SUITE(CompareTest)

} // namespace closeup::test

#include "compare_test.moc"
