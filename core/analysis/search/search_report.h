#pragma once

#include "core/analysis/search/design_search.h"

namespace closeup {

/// Its outcome is the search, whose designs are the rows of its table.
Report searchReport(const DesignSearch& search);

} // namespace closeup
