#include "core/io/congestion/congestion_tables.h"

#include "core/base/text.h"
#include "core/congestion/flap.h"
#include "core/fabric/names.h"
#include "core/scenario/flow_owner.h"
#include "core/scenario/scenario.h"
#include "core/workload/timing.h"

#include <algorithm>

namespace closeup {
namespace {

using Cells = std::vector<FigureTable::Cell>;

constexpr double missingFigure = unlimited;

template <class Whole>
double counted(Whole count) {
    return static_cast<double>(count);
}

QString originKey(PauseTree::Origin origin) {
    constexpr std::array keys{"congestion", "storm", "cycle"};
    return keys[static_cast<std::size_t>(origin)];
}

int depthOf(const PauseTree& tree) {
    return std::ranges::max(tree.branches, {}, &PauseBranch::depth).depth;
}

} // namespace

FigureTable pauseRootsTable(const CongestionResult& result) {
    const Fabric& fabric = result.input->fabric();
    FigureTable table{{{"id", {}},
                       {"from", Text::tr("Root port on")},
                       {"from_port", {}},
                       {"to", Text::tr("Towards")},
                       {"origin", Text::tr("Origin"), {}, true},
                       {"paused_links", Text::tr("Links")},
                       {"depth_links", {}},
                       {"paused_us", Text::tr("Paused time"), Quantity::Microseconds},
                       {"first_pause_us", {}},
                       {"peak_queue_bytes", {}},
                       {"culprit_flows", Text::tr("Culprits")},
                       {"victim_flows", Text::tr("Victims")},
                       {"lost_gbps", Text::tr("They lose"), Quantity::Gbps}}};
    for (const PauseTree& tree : *result.pauseTrees) {
        table.rows.push_back({counted(tree.root.value), uniqueName(fabric, fabric.from(tree.root)),
                              fabric.fromPort(tree.root), uniqueName(fabric, fabric.to(tree.root)),
                              originKey(tree.origin), counted(tree.branches.size()), counted(depthOf(tree)),
                              tree.pausedUs, tree.firstPauseUs, result.peakQueueBytes[tree.root],
                              counted(tree.culprits.size()), counted(tree.victims.size()), tree.lostGbps});
    }
    return table;
}

FigureTable pausedLinksTable(const CongestionResult& result, const PauseTree& tree) {
    const Fabric& fabric = result.input->fabric();
    FigureTable table{{{"id", {}},
                       {"cause_id", {}},
                       {"from", Text::tr("Paused")},
                       {"to", Text::tr("By")},
                       {"depth_links", Text::tr("Hops from root")},
                       {"pause_fraction", Text::tr("Of the time"), Quantity::Fraction}}};
    for (const PauseBranch& branch : tree.branches) {
        table.rows.push_back({counted(branch.arc.value), branch.cause.valid() ? branch.cause.value : missingFigure,
                              uniqueName(fabric, fabric.from(branch.arc)), uniqueName(fabric, fabric.to(branch.arc)),
                              counted(branch.depth), branch.pausedUs / result.simulatedUs});
    }
    return table;
}

FigureTable treeFlowsTable(const Result& result, const std::vector<TreeFlow>& flows) {
    const Fabric& fabric = result.fabric();
    FigureTable table{{{"src", Text::tr("From")},
                       {"dst", Text::tr("To")},
                       {"simulated_gbps", Text::tr("Simulated"), Quantity::Gbps},
                       {"fair_gbps", Text::tr("Fair share"), Quantity::Gbps},
                       {"lost_gbps", Text::tr("Loses"), Quantity::Gbps},
                       {"job", result.jobs ? Text::tr("Job") : QString()}}};
    for (const TreeFlow& member : flows) {
        const Sender& sender = result.congestion->input->senders[member.flow];
        const Flow& flow = sender.flow;
        table.rows.push_back({uniqueName(fabric, flow.source), uniqueName(fabric, flow.destination),
                              member.simulatedGbps, member.fairGbps, member.lostGbps(),
                              jobOfSender(result, sender.row, flow)});
    }
    return table;
}

FigureTable controlsTable(const std::vector<ControlOutcome>& outcomes) {
    const bool anyFinish =
        std::ranges::any_of(outcomes, [](const auto& outcome) { return outcome.lastFinishUs.has_value(); });
    FigureTable table{{{"control", {}},
                       {"title", Text::tr("Control")},
                       {"simulated_gbps", Text::tr("Throughput"), Quantity::Gbps},
                       {"min_rate_gbps", Text::tr("Slowest flow"), Quantity::Gbps},
                       {"paused_links", Text::tr("Paused links")},
                       {"paused_us", Text::tr("Paused time"), Quantity::Microseconds},
                       {"victim_flows", Text::tr("Victims")},
                       {"peak_queue_bytes", Text::tr("Peak queue"), Quantity::Bytes},
                       {"tail_rtt_us", Text::tr("99 % RTT"), Quantity::Microseconds},
                       {"last_finish_us", anyFinish ? Text::tr("Last finish") : QString(), Quantity::Microseconds}}};
    for (const ControlOutcome& outcome : outcomes) {
        table.rows.push_back({congestionControlKey(outcome.control), congestionControlTitle(outcome.control),
                              outcome.deliveredGbps, outcome.slowestFlowGbps, counted(outcome.pausedLinks),
                              outcome.pausedUs, outcome.victimFlows, outcome.peakQueueBytes, outcome.tailRttUs,
                              outcome.lastFinishUs.value_or(missingFigure)});
    }
    return table;
}

QStringList controlsCaveats(const std::vector<ControlOutcome>& outcomes) {
    QStringList caveats{
        Text::tr("All figures are a fluid model's estimates; paused time is summed over links."),
        Text::tr("PFC alone and DCQCN are checked against a packet simulator; Swift and the hybrid are "
                 "not. The hybrid is Closeup's own reading: ByteDance has not published its algorithm.")};
    for (const ControlOutcome& outcome : outcomes) {
        for (const QString& note : outcome.notes) {
            const bool isShared =
                std::ranges::all_of(outcomes, [&](const ControlOutcome& other) { return other.notes.contains(note); });
            caveats << (isShared ? note : congestionControlTitle(outcome.control) + ": " + note);
        }
    }
    caveats.removeDuplicates();
    return caveats;
}

FigureTable collisionsTable(const Result& result, const std::vector<Collision>& collisions) {
    const Fabric& fabric = result.fabric();
    const auto ifJobs = [&](const QString& title) { return result.jobs ? title : QString(); };
    FigureTable table{{{"id", {}},
                       {"from", Text::tr("From")},
                       {"to", Text::tr("To")},
                       {"flows", Text::tr("Flows")},
                       {"offered_gbps", Text::tr("Offered"), Quantity::Gbps},
                       {"capacity_gbps", Text::tr("Capacity"), Quantity::Gbps},
                       {"holds_back", ifJobs(Text::tr("Holds back"))},
                       {"phase", ifJobs(Text::tr("Phase"))}}};
    for (const Collision& collision : collisions) {
        table.rows.push_back(
            {counted(collision.arc.value), uniqueName(fabric, fabric.from(collision.arc)),
             uniqueName(fabric, fabric.to(collision.arc)), collision.flows, collision.offeredGbps,
             collision.capacityGbps, collision.jobsHeldBack.join(", "),
             collision.phase == ShownPhase::Average ? QString() : shownPhaseKeys()[static_cast<int>(collision.phase)]});
    }
    return table;
}

FigureTable routingSpreadTable(const std::vector<RoutingSpread>& spreads, const Scenario& scenario) {
    const Fabric& fabric = *scenario.fabric;
    const TrafficPlan& plan = scenario.traffic;
    const std::vector<Job>& jobs = scenario.workload.jobs;
    // People read the jobs' step times first, and those need the room.
    const auto unlessJobs = [&](const QString& title) { return jobs.empty() ? title : QString(); };
    FigureTable table{{{"routing", {}},
                       {"qps", {}},
                       {"seeds", {}},
                       {"title", Text::tr("Routing")},
                       {"mean_delivered_share", Text::tr("Delivered"), Quantity::Fraction},
                       {"least_delivered_share", unlessJobs(Text::tr("Worst seed")), Quantity::Fraction},
                       {"most_delivered_share", unlessJobs(Text::tr("Best seed")), Quantity::Fraction},
                       {"mean_overloaded_links", Text::tr("Collisions")}}};
    const std::size_t parts = plan.parts.size() > 1 ? plan.parts.size() : 0;
    for (std::size_t part = 0; part < parts; ++part) {
        table.columns.push_back({QStringLiteral("part%1_delivered_share").arg(part + 1),
                                 unlessJobs(partTitle(fabric, plan.parts[part])), Quantity::Fraction});
    }
    for (std::size_t job = 0; job < jobs.size(); ++job)
        table.columns.push_back({QStringLiteral("job%1_step_s").arg(job + 1), jobs[job].name, Quantity::Seconds});
    for (const RoutingSpread& spread : spreads) {
        Cells row{routingModeKey(spread.routing.mode),
                  counted(spread.routing.queuePairs),
                  counted(spread.deliveredShares.size()),
                  routingSpreadTitle(spread.routing),
                  spread.meanShare,
                  spread.deliveredShares.front(),
                  spread.deliveredShares.back(),
                  spread.meanCollisions};
        for (std::size_t part = 0; part < parts; ++part)
            row.emplace_back(spread.partShares[part].value_or(missingFigure));
        row.insert(row.end(), spread.meanStepsS.begin(), spread.meanStepsS.end());
        table.rows.push_back(std::move(row));
    }
    return table;
}

FigureTable flapCurveTable(const FlapSettings& settings) {
    constexpr int pointsPerDecade = 20;
    FigureTable table{{{"length_s", Text::tr("Flap"), Quantity::Seconds},
                       {"fate", Text::tr("Connection"), {}, true},
                       {"stall_s", Text::tr("Stall"), Quantity::Seconds},
                       {"recommended_fate", Text::tr("As recommended"), {}, true},
                       {"recommended_stall_s", Text::tr("Stall"), Quantity::Seconds}}};
    for (const double lengthS : flapLengthsS(settings, pointsPerDecade)) {
        const FlapOutcome given = flapOutcome(settings, lengthS);
        const FlapOutcome advised = flapOutcome(recommendedFor(settings), lengthS);
        table.rows.push_back(
            {lengthS, flapFateKey(given.fate), given.stallS, flapFateKey(advised.fate), advised.stallS});
    }
    return table;
}

FigureTable flowsHitTable(const Solution& solution, const std::vector<std::size_t>& flows) {
    const Fabric& fabric = solution.state().fabric();
    FigureTable table{
        {{"src", Text::tr("From")}, {"dst", Text::tr("To")}, {"rate_gbps", Text::tr("Fair share"), Quantity::Gbps}}};
    for (const std::size_t index : flows) {
        const Flow& flow = solution.routes->traffic->flows[index];
        table.rows.push_back(
            {uniqueName(fabric, flow.source), uniqueName(fabric, flow.destination), solution.flowRateGbps(index)});
    }
    return table;
}

} // namespace closeup
