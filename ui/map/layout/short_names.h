#pragma once

#include <QStringList>

namespace closeup {

/// Names without the start and the end that they all share. No number is cut through, so spine00 to spine07 become
/// "00" to "07".
QStringList withoutSharedParts(QStringList names);

} // namespace closeup
