#include "core/model/fabric/titles.h"

#include "core/model/base/text.h"
#include "core/model/fabric/name_index.h"
#include "core/model/fabric/names.h"
#include "core/model/fabric/spelling.h"

#include <algorithm>

namespace closeup {

QString briefName(const Fabric& fabric, NodeId node) {
    const QString host = shortDeviceName(fabric.node(node).name);
    return host != fabric.node(node).name && fabric.nameIndex().nodes(host) == std::vector{node}
               ? host
               : uniqueName(fabric, node);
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

QString endpointsTitle(const Fabric& fabric) {
    if (fabric.gpus().total() != fabric.endpointCount())
        return Text::tr("Endpoints");
    return fabric.traits().nvlinkGbps > 0 ? Text::tr("GPUs") : Text::tr("Hosts");
}

QString endpointNoun(const Fabric& fabric) {
    if (fabric.gpus().total() != fabric.endpointCount())
        return Text::tr("NIC");
    return fabric.traits().nvlinkGbps > 0 ? Text::tr("GPU") : Text::tr("host");
}

} // namespace closeup
