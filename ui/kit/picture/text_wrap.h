#pragma once

#include <QStringList>

namespace closeup {

/// Plain text as lines no wider than `width`, broken where its script allows. What would pass `maxLines` is cut off
/// with an ellipsis.
QStringList wrappedLines(const QString& text, double width, int pixelSize, qsizetype maxLines = 1000);

} // namespace closeup
