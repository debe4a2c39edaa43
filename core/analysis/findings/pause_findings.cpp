#include "core/analysis/findings/pause_findings.h"

#include "core/analysis/findings/flow_owner.h"
#include "core/analysis/wording/wording.h"
#include "core/engine/congestion/input.h"
#include "core/model/base/text.h"
#include "core/model/fabric/titles.h"
#include "core/model/scenario/scenario.h"

#include <algorithm>
#include <map>

namespace closeup {
namespace {

QString describeRoot(const Fabric& fabric, const PauseTree& tree) {
    const QString culprits =
        formatCount(static_cast<double>(tree.culprits.size()), Text::tr("%1 flow"), Text::tr("%1 flows"));
    const std::array origins{Text::tr("The port %1 is overloaded by %2.").arg(arcTitle(fabric, tree.root), culprits),
                             Text::tr("The NIC of %1 has stopped draining, and blocks %2.")
                                 .arg(briefName(fabric, fabric.to(tree.root)), culprits),
                             Text::tr("The port %1, used by %2, is in a ring of ports that pause each other.")
                                 .arg(arcTitle(fabric, tree.root), culprits)};
    return origins[static_cast<std::size_t>(tree.origin)];
}

/// "chat (150) and Checkpoint (3)", most flows first.
QString listOwners(const Result& result, const std::vector<TreeFlow>& flows) {
    constexpr int maxNamed = 3;
    std::map<QString, double> counts;
    for (const TreeFlow& member : flows) {
        const Sender& sender = result.congestion->input->senders[member.flow];
        ++counts[ownerOfSender(result, sender.row, sender.flow)];
    }
    std::vector<std::pair<QString, double>> owners(counts.begin(), counts.end());
    std::ranges::stable_sort(owners, std::greater(), &std::pair<QString, double>::second);
    QStringList names;
    for (const auto& [owner, count] : owners)
        names << Text::tr("%1 (%2)").arg(owner, formatNumber(count));
    return formatList(names, maxNamed);
}

} // namespace

QString describePauseTree(const CongestionResult& result, const PauseTree& tree) {
    const int depth = std::ranges::max(tree.branches, {}, &PauseBranch::depth).depth;
    const QString spread =
        Text::tr("From about %1 on, pauses reach %2, up to %3 upstream.")
            .arg(formatDuration(tree.firstPauseUs * 1e-6),
                 formatCount(static_cast<double>(tree.branches.size()), Text::tr("%1 link"), Text::tr("%1 links")),
                 formatCount(depth, Text::tr("%1 hop"), Text::tr("%1 hops")));
    const QString harm = tree.victims.empty()
                             ? Text::tr("It has no victims.")
                             : Text::tr("Meanwhile %1 %2 against fair share.")
                                   .arg(formatCount(static_cast<double>(tree.victims.size()),
                                                    Text::tr("%1 victim loses"), Text::tr("%1 victims lose")),
                                        formatRate(tree.lostGbps));
    return describeRoot(result.input->fabric(), tree) + ' ' + spread + ' ' + harm;
}

QString describePauseOwners(const Result& result, const PauseTree& tree) {
    if (result.scenario->traffic.parts.size() + result.scenario->workload.jobs.size() < 2)
        return {};
    QStringList sentences;
    if (!tree.culprits.empty())
        sentences << Text::tr("The culprits belong to %1.").arg(listOwners(result, tree.culprits));
    if (!tree.victims.empty())
        sentences << Text::tr("The victims belong to %1.").arg(listOwners(result, tree.victims));
    return sentences.join(' ');
}

std::vector<Finding> pauseFindings(const Result& result) {
    const CongestionResult& run = *result.congestion;
    std::vector<Finding> findings{{describePauses(run)}};
    for (const QString& warning : lateEventWarnings(result.scenario->congestion))
        findings.push_back({warning, {}, true});
    if (run.pauseTrees && !run.pauseTrees->empty()) {
        const PauseTree& worst = run.pauseTrees->front();
        findings.push_back({Text::tr("Where the worst pauses start: %1").arg(describeRoot(result.fabric(), worst)),
                            {linkOf(worst.root)}});
    }
    return findings;
}

} // namespace closeup
