#pragma once

#include "core/fabric/element.h"

namespace closeup {

enum class AnomalyKind { WrongRail, MissingNic, Uplinks, SlowLink, MissingCable, ExtraCable, MovedCable, Doubtful };

/// Something in a fabric's cabling that looks wrong.
struct Anomaly {
    AnomalyKind kind = AnomalyKind::Doubtful;
    QString text;
    /// What to select to see it.
    Elements elements{};

    /// A doubtful host is only unlike the rest, which may well be meant.
    bool isProblem() const { return kind != AnomalyKind::Doubtful; }
};

using Anomalies = std::vector<Anomaly>;

/// For files: "wrong_rail", "missing_nic" and so on.
QString anomalyKey(AnomalyKind kind);
QString anomalyTitle(AnomalyKind kind);

/// What departs from the pattern that most of the fabric follows, and from the design if one is given, by kind.
Anomalies checkFabric(const Fabric& fabric, const Fabric* design = nullptr);

} // namespace closeup
