#pragma once

#include "core/io/fabric/wiring.h"

/// The readers behind readFabric, and the writers behind exportFabric. A reader takes its text from the Wiring.
namespace closeup {

bool isGraphMl(const TextFile& file);
bool isDot(const TextFile& file);
bool isContainerlab(const TextFile& file);
bool isSlurm(const TextFile& file);
bool isIbnetdiscover(const TextFile& file);
bool isIbPorts(const TextFile& file);
bool isNs3Topology(const TextFile& file);

void readGraphMl(Wiring& wiring);
void readDot(Wiring& wiring);
void readContainerlab(Wiring& wiring);
void readSlurm(Wiring& wiring);
void readIbnetdiscover(Wiring& wiring);
void readIbPorts(Wiring& wiring);
void readNs3Topology(Wiring& wiring);

/// Renames devices from a node-name map, or gives them roles from a table of devices.
void applyNodeFile(Wiring& wiring, const TextFile& nodes);
/// Tells each InfiniBand adapter's server from its description, and marks the switches' own aggregation nodes.
void describeAdapters(Wiring& wiring);

QByteArray writeDot(const Fabric& fabric);
QByteArray writeGraphMl(const Fabric& fabric);
QByteArray writeSimAi(const Fabric& fabric);

} // namespace closeup
