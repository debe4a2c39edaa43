#include "core/io/presets/presets.h"
#include "core/model/scenario/scenario.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/map/layout/navigation.h"
#include "ui/map/layout/wiring.h"
#include "ui/map/read_out.h"
#include "ui/shell/map/map_guides.h"
#include "ui/shell/map/map_view.h"

#include <QLineEdit>
#include <QToolButton>

namespace closeup::test {

/// Moving about the map and selecting on it, by mouse and keyboard.
class MapTest : public QObject {
    Q_OBJECT

    static void turnWheel(MapView& map, QPoint at, int notches) {
        QWheelEvent wheel(at, map.mapToGlobal(at), {}, {0, 120 * notches}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&map, &wheel);
    }

    static QString trailOf(Driver& driver) {
        QStringList crumbs;
        for (const QToolButton* crumb : driver.find<QWidget>("mapHeader").findChildren<QToolButton*>()) {
            if (!crumb->isHidden() && !crumb->objectName().startsWith("look."))
                crumbs << crumb->text();
        }
        return crumbs.join('/');
    }

private slots:
    void onlyAResultThatIsOutOfDateLooksSo() {
        constexpr int pastTheDelayMs = 400;
        Driver driver("fat-tree-8");
        // As the stage's is, this map is made when the result is there already.
        MapView late(driver.workspace());
        late.resize(800, 500);
        const QImage current = late.grab().toImage();
        QTest::qWait(pastTheDelayMs);
        QVERIFY(late.grab().toImage() == current);
        driver.document().edit("Seed", [](Scenario& scenario) { ++scenario.seed; });
        driver.document().cancelEvaluation();
        QTRY_VERIFY(late.grab().toImage() != current);
    }

    void aFabricIsLaidOutOnceForAllWhoShowIt() {
        Driver driver("fat-tree-8");
        const std::weak_ptr<const MapModel> first = driver.workspace().mapModel();
        QVERIFY(mapModelOf(driver.scenario().fabric) == first.lock());
        driver.choose("preset.megascale-pod");
        driver.settle();
        QVERIFY(driver.workspace().mapModel()->layout.fabric == driver.scenario().fabric);
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(driver.workspace().mapModel() == first.lock());
        driver.document().open({.fabric = loadPreset("megascale-pod")});
        driver.settle();
        QTRY_VERIFY(first.expired());
    }
    void wheelAndPinchKeepWhatIsUnderThePointer() {
        Driver driver("megascale-12k");
        const QPoint pointer = driver.placeOf("p1.b0.g2.s30.gpu3");
        const double before = driver.map().projection().sizes().columnWidth;
        turnWheel(driver.map(), pointer, 3);
        VERIFY_NEAR(driver.map().projection().sizes().columnWidth / before, std::exp2(0.9), 1e-9);
        VERIFY_NEAR(driver.map().projection().columnAt(pointer.x()),
                    Projection(driver.map().projection().layout(), driver.map().size(), {}).columnAt(pointer.x()),
                    1e-9);

        const double zoom = driver.map().projection().camera().zoom;
        QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, pointer, pointer,
                                  pointer, 1.0, {});
        QApplication::sendEvent(&driver.map(), &pinch);
        VERIFY_NEAR(driver.map().projection().camera().zoom, zoom + 1, 1e-9);

        // Once the map is taller than the window, nothing has to shift to keep it in view.
        turnWheel(driver.map(), pointer, 10);
        const std::vector<NodeId> under = driver.map().projection().nodesIn({pointer, QSizeF(0.1, 0.1)});
        turnWheel(driver.map(), pointer, 30);
        QCOMPARE(under.size(), 1);
        QCOMPARE(driver.map().projection().nodesIn({pointer, QSizeF(0.1, 0.1)}), under);
        QCOMPARE(driver.fabric().node(under[0]).rail, 3);
    }

