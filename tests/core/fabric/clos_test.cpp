#include "core/io/presets/presets.h"
#include "core/model/design/clos.h"
#include "tests/support/fabrics.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <array>

namespace closeup::test {

class ClosTest : public QObject {
    Q_OBJECT
private slots:
    void presetsHaveTheDesignedCounts_data() {
        QTest::addColumn<QList<int>>("nodesByTier");
        QTest::addColumn<int>("links");
        QTest::addColumn<int>("corePortsUsed");
        QTest::newRow("megascale-pod") << QList{4096, 64, 64, 32} << 8192 << 64;
        QTest::newRow("megascale-12k") << QList{12288, 192, 192, 128} << 24576 << 48;
        QTest::newRow("megascale-16k") << QList{16384, 256, 256, 128} << 32768 << 64;
        QTest::newRow("megascale-131k") << QList{131072, 2048, 2048, 1024} << 262144 << 64;
    }
    void presetsHaveTheDesignedCounts() {
        QFETCH(QList<int>, nodesByTier);
        QFETCH(int, links);
        QFETCH(int, corePortsUsed);
        const FabricPtr fabric = loadPreset(QTest::currentDataTag());
        QList<int> counted(4);
        for (const NodeId node : fabric->nodes())
            ++counted[fabric->node(node).tier];
        QCOMPARE(counted, nodesByTier);
        QCOMPARE(fabric->linkCount(), links);
        for (const NodeId node : fabric->switches()) {
            const auto ports = physicalPorts(*fabric, node);
            QCOMPARE(ports.size(), 64);
            const auto used = std::ranges::count_if(ports, [](const auto& legs) { return !legs.empty(); });
            QCOMPARE(used, fabric->node(node).tier == coreTier ? corePortsUsed : 64);
        }
    }

    void endpointsCountGpuFirstAndSitOnTheirRail() {
        const FabricPtr fabric = loadPreset("megascale-12k");
        const NodeId gpu(2048 + 2 * 512 + 17 * 8 + 3);
        QCOMPARE(fabric->node(gpu).name, "p0.b1.g2.s17.gpu3");
        QCOMPARE(fabric->node(fabric->to(fabric->arcsFrom(gpu)[0])).name, "p0.b1.g2.tor3");
        QCOMPARE(fabric->unit(fabric->node(nodeNamed(*fabric, "p0.b1.spine07")).plane).name, "plane0");
        QCOMPARE(fabric->unit(fabric->node(nodeNamed(*fabric, "p0.b1.spine08")).plane).name, "plane1");
    }

    void impossibleDesignsSayWhatDoesNotFit() {
        const auto refusal = [](const ClosDesign& design) { return errorOf([&] { generateClos(design, {}); }); };
        VERIFY_CONTAINS(refusal({.serversPerGroup = 66}), "33 ports down and 32 up");
        VERIFY_CONTAINS(refusal({.pods = 33}), "66 blocks");
        VERIFY_CONTAINS(refusal({.pods = 0}), "at least 1");
        VERIFY_CONTAINS(refusal({.pods = 1'000'000'000}), "1,048,576");
    }
};

CLOSEUP_TEST_SUITE(ClosTest)

} // namespace closeup::test

#include "clos_test.moc"
