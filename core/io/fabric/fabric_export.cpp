#include "core/io/fabric/fabric_export.h"

#include "core/io/fabric/formats.h"
#include "core/model/fabric/found_damage.h"

namespace closeup {

std::optional<FabricFormat> fabricFormatNamed(const QString& word) {
    const qsizetype index = QStringList{"csv", "dot", "graphml", "simai"}.indexOf(word.toLower());
    return index < 0 ? std::nullopt : std::optional(static_cast<FabricFormat>(index));
}

QByteArray exportFabric(const Fabric& noted, FabricFormat format) {
    const Fabric fabric(draftAsFound(noted));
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

QStringList exportWarnings(const Fabric& fabric, FabricFormat format) {
    return format == FabricFormat::SimAi ? simAiWarnings(fabric) : QStringList();
}

} // namespace closeup
