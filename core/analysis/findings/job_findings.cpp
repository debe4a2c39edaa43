#include "core/analysis/findings/job_findings.h"

#include "core/analysis/findings/collective_notes.h"
#include "core/analysis/findings/found_notes.h"
#include "core/analysis/findings/hardware_notes.h"
#include "core/analysis/metrics/job_spread.h"
#include "core/analysis/wording/wording.h"
#include "core/engine/evaluate/draws.h"
#include "core/engine/workload/collision.h"
#include "core/engine/workload/placement.h"
#include "core/engine/workload/suggestion.h"
#include "core/model/base/text.h"
#include "core/model/fabric/brief_text.h"
#include "core/model/fabric/hostlist.h"
#include "core/model/fabric/names.h"
#include "core/model/fabric/titles.h"
#include "core/model/scenario/scenario.h"

#include <algorithm>

namespace closeup {
namespace {

/// In four digits, and some more.
QString formatSeconds(double seconds, int moreDigits) {
    const auto digits = [&](double value) {
        return formatNumber(value, moreDigits + (value < 10 ? 3 : value < 100 ? 2 : 1));
    };
    return seconds >= 1      ? digits(seconds) + " s"
           : seconds >= 1e-3 ? digits(seconds * 1e3) + " ms"
                             : digits(seconds * 1e6) + " µs";
}

/// The healthy and the present mean step time, with the digits that tell them apart.
std::pair<QString, QString> stepTimesOf(const JobSpread& job) {
    const int moreDigits = formatStepTime(job.healthyStepS.mean) == formatStepTime(job.stepS.mean) ? 1 : 0;
    return {formatSeconds(job.healthyStepS.mean, moreDigits), formatSeconds(job.stepS.mean, moreDigits)};
}

QString formatGpuHours(double hours) {
    return formatTrimmed(hours, hours < 100 ? 1 : 0);
}

QString shortHostlist(const Fabric& fabric, const Elements& servers) {
    constexpr int maxNamed = 3;
    constexpr int maxLetters = 80;
    // With spaces it can wrap in a narrow panel. jobs.csv has the exact list.
    if (QString list = hostlistOf(fabric, servers); list.size() <= maxLetters)
        return list.replace(",", ", ");
    QStringList names;
    for (const Element& server : servers)
        names << nameOf(fabric, server);
    return formatList(names, maxNamed);
}

/// The link to blame, or the device whose death took it down.
Elements causeOf(const FabricState& state, LinkId link) {
    if (!link.valid())
        return {};
    for (const NodeId end : {state.fabric().link(link).upper, state.fabric().link(link).lower}) {
        if (!state.isAlive(end))
            return {end};
    }
    return {link};
}

/// The blame falls on one dead switch, and repairing that alone would not help if its row has more.
QString deadDeviceSentence(const FabricState& state, NodeId dead) {
    const Fabric& fabric = state.fabric();
    const Node& device = fabric.node(dead);
    int others = 0;
    for (const NodeId node : fabric.switches()) {
        if (node != dead && !state.isAlive(node) && fabric.node(node).tier == device.tier &&
            fabric.node(node).unit == device.unit)
            ++others;
    }
    const QString name = briefName(fabric, dead);
    return others == 0 ? Text::tr("Cause: %1 is down.").arg(name)
                       : Text::tr("Cause: %1 is down, with %2 like it.")
                             .arg(name, formatCount(others, Text::tr("%1 more switch"), Text::tr("%1 more switches")));
}

QString causeSentence(const FabricState& state, LinkId cause) {
    if (!cause.valid())
        return {};
    if (const Element culprit = causeOf(state, cause).front(); std::holds_alternative<NodeId>(culprit))
        return ' ' + deadDeviceSentence(state, std::get<NodeId>(culprit));
    const QString name = briefNameOf(state.fabric(), cause);
    if (const Link& link = state.fabric().link(cause);
        link.isFoundSlow() && state.capacityGbps(upArc(cause)) == link.foundGbps)
        return ' ' + Text::tr("Cause, found in the file: %1 runs at %2, and its kind at %3.")
                         .arg(name, formatRate(link.foundGbps), formatRate(link.gbps));
    if (state.stateOf(cause) == LinkState::Degraded)
        return ' ' + Text::tr("Cause: %1 runs at %2.")
                         .arg(name, formatRate(std::min(state.capacityGbps(upArc(cause)),
                                                        state.capacityGbps(downArc(cause)))));
    return ' ' + (state.stateOf(cause) == LinkState::Down ? Text::tr("Cause: %1 is down.")
                                                          : Text::tr("Cause: %1 is overloaded."))
                     .arg(name);
}

QString lackSentence(const Fabric& fabric, const Elements& hosts) {
    const QString names = shortHostlist(fabric, hosts);
    return ' ' + (hosts.size() > 1 ? Text::tr("Cause, found in the file: %1 lack NICs.").arg(names)
                                   : Text::tr("Cause, found in the file: %1 lacks %2.")
                                         .arg(names, missingNicNames(fabric, hosts.front()).join(", ")));
}

Finding replacementFinding(const Fabric& fabric, const Job& job, const JobReport& report) {
    Elements servers;
    Elements spares;
    for (const Replacement& replacement : report.replacements) {
        servers.push_back(replacement.server);
        if (replacement.spare)
            spares.push_back(*replacement.spare);
    }
    QString text = Text::tr("To restart %1, replace %2.").arg(job.name, shortHostlist(fabric, servers)) + ' ';
    if (spares.empty())
        text += Text::tr("No spare server can take over.");
    else if (spares.size() < servers.size())
        text +=
            Text::tr("There are spares for only %1 of the %2: %3.")
                .arg(QString::number(spares.size()), QString::number(servers.size()), shortHostlist(fabric, spares));
    else
        text += (spares.size() == 1 ? Text::tr("The nearest spare is %1.") : Text::tr("The nearest spares are %1."))
                    .arg(shortHostlist(fabric, spares));
    servers.insert(servers.end(), spares.begin(), spares.end());
    return {text, servers};
}

/// The jobs that are not Ok, the costliest first.
std::vector<std::size_t> jobsHit(const std::vector<JobSpread>& jobs) {
    std::vector<std::size_t> hit;
    for (std::size_t job = 0; job < jobs.size(); ++job) {
        if (jobs[job].status != JobStatus::Ok)
            hit.push_back(job);
    }
    std::ranges::stable_sort(hit, std::greater(), [&](std::size_t job) {
        return std::pair(!jobs[job].isNoise, jobs[job].gpuHoursLostPerDay.mean);
    });
    return hit;
}

/// Empty if the change is too small to show.
QString describeStepChange(const QString& job, double beforeS, double afterS) {
    if (beforeS == 0)
        return afterS > 0 ? Text::tr("%1 runs again, at %2 a step.").arg(job, formatStepTime(afterS)) : QString();
    if (formatStepTime(beforeS) == formatStepTime(afterS))
        return {};
    return afterS == 0
               ? Text::tr("%1 is stopped.").arg(job)
               : Text::tr("%1 goes from %2 to %3 a step (%4).")
                     .arg(job, formatStepTime(beforeS), formatStepTime(afterS), formatSlowdown(afterS / beforeS));
}

/// Whether the change in a job's step between two results is within the noise of the draws that they share.
bool isLuckOfDraws(const Result& before, const Result& after, std::size_t job) {
    if (!before.draws || !after.draws)
        return false;
    std::vector<double> changesS(std::min(before.draws->samples.size(), after.draws->samples.size()));
    for (std::size_t draw = 0; draw < changesS.size(); ++draw)
        changesS[draw] = after.draws->samples[draw].jobs[job].stepS - before.draws->samples[draw].jobs[job].stepS;
    return changesS.size() > 1 && isWithinNoise(estimateMean(changesS));
}

Finding findingOf(const Result& result, std::size_t index, const JobCollision& collision) {
    const QString& name = result.jobs->layout->jobs[index].name;
    if (!dependsOnDraw(result))
        return {Text::tr("%1 waits for %2, over which the routes send %3 flows. Adaptive routing would spread them.")
                    .arg(name, arcTitle(result.fabric(), collision.arc), formatNumber(collision.flows)),
                {linkOf(collision.arc)}};
    const QString waits =
        collision.phase == JobPhase::Collective
            ? Text::tr("%1 waits for a hash collision.").arg(name)
            : Text::tr("%1 waits for a hash collision in its %2 phase.").arg(name, phaseTitle(collision.phase));
    const QString text =
        waits + ' ' +
        Text::tr("%1 flows share %2, while a typical uplink of %3 has %4. More queue pairs or spraying would "
                 "spread them.")
            .arg(formatNumber(collision.flows), arcTitle(result.fabric(), collision.arc),
                 briefName(result.fabric(), result.fabric().link(linkOf(collision.arc)).lower),
                 formatTrimmed(collision.usualFlows, collision.usualFlows < 10 ? 1 : 0));
    return ofShownDraw(result, {text, {linkOf(collision.arc)}});
}

QString hitNote(const Result& result) {
    const std::vector<JobSpread> jobs = jobSpreadsOf(result);
    const std::vector<std::size_t> hit = jobsHit(jobs);
    if (hit.empty())
        return Text::tr("no job is hit");
    const JobSpread& worst = jobs[hit.front()];
    if (worst.isNoise)
        return Text::tr("no job is clearly slower");
    const QString& name = result.jobs->layout->jobs[hit.front()].name;
    const auto [before, after] = stepTimesOf(worst);
    const QString note = worst.status == JobStatus::Stopped   ? Text::tr("%1 stopped").arg(name)
                         : worst.gpuHoursLostPerDay.mean == 0 ? Text::tr("%1 keeps its step").arg(name)
                         : worst.leastSlowdown                ? Text::tr("%1: %2").arg(name, worst.slowdownText())
                                                              : Text::tr("%1 %2 → %3").arg(name, before, after);
    const auto others = std::ranges::count_if(hit, [&](std::size_t job) { return !jobs[job].isNoise; }) - 1;
    return others == 0 ? note : Text::tr("%1, and %2 more").arg(note, QString::number(others));
}

QString describeLoss(const QString& name, const JobSpread& job) {
    const QString hours = formatGpuHours(job.gpuHoursLostPerDay.mean);
    if (job.gpuHoursLostPerDay.max == 0)
        return Text::tr("%1 runs on a NIC's other link, at no cost to its step of %2.")
            .arg(name, formatStepTime(job.stepS.mean));
    if (job.isNoise)
        return Text::tr("%1 is %2. That is within the noise of the hashes.").arg(name, describeSlowdown(job.slowdown));
    if (job.leastSlowdown)
        return Text::tr("%1 is %2 to %3 slower, by how much it waits for the network: up to %4 GPU-hours lost a day.")
            .arg(name, formatPercent(*job.leastSlowdown - 1), formatPercent(std::max(0.0, job.slowdown.mean - 1)),
                 hours);
    if (job.slowdown.varies())
        return Text::tr("%1 is %2. That costs %3 GPU-hours a day.").arg(name, describeSlowdown(job.slowdown), hours);
    const auto [before, after] = stepTimesOf(job);
    return Text::tr("%1 slows from %2 to %3 a step (%4): %5 GPU-hours lost a day.")
        .arg(name, before, after, formatSlowdown(job.slowdown.mean), hours);
}

LinkId linkToBlame(const Result& result, std::size_t index, const JobSpread& spread) {
    if (!spread.slowdown.varies())
        return result.jobs->reports[index].cause;
    if (spread.isNoise || !result.draws || result.draws->causes.empty())
        return {};
    // Which link is overloaded is the luck of one draw, and no cause of a mean.
    const LinkId cause = result.draws->causes[index];
    return cause.valid() && result.state->stateOf(cause) != LinkState::Up ? cause : LinkId();
}

std::vector<Finding> findingsOfJob(const Result& result, std::size_t index, const JobSpread& spread) {
    const Job& job = result.jobs->layout->jobs[index];
    const JobReport& report = result.jobs->reports[index];
    if (spread.status == JobStatus::Ok)
        return {};
    const LinkId link = linkToBlame(result, index, spread);
    const QString cause = causeSentence(*result.state, link);
    const Elements culprit = causeOf(*result.state, link);
    if (spread.status == JobStatus::Stopped) {
        const QString text =
            report.healthyStepS > 0
                ? Text::tr("%1 is stopped (its step took %2): %3 GPU-hours lost a day.")
                      .arg(job.name, formatStepTime(spread.healthyStepS.mean),
                           formatGpuHours(report.gpuHoursLostPerDay))
                : Text::tr("%1 cannot run: some of its ranks have no path between them.").arg(job.name);
        return {{text + cause, culprit, true}, replacementFinding(result.fabric(), job, report)};
    }
    Finding finding{.text = describeLoss(job.name, spread), .isMean = spread.stepS.draws > 1};
    const Elements lacking = hostsLackingNics(result, index);
    // Beside a missing NIC, a link that is merely full is an effect.
    if (lacking.empty() || (link.valid() && result.state->stateOf(link) != LinkState::Up)) {
        finding.text += cause;
        finding.elements = culprit;
    }
    if (!lacking.empty())
        finding.text += lackSentence(result.fabric(), lacking);
    finding.elements.insert(finding.elements.end(), lacking.begin(), lacking.end());
    return {finding.isMean ? finding : ofShownDraw(result, finding)};
}

} // namespace

QString formatStepTime(double seconds) {
    return formatSeconds(seconds, 0);
}

std::vector<Finding> findingsOfJob(const Result& result, std::size_t index) {
    return findingsOfJob(result, index, jobSpreadsOf(result)[index]);
}

std::vector<Finding> jobFindings(const Result& result) {
    const std::vector<JobSpread> jobs = jobSpreadsOf(result);
    std::vector<Finding> findings;
    for (const std::size_t job : jobsHit(jobs))
        std::ranges::move(findingsOfJob(result, job, jobs[job]), std::back_inserter(findings));
    if (findings.empty() && result.jobs && result.jobs->healthy) {
        const Finding none{.text = Text::tr("No job is slowed."), .isMean = jobs.front().stepS.draws > 1};
        findings.push_back(none.isMean ? none : ofShownDraw(result, none));
    }
    if (result.jobs)
        std::ranges::move(speedUpFindings(*result.jobs), std::back_inserter(findings));
    return findings;
}

std::optional<Finding> collisionFinding(const Result& result, std::size_t index) {
    const std::optional<JobCollision> collision = collisionOfJob(*result.jobs, index);
    return collision ? std::optional(findingOf(result, index, *collision)) : std::nullopt;
}

std::optional<Finding> worstCollisionFinding(const Result& result) {
    std::optional<Finding> worst;
    double maxGpusWaiting = 0;
    for (std::size_t job = 0; result.jobs && job < result.jobs->reports.size(); ++job) {
        const std::optional<JobCollision> collision = collisionOfJob(*result.jobs, job);
        if (!collision)
            continue;
        const StepTime& step = result.jobs->reports[job].step;
        const double waiting =
            result.jobs->layout->jobs[job].gpus * step.exposedS[indexOf(collision->phase)] / step.totalS;
        if (waiting > maxGpusWaiting) {
            maxGpusWaiting = waiting;
            worst = findingOf(result, job, *collision);
        }
    }
    return worst;
}

QString describeJob(const Fabric& fabric, const Job& job) {
    const QString placement = job.placement == Placement::Packed      ? Text::tr("packed")
                              : job.placement == Placement::Scattered ? Text::tr("scattered")
                                                                      : Text::tr("on listed servers");
    const QString where =
        Text::tr("%1 × %2, %3.").arg(formatNumber(job.gpus), gpuFigures(fabric, job.gpu).name, placement);
    if (job.kind == JobKind::Unknown)
        return Text::tr("Shape unknown; %1").arg(where);
    if (job.isCollective())
        return Text::tr("%1 of %2; %3").arg(job.preset, formatBytes(job.bytes), where);
    QString sizes = QString("TP %1").arg(job.tensorParallel);
    if (job.contextParallel > 1)
        sizes += QString(", CP %1").arg(job.contextParallel);
    if (job.kind == JobKind::Training)
        sizes += QString(", PP %1, DP %2").arg(job.pipelineParallel).arg(job.dataParallel());
    if (job.expertParallel > 1)
        sizes += QString(", EP %1").arg(job.expertParallel);
    return Text::tr("%1B parameters; %2; %3").arg(formatTrimmed(parameterCount(job.model) / 1e9, 0), sizes, where);
}

QString describeNoSuggestion(const Job& job) {
    return Text::tr("None of the placements tried makes %1 faster at no greater cost to the other jobs.").arg(job.name);
}

QString describeSuggestion(const Fabric& fabric, const PlacementSuggestion& suggestion) {
    const Job& job = suggestion.jobs[suggestion.job];
    const QString servers =
        formatCount(static_cast<double>(suggestion.newServers), Text::tr("%1 new server"), Text::tr("%1 new servers"));
    const QString method = describePlacementMethod(suggestion);
    QStringList sentences{suggestion.spares.empty() ? Text::tr("Move %1: %2, with %3.").arg(job.name, method, servers)
                                                    : Text::tr("Replace only %1, with %2: %3.")
                                                          .arg(shortHostlist(fabric, suggestion.replaced), method,
                                                               shortHostlist(fabric, suggestion.spares))};
    for (std::size_t index = 0; index < suggestion.jobs.size(); ++index) {
        const QString change = describeStepChange(suggestion.jobs[index].name, suggestion.before[index].step.totalS,
                                                  suggestion.after[index].step.totalS);
        if (!change.isEmpty())
            sentences.insert(index == suggestion.job ? 1 : sentences.size(), change);
    }
    // Applying it moves the baseline too, so this is the last place that can say what the move costs.
    const double healthyS = suggestion.before[suggestion.job].healthyStepS;
    const double movedS = suggestion.after[suggestion.job].step.totalS;
    if (healthyS > 0 && movedS > healthyS && formatStepTime(movedS) != formatStepTime(healthyS))
        sentences << Text::tr("%1 is still slower (%2) than the %3 it took with nothing failed; once it has moved, "
                              "changes are measured from its new place.")
                         .arg(job.name, formatSlowdown(movedS / healthyS), formatStepTime(healthyS));
    if (suggestion.draws > 1)
        sentences << Text::tr("Times are means over %1 hash draws.").arg(suggestion.draws);
    return sentences.join(' ');
}

QString describeArrival(const Result& result, std::size_t index, const Result* before) {
    const JobLayout& layout = *result.jobs->layout;
    const JobReport& report = result.jobs->reports[index];
    const std::vector<JobSpread> after = jobSpreadsOf(result);
    const QString servers = shortHostlist(result.fabric(), serversOfRanks(result.fabric(), layout.ranks[index]));
    QStringList sentences{
        report.status == JobStatus::Stopped
            ? Text::tr("On %1 it would not run.").arg(servers) + causeSentence(*result.state, report.cause)
            : Text::tr("On %1 a step would take %2.").arg(servers, describeSpread(formatStepTime, after[index].stepS))};
    if (before == nullptr || !before->jobs || layout.jobs.size() == 1)
        return sentences.front();
    const std::vector<JobSpread> earlier = jobSpreadsOf(*before);
    for (std::size_t other = 0; other < std::min(after.size(), earlier.size()); ++other) {
        if (other != index && !isLuckOfDraws(*before, result, other))
            sentences << describeStepChange(layout.jobs[other].name, earlier[other].stepS.mean,
                                            after[other].stepS.mean);
    }
    sentences.removeAll(QString());
    if (sentences.size() == 1)
        sentences << Text::tr("The other jobs keep their step times.");
    return sentences.join(' ');
}

QString describeLackOfRoom(const Fabric& fabric, const std::vector<Job>& jobs, std::size_t index) {
    constexpr int maxNamed = 4;
    auto lacking = -static_cast<double>(fabric.gpus().total());
    for (const Job& job : jobs)
        lacking += job.gpus;
    if (lacking <= 0)
        return {};
    QStringList large;
    for (std::size_t other = 0; other < jobs.size(); ++other) {
        if (other != index && jobs[other].gpus >= lacking)
            large << jobs[other].name;
    }
    const QString lack = Text::tr("That is %1 too few.").arg(formatNumber(lacking));
    return large.isEmpty()
               ? lack
               : lack + ' ' +
                     Text::tr("Removing any one of these jobs would make room: %1.").arg(formatList(large, maxNamed));
}

Summary jobFigures(const Result& result) {
    const JobsResult none;
    const JobsResult& jobs = result.jobs ? *result.jobs : none;
    const auto stopped = std::ranges::count(jobs.reports, JobStatus::Stopped, &JobReport::status);
    Summary figures{
        countFigure("jobs_slowed", Text::tr("Jobs slowed"),
                    std::ranges::count(jobs.reports, JobStatus::Slowed, &JobReport::status), Better::Lower),
        countFigure("jobs_stopped", Text::tr("Jobs stopped"), stopped, Better::Lower),
        {"worst_job_slowdown", Text::tr("Worst job's slowdown"), Quantity::Ratio, jobs.worstSlowdown(), Better::Lower},
        {"gpu_hours_lost_per_day", Text::tr("GPU-hours lost a day"), Quantity::Count, jobs.gpuHoursLostPerDay(),
         Better::Lower, hitNote(result)}};
    if (stopped > 0) {
        figures[2].value.reset();
        figures[2].note = Text::tr("a job is stopped");
    }
    for (Figure& figure : figures) {
        if (!result.jobs) {
            figure.value.reset();
            figure.note = Text::tr("no jobs");
        }
    }
    return figures;
}

QStringList jobCaveats(const Result& result) {
    if (!result.jobs)
        return {};
    QStringList caveats{
        Text::tr("Step times are a model's estimate: compute efficiency and overlap are editable assumptions.")};
    caveats << hardwareNotes(*result.scenario) << placementNotes(result.fabric(), *result.jobs->layout);
    if (std::ranges::count(result.jobs->layout->jobs, JobKind::Unknown, &Job::kind) > 0)
        caveats << Text::tr("A job of unknown shape is timed by two test patterns, a ring and an exchange between its "
                            "halves. Its load, slowdown and GPU-hours are upper bounds, as if it never computed.");
    if (result.jobs->reports.size() > 1)
        caveats << Text::tr("Jobs are timed as if all were in the same phase at once.");
    const ShownPhase phase = result.scenario->workload.phase;
    caveats << collectiveNotes(*result.jobs);
    caveats << (phase == ShownPhase::Average
                    ? Text::tr("The jobs' loads are averages over a step; each phase peaks far higher.")
                    : Text::tr("The jobs' loads are those of one phase: %1.").arg(shownPhaseTitle(phase)));
    if (result.congestion && phase != ShownPhase::Average)
        caveats << Text::tr(
            "In the simulation each hop of a collective sends on its own, and does not wait for the others.");
    return caveats;
}

} // namespace closeup
