#include "core/io/presets/presets.h"
#include "core/model/fabric/names.h"
#include "core/model/fabric/titles.h"
#include "tests/support/fabrics.h"
#include "tests/support/suite.h"

#include <set>

namespace closeup::test {
namespace {

/// Names that look like every other part of the grammar.
const QStringList awkwardNames{"a",    "b",     "a--b",  "a--b#1",  "a + b",    "a:p",  "p",     "*",    "a*",
                               "[ab]", "\"a\"", "\"",    "\"\"",    "x\"y",     " a",   "a ",    "-",    "a-",
                               "--",   "+",     "rail0", "u.rail0", "0",        "%1",   "a/b",   "a\\b", "é交",
                               "a\nb", "#2",    ":",     "a--b#2",  "\"a--b\"", "b--a", "a + a", "u",    "a:p--b:p"};

/// Switches, ports and containers named at random from the list above, some with the same name.
FabricPtr awkwardFabric(Random& random) {
    const auto anyName = [&] { return awkwardNames[random.below(awkwardNames.size())]; };
    FabricDraft draft;
    QStringList unitNames = awkwardNames;
    random.shuffle(unitNames);
    for (const QString& name : unitNames.first(3))
        draft.units.add({name, UnitKind::Group, {}});
    QStringList ids = awkwardNames;
    random.shuffle(ids);
    ids = QStringList{"a", "b"} + ids.first(random.below(ids.size()));
    ids.removeDuplicates();
    for (const QString& id : ids)
        draft.nodes.add({.id = id,
                         .name = random.below(3) == 0 ? anyName() : id,
                         .tier = torTier,
                         .unit = UnitId(draft.nodes.size() % 3),
                         .rail = static_cast<int>(random.below(2))});
    for (int cable = 0; cable < 20; ++cable) {
        const NodeId lower(cable < 2 ? 0 : random.below(ids.size()));
        const NodeId upper(cable < 2 ? 1 : random.below(ids.size()));
        const auto anyPort = [&] { return random.below(2) == 0 ? anyName() : QString(); };
        if (lower != upper)
            draft.links.add({lower, upper, 100, 1, anyPort(), anyPort()});
    }
    return std::make_shared<Fabric>(std::move(draft));
}

/// The nodes and links that some elements come to.
std::set<Element> partsOf(const Fabric& fabric, const Elements& elements) {
    std::set<Element> parts;
    for (const Element& element : elements) {
        if (std::holds_alternative<LinkId>(element))
            parts.insert(element);
        for (const NodeId node : nodesOf(fabric, element))
            parts.insert(node);
    }
    return parts;
}

FabricPtr fabricOfSwitches(const QList<Node>& nodes, const QList<Link>& links = {}) {
    FabricDraft draft;
    for (Node node : nodes) {
        node.tier = torTier;
        draft.nodes.add(node);
    }
    draft.links.assign(links.begin(), links.end());
    return std::make_shared<Fabric>(std::move(draft));
}

} // namespace

class NamesTest : public QObject {
    Q_OBJECT
    FabricPtr cluster_ = loadPreset("megascale-12k");

private slots:
    void aHostlistNamesWhatItSpellsOut() {
        const FabricPtr fabric = sketchFabric("h0-s0 s0-s1 s0-s2 s0-s10 s0-s11 s0-s12");
        QCOMPARE(nameOf(*fabric, resolveName(*fabric, "s[10-12]")), "s10 + s11 + s12");
        QCOMPARE(nameOf(*fabric, resolveName(*fabric, "s2, s[10,12] + h0")), "s2 + s10 + s12 + h0");
        QCOMPARE(nameOf(*fabric, resolveName(*fabric, "s[12]")), "s1 + s2");
        VERIFY_CONTAINS(errorOf([&] { resolveName(*fabric, "s1, s13"); }), "nothing is named \"s13\"");
        VERIFY_CONTAINS(errorOf([&] { resolveName(*fabric, "s[11-13]"); }), "nothing is named \"s13\"");
    }

    void anInfiniBandSwitchGoesByItsHostNameToo() {
        const FabricPtr fabric = fabricOfSwitches({{.id = "0x1", .name = "MF0;leaf:MQM9701/U1"},
                                                   {.id = "0x2", .name = "MF0;spine:MQM9701/U1"},
                                                   {.id = "0x3", .name = "spine"}});
        QCOMPARE(resolveName(*fabric, "leaf"), Elements{NodeId(0)});
        QCOMPARE(briefName(*fabric, NodeId(0)), "leaf");
        QCOMPARE(resolveName(*fabric, "spine"), Elements{NodeId(2)});
        QCOMPARE(briefName(*fabric, NodeId(1)), "MF0;spine:MQM9701/U1");
    }

