#pragma once

#include <QString>

namespace closeup {

/// A user's text as the content of an element or an attribute, less the characters that XML has no way to write.
QString xmlText(const QString& text);

} // namespace closeup
