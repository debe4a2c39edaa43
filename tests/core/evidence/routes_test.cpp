#include "core/engine/evaluate/evaluate.h"
#include "core/engine/routing/trace.h"
#include "core/engine/solver/solution.h"
#include "core/io/evidence/evidence_files.h"
#include "core/io/json/json.h"
#include "core/io/presets/presets.h"
#include "core/io/scenario/scenario_file.h"
#include "core/io/scenario/source.h"
#include "core/io/text/output_file.h"
#include "core/model/fabric/names.h"
#include "tests/support/fabrics.h"
#include "tests/support/flows.h"
#include "tests/support/paths.h"
#include "tests/support/subnets.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTemporaryDir>

namespace closeup::test {

class RoutesTest : public QObject {
    Q_OBJECT
    static Scenario withTables(Scenario scenario, const std::vector<TextFile>& files) {
        FileAccount account;
        scenario.routing = {.mode = RoutingMode::Tables,
                            .tables = readForwardingTables(scenario.fabric, files, account)};
        return scenario;
    }

    /// "1 5 3 2": the port by which each hop leaves.
    static QString portsOnPath(const Router& router, NodeId source, NodeId destination) {
        QStringList ports;
        for (const TraceHop& hop : tracePath(router, {source, destination}).hops)
            ports << router.fabric().fromPort(hop.arc);
        return ports.join(' ');
    }

    /// Leaves send everything that is not theirs out of port 5, to spine0.
    static QByteArray tablesOverOneCable() {
        QByteArray text;
        for (int node = 0; node < 5; ++node) {
            text += QString("Unicast lids [0x0-0x1f] of switch Lid 1 guid 0x%1 (x):\n")
                        .arg(node < 4 ? 0x2000 + node : 0x3000, 0, 16)
                        .toUtf8();
            for (int host = 0; host < 16; ++host) {
                const int port = node == 4 ? 1 + host / 4 * 2 : node == host / 4 ? 1 + host % 4 : 5;
                text += QString("0x00%1 00%2 \n").arg(16 + host, 0, 16).arg(port).toUtf8();
            }
            text += "16 valid lids dumped\n";
        }
        return text;
    }

private slots:
    void everyShiftIsDeliveredWholeOnAFatTree() {
        for (const FabricPtr& fabric : {subnetScenario().fabric, loadPreset("fat-tree-8")}) {
            for (std::size_t stride = 1; stride < fabric->endpointCount(); ++stride) {
                const Solution solution =
                    solutionOf(FabricState(fabric), patternTraffic(*fabric, "ring:stride=" + QString::number(stride)),
                               {RoutingMode::Destination});
                QCOMPARE(solution.totals.minRateGbps, fabric->link(LinkId(0)).gbps);
            }
        }
        const FabricPtr large = loadPreset("megascale-12k");
        QCOMPARE(solutionOf(FabricState(large), patternTraffic(*large, "ring:stride=4104"), {RoutingMode::Destination})
                     .totals.minRateGbps,
                 200);
    }

    void infiniBandGoesByDestinationUnlessSavedOtherwise() {
        Scenario scenario = subnetScenario();
        QCOMPARE(scenario.routing.mode, RoutingMode::Destination);
        scenario.routing.mode = RoutingMode::Ecmp;
        const Scenario reopened = readScenario(decodeText("s", scenarioText(scenario)));
        QCOMPARE(reopened.routing.mode, RoutingMode::Ecmp);
        QVERIFY(reopened.fabric->draft() == scenario.fabric->draft());
    }

    void onlyBrokenRoutesMoveAndWhoeverIsJoinedArrives() {
        Random random(1);
        for (int round = 0; round < 150; ++round) {
            const FabricPtr fabric = randomFabric(random, 10, 7);
            const FabricState state = applyFailures(fabric, randomFailures(random, *fabric, 3));
            const Router healthy(FabricState(fabric), {RoutingMode::Destination}, 0);
            const Router damaged(state, {RoutingMode::Destination}, 0);
            for (const Flow& flow : randomFlows(random, *fabric, 30)) {
                std::vector<ArcId> before;
                std::vector<ArcId> after;
                healthy.appendPath({flow.source, flow.destination}, before);
                damaged.appendPath({flow.source, flow.destination}, after);
                const auto isAlive = [&](ArcId arc) { return state.isAlive(arc); };
                QCOMPARE(std::ssize(after), std::max(0, plainDistances(state, flow.destination)[flow.source]));
                QVERIFY(std::ranges::all_of(after, isAlive) &&
                        (after.empty() || fabric->to(after.back()) == flow.destination));
                const bool hasOneWayIn =
                    fabric->arcsFrom(flow.source).size() == 1 && fabric->arcsFrom(flow.destination).size() == 1;
                QVERIFY(!hasOneWayIn || !std::ranges::all_of(before, isAlive) || before == after);
            }
        }
    }

