#pragma once

#include "core/io/failures/down_ledger.h"

/// The forms that a list of what is down comes in. Each reader tells the ledger what every line says, and throws
/// InputError only for a file that cannot be read at all.
namespace closeup {

/// Alertmanager's or Prometheus's JSON, or a table with a column of alert names.
bool isAlertExport(const TextFile& file);
void readAlerts(const TextFile& file, DownLedger& ledger);

/// iblinkinfo and ibqueryerrors.
bool isInfinibandList(const TextFile& file);
void readInfinibandList(const TextFile& file, DownLedger& ledger);

bool isSinfo(const TextFile& file);
void readSinfo(const TextFile& file, DownLedger& ledger);
/// Whether a node in a state such as "idle~" or "down+drain" is up; nothing if it is none of Slurm's. sinfo
/// cuts states to the width of their column.
std::optional<PortStatus> slurmStateNamed(const QString& state, bool mayBeCut = true);

bool isSyslog(const TextFile& file);
void readSyslog(const TextFile& file, DownLedger& ledger);

/// "show interfaces status" of Arista, Cisco and SONiC.
bool isInterfaceStatus(const TextFile& file);
void readInterfaceStatus(const TextFile& file, DownLedger& ledger);

bool isDownTable(const Fabric& fabric, const TextFile& file);
/// A table of devices and ports that can be nothing but such a list.
bool isTableOfPortStates(const TextFile& file);
void readDownTable(const TextFile& file, DownLedger& ledger);

/// What people type: "leaf1 swp3", "leaf1:swp3 200G", "leaf1--spine2".
void readDownLines(const TextFile& file, DownLedger& ledger);

} // namespace closeup
