#include "core/io/fabric/fabric_file.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/map/layout/map_layout.h"
#include "ui/map/layout/projection.h"
#include "ui/map/read_out.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/map/map_view.h"

#include <QCheckBox>
#include <QLabel>
#include <QTableView>

namespace closeup::test {

class StructureWindowTest : public QObject {
    Q_OBJECT
private slots:
    void aChassisIsPickedOnTheMap() {
        Driver driver(dataPath("structure/idle-line-card.txt"));
        driver.settle();
        const Element chassis = driver.element("biga");
        const QRectF box = driver.map().projection().rectOf(std::get<UnitId>(chassis));
        QTest::mouseClick(&driver.map(), Qt::LeftButton, {}, QPointF(box.center().x(), box.top() + 12).toPoint());
        driver.settle();
        QVERIFY(driver.workspace().selection() == Elements{chassis});
        QCOMPARE(subtitleOf(driver.fabric(), chassis), "Chassis · 5 switches");
    }

    void theInspectorSaysAHostsClass() {
        const FabricPtr fabric = readFabric(readTextFile(dataPath("structure/second-host-class.txt"))).fabric;
        VERIFY_CONTAINS(subtitleOf(*fabric, fabric->unitsOfKind(UnitKind::Server).back()), "class: Storage");
        VERIFY_CONTAINS(subtitleOf(*fabric, NodeId(0)), "class: Compute");
    }

    void aClickOnAGroupOfFindingsSelectsItsMembers() {
        Driver driver(dataPath("structure/simai-idle-tors.txt"));
        driver.choose("checkCabling");
        driver.settle();
        VERIFY_CONTAINS(driver.find<QLabel>("checksDetail").text(), "Not compared");
        auto& table = driver.find<QTableView>();
        QCOMPARE(table.model()->rowCount(), 1);
        driver.clickRow(table, 0);
        QCOMPARE(driver.workspace().selection().size(), 4);
        driver.find<QCheckBox>("checksEach").click();
        driver.settle();
        QCOMPARE(table.model()->rowCount(), 4);
    }

    void looseAdaptersStandNoTallerThanTheServers() {
        QString csv = "from,to\n";
        for (int nic = 0; nic < 64; ++nic)
            csv += QString("s%1-nic%2,T%3\n").arg(nic / 8).arg(nic % 8).arg(nic / 16);
        for (int loose = 0; loose < 16; ++loose)
            csv += QString("x%1,T4\n").arg(loose);
        QCOMPARE(layOutFabric(readFabric({"f", csv}).fabric).rows, 2);
    }

    void aSwitchInNoBlockDoesNotCoverThoseOfTheBlocks() {
        FabricDraft draft;
        const UnitId block = draft.units.add({"b", UnitKind::Block, {}});
        const NodeId inner = draft.nodes.add({.name = "inner", .tier = spineTier, .unit = block});
        const NodeId outer = draft.nodes.add({.name = "outer", .tier = spineTier});
        const MapLayout layout = layOutFabric(std::make_shared<Fabric>(draft));
        QVERIFY(!layout.places[inner].span.overlaps(layout.places[outer].span));
    }
};

CLOSEUP_TEST_SUITE(StructureWindowTest)

} // namespace closeup::test

#include "structure_window_test.moc"
