#include "ui/features/present/deck.h"

#include "core/analysis/tours/views.h"
#include "ui/features/present/slide.h"
#include "ui/map/layers/frame.h"
#include "ui/map/layout/places.h"
#include "ui/map/layout/wiring.h"
#include "ui/map/map_picture.h"

#include <QFileInfo>
#include <QPainter>

namespace closeup {
namespace {

Picture slidePicture(const Slide& slide, const MapScene& scene, const SavedView& view, QSize pixels) {
    const double scale = slideScale(pixels);
    return {pixels, slide.title, [=, size = QSizeF(pixels) / scale](QPainter& painter) {
                const QRectF area = slideMapArea(size);
                const Projection whole(scene.model->layout, area.size(), {});
                painter.scale(scale, scale);
                painter.translate(area.topLeft());
                paintShapes(painter, drawMap(scene, {whole.layout(), area.size(), cameraOf(whole, view)}).shapes);
                painter.translate(-area.topLeft());
                paintShapes(painter, slideShapes(slide, scene, size));
            }};
}

} // namespace

std::vector<Picture> deckPictures(const Scenario& scenario, const DeckOptions& options) {
    const auto model = mapModelOf(scenario.fabric);
    std::vector<Picture> pictures;
    forEachView(scenario, {.earlier = options.earlier, .stop = options.stop},
                [&](const SavedView& view, const ResultPair& results) {
                    pictures.push_back(slidePicture(slideOf(*results.result->scenario, pictures.size(), results),
                                                    sceneOfView(model, results, view, *options.theme), view,
                                                    options.pixels));
                });
    return pictures;
}

std::vector<OutputFile> deckFiles(const QString& path, const std::vector<Picture>& slides) {
    checkPicturePath(path);
    const QString suffix = QFileInfo(path).suffix();
    if (suffix.toLower() == "pdf")
        return {{path, picturesPdf(slides)}};
    const qsizetype digits = std::max<qsizetype>(2, QString::number(slides.size()).size());
    std::vector<OutputFile> files;
    for (const Picture& slide : slides) {
        const QString number = QString::number(files.size() + 1).rightJustified(digits, u'0');
        files.push_back({path.chopped(suffix.size() + 1) + u'-' + number + u'.' + suffix, pictureBytes(path, slide)});
    }
    return files;
}

} // namespace closeup
