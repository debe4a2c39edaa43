#include "core/analysis/wording/wording.h"
#include "core/engine/bisection/matrix.h"
#include "core/io/presets/presets.h"
#include "core/model/design/clos.h"
#include "core/model/fabric/names.h"
#include "tests/core/bisection/cut_oracle.h"
#include "tests/support/fabrics.h"
#include "tests/support/suite.h"

namespace closeup::test {

class MatrixTest : public QObject {
    Q_OBJECT
private slots:
    void theWeakerBlockLimitsEachPair() {
        const FabricPtr fabric = loadPreset("megascale-12k");
        const Elements failed = resolveName(*fabric, "p0.b0.spine00 + p0.b1.spine01 + p2.b1.spine08");
        const BisectionMatrix matrix = bisectionMatrix(applyFailures(fabric, withFailed({}, failed)));
        QCOMPARE(matrixPartTitle(*fabric, matrix), "Block");
        QCOMPARE(matrix.parts.size(), 6);
        QCOMPARE(matrixPartName(*fabric, matrix.parts[5]), "p2.b1");
        QCOMPARE(matrix.gbps(2, 3), 409600.0);
        QCOMPARE(matrix.gbps(0, 2), 409600.0 - 12800);
        QCOMPARE(matrix.gbps(0, 1), 409600.0 - 12800);
        // These two lost different planes, but a flow may change planes through an idle block.
        QCOMPARE(matrix.gbps(5, 0), 409600.0 - 12800);
        QCOMPARE(matrix.gbps(4, 4), 0.0);
    }

    void theLevelSuitsTheFabric() {
        const auto partsOf = [](const ClosDesign& design) {
            const FabricPtr fabric = std::make_shared<Fabric>(generateClos(design, {}));
            const BisectionMatrix matrix = bisectionMatrix(FabricState(fabric));
            return QString("%1 %2 %3")
                .arg(matrix.parts.size())
                .arg(matrixPartTitle(*fabric, matrix), matrixPartName(*fabric, matrix.parts.at(0)));
        };
        ClosDesign design{.gpusPerServer = 2, .serversPerGroup = 2, .spinesPerBlock = 2, .coresPerPlane = 1};
        design.switchPorts = 256;
        design.pods = 40;
        QCOMPARE(partsOf(design), "40 Pod p0");
        design.pods = 70;
        QCOMPARE(partsOf(design), "35 Pod p0 to p1");
        design.pods = design.blocksPerPod = 1;
        QCOMPARE(partsOf(design), "4 Group p0.b0.g0");
        design.groupsPerBlock = 1;
        QCOMPARE(partsOf(design), "2 ToR p0.b0.g0.tor0");
        QVERIFY(bisectionMatrix(FabricState(sketchFabric("h0-s0 h1-s0"))).parts.empty());
    }

    void everyCellIsAMaximumFlow() {
        int cells = 0;
        for (int seed = 0; seed < 60; ++seed) {
            Random random(seed);
            const FabricPtr fabric = randomFabric(random, 20, 2 + seed % 8);
            FabricState state = applyFailures(fabric, randomFailures(random, *fabric, seed % 4));
            state.limit(ArcId(random.below(fabric->arcCount())), seed % 2 == 0 ? 12.5 : 400);
            const BisectionMatrix matrix = bisectionMatrix(state);
            const auto endpointsOfPart = [&](std::size_t part) {
                std::vector<NodeId> under = endpointsOf(*fabric, matrix.parts[part]);
                std::erase_if(under, [&](NodeId endpoint) {
                    return Element(fabric->to(fabric->arcsFrom(endpoint)[0])) != matrix.parts[part][0];
                });
                return under;
            };
            for (std::size_t cell = 0; cell < matrix.flowsGbps.size(); ++cell, ++cells) {
                const std::size_t from = cell / matrix.parts.size();
                const std::size_t to = cell % matrix.parts.size();
                QCOMPARE(matrix.gbps(from, to),
                         from == to ? 0 : plainMaxFlowGbps(state, endpointsOfPart(from), endpointsOfPart(to)));
            }
        }
        QVERIFY(cells > 1000);
    }
};

CLOSEUP_TEST_SUITE(MatrixTest)

} // namespace closeup::test

#include "matrix_test.moc"
