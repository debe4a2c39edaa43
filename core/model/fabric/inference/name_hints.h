#pragma once

#include "core/model/fabric/inference/inference.h"

namespace closeup {

/// What the words in a device's name or type suggest.
struct NameReading {
    NodeRole role = NodeRole::Unknown;
    SwitchRank rank = SwitchRank::Unknown;
    /// Out-of-band, console or power equipment, or a simulator's stand-in for uncabled ports.
    bool isOutOfBand = false;
};
NameReading readName(const QString& name);

/// What a host's name says that it is for, and what a switch's says of its network.
std::optional<HostClass> hostClassNamed(const QString& name);
std::optional<NetworkClass> networkNamed(const QString& name);
/// What is left of a name without its adapter, numbers and single letters: "dgx" of "b08-p1-dgx-08-c01". The model of
/// a GPU stays, so that "a100-7" and "h100-7" differ.
QString nameFamily(const QString& name);

/// Whether a name is one that an adapter or an operating system has until someone sets it.
bool isFactoryName(const QString& name);
/// Whether a port's name is of the kind that Linux gives a host's adapters.
bool isHostPort(const QString& port);

/// "node7 mlx5_2" in its parts. The adapter is empty if the name ends in none.
struct AdapterName {
    QString server;
    /// In one spelling: "HCA-3" is the adapter that newer drivers call "mlx5_2".
    QString adapter;
};
AdapterName splitAdapterName(const QString& name);

/// The longest run of whole words that begins at least two thirds of the names, and at least two.
QString sharedPrefix(QStringList names);
/// "p0.b1" gives "p0"; a single word gives nothing.
QString withoutLastWord(const QString& name);

} // namespace closeup
