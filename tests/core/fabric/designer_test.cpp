#include "core/analysis/fabric/check.h"
#include "core/analysis/metrics/summary.h"
#include "core/engine/evaluate/evaluate.h"
#include "core/io/parts/parts_file.h"
#include "core/io/presets/presets.h"
#include "core/io/report/report_writers.h"
#include "core/io/scenario/scenario_file.h"
#include "core/io/scenario/source.h"
#include "core/model/design/designer.h"
#include "tests/support/fabrics.h"
#include "tests/support/suite.h"

#include <algorithm>

namespace closeup::test {
namespace {

/// Endpoints, the switches of each tier, then links.
QList<int> censusOf(const Fabric& fabric) {
    QList<int> counts(4);
    for (const NodeId node : fabric.nodes())
        ++counts[fabric.node(node).tier];
    return counts << static_cast<int>(fabric.linkCount());
}

bool fitsItsPorts(const Fabric& fabric) {
    for (const NodeId node : fabric.switches()) {
        if (std::ssize(physicalPorts(fabric, node)) != fabric.node(node).portCount)
            return false;
    }
    return true;
}

QString linesOf(const Bill& bill) {
    QStringList lines;
    for (const BillLine& line : bill.lines)
        lines << QString::number(line.count) + ' ' + line.key;
    return lines.join(", ");
}

double figureUnder(const QString& preset, const QString& pattern, const QString& key) {
    Scenario scenario = presetScenario(preset);
    scenario.traffic.parts.push_back({parsePattern(*scenario.fabric, pattern)});
    return *findFigure(summarize(*evaluate(scenario, {.stages = loadOnly})), key)->value;
}

} // namespace

class DesignerTest : public QObject {
    Q_OBJECT
private slots:
    void presetsHaveThePublishedCounts_data() {
        QTest::addColumn<QList<int>>("census");
        QTest::addColumn<int>("planes");
        QTest::newRow("alibaba-hpn") << QList{15360, 240, 120, 0, 2 * 15360 + 240 * 60} << 2;
        QTest::newRow("meta-llama3") << QList{24576, 1536, 128, 28, 2 * 24576 + 128 * 28} << 1;
        QTest::newRow("meta-fabric-2014") << QList{12288, 384, 32, 48, 12288 + 384 * 4 + 32 * 12} << 4;
        QTest::newRow("dgx-superpod") << QList{4096, 128, 128, 64, 3 * 4096} << 2;
        QTest::newRow("dgx-superpod-1k") << QList{1024, 32, 16, 0, 2 * 1024} << 0;
        QTest::newRow("rail-only") << QList{4096, 128, 64, 0, 2 * 4096} << 8;
        QTest::newRow("deepseek-multiplane") << QList{16384, 512, 256, 0, 2 * 16384} << 8;
        QTest::newRow("fat-tree-48") << QList{27648, 1152, 1152, 576, 3 * 27648} << 24;
    }
    void presetsHaveThePublishedCounts() {
        QFETCH(QList<int>, census);
        QFETCH(int, planes);
        const FabricPtr fabric = loadPreset(QTest::currentDataTag());
        QCOMPARE(censusOf(*fabric), census);
        QCOMPARE(fabric->unitsOfKind(UnitKind::Plane).size(), planes);
        QVERIFY(fitsItsPorts(*fabric));
        QVERIFY(checkFabric(*fabric).empty());
        QVERIFY(!presetPublishedFacts(QTest::currentDataTag()).isEmpty() && !fabric->traits().assumptions.isEmpty());
    }

    /// With one flow for each host, hashes collide on each of the four hops between switches.
    void ecmpLosesAboutSixtyPercentOnTheFatTree() {
        VERIFY_NEAR(1 - figureUnder("fat-tree-48", "permutation", "delivered_gbps") / (27648 * 100), 0.6, 0.03);
    }

    void railsThatNeverMeetStillCarryEveryFlow() {
        QCOMPARE(figureUnder("rail-only", "permutation", "unroutable_flows"), 0);
    }

    void briefsGiveTheKnownFabrics() {
        QCOMPARE(censusOf(*buildDesign({})), censusOf(*loadPreset("megascale-12k")));
        QCOMPARE(censusOf(*buildDesign({.gpus = 1024, .tiers = 2, .nicGbps = 400})), (QList{1024, 32, 16, 0, 2048}));
        QCOMPARE(censusOf(*buildDesign({.gpus = 8192, .nicGbps = 400})), (QList{8192, 256, 256, 128, 3 * 8192}));
        QCOMPARE(censusOf(*buildDesign({.gpus = 16384, .tiers = 2, .nicGbps = 400, .planes = 8})),
                 (QList{16384, 512, 256, 0, 32768}));
        // 48 ports down and 16 up on each of 16 ToRs.
        QCOMPARE(censusOf(*buildDesign(
                     {.gpus = 768, .tiers = 2, .torOversubscription = 3, .nicGbps = 400, .hasRails = false})),
                 (QList{768, 16, 4, 0, 768 + 256}));
    }

