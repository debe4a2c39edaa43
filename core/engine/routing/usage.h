#pragma once

#include "core/model/fabric/state.h"

namespace closeup {

/// Anything with a capacity. The arcs come first, under their own ids; then NVLink out of and into each endpoint.
using Resource = std::uint32_t;

inline Resource nvlinkOut(const Fabric& fabric, NodeId endpoint) {
    return static_cast<Resource>(fabric.arcCount()) + 2 * endpoint.value;
}
inline Resource nvlinkIn(const Fabric& fabric, NodeId endpoint) {
    return nvlinkOut(fabric, endpoint) + 1;
}
inline std::size_t resourceCount(const Fabric& fabric) {
    return fabric.arcCount() + 2 * fabric.endpointCount();
}
std::vector<double> resourceCapacitiesGbps(const FabricState& state);

/// Rows of weighted items, stored end to end. A row is filled by `add` and closed by `endRow`.
struct WeightedRows {
    std::vector<std::size_t> starts{0};
    std::vector<std::uint32_t> items;
    /// Empty for as long as every weight is 1, as it is for hashed flows.
    std::vector<double> weights;

    std::size_t size() const { return starts.size() - 1; }
    bool isWeighted() const { return !weights.empty(); }
    void add(std::uint32_t item, double weight) {
        if (weight != 1 || isWeighted()) {
            weights.resize(items.size(), 1);
            weights.push_back(weight);
        }
        items.push_back(item);
    }
    void endRow() { starts.push_back(items.size()); }
    std::span<const std::uint32_t> itemsOf(std::size_t row) const {
        return {items.data() + starts[row], items.data() + starts[row + 1]};
    }
    /// Calls `visit(item, weight)`.
    template <class Visit>
    [[gnu::always_inline]] void forEach(std::size_t row, const Visit& visit) const {
        if (!isWeighted()) {
            for (const std::uint32_t item : itemsOf(row))
                visit(item, 1.0);
            return;
        }
        for (std::size_t entry = starts[row], last = starts[row + 1]; entry < last; ++entry)
            visit(items[entry], weights[entry]);
    }
};

/// What each stream occupies. A stream is a set of weighted resources that move at one rate: at rate x it takes
/// weight * x of each. A plain flow, a sprayed flow and a collective's ring are all streams.
/// A sprayed flow touches thousands of arcs in the same proportions as many others, so such sets are kept once, as
/// bundles.
struct Usage {
    std::size_t resourceCount = 0;
    /// An item below `resourceCount` is a resource; one from there on is a bundle. An item may repeat.
    WeightedRows streams{};
    /// Of resources only.
    WeightedRows bundles{};

    bool isBundle(std::uint32_t item) const { return item >= resourceCount; }
    std::size_t itemCount() const { return resourceCount + bundles.size(); }
    /// Calls `visit(resource, weight)` for everything a stream occupies, from its source onwards.
    template <class Visit>
    void forEachResource(std::size_t stream, const Visit& visit) const {
        streams.forEach(stream, [&](std::uint32_t item, double weight) {
            if (isBundle(item))
                bundles.forEach(item - resourceCount,
                                [&](Resource inner, double share) { visit(inner, weight * share); });
            else
                visit(item, weight);
        });
    }
    /// The load on every resource when each stream runs at its rate.
    std::vector<double> loads(std::span<const double> rates) const;
};

} // namespace closeup