    void doubleClicksGoInOneLevelAtATimeAndTheBreadcrumbComesBack() {
        Driver driver("megascale-12k");
        for (const QString expected : {"Cluster/p0/b1", "Cluster/p0/b1/g2", "Cluster/p0/b1/g2/s17"}) {
            QTest::mouseDClick(&driver.map(), Qt::LeftButton, {}, driver.placeOf("p0.b1.g2.s17.gpu3"));
            driver.settle();
            QCOMPARE(trailOf(driver), expected);
        }
        driver.press(Qt::Key_Backspace);
        driver.settle();
        QCOMPARE(trailOf(driver), "Cluster/p0/b1/g2");
        driver.clickButton("Cluster");
        driver.settle();
        QCOMPARE(driver.map().projection().camera().zoom, 0.0);
    }

    void searchLeadsToASwitchWhosePortsCanBePicked() {
        Driver driver("megascale-12k");
        driver.press(Qt::Key_K, Qt::ControlModifier);
        driver.type("p0.b1.spine07");
        QTest::keyClick(&driver.find<QLineEdit>("search"), Qt::Key_Return);
        driver.settle();
        QCOMPARE(trailOf(driver), "Cluster/p0/b1/spine07");
        const QRectF box = driver.map().projection().rectOf(std::get<NodeId>(driver.element("p0.b1.spine07")));
        QTest::mouseClick(&driver.map(), Qt::LeftButton, {}, (box.topLeft() + QPointF(30, 60)).toPoint());
        QCOMPARE(driver.workspace().selection(), Elements{driver.element("p0.b1.g0.tor0--p0.b1.spine07")});
    }

    void dragsKeysAndTheMinimapPan() {
        Driver driver("megascale-12k");
        driver.workspace().focus(driver.element("p1.b0"));
        driver.settle();
        const int start = driver.placeOf("p1.b0.spine00").x();
        driver.drag(driver.map(), {500, 400}, {620, 400});
        QCOMPARE(driver.placeOf("p1.b0.spine00").x(), start + 120);
        driver.map().setFocus();
        driver.press(Qt::Key_Right);
        QCOMPARE(driver.placeOf("p1.b0.spine00").x(), start + 30);
        auto& minimap = driver.find<Minimap>();
        QTest::mouseClick(&minimap, Qt::LeftButton, {}, {minimap.width() - 16, minimap.height() / 2});
        driver.settle();
        QCOMPARE(trailOf(driver), "Cluster/p2/b1");
        driver.press(Qt::Key_0);
        driver.settle();
        QVERIFY(!minimap.isVisible());
    }

    void clicksAndTheRubberBandSelect() {
        Driver driver("megascale-12k");
        driver.clickOnMap("p0.b1.spine07");
        driver.clickOnMap("plane2.core05", Qt::ShiftModifier);
        QCOMPARE(driver.workspace().selection(),
                 (Elements{driver.element("p0.b1.spine07"), driver.element("plane2.core05")}));
        driver.clickOnMap("p0.b1.spine07", Qt::ShiftModifier);
        QCOMPARE(driver.workspace().selection(), Elements{driver.element("plane2.core05")});
        driver.press(Qt::Key_Escape);
        QVERIFY(driver.workspace().selection().empty());
        driver.drag(driver.map(), driver.placeOf("p1.b0.g1.s03.gpu0"), driver.placeOf("p1.b0.g1.s04.gpu7"),
                    Qt::ShiftModifier);
        QCOMPARE(driver.workspace().selection(),
                 (Elements{driver.element("p1.b0.g1.s03"), driver.element("p1.b0.g1.s04")}));
    }

    void theReadOutGivesBothDirections() {
        Driver driver("megascale-pod");
        driver.document().edit("flow", [](Scenario& scenario) {
            scenario.traffic.parts = {{makeFlowList({{NodeId(0), NodeId(8), 50}})}};
        });
        driver.settle();
        driver.press(Qt::Key_2);
        const QString card =
            readOutLines(driver.workspace().scene(), driver.map().elementsAt(driver.placeOf("p0.b0.g0.s00.gpu0")))
                .join('\n');
        VERIFY_CONTAINS(card, "↑ 50 of 200 Gb/s · offered 50 · 1 flow");
        VERIFY_CONTAINS(card, "↓ 0 of 200 Gb/s");
    }
};

CLOSEUP_TEST_SUITE(MapTest)

} // namespace closeup::test

#include "map_test.moc"
