#pragma once

#include "core/fabric/check/check.h"

namespace closeup {

/// A row for each anomaly: kind, severity, the elements as --fail takes them, and the sentence.
QByteArray anomaliesCsv(const Fabric& fabric, const Anomalies& anomalies);

} // namespace closeup
