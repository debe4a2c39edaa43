#pragma once

#include "core/analysis/report/table.h"
#include "core/model/fabric/parts.h"
#include "core/model/fabric/state.h"

namespace closeup {

/// Optics covers transceivers, fibres and active cables.
enum class PartKind { Switch, Optics, Nic };

struct BillLine {
    /// For Parts::edited: "switch-64x400g", "optic-400g", "fibre", "cable-200g", "breakout-2x200g", "nic-200g".
    QString key;
    QString title;
    PartKind kind = PartKind::Switch;
    double count = 0;
    /// Those that are up, and so draw power.
    double liveCount = 0;
    double unitWatts = 0;
    double unitPrice = 0;

    double kilowatts() const { return liveCount * unitWatts / 1000; }
    double cost() const { return count * unitPrice; }
};

/// What a fabric is built from. A link of a known length is copper or optical by its reach. Any other is an active
/// optical cable from a host, and a fibre with a transceiver at both ends between switches.
struct Bill {
    std::vector<BillLine> lines;

    double kilowatts() const;
    double kilowatts(PartKind kind) const;
    double cost() const;
};

Bill billOfMaterials(const FabricState& state, const Parts& parts);

/// Stands in the column of keys, in the last row of a bill's file.
constexpr auto billTotalKey = "total";
/// withPartsTable reads its CSV file back, once the unit figures are edited.
Table billTable(const Bill& bill);
/// The sentence that goes with any figure from a bill.
QString billCaveat();

} // namespace closeup
