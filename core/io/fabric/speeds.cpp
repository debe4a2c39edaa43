#include "core/io/fabric/wiring.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"
#include "core/model/fabric/inference/clusters.h"

namespace closeup {
namespace {

constexpr double unstatedGbps = 100;

bool isHostLink(const FabricDraft& draft, const Link& link) {
    return draft.nodes[link.lower].isEndpoint();
}

/// The commonest speed among the links of one kind that have one.
double usualGbps(const FabricDraft& draft, bool ofHosts, double fallback) {
    std::vector<double> speeds;
    for (const Link& link : draft.links) {
        if (link.gbps > 0 && isHostLink(draft, link) == ofHosts)
            speeds.push_back(link.gbps);
    }
    return commonest(speeds, fallback).first;
}

/// Sizes the uplinks of each switch from the capacity below it, a tier at a time. Returns how many were too large.
int sizeUplinks(FabricDraft& draft, double oversubscription) {
    IdVector<NodeId, double> downGbps(draft.nodes.size());
    IdVector<NodeId, int> uplinks(draft.nodes.size());
    std::vector<Link*> rising;
    for (Link& link : draft.links) {
        if (draft.nodes[link.lower].tier < draft.nodes[link.upper].tier) {
            rising.push_back(&link);
            ++uplinks[link.lower];
        }
    }
    std::ranges::stable_sort(rising, {}, [&](const Link* link) { return draft.nodes[link->lower].tier; });
    int capped = 0;
    for (Link* link : rising) {
        if (link->gbps == 0) {
            const double wanted = downGbps[link->lower] / oversubscription / uplinks[link->lower];
            capped += wanted > limits::linkGbps ? 1 : 0;
            link->gbps = std::min(wanted, limits::linkGbps);
        }
        downGbps[link->upper] += link->gbps;
    }
    return capped;
}

double fillSpeeds(FabricDraft& draft, bool ofHosts, double gbps) {
    double filled = 0;
    for (Link& link : draft.links) {
        if (link.gbps == 0 && isHostLink(draft, link) == ofHosts) {
            link.gbps = gbps;
            ++filled;
        }
    }
    return filled;
}

} // namespace

void settleSpeedUnit(FileWiring& wiring) {
    std::vector<double> bare;
    for (const Cable& cable : wiring.cables) {
        if (cable.speedLacksUnit)
            bare.push_back(cable.gbps);
    }
    if (bare.empty())
        return;
    const auto [min, max] = std::ranges::minmax(bare);
    // No cable runs at 10,000 Gb/s, and no fabric is made of 1,000 Gb/s ones alone.
    const int thousands = max >= 1e10 || min >= 1e9   ? 3
                          : max >= 1e7 || min >= 1e6  ? 2
                          : max >= 1e4 || min == 1000 ? 1
                                                      : 0;
    for (Cable& cable : wiring.cables) {
        if (cable.speedLacksUnit)
            cable.gbps /= std::pow(1000.0, thousands);
        if (cable.gbps > limits::linkGbps)
            throw InputError(wiring.file.at(cable.line),
                             Text::tr("a link's speed must be at most %1 Gb/s").arg(formatNumber(limits::linkGbps)));
    }
    wiring.traits.assumptions << Text::tr("The file's speeds state no unit, and were read as %1.")
                                     .arg(QStringList{"Gb/s", "Mb/s", "kb/s", "bit/s"}[thousands]);
}

void assumeSpeeds(FabricDraft& draft, FileWiring& wiring, const ImportOptions& options) {
    QStringList& assumptions = draft.traits.assumptions;
    wiring.summary.lacksSpeeds = std::ranges::count(draft.links, 0.0, &Link::gbps) > 0;
    const double hostGbps =
        options.hostGbps > 0 ? options.hostGbps : usualGbps(draft, true, usualGbps(draft, false, unstatedGbps));
    const double trunkGbps = options.trunkGbps > 0 ? options.trunkGbps : usualGbps(draft, false, hostGbps);
    if (const double filled = fillSpeeds(draft, true, hostGbps); filled > 0)
        assumptions << formatCount(filled, Text::tr("The file gives no speed for %1 host link: %2 is assumed."),
                                   Text::tr("The file gives no speed for %1 host links: %2 is assumed."))
                           .arg(formatRate(hostGbps));
    if (wiring.summary.isMembershipOnly)
        assumptions << Text::tr(
            "The file gives membership, not cabling: one link stands for all the cables between two "
            "switches, so hash collisions and the loss of single cables do not show.");
    if (std::ranges::count(draft.links, 0.0, &Link::gbps) > 0 &&
        (options.oversubscription > 0 || (wiring.summary.isMembershipOnly && options.trunkGbps == 0))) {
        const double ratio = options.oversubscription > 0 ? options.oversubscription : 1;
        assumptions << Text::tr("Uplinks are sized for an assumed oversubscription of %1:1 at every switch.")
                           .arg(formatTrimmed(ratio, 3));
        if (const int capped = sizeUplinks(draft, ratio); capped > 0)
            assumptions << Text::tr("%1 of them are held to the limit of %2 for a link.")
                               .arg(formatNumber(capped), formatRate(limits::linkGbps));
    }
    if (const double filled = fillSpeeds(draft, false, trunkGbps); filled > 0)
        assumptions << formatCount(filled,
                                   Text::tr("The file gives no speed for %1 link between switches: %2 is assumed."),
                                   Text::tr("The file gives no speed for %1 links between switches: %2 is assumed."))
                           .arg(formatRate(trunkGbps));
}

} // namespace closeup
