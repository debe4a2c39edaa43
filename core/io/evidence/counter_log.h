#pragma once

#include "core/io/evidence/port_lookup.h"
#include "core/model/scenario/observed.h"

#include <limits>

namespace closeup {

/// What a port counts. "Rx" pauses are those that it received, and so the time in which it could not send.
enum class Counter {
    TxBytes,
    RxBytes,
    XmitWait,
    RxPauseUs,
    TxPauseUs,
    RxPauseFrames,
    TxPauseFrames,
    Errors,
    LinkDowns
};

/// "tx_bytes", "rx_pause_us" and so on, in that order.
QStringList counterKeys();

struct CounterValue {
    /// A total runs from whenever the counter was last cleared.
    enum class Kind : std::uint8_t { Total, Change, PerSecond };
    static constexpr double unknown = std::numeric_limits<double>::quiet_NaN();

    double value = 0;
    Kind kind = Kind::Total;
    double timeS = unknown;
    /// Of a change.
    double intervalS = unknown;
    /// It is at its maximum, and so says only "at least".
    bool isStuck = false;
    /// One of several that a file has for the port, such as a priority's. Those of bytes are alternatives, and the rest
    /// add up.
    bool isPart = false;
};

struct ReadingOptions {
    /// The latest readings up to this moment are used; unset for the latest of all.
    std::optional<double> atS{};
    /// The time between two totals that state none, or that a single one covers.
    std::optional<double> intervalS{};
};

/// The values of any number of files or queries, from which come the readings at a moment.
class CounterLog : public FileAccount {
public:
    explicit CounterLog(FabricPtr fabric) : fabric_(std::move(fabric)), lookup_(*fabric_) {}

    const PortLookup& lookup() const { return lookup_; }
    /// What follows comes from this file or server.
    void beginSource(const QString& name);
    /// Counts a reading, and lists it if the fabric has no such port. `add` then passes over what is given for it.
    ArcId findPort(const PortName& name);
    void add(ArcId port, Counter counter, const CounterValue& value);
    /// A sentence that results carry.
    void assume(const QString& sentence);

    /// The first and the last time that any value states.
    std::optional<std::pair<double, double>> timeSpanS() const;

    struct Outcome : FileAccount {
        PortReadings readings{};
        /// Some totals gave no rate, and would with an interval.
        bool lacksInterval = false;
        bool tookInterval = false;
    };

    /// Throws InputError if no reading found its port.
    Outcome readingsAt(const ReadingOptions& options) const;

    struct Entry : CounterValue {
        ArcId port{};
        Counter counter = Counter::TxBytes;
        qsizetype source = 0;
    };

private:
    QStringList missingPortNotes() const;

    FabricPtr fabric_;
    PortLookup lookup_;
    QStringList sources_;
    QStringList assumptions_;
    std::vector<Entry> entries_;
    /// By PortName::text; none for those that were not found.
    QHash<QString, ArcId> ports_;
    QStringList unknownDevices_;
    QStringList uncabledPorts_;
};

} // namespace closeup
