#include "core/io/congestion/figure_table.h"

#include "core/base/words.h"
#include "core/io/json/json.h"
#include "core/io/text/csv_writer.h"

#include <cmath>

namespace closeup {

QString FigureTable::text(std::size_t row, std::size_t column) const {
    const Cell& cell = rows[row][column];
    const double* number = std::get_if<double>(&cell);
    if (number == nullptr)
        return columns[column].isStatus ? wordTitle(std::get<QString>(cell)) : std::get<QString>(cell);
    return std::isfinite(*number) ? formatQuantity(columns[column].quantity, *number) : formatValue({});
}

QList<QStringList> FigureTable::textRows(std::size_t mostRows) const {
    QList<QStringList> lines(static_cast<qsizetype>(std::min(rows.size(), mostRows)) + 1);
    for (std::size_t column = 0; column < columns.size(); ++column) {
        for (qsizetype line = 0; line < lines.size() && !columns[column].title.isEmpty(); ++line)
            lines[line] << (line == 0 ? columns[column].title : text(line - 1, column));
    }
    return lines;
}

QByteArray FigureTable::csv() const {
    QStringList keys;
    for (const Column& column : columns)
        keys << column.key;
    CsvWriter writer(keys);
    for (const std::vector<Cell>& row : rows) {
        for (const Cell& cell : row) {
            if (const double* number = std::get_if<double>(&cell))
                writer.number(*number);
            else
                writer.text(std::get<QString>(cell));
        }
        writer.endRow();
    }
    return writer.bytes();
}

Json FigureTable::json() const {
    Json::Array objects;
    for (const std::vector<Cell>& row : rows) {
        Json::Object members;
        for (std::size_t column = 0; column < columns.size(); ++column)
            members.emplace_back(columns[column].key,
                                 std::visit([](const auto& value) { return Json(value); }, row[column]));
        objects.emplace_back(std::move(members));
    }
    return objects;
}

} // namespace closeup
