#pragma once

#include <QStringList>

namespace closeup {

/// Plain text as lines no wider than `width`, broken where its script allows. What would pass `mostLines` is cut off
/// with an ellipsis.
QStringList wrappedLines(const QString& text, double width, int pixelSize, qsizetype mostLines = 1000);

} // namespace closeup
