#pragma once

#include "core/io/fabric/fabric_file.h"

namespace closeup::test {

/// Every link as "a:port b:port", the lesser end first, sorted; with " 400" after it if speeds are wanted.
inline QStringList linksInWords(const ImportedFabric& imported, bool withSpeeds = false) {
    const Fabric& fabric = *imported.fabric;
    const auto end = [&](NodeId node, const QString& port) {
        return fabric.node(node).name + (port.isEmpty() ? QString() : ':' + port);
    };
    QStringList links;
    for (const Link& link : fabric.draft().links) {
        QStringList words{end(link.lower, link.lowerPort), end(link.upper, link.upperPort)};
        words.sort();
        if (withSpeeds)
            words << QString::number(link.gbps);
        links << words.join(u' ');
    }
    links.sort();
    return links;
}

/// Endpoints, switches and links.
inline QList<std::size_t> sizeOfImport(const ImportedFabric& imported) {
    return {imported.fabric->endpointCount(), imported.fabric->switchCount(), imported.fabric->linkCount()};
}

} // namespace closeup::test
