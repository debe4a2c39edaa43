#include "core/analysis/findings/traffic_edits.h"
#include "core/model/scenario/scenario.h"
#include "tests/support/fabrics.h"
#include "tests/support/suite.h"

namespace closeup::test {

class TrafficEditsTest : public QObject {
    Q_OBJECT

    /// Two rings of three flows, each of 10 Gb/s before the scale.
    static Scenario twoRings(double scale) {
        const TrafficPart ring{Pattern{"ring", {{"gbps", 10}}}};
        return {.fabric = sketchFabric("h0-s0 h1-s0 h2-s0"), .traffic = {{ring, ring}, scale}};
    }

    static Traffic expanded(const Scenario& scenario) {
        return expandTraffic(*scenario.fabric, scenario.traffic, scenario.seed, {});
    }

private slots:
    void editingAPatternsFlowListsThatPartAndScalesNothingTwice() {
        Scenario scenario = twoRings(0.5);
        changeFlow(scenario, expanded(scenario), 4, [](Flow& flow) { flow.demandGbps = 40; });
        QVERIFY(std::holds_alternative<Pattern>(scenario.traffic.parts[0].source));
        std::vector<double> demandsGbps;
        for (const Flow& flow : expanded(scenario).flows)
            demandsGbps.push_back(flow.demandGbps);
        QCOMPARE(demandsGbps, (std::vector<double>{5, 5, 5, 5, 20, 5}));
    }

    void flowsAreRemovedFromSeveralPartsAtOnce() {
        Scenario scenario = twoRings(1);
        const std::vector<Flow> before = expanded(scenario).flows;
        removeFlows(scenario, expanded(scenario), {0, 2, 4});
        QVERIFY(expanded(scenario).flows == (std::vector{before[1], before[3], before[5]}));
    }

    void anImpossibleFlowIsRefused() {
        Scenario scenario = twoRings(1);
        const Scenario before = scenario;
        VERIFY_CONTAINS(errorOf([&] {
                            changeFlow(scenario, expanded(scenario), 0,
                                       [](Flow& flow) { flow.destination = flow.source; });
                        }),
                        "two different");
        QVERIFY(scenario == before);
    }
};

CLOSEUP_TEST_SUITE(TrafficEditsTest)

} // namespace closeup::test

#include "traffic_edits_test.moc"