    void whatDoesNotFitIsExplained() {
        const auto refusal = [](const DesignBrief& brief) { return errorOf([&] { designFor(brief); }); };
        VERIFY_CONTAINS(refusal({.tiers = 2}), "a spine needs 192 ports, one for each ToR, and has 64");
        VERIFY_CONTAINS(refusal({.tiers = 2}), "hold 4,096 GPUs");
        VERIFY_CONTAINS(refusal({.gpus = 131073}), "hold 131,072 GPUs");
        VERIFY_CONTAINS(refusal({.planes = 3}), "8 ToRs");
        VERIFY_CONTAINS(refusal({.breakout = 4}), "4 legs of 200 Gb/s");
        VERIFY_CONTAINS(refusal({.nicsPerServer = 3}), "cannot share");
        VERIFY_CONTAINS(refusal({.tiers = 4}), "tiers: expected a whole number from 2 to 3");
    }

    void everyDesignKeepsItsPromises() {
        Random random(5);
        int built = 0;
        for (int round = 0; round < 300; ++round) {
            const auto pick = [&](std::initializer_list<int> choices) {
                return choices.begin()[random.below(choices.size())];
            };
            const DesignBrief brief{.gpus = 1 + static_cast<int>(random.below(600)),
                                    .tiers = pick({2, 3}),
                                    .switchPorts = pick({7, 16, 32}),
                                    .torOversubscription = 1.0 * pick({1, 3}),
                                    .spineOversubscription = 1.0 * pick({1, 7}),
                                    .gpusPerServer = 4,
                                    .nicsPerServer = pick({1, 2, 4}),
                                    .nicGbps = 1.0 * pick({100, 400}),
                                    .hasRails = pick({0, 1}) == 1,
                                    .hasDualTor = pick({0, 1}) == 1,
                                    .planes = pick({1, 2})};
            if (!errorOf([&] { designFor(brief); }).isEmpty())
                continue;
            ++built;
            const FabricPtr fabric = buildDesign(brief);
            QVERIFY(std::cmp_greater_equal(fabric->endpointCount(), brief.gpus) && fitsItsPorts(*fabric));
            QCOMPARE(fabric->topTier(), brief.tiers);
            std::vector<double> gbpsAbove(4);
            for (const LinkId link : fabric->links())
                gbpsAbove[fabric->linkTier(link)] += fabric->link(link).gbps;
            QVERIFY(gbpsAbove[0] <= gbpsAbove[1] * brief.torOversubscription);
            QVERIFY(brief.tiers == 2 || gbpsAbove[1] <= gbpsAbove[2] * brief.spineOversubscription);
            QVERIFY(checkFabric(*fabric).empty());
        }
        QVERIFY(built > 100);
    }

    void theBillCountsEveryPart() {
        QCOMPARE(linesOf(billOfMaterials(FabricState(loadPreset("megascale-12k")), {})),
                 "512 switch-64x400g, 24576 optic-400g, 12288 fibre, 6144 breakout-2x200g, 12288 nic-200g");
        // Two servers whose 4 GPUs share 2 NICs, each with two ports.
        const FabricPtr shared = buildDesign(
            {.gpus = 8, .tiers = 2, .gpusPerServer = 4, .nicsPerServer = 2, .nicGbps = 400, .hasDualTor = true});
        QCOMPARE(linesOf(billOfMaterials(FabricState(shared), {})),
                 "5 switch-64x400g, 16 optic-400g, 8 fibre, 8 cable-400g, 4 nic-2x400g");
    }

    void editedFiguresCountAndFailedPartsDrawNothing() {
        Scenario scenario{.fabric = sketchFabric("h0-s0 h1-s1 s0-s1")};
        scenario.parts = withPartsTable({}, {"p", "part;watts;price\nswitch-2x100g;100;1000\noptic-100g;2,5;10\n"
                                                  "fibre;;5\ncable-100g;3;20\nnic-100g;10;200\n"});
        FabricState state(scenario.fabric);
        const Bill bill = billOfMaterials(state, scenario.parts);
        QCOMPARE(bill.kilowatts(), (200 + 5 + 6 + 20) / 1000.0);
        QCOMPARE(bill.cost(), 2000 + 20 + 5 + 40 + 400);
        QCOMPARE(billOfMaterials(state, withPartsTable({}, decodeText("b", tableCsv(billTable(bill))))).cost(),
                 bill.cost());
        QVERIFY(readScenario(decodeText("s", scenarioText(scenario))).parts == scenario.parts);
        state.fail(nodeNamed(*scenario.fabric, "s1"));
        QCOMPARE(billOfMaterials(state, scenario.parts).kilowatts(), (100 + 3 + 20) / 1000.0);
        VERIFY_CONTAINS(errorOf([] { withPartsTable({}, {"p", "part,price\nswich,1\n"}); }), "p:2: \"swich\" is not");
    }
};

CLOSEUP_TEST_SUITE(DesignerTest)

} // namespace closeup::test

#include "designer_test.moc"
