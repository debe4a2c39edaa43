#pragma once

#include <QStringList>

namespace closeup {

/// A sentence on each of Closeup's own terms that a text uses, such as "fair share", for its tool tip.
QStringList explainTerms(const QString& text);

} // namespace closeup
