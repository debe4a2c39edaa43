#include "core/model/scenario/validation.h"

#include "core/model/base/error.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"
#include "core/model/fabric/gpu_catalogue.h"
#include "core/model/fabric/names.h"
#include "core/model/jobs/job_parameters.h"
#include "core/model/scenario/scenario_parameters.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace closeup {

void validatePathEnds(const Fabric& fabric, NodeId source, NodeId destination) {
    if (!fabric.isEndpoint(source) || !fabric.isEndpoint(destination))
        throw InputError(Text::tr("a path can be traced only between two endpoints"));
    if (source == destination)
        throw InputError(Text::tr("%1 is both ends of the path").arg(uniqueName(fabric, source)));
}

void validateRouting(const RoutingSettings& routing) {
    checkSettings(routingParameters(), routing, "routing.");
    if (routing.mode == RoutingMode::Tables && !routing.tables)
        throw InputError(Text::tr("routing by tables needs forwarding tables: open them, or give --routes"));
}

void validateFlowList(const Fabric& fabric, const FlowList& list) {
    for (const Flow& flow : *list.flows) {
        if (!fabric.isEndpoint(flow.source) || !fabric.isEndpoint(flow.destination))
            throw InputError(Text::tr("a flow names an endpoint that this fabric does not have"));
        if (!(flow.demandGbps >= 0 && flow.bytes >= 0 && flow.startUs >= 0 && std::isfinite(flow.startUs)))
            throw InputError(Text::tr("a flow's demand, size and start must not be negative"));
    }
    if (!list.triggers)
        return;
    const auto isMissing = [&](std::uint32_t flow) { return flow >= list.flows->size(); };
    for (const Trigger& trigger : *list.triggers) {
        if (std::ranges::any_of(trigger.after, isMissing) ||
            std::ranges::any_of(trigger.waiters, isMissing, &Trigger::Waiter::flow))
            throw InputError(Text::tr("a trigger names a flow that is not in its list"));
    }
}

void validatePatternFit(const Fabric& fabric, const Pattern& pattern, std::size_t memberCount) {
    const auto members = static_cast<double>(memberCount);
    const bool hasTarget = !pattern.target.empty();
    if (members < (hasTarget ? 1 : 2))
        throw InputError(
            Text::tr("%1 needs at least two endpoints, and has %2").arg(pattern.name, QString::number(memberCount)));
    if (patternKind(pattern.name).name == "ring" && pattern.value("stride") >= members)
        throw InputError(Text::tr("a ring of %1 needs a stride below that").arg(formatEndpointCount(fabric, members)));
    const auto targets = static_cast<double>(endpointsOf(fabric, pattern.target).size());
    if (hasTarget && targets == 0)
        throw InputError(Text::tr("the target %1 holds no endpoint").arg(nameOf(fabric, pattern.target)));
    const auto requireReceivers = [&](const QString& key, double max) {
        if (pattern.parameters.contains(key) && pattern.value(key) > max)
            throw InputError(Text::tr("%1=%2 is more than the %3 that can receive")
                                 .arg(key, formatExact(pattern.value(key)), formatEndpointCount(fabric, max)));
    };
    requireReceivers("count", hasTarget ? targets : members);
    requireReceivers("spots", hasTarget ? targets : members - 1);
}

void requireListable(double flowCount) {
    if (flowCount > limits::listedFlows)
        throw InputError(Text::tr("this traffic has %1 flows, counting each queue pair; the limit is %2")
                             .arg(formatNumber(flowCount), formatNumber(limits::listedFlows)));
}

void validateAlgorithms(const Fabric& fabric, const std::vector<Job>& jobs) {
    for (const Job& job : jobs) {
        const GpuFigures gpu = gpuFigures(fabric, job.gpu);
        if (job.algorithm != Algorithm::Nvls || (gpu.nvlsShare > 0 && gpu.nvlinkGbps > 0))
            continue;
        const QString lack = gpu.nvlsShare > 0 ? Text::tr("this fabric has no NVLink")
                                               : Text::tr("the %1's NVLink switches cannot reduce").arg(gpu.name);
        throw InputError(Text::tr("job \"%1\" asks for NVLS, but %2; algorithm=auto would fit").arg(job.name, lack));
    }
}

void validateJobList(const std::vector<Job>& jobs) {
    std::set<QString> names;
    for (const Job& job : jobs) {
        try {
            validateJob(job);
        } catch (const InputError& error) {
            throw InputError(Text::tr("job \"%1\": %2").arg(job.name, error.cause()));
        }
        if (!names.insert(job.name).second)
            throw InputError(Text::tr("two jobs are named \"%1\"").arg(job.name));
    }
}

} // namespace closeup
