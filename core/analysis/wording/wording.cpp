#include "core/analysis/wording/wording.h"

#include "core/engine/bisection/matrix.h"
#include "core/engine/congestion/flap.h"
#include "core/engine/congestion/input.h"
#include "core/engine/congestion/result.h"
#include "core/engine/routing/trace.h"
#include "core/engine/solver/timeline.h"
#include "core/engine/workload/suggestion.h"
#include "core/engine/workload/timing.h"
#include "core/model/base/text.h"
#include "core/model/base/unit_factors.h"
#include "core/model/fabric/names.h"
#include "core/model/fabric/titles.h"

#include <algorithm>
#include <set>

namespace closeup {
namespace {

void takeWholeUnits(const Fabric& fabric, UnitId parent, IdVector<NodeId, bool>& pending, QStringList& names) {
    for (const UnitId unit : fabric.children(parent)) {
        const auto members = fabric.members(unit);
        const std::span endpoints(members.begin(), std::ranges::lower_bound(members, NodeId(fabric.endpointCount())));
        if (endpoints.empty() || !std::ranges::all_of(endpoints, [&](NodeId id) -> bool { return pending[id]; })) {
            takeWholeUnits(fabric, unit, pending, names);
            continue;
        }
        names << fabric.unit(unit).name;
        for (const NodeId id : endpoints)
            pending[id] = false;
    }
}

QString describeBufferCycle(const Fabric& fabric, const std::vector<ArcId>& cycle) {
    constexpr int maxNamed = 8;
    QStringList switches;
    for (const ArcId arc : cycle)
        switches << briefName(fabric, fabric.from(arc));
    return Text::tr("Risk of PFC deadlock: the routes make a cycle of buffer dependencies through %1.")
        .arg(formatList(switches, maxNamed));
}

QString describeSimulationNote(const CongestionResult& result, const SimulationNote& note) {
    using enum SimulationNote::Code;
    switch (note.code) {
    case SampledPeers:
        return Text::tr("The all-to-all is simulated as a seeded sample of %1 for each sender.")
            .arg(formatCount(note.amount, Text::tr("%1 peer"), Text::tr("%1 peers")));
    case SampledFlows:
        return Text::tr("A seeded sample of %1 of the %2 flows is simulated, each sending for several.")
            .arg(formatNumber(note.amount), formatNumber(note.total));
    case SplitFlows:
        return Text::tr("A sprayed flow is simulated on up to %1 of its paths, and on further ones that take it over "
                        "slow links in their true shares.")
            .arg(note.amount);
    case FairShareStarts:
        return Text::tr("Flows that wait for others start when they would at fair-share rates.");
    case NoHeadroom:
        return Text::tr("The buffer is too small for the PFC headroom of %1. The simulation loses nothing there; "
                        "a real switch would drop packets.")
            .arg(formatCount(note.amount, Text::tr("%1 switch"), Text::tr("%1 switches")));
    case QueuePastBuffer:
        return Text::tr("The peak queue passes the buffer of %1, since a pause takes two steps of the simulation "
                        "to act. Read it as a full buffer.")
            .arg(formatBytes(note.amount));
    case LostBytes:
        return Text::tr("Failed links and watchdogs dropped %1.").arg(formatBytes(note.amount));
    case UnfinishedFlows:
        break;
    }
    return Text::tr("%1 did not finish within the simulated %2; the simulated rate is the mean until then.")
        .arg(formatCount(note.amount, Text::tr("%1 flow"), Text::tr("%1 flows")),
             formatDuration(result.durationUs * factors::secondsPerUs));
}

QString placementMethodTitle(PlacementMethod method) {
    switch (method) {
    case PlacementMethod::NearestSpares:
        return Text::tr("the nearest spares");
    case PlacementMethod::SparesTogether:
        return Text::tr("spares that stand together");
    case PlacementMethod::SparesUnderOwnTors:
        return Text::tr("spares under ToRs that no other job uses");
    case PlacementMethod::SparesWithoutTraffic:
        return Text::tr("spares that carry no other traffic");
    case PlacementMethod::PackedUnderHealthyTors:
        return Text::tr("packed under ToRs with healthy uplinks");
    case PlacementMethod::PackedUnderHealthySpines:
        return Text::tr("packed under healthy ToRs and spines");
    case PlacementMethod::PackedUnderOwnTors:
        return Text::tr("packed under ToRs that no other job uses");
    case PlacementMethod::Packed:
        break;
    }
    return Text::tr("packed");
}

} // namespace

QStringList aggregationNotes(const Routes& routes) {
    if (routes.aggregates.empty())
        return {};
    const QString flows = formatNumber(routes.traffic->flowCount() - static_cast<double>(routes.traffic->flows.size()));
    QString note = Text::tr("%1 flows are aggregated between ToRs, and not listed one by one.").arg(flows);
    if (routes.router->routing().hasKnownPaths())
        note += ' ' + Text::tr("The routes are taken to spread so many evenly.");
    else if (routes.router->routing().keepsOnePath)
        note += ' ' + Text::tr("Hashing is taken to spread so many evenly.");
    return {note};
}

QStringList routingNotes(const RoutingSettings& routing) {
    if (const Routing kind = routingOf(routing); kind.hasKnownPaths()) {
        const bool hasTables = kind.readsTables && routing.tables;
        QStringList notes{hasTables
                              ? Text::tr("Routes are those of the forwarding tables in %1.").arg(routing.tables->source)
                              : Text::tr("Routes go by destination, balanced as a subnet manager does it. The real "
                                         "ones may differ: its forwarding tables would tell."),
                          Text::tr("After a failure only the broken routes are taken to move. A subnet manager may "
                                   "move others too.")};
        if (hasTables && !routing.tables->faults.isEmpty())
            notes << routing.tables->faults;
        return notes;
    }
    if (!routingOf(routing).followsCapacity)
        return {};
    return {Text::tr("Adaptive routing is an upper bound: it assumes a perfect split by capacity. In a packet "
                     "simulation, REPS reaches two thirds of it behind a quarter-speed uplink.")};
}

QStringList timelineNotes(const Timeline& timeline) {
    QStringList notes;
    if (timeline.tolerance > 0)
        notes << Text::tr("Completion times are approximate: there were so many starts and finishes that some took "
                          "effect late, by up to %1 of their own flow's duration.")
                     .arg(formatPercent(timeline.tolerance));
    if (const auto held = std::ranges::count(timeline.startUs, unlimited); held > 0)
        notes << formatCount(static_cast<double>(held),
                             Text::tr("%1 flow never starts, since its trigger never fires."),
                             Text::tr("%1 flows never start, since their triggers never fire."));
    return notes;
}

QString describeObstacle(const Fabric& fabric, const Trace& trace) {
    const auto& [code, end, otherEnd] = trace.obstacle;
    switch (code) {
    case Obstacle::Code::EndIsDown:
        return Text::tr("%1 is down.").arg(briefName(fabric, end));
    case Obstacle::Code::EndHasNoLink:
        return Text::tr("%1 has no live link.").arg(briefName(fabric, end));
    case Obstacle::Code::NoPath:
        return Text::tr("No live path joins %1 to %2.").arg(briefName(fabric, end), briefName(fabric, otherEnd));
    case Obstacle::Code::LostByTables:
        return Text::tr("Cables join %1 to %2, but the forwarding tables lead into a loop or a hole.")
            .arg(briefName(fabric, end), briefName(fabric, otherEnd));
    case Obstacle::Code::None:
        break;
    }
    return {};
}

QStringList describeEndpoints(const Fabric& fabric, const std::vector<NodeId>& endpoints) {
    IdVector<NodeId, bool> pending(fabric.nodeCount());
    for (const NodeId id : endpoints)
        pending[id] = true;
    const IdVector<NodeId, bool> chosen = pending;
    QStringList names;
    takeWholeUnits(fabric, {}, pending, names);
    for (const NodeId tor : fabric.switches()) {
        const std::vector<NodeId> under = endpointsOf(fabric, {tor});
        if (std::ranges::count_if(under, [&](NodeId id) -> bool { return pending[id]; }) < 2 ||
            !std::ranges::all_of(under, [&](NodeId id) { return chosen[id]; }))
            continue;
        names << Text::tr("all under %1").arg(briefName(fabric, tor));
        for (const NodeId id : under)
            pending[id] = false;
    }
    for (const NodeId id : endpoints) {
        if (pending[id])
            names << briefName(fabric, id);
    }
    return names;
}

QString matrixPartTitle(const Fabric& fabric, const BisectionMatrix& matrix) {
    if (matrix.parts.empty())
        return {};
    return matrix.partKind ? unitKindTitle(*matrix.partKind) : tierTitle(fabric, torTier);
}

QString matrixPartName(const Fabric& fabric, const Elements& part) {
    const QString first = nameOf(fabric, part.front());
    return part.size() > 1 ? Text::tr("%1 to %2").arg(first, nameOf(fabric, part.back())) : first;
}

QString describePauses(const CongestionResult& result) {
    const QString time = formatDuration(result.simulatedUs * factors::secondsPerUs);
    const QString span = result.isComplete() ? time : Text::tr("the first %1").arg(time);
    const QString control = congestionControlTitle(result.control);
    if (result.pausedLinks == 0)
        return Text::tr("No pauses in %1 under %2 (simulated).").arg(span, control);
    const QString links =
        formatCount(static_cast<double>(result.pausedLinks), Text::tr("%1 link was"), Text::tr("%1 links were"));
    if (result.isComplete() && result.settledPausedLinks == 0)
        return Text::tr("%1 paused under %2, none in the second half of %3 (simulated).").arg(links, control, span);
    return Text::tr("%1 paused in %2 under %3 (simulated).").arg(links, span, control);
}

QStringList simulationNotes(const CongestionResult& result) {
    QStringList sentences;
    if (!result.bufferCycle.empty())
        sentences << describeBufferCycle(result.input->fabric(), result.bufferCycle);
    for (const SimulationNote& note : result.notes)
        sentences << describeSimulationNote(result, note);
    return sentences;
}

QStringList lateEventWarnings(const CongestionSettings& settings) {
    constexpr int maxNamed = 3;
    std::set<double> lateMs;
    for (const TimedEvent& event : settings.events) {
        if (event.atMs >= settings.durationMs)
            lateMs.insert(event.atMs);
    }
    if (!settings.enabled || lateMs.empty())
        return {};
    const auto timeText = [](double ms) { return formatDuration(ms * factors::usPerMs * factors::secondsPerUs); };
    QStringList times;
    for (const double ms : lateMs)
        times << timeText(ms);
    const QString form =
        lateMs.size() == 1
            ? Text::tr("The event at %1 has no effect: the simulation ends at %2. Simulate for longer.")
            : Text::tr("The events at %1 have no effect: the simulation ends at %2. Simulate for longer.");
    return {form.arg(formatList(times, maxNamed), timeText(settings.durationMs))};
}

QString describeFlapOutcome(const Flap& flap) {
    const FlapOutcome outcome = flap.outcome();
    const QString length = formatDuration(flap.settings.lengthS);
    const QString stall = formatDuration(outcome.stallS);
    const QString reroute = formatDuration(flap.settings.rerouteS);
    if (outcome.fate == FlapFate::Hangs)
        return Text::tr("After a flap of %1 the connection hangs: a timeout of 0 never retransmits.").arg(length);
    if (outcome.fate == FlapFate::Dies && flap.isRoutedRound()) {
        return Text::tr(
                   "The connection gives up after %1, before the switches have routed round the link (%2 assumed).")
            .arg(stall, reroute);
    }
    if (outcome.fate == FlapFate::Dies) {
        return Text::tr("A flap of %1 kills the connection: it gives up after %2, and NCCL reports an error.")
            .arg(length, stall);
    }
    if (flap.isRoutedRound()) {
        return Text::tr("The connection survives a flap of %1, since the switches route round the link (%2 assumed). "
                        "It stalls for %3.")
            .arg(length, reroute, stall);
    }
    return Text::tr("The connection survives a flap of %1, and stalls for %2.").arg(length, stall);
}

QString describeJobsHit(const Flap& flap, const JobsResult& jobs) {
    constexpr int maxNamed = 8;
    QStringList names;
    for (const std::size_t job : jobsHitBy(jobs, flap.settings.link.value_or(LinkId())))
        names << jobs.layout->jobs[job].name;
    if (names.isEmpty())
        return Text::tr("No job sends across this link.");
    const bool isOne = names.size() == 1;
    const QString list = formatList(names, maxNamed);
    const FlapOutcome outcome = flap.outcome();
    if (outcome.fate == FlapFate::Dies)
        return (isOne ? Text::tr("Job %1 dies.") : Text::tr("Jobs %1 die.")).arg(list);
    if (outcome.fate == FlapFate::Hangs)
        return (isOne ? Text::tr("Job %1 hangs.") : Text::tr("Jobs %1 hang.")).arg(list);
    return (isOne ? Text::tr("Job %1 stalls for %2.") : Text::tr("Jobs %1 stall for %2."))
        .arg(list, formatDuration(outcome.stallS));
}

QString describeFlapAdvice(const Flap& flap) {
    const FlapSettings& given = flap.settings;
    const FlapSettings advised = recommendedFor(given);
    const QString longest = formatDuration(std::max(given.longestS, given.lengthS));
    if (advised == given)
        return Text::tr("Keep these settings: they survive flaps of up to %1 on any link.").arg(longest);
    const QString stall = formatDuration(flap.recommended().outcome().stallS);
    if (advised.timeoutExponent == given.timeoutExponent && advised.retryCount == given.retryCount) {
        return Text::tr("Keep the timeout, which survives %1. Turn adaptive retransmission on, so that short flaps "
                        "cost little. This one then stalls for %2.")
            .arg(formatDuration(longestSurvivedS(advised)), stall);
    }
    return Text::tr("For flaps of up to %1 on any link, set NCCL_IB_TIMEOUT=%2 and NCCL_IB_RETRY_CNT=%3, with adaptive "
                    "retransmission on. That survives %4, and this flap then stalls for %5.")
        .arg(longest, QString::number(advised.timeoutExponent), QString::number(advised.retryCount),
             formatDuration(longestSurvivedS(advised)), stall);
}

QString flapCaveat() {
    return Text::tr("Stalls are estimates from the documented timers, and real NICs may fire late. The first adaptive "
                    "timer and the time to reroute are assumptions. Only a link between switches is routed round.");
}

QString jobStatusTitle(JobStatus status) {
    return status == JobStatus::Ok       ? Text::tr("ok")
           : status == JobStatus::Slowed ? Text::tr("slowed")
                                         : Text::tr("stopped");
}

QString describePlacementMethod(const PlacementSuggestion& suggestion) {
    const QString method = placementMethodTitle(suggestion.method);
    return suggestion.isByStage ? Text::tr("%1, stage by stage").arg(method) : method;
}

std::vector<StepPart> stepParts(const StepTime& step) {
    std::vector<StepPart> parts{{Text::tr("Compute"), step.computeS, step.computeS},
                                {Text::tr("Bubble"), step.bubbleS, step.bubbleS}};
    for (const JobPhase phase : allPhases)
        parts.push_back({phaseTitle(phase), step.exposedS[indexOf(phase)], step.communicationS[indexOf(phase)], phase});
    std::erase_if(parts, [](const StepPart& part) { return part.wholeS == 0; });
    return parts;
}

QString speedText(const Job& job, const StepTime& step) {
    if (job.kind == JobKind::Unknown)
        return Text::tr("unknown: its step is that of a test pattern");
    if (job.isCollective())
        return Text::tr("busbw %1 GB/s, algbw %2 GB/s")
            .arg(formatTrimmed(step.busGBps), formatTrimmed(step.algorithmGBps));
    return Text::tr("%1 tokens/s, MFU %2").arg(formatNumber(step.tokensPerS), formatPercent(step.mfu));
}

} // namespace closeup
