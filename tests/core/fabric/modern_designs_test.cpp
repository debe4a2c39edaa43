#include "core/analysis/fabric/bill.h"
#include "core/analysis/search/design_search.h"
#include "core/engine/evaluate/evaluate.h"
#include "core/engine/workload/placement.h"
#include "core/engine/workload/timing.h"
#include "core/io/parameters/design_flags.h"
#include "core/io/presets/presets.h"
#include "core/io/scenario/scenario_file.h"
#include "core/io/text/text_file.h"
#include "core/model/fabric/names.h"
#include "core/model/jobs/job_spec.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>

#include <set>

namespace closeup::test {
namespace {

/// From choices such as "gpus=64 tiers=2".
Scenario designedScenario(const QString& choices, const QString& job = {}, const QString& failed = {}) {
    QMap<QString, QStringList> given;
    for (const QString& choice : choices.split(u' '))
        given[choice.section(u'=', 0, 0)] = QStringList{choice.section(u'=', 1)};
    Scenario scenario = scenarioOfDesign(buildDesign(briefFrom(given)));
    if (!job.isEmpty())
        scenario.workload = withJob({}, parseJob(*scenario.fabric, job));
    if (!failed.isEmpty())
        scenario.failures = withFailed({}, resolveName(*scenario.fabric, failed));
    return scenario;
}

std::vector<int> nodesByTier(const Fabric& fabric) {
    std::vector<int> counts(fabric.topTier() + 1);
    for (const NodeId node : fabric.nodes())
        ++counts[fabric.node(node).tier];
    return counts;
}

double billedCount(const Scenario& scenario, const QString& keyStart) {
    double count = 0;
    for (const BillLine& line : billOfMaterials(FabricState(scenario.fabric), {}).lines)
        count += line.key.startsWith(keyStart) ? line.count : 0;
    return count;
}

std::set<JobPhase> phasesBetweenSites(const Scenario& scenario) {
    const JobLayoutPtr layout = evaluate(scenario, {.stages = loadOnly})->jobs->layout;
    const auto siteOf = [&](NodeId node) { return scenario.fabric->node(node).name.section(u'.', 0, 0); };
    std::set<JobPhase> phases;
    for (const Transfer& transfer : layout->transfers) {
        for (const Flow& flow : transfer.flowsIn(layout->traffic->flows)) {
            if (siteOf(flow.source) != siteOf(flow.destination))
                phases.insert(transfer.phase);
        }
    }
    return phases;
}

constexpr auto fourPlanes =
    "gpus=32 tiers=2 chip=custom ports=8 port_gbps=100 nic_gbps=100 nic_ports=4 gpus_per_server=2";
constexpr auto twoSites = "gpus=64 tiers=2 gpu=h100 sites=2 site_km=40 site_gbps=800";
constexpr auto twoRacks = "gpus=144 tiers=2 gpu=gb200 nvlink_domain=72 chip=quantum2";

} // namespace

class ModernDesignsTest : public QObject {
    Q_OBJECT
private slots:
    void thePresetsHaveThePublishedCounts() {
        const FabricPtr superPod = loadPreset("gb200-superpod");
        QCOMPARE(nodesByTier(*superPod), (std::vector{9216, 512, 384, 144}));
        QCOMPARE(superPod->unitsOfKind(UnitKind::Rack).size(), 128);
        const std::vector<TierBudget> planes = portBudget(designFor(presetBrief("eight-plane-131k")));
        QCOMPARE(planes[0], (TierBudget{torTier, 8 * 512, 256, 256, 512, 1}));
        QCOMPARE(planes[1], (TierBudget{spineTier, 8 * 256, 512, 0, 512, 0}));
    }

    void aPresetsChoicesBuildItAgain() {
        for (const QString name : {"gb200-superpod", "two-sites-40km", "megascale-12k", "alibaba-hpn", "meta-llama3",
                                   "dgx-superpod", "rail-only", "fat-tree-8"}) {
            const FabricPtr rebuilt = buildDesign(presetBrief(name));
            QCOMPARE(nodesByTier(*rebuilt), nodesByTier(*loadPreset(name)));
            QCOMPARE(rebuilt->linkCount(), loadPreset(name)->linkCount());
        }
    }

