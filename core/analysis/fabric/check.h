#pragma once

#include "core/model/fabric/element.h"

namespace closeup {

/// The gravest first: what stops a job, what slows it, what only takes from the spare capacity, and what may be meant.
enum class AnomalyKind {
    MissingNic,
    MissingCable,
    SlowLink,
    WrongSwitch,
    WrongRail,
    Uplinks,
    LoopedCable,
    ExtraCable,
    MovedCable,
    IdleTor,
    SlowPattern,
    Doubtful
};

/// Something in a fabric's cabling that looks wrong, or a group of such things that are alike.
struct Anomaly {
    AnomalyKind kind = AnomalyKind::Doubtful;
    QString text;
    /// What to select to see it.
    Elements elements{};
    /// What like findings have in common, as a heading for them all. Empty for one that stands alone.
    QString likeness{};
    /// The device or cable that it is about, to list under that heading.
    QString subject{};
    /// Hosts cannot reach the rest, which is graver than anything else.
    bool cutsOff = false;
    /// The text of each finding of a group.
    QStringList members{};

    /// The others are only unlike the rest, which may well be meant.
    bool isProblem() const { return kind < AnomalyKind::SlowPattern; }
};

using Anomalies = std::vector<Anomaly>;

struct CablingCheck {
    /// Each by itself, the gravest first.
    Anomalies found;
    /// What was looked at, and what could not be, each as an item of a list.
    QStringList compared;
    QStringList notCompared;
};

/// For files: "wrong_rail", "missing_nic" and so on.
QString anomalyKey(AnomalyKind kind);
QString anomalyTitle(AnomalyKind kind);

/// What departs from the pattern that its own kind follows, and from the design if one is given.
CablingCheck checkCabling(const Fabric& fabric, const Fabric* design = nullptr);
/// One finding for those of a kind that are alike; the gravest kind first, and in it the largest group.
Anomalies grouped(const Anomalies& found);
/// Both of those.
Anomalies checkFabric(const Fabric& fabric, const Fabric* design = nullptr);

/// The parts of checkCabling. Each adds what it finds.
void checkHosts(const Fabric& fabric, CablingCheck& check);
void checkSwitches(const Fabric& fabric, CablingCheck& check);
/// Returns which links it has found in the design, which is the better judge of their speed.
IdVector<LinkId, bool> checkAgainstDesign(const Fabric& fabric, const Fabric& design, CablingCheck& check);

/// Whether the import had to assume any link's speed.
bool hasAssumedSpeeds(const Fabric& fabric);
/// "h1:eth0--leaf1:35".
QString cableTitle(const Fabric& fabric, LinkId link);
/// "port 35 on leaf1": where an arc arrives, for whoever has to move its cable.
QString farPortTitle(const Fabric& fabric, ArcId arc);

} // namespace closeup
