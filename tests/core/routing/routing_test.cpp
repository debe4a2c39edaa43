#include "core/engine/routing/routing.h"
#include "tests/support/flows.h"
#include "tests/support/suite.h"

#include <map>

namespace closeup::test {

/// Every kind of routing must do what it says that it can, since other code relies on that alone.
class RoutingTest : public QObject {
    Q_OBJECT

    using Shares = std::map<Resource, double>;

    static std::vector<Shares> sharesOf(const FabricState& state, const RoutingSettings& settings, int seed = 1) {
        const QString flows = QString("h0>h1 ").repeated(flowCount).trimmed();
        const RoutesPtr routes = routesOf(state, {sketchFlows(state.fabric(), flows)}, settings, seed);
        std::vector<Shares> streams(routes->streamCount());
        for (std::size_t stream = 0; stream < streams.size(); ++stream)
            routes->usage.forEachResource(stream, [&](Resource used, double share) { streams[stream][used] += share; });
        return streams;
    }

    static constexpr int flowCount = 40;

private slots:
    void eachKindDoesWhatItSays() {
        const FabricPtr fabric = sketchFabric("h0-a h1-b a-x b-x a-y b-y a-z b-z");
        const FabricState healthy(fabric);
        const LinkId trunk = linkOf(fabric->arcsFrom(nodeNamed(*fabric, "x")).front());
        FabricState broken = healthy;
        broken.fail(trunk);
        FabricState slowed = healthy;
        slowed.limit(trunk, 10);
        for (const RoutingMode mode : routingModes()) {
            for (const Hashing hashing : {Hashing::Resilient, Hashing::Modulo}) {
                const RoutingSettings settings{mode, hashing};
                const Routing routing = routingOf(settings);
                const std::vector<Shares> usual = sharesOf(healthy, settings);
                constexpr std::size_t linksOfOnePath = 4;
                QCOMPARE(usual.front().size() == linksOfOnePath, routing.keepsOnePath);
                QCOMPARE(sharesOf(healthy, settings, 2) != usual, routing.dependsOnSeed);
                QCOMPARE(sharesOf(slowed, settings) != usual, routing.followsCapacity);
                QCOMPARE(sharesOf(healthy, {mode, hashing, 2}).size() > usual.size(), routing.usesQueuePairs);

                const std::vector<Shares> after = sharesOf(broken, settings);
                bool wholePathMoved = false;
                for (std::size_t stream = 0; stream < usual.size(); ++stream) {
                    const bool isWhole =
                        !usual[stream].contains(upArc(trunk).value) && !usual[stream].contains(downArc(trunk).value);
                    wholePathMoved = wholePathMoved || (isWhole && after[stream] != usual[stream]);
                }
                // Routes by destination keep their healthy paths, but a second failure may move those that moved.
                QCOMPARE(routing.keepsOnePath && !wholePathMoved,
                         routing.movesOnlyBrokenPaths || routing.hasKnownPaths());
            }
        }
    }
};

CLOSEUP_TEST_SUITE(RoutingTest)

} // namespace closeup::test

#include "routing_test.moc"
