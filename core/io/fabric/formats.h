#pragma once

#include "core/io/fabric/wiring.h"
#include "core/io/text/table_reader.h"

/// The readers behind readFabric, and the writers behind exportFabric. A reader takes its text from the FileWiring.
namespace closeup {

bool isAirJson(const TextFile& file);
bool isNetqJson(const TextFile& file);
bool isSlurmYaml(const TextFile& file);
bool isHtsimTopology(const TextFile& file);
bool isGraphMl(const TextFile& file);
bool isDot(const TextFile& file);
bool isContainerlab(const TextFile& file);
bool isSlurm(const TextFile& file);
bool isInfiniBandDump(const TextFile& file);
bool isNs3Topology(const TextFile& file);
bool isLldp(const TextFile& file);
bool isTierTable(const TextFile& file);

void readAirJson(FileWiring& wiring);
void readNetqJson(FileWiring& wiring);
void readSlurmYaml(FileWiring& wiring);
void readHtsimTopology(FileWiring& wiring);
void readGraphMl(FileWiring& wiring);
void readDot(FileWiring& wiring);
void readContainerlab(FileWiring& wiring);
void readSlurm(FileWiring& wiring);
void readInfiniBandDump(FileWiring& wiring);
void readNs3Topology(FileWiring& wiring);
void readLldp(FileWiring& wiring);
void readTierTable(FileWiring& wiring);

/// Renames devices from a node-name map, or gives them roles from a table of devices.
void applyNodeFile(FileWiring& wiring, const TextFile& nodes);
/// Tells each InfiniBand adapter's server from its description.
void describeAdapters(FileWiring& wiring);

QByteArray writeDot(const Fabric& fabric);
QByteArray writeGraphMl(const Fabric& fabric);
QByteArray writeSimAi(const Fabric& fabric);
QStringList simAiWarnings(const Fabric& fabric);

/// The columns of a cabling table, each known by its first heading.
const std::vector<ColumnSpec>& cablingColumns();
const ColumnSpec& cablingColumn(const QString& key);
/// Nothing if the headings, or the chosen columns, are not found.
std::optional<TableReader> findCablingTable(const TextFile& file, ColumnMap chosen);
/// A cable with the row's line and speed, and no ends yet. Throws InputError.
Cable cableOfRow(const TableReader& table, int speedColumn);

/// Returns false, having read nothing, if no columns were chosen and the headings are not recognised.
bool readCabling(FileWiring& wiring, const ImportOptions& options);

QByteArray writeCabling(const Fabric& fabric);

} // namespace closeup
