#include "core/fabric/titles.h"

#include "core/fabric/name_index.h"
#include "core/fabric/names.h"

#include <QRegularExpression>

#include <algorithm>

namespace closeup {

QString switchHostName(const QString& description) {
    // The chips of a director have a slot before the U1, and share their host name.
    static const QRegularExpression form(R"(\AMF0;([^:;]+):\w+/U1\z)");
    return description.startsWith(u"MF0;") ? form.match(description).captured(1) : QString();
}

QString briefName(const Fabric& fabric, NodeId node) {
    const QString host = switchHostName(fabric.node(node).name);
    return !host.isEmpty() && fabric.nameIndex().nodes(host) == std::vector{node} ? host : uniqueName(fabric, node);
}

QString portTitle(const Fabric& fabric, ArcId arc) {
    const QString& port = fabric.fromPort(arc);
    return briefName(fabric, fabric.from(arc)) + (port.isEmpty() ? QString() : u':' + port);
}

QString pairTitle(const Fabric& fabric, NodeId from, NodeId to) {
    return briefName(fabric, from) + QStringLiteral(" → ") + briefName(fabric, to);
}

QString arcTitle(const Fabric& fabric, ArcId arc) {
    return pairTitle(fabric, fabric.from(arc), fabric.to(arc));
}

QString briefPairTitle(const Fabric& fabric, NodeId from, NodeId to) {
    const QString first = briefName(fabric, from);
    const QString second = briefName(fabric, to);
    const qsizetype alike = std::ranges::mismatch(first, second).in1 - first.begin();
    const qsizetype shared = first.first(alike).lastIndexOf(u'.') + 1;
    return first + (shared > 0 ? QStringLiteral(" → …") : QStringLiteral(" → ")) + second.sliced(shared);
}

} // namespace closeup
