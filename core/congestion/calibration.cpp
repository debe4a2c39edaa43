#include "core/congestion/calibration.h"

#include "core/routing/routes.h"
#include "core/solver/max_min.h"

#include <algorithm>

namespace closeup {
namespace {

/// Rates stray from their fair shares, so an arc that the sample nearly missed must not become a bottleneck.
constexpr double leastScale = 1.0 / 8;

} // namespace

IdVector<ArcId, double> capacityScales(const Routes& routes, const std::vector<Sender>& senders, std::size_t phase,
                                       const std::stop_token& stop) {
    const Fabric& fabric = routes.fabric();
    std::vector<double> demands(routes.streamCount());
    for (std::size_t stream = 0; stream < demands.size(); ++stream)
        demands[stream] = routes.flowOf(stream).demandGbps;
    const std::vector<double> rates =
        maxMinRates(routes.usage, resourceCapacitiesGbps(routes.router->state()), demands, stop);
    const std::vector<double> realGbps = routes.usage.loads(rates);

    const auto forEachPath = [&](bool listed, const auto& visit) {
        for (const Sender& sender : senders) {
            for (const SenderPath& path : sender.paths) {
                if (path.isUsedIn(phase) && routes.isListed(sender.row) == listed)
                    visit(sender, path);
            }
        }
    };
    IdVector<ArcId, double> sampledGbps(fabric.arcCount());
    const auto load = [&](const SenderPath& path, double gbps) {
        for (const ArcId arc : path.arcs)
            sampledGbps[arc] += gbps * path.share;
    };
    forEachPath(
        true, [&](const Sender& sender, const SenderPath& path) { load(path, rates[sender.row] * sender.standsFor); });
    // The sample of dense traffic shares what the listed flows leave of each NIC's real load.
    const IdVector<ArcId, double> listedGbps = sampledGbps;
    IdVector<ArcId, double> denseSenders(fabric.arcCount());
    forEachPath(false, [&](const Sender&, const SenderPath& path) { denseSenders[path.arcs.front()] += path.share; });
    forEachPath(false, [&](const Sender&, const SenderPath& path) {
        const ArcId nic = path.arcs.front();
        load(path, std::max(realGbps[nic.value] - listedGbps[nic], 0.0) / denseSenders[nic]);
    });

    IdVector<ArcId, double> scales(fabric.arcCount(), 1);
    for (const ArcId arc : fabric.arcs()) {
        if (realGbps[arc.value] > 0 && sampledGbps[arc] > 0)
            scales[arc] = std::max(sampledGbps[arc] / realGbps[arc.value], leastScale);
    }
    return scales;
}

} // namespace closeup
