#include "core/engine/congestion/controls/dcqcn.h"
#include "core/engine/congestion/controls/hybrid.h"
#include "core/engine/congestion/engine.h"
#include "tests/support/flows.h"
#include "tests/support/senders.h"
#include "tests/support/suite.h"

namespace closeup::test {
namespace {

/// One sender at 200 Gb/s, which is 100,000 bytes in a step of 4 µs, two switches from its receiver.
template <class Rule>
Rule loneRule(const CongestionParameters& parameters) {
    const std::vector<fluid::SenderTraits> senders{{.lineGbps = 200, .baseRttUs = 8, .loopUs = 8, .switches = 2}};
    return Rule({parameters, 4, senders});
}

CongestionResultPtr incastUnder(CongestionControl control, int senders, double linkDelayUs = 0) {
    QString cables = "h0-s0:200";
    QString flows;
    for (int sender = 1; sender <= senders; ++sender) {
        cables += QString(" h%1-s0:200").arg(sender);
        flows += QString(" h%1>h0").arg(sender);
    }
    const FabricPtr fabric = sketchFabric(cables);
    CongestionSettings settings;
    settings.control = control;
    settings.parameters.linkDelayUs = linkDelayUs;
    return runFluidSimulation(plainInput(FabricState(fabric), sketchFlows(*fabric, flows)), settings);
}

} // namespace

class RateControlTest : public QObject {
    Q_OBJECT
private slots:
    void dcqcnHalvesAndClimbsBack_data() {
        QTest::addColumn<bool>("clamped");
        QTest::addColumn<QList<double>>("gbpsAfterEachIncrease");
        // Two cuts leave 50 Gb/s, and a target of 200, or of 100 if clamped, which then gains 0, 0.04 and 0.4.
        QTest::newRow("NIC") << false << QList{125.0, 162.5, 181.25};
        QTest::newRow("clamped") << true << QList{75.0, 87.52, 93.98};
    }
    void dcqcnHalvesAndClimbsBack() {
        QFETCH(bool, clamped);
        QFETCH(QList<double>, gbpsAfterEachIncrease);
        CongestionParameters parameters;
        parameters.dcqcn.clampTarget = clamped;
        auto rule = loneRule<fluid::Dcqcn>(parameters);
        const auto gbpsAfter = [&](int steps, float markedBytes) {
            float bytes = 0;
            for (int step = 0; step < steps; ++step)
                bytes = rule.update<float>(0, {.ackedBytes = 1e5F, .markedBytes = markedBytes});
            return bytes / 500;
        };
        QCOMPARE(gbpsAfter(100, 0), 200);
        VERIFY_NEAR(gbpsAfter(1, 1e5F), 100, 1e-3);
        VERIFY_NEAR(gbpsAfter(1, 1e5F), 50, 1e-3);
        for (const double gbps : gbpsAfterEachIncrease)
            VERIFY_NEAR(gbpsAfter(75, 0), gbps, 1e-3);
        // By now a = (255/256)^900, and one more signal adds a quarter of four intervals' gain.
        const double alpha = std::pow(255 / 256.0, 904) + (1 - std::pow(255 / 256.0, 4)) / 4;
        VERIFY_NEAR(gbpsAfter(1, 4144), gbpsAfterEachIncrease.last() * (1 - alpha / 2), 1e-2);
        QCOMPARE(gbpsAfter(2000, 1e5F), 1);
    }

    void swiftCutsOncePerRoundTripAndTheHybridOnEachMark() {
        CongestionParameters parameters;
        parameters.swift = {.baseTargetUs = 20, .perHopTargetUs = 3, .flowScalingRangeUs = 0};
        // The first window is 200,000 bytes, and the target 20 + 2 * 3 µs. What a step lets out is paced at 1.25 w /
        // RTT.
        const auto windowOf = [](float bytes, double rttUs) { return bytes / 1.25 / 4 * rttUs; };
        const fluid::Feedback<float> late{.ackedBytes = 1e4F, .queuedByteUs = 1e4F * 42};
        auto swift = loneRule<fluid::Swift>(parameters);
        const double cut = 1 - 0.8 * (42 - 26) / 50;
        for (int step = 0; step < 13; ++step)
            VERIFY_NEAR(windowOf(swift.update(0, late), 50), 2e5 * cut, 1);
        VERIFY_NEAR(windowOf(swift.update(0, late), 50), 2e5 * cut * cut, 1);

        const fluid::Feedback<float> marked{.ackedBytes = 1e4F, .markedBytes = 1e4F, .queuedByteUs = 1e4F * 22};
        const double grown = 2e5 + 4144 * 1e4 / 2e5;
        VERIFY_NEAR(windowOf(loneRule<fluid::Swift>(parameters).update(0, marked), 30), grown, 1);
        VERIFY_NEAR(windowOf(loneRule<fluid::Hybrid>(parameters).update(0, marked), 30), grown - 5e3, 1);
    }

    void swiftHoldsAnIncastAtItsTarget() {
        for (const int senders : {4, 32, 200}) {
            const CongestionResultPtr result = incastUnder(CongestionControl::Swift, senders);
            // The delay at which the target, for a window of this flow's share of all in flight, equals itself.
            double delayUs = 20;
            for (int round = 0; round < 50; ++round) {
                const double packets = 25'000 * (delayUs + 4.3) / 4144 / senders;
                delayUs = 2 + 100 * (1 / std::sqrt(packets) - 0.1) / (std::sqrt(10) - 0.1);
            }
            const ArcId bottleneck = arcNamed(result->input->fabric(), "s0", "h0");
            // It swings about that by what all senders add in the round trip before they see the queue.
            const double swingUs = senders * 4144 / 25'000.0;
            VERIFY_NEAR(result->settledQueueBytes[bottleneck] / 25'000, delayUs, swingUs + 0.1 * delayUs);
            VERIFY_NEAR(result->deliveredGbps, 200, 4);
            QCOMPARE(result->pausedLinks, 0);
        }
    }

    void longLinksDelayTheFeedback() {
        // Until the first mark is back, the queue grows by 25 kB in each µs of the extra round trip.
        const double nearBytes = incastUnder(CongestionControl::Dcqcn, 2, 52)->largestQueueBytes;
        const double farBytes = incastUnder(CongestionControl::Dcqcn, 2, 102)->largestQueueBytes;
        VERIFY_NEAR(farBytes - nearBytes, 200 * 25'000, 200'000);
    }
};

CLOSEUP_TEST_SUITE(RateControlTest)

} // namespace closeup::test

#include "rate_control_test.moc"
