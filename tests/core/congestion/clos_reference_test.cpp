#include "tests/support/clos_reference.h"
#include "tests/support/suite.h"

#include <algorithm>

namespace closeup::test {

class ClosReferenceTest : public QObject {
    Q_OBJECT

    std::vector<ClosComparison> cases_;

private slots:
    void initTestCase() {
        cases_ = compareWithClosReference();
        std::erase_if(cases_, [](const ClosComparison& each) { return each.isStandIn; });
        QCOMPARE(cases_.size(), 31);
    }

    void ratesAreWithinFivePercent_data() {
        QTest::addColumn<double>("error");
        for (const ClosComparison& each : cases_)
            QTest::newRow(qPrintable(each.name)) << each.perFlowError();
    }
    void ratesAreWithinFivePercent() {
        QFETCH(double, error);
        QEXPECT_FAIL("spray_incast_over_perm__pfc", "A known miss, listed in docs/validation.md", Continue);
        QCOMPARE_LT(error, 0.05);
    }

    void swiftHoldsASlowSprayedLinkAtItsTarget() {
        // Steering by the mean delay of the four paths would make this queue four times as long.
        const ClosComparison& half = *std::ranges::find(cases_, QString("spray_half__swift"), &ClosComparison::name);
        VERIFY_NEAR(half.fluid.queueBytes / half.packets.queueBytes, 1, 0.25);
    }
};

CLOSEUP_TEST_SUITE(ClosReferenceTest)

} // namespace closeup::test

#include "clos_reference_test.moc"
