#pragma once

#include "core/model/fabric/element.h"

namespace closeup {

/// One difference between an earlier dump of a fabric and a later one.
struct FabricChange {
    /// The gravest first.
    enum class Kind { DeviceGone, CableGone, Slower, Moved, Faster, NewDevice, NewCable, Replaced, Renamed };

    Kind kind = Kind::Renamed;
    QString text{};
    /// In the later fabric. For what is gone, those of its neighbours that are left.
    Elements elements{};
};

/// By kind. A cable that came or went with its device is told with that.
std::vector<FabricChange> changesBetween(const Fabric& earlier, const Fabric& later);

/// For files: "cable_gone", "moved".
QString changeKindKey(FabricChange::Kind kind);
QString changeKindTitle(FabricChange::Kind kind);

} // namespace closeup
