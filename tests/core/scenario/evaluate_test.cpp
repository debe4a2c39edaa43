#include "core/analysis/analyses/solve.h"
#include "core/analysis/metrics/summary.h"
#include "core/engine/bisection/bisection.h"
#include "core/engine/congestion/result.h"
#include "core/engine/evaluate/evaluate.h"
#include "core/engine/solver/solution.h"
#include "core/engine/workload/timing.h"
#include "core/io/report/report_writers.h"
#include "core/model/base/cancel.h"
#include "core/model/base/parallel.h"
#include "core/model/jobs/job_spec.h"
#include "tests/support/flows.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace closeup::test {
namespace {

/// Both flows share t0's uplink. One of them ends after 125 kB, and the simulation is on.
Scenario everyStage() {
    Scenario scenario{.fabric = twoTorFabric()};
    std::vector<Flow> flows = sketchFlows(*scenario.fabric, "h0>h2 h1>h3");
    flows[0].bytes = 125'000;
    scenario.traffic.parts = {{makeFlowList(flows)}};
    scenario.congestion.enabled = true;
    scenario.congestion.durationMs = 0.2;
    return scenario;
}

QByteArray everyTable(const Result& result) {
    QByteArray all;
    for (const OutputFile& file : csvFiles("out", solveReport({std::make_shared<Result>(result), nullptr})))
        all += file.contents;
    return all;
}

void editAtRandom(Random& random, Scenario& scenario) {
    const QStringList patterns{"permutation", "ring:bytes=50000", "incast:senders=3", "bisection"};
    switch (random.below(7)) {
    case 0:
        scenario.failures = randomFailures(random, *scenario.fabric, static_cast<int>(random.below(3)));
        break;
    case 1:
        scenario.failures.push_back(randomFailures(random, *scenario.fabric, 1).front());
        break;
    case 2:
        scenario.traffic.parts = {{parsePattern(*scenario.fabric, patterns[static_cast<int>(random.below(4))])}};
        break;
    case 3:
        scenario.routing = {static_cast<RoutingMode>(random.below(3)), static_cast<Hashing>(random.below(2)),
                            1 + static_cast<int>(random.below(2))};
        break;
    case 4:
        scenario.seed = random.below(3);
        break;
    case 5:
        scenario.instantUs = random.below(2) == 0 ? std::nullopt : std::optional(10 * random.uniform());
        break;
    default:
        scenario.congestion.durationMs = 0.04 * static_cast<double>(1 + random.below(2));
    }
}

} // namespace

class EvaluateTest : public QObject {
    Q_OBJECT
private slots:
    void summaryMatchesACaseWorkedByHand() {
        // The uplink's 100 Gb/s: 30 to the capped flow and 70 to the other.
        const Summary summary = summarize(*evaluate(sketchScenario(twoTorFabric(), "h0>h2 h1>h3:30 h2>h1:10")));
        QCOMPARE(valueOf(summary, "flows"), 3);
        QCOMPARE(valueOf(summary, "delivered_gbps"), 110);
        QCOMPARE(valueOf(summary, "offered_gbps"), 140);
        QCOMPARE(valueOf(summary, "min_rate_gbps"), 10);
        QCOMPARE(valueOf(summary, "saturated_links"), 2);
        QCOMPARE(findFigure(summary, "saturated_links")->better, Better::Neither);
        QCOMPARE(valueOf(summary, "bisection_gbps"), 100);
        QCOMPARE(valueOf(summary, "live_endpoints"), 4);
        QVERIFY(!findFigure(summary, "paused_links")->value);
        QCOMPARE(findFigure(summary, "paused_links")->note, "not simulated");
    }

    void stagesArriveInOrder() {
        std::vector<ResultPtr> seen;
        const ResultPtr last =
            evaluate(everyStage(), {.observer = [&](const ResultPtr& each) { seen.push_back(each); }});
        QVERIFY(seen.size() >= 3);
        QVERIFY(seen[0]->solution && !seen[0]->bisection && seen[0]->pending.bisection);
        QCOMPARE(findFigure(summarize(*seen[0]), "bisection_gbps")->note, "being computed");
        QVERIFY(seen[1]->bisection && !seen[1]->congestion);
        QVERIFY(seen.back() == last && !last->pending.any() && last->congestion->isComplete());
        QVERIFY(last->solution == seen[0]->solution);
        // 1 Mb at 50 Gb/s.
        QCOMPARE(valueOf(summarize(*last), "completion_s"), 20e-6);
    }

    void onlyTheChosenStagesRun() {
        const ResultPtr result = evaluate(everyStage(), {.stages = loadOnly});
        QVERIFY(!result->bisection && !result->timeline && !result->congestion && !result->pending.any());
        QVERIFY(!evaluate(sketchScenario(twoTorFabric(), "h0>h2"))->timeline);
    }

