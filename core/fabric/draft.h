#pragma once

#include "core/base/ids.h"

#include <QString>
#include <QStringList>

namespace closeup {

enum class UnitKind { Pod, Block, Group, Server, Plane };

/// A labelled container. Pods hold blocks, blocks hold groups and groups hold servers; any level may be absent.
/// Planes stand apart from that tree, and have no parent.
struct Unit {
    QString name;
    UnitKind kind = UnitKind::Group;
    UnitId parent;

    bool operator==(const Unit&) const = default;
};

constexpr int endpointTier = 0;
constexpr int torTier = 1;
constexpr int spineTier = 2;
constexpr int coreTier = 3;
constexpr int noRail = -1;

struct Node {
    /// Unique in the fabric. Left empty in a draft, it becomes the name.
    QString id{};
    /// The user's own name, which other nodes may share.
    QString name{};
    /// 0 for an endpoint, which never relays; 1 and up for the rows of switches.
    int tier = endpointTier;
    /// The innermost server, group, block or pod that holds the node; none for a switch that they all share.
    UnitId unit{};
    UnitId plane{};
    /// An endpoint's place in its server, or the place that a ToR serves; noRail on a ToR that serves them all.
    int rail = noRail;
    /// Physical ports of a switch, cabled or not; 0 if unknown.
    int portCount = 0;

    bool isEndpoint() const { return tier == endpointTier; }
    bool operator==(const Node&) const = default;
};

constexpr int noBreakout = -1;

/// One cable, or one leg of a breakout cable. In a Fabric, `lower` is in a tier no higher than `upper`.
struct Link {
    NodeId lower;
    NodeId upper;
    double gbps = 0;
    double delayUs = 1;
    QString lowerPort{};
    QString upperPort{};
    /// Links with the same number are legs of one breakout cable, and share a physical port of `upper`.
    int breakout = noBreakout;

    bool operator==(const Link&) const = default;
};

/// What is true of a fabric as a whole.
struct FabricTraits {
    QString name{};
    QString description{};
    /// Shown beside a switch, such as "Tomahawk 4"; empty if unknown.
    QString switchModel{};
    /// Achieved NVLink rate per GPU and direction between the endpoints of a server; 0 if there is no NVLink.
    double nvlinkGbps = 0;
    /// What had to be assumed to build this fabric. Every result computed on it carries these.
    QStringList assumptions{};

    bool operator==(const FabricTraits&) const = default;
};

/// A fabric under construction, as a generator or a reader fills it in: nodes and links in any order.
struct FabricDraft {
    FabricTraits traits;
    IdVector<NodeId, Node> nodes;
    IdVector<LinkId, Link> links;
    /// A parent comes before its children.
    IdVector<UnitId, Unit> units;

    bool operator==(const FabricDraft&) const = default;
};

} // namespace closeup
