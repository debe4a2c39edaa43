#include "core/analysis/shape/rails.h"
#include "core/analysis/shape/schematic.h"
#include "core/engine/solver/demand.h"
#include "core/io/presets/presets.h"
#include "core/io/scenario/source.h"
#include "tests/support/fabrics.h"
#include "tests/support/flows.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/map/layers/frame.h"
#include "ui/map/layout/navigation.h"
#include "ui/map/overlays/overlay.h"
#include "ui/shell/map/map_view.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTextBlock>
#include <QTextBrowser>

#include <set>

namespace closeup::test {

class LensTest : public QObject {
    Q_OBJECT

    static MapScene structureOf(const FabricPtr& fabric, const Theme& theme = Theme::dark()) {
        return {mapModelOf(fabric), std::make_shared<Coloring>(colorStructure(FabricState(fabric), theme)), &theme};
    }

    static std::vector<TextShape> textsIn(const DrawList& list) {
        std::vector<TextShape> texts;
        for (const Shape& shape : list.shapes) {
            if (const auto* text = std::get_if<TextShape>(&shape); text != nullptr && !text->text.isEmpty())
                texts.push_back(*text);
        }
        return texts;
    }

    static QStringList wordsOn(const MapScene& scene, const Element* focus = nullptr) {
        const Projection whole(scene.model->layout, {1500, 850}, {});
        QStringList words;
        for (const TextShape& text : textsIn(drawMap(
                 scene, {whole.layout(), {1500, 850}, focus != nullptr ? focusedOn(whole, *focus) : Camera()}))) {
            if (inkOf(text).intersects({0, 0, 1500, 850}))
                words << text.text;
        }
        return words;
    }

    static QRectF inkOf(const TextShape& text) {
        const double width = textWidth(text.text, text.pixelSize, text.weight);
        return {baselineStart(text, width) - QPointF(0, 0.72 * text.pixelSize), QSizeF(width, 0.72 * text.pixelSize)};
    }

    static QPoint placeOfWords(Driver& driver, const QString& words) {
        for (const TextShape& text : textsIn(drawMap(driver.workspace().scene(), driver.map().projection()))) {
            if (text.text.startsWith(words))
                return inkOf(text).center().toPoint();
        }
        throw std::runtime_error("the map does not say " + words.toStdString());
    }

private slots:
    void aRailIsFailedSteppedSavedAndLeft() {
        Scenario scenario = presetScenario("megascale-pod");
        scenario.traffic.parts = {{Pattern{"permutation"}}};
        Driver driver(scenario);
        driver.settle();
        driver.clickOnMap("p0.b0.g1.tor3");
        driver.choose("onlyRail");
        driver.settle();
        QCOMPARE(lensText(driver.fabric(), driver.workspace().lens()), "rail3");
        QVERIFY(driver.map().projection().rectOf(nodeNamed(driver.fabric(), "p0.b1.g2.tor3")).width() > 80);
        driver.clickOnMap("p0.b1.g2.tor3");
        driver.press(Qt::Key_F);
        driver.settle();
        QCOMPARE(driver.scenario().failures, Failures{{driver.element("p0.b1.g2.tor3")}});
        auto& table = driver.find<RowList>("Rails and planes");
        QCOMPARE(table.topLevelItem(3)->text(table.columnCount() - 1), "96");

        driver.whenDialogOpens([](QWidget& dialog) { static_cast<QDialog&>(dialog).accept(); });
        driver.choose("present.save");
        driver.map().setFocus();
        driver.press(Qt::Key_BracketRight);
        QCOMPARE(lensText(driver.fabric(), driver.workspace().lens()), "rail4");
        QVERIFY(driver.workspace().selection().empty());
        driver.press(Qt::Key_Escape);
        QVERIFY(!driver.workspace().lens());
        driver.press(Qt::Key_Escape);
        QVERIFY(driver.workspace().selection().empty());
        driver.clickTab("Views");
        driver.clickRow(driver.find<QListWidget>("Saved views"), 0);
        QCOMPARE(lensText(driver.fabric(), driver.workspace().lens()), "rail3");

        // What the lens hides is shown on the whole map.
        driver.workspace().reveal({driver.element("p0.b0.g0.tor5")});
        QVERIFY(!driver.workspace().lens());
    }

