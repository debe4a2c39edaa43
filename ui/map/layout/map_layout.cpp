#include "ui/map/layout/map_layout.h"

#include "ui/map/layout/direct_layout.h"
#include "ui/map/layout/grid_packer.h"
#include "ui/map/layout/short_names.h"

#include <cmath>
#include <map>
#include <set>

namespace closeup {
namespace {

// Room around things, in columns.
constexpr double serverGridMargin = 0.33;
constexpr double hostGridMargin = 0.06;
constexpr double containerPadding = 0.45;
constexpr double containerMargin = 0.25;
/// Switches that are shared by the whole cluster keep clear of the picture's edges.
constexpr double sharedRowShare = 0.86;

QStringList shortNamesOf(const Fabric& fabric, const std::vector<NodeId>& nodes) {
    QStringList names;
    for (const NodeId node : nodes)
        names << fabric.node(node).name;
    return withoutSharedParts(names);
}

IdVector<LinkId, Strand> strandsOf(const Fabric& fabric) {
    IdVector<LinkId, Strand> strands(fabric.linkCount());
    IdVector<NodeId, int> linksTo(fabric.nodeCount());
    for (const NodeId node : fabric.nodes()) {
        for (const ArcId arc : fabric.arcsFrom(node)) {
            if (isUpArc(arc))
                strands[linkOf(arc)].place = linksTo[fabric.to(arc)];
            ++linksTo[fabric.to(arc)];
        }
        for (const ArcId arc : fabric.arcsFrom(node))
            strands[linkOf(arc)].count = linksTo[fabric.to(arc)];
        for (const ArcId arc : fabric.arcsFrom(node))
            linksTo[fabric.to(arc)] = 0;
    }
    return strands;
}

/// All that follows from what is shown, wherever it stands.
MapLayout emptyLayout(const FabricPtr& fabric, std::shared_ptr<const Subfabric> only) {
    MapLayout layout;
    layout.fabric = fabric;
    layout.only = std::move(only);
    layout.places.resize(fabric->nodeCount());
    layout.unitSpans.resize(fabric->unitCount());
    layout.strands = strandsOf(*fabric);
    layout.networks = findSeparateNetworks(*fabric);
    for (const UnitId unit : fabric->units()) {
        const std::vector<NodeId> shown = layout.shownNodesOf(unit);
        layout.shownMembers.add(static_cast<int>(shown.size()));
        layout.shownEndpoints.add(
            static_cast<int>(std::ranges::count_if(shown, [&](NodeId node) { return fabric->isEndpoint(node); })));
    }
    int lowestTier = fabric->topTier();
    for (const NodeId node : fabric->nodes()) {
        if (layout.shows(node)) {
            lowestTier = std::min(lowestTier, fabric->node(node).tier);
            layout.topTier = std::max(layout.topTier, fabric->node(node).tier);
        }
    }
    layout.hasEndpoints = lowestTier == endpointTier;
    layout.lowestTier = std::max(lowestTier, torTier);
    return layout;
}

/// A lens may hold a few endpoints under many switches. Its innermost containers then widen, to give those room.
double leastContainerWidth(const MapLayout& layout) {
    if (!layout.only)
        return 0;
    const Fabric& fabric = *layout.fabric;
    const auto isShownContainer = [&](UnitId unit) {
        return fabric.unit(unit).kind < UnitKind::Server && layout.shows(unit);
    };
    double innermost = 0;
    for (const UnitId unit : fabric.units())
        innermost += isShownContainer(unit) && std::ranges::none_of(fabric.children(unit), isShownContainer) ? 1 : 0;
    double switches = 0;
    for (const NodeId node : fabric.switches())
        switches += layout.shows(node) ? 1 : 0;
    return std::clamp(switches / 2, 6.0, 20.0) / std::max(innermost, 1.0);
}

class LayoutBuilder {
public:
    explicit LayoutBuilder(MapLayout empty)
        : layout_(std::move(empty)), fabric_(*layout_.fabric), packer_(layout_),
          leastWidth_(leastContainerWidth(layout_)) {}

