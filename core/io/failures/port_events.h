#pragma once

#include "core/io/failures/down_ledger.h"

namespace closeup {

/// What a log or a list of alerts says happened to ports, of which only the last counts.
class PortEvents {
public:
    explicit PortEvents(DownLedger& ledger) : ledger_(ledger) {}

    /// `topic` keeps apart events of one port that do not undo each other. A time that cannot be read is taken to be
    /// that of the event before, and at equal times the later line is the later event.
    void add(const Location& where, const DownEntry& entry, const QString& time, const QString& topic = {});
    /// Gives the ledger the last event of each port.
    void settle();

private:
    struct Event {
        Location where;
        DownEntry entry;
        /// The same for every spelling of one port.
        QString subject{};
        /// That of the cable's other end, whose coming up shows that the cable is back.
        QString farSubject{};
        qint64 timeMs = 0;
        bool hasTime = false;
    };

    void readTimes();

    DownLedger& ledger_;
    std::vector<Event> events_;
    QStringList times_;
};

} // namespace closeup
