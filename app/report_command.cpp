#include "app/command.h"
#include "app/console.h"
#include "app/delivery.h"
#include "app/scenario_options.h"
#include "core/analysis/analyses/compare.h"
#include "core/analysis/analyses/solve.h"
#include "core/analysis/findings/traffic_edits.h"
#include "core/analysis/studies/drain_verdict.h"
#include "core/analysis/studies/sweep_cases.h"
#include "core/io/scenario/shared_workload.h"
#include "core/io/scenario/source.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "core/model/traffic/spec.h"
#include "ui/features/report/report_files.h"
#include "ui/map/layout/navigation.h"

namespace closeup {
namespace {

using Inclusion = std::pair<Analysis, Arguments>;

/// Reads "ecmp:seeds=8".
Inclusion parseInclusion(const QString& text) {
    const Spec spec = parseSpec(text);
    const Analysis& analysis = analysisNamed(spec.name);
    Arguments given(analysis.allParameters());
    Parameter keys{.key = {}, .type = Parameter::Type::Choice};
    for (const Parameter& parameter : analysis.allParameters())
        keys.choices << parameter.key;
    // A part of a study has no verdict.
    keys.choices.removeAll("shard");
    if (keys.choices.isEmpty() && !spec.settings.empty())
        throw InputError(Text::tr("%1 has no settings").arg(analysis.key));
    for (auto [key, value] : spec.settings)
        given.set(keys.format(keys.parse(key.replace(u'-', u'_'))), {value});
    for (const Parameter& parameter : analysis.allParameters()) {
        if (parameter.use == Use::Required && !given.has(parameter.key))
            throw InputError(Text::tr("%1 needs the setting %2").arg(analysis.key, parameter.key));
    }
    return {analysis, given};
}

/// The others get the scenario's traffic and jobs, and the same options.
Inclusion comparisonFrom(const Arguments& arguments, const Scenario& scenario) {
    std::vector<Contender> contenders{{arguments.text("source"), scenario}};
    for (const QString& source : arguments.values("compare"))
        contenders.push_back(
            {source, openWithOptions(source, arguments, {.variesScenario = true, .measures = true}).scenario});
    if (!arguments.has("traffic") && !arguments.has("job") && hasTraffic(scenario))
        shareWorkload(contenders, Text::tr("Give all one with --traffic or --job."));
    const Analysis& compare = analysisNamed("compare");
    Arguments given(compare.allParameters());
    given.attachment = ContenderSource([contenders] { return contenders; });
    return {compare, given};
}

std::vector<Inclusion> inclusionsFrom(const Arguments& arguments, const Scenario& scenario) {
    std::vector<Inclusion> included;
    const Analysis& drain = analysisNamed("drain");
    if (std::ranges::any_of(drain.allParameters(), [&](const Parameter& one) { return arguments.has(one.key); }))
        included.emplace_back(drain, arguments);
    const auto add = [&](const QString& text) {
        included.push_back(parseInclusion(text));
        const QString& key = included.back().first.key;
        if (std::ranges::count(included, key, [](const Inclusion& one) { return one.first.key; }) > 1)
            throw InputError(Text::tr("%1 is included twice").arg(key));
    };
    if (arguments.has("sweep"))
        add("sweep:each=" + arguments.text("sweep"));
    // This flag's draws have never followed --seed.
    if (arguments.has("montecarlo"))
        add("montecarlo:sample_seed=1,samples=" + arguments.text("montecarlo"));
    if (arguments.has("repairs"))
        add("repairs");
    if (arguments.has("compare"))
        included.push_back(comparisonFrom(arguments, scenario));
    arguments.forEach("with", add);
    return included;
}

Report scriptsReport(const ChangeAssessment& assessment) {
    Report report = solveReport({assessment.after.result, assessment.before});
    report.title = headingOf(*assessment.after.result->scenario);
    report.showsFigures = false;
    for (Table& table : report.tables)
        table.title.clear();
    if (assessment.request.withMeasures)
        report.figures = report.figures + assessment.measures.columns.back().summary();
    for (const ReportedAnalysis& analysis : assessment.request.analyses) {
        for (Figure figure : analysis.report.figures) {
            figure.key.prepend(analysis.key + u'.');
            report.figures.push_back(std::move(figure));
        }
        for (const Fact& fact : analysis.key == "drain" ? analysis.report.facts : std::vector<Fact>())
            report.facts.push_back({"drain." + fact.key, fact.value});
    }
    for (const QString& headline : assessment.request.headlines())
        report.paragraphs.emplace_back(headline);
    if (const DrainResult* drain = assessment.request.drain()) {
        const std::vector<Paragraph> details = verdictDetails(*drain);
        report.paragraphs.insert(report.paragraphs.begin() + 1, details.begin(), details.end());
    }
    return report;
}

int runReport(const Arguments& arguments) {
    checkReportPath(arguments.text("out"));
    const Scenario scenario = scenarioFrom(arguments, {.variesScenario = arguments.has("with"), .measures = true});
    std::function<Camera(const Projection&)> view;
    if (const Elements focus = arguments.elements("focus", *scenario.fabric); !focus.empty())
        view = [focus](const Projection& whole) { return framing(whole, focus); };
    ChangeRequest request{.scenario = scenario,
                          .title = arguments.text("title"),
                          .remarks = arguments.text("remarks"),
                          .withMeasures = !arguments.has("no_measures")};
    const ChangeAssessment assessment = [&] {
        ProgressLine progress(Text::tr("Working…"));
        for (const auto& [analysis, given] : inclusionsFrom(arguments, scenario))
            request.include(analysis, given, {.onProgress = [&](double fraction) { progress.report(fraction); }});
        return assessChange(request,
                            {.observer = [&](const Comparison& partial) { progress.report(partial.progress()); }});
    }();
    return deliver(arguments, scriptsReport(assessment), reportFiles(arguments.text("out"), assessment, view));
}

} // namespace

Command reportCommand() {
    const Parameters own{
        sourceOption(),
        option("out", "FILE", Text::tr(".html or .pdf; the CSV files and the scenario go beside it"), Use::Required),
        option("title", "TEXT", Text::tr("The report's title, such as a ticket's")),
        option("remarks", "TEXT", Text::tr("Your own words, to stand at the top")),
        option("focus", "NAME", Text::tr("Zoom the pictures to a container, a server, a switch or a link")),
        option("no_measures", {},
               Text::tr("Leave out the ten measures and a design's worst failure, which take longest")),
        option("with", "ANALYSIS", Text::tr("Include any analysis, with its settings, as in ecmp:seeds=8"),
               Use::Repeated),
        {.key = "sweep",
         .type = Parameter::Type::Choice,
         .choices = sweepKindKeys(),
         .help = Text::tr("Include a sweep"),
         .valueName = "KIND"},
        {.key = "montecarlo",
         .type = Parameter::Type::Whole,
         .min = 1,
         .max = 1'000'000,
         .help = Text::tr("Include a Monte Carlo study of N samples")},
        option("compare", "SOURCE", Text::tr("Include a comparison with another design or scenario"), Use::Repeated),
        option("repairs", {}, Text::tr("Include the order of repairs"))};
    return {"report",
            Text::tr("Write a report: of the design, of the failures if there are any, or with --take of a drain"),
            own + analysisNamed("drain").allParameters() + scenarioOptions() + reportOptions(), runReport,
            Platform::Painting};
}

} // namespace closeup
