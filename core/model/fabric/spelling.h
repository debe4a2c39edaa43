#pragma once

#include <QString>

#include <optional>

/// The ways in which people and their tools write the name of one device.
namespace closeup {

/// What people call an InfiniBand switch: "MF0;leaf01:MQM8700/U1" is leaf01, and the chip of a director
/// "MF0;biga:CS7500/L01/U1" is biga/L01. Any other name stays as it is.
QString shortDeviceName(const QString& name);

/// The number in "0x2c903000a", "S-00000002c903000a", "0000:0002:c903:000a" or "00000002c903000a".
std::optional<quint64> parseGuid(const QString& text);

/// Whether a name is such as "leaf1.example.com". A last label with a digit is more likely a part, as in "s1.gpu3".
bool hasDomain(const QString& name);

/// "leaf1" for "leaf1.example.com", and "node1 mlx5_0" for "node1.example.com mlx5_0". Any other name stays as it is.
QString withoutDomain(const QString& name);

} // namespace closeup
