#include "core/analysis/compare/comparison.h"

#include "core/analysis/compare/overview.h"
#include "core/model/base/error.h"
#include "core/model/base/words.h"

#include <algorithm>

namespace closeup {
namespace {

/// Two files that hold the same fabric then share its results' stages, and their links can be compared.
void shareEqualFabrics(std::vector<Contender>& contenders) {
    for (Contender& contender : contenders) {
        const FabricPtr& own = contender.scenario.fabric;
        const auto isEqual = [&](const Contender& other) {
            return other.scenario.fabric == own || other.scenario.fabric->draft() == own->draft();
        };
        contender.scenario.fabric = std::ranges::find_if(contenders, isEqual)->scenario.fabric;
    }
}

} // namespace

Summary ComparisonColumn::summary() const {
    Summary all;
    for (const Measure& section : overview)
        all = std::move(all) + section.figures;
    return std::move(all) + card.summary();
}

QStringList Comparison::caveats() const {
    QStringList sentences;
    for (const ComparisonColumn& column : columns)
        sentences << column.card.caveats;
    sentences.removeDuplicates();
    for (QString& sentence : sentences) {
        QStringList names;
        for (const ComparisonColumn& column : columns) {
            if (column.card.caveats.contains(sentence))
                names << wordTitle(column.name);
        }
        if (names.size() < std::ssize(columns))
            sentence.prepend(names.join(", ") + ": ");
    }
    return sentences;
}

double Comparison::progress() const {
    double sum = 0;
    for (const ComparisonColumn& column : columns)
        sum += column.card.progress();
    return columns.empty() ? 0 : sum / static_cast<double>(columns.size());
}

bool Comparison::sharesFabric(std::size_t column) const {
    const ResultPtr& first = columns.front().card.result;
    const ResultPtr& other = columns[column].card.result;
    return first && other && &first->fabric() == &other->fabric();
}

Comparison compareScenarios(std::vector<Contender> contenders, const CompareOptions& options) {
    shareEqualFabrics(contenders);
    Comparison comparison;
    for (const auto& [name, scenario] : contenders) {
        const auto known = std::ranges::find(options.known, scenario, &ComparisonColumn::scenario);
        if (known != options.known.end() && known->card.progress() == 1)
            comparison.columns.push_back({name, scenario, known->card, known->overview});
        else
            comparison.columns.push_back({name, scenario, blankScorecard(),
                                          options.withOverview ? overviewOf(nullptr) : std::vector<Measure>()});
    }
    ScoreOptions scoring{.earlier = options.earlier, .stop = options.stop};
    const auto inEachColumn = [&](const auto& work) {
        for (ComparisonColumn& column : comparison.columns) {
            scoring.observer = [&](const Scorecard& card) {
                column.card = card;
                if (options.observer)
                    options.observer(comparison);
            };
            try {
                if (column.card.progress() < 1)
                    work(column);
            } catch (const InputError& error) {
                throw InputError(error.where(), column.name + ": " + error.cause());
            }
            scoring.earlier.push_back(column.card.result);
        }
    };
    // Step times and costs decide most comparisons, so every column has them before any has the slower measures.
    inEachColumn([&](ComparisonColumn& column) {
        const Scorecard card = startScorecard(column.scenario, scoring);
        if (options.withOverview)
            column.overview = overviewOf(card.result.get());
        scoring.observer(card);
    });
    if (options.withMeasures)
        inEachColumn([&](const ComparisonColumn& column) { withMeasuresTaken(column.card, scoring); });
    return comparison;
}

std::vector<Contender> healthyAndNow(const Scenario& scenario) {
    const Contender healthy{"Healthy", healthyTwin(scenario)};
    if (healthy.scenario == scenario)
        return {healthy};
    return {healthy, {"Now", scenario}};
}

} // namespace closeup
