#include "core/analysis/studies/drain_verdict.h"

#include "core/analysis/findings/traffic_edits.h"
#include "core/analysis/report/change_tables.h"
#include "core/analysis/studies/statistics.h"
#include "core/model/base/text.h"

#include <boost/math/special_functions/beta.hpp>

#include <algorithm>
#include <cmath>

namespace closeup {
namespace {

bool restsOnLuck(const DrainResult& drain, const DrainTrial& trial) {
    return drain.dependsOnDraw && !breaksInEveryDraw(trial.breaches);
}

/// The chance that the share of all hashes that pass is high enough.
double chanceToPassAfterAll(const DrainResult& drain, const DrainTrial& trial) {
    const auto [draws, failed] = trial.tally();
    if (!restsOnLuck(drain, trial))
        return 0;
    return boost::math::ibetac(draws - failed + 1.0, failed + 1.0, drain.limits.confidence);
}

/// Of the elements that are unsafe even alone, the one that is most surely so.
const DrainCheck& surestObstacle(const DrainResult& drain) {
    return *std::ranges::min_element(
        drain.unsafe, {}, [&](const DrainCheck& check) { return chanceToPassAfterAll(drain, check.obstacle()); });
}

DrawTally tallyOfPlan(const DrainResult& drain) {
    return drain.allAtOnce.isSafe() ? drain.allAtOnce.alone.tally() : drain.freshDraws;
}

QString formatChance(double chance) {
    constexpr double smallest = 0.01;
    return chance < smallest ? Text::tr("under %1").arg(formatPercent(smallest))
                             : Text::tr("about %1").arg(formatPercent(chance, 0));
}

QString describeChance(const DrainResult& drain, double chance) {
    const bool isNoGo = !drain.unsafe.empty();
    if (!drain.dependsOnDraw)
        return Text::tr("Chance that this is wrong by luck: none, since no hash has a part in these figures.");
    if (isNoGo && !restsOnLuck(drain, surestObstacle(drain).obstacle()))
        return Text::tr("Chance that this is wrong by luck: none, since the limit breaks whatever the hashes.");
    const auto [draws, failed] = isNoGo ? surestObstacle(drain).obstacle().tally() : tallyOfPlan(drain);
    if (isNoGo)
        return Text::tr("Chance that this is wrong: %1. That is the chance that the limits hold for %2 of all hashes "
                        "after all. They held in %3 of %4 draws.")
            .arg(formatChance(chance), formatPercent(drain.limits.confidence), formatNumber(draws - failed),
                 formatNumber(draws));
    const QString evidence = drain.allAtOnce.isSafe()
                                 ? Text::tr("The limits held in %1 of %2 hash draws.")
                                 : Text::tr("Every batch kept the limits in %1 of %2 fresh hash draws.");
    return Text::tr("Chance that this is wrong: %1, and at most %2.")
               .arg(formatChance(chance), formatPercent(estimateShare(failed, draws).high, 0)) +
           ' ' + evidence.arg(formatNumber(draws - failed), formatNumber(draws));
}

/// Only the figures that differ between draws get samples.
Summary figuresOverDraws(const DrainResult& drain, const std::vector<Impact>& impacts,
                         const std::optional<TorUplinks>& tor) {
    const Baseline& baseline = drain.baselines.front();
    Summary figures = caseFigures(baseline, {impacts.front(), tor});
    for (std::size_t place = 0; place < figures.size(); ++place) {
        Figure& figure = figures[place];
        if (!figure.value || (figure.key != "delivered_gbps" && figure.key != "worst_job_slowdown") ||
            std::isinf(*figure.value))
            continue;
        std::vector<double> samples;
        samples.reserve(impacts.size());
        for (const Impact& impact : impacts)
            samples.push_back(impactFigures(baseline, impact)[place].value.value_or(0));
        figure = withSamples(std::move(figure), std::move(samples));
    }
    return figures;
}

/// Of the job that a drain slows most on average, or if that is none, in any draw. Empty if it slows none.
QString describeSlowedJob(const DrainResult& drain) {
    const std::vector<Impact>& impacts = drain.allAtOnce.alone.impacts;
    const Baseline baseline = meanBaseline(drain.baselines);
    const Impact mean = meanImpact(impacts);
    QString job;
    Spread worst{.mean = 1, .max = 1};
    for (std::size_t index = 0; index < mean.jobSlowdowns.size(); ++index) {
        if (std::isinf(mean.jobSlowdowns[index]))
            continue;
        std::vector<double> ratios;
        ratios.reserve(impacts.size());
        for (std::size_t draw = 0; draw < impacts.size(); ++draw)
            ratios.push_back(impacts[draw].jobSlowdowns[index] / drain.baselines[draw].present.jobSlowdowns[index]);
        Spread spread = spreadOf(std::move(ratios));
        spread.mean = std::max(1.0, mean.jobSlowdowns[index] / baseline.present.jobSlowdowns[index]);
        if (std::pair(spread.mean, spread.max) > std::pair(worst.mean, worst.max)) {
            worst = spread;
            job = baseline.jobNames.value(static_cast<qsizetype>(index));
        }
    }
    if (formatSlowdown(worst.max) == formatSlowdown(1))
        return {};
    return Text::tr("Job %1 is %2.").arg(job, describeSlowdown(worst));
}

QString describeCost(const DrainResult& drain) {
    std::vector<Impact> present(drain.baselines.size());
    std::ranges::transform(drain.baselines, present.begin(), &Baseline::present);
    Summary before = figuresOverDraws(drain, present, {});
    const Summary after = trialFigures(drain, drain.allAtOnce.alone);
    QStringList changes;
    for (std::size_t place = 0; place < after.size(); ++place) {
        before[place].isHealthyTwin = true;
        if (!drain.dependsOnDraw)
            before[place].samples.clear();
        const QString change = changeOf(after[place], before[place]).text;
        if (!change.isEmpty() && after[place].key != "worst_job_slowdown")
            changes << (place == 0 ? after[place].title : after[place].title.toLower()) + ' ' + change;
    }
    const QString job = describeSlowedJob(drain);
    if (changes.isEmpty())
        return job.isEmpty() ? Text::tr("With all of it out: %1.").arg(Text::tr("no change")) : job;
    return (Text::tr("With all of it out: %1.").arg(changes.join(", ")) + ' ' + job).trimmed();
}

/// The ToR with least uplink at any step of the plan, or with all out if there is no plan.
std::optional<TorUplinks> weakestTorOfPlan(const DrainResult& drain) {
    if (drain.batches.empty())
        return drain.allAtOnce.alone.weakestTor;
    const auto shareOf = [](const DrainCheck& batch) {
        return batch.alone.weakestTor ? batch.alone.weakestTor->share() : 1;
    };
    return std::ranges::min_element(drain.batches, {}, shareOf)->alone.weakestTor;
}

QString underFurther(const DrainResult& drain, const DrainTrial& trial, const QString& words) {
    if (trial.further.empty())
        return words;
    return Text::tr("if %1 fails too, %2").arg(briefNames(drain.present.fabric(), trial.further).front(), words);
}

QString noGoReason(const DrainResult& drain) {
    const DrainCheck& check = surestObstacle(drain);
    const QString why = describeFailedTrial(drain, check.obstacle());
    const QString name = briefNames(drain.present.fabric(), check.alone.takenOut).front();
    if (drain.unsafe.size() == 1)
        return Text::tr("%1 is not safe to take out, even alone: %2.").arg(name, why);
    return Text::tr("%1 parts of this drain are not safe to take out, even alone. With %2 out: %3.")
        .arg(formatNumber(static_cast<double>(drain.unsafe.size())), name, why);
}

} // namespace

std::optional<Verdict> verdictOf(const DrainResult& drain) {
    if (!drain.isComplete)
        return std::nullopt;
    if (!drain.unsafe.empty())
        return Verdict::NoGo;
    return drain.allAtOnce.isSafe() ? Verdict::Go : Verdict::GoInBatches;
}

QString verdictKey(Verdict verdict) {
    return QStringList{"go", "go_in_batches", "no_go"}[static_cast<int>(verdict)];
}

QString verdictTitle(Verdict verdict) {
    return QStringList{Text::tr("GO"), Text::tr("GO IN BATCHES"), Text::tr("NO-GO")}[static_cast<int>(verdict)];
}

std::optional<double> chanceWrong(const DrainResult& drain) {
    if (!drain.isComplete)
        return std::nullopt;
    if (!drain.unsafe.empty())
        return chanceToPassAfterAll(drain, surestObstacle(drain).obstacle());
    if (!drain.dependsOnDraw)
        return 0;
    // Laplace's rule of succession: no run of passes makes a failure impossible.
    const auto [draws, failed] = tallyOfPlan(drain);
    return (failed + 1.0) / (draws + 2.0);
}

QString describeFailedTrial(const DrainResult& drain, const DrainTrial& trial) {
    const auto [draws, failed] = trial.tally();
    const auto differsByDraw = [](const Breaches::value_type& breach) { return !breaksInEveryDraw({breach}); };
    QString words = describeBreaches(trial.breaches);
    if (restsOnLuck(drain, trial) && draws > 1)
        words = Text::tr("a limit breaks in %1 of %2 draws; at worst %3")
                    .arg(formatNumber(failed), formatNumber(draws), words);
    else if (drain.dependsOnDraw && draws > 1 && std::ranges::any_of(trial.breaches, differsByDraw))
        words = Text::tr("in the worst of %1 draws %2").arg(formatNumber(draws), words);
    return underFurther(drain, trial, words);
}

QString describeClosestCall(const DrainResult& drain, const DrainTrial& trial) {
    if (!trial.failedDraws.empty())
        return describeFailedTrial(drain, trial);
    const bool isOfOneDraw = trial.draws() > 1 && trial.hashMarginUsed >= trial.margin.usedShare;
    return underFurther(
        drain, trial,
        isOfOneDraw ? Text::tr("in the worst of %1 draws %2").arg(formatNumber(trial.draws()), trial.margin.words)
                    : trial.margin.words);
}

QString verdictReason(const DrainResult& drain) {
    const DrainCheck& all = drain.allAtOnce;
    if (!all.alone.isSettled || (all.passes() && !drain.hasVerdict))
        return Text::tr("No verdict yet.");
    if (all.isSafe())
        return QStringList{
            Text::tr("It can all be taken out at once."),
            Text::tr("It can all be taken out at once, even if any one other switch fails."),
            Text::tr("It can all be taken out at once, even if any one other switch or link fails.")}[static_cast<int>(
            drain.oneMore)];
    if (drain.isComplete && !drain.unsafe.empty())
        return noGoReason(drain);
    QString notAtOnce = Text::tr("Not all at once: %1.").arg(describeFailedTrial(drain, all.obstacle()));
    if (!drain.isComplete)
        return notAtOnce;
    const QString form =
        drain.isFewest ? Text::tr("It takes %1 batches.") : Text::tr("It takes %1 batches, the fewest found.");
    return form.arg(drain.batches.size()) + ' ' + notAtOnce;
}

std::vector<Paragraph> verdictDetails(const DrainResult& drain) {
    const std::optional<double> chance = chanceWrong(drain);
    if (!chance)
        return {};
    std::vector<Paragraph> details{{describeChance(drain, *chance), Tone::Strong}};
    if (const auto [draws, failed] = drain.freshDraws; draws > 0 && 1 - 1.0 * failed / draws < drain.limits.confidence)
        details.emplace_back(Text::tr("Warning: each batch passes by itself, but all of them together pass in fewer "
                                      "than the %1 of draws that were asked for. Smaller batches are safer.")
                                 .arg(formatPercent(drain.limits.confidence)),
                             Tone::Worse);
    if (const std::optional<TorUplinks> tor = weakestTorOfPlan(drain); tor && tor->isThin())
        details.emplace_back(Text::tr("Warning: %1.").arg(describeUplinks(drain.present.fabric(), *tor)), Tone::Worse);
    if (!hasTraffic(*drain.present.scenario))
        details.emplace_back(Text::tr("The scenario has no traffic and no jobs, so only the wiring was checked."));
    QString cost = describeCost(drain);
    if (const DrainCheck& all = drain.allAtOnce; all.isSafe() && all.further)
        cost += ' ' + Text::tr("The closest call: %1.").arg(describeClosestCall(drain, *all.further));
    details.emplace_back(cost);
    return details;
}

QString chanceCaveat() {
    return Text::tr("The chance covers only the luck of the hashes. It leaves out a failure during the work, errors "
                    "in the model or the cabling file, and traffic other than the scenario's.");
}

QStringList drainAssumptions(const DrainResult& drain) {
    QStringList assumptions{describeLimits(drain.limits)};
    if (drain.dependsOnDraw)
        assumptions << Text::tr("The limits must hold in %1 of the hash draws. \"At most\" is the upper end of a 95 % "
                                "confidence interval. The plan's figures are means over the draws.")
                           .arg(formatPercent(drain.limits.confidence));
    if (drain.oneMore == OneMore::Nothing)
        assumptions << Text::tr("No further failure during the drain was tried.");
    else
        assumptions << Text::tr("What a further failure would break even without the drain is not held "
                                "against the drain.");
    if (drain.oneMore != OneMore::Nothing && drain.dependsOnDraw)
        assumptions << Text::tr("Further failures are screened in a few draws, and those nearest a limit get them all. "
                                "One that seldom breaks a limit may be missed.");
    return assumptions << bisectionCaveat();
}

Summary trialFigures(const DrainResult& drain, const DrainTrial& trial) {
    return figuresOverDraws(drain, trial.impacts, trial.weakestTor);
}

} // namespace closeup
