#pragma once

#include <QByteArray>

#include <vector>

namespace closeup {

/// A zip archive of these names and contents, in their order. Throws InputError.
QByteArray zipBytes(const std::vector<std::pair<QByteArray, QByteArray>>& files);

} // namespace closeup
