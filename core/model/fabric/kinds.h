#pragma once

#include "core/model/fabric/element.h"

namespace closeup {

/// A server, or an endpoint that is in none.
struct CabledHost {
    Element element;
    QString name{};
    std::vector<NodeId> endpoints{};
    /// Its cables, whether from one endpoint or several.
    std::size_t cables = 0;
};

/// The hosts in sets that are meant to be built alike, so that each is judged only against its own: of one class, and
/// apart from the rest of it where a whole family of names is cabled in another way.
std::vector<std::vector<CabledHost>> hostsByKind(const Fabric& fabric);

/// The links in sets that are meant to be equally fast: in one network, between the same tiers, inside a chassis or
/// not, and from hosts of one kind.
std::vector<std::vector<LinkId>> linksByKind(const Fabric& fabric);

inline NetworkClass networkOf(const Fabric& fabric, LinkId link) {
    return fabric.node(fabric.link(link).upper).network;
}

/// The words for files and corrections, in the order of the enumerations: "compute", "back-end" and so on.
const QStringList& hostClassKeys();
const QStringList& networkKeys();
QString hostClassTitle(HostClass hostClass);
QString networkTitle(NetworkClass network);

} // namespace closeup
