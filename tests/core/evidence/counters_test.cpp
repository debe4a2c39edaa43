#include "core/engine/evaluate/evaluate.h"
#include "core/io/evidence/evidence_files.h"
#include "core/io/evidence/prometheus.h"
#include "core/io/scenario/scenario_file.h"
#include "core/io/scenario/source.h"
#include "core/model/fabric/names.h"
#include "tests/support/fabrics.h"
#include "tests/support/paths.h"
#include "tests/support/prometheus.h"
#include "tests/support/scenarios.h"
#include "tests/support/subnets.h"
#include "tests/support/suite.h"

#include <QFileInfo>

#include <cmath>
#include <numeric>

namespace closeup::test {

class CountersTest : public QObject {
    Q_OBJECT
    Scenario subnet_ = subnetScenario();

    double readingAt(const PortReadings& readings, Measured what, const QString& device, const QString& port) const {
        return readings[what][PortLookup(*subnet_.fabric).arcOf({device, port})];
    }

    PortReadings fetched(const CounterServer& server, const FetchOptions& options = {}) const {
        CounterLog log(subnet_.fabric);
        fetchCounters(server, options, *subnet_.fabric, log);
        return log.readingsAt({}).readings;
    }

private slots:
    void everyFormGivesTheSameLoad_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("second");
        // Each says that h01 sends leaf0 25 GB in 10 s.
        const auto row = [](const char* name, const QByteArray& text, const QByteArray& before = {},
                            const QByteArray& after = {}) {
            QTest::newRow(name) << name << QByteArray(text).replace("@", before)
                                << QByteArray(text).replace("@", after);
        };
        row("rate", "Device;Port;TX (Mb/s)\nh01;1;20000\n");
        row("far end", "device,port,rx_gbps\nLEAF0.example.com,swp2,20\n");
        row("times", "device,port,time,tx_bytes\nh01,mlx5_0,@\n", "2026-01-01T01:00:00+01:00,1e9", "1767225620,51e9");
        row("ufm", "timestamp,node_guid,port_num,PortXmitDataExtended\n@\n", "1767225600000000,0x1002,1,0",
            "1767225610000000,0x1002,1,6250000000");
        row("perfquery", "# Port extended counters: Lid 17 port 1 (CapMask: 0x5300)\nPortXmitData:......@\n", "7",
            "6250000007");
        row("ibqueryerrors",
            "Data Counters for 0x2000 \"leaf0\"\n GUID 0x2000 port ALL: [PortRcvData == 1 (4B)]\n GUID 0x2000 port 2: "
            "[PortRcvData == @ (1B)]\n",
            "0", "6250000000");
        row("db_csv", "#\nSTART_PM_DELTA\nNodeGUID,PortNumber,PortXmitData,PortXmitDataExtended\n0x1002,1,0,"
                      "6250000000\nEND_PM_DELTA\n");
        row("sonic",
            "admin@leaf0:~$ show interfaces counters\n IFACE STATE RX_OK RX_BPS TX_BPS\n----- ---\nEthernet2 U 1,234 "
            "2500.00 MB/s N/A\n",
            "@", "@");
        row("leaf0_counters.txt", "Port   InOctets  InUcastPkts\nEt2    @   5\n", "0", "25000000000");
        row("leaf0.json", R"({"result":[{"interfaces":{"Ethernet2":{"inOctets":@,"outOctets":0}}}]})", "5",
            "25000000005");
        row("h01_mlx5_0.txt", "NIC statistics:\n  tx_bytes: 7\n  tx_prio3_bytes: @\n", "100", "25000000100");
        row("h01.prom",
            "# TYPE x counter\nnode_infiniband_port_data_transmitted_bytes_total{device=\"mlx5_0\",port=\"1\"} @\n"
            "node_network_transmit_bytes_total{device=\"lo\"} 9e12\n",
            "0", "2.5e+10");
        row("exporter", "infiniband_hca_port_transmit_data_bytes_total{guid=\"0x1003\",port=\"1\"} @\n",
            "0 1767225600000", "5e10 1767225620000");
    }
    void everyFormGivesTheSameLoad() {
        QFETCH(QString, name);
        QFETCH(QByteArray, first);
        QFETCH(QByteArray, second);
        const Scenario scenario = withCounters(subnet_, {{name, first}, {name, second}}, 10);
        QCOMPARE(readingAt(*scenario.observed.ports, Measured::Gbps, "h01", "1"), 20);
        QVERIFY(std::isnan(readingAt(*scenario.observed.ports, Measured::Gbps, "h02", "1")));
        QVERIFY(readScenario(decodeText("s", scenarioText(scenario))).observed == scenario.observed);
    }

