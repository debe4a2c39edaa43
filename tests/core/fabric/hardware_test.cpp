#include "core/analysis/findings/hardware_notes.h"
#include "core/engine/routing/router.h"
#include "core/engine/routing/routes.h"
#include "core/engine/workload/layout.h"
#include "core/engine/workload/placement.h"
#include "core/io/fabric/fabric_export.h"
#include "core/io/fabric/fabric_file.h"
#include "core/io/parameters/design_flags.h"
#include "core/io/presets/presets.h"
#include "core/io/scenario/scenario_file.h"
#include "core/io/scenario/source.h"
#include "core/model/fabric/gpu_catalogue.h"
#include "core/model/fabric/hardware.h"
#include "core/model/fabric/names.h"
#include "core/model/jobs/job_parameters.h"
#include "core/model/jobs/job_spec.h"
#include "tests/support/fabrics.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace closeup::test {
namespace {

/// A two-tier design from flags written as "gpu=h100 gpus=16".
FabricPtr designWith(const QString& flags) {
    QMap<QString, QStringList> given{{"tiers", {"2"}}};
    for (const QString& flag : flags.split(u' '))
        given[flag.section(u'=', 0, 0)] = {flag.section(u'=', 1)};
    return buildDesign(briefFrom(given));
}

/// Servers n0, n1 and so on under one switch, with so many adapters each.
FabricPtr serversWithAdapters(const QList<int>& adapters, double gbps, const HardwareChoice& hardware = {}) {
    QString table = "from,to,gbps,from_server\n";
    for (int server = 0; server < adapters.size(); ++server) {
        for (int adapter = 0; adapter < adapters[server]; ++adapter)
            table += QString("n%1-nic%2,leaf,%3,n%1\n").arg(server).arg(adapter).arg(gbps);
    }
    return readFabric({"servers.csv", table}, {.hardware = hardware}).fabric;
}

QString gpuKeyOf(const Fabric& fabric) {
    return gpuFigures(fabric.traits().gpu).key;
}

std::vector<NodeId> ranksOfSpec(const Fabric& fabric, const QString& spec) {
    return placeJobs(fabric, {parseJob(fabric, spec)}, 1).front();
}

/// How many of the ranks each domain holds, from the most.
QList<int> ranksByDomain(const Fabric& fabric, const std::vector<NodeId>& ranks) {
    QMap<std::uint32_t, int> counts;
    for (const NodeId rank : ranks)
        ++counts[fabric.gpus().domainOf(rank).value];
    QList<int> sorted = counts.values();
    std::ranges::sort(sorted, std::greater<>());
    return sorted;
}

} // namespace

class HardwareTest : public QObject {
    Q_OBJECT
private slots:
    void theCatalogueIsWhole() {
        QCOMPARE(gpuParameter({}).choices.join(u' '), "auto a100 a800 h100 h800 b200 b300 gb200 gb300");
        for (const GpuFigures& gpu : gpuCatalogue()) {
            QVERIFY(gpu.peakTflops > 0 && gpu.nvlinkGbps > gpu.nicGbps);
            const FabricPtr fabric = designWith("gpus=64 gpu=" + gpu.key);
            QCOMPARE(fabric->gpus().perDomain(), gpu.gpusPerServer);
            QCOMPARE(fabric->traits().nvlinkGbps, gpu.nvlinkGbps);
            QCOMPARE(fabric->link(linkOf(fabric->arcsFrom(NodeId(0)).front())).gbps, gpu.nicGbps);
        }
    }

    void theNicsDecideWhatIsAssumedAndNvlinkDoesNot() {
        QCOMPARE(gpuKeyOf(*serversWithAdapters({8, 8}, 200)), "a100");
        QCOMPARE(gpuKeyOf(*serversWithAdapters({8, 8}, 800)), "b300");
        QCOMPARE(gpuKeyOf(*designWith("gpus=16 nic_gbps=200 dual_tor=on")), "h100");
        QCOMPARE(gpuKeyOf(*designWith("gpus=16 nic_gbps=400 nics_per_server=4")), "h100");
        for (const double nvlinkGbps : {1880, 1881}) {
            const FabricPtr fabric = serversWithAdapters({8, 8}, 400, {.nvlinkGbps = nvlinkGbps});
            VERIFY_CONTAINS(fabricCaveats(*fabric).join(u' '), "H100 (assumed)");
            QCOMPARE(fabric->traits().nvlinkGbps, nvlinkGbps);
        }
    }

