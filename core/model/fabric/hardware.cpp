#include "core/model/fabric/hardware.h"

#include "core/model/base/limits.h"
#include "core/model/base/text.h"
#include "core/model/base/words.h"
#include "core/model/design/designer.h"
#include "core/model/fabric/fabric_edits.h"
#include "core/model/fabric/gpu_catalogue.h"

namespace closeup {

Parameters hardwareParameters() {
    using enum Parameter::Type;
    Parameter gpu = gpuParameter(Text::tr("Likeliest for the NICs"));
    gpu.defaultValue = 0;
    gpu.valueName = "NAME";
    gpu.help = Text::tr("The GPU, which brings its NVLink");
    return {gpu,
            {.key = "gpus_per_server",
             .title = Text::tr("GPUs per server"),
             .type = Whole,
             .min = 1,
             .max = maxGpusPerServer,
             .help = Text::tr("The GPUs behind a server's adapters or ports"),
             .blankMeans = Text::tr("One per NIC")},
            {.key = "nvlink_domain",
             .title = Text::tr("NVLink domain"),
             .type = Whole,
             .min = 1,
             .max = maxNvlinkDomain,
             .help = Text::tr("GPUs that share NVLink, such as 72 in an NVL72 rack"),
             .blankMeans = Text::tr("One server")},
            {.key = "nvlink_gbps",
             .title = Text::tr("NVLink per GPU"),
             .type = Real,
             .max = limits::linkGbps,
             .unit = "Gb/s",
             .help = Text::tr("NVLink for each GPU; 0 for none"),
             .blankMeans = Text::tr("The GPU's")}};
}

void stateHardware(HardwareChoice& choice, const QString& key, double value) {
    const Parameters parameters = hardwareParameters();
    parameterNamed(parameters, key).check(value);
    if (key == "gpu")
        choice.gpu = static_cast<GpuModel>(value);
    else if (key == "gpus_per_server")
        choice.gpusPerServer = static_cast<int>(value);
    else if (key == "nvlink_domain")
        choice.nvlinkDomain = static_cast<int>(value);
    else
        choice.nvlinkGbps = value;
}

std::optional<double> statedHardware(const HardwareChoice& choice, const QString& key) {
    if (key == "nvlink_gbps")
        return choice.nvlinkGbps;
    const int value = key == "gpu"               ? static_cast<int>(choice.gpu)
                      : key == "gpus_per_server" ? choice.gpusPerServer
                                                 : choice.nvlinkDomain;
    return value > 0 ? std::optional<double>(value) : std::nullopt;
}

HardwareChoice overruled(HardwareChoice earlier, const HardwareChoice& later) {
    const bool impliesNvlink = later.gpusPerServer > 1 || later.nvlinkDomain > 1;
    if (later.gpu != GpuModel::Auto || (impliesNvlink && earlier.nvlinkGbps == 0))
        earlier.nvlinkGbps.reset();
    for (const Parameter& parameter : hardwareParameters()) {
        if (const std::optional<double> value = statedHardware(later, parameter.key))
            stateHardware(earlier, parameter.key, *value);
    }
    return earlier;
}

HardwareChoice hardwareOf(const Fabric& fabric) {
    const FabricTraits& traits = fabric.traits();
    HardwareChoice choice{traits.isGpuAssumed ? GpuModel::Auto : traits.gpu, traits.gpusPerServer, traits.nvlinkDomain};
    if (traits.nvlinkGbps != gpuFigures(traits.gpu).nvlinkGbps)
        choice.nvlinkGbps = traits.nvlinkGbps;
    return choice;
}

void setHardware(FabricDraft& draft, const HardwareChoice& choice) {
    FabricTraits& traits = draft.traits;
    if (choice.gpu != GpuModel::Auto)
        traits.gpu = choice.gpu;
    else if (traits.gpu == GpuModel::Auto || !traits.isGpuAssumed)
        traits.gpu = likeliestGpu(draft);
    traits.isGpuAssumed = choice.gpu == GpuModel::Auto;
    traits.gpusPerServer = choice.gpusPerServer;
    traits.nvlinkDomain = choice.nvlinkDomain;
    traits.nvlinkGbps = choice.nvlinkGbps.value_or(gpuFigures(traits.gpu).nvlinkGbps);
}

FabricPtr withHardware(const Fabric& fabric, const HardwareChoice& choice) {
    // A design stays one, if its servers stay as they are.
    if (const DesignBrief* brief = fabric.brief();
        brief != nullptr && choice.gpusPerServer == 0 && choice.nvlinkDomain == brief->nvlinkDomain) {
        DesignBrief changed = *brief;
        changed.gpu = choice.gpu;
        changed.nvlinkGbps = choice.nvlinkGbps.value_or(gpuFigures(gpuOf(changed)).nvlinkGbps);
        return buildDesign(changed);
    }
    FabricDraft draft = fabric.draft();
    setHardware(draft, choice);
    // Older scenario files hold a sentence on the NVLink rate that their import assumed.
    if (draft.traits.nvlinkGbps != fabric.traits().nvlinkGbps)
        draft.traits.assumptions.removeIf([](const QString& sentence) { return sentence.contains(u"NVLink"); });
    return std::make_shared<Fabric>(std::move(draft));
}

QString describeHardware(const Fabric& fabric) {
    const FabricTraits& traits = fabric.traits();
    const GpuLayout& gpus = fabric.gpus();
    const QString& name = gpuFigures(traits.gpu).name;
    const QString gpu = traits.isGpuAssumed ? Text::tr("%1 (assumed)").arg(name) : name;
    const QString server = gpus.perServer() == gpus.endpointsPerServer()
                               ? Text::tr("%1 per server").arg(gpus.perServer())
                               : formatCount(gpus.endpointsPerServer(), Text::tr("%2 per server on %1 NIC"),
                                             Text::tr("%2 per server on %1 NICs"))
                                     .arg(gpus.perServer());
    const QString nvlink =
        gpus.perDomain() > 1
            ? Text::tr("NVLink %1 among %2").arg(formatRate(traits.nvlinkGbps), formatNumber(gpus.perDomain()))
            : Text::tr("no NVLink");
    return Text::tr("%1, %2, %3").arg(gpu, server, nvlink);
}

QString hardwareCaveat(const Fabric& fabric) {
    const FabricTraits& traits = fabric.traits();
    const GpuFigures& gpu = gpuFigures(traits.gpu);
    QStringList sentences{Text::tr("GPUs: %1.").arg(describeHardware(fabric))};
    if (traits.isGpuAssumed)
        sentences << Text::tr("The model follows from the NICs' speed; state it with --gpu or Fabric › Hardware.");
    if (traits.nvlinkDomain == 0 && gpu.nvlinkDomain > gpu.gpusPerServer)
        sentences << Text::tr("For racks that share NVLink, set the NVLink domain to %1.").arg(gpu.nvlinkDomain);
    if (fabric.gpus().perDomain() > fabric.gpus().perServer())
        sentences << Text::tr("Servers fill the NVLink domains in the order of their names.");
    if (fabric.gpus().perServer() < fabric.gpus().endpointsPerServer())
        sentences << Text::tr("Jobs use one NIC for each GPU, and leave the others idle.");
    return sentences.join(u' ');
}

QStringList fabricCaveats(const Fabric& fabric) {
    QStringList caveats = shownTexts(fabric.traits().assumptions);
    caveats << editNotes(fabric);
    if (fabric.traits().nvlinkGbps > 0)
        caveats << hardwareCaveat(fabric);
    return caveats;
}

} // namespace closeup
