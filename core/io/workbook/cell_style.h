#pragma once

#include <QString>

#include <vector>

namespace closeup {

class PackagePart;

/// What of a cell's look bears on its meaning.
struct CellStyle {
    bool isDate = false;
    bool isPercent = false;
    bool isStruckOut = false;
    /// The words of a format such as `0 "Mb/s"` or `"leaf"00`, and the digits that it pads to.
    QString prefix{};
    QString suffix{};
    int minDigits = 0;
};

/// From styles.xml, in the order by which cells refer to them.
std::vector<CellStyle> readCellStyles(PackagePart& part);

/// A number with the words that the sheet shows around it, and never rounded for display.
QString shownNumber(double value, const CellStyle& style, bool countsFrom1904);

} // namespace closeup