    // A ToR has 4 ports down and 4 up. So each of 4 planes has 32 ÷ 4 ToRs, which fill the 8 ports of 4 spines.
    void splitNicsHaveAPortOnEachPlane() {
        const FabricPtr fabric = designedScenario(fourPlanes).fabric;
        QCOMPARE(nodesByTier(*fabric), (std::vector{32, 32, 16}));
        QCOMPARE(fabric->linkCount(), 32 * 4 + 32 * 4);
        for (const LinkId link : fabric->links()) {
            if (fabric->linkTier(link) == torTier)
                QCOMPARE(fabric->node(fabric->link(link).lower).plane, fabric->node(fabric->link(link).upper).plane);
        }
        QCOMPARE(unitKindTitle(*fabric, fabric->unitsOfKind(UnitKind::Plane).front()), "Plane");
        const FabricPtr sliced = loadPreset("megascale-12k");
        QCOMPARE(unitKindTitle(*sliced, sliced->unitsOfKind(UnitKind::Plane).front()), "Core slice");
    }

    void aLostPortCostsItsShare() {
        for (const int ports : {2, 4, 8}) {
            for (const RoutingMode mode : {RoutingMode::Spray, RoutingMode::Ecmp, RoutingMode::Adaptive}) {
                Scenario scenario =
                    designedScenario(QString("gpus=2 tiers=2 gpus_per_server=1 nic_gbps=100 nic_ports=%1").arg(ports),
                                     "send-receive:gpus=2,bytes=1e11", "b0.g0.s0.gpu0--b0.g0.tor0a");
                scenario.routing.mode = mode;
                const JobReport report = evaluate(scenario, {.stages = loadOnly})->jobs->reports.front();
                QCOMPARE(report.status, JobStatus::Slowed);
                VERIFY_NEAR(report.slowdown, ports / (ports - 1.0), 1e-3);
            }
        }
    }

    void aLostTrayIsReplacedFromItsRack() {
        const Scenario scenario = designedScenario(twoRacks, "all-reduce:gpus=64", "b0.g0.s03");
        const Fabric& fabric = *scenario.fabric;
        const JobReport report = evaluate(scenario, {.stages = loadOnly})->jobs->reports.front();
        QCOMPARE(report.status, JobStatus::Stopped);
        QCOMPARE(report.replacements.size(), 1);
        QVERIFY(std::ranges::includes(nodesOf(fabric, resolveName(fabric, "rack0").front()),
                                      nodesOf(fabric, *report.replacements.front().spare)));
        QCOMPARE(endpointsOf(fabric, resolveName(fabric, "rack1")).size(), 72);
    }

    // The job takes 16 trays of each of two racks, so only the third has room for all that one of them loses.
    void aLostRackIsReplacedByAWholeOne() {
        const Scenario scenario =
            designedScenario("gpus=216 tiers=2 gpu=gb200 nvlink_domain=72 chip=tomahawk5 port_gbps=400",
                             "moe:gpus=128,pp=1,interleave=1,batch=128", "rack0");
        const JobReport report = evaluate(scenario, {.stages = loadOnly})->jobs->reports.front();
        QCOMPARE(report.replacements.size(), 16);
        for (const Replacement& each : report.replacements)
            QCOMPARE(nameOf(*scenario.fabric,
                            scenario.fabric->enclosing(nodesOf(*scenario.fabric, *each.spare).front(), UnitKind::Rack)),
                     "rack2");
        QCOMPARE(gpusForWholeGroups(scenario.workload.jobs.front(), 96), 2 * 96);
    }

    void sitesAreJoinedAsStated() {
        const FabricPtr fabric = designedScenario(twoSites).fabric;
        double gbps = 0;
        for (const LinkId link : fabric->links()) {
            gbps += fabric->joinsSites(link) ? fabric->link(link).gbps : 0;
            QCOMPARE(fabric->link(link).delayUs, fabric->joinsSites(link) ? 1 + 40 * 5 : 1);
        }
        QCOMPARE(gbps, 800);
    }

