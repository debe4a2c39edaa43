// What the reports of a drain and of a failure share.

#pragma once

#include "core/analysis/fabric/slurm_hosts.h"
#include "core/analysis/report/table.h"
#include "core/engine/evaluate/result.h"

#include <map>

namespace closeup {

/// Numbered instructions, with each command on a row of its own.
class StepList {
public:
    /// `subject` is what a click on the step selects.
    void add(const QString& words, const Elements& subject = {});
    /// Adds nothing if there are no hosts.
    void addSlurmDrain(const SlurmHosts& hosts);

    Table table() const;

private:
    void addDetail(const QString& words, const QString& kind, Tone tone);

    int count_ = 0;
    std::vector<Row> rows_;
    std::vector<Elements> subjects_;
};

/// The commands in a StepList's table, by the number of their step.
std::map<int, QStringList> commandsIn(const Table& steps);

/// The ToRs that have less than their designed uplink capacity in any state `after`, the least share first. Each is
/// shown in the state that leaves it least.
Table uplinksTable(const FabricState& before, const std::vector<FabricState>& after);

/// What stands in place of the step that drains hosts.
QString noHostsToDrain();

/// The problems that `check` finds.
Table cablingTable(const Fabric& fabric);

/// The routing, and the hash draws that an answer rests on.
QString describeRouting(const Result& result, int draws);

/// Switches by their host names, and all else as nameOf has it.
QStringList briefNames(const Fabric& fabric, const Elements& elements);

} // namespace closeup
