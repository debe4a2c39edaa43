#include "ui/map/layout/map_layout.h"

#include "ui/map/layout/grid_packing.h"
#include "ui/map/layout/short_names.h"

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
            const int place = linksTo[fabric.to(arc)]++;
            if (isUpArc(arc))
                strands[linkOf(arc)].place = place;
        }
        for (const ArcId arc : fabric.arcsFrom(node))
            strands[linkOf(arc)].count = linksTo[fabric.to(arc)];
        for (const ArcId arc : fabric.arcsFrom(node))
            linksTo[fabric.to(arc)] = 0;
    }
    return strands;
}

class LayoutBuilder {
public:
    explicit LayoutBuilder(const FabricPtr& fabric) : fabric_(*fabric), packer_(*fabric) {
        layout_.fabric = fabric;
        layout_.places.resize(fabric_.nodeCount());
        layout_.unitSpans.resize(fabric_.unitCount());
        layout_.strands = strandsOf(fabric_);
    }

    MapLayout build() && {
        for (const NodeId id : fabric_.nodes()) {
            const UnitId server = fabric_.serverOf(id);
            const UnitId container = server.valid() ? fabric_.unit(server).parent : fabric_.node(id).unit;
            (fabric_.isEndpoint(id) ? endpointsIn_ : switchesIn_)[container].push_back(id);
        }
        placeContents({});
        layout_.width = std::max(cursor_, 1.0);
        placeSwitches({}, {0, layout_.width});
        for (const Shelf& shelf : layout_.shelves) {
            if (shelf.plane.valid() && fabric_.node(fabric_.members(shelf.plane).back()).tier <= shelf.tier) {
                Span& span = layout_.unitSpans[shelf.plane];
                span = span.width() > 0 ? span.united(shelf.span) : shelf.span;
            }
        }
        for (const UnitId unit : fabric_.units()) {
            double& widest = layout_.widestContainers[fabric_.unit(unit).kind];
            widest = std::max(widest, layout_.unitSpans[unit].width());
        }
        layout_.containerKinds.assign(kinds_.rbegin(), kinds_.rend());
        return std::move(layout_);
    }

private:
    /// Lays out what a container holds from the cursor on, all but its own switches.
    void placeContents(UnitId container) {
        for (const UnitId child : fabric_.children(container)) {
            const UnitKind kind = fabric_.unit(child).kind;
            if (kind == UnitKind::Server)
                continue;
            kinds_.insert(kind);
            if (kind == UnitKind::Group) {
                layout_.unitSpans[child] = placeGrid(child);
                placeSwitches(child, layout_.unitSpans[child]);
                continue;
            }
            const double left = cursor_ += containerMargin;
            cursor_ += containerPadding;
            placeContents(child);
            cursor_ = std::max(cursor_, left + 1 + containerPadding) + containerPadding;
            layout_.unitSpans[child] = {left, cursor_};
            const double inset = containerPadding + (layout_.hasServerRows ? serverGridMargin : hostGridMargin);
            placeSwitches(child, {left + inset, cursor_ - inset});
            cursor_ += containerMargin;
        }
        if (endpointsIn_.contains(container))
            placeGrid(container);
    }

    Span placeGrid(UnitId container) {
        Grid grid = packer_.pack(container, endpointsIn_[container]);
        const bool hasServers = std::ranges::any_of(grid.servers, &UnitId::valid);
        const double margin = hasServers ? serverGridMargin : hostGridMargin;
        // A group with more ToRs than columns, such as a pair over one host, widens to hold them.
        const double width = std::max<double>(grid.columns, 0.5 * static_cast<double>(switchesIn_[container].size()));
        const bool isGroup = container.valid() && fabric_.unit(container).kind == UnitKind::Group;
        const Span whole{cursor_ + margin, cursor_ + margin + (isGroup ? width : grid.columns)};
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

    void placeSwitches(UnitId container, const Span& span) {
        std::map<int, std::map<UnitId, std::vector<NodeId>>> byTierAndPlane;
        const bool isGroup = container.valid() && fabric_.unit(container).kind == UnitKind::Group;
        for (const NodeId id : switchesIn_[container])
            byTierAndPlane[fabric_.node(id).tier][isGroup ? UnitId() : fabric_.node(id).plane].push_back(id);
        for (auto& [tier, planes] : byTierAndPlane) {
            if (container.valid())
                layout_.containedTier = std::max(layout_.containedTier, tier);
            if (isGroup)
                sortAboveTheirColumns(planes.begin()->second);
            double count = 0;
            for (const auto& [plane, switches] : planes)
                count += static_cast<double>(switches.size());
            const double gaps = static_cast<double>(planes.size() - 1);
            const double perShelf = count / static_cast<double>(planes.size());
            const double gapInSlots = container.valid() ? std::min(2 * serverGridMargin, perShelf / 8) : perShelf / 4;
            const Span row = container.valid() || tier == torTier ? span : span.scaled(sharedRowShare);
            const double slot = row.width() / (count + gaps * gapInSlots);
            double left = row.left;
            for (auto& [plane, switches] : planes) {
                const Span shelf{left, left + slot * static_cast<double>(switches.size())};
                left = shelf.right + slot * gapInSlots;
                addShelf({tier, container, plane, shelf, std::move(switches)});
            }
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

    const Fabric& fabric_;
    GridPacker packer_;
    MapLayout layout_;
    std::map<UnitId, std::vector<NodeId>> endpointsIn_;
    std::map<UnitId, std::vector<NodeId>> switchesIn_;
    std::set<UnitKind> kinds_;
    double cursor_ = 0;
};

} // namespace

MapLayout layOutFabric(const FabricPtr& fabric) {
    return LayoutBuilder(fabric).build();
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
