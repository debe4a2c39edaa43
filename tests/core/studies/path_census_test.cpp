#include "core/analysis/measures/pair_census.h"
#include "core/analysis/measures/tor_connectivity.h"
#include "core/engine/evaluate/reach.h"
#include "core/io/presets/presets.h"
#include "tests/support/flows.h"
#include "tests/support/suite.h"

#include <bit>

namespace closeup::test {
namespace {

struct WalkedPaths {
    double count = 0;
    double meanUs = 0;
    double maxUs = 0;
};

/// Lists every shortest path, one by one.
void walkEveryPath(const FabricState& state, const ArcDelays& delays, const IdVector<NodeId, int>& distances,
                   NodeId node, double chance, double us, WalkedPaths& walked) {
    if (distances[node] == 0) {
        walked = {walked.count + 1, walked.meanUs + chance * us, std::max(walked.maxUs, us)};
        return;
    }
    const Fabric& fabric = state.fabric();
    std::vector<ArcId> onward;
    for (const ArcId arc : fabric.arcsFrom(node)) {
        const NodeId next = fabric.to(arc);
        if (state.isAlive(arc) && distances[next] == distances[node] - 1 &&
            (!fabric.isEndpoint(next) || distances[next] == 0))
            onward.push_back(arc);
    }
    for (const ArcId arc : onward)
        walkEveryPath(state, delays, distances, fabric.to(arc), chance / static_cast<double>(onward.size()),
                      us + delays.emptyUs[arc] + (fabric.isEndpoint(node) ? 0 : delays.queueUs[arc]), walked);
}

/// By trying every set of switches as one side of a cut, and as the switches that are lost.
class BruteCuts {
public:
    explicit BruteCuts(const FabricState& state) : sets_(1U << state.fabric().switchCount()) {
        const Fabric& fabric = state.fabric();
        for (const LinkId link : fabric.links()) {
            const Link& ends = fabric.link(link);
            if (state.stateOf(link) != LinkState::Down && !fabric.isEndpoint(ends.lower))
                links_.emplace_back(bitOf(fabric, ends.lower) | bitOf(fabric, ends.upper));
        }
    }

    static unsigned bitOf(const Fabric& fabric, NodeId node) { return 1U << (node.value - fabric.endpointCount()); }

    double fewestLinks(unsigned from, unsigned to) const {
        std::size_t fewest = links_.size();
        for (unsigned side = 0; side < sets_; ++side) {
            if ((side & (from | to)) == from)
                fewest = std::min<std::size_t>(fewest, std::ranges::count_if(links_, [&](unsigned ends) {
                                                   return std::popcount(ends & side) == 1;
                                               }));
        }
        return static_cast<double>(fewest);
    }

