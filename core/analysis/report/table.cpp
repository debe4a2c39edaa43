#include "core/analysis/report/table.h"

#include "core/model/base/words.h"
#include "core/model/fabric/brief_text.h"

#include <algorithm>
#include <cmath>
#include <memory>

namespace closeup {

QString Column::textOf(const Cell& one) const {
    if (!one.shown.isEmpty())
        return withShortNames(one.shown);
    const std::optional<double> number = one.number();
    if (!number)
        return isStatus ? wordTitle(one.text()) : withShortNames(one.text());
    const bool hasMeaning = std::isfinite(*number) || (std::isinf(*number) && quantity == Quantity::Slowdown);
    return hasMeaning ? formatQuantity(quantity.value_or(Quantity::Count), *number) : QString();
}

void Table::setRows(std::vector<Row> rows) {
    rowCount = rows.size();
    makeRow = [all = std::make_shared<const std::vector<Row>>(std::move(rows))](std::size_t index) {
        return (*all)[index];
    };
}

Row Table::row(std::size_t index) const {
    if (makeRow)
        return makeRow(index);
    Row cells;
    cells.reserve(columns.size());
    for (const Column& column : columns)
        cells.push_back(column.cell(index));
    return cells;
}

Cell Table::cell(std::size_t index, std::size_t column) const {
    return makeRow ? makeRow(index)[column] : columns[column].cell(index);
}

const RowGroup* Table::groupStartingAt(std::size_t index) const {
    // A group with no rows starts where the next one does.
    const auto found = std::ranges::find(groups.rbegin(), groups.rend(), index, &RowGroup::firstRow);
    return found == groups.rend() ? nullptr : &*found;
}

std::vector<std::size_t> Table::shownColumns() const {
    std::vector<std::size_t> places;
    for (std::size_t column = 0; column < columns.size(); ++column) {
        if (!columns[column].title.isEmpty())
            places.push_back(column);
    }
    return places;
}

} // namespace closeup
