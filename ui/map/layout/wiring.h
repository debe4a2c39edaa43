#pragma once

#include "ui/map/layout/map_layout.h"

namespace closeup {

/// Links that are drawn as one striped ribbon.
struct Ribbon {
    /// The room that the ribbon has at each end.
    Span lower;
    Span upper;
    std::vector<LinkId> links;
};

/// Links that leave some switches in one direction, drawn as a short ribbon that says where they lead.
struct Stub {
    Span span;
    bool leadsUp = true;
    /// The switches that they leave, if those are one shelf.
    int shelf = -1;
    QString destination;
    std::vector<LinkId> links;
};

/// The links of one of several networks that never meet, drawn as a bar that only its own switches are joined to.
struct Bus {
    struct Tap {
        Span span;
        std::vector<LinkId> links;
    };

    QString name;
    Span span;
    /// From the left: one for each shelf above, and for each switch below.
    std::vector<Tap> upper;
    std::vector<Tap> lower;
};

/// All the links between two neighbouring rows of switches, folded in each of the ways that the map may draw them.
struct TierWiring {
    std::vector<LinkId> links;
    /// Finest first.
    std::vector<std::vector<Ribbon>> ribbonLevels;
    std::vector<std::vector<Stub>> stubLevels;
    /// Empty unless separate networks stand among each other here.
    std::vector<Bus> buses;
    /// The largest tangle of links that overlap one another: its width in columns, and its links.
    double meshWidth = 0;
    std::size_t meshLinks = 0;
    double narrowestSlot = 0;
};

/// How a fabric's links between switches fold.
struct MapWiring {
    /// By the tier of the lower row.
    std::vector<TierWiring> tiers;
    /// Links within a row, or past one, which are always drawn singly.
    std::vector<LinkId> irregularLinks;
};

MapWiring foldWiring(const MapLayout& layout);

/// A fabric made ready for drawing. It is costly enough to share, and never changes.
struct MapModel {
    explicit MapModel(const FabricPtr& fabric, std::shared_ptr<const Subfabric> only = {})
        : layout(layOutFabric(fabric, std::move(only))), wiring(foldWiring(layout)) {}

    MapLayout layout;
    MapWiring wiring;
};

/// Lays the fabric out, unless a model of it is still held somewhere. Any thread may call it, so whoever reads a fabric
/// in the background can have it laid out by the time the window takes it.
std::shared_ptr<const MapModel> mapModelOf(const FabricPtr& fabric);

} // namespace closeup