    void presetsWithGpusStateThem() {
        for (const QString name : {"megascale-pod", "dgx-superpod-1k", "rail-only"})
            QVERIFY(!loadPreset(name)->traits().isGpuAssumed);
        QCOMPARE(describeHardware(*loadPreset("megascale-pod")), "A100, 8 per server, NVLink 1,880 Gb/s among 8");
    }

    void aJobsOwnGpuKeepsTheFabricsNvlink() {
        const GpuFigures gpu = gpuFigures(*designWith("gpus=16 gpu=a100 nvlink_gbps=1000"), gpuNamed("h100"));
        QCOMPARE(gpu.peakTflops, 989);
        QCOMPARE(gpu.nvlinkGbps, 1000);
    }

    void releasedScenariosKeepTheirNvlink() {
        for (const auto& [name, gpu] : {std::pair{"design", "h100"}, {"lab", "a100"}}) {
            const QString path = dataPath(QString("released/0.1.0/%1.closeup").arg(name));
            const FabricPtr fabric = openSource(path).scenario.fabric;
            QCOMPARE(gpuKeyOf(*fabric), gpu);
            QVERIFY(fabric->traits().isGpuAssumed);
            QCOMPARE(fabric->traits().nvlinkGbps, 1880);
            const FabricPtr changed = openSource(path, {.hardware = {gpuNamed("h800")}}).scenario.fabric;
            QCOMPARE(fabricCaveats(*changed).filter("NVLink").size(), 1);
            QCOMPARE(changed->traits().nvlinkGbps, 1280);
        }
    }

    void filesCarryTheHardware() {
        for (const HardwareChoice& choice : {HardwareChoice{gpuNamed("gb200"), 4, 8, 3000}, HardwareChoice()}) {
            const FabricPtr fabric = serversWithAdapters({2, 2, 2}, 400, choice);
            QVERIFY(hardwareOf(*fabric) == choice);
            const Scenario saved = readScenario(decodeText("a.closeup", scenarioText({.fabric = fabric})));
            QVERIFY(saved.fabric->traits() == fabric->traits());
            for (const FabricFormat format : {FabricFormat::Dot, FabricFormat::GraphMl})
                QVERIFY(hardwareOf(*readFabric(decodeText("a", exportFabric(*fabric, format))).fabric) == choice);
        }
        const QByteArray simAi = exportFabric(*designWith("gpus=16 gpu=h800"), FabricFormat::SimAi);
        QCOMPARE(gpuKeyOf(*readFabric(decodeText("a", simAi)).fabric), "h800");
    }

    void impossibleHardwareIsRefused() {
        VERIFY_CONTAINS(errorOf([] { designWith("gpus=16 nvlink_domain=12"); }), "no whole number of servers of 8");
        VERIFY_CONTAINS(errorOf([] { serversWithAdapters({4, 4}, 400, {.nvlinkDomain = 6}); }), "servers of 4");
        VERIFY_CONTAINS(errorOf([] { serversWithAdapters({4}, 400, {.gpusPerServer = 8, .nvlinkGbps = 0}); }),
                        "need an NVLink rate");
    }

    void gpusAreSpreadOverTheAdapters() {
        const FabricPtr shared = serversWithAdapters({4, 4, 1}, 200, {.gpusPerServer = 8});
        QCOMPARE(shared->gpus().total(), 8 + 8 + 1);
        const std::vector<NodeId> ranks = ranksOfSpec(*shared, "all-reduce:gpus=16");
        for (int rank = 0; rank < 16; ++rank)
            QCOMPARE(shared->node(ranks[rank]).name, QString("n%1-nic%2").arg(rank / 8).arg(rank % 8 / 2));
        QCOMPARE(parseJob(*shared, "all-reduce:placement=n1").gpus, 8);
        const FabricPtr spare = serversWithAdapters({4}, 200, {.gpusPerServer = 2});
        QCOMPARE(spare->node(ranksOfSpec(*spare, "all-reduce:gpus=2").back()).name, "n0-nic2");
    }

