#pragma once

#include "core/model/fabric/element.h"

#include <optional>

namespace closeup {

/// What a user's text names: a node by name or id, a container, a rail (`rail3`, `p0.b1.rail3`), a glob, a link
/// (`A--B` is every cable between the two; `A:port--B:port` and `A:port` are one), or several of these joined by
/// " + ". An exact name wins over any other reading, and double quotes protect one. Devices and ports may be spelled
/// as findNamed and arcsOnPort take them. Throws InputError, with the nearest name, if nothing matches, and with the
/// candidates if several do.
Elements resolveName(const Fabric& fabric, const QString& text);

/// Finding the nearest name takes a pass over the fabric, which a long list of unknown names cannot afford for each.
enum class NameHint { Nearest, None };
Elements resolveName(const Fabric& fabric, const QString& text, NameHint hint);

/// The node or container of this name: exactly, or else in any case, with or without a domain, or by GUID or
/// InfiniBand's short name. It is quick for a name that is unknown. Throws InputError, with the candidates, if several
/// fit.
std::optional<Element> findNamed(const Fabric& fabric, const QString& text);

/// An endpoint by name, by id or by index; a name wins over an index. Throws InputError.
NodeId resolveEndpoint(const Fabric& fabric, const QString& text);

/// The node's name, or its id where the name is shared.
const QString& uniqueName(const Fabric& fabric, NodeId node);

/// Text that resolveName turns back into exactly these elements.
QString nameOf(const Fabric& fabric, const Element& element);
QString nameOf(const Fabric& fabric, const Elements& elements);

/// Nodes and containers whose names hold `text`, ignoring case: exact matches first, then the shortest names.
Elements searchNames(const Fabric& fabric, const QString& text, std::size_t maxResults);

/// As resolveName, for a name that must stand for one link.
LinkId resolveOneLink(const Fabric& fabric, const QString& text);

} // namespace closeup
