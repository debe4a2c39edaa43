#pragma once

#include "core/model/fabric/hardware.h"

#include <QMap>
#include <QStringList>

namespace closeup {

/// What a user adds to a fabric file: what it does not say, and where its reading needs correcting.
struct ImportOptions {
    /// For a cabling table: from "from", "to", "gbps" and so on to a heading in the file, or a column's number.
    QMap<QString, QString> columns{};
    /// The path of a node-name map as ibnetdiscover takes it, or of a table of devices and their roles.
    QString nodeFile{};
    /// The speed of host links, and of links between switches, where the file states none; 0 assumes one.
    double hostGbps = 0;
    double trunkGbps = 0;
    /// Capacity down ÷ capacity up at each switch, for a file that gives only membership; 0 assumes 1.
    double oversubscription = 0;
    /// It overrules what the file says or suggests.
    HardwareChoice hardware{};
    /// Globs of the names of nodes to leave out, such as those of a storage network.
    QStringList exclude{};
    /// Corrections to what is inferred, each "GLOB:KEY=VALUE" with a KEY of tier, server, rail, group, block, pod or
    /// plane.
    QStringList corrections{};
    /// Of the fabric file and the node file; empty to have it detected.
    QString encoding{};
    /// The sheet to read of a workbook; empty for the first.
    QString sheet{};

    bool operator==(const ImportOptions&) const = default;
};

} // namespace closeup
