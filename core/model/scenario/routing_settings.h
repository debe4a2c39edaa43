#pragma once

#include "core/model/base/shared.h"
#include "core/model/scenario/forwarding_tables.h"

#include <QString>

#include <optional>
#include <vector>

namespace closeup {

/// What each can do is told by routingOf, in core/engine/routing/routing.h.
enum class RoutingMode { Ecmp, Spray, Adaptive, Destination, Tables };
enum class Hashing { Resilient, Modulo };

constexpr int maxQueuePairs = 128;

struct RoutingSettings {
    RoutingMode mode = RoutingMode::Ecmp;
    Hashing hashing = Hashing::Resilient;
    /// Each flow is split over this many, if the routing tells them apart.
    int queuePairs = 1;
    /// Every flow leaves its server through the GPU on its destination's rail.
    bool pxn = false;
    /// For RoutingMode::Tables. Any other mode keeps them, and does not use them.
    Shared<ForwardingTables> tables{};

    bool operator==(const RoutingSettings&) const = default;
};

constexpr int maxDraws = 1024;

/// Nobody knows which uplink a real switch will hash a flow to, so figures are worked out over several draws of the
/// hashes. Draw k, from 0, hashes with the seed plus k.
struct HashDraws {
    /// Unset for the scenario's seed.
    std::optional<std::uint64_t> seed{};
    /// Unset for as many as the size of the work allows; see core/engine/evaluate/draws.h.
    std::optional<int> count{};
    /// The one that `evaluate` routes, and so the one on the map.
    int shown = 0;

    bool operator==(const HashDraws&) const = default;
};

std::vector<RoutingMode> routingModes();
/// "ecmp", "spray", "adaptive", "destination" or "tables".
QString routingModeKey(RoutingMode mode);
QString routingModeTitle(RoutingMode mode);

enum class FlowStatus : std::uint8_t { Ok, Nvlink, Unroutable };

/// "ok", "nvlink" or "unroutable".
QString flowStatusKey(FlowStatus status);

} // namespace closeup
