#include "core/analysis/wording/wording.h"
#include "tests/support/flows.h"
#include "tests/support/suite.h"

namespace closeup::test {

class TimelineTest : public QObject {
    Q_OBJECT

    /// What 100 Gb/s carries in a microsecond.
    static constexpr double unitBytes = 12500;

    static RoutesPtr intoOneHost(const std::vector<std::pair<double, double>>& unitsAndStarts,
                                 std::vector<Trigger> triggers = {}, int queuePairs = 1) {
        Traffic traffic{{}, {}, std::move(triggers)};
        for (const auto& [units, startUs] : unitsAndStarts)
            traffic.flows.push_back({NodeId(0), NodeId(1), unlimited, units * unitBytes, startUs});
        return routesOf(FabricState(sketchFabric("h0-s h1-s")), traffic, {.queuePairs = queuePairs});
    }

    /// Solves for all the flows again at every event.
    static std::vector<double> plainFinishesUs(const Routes& routes) {
        const std::size_t count = routes.streamCount();
        std::vector<double> finishes(count, unlimited);
        std::vector<double> sent(count);
        for (double nowUs = 0, nextUs = 0; nextUs != unlimited; nowUs = nextUs) {
            std::vector<double> demands(count);
            for (std::size_t stream = 0; stream < count; ++stream) {
                const Flow flow = routes.flowOf(stream);
                if (finishes[stream] == unlimited && sent[stream] > flow.bytes - 1e-4)
                    finishes[stream] = nowUs;
                demands[stream] = flow.startUs <= nowUs && finishes[stream] == unlimited ? flow.demandGbps : 0;
            }
            const auto rates = plainMaxMinRates(routes.usage, resourceCapacitiesGbps(routes.router->state()), demands);
            nextUs = unlimited;
            for (std::size_t stream = 0; stream < count; ++stream) {
                const Flow flow = routes.flowOf(stream);
                if (flow.startUs > nowUs)
                    nextUs = std::min(nextUs, flow.startUs);
                else if (rates[stream] > 0)
                    nextUs = std::min(nextUs, nowUs + (flow.bytes - sent[stream]) / (rates[stream] * 125));
            }
            for (std::size_t stream = 0; stream < count; ++stream)
                sent[stream] += rates[stream] * 125 * (nextUs - nowUs);
        }
        return finishes;
    }

    static RoutesPtr randomByteFlows(int seed, int count) {
        Random random(seed);
        const FabricPtr fabric = randomFabric(random, 16, 8, 1 + seed % 2);
        Traffic traffic{randomFlows(random, *fabric, count)};
        for (Flow& flow : traffic.flows) {
            flow.bytes = random.below(10) == 0 ? unlimited : unitBytes * (1 + 20 * random.uniform());
            flow.startUs = static_cast<double>(10 * random.below(8));
        }
        return routesOf(applyFailures(fabric, randomFailures(random, *fabric, 1)), traffic,
                        {static_cast<RoutingMode>(seed % 3)});
    }

private slots:
    void flowsSpeedUpAsOthersFinish() {
        // Alone until 10; halves until the second is done at 30; alone again for the last 20 units.
        const Timeline timeline = solveTimeline(*intoOneHost({{40, 0}, {10, 10}, {5, 100}, {0, 7}}));
        QCOMPARE(timeline.finishUs, (std::vector<double>{50, 30, 105, 7}));
        QCOMPARE(timeline.lastFinishUs(), 105);
        QVERIFY(timelineNotes(timeline).isEmpty());
    }

    void theInstantIsAtFirstTheBusiestStart() {
        const RoutesPtr routes = intoOneHost({{40, 0}, {10, 10}, {5, 100}});
        const Solution busiest = solveRates(routes);
        QCOMPARE(busiest.instantUs, 10);
        QCOMPARE(busiest.rateGbps, (std::vector<double>{50, 50, 0}));
        QCOMPARE(busiest.totals.minRateGbps, 50);
        QCOMPARE(solveRates(routes, {.instantUs = 0}).rateGbps, (std::vector<double>{100, 0, 0}));
        QCOMPARE(solveRates(routes, {.instantUs = 30}).rateGbps, (std::vector<double>{100, 0, 0}));
        QCOMPARE(solveRates(routes, {.instantUs = 60}).totals.deliveredGbps, 0);
    }

    void flowsThatStartTogetherShowTheirLoadWithoutATimeline() {
        const Solution solution = solveRates(intoOneHost({{10, 5}, {30, 5}}));
        QVERIFY(!solution.timeline);
        QCOMPARE(solution.rateGbps, (std::vector<double>{50, 50}));
        QCOMPARE(solveTimeline(*solution.routes).finishUs, (std::vector<double>{25, 45}));
    }

    void triggersReleaseFlowsAsOthersFinish() {
        // Flow 2 starts when the first of 0 and 1 ends, at 20. Flow 3 waits for both, and flow 4 for itself.
        const std::vector<Trigger> triggers{{{0, 1}, {{2, 1}, {3, 2}}}, {{4}, {{4, 1}}}};
        for (const int queuePairs : {1, 2}) {
            const Timeline timeline =
                solveTimeline(*intoOneHost({{10, 0}, {20, 0}, {5, 0}, {1, 0}, {1, 0}}, triggers, queuePairs));
            const std::vector<double> starts{0, 0, 20, 35, unlimited};
            const std::vector<double> finishes{20, 35, 30, 36, unlimited};
            for (std::size_t flow = 0; flow < 5; ++flow) {
                QCOMPARE(timeline.startUs[flow * queuePairs], starts[flow]);
                QCOMPARE(timeline.finishUs[flow * queuePairs], finishes[flow]);
            }
            VERIFY_CONTAINS(timelineNotes(timeline).join(' '), "never start");
        }
    }

    void completionTimesMatchSolvingEverythingAtEveryEvent() {
        for (int seed = 0; seed < 150; ++seed) {
            const RoutesPtr routes = randomByteFlows(seed, 30);
            const std::vector<double> plain = plainFinishesUs(*routes);
            const Timeline timeline = solveTimeline(*routes);
            QCOMPARE(timeline.tolerance, 0);
            for (std::size_t stream = 0; stream < plain.size(); ++stream)
                QVERIFY(timeline.finishUs[stream] == plain[stream] ||
                        std::abs(timeline.finishUs[stream] - plain[stream]) < 1e-5);
        }
    }

    void tooManyEventsAreTakenTogetherAndSaidToBe() {
        const RoutesPtr routes = randomByteFlows(3, 1500);
        const Timeline exact = solveTimeline(*routes);
        const Timeline rough = solveTimeline(*routes, {}, {.exactWork = 200000});
        QVERIFY(exact.tolerance == 0 && rough.tolerance > 0 && rough.tolerance < 0.05);
        VERIFY_CONTAINS(timelineNotes(rough).join(' '), "approximate");
        for (std::size_t stream = 0; stream < routes->streamCount(); ++stream) {
            if (exact.finishUs[stream] != unlimited)
                VERIFY_NEAR(rough.finishUs[stream] / exact.finishUs[stream], 1, rough.tolerance);
        }
    }
};

CLOSEUP_TEST_SUITE(TimelineTest)

} // namespace closeup::test

#include "timeline_test.moc"
