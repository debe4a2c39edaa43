#include "core/base/text.h"
#include "core/fabric/names.h"
#include "core/studies/drain.h"

namespace closeup {
namespace {

struct DrainLine {
    StudyCell step;
    Elements takenOut;
    Elements further;
    Impact impact;
    Breaches breaches;
    QString margin{};
};

std::vector<DrainLine> drainLines(const DrainResult& drain) {
    std::vector<DrainLine> lines;
    const auto add = [&](const StudyCell& step, const DrainCheck& check) {
        lines.push_back({step, check.takenOut, {}, check.impact, check.breaches});
        if (const auto& further = check.further ? check.further : check.closest)
            lines.push_back({{step.text + ", one more failure", Text::tr("%1, one more failure").arg(step.title)},
                             check.takenOut,
                             {further->failed},
                             further->impact,
                             further->breaches,
                             check.further ? QString() : further->margin.words});
    };
    add({"All at once", Text::tr("All at once")}, drain.allAtOnce);
    for (std::size_t index = 0; index < drain.batches.size() && !drain.allAtOnce.isSafe(); ++index)
        add({QString("Batch %1").arg(index + 1), Text::tr("Batch %1").arg(index + 1)}, drain.batches[index]);
    for (const DrainCheck& check : drain.unsafe)
        add({"Alone", Text::tr("Alone")}, check);
    return lines;
}

/// The table has more columns than a page has room for, and in most plans several hold nothing or only zeros.
void hideColumnsThatSayNothing(StudyTable& table) {
    std::vector<bool> saysSomething(table.columns.size());
    for (std::size_t row = 0; row < table.rowCount; ++row) {
        const StudyRow cells = table.row(row);
        for (std::size_t column = 0; column < cells.size(); ++column) {
            const bool isCount = table.columns[column].quantity == Quantity::Count;
            if (isCount ? cells[column].number.value_or(0) != 0 : cells[column] != StudyCell())
                saysSomething[column] = true;
        }
    }
    for (std::size_t column = 0; column < table.columns.size(); ++column)
        table.columns[column].isShown = table.columns[column].isShown && saysSomething[column];
}

StudyTable drainTable(const DrainResult& drain) {
    const auto lines = std::make_shared<std::vector<DrainLine>>(drainLines(drain));
    StudyTable table{"drain",
                     Text::tr("Plan"),
                     {{"step", Text::tr("Step", "of a drain")},
                      {"verdict", Text::tr("Verdict")},
                      {"count", Text::tr("Out", "how many are taken out"), Quantity::Count}},
                     lines->size()};
    addImpactColumns(table.columns, drain.yardstick);
    table.columns.insert(table.columns.end(), {{"reason", Text::tr("Why not")},
                                               {"further_failure", Text::tr("Further failure"), {}, false},
                                               {"taken_out", Text::tr("Taken out")},
                                               {"most_slowed_job", Text::tr("Most slowed job")},
                                               {"margin", Text::tr("Closest call"), {}, drain.allAtOnce.isSafe()}});
    table.subjectOf = [lines](std::size_t row) { return (*lines)[row].takenOut; };
    table.failuresOf = [lines, present = drain.presentFailures](std::size_t row) {
        return withFailed(withFailed(present, (*lines)[row].takenOut), (*lines)[row].further);
    };
    table.row = [lines, fabric = drain.fabric, yardstick = drain.yardstick](std::size_t row) {
        const DrainLine& line = (*lines)[row];
        StudyRow cells{line.step, statusCell(line.breaches.empty() ? "pass" : "fail"),
                       static_cast<double>(line.takenOut.size())};
        addImpactCells(cells, yardstick, line.impact);
        const QString further = nameOf(*fabric, line.further);
        const auto underFurther = [&](const QString& words) {
            return further.isEmpty() || words.isEmpty() ? words : Text::tr("if %1 fails, %2").arg(further, words);
        };
        cells.insert(cells.end(),
                     {underFurther(describeBreaches(line.breaches)), further, nameOf(*fabric, line.takenOut),
                      mostSlowedJob(yardstick, line.impact).job, underFurther(line.margin)});
        return cells;
    };
    hideColumnsThatSayNothing(table);
    return table;
}

QString drainVerdict(const DrainResult& drain) {
    const DrainCheck& all = drain.allAtOnce;
    if (!all.passes())
        return Text::tr("Fail, all at once: %1.").arg(describeBreaches(all.breaches));
    if (all.further)
        return Text::tr("Pass, but not with one more failure: if %1 fails, %2.")
            .arg(nameOf(*drain.fabric, all.further->failed), describeBreaches(all.further->breaches));
    const QStringList forms{Text::tr("Pass: %1."), Text::tr("Pass: %1. It still passes if any one other switch fails."),
                            Text::tr("Pass: %1. It still passes if any one other switch or link fails.")};
    QString verdict =
        forms[drain.hasVerdict ? static_cast<int>(drain.oneMore) : 0].arg(describeChange(drain.yardstick, all.impact));
    if (all.closest)
        verdict += ' ' + Text::tr("The closest call: if %1 fails too, %2.")
                             .arg(nameOf(*drain.fabric, all.closest->failed), all.closest->margin.words);
    return verdict;
}

QString drainAdvice(const DrainResult& drain) {
    QStringList advice;
    if (!drain.batches.empty()) {
        const QString batches = formatCount(static_cast<double>(drain.batches.size()), Text::tr("%1 safe batch"),
                                            Text::tr("%1 safe batches"));
        advice << (drain.isFewest ? Text::tr("It takes %1.") : Text::tr("It takes %1, the fewest found.")).arg(batches);
    }
    if (!drain.unsafe.empty())
        advice << formatCount(static_cast<double>(drain.unsafe.size()),
                              Text::tr("%1 is not safe even alone, and is left out."),
                              Text::tr("%1 are not safe even alone, and are left out."));
    return advice.join(' ');
}

} // namespace

StudyReport drainReport(const DrainResult& drain) {
    const DrainCheck& all = drain.allAtOnce;
    const auto flag = [](bool isKnown, bool value) { return isKnown ? std::optional<double>(value) : std::nullopt; };
    const bool triesOneMore = drain.oneMore != OneMore::Nothing;
    StudyReport report{drainVerdict(drain),
                       {{"passes", Text::tr("Passes"), Quantity::Count, flag(true, all.passes())},
                        {"passes_with_one_more", Text::tr("Passes with one more failure"), Quantity::Count,
                         flag(triesOneMore && drain.hasVerdict, all.isSafe()), Better::Higher,
                         triesOneMore ? QString() : Text::tr("not tried")},
                        {"batches", Text::tr("Batches"), Quantity::Count, drain.batches.size()},
                        {"unsafe_alone", Text::tr("Not safe even alone"), Quantity::Count, drain.unsafe.size()}},
                       {drainTable(drain)},
                       {},
                       {bisectionCaveat()},
                       drain.isComplete};
    std::ranges::copy(impactFigures(drain.yardstick, all.impact), std::back_inserter(report.figures));
    if (drain.isComplete && !all.isSafe())
        report.headline += ' ' + drainAdvice(drain);
    if (triesOneMore)
        report.caveats.prepend(Text::tr("What a further failure would break even without the drain is not held "
                                        "against the drain."));
    report.caveats.prepend(describeLimits(drain.limits));
    return report;
}

} // namespace closeup
