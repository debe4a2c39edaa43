#include "core/analysis/studies/drain.h"

#include "core/analysis/report/analysis.h"
#include "core/analysis/studies/study_report.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"

#include <cmath>

namespace closeup {
namespace {

DrainSettings drainSettingsFrom(const Arguments& arguments, const Fabric& fabric) {
    DrainSettings settings{arguments.elements("take", fabric),
                           {.maxCutOff = arguments.number("max_cut_off"),
                            .maxJobsStopped = arguments.number("max_stopped"),
                            .minBisectionShare = arguments.number("min_bisection") / 100,
                            .minDeliveredShare = arguments.number("min_delivered") / 100,
                            .maxSlowdown = 1 + arguments.number("max_slowdown") / 100,
                            .minUplinkShare = arguments.number("min_uplinks") / 100,
                            .confidence = arguments.number("confidence") / 100},
                           arguments.as<OneMore>("one_more")};
    if (settings.takenOut.empty())
        throw InputError(Text::tr("say what to take out, as in --take 'plane0.*'"));
    // What a script requires of the drain, it requires of every batch.
    const Summary ofEachCase = caseFigures({}, {});
    for (const QString& text : arguments.values("require")) {
        if (const Requirement condition(text); findFigure(ofEachCase, condition.key()) != nullptr)
            settings.limits.conditions.push_back(condition);
    }
    return settings;
}

Parameters drainLimitParameters() {
    const DrainLimits usual;
    const auto percent = [](const QString& key, const QString& title, double max, double share) {
        return Parameter{.key = key,
                         .title = title,
                         .type = Parameter::Type::Real,
                         .max = max,
                         .defaultValue = std::round(100 * share),
                         .unit = "%",
                         .valueName = "PERCENT"};
    };
    const auto count = [](const QString& key, const QString& title, double allowed) {
        return Parameter{
            .key = key, .title = title, .type = Parameter::Type::Real, .max = INT32_MAX, .defaultValue = allowed};
    };
    Parameter confidence = percent("confidence", Text::tr("Hash draws that must pass"), 100, usual.confidence);
    confidence.min = 1;
    return {
        percent("min_bisection", Text::tr("Bisection that must remain"), 100, usual.minBisectionShare),
        percent("min_delivered", Text::tr("Delivered bandwidth that must remain"), 100, usual.minDeliveredShare),
        percent("max_slowdown", Text::tr("A job's step may take longer by"), 1e6, usual.maxSlowdown - 1),
        count("max_cut_off", Text::tr("Endpoints that may be cut off"), usual.maxCutOff),
        count("max_stopped", Text::tr("Jobs that may stop"), usual.maxJobsStopped),
        percent("min_uplinks", Text::tr("Designed uplink capacity that each ToR must keep"), 100, usual.minUplinkShare),
        confidence};
}

} // namespace

Analysis drainAnalysis() {
    const auto run = [](const Scenario& scenario, const Arguments& arguments, const RunControl& control) {
        return drainReport(runDrain(scenario, drainSettingsFrom(arguments, *scenario.fabric), control));
    };
    return {.key = "drain",
            .title = Text::tr("Drain"),
            .summary = Text::tr("Say whether switches may be taken out, and split them into safe batches"),
            .introduction =
                Text::tr("May these switches be taken out tonight? Select them on the map, or type their names. "
                         "The planner checks them against your limits, also with one more failure, and splits "
                         "them into the fewest safe batches that it can find."),
            .parameters = {{.key = "take",
                            .title = Text::tr("Take out"),
                            .type = Parameter::Type::Names,
                            .help = Text::tr("What to take out, named as for --fail"),
                            .use = Parameter::Use::Repeated,
                            .blankMeans = Text::tr("The selection")},
                           {.key = "one_more",
                            .title = Text::tr("and survive the loss of"),
                            .type = Parameter::Type::Choice,
                            .defaultValue = static_cast<int>(DrainSettings().oneMore),
                            .choices = oneMoreKeys(),
                            .choiceTitles = {Text::tr("Nothing more"), Text::tr("Any switch"),
                                             Text::tr("Any switch or link")},
                            .help = Text::tr("The further failure to survive; links include switches"),
                            .valueName = "KIND"}},
            .run = run,
            .disregard = disregardSimulation,
            .more = {Text::tr("Limits"), Text::tr("All but the uplinks are measured against the fabric as it is now."),
                     drainLimitParameters()}};
}

} // namespace closeup
