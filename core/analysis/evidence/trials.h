#pragma once

#include "core/engine/evidence/probe_fit.h"
#include "core/model/scenario/scenario.h"

namespace closeup {

/// The scenario's probes and runs of nccl-tests, each against its like. Adds to `caveats` what it left out or assumed.
std::vector<Trial> trialsOf(const Scenario& scenario, QStringList& caveats, const std::stop_token& stop);

} // namespace closeup
