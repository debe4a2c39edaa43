#include "app/commands.h"
#include "app/console.h"
#include "app/scenario_options.h"
#include "app/study_delivery.h"
#include "core/base/text.h"
#include "core/fabric/names.h"
#include "core/io/studies/study_files.h"
#include "core/studies/sweep.h"

namespace closeup {
namespace {

RiskGroups riskGroupsFrom(const Arguments& arguments, const Fabric& fabric) {
    RiskGroups groups;
    arguments.forEach("--groups", [&](const QString& path) {
        const TextFile file = readTextFile(path);
        printWarnings(encodingWarnings(file));
        for (const RiskGroup& group : readRiskGroups(file, fabric))
            addToRiskGroup(groups, group.name, group.elements);
    });
    arguments.forEach("--group", [&](const QString& text) {
        const qsizetype equals = text.indexOf(u'=');
        if (equals < 1)
            throw InputError(Text::tr("write a name, \"=\" and its members, as in 'rack7=tor7 + tor8'"));
        addToRiskGroup(groups, text.first(equals), resolveName(fabric, text.sliced(equals + 1)));
    });
    return groups;
}

int runSweepCommand(const Arguments& arguments) {
    const Scenario scenario = scenarioFrom(arguments);
    SweepSettings settings{.groups = riskGroupsFrom(arguments, *scenario.fabric),
                           .within = elementsFrom(arguments, "--within", *scenario.fabric),
                           .pairs = arguments.has("--pairs")};
    const SweepKind usual = settings.groups.empty() ? SweepKind::Switch : SweepKind::Group;
    settings.each = static_cast<SweepKind>(arguments.choice("--each", sweepKindKeys(), static_cast<int>(usual)));
    if ((settings.each == SweepKind::Group) == settings.groups.empty())
        throw InputError(Text::tr("--each group goes with --groups or --group, and they with no other kind"));
    settings.mostGuidedPairs =
        arguments.whole("--most-pairs", 1, 1'000'000, static_cast<qint64>(settings.mostGuidedPairs));
    return deliverStudy(arguments, {headingOf(scenario)}, [&](const StudyControl& control, Report& report) {
        const SweepResultPtr sweep = runSweep(scenario, settings, control);
        report.details.emplace_back("guided", sweep->isGuided);
        return sweepReport(sweep);
    });
}

} // namespace

Command sweepCommand() {
    const Options own{sourceOption(),
                      {"--each", "KIND", Text::tr("What to fail in turn: %1 (switch)").arg(sweepKindKeys().join(", "))},
                      {"--within", "NAME", Text::tr("Only what lies in this, named as for --fail"), Use::Repeated},
                      {"--groups", "FILE", Text::tr("Risk groups, as a table of group and member"), Use::Repeated},
                      {"--group", "'NAME=A + B'", Text::tr("One risk group"), Use::Repeated},
                      {"--pairs", {}, Text::tr("Two at a time: every pair with --within, otherwise a guided search")},
                      {"--most-pairs", "N", Text::tr("How many pairs a guided search tries (2000)")}};
    return {"sweep", Text::tr("Fail each link, switch, server, plane or risk group in turn, and rank them"),
            own + studyOptions("sweep.csv, worst_loads.csv") + scenarioOptions(), runSweepCommand};
}

} // namespace closeup
