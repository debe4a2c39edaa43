#include "tests/cli/program.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace closeup::test {

class CongestionCommandsTest : public QObject {
    Q_OBJECT

    Program program_;

private slots:
    void initTestCase() {
        program_.write("chain.csv", "from,to,gbps\ns0,s1,400\nh0,s1,200\nh1,s1,200\n"
                                    "h2,s0,200\nh3,s0,200\nh4,s0,200\nh5,s0,200\nh6,s0,200\n");
        program_.write("flows.csv", "src,dst\nh2,h0\nh3,h0\nh4,h0\nh5,h0\nh6,h1\n");
    }

    void bufferAndAlphaSetTheQueue() {
        const ProgramRun run =
            program_.run("solve chain.csv --traffic flows.csv --profile ns3-hpcc --cc none --json --out o "
                         "--set congestion.buffer_bytes=32000000 --set congestion.alpha=0.2");
        VERIFY_STATUS(run, 0);
        // Five ports of s0 hold α P / (1 + 5 α) each: half the pool between them.
        VERIFY_NEAR(run.number("peak_queue_bytes"), 16e6, 0.5e6);
        QCOMPARE(run.number("paused_links"), 6);
        VERIFY_NEAR(csvRows(program_.read("o/flows.csv")).last()["simulated_gbps"].toDouble(), 50, 0.5);
    }

    void pausesNameTheRootAndTheVictim() {
        const ProgramRun run =
            program_.run("pauses chain.csv --traffic flows.csv --link h6--s0 --json --out roots.csv");
        VERIFY_STATUS(run, 0);
        QCOMPARE(csvRows(program_.read("roots.csv")).front()["to"], "h0");
        QCOMPARE(run.json()["tree"].toObject()["victims"].toArray()[0].toObject()["src"], "h6");
        VERIFY_CONTAINS(program_.run("pauses chain.csv --traffic flows.csv --cc swift").out, "No pauses");
    }

    void eventsAreGivenByTime() {
        const ProgramRun run =
            program_.run("pauses chain.csv --traffic flows.csv --cc swift --at 2:start_storm:h1 --json");
        QCOMPARE(run.json()["roots"].toArray()[0].toObject()["origin"], "storm");
        for (const char* event : {"soon:fail:s0", "2:explode:s0", "2:fail:s9", "-2:fail:s0", "nan:fail:s0", "2:fail"})
            VERIFY_STATUS(program_.run(QStringList{"solve", "chain.csv", QString("--at=") + event}), 2);
    }

    void controlsGiveTheNumbersOfSolve() {
        const ProgramRun run =
            program_.run("controls chain.csv --traffic flows.csv --json --require swift.paused_links==0");
        VERIFY_STATUS(run, 0);
        QCOMPARE(run.number("none.victim_flows"), 1);
        QCOMPARE(run.number("dcqcn.simulated_gbps"),
                 program_.run("solve chain.csv --traffic flows.csv --cc dcqcn --json").number("simulated_gbps"));
    }

    void theHybridPausesLessThanDcqcn() {
        QString cables = "from,to,gbps\n";
        for (int host = 0; host < 64; ++host)
            cables += QString("h%1,s0,200\n").arg(host);
        program_.write("star.csv", cables.toUtf8());
        const ProgramRun run = program_.run("controls star.csv --traffic incast:senders=63 --duration-ms 4 --json");
        QCOMPARE_LT(run.number("hybrid.paused_us"), run.number("dcqcn.paused_us") / 10);
    }

    void ecmpWritesItsTables() {
        const ProgramRun run = program_.run("ecmp downlinks --seeds 3 --out e --json");
        VERIFY_STATUS(run, 0);
        QCOMPARE(csvRows(program_.read("e/spread.csv")).size(), 7);
        QCOMPARE(csvRows(program_.read("e/collisions.csv")).size(), run.number("overloaded_links"));
        VERIFY_STATUS(program_.run("ecmp chain.csv"), 2);
    }

    void anEventAfterTheEndIsWarnedOf() {
        const QString line = "solve chain.csv --traffic flows.csv --duration-ms 1 --at ";
        VERIFY_CONTAINS(program_.run((line + "5:fail:s0").split(' ')).err, "The event at 5 ms has no effect");
        VERIFY_CONTAINS(program_.run((line + "1:fail:s0 --json").split(' ')).out, "has no effect");
        QCOMPARE(program_.run((line + "0.5:fail:s0").split(' ')).err, "");
    }

    void adaptiveRoutingIsCalledAnUpperBound() {
        for (const QString command : {"solve", "sweep", "controls"}) {
            const QString line = command + " chain.csv --traffic flows.csv --routing ";
            QCOMPARE(program_.run((line + "adaptive").split(' ')).out.count("REPS reaches two thirds"), 1);
            QCOMPARE(program_.run((line + "spray").split(' ')).out.count("upper bound: it assumes"), 0);
        }
    }

    void aFlapNamesTheJobsThatItHits() {
        const QString line = "flap megascale-pod --job all-reduce:name=left,gpus=16,placement=p0.b0.g[0-1].s00 "
                             "--job all-reduce:name=right,gpus=16,placement=p0.b1.g0.s0[0-1] "
                             "--routing spray --timeout 14 --json --link ";
        const QJsonObject host = program_.run((line + "p0.b1.g0.s00.gpu0--p0.b1.g0.tor0").split(' ')).json();
        QCOMPARE(host["jobs_hit"].toArray(), QJsonArray{"right"});
        QCOMPARE(host["fate"], "dies");
        const QJsonObject uplink = program_.run((line + "p0.b0.g0.tor0--p0.b0.spine05").split(' ')).json();
        QCOMPARE(uplink["jobs_hit"].toArray(), QJsonArray{"left"});
        QCOMPARE(uplink["fate"], "recovers");
        QCOMPARE(program_.run((line + "p0.b0.g0.tor0--p0.b0.spine05 --reroute-s 1").split(' ')).json()["fate"], "dies");
        QCOMPARE(program_.run((line + "p0.b1.g0.tor0--p0.b1.spine05").split(' ')).json()["jobs_hit"].toArray(),
                 QJsonArray());
    }

    void flapWorksWithAndWithoutAScenario() {
        const ProgramRun bare = program_.run("flap --length-s 3 --timeout 18 --json");
        VERIFY_NEAR(bare.number("stall_s"), 3.221, 1e-3);
        QCOMPARE(bare.number("recommended.timeout"), 18);
        const ProgramRun example = program_.run("flap flapping-link --json");
        QCOMPARE(example.json()["fate"], "dies");
        QCOMPARE(example.number("flows_hit"), 2);
        for (const char* line : {"flap --timeout 32", "flap --link a--b", "flap chain.csv --link s0"})
            VERIFY_STATUS(program_.run(line), 2);
    }
};

CLOSEUP_TEST_SUITE(CongestionCommandsTest)

} // namespace closeup::test

#include "congestion_commands_test.moc"
