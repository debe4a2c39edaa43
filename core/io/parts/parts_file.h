#pragma once

#include "core/fabric/bill.h"
#include "core/io/text/text_file.h"

namespace closeup {

class Fields;

/// The "parts" object of a scenario file.
void describeParts(Fields& fields, Parts& parts);

/// A row for each line, then one of totals. withPartsTable reads it back once its unit figures are edited.
QByteArray billCsv(const Bill& bill);

/// Takes watts and prices from a table with the columns part, unit_watts and unit_price. Throws InputError.
Parts withPartsTable(Parts parts, const TextFile& file);

} // namespace closeup
