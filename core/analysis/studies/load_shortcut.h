#pragma once

#include "core/engine/solver/solution.h"

namespace closeup {

struct ArcLoad {
    ArcId arc;
    double gbps = 0;
};

/// What a solution comes to after more has failed.
struct LoadAfterFailure {
    double unroutableFlows = 0;
    double deliveredGbps = 0;
    /// At least every arc whose load has risen.
    std::vector<ArcLoad> loads{};
};

/// Finds the rates after a small failure by solving again only near it. Safe to use from several threads.
class LoadShortcut {
public:
    /// Whether a failure moves only the flows that crossed it: listed flows that keep their paths, at an instant
    /// that does not depend on their rates.
    static bool suits(const Solution& solution);

    explicit LoadShortcut(SolutionPtr before);

    /// `state` is the solution's own with `failed` down. Gives nothing if the change spreads so far that solving
    /// afresh is quicker.
    std::optional<LoadAfterFailure> after(const FabricState& state, const Elements& failed) const;

private:
    class Patch;

    std::span<const std::uint32_t> usersOf(Resource resource) const {
        return {users_.data() + firstUser_[resource], users_.data() + firstUser_[resource + 1]};
    }
    std::vector<std::uint32_t> streamsThrough(const Elements& failed) const;

    SolutionPtr before_;
    std::vector<std::uint32_t> repeats_;
    std::vector<double> demandsGbps_;
    std::vector<double> capacitiesGbps_;
    /// For each resource, the highest rate on it if it is full, and otherwise infinity.
    std::vector<double> limitsGbps_;
    std::vector<std::uint32_t> firstUser_;
    std::vector<std::uint32_t> users_;
};

} // namespace closeup
