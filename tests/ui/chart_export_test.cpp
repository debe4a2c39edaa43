#include "core/model/scenario/scenario.h"
#include "tests/support/fabrics.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/kit/charts/chart_frame.h"
#include "ui/kit/report/group_tree.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/window/analysis_page.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QTemporaryDir>
#include <QXmlStreamReader>
#include <qcustomplot.h>

namespace closeup::test {

class ChartExportTest : public QObject {
    Q_OBJECT

    static Scenario simulatedIncast() {
        Scenario scenario =
            sketchScenario(sketchFabric("h0-a h1-a h2-b h3-b a-x b-x a-y b-y"), "h0>h2 h1>h2 h3>h2 h2>h0");
        scenario.seed = 77;
        scenario.congestion.enabled = true;
        scenario.congestion.durationMs = 1;
        return scenario;
    }

    /// What a reader of the vector file can select and search.
    static QString wordsOf(const Picture& picture) {
        QStringList words;
        for (QXmlStreamReader svg(pictureSvg(picture)); !svg.atEnd();) {
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
                words << svg.readElementText();
        }
        return words.join('\n');
    }

    static std::vector<ChartFrame*> drawnCharts(Driver& driver) {
        driver.settle();
        std::vector<ChartFrame*> charts;
        std::ranges::copy_if(driver.window().findChildren<ChartFrame*>(), std::back_inserter(charts),
                             [](const ChartFrame* chart) { return chart->plot().isVisible(); });
        return charts;
    }

    /// Each chart in view must name itself, its seed, its series, and on each axis what is measured or a unit.
    static void checkCharts(Driver& driver, QSet<QString>& seen) {
        static const QRegularExpression unit(R"([\p{L}%$])");
        for (const ChartFrame* chart : drawnCharts(driver)) {
            QCustomPlot& plot = chart->plot();
            // Some axes are labelled only while the picture is laid out.
            std::array<QString, 2> axes;
            const auto watch = connect(&plot, &QCustomPlot::afterLayout, [&] {
                axes[0] += plot.xAxis->label() + plot.xAxis->tickVectorLabels().join(' ');
                axes[1] += plot.yAxis->label() + plot.yAxis->tickVectorLabels().join(' ');
            });
            const Picture picture = chart->picture({1500, 1000});
            disconnect(watch);
            const QString words = wordsOf(picture);
            seen << picture.title;
            VERIFY_CONTAINS(words, picture.title);
            VERIFY_CONTAINS(words, "seed 77");
            for (int series = 0; plot.legend->visible() && series < plot.plottableCount(); ++series)
                VERIFY_CONTAINS(words, plot.plottable(series)->name());
            QVERIFY2(axes[0].contains(unit) && axes[1].contains(unit), qPrintable(picture.title));
            QVERIFY(picturesPdf({picture}).startsWith("%PDF"));
        }
    }

private slots:
    void everyChartSaysWhatItIsOf() {
        Driver driver(simulatedIncast());
        QSet<QString> seen;
        driver.clickTab("Charts");
        checkCharts(driver, seen);
        driver.workspace().select({driver.element("h2--b")});
        for (const char* view : {"showHistory", "tryQueuePairs", "showFlap"}) {
            driver.choose(view);
            checkCharts(driver, seen);
        }
        for (const char* study : {"sweep", "montecarlo"}) {
            driver.choose(study);
            driver.clickButton("Run", &driver.find<AnalysisPage>());
            checkCharts(driver, seen);
        }
        driver.choose("scorecard");
        driver.settle();
        auto& measures = driver.find<GroupTree>();
        for (int row = 0; row < measures.topLevelItemCount(); ++row) {
            measures.setCurrentItem(measures.topLevelItem(row));
            checkCharts(driver, seen);
        }
        for (const char* title : {"Links by utilisation", "Queue", "Stall against flap length",
                                  "Delivered share of the offered traffic", "Highest utilisation over the mean"})
            QVERIFY2(seen.contains(title), title);
    }

    void aMatrixDropsOnlyWhatAllItsNamesShare() {
        Driver driver("fat-tree-8");
        const ChartFrame& matrix = *drawnCharts(driver).at(0);
        QCOMPARE(matrix.plot().yAxis->tickVectorLabels().value(0), "edge0.tor0");
    }

    void aStudysChartKeepsTheScenarioThatItRanOn() {
        Driver driver(simulatedIncast());
        driver.choose("sweep");
        driver.clickButton("Run", &driver.find<AnalysisPage>());
        driver.settle();
        driver.document().edit("Seed", [](Scenario& scenario) { scenario.seed = 78; });
        driver.settle();
        const QString words = wordsOf(driver.find<AnalysisPage>().findChild<ChartFrame*>()->picture({900, 600}));
        VERIFY_CONTAINS(words, "seed 77");
        VERIFY_CONTAINS(words, "The scenario has changed since.");
    }

    void aChartIsWrittenAtAnySizeAndCopied() {
        const QTemporaryDir folder;
        Driver driver(simulatedIncast());
        const ChartFrame& chart = *drawnCharts(driver).at(0);
        driver.whenDialogOpens([](QWidget& dialog) {
            dialog.findChild<QComboBox*>()->setCurrentText("3000x400");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        driver.answerFileDialog(folder.filePath("wide.png"));
        chart.findChild<QAction*>("exportChart")->trigger();
        QCOMPARE(QImage(folder.filePath("wide.png")).size(), QSize(3000, 400));
        chart.findChild<QAction*>("copyChart")->trigger();
        QCOMPARE(QGuiApplication::clipboard()->image().size(), QSize(1800, 1200));
    }
};

CLOSEUP_TEST_SUITE(ChartExportTest)

} // namespace closeup::test

#include "chart_export_test.moc"
