#include "app/commands.h"
#include "app/scenario_options.h"
#include "app/study_delivery.h"
#include "core/base/text.h"
#include "core/studies/repairs.h"

namespace closeup {
namespace {

int runRepairsCommand(const Arguments& arguments) {
    const Scenario scenario = scenarioFrom(arguments);
    const RepairSettings settings{repairGoalAt(arguments.choice("--by", repairGoalKeys(), 0))};
    return deliverStudy(arguments, {headingOf(scenario)}, [&](const StudyControl& control, Report&) {
        return repairsReport(runRepairs(scenario, settings, control));
    });
}

} // namespace

Command repairsCommand() {
    const Option goal{"--by", "GOAL", Text::tr("What to win back first: %1 (all)").arg(repairGoalKeys().join(", "))};
    return {"repairs", Text::tr("Order the repairs so as to win back the most soonest"),
            Options{sourceOption(), goal} + studyOptions("repairs.csv, degraded.csv") + scenarioOptions(),
            runRepairsCommand};
}

} // namespace closeup
