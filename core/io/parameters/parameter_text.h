#pragma once

#include "core/model/base/parameter.h"

namespace closeup {

/// A number as people write it for this parameter: "25 GB/s" for a rate, "1.5 MiB" for a size, "3:1" for a ratio.
/// One with no unit is multiplied by `bareScale`. Its range is not checked. Throws InputError.
double parseQuantityOf(const Parameter& parameter, const QString& text, double bareScale = 1);

/// The value of one of hardwareParameters: a GPU's name in either case, a count, or a rate with any unit.
double parseHardware(const Parameter& parameter, const QString& text);

/// A Markdown table of each parameter's key, meaning, unit, range and default, as files and flags spell them.
QString parameterTable(const Parameters& parameters);

} // namespace closeup
