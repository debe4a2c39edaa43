#pragma once

#include "core/io/text/text_file.h"
#include "core/model/fabric/element.h"

#include <QHash>

#include <optional>

namespace closeup {

/// A port as a tool names it. Whatever the tool leaves out is empty.
struct PortName {
    /// By any name or GUID.
    QString device{};
    QString port{};
    /// A host's adapter or interface, such as "mlx5_3", where the tool names the host apart.
    QString adapter{};
    /// In place of the device.
    int lid = 0;

    QString text() const;
};

/// Finds a fabric's devices and ports by what monitoring tools call them. A name that could be several finds none.
class PortLookup {
public:
    explicit PortLookup(const Fabric& fabric);

    std::optional<Element> device(const QString& name) const;
    NodeId nodeWithLid(int lid) const { return byLid_.value(lid).first; }
    /// The arc that leaves by the port; none if the fabric has no cable there.
    ArcId arcOf(const PortName& name) const;
    /// The device that a file is named after, as in "leaf1_counters.txt" or "leaf1/counters.txt", and the word that
    /// follows it in the name. Both are empty if there is none.
    std::pair<QString, QString> deviceOfFile(const TextFile& file) const;

private:
    ArcId arcOn(NodeId node, const QString& port) const;
    ArcId arcOfInterface(const Element& host, const QString& interface) const;

    const Fabric& fabric_;
    /// A node, and an adapter's port.
    QHash<int, std::pair<NodeId, int>> byLid_;
    mutable QHash<QString, std::optional<Element>> devices_;
};

} // namespace closeup
