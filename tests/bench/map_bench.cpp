#include "core/fabric/names.h"
#include "core/io/scenario/source.h"
#include "core/scenario/evaluate.h"
#include "tests/bench/bench.h"
#include "ui/map/layers/frame.h"
#include "ui/map/layout/navigation.h"
#include "ui/overlays/overlay.h"

#include <QImage>
#include <QPainter>

namespace closeup::bench {
namespace {

constexpr QSize frameSize(1920, 1080);

void paintFrame(QImage& image, const MapScene& scene, const Camera& camera) {
    QPainter painter(&image);
    paintShapes(painter, drawMap(scene, {scene.model->layout, frameSize, camera}).shapes);
}

MapScene loadScene(const std::shared_ptr<const MapModel>& model, const ResultPtr& result) {
    const Theme& theme = Theme::dark();
    return {model, std::make_shared<Coloring>(colorLoad({result, result, false, &theme})), &theme,
            result->scenario->failures};
}

void measureMap(const QString& size) {
    Scenario scenario = presetScenario("megascale-" + size);
    scenario.traffic.parts = {{Pattern{"permutation"}}};
    const ResultPtr healthy = evaluate(scenario, {.stages = loadOnly});
    const auto model = std::make_shared<MapModel>(scenario.fabric);
    const MapScene scene = loadScene(model, healthy);
    const Projection whole(model->layout, frameSize, {});
    QImage image(frameSize, QImage::Format_RGB32);
    report("A frame of " + size + ": the cluster", measure([&] { paintFrame(image, scene, {}); }));
    for (const char* name : {"p1", "p1.b0", "p1.b0.g2", "p1.b0.g2.s17", "p1.b0.g2.tor3"}) {
        const Camera camera = framing(whole, resolveName(*scenario.fabric, name));
        report("A frame of " + size + ": " + name, measure([&] { paintFrame(image, scene, camera); }));
    }
    scenario.failures = withFailed({}, resolveName(*scenario.fabric, "p0.b1.spine07"));
    report("From a failed spine to the new picture, " + size, measure([&] {
               paintFrame(image, loadScene(model, evaluate(scenario, {.stages = loadOnly, .earlier = {healthy}})), {});
           }));
}

CLOSEUP_BENCHMARK(mapFrames) {
    measureMap("12k");
    measureMap("131k");
}

} // namespace
} // namespace closeup::bench
