#pragma once

#include "core/fabric/state.h"

#include <array>

namespace closeup {

enum class FailingPart { HostLink, Trunk, Tor, UpperSwitch, Server };
constexpr std::size_t failingPartCount = 5;

constexpr double hoursPerYear = 8766;
constexpr double hoursPerMonth = hoursPerYear / 12;

struct FailureRate {
    /// Failures in a year among 100 working parts.
    double percentPerYear = 0;
    double repairHours = 24;

    double perHour() const { return percentPerYear / 100 / hoursPerYear; }
    /// The share of the time for which a part is down, in the long run.
    double unavailability() const { return perHour() * repairHours / (1 + perHour() * repairHours); }
    bool operator==(const FailureRate&) const = default;
};

/// Beyond these, a number is a mistake of units.
constexpr double mostPercentPerYear = 1e6;
constexpr double mostRepairHours = hoursPerYear;

/// By FailingPart.
using FailureRates = std::array<FailureRate, failingPartCount>;

struct FailingPartInfo {
    /// For the command line.
    QString key;
    QString title;
    double defaultPercentPerYear = 0;
    /// Where that default comes from.
    QString source;
};

/// By FailingPart.
std::array<FailingPartInfo, failingPartCount> failingParts();
FailureRates defaultFailureRates();

/// The parts that still work, by FailingPart.
std::array<Elements, failingPartCount> workingParts(const FabricState& state);

} // namespace closeup
