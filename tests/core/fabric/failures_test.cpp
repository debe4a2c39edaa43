#include "core/io/presets/presets.h"
#include "core/model/design/clos.h"
#include "core/model/fabric/failures.h"
#include "core/model/fabric/names.h"
#include "tests/support/fabrics.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <set>

namespace closeup::test {

class FailuresTest : public QObject {
    Q_OBJECT
    FabricPtr cluster_ = loadPreset("megascale-12k");

    Elements named(const QString& text) const { return resolveName(*cluster_, text); }
    Failures failed(const QString& text) const { return withFailed({}, named(text)); }
    int linksDown(const Failures& failures) const {
        const FabricState state = applyFailures(cluster_, failures);
        int down = 0;
        for (const LinkId link : cluster_->links())
            down += state.stateOf(link) == LinkState::Down ? 1 : 0;
        return down;
    }

private slots:
    void anElementTakesItsLinksWithIt_data() {
        QTest::addColumn<int>("links");
        QTest::newRow("p0.b0.g0.tor0--p0.b0.spine00") << 1;
        QTest::newRow("p0.b1.g2.s17") << 8;
        QTest::newRow("p0.b1.g2.tor3") << 64 + 32;
        QTest::newRow("p0.b1.spine07") << 64;
        QTest::newRow("p0.b1.rail3") << 4 * 96;
        QTest::newRow("rail3") << 24 * 96;
        QTest::newRow("p0.b1.g2") << 8 * 96;
        QTest::newRow("p0.b1") << 2048 + 1024 + 1024;
        QTest::newRow("plane0") << 32 * 48;
    }
    void anElementTakesItsLinksWithIt() {
        QFETCH(int, links);
        const Failures failures = failed(QTest::currentDataTag());
        QCOMPARE(linksDown(failures), links);
        QVERIFY(withRestored(*cluster_, failures, named(QTest::currentDataTag())).empty());
    }

    void theLatestWordOnALinkStands() {
        const Elements link = named("p0.b0.g0.tor0--p0.b0.spine00");
        const ArcId arc = downArc(std::get<LinkId>(link.front()));
        const Failures slowed = withDegraded(*cluster_, withFailed({}, link), link, 100);
        QCOMPARE(slowed.size(), 1);
        QCOMPARE(applyFailures(cluster_, slowed).capacityGbps(arc), 100.0);
        QCOMPARE(applyFailures(cluster_, slowed).stateOf(arc), LinkState::Degraded);
        QCOMPARE(withFailed(slowed, link), withFailed({}, link));
        QCOMPARE(withDegraded(*cluster_, slowed, link, 0), withFailed({}, link));
        QVERIFY(withDegraded(*cluster_, slowed, link, 400).empty());
        QCOMPARE(failed("plane0 + plane0").size(), 1);
    }

    void impossibleSpeedsAreRefused() {
        const auto refusal = [&](const QString& text, double gbps) {
            return errorOf([&] { withDegraded(*cluster_, {}, named(text), gbps); });
        };
        for (const double gbps : {-1.0, 401.0, std::nan("")})
            VERIFY_CONTAINS(refusal("p0.b0.g0.tor0--p0.b0.spine00", gbps), "its speed is 400 Gb/s");
        VERIFY_CONTAINS(refusal("p0.b0.spine00", 100), "only a link");
    }

    void restoringPartOfAContainerLeavesTheRestInFewEntries() {
        const Failures rest = withRestored(*cluster_, failed("p0"), named("p0.b1.g2.s17.gpu3"));
        // A block, 32 spines, 3 groups, 8 ToRs, 63 servers and 7 GPUs.
        QCOMPARE(rest.size(), 1 + 32 + 3 + 8 + 63 + 7);
        QCOMPARE(nameOf(*cluster_, rest.front().element), "p0.b0");
        QCOMPARE(withRestored(*cluster_, failed("plane2"), named("plane2.core05")).size(), 31);
        QCOMPARE(withRestored(*cluster_, failed("rail3"), named("p0")).size(), 16);
    }

    void restoringASwitchRestoresItsLinks() {
        const Failures failures = failed("p0.b0.g0.tor0--p0.b0.spine00 + p0.b0.g0.tor0--p0.b0.spine01");
        QCOMPARE(withRestored(*cluster_, failures, named("p0.b0.spine00")), failed("p0.b0.g0.tor0--p0.b0.spine01"));
    }

    void exactlyTheRestoredNodesComeBack() {
        const auto fabric = std::make_shared<Fabric>(generateClos(
            {.gpusPerServer = 2, .serversPerGroup = 2, .groupsPerBlock = 2, .spinesPerBlock = 2, .pods = 2}, {}));
        Elements all{Rail{{}, 0}, Rail{fabric->unitsOfKind(UnitKind::Pod).back(), 1}};
        for (const UnitId unit : fabric->units())
            all.emplace_back(unit);
        for (const NodeId node : fabric->nodes())
            all.emplace_back(node);
        Random random(1);
        for (int trial = 0; trial < 500; ++trial) {
            const auto some = [&] { return Elements{all[random.below(30)], all[random.below(all.size())]}; };
            const Failures before = withFailed(withFailed({}, some()), some());
            const Elements restored = some();
            const Failures after = withRestored(*fabric, before, restored);
            std::set<NodeId> back;
            for (const Element& element : restored)
                std::ranges::copy(nodesOf(*fabric, element), std::inserter(back, back.end()));
            const FabricState was = applyFailures(fabric, before);
            const FabricState now = applyFailures(fabric, after);
            for (const NodeId node : fabric->nodes())
                QCOMPARE(now.isAlive(node), was.isAlive(node) || back.contains(node));
            for (const Failure& failure : after)
                QCOMPARE(std::ranges::count(after, failure), 1);
        }
    }
};

CLOSEUP_TEST_SUITE(FailuresTest)

} // namespace closeup::test

#include "failures_test.moc"
