#include "core/io/congestion/congestion_tables.h"

#include "core/base/text.h"
#include "core/congestion/flap.h"
#include "core/fabric/names.h"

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

QString arcTitle(const Fabric& fabric, ArcId arc) {
    return uniqueName(fabric, fabric.from(arc)) + QStringLiteral(" → ") + uniqueName(fabric, fabric.to(arc));
}

QString flowTitle(const Fabric& fabric, const Flow& flow) {
    return uniqueName(fabric, flow.source) + QStringLiteral(" → ") + uniqueName(fabric, flow.destination);
}

FigureTable pauseRootsTable(const CongestionResult& result) {
    const Fabric& fabric = result.input->fabric();
    FigureTable table{{{"id", {}},
                       {"from", Text::tr("Root port on")},
                       {"from_port", {}},
                       {"to", Text::tr("Towards")},
                       {"origin", Text::tr("Origin")},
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

FigureTable treeFlowsTable(const CongestionResult& result, const std::vector<TreeFlow>& flows) {
    const Fabric& fabric = result.input->fabric();
    FigureTable table{{{"src", Text::tr("From")},
                       {"dst", Text::tr("To")},
                       {"simulated_gbps", Text::tr("Simulated"), Quantity::Gbps},
                       {"fair_gbps", Text::tr("Fair share"), Quantity::Gbps},
                       {"lost_gbps", Text::tr("Loses"), Quantity::Gbps}}};
    for (const TreeFlow& member : flows) {
        const Flow& flow = result.input->senders[member.flow].flow;
        table.rows.push_back({uniqueName(fabric, flow.source), uniqueName(fabric, flow.destination),
                              member.simulatedGbps, member.fairGbps, member.lostGbps()});
    }
    return table;
}

QString describePauseTree(const CongestionResult& result, const PauseTree& tree) {
    const Fabric& fabric = result.input->fabric();
    const QString culprits = formatCount(counted(tree.culprits.size()), Text::tr("%1 flow"), Text::tr("%1 flows"));
    const std::array origins{Text::tr("The port %1 is overloaded by %2.").arg(arcTitle(fabric, tree.root), culprits),
                             Text::tr("The NIC of %1 has stopped draining, and blocks %2.")
                                 .arg(uniqueName(fabric, fabric.to(tree.root)), culprits),
                             Text::tr("The port %1, used by %2, is in a ring of ports that pause each other.")
                                 .arg(arcTitle(fabric, tree.root), culprits)};
    const QString spread =
        Text::tr("From about %1 on, pauses reach %2, up to %3 upstream.")
            .arg(formatDuration(tree.firstPauseUs * 1e-6),
                 formatCount(counted(tree.branches.size()), Text::tr("%1 link"), Text::tr("%1 links")),
                 formatCount(depthOf(tree), Text::tr("%1 hop"), Text::tr("%1 hops")));
    const QString harm = tree.victims.empty()
                             ? Text::tr("It has no victims.")
                             : Text::tr("Meanwhile %1 %2 against fair share.")
                                   .arg(formatCount(counted(tree.victims.size()), Text::tr("%1 victim loses"),
                                                    Text::tr("%1 victims lose")),
                                        formatRate(tree.lostGbps));
    return origins[static_cast<std::size_t>(tree.origin)] + ' ' + spread + ' ' + harm;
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

FigureTable collisionsTable(const Fabric& fabric, const std::vector<Collision>& collisions) {
    FigureTable table{{{"id", {}},
                       {"from", Text::tr("From")},
                       {"to", Text::tr("To")},
                       {"flows", Text::tr("Flows")},
                       {"offered_gbps", Text::tr("Offered"), Quantity::Gbps},
                       {"capacity_gbps", Text::tr("Capacity"), Quantity::Gbps}}};
    for (const Collision& collision : collisions) {
        table.rows.push_back({counted(collision.arc.value), uniqueName(fabric, fabric.from(collision.arc)),
                              uniqueName(fabric, fabric.to(collision.arc)), collision.flows, collision.offeredGbps,
                              collision.capacityGbps});
    }
    return table;
}

FigureTable routingSpreadTable(const std::vector<RoutingSpread>& spreads, const Fabric& fabric,
                               const TrafficPlan& plan) {
    FigureTable table{{{"routing", {}},
                       {"qps", {}},
                       {"seeds", {}},
                       {"title", Text::tr("Routing")},
                       {"mean_delivered_share", Text::tr("Delivered"), Quantity::Fraction},
                       {"least_delivered_share", Text::tr("Worst seed"), Quantity::Fraction},
                       {"most_delivered_share", Text::tr("Best seed"), Quantity::Fraction},
                       {"mean_overloaded_links", Text::tr("Collisions")}}};
    const std::size_t parts = plan.parts.size() > 1 ? plan.parts.size() : 0;
    for (std::size_t part = 0; part < parts; ++part) {
        table.columns.push_back({QStringLiteral("part%1_delivered_share").arg(part + 1),
                                 partTitle(fabric, plan.parts[part]), Quantity::Fraction});
    }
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
        table.rows.push_back(std::move(row));
    }
    return table;
}

FigureTable flapCurveTable(const FlapSettings& settings) {
    constexpr int pointsPerDecade = 20;
    FigureTable table{{{"length_s", Text::tr("Flap"), Quantity::Seconds},
                       {"fate", Text::tr("Connection")},
                       {"stall_s", Text::tr("Stall"), Quantity::Seconds},
                       {"recommended_fate", Text::tr("As recommended")},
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
