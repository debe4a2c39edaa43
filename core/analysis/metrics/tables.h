#pragma once

#include "core/analysis/report/table.h"
#include "core/engine/evaluate/result.h"

/// The tables of a result, for the window and for files alike. Simulated columns are blank until the run has ended.
namespace closeup {

/// A row for each direction of each cable. A row's number is its ArcId.
Table linksTable(const ResultPtr& result);
Table switchesTable(const ResultPtr& result);

enum class FlowRow { QueuePair, WholeFlow };

/// The listed flows in input order; then a row for each ToR pair of aggregated traffic. A whole flow is as the user
/// gave it, with its queue pairs taken together, and has no columns for a path and a queue pair.
Table flowsTable(const ResultPtr& result, FlowRow each = FlowRow::QueuePair);

} // namespace closeup