    void aLensOnAJobEndsWithTheJob() {
        Driver driver("rails");
        driver.settle();
        driver.clickTab("Jobs");
        driver.clickButton("Show only this job");
        QCOMPARE(driver.workspace().lens().kind, Lens::Kind::Job);
        QVERIFY(driver.workspace().mapModel()->layout.only);
        driver.choose("noTraffic");
        driver.settle();
        QVERIFY(!driver.workspace().lens());
    }

    void aLensDrawsAndPicksOnlyWhatItHolds() {
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            Random random(seed);
            const FabricPtr fabric = seed % 6 == 0   ? loadPreset("dgx-superpod-1k")
                                     : seed % 6 == 1 ? latticeFabric({4, 5}, true)
                                                     : randomFabric(random, 30, 8, 4);
            const Failures failures = randomFailures(random, *fabric, 6);
            MapScene scene = structureOf(fabric);
            scene.failures = failures;
            scene.selection = {failures.back().element};
            scene.model = std::make_shared<MapModel>(
                fabric, std::make_shared<Subfabric>(
                            contentsOf({Lens::Kind::Named, {failures.front().element}}, fabric, nullptr)));
            const MapLayout& layout = scene.model->layout;
            for (const double zoom : {0.0, 2.0, 5.0}) {
                const Projection view(layout, {1200, 700}, {zoom, layout.width / 2, 3});
                for (const Target& target : drawMap(scene, view).targets) {
                    QVERIFY(std::ranges::all_of(target.bundle, [&](LinkId link) { return layout.shows(link); }));
                    // A switch shows all its ports, and a server all its cables.
                    QVERIFY(layout.shows(target.element) || std::holds_alternative<LinkId>(target.element));
                }
            }
            const Projection whole(layout, {1200, 700}, {});
            for (const NodeId node : fabric->nodes())
                QVERIFY(!layout.shows(node) || whole.view().contains(whole.rectOf(node)));
        }
    }

    void theSchematicIsLiveAndLeadsToTheMap() {
        Driver driver("megascale-12k");
        driver.settle();
        driver.press(Qt::Key_S);
        QVERIFY(driver.workspace().showsSchematic());
        QTest::mouseClick(&driver.map(), Qt::LeftButton, {}, placeOfWords(driver, "ToR 5"));
        QCOMPARE(driver.workspace().selection().size(), 24);
        driver.document().edit("Fail",
                               [&](Scenario& scenario) { scenario.failures = {{driver.element("p1.b0.spine02")}}; });
        driver.settle();
        QTest::mouseDClick(&driver.map(), Qt::LeftButton, {}, placeOfWords(driver, "Block p1.b0"));
        driver.settle();
        QVERIFY(!driver.workspace().showsSchematic());
        QCOMPARE(viewTrail(driver.map().projection()).back(), driver.element("p1.b0"));
    }

    void noWordsOfASchematicOverlap() {
        for (const QString& preset : presetNames()) {
            const FabricPtr fabric = loadPreset(preset);
            for (const int failures : {0, 1, 5}) {
                Random random(failures);
                MapScene scene = structureOf(fabric);
                scene.schematic = std::make_shared<Schematic>(schematicOf(
                    std::make_shared<FabricState>(applyFailures(fabric, randomFailures(random, *fabric, failures)))));
                const Projection view(scene.model->layout, {990, 500}, {});
                const std::vector<TextShape> texts = textsIn(drawMap(scene, view));
                for (std::size_t first = 0; first < texts.size(); ++first) {
                    QVERIFY2(view.view().contains(inkOf(texts[first])), qPrintable(preset + ": " + texts[first].text));
                    for (std::size_t second = 0; second < first; ++second)
                        QVERIFY2(!inkOf(texts[first]).intersects(inkOf(texts[second])),
                                 qPrintable(preset + ": " + texts[first].text + ", " + texts[second].text));
                }
            }
        }
    }

