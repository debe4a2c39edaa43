#include "core/io/presets/presets.h"
#include "core/model/base/parallel.h"
#include "core/model/fabric/names.h"
#include "tests/support/fabrics.h"
#include "tests/support/suite.h"
#include "ui/kit/picture/text_wrap.h"
#include "ui/map/layers/frame.h"
#include "ui/map/layout/navigation.h"
#include "ui/map/map_picture.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QXmlStreamReader>

namespace closeup::test {

/// What the map draws, without a window.
class DrawingTest : public QObject {
    Q_OBJECT

    static constexpr QSizeF viewSize{1500, 800};

    static MapScene sceneOf(const FabricPtr& fabric, const Failures& failures,
                            const std::function<Level(ArcId)>& levelOfArc) {
        const Theme& theme = Theme::dark();
        return {
            std::make_shared<MapModel>(fabric),
            std::make_shared<Coloring>(colorArcs(applyFailures(fabric, failures), Palette::load(theme), levelOfArc)),
            &theme, failures};
    }

    template <class Kind>
    static std::vector<Kind> shapesOf(const DrawList& list) {
        std::vector<Kind> found;
        for (const Shape& shape : list.shapes) {
            if (const auto* each = std::get_if<Kind>(&shape))
                found.push_back(*each);
        }
        return found;
    }

    /// An image with an alpha channel is painted by QPainter alone, which makes it the reference.
    static QImage painted(const std::vector<Shape>& shapes, QSize size, QImage::Format format, double scale = 1) {
        QImage image(size, format);
        image.fill(Qt::black);
        QPainter painter(&image);
        painter.scale(scale, scale);
        paintShapes(painter, shapes);
        return image;
    }

    /// How many pixels the quick raster and QPainter differ in by more than a quarter of the range.
    static int pixelsUnlikeQPainter(const std::vector<Shape>& shapes, QSize size, double scale = 1) {
        const QImage quick = painted(shapes, size, QImage::Format_RGB32, scale);
        const QImage reference = painted(shapes, size, QImage::Format_ARGB32_Premultiplied, scale);
        int differing = 0;
        for (int pixel = 0; pixel < size.width() * size.height(); ++pixel) {
            const QPoint at(pixel % size.width(), pixel / size.width());
            const auto differs = [&](int (*channel)(QRgb)) {
                return std::abs(channel(quick.pixel(at)) - channel(reference.pixel(at))) > 64;
            };
            differing += differs(qRed) || differs(qGreen) || differs(qBlue) ? 1 : 0;
        }
        return differing;
    }

private slots:
    void aLineNeverBreaksInsideAFigure() {
        const QString text = "Its NICs can send 409.6 Tb/s, which is 12 % more in 20 ms.";
        for (int width = 110; width < 400; width += 3) {
            const QStringList lines = wrappedLines(text, width, 14);
            QCOMPARE(lines.join(u' '), text);
            for (const char* figure : {"409.6 Tb/s", "12 %", "20 ms"})
                VERIFY_CONTAINS(lines.join(u'\n'), figure);
        }
    }
    void oneHotLinkAmongThousandsKeepsTwoPixels() {
        const Palette palette = Palette::load(Theme::dark());
        Stripes stripes(palette);
        for (int link = 0; link < 5000; ++link)
            stripes.add(levelOf(0.1));
        stripes.add(topLevel);
        stripes.add(downLevel);
        const std::vector<Stripes::Stripe> across = stripes.across(20);
        QCOMPARE(across.size(), 3);
        VERIFY_NEAR(across[0].to, 16, 1e-9);
        QCOMPARE(across[1].level, topLevel);
        VERIFY_NEAR(across[1].to, 18, 1e-9);
        VERIFY_NEAR(across[2].to, 20, 1e-9);
    }

