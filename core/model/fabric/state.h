#pragma once

#include "core/model/fabric/element.h"

namespace closeup {

enum class LinkState { Up, Degraded, Down };

/// The word for a state in files: "up", "degraded" or "down".
QString linkStateKey(LinkState state);

/// A mask over a fabric: which nodes are down, and the capacity left in each direction of each link.
class FabricState {
public:
    /// Everything healthy.
    explicit FabricState(FabricPtr fabric);

    const Fabric& fabric() const { return *fabric_; }
    const FabricPtr& sharedFabric() const { return fabric_; }

    /// Takes down a link, or nodes with all their links.
    void fail(const Element& element);
    /// Lowers a capacity. Nothing raises one, so the order of changes does not matter.
    void limit(ArcId arc, double gbps);
    void limit(LinkId link, double gbps);
    /// Leaves a host without the NICs that the fabric lists as missing from it. A healthy host has them.
    void removeMissingNics(const Element& host);

    /// 0 if the link, or a node at either end, is down.
    double capacityGbps(ArcId arc) const { return capacityGbps_[arc]; }
    const IdVector<ArcId, double>& capacitiesGbps() const { return capacityGbps_; }
    bool isAlive(ArcId arc) const { return capacityGbps_[arc] > 0; }
    bool isAlive(NodeId node) const { return nodeDown_[node] == 0; }
    bool lacksNics(NodeId endpoint) const { return lacksNics_[endpoint] != 0; }
    LinkState stateOf(ArcId arc) const;
    /// The worse of the two directions.
    LinkState stateOf(LinkId link) const;
    /// The capacity of all the live links that leave a node.
    double outCapacityGbps(NodeId node) const;
    bool isHealthy() const { return healthy_; }

    bool operator==(const FabricState&) const = default;

private:
    FabricPtr fabric_;
    IdVector<ArcId, double> capacityGbps_;
    IdVector<NodeId, std::uint8_t> nodeDown_;
    IdVector<NodeId, std::uint8_t> lacksNics_;
    bool healthy_ = true;
};

} // namespace closeup
