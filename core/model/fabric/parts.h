#pragma once

#include <QMap>
#include <QString>

#include <optional>

namespace closeup {

/// A user's own figures for one line of the bill of materials. What is unset keeps its default.
struct PartFigures {
    std::optional<double> watts{};
    std::optional<double> price{};

    bool operator==(const PartFigures&) const = default;
};

constexpr double maxPartWatts = 1e6;
constexpr double maxPartPrice = 1e9;

/// The editable table behind every figure of power, cost and switch latency.
struct Parts {
    /// By the key of a line of the bill, such as "optic-400g".
    QMap<QString, PartFigures> edited{};
    /// Port to port through one switch, with empty queues. The default is a rough one for a Tomahawk 4.
    double switchLatencyUs = 0.45;

    bool operator==(const Parts&) const = default;
};

} // namespace closeup
