#include "core/io/results/job_table.h"

#include "core/base/text.h"
#include "core/fabric/hostlist.h"
#include "core/fabric/names.h"
#include "core/io/text/csv_writer.h"
#include "core/scenario/job_findings.h"
#include "core/workload/placement.h"
#include "core/workload/timing.h"

namespace closeup {
namespace {

Json::Object jobRecord(const Fabric& fabric, const Job& job, const JobReport& report,
                       const std::vector<NodeId>& ranks) {
    const StepTime& step = report.step;
    const bool runs = report.status != JobStatus::Stopped;
    const bool computes = runs && !job.isCollective();
    const auto only = [](bool has, double value) { return has ? Json(value) : Json(); };
    const auto linkText = [&](LinkId link) { return link.valid() ? Json(nameOf(fabric, link)) : Json(); };
    const auto listText = [&](const Elements& servers) {
        return servers.empty() ? Json() : Json(hostlistOf(fabric, servers));
    };
    Elements replaced;
    Elements spares;
    for (const Replacement& replacement : report.replacements) {
        replaced.push_back(replacement.server);
        if (replacement.spare)
            spares.push_back(*replacement.spare);
    }
    const ArcId bottleneck = report.bottlenecks[indexOf(report.worstPhase)];
    Json::Object record{{"name", job.name},
                        {"status", jobStatusKey(report.status)},
                        {"step_s", only(runs, step.totalS)},
                        {"healthy_step_s", only(report.healthyStepS > 0, report.healthyStepS)},
                        {"slowdown", only(runs, report.slowdown)},
                        {"gpu_hours_lost_per_day", report.gpuHoursLostPerDay},
                        {"cause_link", linkText(report.cause)},
                        {"bottleneck_link", linkText(bottleneck.valid() ? linkOf(bottleneck) : LinkId())},
                        {"replace_servers", listText(replaced)},
                        {"nearest_spares", listText(spares)},
                        {"alone_step_s", only(runs, report.aloneStepS)},
                        {"neighbour_slowdown", only(runs, report.neighbourSlowdown())},
                        {"preset", job.preset},
                        {"gpus", job.gpus},
                        {"tokens_per_s", only(computes, step.tokensPerS)},
                        {"mfu", only(computes, step.mfu)},
                        {"algbw_gb_per_s", only(runs && job.isCollective(), step.algorithmGBps)},
                        {"busbw_gb_per_s", only(runs && job.isCollective(), step.busGBps)},
                        {"compute_s", only(computes, step.computeS)},
                        {"bubble_s", only(computes, step.bubbleS)}};
    for (const JobPhase phase : allPhases) {
        if (phase == JobPhase::Collective)
            continue;
        record.emplace_back(phaseKey(phase) + "_s", only(computes, step.communicationS[indexOf(phase)]));
        record.emplace_back(phaseKey(phase) + "_exposed_s", only(computes, step.exposedS[indexOf(phase)]));
    }
    record.emplace_back("servers", listText(serversOfRanks(fabric, ranks)));
    return record;
}

} // namespace

Json::Array jobsJson(const Result& result) {
    Json::Array records;
    for (std::size_t job = 0; result.jobs && job < result.jobs->reports.size(); ++job) {
        const JobLayout& layout = *result.jobs->layout;
        records.emplace_back(
            jobRecord(result.fabric(), layout.jobs[job], result.jobs->reports[job], layout.ranks[job]));
    }
    return records;
}

QByteArray jobsCsv(const Result& result) {
    QStringList headings;
    for (const auto& [key, value] : jobRecord(result.fabric(), {}, {}, {}))
        headings << key;
    CsvWriter csv(headings);
    for (const Json& record : jobsJson(result)) {
        for (const auto& [key, value] : record.members()) {
            if (value.isNull())
                csv.blank();
            else if (value.isText())
                csv.text(value.text());
            else
                csv.number(value.number());
        }
        csv.endRow();
    }
    return csv.bytes();
}

QList<QStringList> jobRows(const Result& result) {
    QList<QStringList> rows{{Text::tr("Job"), Text::tr("GPUs"), Text::tr("Status"), Text::tr("Step"),
                             Text::tr("Failures"), Text::tr("Neighbours"), Text::tr("Speed"),
                             Text::tr("Where the time goes")}};
    for (std::size_t index = 0; result.jobs && index < result.jobs->reports.size(); ++index) {
        const Job& job = result.jobs->layout->jobs[index];
        const JobReport& report = result.jobs->reports[index];
        const StepTime& step = report.step;
        rows << QStringList{job.name, formatNumber(job.gpus), jobStatusTitle(report.status)};
        if (report.status == JobStatus::Stopped) {
            rows.last().resize(rows.first().size());
            continue;
        }
        QStringList parts;
        for (const StepPart& part : job.isCollective() ? std::vector<StepPart>() : stepParts(step))
            parts << part.title + ' ' + formatDuration(part.exposedS);
        rows.last() << formatStepTime(step.totalS) << formatSlowdown(report.slowdown)
                    << formatSlowdown(report.neighbourSlowdown()) << speedText(job, step) << parts.join(", ");
    }
    return rows;
}

} // namespace closeup
