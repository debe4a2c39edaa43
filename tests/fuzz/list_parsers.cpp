#include "core/io/evidence/evidence_files.h"
#include "core/io/fabric/fabric_file.h"
#include "core/io/failures/down_list.h"
#include "core/io/parts/parts_file.h"
#include "core/io/studies/risk_group_file.h"
#include "core/io/text/csv_writer.h"
#include "core/io/text/row_reader.h"
#include "core/io/traffic/traffic_file.h"
#include "tests/fuzz/parsers.h"
#include "tests/support/subnets.h"
#include "tests/support/workbooks.h"

namespace closeup::fuzz {
namespace {

void checkTraffic(const QByteArray& input) {
    Scenario scenario = smallScenario();
    const Fabric& fabric = *scenario.fabric;
    const ImportedTraffic traffic = readAsFile(input, [&](const TextFile& file) { return readTraffic(fabric, file); });
    for (const Flow& flow : traffic.flows)
        require(fabric.isEndpoint(flow.source) && fabric.isEndpoint(flow.destination) &&
                    flow.source != flow.destination && flow.demandGbps > 0 && flow.bytes > 0 && flow.startUs >= 0,
                "a flow is valid");
    requireReadable(trafficCsv(fabric, traffic.flows), [&](const TextFile& file) {
        require(readTraffic(fabric, file).flows == traffic.flows, "exported traffic has the same flows");
    });
    scenario.traffic.parts.push_back({makeFlowList(traffic.flows, traffic.triggers)});
    scenario.failures = withFailed({}, traffic.failed);
    requireSavable(scenario);
    requireSoundFigures(scenario);
}

void checkDownList(const QByteArray& input) {
    Scenario scenario = smallScenario();
    const DownList list = readAsFile(input, [&](const TextFile& file) { return readDownList(*scenario.fabric, file); });
    requireNoRefusal("a list that was read", [&] { scenario.failures = withDownList(*scenario.fabric, {}, list); });
    requireSavable(scenario);
    requireSoundFigures(scenario);
}

void checkPartsTable(const QByteArray& input) {
    Scenario scenario = smallScenario();
    scenario.parts = readAsFile(input, [](const TextFile& file) { return withPartsTable({}, file); });
    requireSavable(scenario);
}

void checkRiskGroups(const QByteArray& input) {
    const Fabric& fabric = *smallScenario().fabric;
    const RiskGroups groups = readAsFile(input, [&](const TextFile& file) { return readRiskGroups(file, fabric); });
    requireReadable(riskGroupsCsv(groups, fabric), [&](const TextFile& file) {
        require(readRiskGroups(file, fabric).size() == groups.size(), "exported risk groups are as many");
    });
}

/// Decoding, the guesses at what a dropped file is, and any text as a cell.
void checkAnyText(const QByteArray& input) {
    const TextFile file = readAsFile(input, [](const TextFile& decoded) {
        looksLikeFabric(decoded);
        looksLikeTraffic(decoded);
        looksLikeDownList(decoded);
        return decoded;
    });
    require(!file.text.contains(u'\r') && file.text.isValidUtf16(), "decoded text is whole, with plain line ends");
    const QString cell = file.text.trimmed();
    const TextFile written{"written", QString::fromUtf8(CsvWriter({"first", cell}).bytes())};
    RowReader rows(written, u',');
    require(rows.next() && rows.cells() == QStringList{"first", cell}, "a cell reads back");
}

/// A mutated archive seldom passes its checksums, so here the input is the XML: a sheet, its strings and its styles,
/// with form feeds between.
void checkWorkbookParts(const QByteArray& input) {
    const QByteArrayList parts = input.split('\f');
    checkAnyText(test::workbookBytes({{"S", parts[0]}}, parts.value(1), parts.value(2)));
}

void checkEvidence(const QByteArray& input) {
    static const Scenario subnet = test::subnetScenario();
    Scenario scenario = subnet;
    const TextFile file = readAsFile(input, [](const TextFile& read) { return read; });
    FileAccount account;
    const std::optional<EvidenceKind> kind = evidenceKindOf(file);
    if (kind == EvidenceKind::Tables)
        scenario.routing = {.mode = RoutingMode::Tables,
                            .tables = readForwardingTables(scenario.fabric, {file}, account)};
    else if (kind == EvidenceKind::Counters)
        scenario = test::withCounters(scenario, {{"leaf0.txt", input}}, 10);
    else if (kind == EvidenceKind::Jobs)
        scenario.workload.jobs = readSlurmJobs(*scenario.fabric, file, {}, account);
    else
        readProbes(*scenario.fabric, {file}, scenario.observed, account);
    requireSavable(scenario);
    requireSoundFigures(scenario);
}

} // namespace

std::vector<Parser> listParsers() {
    return {
        {"flow-list",
         {"src,dst,gbps,bytes,start_us\na0,b1,120,,\nb1,a1,,1 MB,5\n2,1,25G,4096,2 ms\n",
          "Night run\nSource;Destination;Rate;Size\n;;Mb/s;KiB\na0;b0;1.250,5;16\n# idle\nb0;a1;2,5;\n"},
         checkTraffic},
        {"matrix",
         {"0 1 2\n3 0 4\n5.5 6 0\n", "Gb/s,a0,b0,b1\na0,-,10,20\nb0,1,-,2\nb1,3,4,\n",
          "Bytes sent (MB)\n;1;2\n1;0;1,5\n2;2,5;0\n", "0,10G\n2 GB/s,0\n"},
         checkTraffic},
        {"htsim",
         {"Nodes 4\nConnections 3\nTriggers 2\nFailures 1\n0->2 id 1 start 0 size 1000 send_done_trigger 1\n"
          "2->1 id 2 trigger 1 size 2000 recv_done_trigger 2 prio 1\n3->0 trigger 2 size 0\ntrigger id 1 multishot\n"
          "trigger id 2 barrier count 1\nfailure switch_type TOR switch_id 0 link_id 1\n"},
         checkTraffic},
        {"ns3-flows",
         {"2\n0 2 3 100 200000 2\n1 3 3 100 1000 2.001\n", "2\n0 2 3 50 2.0 9.5\n3 0 3 10 2.5 9.5\n"},
         checkTraffic},
        {"down-list",
         {"# ports\ntor0 1/1 down\ntor0:1/2 100G\ntor1--spine-1=50\nspine-2\n",
          "device,port,state,speed\ntor0,1/1,down,\ntor0,1/2,slow,100000\nb,,failed,\na0,nic,up,200G\n"},
         checkDownList},
        {"infiniband-list",
         {"Switch: 0x01 tor0:\n 3 1[  ] ==( 2X 25.78125 Gbps Active/  LinkUp)==> 1 1[  ] \"a0\" ( )\n"
          " 3 2[  ] ==( Down/ Polling)==> [  ] \"\" ( )\n",
          "Errors for 0x1 \"tor0\"\n GUID 0x1 port 2: [LinkDownedCounter == 1]\n"
          " Link info: 3 2[  ] ==( Down/ Polling)==> [  ] \"\" ( )\n"},
         checkDownList},
        {"interface-status",
         {"tor0#show interfaces status\nPort Name Status Vlan Duplex Speed\nEth1/1 x notconnect routed full 100G\n",
          "admin@tor0:~$ show interfaces status\nEthernet0 0,1 100G 9100 rs etp2 routed down up N/A\n"},
         checkDownList},
        {"syslog",
         {"Mar  2 03:12:44 tor0 kernel: 1/1: Link is Down\n"
          "2026-03-02T03:12:50Z TOR0 x: Interface Ethernet1/2, changed state to up\n"},
         checkDownList},
        {"alerts",
         {"alertname,instance,ifName,state,activeAt\nPortDown,tor0.example:9100,1/1,firing,2026-03-02T03:12:44Z\n",
          R"([{"labels":{"alertname":"SwitchDown","device":"tor0"},"status":{"state":"active"}}])"},
         checkDownList},
        {"sinfo",
         {"PARTITION AVAIL TIMELIMIT NODES STATE NODELIST\ngpu* up 1:00 2 down* a[0-1]\ngpu* up 1:00 1 drain b,c\n",
          "REASON USER TIMESTAMP NODELIST\nNot responding slurm 2024-01-01 b[0,1],x[01-02]y[1-2]\n"},
         checkDownList},
        {"evidence",
         {"Unicast lids [0x0-0x1f] of switch Lid 1 guid 0x2 (leaf0):\n0x10 001 : (CA portguid 0x1001)\n2 lids dumped\n",
          "dump_ucast_routes: Switch 0x3000\n0x0011 : 003 : 02 : yes\n0x0012 : UNREACHABLE\n",
          "device,port,time,tx_bytes,errors\nleaf0,1,10,5,1\nleaf0,1,2026-01-01T00:00Z,9e9,2\n",
          "# Port counters: Lid 17 port 1\nPortXmitData:...7\nLinkDownedCounter:..255\n",
          "leaf1#show interfaces counters\nIFACE RX_BPS RX_ERR\nEthernet2 2.5 MB/s 1,000\n",
          R"({"interfaces":{"Ethernet2":{"outOctets":5,"lastUpdateTimestamp":9}}})",
          "ifHCOutOctets{ifName=\"Et1\"} 1e9 1000\n", "JOBID NAME ST NODELIST\n7 run R h[00-05]\n",
          "src,dst,gbps\nh00,h05,180\n",
          ("# nThread 1 nGpus 1\n# Rank 0 on h00 device\n# Rank 1 on h01 device\n"
           "# size count time algbw busbw\n8000 1 f 1 8 8\n")},
         checkEvidence},
        {"parts",
         {"part,unit_watts,unit_price\noptic-400g,9,450\nswitch-64x400g,1200.5,\nfibre,,3\ntotal,,\n"},
         checkPartsTable},
        {"risk-groups", {"group,member\nfeed A,tor0 + a\nfeed A,tor1--spine-2\nrack 2,b*\n"}, checkRiskGroups},
        {"workbook", {test::workbookBytes({{"Flows", test::sheetData("src,dst,gbps\na0,b1,120")}})}, checkTraffic},
        {"workbook-parts",
         {"<sheetData><row r='2' hidden='1'><c r='B2' t='s'><v>0</v></c><c s='1'><f>1</f><v>45658.5</v></c></row><row>"
          "<c t='inlineStr'><is><t>a_x0041_</t></is></c></row></sheetData><mergeCell ref='B2:B3'/>\f"
          "<si><r><t>leaf</t></r></si>\f<numFmts><numFmt numFmtId='164' formatCode='0 \"G\";d'/></numFmts>"
          "<cellXfs><xf numFmtId='14'/><xf numFmtId='164'/></cellXfs>"},
         checkWorkbookParts},
        {"text",
         {"=SUM(A1), \"x\"\r\n'+y",
          QByteArray("\xFF\xFE"
                     "a\0,\0b\0\n\0",
                     10),
          "Z\xFCrich;1\n", QByteArray("\xC9\xE8\xB1\xB8,1\n").repeated(4)},
         checkAnyText},
    };
}

} // namespace closeup::fuzz
