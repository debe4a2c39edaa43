#include "core/analysis/analyses/solve.h"
#include "core/analysis/findings/description.h"
#include "core/analysis/findings/findings.h"
#include "core/analysis/metrics/metric.h"
#include "core/analysis/metrics/summary.h"
#include "core/engine/evaluate/draws.h"
#include "core/io/report/report_writers.h"
#include "core/model/base/cancel.h"
#include "core/model/base/parallel.h"
#include "tests/support/fabrics.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace closeup::test {
namespace {

/// Two flows of 100 Gb/s hash onto three spines. They collide, and halve each other, with a chance of 1/3; with one
/// spine down, 1/2.
Scenario twoFlowsOnThreeSpines(const QString& failed, int draws) {
    static const FabricPtr fabric = sketchFabric("h0-a h1-a h2-b h3-b a-x a-y a-z b-x b-y b-z");
    Scenario scenario = sketchScenario(fabric, "h0>h2 h1>h3", failed);
    scenario.draws.count = draws;
    return scenario;
}

ResultPair drawnPair(const Scenario& scenario) {
    return withAllDraws(evaluatePair(scenario, {.stages = loadOnly}));
}

std::vector<double> deliveredInEach(const Draws& draws) {
    std::vector<double> gbps;
    gbps.reserve(draws.samples.size());
    for (const DrawSample& sample : draws.samples)
        gbps.push_back(sample.totals.deliveredGbps);
    return gbps;
}

} // namespace

class DrawsTest : public QObject {
    Q_OBJECT
private slots:
    void meansAndChancesAreThoseOfTheDice() {
        const auto [result, healthy] = drawnPair(twoFlowsOnThreeSpines("z", 1024));
        // Four standard errors of a share in 1,024 draws.
        constexpr double margin = 4 * 0.5 / 32;
        const Summary figures = withSpreadKeys(summarize(*result));
        QCOMPARE(valueOf(figures, "spread.draws"), 1024);
        VERIFY_NEAR(valueOf(figures, "spread.delivered_gbps.mean"), 200 - 100.0 / 2, 100 * margin);
        QCOMPARE(valueOf(figures, "spread.delivered_gbps.p5"), 100);
        QCOMPARE(valueOf(figures, "spread.delivered_gbps.p95"), 200);
        VERIFY_NEAR(valueOf(withSpreadKeys(summarize(*healthy)), "spread.delivered_gbps.mean"), 200 - 100.0 / 3,
                    100 * margin);
        // An uplink is full unless both flows avoid it.
        const ArcId uplink = arcNamed(result->fabric(), "a", "x");
        VERIFY_NEAR(metrics::fullChance.of(*result)[uplink], 1 - 1.0 / 4, margin);
        VERIFY_NEAR(metrics::fullChance.of(*healthy)[uplink], 1 - 4.0 / 9, margin);
        QCOMPARE(metrics::fullChance.of(*result)[reversed(uplink)], 0);
        VERIFY_CONTAINS(reportText(solveReport({result, healthy}), 0), "100 to 200 Gb/s over 1,024 draws");
    }

    void eachDrawIsARunWithItsOwnHashSeed() {
        Scenario scenario = withDraw(twoFlowsOnThreeSpines("z", 20), 7);
        scenario.draws.seed = 40;
        const auto [result, healthy] = drawnPair(scenario);
        for (std::uint64_t draw = 0; draw < 20; ++draw) {
            scenario.draws = {.seed = 40 + draw, .count = 1};
            const ResultPair alone = evaluatePair(scenario, {.stages = loadOnly});
            QCOMPARE(deliveredInEach(*result->draws)[draw], alone.result->solution->totals.deliveredGbps);
            QCOMPARE(deliveredInEach(*healthy->draws)[draw], alone.healthy->solution->totals.deliveredGbps);
        }
        QCOMPARE(deliveredInEach(*result->draws)[worstDrawOf(*result->draws)], 100);
        withThreadLimit(1, [&, first = result] {
            QCOMPARE(deliveredInEach(*drawnPair(*first->scenario).result->draws), deliveredInEach(*first->draws));
        });
    }

