#include "core/report/assessment.h"

#include "core/base/text.h"

#include <algorithm>
#include <set>

namespace closeup {

Failures ChangeAssessment::newFailures() const {
    std::set<std::pair<Element, double>> old;
    for (const Failure& failure : before->scenario->failures)
        old.emplace(failure.element, failure.degradedGbps);
    Failures added = after.result->scenario->failures;
    std::erase_if(added, [&](const Failure& each) { return old.contains({each.element, each.degradedGbps}); });
    return added;
}

ChangeAssessment assessChange(ChangeRequest request, CompareOptions options) {
    Scenario after = request.scenario;
    Scenario before = request.baseline.value_or(healthyTwin(after));
    QString meaning = request.baseline ? Text::tr("\"Before\" is the pinned baseline.")
                                       : Text::tr("\"Before\" is the same scenario with nothing failed.");
    const auto drain = std::ranges::find(request.studies, "drain", &ReportedStudy::key);
    const bool isOfDrain = drain != request.studies.end();
    if (isOfDrain) {
        before = after;
        before.failures = drain->startedFrom;
        after.failures = drain->report.tables.at(0).failuresOf(0);
        meaning = Text::tr("\"Before\" is the fabric as it is now, and \"after\" has all of the drain out at once.");
    }

    ChangeAssessment assessment{std::move(request)};
    assessment.isOfDrain = isOfDrain;
    assessment.beforeMeaning = meaning;
    assessment.after = evaluatePair(after, {.earlier = options.earlier, .stop = options.stop});
    options.earlier.insert(options.earlier.end(), {assessment.after.result, assessment.after.healthy});
    assessment.before = inputsOf(before) == inputsOf(after)
                            ? assessment.after.result
                            : evaluate(before, {.earlier = options.earlier, .stop = options.stop});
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
