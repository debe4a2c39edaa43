#include "tests/core/studies/study_scenarios.h"

#include "core/engine/bisection/bisection.h"
#include "core/engine/evaluate/evaluate.h"
#include "core/engine/evaluate/reach.h"
#include "core/engine/solver/solution.h"
#include "core/engine/workload/timing.h"
#include "core/model/design/clos.h"
#include "core/model/fabric/names.h"
#include "core/model/jobs/job_spec.h"

#include <algorithm>
#include <cmath>

namespace closeup::test {

FabricPtr smallCluster() {
    return std::make_shared<Fabric>(generateClos({.gpusPerServer = 2,
                                                  .serversPerGroup = 4,
                                                  .groupsPerBlock = 2,
                                                  .spinesPerBlock = 2,
                                                  .pods = 3,
                                                  .coresPerPlane = 4,
                                                  .switchPorts = 12},
                                                 {.name = "small", .nvlinkGbps = 1880}));
}

Scenario studyScenario(const FabricPtr& fabric, const QString& failed, const QString& traffic) {
    Scenario scenario{.fabric = fabric};
    if (!failed.isEmpty())
        scenario.failures = withFailed({}, resolveName(*fabric, failed));
    if (!traffic.isEmpty())
        scenario.traffic.parts.push_back({parsePattern(*fabric, traffic)});
    return scenario;
}

Scenario withFlows(Scenario scenario, std::vector<Flow> flows) {
    scenario.traffic.parts.push_back({makeFlowList(std::move(flows))});
    return scenario;
}

Scenario withJobs(Scenario scenario, const QStringList& specs) {
    for (const QString& spec : specs)
        scenario.workload = withJob(scenario.workload, parseJob(*scenario.fabric, spec));
    return scenario;
}

Impact impactByHand(Scenario scenario, const Failures& failures) {
    scenario.failures = failures;
    const ResultPtr result = evaluate(scenario);
    const SolutionTotals& totals = result->solution->totals;
    Impact impact{static_cast<double>(result->reach->cutOffCount()), totals.unroutableFlows, totals.deliveredGbps,
                  result->bisection->gbps};
    for (std::size_t job = 0; job < scenario.workload.jobs.size(); ++job)
        impact.jobSlowdowns.push_back(result->jobs->reports[job].slowdown);
    return impact;
}

QString difference(const Impact& actual, const Impact& expected) {
    const auto text = [](const Impact& impact) {
        QStringList numbers;
        for (const double value : {impact.endpointsCutOff, impact.unroutableFlows, impact.deliveredGbps,
                                   impact.bisectionGbps, impact.jobsStopped(), impact.worstRunningSlowdown()})
            numbers << QString::number(value, 'g', 14);
        return numbers.join(' ');
    };
    Impact aligned = actual;
    aligned.healthyStepsS = expected.healthyStepsS;
    if (std::abs(actual.deliveredGbps - expected.deliveredGbps) <= 1e-6)
        aligned.deliveredGbps = expected.deliveredGbps;
    return aligned == expected ? QString() : text(actual) + ", not " + text(expected);
}

Cell cellOf(const Table& table, std::size_t row, const QString& key) {
    return table.row(row).at(std::ranges::find(table.columns, key, &Column::key) - table.columns.begin());
}

Failures failuresOf(const Table& table, std::size_t row) {
    Scenario scenario;
    table.applyCase(row, scenario);
    return scenario.failures;
}

double figureOf(const Report& report, const QString& key) {
    const Figure* figure = findFigure(report.figures, key);
    return figure != nullptr ? figure->value.value_or(NAN) : NAN;
}

RunControl stopAt(double fraction) {
    const std::stop_source source;
    return {source.get_token(), [source, fraction](double reached) {
                if (reached >= fraction)
                    source.request_stop();
            }};
}

} // namespace closeup::test
