#include "core/io/recovery/recovery_slot.h"
#include "core/io/scenario/scenario_file.h"
#include "core/io/scenario/source.h"
#include "core/io/text/output_file.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/shell/window/editing.h"
#include "ui/shell/window/exports.h"

#include <QAbstractButton>
#include <QDir>
#include <QMessageBox>
#include <QProcess>
#include <QSemaphore>
#include <QStatusBar>

namespace closeup::test {

/// A window that is destroyed without being closed stands for a crash, but for one test that kills a process.
class RecoveryTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;

    Visit visit() const { return {folder_->path()}; }
    QString recoveryFolder() const { return folder_->filePath("recovery"); }
    qsizetype copyCount() const { return QDir(recoveryFolder()).entryList({"*.recovery"}).size(); }
    static bool isAsking(Driver& driver) {
        return std::ranges::any_of(driver.window().findChildren<QMessageBox*>(), &QWidget::isVisible);
    }

    static void failASwitch(Driver& driver, int which = 0) {
        failElements(driver.workspace(), {NodeId(driver.fabric().endpointCount() + which)});
    }

    /// Returns the work that was lost.
    Scenario crashWithChanges(const QString& path = {}) {
        Driver driver("fat-tree-8", {1366, 768}, visit());
        if (!path.isEmpty())
            driver.document().save(path);
        failASwitch(driver);
        if (!QTest::qWaitFor([this] { return copyCount() == 1; }, 60'000))
            throw std::runtime_error("no copy was written");
        return driver.scenario();
    }

private slots:
    void init() { folder_ = std::make_unique<QTemporaryDir>(); }

    void lostWorkComesBackUnsavedWithItsFile() {
        const QString path = folder_->filePath("plan.closeup");
        const Scenario lost = crashWithChanges(path);
        Driver driver("fat-tree-8", {1366, 768}, visit());
        VERIFY_CONTAINS(driver.find<QMessageBox>().text(), "plan.closeup");
        driver.clickButton("Recover", &driver.find<QMessageBox>());
        driver.settle();
        QCOMPARE(scenarioText(driver.scenario()), scenarioText(lost));
        QVERIFY(driver.window().isWindowModified());
        QCOMPARE(driver.document().path(), path);
        QVERIFY(openSource(path).scenario.failures.empty());
        QCOMPARE(copyCount(), 1);
        driver.choose("save");
        QCOMPARE(openSource(path).scenario.failures.size(), 1U);
        QCOMPARE(QDir(recoveryFolder()).entryList(QDir::Files), QStringList());
    }

    void aFileThatHasChangedSinceIsNotSavedOver() {
        const QString path = folder_->filePath("plan.closeup");
        crashWithChanges(path);
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadWrite));
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(60), QFile::FileModificationTime));
        QCOMPARE(RecoverySlot::claimAbandoned(recoveryFolder()).at(0)->label().path, QString());
    }

    void laterKeepsTheCopyAndDiscardRemovesIt() {
        crashWithChanges();
        Driver driver("fat-tree-8", {1366, 768}, visit());
        driver.clickButton("Later", &driver.find<QMessageBox>());
        QCOMPARE(copyCount(), 1);
        driver.choose("recover");
        driver.clickButton("Discard", &driver.find<QMessageBox>());
        QCOMPARE(copyCount(), 0);
        QVERIFY(!isAsking(driver));
        QVERIFY(driver.scenario().failures.empty());
    }

    void runningWindowsLeaveOneAnothersCopiesAlone() {
        Driver first("fat-tree-8", {1366, 768}, visit());
        failASwitch(first);
        QTRY_COMPARE_WITH_TIMEOUT(copyCount(), 1, 60'000);
        // However old the lock is.
        QFile lock(QDir(recoveryFolder()).entryInfoList({"*.lock"}).at(0).filePath());
        QVERIFY(lock.open(QIODevice::ReadOnly));
        QVERIFY(lock.setFileTime(QDateTime::currentDateTime().addDays(-3), QFile::FileModificationTime));
        Driver second("fat-tree-8", {1366, 768}, visit());
        QVERIFY(!isAsking(second));
        failASwitch(second, 1);
        QTRY_COMPARE_WITH_TIMEOUT(copyCount(), 2, 60'000);
        second.whenDialogOpens(
            [&](QWidget& dialog) { static_cast<QMessageBox&>(dialog).button(QMessageBox::Discard)->click(); });
        QVERIFY(second.window().close());
        QCOMPARE(copyCount(), 1);
        first.choose("undo");
        QCOMPARE(copyCount(), 0);
    }

    void aDamagedCopyIsExplainedAndKept() {
        writeFiles({{recoveryFolder() + "/torn.recovery", "{\"title\":\"torn\"}\n{\n\"version\": 1,\n]"}});
        Driver driver("fat-tree-8", {1366, 768}, visit());
        driver.clickButton("Recover", &driver.find<QMessageBox>());
        VERIFY_CONTAINS(driver.takeMessage(), "torn.recovery:4:");
        QCOMPARE(copyCount(), 1);
    }

    void aFolderThatCannotBeWrittenIsAnnounced() {
        writeFile(recoveryFolder(), "in the way");
        Driver driver("fat-tree-8", {1366, 768}, visit());
        failASwitch(driver);
        QTRY_VERIFY_WITH_TIMEOUT(driver.window().statusBar()->currentMessage().contains("would not survive"), 60'000);
    }

    void workSurvivesAKill() {
        // The test runs itself again, as the process that is killed.
        if (const QString shared = qEnvironmentVariable("CLOSEUP_DOOMED_PROFILE"); !shared.isEmpty()) {
            Driver driver("fat-tree-8", {1366, 768}, {shared});
            failASwitch(driver, 5);
            QTest::qWait(120'000);
            QFAIL("nothing killed this process");
        }
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("CLOSEUP_DOOMED_PROFILE", folder_->path());
        QProcess doomed;
        doomed.setProcessEnvironment(environment);
        doomed.start(QCoreApplication::applicationFilePath(), {"recovery_test", "workSurvivesAKill"});
        QTRY_COMPARE_WITH_TIMEOUT(copyCount(), 1, 120'000);
        QVERIFY(RecoverySlot::claimAbandoned(recoveryFolder()).empty());
        doomed.kill();
        QVERIFY(doomed.waitForFinished());
        Driver driver("fat-tree-8", {1366, 768}, visit());
        driver.clickButton("Recover", &driver.find<QMessageBox>());
        driver.settle();
        QVERIFY(driver.scenario().failures == Failures{{NodeId(driver.fabric().endpointCount() + 5)}});
    }

    void closingWaitsForAnExport_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("closes");
        QTest::newRow("written") << "out.csv" << true;
        QTest::newRow("failed") << "missing/out.csv" << false;
    }
    void closingWaitsForAnExport() {
        QFETCH(QString, name);
        QFETCH(bool, closes);
        QSemaphore gate;
        Driver driver("fat-tree-8");
        const QString path = folder_->filePath(name);
        driver.window().exports().start(path, [&](const std::stop_token&) {
            if (gate.tryAcquire(1, 60'000))
                writeFile(path, "late");
        });
        driver.whenDialogOpens([&](QWidget&) { gate.release(); });
        QCOMPARE(driver.window().close(), closes);
        QCOMPARE(QFileInfo::exists(path), closes);
        if (!closes)
            VERIFY_CONTAINS(driver.takeMessage(), "cannot be written");
    }
};

CLOSEUP_TEST_SUITE(RecoveryTest)

} // namespace closeup::test

#include "recovery_test.moc"
