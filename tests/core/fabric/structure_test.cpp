#include "core/engine/workload/placement.h"
#include "core/io/fabric/fabric_export.h"
#include "core/io/fabric/fabric_file.h"
#include "core/io/scenario/scenario_file.h"
#include "core/model/fabric/kinds.h"
#include "core/model/fabric/names.h"
#include "tests/support/fabrics.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace closeup::test {
namespace {

/// From cables written as "a,b c,d,200", at 100 Gb/s if not given.
ImportedFabric importedCables(const QString& cables, const QStringList& corrections = {}) {
    QString csv = "from,to,gbps\n";
    for (const QString& cable : cables.split(u' ', Qt::SkipEmptyParts))
        csv += cable + (cable.count(u',') == 1 ? ",100\n" : "\n");
    return readFabric({"f", csv}, {.corrections = corrections});
}

QString tierDigits(const Fabric& fabric, const QString& names) {
    QString tiers;
    for (const QString& name : names.split(u' '))
        tiers += QString::number(fabric.node(nodeNamed(fabric, name)).tier);
    return tiers;
}

/// Four pods of two edges "E" and two aggregations "A", under four cores "C". Names tell nothing.
QString fatTreeCables(int podsWithHosts) {
    QString cables;
    for (int pod = 0; pod < 4; ++pod) {
        for (int place = 0; place < 2; ++place) {
            cables += QString("Ep%1,Ap0 Ep%1,Ap1 Ap%1,C%10 Ap%1,C%11 ")
                          .replace("%1", QString::number(place))
                          .replace("p", QString::number(pod));
            if (pod < podsWithHosts)
                cables += QString("m#a,E# m#b,E# ").replace("#", QString::number(pod) + QString::number(place));
        }
    }
    return cables;
}

FabricPtr structureSample(const QString& name) {
    return readFabric(readTextFile(dataPath("structure/" + name))).fabric;
}

FabricPtr savedAndOpened(const FabricPtr& fabric) {
    Scenario scenario;
    scenario.fabric = fabric;
    return readScenario(decodeText("s", scenarioText(scenario))).fabric;
}

QString classKeyOf(const Fabric& fabric, const QString& name) {
    return hostClassKeys()[static_cast<int>(fabric.node(nodeNamed(fabric, name)).hostClass)];
}

QString networkKeyOf(const Fabric& fabric, const QString& name) {
    return networkKeys()[static_cast<int>(fabric.node(nodeNamed(fabric, name)).network)];
}

} // namespace

class StructureTest : public QObject {
    Q_OBJECT
private slots:
    void storageAndManagementHostsHaveNoGpus() {
        QString cables = "login1,leaf0 ";
        for (const char* host : {"dgx1", "dgx2", "dgx3", "oss1"})
            cables += QString("%1-nic0,leaf0 %1-nic1,leaf1 ").arg(host);
        const FabricPtr fabric = importedCables(cables).fabric;
        QCOMPARE(fabric->endpointCount(), 9);
        QCOMPARE(fabric->gpus().total(), 6);
        Job job;
        job.gpus = 7;
        VERIFY_CONTAINS(errorOf([&] { placeJobs(*fabric, {job}, 1); }), "has 6 free");
        QCOMPARE(importedCables(cables, {"oss*:class=compute"}).fabric->gpus().total(), 8);
    }

    void aPodWithNoHostsStaysUnderTheCore() {
        const FabricPtr fabric = importedCables(fatTreeCables(3)).fabric;
        QCOMPARE(tierDigits(*fabric, "E00 A00 C00 C11 A30 A31 E30 E31"), "12332211");
    }

    void aPlanWithNoHostsKeepsItsThreeTiers() {
        const QString cables = fatTreeCables(0);
        QString csv = "from,to,from_role,to_role\n";
        for (const QString& cable : cables.split(u' ', Qt::SkipEmptyParts))
            csv += cable + ",switch,switch\n";
        QCOMPARE(tierDigits(*readFabric({"f", csv}).fabric, "E00 E31 A00 A31 C00 C11"), "112233");
    }

