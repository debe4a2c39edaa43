#pragma once

#include "core/model/base/random.h"

#include <QByteArrayList>

namespace closeup::fuzz {

/// One change of the kind that breaks a reader of text: a number at an edge, an awkward character, a word or a line
/// from one of `seeds`, a line repeated or lost, the end cut off.
QByteArray mutated(QByteArray input, const QByteArrayList& seeds, Random& random);

} // namespace closeup::fuzz
