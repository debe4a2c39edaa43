#include "core/analysis/search/candidates.h"
#include "core/analysis/search/search_report.h"
#include "core/model/base/error.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"
#include "core/model/design/chip_catalogue.h"
#include "core/model/fabric/gpu_catalogue.h"
#include "core/model/jobs/job_spec.h"

#include <algorithm>

namespace closeup {
namespace {

/// The values of a list such as "h100,b200", each read as the designer's parameter `designKey` is.
std::vector<int> listedChoices(const Arguments& arguments, const QString& key, const QString& designKey,
                               const std::vector<int>& otherwise) {
    Parameter one = parameterNamed(designParameters(), designKey);
    one.choices.removeAll("custom");
    std::vector<int> values;
    arguments.forEach(key, [&](const QString& list) {
        for (const QString& text : list.split(u',')) {
            if (const auto value = static_cast<int>(one.parse(text.trimmed().toLower()));
                std::ranges::count(values, value) == 0)
                values.push_back(value);
        }
    });
    return values.empty() ? otherwise : values;
}

Workload searchedWorkload(const Scenario& scenario, const Arguments& arguments) {
    Workload workload = arguments.has("job") ? Workload() : scenario.workload;
    arguments.forEach("job",
                      [&](const QString& spec) { workload = withJob(workload, parseJob(*scenario.fabric, spec)); });
    if (workload.jobs.empty())
        throw InputError(Text::tr("there is no job to time the designs by; give one such as moe:gpus=32768"));
    // No design has the servers that they name.
    for (Job& job : workload.jobs) {
        if (job.placement == Placement::Listed)
            setPlacement(*scenario.fabric, job, "packed");
    }
    return workload;
}

SearchSpace searchSpaceOf(const Scenario& scenario, const Workload& workload, const Arguments& arguments) {
    double jobGpus = 0;
    for (const Job& job : workload.jobs)
        jobGpus += job.gpus;
    SearchSpace space{.gpus = static_cast<int>(arguments.number("gpus", std::min<double>(jobGpus, limits::endpoints)))};
    space.jobs = workload.jobs;
    if (jobGpus > space.gpus)
        throw InputError(Text::tr("the jobs need %1 GPUs, and the designs are of %2")
                             .arg(formatNumber(jobGpus), formatNumber(space.gpus)));
    const GpuModel asked = workload.jobs.front().gpu;
    const GpuModel usual = asked != GpuModel::Auto ? asked : scenario.fabric->traits().gpu;
    for (const int model : listedChoices(arguments, "gpu", "gpu", {0}))
        space.gpuModels.push_back(model == 0 ? usual : static_cast<GpuModel>(model));
    for (int chip = 0; chip < std::ssize(chipCatalogue()); ++chip)
        space.chips.push_back(chip);
    space.chips = listedChoices(arguments, "chips", "chip", space.chips);
    space.tiers = listedChoices(arguments, "tiers", "tiers", space.tiers);
    space.nicPorts = listedChoices(arguments, "nic_ports", "nic_ports", space.nicPorts);
    return space;
}

Report runSearch(const Scenario& scenario, const Arguments& arguments, const RunControl& control) {
    DesignSearch search;
    search.workload.workload = searchedWorkload(scenario, arguments);
    search.workload.seed = scenario.seed;
    search.workload.draws = withDraw(scenario, 0).draws;
    search.workload.parts = scenario.parts;
    search.maxCost = arguments.number("max_cost", unlimited);
    search.maxPowerKw = arguments.number("max_power_kw", unlimited);
    const SearchSpace space = searchSpaceOf(scenario, search.workload.workload, arguments);
    search.candidates = candidateDesigns(space);
    if (search.candidates.empty())
        throw InputError(Text::tr("none of these chips holds %1 GPUs in these tiers, at the speed of the GPU's NIC")
                             .arg(formatNumber(space.gpus)));
    const auto reportOf = [&](const DesignSearch& found) {
        Report report = searchReport(found);
        const GpuFigures& gpu = gpuFigures(space.gpuModels.front());
        if (!arguments.has("gpu"))
            report.paragraphs.emplace_back(Text::tr("No GPU was chosen, so every design has the %1, with a NIC of %2.")
                                               .arg(gpu.name, formatRate(gpu.nicGbps)));
        return report;
    };
    return reportOf(runDesignSearch(search, control, [&](const DesignSearch& partial) {
        if (control.onPartial && !partial.designs.empty())
            control.onPartial(reportOf(partial));
    }));
}

Parameter listParameter(const QString& key, const QString& title, const QString& help, const QString& blankMeans) {
    return {.key = key,
            .title = title,
            .help = help,
            .valueName = "A,B",
            .use = Parameter::Use::Repeated,
            .blankMeans = blankMeans};
}

} // namespace

Analysis searchAnalysis() {
    using enum Parameter::Type;
    const QString all = Text::tr("All");
    return {.key = "search",
            .title = Text::tr("Design search"),
            .summary = Text::tr("Try the designs that fit, and find those that no other beats"),
            .introduction = Text::tr(
                "Which network should this workload get? This tries chips, tiers, planes and oversubscription, "
                "and plots cost and power against step time and the worst failure. Click a design to open it, "
                "or select several and compare them."),
            .parameters = {{.key = "gpus",
                            .title = Text::tr("GPUs"),
                            .type = Whole,
                            .min = 1,
                            .max = limits::endpoints,
                            .help = Text::tr("The size of the designs; by default, that of the jobs"),
                            .blankMeans = Text::tr("The jobs'")},
                           {.key = "job",
                            .title = Text::tr("Job"),
                            .help = Text::tr("A job to time, such as moe:gpus=32768"),
                            .valueName = "SPEC",
                            .use = Parameter::Use::Repeated,
                            .blankMeans = Text::tr("The scenario's")},
                           listParameter("gpu", Text::tr("GPU"), Text::tr("The GPU, such as h100; a list lets it vary"),
                                         Text::tr("The scenario's"))},
            .run = runSearch,
            .disregard = [](Scenario& scenario) { scenario = {}; },
            .buildsFabrics = true,
            .appliesTo = [](const Scenario& scenario) { return !scenario.workload.jobs.empty(); },
            .more = {Text::tr("Limits"),
                     Text::tr("A design over a limit is left out. Separate the items of a list with commas."),
                     {listParameter("chips", Text::tr("Chips"),
                                    Text::tr("The chips to try, such as tomahawk5,quantum2"), all),
                      listParameter("tiers", Text::tr("Tiers"), Text::tr("The numbers of tiers to try"), "2,3"),
                      listParameter("nic_ports", Text::tr("Ports per NIC"),
                                    Text::tr("The numbers of planes to split a NIC over"), "1,2,4,8"),
                      {.key = "max_cost",
                       .title = Text::tr("Budget"),
                       .type = Real,
                       .min = 1,
                       .max = 1e13,
                       .unit = "$",
                       .help = Text::tr("The most that the network may cost, in dollars"),
                       .blankMeans = Text::tr("No limit")},
                      {.key = "max_power_kw",
                       .title = Text::tr("Power"),
                       .type = Real,
                       .min = 0.001,
                       .max = 1e9,
                       .unit = "kW",
                       .help = Text::tr("The most that the network may draw"),
                       .blankMeans = Text::tr("No limit")}}}};
}

} // namespace closeup