    void everyFormOfNameResolves_data() {
        QTest::addColumn<int>("parts");
        QTest::addColumn<QString>("first");
        QTest::newRow("p0.b1.spine07") << 1 << "p0.b1.spine07";
        QTest::newRow("  \"p0.b1.spine07\" ") << 1 << "p0.b1.spine07";
        QTest::newRow("p0.b1.g2.s17") << 8 << "p0.b1.g2.s17";
        QTest::newRow("p0.b1.g2") << 512 + 8 << "p0.b1.g2";
        QTest::newRow("p2") << 4096 + 64 + 64 << "p2";
        QTest::newRow("plane0") << 32 << "plane0";
        QTest::newRow("plane0.*") << 32 << "plane0.core00";
        QTest::newRow("p[01].b?.spine0[0-3]") << 16 << "p0.b0.spine00";
        QTest::newRow("rail3") << 24 << "rail3";
        QTest::newRow("p0.b1.rail3") << 4 << "p0.b1.rail3";
        QTest::newRow("p0.b0.spine05--p0.b0.g1.tor2") << 1 << "p0.b0.g1.tor2--p0.b0.spine05";
        QTest::newRow("p0.b0.g1.tor2:swp37--p0.b0.spine05:swp10") << 1 << "p0.b0.g1.tor2--p0.b0.spine05";
        QTest::newRow("p0.b0.g1.tor2:swp37") << 1 << "p0.b0.g1.tor2--p0.b0.spine05";
        QTest::newRow("plane1 + p0.b0.rail1 + p0.b0.g0.s00.gpu0--p0.b0.g0.tor0") << 32 + 4 + 1 << "plane1";
    }
    void everyFormOfNameResolves() {
        QFETCH(int, parts);
        QFETCH(QString, first);
        const Elements found = resolveName(*cluster_, QTest::currentDataTag());
        QCOMPARE(partsOf(*cluster_, found).size(), parts);
        QCOMPARE(nameOf(*cluster_, found.front()), first);
    }

    void mistakesAreExplained() {
        const auto refusal = [&](const QString& text) { return errorOf([&] { resolveName(*cluster_, text); }); };
        VERIFY_CONTAINS(refusal("p0.b1.spine7"), "the nearest name is \"p0.b1.spine07\"");
        VERIFY_CONTAINS(refusal("plane0 + plain1"), "\"plain1\"; the nearest name is \"plane1\"");
        VERIFY_CONTAINS(refusal("p0.b0.g0.tor0--p0.b0.spin00"), "the nearest name is \"p0.b0.spine00\"");
        VERIFY_CONTAINS(refusal("p0.b0.g0.tor0--p0.b1.spine00"), "no cable joins");
        VERIFY_CONTAINS(refusal("p0.b0.g0.tor0:swp99"), "no cabled port \"swp99\"");
        VERIFY_CONTAINS(refusal("p0.b0.g0.tor0:"), "no cabled port");
        VERIFY_CONTAINS(refusal("p0.b0.g0.tor0--p0.b0.spine00#2"), "only 1 cable");
        VERIFY_CONTAINS(refusal("p0.b0.g0.s00--p0.b0.g0.tor0"), "\"p0.b0.g0.s00\" is a container");
        VERIFY_CONTAINS(refusal("rail8"), "nothing is named");
        VERIFY_CONTAINS(refusal("p9.*"), "nothing is named");
        VERIFY_CONTAINS(refusal("\"plane0.*\""), "nothing is named");
        VERIFY_CONTAINS(refusal("p[0"), "nothing is named");
        VERIFY_CONTAINS(refusal(" "), "empty");
        VERIFY_CONTAINS(refusal("plane0 + "), "empty");
    }

