#include "core/analysis/metrics/metric.h"
#include "core/analysis/metrics/tables.h"
#include "core/engine/evaluate/draws.h"
#include "core/io/report/report_writers.h"
#include "core/model/scenario/congestion_parameters.h"
#include "tests/support/fabrics.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/kit/widgets/table_model.h"
#include "ui/shell/document/workspace.h"

#include <QComboBox>
#include <QTableView>

namespace closeup::test {
namespace {

/// With PFC alone, t0 pauses both senders.
Scenario pausedSenders(double durationMs) {
    Scenario scenario = sketchScenario(twoTorFabric(), "h0>h2 h1>h2");
    scenario.congestion.enabled = true;
    scenario.congestion.control = CongestionControl::None;
    scenario.congestion.durationMs = durationMs;
    return scenario;
}

} // namespace

class LinkTableTest : public QObject {
    Q_OBJECT
private slots:
    void theWindowExportsLinksCsv() {
        Driver driver(pausedSenders(5));
        driver.clickTab("Links");
        driver.settle();
        const auto& model = *qobject_cast<TableModel*>(driver.find<QTableView>("links").model());
        QCOMPARE(model.csv(), tableCsv(linksTable(withAllDraws(evaluatePair(driver.scenario())).result)));
        driver.find<QComboBox>("Which links").setCurrentText("Paused");
        driver.settle();
        QCOMPARE(model.rowCount(), 2);
    }

    void pausesWaitForTheEndOfTheSimulation() {
        Driver driver(pausedSenders(5));
        driver.clickTab("Links");
        driver.settle();
        const auto& model = *qobject_cast<TableModel*>(driver.find<QTableView>("links").model());
        const ArcId arc = arcNamed(driver.fabric(), "h0", "t0");
        const auto pauseCell = [&] { return csvRows(model.csv())[arc.value]["pause_fraction"]; };
        QVERIFY(pauseCell().toDouble() > 0);

        driver.document().edit("Lengthen", [](Scenario& scenario) { scenario.congestion.durationMs = maxDurationMs; });
        const auto isPausedSoFar = [&] {
            const ResultPtr result = driver.document().result();
            return result->pending.simulation && metrics::paused.soFar(*result)[arc] > 0;
        };
        QTRY_VERIFY(isPausedSoFar());
        // The choice makes the table take the latest result.
        driver.find<QComboBox>("Which links").setCurrentText("Saturated");
        QTRY_COMPARE(model.rowCount(), 3);
        QCOMPARE(csvRows(model.csv())[0]["pause_fraction"], "");
    }
};

CLOSEUP_TEST_SUITE(LinkTableTest)

} // namespace closeup::test

#include "link_table_test.moc"
