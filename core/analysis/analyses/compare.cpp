// Scenarios side by side, and the scorecard, which sets one beside its healthy twin. The outcome of either report is
// the Comparison.

#include "core/analysis/analyses/compare.h"

#include "core/analysis/compare/overview.h"
#include "core/analysis/compare/verdict.h"
#include "core/analysis/findings/description.h"
#include "core/analysis/findings/hardware_notes.h"
#include "core/analysis/findings/traffic_edits.h"
#include "core/analysis/metrics/metric.h"
#include "core/analysis/studies/study_report.h"
#include "core/engine/evaluate/draws.h"
#include "core/model/base/text.h"
#include "core/model/base/words.h"
#include "core/model/fabric/names.h"
#include "core/model/fabric/titles.h"

#include <cmath>

namespace closeup {
namespace {

/// One measure of every column.
using MeasureAcross = std::vector<const Measure*>;

/// The overview's sections, then the ten measures.
std::vector<MeasureAcross> measuresAcross(const Comparison& comparison) {
    std::vector<MeasureAcross> all;
    bool hasJobs = false;
    for (const ComparisonColumn& column : comparison.columns) {
        all.resize(column.overview.size() + column.card.measures.size());
        auto next = all.begin();
        for (const auto* list : {&column.overview, &column.card.measures}) {
            for (const Measure& measure : *list)
                (next++)->push_back(&measure);
        }
        hasJobs = hasJobs || !column.scenario.workload.jobs.empty();
    }
    std::erase_if(all, [&](const MeasureAcross& one) { return !hasJobs && one.front()->key == stepsSectionKey; });
    return all;
}

/// Each figure in every column; where a column lacks it, it has no value. One that only some columns have, such as a
/// job's, goes after the figure that it follows there.
std::vector<Summary> figuresAcross(const MeasureAcross& measures) {
    std::vector<Summary> rows;
    for (std::size_t column = 0; column < measures.size(); ++column) {
        auto next = rows.begin();
        for (const Figure& figure : measures[column]->figures) {
            auto row = std::ranges::find(rows, figure.key, [](const Summary& cells) { return cells.front().key; });
            if (row == rows.end())
                row = rows.insert(next, Summary(measures.size(), {figure.key, figure.title, figure.quantity}));
            (*row)[column] = figure;
            next = row + 1;
        }
    }
    // A measure shows why it has no value, and a job that it is stopped; in the summary such rows would only be noise.
    std::erase_if(rows, [&](const Summary& cells) {
        return measures.front()->key == summarySectionKey &&
               std::ranges::none_of(cells, [](const Figure& cell) { return cell.value.has_value(); });
    });
    return rows;
}

std::vector<Chart> chartsAcross(const Comparison& comparison, const MeasureAcross& measures) {
    std::vector<Chart> charts;
    for (std::size_t column = 0; column < measures.size(); ++column) {
        for (std::size_t index = 0; index < measures[column]->charts.size(); ++index) {
            const Chart& own = measures[column]->charts[index];
            if (index == charts.size())
                charts.push_back({own.title, own.x, own.y, std::vector<Series>(measures.size())});
            Series& series = charts[index].series[column];
            series = own.series.front();
            series.name = wordTitle(comparison.columns[column].name);
            // Dashes let an equal curve underneath show through.
            if (series.mark == Series::Mark::Line && column > 0)
                series.mark = Series::Mark::Dashes;
        }
    }
    return charts;
}

/// A measure's first figure stands for it, without its own title, so a count gains what it counts.
QString standaloneValue(const QString& measure, const Figure& figure) {
    const std::map<QString, std::pair<QString, QString>> forms{
        {"diameter", {Text::tr("%1 link"), Text::tr("%1 links")}},
        {"path_diversity", {Text::tr("%1 path"), Text::tr("%1 paths")}},
        {"fault_tolerance", {Text::tr("%1 endpoint"), Text::tr("%1 endpoints")}},
        {"scalability", {Text::tr("%1 endpoint"), Text::tr("%1 endpoints")}}};
    const auto form = forms.find(measure);
    return form != forms.end() && figure.value ? formatCount(*figure.value, form->second.first, form->second.second)
                                               : formatValue(figure);
}

Row comparisonRow(const QString& key, const Measure& measure, const Summary& figures, bool standsAlone) {
    const Figure& first = figures.front();
    Row row{key, measure.title, standsAlone ? measure.title : first.title, unitSymbol(first.quantity)};
    for (const Figure& figure : figures) {
        const FigureChange change = changeAmongMany(figure, first);
        const QString value = standsAlone ? standaloneValue(measure.key, figure) : formatValue(figure);
        // Two values that read alike get no verdict.
        const Tone tone = formatValue(figure) == formatValue(first) ? Tone::Plain : toneOf(change);
        row.emplace_back(figure.value, change.text.isEmpty() ? value : value + " (" + change.text + ')', tone);
    }
    QStringList notes{standsAlone ? first.title : QString()};
    for (const Figure& figure : figures) {
        row.emplace_back(figure.note);
        notes << figure.note;
    }
    std::size_t draws = 0;
    for (const Figure& figure : figures)
        draws = figure.spread && figure.spread->varies() ? std::max(draws, figure.samples.size()) : draws;
    if (draws > 1)
        notes << Text::tr("mean of up to %1 draws").arg(draws);
    notes.removeDuplicates();
    notes.removeAll(QString());
    row.emplace_back(notes.join(standsAlone ? " · " : "; "), QString(), Tone::Muted);
    for (const Figure& figure : figures) {
        const bool hasRange = figure.value && figure.spread;
        row.insert(row.end(),
                   {hasRange ? figure.spread->min : figure.value, hasRange ? figure.spread->max : figure.value,
                    std::max<std::size_t>(1, figure.samples.size()), changeAmongMany(figure, first).isNoise});
    }
    return row;
}

/// For each column that has the first one's fabric, the link directions whose state, load or pauses differ from it.
Table linkChangesTable(const Comparison& comparison) {
    constexpr double rounding = 1e-9;
    const ResultPtr first = comparison.columns.front().card.result;
    const auto change = [first](const Metric& metric, const Result& other, ArcId arc) {
        return metric.of(other)[arc] - metric.of(*first)[arc];
    };
    const auto changed = std::make_shared<std::vector<std::pair<std::size_t, ArcId>>>();
    for (std::size_t column = 1; column < comparison.columns.size(); ++column) {
        if (!comparison.sharesFabric(column))
            continue;
        const Result& other = *comparison.columns[column].card.result;
        for (const ArcId arc : first->fabric().arcs()) {
            if (std::abs(change(metrics::load, other, arc)) > rounding * first->fabric().link(linkOf(arc)).gbps ||
                std::abs(change(metrics::paused, other, arc)) > 0 || change(metrics::capacity, other, arc) != 0)
                changed->emplace_back(column, arc);
        }
    }
    const auto makeRow = [=](std::size_t row) {
        const auto [column, arc] = (*changed)[row];
        const Fabric& fabric = first->fabric();
        const Result& other = *comparison.columns[column].card.result;
        return Row{comparison.columns[column].name,
                   arc.value,
                   uniqueName(fabric, fabric.from(arc)),
                   uniqueName(fabric, fabric.to(arc)),
                   linkStateKey(first->state->stateOf(arc)),
                   linkStateKey(other.state->stateOf(arc)),
                   metrics::load.of(*first)[arc],
                   metrics::load.of(other)[arc],
                   change(metrics::load, other, arc),
                   change(metrics::paused, other, arc)};
    };
    return {.name = "link_changes",
            .columns = {{"scenario"},
                        {"id"},
                        {"from"},
                        {"to"},
                        {"first_state"},
                        {"state"},
                        {"first_load_gbps"},
                        {"load_gbps"},
                        {"load_change_gbps"},
                        {"pause_fraction_change"}},
            .rowCount = changed->size(),
            .makeRow = makeRow};
}

/// Each column under its letter, and each later one divided by the first under "b_vs_a" and so on.
Summary letteredFigures(const Comparison& comparison) {
    const Summary first = comparison.columns.front().summary();
    Summary values;
    Summary ratios;
    for (std::size_t column = 0; column < comparison.columns.size(); ++column) {
        for (Figure figure : comparison.columns[column].summary()) {
            const Figure* base = findFigure(first, figure.key);
            Figure ratio{columnLetter(column) + "_vs_a." + figure.key, figure.title, Quantity::Ratio};
            if (figure.value && base != nullptr && base->value.value_or(0) != 0)
                ratio.value = *figure.value / *base->value;
            else
                ratio.note = Text::tr("a value is missing, or the first is 0");
            if (column > 0)
                ratios.push_back(std::move(ratio));
            if (column > 0 && base != nullptr && (figure.spread || base->spread))
                ratios.push_back({columnLetter(column) + "_vs_a.within_noise." + figure.key, figure.title,
                                  Quantity::Flag, changeAmongMany(figure, *base).isNoise ? 1 : 0});
            figure.key.prepend(columnLetter(column) + u'.');
            values.push_back(std::move(figure));
        }
    }
    return values + ratios;
}

/// Of the column that has most; 0 if the hashes have no part in any.
int drawsOf(const Comparison& comparison) {
    int draws = 0;
    for (const ComparisonColumn& column : comparison.columns) {
        if (column.card.result && dependsOnDraw(*column.card.result))
            draws = std::max(draws, drawCountOf(*column.card.result));
    }
    return draws;
}

/// Names the columns whose traffic and jobs differ from the first one's by luck alone.
QStringList noiseRemarks(const Comparison& comparison) {
    const Summary first = comparison.columns.front().summary();
    QStringList remarks;
    for (const ComparisonColumn& column : comparison.columns) {
        bool hasNoise = false;
        bool hasChange = false;
        for (const Figure& figure : column.summary()) {
            const Figure* base = findFigure(first, figure.key);
            if (figure.key != "delivered_gbps" && !figure.key.startsWith(stepsSectionKey))
                continue;
            const FigureChange change = base != nullptr ? changeAmongMany(figure, *base) : FigureChange();
            hasNoise = hasNoise || change.isNoise;
            hasChange = hasChange || base == nullptr || figure.value.has_value() != base->value.has_value() ||
                        (!change.isNoise && !change.text.isEmpty());
        }
        if (hasNoise && !hasChange)
            remarks << Text::tr("In traffic and jobs, the difference between %1 and %2 is within noise.")
                           .arg(wordTitle(comparison.columns.front().name), wordTitle(column.name));
    }
    return remarks;
}

Report compareReport(const Comparison& comparison) {
    std::vector<const Scenario*> scenarios;
    scenarios.reserve(comparison.columns.size());
    for (const ComparisonColumn& column : comparison.columns)
        scenarios.push_back(&column.scenario);
    QStringList sizes;
    for (const ComparisonColumn& column : comparison.columns)
        sizes << formatEndpointCount(*column.scenario.fabric,
                                     static_cast<double>(column.scenario.fabric->endpointCount()));
    const QString remark = sizes.count(sizes.first()) < sizes.size()
                               ? Text::tr("Their sizes differ: %1.").arg(formatList(sizes, sizes.size()))
                               : Text::tr("Changes are against the first column.");
    return {.headline = comparisonVerdict(comparison),
            .figures = letteredFigures(comparison),
            .tables = {comparisonTable(comparison, "compare")},
            .paragraphs = {(remark + u' ' + hardwareDifference(scenarios)).trimmed()}};
}

Report scorecardReport(const Comparison& comparison) {
    const ComparisonColumn& now = comparison.columns.back();
    const QString remark = hasTraffic(now.scenario)
                               ? Text::tr("The ten measures, healthy and with the failures.")
                               : Text::tr("There is no traffic, so the measures that need some use a permutation.");
    Report report{
        .figures = now.summary(), .tables = {comparisonTable(comparison, "measures")}, .paragraphs = {remark}};
    for (Figure figure : comparison.columns.front().summary()) {
        figure.key.prepend("healthy_");
        report.figures.push_back(std::move(figure));
    }
    Table& table = report.tables.front();
    table.applyCase = [subjectOf = table.subjectOf](std::size_t row, Scenario& scenario) {
        scenario.failures = withFailed(scenario.failures, subjectOf(row));
    };
    return report;
}

Report runComparison(std::vector<Contender> contenders, bool withOverview, const RunControl& control) {
    const auto reportOf = [&](const Comparison& comparison, bool isComplete) {
        Report report = withOverview ? compareReport(comparison) : scorecardReport(comparison);
        QStringList captions;
        for (const ComparisonColumn& column : comparison.columns)
            captions << Text::tr("%1: %2").arg(wordTitle(column.name), scenarioCaption(column.scenario));
        report.title = captions.join(u'\n');
        // Figures come measure by measure, so a script could not tell one that is missing from one that is mistyped.
        if (!isComplete)
            report.figures.clear();
        else if (withOverview)
            report.tables.push_back(linkChangesTable(comparison));
        for (const QString& remark : noiseRemarks(comparison))
            report.paragraphs.emplace_back(remark);
        report.caveats = comparison.caveats();
        if (isComplete)
            noteDraws(report, drawsOf(comparison),
                      Text::tr("Figures that the hashes move are means over up to %1 draws. A change that luck could "
                               "explain is marked as within noise."));
        report.isComplete = isComplete;
        report.showsFigures = false;
        report.outcome = comparison;
        return report;
    };
    CompareOptions options{.withOverview = withOverview, .earlier = control.earlier, .stop = control.stop};
    if (control.previous)
        options.known = std::any_cast<Comparison>(control.previous->outcome).columns;
    options.observer = [&](const Comparison& partial) {
        control.onProgress(partial.progress());
        if (control.onPartial)
            control.onPartial(reportOf(partial, false));
    };
    return reportOf(compareScenarios(std::move(contenders), options), true);
}

} // namespace

QString columnLetter(std::size_t column) {
    return QChar(u'a' + static_cast<int>(column));
}

Table comparisonTable(const Comparison& comparison, const QString& name) {
    Table table{.name = name,
                .title = Text::tr("Measures"),
                .columns = {{"key"}, {"section"}, {"title", Text::tr("Measure")}, {"unit"}},
                .isWhole = true};
    for (const ComparisonColumn& column : comparison.columns)
        table.columns.push_back(
            {.key = column.name,
             .title = wordTitle(column.name),
             .quantity = Quantity::Count,
             .help = scenarioCaption(column.scenario) + u'\n' + column.scenario.fabric->traits().description});
    for (const ComparisonColumn& column : comparison.columns)
        table.columns.push_back({column.name + " note"});
    table.columns.push_back({{}, Text::tr("Note")});
    for (const ComparisonColumn& column : comparison.columns)
        table.columns.insert(table.columns.end(), {{column.name + " min"},
                                                   {column.name + " max"},
                                                   {column.name + " draws"},
                                                   {column.name + " within noise", {}, Quantity::Flag}});

    std::vector<Row> rows;
    std::vector<Elements> worstSwitches;
    const std::vector<Measure>& overview = comparison.columns.front().overview;
    for (const MeasureAcross& measures : measuresAcross(comparison)) {
        const Measure& measure = *measures.front();
        const bool hasWholeKeys = std::ranges::count(overview, measure.key, &Measure::key) > 0;
        RowGroup group{measure.title, measure.definition, rows.size(), {}, chartsAcross(comparison, measures)};
        for (const Summary& figures : figuresAcross(measures)) {
            const QString& key = figures.front().key;
            if (group.gist.empty())
                group.gist = comparisonRow(key, measure, figures, true);
            rows.push_back(comparisonRow(hasWholeKeys ? key : measureKey(measure, key), measure, figures, false));
            const NodeId worst = measures.back()->cases.value(key);
            worstSwitches.push_back(worst.valid() && overview.empty() ? Elements{worst} : Elements());
        }
        group.startsOpen = measure.key == stepsSectionKey && rows.size() > 1;
        table.groups.push_back(std::move(group));
    }
    table.setRows(std::move(rows));
    table.subjectOf = [worstSwitches](std::size_t row) { return worstSwitches[row]; };
    for (const QString& caveat : comparison.caveats())
        table.footer.push_back({"caveat_" + QString::number(table.footer.size() + 1), {}, caveat});
    return table;
}

Analysis scorecardAnalysis() {
    const auto run = [](const Scenario& scenario, const Arguments& /*arguments*/, const RunControl& control) {
        return runComparison(healthyAndNow(scenario), false, control);
    };
    return {.key = "scorecard",
            .title = Text::tr("Scorecard"),
            .summary = Text::tr("Take the ten measures of a fabric, beside their healthy values"),
            .introduction = Text::tr("How good is this fabric, on ten measures?"),
            .run = run,
            .output = Analysis::Output::OneTable};
}

Analysis compareAnalysis() {
    const auto run = [](const Scenario& scenario, const Arguments& arguments, const RunControl& control) {
        const auto* source = std::any_cast<ContenderSource>(&arguments.attachment);
        return runComparison(source != nullptr ? (*source)() : healthyAndNow(scenario), true, control);
    };
    return {.key = "compare",
            .title = Text::tr("Compare"),
            .summary = Text::tr("Set scenarios or designs side by side on one workload"),
            .introduction = Text::tr("Which of these designs or scenarios is better? Add a design, a file, another "
                                     "routing, or a snapshot to keep while you edit. Each is set beside the open "
                                     "scenario: step times, cost and power, then the ten measures."),
            .run = run,
            .output = Analysis::Output::Tables};
}

} // namespace closeup
