#include "core/model/fabric/gpu_catalogue.h"

#include "core/model/base/text.h"
#include "core/model/fabric/hardware_file.h"

#include <QJsonArray>
#include <QJsonObject>

#include <map>

namespace closeup {
namespace {

GpuFigures readGpu(const QJsonObject& entry) {
    GpuFigures gpu{.key = entry["key"].toString(),
                   .name = entry["name"].toString(),
                   .peakTflops = entry["peak_tflops"].toDouble(),
                   .nvlinkGbps = entry["nvlink_gbps"].toDouble(),
                   .nvlsShare = entry["nvls_share"].toDouble(),
                   .callUs = entry["call_us"].toDouble(),
                   .gpusPerServer = entry["gpus_per_server"].toInt(),
                   .nicsPerServer = entry["nics_per_server"].toInt(),
                   .nicGbps = entry["nic_gbps"].toDouble(),
                   .nvlinkDomain = entry["nvlink_domain"].toInt(),
                   .unverified = entry["unverified"].toVariant().toStringList()};
    if (entry.contains("assumed_from_nic_gbps"))
        gpu.assumedFromNicGbps = entry["assumed_from_nic_gbps"].toDouble();
    return gpu;
}

NcclFigures readNcclFigures() {
    const QJsonObject entry = readHardwareFile("gpus.json")["nccl"].toObject();
    return {.nvlinkHopUs = entry["nvlink_hop_us"].toDouble(),
            .handshakeUs = entry["handshake_us"].toDouble(),
            .lowLatencyShare = entry["low_latency_share"].toDouble(),
            .treeShare = entry["tree_share"].toDouble(),
            .allToAllShare = entry["all_to_all_share"].toDouble()};
}

std::vector<GpuFigures> readGpuCatalogue() {
    const QJsonArray entries = readHardwareFile("gpus.json")["gpus"].toArray();
    std::vector<GpuFigures> gpus;
    for (const auto& entry : entries)
        gpus.push_back(readGpu(entry.toObject()));
    return gpus;
}

} // namespace

const NcclFigures& ncclFigures() {
    static const NcclFigures figures = readNcclFigures();
    return figures;
}

const std::vector<GpuFigures>& gpuCatalogue() {
    static const std::vector<GpuFigures> catalogue = readGpuCatalogue();
    return catalogue;
}

const GpuFigures& gpuFigures(GpuModel model) {
    return gpuCatalogue().at(static_cast<std::size_t>(model) - 1);
}

GpuFigures gpuFigures(const Fabric& fabric, GpuModel model) {
    GpuFigures figures = gpuFigures(model == GpuModel::Auto ? fabric.traits().gpu : model);
    figures.nvlinkGbps = fabric.traits().nvlinkGbps;
    return figures;
}

Parameter gpuParameter(const QString& autoTitle) {
    Parameter parameter{.key = "gpu",
                        .title = Text::tr("GPU model"),
                        .type = Parameter::Type::Choice,
                        .choices = {"auto"},
                        .choiceTitles = {autoTitle}};
    for (const GpuFigures& gpu : gpuCatalogue()) {
        parameter.choices << gpu.key;
        parameter.choiceTitles << gpu.name;
    }
    return parameter;
}

GpuModel gpuNamed(const QString& key) {
    return static_cast<GpuModel>(gpuParameter({}).parse(key.toLower()));
}

GpuModel likeliestGpu(double portGbps, int ports) {
    // Two ports of 200 Gb/s are one NIC of 400. Beyond that, several ports are more often several NICs.
    constexpr double fastestDualPortGbps = 400;
    const double nicGbps = std::max(portGbps, std::min(portGbps * std::min(ports, 2), fastestDualPortGbps));
    const GpuFigures* likeliest = &gpuCatalogue().front();
    for (const GpuFigures& gpu : gpuCatalogue()) {
        if (gpu.assumedFromNicGbps > likeliest->assumedFromNicGbps && gpu.assumedFromNicGbps <= nicGbps)
            likeliest = &gpu;
    }
    return static_cast<GpuModel>(likeliest - gpuCatalogue().data() + 1);
}

GpuModel likeliestGpu(const FabricDraft& draft) {
    using Nic = std::pair<double, int>;
    IdVector<NodeId, Nic> nics(draft.nodes.size());
    for (const Link& link : draft.links) {
        for (const NodeId end : {link.lower, link.upper}) {
            auto& [portGbps, ports] = nics[end];
            portGbps = std::max(portGbps, link.gbps);
            ++ports;
        }
    }
    std::map<Nic, int> counts;
    for (const NodeId node : draft.nodes.ids()) {
        if (draft.nodes[node].isEndpoint() && nics[node].second > 0)
            ++counts[nics[node]];
    }
    const auto usual = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    return usual == counts.end() ? likeliestGpu(0, 0) : likeliestGpu(usual->first.first, usual->first.second);
}

} // namespace closeup
