#pragma once

#include <QString>

namespace closeup::test {

/// A file under tests/data.
QString dataPath(const QString& relative);
/// A file in the optional folder of third-party samples beside the checkout. A test skips if it does not exist.
QString sharedPath(const QString& relative);
/// The built program.
QString programPath();

} // namespace closeup::test