    void aHostsPortsBecomeNics() {
        QString table = "from,from_port,to,gbps\n";
        for (int cable = 0; cable < 12; ++cable)
            table += QString("host%1,eth%2,leaf%2,400\n").arg(cable / 4).arg(cable % 4);
        table += "leaf0,up,spine,400\nleaf1,up,spine,400\nleaf2,up,spine,400\nleaf3,up,spine,400\n";
        for (const auto& [gpus, nics] : {std::pair{2, 2}, {4, 4}, {8, 4}}) {
            const FabricPtr fabric = readFabric({"hosts.csv", table}, {.hardware = {.gpusPerServer = gpus}}).fabric;
            QCOMPARE(fabric->unitsOfKind(UnitKind::Server).size(), 3);
            QCOMPARE(fabric->endpointCount(), 3 * nics);
            QCOMPARE(fabric->gpus().total(), 3 * gpus);
            QVERIFY(arcNamed(*fabric, "host1 nic1", nics == 4 ? "leaf1" : "leaf3").valid());
        }
    }

    void routingFollowsTheDomains() {
        const FabricPtr racks = designWith("gpu=gb200 gpus=144 nvlink_domain=72");
        QCOMPARE(racks->endpointCount(), 144);
        const Router router(FabricState(racks), {}, 1);
        QVERIFY(router.access(NodeId(0), NodeId(71)).status == FlowStatus::Nvlink);
        QVERIFY(router.access(NodeId(71), NodeId(72)).status == FlowStatus::Ok);
        // GPU 75 is on rail 3, and so is GPU 7 of the sender's tray.
        QCOMPARE(router.access(NodeId(4), NodeId(75), true).sender.value, 7);

        const FabricPtr pairs = designWith("gpu=h100 gpus=16 nvlink_domain=2");
        QVERIFY(sharesNvlink(*pairs, NodeId(2), NodeId(3)) && !sharesNvlink(*pairs, NodeId(1), NodeId(2)));
        QCOMPARE(Router(FabricState(pairs), {}, 1).access(NodeId(0), NodeId(15), true).sender.value, 0);
    }

    void everyRoutingKeepsADomainsTrafficOnNvlink() {
        const FabricPtr racks = designWith("gpu=gb200 gpus=144 nvlink_domain=72");
        const auto traffic = std::make_shared<Traffic>(Traffic{{{NodeId(0), NodeId(71)}, {NodeId(0), NodeId(72)}}});
        for (const RoutingMode mode : routingModes()) {
            const auto router = std::make_shared<Router>(FabricState(racks), RoutingSettings{.mode = mode}, 1);
            const RoutesPtr routes = routeTraffic(router, traffic);
            QCOMPARE(routes->flowStatus(0), FlowStatus::Nvlink);
            QCOMPARE(routes->flowStatus(1), FlowStatus::Ok);
        }
    }

    void aRackThatLacksATrayDoesNotBorrowOne() {
        FabricDraft draft = sketchFabric("h0.0-a h0.1-a h1.0-b h1.1-b h2.0-b h2.1-b a-c b-c")->draft();
        FabricDraft grouped = draft;
        grouped.units = {{"rack0", UnitKind::Group, {}}, {"rack1", UnitKind::Group, {}}};
        for (const Unit& server : draft.units)
            grouped.units.add({server.name, server.kind, UnitId(server.name == "h0" ? 0 : 1)});
        for (Node& node : grouped.nodes)
            node.unit = node.unit.valid() ? UnitId(node.unit.value + 2) : UnitId();
        grouped.traits.nvlinkDomain = 4;
        const Fabric fabric(grouped);
        QVERIFY(!sharesNvlink(fabric, nodeNamed(fabric, "h0.0"), nodeNamed(fabric, "h1.0")));
        QVERIFY(sharesNvlink(fabric, nodeNamed(fabric, "h1.0"), nodeNamed(fabric, "h2.1")));
    }

