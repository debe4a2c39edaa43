#include "core/analysis/shape/lens_contents.h"
#include "core/analysis/shape/rails.h"
#include "core/analysis/shape/schematic.h"
#include "core/engine/evaluate/evaluate.h"
#include "core/io/presets/presets.h"
#include "core/io/scenario/scenario_file.h"
#include "core/io/scenario/source.h"
#include "core/model/fabric/names.h"
#include "core/model/jobs/job_spec.h"
#include "tests/support/fabrics.h"
#include "tests/support/flows.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace closeup::test {

class ShapeTest : public QObject {
    Q_OBJECT
    FabricPtr cluster_ = loadPreset("megascale-12k");

    static Schematic schematicWithout(const FabricPtr& fabric, const QString& failed = {}) {
        return schematicOf(
            std::make_shared<FabricState>(failed.isEmpty() ? FabricState(fabric) : stateWithout(fabric, failed)));
    }

    /// "3(2(4(64)))", with "!" after the count of a damaged card.
    static QString outlineOf(const SchematicCard& card) {
        QStringList inner;
        for (const SchematicCard& each : card.cards)
            inner << each.count.text() + (each.isDamaged ? "!" : "") +
                         (each.cards.empty() ? QString() : '(' + outlineOf(each) + ')');
        return inner.join(u' ');
    }

    /// The nodes of each tier from the endpoints up, and then the links.
    static QList<int> countsIn(const Scenario& scenario, const QString& lens) {
        const Fabric& fabric = *scenario.fabric;
        const Subfabric contents = contentsOf(parseLens(fabric, lens), scenario.fabric,
                                              evaluate(scenario, {.stages = {.bisection = false}}).get());
        QList<int> counts(fabric.topTier() + 1);
        for (const NodeId node : fabric.nodes())
            counts[fabric.node(node).tier] += contents.nodes[node] ? 1 : 0;
        return counts << static_cast<int>(std::ranges::count(contents.links, true));
    }

private slots:
    void megaScaleFoldsIntoOneCardOfEachKind() {
        const Schematic schematic = schematicWithout(cluster_);
        QCOMPARE(outlineOf(schematic.whole), "3(2(4(64)))");
        QCOMPARE(schematic.headline, "12,288 GPUs in 3 tiers, at 1:1");
        QCOMPARE(schematic.boxes.size(), 8 + 8 + 4 + 4);
        QCOMPARE(schematic.bundles.size(), 8 + 8 * 4 + 4);
        QCOMPARE(schematic.tiers[torTier].portsText(), "64 × 200G down, 32 × 400G up");
        QCOMPARE(schematic.tiers[spineTier].uplinks.text(), "6,144 × 400G");
        VERIFY_CONTAINS(schematic.remarks.join(u' '), "reconstruction");
    }

    void oneThinSwitchIsNotAveragedAway() {
        const FabricPtr fabric = sketchFabric("h0-a h1-a h2-a h3-b a-s:100 b-s:300");
        const Schematic schematic = schematicWithout(fabric, "h3");
        QVERIFY(schematic.headline.startsWith("Oversubscribed up to 3:1"));
        QCOMPARE(describeOversubscription(schematic.tiers[torTier]), "1:1 in all, 3:1 at worst");
        VERIFY_CONTAINS(schematic.remarks.join(' '), "as designed");
    }

    void oversubscriptionLeads() {
        const Schematic schematic = schematicWithout(loadPreset("meta-llama3"));
        QVERIFY(schematic.headline.startsWith("Oversubscribed about 7:1 from Spine to Core"));
        QCOMPARE(schematic.tiers[spineTier].oversubscription, 192.0 / 28);
        QCOMPARE(outlineOf(schematic.whole), "8(192(2))");
    }

