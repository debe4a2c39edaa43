#include "ui/features/present/slide.h"

#include "core/analysis/findings/description.h"
#include "core/analysis/findings/findings.h"
#include "core/analysis/findings/traffic_edits.h"
#include "core/analysis/metrics/summary.h"
#include "core/analysis/shape/lens_contents.h"
#include "core/analysis/tours/captions.h"
#include "core/analysis/tours/views.h"
#include "core/model/base/text.h"
#include "core/model/base/words.h"
#include "ui/kit/picture/text_wrap.h"
#include "ui/kit/theme/theme.h"
#include "ui/map/paint/legend.h"

#include <QFontMetricsF>

namespace closeup {
namespace {

constexpr QSizeF slideLayout(1366, 768);
constexpr double slideMargin = 30;
constexpr double slideHeaderHeight = 62;
constexpr double slidePanelHeight = 178;
constexpr double slideFooterHeight = 28;
constexpr double slideFigureWidth = 196;
constexpr int largestCaptionSize = 23;
constexpr int smallestCaptionSize = 14;
constexpr double captionLineSpacing = 1.36;

QString cutToWidth(const QString& text, double width, int size, QFont::Weight weight = QFont::Normal) {
    return QFontMetricsF(uiFont(size, weight)).elidedText(text.simplified(), Qt::ElideRight, width);
}

QStringList slideFigureKeys(const Result& result, bool isOfStructure) {
    if (isOfStructure || !hasTraffic(*result.scenario))
        return {"live_endpoints", "bisection_gbps", "switches", "links"};
    const char* last = result.jobs ? "gpu_hours_lost_per_day" : "min_rate_gbps";
    const bool showsPauses = result.scenario->congestion.enabled && !result.jobs;
    return {"live_endpoints", "bisection_gbps", "delivered_gbps", showsPauses ? "paused_links" : last};
}

QString whatIfCaption(const ResultPair& results) {
    if (!results.result)
        return Text::tr("Solving…");
    QStringList sentences;
    for (const Finding& finding : findingsOf(*results.result, results.healthy.get()))
        sentences << finding.text;
    return sentences.join(u' ');
}

qsizetype linesThatFit(const TextShape& caption) {
    return static_cast<qsizetype>(caption.rect.height() / (caption.pixelSize * captionLineSpacing));
}

/// In the largest type that fits.
TextShape slideCaption(const QString& text, const QRectF& area, const Theme& theme) {
    TextShape caption{area, text, theme.text, largestCaptionSize, QFont::Normal, Qt::AlignLeft};
    while (caption.pixelSize > smallestCaptionSize &&
           wrappedLines(text, area.width(), caption.pixelSize).size() > linesThatFit(caption))
        --caption.pixelSize;
    return caption;
}

void addSlideFigure(std::vector<Shape>& shapes, const Figure& figure, const Figure* healthy, const QRectF& cell,
                    const Theme& theme) {
    const FigureChange change = healthy != nullptr ? changeOf(figure, *healthy) : FigureChange();
    const QString title = figure.note.isEmpty() ? figure.title : figure.title + " · " + figure.note;
    const QString value = formatValue(figure);
    const QRectF titleRow(cell.topLeft(), QSizeF(cell.width(), 20));
    QRectF valueRow(titleRow.bottomLeft(), QSizeF(cell.width(), 32));
    const QString fullTitle = firstFitting({title}, cell.width(), 13);
    shapes.emplace_back(TextShape{titleRow, fullTitle.isEmpty() ? cutToWidth(figure.title, cell.width(), 13) : title,
                                  theme.mutedText, 13, QFont::Normal, Qt::AlignLeft});
    const double changeWidth = textWidth(change.text, 14, QFont::DemiBold) + 8;
    const int size = textWidth(value, 22, QFont::DemiBold) + changeWidth <= cell.width() ? 22 : 18;
    shapes.emplace_back(TextShape{valueRow, value, theme.text, size, QFont::DemiBold, Qt::AlignLeft});
    if (const QString range = formatRange(figure.quantity, figure.spread.value_or(Spread())); !range.isEmpty())
        shapes.emplace_back(TextShape{{valueRow.bottomLeft() - QPointF(0, 4), QSizeF(cell.width(), 14)},
                                      cutToWidth(range, cell.width(), 11),
                                      theme.mutedText,
                                      11,
                                      QFont::Normal,
                                      Qt::AlignLeft});
    valueRow.setLeft(valueRow.left() + textWidth(value, size, QFont::DemiBold) + 8);
    const QColor& neutral = change.isBetter ? theme.good : theme.mutedText;
    shapes.emplace_back(
        TextShape{valueRow, change.text, change.isWorse ? theme.failure : neutral, 14, QFont::DemiBold, Qt::AlignLeft});
}

void addSlideHeader(SlideParts& parts, const Slide& slide, const MapScene& scene, double width) {
    constexpr int titleSize = 29;
    const Theme& theme = *scene.theme;
    const QRectF row(slideMargin, 12, width - 2 * slideMargin, 44);
    const double titleWidth = std::min(textWidth(slide.title, titleSize, QFont::DemiBold), row.width() * 0.62);
    parts.title = {{row.topLeft(), QSizeF(std::max(titleWidth + 20, row.width() * 0.4), row.height())},
                   slide.title,
                   slide.isWhatIf ? theme.warning : theme.text,
                   titleSize,
                   QFont::DemiBold,
                   Qt::AlignLeft};
    parts.frame = {FillShape{{0, 0, width, slideHeaderHeight}, theme.canvas.rgb()}};
    std::ranges::move(legendShapes(scene, row.adjusted(titleWidth + 30, 4, 0, 0)), std::back_inserter(parts.frame));
}

} // namespace

Slide slideOf(const Scenario& scenario, std::size_t viewIndex, const ResultPair& results) {
    const SavedView& view = scenario.presentation.views[viewIndex];
    Slide slide{.title = shownText(view.title),
                .isWhatIf = !isAsInView(scenario, view),
                .footer = mapCaption(scenario, view.overlay),
                .index = viewIndex,
                .count = scenario.presentation.views.size()};
    if (view.lens)
        slide.footer.prepend(lensTitle(*scenario.fabric, view.lens) + " · ");
    // The caption's words may no longer be true of what is on the map.
    slide.caption = slide.isWhatIf ? whatIfCaption(results) : captionOf(view, results);
    if (slide.isWhatIf) {
        const QStringList failed = failureNames(*scenario.fabric, scenario.failures);
        slide.title = failed.isEmpty() || scenario.failures == view.failures
                          ? Text::tr("What if?")
                          : Text::tr("What if: %1").arg(formatList(failed, 2));
    }
    if (!results.result)
        return slide;
    const Summary summary = summarize(*results.result);
    for (const QString& key : slideFigureKeys(*results.result, view.overlay == "structure" && !slide.isWhatIf))
        slide.figures.push_back(*findFigure(summary, key));
    if (results.healthy && !results.result->pending.simulation && !results.healthy->pending.simulation)
        slide.healthyFigures = summarizeBaseline(*results.healthy, *results.result);
    return slide;
}

double slideScale(QSizeF pixels) {
    constexpr double narrowestLayout = 1180;
    return std::min(pixels.height() / slideLayout.height(), pixels.width() / narrowestLayout);
}

QRectF slideMapArea(QSizeF size) {
    return {0, slideHeaderHeight, size.width(), size.height() - slideHeaderHeight - slidePanelHeight};
}

std::vector<Shape> SlideParts::shapes() const {
    std::vector<Shape> all = frame;
    TextShape line = title;
    line.text = cutToWidth(title.text, title.rect.width(), title.pixelSize, title.weight);
    all.emplace_back(line);
    line = caption;
    line.rect.setHeight(caption.pixelSize * captionLineSpacing);
    for (const QString& text :
         wrappedLines(caption.text, caption.rect.width(), caption.pixelSize, linesThatFit(caption))) {
        line.text = text;
        all.emplace_back(line);
        line.rect.translate(0, line.rect.height());
    }
    return all;
}

SlideParts slideParts(const Slide& slide, const MapScene& scene, QSizeF size) {
    const Theme& theme = *scene.theme;
    SlideParts parts;
    std::vector<Shape>& shapes = parts.frame;
    addSlideHeader(parts, slide, scene, size.width());

    const QRectF panel(0, size.height() - slidePanelHeight, size.width(), slidePanelHeight);
    const double progress = static_cast<double>(slide.index + 1) / static_cast<double>(slide.count);
    shapes.emplace_back(FillShape{panel.adjusted(0, 0, 1, 1), theme.panel.rgb()});
    shapes.emplace_back(FillShape{{0, panel.top(), panel.width(), 2}, theme.border.rgb()});
    shapes.emplace_back(FillShape{{0, panel.top(), panel.width() * progress, 2}, theme.accent.rgb()});

    const QRectF body = panel.adjusted(slideMargin, 18, -slideMargin, -slideFooterHeight - 4);
    const double figuresLeft = body.right() - 2 * slideFigureWidth + 10;
    parts.caption = slideCaption(slide.caption, body.adjusted(0, 0, figuresLeft - body.right() - 44, 0), theme);
    shapes.emplace_back(FillShape{{figuresLeft - 22, body.top() + 4, 1, body.height() - 12}, theme.border.rgb()});
    for (int index = 0; index < std::ssize(slide.figures); ++index) {
        const int row = index / 2;
        const QRectF cell(figuresLeft + (index % 2) * slideFigureWidth, body.top() + 4 + row * body.height() / 2,
                          slideFigureWidth - 10, body.height() / 2);
        const Figure& figure = slide.figures[index];
        addSlideFigure(shapes, figure, findFigure(slide.healthyFigures, figure.key), cell, theme);
    }

    const QRectF footer(body.left(), panel.bottom() - slideFooterHeight, body.width(), slideFooterHeight - 6);
    shapes.emplace_back(TextShape{footer, cutToWidth(slide.footer, footer.width() - 80, 12), theme.mutedText, 12,
                                  QFont::Normal, Qt::AlignLeft});
    shapes.emplace_back(TextShape{footer, QStringLiteral("%1 / %2").arg(slide.index + 1).arg(slide.count),
                                  theme.mutedText, 13, QFont::Medium, Qt::AlignRight});
    return parts;
}

} // namespace closeup
