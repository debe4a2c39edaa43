#include "ui/jobs/job_overlays.h"

#include "core/base/text.h"
#include "core/workload/timing.h"
#include "ui/theme/theme.h"

#include <algorithm>

namespace closeup {
namespace {

/// The last of the category colours is a grey, which would pass for idle.
constexpr int jobHues = 7;
constexpr int jobShades = 3;
constexpr std::size_t mostJobsInLegend = 8;

QString rankReadOut(const JobLayout& layout, NodeId node) {
    if (node.value >= layout.jobOf.size())
        return {};
    if (layout.jobOf[node] < 0)
        return Text::tr("In no job");
    const Job& job = layout.jobs[layout.jobOf[node]];
    const int stage = stageOf(job, layout.rankOf[node]);
    const QString rank = Text::tr("%1, rank %2").arg(job.name, QString::number(layout.rankOf[node]));
    if (job.kind == JobKind::Inference)
        return rank + ", " + (stage == 0 ? Text::tr("prefill") : Text::tr("decode"));
    return stageCount(job) > 1 ? rank + ", " + Text::tr("stage %1").arg(stage) : rank;
}

/// `categoryOf` takes a rank's job and number.
Coloring colorRanks(const OverlayInput& input, const std::function<int(int job, int rank)>& categoryOf) {
    const FabricState& state = *input.result->state;
    const JobLayoutPtr layout = input.result->jobs ? input.result->jobs->layout : nullptr;
    std::vector<QColor> colors(jobHues * jobShades);
    for (std::size_t index = 0; index < colors.size(); ++index)
        colors[index] = jobColor(index, *input.theme);
    const auto levelOfNode = [&](NodeId node) -> Level {
        if (!layout || !state.fabric().isEndpoint(node) || layout->jobOf[node] < 0)
            return 0;
        return static_cast<Level>(1 + categoryOf(layout->jobOf[node], layout->rankOf[node]) % colors.size());
    };
    Coloring coloring = colorArcs(state, Palette::categories(*input.theme, colors, 0.3F),
                                  [&](ArcId arc) { return levelOfNode(state.fabric().link(linkOf(arc)).lower); });
    colorNodes(coloring, state, levelOfNode);
    coloring.switchesShowLinks = false;
    if (layout)
        coloring.nodeReadOut = [layout](NodeId node) { return rankReadOut(*layout, node); };
    else
        coloring.notice = Text::tr("There are no jobs. Add one in the Jobs tab.");
    return coloring;
}

} // namespace

QColor jobColor(std::size_t job, const Theme& theme) {
    // The second blue comes last.
    constexpr std::array<int, jobHues> categories{0, 1, 2, 3, 6, 5, 4};
    const QColor hue = blend(categoryColor(categories[job % jobHues]), theme.canvas, 0.15);
    const std::size_t shade = job / jobHues % jobShades;
    return shade == 0 ? hue : blend(hue, shade == 1 ? theme.text : theme.canvas, 0.45);
}

Coloring colorJobs(const OverlayInput& input) {
    Coloring coloring = colorRanks(input, [](int job, int) { return job; });
    coloring.legend.title = Text::tr("Job");
    const std::size_t count = input.result->jobs ? input.result->jobs->reports.size() : 0;
    for (std::size_t job = 0; job < std::min(count, mostJobsInLegend); ++job) {
        const JobStatus status = input.result->jobs->reports[job].status;
        const QString& name = input.result->jobs->layout->jobs[job].name;
        coloring.legend.swatches.emplace_back(
            jobColor(job, *input.theme), status == JobStatus::Ok ? name : name + " (" + jobStatusTitle(status) + ')');
    }
    if (count > mostJobsInLegend)
        coloring.legend.swatches.back().second += Text::tr(", and %1 more").arg(count - mostJobsInLegend);
    coloring.legend.swatches.emplace_back(coloring.color(0), Text::tr("none"));
    return coloring;
}

Coloring colorStages(const OverlayInput& input) {
    const std::vector<Job> none;
    const std::vector<Job>& jobs = input.result->jobs ? input.result->jobs->layout->jobs : none;
    Coloring coloring = colorRanks(input, [&](int job, int rank) { return stageOf(jobs[job], rank) % jobHues; });
    int stages = 0;
    for (const Job& job : jobs)
        stages = std::max(stages, stageCount(job));
    coloring.legend.title = Text::tr("Pipeline stage");
    for (int stage = 0; stage < std::min(stages, jobHues); ++stage)
        coloring.legend.swatches.emplace_back(jobColor(stage, *input.theme), QString::number(stage));
    if (stages > jobHues)
        coloring.legend.swatches.back().second += Text::tr(", repeating");
    return coloring;
}

} // namespace closeup
