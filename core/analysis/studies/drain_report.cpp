#include "core/analysis/findings/job_findings.h"
#include "core/analysis/report/change_tables.h"
#include "core/analysis/studies/drain_verdict.h"
#include "core/analysis/studies/effect.h"
#include "core/analysis/wording/wording.h"
#include "core/model/base/text.h"
#include "core/model/fabric/hardware.h"
#include "core/model/fabric/hostlist.h"
#include "core/model/fabric/names.h"

#include <algorithm>

namespace closeup {
namespace {

struct DrainLine {
    Cell step;
    DrainTrial trial;
};

std::vector<DrainLine> drainLines(const DrainResult& drain) {
    std::vector<DrainLine> lines;
    const auto add = [&](const Cell& step, const DrainCheck& check) {
        lines.push_back({step, check.alone});
        if (check.further)
            lines.push_back({{step.text() + ", one more failure", Text::tr("%1, one more failure").arg(step.shown)},
                             *check.further});
    };
    add({QString("All at once"), Text::tr("All at once")}, drain.allAtOnce);
    for (std::size_t index = 0; index < drain.batches.size() && !drain.allAtOnce.isSafe(); ++index)
        add({QString("Batch %1").arg(index + 1), Text::tr("Batch %1").arg(index + 1)}, drain.batches[index]);
    for (const DrainCheck& check : drain.unsafe)
        add({QString("Alone"), Text::tr("Alone")}, check);
    return lines;
}

/// The table has more columns than a page has room for, and in most plans several hold nothing or only zeros.
void hideColumnsThatSayNothing(Table& table) {
    std::vector<bool> saysSomething(table.columns.size());
    for (std::size_t row = 0; row < table.rowCount; ++row) {
        const Row cells = table.row(row);
        for (std::size_t column = 0; column < cells.size(); ++column) {
            const std::optional<double> number = cells[column].number();
            const bool isCount = table.columns[column].quantity == Quantity::Count;
            if (number ? !isCount || *number != 0 : !cells[column].text().isEmpty())
                saysSomething[column] = true;
        }
    }
    for (std::size_t column = 0; column < table.columns.size(); ++column)
        table.columns[column].title = titleIf(saysSomething[column], table.columns[column].title);
}

Row drainRow(const DrainResult& drain, const DrainLine& line) {
    const DrainTrial& trial = line.trial;
    const Fabric& fabric = drain.present.fabric();
    const std::size_t pairedDraws = std::min(drain.baselines.size(), trial.impacts.size());
    const DrawBaselines paired = gatherBaselines(std::span(drain.baselines).first(pairedDraws));
    const Baseline& baseline = paired.mean;
    Impact mean = meanImpact(trial.impacts);
    if (drain.dependsOnDraw)
        mean = withoutLuckyGain(mean, baseline.present, paired.present, std::span(trial.impacts).first(pairedDraws));
    const QString slowedJob = maxSlowedJob(baseline, mean).job;

    Row cells{line.step, QString(trial.passes ? "pass" : "fail"), trial.takenOut.size()};
    addImpactCells(cells, baseline, mean);
    const auto [draws, failed] = trial.tally();
    const bool isClosestCall = trial.passes && !trial.further.empty();
    cells.insert(cells.end(), {trial.passes ? QString() : describeFailedTrial(drain, trial),
                               nameOf(fabric, trial.further),
                               nameOf(fabric, trial.takenOut),
                               slowedJob,
                               isClosestCall ? describeClosestCall(drain, trial) : QString(),
                               {trial.tally().passShare(), Text::tr("%1 of %2").arg(draws - failed).arg(draws)},
                               draws,
                               trial.weakestTor ? Cell(trial.weakestTor->share()) : Cell()});
    return cells;
}

Table drainTable(const DrainResult& drain) {
    const auto lines = std::make_shared<std::vector<DrainLine>>(drainLines(drain));
    Table table{"drain",
                Text::tr("Plan"),
                {{"step", Text::tr("Step", "of a drain")},
                 {.key = "verdict", .title = Text::tr("Verdict"), .isStatus = true},
                 {"count", Text::tr("Out", "how many are taken out"), Quantity::Count}},
                lines->size()};
    addImpactColumns(table.columns, drain.baselines.front());
    table.columns.insert(table.columns.end(),
                         {{"reason", Text::tr("Why not")},
                          {"further_failure"},
                          {"taken_out", Text::tr("Taken out")},
                          {"most_slowed_job", Text::tr("Most slowed job")},
                          {"margin", titleIf(drain.allAtOnce.isSafe(), Text::tr("Closest call"))},
                          {"pass_share", titleIf(drain.dependsOnDraw, Text::tr("Draws passed")), Quantity::Fraction},
                          {"draws"},
                          {"worst_uplink_share", Text::tr("Least uplink"), Quantity::Fraction}});
    table.subjectOf = [lines](std::size_t row) { return (*lines)[row].trial.takenOut; };
    table.applyCase = settingFailures([lines, present = drain.present.scenario->failures](std::size_t row) {
        const DrainTrial& trial = (*lines)[row].trial;
        return withFailed(withFailed(present, trial.takenOut), trial.further);
    });
    std::vector<Row> rows;
    for (const DrainLine& line : *lines)
        rows.push_back(drainRow(drain, line));
    table.setRows(std::move(rows));
    hideColumnsThatSayNothing(table);
    return table;
}

FabricState stateWithout(const DrainResult& drain, const Elements& takenOut) {
    FabricState state = *drain.present.state;
    for (const Element& element : takenOut)
        state.fail(element);
    return state;
}

SlurmHosts hostsCutOffBy(const DrainResult& drain, const Elements& takenOut) {
    return hostsCutOff(*drain.present.state, stateWithout(drain, takenOut));
}

void addRefusal(StepList& steps, const DrainResult& drain) {
    constexpr qsizetype maxNamed = 12;
    Elements unsafe;
    for (const DrainCheck& check : drain.unsafe)
        unsafe.push_back(check.alone.takenOut.front());
    steps.add(Text::tr("Leave in service: %1.").arg(formatList(briefNames(drain.present.fabric(), unsafe), maxNamed)),
              unsafe);
    const SlurmHosts hosts = hostsCutOffBy(drain, unsafe);
    if (hosts.count() == 0)
        return;
    steps.add(Text::tr("If it must be done, plan it again with wider limits. It cuts off hosts, and "
                       "the next step is only for that case."));
    steps.addSlurmDrain(hosts);
}

Summary drainFigures(const DrainResult& drain) {
    const DrainCheck& all = drain.allAtOnce;
    const auto ifKnown = [](bool isKnown, double value) { return isKnown ? std::optional(value) : std::nullopt; };
    const bool triesOneMore = drain.oneMore != OneMore::Nothing;
    const Summary ofCase = trialFigures(drain, all.alone);
    return Summary{{"passes", Text::tr("Passes"), Quantity::Count, ifKnown(all.alone.isSettled, all.passes() ? 1 : 0)},
                   {"passes_with_one_more", Text::tr("Passes with one more failure"), Quantity::Count,
                    ifKnown(triesOneMore && drain.hasVerdict, all.isSafe() ? 1 : 0), Better::Higher,
                    triesOneMore ? QString() : Text::tr("not tried")},
                   countFigure("batches", Text::tr("Batches"), drain.batches.size()),
                   countFigure("unsafe_alone", Text::tr("Not safe even alone"), drain.unsafe.size())} +
           ofCase +
           Summary{{"pass_share", Text::tr("Draws passed"), Quantity::Fraction, all.alone.tally().passShare(),
                    Better::Higher},
                   countFigure("draws", Text::tr("Hash draws"), all.alone.draws()),
                   {"chance_wrong", Text::tr("Chance that the verdict is wrong"), Quantity::Fraction,
                    chanceWrong(drain), Better::Lower}} +
           spreadFigures(ofCase);
}

} // namespace

Table drainSteps(const DrainResult& drain) {
    StepList steps;
    if (!drain.isComplete)
        return steps.table();
    if (!drain.unsafe.empty())
        addRefusal(steps, drain);
    const auto cutsOffHosts = [&](const DrainCheck& batch) {
        return batch.alone.impacts.front().endpointsCutOff > drain.baselines.front().present.endpointsCutOff;
    };
    if (drain.unsafe.empty() && std::ranges::none_of(drain.batches, cutsOffHosts))
        steps.add(noHostsToDrain());
    for (std::size_t index = 0; index < drain.batches.size(); ++index) {
        const DrainCheck& batch = drain.batches[index];
        const Elements& takenOut = batch.alone.takenOut;
        const QString names = briefNames(drain.present.fabric(), takenOut).join(", ");
        steps.addSlurmDrain(hostsCutOffBy(drain, takenOut));
        steps.add(drain.allAtOnce.isSafe() ? Text::tr("Take out %1.").arg(names)
                                           : Text::tr("Take out batch %1: %2.").arg(QString::number(index + 1), names),
                  takenOut);
        if (cutsOffHosts(batch))
            steps.add(
                Text::tr("When the work is done, put it back, check that its links are up, and resume those hosts."));
        else
            steps.add(Text::tr("When the work is done, put it back, and check that its links are up."));
    }
    return steps.table();
}

Table drainUplinks(const DrainResult& drain) {
    if (verdictOf(drain) != Verdict::GoInBatches)
        return uplinksTable(*drain.present.state, {stateWithout(drain, drain.allAtOnce.alone.takenOut)});
    std::vector<FabricState> states;
    states.reserve(drain.batches.size());
    for (const DrainCheck& batch : drain.batches)
        states.push_back(stateWithout(drain, batch.alone.takenOut));
    return uplinksTable(*drain.present.state, states);
}

Report drainReport(const DrainResult& drain) {
    const Result& present = drain.present;
    const SlurmHosts hosts = hostsCutOffBy(drain, drain.allAtOnce.alone.takenOut);
    Report report{.headline = verdictReason(drain),
                  .figures = drainFigures(drain),
                  .tables = {drainSteps(drain), drainTable(drain), drainUplinks(drain), cablingTable(present.fabric())},
                  .caveats = QStringList{chanceCaveat()} + drainAssumptions(drain),
                  .isComplete = drain.isComplete,
                  .showsFigures = false,
                  .paragraphs = verdictDetails(drain),
                  .facts = {{"hosts_to_drain", compressHostlist(hosts.names)}},
                  .outcome = drain};
    report.caveats << describeRouting(present, drain.allAtOnce.alone.draws()) << routingNotes(present.scenario->routing)
                   << fabricCaveats(present.fabric()) << jobCaveats(present);
    if (drain.oneMore != OneMore::Nothing && triesAlikeOnce(present))
        report.caveats << Text::tr(
            "Of further failures that are alike, such as the spines of one block, one was tried for all.");
    report.caveats.removeDuplicates();
    if (const std::optional<Verdict> verdict = verdictOf(drain)) {
        report.headline.prepend(verdictTitle(*verdict) + " · ");
        report.facts.push_back({"verdict", verdictKey(*verdict)});
    }
    return report;
}

} // namespace closeup
