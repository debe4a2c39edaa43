#include "core/analysis/congestion/control_comparison.h"
#include "core/engine/congestion/pause_trees.h"
#include "tests/support/flows.h"
#include "tests/support/suite.h"

namespace closeup::test {

class PauseTreesTest : public QObject {
    Q_OBJECT

    /// Four senders overload h0 across a chain; h6 shares the chain to reach h1, and h7 goes the other way.
    const FabricPtr chain_ = sketchFabric("s0-s1:400 s1-s2:400 h0-s2:200 h1-s2:200 h7-s2:200 "
                                          "h2-s0:200 h3-s0:200 h4-s0:200 h5-s0:200 h6-s0:200");

    RoutesPtr chainRoutes(const QString& flows) const {
        return routesOf(FabricState(chain_), {sketchFlows(*chain_, flows)});
    }

private slots:
    void anIncastHasOneRootItsCulpritsAndAVictim() {
        const auto result = simulateCongestion(*chainRoutes("h2>h0 h3>h0 h4>h0 h5>h0 h6>h1 h7>h2"), {}, {});
        const PauseTree& tree = result->pauseTrees->front();
        QCOMPARE(tree.root, arcNamed(*chain_, "s2", "h0"));
        QCOMPARE(tree.origin, PauseTree::Origin::Congestion);
        QCOMPARE(tree.branches.size(), 7);
        QCOMPARE(tree.branches[0].arc, arcNamed(*chain_, "s1", "s2"));
        QCOMPARE(tree.branches[1].cause, tree.branches[0].arc);
        QCOMPARE(tree.branches.back().depth, 3);
        QCOMPARE(tree.culprits.size(), 4);
        QCOMPARE(tree.victims.size(), 1);
        QCOMPARE(tree.victims[0].flow, 4);
        // It could have 200 Gb/s, and is held to the 50 of the flows that it queues with.
        VERIFY_NEAR(tree.victims[0].fairGbps, 200, 1e-6);
        VERIFY_NEAR(tree.lostGbps, 150, 3);
        QCOMPARE(result->victimFlows, 1);
        QCOMPARE(treeOfLink(*result, linkOf(arcNamed(*chain_, "h6", "s0"))), 0);
        QCOMPARE(treeOfLink(*result, linkOf(tree.root)), 0);
        QVERIFY(!treeOfLink(*result, linkOf(arcNamed(*chain_, "h7", "s2"))));
        double pausedUs = 0;
        for (const PauseTree& each : *result->pauseTrees)
            pausedUs += each.pausedUs;
        VERIFY_NEAR(pausedUs / result->pausedUs, 1, 1e-3);
    }

    void aPassingPauseMakesNoVictim() {
        CongestionSettings settings;
        settings.parameters.alpha = 1.0 / 256;
        settings.events = {{TimedEvent::Kind::StormStart, nodeNamed(*chain_, "h0"), 1},
                           {TimedEvent::Kind::StormEnd, nodeNamed(*chain_, "h0"), 1.2}};
        const auto result = simulateCongestion(*chainRoutes("h2>h0:50 h6>h1"), {}, settings);
        QCOMPARE_GT(result->pausedFraction[arcNamed(*chain_, "s1", "s2")], 0);
        QCOMPARE(result->victimFlows, 0);
    }

    void aStormIsTracedToItsNic() {
        CongestionSettings settings;
        settings.events = {{TimedEvent::Kind::StormStart, nodeNamed(*chain_, "h0"), 1}};
        const auto result = simulateCongestion(*chainRoutes("h2>h0 h6>h1"), {}, settings);
        QCOMPARE(result->pauseTrees->size(), 1);
        const PauseTree& tree = result->pauseTrees->front();
        QCOMPARE(tree.origin, PauseTree::Origin::Storm);
        QCOMPARE(tree.root, arcNamed(*chain_, "s2", "h0"));
        QCOMPARE(tree.firstPauseUs, 1000);
        QCOMPARE(tree.branches.size(), 5);
        QCOMPARE(tree.victims.size(), 1);
    }

    void aFullRingDeadlocks() {
        const FabricPtr ring = sketchFabric("h0-s0 h1-s1 h2-s2 h3-s3 h4-s4 h5-s5 h6-s6 "
                                            "s0-s1 s1-s2 s2-s3 s3-s4 s4-s5 s5-s6 s6-s0");
        const std::vector<Flow> flows = sketchFlows(*ring, "h0>h3 h1>h4 h2>h5 h3>h6 h4>h0 h5>h1 h6>h2");
        CongestionSettings settings;
        settings.parameters.bufferBytes = 8e6;
        const auto result = simulateCongestion(*routesOf(FabricState(ring), {flows}), {}, settings);
        QCOMPARE_LT(result->deliveredGbps, 1);
        QCOMPARE(result->pauseTrees->front().origin, PauseTree::Origin::Cycle);
        QCOMPARE(result->pauseTrees->front().branches.size(), 14);
    }

    void theComparisonIsOfTheSameRuns() {
        const RoutesPtr routes = chainRoutes("h2>h0 h3>h0 h4>h0 h5>h0 h6>h1");
        double progress = 0;
        const auto outcomes = compareControls(*routes, {}, {}, [&](double share) { progress = share; });
        QCOMPARE(outcomes.size(), 4);
        QCOMPARE_GT(progress, 0.75);
        VERIFY_NEAR(outcomes[0].deliveredGbps, 250, 1);
        for (const ControlOutcome& outcome : outcomes) {
            CongestionSettings settings;
            settings.control = outcome.control;
            QCOMPARE(outcome.deliveredGbps, simulateCongestion(*routes, {}, settings)->deliveredGbps);
            QCOMPARE(outcome.victimFlows, outcome.control == CongestionControl::None ? 1 : 0);
        }
    }
};

CLOSEUP_TEST_SUITE(PauseTreesTest)

} // namespace closeup::test

#include "pause_trees_test.moc"
