// Delivered against demanded, as the load grows.

#include "core/analysis/findings/demand_findings.h"
#include "core/analysis/metrics/summary.h"
#include "core/analysis/report/analysis.h"
#include "core/engine/evaluate/draws.h"
#include "core/model/base/text.h"

namespace closeup {
namespace {

Report runHeadroom(const Scenario& scenario, const Arguments& /*arguments*/, const RunControl& control) {
    const ResultPtr shown = evaluateFor(control, scenario);
    const Chart chart = demandCurve(*shown, control.stop);
    const ResultPtr result =
        attachDraws(shown, evaluateDraws(shown, {.earlier = control.earlier, .stop = control.stop}));
    Report report{.charts = {chart}, .caveats = caveatsOf(*result), .facts = {headroomLinkFact(*result)}};
    const Summary summary = summarize(*result);
    for (const char* key : {"demand_gbps", "unmet_gbps", "headroom"})
        report.figures.push_back(*findFigure(summary, key));
    report.figures = report.figures + spreadFigures(report.figures);
    QStringList sentences;
    for (const Finding& finding : demandFindings(*result))
        sentences << finding.text;
    report.headline = sentences.isEmpty() ? chart.whyEmpty : sentences.join(u' ');

    Table curve{"headroom",
                chart.title,
                {{"factor", Text::tr("Load"), Quantity::Factor},
                 {"demand_gbps", Text::tr("Demanded"), Quantity::Gbps},
                 {"delivered_gbps", Text::tr("Delivered"), Quantity::Gbps}}};
    curve.isWhole = true;
    std::vector<Row> rows;
    for (const Series::Point& point : chart.series.empty() ? std::vector<Series::Point>() : chart.series.front().points)
        rows.push_back({point.x / result->demand->totals().demandGbps, point.x, point.y});
    curve.setRows(std::move(rows));
    report.tables = {curve};
    return report;
}

} // namespace

Analysis headroomAnalysis() {
    return {.key = "headroom",
            .title = Text::tr("Headroom"),
            .summary = Text::tr("Multiply every demand, and report how much of it is delivered"),
            .run = runHeadroom,
            .output = Analysis::Output::OneTable,
            .hasOwnPage = true,
            .appliesTo = [](const Scenario& scenario) { return !scenario.traffic.parts.empty(); }};
}

} // namespace closeup
