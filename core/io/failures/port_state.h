#pragma once

#include <QString>

#include <optional>

namespace closeup {

/// Unstated is down, unless a speed is given: the port is in a list of what is down.
enum class PortStatus { Unstated, Down, Slow, Up };

/// The state that a person's or a switch's word stands for, such as "notconnect"; nothing if it is none.
std::optional<PortStatus> portStateNamed(QStringView word);

/// A rate, or else a width alone, which is a share of the link's four lanes.
struct PortSpeed {
    double gbps = 0;
    int lanes = 0;

    double gbpsOn(double linkGbps) const { return lanes > 0 ? linkGbps * lanes / 4 : gbps; }
};

/// Reads "200G", "HDR", "2x200G" or "2x". Throws InputError.
PortSpeed parsePortSpeed(QStringView text);

} // namespace closeup