    void anExactNameWinsAndQuotesProtectOne() {
        const FabricPtr fabric =
            fabricOfSwitches({{.name = "a"}, {.name = "b"}, {.name = "a--b"}, {.name = "a + b"}, {.name = "a*"}},
                             {{NodeId(0), NodeId(1), 100}, {NodeId(2), NodeId(3), 100}});
        QCOMPARE(resolveName(*fabric, "a--b"), Elements{NodeId(2)});
        QCOMPARE(resolveName(*fabric, "a + b"), Elements{NodeId(3)});
        QCOMPARE(resolveName(*fabric, "a*"), Elements{NodeId(4)});
        QCOMPARE(resolveName(*fabric, "\"a\"--\"b\""), Elements{LinkId(0)});
        QCOMPARE(resolveName(*fabric, "\"a--b\"--\"a + b\""), Elements{LinkId(1)});
        QCOMPARE(resolveName(*fabric, "\"a + b\" + b"), Elements({NodeId(3), NodeId(1)}));
    }

    void aSharedNameListsItsIds() {
        const FabricPtr fabric = fabricOfSwitches({{.id = "0x1", .name = "MF0"}, {.id = "0x2", .name = "MF0"}});
        VERIFY_CONTAINS(errorOf([&] { resolveName(*fabric, "MF0"); }), "0x1, 0x2");
        QCOMPARE(resolveName(*fabric, "0x2"), Elements{NodeId(1)});
        QCOMPARE(nameOf(*fabric, NodeId(1)), "0x2");
    }

    void portsTellParallelCablesApart() {
        const FabricPtr fabric =
            fabricOfSwitches({{.name = "a"}, {.name = "b"}}, {{NodeId(0), NodeId(1), 100, 1, "Eth1/1", "1:1"},
                                                              {NodeId(1), NodeId(0), 100, 1, "1:2", "Eth1/2"}});
        QCOMPARE(resolveName(*fabric, "a--b").size(), 2);
        QCOMPARE(resolveName(*fabric, "a:Eth1/2--b:1:2"), Elements{LinkId(1)});
        QCOMPARE(resolveName(*fabric, "b--a:Eth1/1"), Elements{LinkId(0)});
    }

    void whateverIsNamedResolvesToItself() {
        for (int seed = 0; seed < 300; ++seed) {
            Random random(seed);
            const FabricPtr fabric = awkwardFabric(random);
            Elements all;
            for (const NodeId node : fabric->nodes())
                all.insert(all.end(), {node, fabric->node(node).unit, Rail{{}, fabric->node(node).rail},
                                       Rail{fabric->node(node).unit, fabric->node(node).rail}});
            for (const LinkId link : fabric->links())
                all.emplace_back(link);
            for (const Element& element : all) {
                for (const Elements& named : {Elements{element}, Elements{element, all[random.below(all.size())]}}) {
                    const QString text = nameOf(*fabric, named);
                    Elements found;
                    const QString error = errorOf([&] { found = resolveName(*fabric, text); });
                    QVERIFY2(partsOf(*fabric, found) == partsOf(*fabric, named),
                             qPrintable(QString("seed %1: <%2> %3").arg(QString::number(seed), text, error)));
                }
            }
        }
    }

    void endpointsGoByNameBeforeIndex() {
        QCOMPARE(resolveEndpoint(*cluster_, "p0.b0.g0.s01.gpu3"), NodeId(11));
        QCOMPARE(resolveEndpoint(*cluster_, "12287"), NodeId(12287));
        const auto refusal = [&](const QString& text) { return errorOf([&] { resolveEndpoint(*cluster_, text); }); };
        VERIFY_CONTAINS(refusal("12288"), "counted from 0");
        VERIFY_CONTAINS(refusal("-1"), "counted from 0");
        VERIFY_CONTAINS(refusal("plane0.core00"), "is a switch");
        VERIFY_CONTAINS(refusal("p0.b0.g0.s01"), "holds 8 GPUs");
        FabricDraft draft;
        draft.nodes = {{.name = "1"}, {.name = "x"}};
        QCOMPARE(resolveEndpoint(Fabric(draft), "1"), NodeId(0));
    }

    void searchPutsTheClosestNamesFirst() {
        const Elements found = searchNames(*cluster_, "P0.B1", 3);
        QCOMPARE(nameOf(*cluster_, found), "p0.b1 + p0.b1.g0 + p0.b1.g1");
        QCOMPARE(searchNames(*cluster_, "p1.rail2", 3).size(), 1);
        QVERIFY(searchNames(*cluster_, "no such thing", 3).empty());
    }
};

CLOSEUP_TEST_SUITE(NamesTest)

} // namespace closeup::test

#include "names_test.moc"
