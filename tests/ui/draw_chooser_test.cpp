#include "core/analysis/metrics/summary.h"
#include "core/engine/evaluate/draws.h"
#include "tests/support/fabrics.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/kit/widgets/parameter_field.h"
#include "ui/shell/document/workspace.h"

#include <QDialog>
#include <QToolButton>

namespace closeup::test {
namespace {

Scenario collidingFlows() {
    return sketchScenario(sketchFabric("h0-a h1-a h2-b h3-b a-x a-y a-z b-x b-y b-z"), "h0>h2 h1>h3", "z");
}

} // namespace

class DrawChooserTest : public QObject {
    Q_OBJECT
private slots:
    void theMapChangesDrawAndTheTilesKeepTheirMeans() {
        Driver driver(collidingFlows());
        driver.settle();
        const DrawsPtr draws = driver.document().result()->draws;
        const Scenario inputs = inputsOf(driver.scenario());
        double sumGbps = 0;
        for (int draw = 0; draw < 32; ++draw)
            sumGbps += evaluate(withDraw(inputs, draw))->solution->totals.deliveredGbps;
        const QString mean = formatQuantity(Quantity::Gbps, sumGbps / 32);
        const QWidget& tile = driver.find<QWidget>("tile.delivered_gbps");
        VERIFY_CONTAINS(tile.accessibleDescription(), mean);
        VERIFY_CONTAINS(tile.toolTip(), "100 to 200 Gb/s over 32 draws");

        const QToolButton& chooser = driver.find<QToolButton>("drawChooser");
        driver.choose("previousDraw");
        driver.settle();
        VERIFY_CONTAINS(chooser.text(), "Hash draw 31");
        driver.choose("worstDraw");
        driver.settle();
        VERIFY_CONTAINS(chooser.text(), "the worst");
        QCOMPARE(driver.document().result()->solution->totals.deliveredGbps, 100);
        QCOMPARE(driver.document().result()->draws, draws);
        QVERIFY(inputsOf(driver.scenario()) == inputs);
        VERIFY_CONTAINS(tile.accessibleDescription(), mean);

        driver.choose("allDraws");
        QCOMPARE(chooser.text(), "All draws");
        QCOMPARE(driver.workspace().scene().coloring->legend.title, "Chance of being full, 32 draws");
        driver.choose("routing.spray");
        driver.settle();
        QVERIFY(!chooser.isVisible());
    }

    void theDialogSetsTheDrawsAndTheHashSeed() {
        Driver driver(withDraw(collidingFlows(), 20));
        driver.whenDialogOpens([](QWidget& dialog) {
            dialog.findChild<ParameterField*>("hash_seed")->setText("9");
            dialog.findChild<ParameterField*>("draws")->setText("5");
            qobject_cast<QDialog*>(&dialog)->accept();
        });
        driver.choose("seed");
        driver.settle();
        QVERIFY(driver.scenario().draws == (HashDraws{.seed = 9, .count = 5}));
        QCOMPARE(driver.scenario().seed, 1);
        QCOMPARE(driver.document().result()->draws->samples.size(), 5);
        QCOMPARE(driver.document().healthy()->draws->samples.size(), 5);
    }

    void stoppingLeavesTheDrawsToBeResumed() {
        Driver driver(collidingFlows());
        driver.settle();
        Document& document = driver.document();
        const auto stop = connect(&document, &Document::resultChanged, this, [&] {
            if (document.isAddingDraws())
                document.cancelEvaluation();
        });
        document.edit("Seed", [](Scenario& scenario) { scenario.draws.seed = 100; });
        driver.settle();
        disconnect(stop);
        QVERIFY(!document.result()->draws);
        VERIFY_CONTAINS(driver.find<QWidget>("tile.delivered_gbps").toolTip(), "one hash draw");
        driver.clickButton("Resume");
        driver.settle();
        QVERIFY(document.result()->draws->isComplete());
    }
};

CLOSEUP_TEST_SUITE(DrawChooserTest)

} // namespace closeup::test

#include "draw_chooser_test.moc"
