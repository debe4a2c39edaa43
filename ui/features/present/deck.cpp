#include "ui/features/present/deck.h"

#include "core/analysis/tours/views.h"
#include "core/io/scenario/shared_workload.h"
#include "core/io/slides/pptx.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "ui/features/present/comparison_slides.h"
#include "ui/features/present/slide.h"
#include "ui/map/layers/frame.h"
#include "ui/map/layout/places.h"
#include "ui/map/layout/wiring.h"
#include "ui/map/map_picture.h"
#include "ui/map/paint/coloring.h"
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
    /// In place of the map, if there are any.
    std::vector<Shape> chart{};

    double scale() const { return slideScale(pixels); }
    QSizeF size() const { return QSizeF(pixels) / scale(); }
    SlideParts parts() const { return slideParts(slide, scene, size()); }

    /// The map, under other shapes.
    PictureLayers layersUnder(std::vector<Shape> frame) const {
        if (!chart.empty())
            return {{"chart", chart}, {"title-and-caption", std::move(frame)}};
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

std::vector<DeckSlide> comparisonSlides(const Scenario& scenario, const DeckOptions& options) {
    const Comparison comparison =
        compareScenarios(contendersOf(scenario, Text::tr("Untick Same workload to leave each its own.")),
                         {.withMeasures = false, .earlier = options.earlier, .stop = options.stop});
    std::vector<DeckSlide> slides;
    for (std::size_t index = 0; index < comparison.columns.size(); ++index) {
        const ComparisonColumn& column = comparison.columns[index];
        const SavedView view{.overlay = "structure", .failures = column.scenario.failures, .isSchematic = true};
        slides.push_back({contenderSlide(comparison, index),
                          sceneOfView(mapModelOf(column.scenario.fabric), {column.card.result, column.card.result},
                                      view, *options.theme),
                          view, options.pixels});
    }
    DeckSlide verdict{verdictSlide(comparison),
                      {slides.front().scene.model, std::make_shared<Coloring>(), options.theme},
                      {},
                      options.pixels};
    verdict.chart = verdictBars(comparison, slideMapArea(verdict.size()), *options.theme);
    slides.insert(slides.begin(), verdict);
    return slides;
}

std::vector<DeckSlide> solvedSlides(const Scenario& scenario, const DeckOptions& options) {
    std::vector<DeckSlide> slides;
    if (!scenario.rivals.list.empty())
        slides = comparisonSlides(scenario, options);
    const std::size_t firstView = slides.size();
    if (slides.empty() || !scenario.presentation.views.empty())
        forEachView(scenario, {.earlier = options.earlier, .stop = options.stop},
                    [&](const SavedView& view, const ResultPair& results) {
                        slides.push_back({slideOf(*results.result->scenario, slides.size() - firstView, results),
                                          sceneOfView(mapModelOf(scenario.fabric), results, view, *options.theme), view,
                                          options.pixels});
                    });
    for (std::size_t index = 0; index < slides.size(); ++index) {
        slides[index].slide.index = index;
        slides[index].slide.count = slides.size();
    }
    return slides;
}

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
    const std::vector<DeckSlide> solved = solvedSlides(scenario, options);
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