    void whatIsNoRateIsNotTakenForIdle() {
        const Scenario scenario = withCounters(
            subnet_,
            {{"c", "device,port,time,tx_bytes,tx_pause_us,errors\n"
                   "leaf0,1,10,900,0,4\nleaf0,1,20,100,2500000,7\n"
                   "leaf0,2,20,555,,\nleaf0,33,20,1,,\nleaf9,1,20,1,,\n"},
             {"p", "# Port counters: Lid 1 port 3\nPortXmitData:....4294967295\nSymbolErrorCounter:...65535\n"}});
        const PortReadings& readings = *scenario.observed.ports;
        QVERIFY(!readings.has(Measured::Gbps));
        for (const char* note : {"3 of 5 readings", "were reset, and give no rate: leaf0:1.",
                                 "no interval give no rate: 1", "maximum give no rate: leaf0:3."})
            VERIFY_CONTAINS(readings.notes.join(' '), note);
        QCOMPARE(readingAt(readings, Measured::PauseFraction, "h00", "1"), 0.25);
        QCOMPARE(readingAt(readings, Measured::Errors, "leaf0", "1"), 3);
        QCOMPARE(readingAt(readings, Measured::Errors, "leaf0", "3"), 65535);
        VERIFY_CONTAINS(errorOf([&] { withCounters(subnet_, {{"c", "device,port,errors\nleaf9,1,1\n"}}); }),
                        "\"leaf9:1\"");
        VERIFY_CONTAINS(errorOf([&] { withCounters(subnet_, {{"c", "device,port,time,errors\nleaf0,1,noon,1\n"}}); }),
                        "c:2: \"noon\" is no time");
        VERIFY_CONTAINS(errorOf([&] { withCounters(subnet_, {{"c", "NIC statistics:\n tx_bytes: 1\n"}}); }),
                        "c:2: this output does not say");
    }

