#include "ui/map/overlays/overlay.h"

#include "core/analysis/findings/traffic_edits.h"
#include "core/analysis/metrics/metric.h"
#include "core/analysis/shape/rails.h"
#include "core/analysis/wording/wording.h"
#include "core/engine/bisection/bisection.h"
#include "core/engine/congestion/result.h"
#include "core/engine/evaluate/draws.h"
#include "core/engine/workload/timing.h"
#include "core/model/base/text.h"
#include "core/model/scenario/scenario.h"
#include "ui/kit/theme/theme.h"

#include <algorithm>

namespace closeup {
namespace {

constexpr int railColors = 8;
constexpr int planeColors = 8;
constexpr int plainLevel = 1 + railColors + planeColors;

QColor planeColor(const Theme& theme, int index) {
    constexpr std::array<QRgb, planeColors> colors{0x8f7ff0, 0x3fc1c9, 0xe58f7b, 0x9ccc65,
                                                   0xc77ddb, 0x5f8fb4, 0xc9a66b, 0x5fae8e};
    return blend(colors[index], theme.canvas, 0.12);
}

/// The planes whose ToRs are all of one rail, with that rail.
std::map<UnitId, int> planesThatAreRails(const Fabric& fabric) {
    std::map<UnitId, int> rails;
    for (const NodeId id : fabric.switches()) {
        if (const Node& node = fabric.node(id); node.tier == torTier && node.plane.valid()) {
            int& rail = rails.try_emplace(node.plane, node.rail).first->second;
            rail = rail == node.rail ? rail : noRail;
        }
    }
    std::erase_if(rails, [](const auto& entry) { return entry.second == noRail; });
    return rails;
}

/// Gives a colouring the legend, the labels and the tool tip of a metric that is a fraction.
void labelWithMetric(Coloring& coloring, const Metric& metric, const std::function<double(ArcId)>& valueOf) {
    coloring.legend = {metric.title(), "0", metric.format(1)};
    coloring.shortValue = [valueOf](ArcId arc) { return formatPercent(valueOf(arc), 0); };
    coloring.readOut = [&metric, valueOf](ArcId arc) {
        return Text::tr("%1: %2").arg(metric.title(), metric.format(valueOf(arc)));
    };
}

/// A change of this share of a link's speed gets the strongest colour.
constexpr double fullChange = 0.5;

/// The levels from here up all look full, and rank saturated links by how much of their offered load does not fit.
constexpr int firstSaturatedLevel = 200;

Palette rankedLoadPalette(const Theme& theme) {
    const Palette plain = Palette::load(theme);
    Palette ranked = plain;
    for (int level = 0; level <= topLevel; ++level) {
        const int looksLike = std::min<int>(level * topLevel / firstSaturatedLevel, topLevel);
        ranked.colors[level] = plain.colors[looksLike];
        ranked.stripes[level] = plain.stripes[looksLike];
        ranked.emphasis[level] = plain.emphasis[looksLike];
    }
    return ranked;
}

/// Works out both cases and picks one: under hashing, a branch on whether a link is full is a coin toss.
Level rankedLoadLevel(double loadGbps, double offeredGbps, double capacityGbps) {
    const double utilization = loadGbps / capacityGbps;
    const double excess = 1 - loadGbps / std::max({offeredGbps, loadGbps, std::numeric_limits<double>::min()});
    const std::array<Level, 2> levels{
        static_cast<Level>((levelOf(utilization) * (firstSaturatedLevel - 1) + topLevel - 1) / topLevel),
        static_cast<Level>(firstSaturatedLevel +
                           std::sqrt(static_cast<float>(excess)) * (topLevel - firstSaturatedLevel))};
    return levels[utilization < saturatedUtilization ? 0 : 1];
}

QString withSign(double value, const QString& size) {
    return (value > 0 ? "+" : value < 0 ? "−" : "") + size;
}

Coloring colorLoad(const OverlayInput& input) {
    const ResultPtr result = input.result;
    Coloring coloring = colorArcs(*result->state, rankedLoadPalette(*input.theme),
                                  [load = metrics::load.array(*result), offered = metrics::offered.array(*result),
                                   capacity = metrics::capacity.array(*result)](ArcId arc) {
                                      return rankedLoadLevel(load[arc.value], offered[arc.value], capacity[arc.value]);
                                  });
    labelWithMetric(coloring, metrics::utilization,
                    [result](ArcId arc) { return metrics::utilization.of(*result)[arc]; });
    // That a link is full does not say by how much, or with how many flows.
    coloring.readOut = [result](ArcId arc) {
        const auto valueOf = [&](const Metric& metric) { return metric.of(*result)[arc]; };
        return Text::tr("%1 of %2 · offered %3 · %4")
            .arg(formatTrimmed(valueOf(metrics::load)), metrics::capacity.format(valueOf(metrics::capacity)),
                 formatTrimmed(valueOf(metrics::offered)),
                 formatCount(valueOf(metrics::flows), Text::tr("%1 flow"), Text::tr("%1 flows")));
    };
    if (result->solution->totals.flows == 0) {
        coloring.notice = Text::tr("There is no traffic, so every link is idle.");
        coloring.lack = Lack::Traffic;
    }
    return coloring;
}

Coloring colorFullChance(const OverlayInput& input) {
    const ResultPtr result = input.result;
    const MetricValues chance = metrics::fullChance.soFar(*result);
    Coloring coloring = colorArcs(*result->state, Palette::load(*input.theme),
                                  [&](ArcId arc) { return chance ? levelOf(chance[arc]) : 0; });
    // The colouring keeps the result alive, for the values point into it.
    labelWithMetric(coloring, metrics::fullChance, [result, chance](ArcId arc) { return chance[arc]; });
    if (!chance) {
        coloring.shortValue = nullptr;
        coloring.readOut = nullptr;
        coloring.notice = Text::tr("The other hash draws are still to come…");
        return coloring;
    }
    const auto draws = static_cast<double>(result->draws->samples.size());
    coloring.legend.title += ", " + formatCount(draws, Text::tr("%1 draw"), Text::tr("%1 draws"));
    if (std::ranges::all_of(result->draws->fullShare, [](double share) { return share == 0; }))
        coloring.notice = Text::tr("No link is full in any draw.");
    coloring.lack = hasTraffic(*result->scenario) ? Lack::Nothing : Lack::Traffic;
    return coloring;
}

Coloring colorBisection(const OverlayInput& input) {
    constexpr Level halfA = 1;
    constexpr Level halfB = 2;
    constexpr Level inCut = 3;
    const Theme& theme = *input.theme;
    const std::shared_ptr<const FabricState> state = input.result->state;
    const std::shared_ptr<const Bisection> bisection = input.result->bisection;
    const std::vector<QColor> colors{blend(0x3d84d1, theme.canvas, 0.25), blend(0xcc79a7, theme.canvas, 0.3),
                                     theme.isDark ? QColor(0xf0e442) : QColor(0xb88a00)};
    Palette palette = Palette::categories(theme, colors, 0);
    palette.emphasis[inCut] = 1;
    if (!bisection) {
        Coloring waiting = colorArcs(*state, palette, [](ArcId) { return 0; });
        waiting.notice = Text::tr("Searching for the bisection…");
        return waiting;
    }

    const Fabric& fabric = state->fabric();
    const auto levelOfNode = [&](NodeId node) { return bisection->half[node] == Half::A ? halfA : halfB; };
    const auto isCut = [bisection](ArcId arc) { return std::ranges::binary_search(bisection->cut, arc); };
    Coloring coloring = colorArcs(*state, palette, [&](ArcId arc) { return levelOfNode(fabric.from(arc)); });
    for (const ArcId arc : bisection->cut) {
        coloring.arcs[arc] = inCut;
        coloring.links[linkOf(arc)] = inCut;
    }
    colorNodes(coloring, *state, levelOfNode);
    // A cut through host links would be invisible from afar, where no line leads to an endpoint.
    for (const ArcId arc : bisection->cut) {
        if (const NodeId lower = fabric.link(linkOf(arc)).lower; fabric.isEndpoint(lower))
            coloring.nodes[lower] = static_cast<Level>(inCut + levelOfNode(lower));
    }
    for (const Level half : {halfA, halfB})
        coloring.palette.colors[inCut + half] = blend(colors[half - 1], colors[2], 0.3).rgb();

    for (const UnitId unit : fabric.units()) {
        const UplinkCapacity& uplinks = bisection->uplinks[unit];
        if (uplinks.healthyGbps > 0 && fabric.unit(unit).kind != UnitKind::Server)
            coloring.gauges[unit] = uplinks.remainingGbps / uplinks.healthyGbps;
    }
    const QString cut =
        formatCount(static_cast<double>(bisection->cut.size()), Text::tr("Cut: %1 link"), Text::tr("Cut: %1 links"));
    coloring.legend = {
        .title = bisection->exact ? Text::tr("Bisection %1, exact").arg(formatRate(bisection->gbps))
                                  : Text::tr("Bisection %1, lowest found; at least %2")
                                        .arg(formatRate(bisection->gbps), formatRate(bisection->atLeastGbps)),
        .swatches = {{colors[0], Text::tr("Half A")}, {colors[1], Text::tr("Half B")}, {colors[2], cut}}};
    const auto cutsHostLinks = [&](ArcId arc) { return fabric.linkTier(linkOf(arc)) == endpointTier; };
    if (const auto found = std::ranges::find_if(bisection->cut, cutsHostLinks); found != bisection->cut.end())
        coloring.legend.swatches.emplace_back(coloring.color(coloring.nodes[fabric.link(linkOf(*found)).lower]),
                                              Text::tr("Host link in the cut"));
    coloring.shortValue = [=](ArcId arc) { return isCut(arc) ? Text::tr("cut") : QString(); };
    coloring.readOut = [=](ArcId arc) {
        return isCut(arc) ? Text::tr("in the cut, with %1").arg(formatRate(state->capacityGbps(arc)))
                          : Text::tr("not in the cut");
    };
    coloring.nodeReadOut = [bisection](NodeId node) {
        return bisection->half[node] == Half::A ? Text::tr("In half A") : Text::tr("In half B");
    };
    return coloring;
}

/// The last of the category colours is a grey, which would pass for idle.
constexpr int jobHues = 7;
constexpr int jobShades = 3;
constexpr std::size_t maxJobsInLegend = 8;

QString rankReadOut(const JobLayout& layout, NodeId node) {
    if (node.value >= layout.jobOf.size())
        return {};
    if (layout.jobOf[node] < 0)
        return Text::tr("In no job");
    const Job& job = layout.jobs[layout.jobOf[node]];
    const int stage = stageOf(job, layout.rankOf[node]);
    const QString rank = Text::tr("%1, rank %2").arg(job.name, QString::number(layout.rankOf[node]));
    if (job.kind == JobKind::Inference)
        return rank + ", " + (stage == 0 ? Text::tr("prefill") : Text::tr("decode"));
    return stageCount(job) > 1 ? rank + ", " + Text::tr("stage %1").arg(stage) : rank;
}

/// `categoryOf` takes a rank's job and number.
Coloring colorRanks(const OverlayInput& input, const std::function<int(int job, int rank)>& categoryOf) {
    const FabricState& state = *input.result->state;
    const JobLayoutPtr layout = input.result->jobs ? input.result->jobs->layout : nullptr;
    std::vector<QColor> colors(jobHues * jobShades);
    for (std::size_t index = 0; index < colors.size(); ++index)
        colors[index] = jobColor(index, *input.theme);
    const auto levelOfNode = [&](NodeId node) -> Level {
        if (!layout || !state.fabric().isEndpoint(node) || layout->jobOf[node] < 0)
            return 0;
        return static_cast<Level>(1 + categoryOf(layout->jobOf[node], layout->rankOf[node]) % colors.size());
    };
    Coloring coloring = colorArcs(state, Palette::categories(*input.theme, colors, 0.3F),
                                  [&](ArcId arc) { return levelOfNode(state.fabric().link(linkOf(arc)).lower); });
    colorNodes(coloring, state, levelOfNode);
    coloring.switchesShowLinks = false;
    if (layout)
        coloring.nodeReadOut = [layout](NodeId node) { return rankReadOut(*layout, node); };
    else
        coloring.notice = Text::tr("There are no jobs.");
    coloring.lack = layout ? Lack::Nothing : Lack::Jobs;
    return coloring;
}

Coloring colorJobs(const OverlayInput& input) {
    Coloring coloring = colorRanks(input, [](int job, int) { return job; });
    coloring.legend.title = Text::tr("Job");
    const std::size_t count = input.result->jobs ? input.result->jobs->reports.size() : 0;
    for (std::size_t job = 0; job < std::min(count, maxJobsInLegend); ++job) {
        const JobStatus status = input.result->jobs->reports[job].status;
        const QString& name = input.result->jobs->layout->jobs[job].name;
        coloring.legend.swatches.emplace_back(
            jobColor(job, *input.theme), status == JobStatus::Ok ? name : name + " (" + jobStatusTitle(status) + ')');
    }
    if (count > maxJobsInLegend)
        coloring.legend.swatches.back().second += Text::tr(", and %1 more").arg(count - maxJobsInLegend);
    coloring.legend.swatches.emplace_back(coloring.color(0), Text::tr("none"));
    return coloring;
}

Coloring colorStages(const OverlayInput& input) {
    const std::vector<Job> none;
    const std::vector<Job>& jobs = input.result->jobs ? input.result->jobs->layout->jobs : none;
    Coloring coloring = colorRanks(input, [&](int job, int rank) { return stageOf(jobs[job], rank) % jobHues; });
    int stages = 0;
    for (const Job& job : jobs)
        stages = std::max(stages, stageCount(job));
    coloring.legend.title = Text::tr("Pipeline stage");
    for (int stage = 0; stage < std::min(stages, jobHues); ++stage)
        coloring.legend.swatches.emplace_back(jobColor(stage, *input.theme), QString::number(stage));
    if (stages > jobHues)
        coloring.legend.swatches.back().second += Text::tr(", repeating");
    return coloring;
}

} // namespace

Coloring colorStructure(const FabricState& state, const Theme& theme) {
    const Fabric& fabric = state.fabric();
    const std::vector<UnitId> planes = fabric.unitsOfKind(UnitKind::Plane);
    std::vector<QColor> colors;
    colors.reserve(plainLevel);
    for (int rail = 0; rail < railColors; ++rail)
        colors.push_back(blend(categoryColor(rail), theme.canvas, 0.25));
    for (int plane = 0; plane < planeColors; ++plane)
        colors.push_back(planeColor(theme, plane));
    colors.push_back(blend(theme.accent, theme.canvas, 0.35));

    // Where no ToR is a rail's, an endpoint's place in its server means nothing to the network.
    const int railCount = railsOf(fabric).empty() ? 0 : fabric.railCount();
    const std::map<UnitId, int> railOfPlane = planesThatAreRails(fabric);
    IdVector<NodeId, Level> levels(fabric.nodeCount(), plainLevel);
    for (const NodeId id : fabric.nodes()) {
        const Node& node = fabric.node(id);
        if (node.rail != noRail && railCount > 0)
            levels[id] = static_cast<Level>(1 + node.rail % railColors);
        else if (const auto rail = railOfPlane.find(node.plane); rail != railOfPlane.end())
            levels[id] = static_cast<Level>(1 + rail->second % railColors);
        else if (node.plane.valid())
            levels[id] = static_cast<Level>(
                1 + railColors + (std::ranges::lower_bound(planes, node.plane) - planes.begin()) % planeColors);
    }
    Coloring coloring = colorArcs(state, Palette::categories(theme, colors, 0.1F), [&](ArcId arc) {
        const Link& link = fabric.link(linkOf(arc));
        return levels[link.upper] != plainLevel ? levels[link.upper] : levels[link.lower];
    });
    colorNodes(coloring, state, [&](NodeId node) { return levels[node]; });
    coloring.shortValue = [state](ArcId arc) { return formatTrimmed(state.capacityGbps(arc)) + 'G'; };

    for (int rail = 0; rail < std::min(railCount, railColors); ++rail) {
        coloring.legend.title = Text::tr("Rail");
        coloring.legend.swatches.emplace_back(colors[rail], QString::number(rail));
    }
    if (railOfPlane.size() == planes.size() && !planes.empty())
        coloring.legend.title =
            isCoreSlice(fabric, planes.front()) ? Text::tr("Rail and its core slice") : Text::tr("Rail and its plane");
    for (int plane = 0; plane < std::min(static_cast<int>(planes.size()), planeColors); ++plane) {
        if (!railOfPlane.contains(planes[plane]))
            coloring.legend.swatches.emplace_back(planeColor(theme, plane), planeLabel(fabric, planes[plane]));
    }
    if (planes.size() > planeColors)
        coloring.legend.swatches.back().second += Text::tr(", repeating");
    if (coloring.legend.swatches.empty())
        coloring.legend.title = Text::tr("Structure: no rails or planes");
    return coloring;
}

Coloring colorChange(const OverlayInput& input) {
    const ResultPtr now = input.result;
    const ResultPtr before = input.baseline ? input.baseline : now;
    const std::span<const double> nowGbps = metrics::load.array(*now);
    const std::span<const double> beforeGbps = metrics::load.array(*before);
    // The colouring keeps both results alive, for the arrays are theirs.
    const auto changeGbps = [now, before, nowGbps, beforeGbps](ArcId arc) {
        return nowGbps[arc.value] - beforeGbps[arc.value];
    };
    const Fabric& fabric = input.result->fabric();
    Coloring coloring = colorArcs(*input.result->state, Palette::change(*input.theme), [&](ArcId arc) {
        return signedLevelOf(changeGbps(arc) / fabric.link(linkOf(arc)).gbps / fullChange);
    });
    coloring.legend = {input.baselineIsPinned ? Text::tr("Load against the pinned baseline")
                                              : Text::tr("Load against healthy"),
                       "−" + formatPercent(fullChange), Text::tr("+%1 of link speed").arg(formatPercent(fullChange))};
    coloring.shortValue = [=](ArcId arc) {
        return withSign(changeGbps(arc), formatNumber(std::abs(changeGbps(arc)))) + 'G';
    };
    coloring.readOut = [=](ArcId arc) {
        return Text::tr("%1 · from %2 to %3")
            .arg(withSign(changeGbps(arc), formatRate(std::abs(changeGbps(arc)))), formatTrimmed(beforeGbps[arc.value]),
                 formatRate(nowGbps[arc.value]));
    };
    if (!input.baseline)
        coloring.notice = Text::tr("Solving the healthy fabric to compare with…");
    else if (!input.baselineIsPinned && input.result->state->isHealthy())
        coloring.notice = Text::tr("Nothing has failed, so nothing differs from the healthy fabric.");
    else if (std::ranges::equal(nowGbps, beforeGbps))
        coloring.notice = Text::tr("No link's load differs from the baseline.");
    if (input.baseline && !coloring.notice.isEmpty() && !hasTraffic(*now->scenario))
        coloring.lack = Lack::Traffic;
    else if (input.baseline && !input.baselineIsPinned && now->state->isHealthy())
        coloring.lack = Lack::Failure;
    return coloring;
}

Coloring colorPausedFractions(const FabricState& state, const Theme& theme,
                              const std::function<double(ArcId)>& pausedFraction) {
    Coloring coloring =
        colorArcs(state, Palette::pause(theme), [&](ArcId arc) { return levelOf(pausedFraction(arc)); });
    labelWithMetric(coloring, metrics::paused, pausedFraction);
    if (state.fabric().traits().isInfiniBand)
        coloring.legend.title = Text::tr("Waiting for credits, simulated with PFC as a stand-in");
    // Any pause at all leaves the neutral colour.
    coloring.legend.low = "> 0";
    coloring.legend.swatches = {{coloring.color(0), Text::tr("never")}};
    return coloring;
}

Coloring colorPauses(const OverlayInput& input) {
    const ResultPtr result = input.result;
    const MetricValues paused = metrics::paused.soFar(*result);
    // The colouring keeps the result alive, for the values point into it.
    Coloring coloring =
        colorPausedFractions(*result->state, *input.theme, [result, paused](ArcId arc) { return paused[arc]; });
    if (!paused) {
        coloring.shortValue = nullptr;
        coloring.readOut = nullptr;
        coloring.notice =
            result->pending.simulation
                ? Text::tr("The simulation has not reported yet…")
                : Text::tr("Nothing was simulated. Choose a congestion control, or PFC alone, to see pauses.");
    } else if (result->congestion->isComplete() && result->congestion->pausedLinks == 0) {
        coloring.notice = describePauses(*result->congestion);
    }
    if (!hasTraffic(*result->scenario))
        coloring.lack = Lack::Traffic;
    else if (!result->scenario->congestion.enabled)
        coloring.lack = Lack::Simulation;
    return coloring;
}

QColor jobColor(std::size_t job, const Theme& theme) {
    // The second blue comes last.
    constexpr std::array<int, jobHues> categories{0, 1, 2, 3, 6, 5, 4};
    const QColor hue = blend(categoryColor(categories[job % jobHues]), theme.canvas, 0.15);
    const std::size_t shade = job / jobHues % jobShades;
    return shade == 0 ? hue : blend(hue, shade == 1 ? theme.text : theme.canvas, 0.45);
}

std::vector<Overlay> standardOverlays() {
    const auto structure = [](const OverlayInput& input) { return colorStructure(*input.result->state, *input.theme); };
    std::vector<Overlay> overlays{
        {"structure", Text::tr("Structure"), Text::tr("Rails and planes"), structure},
        {"load", Text::tr("Link load"), Text::tr("Fair-share load in the busier direction of each link"), colorLoad},
        {"pfc", Text::tr("PFC pauses"), Text::tr("The simulated share of the time for which each link is paused"),
         colorPauses},
        {"bisection", Text::tr("Bisection"),
         Text::tr("The two halves, the cut between them, and each container's uplinks"), colorBisection},
        {"change", Text::tr("Change"), Text::tr("Load against the healthy fabric, or against a pinned baseline"),
         colorChange},
        {"jobs", Text::tr("Jobs"), Text::tr("Servers by the job that runs on them"), colorJobs},
        {"stages", Text::tr("Stages"), Text::tr("Servers by their pipeline stage"), colorStages, false},
        {"chance", Text::tr("Chance full"), Text::tr("The share of the hash draws in which each link is full"),
         colorFullChance, false},
    };
    std::ranges::move(measuredOverlays(), std::back_inserter(overlays));
    overlays.push_back(fabricChangesOverlay());
    return overlays;
}

Overlay overlayFor(const QString& key, const Scenario& scenario) {
    const std::vector<Overlay> overlays = standardOverlays();
    const auto known = std::ranges::find(overlays, key, &Overlay::key);
    if (known != overlays.end())
        return *known;
    const bool isMeasured = scenario.observed.ports && scenario.observed.ports->has(Measured::Gbps);
    return overlayFor(hasTraffic(scenario) ? "load" : isMeasured ? "measured" : "structure", scenario);
}

} // namespace closeup
