// The flow files of the ns-3 RDMA simulators: a count, then one of
//     src dst priority port bytes start       HPCC
//     src dst priority bytes start            its forks without a port
//     src dst priority packets start stop     the older ns3-rdma

#include "core/io/text/quantity.h"
#include "core/io/traffic/formats.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace closeup {
namespace {

struct Ns3Row {
    Flow flow;
    /// The columns after the priority.
    std::vector<double> numbers;
    qint64 line = 0;
};

bool isFlowRow(QStringView line) {
    static const QRegularExpression row(R"(^\d+\s+\d+(?:\s+[-+.\deE]+){3,4}$)");
    return line.size() < 200 && line.contains(row);
}

} // namespace

bool isNs3Flows(const TextFile& file) {
    LineReader lines(file);
    return lines.next() && std::ranges::all_of(lines.line(), [](QChar letter) { return letter.isDigit(); }) &&
           lines.next() && isFlowRow(lines.line());
}

void readNs3Flows(const TextFile& file, FlowCollector& flows) {
    LineReader lines(file);
    lines.next();
    const qint64 declared = atLocation(
        lines.where(), [&] { return parseCount(lines.line(), Text::tr("the number of flows"), limits::listedFlows); });
    std::vector<Ns3Row> rows;
    bool hasStops = true;
    while (std::ssize(rows) < declared) {
        if (!lines.next())
            throw InputError(
                lines.where(),
                Text::tr("the file ends after %1 of the %2 flows that it declares").arg(rows.size()).arg(declared));
        const QList<QStringView> words = splitWords(lines.line());
        if (!isFlowRow(lines.line()) || (!rows.empty() && words.size() != 3 + std::ssize(rows[0].numbers)))
            throw InputError(
                lines.where(),
                Text::tr("expected \"src dst priority port bytes start\", not %1").arg(quoted(lines.line())));
        Ns3Row row{
            {flows.endpoint(words[0].toString(), lines.where()), flows.endpoint(words[1].toString(), lines.where())},
            {},
            lines.where().line};
        for (const QStringView word : words.sliced(3))
            row.numbers.push_back(atLocation(lines.where(), [&] { return parseQuantity(word, Dimension::None); }));
        // No flow has fewer bytes than its start has seconds.
        hasStops = hasStops && row.numbers.size() == 3 && row.numbers[2] > row.numbers[1];
        rows.push_back(std::move(row));
    }
    double extra = 0;
    while (lines.next()) {
        if (isFlowRow(lines.line()))
            ++extra;
        else
            flows.traffic().skip(lines.where(), Text::tr("Lines after the flows"), lines.line());
    }
    if (extra > 0)
        flows.warn(file.at(1),
                   Text::tr("the header declares %1 flows; the %2 after them were left out, as the simulator "
                            "leaves them out")
                       .arg(formatNumber(static_cast<double>(declared)), formatNumber(extra)));

    constexpr double packetBytes = 1000;
    const auto startSeconds = [&](const Ns3Row& row) { return hasStops ? row.numbers[1] : row.numbers.back(); };
    double earliest = unlimited;
    for (const Ns3Row& row : rows)
        earliest = std::min(earliest, startSeconds(row));
    for (Ns3Row& row : rows) {
        row.flow.bytes = hasStops ? row.numbers[0] * packetBytes : row.numbers[row.numbers.size() - 2];
        row.flow.startUs = startSeconds(row) * 1e6 - earliest * 1e6;
        flows.add(row.flow, file.at(row.line));
    }
    if (hasStops)
        flows.assume(Text::tr("The flow file is in the older ns3-rdma form: its packets were taken as 1,000 bytes "
                              "each, and its stop times are ignored."));
    if (earliest > 0)
        flows.assume(
            Text::tr("Time counts from the first flow, which the file starts at %1 s.").arg(formatExact(earliest)));
}

} // namespace closeup
