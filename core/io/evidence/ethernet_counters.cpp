// The counters of SONiC and Arista switches, and of ethtool -S. Their output does not name its device, so a prompt or
// the file's name must.

#include "core/io/evidence/counter_forms.h"
#include "core/io/json/json.h"
#include "core/io/text/table_reader.h"
#include "core/model/base/text.h"

#include <QRegularExpression>

namespace closeup {
namespace {

/// The counter in a column of a switch's table, and whether it is a rate.
std::optional<std::pair<Counter, bool>> switchColumnOf(const QString& heading, bool isOfSentPauses) {
    using enum Counter;
    static const QHash<QString, std::pair<Counter, bool>> columns{
        {"TX_BPS", {TxBytes, true}},       {"RX_BPS", {RxBytes, true}},       {"RX_ERR", {Errors, false}},
        {"TX_ERR", {Errors, false}},       {"OutOctets", {TxBytes, false}},   {"InOctets", {RxBytes, false}},
        {"RxPfc", {RxPauseFrames, false}}, {"TxPfc", {TxPauseFrames, false}}, {"FCS", {Errors, false}},
        {"Symbol", {Errors, false}},       {"Align", {Errors, false}}};
    if (heading.size() == 4 && heading.startsWith(u"PFC"))
        return std::pair(isOfSentPauses ? TxPauseFrames : RxPauseFrames, false);
    return columns.contains(heading) ? std::optional(columns[heading]) : std::nullopt;
}

std::optional<Counter> ethtoolCounterOf(const QString& name) {
    static const std::array<std::pair<QRegularExpression, Counter>, 8> names{{
        {QRegularExpression("^tx_(?:bytes_phy|bytes|vport_rdma_unicast_bytes|prio\\d_bytes)$"), Counter::TxBytes},
        {QRegularExpression("^rx_(?:bytes_phy|bytes|vport_rdma_unicast_bytes|prio\\d_bytes)$"), Counter::RxBytes},
        {QRegularExpression("^rx_(?:prio\\d|global)_pause_duration$"), Counter::RxPauseUs},
        {QRegularExpression("^tx_(?:prio\\d|global)_pause_duration$"), Counter::TxPauseUs},
        {QRegularExpression("^rx_(?:prio\\d|global)_pause$"), Counter::RxPauseFrames},
        {QRegularExpression("^tx_(?:prio\\d|global)_pause$"), Counter::TxPauseFrames},
        {QRegularExpression("^rx_(?:crc_errors|symbol_err)(?:_phy)?$"), Counter::Errors},
        {QRegularExpression("^link_down_events_phy$"), Counter::LinkDowns},
    }};
    const auto found = std::ranges::find_if(names, [&](const auto& each) { return name.contains(each.first); });
    return found == names.end() ? std::nullopt : std::optional(found->second);
}

class CommandCountersReader {
public:
    CommandCountersReader(const CounterFile& input, CounterLog& log)
        : input_(input), log_(log), device_(input.device), interface_(input.interface) {}

    void read() {
        for (LineReader lines(input_.file); lines.next();)
            atLocation(lines.where(), [&] { readLine(lines.line().toString(), lines.where()); });
    }

private:
    void readLine(const QString& line, const Location& where) {
        static const QRegularExpression prompt(
            R"(^\[?(?:[\w.-]+@)?([\w.-]+)(?:[: (][^$#>]*)?[$#>]\s*(?:sudo )?(?:sh|ethtool))");
        static const QRegularExpression ethtool(R"(ethtool\s+(?:-S|--statistics)\s+(\S+))");
        static const QRegularExpression heading(R"(^(?:IFACE|Port)\s)");
        static const QRegularExpression statistic(R"(^([\w.\[\] -]+): (\d+)$)");
        static const QRegularExpression rule(R"(^[- ]+$)");
        if (const QRegularExpressionMatch command = ethtool.match(line); command.hasMatch())
            interface_ = command.captured(1);
        if (const QRegularExpressionMatch match = prompt.match(line); match.hasMatch()) {
            device_ = match.captured(1);
            headings_.clear();
        } else if (line.contains(heading)) {
            takeHeadings(line);
        } else if (line == u"NIC statistics:") {
            headings_.clear();
            // Each listing is a reading of its own.
            log_.beginSource(input_.file.name);
        } else if (const QRegularExpressionMatch value = statistic.match(line); value.hasMatch()) {
            if (const std::optional<Counter> counter = ethtoolCounterOf(value.captured(1)))
                log_.add(portOf({.adapter = interface_}, where), *counter,
                         {.value = value.capturedView(2).toDouble(), .isPart = true});
        } else if (!line.contains(rule) && !line.contains(ethtool) && !readRow(line, where)) {
            log_.skip(where, Text::tr("Lines that hold no counter"), line);
        }
    }

    void takeHeadings(const QString& line) {
        headings_ = line.simplified().split(u' ');
        isOfSentPauses_ = headings_.value(1) == u"Tx";
        if (isOfSentPauses_ || headings_.value(1) == u"Rx")
            headings_.removeAt(1);
        log_.beginSource(input_.file.name);
    }

