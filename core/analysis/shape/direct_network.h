#pragma once

#include "core/model/fabric/fabric.h"

#include <optional>

namespace closeup {

/// A fabric whose ToRs are cabled to each other, and not to a tier above. Its shape is found from the cables alone, and
/// survives a few that are missing.
struct DirectNetwork {
    enum class Shape { Torus, Mesh, Dragonfly, Other };

    Shape shape = Shape::Other;
    /// Of each dimension, the longest first. A Dragonfly has two: its groups, and the switches of the largest. Any
    /// other has one, along which neighbours tend to follow each other.
    std::vector<int> sizes{};
    /// Of each switch, in the order of their ids.
    std::vector<std::vector<int>> coordinates{};

    /// "8 × 8 torus".
    QString title() const;
};

/// Nothing for a fabric in tiers.
std::optional<DirectNetwork> findDirectNetwork(const Fabric& fabric);

} // namespace closeup
