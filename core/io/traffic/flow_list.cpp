#include "core/base/stored_text.h"
#include "core/base/text.h"
#include "core/fabric/names.h"
#include "core/io/text/csv_writer.h"
#include "core/io/text/table_reader.h"
#include "core/io/traffic/formats.h"

#include <QRegularExpression>

#include <array>

namespace closeup {
namespace {

enum FlowColumn { Source, Destination, Demand, Bytes, Start };

QStringList endHeadings(const QStringList& sides) {
    QStringList headings = sides;
    for (const char* thing : {"gpu", "endpoint", "host", "node", "rank", "name", "id", "index"}) {
        for (const QString& side : sides)
            headings << side + thing;
    }
    return headings;
}

const std::vector<ColumnSpec>& flowColumns() {
    static const std::vector<ColumnSpec> columns{
        {endHeadings({"src", "source", "sender", "from", "源", "源端", "发送方"}), true},
        {endHeadings({"dst", "destination", "dest", "receiver", "target", "to", "目的", "目标", "目的端", "接收方"}),
         true},
        {{"gbps", "demand", "rate", "bandwidth", "bw", "throughput", "load", "speed", "速率", "带宽"},
         false,
         Dimension::Rate},
        {{"bytes", "size", "flow size", "message size", "volume", "data", "大小", "字节数"}, false, Dimension::Size},
        {{"start_us", "start", "start time", "begin", "开始时间"}, false, Dimension::Time}};
    return columns;
}

} // namespace

bool isFlowList(const TextFile& file) {
    return TableReader::find(file, flowColumns()).has_value();
}

bool isSurelyFlowList(const TextFile& file) {
    static const QRegularExpression ofCables("port|interface|role|type|cable|delay|端口",
                                             QRegularExpression::CaseInsensitiveOption);
    const std::optional<TableReader> table = TableReader::find(file, flowColumns());
    if (!table)
        return false;
    const QString source = foldedWord(table->heading(Source));
    return table->has(Bytes) || table->has(Start) || foldedWord(table->heading(Demand)).startsWith("demand") ||
           ((source.startsWith("src") || source.startsWith("sender")) &&
            !table->unusedHeadings().join(u' ').contains(ofCables));
}

void readFlowList(const TextFile& file, FlowCollector& flows) {
    TableReader table(file, flowColumns());
    requireFlowCount(table.countRowsLeft(), file.at());
    std::array<bool, Start + 1> hasBareNumber{};
    while (table.next()) {
        const Location where = table.where();
        flows.add({.source = flows.endpoint(table.text(Source), where),
                   .destination = flows.endpoint(table.text(Destination), where),
                   .demandGbps = table.quantity(Demand).value_or(unlimited),
                   .bytes = table.quantity(Bytes).value_or(unlimited),
                   .startUs = table.quantity(Start).value_or(0)},
                  where);
        for (const int column : {Demand, Bytes, Start})
            hasBareNumber[column] |= !table.text(column).isEmpty() && table.text(column).back().isDigit();
    }
    for (const auto& [column, unit] :
         {std::pair{Demand, QString("Gb/s")}, {Bytes, StoredText::tr("bytes")}, {Start, "µs"}}) {
        if (hasBareNumber[column] && !table.headingHasUnit(column))
            flows.assume(StoredText::tr("The traffic's column %1 states no unit, and was read as %2.")
                             .arg(quoted(table.heading(column)), unit));
    }
    QStringList unused;
    for (const QString& heading : table.unusedHeadings())
        unused << quoted(heading);
    if (!unused.isEmpty())
        flows.warn(file.at(), Text::tr("columns not read: %1 (those read are src, dst, gbps, bytes and start_us)")
                                  .arg(formatList(unused, 8)));
}

QByteArray trafficCsv(const Fabric& fabric, const std::vector<Flow>& flows) {
    CsvWriter csv({"src", "dst", "gbps", "bytes", "start_us"});
    for (const Flow& flow : flows) {
        csv.text(uniqueName(fabric, flow.source)).text(uniqueName(fabric, flow.destination));
        csv.number(flow.demandGbps).number(flow.bytes).number(flow.startUs).endRow();
    }
    return csv.bytes();
}

} // namespace closeup
