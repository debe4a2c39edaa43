#pragma once

#include "core/model/fabric/state.h"

namespace closeup {

/// Things that fail together, such as a rack or all that one power feed serves.
struct RiskGroup {
    /// Empty for a single element, and for a breakout cable.
    QString name;
    Elements elements;

    bool operator==(const RiskGroup&) const = default;
};

using RiskGroups = std::vector<RiskGroup>;

/// Adds to the group of this name, or starts one.
void addToRiskGroup(RiskGroups& groups, const QString& name, const Elements& members);

enum class SweepKind { Link, Switch, Tor, Spine, Core, Server, Plane, Breakout, Group, Rack };

/// The words for `--each`, in the order of SweepKind.
QStringList sweepKindKeys();
/// "Links", "Switches" and so on, in the same order.
QStringList sweepKindTitles();

/// One for each element of a kind that is not down already; `groups` for SweepKind::Group. An endpoint outside any
/// server counts as one. Unless `within` is empty, only those that lie in it, or are cabled to it if they are links.
RiskGroups sweepCandidates(const FabricState& state, SweepKind kind, const RiskGroups& groups = {},
                           const Elements& within = {});

/// Two places in a list of candidates, the lower first.
using CandidatePair = std::pair<std::uint32_t, std::uint32_t>;

/// At most `max` pairs that are likely to do great harm: those among the worst candidates, and those that take away
/// uplinks of one node, beginning where fewest are left. `worstFirst` lists the candidates' places.
std::vector<CandidatePair> promisingPairs(const FabricState& state, const RiskGroups& candidates,
                                          const std::vector<std::uint32_t>& worstFirst, std::size_t max);

} // namespace closeup
