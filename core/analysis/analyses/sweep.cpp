#include "core/analysis/studies/sweep.h"

#include "core/analysis/report/analysis.h"
#include "core/analysis/studies/study_report.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "core/model/fabric/names.h"

#include <algorithm>
#include <cmath>

namespace closeup {
namespace {

Table sweepCasesTable(const SweepResultPtr& sweep) {
    const bool hasGroups = !sweep->candidates->front().name.isEmpty();
    Table table{"sweep", Text::tr("Cases"), {{"failed", titleIf(!hasGroups, Text::tr("Failed"))}}, sweep->cases.size()};
    addImpactColumns(table.columns, sweep->baseline);
    table.columns.push_back({"largest_share_lost", Text::tr("Harm"), Quantity::Fraction});
    table.columns.push_back({"risk_group", titleIf(hasGroups, Text::tr("Risk group"))});
    const bool hasDraws = sweep->draws > 1;
    table.columns.insert(
        table.columns.end(),
        {{.key = "rank",
          .title = titleIf(hasDraws, Text::tr("Rank")),
          .quantity = Quantity::Count,
          .help = Text::tr("Cases that differ by no more than noise share a rank")},
         {"draws", titleIf(hasDraws, Text::tr("Draws")), Quantity::Count},
         {"like_cases"},
         {"within_noise", {}, Quantity::Flag},
         {"worst_draw_job_slowdown", titleIf(hasDraws && sweep->baseline.hasJobs(), Text::tr("In the worst draw")),
          Quantity::Slowdown}});
    table.subjectOf = [sweep](std::size_t row) { return sweep->failedIn(sweep->cases[row].candidates); };
    table.applyCase = settingFailures([sweep](std::size_t row) {
        return withFailed(sweep->presentFailures, sweep->failedIn(sweep->cases[row].candidates));
    });
    table.makeRow = [sweep, hasGroups](std::size_t row) {
        const SweepCase& one = sweep->cases[row];
        Row cells{nameOf(sweep->presentState->fabric(), sweep->failedIn(one.candidates))};
        addImpactCells(cells, sweep->baseline, one.impact);
        cells.emplace_back(harmOf(sweep->baseline, one.impact));
        cells.emplace_back(hasGroups ? sweep->titleOf(one.candidates) : QString());
        const double maxSlowdown =
            one.impact.jobsStopped() > 0 ? INFINITY : std::max(one.maxSlowdown, one.impact.worstRunningSlowdown());
        cells.insert(cells.end(), {sweep->isComplete ? Cell(one.rank) : Cell(), one.draws, one.likeCases, one.isNoise,
                                   sweep->baseline.hasJobs() ? Cell(maxSlowdown) : Cell()});
        return cells;
    };
    return table;
}

Table worstLoadsTable(const SweepResultPtr& sweep) {
    const auto arcs = std::make_shared<std::vector<ArcId>>();
    for (const ArcId arc : sweep->worstLoads.ids()) {
        if (sweep->presentState->isAlive(arc))
            arcs->push_back(arc);
    }
    // Of equally full links, those that a failure fills are the news.
    std::ranges::stable_sort(*arcs, std::greater(), [&](ArcId arc) {
        return std::pair(sweep->worstUtilization(arc), sweep->worstLoads[arc].cause.has_value());
    });
    Table table{"worst_loads",
                sweep->draws > 1 ? Text::tr("Worst loads in draw 0") : Text::tr("Worst loads"),
                {{"id"},
                 {"from", Text::tr("From")},
                 {"to", Text::tr("To")},
                 {"capacity_gbps"},
                 {"worst_load_gbps", Text::tr("Worst load"), Quantity::Gbps},
                 {"worst_utilization", Text::tr("Utilisation"), Quantity::Fraction},
                 {"failed", Text::tr("When this fails")}},
                arcs->size()};
    const auto causeOf = [sweep, arcs](std::size_t row) {
        const std::optional<CandidatePair>& cause = sweep->worstLoads[(*arcs)[row]].cause;
        return cause ? sweep->failedIn(*cause) : Elements();
    };
    table.subjectOf = [arcs](std::size_t row) { return Elements{linkOf((*arcs)[row])}; };
    table.applyCase = [sweep, causeOf](std::size_t row, Scenario& scenario) {
        scenario.failures = withFailed(sweep->presentFailures, causeOf(row));
        scenario.draws.shown = 0;
    };
    table.makeRow = [sweep, arcs, causeOf](std::size_t row) {
        const Fabric& fabric = sweep->presentState->fabric();
        const ArcId arc = (*arcs)[row];
        return Row{arc.value,
                   uniqueName(fabric, fabric.from(arc)),
                   uniqueName(fabric, fabric.to(arc)),
                   sweep->presentState->capacityGbps(arc),
                   sweep->worstLoads[arc].gbps,
                   sweep->worstUtilization(arc),
                   nameOf(fabric, causeOf(row))};
    };
    return table;
}

/// Each figure at its worst, which need not all be in one case.
Summary worstFigures(const SweepResult& sweep) {
    Impact worst = sweep.cases.front().impact;
    double maxStopped = 0;
    for (const SweepCase& one : sweep.cases) {
        worst.endpointsCutOff = std::max(worst.endpointsCutOff, one.impact.endpointsCutOff);
        worst.unroutableFlows = std::max(worst.unroutableFlows, one.impact.unroutableFlows);
        worst.deliveredGbps = std::min(worst.deliveredGbps, one.impact.deliveredGbps);
        worst.bisectionGbps = std::min(worst.bisectionGbps, one.impact.bisectionGbps);
        std::ranges::transform(worst.jobSlowdowns, one.impact.jobSlowdowns, worst.jobSlowdowns.begin(),
                               std::ranges::max);
        maxStopped = std::max(maxStopped, one.impact.jobsStopped());
    }
    Summary figures = impactFigures(sweep.baseline, worst);
    for (Figure& figure : figures) {
        if (figure.value && figure.key == "jobs_stopped")
            figure.value = maxStopped;
        figure.note = figure.value ? Text::tr("at worst") : figure.note;
    }
    figures.insert(figures.begin(), {"cases", Text::tr("Cases"), Quantity::Count, sweep.cases.size()});
    return figures;
}

Chart harmChart(const SweepResult& sweep) {
    std::vector<double> harms;
    harms.reserve(sweep.cases.size());
    for (const SweepCase& one : sweep.cases)
        harms.push_back(100 * harmOf(sweep.baseline, one.impact));
    std::ranges::sort(harms, std::greater());
    Series series{.mark = Series::Mark::Steps};
    constexpr std::size_t maxPoints = 2000;
    for (std::size_t rank = 0; rank < harms.size(); rank += 1 + harms.size() / maxPoints)
        series.points.push_back({static_cast<double>(rank), harms[rank]});
    series.points.push_back({static_cast<double>(harms.size()), harms.back()});
    return {Text::tr("Harm"), {Text::tr("Cases, sorted by harm")}, {Text::tr("Largest share lost, %")}, {series}};
}

/// The arguments' attachment, if any, is the RiskGroups that a file or the window has given.
SweepSettings sweepSettingsFrom(const Arguments& arguments, const Fabric& fabric) {
    const auto* given = std::any_cast<RiskGroups>(&arguments.attachment);
    SweepSettings settings{.groups = given != nullptr ? *given : RiskGroups(),
                           .within = arguments.elements("within", fabric),
                           .pairs = arguments.as<bool>("pairs"),
                           .maxGuidedPairs = arguments.as<std::size_t>("most_pairs")};
    arguments.forEach("group", [&](const QString& text) {
        const qsizetype equals = text.indexOf(u'=');
        if (equals < 1)
            throw InputError(Text::tr("write a name, \"=\" and its members, as in 'rack7=tor7 + tor8'"));
        addToRiskGroup(settings.groups, text.first(equals), resolveName(fabric, text.sliced(equals + 1)));
    });
    settings.each =
        settings.groups.empty() || arguments.has("each") ? arguments.as<SweepKind>("each") : SweepKind::Group;
    if ((settings.each == SweepKind::Group) == settings.groups.empty())
        throw InputError(Text::tr("--each group goes with --groups or --group, and they with no other kind"));
    return settings;
}

QString sweepHeadline(const SweepResult& sweep) {
    const SweepCase& worst = sweep.cases.front();
    const QString cases =
        formatCount(static_cast<double>(sweep.cases.size()), Text::tr("%1 case"), Text::tr("%1 cases"));
    const QString form = sweep.isGuided ? Text::tr("A guided search of %1. The worst found is %2: %3.")
                                        : Text::tr("The worst of %1 is %2: %3.");
    QStringList sentences{
        form.arg(cases, sweep.titleOf(worst.candidates), describeChange(sweep.baseline, worst.impact))};
    if (sweep.draws <= 1)
        return sentences.front();
    if (worst.isNoise)
        sentences << Text::tr("Its effect on traffic and jobs is within noise.");
    if (const auto tied = std::ranges::count(sweep.cases, worst.rank, &SweepCase::rank) - 1; tied > 0)
        sentences << formatCount(static_cast<double>(tied), Text::tr("%1 other case is as bad, within noise."),
                                 Text::tr("%1 other cases are as bad, within noise."));
    return sentences.join(' ');
}

} // namespace

Report sweepReport(const SweepResultPtr& sweep) {
    Report report{sweepHeadline(*sweep),
                  worstFigures(*sweep),
                  {sweepCasesTable(sweep)},
                  {harmChart(*sweep)},
                  {bisectionCaveat()},
                  sweep->isComplete,
                  false};
    report.facts = {{"guided", sweep->isGuided}};
    report.outcome = sweep;
    report.caveats.prepend(Text::tr("Cases are ranked by endpoints cut off first, so the worst need not have the "
                                    "largest harm. Counts include the present failures."));
    noteDraws(report, sweep->draws,
              Text::tr("Figures are means over up to %1 hash draws. Like cases, such as the spines of a block, share "
                       "their draws and their figures. A gain by luck counts as no change."));
    if (sweep->baseline.hasTraffic)
        report.tables.push_back(worstLoadsTable(sweep));
    if (sweep->isGuided)
        report.caveats.prepend(
            Text::tr("This guided search tries few of the %1 pairs, so a worse one may exist. Within a selection, "
                     "every pair is tried.")
                .arg(formatNumber(sweep->possibleCases)));
    return report;
}

Analysis sweepAnalysis() {
    using enum Parameter::Type;
    const SweepSettings usual;
    const auto run = [](const Scenario& scenario, const Arguments& arguments, const RunControl& control) {
        return sweepReport(runSweep(scenario, sweepSettingsFrom(arguments, *scenario.fabric), control));
    };
    return {.key = "sweep",
            .title = Text::tr("Sweep"),
            .summary = Text::tr("Fail each link, switch, server, plane or risk group in turn, and rank them"),
            .introduction =
                Text::tr("Which failure would hurt most? A sweep fails each element in turn, on top of the "
                         "present failures and traffic, and ranks them. Click a row to see that case on the map."),
            .parameters = {{.key = "each",
                            .title = Text::tr("Fail"),
                            .type = Choice,
                            .defaultValue = static_cast<int>(usual.each),
                            .choices = sweepKindKeys(),
                            .choiceTitles = sweepKindTitles(),
                            .help = Text::tr("What to fail in turn"),
                            .valueName = "KIND"},
                           {.key = "pairs",
                            .title = Text::tr("In pairs"),
                            .type = Flag,
                            .help = Text::tr("Every pair within a selection; otherwise a guided search")},
                           {.key = "within",
                            .title = Text::tr("within"),
                            .type = Names,
                            .help = Text::tr("Only what lies in this, named as for --fail"),
                            .use = Parameter::Use::Repeated,
                            .blankMeans = Text::tr("Everywhere")},
                           {.key = "group",
                            .help = Text::tr("One risk group"),
                            .valueName = "'NAME=A + B'",
                            .use = Parameter::Use::Repeated},
                           {.key = "most_pairs",
                            .type = Whole,
                            .min = 1,
                            .max = 1'000'000,
                            .defaultValue = usual.maxGuidedPairs,
                            .help = Text::tr("How many pairs a guided search tries")}},
            .run = run,
            .disregard = disregardSimulation};
}

} // namespace closeup
