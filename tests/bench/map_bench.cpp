#include "core/model/base/parallel.h"
#include "tests/bench/bench.h"
#include "tests/bench/scenarios.h"
#include "tests/bench/simgrid.h"
#include "ui/map/layers/frame.h"
#include "ui/map/layout/navigation.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/map/map_view.h"

#include <QApplication>
#include <QGraphicsLineItem>
#include <QGraphicsScene>
#include <QGraphicsView>
#include <QPainter>

namespace closeup::bench {
namespace {

constexpr QSize frameSize(1920, 1080);
/// One notch of the wheel.
constexpr double doublingsPerFrame = 0.3;
constexpr double slowFrames = 0.95;
/// One pass has so few frames that a moment's loss of a core decides its 95th percentile.
constexpr std::size_t passes = 5;
constexpr std::array<QPointF, 4> drags{{{60, 0}, {0, 45}, {-60, 0}, {0, -45}}};

/// The window's map and the document behind it, showing the load of a permutation.
class ShownMap {
public:
    explicit ShownMap(const QString& size) : workspace_(megascaleWith(size, "permutation")), view_(workspace_) {
        view_.resize(frameSize);
        view_.show();
        settle();
    }

    const Workspace& workspace() const { return workspace_; }
    Projection projection() const { return view_.projection(); }

    Timing timeFrame(const Camera& camera) {
        return timeOnce([&] {
            view_.setCamera(camera);
            paint();
        });
    }

    /// From the edit to the painted load. The stages that follow the load run meanwhile, as they do in the window.
    Timing timeFailure() {
        Document& document = workspace_.document();
        document.undoStack().setIndex(0);
        settle();
        const Timing timing = timeOnce([&] {
            document.edit("Fail a spine", failSpine);
            while ((!document.isCurrent() && document.isBusy()) || workspace_.isSceneBehind())
                QApplication::processEvents(QEventLoop::WaitForMoreEvents);
            paint();
        });
        require(document.isCurrent() && !document.result()->state->isHealthy(), "the failure is shown");
        settle();
        return timing;
    }

    /// Frames from the whole cluster to a block, over and over, for as long as the hash draws share the cores with
    /// them.
    std::vector<Timing> timeFramesBesideDraws() {
        const int notches = static_cast<int>(projection().ladder().zoomOf(Stop::Block) / doublingsPerFrame) + 1;
        std::vector<Timing> frames;
        for (int frame = 0; workspace_.document().isAddingDraws(); ++frame) {
            frames.push_back(timeFrame({.zoom = frame % notches * doublingsPerFrame}));
            QApplication::processEvents();
        }
        settle();
        return frames;
    }

private:
    /// Paints what has changed since the last time.
    void paint() {
        QEvent request(QEvent::UpdateRequest);
        QApplication::sendEvent(&view_, &request);
    }

    void settle() {
        while (workspace_.document().isBusy() || workspace_.isSceneBehind())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QApplication::processEvents();
    }

