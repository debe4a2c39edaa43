#pragma once

#include "core/engine/workload/traffic.h"

#include <functional>

namespace closeup {

struct Scenario;

bool hasTraffic(const Scenario& scenario);
/// Takes all the traffic away, with the settings that only made sense for it.
void clearTraffic(Scenario& scenario);
/// The traffic in a word or two: "Permutation", "3 parts", "No traffic".
QString trafficTitle(const Scenario& scenario);

// Flows are numbered as in `traffic`, which is the scenario's own, expanded. A pattern that one of them belongs to
// first becomes the list of its flows. All of these throw InputError, and then leave the scenario as it was.

void changeFlow(Scenario& scenario, const Traffic& traffic, std::size_t flow, const std::function<void(Flow&)>& change);
void removeFlows(Scenario& scenario, const Traffic& traffic, const std::vector<std::size_t>& flows);
/// To the last part if that is an unlabelled list, and otherwise as a new part.
void appendFlow(Scenario& scenario, const Flow& flow);

/// What the scenario's own traffic demands from some endpoints to others, as scaled. Unlimited if any of those flows
/// is.
double demandBetween(const Traffic& traffic, const std::vector<NodeId>& sources,
                     const std::vector<NodeId>& destinations);
/// Takes away all of the scenario's own traffic from one place to another, and puts one demand there unless `gbps` is
/// 0. The rest stays as it is.
void setDemand(Scenario& scenario, const Traffic& traffic, const Elements& from, const Elements& to, double gbps);

} // namespace closeup
