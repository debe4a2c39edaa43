#pragma once

#include "core/analysis/report/table.h"
#include "core/model/fabric/state.h"

#include <map>

namespace closeup {

/// Cables, counted by their designed speed in Gb/s.
struct CableCount {
    std::map<double, std::size_t, std::greater<>> bySpeed{};

    std::size_t total() const;
    double gbps() const;
    /// "6,144 × 400G", or "512 × 400G + 8 × 100G".
    QString text() const;
    auto operator<=>(const CableCount&) const = default;
};

/// One row of a fabric, as it was designed.
struct TierFacts {
    int tier = endpointTier;
    std::size_t nodes = 0;
    /// To any higher tier, and within this one.
    CableCount uplinks{};
    CableCount sideLinks{};
    /// Of both of those.
    std::size_t linksDown = 0;
    std::size_t nodesDown = 0;
    /// The cables of the commonest kind of node, and whether all are of that kind.
    CableCount eachDown{};
    CableCount eachUp{};
    CableCount eachAcross{};
    bool areAllAlike = true;
    /// Capacity down over capacity up, of all its switches that have both.
    std::optional<double> oversubscription{};
    /// That of its worst switch, which the rest cannot make up for.
    double worstOversubscription = 0;

    /// "64 × 200G down, 32 × 400G up".
    QString portsText() const;
};

/// From the endpoints up.
std::vector<TierFacts> tierFactsOf(const FabricState& state);

/// "1:1", "6.86:1", "1:2".
QString formatOversubscription(double ratio);
/// For a title: "about 7:1" if it is near a whole number, and "up to 2.5:1" if the switches differ.
QString briefOversubscription(const TierFacts& tier);
/// "1:1", or "1:1 in all, 2.5:1 at worst". Empty for a tier that has none.
QString describeOversubscription(const TierFacts& tier);
/// Beyond what rounding and a few odd cables could explain.
bool isOversubscribed(const TierFacts& tier);

/// From the top down.
Table tiersTable(const Fabric& fabric, const std::vector<TierFacts>& tiers);

} // namespace closeup
