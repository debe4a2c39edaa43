#include "core/congestion/ecmp_spread.h"
#include "core/io/scenario/source.h"
#include "core/scenario/evaluate.h"
#include "tests/support/flows.h"
#include "tests/support/suite.h"

namespace closeup::test {

class EcmpSpreadTest : public QObject {
    Q_OBJECT
private slots:
    void slowerDownlinksLoseLessToCollisions() {
        const ResultPtr result = evaluate(openSource("downlinks").scenario, {.stages = loadOnly});
        const std::vector<RoutingSpread> spreads = studyRoutingSpread(*result->solution, 256);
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
        QCOMPARE_LT(spreads[0].deliveredShares.front(), spreads[0].deliveredShares.back());
        for (std::size_t index = 1; index < 6; ++index)
            QCOMPARE_GT(spreads[index].meanShare, spreads[index - 1].meanShare);
        VERIFY_NEAR(spreads[5].meanShare, 1, 1e-9);
        QCOMPARE(spreads[5].meanCollisions, 0);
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