    void anIdleLineCardStaysInItsRowAndItsChassis() {
        const FabricPtr fabric = structureSample("idle-line-card.txt");
        QCOMPARE(fabric->topTier(), 3);
        QCOMPARE(tierDigits(*fabric, "S-000000000000a014 S-000000000000a010"), "23");
        const Elements chassis = resolveName(*fabric, "biga");
        QCOMPARE(chassis.size(), 1);
        QCOMPARE(nodesOf(*fabric, chassis.front()).size(), 5);
        QCOMPARE(fabric->unitsOfKind(UnitKind::Plane).size(), 0);

        // Three cables from each spine chip, and one from each leaf.
        const FabricState state = applyFailures(fabric, withFailed({}, chassis));
        int down = 0;
        for (const LinkId link : fabric->links())
            down += state.stateOf(link) == LinkState::Down ? 1 : 0;
        QCOMPARE(down, 8);
        QCOMPARE(withRestored(*fabric, withFailed({}, chassis), {nodeNamed(*fabric, "S-000000000000a014")}).size(), 4);
    }

    void chassisClassesNetworksAndLoopsAreSavedAndExported() {
        const FabricPtr lab = importedCables("gpu1,A gpu2,A x1,A gpu1,F gpu2,F A,X A,Y A,A",
                                             {"x1:class=storage", "F:network=Front End", "X:chassis=big",
                                              "Y:chassis=big", "X:tier=2", "Y:tier=2"})
                                  .fabric;
        QCOMPARE(lab->node(nodeNamed(*lab, "A")).loops.size(), 1);
        QVERIFY(savedAndOpened(lab)->draft() == lab->draft());
        for (const FabricFormat format : {FabricFormat::Dot, FabricFormat::GraphMl}) {
            const FabricPtr back = readFabric(decodeText("f", exportFabric(*lab, format))).fabric;
            QCOMPARE(classKeyOf(*back, "x1"), "storage");
            QCOMPARE(networkKeyOf(*back, "F"), "front-end");
            QCOMPARE(nodesOf(*back, resolveName(*back, "big").front()).size(), 2);
        }
        VERIFY_CONTAINS(errorOf([] { importedCables("a,A b,A", {"a:class=fast"}); }), "compute, storage");
    }

    void hostsGetTheirClassFromNamesAndCables() {
        const ImportedFabric imported = importedCables("n1,A,200 n2,A,200 n3,A,200 n4,A,200 n5,A,50 n6,A,200 n7,A,200 "
                                                       "login1,A,200 oss1,A,200 box1,A box2,A");
        QStringList classes;
        for (const char* name : {"n1", "n5", "login1", "oss1", "box1"})
            classes << classKeyOf(*imported.fabric, name);
        QCOMPARE(classes.join(u' '), "compute compute management storage other");
        VERIFY_CONTAINS(describeImport(imported), "\"Storage\": 1 (oss1)");
        // A word that most hosts have names the site.
        QCOMPARE(classKeyOf(*importedCables("slurm1,A slurm2,A slurm3,A login,A").fabric, "slurm1"), "compute");
    }

    void aLesserNetworkOfTheSameHostsIsTheFrontEnd() {
        const FabricPtr fabric =
            importedCables("gpu1,A,400 gpu2,A,400 gpu1,B,400 gpu2,B,400 gpu1,F gpu2,F web,F").fabric;
        QCOMPARE(networkKeyOf(*fabric, "A") + ' ' + networkKeyOf(*fabric, "B") + ' ' + networkKeyOf(*fabric, "F"),
                 "back-end back-end front-end");
        QCOMPARE(classKeyOf(*fabric, "web"), "other");
    }

    void aJobTakesComputeHostsWhileThereAreEnough() {
        const FabricPtr fabric = importedCables("login1,A n1,A n2,A n3,A admin1,A").fabric;
        Job job;
        job.gpus = 3;
        const std::vector<NodeId> ranks = placeJobs(*fabric, {job}, 1).front();
        QCOMPARE(nameOf(*fabric, Elements(ranks.begin(), ranks.end())), "n1 + n2 + n3");
        job.gpus = 5;
        QCOMPARE(placeJobs(*fabric, {job}, 1).front().size(), 5);
    }

    void seleneHasThreeTiersAndItsOwnClasses() {
        const QString path = sharedPath("real-fabrics/selene.compute.txt");
        if (!QFile::exists(path))
            QSKIP("the third-party fabrics are absent");
        const FabricPtr fabric = readFabric(readTextFile(path)).fabric;
        QCOMPARE(fabric->topTier(), 3);
        QCOMPARE(tierDigits(*fabric, "MLG01-04 MLG01-05 MSPINE3-01 MSPINE4-01"), "1122");
        for (const NodeId node : fabric->endpoints())
            QCOMPARE(fabric->node(node).hostClass == HostClass::Compute, fabric->node(node).name.startsWith("luna"));
    }
};

CLOSEUP_TEST_SUITE(StructureTest)

} // namespace closeup::test

#include "structure_test.moc"
