#include "app/command.h"
#include "app/delivery.h"
#include "app/input_notes.h"
#include "app/scenario_options.h"
#include "core/analysis/analyses/compare.h"
#include "core/analysis/report/requirement.h"
#include "core/io/report/report_writers.h"
#include "core/io/scenario/scenario_file.h"
#include "core/io/scenario/shared_workload.h"
#include "core/io/scenario/source.h"
#include "core/model/base/text.h"

namespace closeup {
namespace {

std::vector<Contender> varied(const std::vector<Contender>& contenders, const QString& variation, bool keepsNames) {
    const QString key = variation.section(u'=', 0, 0);
    const QStringList values = variation.section(u'=', 1).split(u',');
    if (values.size() < 2)
        throw InputError(Text::tr("\"%1\" is not KEY=VALUE,VALUE, such as routing.mode=ecmp,spray").arg(variation));
    std::vector<Contender> all;
    for (const Contender& contender : contenders) {
        for (const QString& value : values) {
            if (all.size() == maxCompared)
                throw InputError(Text::tr("at most %1 scenarios can be compared").arg(maxCompared));
            const QString setting = key + u'=' + value;
            all.push_back(
                {keepsNames ? contender.name + ' ' + setting : setting, withSetting(contender.scenario, setting)});
        }
    }
    return all;
}

std::vector<Contender> contendersFrom(const Arguments& arguments) {
    const QStringList sources = arguments.values("source");
    if (sources.isEmpty() || std::cmp_greater(sources.size(), maxCompared))
        throw InputError(Text::tr("give from 1 to %1 sources to compare").arg(maxCompared));
    std::vector<Contender> contenders;
    for (const QString& source : sources)
        contenders.push_back(
            {source, openWithOptions(source, arguments,
                                     {.variesScenario = arguments.has("vary") || sources.size() > 1, .measures = true})
                         .scenario});
    if (arguments.has("own_traffic") && sources.size() == 1)
        tellIdleOption("--own-traffic", Text::tr("there is only one source"));
    if (contenders.size() == 1 && !contenders.front().scenario.rivals.list.empty() && !arguments.has("vary"))
        return contendersOf(contenders.front().scenario,
                            Text::tr("Add --set compare.same_workload=false to leave each its own."));
    // With --traffic or --job, every source has been given the same already, read against its own names.
    if (!arguments.has("own_traffic") && !arguments.has("traffic") && !arguments.has("job"))
        shareWorkload(contenders, Text::tr("Give all one with --traffic or --job, or pass --own-traffic."));
    arguments.forEach(
        "vary", [&](const QString& variation) { contenders = varied(contenders, variation, contenders.size() > 1); });
    if (contenders.size() == 1)
        contenders = healthyAndNow(contenders.front().scenario);
    if (contenders.size() == 1)
        throw InputError(Text::tr("there is nothing to compare with: give a second source, --vary or a failure"));
    return contenders;
}

/// A condition on a key with no letter must hold for every scenario.
Arguments withLetteredRequirements(Arguments arguments, std::size_t columnCount) {
    QStringList lettered;
    for (const QString& text : arguments.values("require")) {
        const Requirement requirement(text);
        const QString head = requirement.key().section(u'.', 0, 0);
        const bool hasLetter = head.size() == 1 || head.endsWith("_vs_a");
        for (std::size_t column = 0; column < (hasLetter ? 1 : columnCount); ++column)
            lettered << (hasLetter ? QString() : columnLetter(column) + u'.') + requirement.text();
    }
    arguments.set("require", lettered);
    return arguments;
}

int runCompare(const Arguments& given) {
    std::vector<Contender> contenders = contendersFrom(given);
    std::vector<Fact> names;
    for (std::size_t column = 0; column < contenders.size(); ++column) {
        names.push_back({columnLetter(column) + ".name", contenders[column].name});
        contenders[column].name.prepend(columnLetter(column) + ": ");
    }
    Arguments arguments = withLetteredRequirements(given, contenders.size());
    arguments.attachment = ContenderSource([&] { return contenders; });
    const Analysis& compare = analysisNamed("compare");
    Report report = runInTerminal(arguments, [&](const RunControl& control) {
        return compare.run(contenders.front().scenario, arguments, control);
    });
    report.title.clear();
    report.facts = names;
    return deliver(arguments, report,
                   arguments.has("out") ? csvFiles(arguments.text("out"), report, compare.output)
                                        : std::vector<OutputFile>());
}

} // namespace

Command compareCommand() {
    const Parameters own{
        sourceOption(Use::Repeated),
        option("vary", "KEY=A,B", Text::tr("Take each source with each of these values of a setting"), Use::Repeated),
        option("own_traffic", {}, Text::tr("Leave each source its own traffic, jobs and seed")),
        option("out", "DIR", Text::tr("Write compare.csv and link_changes.csv"))};
    return {"compare", analysisNamed("compare").summary, own + scenarioOptions() + reportOptions(), runCompare};
}

} // namespace closeup
