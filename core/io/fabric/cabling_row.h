#pragma once

#include "core/io/fabric/wiring.h"
#include "core/io/text/table_reader.h"

#include <array>

/// What the cells of one row of a cabling table mean. Errors are InputErrors with no location.
namespace closeup {

/// The places in cablingColumns. Each column of the near end is followed by that of the far end.
enum CablingColumn {
    FromDevice,
    ToDevice,
    Speed,
    FarSpeed,
    FromPort,
    ToPort,
    Delay,
    FromRole,
    ToRole,
    FromServer,
    ToServer,
    FromSlot,
    ToSlot,
    FromSite,
    ToSite,
    CableCount,
    CableStatus,
    CableType,
    BreakoutMode
};

/// Who wrote a table, as its headings show. Some put more than one name in a cell.
enum class CablingDialect { Plain, Closeup, NetBox, NetBoxConnections, Ufm };
CablingDialect dialectOf(const TableReader& table);

enum class CableUse { InUse, Planned, Retired, Down };
CableUse cableUseOf(const TableReader& row);

/// Why the row is no cable of the network, as a kind of row; empty if it is one.
QString whyOutsideNetwork(const TableReader& row, CablingDialect dialect);

struct RowEnd {
    QString device{};
    QString port{};
};

/// The cables that one row stands for.
struct RowCables {
    /// By side: one end for each cable, or one for all.
    std::array<std::vector<RowEnd>, 2> ends{};
    qint64 count = 1;
    /// The cables are the legs of one, which share the side that has one end.
    bool isBreakout = false;

    /// An end that all share gets a port of its own for each: "swp1s2" for a leg, "swp1#2" for a parallel cable.
    RowEnd end(int side, qint64 index) const;
};
RowCables cablesOfRow(const TableReader& row, CablingDialect dialect);

} // namespace closeup
