#include "core/model/traffic/demands.h"

#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "core/model/traffic/spec.h"

#include <algorithm>
#include <tuple>

namespace closeup {

std::uint32_t DemandList::indexOf(const Elements& place) {
    const auto [entry, isNew] = indices_.try_emplace(place, static_cast<std::uint32_t>(places_.size()));
    if (isNew)
        places_.push_back(place);
    return entry->second;
}

bool DemandList::operator==(const DemandList& other) const {
    const auto contents = [](const DemandList& list) {
        return [&list](const Demand& each) {
            return std::tie(list.places_[each.from], list.places_[each.to], each.gbps, each.bytes, each.startUs);
        };
    };
    return isSpread == other.isSpread &&
           std::ranges::equal(demands, other.demands, {}, contents(*this), contents(other));
}

Elements resolveTrafficPlace(const Fabric& fabric, const QString& name) {
    Elements place = resolveEndpointsOrName(fabric, name);
    if (std::ranges::any_of(place, [](const Element& each) { return std::holds_alternative<LinkId>(each); }))
        throw InputError(Text::tr("\"%1\" is a link: name an endpoint, a server, a ToR or a container").arg(name));
    if (endpointsOf(fabric, place).empty())
        throw InputError(Text::tr("\"%1\" has no endpoints, so it can neither send nor receive").arg(name));
    return place;
}

double pairCount(std::span<const NodeId> sources, std::span<const NodeId> destinations) {
    double pairs = static_cast<double>(sources.size()) * static_cast<double>(destinations.size());
    if (pairs == 0 || sources.back() < destinations.front() || destinations.back() < sources.front())
        return pairs;
    auto destination = destinations.begin();
    for (const NodeId source : sources) {
        while (destination != destinations.end() && *destination < source)
            ++destination;
        if (destination != destinations.end() && *destination == source)
            --pairs;
    }
    return pairs;
}

} // namespace closeup
