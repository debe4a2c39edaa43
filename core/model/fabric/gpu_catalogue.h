#pragma once

#include "core/model/base/parameter.h"
#include "core/model/fabric/fabric.h"

namespace closeup {

/// An entry of resources/hardware/gpus.json, which gives the sources.
struct GpuFigures {
    /// "h100" and "H100".
    QString key{};
    QString name{};
    /// Dense BF16.
    double peakTflops = 0;
    /// Achieved by a ring, per GPU and direction.
    double nvlinkGbps = 0;
    /// The share of that rate which reduction in the NVLink switches reaches; 0 if they cannot reduce.
    double nvlsShare = 0;
    /// What a call of NCCL takes, however little it sends.
    double callUs = 0;

    /// What it usually comes with. A fabric states its own.
    int gpusPerServer = 0;
    int nicsPerServer = 0;
    double nicGbps = 0;
    int nvlinkDomain = 0;

    /// Set for the GPU that is assumed behind NICs of this speed and above.
    std::optional<double> assumedFromNicGbps{};
    /// The keys of the figures that no source confirms.
    QStringList unverified{};
};

/// What NCCL achieves on any of them, from the same file.
struct NcclFigures {
    double nvlinkHopUs = 0;
    /// What sender and receiver spend at each hop to agree that data has arrived.
    double handshakeUs = 0;
    /// Shares of a ring's rate: that of the low-latency protocol, which needs no handshake, of a tree and of an
    /// all-to-all.
    double lowLatencyShare = 0;
    double treeShare = 0;
    double allToAllShare = 0;
};

const NcclFigures& ncclFigures();
const std::vector<GpuFigures>& gpuCatalogue();
/// The catalogue's entry for any model but Auto.
const GpuFigures& gpuFigures(GpuModel model);
/// What a job with this `gpu` runs on: that GPU, or the fabric's for Auto, and always with the fabric's NVLink rate.
GpuFigures gpuFigures(const Fabric& fabric, GpuModel model);

/// "gpu", a choice whose value is a GpuModel. People see Auto as `autoTitle`.
Parameter gpuParameter(const QString& autoTitle);
/// Throws InputError, which lists the names.
GpuModel gpuNamed(const QString& key);

/// The GPU that most often stands behind a NIC with so many ports of this speed.
GpuModel likeliestGpu(double portGbps, int ports);
/// Likewise, for the NIC that most endpoints have. Every link needs its speed.
GpuModel likeliestGpu(const FabricDraft& draft);

} // namespace closeup
