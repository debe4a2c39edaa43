#pragma once

#include "core/model/fabric/element.h"
#include "core/model/traffic/flow.h"

#include <map>

namespace closeup {

/// Traffic from the endpoints in or under one place to those of another. Its rate and its size are totals, which are
/// spread evenly over every pair of two different endpoints.
struct Demand {
    /// Into DemandList::places.
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    /// As in Flow.
    double gbps = unlimited;
    double bytes = unlimited;
    double startUs = 0;

    bool operator==(const Demand&) const = default;
};

class DemandList {
public:
    std::vector<Demand> demands;
    /// Each stands for so many flows that hashing spreads it evenly, however few endpoints it names.
    bool isSpread = false;

    /// Pods, blocks, groups, servers, ToRs or any other names, each once.
    const std::vector<Elements>& places() const { return places_; }
    /// Adds the place if it is new.
    std::uint32_t indexOf(const Elements& place);

    /// Compares the demands by their places, however those are numbered.
    bool operator==(const DemandList& other) const;

private:
    std::vector<Elements> places_;
    std::map<Elements, std::uint32_t> indices_;
};

/// What a name stands for as one end of a demand. Throws InputError if that is a link, or has no endpoints.
Elements resolveTrafficPlace(const Fabric& fabric, const QString& name);

/// The ordered pairs of two different endpoints, one from each list. Both are sorted.
double pairCount(std::span<const NodeId> sources, std::span<const NodeId> destinations);

} // namespace closeup
