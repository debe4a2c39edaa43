#pragma once

#include "core/io/text/text_file.h"
#include "core/model/fabric/element.h"
#include "core/model/traffic/demands.h"

namespace closeup {

struct TrafficFileOptions {
    /// The unit of the cells of a matrix, such as "Gb/s", "MB/s" or "bytes". Empty: as the file says, or else assumed.
    QString matrixUnit{};
    /// The unit of an htsim file's start times, "us" or "ps". Empty: assumed from their size.
    QString startUnit{};
};

struct ImportedTraffic : FileAccount {
    std::vector<Flow> flows;
    std::vector<Trigger> triggers;
    /// The rows or cells that name more than single endpoints.
    DemandList demands;
    /// The links that an htsim file declares failed.
    Elements failed;
    /// For people: "flow list", "matrix", "htsim connection matrix", "ns-3 flow file".
    QString format;
    /// What the file leaves unsaid, such as a matrix's unit. Results carry these.
    QStringList assumptions;
    /// The unit in which a matrix with no unit of its own was read; empty otherwise. The window offers a choice then.
    QString assumedUnit;
    /// Which of the options apply to this file.
    bool takesMatrixUnit = false;
    bool takesStartUnit = false;
};

/// Reads traffic in any known format, recognised by its contents: `readTraffic(fabric, readTextFile(path))`, or
/// `readTraffic(fabric, decodeText(tr("pasted text"), text.toUtf8()))`. Throws InputError.
ImportedTraffic readTraffic(const Fabric& fabric, const TextFile& file, const TrafficFileOptions& options = {});

/// Whether a file that was dropped on the window holds traffic rather than a fabric.
bool looksLikeTraffic(const TextFile& file);

/// The flows as a CSV list that readTraffic reads back.
QByteArray trafficCsv(const Fabric& fabric, const std::vector<Flow>& flows);

} // namespace closeup
