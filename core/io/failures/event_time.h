#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace closeup {

struct EventTimes {
    /// One for each text; nothing where it is no time. Only their order means anything.
    std::vector<std::optional<qint64>> ms;
    /// A date such as 03/04/2026, if no other showed whether the day or the month comes first. The month was assumed.
    QString ambiguousDate;
};

/// Reads the times of a log, as ISO 8601, syslog, spreadsheets and Unix write them.
EventTimes readEventTimes(const QStringList& texts);

} // namespace closeup