    void loopsHolesAndCutTablesAreToldApart() {
        const Scenario plain = subnetScenario();
        const auto faultsOf = [&](const QByteArray& text) {
            return withTables(plain, {decodeText("t", text)}).routing.tables->faults;
        };
        const QByteArray whole = tablesOverOneCable();
        QCOMPARE(faultsOf(whole), "");
        // The spine sends h15's traffic to leaf0, which sends it back: the 12 hosts of the other leaves lose it.
        const QByteArray looped = QByteArray(whole).replace("0x001f 007", "0x001f 001");
        VERIFY_CONTAINS(faultsOf(looped), "12 pairs of ports into a loop");
        VERIFY_CONTAINS(faultsOf(QByteArray(whole).replace("0x001f 007 \n", "")),
                        "a hole for 12 pairs of ports, such as at spine0");
        VERIFY_CONTAINS(faultsOf(whole.first(whole.lastIndexOf("0x001e") + 9)), "24 pairs of ports cannot be followed");
        const Scenario lost = withTables(plain, {decodeText("t", looped)});
        QCOMPARE(tracePath(Router(FabricState(lost.fabric), lost.routing, 0), {NodeId(0), NodeId(15)}).obstacle.code,
                 Obstacle::Code::LostByTables);
        QVERIFY(readScenario(decodeText("s", scenarioText(lost))).routing == lost.routing);
        VERIFY_CONTAINS(errorOf([&] { withTables(presetScenario("fat-tree-8"), {decodeText("t", whole)}); }),
                        "not of this fabric");

        const Scenario good = withTables(plain, {decodeText("t", whole)});
        const Router damaged(stateWithout(good.fabric, "leaf0:5"), good.routing, 0);
        QCOMPARE(portsOnPath(damaged, NodeId(4), NodeId(9)), "1 5 5 2");
        QCOMPARE(portsOnPath(damaged, NodeId(4), NodeId(0)), "1 5 2 1");
    }

    void pathsAreThoseOfOpenSmOnIbsim() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("net"), smallSubnetDump());
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("IBSIM_SOCKNAME", "closeup" + QString::number(QCoreApplication::applicationPid()));
        environment.insert("PATH", environment.value("PATH") + ":/usr/sbin");
        for (const char* key : {"OSM_TMP_DIR", "OSM_CACHE_DIR"})
            environment.insert(key, folder.path());
        const auto start = [&](QProcess& process, const QString& program, const QStringList& arguments) {
            process.setProcessEnvironment(environment);
            process.setWorkingDirectory(folder.path());
            process.start(program, arguments);
        };
        QProcess simulator;
        start(simulator, "stdbuf", {"-oL", "ibsim", "-s", "net"});
        const auto stop = qScopeGuard([&] {
            simulator.kill();
            simulator.waitForFinished();
        });
        for (QByteArray said; !said.contains("simulator ready"); said += simulator.readAll())
            QVERIFY2(simulator.waitForReadyRead(), said + simulator.readAllStandardError());
        const auto run = [&](const QStringList& arguments) {
            QProcess tool;
            start(tool, "ibsim-run", arguments);
            tool.waitForFinished();
            return tool.readAll();
        };
        run({"opensm", "-o", "-R", "ftree", "-f", "log"});
        const Scenario scenario =
            withTables(subnetScenario(run({"ibnetdiscover"})), {decodeText("t", run({"dump_fts"}))});
        QCOMPARE(scenario.routing.tables->faults, "");
        const Fabric& fabric = *scenario.fabric;
        const Router router(FabricState(scenario.fabric), scenario.routing, 0);
        const auto lidOf = [&](int host) { return QString::number(fabric.node(NodeId(host)).ibAddresses.at(0).lid); };
        for (int source = 0; source < 16; ++source) {
            const int destination = (source * 5 + 3) % 16;
            QStringList ports;
            for (const QRegularExpressionMatch& hop :
                 QRegularExpression(R"(\n\[(\d+)\] ->)")
                     .globalMatch(run({"ibtracert", lidOf(source), lidOf(destination)})))
                ports << hop.captured(1);
            QCOMPARE(portsOnPath(router, NodeId(source), NodeId(destination)), ports.join(' '));
        }
    }

    void realTablesAreReadInEveryForm() {
        const QString folder = sharedPath("subnet-manager/minhop-damaged/");
        if (!QFileInfo::exists(folder))
            QSKIP("The samples are absent.");
        const Json traced = parseJson(readTextFile(folder + "ibtracert.json").text.toUtf8());
        for (const char* topology : {"ibnetdiscover.txt", "iblinkinfo.txt", "opensm-subnet.lst"}) {
            for (const char* tables : {"dump_fts.txt", "opensm-lfts.dump", "opensm.fdbs"}) {
                const Scenario scenario =
                    withTables(openSource(folder + topology, {.hardware = {.nvlinkGbps = 0}}).scenario,
                               {readTextFile(folder + tables)});
                const Router router(FabricState(scenario.fabric), scenario.routing, 0);
                for (const Json& route : traced.find("routes")->items()) {
                    QStringList ports;
                    for (const Json& hop : route.find("out_port_then_node")->items())
                        ports << QString::number(hop.items()[0].number());
                    QCOMPARE(portsOnPath(router, resolveEndpoint(*scenario.fabric, route.find("src")->text()),
                                         resolveEndpoint(*scenario.fabric, route.find("dst")->text())),
                             ports.join(' '));
                }
            }
        }
    }
};

CLOSEUP_TEST_SUITE(RoutesTest)

} // namespace closeup::test

#include "routes_test.moc"