    MapLayout build() && {
        for (const NodeId id : fabric_.nodes()) {
            const UnitId server = fabric_.serverOf(id);
            const UnitId container = server.valid() ? fabric_.unit(server).parent : fabric_.node(id).unit;
            if (layout_.shows(id))
                (fabric_.isEndpoint(id) ? endpointsIn_ : switchesIn_)[container].push_back(id);
        }
        placeContents({});
        layout_.width = std::max({cursor_, leastWidth_, 1.0});
        placeSwitches({}, {0, layout_.width}, switchesIn_[UnitId()]);
        for (const Shelf& shelf : layout_.shelves) {
            if (shelf.plane.valid() && !isChassis(shelf.plane) &&
                fabric_.node(fabric_.members(shelf.plane).back()).tier <= shelf.tier) {
                Span& span = layout_.unitSpans[shelf.plane];
                span = span.width() > 0 ? span.united(shelf.span) : shelf.span;
            }
        }
        boxChassis();
        for (const UnitId unit : fabric_.units()) {
            double& widest = layout_.widestContainers[fabric_.unit(unit).kind];
            widest = std::max(widest, layout_.unitSpans[unit].width());
        }
        layout_.containerKinds.assign(kinds_.rbegin(), kinds_.rend());
        return std::move(layout_);
    }

private:
    bool isChassis(UnitId unit) const { return unit.valid() && fabric_.unit(unit).kind == UnitKind::Chassis; }

    void boxChassis() {
        const std::vector<UnitId> chassis = fabric_.unitsOfKind(UnitKind::Chassis);
        // The middle of each switch, from the left, by tier.
        std::vector<std::vector<double>> centres(fabric_.topTier() + 1);
        for (const NodeId node : chassis.empty() ? IdRange<NodeId>{} : fabric_.switches()) {
            if (layout_.shows(node))
                centres[fabric_.node(node).tier].push_back(layout_.places[node].span.centre());
        }
        for (std::vector<double>& row : centres)
            std::ranges::sort(row);
        for (const UnitId unit : chassis) {
            const std::vector<NodeId> chips = layout_.shownNodesOf(unit);
            if (chips.empty())
                continue;
            const auto tierOf = [this](NodeId node) { return fabric_.node(node).tier; };
            const NodeId top = std::ranges::max(chips, {}, tierOf);
            ChassisBox whole{unit, layout_.places[top].span, tierOf(std::ranges::min(chips, {}, tierOf)), tierOf(top)};
            for (const NodeId chip : chips)
                whole.span = whole.span.united(layout_.places[chip].span);
            std::ptrdiff_t inside = 0;
            for (int tier = whole.lowestTier; tier <= whole.highestTier; ++tier)
                inside += std::ranges::lower_bound(centres[tier], whole.span.right) -
                          std::ranges::lower_bound(centres[tier], whole.span.left);
            const Shelf& topShelf = layout_.shelves[layout_.places[top].holder];
            layout_.unitSpans[unit] = whole.span;
            if (inside == std::ssize(chips))
                layout_.chassisBoxes.push_back(whole);
            else if (topShelf.plane == unit)
                layout_.chassisBoxes.push_back({unit, topShelf.span, topShelf.tier, topShelf.tier});
        }
    }

    /// Lays out what a container holds from the cursor on, all but its own switches.
    void placeContents(UnitId container) {
        const std::size_t firstShelf = layout_.shelves.size();
        for (const UnitId child : fabric_.children(container)) {
            const UnitKind kind = fabric_.unit(child).kind;
            if (kind == UnitKind::Server || !layout_.shows(child))
                continue;
            kinds_.insert(kind);
            if (kind == UnitKind::Group) {
                layout_.unitSpans[child] = placeGrid(child);
                placeSwitches(child, layout_.unitSpans[child], switchesIn_[child]);
                continue;
            }
            cursor_ += containerMargin;
            const double left = cursor_;
            cursor_ += containerPadding;
            placeContents(child);
            cursor_ = std::max(cursor_, left + std::max(1.0, leastWidth_) + containerPadding) + containerPadding;
            layout_.unitSpans[child] = {left, cursor_};
            const double inset = containerPadding + (layout_.hasServerRows ? serverGridMargin : hostGridMargin);
            placeSwitches(child, {left + inset, cursor_ - inset}, switchesIn_[child]);
            cursor_ += containerMargin;
        }
        if (endpointsIn_.contains(container))
            placeGrid(container);
        int innerTier = 0;
        for (const Shelf& shelf : std::span(layout_.shelves).subspan(firstShelf))
            innerTier = std::max(innerTier, shelf.tier);
        placeBeside(container, innerTier);
    }

