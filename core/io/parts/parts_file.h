#pragma once

#include "core/analysis/fabric/bill.h"
#include "core/io/text/text_file.h"

namespace closeup {

class Fields;

/// The "parts" object of a scenario file.
void describeParts(Fields& fields, Parts& parts);

/// Takes watts and prices from a table with the columns part, unit_watts and unit_price. Throws InputError.
/// What is not used goes to the account, and with a bill that includes the rows for parts that it lacks.
Parts withPartsTable(Parts parts, const TextFile& file, FileAccount* account = nullptr, const Bill* bill = nullptr);

} // namespace closeup
