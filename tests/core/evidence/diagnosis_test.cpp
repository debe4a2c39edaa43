#include "core/analysis/evidence/fabric_changes.h"
#include "core/analysis/evidence/readings.h"
#include "core/analysis/evidence/suspects.h"
#include "core/analysis/findings/findings.h"
#include "core/analysis/report/analysis.h"
#include "core/engine/evaluate/evaluate.h"
#include "core/engine/solver/solution.h"
#include "core/engine/workload/timing.h"
#include "core/io/evidence/evidence_files.h"
#include "core/io/scenario/scenario_file.h"
#include "core/io/scenario/source.h"
#include "core/model/fabric/names.h"
#include "core/model/jobs/job_spec.h"
#include "tests/support/fabrics.h"
#include "tests/support/flows.h"
#include "tests/support/paths.h"
#include "tests/support/scenarios.h"
#include "tests/support/subnets.h"
#include "tests/support/suite.h"

namespace closeup::test {

class DiagnosisTest : public QObject {
    Q_OBJECT
    static ResultPtr loadOf(const Scenario& scenario) { return evaluate(scenario, {.stages = loadOnly}); }

    /// The sum of the differences over the sum of the true loads.
    static double loadError(const Scenario& truth, const Scenario& model) {
        const ResultPtr real = loadOf(truth);
        const ResultPtr modelled = loadOf(model);
        double off = 0;
        double all = 0;
        for (const ArcId arc : truth.fabric->arcs()) {
            off += std::abs(real->solution->loadGbps[arc] - modelled->solution->loadGbps[arc]);
            all += real->solution->loadGbps[arc];
        }
        return off / all;
    }

    /// Probes with 3 % of noise, over the paths of a hash seed that the scenario does not know.
    static Scenario probed(Scenario scenario, LinkId slow, Random& random, int count) {
        const Router router(FabricState(scenario.fabric), scenario.routing, random.next());
        std::vector<Probe> probes;
        for (const Flow& flow : randomFlows(random, *scenario.fabric, count)) {
            std::vector<ArcId> arcs;
            router.appendPath({flow.source, flow.destination, static_cast<std::uint32_t>(probes.size())}, arcs);
            const bool crosses = std::ranges::count(arcs, slow, linkOf) > 0;
            const double noise = 0.06 * (random.uniform() + random.uniform() + random.uniform() - 1.5);
            probes.push_back({flow.source, flow.destination,
                              0.92 * scenario.fabric->link(LinkId(0)).gbps * (crosses ? 0.5 : 1) * (1 + noise)});
        }
        scenario.observed.probes = probes;
        return scenario;
    }

private slots:
    void deducedTrafficGivesTheLoadsBeforeAndAfterAFailure() {
        for (const auto& [preset, spine] :
             {std::pair("fat-tree-8", "pod2.spine1"), {"megascale-pod", "p0.b1.spine07"}}) {
            for (const RoutingMode mode : {RoutingMode::Spray, RoutingMode::Destination}) {
                Random random(1);
                Scenario truth = presetScenario(preset);
                truth.routing.mode = mode;
                std::vector<Flow> flows =
                    randomFlows(random, *truth.fabric, static_cast<int>(4 * truth.fabric->endpointCount()));
                for (Flow& flow : flows)
                    flow.demandGbps = (flow.source.value % 3 == 0 ? 6 : 1) * random.uniform();
                truth.traffic.parts = {{makeFlowList(flows)}};
                Scenario model = withCounters(truth, {{"c", countersOfLoad(truth)}});
                // The counters show that spine working, so its failure is a what-if.
                model.failures = withFailed({}, resolveName(*truth.fabric, spine));
                model.traffic.parts = {measuredTraffic(model)};
                VERIFY_NEAR(loadError(truth, healthyTwin(model)), 0, 0.03);
                truth.failures = model.failures;
                VERIFY_NEAR(loadError(truth, model), 0, 0.08);
                // Hashing spreads it as spraying does, in any draw.
                model.routing.mode = mode == RoutingMode::Spray ? RoutingMode::Ecmp : mode;
                VERIFY_NEAR(loadError(truth, readScenario(decodeText("s", scenarioText(model)))), 0, 0.08);
            }
        }
    }

    void oneLeafsCountersAreEnoughAndEveryStudySaysSo() {
        Scenario model =
            withCounters(subnetScenario(), {{"c", "device,port,tx_gbps,rx_gbps\nleaf0,1,0,40\n"
                                                  "leaf0,5,25,0\nleaf0,6,25,0\nleaf0,7,25,0\nleaf0,8,25,0\n"}});
        model.routing.mode = RoutingMode::Spray;
        model.traffic.parts = {measuredTraffic(model)};
        const ResultPtr result = loadOf(model);
        VERIFY_NEAR(unexplainedShare(*result).value_or(1), 0, 0.001);
        // The three hosts with no reading share what the uplinks carry beyond the 40 of the first.
        VERIFY_NEAR(result->solution->loadGbps[upArc(resolveOneLink(*model.fabric, "leaf0:2"))], 20, 0.1);
        const Analysis& sweep = analysisNamed("sweep");
        VERIFY_CONTAINS(sweep.run(model, Arguments(sweep.allParameters(), {}), {}).caveats.join(' '),
                        "ports have no measured load");
    }

