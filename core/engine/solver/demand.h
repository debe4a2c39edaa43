#pragma once

#include "core/engine/solver/solution.h"

namespace closeup {

/// How much of the demand that a scenario's own traffic states is met, at the solution's instant. Flows over NVLink and
/// flows with no path count. Jobs, and flows that go as fast as they can, state none.
struct DemandTotals {
    double demandGbps = 0;
    double unmetGbps = 0;
    /// The largest factor on every demand at which all are still met; missing if there is no demand.
    std::optional<double> headroom{};
    /// What fills at that factor; none if that is NVLink, or a demand has no path.
    ArcId fullArc{};
    /// Other flows share the links, so the headroom takes a search.
    bool hasRivals = false;
    /// That search was not made, and the headroom is what it would be without them.
    bool isUpperBound = false;
};

/// The stated demands among the flows of a solution.
class StatedDemand {
public:
    /// The solution's traffic begins with `own`, and was solved under `limits`.
    StatedDemand(SolutionPtr solution, const Traffic& own, std::shared_ptr<const SolveOptions> limits, bool maySearch,
                 const std::stop_token& stop = {});

    const DemandTotals& totals() const { return totals_; }
    /// What the stated demands get in all, at fair shares, if each is multiplied by `factor`.
    double deliveredGbps(double factor, const std::stop_token& stop = {}) const;

private:
    std::vector<double> capacitiesGbps() const;
    std::vector<double> ratesAt(double factor, const std::stop_token& stop) const;
    double unmetGbps(const std::vector<double>& ratesGbps, double factor) const;
    void boundHeadroom();
    void searchHeadroom(const std::stop_token& stop);

    SolutionPtr solution_;
    std::shared_ptr<const SolveOptions> limits_;
    /// By stream; 0 for one that states none. Empty if none does.
    std::vector<double> statedGbps_;
    DemandTotals totals_;
};

} // namespace closeup
