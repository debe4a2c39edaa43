
#include "core/io/report/report_writers.h"
#include "core/io/text/csv_writer.h"
#include "core/model/base/parallel.h"

#include <QDir>

#include <cmath>

namespace closeup {
namespace {

void writeCell(CsvWriter& csv, const Column& column, const Cell& cell) {
    const std::optional<double> number = cell.number();
    if (cell.isText())
        csv.text(cell.text(), !column.holdsFlags);
    else if (!number)
        csv.blank();
    else if (column.quantity == Quantity::Slowdown && std::isinf(*number))
        csv.text(u"inf");
    else
        csv.number(*number);
}

template <class CellAt>
void writeRow(CsvWriter& csv, const Table& table, const CellAt& cellAt) {
    for (std::size_t place = 0; place < table.columns.size(); ++place) {
        if (!table.columns[place].key.isEmpty())
            writeCell(csv, table.columns[place], cellAt(place));
    }
    csv.endRow();
}

void writeRow(CsvWriter& csv, const Table& table, Row cells) {
    cells.resize(table.columns.size());
    writeRow(csv, table, [&](std::size_t place) -> const Cell& { return cells[place]; });
}

} // namespace

QByteArray tableCsv(const Table& table) {
    QStringList headings;
    for (const Column& column : table.columns)
        headings << column.key;
    headings.removeAll(QString());
    QByteArray bytes = CsvWriter(headings).bytes();
    const qsizetype headerSize = bytes.size();

    // Rows are formatted on all cores, and joined in order.
    constexpr std::size_t rowsPerChunk = 8192;
    const std::size_t rowCount = table.rowCount + table.footer.size();
    std::vector<QByteArray> chunks((rowCount + rowsPerChunk - 1) / rowsPerChunk);
    parallelChunks(rowCount, rowsPerChunk, [&](std::size_t first, std::size_t last) {
        CsvWriter csv(headings);
        for (std::size_t row = first; row < last; ++row) {
            if (row >= table.rowCount)
                writeRow(csv, table, table.footer[row - table.rowCount]);
            else if (table.makeRow)
                writeRow(csv, table, table.makeRow(row));
            else
                writeRow(csv, table, [&](std::size_t place) { return table.columns[place].cell(row); });
        }
        chunks[first / rowsPerChunk] = csv.bytes().sliced(headerSize);
    });
    qsizetype size = headerSize;
    for (const QByteArray& chunk : chunks)
        size += chunk.size();
    bytes.reserve(size);
    for (QByteArray& chunk : chunks)
        bytes += std::exchange(chunk, {});
    return bytes;
}

std::vector<OutputFile> csvFiles(const QString& path, const Report& report, Analysis::Output output) {
    std::vector<Table> tables = report.tables;
    std::erase_if(tables, [](const Table& table) { return table.name.isEmpty(); });
    if (output == Analysis::Output::OneTable)
        return {{path, tableCsv(tables.at(0))}};
    if (output == Analysis::Output::TablesAndSummary)
        tables.push_back(summaryTable(report));
    std::vector<OutputFile> files;
    files.reserve(tables.size());
    for (const Table& table : tables)
        files.push_back({QDir(path).filePath(table.name + ".csv"), tableCsv(table)});
    return files;
}

} // namespace closeup
