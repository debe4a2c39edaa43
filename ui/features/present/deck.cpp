#include "ui/features/present/deck.h"

#include "core/analysis/tours/views.h"
#include "core/io/slides/pptx.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "ui/features/present/slide.h"
#include "ui/map/layers/frame.h"
#include "ui/map/layout/places.h"
#include "ui/map/layout/wiring.h"
#include "ui/map/map_picture.h"
#include "ui/map/paint/layered_picture.h"

#include <QFileInfo>

namespace closeup {
namespace {

/// A view, solved and ready to draw at a size.
struct DeckSlide {
    Slide slide;
    MapScene scene;
    SavedView view;
    QSize pixels;

    double scale() const { return slideScale(pixels); }
    QSizeF size() const { return QSizeF(pixels) / scale(); }
    SlideParts parts() const { return slideParts(slide, scene, size()); }

    /// The map, under other shapes.
    PictureLayers layersUnder(std::vector<Shape> frame) const {
        const QRectF area = slideMapArea(size());
        const Projection whole(scene.model->layout, area.size(), {});
        PictureLayers layers =
            layersOf(drawMap(scene, {whole.layout(), area.size(), cameraOf(whole, view)}), area.topLeft());
        layers.push_back({"title-and-caption", std::move(frame)});
        return layers;
    }

    Picture picture() const {
        return layeredPicture(pixels, slide.title, scale(), [*this] { return layersUnder(parts().shapes()); });
    }
};

/// The figures stay in the picture: they are packed too tightly to survive a change of font.
PptxSlide pptxSlide(const DeckSlide& each) {
    const SlideParts parts = each.parts();
    const Picture picture =
        layeredPicture(each.pixels, {}, each.scale(), [&] { return each.layersUnder(parts.frame); });
    const auto editable = [](const TextShape& text) { return PptxText{text.rect, text.text, 1.0 * text.pixelSize}; };
    return {picturePng(picture), each.slide.footer, editable(parts.title), editable(parts.caption)};
}

} // namespace

void checkDeckPath(const QString& path) {
    if (!QStringList{"pdf", "pptx", "png", "svg"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
        throw InputError({path}, Text::tr("a deck's name must end in .pdf, .pptx, .png or .svg"));
}

std::vector<OutputFile> deckFiles(const QString& path, const Scenario& scenario, const DeckOptions& options) {
    checkDeckPath(path);
    const auto model = mapModelOf(scenario.fabric);
    std::vector<DeckSlide> solved;
    forEachView(scenario, {.earlier = options.earlier, .stop = options.stop},
                [&](const SavedView& view, const ResultPair& results) {
                    solved.push_back({slideOf(*results.result->scenario, solved.size(), results),
                                      sceneOfView(model, results, view, *options.theme), view, options.pixels});
                });
    const QString suffix = QFileInfo(path).suffix();
    if (suffix.toLower() == "pptx") {
        PptxDeck deck{solved.front().size(), options.theme->canvas.rgb(), options.theme->text.rgb()};
        std::ranges::transform(solved, std::back_inserter(deck.slides), pptxSlide);
        return {{path, pptxBytes(deck)}};
    }
    std::vector<Picture> slides;
    std::ranges::transform(solved, std::back_inserter(slides), &DeckSlide::picture);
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
