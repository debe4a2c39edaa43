#pragma once

#include <QString>

namespace closeup {

enum class RoutingMode { Ecmp, Spray, Adaptive };
enum class Hashing { Resilient, Modulo };

constexpr int mostQueuePairs = 128;

struct RoutingSettings {
    RoutingMode mode = RoutingMode::Ecmp;
    Hashing hashing = Hashing::Resilient;
    /// Under ECMP, each flow is split over this many, hashed apart.
    int queuePairs = 1;
    /// Every flow leaves its server through the GPU on its destination's rail.
    bool pxn = false;

    bool operator==(const RoutingSettings&) const = default;
};

/// "ecmp", "spray" or "adaptive".
QString routingModeKey(RoutingMode mode);
QString routingModeTitle(RoutingMode mode);
/// Throws InputError, naming the choices.
RoutingMode parseRoutingMode(const QString& key);
/// "resilient" or "modulo".
QString hashingKey(Hashing hashing);
Hashing parseHashing(const QString& key);

enum class FlowStatus : std::uint8_t { Ok, Nvlink, Unroutable };

/// "ok", "nvlink" or "unroutable".
QString flowStatusKey(FlowStatus status);

} // namespace closeup
