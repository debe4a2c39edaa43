#include "core/io/report/change_report.h"

#include "core/base/stored_text.h"
#include "core/base/text.h"
#include "core/congestion/result.h"
#include "core/fabric/names.h"
#include "core/io/results/comparison_tables.h"
#include "core/io/results/job_table.h"
#include "core/io/results/result_tables.h"
#include "core/io/scenario/scenario_file.h"
#include "core/io/studies/study_files.h"
#include "core/present/captions.h"
#include "core/report/hottest_links.h"
#include "core/scenario/description.h"
#include "core/scenario/findings.h"
#include "core/scenario/summary.h"
#include "core/solver/solution.h"

#include <QFileInfo>

namespace closeup {
namespace {

constexpr std::size_t mostReportedRows = 12;
constexpr qsizetype mostReportedFailures = 60;
constexpr auto scenarioAttachment = "scenario.closeup";

/// Title, a value for each of `figures`, the last one's change against the first, and a note.
ReportLine figureRow(const QString& title, const Summary& figures, const QString& note) {
    ReportLine row{{title}};
    for (const Figure& figure : figures)
        row.push_back({formatValue(figure)});
    if (figures.size() > 1) {
        const FigureChange change = changeOf(figures.back(), figures.front());
        const Tone neutral = change.isBetter ? Tone::Better : Tone::Plain;
        row.push_back({change.text, change.isWorse ? Tone::Worse : neutral});
    }
    row.push_back({note, Tone::Muted});
    return row;
}

ReportTable blankFigureTable(bool hasChange) {
    if (!hasChange)
        return {{Text::tr("Figure"), Text::tr("Value"), Text::tr("Note")}, {}, {1}};
    return {{Text::tr("Figure"), Text::tr("Before"), Text::tr("After"), Text::tr("Change"), Text::tr("Note")},
            {},
            {1, 2, 3}};
}

ReportSection failuresSection(const ChangeAssessment& assessment) {
    const Fabric& fabric = assessment.before->fabric();
    const QStringList added = failureNames(fabric, assessment.newFailures());
    const QStringList already = failureNames(fabric, assessment.before->scenario->failures);
    ReportSection section{assessment.isOfDrain ? Text::tr("What is taken out") : Text::tr("What was failed")};
    const auto say = [&](const QString& text, Tone tone) { section.blocks.emplace_back(ReportWords{text, tone}); };
    if (!added.isEmpty())
        say(formatList(added, mostReportedFailures), Tone::Strong);
    else if (already.isEmpty())
        say(Text::tr("Nothing is down or degraded."), Tone::Plain);
    if (!already.isEmpty())
        say(Text::tr("Down or degraded before: %1").arg(formatList(already, mostReportedFailures)), Tone::Plain);
    const CongestionSettings& congestion = assessment.after.result->scenario->congestion;
    Elements timed;
    for (const TimedEvent& event : congestion.enabled ? congestion.events : std::vector<TimedEvent>()) {
        if (std::ranges::find(timed, event.element) == timed.end())
            timed.push_back(event.element);
    }
    if (!timed.empty())
        say(Text::tr("Failed, repaired or storming during the simulation: %1").arg(nameOf(fabric, timed)), Tone::Plain);
    if (assessment.hasChange())
        say(assessment.beforeMeaning, Tone::Muted);
    return section;
}

ReportSection impactSection(const ChangeAssessment& assessment) {
    const Result& after = *assessment.after.result;
    ReportList findings;
    for (const Finding& finding : findingsOf(after, assessment.before.get()))
        findings.items.push_back({finding.text, finding.isAlarm ? Tone::Worse : Tone::Plain});
    if (!after.congestion)
        findings.items.push_back({Text::tr("Pauses were not simulated."), Tone::Muted});
    ReportTable table = blankFigureTable(assessment.hasChange());
    const Summary before = summarize(*assessment.before);
    for (const Figure& figure : summarize(after)) {
        // The rest describe the scenario rather than its state, and are in summary.csv.
        if (figure.value && (figure.better != Better::Neither || figure.key == "saturated_links"))
            table.rows.push_back(
                figureRow(figure.title,
                          assessment.hasChange() ? Summary{*findFigure(before, figure.key), figure} : Summary{figure},
                          figure.note));
    }
    return {Text::tr("Who is hurt"), {findings, table}};
}

ReportSection measuresSection(const ChangeAssessment& assessment) {
    ReportTable table = blankFigureTable(assessment.hasChange());
    for (const ComparisonSection& measure : assessment.measures.sections()) {
        table.rows.push_back({{measure.title}});
        for (const ComparisonRow& row : measure.rows)
            table.rows.push_back(figureRow(row.title, row.cells, row.notes().join("; ")));
    }
    return {Text::tr("The ten measures"), {table}};
}

ReportSection hottestLinksSection(const ChangeAssessment& assessment) {
    const Result& after = *assessment.after.result;
    const Fabric& fabric = after.fabric();
    const Solution& solution = *after.solution;
    ReportTable table{{Text::tr("From"), Text::tr("To"), Text::tr("Capacity"), Text::tr("Offered"), Text::tr("Flows")}};
    table.headings << (assessment.hasChange() ? QStringList{Text::tr("Load before"), Text::tr("Load after")}
                                              : QStringList{Text::tr("Load")});
    if (after.congestion)
        table.headings << Text::tr("Paused (simulated)");
    for (int column = 2; column < table.headings.size(); ++column)
        table.numberColumns.push_back(column);
    for (const ArcId arc : hottestArcs(solution, mostReportedRows)) {
        ReportLine row{{uniqueName(fabric, fabric.from(arc))},
                       {uniqueName(fabric, fabric.to(arc))},
                       {formatRate(after.state->capacityGbps(arc))},
                       {formatRate(solution.offeredGbps[arc])},
                       {formatNumber(solution.flowCount[arc])}};
        if (assessment.hasChange())
            row.push_back({formatPercent(assessment.before->solution->utilization(arc))});
        row.push_back({formatPercent(solution.utilization(arc))});
        if (after.congestion)
            row.push_back({formatPercent(after.congestion->pausedFraction[arc])});
        table.rows.push_back(std::move(row));
    }
    if (table.rows.empty())
        return {Text::tr("The hottest links"), {ReportWords{Text::tr("No link carries any traffic.")}}};
    return {Text::tr("The hottest links"),
            {table, ReportWords{Text::tr("Load is the fair share. Among saturated links, those that are offered most "
                                         "for their capacity come first."),
                                Tone::Muted}}};
}

ReportSection jobsSection(const Result& after) {
    if (!after.jobs)
        return {Text::tr("Jobs"), {ReportWords{Text::tr("The scenario has no jobs.")}}};
    QList<QStringList> rows = jobRows(after);
    ReportTable table{rows.takeFirst(), {}, {1, 3, 4, 5}};
    for (const QStringList& cells : rows) {
        ReportLine& row = table.rows.emplace_back();
        for (const QString& cell : cells)
            row.push_back({cell});
    }
    return {Text::tr("Jobs"),
            {table, ReportWords{Text::tr("Step times are estimates. \"Failures\" is the slowdown against the healthy "
                                         "fabric, and \"Neighbours\" that against running alone."),
                                Tone::Muted}}};
}

/// A page is narrow, so long texts go under their row, and columns that are blank throughout are left out.
ReportTable firstRowsOf(const StudyTable& source) {
    constexpr qsizetype widestCell = 28;
    std::vector<StudyRow> cells(std::min(source.rowCount, mostReportedRows));
    for (std::size_t row = 0; row < cells.size(); ++row)
        cells[row] = source.row(row);
    ReportTable table;
    std::vector<ReportLine> lines(cells.size());
    std::vector<QStringList> details(cells.size());
    for (std::size_t column = 0; column < source.columns.size(); ++column) {
        const StudyColumn& heading = source.columns[column];
        QStringList texts;
        for (std::size_t row = 0; row < cells.size(); ++row)
            texts << source.text(cells[row], row, column);
        const qsizetype widest = std::ranges::max(texts, {}, &QString::size).size();
        if (!heading.isShown || widest == 0)
            continue;
        const bool goesUnder = widest > widestCell && !table.headings.isEmpty();
        if (!goesUnder && heading.quantity)
            table.numberColumns.push_back(static_cast<int>(table.headings.size()));
        if (!goesUnder)
            table.headings << heading.title;
        for (int row = 0; row < texts.size(); ++row) {
            if (!goesUnder)
                lines[row].push_back({texts[row]});
            else if (!texts[row].isEmpty())
                details[row] << heading.title + ": " + texts[row];
        }
    }
    for (std::size_t row = 0; row < lines.size(); ++row) {
        table.rows.push_back(lines[row]);
        if (!details[row].isEmpty())
            table.rows.push_back({{details[row].join(u'\n'), Tone::Muted}});
    }
    return table;
}

QString reportTitle(const ChangeAssessment& assessment) {
    const ChangeRequest& request = assessment.request;
    if (!request.title.isEmpty())
        return request.title;
    if (!assessment.isOfDrain)
        return displayTitle(request.scenario);
    return Text::tr("Drain of %1").arg(formatList(failureNames(*request.scenario.fabric, assessment.newFailures()), 4));
}

ReportSection studySection(const Fabric& fabric, const ReportedStudy& study) {
    const QStringList failed = failureNames(fabric, study.startedFrom);
    ReportSection section{Text::tr("Study: %1").arg(study.title), {ReportWords{study.report.headline, Tone::Strong}}};
    for (const StudyTable& table : study.report.tables) {
        if (table.rowCount > mostReportedRows)
            section.blocks.emplace_back(ReportWords{Text::tr("%1: the first %2 of %3")
                                                        .arg(table.title, formatNumber(mostReportedRows),
                                                             formatNumber(static_cast<double>(table.rowCount)))});
        else if (table.rowCount > 0 && study.report.tables.size() > 1)
            section.blocks.emplace_back(ReportWords{table.title});
        if (table.rowCount > 0)
            section.blocks.emplace_back(firstRowsOf(table));
    }
    const QString start = failed.isEmpty()
                              ? Text::tr("It started from the healthy fabric.")
                              : Text::tr("It started with these down or degraded: %1.").arg(formatList(failed, 6));
    section.blocks.emplace_back(ReportWords{(QStringList{start} + caveatsOf(study.report)).join(u' '), Tone::Muted});
    return section;
}

ReportSection assumptionsSection(const ChangeAssessment& assessment) {
    const Scenario& scenario = *assessment.after.result->scenario;
    QStringList caveats{Text::tr("Every figure comes from a model, not from a measurement.")};
    for (const TrafficPart& part : scenario.traffic.parts)
        caveats << Text::tr("Traffic: %1").arg(partTitle(*scenario.fabric, part));
    caveats << caveatsOf(*assessment.after.result);
    for (const ComparisonColumn& column : assessment.measures.columns)
        caveats << column.card.caveats;
    caveats.removeDuplicates();
    ReportList list;
    for (const QString& caveat : caveats)
        list.items.push_back({caveat});
    return {Text::tr("Assumptions"), {list}};
}

ReportSection attachmentsSection(const std::vector<OutputFile>& attachments) {
    QStringList names;
    for (const OutputFile& file : attachments)
        names << QFileInfo(file.path).fileName();
    return {Text::tr("Files beside this report"),
            {ReportWords{names.join(", ")},
             ReportWords{Text::tr("The CSV files hold every row at full precision. The scenario file opens in Closeup, "
                                  "and gives these figures again."),
                         Tone::Muted}}};
}

ReportSection notesSection(const ChangeAssessment& assessment) {
    ReportList list;
    for (const Note& note : notesToShow(assessment.request.scenario.presentation, nullptr, assessment.after))
        list.items.push_back({nameOf(assessment.before->fabric(), note.element) + ": " + note.text});
    return {Text::tr("Notes", "pinned to the map"), {list}};
}

} // namespace

std::vector<OutputFile> reportAttachments(const QString& reportPath, const ChangeAssessment& assessment) {
    std::vector<OutputFile> files = resultFiles({}, *assessment.after.result, assessment.after.healthy.get());
    if (!assessment.measures.columns.empty())
        files.push_back({"measures.csv", comparisonCsv(assessment.measures)});
    for (const ReportedStudy& study : assessment.request.studies) {
        for (OutputFile& file : studyFiles({}, study.report)) {
            const QString name = QFileInfo(file.path).fileName();
            files.push_back({name == study.key + ".csv" ? name : study.key + u'-' + name, std::move(file.contents)});
        }
    }
    files.push_back({scenarioAttachment, scenarioText(*assessment.after.result->scenario)});
    const QString stem = reportPath.chopped(QFileInfo(reportPath).suffix().size() + 1);
    for (OutputFile& file : files)
        file.path = stem + u'-' + QFileInfo(file.path).fileName();
    return files;
}

ReportContent changeReport(const ChangeAssessment& assessment, const std::vector<ReportPicture>& pictures,
                           const std::vector<OutputFile>& attachments, const QString& madeOn) {
    const ChangeRequest& request = assessment.request;
    const Result& after = *assessment.after.result;
    ReportContent content{reportTitle(assessment), {scenarioCaption(*after.scenario), madeOn}};
    std::vector<ReportSection>& sections = content.sections;
    ReportSection inBrief{Text::tr("In brief")};
    if (!request.remarks.isEmpty())
        inBrief.blocks.emplace_back(ReportWords{request.remarks});
    for (const ReportedStudy& study : request.studies)
        inBrief.blocks.emplace_back(ReportWords{study.title + " · " + study.report.headline, Tone::Strong});
    if (!inBrief.blocks.empty())
        sections.push_back(std::move(inBrief));
    sections.push_back(failuresSection(assessment));
    sections.push_back(impactSection(assessment));
    sections.push_back({assessment.hasChange() ? Text::tr("Before and after") : Text::tr("The map"),
                        {pictures.begin(), pictures.end()}});
    if (!request.scenario.presentation.notes.empty())
        sections.push_back(notesSection(assessment));
    sections.push_back(jobsSection(after));
    sections.push_back(hottestLinksSection(assessment));
    for (const ReportedStudy& study : request.studies)
        sections.push_back(studySection(after.fabric(), study));
    if (request.withMeasures)
        sections.push_back(measuresSection(assessment));
    sections.push_back(assumptionsSection(assessment));
    sections.push_back(attachmentsSection(attachments));
    return content;
}

} // namespace closeup
