#include "core/engine/bisection/single_failures.h"

#include "core/engine/bisection/reduced_graph.h"

namespace closeup {

BisectionAfterFailure::BisectionAfterFailure(FabricState before, std::shared_ptr<const Bisection> healthy)
    : before_(std::move(before)), healthy_(std::move(healthy)), labels_(cuts::exchangeLabels(before_)) {
    // A search may fall back on the healthy halves, so servers are alike only within one of them.
    for (const NodeId node : before_.fabric().nodes())
        labels_[node] =
            2 * labels_[node] + (before_.fabric().isEndpoint(node) && healthy_->half[node] == Half::A ? 1 : 0);
}

std::optional<BisectionAfterFailure::Kind> BisectionAfterFailure::kindOf(const Element& element) const {
    constexpr std::uint32_t noOtherEnd = UINT32_MAX;
    const Fabric& fabric = before_.fabric();
    if (const auto* id = std::get_if<LinkId>(&element)) {
        const Link& link = fabric.link(*id);
        return Kind{labels_[link.lower], labels_[link.upper], before_.capacityGbps(upArc(*id)),
                    before_.capacityGbps(downArc(*id))};
    }
    if (const auto* node = std::get_if<NodeId>(&element)) {
        const bool partOfServer = fabric.isEndpoint(*node) && fabric.serverOf(*node).valid();
        return partOfServer ? std::nullopt : std::optional(Kind{labels_[*node], noOtherEnd});
    }
    const auto* unit = std::get_if<UnitId>(&element);
    if (unit == nullptr || fabric.unit(*unit).kind != UnitKind::Server || fabric.members(*unit).empty())
        return std::nullopt;
    return Kind{labels_[fabric.members(*unit).front()], noOtherEnd};
}

double BisectionAfterFailure::gbps(const Elements& failed, const std::stop_token& stop) {
    const std::optional<Kind> kind = failed.size() == 1 ? kindOf(failed.front()) : std::nullopt;
    if (kind) {
        const std::scoped_lock lock(mutex_);
        if (const auto known = gbpsOfKind_.find(*kind); known != gbpsOfKind_.end())
            return known->second;
    }
    FabricState state = before_;
    for (const Element& element : failed)
        state.fail(element);
    const double found = bisectionGbps(state, stop, healthy_.get());
    if (kind) {
        const std::scoped_lock lock(mutex_);
        gbpsOfKind_.emplace(*kind, found);
    }
    return found;
}

std::size_t BisectionAfterFailure::kindsMet() const {
    const std::scoped_lock lock(mutex_);
    return gbpsOfKind_.size();
}

} // namespace closeup
