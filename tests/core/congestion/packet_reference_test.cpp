#include "tests/support/packet_reference.h"
#include "tests/support/suite.h"

#include <algorithm>

namespace closeup::test {

class PacketReferenceTest : public QObject {
    Q_OBJECT

    using Family = ReferenceComparison::Family;

    std::vector<ReferenceComparison> casesOf(Family family, bool longFlows) const {
        std::vector<ReferenceComparison> cases;
        std::ranges::copy_if(all_, std::back_inserter(cases), [&](const ReferenceComparison& comparison) {
            return comparison.family == family && comparison.hasLongFlows() == longFlows;
        });
        return cases;
    }

    std::vector<ReferenceComparison> all_;

private slots:
    void initTestCase() { all_ = compareWithPacketReference(); }

    void pfcAloneMatchesEveryLongFlowCase() {
        const auto cases = casesOf(Family::PfcAlone, true);
        QCOMPARE(cases.size(), 39);
        for (const ReferenceComparison& comparison : cases) {
            QVERIFY2(comparison.rateError() <= 0.10, qPrintable(comparison.name));
            QVERIFY2(comparison.pauseError() <= 0.06, qPrintable(comparison.name));
        }
    }

    void dcqcnMatchesMostLongFlowCases() {
        const auto cases = casesOf(Family::DefaultDcqcn, true);
        QCOMPARE(cases.size(), 47);
        const auto shareWithin = [&](auto error, double tolerance) {
            const auto count = std::ranges::count_if(cases, [&](double value) { return value <= tolerance; }, error);
            return static_cast<double>(count) / static_cast<double>(cases.size());
        };
        QCOMPARE_GE(shareWithin(&ReferenceComparison::rateError, 0.10), 0.85);
        QCOMPARE_GE(shareWithin(&ReferenceComparison::rateError, 0.15), 0.90);
        QCOMPARE_GE(shareWithin(&ReferenceComparison::pauseError, 0.06), 0.95);
    }

    void allToAllFinishesOnTime() {
        for (const auto& [family, tolerance] : {std::pair(Family::PfcAlone, 0.05), {Family::DefaultDcqcn, 0.15}}) {
            const auto cases = casesOf(family, false);
            QCOMPARE(cases.size(), 5);
            for (const ReferenceComparison& comparison : cases)
                QVERIFY2(std::abs(comparison.completion.relativeError()) <= tolerance, qPrintable(comparison.name));
        }
    }
};

CLOSEUP_TEST_SUITE(PacketReferenceTest)

} // namespace closeup::test

#include "packet_reference_test.moc"