    void aDamagedContainerLeavesItsStack() {
        QCOMPARE(outlineOf(schematicWithout(cluster_, "p0.b1.spine07").whole), "2(2(4(64))) 1!(1(4(64)) 1!(4(64)))");
        QCOMPARE(outlineOf(schematicWithout(cluster_, "p1.b0.g2.tor3--p1.b0.spine00").whole),
                 "2(2(4(64))) 1!(1(4(64)) 1!(3(64) 1!(64)))");
        QCOMPARE(outlineOf(schematicWithout(cluster_, "plane0").whole), "3(2(4(64)))");
    }

    void noBundleJoinsSeparateNetworks() {
        const FabricPtr fabric = loadPreset("rail-only");
        const Schematic schematic = schematicWithout(fabric);
        VERIFY_CONTAINS(schematic.headline, "8 separate networks");
        QCOMPARE(outlineOf(schematic.whole), "1(16(32))");
        QCOMPARE(schematic.bundles.size(), 2 * 8);
        for (const SchematicBox& box : schematic.boxes)
            QVERIFY(box.tier == endpointTier || box.plane.valid());
    }

    void everyNodeAndLinkIsDrawnOnceHoweverIrregular() {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Random random(seed);
            const FabricPtr fabric = seed % 8 == 0 ? cluster_ : randomFabric(random, 60, 12, 4);
            const Schematic schematic = schematicOf(std::make_shared<FabricState>(
                applyFailures(fabric, randomFailures(random, *fabric, static_cast<int>(seed)))));
            if (schematic.direct)
                continue;
            std::vector<int> boxesOfNode(fabric->nodeCount());
            for (const SchematicBox& box : schematic.boxes) {
                for (const NodeId node : box.nodes)
                    ++boxesOfNode[node.value];
            }
            QCOMPARE(boxesOfNode, std::vector(fabric->nodeCount(), 1));
            std::size_t links = 0;
            for (const SchematicBundle& bundle : schematic.bundles)
                links += bundle.links.size();
            QCOMPARE(links, fabric->linkCount());
        }
    }

    void theShapeOfADirectNetworkIsFound() {
        const auto titleOf = [](const FabricPtr& fabric) {
            const std::optional<DirectNetwork> network = findDirectNetwork(*fabric);
            return network ? network->title() : QString();
        };
        QCOMPARE(titleOf(latticeFabric({5, 7}, true)), "7 × 5 torus");
        QCOMPARE(titleOf(latticeFabric({4, 4, 4}, true)), "4 × 4 × 4 torus");
        QCOMPARE(titleOf(latticeFabric({3, 4, 6}, true)), "6 × 4 × 3 torus");
        QCOMPARE(titleOf(latticeFabric({6, 5}, false)), "6 × 5 mesh");
        QCOMPARE(titleOf(latticeFabric({9}, true)), "Ring of 9 switches");
        QCOMPARE(titleOf(latticeFabric({6, 6}, true, {"s1_1-s1_2", "s3_4-s4_4"})), "6 × 6 torus");
        QCOMPARE(titleOf(dragonflyFabric(4, 2)), "Dragonfly of 9 groups with 4 switches each");
        QCOMPARE(titleOf(dragonflyFabric(8, 1)), "Dragonfly of 9 groups with 8 switches each");
        QCOMPARE(titleOf(latticeFabric({9}, false)), "");
        QCOMPARE(titleOf(loadPreset("fat-tree-8")), "");
    }

    void cabledSwitchesAreNeighboursInTheLattice() {
        const FabricPtr fabric = latticeFabric({4, 5, 4}, true);
        const DirectNetwork network = findDirectNetwork(*fabric).value_or(DirectNetwork());
        QCOMPARE(network.sizes, (std::vector{5, 4, 4}));
        for (const Link& link : fabric->draft().links) {
            int steps = 0;
            for (std::size_t way = 0; !fabric->isEndpoint(link.lower) && way < network.sizes.size(); ++way) {
                const int apart = std::abs(network.coordinates[link.lower.value - fabric->endpointCount()][way] -
                                           network.coordinates[link.upper.value - fabric->endpointCount()][way]);
                steps += std::min(apart, network.sizes[way] - apart);
            }
            QCOMPARE(steps, fabric->isEndpoint(link.lower) ? 0 : 1);
        }
    }

    void aLensHoldsWhatItNames() {
        Scenario scenario{.fabric = cluster_, .failures = {{nodeNamed(*cluster_, "p0.b0.spine07")}}};
        scenario.workload.jobs = {parseJob(*cluster_, "all-reduce:gpus=64,name=small")};
        QCOMPARE(countsIn(scenario, "p0.rail3"), (QList{512, 8, 64, 128, 512 + 256 + 2048}));
        QCOMPARE(countsIn(scenario, "plane1"), (QList{0, 192, 48, 32, 1536 + 1536}));
        QCOMPARE(countsIn(scenario, "p1.b0.g0.s00"), (QList{8, 8, 0, 0, 8}));
        QCOMPARE(countsIn(scenario, "job:small"), (QList{64, 8, 32, 0, 64 + 256}));
        // The failed spine stays, to be restored.
        QCOMPARE(countsIn(scenario, "paths:0 + 512"), (QList{2, 2, 32, 0, 2 + 64}));
        VERIFY_CONTAINS(errorOf([&] { countsIn(scenario, "job:smal"); }), "the nearest is \"small\"");
        VERIFY_CONTAINS(errorOf([&] { countsIn(scenario, "pauses"); }), "no link is paused");
    }

    void aPauseTreeHoldsItsSendersAndNoOthers() {
        Scenario scenario = sketchScenario(twoTorFabric(), "h0>h2 h1>h2");
        scenario.congestion.enabled = true;
        scenario.congestion.control = CongestionControl::None;
        QCOMPARE(countsIn(scenario, "pauses"), (QList{3, 2, 1, 5}));
    }

    void lensesStepRoundAndAreSavedWithViews() {
        const auto stepped = [&](const QString& text, int steps) {
            return lensText(*cluster_, steppedLens(*cluster_, parseLens(*cluster_, text), steps));
        };
        QCOMPARE(stepped("p1.rail7", 1), "p1.rail0");
        QCOMPARE(stepped("plane0", -1), "plane3");
        QCOMPARE(stepped("p1", 1), "");
        Scenario scenario = presetScenario("megascale-12k");
        for (const char* text :
             {"rail2", "job:a b", "paths:7 + 9000", "pauses", "pauses:p0.b0.g0.tor0--p0.b0.spine00", "p0 + p2.b1"})
            scenario.presentation.views.push_back({.title = text, .lens = parseLens(*scenario.fabric, text)});
        scenario.presentation.views.push_back({.title = "schematic", .isSchematic = true});
        QCOMPARE(readScenario({"saved", QString::fromUtf8(scenarioText(scenario))}).presentation,
                 scenario.presentation);
    }

    void theTableCountsEachRailsOwnLinks() {
        Scenario scenario{.fabric = cluster_, .failures = {{nodeNamed(*cluster_, "p0.b1.spine07")}}};
        scenario.traffic.parts = {{makeFlowList({{NodeId(3), NodeId(11)}})}};
        Elements rows = railsOf(*cluster_);
        rows.push_back(planesOf(*cluster_).front());
        const Table table = railsTable(*evaluate(scenario, {.stages = loadOnly}), rows);
        // Two full host links among 1,536 and 768 uplinks, of which the spine takes four.
        QCOMPARE(table.row(3), (Row{QString("rail3"), 2304, 2.0 / 2300, 2, {}, Cell(4, {}, Tone::Worse)}));
        QCOMPARE(table.row(4)[3], Cell(0));
        QCOMPARE(table.row(8), (Row{QString("plane0"), 3072, 0, 0, {}, Cell(64, {}, Tone::Worse)}));
        QVERIFY(railsOf(*loadPreset("pod-without-rails")).empty());
    }
};

CLOSEUP_TEST_SUITE(ShapeTest)

} // namespace closeup::test

#include "shape_test.moc"
