#pragma once

#include <QString>

#include <optional>

namespace closeup {

/// The nominal rate of one lane of an InfiniBand generation, "SDR" to "XDR" in any case.
std::optional<double> laneGbps(QStringView generation);

/// The Gb/s of a speed by name: "HDR" (four lanes), "HDR100", "4X FDR", "2xHDR" (two lanes), "2x200G" (in all),
/// "100GBASE-SR4". parseQuantity reads these wherever it reads a rate.
std::optional<double> namedSpeedGbps(QStringView text);

/// The lanes of a width alone, "2x" or "x2". It is no rate: that depends on the link, which has four when whole.
std::optional<int> laneWidth(QStringView text);

} // namespace closeup
