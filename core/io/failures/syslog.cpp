#include "core/io/failures/down_forms.h"
#include "core/io/failures/port_events.h"
#include "core/model/base/text.h"

#include <QRegularExpression>

#include <array>

namespace closeup {
namespace {

/// The time and the host of RFC 3164, RFC 5424, journalctl and NX-OS, after the file's name if grep gave one.
const QRegularExpression& syslogHead() {
    static const QRegularExpression head(
        R"(^(?:[\w./-]++:(?:\d+:)?)??(?:<\d+>(?:1 )?)?(\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d\S*+)"
        R"(|(?:\d{4} )?(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) +\d\d? (?:\d{4} )?\d\d:\d\d:\d\d[\d.]*+))"
        R"((?: UTC)?:?\s+([\w.-]++):?\s+(.*))");
    return head;
}

/// The port that a message says went down or came up.
std::optional<DownEntry> linkEventIn(const QString& message) {
    const auto form = [](const char* pattern) {
        return QRegularExpression(QString(pattern).replace("PORT", R"((?<port>(?:IB ?)?[\w/.-]*\d\w*+(?::\d)?))"),
                                  QRegularExpression::CaseInsensitiveOption);
    };
    static const std::array forms{
        // Arista, Cisco IOS and NVIDIA; a description in brackets may hold any word.
        form(R"(\bInterface PORT(?: \(.*\))?,? changed state to (?:administratively )?(?<state>\w+))"),
        // NX-OS.
        form(R"(\bInterface PORT(?: \(.*?\))? is (?<state>down|up)\b)"),
        // SONiC.
        form(R"(\bPort PORT oper state set from \w+ to (?<state>down|up)\b)"),
        // Junos.
        form(R"(\bifOperStatus (?<state>down|up)\(\d\), ifName PORT)"),
        // Linux's drivers, and systemd-networkd.
        form(R"((?:^|\s)PORT:? (?:NIC )?Link (?:is )?(?<state>down|up)\b)"),
        form(R"((?:^|\s)PORT:? oper(?:ational)?[ _]?(?:state|status)?:? (?:is |changed to )?(?<state>down|up)\b)"),
        form(R"((?:^|\s)PORT: (?<state>Lost|Gained) carrier)")};
    constexpr qsizetype longestMessage = 1000;
    for (const QRegularExpression& each : forms) {
        const QRegularExpressionMatch match = each.match(message.left(longestMessage));
        if (!match.hasMatch())
            continue;
        const QString word = match.captured("state").toLower().replace("lost", "down").replace("gained", "up");
        // SONiC's names count lanes, and are no places on the panel.
        const bool isSonic = match.captured().contains("oper state set");
        if (const std::optional<PortStatus> state = portStateNamed(word))
            return DownEntry{.port = match.captured("port"),
                             .state = *state,
                             .spelling = isSonic ? PortSpelling::ByName : PortSpelling::ByNameOrPlace,
                             .mayBeEmpty = true};
    }
    return std::nullopt;
}

} // namespace

bool isSyslog(const TextFile& file) {
    constexpr int linesTried = 50;
    int tried = 0;
    int stamped = 0;
    // A table may start its rows with a time too, but no program's name and colon follow the device.
    for (LineReader lines(file); tried < linesTried && lines.next(); ++tried) {
        const QString message = syslogHead().match(lines.line().toString()).captured(3);
        if (linkEventIn(message))
            return true;
        stamped += message.contains(u": ") ? 1 : 0;
    }
    return stamped * 2 > tried;
}

void readSyslog(const TextFile& file, DownLedger& ledger) {
    PortEvents events(ledger);
    for (LineReader lines(file); lines.next();) {
        const QRegularExpressionMatch head = syslogHead().match(lines.line().toString());
        std::optional<DownEntry> entry = linkEventIn(head.hasMatch() ? head.captured(3) : lines.line().toString());
        if (!entry) {
            ledger.skip(lines.where(), Text::tr("Messages that tell of no link going down or up"), lines.line());
        } else if (!head.hasMatch()) {
            ledger.reject(lines.where(), Text::tr("the message does not start with a time and a device"));
        } else {
            entry->device = head.captured(2);
            events.add(lines.where(), *entry, head.captured(1));
        }
    }
    events.settle();
}

} // namespace closeup
