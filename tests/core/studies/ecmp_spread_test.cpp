#include "core/analysis/findings/findings.h"
#include "core/analysis/studies/ecmp_spread.h"
#include "core/engine/evaluate/evaluate.h"
#include "core/engine/workload/timing.h"
#include "core/io/scenario/source.h"
#include "tests/core/studies/study_scenarios.h"
#include "tests/support/flows.h"
#include "tests/support/jobs.h"
#include "tests/support/suite.h"

namespace closeup::test {

class EcmpSpreadTest : public QObject {
    Q_OBJECT
private slots:
    void slowerDownlinksLoseLessToCollisions() {
        const ResultPtr result = evaluate(openSource("downlinks").scenario, {.stages = loadOnly});
        const std::vector<RoutingSpread> spreads = studyRoutingSpread(*result, 256);
        // An uplink gets k of n flows with binomial odds, and carries two of 200G or one of 400G.
        const double miss = 31.0 / 32;
        const double of200 = 1 - std::pow(miss, 64) - 64 / 32.0 * std::pow(miss, 63) / 2;
        const double of400 = 1 - std::pow(miss, 32);
        VERIFY_NEAR(of200, 0.734, 5e-4);
        VERIFY_NEAR(of400, 0.638, 5e-4);
        // Three standard errors of a mean over 512 ToRs.
        VERIFY_NEAR(spreads[0].partShares[0].value_or(0), of200, 0.007);
        VERIFY_NEAR(spreads[0].partShares[1].value_or(0), of400, 0.007);

        QCOMPARE(spreads.size(), 7);
        QCOMPARE(spreads[4].routing.queuePairs, 16);
        QCOMPARE_LT(spreads[0].deliveredShare.min, spreads[0].deliveredShare.max);
        for (std::size_t index = 1; index < 6; ++index)
            QCOMPARE_GT(spreads[index].deliveredShare.mean, spreads[index - 1].deliveredShare.mean);
        VERIFY_NEAR(spreads[5].deliveredShare.mean, 1, 1e-9);
        QCOMPARE(spreads[5].meanCollisions, 0);
    }

    void aRingIsSlowerByTheFlowsOnItsWorstLink() {
        // Every hop crosses between two leaves, whose eight uplinks are just enough for their eight hosts.
        QString cables;
        QStringList ranks;
        for (int index = 0; index < 8; ++index) {
            cables += QString(" h%1-a h1%1-b a-x%1 b-x%1").arg(index);
            ranks << QString("h%1").arg(index) << QString("h1%1").arg(index);
        }
        const Scenario scenario = withJobs(studyScenario(sketchFabric(cables.trimmed())),
                                           {"all-gather:connections=1,placement=" + ranks.join(',')});
        const ResultPtr result = evaluate(scenario, {.stages = loadOnly});
        std::map<ArcId, int> flowsOn;
        for (std::size_t stream = 0; stream < result->jobs->routes->streamCount(); ++stream) {
            for (const ArcId arc : result->jobs->routes->path(stream))
                ++flowsOn[arc];
        }
        const int max = std::ranges::max_element(flowsOn, {}, &std::pair<const ArcId, int>::second)->second;
        QCOMPARE_GT(max, 1);

        const std::vector<Collision> collisions = findCollisions(*result);
        QCOMPARE(std::ssize(collisions),
                 std::ranges::count_if(flowsOn, [](const auto& each) { return each.second > 1; }));
        QCOMPARE(collisions[0].offeredGbps, 100 * max);
        QCOMPARE(collisions[0].jobsHeldBack, QStringList{"all-gather"});
        VERIFY_CONTAINS(findingsOf(*result, nullptr).back().text, QString("%1 flows share").arg(max));
        VERIFY_CONTAINS(findingsOf(*result, nullptr).back().text, "a typical uplink of a has 1.");

        const std::vector<RoutingSpread> spreads = studyRoutingSpread(*result, 1);
        QCOMPARE(spreads[0].meanStepsS[0], result->jobs->reports[0].step.totalS);
        VERIFY_NEAR(spreads[0].meanStepsS[0] / spreads[5].meanStepsS[0],
                    ringStepS(7.5, 100.0 / max, 4) / ringStepS(7.5, 100, 4), 1e-9);
        VERIFY_NEAR(spreads[0].deliveredShare.mean, 1.0 / max, 1e-9);
    }

    void aFullLinkWithNoOtherBesideItIsNotCalledAHashCollision() {
        const Scenario scenario =
            withJobs(studyScenario(sketchFabric("h0-a h1-b h2-a h3-b a-b")), {"all-gather:placement=h[0-3]"});
        QCOMPARE(findingsOf(*evaluate(scenario, {.stages = loadOnly}), nullptr).back().text, "Nothing has failed.");
    }

    void collisionsAreOverloadedLinksBetweenSwitches() {
        const FabricPtr fabric = sketchFabric("h0-t0 h1-t0 h2-t1 h3-t1 t0-t1:150");
        const std::vector<Collision> collisions =
            findCollisions(solutionOf(FabricState(fabric), {sketchFlows(*fabric, "h0>h2 h1>h2 h2>h0:75 h3>h1:75")}));
        QCOMPARE(collisions.size(), 1);
        QCOMPARE(collisions[0].arc, arcNamed(*fabric, "t0", "t1"));
        QCOMPARE(collisions[0].offeredGbps, 200);
    }
};

CLOSEUP_TEST_SUITE(EcmpSpreadTest)

} // namespace closeup::test

#include "ecmp_spread_test.moc"