    void anEditRedoesOnlyWhatItTouches() {
        Scenario scenario = everyStage();
        const ResultPtr first = evaluate(scenario);
        scenario.title = "Renamed";
        const ResultPtr renamed = evaluate(scenario, {.earlier = {first}});
        QVERIFY(renamed->solution == first->solution && renamed->timeline == first->timeline &&
                renamed->congestion == first->congestion);
        QCOMPARE(renamed->scenario->title, "Renamed");

        scenario.traffic.scale = 0.25;
        ResultPtr atOnce;
        evaluate(scenario, {.earlier = {first}, .observer = [&](const ResultPtr& each) {
                                if (!atOnce)
                                    atOnce = each;
                            }});
        QVERIFY(atOnce->bisection == first->bisection && !atOnce->pending.bisection);
        QVERIFY(atOnce->solution != first->solution && !atOnce->congestion);
    }

    void stagesAreTakenFromSeveralResults() {
        Scenario scenario = everyStage();
        const ResultPtr first = evaluate(scenario);
        scenario.instantUs = 30;
        scenario.congestion.flap.lengthS *= 2;
        const ResultPtr later = evaluate(scenario, {.earlier = {first}});
        QVERIFY(later->solution != first->solution && later->solution->routes == first->solution->routes);
        QVERIFY(later->timeline == first->timeline && later->congestion == first->congestion);

        // Two ways to say that the spine is down, evaluated apart from `first`.
        const NodeId spine = nodeNamed(*scenario.fabric, "s0");
        scenario.failures = {{spine}};
        const ResultPtr broken = evaluate(scenario);
        scenario.failures.push_back({linkOf(scenario.fabric->arcsFrom(spine).front())});
        const ResultPtr again = evaluate(scenario, {.earlier = {first, broken}});
        QVERIFY(again->state == broken->state && again->solution == broken->solution);
        QVERIFY(again->bisection == broken->bisection && again->congestion != broken->congestion);
    }

    void jobsAreTimedOncePerState() {
        Scenario scenario{.fabric = twoTorFabric()};
        scenario.workload.jobs = {parseJob(*scenario.fabric, "all-reduce:gpus=4")};
        const ResultPtr healthy = evaluate(scenario);
        scenario.workload.phase = ShownPhase::Data;
        QVERIFY(evaluate(scenario, {.earlier = {healthy}})->jobs == healthy->jobs);

        scenario.failures = {{nodeNamed(*scenario.fabric, "h3")}};
        const ResultPtr brief = evaluate(scenario, {.earlier = {healthy}, .explainJobs = false});
        QVERIFY(brief->jobs->healthy == healthy->jobs && brief->jobs->reports[0].replacements.empty());
        QCOMPARE(evaluate(scenario, {.earlier = {brief}})->jobs->reports[0].replacements.size(), 1);
    }

    void reuseNeverChangesAResult() {
        for (int seed = 0; seed < 6; ++seed) {
            Random random(seed);
            Scenario scenario{.fabric = randomFabric(random, 10, 6, 2)};
            scenario.congestion.enabled = true;
            scenario.congestion.durationMs = 0.04;
            std::vector<ResultPtr> earlier;
            for (int step = 0; step < 40; ++step) {
                editAtRandom(random, scenario);
                earlier.insert(earlier.begin(), evaluate(scenario, {.earlier = earlier}));
                ResultPtr fresh;
                withThreadLimit(1, [&] { fresh = evaluate(scenario); });
                QVERIFY2(everyTable(*earlier.front()) == everyTable(*fresh),
                         qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
            }
        }
    }

    void stopsWhenAsked() {
        std::stop_source source;
        int calls = 0;
        const auto stopAtFirst = [&](const ResultPtr&) {
            ++calls;
            source.request_stop();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 evaluate(everyStage(), {.observer = stopAtFirst, .stop = source.get_token()}));
        QCOMPARE(calls, 1);
    }

    void theHealthyTwinHasNoFailureOfAnyKind() {
        const Scenario healthy = everyStage();
        Scenario broken = healthy;
        broken.failures = {{nodeNamed(*broken.fabric, "s0")}};
        broken.congestion.events = {{TimedEvent::Kind::StormStart, NodeId(0), 0.1}};
        QVERIFY(broken != healthy && healthyTwin(broken) == healthy);
    }

    void emptyCasesGiveFiniteFigures() {
        FabricDraft lone;
        lone.nodes.add({.name = "only"});
        for (Scenario scenario : {sketchScenario(twoTorFabric(), "h0>h2", "*"), sketchScenario(twoTorFabric(), ""),
                                  Scenario{.fabric = std::make_shared<Fabric>(lone)}}) {
            scenario.congestion = everyStage().congestion;
            const Summary summary = summarize(*evaluate(scenario));
            QCOMPARE(valueOf(summary, "delivered_gbps"), 0);
            QCOMPARE(valueOf(summary, "paused_links"), 0);
            for (const Figure& figure : summary)
                QVERIFY2(std::isfinite(figure.value.value_or(0)), qPrintable(figure.key));
        }
    }
};

CLOSEUP_TEST_SUITE(EvaluateTest)

} // namespace closeup::test

#include "evaluate_test.moc"
