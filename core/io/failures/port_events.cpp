#include "core/io/failures/port_events.h"

#include "core/io/failures/event_time.h"
#include "core/model/base/text.h"
#include "core/model/fabric/names.h"

#include <utility>

namespace closeup {

void PortEvents::add(const Location& where, const DownEntry& entry, const QString& time, const QString& topic) {
    ledger_.attempt(where, [&] {
        Event event{where, entry};
        if (entry.port.isEmpty()) {
            event.subject = "device " + nameOf(ledger_.fabric(), ledger_.named(entry.device));
        } else if (const std::vector<ArcId> arcs = ledger_.arcsOf(entry); arcs.empty()) {
            event.subject = "port " + entry.device + u' ' + entry.port;
        } else {
            event.subject = QString::number(arcs.front().value);
            if (arcs.size() == 1 && topic.isEmpty())
                event.farSubject = QString::number(reversed(arcs.front()).value) + u'\n';
        }
        event.subject += u'\n' + topic;
        events_.push_back(std::move(event));
        times_ << time.simplified();
    });
}

void PortEvents::readTimes() {
    const EventTimes times = readEventTimes(times_);
    qint64 clockMs = 0;
    for (std::size_t index = 0; index < events_.size(); ++index) {
        clockMs = times.ms[index].value_or(clockMs);
        events_[index].timeMs = clockMs;
        events_[index].hasTime = times.ms[index].has_value();
    }
    if (!times.ambiguousDate.isEmpty())
        ledger_.account().warn({events_.front().where.file},
                               Text::tr("in dates such as %1 the month was taken to come first; write them as in "
                                        "2026-03-31 to be sure")
                                   .arg(quoted(times.ambiguousDate)));
}

void PortEvents::settle() {
    readTimes();
    QHash<QString, const Event*> last;
    for (const Event& event : events_) {
        if (const Event*& known = last[event.subject]; known == nullptr || known->timeMs <= event.timeMs)
            known = &event;
    }
    bool hasWarned = false;
    for (const Event& event : events_) {
        const Event* holding = last[event.subject];
        if (const Event* far = last.value(event.farSubject); far != nullptr && far->entry.state == PortStatus::Up &&
                                                             holding->entry.state == PortStatus::Down &&
                                                             far->timeMs > holding->timeMs)
            holding = far;
        if (holding == &event) {
            ledger_.take(event.where, event.entry);
            continue;
        }
        ledger_.note(event.where, Text::tr("Line %1 is later").arg(holding->where.line));
        if (!(event.hasTime && holding->hasTime) && event.entry.state != holding->entry.state &&
            !std::exchange(hasWarned, true))
            ledger_.account().warn(event.hasTime ? holding->where : event.where,
                                   Text::tr("the time is missing or not understood, so the order of the lines says "
                                            "which event is the last. Write it as in 2026-03-31 14:05"));
    }
}

} // namespace closeup
