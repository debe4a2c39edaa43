#include "core/io/evidence/counter_log.h"

#include "core/model/base/text.h"
#include "core/model/base/unit_factors.h"
#include "core/model/fabric/titles.h"

#include <QFileInfo>

#include <algorithm>
#include <cmath>

namespace closeup {
namespace {

using LogEntry = CounterLog::Entry;
using ValueKind = CounterValue::Kind;

/// InfiniBand's basic counters stop at all ones. Exporters multiply that of data by four.
bool isAllOnes(double value) {
    constexpr double most32 = UINT32_MAX;
    return value == most32 || value == 4 * most32 || value >= static_cast<double>(UINT64_MAX);
}

/// To six digits, so that a saved scenario is short and still gives the same.
double roundedReading(double value) {
    return QString::number(value, 'g', 6).toDouble();
}

/// Turns the values of one counter of one port, oldest first, into a rate or a count.
class CounterReducer {
public:
    explicit CounterReducer(const ReadingOptions& options) : options_(options) {}

    double perSecond(std::span<const LogEntry> values) {
        if (const LogEntry* rate = latest(values, ValueKind::PerSecond))
            return rate->value;
        const LogEntry* last = latest(values, ValueKind::Total);
        const bool isStuck = last != nullptr && (last->isStuck || isAllOnes(last->value));
        if (const LogEntry* change = latest(values, ValueKind::Change);
            change != nullptr && !(isStuck && change->value == 0))
            return change->value / intervalOr(change->intervalS);
        if (last == nullptr || isStuck)
            return refuse(stuck, values);
        const LogEntry* before = previous(values, *last);
        if (before == nullptr) {
            singles += options_.intervalS ? 1 : 0;
            return last->value / intervalOr(CounterValue::unknown);
        }
        return last->value < before->value ? refuse(resets, values)
                                           : (last->value - before->value) / intervalOr(last->timeS - before->timeS);
    }

    double count(std::span<const LogEntry> values) {
        const LogEntry* last = latest(values, ValueKind::Total);
        if (last == nullptr)
            return values.back().value;
        const LogEntry* before = previous(values, *last);
        if (before != nullptr && !last->isStuck && last->value >= before->value)
            return last->value - before->value;
        lifetimeCounts += last->value > 0 ? 1 : 0;
        return last->value;
    }

    // The port of each counter that came to this.
    std::vector<ArcId> stuck;
    std::vector<ArcId> resets;
    // How many came to each.
    int withoutInterval = 0;
    int withGivenInterval = 0;
    int singles = 0;
    int lifetimeCounts = 0;

private:
    static const LogEntry* latest(std::span<const LogEntry> values, ValueKind kind) {
        const auto found = std::ranges::find(values.rbegin(), values.rend(), kind, &LogEntry::kind);
        return found == values.rend() ? nullptr : &*found;
    }

    /// A total that was read twice at one time is one.
    static const LogEntry* previous(std::span<const LogEntry> values, const LogEntry& last) {
        const LogEntry* before = &last;
        do
            before = latest({values.data(), before}, ValueKind::Total);
        while (before != nullptr && before->timeS == last.timeS);
        return before;
    }

    static double refuse(std::vector<ArcId>& ports, std::span<const LogEntry> values) {
        ports.push_back(values.front().port);
        return CounterValue::unknown;
    }

    double intervalOr(double statedS) {
        if (statedS > 0)
            return statedS;
        ++(options_.intervalS ? withGivenInterval : withoutInterval);
        return options_.intervalS.value_or(CounterValue::unknown);
    }

