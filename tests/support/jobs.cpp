#include "tests/support/jobs.h"

#include "core/model/jobs/job_spec.h"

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

double ringStepS(double gigabytes, double gbps, int cables) {
    // The call, the NICs, the handshake and 1 µs for each cable.
    return (55 + 5 + 9 + cables) * 1e-6 + gigabytes * 8 / (gbps * 4096 / 4178);
}

} // namespace closeup::test
