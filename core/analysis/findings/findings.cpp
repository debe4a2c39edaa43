#include "core/analysis/findings/findings.h"

#include "core/analysis/evidence/readings.h"
#include "core/analysis/findings/demand_findings.h"
#include "core/analysis/findings/found_notes.h"
#include "core/analysis/findings/job_findings.h"
#include "core/analysis/findings/pause_findings.h"
#include "core/analysis/metrics/metric.h"
#include "core/analysis/metrics/summary.h"
#include "core/analysis/wording/wording.h"
#include "core/engine/congestion/result.h"
#include "core/engine/evaluate/draws.h"
#include "core/engine/evaluate/reach.h"
#include "core/engine/solver/solution.h"
#include "core/engine/workload/timing.h"
#include "core/model/base/text.h"
#include "core/model/base/words.h"
#include "core/model/fabric/hardware.h"
#include "core/model/fabric/titles.h"
#include "core/model/scenario/scenario.h"

#include <numeric>
#include <tuple>

namespace closeup {
namespace {

using Findings = std::vector<Finding>;

QString flowCountText(double count) {
    return formatCount(count, Text::tr("%1 flow"), Text::tr("%1 flows"));
}

void addCutOff(const Fabric& fabric, const std::vector<NodeId>& endpoints, const QString& one, const QString& many,
               Findings& findings) {
    constexpr int maxNamed = 3;
    if (endpoints.empty())
        return;
    const QString text = (endpoints.size() == 1 ? one : many)
                             .arg(formatEndpointCount(fabric, static_cast<double>(endpoints.size())),
                                  formatList(describeEndpoints(fabric, endpoints), maxNamed));
    findings.push_back({text, Elements(endpoints.begin(), endpoints.end()), true});
}

void addUnroutable(const Solution& solution, Findings& findings) {
    const double count = solution.totals.unroutableFlows;
    const Routes& routes = *solution.routes;
    for (std::size_t stream = 0; count > 0 && stream < routes.streamCount(); ++stream) {
        if (routes.status[stream] != FlowStatus::Unroutable)
            continue;
        const Flow flow = routes.flowOf(stream);
        const QString form = count == 1 ? Text::tr("%1 has no path: %2.") : Text::tr("%1 have no path, such as %2.");
        findings.push_back({form.arg(flowCountText(count), pairTitle(routes.fabric(), flow.source, flow.destination)),
                            {flow.source, flow.destination},
                            true});
        return;
    }
}

/// Compares the first `count` listed flows one by one, which needs both solutions to have the same ones.
void addSlowedFlows(const Result& result, const Solution& before, std::size_t count, Findings& findings) {
    const Solution& now = *result.solution;
    constexpr double noticeable = 0.99;
    const Routes& routes = *now.routes;
    double slowed = 0;
    std::size_t worst = 0;
    double worstShare = noticeable;
    for (std::size_t flow = 0; flow < count; ++flow) {
        const double earlierGbps = before.flowRateGbps(flow);
        if (earlierGbps == 0 || !now.running[flow * routes.queuePairs] ||
            routes.flowStatus(flow) == FlowStatus::Unroutable)
            continue;
        const double share = now.flowRateGbps(flow) / earlierGbps;
        slowed += share < noticeable ? 1 : 0;
        if (share < worstShare) {
            worstShare = share;
            worst = flow;
        }
    }
    if (slowed == 0)
        return;
    const Flow& flow = routes.traffic->flows[worst];
    const QString form = slowed == 1 ? Text::tr("%1 is slower: %2 falls from %3 to %4.")
                                     : Text::tr("%1 are over 1 % slower. The worst, %2, falls from %3 to %4.");
    const QString text = form.arg(flowCountText(slowed), pairTitle(routes.fabric(), flow.source, flow.destination),
                                  formatRate(before.flowRateGbps(worst)), formatRate(now.flowRateGbps(worst)));
    findings.push_back(ofShownDraw(result, {text, {flow.source, flow.destination}}));
}

Elements newlySaturated(const Result& now, const Result& before) {
    Elements links;
    for (const LinkId link : now.fabric().links()) {
        if (isSaturated(now, link) && !isSaturated(before, link))
            links.emplace_back(link);
    }
    return links;
}

void addChanges(const Result& result, const Result& baseline, Findings& findings) {
    const Summary now = summarize(result);
    const Summary before = summarizeBaseline(baseline, result);
    const auto addChange = [&](const QString& key, const QString& form) {
        const Figure& figure = *findFigure(now, key);
        const Figure& earlier = *findFigure(before, key);
        const FigureChange change = changeOf(figure, earlier);
        const bool isOfOneDraw = figure.samples.size() == 1;
        if (change.text.isEmpty() || (change.isNoise && isOfOneDraw))
            return;
        const QString range = formatRange(figure.quantity, figure.spread.value_or(Spread()));
        Finding finding{form.arg(formatValue(earlier), formatValue(figure), change.text)};
        if (change.isNoise)
            finding.text = Text::tr("%1: any change is within the noise of the hashes.").arg(figure.title);
        else if (!range.isEmpty())
            finding.text = Text::tr("%1 on average; %2.").arg(finding.text.chopped(1), range); // Less its full stop.
        finding.isMean = !range.isEmpty() && !result.jobs; // Where there are jobs, their steps say more.
        findings.push_back(isOfOneDraw ? ofShownDraw(result, finding) : finding);
    };
    addChange("bisection_gbps", Text::tr("Bisection goes from %1 to %2 (%3)."));
    addChange("delivered_gbps", Text::tr("Delivered traffic goes from %1 to %2 (%3)."));
    const Traffic& own = result.jobs ? *result.jobs->layout->background : *result.solution->routes->traffic;
    if (result.scenario->traffic == baseline.scenario->traffic && result.scenario->seed == baseline.scenario->seed)
        addSlowedFlows(result, *baseline.solution, own.flows.size(), findings);
    if (Elements links = newlySaturated(result, baseline); !links.empty()) {
        const QString text = formatCount(static_cast<double>(links.size()), Text::tr("%1 link is newly saturated."),
                                         Text::tr("%1 links are newly saturated."));
        findings.push_back(ofShownDraw(result, {text, std::move(links)}));
    }
    if (result.solution->totals.unroutableFlows == baseline.solution->totals.unroutableFlows)
        addChange("completion_s", Text::tr("The last flow finishes after %2 instead of %1 (%3)."));
    if (!result.pending.simulation && !baseline.pending.simulation)
        addChange("paused_links", Text::tr("Paused links go from %1 to %2 (%3)."));
}

void addPauses(const Result& result, Findings& findings) {
    Findings pauses = pauseFindings(result);
    if (!pauses.empty())
        pauses.front() = ofShownDraw(result, pauses.front());
    std::ranges::move(pauses, std::back_inserter(findings));
}

QStringList infiniBandCaveats(const Result& result) {
    QStringList caveats;
    if (!result.fabric().traits().isInfiniBand)
        return caveats;
    if (dependsOnDraw(result))
        caveats << Text::tr("This is InfiniBand, which routes by destination or adaptively, and does not hash.");
    if (result.congestion)
        caveats << Text::tr("InfiniBand has credits, and no PFC. The simulation is only a stand-in: read a pause as a "
                            "wait for credits, which XmitWait counts.");
    return caveats;
}

QStringList drawCaveats(const Result& result) {
    if (!dependsOnDraw(result))
        return {};
    const int shown = result.scenario->draws.shown;
    if (!result.draws || result.draws->count == 1)
        return {Text::tr("The paths are those of hash draw %1. Real switches will hash otherwise.").arg(shown)};
    return {Text::tr("Nobody knows how real switches will hash, so means and ranges are over %1 draws. Loads of links, "
                     "rates of flows, the parts of a step and pauses are those of draw %2.")
                .arg(formatNumber(result.draws->count), formatNumber(shown))};
}

} // namespace

Finding ofShownDraw(const Result& result, Finding finding) {
    if (dependsOnDraw(result))
        finding.text = Text::tr("In draw %1: %2").arg(formatNumber(result.scenario->draws.shown), finding.text);
    return finding;
}

Findings findingsOf(const Result& result, const Result* baseline) {
    Findings findings;
    const Fabric& fabric = result.fabric();
    const bool areNics = fabric.gpus().total() != fabric.endpointCount();
    addCutOff(fabric, result.reach->withoutLink,
              areNics ? Text::tr("%1 has no live link: %2.") : Text::tr("%1 has no live NIC: %2."),
              areNics ? Text::tr("%1 have no live link: %2.") : Text::tr("%1 have no live NIC: %2."), findings);
    addCutOff(fabric, result.reach->stranded, Text::tr("%1 is cut off from the rest of the fabric: %2."),
              Text::tr("%1 are cut off from the rest of the fabric: %2."), findings);
    if (findings.empty())
        findings.push_back({!result.state->isHealthy() ? Text::tr("Nobody is cut off.")
                            : result.congestion && !result.scenario->congestion.events.empty()
                                ? Text::tr("Nothing has failed at the start; timed events follow in the simulation.")
                                : Text::tr("Nothing has failed.")});
    if (std::optional<Finding> found = foundFinding(*result.scenario))
        findings.push_back(std::move(*found));
    std::ranges::move(jobFindings(result), std::back_inserter(findings));
    addUnroutable(*result.solution, findings);
    if (!result.jobs)
        std::ranges::move(demandFindings(result), std::back_inserter(findings));
    if (baseline != nullptr && &baseline->fabric() == &fabric)
        addChanges(result, *baseline, findings);
    // Beside jobs, the demand is news only if it is not met.
    if (result.jobs && result.demand->totals().unmetGbps > 0)
        findings.push_back({demandFindings(result).front().text});
    if (std::optional<Finding> collision = worstCollisionFinding(result))
        findings.push_back(std::move(*collision));
    if (result.solution->routes->traffic->isEmpty())
        findings.push_back({result.scenario->observed.ports
                                ? Text::tr("The model has no traffic, whatever the counters measured.")
                                : Text::tr("There is no traffic.")});
    else if (result.congestion && !result.pending.simulation)
        addPauses(result, findings);
    return findings;
}

Findings leadingFindings(const Findings& findings) {
    constexpr std::size_t few = 4;
    // Leaving one out would save no more room than saying so takes.
    if (findings.size() <= few + 1)
        return findings;
    const auto isGrave = [&](std::size_t index) { return index == 0 || findings[index].isAlarm; };
    std::vector<std::size_t> chosen(findings.size());
    std::iota(chosen.begin(), chosen.end(), 0);
    std::ranges::stable_sort(chosen, {}, [&](std::size_t index) {
        return std::tuple(!isGrave(index), !findings[index].isMean, findings[index].elements.empty());
    });
    chosen.resize(std::max<std::size_t>(few, std::ranges::count_if(chosen, isGrave)));
    std::ranges::sort(chosen);
    Findings leading;
    for (const std::size_t index : chosen)
        leading.push_back(findings[index]);
    return leading;
}

QStringList caveatsOf(const Result& result) {
    QStringList caveats = fabricCaveats(result.fabric()) + foundCaveats(*result.scenario);
    for (const TrafficPart& part : result.scenario->traffic.parts)
        caveats << shownTexts(part.assumptions);
    caveats << drawCaveats(result) << jobCaveats(result) << aggregationNotes(*result.solution->routes);
    caveats << routingNotes(result.scenario->routing) << infiniBandCaveats(result)
            << lateEventWarnings(result.scenario->congestion);
    if (result.solution->routes->traffic->hasByteFlows() || result.solution->instantUs > 0)
        caveats << Text::tr("Flows start and finish: loads and rates are those at %1.")
                       .arg(formatDuration(result.solution->instantUs / 1e6));
    if (result.timeline)
        caveats << timelineNotes(*result.timeline);
    if (result.congestion)
        caveats << Text::tr("Pauses and queues are a fluid model's estimate, not a measurement.")
                << simulationNotes(*result.congestion);
    if (const Shared<PortReadings>& readings = result.scenario->observed.ports)
        caveats << describeReadings(*readings) << readings->notes;
    caveats.removeDuplicates();
    return caveats;
}

} // namespace closeup
