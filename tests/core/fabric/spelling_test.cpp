#include "core/model/fabric/names.h"
#include "core/model/fabric/ports.h"
#include "core/model/fabric/spelling.h"
#include "tests/support/suite.h"

namespace closeup::test {
namespace {

/// Switches of these names and ids, each with a host "hN" on its port 3.
Fabric switchesCalled(const QList<QStringList>& names) {
    FabricDraft draft;
    for (const QStringList& each : names) {
        const NodeId host = draft.nodes.add({.name = "h" + QString::number(draft.links.size())});
        draft.links.add(
            {host, draft.nodes.add({.id = each.value(1), .name = each[0], .tier = torTier}), 400, 1, "", "3"});
    }
    return Fabric(draft);
}

QString resolved(const Fabric& fabric, const QString& text) {
    QString names;
    const QString error = errorOf([&] { names = nameOf(fabric, resolveName(fabric, text)); });
    return names.isEmpty() ? error : names;
}

/// Which of a switch's ports a text is.
QString portsFor(const QString& ports, const QString& text, int portCount = 0) {
    FabricDraft draft;
    const NodeId leaf = draft.nodes.add({.name = "leaf", .tier = torTier, .portCount = portCount});
    for (const QString& port : ports.split(u' '))
        draft.links.add({draft.nodes.add({.name = "h" + port}), leaf, 400, 1, "", port});
    const Fabric fabric(draft);
    QStringList found;
    for (const ArcId arc : arcsOnPort(fabric, *fabric.switches().begin(), text))
        found << fabric.fromPort(arc);
    return found.join(u' ');
}

} // namespace

class SpellingTest : public QObject {
    Q_OBJECT
private slots:
    void shortNames() {
        QCOMPARE(shortDeviceName("MF0;leaf01:MQM8700/U1"), "leaf01");
        QCOMPARE(shortDeviceName("MF0;biga:IS5600/L01/U1"), "biga/L01");
        QCOMPARE(shortDeviceName("MF0;biga:CS7500/L01/U2"), "biga/L01/U2");
        QCOMPARE(shortDeviceName("node01 mlx5_0"), "node01 mlx5_0");
    }

    void aDeviceAnswersToEverySpelling() {
        const Fabric fabric =
            switchesCalled({{"MF0;leaf01:MQM8700/U1", "S-0002c9030000a0b1"}, {"Spine1.dc.example.com"}, {"core1"}});
        for (const char* text :
             {"leaf01", "LEAF01", "leaf01.example.com", "mf0;leaf01:mqm8700/u1", "0x2c9030000a0b1",
              "0x0002C9030000A0B1", "s-0002c9030000a0b1", "0002:c903:0000:a0b1", "00:02:c9:03:00:00:a0:b1",
              "0002c9030000a0b1", "leaf*", "LEAF0?", "0x*a0b1", "leaf*.example.com"})
            QCOMPARE(resolved(fabric, text), "MF0;leaf01:MQM8700/U1");
        for (const char* text : {"spine1", "spine1.dc", "SPINE1.dc.example.com", "s*", "spine?"})
            QCOMPARE(resolved(fabric, text), "Spine1.dc.example.com");
        QCOMPARE(resolved(fabric, "MF0;core1:MQM9700/U1"), "core1");
        QCOMPARE(resolved(fabric, "H2--CORE1.example.com:swp3"), "h2--core1");
        QCOMPARE(resolved(fabric, "H[0-1]"), "h0 + h1");
        QCOMPARE(resolveEndpoint(fabric, "H1.example.com"), NodeId(1));
        VERIFY_CONTAINS(resolved(fabric, "spine1.other.org"), "nothing is named");
        VERIFY_CONTAINS(resolved(fabric, "core1.swp3"), "nothing is named");
        VERIFY_CONTAINS(resolved(fabric, "laef01.example.com"), "nearest name is \"leaf01\"");
        VERIFY_CONTAINS(resolved(fabric, "spin1"), "nearest name is \"Spine1.dc.example.com\"");
    }

    void anExactNameWinsAndAnAmbiguousOneIsRefused() {
        const Fabric fabric = switchesCalled({{"leaf"}, {"LEAF"}, {"tor.east.com"}, {"tor.west.com"}});
        QCOMPARE(resolved(fabric, "LEAF"), "LEAF");
        QCOMPARE(resolved(fabric, "tor.west"), "tor.west.com");
        VERIFY_CONTAINS(resolved(fabric, "Leaf"), "any of: leaf and LEAF");
        VERIFY_CONTAINS(resolved(fabric, "tor"), "any of: tor.east.com and tor.west.com");
    }

    void aSlipInADottedNameIsNotItsContainer() {
        FabricDraft draft;
        const UnitId pod = draft.units.add({"p0", UnitKind::Pod, {}});
        draft.links.add({draft.nodes.add({.name = "p0.h1", .unit = pod}),
                         draft.nodes.add({.name = "p0.tor1", .tier = torTier, .unit = pod}), 400});
        const Fabric fabric(draft);
        QCOMPARE(resolved(fabric, "P0"), "p0");
        VERIFY_CONTAINS(resolved(fabric, "p0.tor"), "nearest name is \"p0.tor1\"");
        VERIFY_CONTAINS(resolved(fabric, "p*.tro"), "nothing is named");
    }

    void portsGoByNumberOrLabel() {
        for (const char* text :
             {"3", "03", "swp3", "Et3", "Ethernet3/1", "Eth1/3", "IB 1/3", "IB1/3", "1/2/1", "port 3"})
            QCOMPARE(portsFor("1 2 3 4 5", text), "3");
        for (const char* text : {"Ma1", "Po1", "Vlan1", "eth1", "swp1.100", "swp3s1", "Et1/5", "2/3"})
            QCOMPARE(portsFor("1 2 3 4 5", text), "");
        QCOMPARE(portsFor("Ethernet1/1 Ethernet1/3", "3"), "Ethernet1/3");
        QCOMPARE(portsFor("Ethernet1/2 Ethernet1/3", "Eth1"), "");
        QCOMPARE(portsFor("Ethernet1/5 Ethernet3/1 Ethernet3/5", "Et3/5"), "Ethernet3/5");
        QCOMPARE(portsFor("Ethernet1/5 Ethernet3/1 Ethernet3/5", "3"), "Ethernet3/1 Ethernet3/5");
        QCOMPARE(portsFor("Ethernet1/5 Ethernet3/1 Ethernet3/5", "5"), "");
        QCOMPARE(portsFor("swp3s0 swp3s1 swp33", "swp3"), "swp3s0 swp3s1");
        QCOMPARE(portsFor("Ethernet0 Ethernet4", "swp4"), "");
        QCOMPARE(portsFor("1/1/2 1/2/1 1/2/2", "3"), "1/2/1");
    }

    /// The pairs of label and number are those that ibdiagnet prints, and that the switches' manuals draw.
    void cageLabelsFollowTheSwitchsMode() {
        QCOMPARE(portsFor("63 64", "1/32/2", 64), "64");
        QCOMPARE(portsFor("3 5 6", "1/2/1/2", 128), "6");
        QCOMPARE(portsFor("3 5 6", "1/2/1", 128), "5");
        QCOMPARE(portsFor("5 9 10", "1/5", 80), "9");
        QCOMPARE(portsFor("5 9 10", "1/5/2", 80), "10");
    }
};

CLOSEUP_TEST_SUITE(SpellingTest)

} // namespace closeup::test

#include "spelling_test.moc"