    Workspace workspace_;
    MapView view_;
};

/// The frames between each two stops of the zoom. The wheel goes all the way in on a node of each tier, and the map is
/// dragged round a square at every notch.
std::array<std::vector<Timing>, 4> timeJourneys(ShownMap& map) {
    const ZoomLadder ladder = map.projection().ladder();
    std::array<std::vector<Timing>, 4> frames;
    const Fabric& fabric = map.workspace().fabric();
    const std::array aims{"p0.b1.g2.s17.gpu3", "p1.b0.g2.tor3", "p0.b1.spine07", "plane1.core09"};
    for (std::size_t journey = 0; journey < passes * aims.size(); ++journey) {
        const NodeId aim = std::get<NodeId>(resolveName(fabric, aims[journey % aims.size()]).front());
        map.timeFrame({});
        std::size_t level = 0;
        for (double zoom = -1; map.projection().camera().zoom > zoom;) {
            zoom = map.projection().camera().zoom;
            while (level + 1 < frames.size() && zoom > ladder.zoomOf(static_cast<Stop>(level + 1)))
                ++level;
            for (const QPointF& drag : drags)
                frames[level].push_back(map.timeFrame(panned(map.projection(), drag)));
            const Projection now = map.projection();
            frames[level].push_back(map.timeFrame(zoomedAbout(now, now.rectOf(aim).center(), doublingsPerFrame)));
        }
    }
    return frames;
}

/// Frames of a scene with a line for every link of the map, as the wheel goes in from the whole cluster to a block.
std::vector<Timing> timeItemPerLink(const ShownMap& map) {
    const MapScene shown = map.workspace().scene();
    const Projection whole(shown.model->layout, frameSize, {});
    QGraphicsScene scene(whole.view());
    scene.setBackgroundBrush(shown.theme->canvas);
    for (const LinkId link : map.workspace().fabric().links())
        scene.addLine(whole.lineOf(link), QPen(shown.coloring->color(shown.coloring->links[link])));
    QGraphicsView view(&scene);
    view.setRenderHint(QPainter::Antialiasing);
    view.resize(frameSize);
    view.show();
    QApplication::processEvents();
    std::vector<Timing> frames;
    for (int notch = 0; notch * doublingsPerFrame < whole.ladder().zoomOf(Stop::Block); ++notch) {
        const double scale = std::exp2(notch * doublingsPerFrame);
        view.setTransform(QTransform::fromScale(scale, scale));
        frames.push_back(timeOnce([&] { view.viewport()->repaint(); }));
    }
    return frames;
}

CLOSEUP_BENCHMARK(2, failureToPicture) {
    ShownMap map("12k");
    const Baseline simGrid = solveWithSimGrid(*map.workspace().document().result()->solution->routes);
    reportFaster("A failed spine to the new picture, 12k", medianOf([&] { return map.timeFailure(); }), simGrid, 3);
}

CLOSEUP_BENCHMARK(3, mapFrames) {
    const QStringList levels{"cluster to block", "block to group", "group to server", "server to switch"};
    Baseline itemPerLink{"An item per link of 12k", {}};
    for (const QString size : {"12k", "131k"}) {
        ShownMap map(size);
        map.timeFailure();
        if (const std::vector<Timing> busy = map.timeFramesBesideDraws(); !busy.empty())
            report(QString("A frame of %1, cluster to block, while the hash draws come in").arg(size),
                   percentile(busy, slowFrames));
        if (!itemPerLink.timing) {
            const std::vector<Timing> frames = timeItemPerLink(map);
            itemPerLink.timing = percentile(frames, slowFrames);
            report("A frame of an item per link, 12k, before any zoom", frames.front());
        }
        const auto frames = timeJourneys(map);
        for (qsizetype level = 0; level < levels.size(); ++level)
            reportFaster(QString("A frame of %1, %2").arg(size, levels[level]), percentile(frames[level], slowFrames),
                         itemPerLink, 50);
    }
}

CLOSEUP_BENCHMARK(4, rasteriser) {
    const ShownMap map("12k");
    const MapScene scene = map.workspace().scene();
    const Projection whole = map.projection();
    const Element block = resolveName(map.workspace().fabric(), "p0.b1").front();
    for (const auto& [name, camera] :
         {std::pair("the cluster", Camera()), std::pair("a block", focusedOn(whole, block))}) {
        const DrawList list = drawMap(scene, {scene.model->layout, frameSize, camera});
        QImage image(frameSize, QImage::Format_RGB32);
        const auto paint = [&](bool isClipped) {
            QPainter painter(&image);
            // The rasteriser leaves a clipped painter to QPainter.
            if (isClipped)
                painter.setClipRect(image.rect());
            paintShapes(painter, list.shapes);
        };
        Timing own;
        withThreadLimit(1, [&] { own = measure([&] { paint(false); }); });
        reportFaster(QString("Painting %1 of 12k, on one thread").arg(name), own,
                     {"QPainter, the same list", measure([&] { paint(true); })}, 1);
    }
}

CLOSEUP_BENCHMARK(15, mapLayout) {
    for (const QString size : {"12k", "131k"}) {
        const FabricPtr fabric = loadPreset("megascale-" + size);
        report("Laying out the map, " + size, measure([&] { const MapModel model(fabric); }));
        const ShownMap map(size);
        const Workspace& workspace = map.workspace();
        const OverlayInput input{workspace.document().result(), nullptr, false, &workspace.theme()};
        report("Colouring the load, " + size, measure([&] { workspace.shownOverlay().color(input); }));
    }
}

CLOSEUP_BENCHMARK(8, failureAtScale) {
    const auto timeOn = [](const QString& size) {
        ShownMap map(size);
        return percentile(
            {map.timeFailure(), map.timeFailure(), map.timeFailure(), map.timeFailure(), map.timeFailure()}, 0.5);
    };
    reportGrowth("A failed spine to the new picture, 131k", timeOn("131k"), {"12k", timeOn("12k")}, 15, 0.4);
}

} // namespace
} // namespace closeup::bench
