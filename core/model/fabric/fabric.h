#pragma once

#include "core/model/fabric/draft.h"
#include "core/model/fabric/gpu_layout.h"

#include <memory>
#include <mutex>
#include <span>

namespace closeup {

class NameIndex;
struct DesignBrief;

/// An immutable multigraph in flat arrays, with its hierarchy as labels. Endpoints come first, in the draft's order,
/// so an endpoint's index is its NodeId. Links and units keep the draft's ids.
class Fabric {
public:
    /// Throws InputError if the draft is no valid fabric.
    explicit Fabric(FabricDraft draft, std::shared_ptr<const DesignBrief> brief = {});
    ~Fabric();

    /// Everything that defines this fabric: copy it to make a corrected one.
    const FabricDraft& draft() const { return data_; }
    const FabricTraits& traits() const { return data_.traits; }
    /// The choices that build exactly this fabric; null unless it came from the designer.
    const DesignBrief* brief() const { return brief_.get(); }

    std::size_t nodeCount() const { return data_.nodes.size(); }
    std::size_t endpointCount() const { return endpointCount_; }
    std::size_t switchCount() const { return nodeCount() - endpointCount_; }
    std::size_t linkCount() const { return data_.links.size(); }
    std::size_t arcCount() const { return 2 * linkCount(); }
    std::size_t unitCount() const { return data_.units.size(); }
    int topTier() const { return topTier_; }

    IdRange<NodeId> nodes() const { return {0, nodeCount()}; }
    IdRange<NodeId> endpoints() const { return {0, endpointCount_}; }
    IdRange<NodeId> switches() const { return {endpointCount_, nodeCount()}; }
    IdRange<LinkId> links() const { return {0, linkCount()}; }
    IdRange<ArcId> arcs() const { return {0, arcCount()}; }
    IdRange<UnitId> units() const { return {0, unitCount()}; }

    const Node& node(NodeId id) const { return data_.nodes[id]; }
    const Link& link(LinkId id) const { return data_.links[id]; }
    const Unit& unit(UnitId id) const { return data_.units[id]; }
    bool isEndpoint(NodeId id) const { return id.value < endpointCount_; }

    NodeId from(ArcId arc) const { return arcTarget_[reversed(arc)]; }
    NodeId to(ArcId arc) const { return arcTarget_[arc]; }
    const QString& fromPort(ArcId arc) const { return toPort(reversed(arc)); }
    const QString& toPort(ArcId arc) const {
        return isUpArc(arc) ? link(linkOf(arc)).upperPort : link(linkOf(arc)).lowerPort;
    }
    /// The arcs that leave a node, in the order of their links.
    std::span<const ArcId> arcsFrom(NodeId id) const {
        return {outArcs_.data() + firstOutArc_[id.value], outArcs_.data() + firstOutArc_[id.value + 1]};
    }
    /// The tier of a link's lower end: 0 for a host link, 1 between ToR and spine.
    int linkTier(LinkId id) const { return node(link(id).lower).tier; }

    /// The container of this kind that holds a node or a unit (which holds itself), if any.
    UnitId enclosing(NodeId id, UnitKind kind) const;
    UnitId enclosing(UnitId id, UnitKind kind) const;
    /// An endpoint's server, if it has one.
    UnitId serverOf(NodeId endpoint) const { return serverOf_[endpoint]; }
    /// Every node inside a unit at any depth, by rising id. Those of a plane are its top row of switches, or all of
    /// its switches where the plane is a network of its own down to the ToRs.
    std::span<const NodeId> members(UnitId id) const { return members_[id]; }
    /// The units directly inside one; for no unit, those with no parent, those that stand apart left out.
    std::span<const UnitId> children(UnitId id) const { return id.valid() ? children_[id] : roots_; }
    std::vector<UnitId> unitsOfKind(UnitKind kind) const;
    int railCount() const { return railCount_; }
    /// Whether its pods are sites: cables of a known length join them directly.
    bool hasSites() const { return hasSites_; }
    bool joinsSites(LinkId id) const;
    /// The GPUs behind the endpoints, and their NVLink domains.
    const GpuLayout& gpus() const { return gpus_; }

    /// Built on first use; see names.h.
    const NameIndex& nameIndex() const;

private:
    void putEndpointsFirst();
    void indexArcs();
    void indexUnits();
    void addRacks();

    FabricDraft data_;
    std::shared_ptr<const DesignBrief> brief_;
    bool hasSites_ = false;
    IdVector<NvlinkDomainId, UnitId> rackOf_;
    std::size_t endpointCount_ = 0;
    int topTier_ = 0;
    int railCount_ = 0;
    IdVector<ArcId, NodeId> arcTarget_;
    std::vector<std::uint32_t> firstOutArc_;
    std::vector<ArcId> outArcs_;
    IdVector<NodeId, UnitId> serverOf_;
    IdVector<UnitId, std::vector<NodeId>> members_;
    IdVector<UnitId, std::vector<UnitId>> children_;
    std::vector<UnitId> roots_;
    GpuLayout gpus_;
    mutable std::once_flag nameIndexBuilt_;
    mutable std::unique_ptr<NameIndex> nameIndex_;
};

using FabricPtr = std::shared_ptr<const Fabric>;

} // namespace closeup
