#pragma once

#include "core/model/base/ids.h"

#include <QString>
#include <QStringList>

namespace closeup {

enum class UnitKind { Pod, Block, Group, Server, Plane, Chassis, Rack };

/// A labelled container. Pods hold blocks, blocks hold groups and groups hold servers; any level may be absent.
/// Planes, the chassis of director switches and racks stand apart from that tree and have no parent. A rack is an
/// NVLink domain of several servers: the Fabric works those out, and nobody else makes one.
struct Unit {
    QString name;
    UnitKind kind = UnitKind::Group;
    UnitId parent;

    bool standsApart() const { return kind > UnitKind::Server; }
    bool operator==(const Unit&) const = default;
};

constexpr int endpointTier = 0;
constexpr int torTier = 1;
constexpr int spineTier = 2;
constexpr int coreTier = 3;
constexpr int noRail = -1;

/// What a host is for. Other: unlike the compute hosts, with nothing to say what it is.
enum class HostClass { Compute, Storage, Management, Other };

/// What a network is for. The back end carries the jobs' traffic; a fabric with one network has no other.
enum class NetworkClass { BackEnd, FrontEnd, Storage, Management };

/// A cable between two ports of one device. It carries nothing, so it is no link.
struct LoopedCable {
    QString fromPort{};
    QString toPort{};

    bool operator==(const LoopedCable&) const = default;
};

/// What an InfiniBand subnet calls one port of an adapter, or a whole switch. 0 is unknown.
struct IbAddress {
    /// 0 for a switch.
    int port = 0;
    int lid = 0;
    quint64 portGuid = 0;

    bool operator==(const IbAddress&) const = default;
};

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
    /// The director that a switch chip is in.
    UnitId chassis{};
    /// Of an endpoint.
    HostClass hostClass = HostClass::Compute;
    /// Of a switch. A link is in the network of its upper end.
    NetworkClass network = NetworkClass::BackEnd;
    std::vector<LoopedCable> loops{};
    std::vector<IbAddress> ibAddresses{};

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
    /// What a file gave for a link that is slower than its kind, whose speed `gbps` then is; 0 for any other link.
    /// The two are equal once the user has accepted the link as designed.
    double foundGbps = 0;
    /// 0 if unknown.
    double lengthM = 0;

    bool isFoundSlow() const { return foundGbps > 0 && foundGbps < gbps; }
    double gbpsAsFound() const { return foundGbps > 0 ? foundGbps : gbps; }
    bool operator==(const Link&) const = default;
};

/// A NIC that a host lacks and its neighbours have. It is no node and has no link, so nothing counts it.
struct MissingNic {
    /// An endpoint that the host does have.
    NodeId beside{};
    /// As the neighbours call it, such as "mlx5_3"; empty if they do not say.
    QString name{};
    /// The host is one endpoint with a port for each NIC.
    bool isPort = false;
    int rail = noRail;
    /// Where the neighbours' are cabled to, and at what speed.
    std::vector<NodeId> switches{};
    double gbps = 0;
    /// The user says that the host was built without it.
    bool isAccepted = false;

    bool operator==(const MissingNic&) const = default;
};

/// One more than a GPU's place in the catalogue; see gpu_catalogue.h.
enum class GpuModel { Auto };

/// What is true of a fabric as a whole.
struct FabricTraits {
    QString name{};
    QString description{};
    /// Shown beside a switch, such as "Tomahawk 4"; empty if unknown.
    QString switchModel{};
    /// Achieved NVLink rate per GPU and direction inside an NVLink domain; 0 if there is no NVLink.
    double nvlinkGbps = 0;
    /// Left as Auto in a draft, it becomes the likeliest for the NICs, and is marked as assumed.
    GpuModel gpu = GpuModel::Auto;
    bool isGpuAssumed = false;
    /// 0: one for each endpoint.
    int gpusPerServer = 0;
    /// The GPUs that share NVLink. 0: those of one server.
    int nvlinkDomain = 0;
    /// What had to be assumed to build this fabric. Every result computed on it carries these.
    QStringList assumptions{};
    bool isInfiniBand = false;
    /// The whole speed of a NIC that is split over planes, whose transceivers each carry several links; else 0.
    double splitNicGbps = 0;
    /// How many times its cables or switches have been changed in Closeup.
    int edits = 0;

    bool operator==(const FabricTraits&) const = default;
};

/// A fabric under construction, as a generator or a reader fills it in: nodes and links in any order.
struct FabricDraft {
    FabricTraits traits;
    IdVector<NodeId, Node> nodes;
    IdVector<LinkId, Link> links;
    /// A parent comes before its children.
    IdVector<UnitId, Unit> units;
    std::vector<MissingNic> missingNics{};

    bool operator==(const FabricDraft&) const = default;
};

} // namespace closeup
