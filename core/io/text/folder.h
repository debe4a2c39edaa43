#pragma once

#include <QStringList>

namespace closeup {

/// The files in a folder and in its subfolders, and the folders below those, as relative paths in the order of their
/// names. Throws InputError if they are too many, or too large together.
QStringList folderEntries(const QString& path);

} // namespace closeup
