#pragma once

#include "core/engine/evaluate/result.h"
#include "core/model/traffic/flow.h"

#include <QString>

namespace closeup {

struct Aggregate;

/// The name of the job that sends a listed flow of a result; empty if it is of the scenario's own traffic.
QString jobOfFlow(const Result& result, std::size_t flow);
QString jobOfAggregate(const Result& result, const Aggregate& aggregate);
/// The same for a simulated sender, which may be a sample of traffic that is too dense to list.
QString jobOfSender(const Result& result, std::size_t row, const Flow& flow);
/// That job, or else the title of the part of the traffic.
QString ownerOfSender(const Result& result, std::size_t row, const Flow& flow);

} // namespace closeup