    void aFoldedCellShowsItsWorstMember() {
        const FabricPtr fabric = loadPreset("megascale-131k");
        const NodeId hot = nodeNamed(*fabric, "p17.b1.g2.s40.gpu5");
        const MapScene scene =
            sceneOf(fabric, {}, [&](ArcId arc) { return fabric->from(arc) == hot ? topLevel : levelOf(0.2); });
        const Projection view(scene.model->layout, viewSize, {});
        QVERIFY(view.sizes().columnWidth < 1);
        const QImage image = painted(drawMap(scene, view).shapes, viewSize.toSize(), QImage::Format_RGB32);
        const QPoint at = view.rectOf(hot).center().toPoint();
        int hotPixels = 0;
        for (int x = 0; x < image.width(); ++x) {
            const bool isHot = image.pixel(x, at.y()) == scene.coloring->palette.colors[topLevel];
            QVERIFY(!isHot || std::abs(x - at.x()) <= 2);
            hotPixels += isHot ? 1 : 0;
        }
        QCOMPARE(hotPixels, 2);
    }

    void aFailureIsMarkedAtEveryZoom_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"p0.b1.spine07", "plane1.core03", "p0.b1.g2.s17", "p0.b1.g2.tor3--p0.b1.spine07",
                                 "p0.b1.spine07--plane0.core05", "p0.b1.g2.s17.gpu3--p0.b1.g2.tor3"})
            QTest::newRow(name) << name;
    }
    void aFailureIsMarkedAtEveryZoom() {
        QFETCH(QString, name);
        const FabricPtr fabric = loadPreset("megascale-12k");
        const Element failed = resolveName(*fabric, name).front();
        const MapScene scene = sceneOf(fabric, {{failed}}, [](ArcId) { return 0; });
        const Projection whole(scene.model->layout, viewSize, {});
        const auto* link = std::get_if<LinkId>(&failed);
        const Camera closest = focusedOn(whole, link != nullptr ? Element(fabric->link(*link).lower) : failed);
        for (int step = 0; step <= 8; ++step) {
            const Projection view(whole.layout(), viewSize, {closest.zoom * step / 8, closest.column, closest.depth});
            const std::vector<BoxShape> boxes = shapesOf<BoxShape>(drawMap(scene, view));
            QVERIFY2(std::ranges::any_of(boxes,
                                         [&](const BoxShape& box) {
                                             return box.outline == scene.theme->failure &&
                                                    box.fill == scene.theme->canvas;
                                         }),
                     qPrintable(QString::number(step)));
        }
    }

    void everyNodeOfAnIrregularFabricHasAPlaceOfItsOwn() {
        for (int seed = 0; seed < 40; ++seed) {
            Random random(seed);
            const FabricPtr fabric = randomFabric(random, 1 + seed * 3, 2 + seed % 9, 1 + seed % 4);
            const MapScene scene =
                sceneOf(fabric, randomFailures(random, *fabric, 3), [](ArcId arc) { return arc.value % topLevel; });
            const Projection whole(scene.model->layout, viewSize, {});
            for (const NodeId node : fabric->nodes()) {
                QVERIFY(whole.view().contains(whole.rectOf(node)));
                QCOMPARE(whole.nodesIn({whole.rectOf(node).center(), QSizeF(0.01, 0.01)}), std::vector{node});
            }
            for (const NodeId node : {NodeId(0), NodeId(fabric->nodeCount() - 1)}) {
                const Projection close(whole.layout(), viewSize, focusedOn(whole, node));
                QVERIFY(close.view().contains(close.rectOf(node).center()));
                QVERIFY(drawMap(scene, close).shapes.size() > 2);
            }
        }
    }

    void noTwoLabelsOverlap_data() {
        QTest::addColumn<QString>("focus");
        for (const char* name : {"plane0", "p0", "p0.b1", "p0.b1.g2", "p0.b1.g2.s17", "p0.b1.g2.tor3"})
            QTest::newRow(name) << name;
    }
    void noTwoLabelsOverlap() {
        QFETCH(QString, focus);
        const FabricPtr fabric = loadPreset("megascale-12k");
        const MapScene scene = sceneOf(fabric, {}, [](ArcId) { return 0; });
        const Projection whole(scene.model->layout, viewSize, {});
        const Projection view(whole.layout(), viewSize, focusedOn(whole, resolveName(*fabric, focus).front()));
        std::vector<std::pair<QRectF, QString>> inks;
        for (const TextShape& text : shapesOf<TextShape>(drawMap(scene, view))) {
            QRectF ink(0, 0, textWidth(text.text, text.pixelSize, text.weight), text.pixelSize * 0.8);
            ink.moveCenter(text.rect.center());
            if (text.alignment != Qt::AlignHCenter)
                ink.moveLeft(text.alignment == Qt::AlignLeft ? text.rect.left() : text.rect.right() - ink.width());
            // The gutter and the pinned ToRs are opaque, and lie over whatever has scrolled under them.
            if (ink.left() < Projection::gutter || (view.torsArePinned() && ink.top() < view.tierBottom(torTier)))
                continue;
            for (const auto& [other, words] : inks)
                QVERIFY2(!ink.intersects(other), qPrintable(text.text + " overlaps " + words));
            inks.emplace_back(ink, text.text);
        }
        QVERIFY(inks.size() > 30);
    }

    void noFoldedSwitchHidesAnother() {
        const FabricPtr fabric = loadPreset("megascale-131k");
        MapScene scene = sceneOf(fabric, {}, [](ArcId) { return 0; });
        const Projection view(scene.model->layout, viewSize, {});
        for (const Element& spine : resolveName(*fabric, "p3.b0.spine0*")) {
            const auto coloring = std::make_shared<Coloring>(*scene.coloring);
            std::ranges::fill(coloring->links, 0);
            coloring->links[linkOf(fabric->arcsFrom(std::get<NodeId>(spine)).front())] = topLevel;
            scene.coloring = coloring;
            const QImage image = painted(drawMap(scene, view).shapes, viewSize.toSize(), QImage::Format_RGB32);
            const QPoint corner = view.rectOf(std::get<NodeId>(spine)).topLeft().toPoint();
            QVERIFY(std::ranges::any_of(std::array{-1, 0, 1}, [&](int shift) {
                return image.pixel(corner + QPoint(shift, 0)) == coloring->palette.colors[topLevel];
            }));
        }
    }

    void stripesAgreeWithQPainter() {
        Random random(11);
        for (int trial = 0; trial < 60; ++trial) {
            StripesShape stripes{{0xff800000, 0x8000ff00, 0xff808080}, {-10, 30, 71, 120}, {}};
            // From upright to nearly level, and out of the picture on both sides.
            const double sway = trial * trial / 8.0;
            for (std::size_t section = 0; section < stripes.heights.size(); ++section) {
                const double left = 40 + (random.uniform() - 0.5) * sway;
                for (const double offset : {0.0, 1.0, 2.0, 3.0})
                    stripes.edges.push_back(left + offset * (3 + sway / 4));
            }
            // QPainter paints each stripe by itself, and so lets a little of the ground through between them.
            const int differing = pixelsUnlikeQPainter({stripes}, {100 + trial % 4, 130});
            QVERIFY2(differing <= 12, qPrintable(QString("%1 pixels differ in trial %2").arg(differing).arg(trial)));
        }
    }

    void theQuickRasterAgreesWithQPainter() {
        Random random(7);
        const auto point = [&] { return QPointF(random.uniform() * 160 - 30, random.uniform() * 160 - 30); };
        for (int trial = 0; trial < 400; ++trial) {
            const QColor color(255, 255, 255, trial % 3 == 0 ? 140 : 255);
            const std::array<Shape, 4> shapes{
                FillShape{QRectF(point(), point()).normalized(), color.rgba()},
                BoxShape{{point(), QSizeF(50, 34)}, random.uniform() * 12, QColor(0, 0, 90), color, 2},
                LineShape{{point(), point()}, color, 1.5 + random.uniform() * 2},
                PolygonShape{QPolygonF({point(), point(), point()}), color}};
            const int differing = pixelsUnlikeQPainter({shapes[trial % shapes.size()]}, {100 + trial / 4 % 4, 100});
            // A line's ends are cut along an axis, not square to it: a few pixels at each.
            QVERIFY2(differing <= 12, qPrintable(QString("%1 pixels differ in trial %2").arg(differing).arg(trial)));
        }
    }

    void cellsAgreeWithQPainterExactly() {
        Random random(3);
        CellsShape cells;
        for (double at = -20; at < 170; at += 7.25) {
            cells.columns.push_back({at, at + 2 + random.uniform() * 5});
            cells.rows.push_back({at, at + (random.below(2) == 0 ? 7.25 : 4)});
        }
        const std::array<QRgb, 3> colors{0, 0xffff0000, 0xff00ffff};
        std::generate_n(std::back_inserter(cells.colors), cells.columns.size() * cells.rows.size(),
                        [&] { return colors[random.below(colors.size())]; });
        for (const double scale : {1.0, 2.0})
            QCOMPARE(pixelsUnlikeQPainter({FillShape{{0, 0, 200, 200}, 0xff00ff00}, cells}, {151, 140}, scale), 0);
    }

    void dashesFallWhereQPainterPutsThem() {
        for (const QLineF& line :
             {QLineF(2, 11, 98, 11), QLineF(98, 11, -46, 11), QLineF(31, 140, 31, 4), QLineF(8, -24, 8, 90)}) {
            QCOMPARE(pixelsUnlikeQPainter({LineShape{line, Qt::white, 2, true}}, {100, 150}), 0);
        }
    }

    void keptLettersAgreeWithQPainter_data() {
        QTest::addColumn<QString>("text");
        for (const char* text :
             {"p0.b1.g2.s17.gpu3", "AV To fi 8x16 · ↑ 12.5 %", "机架 Ωμ Щ", "e\u0301 שלום", "a\tb 🙂"})
            QTest::newRow(text) << QString(text);
    }
    void keptLettersAgreeWithQPainter() {
        QFETCH(QString, text);
        for (const int size : {9, 12, 17}) {
            VERIFY_NEAR(textWidth(text, size), QFontMetricsF(uiFont(size)).horizontalAdvance(text), 1e-9);
            for (const double scale : {1.0, 2.0}) {
                // Across the edge between two bands, cut off at the left, and with something over it.
                const std::vector<Shape> shapes{
                    TextShape{{-3.25, 48 / scale, 200, 14}, text, Qt::white, size, QFont::Normal, Qt::AlignLeft},
                    FillShape{{20, 0, 6, 100}, 0xffff0000}};
                QCOMPARE(pixelsUnlikeQPainter(shapes, {450, 100}, scale), 0);
            }
            const QString elided = elidedStart(text, textWidth(text, size) - 1, size);
            QVERIFY(elided != text && textWidth(elided, size) <= textWidth(text, size) - 1);
        }
    }

    void manyLinksAtOnceMakeTheSameStripes() {
        const Palette palette = Palette::load(Theme::dark());
        Random random(5);
        IdVector<LinkId, Level> levels;
        std::vector<LinkId> links(3000);
        Stripes oneByOne(palette);
        for (std::size_t index = 0; index < links.size(); ++index) {
            links[index] = levels.add(static_cast<Level>(index < 1000 ? 7 : random.below(256)));
            oneByOne.add(levels.back());
        }
        Stripes atOnce(palette);
        atOnce.add(levels, links);
        const auto endAndLevel = [](const Stripes::Stripe& stripe) { return std::pair(stripe.to, stripe.level); };
        QVERIFY(std::ranges::equal(atOnce.across(500), oneByOne.across(500), {}, endAndLevel, endAndLevel));
    }

    void aPictureIsTheSameOnAnyNumberOfThreads() {
        const FabricPtr fabric = loadPreset("megascale-12k");
        const MapScene scene = sceneOf(fabric, {}, [](ArcId arc) { return arc.value * 37 % topLevel; });
        const Projection whole(scene.model->layout, viewSize, {});
        for (const Camera& camera : {Camera(), focusedOn(whole, resolveName(*fabric, "p1").front())}) {
            const std::vector<Shape> shapes = drawMap(scene, {whole.layout(), viewSize, camera}).shapes;
            QImage alone;
            withThreadLimit(1, [&] { alone = painted(shapes, viewSize.toSize(), QImage::Format_RGB32); });
            QCOMPARE(painted(shapes, viewSize.toSize(), QImage::Format_RGB32), alone);
        }
    }

    void namesStayTextInSvg() {
        const MapScene scene = sceneOf(sketchFabric("h<b>&amp;-s</text>"), {}, [](ArcId) { return 0; });
        QXmlStreamReader svg(pictureSvg(mapPicture({scene, "<script>&", "caption"}, {1200, 700})));
        QStringList texts;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::Characters)
                texts << svg.text().toString();
        }
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        for (const char* name : {"h<b>&amp;", "s</text>", "<script>&"})
            QVERIFY2(texts.contains(name), name);
    }
};

CLOSEUP_TEST_SUITE(DrawingTest)

} // namespace closeup::test

#include "drawing_test.moc"
