#include "tests/support/hardware_reference.h"
#include "tests/support/suite.h"

#include <algorithm>

namespace closeup::test {

class HardwareReferenceTest : public QObject {
    Q_OBJECT

private slots:
    void collectivesMatchNcclTests() {
        std::array<int, 2> judged{};
        std::array<int, 2> close{};
        for (const CollectivePoint& point : compareWithNcclTests()) {
            ++judged[point.isLarge() ? 1 : 0];
            close[point.isLarge() ? 1 : 0] += point.isClose() ? 1 : 0;
        }
        QCOMPARE(judged, (std::array{32, 56}));
        QVERIFY2(close[1] >= 0.85 * judged[1], qPrintable(QString::number(close[1])));
        QVERIFY2(close[0] >= 0.75 * judged[0], qPrintable(QString::number(close[0])));
    }

    void expertTrafficIsWithinAFactorOfDeepEp() {
        for (const auto& rows : {compareWithDeepEpNormal(), compareWithDeepEpLowLatency()}) {
            QVERIFY(!rows.empty());
            for (const MeasuredAndModelled& row : rows)
                QVERIFY2(std::max(row.ratio(), 1 / row.ratio()) <= 1.5, qPrintable(row.name));
        }
    }

    void weakScalingCostsNoMoreThanWasMeasured() {
        const std::vector<ScalingRow> rows = compareWithWeakScaling();
        QCOMPARE(rows.size(), 6);
        for (const ScalingRow& row : rows) {
            QVERIFY2(row.modelled > row.firstStepS, qPrintable(row.name));
            QVERIFY2(row.ratio() <= 1 && row.ratio() > 0.95, qPrintable(row.name));
        }
    }
};

CLOSEUP_TEST_SUITE(HardwareReferenceTest)

} // namespace closeup::test

#include "hardware_reference_test.moc"
