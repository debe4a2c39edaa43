#include "core/analysis/report/assessment.h"
#include "tests/support/fabrics.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/kit/charts/chart_view.h"
#include "ui/shell/window/analysis_page.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QCheckBox>
#include <QLabel>

namespace closeup::test {

class AnalysisPageTest : public QObject {
    Q_OBJECT

    static Scenario twoSpines() {
        return sketchScenario(sketchFabric("h0-a h1-a h2-b h3-b a-x b-x a-y b-y"), "h0>h2 h1>h3");
    }

    /// The window knows nothing of this one.
    static Analysis seedsAnalysis() {
        const auto run = [](const Scenario& scenario, const Arguments& arguments, const RunControl& /*control*/) {
            Table table{"seeds", "Seeds", {{"seed", "Seed", Quantity::Count}}, arguments.as<std::size_t>("count")};
            table.makeRow = [first = scenario.seed](std::size_t row) { return Row{first + row}; };
            return Report{"The next seeds.", {}, {table}, {{"Rising", {}, {}, {{.points = {{0, 1}, {1, 2}}}}}}};
        };
        return {
            "seeds", "Seeds", {}, "Which seeds come next?", {{"count", "How many", Parameter::Type::Whole, 1, 9, 2}},
            run};
    }

private slots:
    void anUnknownAnalysisGetsFieldsTableChartAndStaleness() {
        Driver driver(twoSpines());
        auto* page = new AnalysisPage(driver.window(), seedsAnalysis());
        driver.window().addDrawerPage("Seeds", page);
        driver.window().showPage(page);
        driver.settle();
        const auto headline = [&] { return driver.find<QLabel>("analysisHeadline").text(); };
        const auto runWith = [&](const QString& count) {
            auto& field = driver.find<QAbstractSpinBox>("How many");
            field.selectAll();
            QTest::keyClicks(&field, count);
            driver.clickButton("Run", page);
            driver.settle();
        };
        QCOMPARE(headline(), "Which seeds come next?");

        runWith("12");
        QCOMPARE(headline(), "How many: expected a whole number from 1 to 9, and found 12");
        runWith("3");
        QCOMPARE(headline(), "The next seeds.");
        QCOMPARE(textOf(driver.find<QAbstractItemView>("study")).simplified(), "1 2 3");
        QCOMPARE(driver.find<ChartView>().chart().title, "Rising");
        const auto offered = driver.window().offers().finishedAnalyses.back();
        QCOMPARE(offered().value().key, "seeds");

        auto& count = driver.find<QAbstractSpinBox>("How many");
        QTest::keyClick(&count, Qt::Key_Up);
        QVERIFY(page->isStale() && !offered());
        QTest::keyClick(&count, Qt::Key_Down);
        QVERIFY(page->isCurrent());

        driver.document().edit("Seed", [](Scenario& scenario) { scenario.seed = 5; });
        VERIFY_CONTAINS(headline(), "has changed");
        QVERIFY(!offered());
    }

    void aReportTakesAFinishedPageAndRunsAnother() {
        const QTemporaryDir folder;
        Driver driver(twoSpines());
        driver.choose("tryQueuePairs");
        driver.settle();
        driver.whenDialogOpens([&](QWidget& dialog) {
            driver.clickButton("Link flap", &dialog);
            driver.clickButton("Save", &dialog);
        });
        driver.answerFileDialog(folder.filePath("r.html"));
        driver.choose("report");
        driver.settle();
        QFile file(folder.filePath("r.html"));
        QVERIFY(file.open(QFile::ReadOnly));
        const QString html = file.readAll();
        for (const char* part : {"<h2>Study: ECMP</h2>", "<img alt=\"Delivered share of the offered traffic\"",
                                 "<h2>Study: Link flap</h2>", "<img alt=\"Stall against flap length\""})
            QVERIFY2(html.contains(part), part);
        QVERIFY(!html.contains("Study: Controls"));
    }
};

CLOSEUP_TEST_SUITE(AnalysisPageTest)

} // namespace closeup::test

#include "analysis_page_test.moc"
