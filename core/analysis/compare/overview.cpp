#include "core/analysis/compare/overview.h"

#include "core/analysis/fabric/bill.h"
#include "core/analysis/measures/subject.h"
#include "core/analysis/metrics/summary.h"
#include "core/engine/evaluate/draws.h"
#include "core/engine/workload/timing.h"
#include "core/model/base/text.h"
#include "core/model/scenario/scenario.h"

#include <algorithm>
#include <array>

namespace closeup {
namespace {

void fillSummary(const Result& result, Measure& section) {
    for (const Figure& figure : summarize(result))
        section.figures.push_back(atItsMean(figure));
    // A job that is quicker, or that keeps more to NVLink, may well put less on the fabric.
    for (Figure& figure : section.figures) {
        if (result.jobs &&
            (figure.key == "delivered_gbps" || figure.key == "offered_gbps" || figure.key == "min_rate_gbps")) {
            figure.better = Better::Neither;
            figure.note = Text::tr("no verdict: it leaves out NVLink");
        }
    }
    std::ranges::stable_partition(section.figures, [](const Figure& figure) { return figure.key == "delivered_gbps"; });
    Chart chart = categoryChart(Text::tr("Traffic and bisection"), {}, Quantity::Gbps);
    for (const char* key : {"offered_gbps", "delivered_gbps", "bisection_gbps"}) {
        const Figure& figure = *findFigure(section.figures, key);
        chart.series[0].add(figure.title, figure.value.value_or(0));
    }
    section.charts = {chart};
}

void fillStepTimes(const Result& result, Measure& section) {
    Chart chart = categoryChart(section.title, {}, Quantity::Seconds);
    const std::vector<DrawSample> samples = samplesOf(result);
    for (std::size_t job = 0; result.jobs && job < result.jobs->reports.size(); ++job) {
        const QString& name = result.jobs->layout->jobs[job].name;
        const JobReport& report = result.jobs->reports[job];
        const bool runs = report.status != JobStatus::Stopped;
        std::vector<std::optional<double>> stepsS(samples.size());
        std::ranges::transform(samples, stepsS.begin(), [&](const DrawSample& sample) {
            return runs ? std::optional(sample.jobs[job].stepS) : std::nullopt;
        });
        section.figures.push_back(overDraws({"step_s." + QString(name).replace(u'.', u'_'),
                                             name,
                                             Quantity::Seconds,
                                             {},
                                             Better::Lower,
                                             runs ? Text::tr("estimate") : Text::tr("stopped")},
                                            stepsS));
        if (const std::optional<double> stepS = section.figures.back().value)
            chart.series[0].add(name, *stepS);
    }
    if (!chart.series[0].points.empty())
        section.charts = {chart};
}

void fillParts(const Result& result, Measure& section) {
    struct Kind {
        QString key;
        QString title;
        double count = 0;
        double cost = 0;
    };
    std::array<Kind, 4> kinds{{{"parts.switches", Text::tr("Switches")},
                               {"parts.transceivers", Text::tr("Transceivers")},
                               {"parts.cables", Text::tr("Cables and fibres")},
                               {"parts.nics", Text::tr("NICs")}}};
    auto& [switches, transceivers, cables, nics] = kinds;
    const Bill bill = billOfMaterials(FabricState(result.scenario->fabric), result.scenario->parts);
    for (const BillLine& line : bill.lines) {
        Kind& optics = line.key.startsWith("optic") ? transceivers : cables;
        Kind& kind = line.kind == PartKind::Switch ? switches : line.kind == PartKind::Nic ? nics : optics;
        kind.count += line.count;
        kind.cost += line.cost();
    }
    const QString estimate = Text::tr("estimate");
    const auto endpoints = static_cast<double>(std::max<std::size_t>(result.fabric().endpointCount(), 1));
    section.figures = {{"parts.cost_usd", Text::tr("Cost"), Quantity::Dollars, bill.cost(), Better::Lower, estimate},
                       {"parts.cost_per_endpoint_usd", Text::tr("Cost for each endpoint"), Quantity::Dollars,
                        bill.cost() / endpoints, Better::Lower, estimate},
                       {"parts.power_kw", Text::tr("Power, with nothing failed"), Quantity::Kilowatts, bill.kilowatts(),
                        Better::Lower, estimate}};
    Chart chart = categoryChart(Text::tr("Estimated cost by kind of part"), {}, Quantity::Dollars);
    for (const Kind& kind : kinds) {
        section.figures.push_back(countFigure(kind.key, kind.title, kind.count));
        chart.series[0].add(kind.title, kind.cost);
    }
    section.charts = {chart};
}

} // namespace

std::vector<Measure> overviewOf(const Result* result) {
    Measure summary{summarySectionKey, Text::tr("Fabric and traffic"),
                    Text::tr("The summary, as the headline figures give it.")};
    Measure steps{
        stepsSectionKey, Text::tr("Step times"),
        Text::tr("Each job's computation, pipeline bubble, and the communication that overlap does not hide.")};
    Measure parts{"parts", Text::tr("Parts, power and cost"), billCaveat()};
    if (result != nullptr) {
        fillSummary(*result, summary);
        fillStepTimes(*result, steps);
        fillParts(*result, parts);
    }
    return {steps, parts, summary};
}

} // namespace closeup