    /// A container's own switches in the rows that those inside it take, such as route servers among the spines, get
    /// room at its right end.
    void placeBeside(UnitId container, int innerTier) {
        std::vector<NodeId> low;
        std::map<int, int> countOfTier;
        int widest = 0;
        std::erase_if(switchesIn_[container], [&](NodeId id) {
            const int tier = fabric_.node(id).tier;
            if (tier > innerTier)
                return false;
            low.push_back(id);
            widest = std::max(widest, ++countOfTier[tier]);
            return true;
        });
        if (low.empty())
            return;
        placeSwitches(container, {cursor_, cursor_ + widest}, low);
        cursor_ += widest;
    }

    Span placeGrid(UnitId container) {
        Grid grid = packer_.pack(endpointsIn_[container]);
        const bool hasServers = std::ranges::any_of(grid.servers, &UnitId::valid);
        const double margin = hasServers || layout_.only ? serverGridMargin : hostGridMargin;
        // A group with more ToRs than columns, such as a pair over one host, widens to hold them.
        const double width = std::max<double>(grid.columns, 0.5 * static_cast<double>(switchesIn_[container].size()));
        const bool isGroup = container.valid() && fabric_.unit(container).kind == UnitKind::Group;
        const double leastWidth = isGroup || layout_.grids.empty() ? leastWidth_ : 0;
        const Span whole{cursor_ + margin,
                         cursor_ + margin + std::max<double>(isGroup ? width : grid.columns, leastWidth)};
        grid.span = {whole.centre() - grid.columns / 2.0, whole.centre() + grid.columns / 2.0};
        cursor_ = whole.right + margin;
        for (int row = 0; row < grid.rows; ++row) {
            if (grid.servers[row].valid())
                layout_.unitSpans[grid.servers[row]] = grid.span;
            for (int column = 0; column < grid.columns; ++column) {
                if (const NodeId endpoint = grid.at(row, column); endpoint.valid())
                    layout_.places[endpoint] = {grid.span.part(column, grid.columns),
                                                static_cast<int>(layout_.grids.size()), row};
            }
        }
        layout_.rows = std::max(layout_.rows, grid.rows);
        layout_.hasServerRows |= hasServers;
        layout_.grids.push_back(std::move(grid));
        return whole;
    }

    void placeSwitches(UnitId container, const Span& span, const std::vector<NodeId>& own) {
        std::map<int, std::map<UnitId, std::vector<NodeId>>> byTierAndPlane;
        const bool isGroup = container.valid() && fabric_.unit(container).kind == UnitKind::Group;
        for (const NodeId id : own) {
            const Node& node = fabric_.node(id);
            byTierAndPlane[node.tier][isGroup                ? UnitId()
                                      : node.chassis.valid() ? node.chassis
                                                             : node.plane]
                .push_back(id);
        }
        // The rows of a chassis stand above each other, so where there is one every row has the same divisions.
        std::map<UnitId, std::size_t> widestOfAnyRow;
        for (const auto& [tier, planes] : byTierAndPlane) {
            for (const auto& [plane, switches] : planes)
                widestOfAnyRow[plane] = std::max(widestOfAnyRow[plane], switches.size());
        }
        for (auto& [tier, planes] : byTierAndPlane) {
            if (container.valid())
                layout_.containedTier = std::max(layout_.containedTier, tier);
            if (isGroup)
                sortAboveTheirColumns(planes.begin()->second);
            std::map<UnitId, std::size_t> widths;
            for (const auto& [plane, switches] : planes)
                widths[plane] = switches.size();
            const bool hasChassis =
                std::ranges::any_of(widths, [this](const auto& entry) { return isChassis(entry.first); });
            placeRow(container, tier, container.valid() || tier == torTier ? span : span.scaled(sharedRowShare),
                     hasChassis ? widestOfAnyRow : widths, std::move(planes));
        }
    }