    void groupsStayInsideDomains() {
        const FabricPtr racks = designWith("gpu=gb200 gpus=288 nvlink_domain=72");
        const QString experts = "moe:tp=1,pp=1,ep=64,batch=0,gpus=";
        for (const QString placement : {"packed", "scattered"}) {
            const QString spec = experts + "192,placement=" + placement;
            QCOMPARE(ranksByDomain(*racks, ranksOfSpec(*racks, spec)), (QList{64, 64, 64}));
            const std::vector<NodeId> ranks =
                ranksOfSpec(*racks, "gpt-175b:gpus=256,tp=16,pp=2,batch=0,placement=" + placement);
            for (int rank = 0; rank < 256; ++rank)
                QVERIFY(sharesNvlink(*racks, ranks[rank], ranks[rank / 16 * 16]));
        }
        // The second job does not fit beside the first, so it takes a rack of its own; the third fits.
        const Job job = parseJob(*racks, "all-reduce:gpus=48");
        const auto ranks = placeJobs(*racks, {job, job, parseJob(*racks, "all-reduce:gpus=24")}, 1);
        QCOMPARE(ranksByDomain(*racks, ranks[1]), QList{48});
        QVERIFY(sharesNvlink(*racks, ranks[0].front(), ranks[2].back()));
    }

    void groupsThatDoNotFitAreNamed() {
        const FabricPtr racks = designWith("gpu=gb200 gpus=144 nvlink_domain=72");
        const auto notes = [&](int experts) {
            const Job job = parseJob(*racks, QString("moe:tp=1,pp=1,batch=0,gpus=128,ep=%1").arg(experts));
            return placementNotes(*racks, *layOutJobs(*racks, {job}, {}, 1)).join(u' ');
        };
        QCOMPARE(notes(64), "");
        VERIFY_CONTAINS(notes(128), "The EP groups of moe do not each fit");
    }

    void onlyWholeLikeServersAreTaken() {
        const FabricPtr fabric = serversWithAdapters({1, 8, 7, 1, 8, 4, 4}, 200);
        const auto servers = [&](const QString& spec) {
            QStringList names;
            for (const Element& server : serversOfRanks(*fabric, ranksOfSpec(*fabric, spec)))
                names << nameOf(*fabric, server);
            names.sort();
            return names.join(u' ');
        };
        QCOMPARE(servers("all-reduce:gpus=2"), "n1");
        QCOMPARE(servers("all-reduce:gpus=16"), "n1 n4");
        QCOMPARE(servers("all-reduce:gpus=16,placement=scattered"), "n1 n4");
        QCOMPARE(servers("all-reduce:placement=n[0-2]"), "n0 n1 n2");
        // A saved scenario may hold a job that no one kind has room for, and it must still open.
        QCOMPARE(servers("all-reduce:gpus=17"), "n1 n2 n4");
        const auto notes = [&](const QString& spec) {
            return placementNotes(*fabric, *layOutJobs(*fabric, {parseJob(*fabric, spec)}, {}, 1)).join(u' ');
        };
        QCOMPARE(notes("all-reduce:gpus=16"), "");
        VERIFY_CONTAINS(notes("all-reduce:gpus=17"), "Too few whole servers of one kind");
    }

    void efficiencyIsContinuousInTheBatch() {
        const auto efficiency = [](int batch) {
            Job job = jobPreset("gpt-175b").job;
            job.batch = batch;
            return efficiencyOf(job);
        };
        QCOMPARE(efficiency(8), 0.691);
        QCOMPARE(efficiency(100'000), 0.625);
        // 1,536 is the first of three doublings from 768 to 6,144.
        VERIFY_NEAR(efficiency(1536), 0.691 - 0.066 / 3, 1e-12);
        for (int batch = 700; batch < 6200; ++batch)
            VERIFY_NEAR(efficiency(batch + 1), efficiency(batch), 5e-5);
    }
};

CLOSEUP_TEST_SUITE(HardwareTest)

} // namespace closeup::test

#include "hardware_test.moc"