    void aDirectNetworkIsNoRow() {
        for (const FabricPtr& fabric : {latticeFabric({6, 5}, true), latticeFabric({4, 4, 3}, true),
                                        latticeFabric({3, 3, 3, 3}, true), dragonflyFabric(4, 2)}) {
            Driver driver(Scenario{.fabric = fabric});
            driver.settle();
            const Projection view = driver.map().projection();
            QRectF all;
            for (const NodeId node : fabric->switches()) {
                QCOMPARE(driver.map().elementsAt(view.rectOf(node).center()), Elements{node});
                all |= view.rectOf(node);
            }
            QVERIFY(all.height() > view.view().height() / 3);
        }
    }

    void separateNetworksHaveABarAndAColourEach() {
        const FabricPtr fabric = loadPreset("deepseek-multiplane");
        const MapScene scene = structureOf(fabric);
        QCOMPARE(wordsOn(scene).filter(" · 2,048 links").size(), 8);
        std::set<QRgb> colors;
        for (const Element& plane : planesOf(*fabric))
            colors.insert(scene.coloring->color(scene.coloring->nodes[nodesOf(*fabric, plane).back()]).rgb());
        QCOMPARE(colors.size(), 8);
        // Its 64 groups are numbered from end to end.
        QVERIFY(wordsOn(scene).contains("g2") && wordsOn(scene).contains("g62"));
    }

    void aStubIsDrawnOnlyWithItsSwitch() {
        const FabricPtr fabric = loadPreset("megascale-12k");
        const Element spine = nodeNamed(*fabric, "p0.b1.spine07");
        QCOMPARE(wordsOn(structureOf(fabric), &spine).filter(" links"),
                 (QStringList{"to the ToR row · 32 links", "to Core slice 0 · 32 links"}));
        const Element pod = fabric->enclosing(std::get<NodeId>(spine), UnitKind::Pod);
        QVERIFY(wordsOn(structureOf(fabric), &pod).filter("Spine row").isEmpty());
    }

    void coloursTellRailsOnlyWhereThereAreSomeAndNeverPassForAFailure() {
        const FabricPtr withoutRails = loadPreset("pod-without-rails");
        const MapScene plain = structureOf(withoutRails);
        QCOMPARE(plain.coloring->nodes[NodeId(0)], plain.coloring->nodes[NodeId(1)]);
        const Coloring light = colorStructure(FabricState(loadPreset("megascale-pod")), Theme::light());
        for (const NodeId gpu : IdRange<NodeId>{0, 8})
            QVERIFY(qGray(light.color(light.nodes[gpu]).rgb()) - qGray(light.color(downLevel).rgb()) > 70);
    }

    void aGroupsOutlineTakesInItsServersNames() {
        const FabricPtr fabric = loadPreset("megascale-pod");
        const MapScene scene = structureOf(fabric);
        const UnitId group = fabric->enclosing(NodeId(600), UnitKind::Group);
        const Projection view(scene.model->layout, {1500, 850},
                              focusedOn({scene.model->layout, {1500, 850}, {}}, group));
        const std::vector<TextShape> texts = textsIn(drawMap(scene, view));
        const auto name = std::ranges::find(texts, "p0.b0.g1.s05", &TextShape::text);
        QVERIFY(name != texts.end());
        QVERIFY(view.rectOf(group).contains(inkOf(*name)));
    }

