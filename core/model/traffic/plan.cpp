#include "core/model/traffic/plan.h"

#include "core/model/base/text.h"
#include "core/model/base/words.h"

namespace closeup {
namespace {

template <class List>
bool haveSameContents(const std::shared_ptr<const List>& left, const std::shared_ptr<const List>& right) {
    const List none;
    return left == right || (left ? *left : none) == (right ? *right : none);
}

} // namespace

bool FlowList::operator==(const FlowList& other) const {
    return haveSameContents(flows, other.flows) && haveSameContents(triggers, other.triggers);
}

FlowList makeFlowList(std::vector<Flow> flows, std::vector<Trigger> triggers) {
    FlowList list{std::make_shared<const std::vector<Flow>>(std::move(flows))};
    if (!triggers.empty())
        list.triggers = std::make_shared<const std::vector<Trigger>>(std::move(triggers));
    return list;
}

QString partTitle(const Fabric& fabric, const TrafficPart& part) {
    if (!part.label.isEmpty())
        return shownText(part.label);
    if (const auto* pattern = std::get_if<Pattern>(&part.source))
        return patternText(fabric, *pattern);
    const auto& flows = std::get<FlowList>(part.source).flows;
    return formatCount(flows ? static_cast<double>(flows->size()) : 0, Text::tr("%1 flow"), Text::tr("%1 flows"));
}

} // namespace closeup
