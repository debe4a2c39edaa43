#include "core/io/fabric/check_file.h"

#include "core/fabric/names.h"
#include "core/io/text/csv_writer.h"

namespace closeup {

QByteArray anomaliesCsv(const Fabric& fabric, const Anomalies& anomalies) {
    CsvWriter csv({"kind", "severity", "elements", "text"});
    for (const Anomaly& anomaly : anomalies) {
        csv.text(anomalyKey(anomaly.kind)).text(anomaly.isProblem() ? u"problem" : u"doubtful");
        csv.text(nameOf(fabric, anomaly.elements)).text(anomaly.text).endRow();
    }
    return csv.bytes();
}

} // namespace closeup