    void aLuckyReshuffleIsNeverShownAsAGain() {
        int lucky = 0;
        for (const int draws : {1, 2}) {
            Scenario scenario = twoFlowsOnThreeSpines("z", draws);
            for (scenario.seed = 0; scenario.seed < 200; ++scenario.seed) {
                const Report report = solveReport(drawnPair(scenario));
                if (valueOf(report.figures, "spread.delivered_gbps.mean") <=
                    valueOf(report.baseline, "spread.delivered_gbps.mean"))
                    continue;
                ++lucky;
                const QString text = reportText(report, 0);
                QVERIFY2(!text.contains(QRegularExpression(R"(\+[\d.]+ %)")), qPrintable(text));
                VERIFY_CONTAINS(text, "within noise");
            }
        }
        QCOMPARE_GT(lucky, 0);
    }

    void aGainThatEveryDrawHasIsShown() {
        const std::vector<double> before(32, 100);
        const std::vector<double> after(32, 150);
        const Figure figure{"delivered_gbps", "Delivered", Quantity::Gbps, 100, Better::Higher};
        Figure baseline = withSamples(figure, before);
        baseline.isHealthyTwin = true;
        QCOMPARE(changeOf(withSamples(figure, after), baseline).text, "+50 %");
    }

    void stoppedDrawsGoOnWhereTheyLeftOff() {
        const ResultPtr result = evaluate(twoFlowsOnThreeSpines("z", 30), {.stages = loadOnly});
        std::stop_source source;
        DrawsPtr partial;
        const auto stopAtOnce = [&](const DrawsPtr& draws) {
            partial = draws;
            source.request_stop();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 evaluateDraws(result, {.observer = stopAtOnce, .stop = source.get_token()}));
        QVERIFY(!partial->isComplete());
        QVERIFY(!metrics::fullChance.of(*attachDraws(result, partial)));

        std::size_t firstReported = 0;
        const auto noteFirst = [&](const DrawsPtr& draws) {
            firstReported = firstReported > 0 ? firstReported : draws->samples.size();
        };
        const DrawsPtr resumed = evaluateDraws(attachDraws(result, partial), {.observer = noteFirst});
        const DrawsPtr whole = evaluateDraws(result);
        QCOMPARE_GT(firstReported, partial->samples.size());
        QCOMPARE(deliveredInEach(*resumed), deliveredInEach(*whole));
        QVERIFY(resumed->fullShare == whole->fullShare);
        QVERIFY(resumed->healthy->fullShare == whole->healthy->fullShare);
    }

    void drawsAreReusedOnlyWhereTheyFit() {
        const Scenario scenario = twoFlowsOnThreeSpines("z", 8);
        const ResultPtr known = drawnPair(scenario).result;
        const auto found = [&](const Scenario& other) {
            return findDraws(*evaluate(other, {.stages = loadOnly}), {known});
        };
        QCOMPARE(found(withDraw(scenario, 5)), known->draws);
        QCOMPARE(found(healthyTwin(scenario)), known->draws->healthy);
        Scenario other = scenario;
        other.draws.seed = 2;
        QVERIFY(!found(other));
        other = scenario;
        other.routing.queuePairs = 2;
        QVERIFY(!found(other));
        QVERIFY(!found(twoFlowsOnThreeSpines("z", 9)));
    }

    void withoutHashingThereIsOneDrawAndNoTalkOfIt() {
        Scenario scenario = twoFlowsOnThreeSpines("y + z", 32);
        scenario.routing.mode = RoutingMode::Spray;
        const Report report = solveReport(drawnPair(scenario));
        QCOMPARE(valueOf(report.figures, "spread.draws"), 1);
        QCOMPARE(valueOf(report.figures, "spread.delivered_gbps.p95"), 100);
        QVERIFY(!reportText(report, 0).contains("draw"));
        QVERIFY(!mapCaption(scenario, "load").contains("draw"));
        VERIFY_CONTAINS(mapCaption(withDraw(twoFlowsOnThreeSpines({}, 8), 3), "load"), "Hash draw 3");
    }

    void aRangeIsWordedOneWay() {
        QCOMPARE(describeSlowdown({.draws = 32, .mean = 1.004, .min = 0.9, .max = 1.013}),
                 "0.4 % slower on average; 0 to 1.3 % over 32 draws");
        QCOMPARE(describeSpread(Quantity::Gbps, spreadOf({100, 200})),
                 "150 Gb/s on average; 100 to 200 Gb/s over 2 draws");
        QCOMPARE(describeSpread(Quantity::Gbps, spreadOf({100, 100})), "100 Gb/s");
    }
};

CLOSEUP_TEST_SUITE(DrawsTest)

} // namespace closeup::test

#include "draws_test.moc"
