#pragma once

#include <QByteArray>

namespace closeup {

struct Comparison;

/// A row for each figure: its key, section, title and unit, then a value for each column, then a note for each.
QByteArray comparisonCsv(const Comparison& comparison);

/// For each column that has the first one's fabric, the link directions whose state, load or pauses differ from it.
QByteArray linkChangesCsv(const Comparison& comparison);

} // namespace closeup
