#include "core/io/fabric/fabric_export.h"

#include "core/io/fabric/cabling.h"
#include "core/io/fabric/formats.h"

namespace closeup {

std::optional<FabricFormat> fabricFormatNamed(const QString& word) {
    const qsizetype index = QStringList{"csv", "dot", "graphml", "simai"}.indexOf(word.toLower());
    return index < 0 ? std::nullopt : std::optional(static_cast<FabricFormat>(index));
}

QByteArray exportFabric(const Fabric& fabric, FabricFormat format) {
    switch (format) {
    case FabricFormat::Dot:
        return writeDot(fabric);
    case FabricFormat::GraphMl:
        return writeGraphMl(fabric);
    case FabricFormat::SimAi:
        return writeSimAi(fabric);
    case FabricFormat::CablingCsv:
        break;
    }
    return writeCabling(fabric);
}

} // namespace closeup