    /// Divides a row among planes or chassis, by their widths in switches.
    void placeRow(UnitId container, int tier, const Span& row, const std::map<UnitId, std::size_t>& widths,
                  std::map<UnitId, std::vector<NodeId>> planes) {
        double count = 0;
        for (const auto& [plane, own] : widths)
            count += static_cast<double>(own);
        const double gaps = static_cast<double>(widths.size() - 1);
        const double perShelf = count / static_cast<double>(widths.size());
        const double gapInSlots = container.valid() ? std::min(2 * serverGridMargin, perShelf / 8) : perShelf / 4;
        const double slot = row.width() / (count + gaps * gapInSlots);
        double left = row.left;
        for (const auto& [plane, own] : widths) {
            const Span shelf{left, left + slot * static_cast<double>(own)};
            left = shelf.right + slot * gapInSlots;
            if (planes.contains(plane))
                addShelf({tier, container, plane, shelf, std::move(planes[plane])});
        }
    }

    void sortAboveTheirColumns(std::vector<NodeId>& tors) const {
        std::map<NodeId, double> meanColumn;
        for (const NodeId tor : tors) {
            double sum = 0;
            double count = 0;
            for (const ArcId arc : fabric_.arcsFrom(tor)) {
                const Place& place = layout_.places[fabric_.to(arc)];
                if (fabric_.isEndpoint(fabric_.to(arc)) && place.holder + 1 == std::ssize(layout_.grids)) {
                    sum += place.span.centre();
                    ++count;
                }
            }
            meanColumn[tor] = count > 0 ? std::round(8 * sum / count) : cursor_ * 8;
        }
        std::stable_sort(tors.begin(), tors.end(),
                         [&](NodeId left, NodeId right) { return meanColumn[left] < meanColumn[right]; });
    }

    void addShelf(Shelf shelf) {
        shelf.shortNames = shortNamesOf(fabric_, shelf.switches);
        for (std::size_t index = 0; index < shelf.switches.size(); ++index)
            layout_.places[shelf.switches[index]] = {shelf.span.part(index, shelf.switches.size()),
                                                     static_cast<int>(layout_.shelves.size())};
        layout_.shelves.push_back(std::move(shelf));
    }

    MapLayout layout_;
    const Fabric& fabric_;
    GridPacker packer_;
    double leastWidth_;
    std::map<UnitId, std::vector<NodeId>> endpointsIn_;
    std::map<UnitId, std::vector<NodeId>> switchesIn_;
    std::set<UnitKind> kinds_;
    double cursor_ = 0;
};

} // namespace

bool MapLayout::shows(const Element& element) const {
    const auto* link = std::get_if<LinkId>(&element);
    return !only || (link != nullptr ? shows(*link) : !shownNodesOf(element).empty());
}

std::vector<NodeId> MapLayout::shownNodesOf(const Element& element) const {
    std::vector<NodeId> nodes = nodesOf(*fabric, element);
    std::erase_if(nodes, [this](NodeId node) { return !shows(node); });
    return nodes;
}

MapLayout layOutFabric(const FabricPtr& fabric, std::shared_ptr<const Subfabric> only) {
    MapLayout layout = emptyLayout(fabric, std::move(only));
    if (const std::optional<DirectNetwork> network =
            layout.topTier >= torTier ? findDirectNetwork(*fabric) : std::nullopt)
        return layOutDirectNetwork(std::move(layout), *network);
    return LayoutBuilder(std::move(layout)).build();
}

QString localName(const Fabric& fabric, const QString& name, UnitId container) {
    if (!container.valid())
        return name;
    const QString& prefix = fabric.unit(container).name;
    const bool nested =
        name.size() > prefix.size() + 1 && name.startsWith(prefix) && !name[prefix.size()].isLetterOrNumber();
    return nested ? name.sliced(prefix.size() + 1) : name;
}

QString trailingNumber(const QString& name) {
    qsizetype start = name.size();
    while (start > 0 && name[start - 1].isDigit())
        --start;
    return name.sliced(start);
}

} // namespace closeup