    void aRealServerGivesEachMoment() {
        constexpr int startS = 1'700'000'000;
        const std::array<QByteArray, 5> series{
            R"(node_infiniband_port_data_transmitted_bytes_total{instance="h01.example.com:9100",device="mlx5_0",port="1"})",
            R"(infiniband_switch_port_transmit_data_bytes_total{instance="x:9315",guid="0x2001",port="5"})",
            R"(ifHCOutOctets{instance="leaf2",ifName="Ethernet1"})",
            R"(lab_interfaces_interface_state_counters_out_octets{source="leaf3:6030",interface_name="Ethernet2"})",
            R"(node_infiniband_port_transmit_wait_total{instance="h01:9100",device="mlx5_0",port="1"})"};
        QByteArray samples;
        for (const QByteArray& name : series) {
            // 8 Gb/s for five minutes, and then 24.
            for (int second = 0; second <= 600; second += 15)
                samples +=
                    name + ' ' +
                    QByteArray::number(
                        name == series.back() ? 4294967295.0 : 1e9 * (second + 2 * std::max(0, second - 300)), 'f', 0) +
                    ' ' + QByteArray::number(startS + second) + '\n';
        }
        const RealPrometheus server(samples);
        for (const auto& [second, gbps] : {std::pair(200, 8), {500, 24}}) {
            const PortReadings readings = fetched({server.url()}, {.atS = startS + second});
            for (const auto& [device, port] : {std::pair("h01", "1"), {"leaf1", "5"}, {"leaf2", "1"}, {"leaf3", "2"}})
                QCOMPARE(readingAt(readings, Measured::Gbps, device, port), gbps);
            QVERIFY(!readings.has(Measured::WaitPerS) && readings.timeS == startS + second);
        }
        VERIFY_CONTAINS(errorOf([&] { fetched({server.url()}); }), "no query found any series");
        VERIFY_CONTAINS(errorOf([&] { fetched({server.url(), {"errors=rate(("}}); }), "parse error");

        // The server itself judges whether a name stayed text.
        const QString query = "tx_bytes=irate(ifHCOutOctets{instance=~$devices}[1m])";
        QCOMPARE(readingAt(fetched({server.url(), {query}}, {.atS = startS + 200}), Measured::Gbps, "leaf2", "1"), 8);
        for (const char* name : {"leaf.", "x\"}[1m]) or irate(ifHCOutOctets{a=~\"", "\\(|.*"}) {
            FabricDraft draft = twoTorFabric()->draft();
            draft.nodes.back().name = name;
            CounterLog log(subnet_.fabric);
            VERIFY_CONTAINS(
                errorOf([&] { fetchCounters({server.url(), {query}}, {.atS = startS + 200}, Fabric(draft), log); }),
                "no query found");
        }
    }

    void aBadServerGivesAMessageAndGetsNoTokenOfAnother() {
        qputenv(tokenVariable, "secret");
        StandInServer other([](const QByteArray&) { return StandInServer::http("200 OK", "{}"); });
        const QByteArray whole =
            StandInServer::http("200 OK", R"({"status":"success","data":{"resultType":"vector","result":[]}})");
        const std::vector<std::pair<QByteArray, QString>> cases{
            {{}, "did not answer within"},
            {whole.chopped(20), "http://127.0.0.1"},
            {StandInServer::http("200 OK", "<html>"), "not that of a Prometheus server"},
            {StandInServer::http("401 No", ""), tokenVariable},
            {StandInServer::http("503 Busy", R"({"status":"error","error":"query timed out"})"), "query timed out"},
            {StandInServer::http("302 Found", "", "Location: " + other.url().toUtf8() + "/\r\n"), "HTTP 302"}};
        for (const auto& each : cases) {
            StandInServer server([&](const QByteArray&) { return each.first; });
            const auto patience = std::chrono::milliseconds(each.first.isEmpty() ? 200 : 20'000);
            VERIFY_CONTAINS(errorOf([&] { fetched({server.url()}, {.patience = patience}); }), each.second);
            QVERIFY(each.first.isEmpty() || (server.requests.at(0).startsWith("GET /api/v1/query?") &&
                                             server.requests.at(0).contains("Bearer secret")));
        }
        QVERIFY(other.requests.isEmpty());
        qunsetenv(tokenVariable);
        VERIFY_CONTAINS(errorOf([&] { fetched({"http://me:word@127.0.0.1"}); }), "no password");
    }

    void aRealDatabaseAddsUp() {
        const QString path = sharedPath("measurements/ibdiagnet2/rail256/2025-03-31/ibdiagnet2.db_csv");
        if (!QFileInfo::exists(path))
            QSKIP("The samples are absent.");
        const Scenario scenario = withCounters(openSource(path).scenario, {{"db", readTextFile(path).text.toUtf8()}});
        const IdVector<ArcId, double>& gbps = (*scenario.observed.ports)[Measured::Gbps];
        VERIFY_NEAR(std::accumulate(gbps.begin(), gbps.end(), 0.0), 444'065'041'172 * 8e-9, 0.01);
    }
};

CLOSEUP_TEST_SUITE(CountersTest)

} // namespace closeup::test

#include "counters_test.moc"
