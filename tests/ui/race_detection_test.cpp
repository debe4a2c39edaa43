#include "core/model/base/parallel.h"
#include "tests/support/suite.h"
#include "ui/kit/widgets/background_job.h"

#include <QProcess>

#include <atomic>

namespace closeup::test {

/// A clean run under ThreadSanitizer means something only if it would have reported a race.
class RaceDetectionTest : public QObject {
    Q_OBJECT

    static void raceWithABackgroundJob() {
        // A word of its own: the sanitiser remembers four accesses to each, and the flags' would push the write out.
        std::int64_t shared = 0;
        std::atomic<bool> mayWrite = false;
        std::atomic<bool> isWritten = false;
        BackgroundJob job;
        job.start([&](const BackgroundJob::Context&) {
            while (!mayWrite.load(std::memory_order_relaxed)) {
            }
            shared = 1;
            isWritten.store(true, std::memory_order_relaxed);
        });
        // A relaxed flag orders nothing. The stop token's reference count would, if the job ended before start() did.
        mayWrite.store(true, std::memory_order_relaxed);
        while (!isWritten.load(std::memory_order_relaxed)) {
        }
        QCOMPARE(shared, 1);
    }

    static void raceInAParallelLoop() {
        std::size_t shared = 0;
        std::atomic<std::size_t> turn = 0;
        parallelFor(2, [&](std::size_t index) {
            while (turn.load(std::memory_order_relaxed) != index) {
            }
            shared += index;
            turn.store(index + 1, std::memory_order_relaxed);
        });
        QCOMPARE(shared, 1);
    }

private slots:
    void aPlantedRaceIsReported_data() {
        QTest::addColumn<QString>("function");
        QTest::newRow("job") << "raceWithABackgroundJob";
        QTest::newRow("loop") << "raceInAParallelLoop";
    }
    void aPlantedRaceIsReported() {
#ifndef __SANITIZE_THREAD__
        QSKIP("this needs the threads preset");
#endif
        QFETCH(QString, function);
        if (qEnvironmentVariableIsSet("CLOSEUP_PLANT_RACE")) {
            function == "raceWithABackgroundJob" ? raceWithABackgroundJob() : raceInAParallelLoop();
            return;
        }
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("CLOSEUP_PLANT_RACE", "1");
        QProcess child;
        child.setProcessEnvironment(environment);
        child.start(QCoreApplication::applicationFilePath(),
                    {"race_detection_test", QString("aPlantedRaceIsReported:") + QTest::currentDataTag()});
        QVERIFY(child.waitForFinished(-1));
        const QString report = QString::fromUtf8(child.readAllStandardError());
        VERIFY_CONTAINS(report, "ThreadSanitizer: data race");
        VERIFY_CONTAINS(report, function);
        QVERIFY(child.exitCode() != 0);
    }
};

CLOSEUP_TEST_SUITE(RaceDetectionTest)

} // namespace closeup::test

#include "race_detection_test.moc"
