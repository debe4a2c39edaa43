#include "core/io/scenario/scenario_file.h"
#include "core/model/fabric/found_damage.h"
#include "core/model/scenario/found_in_file.h"
#include "tests/support/suite.h"

namespace closeup::test {
namespace {

constexpr int racks = 4;
constexpr int serversPerRack = 8;
constexpr int nicsPerServer = 4;

/// The speed of a NIC, or 0 to leave it out.
using NicSpeeds = std::function<double(int server, int nic)>;

/// Each rack has a ToR for each NIC of its servers, and each ToR two links to one spine.
FabricPtr rackedFabric(const NicSpeeds& speedOf, double firstUplinkGbps = 400) {
    FabricDraft draft;
    const NodeId spine = draft.nodes.add({.name = "spine", .tier = spineTier});
    for (int rack = 0; rack < racks; ++rack) {
        std::vector<NodeId> tors;
        for (int nic = 0; nic < nicsPerServer; ++nic) {
            tors.push_back(draft.nodes.add({.name = QString("tor%1-%2").arg(rack).arg(nic), .tier = torTier}));
            draft.links.add({tors.back(), spine, draft.links.empty() ? firstUplinkGbps : 400});
            draft.links.add({tors.back(), spine, 400});
        }
        for (int server = rack * serversPerRack; server < (rack + 1) * serversPerRack; ++server) {
            const QString name = QString("gpu%1").arg(server);
            const UnitId unit = draft.units.add({name, UnitKind::Server, {}});
            for (int nic = 0; nic < nicsPerServer; ++nic) {
                if (const double gbps = speedOf(server, nic); gbps > 0)
                    draft.links.add(
                        {draft.nodes.add({.name = name + QString(" nic%1").arg(nic), .unit = unit, .rail = nic}),
                         tors[nic], gbps});
            }
        }
    }
    return std::make_shared<Fabric>(std::move(draft));
}

std::size_t damageCount(const NicSpeeds& speedOf) {
    return foundFailures(*withDamageNoted(rackedFabric(speedOf))).size();
}

double oneSlowOneMissing(int server, int nic) {
    return server == 3 && nic == 1 ? 200 : server == 20 && nic == 2 ? 0 : 400;
}

} // namespace

class SlowAndMissingTest : public QObject {
    Q_OBJECT

private slots:
    void exceptionsAreDamage() {
        const FabricPtr fabric = rackedFabric(oneSlowOneMissing, 100);
        const std::vector<SlowLink> slow = slowLinksOf(*fabric);
        QCOMPARE(slow.size(), 2U);
        QCOMPARE(fabric->node(fabric->link(slow[0].link).lower).name, "tor0-0");
        QCOMPARE(fabric->node(fabric->link(slow[1].link).lower).name, "gpu3 nic1");
        QCOMPARE(slow[1].usualGbps, 400);
        const std::vector<MissingNic> missing = missingNicsOf(*fabric);
        QCOMPARE(missing.size(), 1U);
        QCOMPARE(missing[0].name, "nic2");
        QCOMPARE(fabric->unit(fabric->serverOf(missing[0].beside)).name, "gpu20");
        QCOMPARE(fabric->node(missing[0].switches.at(0)).name, "tor2-2");
        QVERIFY(asFound(withDamageNoted(fabric))->draft() == fabric->draft());
    }

    void aHostMayLackHalfItsNics() {
        const FabricPtr fabric = rackedFabric([](int server, int nic) { return server == 5 && nic > 1 ? 0 : 400; });
        QCOMPARE(missingNicsOf(*fabric).size(), 2U);
    }

    void patternsAreDesign() {
        QCOMPARE(damageCount([](int server, int) { return server < serversPerRack ? 200 : 400; }), 0U);
        QCOMPARE(damageCount([](int, int nic) { return nic == 3 ? 100 : 400; }), 0U);
        QCOMPARE(damageCount([](int server, int) { return server % serversPerRack == 0 ? 100 : 400; }), 0U);
        QCOMPARE(damageCount([](int server, int nic) { return server < serversPerRack && nic == 3 ? 0 : 400; }), 0U);
        QCOMPARE(damageCount([](int server, int nic) { return server == 5 && nic > 0 ? 0 : 400; }), 0U);
    }

    void aStatedSpeedOverrulesAFoundOneOnlyUpwards() {
        const Scenario scenario = scenarioAsFound(withDamageNoted(rackedFabric(oneSlowOneMissing)));
        const LinkId link = std::get<LinkId>(scenario.failures.at(0).element);
        const auto at = [&](double gbps) { return withDegraded(*scenario.fabric, scenario.failures, {link}, gbps); };
        for (const double gbps : {100, 200, 300, 400})
            QCOMPARE(applyFailures(scenario.fabric, at(gbps)).capacityGbps(upArc(link)), gbps);
        QVERIFY(at(200) == scenario.failures);
        QVERIFY(withRestored(*scenario.fabric, at(100), {link}) == scenario.failures);
    }

    void choicesOutliveAnotherImport() {
        const auto imported = [] { return withDamageNoted(rackedFabric(oneSlowOneMissing, 100)); };
        Scenario scenario = scenarioAsFound(imported());
        QCOMPARE(scenario.failures.size(), 3U);
        scenario = withAccepted(scenario, {scenario.failures[0]});
        scenario.failures.erase(scenario.failures.begin());
        const Scenario moved = withFabric(scenario, imported());
        QCOMPARE(moved.failures.size(), 1U);
        QVERIFY(moved.failures == scenario.failures);
        QVERIFY(moved.fabric->draft() == scenario.fabric->draft());
        QVERIFY(withFabric(scenario, rackedFabric([](int, int) { return 400; })).failures.empty());
    }
};

CLOSEUP_TEST_SUITE(SlowAndMissingTest)

} // namespace closeup::test

#include "slow_and_missing_test.moc"
