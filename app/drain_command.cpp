#include "app/commands.h"
#include "app/drain_options.h"
#include "app/scenario_options.h"
#include "app/study_delivery.h"
#include "core/base/text.h"

namespace closeup {
namespace {

int runDrainCommand(const Arguments& arguments) {
    const Scenario scenario = scenarioFrom(arguments);
    const DrainSettings settings = drainSettingsFrom(arguments, *scenario.fabric);
    return deliverStudy(arguments, {headingOf(scenario)}, [&](const StudyControl& control, Report&) {
        return drainReport(runDrain(scenario, settings, control));
    });
}

} // namespace

Command drainCommand() {
    return {"drain", Text::tr("Say whether switches may be taken out, and split them into safe batches"),
            Options{sourceOption()} + drainOptions() + studyOptions("drain.csv") + scenarioOptions(), runDrainCommand};
}

} // namespace closeup
