#pragma once

#include <QStringList>

namespace closeup {

/// Names without the start and the end that they all share. No number is cut through, so spine00 to spine07 become
/// "00" to "07".
QStringList withoutSharedParts(QStringList names);

/// Names without the whole words that they all end in, and without their adapters if the hosts alone differ:
/// "n1 mlx4_0" and "n2 HCA-1" become "n1" and "n2".
QStringList withoutSharedEnding(QStringList names);

/// Names without the whole words that they all begin with. A word stays in front of a number: "compute-20".
QStringList withoutSharedBeginning(QStringList names);

/// Of each word, only what differs between the names: "pod1.leaf3" and "pod2.leaf4" become "1.3" and "2.4". Names
/// with unlike numbers of words stay as they are.
QStringList differingParts(QStringList names);

} // namespace closeup
