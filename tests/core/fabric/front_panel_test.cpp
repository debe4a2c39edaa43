#include "core/model/fabric/front_panel.h"
#include "tests/support/suite.h"

namespace closeup::test {

class FrontPanelTest : public QObject {
    Q_OBJECT
private slots:
    /// An empty socket is its number in brackets.
    void portsStandAtTheirNumbers_data() {
        QTest::addColumn<int>("portCount");
        QTest::addColumn<QString>("panel");
        QTest::newRow("5 2") << 6 << "(1) 2 (3) (4) 5 (6)";
        QTest::newRow("swp4 swp2s1 swp2s0 eth0") << 0 << "(1) swp2s0+swp2s1 (3) swp4 eth0";
        QTest::newRow("swp0 swp2") << 4 << "swp0 (1) swp2 (3)";
        QTest::newRow("Ethernet3/1") << 0 << "(1) (2) Ethernet3/1";
        QTest::newRow("Ethernet3/1 Ethernet3/5 Ethernet1/1") << 0 << "Ethernet1/1 (2) Ethernet3/1+Ethernet3/5";
        QTest::newRow("Ethernet1/2 Ethernet1/4") << 0 << "(1) Ethernet1/2 (3) Ethernet1/4";
        QTest::newRow("xe-0/0/0 et-0/0/2:1") << 0 << "xe-0/0/0 (1) et-0/0/2:1";
        QTest::newRow("Ethernet0 Ethernet24") << 0 << "Ethernet0 (8) (16) Ethernet24";
        QTest::newRow("Et3/9 Et4/2") << 0 << "(3/1) (3/2) (3/3) (3/4) (3/5) (3/6) (3/7) (3/8) Et3/9 (4/1) Et4/2";
        QTest::newRow("up down") << 3 << "down up ()";
        QTest::newRow("2 60000") << 0 << "(1) 2 60000";
    }
    void portsStandAtTheirNumbers() {
        QFETCH(int, portCount);
        QFETCH(QString, panel);
        FabricDraft draft;
        const NodeId host = draft.nodes.add({.name = "host"});
        const NodeId tor = draft.nodes.add({.name = "tor", .tier = torTier, .portCount = portCount});
        for (const QString& port : QString(QTest::currentDataTag()).split(u' '))
            draft.links.add({.lower = host, .upper = tor, .gbps = 100, .upperPort = port});
        const Fabric fabric(std::move(draft));
        QStringList sockets;
        for (const PanelPort& port : frontPanel(fabric, tor)) {
            QStringList legs;
            for (const ArcId arc : port.arcs)
                legs << fabric.fromPort(arc);
            sockets << (legs.isEmpty() ? '(' + port.number + ')' : legs.join(u'+'));
        }
        QCOMPARE(sockets.join(u' '), panel);
    }
};

CLOSEUP_TEST_SUITE(FrontPanelTest)

} // namespace closeup::test

#include "front_panel_test.moc"
