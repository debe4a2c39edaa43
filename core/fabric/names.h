#pragma once

#include "core/fabric/element.h"

namespace closeup {

/// What a user's text names: a node by name or id, a container, a rail (`rail3`, `p0.b1.rail3`), a glob, a link
/// (`A--B` is every cable between the two; `A:port--B:port` and `A:port` are one), or several of these joined by
/// " + ". An exact name wins over any other reading, and double quotes protect one.
/// Throws InputError, with the nearest name, if nothing matches, and with their ids if nodes share the name.
Elements resolveName(const Fabric& fabric, const QString& text);

/// An endpoint by name, by id or by index; a name wins over an index. Throws InputError.
NodeId resolveEndpoint(const Fabric& fabric, const QString& text);

/// The node's name, or its id where the name is shared.
const QString& uniqueName(const Fabric& fabric, NodeId node);

/// Text that resolveName turns back into exactly these elements.
QString nameOf(const Fabric& fabric, const Element& element);
QString nameOf(const Fabric& fabric, const Elements& elements);

/// Nodes and containers whose names hold `text`, ignoring case: exact matches first, then the shortest names.
Elements searchNames(const Fabric& fabric, const QString& text, std::size_t mostResults);

} // namespace closeup
