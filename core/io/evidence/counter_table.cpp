// A table with a row for each port: Closeup's own columns, or InfiniBand's as UFM writes them.

#include "core/io/evidence/counter_forms.h"
#include "core/io/text/table_reader.h"
#include "core/model/base/text.h"
#include "core/model/base/unit_factors.h"

namespace closeup {
namespace {

/// Those of counterKeys follow.
enum CounterColumn { DeviceColumn, PortColumn, TimeColumn, NameColumn, TxRateColumn, RxRateColumn, FirstCounterColumn };

std::vector<ColumnSpec> counterColumns() {
    std::vector<ColumnSpec> columns{
        {{"device", "node guid", "switch", "host", "hostname", "node", "port guid", "guid"}, true},
        {{"port", "port num", "port number", "interface", "ifname"}, true, Dimension::None, true},
        {{"time", "timestamp"}},
        {{"node description"}},
        {{"tx gbps", "tx rate", "tx"}, false, Dimension::Rate},
        {{"rx gbps", "rx rate", "rx"}, false, Dimension::Rate}};
    for (const QString& key : counterKeys())
        columns.push_back({{key}, false, key.endsWith("_bytes") ? Dimension::Size : Dimension::None});
    return columns;
}

/// The places of the columns that have InfiniBand's names.
QList<int> ibColumnsOf(const TableReader& table) {
    QList<int> places;
    for (int place = 0; place < table.headings().size(); ++place) {
        if (IbPortCounters::isUsed(table.headings()[place]) && table.unusedHeadings().contains(table.headings()[place]))
            places << place;
    }
    return places;
}

void readCounterRow(const TableReader& table, const QList<int>& ibColumns, CounterLog& log) {
    const bool isByName = table.has(NameColumn) && !log.lookup().device(table.text(DeviceColumn));
    const ArcId port = log.findPort({table.text(isByName ? NameColumn : DeviceColumn), table.text(PortColumn)});
    CounterValue like;
    if (const QString& time = table.text(TimeColumn); !time.isEmpty())
        like.timeS = parseMoment(time);
    const auto valueIn = [&](int column) {
        return isPlaceholder(table.text(column)) ? std::nullopt : table.quantity(column);
    };
    for (const auto& [column, counter] :
         {std::pair(TxRateColumn, Counter::TxBytes), {RxRateColumn, Counter::RxBytes}}) {
        if (const std::optional<double> gbps = valueIn(column))
            log.add(port, counter, {*gbps * factors::giga / 8, CounterValue::Kind::PerSecond, like.timeS});
    }
    for (int counter = 0; counter <= static_cast<int>(Counter::LinkDowns); ++counter) {
        if (const std::optional<double> total = valueIn(FirstCounterColumn + counter))
            log.add(port, static_cast<Counter>(counter), {.value = *total, .timeS = like.timeS});
    }
    IbPortCounters counters;
    for (const int place : ibColumns) {
        if (const QString cell = table.cells().value(place); !cell.isEmpty() && !isPlaceholder(cell) && cell != u"-1")
            counters.set(table.headings()[place], parseQuantity(cell, Dimension::None));
    }
    counters.addTo(log, port, like);
}

} // namespace

bool isCounterTable(const TextFile& file) {
    const std::optional<TableReader> table = TableReader::find(file, counterColumns());
    for (int column = TxRateColumn; table && column <= FirstCounterColumn + static_cast<int>(Counter::LinkDowns);
         ++column) {
        if (table->has(column))
            return true;
    }
    return table && !ibColumnsOf(*table).isEmpty();
}

void readCounterTable(const CounterFile& input, CounterLog& log) {
    TableReader table(input.file, counterColumns());
    const QList<int> ibColumns = ibColumnsOf(table);
    for (const int place : ibColumns) {
        table.markUsed(place);
        if (table.headings()[place].contains("data", Qt::CaseInsensitive))
            log.assume(Text::tr("PortXmitData and PortRcvData are taken to count words of four bytes, as InfiniBand "
                                "defines them."));
    }
    while (table.next())
        atLocation(table.where(), [&] { readCounterRow(table, ibColumns, log); });
    log.FileAccount::add(table.account());
}

} // namespace closeup
