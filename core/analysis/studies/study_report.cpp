#include "core/analysis/studies/study_report.h"

#include "core/model/base/text.h"

#include <algorithm>

namespace closeup {

std::function<void(std::size_t, Scenario&)> settingFailures(std::function<Failures(std::size_t row)> failuresOf) {
    return [failuresOf = std::move(failuresOf)](std::size_t row, Scenario& scenario) {
        scenario.failures = failuresOf(row);
    };
}

void disregardSimulation(Scenario& scenario) {
    scenario.congestion = {};
}

void addImpactColumns(std::vector<Column>& columns, const Baseline& baseline) {
    for (const Figure& figure : impactFigures(baseline, baseline.present)) {
        const bool needsTraffic = figure.key == "unroutable_flows" || figure.key == "delivered_gbps";
        const bool isShown = needsTraffic ? baseline.hasTraffic : figure.value.has_value();
        columns.push_back({figure.key, titleIf(isShown, figure.title),
                           figure.quantity == Quantity::Ratio ? Quantity::Slowdown : figure.quantity});
    }
}

void addImpactCells(Row& row, const Baseline& baseline, const Impact& impact) {
    for (const Figure& figure : impactFigures(baseline, impact))
        row.emplace_back(figure.value);
}

void noteDraws(Report& report, int draws, const QString& method) {
    report.figures.push_back(countFigure("draws", Text::tr("Hash draws"), std::max(draws, 1)));
    if (draws == 1)
        report.caveats.prepend(Text::tr("These figures rest on one hash draw. Another may give others."));
    else if (draws > 1)
        report.caveats.prepend(method.arg(draws));
}

QString bisectionCaveat() {
    return Text::tr("Each bisection is the lowest found. Pauses are not simulated.");
}

} // namespace closeup
