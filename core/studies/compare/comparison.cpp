#include "core/studies/compare/comparison.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/base/words.h"
#include "core/studies/compare/overview.h"

#include <algorithm>
#include <map>
#include <set>

namespace closeup {
namespace {

/// Rows that only some columns have, such as a job's, go after the row that they follow there.
void mergeInto(ComparisonSection& section, const Summary& figures, std::size_t column, std::size_t columnCount) {
    auto next = section.rows.begin();
    for (const Figure& figure : figures) {
        auto row = std::ranges::find(section.rows, figure.key, &ComparisonRow::key);
        if (row == section.rows.end()) {
            const Figure blank{figure.key, figure.title, figure.quantity};
            row = section.rows.insert(next, {figure.key, figure.title, Summary(columnCount, blank)});
        }
        row->cells[column] = figure;
        next = row + 1;
    }
}

/// `charts` has an entry for each column, null where that lacks the chart.
ComparisonChart mergedChart(const std::vector<const MeasureChart*>& charts) {
    const MeasureChart& model =
        **std::ranges::find_if(charts, [](const MeasureChart* chart) { return chart != nullptr; });
    std::set<std::pair<double, QString>> ordered;
    for (const MeasureChart* chart : charts) {
        for (int index = 0; chart != nullptr && index < chart->categories.size(); ++index)
            ordered.emplace(chart->positions[index], chart->categories[index]);
    }
    ComparisonChart merged{{model.title, model.categoryTitle, model.quantity, model.isCurve}};
    for (const auto& [position, category] : ordered)
        merged.axes.categories << category;
    merged.axes.categories.removeDuplicates();
    for (const MeasureChart* chart : charts) {
        auto& series = merged.series.emplace_back(merged.axes.categories.size());
        for (int index = 0; chart != nullptr && index < chart->categories.size(); ++index)
            series[merged.axes.categories.indexOf(chart->categories[index])] = chart->values[index];
    }
    return merged;
}

/// `measures` has the same measure of each column.
ComparisonSection mergedSection(const std::vector<const Measure*>& measures, bool isMeasure) {
    const Measure& model = *measures.front();
    ComparisonSection section{model.key, model.title, model.definition};
    std::vector<std::vector<const MeasureChart*>> charts;
    for (std::size_t column = 0; column < measures.size(); ++column) {
        mergeInto(section, measures[column]->figures, column, measures.size());
        charts.resize(std::max(charts.size(), measures[column]->charts.size()),
                      std::vector<const MeasureChart*>(measures.size()));
        for (std::size_t index = 0; index < measures[column]->charts.size(); ++index)
            charts[index][column] = &measures[column]->charts[index];
    }
    std::ranges::transform(charts, std::back_inserter(section.charts), mergedChart);
    for (ComparisonRow& row : section.rows) {
        row.failure = measures.back()->cases.value(row.key);
        if (isMeasure)
            row.key = measureKey(model, row.key);
    }
    // A measure shows why it has no value, and a job that it is stopped; in the summary such rows would only be noise.
    std::erase_if(section.rows, [&](const ComparisonRow& row) {
        return section.key == summarySectionKey &&
               std::ranges::none_of(row.cells, [](const Figure& cell) { return cell.value.has_value(); });
    });
    return section;
}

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

QStringList ComparisonRow::notes() const {
    QStringList all;
    for (const Figure& cell : cells) {
        if (!cell.note.isEmpty() && !all.contains(cell.note))
            all << cell.note;
    }
    return all;
}

QString ComparisonSection::headlineOf(const Figure& cell) const {
    const std::map<QString, std::pair<QString, QString>> forms{
        {"diameter", {Text::tr("%1 link"), Text::tr("%1 links")}},
        {"path_diversity", {Text::tr("%1 path"), Text::tr("%1 paths")}},
        {"fault_tolerance", {Text::tr("%1 endpoint"), Text::tr("%1 endpoints")}},
        {"scalability", {Text::tr("%1 endpoint"), Text::tr("%1 endpoints")}}};
    const auto form = forms.find(key);
    return form != forms.end() && cell.value ? formatCount(*cell.value, form->second.first, form->second.second)
                                             : formatValue(cell);
}

std::vector<ComparisonSection> Comparison::sections() const {
    std::vector<ComparisonSection> merged;
    for (const bool isMeasure : {false, true}) {
        const auto listOf = [&](const ComparisonColumn& column) -> const std::vector<Measure>& {
            return isMeasure ? column.card.measures : column.overview;
        };
        for (std::size_t index = 0; !columns.empty() && index < listOf(columns.front()).size(); ++index) {
            std::vector<const Measure*> measures;
            measures.reserve(columns.size());
            for (const ComparisonColumn& column : columns)
                measures.push_back(&listOf(column)[index]);
            merged.push_back(mergedSection(measures, isMeasure));
        }
    }
    if (std::ranges::all_of(columns,
                            [](const ComparisonColumn& column) { return column.scenario.workload.jobs.empty(); }))
        std::erase_if(merged, [](const ComparisonSection& section) { return section.key == stepsSectionKey; });
    return merged;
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
    for (ComparisonColumn& column : comparison.columns) {
        scoring.observer = [&](const Scorecard& card) {
            if (options.withOverview && !column.card.result)
                column.overview = overviewOf(card.result.get());
            column.card = card;
            if (options.observer)
                options.observer(comparison);
        };
        try {
            if (!column.card.result)
                scoreScenario(column.scenario, scoring);
        } catch (const InputError& error) {
            throw InputError(error.where(), column.name + ": " + error.cause());
        }
        scoring.earlier.push_back(column.card.result);
    }
    return comparison;
}

std::vector<Contender> healthyAndNow(const Scenario& scenario) {
    const Contender healthy{"Healthy", healthyTwin(scenario)};
    if (healthy.scenario == scenario)
        return {healthy};
    return {healthy, {"Now", scenario}};
}

} // namespace closeup