    void aCableFoundByModelledRoutesIsSaidToBeUnsure() {
        Scenario scenario = subnetScenario();
        scenario.routing.mode = RoutingMode::Destination;
        const Analysis& analysis = analysisNamed("diagnose");
        for (const auto& [port, isUnsure] : {std::pair("leaf2:7", true), {"leaf2:1", false}}) {
            Random random(1);
            const Report report = analysis.run(probed(scenario, resolveOneLink(*scenario.fabric, port), random, 600),
                                               Arguments(analysis.allParameters(), {}), {});
            QCOMPARE(report.headline.contains("The routes are modelled"), isUnsure);
        }
    }

    void measuredPausesLeadToTheirRoots() {
        const Scenario scenario =
            withCounters(subnetScenario(),
                         {{"c", "device,port,rx_pause_us,tx_gbps\n"
                                "h00,1,300000,\nleaf0,5,400000,\nspine0,3,500000,\nleaf1,2,0,199\nleaf1,1,0,20\n"
                                "leaf3,4,900000,\nh08,1,10,\n"}},
                         1);
        const std::vector<MeasuredPauseTree> trees = findMeasuredPauseTrees(*scenario.fabric, *scenario.observed.ports);
        QCOMPARE(trees.size(), 2);
        QCOMPARE(Elements{trees[0].root}, resolveName(*scenario.fabric, "leaf1:2"));
        QCOMPARE(trees[0].paused.size(), 3);
        QVERIFY(trees[1].origin == MeasuredPauseTree::Origin::Endpoint && trees[1].root == Element(NodeId(15)));
    }

    void withKnownRoutesEachSlowCableComesFirst() {
        Scenario scenario = presetScenario("fat-tree-8");
        scenario.routing.mode = RoutingMode::Destination;
        Random random(1);
        QVERIFY(diagnose(*loadOf(probed(scenario, {}, random, 3000))).suspects.empty());
        for (std::size_t link = 0; link < scenario.fabric->linkCount(); link += 13) {
            const Diagnosis diagnosis = diagnose(*loadOf(probed(scenario, LinkId(link), random, 3000)));
            QCOMPARE(diagnosis.suspects.at(0).element, Element(LinkId(link)));
            VERIFY_NEAR(diagnosis.suspects[0].speedShare.value_or(0), 0.5, 0.03);
        }
    }

    void hashingNarrowsItToALeafsUplinksAndCountersDecide() {
        Scenario scenario = subnetScenario();
        scenario.routing.mode = RoutingMode::Ecmp;
        Random random(1);
        const LinkId slow = resolveOneLink(*scenario.fabric, "leaf2:7");
        scenario = probed(scenario, slow, random, 600);
        const Diagnosis diagnosis = diagnose(*loadOf(scenario));
        QCOMPARE(diagnosis.suspects.size(), 4);
        for (const Suspect& suspect : diagnosis.suspects)
            QCOMPARE(scenario.fabric->link(std::get<LinkId>(suspect.element)).lower,
                     nodeNamed(*scenario.fabric, "leaf2"));
        QCOMPARE(diagnose(*loadOf(withCounters(scenario, {{"c", "device,port,errors\nleaf2,7,5000\n"}})))
                     .suspects.at(0)
                     .element,
                 Element(slow));
        scenario.workload.jobs = {parseJob(*scenario.fabric, "unknown:placement=h[00-07]")};
        QVERIFY(diagnose(*loadOf(scenario), "unknown").suspects.empty());
    }

    void slurmsListingsGiveTheSameJob() {
        const Scenario scenario = subnetScenario();
        for (const char* text : {"JOBID PARTITION NAME USER ST TIME NODES NODELIST(REASON)\n7 gpu my run ann R 1:02 3 "
                                 "h[02-04],x9\n8 gpu b ann PD 0:00 2 (Nodes are DOWN)\n",
                                 "  7 gpu my run ann R 1-01:02:03 3 h[02-04],x9\n",
                                 "JobID|JobName|State|NodeList\n7|my "
                                 "run|RUNNING|h[02-04],x9\n7.batch|batch|RUNNING|h02\n6|old|COMPLETED|h01\n",
                                 "JobId=7 JobName=my\n JobState=RUNNING Reason=None\n ReqNodeList=h09 "
                                 "ExcNodeList=h10\n NodeList=h[02-04],x9\n"}) {
            FileAccount account;
            const std::vector<Job> jobs = readSlurmJobs(*scenario.fabric, decodeText("q", text), {}, account);
            QCOMPARE(jobs.size(), 1);
            QVERIFY(jobs[0].name.startsWith("my") && jobs[0].name.endsWith("-7") && jobs[0].kind == JobKind::Unknown);
            QCOMPARE(endpointsOf(*scenario.fabric, jobs[0].servers), (std::vector{NodeId(2), NodeId(3), NodeId(4)}));
            VERIFY_CONTAINS(account.warnings.join(' '), "\"x9\"");
        }
    }

