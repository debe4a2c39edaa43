#include "core/analysis/findings/hardware_notes.h"

#include "core/engine/workload/layout.h"
#include "core/engine/workload/placement.h"
#include "core/model/base/text.h"
#include "core/model/fabric/gpu_catalogue.h"
#include "core/model/fabric/hardware.h"

#include <set>

namespace closeup {

namespace {

QStringList siteNotes(const Fabric& fabric, const JobLayout& layout) {
    const auto crossesSites = [&](const Flow& flow) {
        return fabric.enclosing(flow.source, UnitKind::Pod) != fabric.enclosing(flow.destination, UnitKind::Pod);
    };
    std::vector<QStringList> phases(layout.jobs.size());
    for (const Transfer& transfer : layout.transfers) {
        if (std::ranges::any_of(transfer.flowsIn(layout.traffic->flows), crossesSites) &&
            !phases[transfer.job].contains(phaseTitle(transfer.phase)))
            phases[transfer.job] << phaseTitle(transfer.phase);
    }
    QStringList notes;
    for (std::size_t job = 0; job < phases.size(); ++job) {
        if (!phases[job].isEmpty())
            notes << Text::tr("%1 runs at several sites. What crosses between them: %2.")
                         .arg(layout.jobs[job].name, formatList(phases[job], phases[job].size()));
    }
    return notes;
}

} // namespace

QString gpuNamesOf(const Scenario& scenario) {
    QStringList names;
    for (const Job& job : scenario.workload.jobs)
        names << gpuFigures(*scenario.fabric, job.gpu).name;
    names.sort();
    names.removeDuplicates();
    return names.isEmpty() ? gpuFigures(scenario.fabric->traits().gpu).name : names.join(" + ");
}

QStringList hardwareNotes(const Scenario& scenario) {
    if (scenario.workload.jobs.empty())
        return {};
    const Fabric& fabric = *scenario.fabric;
    QStringList notes{hardwareCaveat(fabric)};
    for (const Job& job : scenario.workload.jobs) {
        const GpuFigures gpu = gpuFigures(fabric, job.gpu);
        if (job.gpu != GpuModel::Auto && job.gpu != fabric.traits().gpu)
            notes << Text::tr("%1 is timed on the %2 instead, with the fabric's NVLink.").arg(job.name, gpu.name);
        if (job.hasModel() && gpu.unverified.contains("peak_tflops"))
            notes << Text::tr("The %1's peak of %2 TFLOP/s is unverified; a job's efficiency scales it.")
                         .arg(gpu.name, formatNumber(gpu.peakTflops));
    }
    notes.removeDuplicates();
    return notes;
}

QStringList placementNotes(const Fabric& fabric, const JobLayout& layout) {
    constexpr int maxNamed = 4;
    QStringList notes = fabric.hasSites() ? siteNotes(fabric, layout) : QStringList();
    for (const JobPhase phase : {JobPhase::Tensor, JobPhase::Expert}) {
        QStringList names;
        for (std::size_t job = 0; job < layout.jobs.size(); ++job) {
            if (groupsAcrossDomains(fabric, layout.jobs[job], layout.ranks[job], phase) > 0)
                names << layout.jobs[job].name;
        }
        if (!names.isEmpty())
            notes << Text::tr(
                         "The %1 groups of %2 do not each fit in one NVLink domain, so %1 traffic crosses the fabric.")
                         .arg(phaseTitle(phase), formatList(names, maxNamed));
    }
    for (std::size_t job = 0; job < layout.jobs.size(); ++job) {
        const int rackGpus = fabric.gpus().perDomain();
        const double roomyGpus = gpusForWholeGroups(layout.jobs[job], std::max(1, rackGpus));
        if (rackGpus > fabric.gpus().perServer() && roomyGpus > static_cast<double>(fabric.gpus().total()))
            notes << Text::tr("With %1 racks, or %2 GPUs, each of the groups of %3 would lie in one rack.")
                         .arg(formatNumber(roomyGpus / rackGpus), formatNumber(roomyGpus), layout.jobs[job].name);
        if (layout.jobs[job].placement != Placement::Listed && mixesServerKinds(fabric, layout.ranks[job]))
            notes << Text::tr("Too few whole servers of one kind are free for %1, so it also runs on hosts with fewer "
                              "NICs, which slow it. Choose its servers with placement=.")
                         .arg(layout.jobs[job].name);
    }
    return notes;
}

QString hardwareDifference(const std::vector<const Scenario*>& scenarios) {
    QStringList names;
    QStringList descriptions;
    std::set<std::tuple<int, int, double>> servers;
    bool hasGpus = false;
    for (const Scenario* scenario : scenarios) {
        const Fabric& fabric = *scenario->fabric;
        names << gpuNamesOf(*scenario);
        descriptions << describeHardware(fabric);
        servers.emplace(fabric.gpus().perServer(), fabric.gpus().perDomain(), fabric.traits().nvlinkGbps);
        hasGpus = hasGpus || fabric.traits().nvlinkGbps > 0 || !scenario->workload.jobs.empty();
    }
    if (hasGpus && names.count(names.first()) < names.size())
        return Text::tr("The GPUs differ: %1. So the step times differ by more than the networks.")
            .arg(formatList(names, names.size()));
    if (hasGpus && servers.size() > 1)
        return Text::tr("Their servers or NVLink differ: %1.").arg(descriptions.join("; "));
    return {};
}

} // namespace closeup
