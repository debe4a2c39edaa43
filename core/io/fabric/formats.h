#pragma once

#include "core/io/fabric/wiring.h"

/// The readers behind readFabric, and the writers behind exportFabric. A reader takes its text from the FileWiring.
namespace closeup {

bool isGraphMl(const TextFile& file);
bool isDot(const TextFile& file);
bool isContainerlab(const TextFile& file);
bool isSlurm(const TextFile& file);
bool isIbnetdiscover(const TextFile& file);
bool isIbPorts(const TextFile& file);
bool isNs3Topology(const TextFile& file);

void readGraphMl(FileWiring& wiring);
void readDot(FileWiring& wiring);
void readContainerlab(FileWiring& wiring);
void readSlurm(FileWiring& wiring);
void readIbnetdiscover(FileWiring& wiring);
void readIbPorts(FileWiring& wiring);
void readNs3Topology(FileWiring& wiring);

/// Renames devices from a node-name map, or gives them roles from a table of devices.
void applyNodeFile(FileWiring& wiring, const TextFile& nodes);
/// Tells each InfiniBand adapter's server from its description, and marks the switches' own aggregation nodes.
void describeAdapters(FileWiring& wiring);

QByteArray writeDot(const Fabric& fabric);
QByteArray writeGraphMl(const Fabric& fabric);
QByteArray writeSimAi(const Fabric& fabric);

} // namespace closeup
