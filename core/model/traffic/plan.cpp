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
    return haveSameContents(flows, other.flows) && haveSameContents(triggers, other.triggers) &&
           haveSameContents(demands, other.demands);
}

FlowList makeFlowList(std::vector<Flow> flows, std::vector<Trigger> triggers, DemandList demands) {
    FlowList list{std::make_shared<const std::vector<Flow>>(std::move(flows))};
    if (!triggers.empty())
        list.triggers = std::make_shared<const std::vector<Trigger>>(std::move(triggers));
    if (!demands.demands.empty())
        list.demands = std::make_shared<const DemandList>(std::move(demands));
    return list;
}

QString describeFlowList(const FlowList& list) {
    const double flows = list.flows ? static_cast<double>(list.flows->size()) : 0;
    QStringList counts;
    if (flows > 0 || !list.demands)
        counts << formatCount(flows, Text::tr("%1 flow"), Text::tr("%1 flows"));
    if (list.demands)
        counts << formatCount(static_cast<double>(list.demands->demands.size()), Text::tr("%1 demand"),
                              Text::tr("%1 demands"));
    return formatList(counts, counts.size());
}

QString partTitle(const Fabric& fabric, const TrafficPart& part) {
    if (!part.label.isEmpty())
        return shownText(part.label);
    if (const auto* pattern = std::get_if<Pattern>(&part.source))
        return patternText(fabric, *pattern);
    return describeFlowList(std::get<FlowList>(part.source));
}

} // namespace closeup
