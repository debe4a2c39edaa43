#include "tests/support/jobs.h"

#include "core/workload/job_spec.h"

namespace closeup::test {

JobsResultPtr timedJobs(const FabricState& state, const QStringList& specs, const RoutingSettings& routing,
                        TrafficPtr background) {
    Workload workload;
    for (const QString& spec : specs)
        workload = withJob(workload, parseJob(state.fabric(), spec));
    return timeJobs(layOutJobs(state.fabric(), workload.jobs, std::move(background), 1),
                    std::make_shared<Router>(state, routing, 1));
}

JobReport reportOf(const FabricState& state, const QString& spec, const RoutingSettings& routing) {
    return timedJobs(state, {spec}, routing)->reports.front();
}

} // namespace closeup::test
