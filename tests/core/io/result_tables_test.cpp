#include "core/analysis/analyses/solve.h"
#include "core/analysis/metrics/summary.h"
#include "core/analysis/metrics/tables.h"
#include "core/engine/evaluate/evaluate.h"
#include "core/io/report/report_writers.h"
#include "core/io/scenario/source.h"
#include "core/io/text/csv_writer.h"
#include "tests/support/fabrics.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace closeup::test {

class ResultTablesTest : public QObject {
    Q_OBJECT
private slots:
    void headersBeginAsPromised() {
        const ResultPtr result = evaluate(sketchScenario(twoTorFabric(), {}));
        QVERIFY(tableCsv(linksTable(result))
                    .startsWith("id,from,from_port,to,to_port,tier,state,capacity_gbps,offered_gbps,"
                                "load_gbps,utilization,flows,pause_fraction,settled_pause_fraction"));
        QVERIFY(tableCsv(flowsTable(result))
                    .startsWith("src,dst,demand_gbps,rate_gbps,status,path,completion_s,simulated_gbps"));
        QVERIFY(tableCsv(jobsTable(result)).startsWith("name,status,step_s"));
    }

    void pathsLeadThroughTheLinkTable() {
        const ResultPtr result = evaluate(sketchScenario(twoTorFabric(), "h0>h2 h1>h2:30 h3>h0", "h3"));
        const QList<CsvRow> links = csvRows(tableCsv(linksTable(result)));
        const QList<CsvRow> flows = csvRows(tableCsv(flowsTable(result)));
        QCOMPARE(links.size(), 12);
        QStringList walk{flows[0]["src"]};
        for (const QString& id : flows[0]["path"].split(u' ')) {
            QCOMPARE(links[id.toInt()]["from"], walk.last());
            walk << links[id.toInt()]["to"];
        }
        QCOMPARE(walk.join(' '), "h0 t0 s0 t1 h2");
        const CsvRow& uplink = links[arcNamed(result->fabric(), "t0", "s0").value];
        QCOMPARE((QStringList{uplink["tier"], uplink["offered_gbps"], uplink["load_gbps"], uplink["utilization"],
                              uplink["flows"], uplink["pause_fraction"]}),
                 (QStringList{"tor-spine", "130", "100", "1", "2", ""}));
        QCOMPARE(flows[0]["demand_gbps"] + '|' + flows[0]["rate_gbps"] + '|' + flows[1]["demand_gbps"], "|70|30");
        QCOMPARE(flows[2]["status"] + flows[2]["rate_gbps"] + flows[2]["path"], "unroutable0");
        const CsvRow tor = csvRows(tableCsv(switchesTable(result)))[1];
        QCOMPARE((QStringList{tor["name"], tor["links_down"], tor["load_gbps"], tor["saturated_links"]}),
                 (QStringList{"t1", "1", "100", "2"}));
    }

    void completionCountsFromTheFlowsOwnStart() {
        Scenario scenario{.fabric = twoTorFabric(), .routing = {.queuePairs = 2}};
        scenario.traffic.parts = {{makeFlowList({{NodeId(0), NodeId(2), unlimited, 1.25e6, 50}})}};
        const QList<CsvRow> flows = csvRows(tableCsv(flowsTable(evaluate(scenario))));
        QCOMPARE(flows.size(), 2);
        // 10 Mb at 100 Gb/s.
        VERIFY_NEAR(flows[1]["completion_s"].toDouble(), 100e-6, 1e-12);
        VERIFY_NEAR(flows[1]["finish_s"].toDouble(), 150e-6, 1e-12);
        QCOMPARE(flows[1]["qp"] + ' ' + flows[1]["rate_gbps"], "1 50");
    }

    void aWholeFlowJoinsItsQueuePairs() {
        Scenario scenario{.fabric = twoTorFabric(), .routing = {.queuePairs = 2}};
        scenario.traffic.parts = {{makeFlowList({{NodeId(0), NodeId(2), 80, 1e6, 50}})}};
        const QList<CsvRow> flows = csvRows(tableCsv(flowsTable(evaluate(scenario), FlowRow::WholeFlow)));
        QCOMPARE(flows.size(), 1);
        QCOMPARE((QStringList{flows[0]["demand_gbps"], flows[0]["rate_gbps"], flows[0]["start_us"]}),
                 (QStringList{"80", "80", "50"}));
        QCOMPARE(flows[0]["bytes"].toDouble(), 1e6);
        // 8 Mb at 80 Gb/s.
        VERIFY_NEAR(flows[0]["completion_s"].toDouble(), 100e-6, 1e-12);
    }

    void aRunningSimulationIsInNoTable() {
        Scenario scenario = sketchScenario(twoTorFabric(), "h0>h2 h1>h2");
        scenario.congestion.enabled = true;
        ResultPtr running;
        const auto keepIfRunning = [&](const ResultPtr& result) {
            if (result->congestion && result->pending.simulation)
                running = result;
        };
        const ResultPtr finished = evaluate(scenario, {.observer = keepIfRunning});
        QVERIFY(running);
        const auto simulatedCells = [](const ResultPtr& result) {
            return QStringList{csvRows(tableCsv(linksTable(result)))[0]["pause_fraction"],
                               csvRows(tableCsv(switchesTable(result)))[0]["peak_queue_bytes"],
                               csvRows(tableCsv(flowsTable(result)))[0]["simulated_gbps"],
                               csvRows(tableCsv(flowsTable(result, FlowRow::WholeFlow)))[0]["simulated_gbps"]};
        };
        QCOMPARE(simulatedCells(running).join(""), "");
        QVERIFY(!simulatedCells(finished).contains(""));
    }

    void aggregatedTrafficHasARowForEachTorPair() {
        Scenario scenario = presetScenario("megascale-pod");
        scenario.traffic.parts = {{parsePattern(*scenario.fabric, "all-to-all")}};
        const ResultPtr result = evaluate(scenario, {.stages = loadOnly});
        double flows = 0;
        double gbps = 0;
        int crossing = 0;
        for (const CsvRow& row : csvRows(tableCsv(flowsTable(result)))) {
            flows += row["flows"].toDouble();
            gbps += row["status"] == "ok" ? row["rate_gbps"].toDouble() : 0;
            crossing += row["status"] == "ok" ? 1 : 0;
        }
        QCOMPARE(flows, 4096.0 * 4095);
        QCOMPARE(crossing, 64 * 64);
        VERIFY_NEAR(gbps, valueOf(summarize(*result), "delivered_gbps"), 1e-3);
    }

    void numbersAreWrittenInFull() {
        CsvWriter csv({"n"});
        for (const double value : {-0.0, -3.0, 0.5, 999'999'999'999'999.0, 1e15, 1e16, unlimited})
            csv.number(value);
        QCOMPARE(csv.bytes(), "n\r\n0,-3,0.5,999999999999999,1000000000000000,1e+16,");
    }

    void namesStayText() {
        FabricDraft draft = twoTorFabric()->draft();
        draft.nodes[NodeId(0)].id = draft.nodes[NodeId(0)].name = "=cmd(\"a,b\")";
        const QList<CsvRow> links =
            csvRows(tableCsv(linksTable(evaluate({.fabric = std::make_shared<Fabric>(draft)}))));
        QCOMPARE(links[0]["from"], "'=cmd(\"a,b\")");
    }
};

CLOSEUP_TEST_SUITE(ResultTablesTest)

} // namespace closeup::test

#include "result_tables_test.moc"
