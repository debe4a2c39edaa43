#include "core/model/design/designer.h"

#include "core/model/base/text.h"
#include "core/model/design/chip_catalogue.h"

#include <algorithm>
#include <cmath>

namespace closeup {
namespace {

QStringList assumptionsOf(const DesignBrief& brief, const ClosDesign& design) {
    QStringList sentences;
    if (design.gpusPerNic > 1)
        sentences << Text::tr("%1 GPUs share each NIC. Each has a link of its own with an equal, fixed part of "
                              "the NIC's speed.")
                         .arg(design.gpusPerNic);
    if (design.sites() > 1)
        sentences << Text::tr("The sites' top switches are joined directly, with 5 µs of delay for each km, and with "
                              "buffers that are taken to be deep enough for it.");
    const SwitchChip* chip = chipOf(brief);
    if (chip != nullptr && chip->isUnverifiedAs(brief.switchPorts))
        sentences
            << Text::tr("That a %1 can be divided into %2 ports is unverified.").arg(chip->name).arg(brief.switchPorts);
    return sentences;
}

} // namespace

FabricPtr buildDesign(const DesignBrief& brief) {
    const ClosDesign design = designFor(brief);
    const SwitchChip* chip = chipOf(brief);
    FabricTraits traits{
        .name = brief.name.isEmpty() ? Text::tr("Design of %1 GPUs").arg(formatNumber(design.gpus())) : brief.name,
        .description =
            Text::tr("%1 tiers of %2 × %3G switches")
                .arg(formatNumber(brief.tiers), formatNumber(brief.switchPorts), formatTrimmed(brief.portGbps)),
        .switchModel = chip != nullptr ? chip->name : QString(),
        .nvlinkGbps = brief.nvlinkGbps,
        .gpu = gpuOf(brief),
        .isGpuAssumed = brief.gpu == GpuModel::Auto,
        .nvlinkDomain = brief.nvlinkDomain,
        .assumptions = assumptionsOf(brief, design),
        .isInfiniBand = chip != nullptr && chip->isInfiniBand,
        .splitNicGbps = brief.nicPorts > 1 ? brief.nicPorts * brief.nicGbps : 0};
    return std::make_shared<Fabric>(generateClos(design, std::move(traits)), std::make_shared<DesignBrief>(brief));
}

QStringList describeDesign(const DesignBrief& brief) {
    const ClosDesign design = designFor(brief);
    const QStringList rows{Text::tr("%1 ToRs"), Text::tr("%1 spines"), Text::tr("%1 cores")};
    QStringList sentences;
    for (const TierBudget& tier : portBudget(design)) {
        QString sentence = Text::tr("%1: %2 ports down, %3 up, %4 free")
                               .arg(rows[tier.tier - torTier].arg(formatNumber(tier.switches)),
                                    formatNumber(tier.portsDown), formatNumber(tier.portsUp),
                                    formatNumber(tier.ports - tier.portsDown - tier.portsUp - tier.portsAcross));
        if (tier.oversubscription > 0)
            sentence += " (" + formatTrimmed(tier.oversubscription, 2) + ":1)";
        if (tier.portsAcross > 0)
            sentence = Text::tr("%1, and up to %2 to other sites").arg(sentence, formatNumber(tier.portsAcross));
        sentences << sentence;
    }
    if (design.networks > 1)
        sentences << Text::tr("%1 planes, which meet only in the servers").arg(design.networks);
    if (brief.nvlinkDomain > brief.gpusPerServer)
        sentences << Text::tr("Racks of %1 trays: %2")
                         .arg(formatNumber(1.0 * brief.nvlinkDomain / brief.gpusPerServer),
                              formatNumber(std::ceil(design.gpus() / brief.nvlinkDomain)));
    if (const SiteLinks links = siteLinksOf(design); links.switches > 0)
        sentences << Text::tr("%1 sites, every two joined by %2 × %3 over %4 km")
                         .arg(formatNumber(design.sites()), formatNumber(1.0 * links.switches * links.cablesOfSwitch),
                              formatRate(links.gbps), formatTrimmed(design.siteKm, 2));
    if (design.gpus() != brief.gpus)
        sentences << Text::tr("Rounded up to %1 GPUs, for equal groups and blocks").arg(formatNumber(design.gpus()));
    return sentences;
}

} // namespace closeup
