#pragma once

#include <QStringList>

#include <vector>

namespace closeup {

/// An entry of resources/hardware/switches.json, which gives the sources.
struct SwitchChip {
    /// "tomahawk4" and "Tomahawk 4".
    QString key{};
    QString name{};
    /// At its fastest port speed.
    int ports = 0;
    double portGbps = 0;
    int mostPorts = 0;
    /// No source confirms that it has so many.
    bool isMostPortsUnverified = false;
    bool isInfiniBand = false;

    /// How many ports of this speed it has; 0 if they cannot run at it.
    int portsAt(double gbps) const;
    /// Every source has a chip with twice its fastest ports.
    bool isUnverifiedAs(int portCount) const { return isMostPortsUnverified && portCount > 2 * ports; }
};

constexpr double slowestChipPortGbps = 100;

const std::vector<SwitchChip>& chipCatalogue();

} // namespace closeup
