#pragma once

#include "core/analysis/shape/direct_network.h"
#include "core/analysis/shape/tiers.h"

namespace closeup {

/// A count that may differ among the things that are folded together.
struct CountRange {
    std::size_t min = SIZE_MAX;
    std::size_t max = 0;

    void add(std::size_t count);
    /// "64", or "17–20".
    QString text() const;
};

/// The nodes that play one part in every container of a card, such as the ToR of rail 3 in each group.
struct SchematicBox {
    int tier = endpointTier;
    std::vector<NodeId> nodes{};
    /// In one container.
    CountRange each{};
    /// These two are set if all its nodes agree. `plane` may be a chassis.
    int rail = noRail;
    UnitId plane{};
    /// How many planes or chassis it takes in, in one container.
    std::size_t planeCount = 0;
    /// It is in a row that the cards inside use too, and so stands beside them.
    bool standsBeside = false;
};

/// Like containers, drawn as one. An endpoint that is in no server counts as a server.
struct SchematicCard {
    UnitKind kind = UnitKind::Pod;
    /// Every container that it stands for, in all copies of the cards around it.
    Elements members{};
    /// In one copy of the card around it.
    CountRange count{};
    CountRange endpoints{};
    /// Into Schematic::boxes.
    std::vector<std::size_t> boxes{};
    std::vector<SchematicCard> cards{};
    bool isDamaged = false;
    /// The highest tier in it, at any depth.
    int topTier = endpointTier;
    /// The room that it needs, in widths of a small box.
    double width = 0;
};

/// All the links between two boxes, or within one.
struct SchematicBundle {
    std::size_t lower = 0;
    std::size_t upper = 0;
    std::vector<LinkId> links{};
};

/// How a fabric is built, worked out from its graph. Containers that differ, or are damaged, get cards of their own for
/// as long as the picture stays legible; past that, ever less alike ones are folded together.
struct Schematic {
    /// What a card takes in width besides its contents.
    static constexpr double cardPadding = 0.6;

    std::shared_ptr<const FabricState> state{};
    /// "12,288 GPUs in 3 tiers at 1:1". Any oversubscription leads.
    QString headline{};
    QString subtitle{};
    /// Whether unlike containers were folded together, and the chief assumption behind the fabric.
    QStringList remarks{};
    /// The whole fabric, which is not drawn as a card.
    SchematicCard whole{};
    std::vector<SchematicBox> boxes{};
    std::vector<SchematicBundle> bundles{};
    std::vector<TierFacts> tiers{};
    /// If it is one, its shape is drawn in place of the cards.
    std::optional<DirectNetwork> direct{};
};

Schematic schematicOf(std::shared_ptr<const FabricState> state);

} // namespace closeup