    void addSeparators(unsigned from, unsigned to, Distribution& sizes) const {
        for (unsigned lost = 0; lost < sets_; ++lost) {
            unsigned reached = from;
            for (unsigned before = 0; std::exchange(before, reached) != reached;) {
                for (const unsigned ends : links_)
                    reached |= (ends & reached) != 0 ? ends & ~lost : 0;
            }
            if ((lost & (from | to)) == 0 && (reached & to) == 0)
                sizes.add(std::popcount(lost), 1);
        }
    }

private:
    unsigned sets_;
    std::vector<unsigned> links_;
};

/// Few spines and no other links, so that ToRs are often twins.
FabricPtr randomLeafSpine(Random& random) {
    QStringList cables;
    for (int tor = 0; tor < 5; ++tor) {
        cables << QString("h%1-t%1").arg(tor);
        for (int spine = 0; spine < 3; ++spine) {
            if (spine == tor % 3 || random.below(4) > 0)
                cables << QString("t%1-s%2").arg(tor).arg(spine);
        }
    }
    return sketchFabric(cables.join(' '));
}

} // namespace

class PathCensusTest : public QObject {
    Q_OBJECT
private slots:
    void equalsListingEveryPath() {
        for (int seed = 0; seed < 150; ++seed) {
            Random random(seed);
            const FabricPtr fabric = randomFabric(random, 12, 7, 2);
            const FabricState state = applyFailures(fabric, randomFailures(random, *fabric, seed % 4));
            ArcDelays delays;
            for (const ArcId arc : fabric->arcs()) {
                // The wait at the last switch is averaged over an endpoint's links, which is exact if they are equal.
                delays.emptyUs.add(1 + static_cast<double>(random.below(2)));
                delays.queueUs.add(fabric->isEndpoint(fabric->to(arc)) ? fabric->to(arc).value % 3 : random.uniform());
            }
            Distribution counts;
            Distribution latencies;
            WalkedPaths all;
            for (const NodeId destination : fabric->endpoints()) {
                const IdVector<NodeId, int> distances = plainDistances(state, destination);
                for (const NodeId source : fabric->endpoints()) {
                    if (distances[source] <= 0)
                        continue;
                    WalkedPaths walked;
                    walkEveryPath(state, delays, distances, source, 1, 0, walked);
                    counts.add(walked.count, 1);
                    latencies.add(walked.meanUs, 1);
                    all = {all.count + 1, all.meanUs + walked.meanUs, std::max(all.maxUs, walked.maxUs)};
                }
            }
            const PairCensus census = takePairCensus(state, delays);
            QVERIFY2(census.equalCostPaths.counts == counts.counts, qPrintable(QString::number(seed)));
            VERIFY_NEAR(census.meanLatencyUs * all.count, all.meanUs, 1e-9);
            VERIFY_NEAR(census.maxLatencyUs, all.maxUs, 1e-9);
            const double p90 = latencies.quantile(0.9).value_or(0);
            VERIFY_NEAR(census.latencyUs.quantile(0.9).value_or(0), p90, p90 * 0.001);
        }
    }

    void theLargestPresetHasTheDesignedPaths() {
        const FabricPtr fabric = loadPreset("megascale-131k");
        const IdVector<ArcId, double> none(fabric->arcCount());
        const PairCensus census = takePairCensus(FabricState(fabric), {none, none});
        const std::map<double, double> expected{
            {1, 131072.0 * 63}, {32, 131072.0 * (2048 - 64)}, {1024, 131072.0 * (131072 - 2048)}};
        QVERIFY(!census.isSample && census.equalCostPaths.counts == expected);
    }

    void connectivityEqualsTryingEveryCut() {
        for (int seed = 0; seed < 300; ++seed) {
            Random random(seed);
            const FabricPtr fabric = seed % 2 == 0 ? randomFabric(random, 6, 8) : randomLeafSpine(random);
            const FabricState state = applyFailures(fabric, randomFailures(random, *fabric, seed % 3));
            std::vector<NodeId> tors;
            for (const NodeId node : fabric->switches()) {
                const auto serves = [&](ArcId arc) {
                    return state.isAlive(arc) && fabric->isEndpoint(fabric->to(arc));
                };
                if (fabric->node(node).tier == torTier && std::ranges::any_of(fabric->arcsFrom(node), serves))
                    tors.push_back(node);
            }
            const BruteCuts brute(state);
            const IdVector<NodeId, NodeId> networks = networksOf(*fabric);
            Distribution links;
            Distribution switches;
            for (const NodeId from : tors) {
                for (const NodeId to : tors) {
                    if (from >= to || networks[from] != networks[to])
                        continue;
                    links.add(brute.fewestLinks(BruteCuts::bitOf(*fabric, from), BruteCuts::bitOf(*fabric, to)), 1);
                    brute.addSeparators(BruteCuts::bitOf(*fabric, from), BruteCuts::bitOf(*fabric, to), switches);
                }
            }
            const TorConnectivity found = findTorConnectivity(state);
            QVERIFY2(found.linkDisjointPaths.counts == links.counts, qPrintable(QString::number(seed)));
            QVERIFY2(found.isExact && found.fewestSwitches == switches.quantile(0), qPrintable(QString::number(seed)));
        }
    }
};

CLOSEUP_TEST_SUITE(PathCensusTest)

} // namespace closeup::test

#include "path_census_test.moc"