    // The gradients of 175 billion parameters weigh some 700 GB whatever the batch. The activations between two
    // stages weigh about 9 GB with a batch of 16, and 2,200 GB with one of 4,096.
    void theLighterPhaseCrossesBetweenSites() {
        QCOMPARE(phasesBetweenSites(designedScenario(twoSites, "gpt-175b:gpus=32,pp=2,batch=16")).size(), 0);
        QCOMPARE(phasesBetweenSites(designedScenario(twoSites, "gpt-175b:gpus=64,pp=2,batch=16")),
                 std::set{JobPhase::Pipeline});
        QCOMPARE(phasesBetweenSites(designedScenario(twoSites, "gpt-175b:gpus=64,pp=2,batch=4096")),
                 std::set{JobPhase::Data});
    }

    void cablesAreChosenByReach() {
        const QString base = "gpus=16 tiers=2 gpu=h100 ";
        QCOMPARE(billedCount(designedScenario(base + "host_cable_m=2"), "copper"), 16);
        QCOMPARE(billedCount(designedScenario(base + "host_cable_m=4"), "active-copper"), 16);
        QCOMPARE(billedCount(designedScenario(base + "host_cable_m=30"), "cable"), 16);
        QCOMPARE(billedCount(designedScenario(base + "spine_cable_m=1000"), "optic-fr"), 32);
        QCOMPARE(billedCount(designedScenario(twoSites), "optic-zr"), 4);
    }

    void aDesignIsSavedAsItsChoices() {
        const Scenario scenario = designedScenario(QString(twoRacks) + " name=Racks", {}, "rack1");
        const QByteArray text = scenarioText(scenario);
        QVERIFY(text.size() < 5'000);
        const Scenario read = readScenario(decodeText("saved.closeup", text));
        QCOMPARE(*read.fabric->brief(), *scenario.fabric->brief());
        QCOMPARE(read.fabric->draft(), scenario.fabric->draft());
        QCOMPARE(read.failures, scenario.failures);
    }

    // Users' files hold only choices, so a change in any of these digests changes their fabrics under them.
    void whatSavedChoicesBuildNeverChanges() {
        const std::vector<std::pair<QString, QByteArray>> pinned{
            {fourPlanes, "8d1397efa3cd64b4"},
            {twoSites, "53f97f181ecbe9df"},
            {twoRacks, "4c0afaf7fc5ab397"},
            {"gpus=12288", "654f806b4cf3d625"},
            {"gpus=5000 gpu=h100 spine_oversubscription=7 no_rails=true", "1a01d1db28328deb"},
            {"gpus=3000 dual_tor=true planes=2 sites=3 tor_oversubscription=1.5", "a59dd47539ce8c1f"}};
        for (const auto& [choices, digest] : pinned) {
            const Scenario read = readScenario(decodeText("saved.closeup", scenarioText(designedScenario(choices))));
            QCryptographicHash hash(QCryptographicHash::Sha256);
            for (const Link& link : read.fabric->draft().links)
                hash.addData(QString("%1:%2 %3:%4 %5 %6 %7\n")
                                 .arg(read.fabric->node(link.lower).name, link.lowerPort,
                                      read.fabric->node(link.upper).name, link.upperPort)
                                 .arg(link.gbps)
                                 .arg(link.delayUs)
                                 .arg(link.lengthM)
                                 .toUtf8());
            QCOMPARE(hash.result().toHex().left(16), digest);
        }
    }

    void theParetoFrontKeepsWhatNothingBeats() {
        const auto tried = [](double cost, double powerKw, double stepS, double workLost) {
            return TriedDesign{
                .cost = cost, .powerKw = powerKw, .stepsS = {stepS}, .worstLoss = {.workLost = workLost}};
        };
        std::vector designs{tried(1, 5, 9, 1), tried(2, 4, 9, 1), tried(2, 5, 9, 1),
                            tried(3, 6, 8, 1), tried(3, 6, 8, 1), tried(4, 7, 8, 0.1)};
        markParetoFront(designs);
        QString marks;
        for (const TriedDesign& design : designs)
            marks += design.isPareto ? u'P' : design.isParetoWithLoss ? u'f' : u'-';
        QCOMPARE(marks, "PP-PPf");
    }
};

CLOSEUP_TEST_SUITE(ModernDesignsTest)

} // namespace closeup::test

#include "modern_designs_test.moc"
