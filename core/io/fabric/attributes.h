#pragma once

#include "core/io/fabric/wiring.h"

#include <functional>

/// The meaning of the named values that DOT, GraphML, containerlab and tables attach to things. Each "apply" returns
/// whether the value meant anything. A bad value throws InputError with no location.
namespace closeup {

bool isRoleKey(const QString& key);
bool isLabelKey(const QString& key);

/// Takes a file's word for what a device is: "tor", "l3leaf", "host", "oob-switch".
bool applyRole(Device& device, const QString& word);
bool applyDeviceAttribute(Device& device, const QString& key, const QString& value);
bool applyCableAttribute(Cable& cable, const QString& key, const QString& value);
bool applyFabricAttribute(FileWiring& wiring, const QString& key, const QString& value);

/// For the devices that have no role. Cumulus names a switch's ports "swp1" and up, and a host's "eth1" and up.
void takeRolesFromPorts(FileWiring& wiring);

/// A Cumulus or SONiC switch forwards nothing through eth0.
void leaveOutManagementPorts(FileWiring& wiring, const std::function<bool(NodeId)>& isSuchSwitch);

using Attributes = QList<std::pair<QString, QString>>;
/// What an export writes so that the functions above restore it.
Attributes attributesOf(const Fabric& fabric);
Attributes attributesOf(const Fabric& fabric, NodeId node);

} // namespace closeup
