#include "core/analysis/report/assessment.h"

#include "core/analysis/studies/drain.h"
#include "core/engine/evaluate/draws.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "core/model/scenario/found_in_file.h"

#include <algorithm>
#include <set>

namespace closeup {
namespace {

void includeDesignAnalyses(ChangeRequest& request, const RunControl& control) {
    QStringList keys{"bill"};
    if (request.withMeasures && request.scenario.fabric->switchCount() > 0)
        keys << "sweep";
    for (const QString& key : keys) {
        if (std::ranges::count(request.analyses, key, &ReportedAnalysis::key) == 0)
            request.include(analysisNamed(key), Arguments(analysisNamed(key).allParameters()), control);
    }
}

} // namespace

void ChangeRequest::include(const Analysis& analysis, const Arguments& arguments, const RunControl& control) {
    try {
        analyses.push_back({analysis.key, scenario.failures, analysis.run(scenario, arguments, control)});
    } catch (const InputError& error) {
        throw InputError(error.where(), Text::tr("%1: %2").arg(analysis.title, error.cause()));
    }
}

const DrainResult* ChangeRequest::drain() const {
    const auto found = std::ranges::find(analyses, "drain", &ReportedAnalysis::key);
    return found == analyses.end() ? nullptr : std::any_cast<DrainResult>(&found->report.outcome);
}

QStringList ChangeRequest::headlines() const {
    QStringList lines;
    for (const ReportedAnalysis& analysis : analyses) {
        if (!analysis.report.headline.isEmpty())
            lines.insert(analysis.key == "drain" ? 0 : lines.size(),
                         analysisNamed(analysis.key).title + " · " + analysis.report.headline);
    }
    return lines;
}

bool ChangeAssessment::isOfDesign() const {
    return !hasChange() && request.drain() == nullptr && request.scenario.failures.empty();
}

Failures ChangeAssessment::newFailures() const {
    std::set<std::tuple<Element, double, bool>> old;
    for (const Failure& failure : before->scenario->failures)
        old.emplace(failure.element, failure.degradedGbps, failure.isFound);
    Failures added = after.result->scenario->failures;
    std::erase_if(added,
                  [&](const Failure& each) { return old.contains({each.element, each.degradedGbps, each.isFound}); });
    return added;
}

ChangeAssessment assessChange(ChangeRequest request, CompareOptions options) {
    Scenario after = request.scenario;
    Scenario before = request.baseline.value_or(healthyTwin(after));
    QString meaning = request.baseline ? Text::tr("\"Before\" is the pinned baseline.")
                                       : Text::tr("\"Before\" is the same scenario with nothing failed.");
    // What was in the file is no part of a change that is made on top of it.
    if (const Failures found = foundIn(after); !request.baseline && !found.empty() && found != after.failures) {
        before.failures = found;
        meaning = Text::tr("\"Before\" is the fabric as it was found in its file.");
    }
    if (const DrainResult* drain = request.drain()) {
        // A close verdict takes extra draws, and the figures under it must be of the same ones.
        if (drain->dependsOnDraw)
            after.draws.count = drain->allAtOnce.alone.draws();
        before = after;
        before.failures = drain->present.scenario->failures;
        after.failures = withFailed(before.failures, drain->allAtOnce.alone.takenOut);
        meaning = Text::tr("\"Before\" is the fabric as it is now, and \"after\" has all of the drain out at once.");
    }

    ChangeAssessment assessment{std::move(request)};
    assessment.beforeMeaning = meaning;
    assessment.after = withAllDraws(evaluatePair(after, {.earlier = options.earlier, .stop = options.stop}),
                                    {.earlier = options.earlier, .stop = options.stop});
    options.earlier.insert(options.earlier.end(), {assessment.after.result, assessment.after.healthy});
    assessment.before = assessment.after.result;
    if (inputsOf(before) != inputsOf(after)) {
        const ResultPtr shown = evaluate(before, {.earlier = options.earlier, .stop = options.stop});
        assessment.before =
            attachDraws(shown, evaluateDraws(shown, {.earlier = options.earlier, .stop = options.stop}));
    }
    if (assessment.isOfDesign())
        includeDesignAnalyses(assessment.request, {.stop = options.stop, .earlier = options.earlier});
    if (assessment.request.withMeasures) {
        options.earlier.push_back(assessment.before);
        options.withOverview = false;
        std::vector<Contender> columns;
        if (assessment.hasChange())
            columns.push_back({Text::tr("Before"), before});
        columns.push_back({assessment.hasChange() ? Text::tr("After") : Text::tr("Value"), after});
        assessment.measures = compareScenarios(std::move(columns), options);
    }
    return assessment;
}

} // namespace closeup
