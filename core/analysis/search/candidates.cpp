#include "core/analysis/search/candidates.h"

#include "core/engine/workload/placement.h"
#include "core/model/base/error.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"
#include "core/model/design/chip_catalogue.h"
#include "core/model/design/sizer.h"
#include "core/model/fabric/gpu_catalogue.h"

#include <algorithm>
#include <cmath>

namespace closeup {
namespace {

/// The slowest ports, and so the most, that take a NIC's port and leave none of the chip unused; 0 if there are none.
double switchPortGbps(const SwitchChip& chip, double nicPortGbps) {
    double gbps = chip.portGbps;
    while (gbps / 2 >= nicPortGbps && chip.portsAt(gbps / 2) == 2 * chip.portsAt(gbps))
        gbps /= 2;
    return gbps >= nicPortGbps && nicPortGbps >= slowestChipPortGbps ? gbps : 0;
}

QString candidateName(const DesignBrief& brief, bool namesGpu) {
    QStringList parts{chipOf(brief)->name, Text::tr("%1 tiers").arg(brief.tiers)};
    if (namesGpu)
        parts.prepend(gpuFigures(brief.gpu).name);
    if (brief.nvlinkDomain > 0)
        parts.prepend(Text::tr("%1 racks").arg(brief.gpus / brief.nvlinkDomain));
    if (brief.nicPorts > 1)
        parts << Text::tr("%1 planes").arg(brief.nicPorts);
    parts << formatTrimmed(brief.torOversubscription * brief.spineOversubscription) + ":1";
    if (!brief.hasRails)
        parts << Text::tr("no rails");
    return parts.join(", ");
}

/// Full ToRs may hold far more GPUs than were asked for, which would count against a design's cost. Smaller groups
/// are kept to whole racks, or else to multiples of the eight servers that an expert group commonly takes.
DesignBrief trimmedToSize(DesignBrief brief) {
    const ClosDesign full = designFor(brief);
    const int together = brief.nvlinkDomain > 0 ? brief.nvlinkDomain / brief.gpusPerServer : 8;
    const double bunches = std::ceil(full.serversPerGroup * brief.gpus / full.gpus() / together);
    if (bunches * together < full.serversPerGroup)
        brief.serversPerGroup = static_cast<int>(bunches) * together;
    return brief;
}

class CandidateList {
public:
    explicit CandidateList(const SearchSpace& space) : space_(space) {}

    void addFamily(GpuModel model, int chipIndex, int nicPorts) {
        const GpuFigures& gpu = gpuFigures(model);
        const SwitchChip& chip = chipCatalogue()[chipIndex];
        const double portGbps = switchPortGbps(chip, gpu.nicGbps / nicPorts);
        // A split NIC sprays its packets, which is a feature of Ethernet.
        if (portGbps == 0 || (nicPorts > 1 && chip.isInfiniBand))
            return;
        DesignBrief brief = briefWith({{"gpus", space_.gpus},
                                       {"gpu", static_cast<int>(model)},
                                       {"chip", chipIndex},
                                       {"port_gbps", portGbps},
                                       {"nic_ports", nicPorts},
                                       {"nvlink_domain", gpu.nvlinkDomain > gpu.gpusPerServer ? gpu.nvlinkDomain : 0}});
        for (const int gpus : sizesWithRacksOf(brief.nvlinkDomain)) {
            brief.gpus = gpus;
            for (const bool hasRails : {true, false}) {
                brief.hasRails = hasRails;
                if (hasRails || nicPorts == 1)
                    addShapes(brief);
            }
        }
    }

    std::vector<DesignBrief> briefs() const { return briefs_; }

private:
    std::vector<int> sizesWithRacksOf(int rackGpus) const {
        if (rackGpus == 0)
            return {space_.gpus};
        std::vector<int> sizes{(space_.gpus + rackGpus - 1) / rackGpus * rackGpus};
        double roomyGpus = 0;
        for (const Job& job : space_.jobs)
            roomyGpus += gpusForWholeGroups(job, rackGpus);
        if (roomyGpus > sizes.front() && roomyGpus <= limits::endpoints)
            sizes.push_back(static_cast<int>(roomyGpus));
        return sizes;
    }

    void addShapes(DesignBrief brief) {
        bool isFlat = false;
        if (std::ranges::count(space_.tiers, 2) > 0) {
            brief.tiers = 2;
            isFlat = add(brief);
            brief.torOversubscription = 3;
            add(brief);
        }
        if (isFlat || std::ranges::count(space_.tiers, 3) == 0)
            return;
        brief.tiers = 3;
        brief.torOversubscription = 1;
        for (const double ratio : {1, 3, 7}) {
            brief.spineOversubscription = ratio;
            add(brief);
        }
    }

    /// Returns whether it fits.
    bool add(DesignBrief brief) {
        std::tuple<ClosDesign, GpuModel, bool> built{{}, brief.gpu, chipOf(brief)->isInfiniBand};
        try {
            brief = trimmedToSize(brief);
            std::get<ClosDesign>(built) = designFor(brief);
        } catch (const InputError&) {
            return false;
        }
        if (std::ranges::find(built_, built) == built_.end()) {
            built_.push_back(built);
            brief.name = candidateName(brief, space_.gpuModels.size() > 1);
            briefs_.push_back(brief);
        }
        return true;
    }

    const SearchSpace& space_;
    std::vector<DesignBrief> briefs_;
    std::vector<std::tuple<ClosDesign, GpuModel, bool>> built_;
};

} // namespace

std::vector<DesignBrief> candidateDesigns(const SearchSpace& space) {
    CandidateList list(space);
    for (const int nicPorts : space.nicPorts) {
        for (const int chip : space.chips) {
            for (const GpuModel model : space.gpuModels)
                list.addFamily(model, chip, nicPorts);
        }
    }
    return list.briefs();
}

} // namespace closeup
