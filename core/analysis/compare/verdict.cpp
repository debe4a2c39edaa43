#include "core/analysis/compare/verdict.h"

#include "core/analysis/compare/overview.h"
#include "core/analysis/studies/effect.h"
#include "core/model/base/text.h"
#include "core/model/base/words.h"

#include <algorithm>

namespace closeup {
namespace {

struct RankedFigure {
    std::size_t column = 0;
    Figure figure;
};

/// Of the columns that have a value, from the lowest.
std::vector<RankedFigure> rankedBy(const Comparison& comparison, const QString& key) {
    std::vector<RankedFigure> ranked;
    for (std::size_t column = 0; column < comparison.columns.size(); ++column) {
        const Summary summary = comparison.columns[column].summary();
        if (const Figure* figure = findFigure(summary, key); figure != nullptr && figure->value)
            ranked.push_back({column, *figure});
    }
    std::ranges::stable_sort(ranked, {}, [](const RankedFigure& each) { return *each.figure.value; });
    return ranked;
}

bool isClearlyLowest(const std::vector<RankedFigure>& ranked) {
    return ranked.size() > 1 && formatValue(ranked[0].figure) != formatValue(ranked[1].figure) &&
           !changeAmongMany(ranked[1].figure, ranked[0].figure).isNoise;
}

} // namespace

FigureChange changeAmongMany(const Figure& figure, const Figure& first) {
    constexpr int figuresThatVary = 10;
    FigureChange change = changeOf(figure, first);
    const std::size_t draws = std::max(figure.samples.size(), first.samples.size());
    if (change.text.isEmpty() || draws < 2)
        return change;
    // A figure without samples is the same in every draw. Those of unequal counts are paired as far as they go.
    const auto sampleOf = [](const Figure& one, std::size_t draw) {
        return one.samples.size() > 1 ? one.samples[draw] : one.value.value_or(0);
    };
    const auto countOf = [&](const Figure& one) { return one.samples.size() > 1 ? one.samples.size() : draws; };
    std::vector<double> differences(std::min(countOf(figure), countOf(first)));
    for (std::size_t draw = 0; draw < differences.size(); ++draw)
        differences[draw] = sampleOf(figure, draw) - sampleOf(first, draw);
    return isRealDifference(differences, figuresThatVary)
               ? change
               : FigureChange{.text = Text::tr("within noise"), .isNoise = true};
}

std::optional<std::size_t> lowestColumn(const Comparison& comparison, const QString& key) {
    const std::vector<RankedFigure> ranked = rankedBy(comparison, key);
    return isClearlyLowest(ranked) ? std::optional(ranked.front().column) : std::nullopt;
}

QStringList stepKeysOf(const Comparison& comparison) {
    QStringList keys;
    for (const ComparisonColumn& column : comparison.columns) {
        for (const Figure& figure : column.summary()) {
            if (figure.key.startsWith(stepsSectionKey))
                keys << figure.key;
        }
    }
    keys.removeDuplicates();
    return keys;
}

QString comparisonVerdict(const Comparison& comparison) {
    constexpr int maxJobsNamed = 2;
    const auto nameOf = [&](const RankedFigure& each) { return wordTitle(comparison.columns[each.column].name); };
    QStringList sentences;
    for (const QString& key : stepKeysOf(comparison)) {
        const std::vector<RankedFigure> steps = rankedBy(comparison, key);
        const bool isTieAtTop =
            steps.size() > 2 && !isClearlyLowest(steps) && isClearlyLowest({steps.front(), steps.back()});
        if (isTieAtTop && sentences.size() < maxJobsNamed)
            sentences << Text::tr("%1 is about as quick on %2 as on %3: an estimated %4 a step, against %5 on %6.")
                             .arg(steps[0].figure.title, nameOf(steps[0]), nameOf(steps[1]),
                                  formatValue(steps[0].figure), formatValue(steps.back().figure), nameOf(steps.back()));
        if (isClearlyLowest(steps) && sentences.size() < maxJobsNamed)
            sentences << Text::tr("%1 is quickest on %2: an estimated %3 a step, against %4 on %5.")
                             .arg(steps[0].figure.title, nameOf(steps[0]), formatValue(steps[0].figure),
                                  formatValue(steps[1].figure), nameOf(steps[1]));
    }
    if (const std::vector<RankedFigure> costs = rankedBy(comparison, "parts.cost_usd"); isClearlyLowest(costs))
        sentences << Text::tr("The network of %1 costs least: an estimated %2, against %3 for %4.")
                         .arg(nameOf(costs[0]), formatValue(costs[0].figure), formatValue(costs[1].figure),
                              nameOf(costs[1]));
    return sentences.join(u' ');
}

} // namespace closeup
