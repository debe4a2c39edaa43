#include "ui/map/layout/wiring.h"

#include "core/model/base/text.h"
#include "core/model/fabric/element.h"

#include <array>
#include <map>
#include <mutex>
#include <set>

namespace closeup {
namespace {

/// Ribbons to each plane of a container, not to the container as a whole, cross one another; so few may.
constexpr std::size_t maxRibbonsByPlane = 64;

/// How coarsely shelves are taken together.
enum class FoldInto { Shelf, Container, Block, Pod };

/// Shelves taken together at one end of some links.
struct Side {
    Span span;
    std::vector<int> shelves;
};

class TierFolder {
public:
    TierFolder(const MapLayout& layout, int lowerTier, const std::vector<LinkId>& links)
        : layout_(layout), fabric_(*layout.fabric), lowerTier_(lowerTier) {
        for (const LinkId id : links) {
            const Link& link = fabric_.link(id);
            byShelves_[{layout.places[link.lower].holder, layout.places[link.upper].holder}].push_back(id);
        }
    }

    std::vector<Ribbon> ribbons(FoldInto lowerFold, FoldInto upperFold) const {
        const auto [lowerSides, lowerOf] = sides(lowerTier_, lowerFold);
        const auto [upperSides, upperOf] = sides(lowerTier_ + 1, upperFold);
        std::map<std::pair<int, int>, std::vector<LinkId>> pairs;
        for (const auto& [shelves, links] : byShelves_) {
            std::vector<LinkId>& all = pairs[{lowerOf[shelves.first], upperOf[shelves.second]}];
            all.insert(all.end(), links.begin(), links.end());
        }
        // Sides are numbered from the left, so ribbons leave each side in the order of their far ends.
        std::vector<std::size_t> lowerCount(lowerSides.size());
        std::vector<std::size_t> upperCount(upperSides.size());
        for (const auto& [ends, links] : pairs) {
            ++lowerCount[ends.first];
            ++upperCount[ends.second];
        }
        std::vector<std::size_t> lowerUsed(lowerSides.size());
        std::vector<std::size_t> upperUsed(upperSides.size());
        constexpr double upperEndShare = 0.86;
        std::vector<Ribbon> result;
        for (auto& [ends, links] : pairs) {
            const auto [lower, upper] = ends;
            result.push_back({lowerSides[lower].span.part(lowerUsed[lower], lowerCount[lower]),
                              upperSides[upper].span.scaled(upperEndShare).part(upperUsed[upper], upperCount[upper]),
                              std::move(links)});
            ++lowerUsed[lower];
            ++upperUsed[upper];
        }
        return result;
    }

    std::vector<Stub> stubs(FoldInto fold) const {
        std::vector<Stub> result;
        for (const bool leadsUp : {true, false}) {
            const auto [near, sideOf] = sides(leadsUp ? lowerTier_ : lowerTier_ + 1, fold);
            std::vector<std::set<int>> farShelves(near.size());
            std::vector<std::vector<LinkId>> links(near.size());
            for (const auto& [shelves, between] : byShelves_) {
                const int side = sideOf[leadsUp ? shelves.first : shelves.second];
                farShelves[side].insert(leadsUp ? shelves.second : shelves.first);
                links[side].insert(links[side].end(), between.begin(), between.end());
            }
            for (std::size_t side = 0; side < near.size(); ++side) {
                if (!links[side].empty())
                    result.push_back({near[side].span, leadsUp,
                                      near[side].shelves.size() == 1 ? near[side].shelves[0] : -1,
                                      destination(farShelves[side]), std::move(links[side])});
            }
        }
        return result;
    }

    void measureMesh(TierWiring& wiring) const {
        std::vector<std::pair<Span, std::size_t>> reaches;
        wiring.narrowestSlot = layout_.width;
        for (const auto& [shelves, links] : byShelves_) {
            const Shelf& lower = layout_.shelves[shelves.first];
            const Shelf& upper = layout_.shelves[shelves.second];
            reaches.emplace_back(lower.span.united(upper.span), links.size());
            wiring.narrowestSlot = std::min({wiring.narrowestSlot, layout_.places[lower.switches[0]].span.width(),
                                             layout_.places[upper.switches[0]].span.width()});
        }
        std::ranges::sort(reaches, {}, [](const auto& reach) { return reach.first.left; });
        Span mesh;
        std::size_t meshLinks = 0;
        for (const auto& [span, count] : reaches) {
            const bool joins = mesh.overlaps(span);
            mesh = joins ? mesh.united(span) : span;
            meshLinks = (joins ? meshLinks : 0) + count;
            wiring.meshWidth = std::max(wiring.meshWidth, mesh.width());
            wiring.meshLinks = std::max(wiring.meshLinks, meshLinks);
        }
    }

private:
    UnitId foldedUnit(const Shelf& shelf, FoldInto fold) const {
        UnitId unit = fold == FoldInto::Shelf ? UnitId() : shelf.container;
        for (const auto& [atLeast, kind] :
             {std::pair(FoldInto::Block, UnitKind::Block), {FoldInto::Pod, UnitKind::Pod}}) {
            if (const UnitId outer = fabric_.enclosing(shelf.container, kind); fold >= atLeast && outer.valid())
                unit = outer;
        }
        return unit;
    }