    ArcId portOf(PortName name, const Location& where) {
        if (device_.isEmpty() || (name.port.isEmpty() && name.adapter.isEmpty()))
            refuseNamelessOutput(where);
        name.device = device_;
        return log_.findPort(name);
    }

    bool readRow(const QString& line, const Location& where) {
        // SONiC writes a space between a rate and its unit.
        static const QRegularExpression spacedUnit(R"( (?=[KMGT]?B/s|/s))");
        const QStringList cells = line.simplified().remove(spacedUnit).split(u' ');
        if (cells.size() != headings_.size())
            return false;
        const ArcId port = portOf({.port = cells.front()}, where);
        for (qsizetype place = 1; place < cells.size(); ++place) {
            const auto column = switchColumnOf(headings_[place], isOfSentPauses_);
            if (!column || isPlaceholder(cells[place]))
                continue;
            const auto [counter, isRate] = *column;
            const double value = parseQuantity(QString(cells[place]).remove(u',').remove("/s"),
                                               isRate ? Dimension::Size : Dimension::None, 1, DecimalMark::Point);
            log_.add(port, counter,
                     {.value = value,
                      .kind = isRate ? CounterValue::Kind::PerSecond : CounterValue::Kind::Total,
                      .isPart = true});
        }
        return true;
    }

    const CounterFile& input_;
    CounterLog& log_;
    QString device_;
    QString interface_;
    QStringList headings_;
    bool isOfSentPauses_ = false;
};

void readAristaInterface(const Json& interface, ArcId port, CounterLog& log) {
    const auto numberIn = [](const Json* object, const char* key) {
        const Json* member = object != nullptr && object->isObject() ? object->find(key) : nullptr;
        return member != nullptr && member->isNumber() ? member->number() : CounterValue::unknown;
    };
    const Json* nested = interface.find("interfaceCounters");
    const Json* counters = nested != nullptr ? nested : &interface;
    const double timeS = numberIn(counters, nested != nullptr ? "counterRefreshTime" : "lastUpdateTimestamp");
    for (const auto& [key, counter] : {std::pair("outOctets", Counter::TxBytes),
                                       {"inOctets", Counter::RxBytes},
                                       {"totalInErrors", Counter::Errors},
                                       {"rxFrames", Counter::RxPauseFrames},
                                       {"txFrames", Counter::TxPauseFrames}})
        log.add(port, counter, {.value = numberIn(counters, key), .timeS = timeS});
    for (const auto& [key, counter] : {std::pair("outBitsRate", Counter::TxBytes), {"inBitsRate", Counter::RxBytes}})
        log.add(port, counter,
                {numberIn(interface.find("interfaceStatistics"), key) / 8, CounterValue::Kind::PerSecond, timeS});
}

/// Looks through eAPI's "result" and a poller's records, whose "hostname" names the device.
void findAristaInterfaces(const Json& json, QString device, const CounterFile& input, CounterLog& log) {
    if (json.isArray()) {
        for (const Json& item : json.items())
            findAristaInterfaces(item, device, input, log);
    }
    if (!json.isObject())
        return;
    if (const Json* name = json.find("hostname"); name != nullptr && name->isText())
        device = name->text();
    for (const auto& [key, member] : json.members()) {
        if (key == u"result" || key == u"data") {
            if (member.isText())
                log.skip(input.file.at(member.where().line), Text::tr("Records that are no output of Arista's"),
                         device);
            findAristaInterfaces(member, device, input, log);
        } else if (key == u"interfaces" || key == u"interfaceCounters") {
            if (device.isEmpty())
                refuseNamelessOutput(input.file.at());
            for (const auto& [name, interface] : member.members())
                readAristaInterface(interface, log.findPort({device, name}), log);
        }
    }
}

} // namespace

void refuseNamelessOutput(const Location& where) {
    throw InputError(where, Text::tr("this output does not say which device or interface it is of: keep the prompt and "
                                     "the command above it, or name the file as in leaf1.txt or node7_eth2.txt"));
}

bool isCommandCounters(const TextFile& file) {
    static const QRegularExpression heading(
        R"(^\s*(?:NIC statistics:|IFACE\s.*RX_BPS|Port\s+(?:[RT]x\s+PFC0|InOctets|OutOctets|RxPfc|FCS)\b))");
    return hasLineMatching(file, heading);
}

void readCommandCounters(const CounterFile& input, CounterLog& log) {
    CommandCountersReader(input, log).read();
}

bool isAristaJson(const TextFile& file) {
    const QStringView text = QStringView(file.text).trimmed();
    return (text.startsWith(u'{') || text.startsWith(u'[')) &&
           (text.contains(u"\"outOctets\"") || text.contains(u"\"rxFrames\""));
}

void readAristaJson(const CounterFile& input, CounterLog& log) {
    // A poller sets its lists back to back.
    static const QRegularExpression seam(R"(^\](\s*)\[)", QRegularExpression::MultilineOption);
    atLocation(input.file.at(), [&] {
        findAristaInterfaces(parseJson(QString(input.file.text).replace(seam, ",\\1").toUtf8()), input.device, input,
                             log);
    });
}

} // namespace closeup
