#include "tests/cli/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace closeup::test {

class HardwareCommandsTest : public QObject {
    Q_OBJECT
    Program program_;

    QJsonObject firstJob(const QString& source) const {
        const QString line = "solve " + source + " --job gpt-175b:gpus=16,pp=2,batch=16 --json";
        return program_.run(line.split(u' ')).json()["jobs"].toArray().at(0).toObject();
    }

private slots:
    void initTestCase() {
        VERIFY_STATUS(program_.run("design --gpus 16 --tiers 2 --gpu h100 --out cables.csv"), 0);
        VERIFY_STATUS(program_.run("design --gpus 16 --tiers 2 --gpu h100 --out new.closeup"), 0);
        VERIFY_STATUS(program_.run("design --gpus 16 --tiers 2 --gpu a100 --nic-gbps 400 --out old.closeup"), 0);
    }

    void anImportSaysWhatItAssumed() {
        const QJsonObject assumed = firstJob("cables.csv");
        const QJsonObject stated = firstJob("cables.csv --gpu a100");
        QCOMPARE(assumed["gpu"].toString(), "h100");
        QCOMPARE(stated["gpu"].toString(), "a100");
        VERIFY_NEAR(stated["compute_s"].toDouble() / assumed["compute_s"].toDouble(), 989.0 / 312, 1e-9);
        VERIFY_CONTAINS(program_.run("info cables.csv").out, "H100 (assumed)");
        const ProgramRun info =
            program_.run("info cables.csv --gpu GB200 --gpus-per-server 16 --nvlink-domain 32 --json");
        QCOMPARE(info.json()["gpu"].toString(), "gb200");
        QCOMPARE(info.number("gpus"), 32);
        QCOMPARE(info.number("nvlink_domain"), 32);
    }

    void aScenariosGpuCanBeChanged() { QCOMPARE(firstJob("old.closeup --gpu h100"), firstJob("new.closeup")); }

    void badHardwareIsRefused() {
        for (const QString flag : {"--gpu=h1000", "--gpus-per-server=0", "--nvlink-domain=2.5", "--nvlink-gbps=fast"}) {
            const ProgramRun run = program_.run({"info", "cables.csv", flag});
            VERIFY_STATUS(run, 2);
            VERIFY_CONTAINS(run.err, flag.section(u'=', 0, 0));
        }
    }

    void everyStudyOfJobsNamesTheGpu() {
        for (const QString command : {"solve", "sweep", "ecmp", "scorecard"})
            VERIFY_CONTAINS(program_.run({command, "old.closeup", "--job", "all-reduce:gpus=16"}).out, "GPUs: A100");
    }

    void compareSaysWhenTheGpusDiffer() {
        VERIFY_CONTAINS(program_.run("compare old.closeup new.closeup --job all-reduce:gpus=16").out,
                        "The GPUs differ: A100");
        QVERIFY(!program_.run("compare cables.csv new.closeup --job all-reduce:gpus=16").out.contains("differ"));
    }
};

CLOSEUP_TEST_SUITE(HardwareCommandsTest)

} // namespace closeup::test

#include "hardware_commands_test.moc"
