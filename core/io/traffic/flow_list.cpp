#include "core/io/text/csv_writer.h"
#include "core/io/text/table_reader.h"
#include "core/io/traffic/formats.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"
#include "core/model/fabric/names.h"

#include <QRegularExpression>

#include <array>
#include <cmath>

namespace closeup {
namespace {

enum FlowColumn { Source, Destination, Rate, Bytes, Start, Copies };

QStringList endHeadings(const QStringList& sides, const QStringList& things) {
    QStringList headings = sides;
    for (const QString& thing : things) {
        for (const QString& side : sides)
            headings << side + thing;
    }
    return headings;
}

std::vector<ColumnSpec> flowColumnsNaming(const QStringList& things) {
    return {
        {endHeadings({"src", "source", "sender", "from", "源", "源端", "发送方"}, things), true},
        {endHeadings({"dst", "destination", "dest", "receiver", "target", "to", "目的", "目标", "目的端", "接收方"},
                     things),
         true},
        {{"gbps", "demand", "rate", "bandwidth", "bw", "throughput", "load", "speed", "速率", "带宽"},
         false,
         Dimension::Rate},
        {{"bytes", "size", "flow size", "message size", "volume", "data", "大小", "字节数"}, false, Dimension::Size},
        {{"start_us", "start", "start time", "begin", "开始时间"}, false, Dimension::Time},
        {{"count", "flow count", "num flows", "n flows", "number of flows", "qty", "quantity", "copies", "数量",
          "流数"}}};
}

/// Beside columns of endpoints, those of their containers only describe them.
const std::vector<ColumnSpec>& flowColumns(const TextFile& file) {
    static const auto ofEndpoints =
        flowColumnsNaming({"gpu", "endpoint", "host", "node", "rank", "name", "id", "index"});
    static const auto ofContainers = flowColumnsNaming({"server", "tor", "group", "block", "pod"});
    return !TableReader::find(file, ofEndpoints) && TableReader::find(file, ofContainers) ? ofContainers : ofEndpoints;
}

void refuseUnknownFlowColumns(const TableReader& table) {
    if (!table.has(Rate) && !table.has(Bytes)) {
        table.refuseUnused(
            "[kmgt]?(?:bps|b/s|bits?|bytes?)|[kmgt]i?b|rate|bandwidth|bw|throughput|demand|size|volume|"
            "traffic|value|amount|weight|packets|流量",
            Text::tr("Head a rate \"gbps\" and a size \"bytes\", or give the unit as in \"rate (Mb/s)\""));
    }
    if (!table.has(Bytes)) {
        table.refuseUnused("bytes?|size|volume|duration|stop|^end",
                           Text::tr("A flow ends only if a column \"bytes\" gives its size"));
    }
    if (!table.has(Start))
        table.refuseUnused("start|arrival",
                           Text::tr("Head a flow's start \"start_us\", or give the unit as in \"start (ms)\""));
    table.refuseUnused("^units?$|(?:rate|size|bandwidth).?units?",
                       Text::tr("Put the unit in the heading or the cells of the numbers"));
    table.refuseUnused("bidirectional|bidir|duplex|^direction|^enabled?$|^disabled$|^active$|^repeats?$|multiplier",
                       Text::tr("Each row is one flow from src to dst, or as many as a column \"count\" says"));
}

qint64 flowCopies(const TableReader& table) {
    const double copies = table.quantity(Copies).value_or(1);
    if (copies != std::floor(copies))
        throw InputError(table.where(), Text::tr("%1 must be a whole number, not %2")
                                            .arg(quoted(table.heading(Copies)), quoted(table.text(Copies))));
    return static_cast<qint64>(std::min<double>(copies, limits::listedFlows + 1));
}

void checkFlowCount(const TableReader& table, const TextFile& file) {
    requireFlowCount(table.countRowsLeft(), file.at());
    qint64 count = 0;
    for (TableReader row = table; table.has(Copies) && row.next();) {
        count += flowCopies(row);
        requireFlowCount(count, row.where());
    }
}

} // namespace

bool isFlowList(const TextFile& file) {
    return TableReader::find(file, flowColumns(file)).has_value();
}

bool isSurelyFlowList(const TextFile& file) {
    static const QRegularExpression ofCables("port|interface|role|type|cable|delay|端口",
                                             QRegularExpression::CaseInsensitiveOption);
    const std::optional<TableReader> table = TableReader::find(file, flowColumns(file));
    if (!table)
        return false;
    const QString source = foldedWord(table->heading(Source));
    return table->has(Bytes) || table->has(Start) || foldedWord(table->heading(Rate)).startsWith("demand") ||
           ((source.startsWith("src") || source.startsWith("sender")) &&
            !table->unusedHeadings().join(u' ').contains(ofCables));
}

void readFlowList(const TextFile& file, FlowCollector& flows) {
    TableReader table(file, flowColumns(file));
    refuseUnknownFlowColumns(table);
    checkFlowCount(table, file);
    std::array<bool, Start + 1> hasBareNumber{};
    while (table.next()) {
        const Location where = table.where();
        const TrafficEnd from = flows.end(table.text(Source), where);
        const TrafficEnd to = flows.end(table.text(Destination), where);
        const Flow flow{.source = {},
                        .destination = {},
                        .demandGbps = table.quantity(Rate).value_or(unlimited),
                        .bytes = table.quantity(Bytes).value_or(unlimited),
                        .startUs = table.quantity(Start).value_or(0)};
        qint64 copies = flowCopies(table);
        if (copies == 0)
            table.skipRow(Text::tr("Rows with a count of 0"));
        while (copies > 0 && flows.add(from, to, flow, where))
            --copies;
        for (const int column : {Rate, Bytes, Start})
            hasBareNumber[column] |= !table.text(column).isEmpty() && table.text(column).back().isDigit();
    }
    for (const auto& [column, unit] : {std::pair{Rate, QString("Gb/s")}, {Bytes, Text::tr("bytes")}, {Start, "µs"}}) {
        if (hasBareNumber[column] && !table.headingHasUnit(column))
            flows.assume(Text::tr("The traffic's column %1 states no unit, and was read as %2.")
                             .arg(quoted(table.heading(column)), unit));
    }
    if (table.has(Copies))
        flows.assume(
            Text::tr("The traffic's column %1 was read as a number of flows, each with the row's rate and size.")
                .arg(quoted(table.heading(Copies))));
    flows.traffic().add(table.account());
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
