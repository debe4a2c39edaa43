#include "core/analysis/studies/sweep.h"
#include "core/engine/evaluate/evaluate.h"
#include "core/io/presets/presets.h"
#include "core/model/base/parallel.h"
#include "core/model/jobs/job_spec.h"
#include "core/model/scenario/scenario.h"
#include "tests/bench/bench.h"

namespace closeup::bench {

CLOSEUP_BENCHMARK(12, failureSweep) {
    Scenario scenario{.fabric = loadPreset("megascale-12k"), .draws = {.count = 1}};
    scenario.traffic.parts.push_back({Pattern{"permutation"}});
    const auto sweepOf = [&](SweepKind kind, std::size_t cases) {
        return measure([&] { require(runSweep(scenario, {kind})->cases.size() == cases, "every case is swept"); });
    };
    reportWithin("Sweep of all 512 switches, 12k", sweepOf(SweepKind::Switch, 512), 10);
    const Timing links = sweepOf(SweepKind::Link, 24576);
    reportWithin("Sweep of all 24,576 links, 12k", links, 60);

    Scenario failed = scenario;
    failed.failures = {{LinkId(scenario.fabric->linkCount() / 2)}};
    Timing fresh;
    withThreadLimit(1, [&] { fresh = measure([&] { evaluate(failed); }); });
    reportFaster("One link of that sweep", links.dividedBy(24576), {"A fresh solve on one thread", fresh}, 10);
}

CLOSEUP_BENCHMARK(13, failureSweepWithJobs) {
    Scenario scenario{.fabric = loadPreset("megascale-12k"), .draws = {.count = 1}};
    scenario.workload = withJob({}, parseJob(*scenario.fabric, "gpt-175b:gpus=12288,batch=6144"));
    report("Sweep of all 512 switches, 12k, gpt-175b on every GPU", measure([&] { runSweep(scenario, {}); }));
}

} // namespace closeup::bench
