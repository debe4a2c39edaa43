#include "core/analysis/findings/collective_notes.h"

#include "core/model/base/text.h"

#include <algorithm>

namespace closeup {
namespace {

constexpr double noticeableGain = 0.001;
constexpr int maxJobsNamed = 3;

QStringList failoverNotes(const JobsResult& jobs) {
    const JobLayout& layout = *jobs.layout;
    const auto hasSpareLink = [&](NodeId rank) { return jobs.routes->fabric().arcsFrom(rank).size() > 1; };
    QStringList surviving;
    QStringList stopping;
    for (std::size_t job = 0; job < layout.jobs.size(); ++job) {
        if (std::ranges::any_of(layout.ranks[job], hasSpareLink))
            (layout.jobs[job].portFailover ? surviving : stopping) << layout.jobs[job].name;
    }
    QStringList notes;
    if (!surviving.isEmpty())
        notes << Text::tr("NIC ports are taken to be bonded or to fail over for %1, so losing one only slows it. "
                          "NCCL does not fail over by default; with port_failover=off the job stops.")
                     .arg(formatList(surviving, maxJobsNamed));
    if (!stopping.isEmpty())
        notes << Text::tr("NIC ports do not fail over for %1 (port_failover=off), so losing one stops it.")
                     .arg(formatList(stopping, maxJobsNamed));
    return notes;
}

QString connectionsNote(const std::vector<Job>& jobs) {
    return formatCount(std::ranges::min_element(jobs, {}, &Job::connections)->connections,
                       Text::tr("Jobs open at least %1 connection on each NIC."),
                       Text::tr("Jobs open at least %1 connections on each NIC, each hashed on its own."));
}

} // namespace

QString usedAlgorithmKey(Algorithm algorithm) {
    return algorithm == Algorithm::Auto ? "direct" : algorithmKeys().at(static_cast<int>(algorithm));
}

QString usedAlgorithmTitle(Algorithm algorithm) {
    return QStringList{Text::tr("direct"), Text::tr("ring"), Text::tr("tree"), "NVLS"}.at(static_cast<int>(algorithm));
}

QString describeAlgorithms(const JobLayout& layout, std::size_t job) {
    QStringList parts;
    for (const JobPhase phase : allPhases) {
        const Algorithm algorithm = layout.algorithms[job][indexOf(phase)];
        if (algorithm == Algorithm::Auto)
            continue;
        parts << (phase == JobPhase::Collective
                      ? usedAlgorithmTitle(algorithm)
                      : Text::tr("%1 for %2").arg(usedAlgorithmTitle(algorithm), phaseTitle(phase)));
    }
    return Text::tr("Algorithm: %1.").arg(parts.isEmpty() ? usedAlgorithmTitle(Algorithm::Auto) : parts.join(", "));
}

QStringList collectiveNotes(const JobsResult& jobs) {
    QStringList notes = failoverNotes(jobs);
    if (jobs.routes->router->routing().dependsOnSeed && !jobs.reports.empty())
        notes << connectionsNote(jobs.layout->jobs);
    return notes;
}

std::vector<Finding> speedUpFindings(const JobsResult& jobs) {
    if (jobs.routes->router->routing().keepsOnePath)
        return {};
    const bool isAnyHit =
        std::ranges::any_of(jobs.reports, [](const JobReport& report) { return report.status != JobStatus::Ok; });
    const QString reason =
        isAnyHit ? Text::tr("Jobs that the failure hits leave it more room, or its traffic is now spread more evenly.")
                 : Text::tr("That is no gain from the failure. The model sprays without regard to other traffic, and "
                            "here that happens to suit the damaged fabric better. Switches that follow the load would "
                            "do at least as well on the healthy one.");
    std::vector<Finding> findings;
    for (std::size_t job = 0; job < jobs.reports.size(); ++job) {
        if (const double gain = 1 - jobs.reports[job].slowdown; gain > noticeableGain)
            findings.push_back({Text::tr("The step of %1 is %2 shorter than on the healthy fabric.")
                                    .arg(jobs.layout->jobs[job].name, formatPercent(gain)) +
                                ' ' + reason});
    }
    return findings;
}

} // namespace closeup