    void aClickedPortStaysInViewAndIsMarked() {
        Driver driver("megascale-pod");
        driver.workspace().select({driver.element("p0.b0.spine03")});
        driver.settle();
        auto& ports = driver.find<QWidget>("ports");
        const QImage before = ports.grab().toImage();
        QTest::mouseClick(&ports, Qt::LeftButton, {}, {10, 10});
        driver.settle();
        QVERIFY(driver.workspace().onlySelected<LinkId>());
        QVERIFY(ports.isVisible());
        QVERIFY(ports.grab().toImage() != before);
    }

    void eachEmptyOverlayHasTheButtonThatFillsIt() {
        Driver driver("fat-tree-8");
        for (const char* overlay : {"load", "pfc", "change"}) {
            driver.workspace().showOverlay(overlay);
            driver.settle();
            const Lack lack = driver.workspace().scene().coloring->lack;
            QVERIFY(lack != Lack::Nothing);
            auto* button = driver.window().findChild<QPushButton*>("fillOverlay");
            QTRY_COMPARE(button->text(), driver.window().offers().fills.at(lack).text);
            QTest::mouseClick(&driver.find<QPushButton>("fillOverlay"), Qt::LeftButton);
            driver.settle();
            QCOMPARE(driver.workspace().scene().coloring->lack, Lack::Nothing);
            QTRY_VERIFY(button->isHidden());
        }
    }

    void aDemandIsTypedAndScaled() {
        Driver driver("fat-tree-8");
        driver.clickTab("Charts");
        driver.whenDialogOpens([](QWidget& dialog) {
            dialog.findChild<QLineEdit*>("demandFrom")->setText("pod0");
            dialog.findChild<QLineEdit*>("demandTo")->setText("pod1");
            QTest::keyClicks(dialog.findChild<QLineEdit*>("demandGbps"), "0.2 Tb/s");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        driver.clickButton("Edit…", &driver.find<QWidget>("trafficMatrix"));
        driver.clickTab("Traffic");
        driver.find<QWidget>("scale").setFocus();
        driver.press(Qt::Key_A, Qt::ControlModifier);
        driver.type("12.5");
        driver.press(Qt::Key_Return);
        driver.settle();
        VERIFY_NEAR(driver.document().result()->demand->totals().demandGbps, 2500, 1e-6);
        QVERIFY(driver.find<QWidget>("tile.unmet_gbps").isVisible());
        VERIFY_CONTAINS(driver.find<QWidget>("tile.delivered_gbps").toolTip(), "divided evenly");
    }

    void typingAHostlistChoosesIt() {
        Driver driver("megascale-pod");
        driver.whenDialogOpens([](QWidget& dialog) {
            const QString preset = dialog.findChild<QComboBox*>("jobPreset")->currentText();
            auto* hostlist = dialog.findChild<QLineEdit*>("jobHostlist");
            QTest::keyClicks(hostlist, "p0.b0.g1.s[00-63]");
            const QString placement = dialog.findChild<QComboBox*>("jobPlacement")->currentText();
            const QString presetAfter = dialog.findChild<QComboBox*>("jobPreset")->currentText();
            dialog.close();
            QCOMPARE(placement, "Slurm hostlist");
            QCOMPARE(presetAfter, preset);
        });
        driver.choose("addJob");
    }

    void helpOpensTheManualAtTheGuide() {
        Driver driver("fat-tree-8");
        driver.choose("manual");
        auto& browser = driver.find<QTextBrowser>();
        QCOMPARE(browser.source().fileName(), "guide.md");
        QCOMPARE(driver.find<QListWidget>("Pages").count(), QDir(":/docs").entryList({"*.md"}).size());
        browser.setSource(QUrl("formats.md"));
        VERIFY_CONTAINS(browser.toPlainText(), "ns-3 flows");
        QCOMPARE(driver.find<QListWidget>("Pages").currentItem()->text(), browser.document()->firstBlock().text());
    }
};

CLOSEUP_TEST_SUITE(LensTest)

} // namespace closeup::test

#include "lens_test.moc"
