#include "core/analysis/tours/views.h"

#include "core/engine/evaluate/draws.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"

#include <algorithm>

namespace closeup {
namespace {

const std::vector<SavedView>& requireViews(const Scenario& scenario) {
    if (scenario.presentation.views.empty())
        throw InputError(Text::tr("this scenario has no saved views"));
    return scenario.presentation.views;
}

} // namespace

Scenario withView(Scenario scenario, const SavedView& view) {
    const Conditions own = scenario.presentation.setAside.value_or(conditionsOf(scenario));
    const Conditions& shown = view.conditions ? *view.conditions : own;
    scenario.presentation.setAside = shown == own ? std::nullopt : std::optional(own);
    scenario.failures = view.failures;
    return withConditions(std::move(scenario), shown);
}

bool isAsInView(const Scenario& scenario, const SavedView& view) {
    const Scenario shown = withView(scenario, view);
    return shown.failures == scenario.failures && conditionsOf(shown) == conditionsOf(scenario);
}

const SavedView& findView(const Scenario& scenario, const QString& titleOrNumber) {
    const std::vector<SavedView>& views = requireViews(scenario);
    if (const auto titled = std::ranges::find(views, titleOrNumber, &SavedView::title); titled != views.end())
        return *titled;
    if (const std::size_t number = titleOrNumber.toUInt(); number >= 1 && number <= views.size())
        return views[number - 1];
    QStringList titles;
    for (const SavedView& view : views)
        titles << view.title;
    throw InputError(Text::tr("there is no view \"%1\": give a number from 1 to %2, or a title such as \"%3\"")
                         .arg(titleOrNumber, QString::number(views.size()), nearestText(titleOrNumber, titles)));
}

void forEachView(const Scenario& scenario, EvaluateOptions options,
                 const std::function<void(const SavedView&, const ResultPair&)>& use) {
    for (const SavedView& view : requireViews(scenario)) {
        const ResultPair results = withAllDraws(evaluatePair(withView(scenario, view), options),
                                                {.earlier = options.earlier, .stop = options.stop});
        use(view, results);
        options.earlier = {results.result, results.healthy};
    }
}

} // namespace closeup
