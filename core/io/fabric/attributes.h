#pragma once

#include "core/io/fabric/wiring.h"

/// The meaning of the named values that DOT, GraphML, containerlab and tables attach to things. Keys that mean nothing
/// here are ignored. A bad value throws InputError with no location.
namespace closeup {

/// Takes a file's word for what a device is: "tor", "l3leaf", "host", "oob-switch".
void applyRole(Device& device, const QString& word);
void applyDeviceAttribute(Device& device, const QString& key, const QString& value);
void applyCableAttribute(Cable& cable, const QString& key, const QString& value);
void applyFabricAttribute(FileWiring& wiring, const QString& key, const QString& value);

/// A speed with or without a unit.
void applySpeed(Cable& cable, const QString& value);

using Attributes = QList<std::pair<QString, QString>>;
/// What an export writes so that the functions above restore it.
Attributes attributesOf(const Fabric& fabric);
Attributes attributesOf(const Fabric& fabric, NodeId node);

} // namespace closeup
