#pragma once

#include "core/analysis/measures/measure.h"
#include "core/analysis/measures/pair_census.h"
#include "core/analysis/measures/tor_connectivity.h"
#include "core/engine/evaluate/result.h"

namespace closeup {

/// The result being measured, and what several measures need of it, each found once.
class Subject {
public:
    Subject(ResultPtr result, std::stop_token stop) : result_(std::move(result)), stop_(std::move(stop)) {}

    const Result& result() const { return *result_; }
    const ResultPtr& sharedResult() const { return result_; }
    const Scenario& scenario() const { return *result_->scenario; }
    const Fabric& fabric() const { return result_->fabric(); }
    const FabricState& state() const { return *result_->state; }
    const std::stop_token& stop() const { return stop_; }

    const PairCensus& pairs();
    const TorConnectivity& torConnectivity();
    /// The same endpoints, servers and NVLink around one switch, so that only their NICs limit them.
    const FabricPtr& idealFabric();

private:
    ResultPtr result_;
    std::stop_token stop_;
    std::optional<PairCensus> pairs_;
    std::optional<TorConnectivity> torConnectivity_;
    FabricPtr idealFabric_;
};

/// How many draws a measure takes that has to solve loads of its own in each: 1 if the hashes have no part, and
/// by default fewer on a large fabric.
int measureDrawsOf(const Scenario& scenario);
/// Gives a figure the mean and range of its values in each draw. One value, or a missing one, is left as it is.
Figure overDraws(Figure figure, const std::vector<std::optional<double>>& values);

// Each fills in the figures and charts of one measure.
void measureBisection(Subject& subject, Measure& measure);
void measureLatency(Subject& subject, Measure& measure);
void measureDiameter(Subject& subject, Measure& measure);
void measurePathDiversity(Subject& subject, Measure& measure);
void measureFaultTolerance(Subject& subject, Measure& measure);
void measureScalability(Subject& subject, Measure& measure);
void measureLoadBalancing(Subject& subject, Measure& measure);
void measureEnergy(Subject& subject, Measure& measure);
void measureFlexibility(Subject& subject, Measure& measure);
void measureCongestionControl(Subject& subject, Measure& measure);

} // namespace closeup
