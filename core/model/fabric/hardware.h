#pragma once

#include "core/model/base/parameter.h"
#include "core/model/fabric/fabric.h"

namespace closeup {

constexpr int maxGpusPerServer = 1024;
constexpr int maxNvlinkDomain = 4096;

/// What a user or a file says of the servers. Whatever is left at its default is not stated.
struct HardwareChoice {
    GpuModel gpu = GpuModel::Auto;
    int gpusPerServer = 0;
    int nvlinkDomain = 0;
    /// Per GPU and direction; 0 for none.
    std::optional<double> nvlinkGbps{};

    bool operator==(const HardwareChoice&) const = default;
};

/// "gpu", "gpus_per_server", "nvlink_domain" and "nvlink_gbps", as flags, fields and attributes of files name them.
Parameters hardwareParameters();
/// Sets the value of one of hardwareParameters. Throws InputError if it is out of range.
void stateHardware(HardwareChoice& choice, const QString& key, double value);
/// That value, if it is stated.
std::optional<double> statedHardware(const HardwareChoice& choice, const QString& key);

/// `earlier`, but for what `later` states. A GPU brings its own NVLink rate.
HardwareChoice overruled(HardwareChoice earlier, const HardwareChoice& later);
/// The least that must be stated to give a fabric the hardware that it has.
HardwareChoice hardwareOf(const Fabric& fabric);
/// What is not stated becomes the likeliest GPU for the NICs, one for each endpoint, with its NVLink in each server.
void setHardware(FabricDraft& draft, const HardwareChoice& choice);
/// The same network, with the same ids. Throws InputError.
FabricPtr withHardware(const Fabric& fabric, const HardwareChoice& choice);

/// "H100 (assumed), 8 per server, NVLink 2,944 Gb/s among 8".
QString describeHardware(const Fabric& fabric);
/// The sentence that names the hardware beside a result, and says how to change it if it was assumed.
QString hardwareCaveat(const Fabric& fabric);
/// What was assumed to build a fabric, and its hardware if it has GPUs, in the present language.
QStringList fabricCaveats(const Fabric& fabric);

} // namespace closeup
