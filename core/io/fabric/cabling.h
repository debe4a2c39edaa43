#pragma once

#include "core/io/fabric/wiring.h"
#include "core/io/text/table_reader.h"

namespace closeup {

/// The columns of a cabling table, each known by its first heading.
const std::vector<ColumnSpec>& cablingColumns();

/// Returns false, having read nothing, if no columns were chosen and the headings are not recognised.
bool readCabling(FileWiring& wiring, const ImportOptions& options);

QByteArray writeCabling(const Fabric& fabric);

} // namespace closeup
