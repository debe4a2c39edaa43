#include "ui/features/present/comparison_slides.h"

#include "core/analysis/compare/verdict.h"
#include "core/analysis/findings/description.h"
#include "core/analysis/findings/hardware_notes.h"
#include "core/model/base/text.h"
#include "core/model/base/words.h"
#include "core/model/design/designer.h"
#include "ui/kit/picture/text_wrap.h"
#include "ui/kit/theme/theme.h"

#include <algorithm>

namespace closeup {
namespace {

QStringList decidingKeys(const Comparison& comparison) {
    const QStringList steps = stepKeysOf(comparison);
    QStringList keys = steps.isEmpty() ? QStringList{"delivered_gbps"} : steps.mid(0, 2);
    return (keys << "parts.cost_usd" << "parts.power_kw" << "bisection_gbps").mid(0, 4);
}

/// With no value, if the column lacks it.
Figure decidingFigure(const ComparisonColumn& column, const QString& key) {
    const Summary summary = column.summary();
    const Figure* found = findFigure(summary, key);
    Figure figure = found != nullptr ? *found : Figure{key, {}};
    if (found != nullptr && figure.quantity == Quantity::Seconds)
        figure.title = Text::tr("Step of %1").arg(figure.title);
    if (key == "parts.cost_usd" || key == "parts.power_kw")
        figure.title = figure.quantity == Quantity::Dollars ? Text::tr("Network cost") : Text::tr("Network power");
    return figure;
}

Summary decidingFigures(const Comparison& comparison, std::size_t column) {
    Summary figures;
    for (const QString& key : decidingKeys(comparison))
        figures.push_back(decidingFigure(comparison.columns[column], key));
    return figures;
}

std::size_t leadingColumn(const Comparison& comparison) {
    return lowestColumn(comparison, stepKeysOf(comparison).value(0))
        .value_or(lowestColumn(comparison, "parts.cost_usd").value_or(0));
}

TextShape fittedText(const QRectF& rect, const QString& text, const QColor& color, int size, QFont::Weight weight) {
    return {rect, wrappedLines(text, rect.width() * 0.94, size, 1).value(0), color, size, weight, Qt::AlignLeft};
}

} // namespace

Slide verdictSlide(const Comparison& comparison) {
    const std::size_t leader = leadingColumn(comparison);
    const QString name = wordTitle(comparison.columns[leader].name);
    const bool isQuickest = lowestColumn(comparison, stepKeysOf(comparison).value(0)) == leader;
    const bool isCheapest = lowestColumn(comparison, "parts.cost_usd") == leader;
    std::vector<const Scenario*> scenarios;
    scenarios.reserve(comparison.columns.size());
    for (const ComparisonColumn& column : comparison.columns)
        scenarios.push_back(&column.scenario);
    return {.title = isQuickest && isCheapest ? Text::tr("%1 is quickest, and costs least").arg(name)
                     : isQuickest             ? Text::tr("%1 is quickest").arg(name)
                     : isCheapest             ? Text::tr("%1 costs least").arg(name)
                                              : Text::tr("Side by side"),
            .caption = (comparisonVerdict(comparison) + u' ' + hardwareDifference(scenarios)).trimmed(),
            .figures = isQuickest || isCheapest ? decidingFigures(comparison, leader) : Summary(),
            .footer = Text::tr("Step times are modelled. Prices and watts are editable estimates, and leave out "
                               "servers, GPUs and NVLink.")};
}

std::vector<Shape> verdictBars(const Comparison& comparison, const QRectF& area, const Theme& theme) {
    constexpr double headingHeight = 44;
    const QStringList keys = decidingKeys(comparison);
    const auto rows = static_cast<double>(comparison.columns.size());
    const QRectF table = area.adjusted(30, 16, -30, -10);
    const QSizeF cell(table.width() / static_cast<double>(keys.size() + 1),
                      std::min(130.0, (table.height() - headingHeight) / rows));
    const int size = std::clamp(static_cast<int>(cell.height() * 0.45), 9, 21);
    const auto lineAt = [&](qsizetype place, std::size_t row) {
        return QRectF(table.left() + cell.width() * static_cast<double>(place),
                      table.top() + headingHeight + cell.height() * (static_cast<double>(row) + 0.12),
                      cell.width() - 28, std::min(cell.height() * 0.55, 40.0));
    };
    std::vector<Shape> shapes{FillShape{area, theme.canvas.rgb()}};
    for (std::size_t row = 0; row < comparison.columns.size(); ++row) {
        const ComparisonColumn& column = comparison.columns[row];
        const QRectF line = lineAt(0, row);
        shapes.emplace_back(
            FillShape{{table.left(), line.top() - cell.height() * 0.12, table.width(), 1}, theme.border.rgb()});
        shapes.emplace_back(fittedText(line, wordTitle(column.name), theme.text, size, QFont::DemiBold));
        const Fabric& fabric = *column.scenario.fabric;
        const QStringList details{formatEndpointCount(fabric, static_cast<double>(fabric.endpointCount())) + " · " +
                                      gpuNamesOf(column.scenario),
                                  routingModeTitle(column.scenario.routing.mode)};
        QRectF detail(line.bottomLeft(), QSizeF(line.width(), 18));
        for (const QString& text : cell.height() > 90 ? details : QStringList()) {
            shapes.emplace_back(fittedText(detail, text, theme.mutedText, 13, QFont::Normal));
            detail.translate(0, detail.height());
        }
    }
    for (qsizetype place = 0; place < keys.size(); ++place) {
        Summary figures;
        for (const ComparisonColumn& column : comparison.columns)
            figures.push_back(decidingFigure(column, keys[place]));
        const Figure& largest = *std::ranges::max_element(figures, {}, &Figure::value);
        QStringList words{largest.title};
        for (const Figure& figure : figures)
            words << figure.note;
        words.removeDuplicates();
        words.removeAll(QString());
        const QRectF heading(lineAt(place + 1, 0).left(), table.top(), cell.width(), headingHeight);
        shapes.emplace_back(fittedText(heading, words.join(" · "), theme.mutedText, 15, QFont::Normal));
        for (std::size_t row = 0; row < figures.size(); ++row) {
            const QRectF line = lineAt(place + 1, row);
            const double share = largest.value > 0 ? figures[row].value.value_or(0) / *largest.value : 0;
            shapes.emplace_back(fittedText(line, formatValue(figures[row]), theme.text, size, QFont::Medium));
            shapes.emplace_back(
                FillShape{{line.bottomLeft(), QSizeF(line.width() * share, std::min(16.0, cell.height() * 0.2))},
                          (row == leadingColumn(comparison) ? theme.accent : theme.mutedText).rgb()});
        }
    }
    return shapes;
}

Slide contenderSlide(const Comparison& comparison, std::size_t column) {
    const Scenario& scenario = comparison.columns[column].scenario;
    const DesignBrief* brief = scenario.fabric->brief();
    const std::size_t leader = leadingColumn(comparison);
    const Summary figures = decidingFigures(comparison, column);
    Summary leaders = column != leader ? decidingFigures(comparison, leader) : Summary();
    std::erase_if(leaders, [&](const Figure& figure) {
        return changeAmongMany(*findFigure(figures, figure.key), figure).isNoise;
    });
    QString footer = scenarioCaption(scenario);
    if (column != leader)
        footer.prepend(Text::tr("Changes are against %1").arg(wordTitle(comparison.columns[leader].name)) + " · ");
    return {.title = wordTitle(comparison.columns[column].name),
            .caption = brief != nullptr ? describeDesign(*brief).join(". ") + u'.'
                                        : shownText(scenario.fabric->traits().description),
            .figures = figures,
            .healthyFigures = leaders,
            .footer = footer};
}

} // namespace closeup
