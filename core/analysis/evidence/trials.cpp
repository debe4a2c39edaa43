#include "core/analysis/evidence/trials.h"

#include "core/analysis/evidence/collective_runs.h"
#include "core/model/base/text.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace closeup {
namespace {

/// With fewer of a kind, the best of them may well be slow too.
constexpr std::size_t fewestPeers = 6;
/// What a lone probe reaches of its narrowest link, and a lone run of the model's figure, if all is well.
constexpr double loneProbeShare = 0.85;
constexpr double loneRunShare = 0.7;

/// The middle of those that are near the best, so that it holds even if most are slow.
double healthyLevelOf(const std::vector<Trial>& trials) {
    constexpr double nearTheBest = 0.7;
    std::vector<double> shares;
    std::ranges::transform(trials, std::back_inserter(shares), &Trial::share);
    std::ranges::sort(shares);
    const auto first = std::ranges::lower_bound(shares, nearTheBest * shares[shares.size() * 9 / 10]);
    return first[(shares.end() - first) / 2];
}

void appendAgainst(double level, std::vector<Trial> kind, std::vector<Trial>& trials) {
    const bool areFew = kind.size() < fewestPeers;
    for (Trial& trial : kind) {
        trial.share = level > 0 ? trial.share / level : 0;
        // So few tell nothing of the noise.
        trial.share = areFew ? std::min(1.0, trial.share) : trial.share;
        trials.push_back(std::move(trial));
    }
}

void appendProbes(const Scenario& scenario, std::vector<Trial>& trials, QStringList& caveats) {
    const Fabric& fabric = *scenario.fabric;
    RoutingSettings routing = scenario.routing;
    routing.pxn = false;
    const Router healthy(FabricState(scenario.fabric), routing, scenario.seed);
    std::vector<Trial> probes;
    for (const Probe& probe : *scenario.observed.probes) {
        std::vector<ArcId> arcs;
        healthy.appendPath({probe.source, probe.destination}, arcs);
        double narrowestGbps = unlimited;
        for (const ArcId arc : arcs)
            narrowestGbps = std::min(narrowestGbps, fabric.link(linkOf(arc)).gbps);
        if (!arcs.empty())
            probes.push_back({{{probe.source, probe.destination}}, probe.gbps / narrowestGbps});
    }
    if (const std::size_t left = scenario.observed.probes->size() - probes.size(); left > 0)
        caveats << Text::tr("Probes inside one NVLink domain, or with no path, were left out: %1.").arg(left);
    if (probes.empty())
        return;
    const double level = probes.size() < fewestPeers ? loneProbeShare : healthyLevelOf(probes);
    caveats << Text::tr("A healthy probe is taken to reach %1 of its narrowest link.").arg(formatPercent(level, 0));
    appendAgainst(level, std::move(probes), trials);
}

/// Small sizes say more of the software than of the fabric.
std::span<const CollectiveRun::Point> largerHalfOf(const CollectiveRun& run) {
    return std::span(run.points).subspan(run.points.size() / 2);
}

Trial trialOf(const CollectiveRun& run, const std::vector<NodeId>& ranks) {
    Trial trial{{}, 0};
    for (std::size_t rank = 0; rank < ranks.size(); ++rank)
        trial.flows.emplace_back(ranks[rank], ranks[(rank + run.gpusPerHost) % ranks.size()]);
    for (const CollectiveRun::Point& point : largerHalfOf(run))
        trial.share += point.busGBps;
    return trial;
}

void appendRuns(const Scenario& scenario, std::vector<Trial>& trials, QStringList& caveats,
                const std::stop_token& stop) {
    using Likeness = std::tuple<JobKind, qsizetype, int, std::size_t, double>;
    std::map<Likeness, std::pair<const CollectiveRun*, std::vector<Trial>>> kinds;
    QStringList failed;
    QStringList elsewhere;
    for (const CollectiveRun& run : *scenario.observed.runs) {
        const std::vector<NodeId> ranks = ranksOfRun(*scenario.fabric, run);
        if (run.points.empty() || ranks.empty() || run.hosts.size() < 2) {
            (run.points.empty() ? failed : elsewhere) << run.name;
            continue;
        }
        auto& [example, kind] =
            kinds[{run.kind, run.hosts.size(), run.gpusPerHost, run.points.size(), run.points.back().bytes}];
        example = &run;
        kind.push_back(trialOf(run, ranks));
    }
    const RunModel model(scenario, stop);
    for (auto& [likeness, runs] : kinds) {
        auto& [example, kind] = runs;
        double level = kind.size() < fewestPeers ? 0 : healthyLevelOf(kind);
        if (kind.size() < fewestPeers) {
            for (const CollectiveRun::Point& point : largerHalfOf(*example))
                level += loneRunShare * model.busGBps(*example, ranksOfRun(*scenario.fabric, *example), point.bytes);
            caveats << Text::tr("A run with few like it counts as slow under %1 of the model's bus bandwidth.")
                           .arg(formatPercent(loneRunShare));
        }
        if (example->gpusPerHost < scenario.fabric->gpus().perServer())
            caveats << Text::tr("A run on some of a host's GPUs is taken to use its first NICs.");
        if (!std::isnan(level))
            appendAgainst(level, std::move(kind), trials);
    }
    constexpr int maxNamed = 3;
    if (!failed.isEmpty())
        caveats << Text::tr("Runs that failed were not weighed: %1.").arg(formatList(failed, maxNamed));
    if (!elsewhere.isEmpty())
        caveats << Text::tr("Runs on one host, or on hosts or GPUs that the fabric lacks, were not weighed: %1.")
                       .arg(formatList(elsewhere, maxNamed));
}

} // namespace

std::vector<Trial> trialsOf(const Scenario& scenario, QStringList& caveats, const std::stop_token& stop) {
    std::vector<Trial> trials;
    if (scenario.observed.probes)
        appendProbes(scenario, trials, caveats);
    if (scenario.observed.runs)
        appendRuns(scenario, trials, caveats, stop);
    caveats.removeDuplicates();
    return trials;
}

} // namespace closeup
