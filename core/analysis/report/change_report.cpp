#include "core/analysis/analyses/compare.h"
#include "core/analysis/analyses/solve.h"
#include "core/analysis/findings/description.h"
#include "core/analysis/findings/findings.h"
#include "core/analysis/findings/traffic_edits.h"
#include "core/analysis/metrics/summary.h"
#include "core/analysis/report/assessment.h"
#include "core/analysis/report/change_tables.h"
#include "core/analysis/report/hottest_links.h"
#include "core/analysis/shape/schematic.h"
#include "core/analysis/studies/drain_verdict.h"
#include "core/analysis/tours/captions.h"
#include "core/engine/evaluate/draws.h"
#include "core/model/base/text.h"
#include "core/model/fabric/brief_text.h"
#include "core/model/fabric/names.h"

namespace closeup {
namespace {

constexpr qsizetype maxReportedFailures = 60;

Report failuresSection(const ChangeAssessment& assessment) {
    const Fabric& fabric = assessment.before->fabric();
    const QStringList added = failureNames(fabric, assessment.newFailures());
    const QStringList already = failureNames(fabric, assessment.before->scenario->failures);
    Report section{.title = assessment.request.drain() != nullptr ? Text::tr("What is taken out")
                                                                  : Text::tr("What was failed")};
    const auto say = [&](const QString& text, Tone tone) { section.paragraphs.emplace_back(text, tone); };
    if (!added.isEmpty())
        say(formatList(added, maxReportedFailures), Tone::Strong);
    else if (already.isEmpty())
        say(Text::tr("Nothing is down or degraded."), Tone::Plain);
    if (!already.isEmpty())
        say(Text::tr("Down or degraded before: %1").arg(formatList(already, maxReportedFailures)), Tone::Plain);
    const CongestionSettings& congestion = assessment.after.result->scenario->congestion;
    Elements timed;
    for (const TimedEvent& event : congestion.enabled ? congestion.events : std::vector<TimedEvent>()) {
        if (std::ranges::find(timed, event.element) == timed.end())
            timed.push_back(event.element);
    }
    if (!timed.empty())
        say(Text::tr("Failed, repaired or storming during the simulation: %1").arg(briefNameOf(fabric, timed)),
            Tone::Plain);
    if (assessment.hasChange())
        say(assessment.beforeMeaning, Tone::Muted);
    return section;
}

Report impactSection(const ChangeAssessment& assessment) {
    const Result& after = *assessment.after.result;
    Report section{.figures = summarize(after),
                   .baseline = assessment.hasChange() ? summarizeBaseline(*assessment.before, after) : Summary(),
                   .title = Text::tr("Who is hurt")};
    // The rest describe the scenario rather than its state, and are in summary.csv.
    std::erase_if(section.figures, [](const Figure& figure) {
        return figure.better == Better::Neither && figure.key != "saturated_links";
    });
    for (const Finding& finding : findingsOf(after, assessment.before.get()))
        section.points.emplace_back(finding.text, finding.isAlarm ? Tone::Worse : Tone::Plain);
    const auto simulates = [](const ReportedAnalysis& one) { return analysisNamed(one.key).simulates; };
    if (!after.congestion && std::ranges::none_of(assessment.request.analyses, simulates))
        section.points.emplace_back(Text::tr("Pauses were not simulated."), Tone::Muted);
    return section;
}

Report jobsSection(const ResultPtr& after) {
    if (!after->jobs)
        return {.title = Text::tr("Jobs"), .paragraphs = {Text::tr("The scenario has no jobs.")}};
    // Unless it is whole, a table's long texts go under their rows, which leaves room for the figures.
    constexpr std::size_t fewJobs = 12;
    Table table = jobsTable(after);
    table.isWhole = table.rowCount > fewJobs;
    return {.tables = {table},
            .caveats = {Text::tr("Step times are estimates. \"Failures\" is the slowdown against the healthy "
                                 "fabric, and \"Neighbours\" that against running alone.")},
            .title = Text::tr("Jobs")};
}

QString reportTitle(const ChangeAssessment& assessment) {
    const ChangeRequest& request = assessment.request;
    if (!request.title.isEmpty())
        return request.title;
    if (request.drain() == nullptr)
        return displayTitle(request.scenario);
    return Text::tr("Drain of %1")
        .arg(formatList(briefNames(*request.scenario.fabric, request.drain()->allAtOnce.alone.takenOut), 4));
}

Report analysisSection(const Fabric& fabric, const ReportedAnalysis& analysis) {
    constexpr qsizetype maxNamed = 6;
    const QStringList failed = failureNames(fabric, analysis.startedFrom);
    Report section = analysis.report;
    section.title = Text::tr("Study: %1").arg(analysisNamed(analysis.key).title);
    if (analysis.key == "drain") {
        // All but the figures of its plan lead the report.
        section = {.title = section.title};
        section.tables = {*std::ranges::find(analysis.report.tables, "drain", &Table::name)};
    }
    section.caveats.prepend(
        failed.isEmpty() ? Text::tr("It started from the healthy fabric.")
                         : Text::tr("It started with these down or degraded: %1.").arg(formatList(failed, maxNamed)));
    return section;
}

Report assumptionsSection(const ChangeAssessment& assessment) {
    const Result& after = *assessment.after.result;
    const Scenario& scenario = *after.scenario;
    const DrainResult* drain = assessment.request.drain();
    QStringList caveats{Text::tr("Every figure comes from a model, not from a measurement."),
                        describeRouting(after, drawCountOf(after))};
    if (drain != nullptr)
        caveats << drainAssumptions(*drain);
    for (const TrafficPart& part : scenario.traffic.parts)
        caveats << Text::tr("Traffic: %1").arg(partTitle(*scenario.fabric, part));
    caveats << caveatsOf(after);
    caveats.removeDuplicates();
    return {.title = Text::tr("Assumptions"), .points = {caveats.begin(), caveats.end()}};
}

Report measuresSection(const ChangeAssessment& assessment) {
    QStringList caveats;
    for (const ComparisonColumn& column : assessment.measures.columns)
        caveats << column.card.caveats;
    caveats.removeDuplicates();
    return {.tables = {comparisonTable(assessment.measures, {})},
            .caveats = caveats,
            .title = Text::tr("Appendix: the ten measures")};
}

Report verdictSection(const DrainResult& drain) {
    const Verdict verdict = verdictOf(drain).value_or(Verdict::NoGo);
    const std::array tones{Tone::Better, Tone::Strong, Tone::Worse};
    return {.headline = verdictReason(drain),
            .caveats = {chanceCaveat()},
            .title = verdictTitle(verdict),
            .paragraphs = verdictDetails(drain),
            .titleTone = tones[static_cast<int>(verdict)]};
}

/// The author's remarks, and the headline of each analysis but a drain, which has its verdict.
Report inBriefSection(const ChangeRequest& request) {
    Report section{.title = Text::tr("In brief")};
    if (!request.remarks.isEmpty())
        section.paragraphs.emplace_back(request.remarks);
    for (const QString& headline : request.headlines().mid(request.drain() != nullptr ? 1 : 0))
        section.paragraphs.emplace_back(headline, Tone::Strong);
    return section;
}

/// A table under its own title, with only its first rows.
Report tableSection(Table table, const QString& ifEmpty) {
    constexpr std::size_t maxRows = 6;
    Report section{.title = table.title};
    if (table.rowCount == 0)
        section.paragraphs = {ifEmpty};
    if (!table.isWhole && table.rowCount > maxRows) {
        section.caveats = {Text::tr("The first %1 of %2.").arg(maxRows).arg(table.rowCount)};
        table.rowCount = maxRows;
    }
    section.tables = {std::move(table)};
    return section;
}

Report cablingSection(const Fabric& fabric) {
    return tableSection(cablingTable(fabric), Text::tr("Nothing in the cabling looks wrong."));
}

Table stepsAfterFailure(const FabricState& state) {
    StepList steps;
    steps.addSlurmDrain(hostsCutOff(FabricState(state.sharedFabric()), state));
    return steps.table();
}

/// What an approver reads after the verdict, or an engineer after who is hurt.
std::vector<Report> actionSections(const ChangeAssessment& assessment) {
    const DrainResult* drain = assessment.request.drain();
    const FabricState& state = *assessment.after.result->state;
    const Table steps = drain != nullptr ? drainSteps(*drain) : stepsAfterFailure(state);
    const Table uplinks = drain != nullptr ? drainUplinks(*drain) : uplinksTable(*assessment.before->state, {state});
    return {tableSection(steps, noHostsToDrain()),
            tableSection(uplinks, Text::tr("No ToR that stays in service loses an uplink.")),
            cablingSection(state.fabric()), assumptionsSection(assessment)};
}

Report notesSection(const ChangeAssessment& assessment) {
    Report section{.title = Text::tr("Notes", "pinned to the map")};
    for (const Note& note : notesToShow(assessment.request.scenario.presentation, nullptr, assessment.after))
        section.points.emplace_back(briefNameOf(assessment.before->fabric(), note.element) + ": " + note.text);
    return section;
}

using Sections = std::vector<Report>;

void append(Sections& sections, const Sections& more) {
    sections.insert(sections.end(), more.begin(), more.end());
}

/// The map, and what the traffic does on it.
Sections loadSections(const ChangeAssessment& assessment, std::span<const ReportPicture> pictures) {
    const ResultPtr& after = assessment.after.result;
    Sections sections{{.title = assessment.hasChange() ? Text::tr("Before and after") : Text::tr("The map"),
                       .pictures = {pictures.begin(), pictures.end()}}};
    if (dependsOnDraw(*after))
        sections.front().caveats = {Text::tr("The pictures show one hash draw. Another would load other links.")};
    if (!after->scenario->presentation.notes.empty())
        sections.push_back(notesSection(assessment));
    if (after->jobs || !assessment.isOfDesign())
        sections.push_back(jobsSection(after));
    if (hasTraffic(*after->scenario) || !assessment.isOfDesign())
        sections.push_back(hottestLinksSection(assessment));
    return sections;
}

bool needsMeasuresSection(const ChangeRequest& request) {
    return request.withMeasures && std::ranges::count(request.analyses, "scorecard", &ReportedAnalysis::key) == 0;
}

Sections changeSections(const ChangeAssessment& assessment, const std::vector<ReportPicture>& pictures) {
    const ChangeRequest& request = assessment.request;
    const DrainResult* drain = request.drain();
    Sections sections;
    if (drain != nullptr)
        sections.push_back(verdictSection(*drain));
    if (Report inBrief = inBriefSection(request); !inBrief.paragraphs.empty())
        sections.push_back(std::move(inBrief));
    if (drain != nullptr)
        append(sections, actionSections(assessment));
    append(sections, {failuresSection(assessment), impactSection(assessment)});
    if (drain == nullptr)
        append(sections, actionSections(assessment));
    append(sections, loadSections(assessment, pictures));
    for (const ReportedAnalysis& analysis : request.analyses)
        sections.push_back(analysisSection(*request.scenario.fabric, analysis));
    if (needsMeasuresSection(request))
        sections.push_back(measuresSection(assessment));
    return sections;
}

Sections designSections(const ChangeAssessment& assessment, const std::vector<ReportPicture>& pictures) {
    const ChangeRequest& request = assessment.request;
    const Fabric& fabric = *request.scenario.fabric;
    const Schematic schematic = schematicOf(assessment.after.result->state);
    Sections sections{{.headline = schematic.headline,
                       .tables = {tiersTable(fabric, schematic.tiers)},
                       .title = Text::tr("The design"),
                       .pictures = {pictures.front()}}};
    if (!request.remarks.isEmpty())
        sections.front().paragraphs = {request.remarks};
    const std::vector<std::pair<QString, QString>> leading{{"bill", Text::tr("Bill of materials and power")},
                                                           {"sweep", Text::tr("The worst single failure")},
                                                           {"compare", Text::tr("Comparison")}};
    for (const auto& [key, title] : leading) {
        if (const auto found = std::ranges::find(request.analyses, key, &ReportedAnalysis::key);
            found != request.analyses.end())
            sections.emplace_back(found->report).title = title;
    }
    if (needsMeasuresSection(request))
        sections.emplace_back(measuresSection(assessment)).title = Text::tr("The ten measures");
    if (hasTraffic(request.scenario))
        sections.emplace_back(impactSection(assessment)).title = Text::tr("Under load");
    append(sections, loadSections(assessment, std::span(pictures).subspan(1)));
    for (const ReportedAnalysis& analysis : request.analyses) {
        if (std::ranges::count(leading, analysis.key, &std::pair<QString, QString>::first) == 0)
            sections.push_back(analysisSection(fabric, analysis));
    }
    append(sections, {cablingSection(fabric), assumptionsSection(assessment)});
    return sections;
}

} // namespace

Report changeReport(const ChangeAssessment& assessment, const std::vector<ReportPicture>& pictures,
                    const QStringList& attachments, const QString& madeOn) {
    Report report{.title = reportTitle(assessment),
                  .paragraphs = {{scenarioCaption(*assessment.after.result->scenario) + u'\n' + madeOn, Tone::Muted}},
                  .sections = assessment.isOfDesign() ? designSections(assessment, pictures)
                                                      : changeSections(assessment, pictures)};
    report.sections.push_back(
        {.caveats = {Text::tr("The CSV files hold every row at full precision. The scenario file opens in Closeup, "
                              "and gives these figures again.")},
         .title = Text::tr("Files beside this report"),
         .paragraphs = {attachments.join(", ")}});
    return report;
}

} // namespace closeup
