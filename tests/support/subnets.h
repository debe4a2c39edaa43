#pragma once

#include "core/model/scenario/scenario.h"

namespace closeup::test {

/// A two-tier InfiniBand fabric as ibnetdiscover writes it: 4 leaves of 4 hosts ("h00 mlx5_0" on port 1 of leaf0), and
/// 2 spines with two cables from each leaf (ports 5 to 8), all at 200 Gb/s. Host n has LID 16 + n, and leaf n has 1 +
/// n.
QByteArray smallSubnetDump();
Scenario subnetScenario(const QByteArray& dump = smallSubnetDump());

/// The scenario with the counters of some files, given as name and text.
Scenario withCounters(Scenario scenario, const std::vector<std::pair<QString, QByteArray>>& files,
                      std::optional<double> intervalS = {});
/// A table of counters with the load that the scenario's own traffic puts on every port.
QByteArray countersOfLoad(const Scenario& scenario);

} // namespace closeup::test
