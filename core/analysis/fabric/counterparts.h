#pragma once

#include "core/model/fabric/fabric.h"

namespace closeup {

/// A node as both a fabric and its design know it. One may name a host where the other names its adapters, or a
/// director where the other names its chips; then all the parts have the name of the whole.
struct SharedName {
    /// Equal for what is one device in both. Where the other has no such device, it is like no other key.
    QString key{};
    bool isShared = false;
    /// The node is only a part of what the key names.
    bool isPart = false;
};

using SharedNames = IdVector<NodeId, SharedName>;

/// For the fabric, and for its design. Case and domain names do not count.
std::pair<SharedNames, SharedNames> shareNames(const Fabric& fabric, const Fabric& design);

/// Whether two files mean one port: "Port 7", "swp7" and "7" do, and an unnamed port may be any.
bool isSamePort(const QString& left, const QString& right);

} // namespace closeup
