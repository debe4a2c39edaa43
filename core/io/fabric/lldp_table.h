#pragma once

#include "core/io/fabric/lldp.h"

namespace closeup {

/// The table of Arista's `show lldp neighbors`, SONiC's `show lldp table`, or Cumulus Linux's `net show lldp` and
/// `nv show interface`. Lines keep their indentation, since cells may be blank or hold spaces.
class LldpTable {
public:
    /// None unless the line is the header of such a table.
    static std::optional<LldpTable> ofHeader(const QString& line);

    /// Whether the line is made of dashes. Those under the header show where the columns start.
    bool readRule(const QString& line);
    /// Whether the line starts as a row does.
    static bool isRow(const QString& line);
    /// None for a port with no neighbour. Throws InputError, with no location, if the cells cannot be told apart.
    std::optional<LldpNeighbour> readRow(const QString& line) const;

private:
    enum class Field { Port, Device, PortId, Description, Speed, Mode, Ttl, Remarks, Other };

    QStringList cellsByPlace(const QString& line) const;
    QStringList cellsByWord(const QString& line) const;
    bool areSound(const QStringList& cells) const;

    QList<Field> fields_;
    /// Empty if the spaces that aligned the columns were lost.
    QList<qsizetype> starts_;
};

} // namespace closeup