    /// The sides of a row from the left, and the side of each shelf.
    std::pair<std::vector<Side>, std::vector<int>> sides(int tier, FoldInto fold) const {
        std::vector<int> order;
        for (int index = 0; index < std::ssize(layout_.shelves); ++index) {
            if (layout_.shelves[index].tier == tier)
                order.push_back(index);
        }
        std::ranges::sort(order, {}, [this](int index) { return layout_.shelves[index].span.left; });
        std::vector<Side> found;
        std::vector<int> sideOf(layout_.shelves.size());
        UnitId previous;
        for (const int index : order) {
            const Shelf& shelf = layout_.shelves[index];
            const UnitId unit = foldedUnit(shelf, fold);
            if (!unit.valid() || unit != previous)
                found.push_back({shelf.span, {}});
            found.back().span = found.back().span.united(shelf.span);
            found.back().shelves.push_back(index);
            sideOf[index] = static_cast<int>(found.size()) - 1;
            previous = unit;
        }
        return {found, sideOf};
    }

    QString destination(const std::set<int>& shelves) const {
        std::set<UnitId> units;
        for (const int index : shelves) {
            const Shelf& shelf = layout_.shelves[index];
            units.insert(shelf.container.valid() ? shelf.container : shelf.plane);
        }
        const QString tier = tierTitle(fabric_, layout_.shelves[*shelves.begin()].tier);
        if (units.size() == 1 && units.begin()->valid())
            return planeLabel(fabric_, *units.begin());
        return Text::tr("the %1 row").arg(tier);
    }

    const MapLayout& layout_;
    const Fabric& fabric_;
    int lowerTier_;
    std::map<std::pair<int, int>, std::vector<LinkId>> byShelves_;
};

std::vector<Bus::Tap> tapsFromTheLeft(std::map<int, Bus::Tap> taps, Span& reach) {
    std::vector<Bus::Tap> sorted;
    for (auto& [key, tap] : taps) {
        reach = reach.width() > 0 ? reach.united(tap.span) : tap.span;
        sorted.push_back(std::move(tap));
    }
    std::ranges::sort(sorted, {}, [](const Bus::Tap& tap) { return tap.span.left; });
    return sorted;
}

std::vector<Bus> busesOf(const MapLayout& layout, const std::vector<LinkId>& links) {
    const Fabric& fabric = *layout.fabric;
    std::map<int, std::array<std::map<int, Bus::Tap>, 2>> tapsOf;
    for (const LinkId id : layout.networks.count > 1 ? std::span(links) : std::span<const LinkId>()) {
        const Link& link = fabric.link(id);
        const auto join = [&](Bus::Tap& tap, NodeId node) {
            tap.span = tap.links.empty() ? layout.places[node].span : tap.span.united(layout.places[node].span);
            tap.links.push_back(id);
        };
        auto& [upper, lower] = tapsOf[layout.networks.of[link.upper]];
        join(upper[layout.places[link.upper].holder], link.upper);
        join(lower[static_cast<int>(link.lower.value)], link.lower);
    }
    std::vector<Bus> buses;
    bool interleave = false;
    for (auto& [network, taps] : tapsOf) {
        Bus bus;
        bus.upper = tapsFromTheLeft(std::move(taps[0]), bus.span);
        bus.lower = tapsFromTheLeft(std::move(taps[1]), bus.span);
        const UnitId plane = fabric.node(fabric.link(bus.upper.front().links.front()).upper).plane;
        bus.name = plane.valid() ? fabric.unit(plane).name : Text::tr("network %1").arg(network);
        interleave |= std::ranges::any_of(buses, [&](const Bus& other) { return other.span.overlaps(bus.span); });
        buses.push_back(std::move(bus));
    }
    if (!interleave)
        buses.clear();
    return buses;
}

} // namespace

MapWiring foldWiring(const MapLayout& layout) {
    const Fabric& fabric = *layout.fabric;
    MapWiring wiring;
    wiring.tiers.resize(fabric.topTier() + 1);
    for (const LinkId id : fabric.links()) {
        if (!layout.shows(id))
            continue;
        const int lower = fabric.linkTier(id);
        const int upper = fabric.node(fabric.link(id).upper).tier;
        if (lower > endpointTier && upper == lower + 1 && !layout.direct)
            wiring.tiers[lower].links.push_back(id);
        else if (lower > endpointTier || upper == endpointTier)
            wiring.irregularLinks.push_back(id);
    }
    for (int tier = torTier; tier < layout.topTier; ++tier) {
        TierWiring& folded = wiring.tiers[tier];
        folded.buses = busesOf(layout, folded.links);
        const TierFolder folder(layout, tier, folded.links);
        folder.measureMesh(folded);
        folded.ribbonLevels = {folder.ribbons(FoldInto::Shelf, FoldInto::Container),
                               folder.ribbons(FoldInto::Block, FoldInto::Container),
                               folder.ribbons(FoldInto::Pod, FoldInto::Pod)};
        if (std::vector<Ribbon> byPlane = folder.ribbons(FoldInto::Shelf, FoldInto::Shelf);
            byPlane.size() <= maxRibbonsByPlane)
            folded.ribbonLevels.front() = std::move(byPlane);
        else if (tier == torTier && !layout.only && fabric.node(fabric.link(folded.links.front()).lower).plane.valid())
            folded.ribbonLevels.clear(); // A ribbon that mixed planes would seem to end in just one.
        folded.stubLevels = {folder.stubs(FoldInto::Shelf), folder.stubs(FoldInto::Block), folder.stubs(FoldInto::Pod)};
    }
    return wiring;
}

std::shared_ptr<const MapModel> mapModelOf(const FabricPtr& fabric) {
    static std::mutex mutex;
    static std::vector<std::weak_ptr<const MapModel>> made;
    std::unique_lock lock(mutex);
    std::erase_if(made, [](const auto& model) { return model.expired(); });
    for (const auto& each : made) {
        if (auto model = each.lock(); model && model->layout.fabric == fabric)
            return model;
    }
    lock.unlock();
    const auto model = std::make_shared<const MapModel>(fabric);
    lock.lock();
    made.push_back(model);
    return model;
}

} // namespace closeup