    void aJobOfUnknownShapeSlowsByARange() {
        Scenario scenario = subnetScenario();
        scenario.workload.jobs = {parseJob(*scenario.fabric, "unknown:placement=h[01-07],least_exposed=0.1"),
                                  parseJob(*scenario.fabric, "unknown:placement=h15,name=lone")};
        scenario.failures = withDegraded(*scenario.fabric, {}, resolveName(*scenario.fabric, "leaf0:2"), 50);
        const ResultPtr result = loadOf(scenario);
        // Its NIC has a quarter of the speed, and both patterns wait for it.
        VERIFY_NEAR(result->jobs->reports[0].slowdown, 4, 0.01);
        QVERIFY(result->jobs->reports[0].leastSlowdown > 1.09 && result->jobs->reports[0].leastSlowdown <= 1.3);
        QCOMPARE(result->jobs->reports[1].status, JobStatus::Ok);
        VERIFY_CONTAINS(findingsOf(*result, nullptr).at(1).text, "% slower, by how much it waits");
    }

    void aLogIsSetBesideTheModel() {
        Scenario scenario = subnetScenario();
        FileAccount account;
        readProbes(
            *scenario.fabric,
            {decodeText("log",
                        "0: # Collective test starting: sendrecv_perf\n# nThread 1 nGpus 1\n"
                        "#  Rank 0 Group 0 Pid 1 on h00 device 0 [0] X\n#  Rank 1 Group 0 Pid 2 on h09 device 0 [0] X\n"
                        "# size count type redop root time algbw busbw #wrong time algbw busbw #wrong\n"
                        "8000000000 1 float sum -1 [1,0]<stdout>:1e6 8.00 8.00 0 1e6 8.00 8.10 N/A\n"
                        "9000000000 1 float sum -1 1e6 9.00 9.00 0 1e6\n")},
            scenario.observed, account);
        const Analysis& nccl = analysisNamed("nccl");
        const Table sizes = nccl.run(scenario, Arguments(nccl.parameters), {}).tables.at(0);
        QCOMPARE(sizes.rowCount, 1);
        QCOMPARE(sizes.row(0)[5].number(), 8.0);
        VERIFY_NEAR(sizes.row(0)[6].number().value_or(0), 25 * 4096.0 / 4178, 0.05);
        QVERIFY(readScenario(decodeText("s", scenarioText(scenario))).observed == scenario.observed);
    }

    void anUpdateFollowsGuidsAndTellsWhatChanged() {
        Scenario scenario = subnetScenario();
        const Fabric& fabric = *scenario.fabric;
        scenario.workload.jobs = {parseJob(fabric, "unknown:placement=h[00-01]"),
                                  parseJob(fabric, "unknown:placement=h[07-08],name=wide")};
        scenario.failures = withFailed({}, resolveName(fabric, "leaf0:1 + leaf1:8"));
        scenario.presentation.notes = {{NodeId(1), "warm"}};
        // Two hosts trade names, one is renamed, and a cable goes.
        QByteArrayList lines = smallSubnetDump()
                                   .replace("h01 ", "tmp ")
                                   .replace("h15 ", "h01 ")
                                   .replace("tmp ", "h15 ")
                                   .replace("h00 ", "z00 ")
                                   .split('\n');
        lines.removeIf([](const QByteArray& line) {
            return line.startsWith("[8] \"S-0000000000003001\"[4]") || line.startsWith("[4] \"S-0000000000002001\"[8]");
        });
        QStringList notes;
        const Scenario updated = withUpdatedFabric(scenario, subnetScenario(lines.join('\n')).fabric, {}, notes);
        const Fabric& later = *updated.fabric;
        QCOMPARE(placementText(later, updated.workload.jobs[0]), "z00,h15");
        QCOMPARE(nameOf(later, updated.presentation.notes.at(0).element),
                 nameOf(later, resolveName(later, "h15 mlx5_0")));
        QCOMPARE(updated.failures, withFailed({}, resolveName(later, "leaf0:1")));
        QCOMPARE(notes.size(), 1);
        const Analysis& diff = analysisNamed("diff");
        const Report report = diff.run(healthyTwin(updated), Arguments({}), {});
        QCOMPARE(valueOf(report.figures, "renamed_count"), 3);
        QCOMPARE(report.tables.at(0).rowCount, 1);
        QCOMPARE(report.tables[0].row(0)[0].text(), "cable_gone");
        QVERIFY(!report.tables[0].row(0)[3].text().contains("unknown"));
        QVERIFY(changesBetween(fabric, fabric).empty());
    }
};

CLOSEUP_TEST_SUITE(DiagnosisTest)

} // namespace closeup::test

#include "diagnosis_test.moc"
