#include "core/io/fabric/fabric_export.h"
#include "core/io/fabric/fabric_file.h"
#include "core/io/presets/presets.h"
#include "core/io/text/csv_writer.h"
#include "core/model/base/random.h"
#include "tests/support/fabrics.h"
#include "tests/support/suite.h"

#include <numeric>
#include <set>

namespace closeup::test {
namespace {

/// From cables written as "a-b c-d", with no roles.
FabricPtr inferredFrom(const QString& cables) {
    QString csv = "from,to\n" + cables + '\n';
    return readFabric({"f", csv.replace(u' ', u'\n').replace(u'-', u',')}).fabric;
}

QString tiersOf(const Fabric& fabric, const QString& names) {
    QString tiers;
    for (const QString& name : names.split(u' '))
        tiers += QString::number(fabric.node(nodeNamed(fabric, name)).tier);
    return tiers;
}

/// Whether two labellings split the same items in the same way.
bool isOneToOne(const std::set<std::pair<qint64, qint64>>& pairs) {
    std::set<qint64> left;
    std::set<qint64> right;
    for (const auto& [first, second] : pairs) {
        left.insert(first);
        right.insert(second);
    }
    return left.size() == pairs.size() && right.size() == pairs.size();
}

} // namespace

class InferenceTest : public QObject {
    Q_OBJECT
private slots:
    void aScrambledPresetComesBackWhole() {
        const FabricPtr original = loadPreset("megascale-12k");
        Random random(7);
        std::vector<std::size_t> alias(original->nodeCount() + original->unitCount());
        std::iota(alias.begin(), alias.end(), 0);
        random.shuffle(alias);
        const auto scrambled = [&](std::size_t index) { return "x" + QString::number(alias[index]); };
        std::vector<Link> links(original->draft().links);
        random.shuffle(links);
        CsvWriter csv({"from", "to", "gbps", "from_port", "to_port", "from_server"});
        for (const Link& link : links) {
            const UnitId server = original->serverOf(link.lower);
            csv.text(scrambled(link.lower.value)).text(scrambled(link.upper.value)).number(link.gbps);
            csv.text(link.lowerPort).text(link.upperPort);
            csv.text(server.valid() ? scrambled(original->nodeCount() + server.value) : QString()).endRow();
        }
        const FabricPtr back = readFabric(decodeText("f", csv.bytes())).fabric;

        for (const UnitKind kind : {UnitKind::Server, UnitKind::Group, UnitKind::Block, UnitKind::Plane}) {
            std::set<std::pair<qint64, qint64>> pairs;
            for (const NodeId node : original->nodes())
                pairs.emplace(original->enclosing(node, kind).value,
                              back->enclosing(nodeNamed(*back, scrambled(node.value)), kind).value);
            QVERIFY2(isOneToOne(pairs), qPrintable(unitKindTitle(kind)));
        }
        for (const NodeId node : original->nodes()) {
            const Node& found = back->node(nodeNamed(*back, scrambled(node.value)));
            QCOMPARE(found.tier, original->node(node).tier);
            QCOMPARE(found.rail, original->node(node).rail);
        }
    }

    void namesGiveContainersTheirNamesAndPods() {
        const FabricPtr original = loadPreset("megascale-12k");
        const FabricPtr back = readFabric(decodeText("f", exportFabric(*original, FabricFormat::CablingCsv))).fabric;
        for (const NodeId node : original->nodes()) {
            const NodeId twin = nodeNamed(*back, original->node(node).name);
            QVERIFY(!original->isEndpoint(node) || twin == node);
            for (const UnitKind kind : {UnitKind::Group, UnitKind::Block, UnitKind::Pod, UnitKind::Plane}) {
                const UnitId unit = original->enclosing(node, kind);
                QCOMPARE(back->enclosing(twin, kind).valid(), unit.valid());
                if (unit.valid())
                    QCOMPARE(back->unit(back->enclosing(twin, kind)).name, original->unit(unit).name);
            }
        }
    }

    void aSpineWithAHostAndALeafWithoutKeepTheirTiers() {
        const FabricPtr fabric = inferredFrom("a1-A a2-A b1-B b2-B A-X A-Y B-X B-Y C-X C-Y m-X");
        QCOMPARE(tiersOf(*fabric, "a1 m A B C X Y"), "0011122");
        QCOMPARE(fabric->unitsOfKind(UnitKind::Block).size(), 1);
        for (const NodeId node : fabric->nodes())
            QCOMPARE(fabric->enclosing(node, UnitKind::Group).valid(), fabric->node(node).tier <= torTier);
    }

    void dualHomedHostsDoNotRelay() {
        QCOMPARE(tiersOf(*inferredFrom("host1-A host1-B c-A d-B A-X B-X"), "host1 A B X"), "0112");
        QCOMPARE(tiersOf(*inferredFrom("a-A a-B b-A b-B c-A c-B A-B"), "a b c A B"), "00011");
    }

    void separateNetworksOfTheSameHostsArePlanes() {
        const FabricPtr fabric = inferredFrom("host1-A host1-C host2-B host2-D A-X B-X C-Y D-Y");
        const auto plane = [&](const char* name) { return fabric->node(nodeNamed(*fabric, name)).plane; };
        QCOMPARE(fabric->unitsOfKind(UnitKind::Plane).size(), 2);
        QVERIFY(plane("A") == plane("B") && plane("A") == plane("X") && plane("C") == plane("Y") &&
                plane("A") != plane("C"));
        QCOMPARE(fabric->unitsOfKind(UnitKind::Group).size(), 2);
    }

    void aStrayCableMergesNoGroups() {
        QStringList cables{"A0-X A1-X B0-X B1-X"};
        for (const char* rack : {"A", "B"}) {
            for (int server = 0; server < 4; ++server)
                cables << QString("Rs%1.gpu0-R0 Rs%1.gpu1-R1").arg(server).replace("R", rack);
        }
        const FabricPtr fabric = inferredFrom(cables.join(u' ').replace("As0.gpu1-A1", "As0.gpu1-B1"));
        QCOMPARE(fabric->unitsOfKind(UnitKind::Group).size(), 2);
        QCOMPARE(fabric->unitsOfKind(UnitKind::Server).size(), 8);
        QCOMPARE(fabric->node(nodeNamed(*fabric, "B1")).rail, 1);
    }

    void aGraphThatIsNoClosGetsFewRows() {
        QCOMPARE(tiersOf(*inferredFrom("a-A b-B c-C d-D A-B B-C C-D D-A"), "A B C D"), "1111");
        QCOMPARE(tiersOf(*inferredFrom("A-B B-C C-D D-E E-F F-A"), "A B C D E F"), "121212");
    }

    void anyRandomGraphGetsAHierarchy() {
        Random random(3);
        for (int round = 0; round < 60; ++round) {
            const FabricPtr original = randomFabric(random, 4 + round, 2 + round / 4, 1 + round % 4);
            const FabricPtr back =
                readFabric(decodeText("f", exportFabric(*original, FabricFormat::CablingCsv))).fabric;
            QCOMPARE(back->linkCount(), original->linkCount());
            for (const NodeId node : back->nodes())
                QCOMPARE(back->enclosing(node, UnitKind::Group).valid(), back->node(node).tier <= torTier);
        }
    }
};

CLOSEUP_TEST_SUITE(InferenceTest)

} // namespace closeup::test

#include "inference_test.moc"
