#pragma once

#include "core/model/fabric/state.h"

namespace closeup {

/// Hosts to take out of the scheduler, in natural order.
struct SlurmHosts {
    /// Each is a plain host name, of which neither a shell nor Slurm makes anything else.
    QStringList names{};
    /// The rest, such as "ubuntu mlx5_0". They go into no command.
    QStringList otherNames{};

    qsizetype count() const { return names.size() + otherNames.size(); }
};

/// The hosts of the endpoints that are cut off `after`, and were not `before`. One such GPU is enough to stop a job
/// that has the whole server.
SlurmHosts hostsCutOff(const FabricState& before, const FabricState& after);

/// `scontrol` commands that drain the named hosts. Each fits one line of a page, since a line that wraps in a PDF is
/// pasted as two.
QStringList slurmDrainCommands(const SlurmHosts& hosts);

} // namespace closeup