    const ReadingOptions& options_;
};

/// By port and counter, then by time, with the parts of each value joined.
std::vector<LogEntry> sortedEntries(std::vector<LogEntry> entries, std::optional<double> atS) {
    std::erase_if(entries, [&](const LogEntry& each) { return atS && each.timeS > *atS; });
    const auto keyOf = [](const LogEntry& each) {
        return std::tuple(each.port, each.counter, std::isnan(each.timeS) ? 0 : each.timeS, each.source, each.kind);
    };
    std::ranges::stable_sort(entries, {}, keyOf);
    std::vector<LogEntry> joined;
    for (const LogEntry& entry : entries) {
        if (joined.empty() || !entry.isPart || keyOf(joined.back()) != keyOf(entry))
            joined.push_back(entry);
        else if (entry.counter <= Counter::XmitWait)
            joined.back().value = std::max(joined.back().value, entry.value);
        else
            joined.back().value += entry.value;
    }
    return joined;
}

/// What a port sends, or is told, is its own arc's. What it receives, or asks for, stands in for the far port's word.
void recordReading(std::span<const LogEntry> values, CounterReducer& reducer, PortReadings& readings) {
    using enum Counter;
    const Counter counter = values.front().counter;
    const bool isOfFarEnd = counter == RxBytes || counter == TxPauseUs || counter == TxPauseFrames;
    const auto set = [&](Measured what, double value) {
        double& reading = readings[what][isOfFarEnd ? reversed(values.front().port) : values.front().port];
        if (!std::isnan(value) && (!isOfFarEnd || std::isnan(reading)))
            reading = roundedReading(value);
    };
    if (counter == TxBytes || counter == RxBytes) {
        set(Measured::Gbps, reducer.perSecond(values) * 8 / factors::giga);
    } else if (counter == XmitWait) {
        set(Measured::WaitPerS, reducer.perSecond(values));
    } else if (counter == RxPauseUs || counter == TxPauseUs) {
        const double fraction = reducer.perSecond(values) / 1e6;
        set(Measured::PauseFraction, fraction > 1 ? 1 : fraction);
    } else {
        set(counter == Errors      ? Measured::Errors
            : counter == LinkDowns ? Measured::LinkDowns
                                   : Measured::PauseFrames,
            reducer.count(values));
    }
}

QStringList reducerNotes(const Fabric& fabric, const CounterReducer& reducer, const std::vector<ArcId>& overSpeed,
                         const ReadingOptions& options) {
    QStringList notes;
    const auto tell = [&](const std::vector<ArcId>& ports, const QString& form) {
        QStringList names;
        for (const ArcId port : ports)
            names << portTitle(fabric, port);
        names.removeDuplicates();
        if (!names.isEmpty())
            notes << form.arg(formatList(names, 3));
    };
    if (reducer.withoutInterval > 0)
        notes << Text::tr("Totals with no interval give no rate: %1. Add a later reading, or state the interval.")
                     .arg(formatNumber(reducer.withoutInterval));
    tell(reducer.stuck, Text::tr("Counters that are stuck at their maximum give no rate: %1."));
    tell(reducer.resets, Text::tr("Counters that fell between two readings were reset, and give no rate: %1."));
    tell(overSpeed,
         Text::tr("Ports that seem to send faster than their link, so that a unit or the interval may be wrong: %1."));
    if (reducer.singles > 0)
        notes << Text::tr("A total that was read once is taken to cover %1.")
                     .arg(formatDuration(options.intervalS.value_or(0)));
    if (reducer.lifetimeCounts > 0)
        notes << Text::tr(
            "Errors, downs and pause frames that were read once count from whenever they were last cleared.");
    return notes;
}

} // namespace

QStringList counterKeys() {
    return {"tx_bytes",        "rx_bytes",        "xmit_wait", "rx_pause_us", "tx_pause_us",
            "rx_pause_frames", "tx_pause_frames", "errors",    "link_downs"};
}

void CounterLog::beginSource(const QString& name) {
    sources_ << name;
}

ArcId CounterLog::findPort(const PortName& name) {
    const QString text = name.text();
    if (const auto known = ports_.constFind(text); known != ports_.cend())
        return *known;
    const ArcId arc = *ports_.insert(text, lookup_.arcOf(name));
    if (!arc.valid())
        (lookup_.device(name.device) || lookup_.nodeWithLid(name.lid).valid() ? uncabledPorts_ : unknownDevices_)
            << text;
    return arc;
}

void CounterLog::add(ArcId port, Counter counter, const CounterValue& value) {
    // Beyond this it is no counter, and a rate from it could not be saved.
    constexpr double largest = 1e20;
    if (port.valid() && value.value >= 0 && value.value < largest && !(value.timeS < 0 || value.timeS > latestMomentS))
        entries_.push_back({value, port, counter, sources_.size()});
}

void CounterLog::assume(const QString& sentence) {
    if (!assumptions_.contains(sentence))
        assumptions_ << sentence;
}

std::optional<std::pair<double, double>> CounterLog::timeSpanS() const {
    double first = CounterValue::unknown;
    double last = CounterValue::unknown;
    for (const Entry& entry : entries_) {
        first = std::fmin(first, entry.timeS);
        last = std::fmax(last, entry.timeS);
    }
    return std::isnan(first) ? std::nullopt : std::optional(std::pair(first, last));
}

QStringList CounterLog::missingPortNotes() const {
    FileAccount missing;
    missing.skipNamed({}, Text::tr("Readings of devices that the fabric lacks"), unknownDevices_);
    missing.skipNamed({}, Text::tr("Readings of ports that have no cable in the fabric"), uncabledPorts_);
    return missing.leftOut;
}

CounterLog::Outcome CounterLog::readingsAt(const ReadingOptions& options) const {
    const Location where{sources_.size() == 1 ? sources_.front() : QString()};
    if (entries_.empty())
        throw InputError(
            where, (QStringList{Text::tr("no reading of a counter found its port on this fabric")} + missingPortNotes())
                       .join(". "));
    const std::vector<Entry> entries = sortedEntries(entries_, options.atS);
    if (entries.empty())
        throw InputError(where, Text::tr("no reading is as early as %1").arg(formatMoment(options.atS.value_or(0))));
    Outcome outcome{*this, PortReadings(fabric_->arcCount())};
    PortReadings& readings = outcome.readings;
    CounterReducer reducer(options);
    for (auto first = entries.begin(); first != entries.end();) {
        const auto last = std::find_if(first, entries.end(), [&](const Entry& each) {
            return each.port != first->port || each.counter != first->counter;
        });
        recordReading({first, last}, reducer, readings);
        if (const double timeS = std::prev(last)->timeS; timeS > readings.timeS.value_or(0))
            readings.timeS = timeS;
        first = last;
    }
    // Ports are not read at one instant, so a full one may seem a little over.
    constexpr double tolerated = 1.15;
    std::vector<ArcId> overSpeed;
    for (const ArcId arc : fabric_->arcs()) {
        if (readings[Measured::Gbps][arc] > tolerated * fabric_->link(linkOf(arc)).gbps)
            overSpeed.push_back(arc);
    }

    QStringList names;
    for (const QString& source : sources_)
        names << (source.contains("://") ? source : QFileInfo(source).fileName());
    names.removeDuplicates();
    readings.source = formatList(names, 2);
    const qsizetype found = ports_.size() - unknownDevices_.size() - uncabledPorts_.size();
    readings.notes << Text::tr("%1 of %2 readings found their port.")
                          .arg(formatNumber(static_cast<double>(found)),
                               formatNumber(static_cast<double>(ports_.size())))
                   << reducerNotes(*fabric_, reducer, overSpeed, options) << assumptions_;
    outcome.leftOut << missingPortNotes();
    outcome.lacksInterval = reducer.withoutInterval > 0;
    outcome.tookInterval = reducer.withGivenInterval > 0;
    return outcome;
}

} // namespace closeup
