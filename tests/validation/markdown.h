#pragma once

#include "core/model/base/text.h"

namespace closeup {

inline QString tableRow(const QStringList& cells) {
    return "| " + cells.join(" | ") + " |\n";
}

inline QString tableHead(const QStringList& titles) {
    return '\n' + tableRow(titles) + QString("|---").repeated(titles.size()) + "|\n";
}

inline QString signedPercent(double fraction) {
    return (fraction > 0 ? "+" : "") + formatPercent(fraction);
}

} // namespace closeup
