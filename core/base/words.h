#pragma once

#include <QString>

namespace closeup {

/// How to show people a word that files and scripts get in English, such as a status: "down", "pass", "Healthy".
/// Any other text is returned as it is.
QString wordTitle(const QString& word);

} // namespace closeup
