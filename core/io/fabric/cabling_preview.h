#pragma once

#include "core/io/text/text_file.h"

#include <QMap>

namespace closeup {

/// The top of a cabling table, for a user to choose its columns from.
struct CablingPreview {
    /// Empty if the file is no table.
    QStringList headings;
    QList<QStringList> rows;
    /// What a column may mean: "from", "to", "gbps" and so on.
    QStringList keys;
    /// By column; empty for one that is not read.
    QStringList keyOfColumn;
};

/// `chosen` is as ImportOptions::columns.
CablingPreview previewCabling(const TextFile& file, const QMap<QString, QString>& chosen);

} // namespace closeup
