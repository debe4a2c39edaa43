#pragma once

#include "core/analysis/studies/monte_carlo.h"
#include "core/io/text/text_file.h"

namespace closeup {

/// The samples of one shard of a Monte Carlo study, at full precision, with all that merging needs.
QByteArray shardText(const MonteCarloResult& shard, const Scenario& scenario);

/// Throws InputError unless the files are all the shards of one study.
MonteCarloResult mergeShardFiles(const std::vector<TextFile>& files);

} // namespace closeup
