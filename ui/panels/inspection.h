#pragma once

#include "core/scenario/result.h"
#include "ui/widgets/row_list.h"

namespace closeup {

/// The two tables of the inspector: figures, and then parts or flows.
struct Inspection {
    QStringList factHeadings{};
    std::vector<RowList::Row> facts{};
    QStringList memberHeadings{};
    std::vector<RowList::Row> members{};
};

/// Safe on any thread.
Inspection inspect(const Result& result, const Elements& selection);

} // namespace closeup
