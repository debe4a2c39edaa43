#include "core/engine/congestion/flap.h"
#include "tests/support/flows.h"
#include "tests/support/suite.h"

namespace closeup::test {

class FlapTest : public QObject {
    Q_OBJECT
private slots:
    void stallsFollowTheTimers_data() {
        QTest::addColumn<int>("timeout");
        QTest::addColumn<int>("retries");
        QTest::addColumn<bool>("adaptive");
        QTest::addColumn<double>("lengthS");
        QTest::addColumn<QString>("fate");
        QTest::addColumn<double>("stallS");
        QTest::newRow("no flap") << 20 << 7 << false << 0.0 << "recovers" << 0.0;
        QTest::newRow("a blink costs a timeout") << 20 << 7 << false << 0.001 << "recovers" << 4.294967296;
        QTest::newRow("three timeouts") << 18 << 7 << false << 3.0 << "recovers" << 3 * 1.073741824;
        QTest::newRow("just in time") << 18 << 7 << false << 7.5 << "recovers" << 7 * 1.073741824;
        QTest::newRow("too long") << 14 << 7 << false << 3.0 << "dies" << 7 * 0.067108864;
        QTest::newRow("no retries") << 14 << 0 << true << 0.001 << "dies" << 0.067108864;
        QTest::newRow("no timer") << 0 << 7 << false << 1.0 << "hangs" << unlimited;
        // Tries at 1, 3, 7 and 15 times 1.024 ms.
        QTest::newRow("adaptive") << 20 << 7 << true << 0.01 << "recovers" << 15 * 1.024e-3;
        // Seven doublings stay below 67 ms; then two whole timeouts.
        QTest::newRow("adaptive, capped") << 14 << 7 << true << 0.2 << "recovers" << 127 * 1.024e-3 + 2 * 0.067108864;
        QTest::newRow("adaptive, too long") << 14 << 7 << true << 0.5 << "dies" << 7 * 0.067108864;
    }
    void stallsFollowTheTimers() {
        QFETCH(int, timeout);
        QFETCH(int, retries);
        QFETCH(bool, adaptive);
        QFETCH(double, lengthS);
        const FlapOutcome outcome =
            Flap{{.link = {}, .timeoutExponent = timeout, .retryCount = retries, .adaptive = adaptive}}.outcome(
                lengthS);
        QTEST(flapFateKey(outcome.fate), "fate");
        QTEST(outcome.stallS, "stallS");
    }

    void theRecommendationIsTheShortestTimeoutThatSurvives() {
        for (const auto& [longestS, exponent] :
             {std::pair(0.01, 14), {7.0, 18}, {10.0, 19}, {100.0, 22}, {43200.0, 31}}) {
            const FlapSettings advised = recommendedFor(
                {.link = {}, .lengthS = 0, .longestS = longestS, .timeoutExponent = 10, .retryCount = 2});
            QCOMPARE(advised.timeoutExponent, exponent);
            QCOMPARE(Flap{advised}.outcome(longestS).fate, FlapFate::Recovers);
        }
    }

    void theRecommendationNeverSurvivesLess() {
        for (int exponent = 0; exponent <= 31; ++exponent) {
            for (const bool adaptive : {false, true}) {
                const FlapSettings given{.link = {}, .timeoutExponent = exponent, .adaptive = adaptive};
                const FlapSettings advised = recommendedFor(given);
                QCOMPARE_GE(longestSurvivedS(advised), std::max(longestSurvivedS(given), given.longestS));
                QCOMPARE(recommendedFor(advised), advised);
            }
        }
    }

    void onlyALinkWithAWayRoundSparesTheConnection() {
        // The endpoint h2 joins t1 to t2 as well, but relays nothing.
        const FabricPtr fabric = sketchFabric("h0-t0 h1-t1 h2-t1 h2-t2 t0-a t0-b t1-a t1-b t2-a");
        const auto outcomeOn = [&](const FabricState& state, const QString& from, const QString& to) {
            return flapOn(state, {.link = linkOf(arcNamed(*fabric, from, to)), .timeoutExponent = 14}).outcome();
        };
        const FabricState healthy(fabric);
        QCOMPARE(outcomeOn(healthy, "t0", "a").fate, FlapFate::Recovers);
        // The first try after the 50 ms of rerouting.
        QCOMPARE(outcomeOn(healthy, "t0", "a").stallS, 0.067108864);
        QCOMPARE(outcomeOn(healthy, "h0", "t0").fate, FlapFate::Dies);
        QCOMPARE(outcomeOn(healthy, "h2", "t1").fate, FlapFate::Dies);
        QCOMPARE(outcomeOn(healthy, "t2", "a").fate, FlapFate::Dies);
        QCOMPARE(outcomeOn(stateWithout(fabric, "b"), "t0", "a").fate, FlapFate::Dies);
    }

    void flowsAreHitInBothDirectionsAndCountedOnce() {
        const FabricPtr fabric = sketchFabric("h0-s0 h1-s0 h2-s0");
        const Solution solution =
            solutionOf(FabricState(fabric), {sketchFlows(*fabric, "h0>h1:10 h1>h2:20 h2>h0:30")}, {.queuePairs = 4});
        const FlowsHit hit = flowsHitBy(solution, linkOf(arcNamed(*fabric, "h0", "s0")));
        QCOMPARE(hit.listed, (std::vector<std::size_t>{0, 2}));
        QCOMPARE(hit.count, 2);
        QCOMPARE(hit.gbps, 40);
    }
};

CLOSEUP_TEST_SUITE(FlapTest)

} // namespace closeup::test

#include "flap_test.moc"
