#include "core/engine/workload/timing.h"
#include "tests/support/prometheus.h"
#include "tests/support/subnets.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QSlider>
#include <QTableView>

namespace closeup::test {

class EvidenceTest : public QObject {
    Q_OBJECT
private slots:
    void pastedCountersAndJobsReachTheMap() {
        Scenario truth = subnetScenario();
        truth.traffic.parts = {{Pattern{"permutation", {{"gbps", 30}}}}};
        Driver driver(subnetScenario());
        const auto paste = [&](const QByteArray& text) {
            QGuiApplication::clipboard()->setText(text);
            driver.choose("pasteTraffic");
            driver.settle();
        };
        paste(countersOfLoad(truth));
        QCOMPARE(driver.workspace().shownOverlay().key, "measured");
        VERIFY_CONTAINS(driver.workspace().scene().coloring->readOut(upArc(LinkId(0))), "Load, measured");
        driver.choose("measuredTraffic");
        driver.clickTab("Counters");
        VERIFY_CONTAINS(driver.find<QLabel>("analysisHeadline").text(), "leaves 0 % of the measured load");
        paste("JOBID NAME ST NODELIST\n7 run R h[00-05]\n");
        QCOMPARE(driver.scenario().workload.jobs.at(0).name, "run-7");
    }

    void theExampleWalksFromTheSlowJobToItsCable() {
        Driver driver("slow-job");
        driver.choose("diagnose");
        driver.settle();
        VERIFY_CONTAINS(driver.find<QLabel>("analysisHeadline").text(), "The likeliest cause is");
        driver.clickRow(driver.find<QTableView>(), 0);
        driver.settle();
        VERIFY_NEAR(driver.document().result()->jobs->worstSlowdown(), 1.3, 0.05);
    }

    void aServerIsAskedOnlyOnRequestAndItsSilenceShows() {
        bool isUp = true;
        StandInServer server([&](const QByteArray&) {
            return isUp ? StandInServer::http(
                              "200 OK", R"({"status":"success","data":{"resultType":"vector","result":[)"
                                        R"({"metric":{"instance":"leaf0","ifName":"1"},"value":[1700000000,"1e9"]}]}})")
                        : StandInServer::http("502 Gone", "");
        });
        Scenario scenario = subnetScenario();
        scenario.observed.server = {server.url(), {"tx_bytes=x"}};
        Driver driver(scenario);
        driver.settle();
        QVERIFY(server.requests.isEmpty());
        driver.whenDialogOpens([](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        driver.choose("prometheus");
        driver.settle();
        QCOMPARE(driver.find<QLabel>("counterMoment").text(), "2023-11-14 22:13:20 UTC");
        isUp = false;
        QTest::keyClick(&driver.find<QSlider>("Moment of the readings"), Qt::Key_End);
        QTRY_VERIFY(driver.workspace().scene().coloring->notice.contains("old"));
        QVERIFY(server.requests.back().contains("&time=") && driver.scenario().observed.ports);
    }
};

CLOSEUP_TEST_SUITE(EvidenceTest)

} // namespace closeup::test

#include "evidence_test.moc"
