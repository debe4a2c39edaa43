#include "core/analysis/findings/pause_findings.h"
#include "core/analysis/metrics/tables.h"
#include "core/engine/evaluate/evaluate.h"
#include "core/io/report/report_writers.h"
#include "core/model/jobs/job_spec.h"
#include "tests/support/fabrics.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace closeup::test {

class FlowOwnerTest : public QObject {
    Q_OBJECT

    /// An incast on h2, one of whose flows shares the trunk with a job's flow to h3.
    static Scenario incastBesideAJob() {
        Scenario scenario = sketchScenario(sketchFabric("h0-a h1-a h2-b h3-b h4-b h5-b h6-b a-b:200"),
                                           "h0>h2 h4>h2 h5>h2 h6>h2 h1>h0:1");
        scenario.traffic.parts[0].label = "Checkpoint";
        scenario.workload.jobs = {parseJob(*scenario.fabric, "all-gather:name=ring,connections=1,placement=h[1,3]")};
        scenario.congestion.enabled = true;
        return scenario;
    }

private slots:
    void flowsCsvNamesTheJobOfItsOwnFlowsOnly() {
        QStringList jobs;
        for (const QByteArray& line :
             tableCsv(flowsTable(evaluate(incastBesideAJob(), {.stages = loadOnly}))).trimmed().split('\n'))
            jobs << QString(line.trimmed().split(',').last());
        QCOMPARE(jobs, (QStringList{"job", "", "", "", "", "", "ring", "ring"}));
    }

    void aPauseTreeSaysWhoseItsFlowsAre() {
        const ResultPtr result = evaluate(incastBesideAJob());
        QCOMPARE(describePauseOwners(*result, result->congestion->pauseTrees->at(0)),
                 "The culprits belong to Checkpoint (4). The victims belong to ring (1).");
        VERIFY_CONTAINS(pauseFindings(*result).back().text, "The port b → h2 is overloaded by 4 flows.");
    }
};

CLOSEUP_TEST_SUITE(FlowOwnerTest)

} // namespace closeup::test

#include "flow_owner_test.moc"
