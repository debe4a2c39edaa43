#include "core/io/failures/down_forms.h"
#include "core/io/failures/port_events.h"
#include "core/io/json/json.h"
#include "core/io/text/table_reader.h"
#include "core/model/base/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace closeup {
namespace {

/// An alert's labels, state and time, by their folded names.
using AlertFields = QHash<QString, QString>;

const QStringList alertNameKeys{"alertname", "alert", "alarmname", "alarm", "rulename", "rule"};
const QStringList alertDeviceKeys{"device",  "switch",    "hostname", "host",   "node",    "nodename",
                                  "sysname", "agenthost", "source",   "target", "instance"};
const QStringList alertPortKeys{"ifname", "interface", "interfacename", "portname", "ifdescr", "port"};
const QStringList alertStateKeys{"state", "status", "alertstate"};
const QStringList alertTimeKeys{"startsat", "activeat", "time", "timestamp"};
const QStringList alertEndKeys{"endsat", "resolvedat", "clearedat"};

const std::vector<ColumnSpec>& alertColumns() {
    static const std::vector<ColumnSpec> columns{{.headings = alertNameKeys, .required = true, .mayBeBlank = true},
                                                 {.headings = alertDeviceKeys, .required = true, .mayBeBlank = true}};
    return columns;
}

QString firstField(const AlertFields& fields, const QStringList& keys) {
    const auto key = std::ranges::find_if(keys, [&](const QString& each) { return !fields.value(each).isEmpty(); });
    return key == keys.end() ? QString() : fields[*key];
}

enum class AlertSubject { Other, Port, Device };

/// What an alert's name says is down. "BGPSessionDown", "FanDown" and "PortFlapping" say it of no port or device.
AlertSubject alertSubjectOf(const QString& name, bool hasPort) {
    static const QRegularExpression port(
        R"(\A(?:switch|node|host|device|server|leaf|spine|fabric|network|net|snmp|ib|infiniband|ethernet|physical|core)*+)"
        R"((?:port|link|interface|iface|intf|if|uplink|nic|hca)++(?:oper|operational|operationally|state|status|is)*)"
        R"((?:down|failed|failure|notconnected)(?:alert|critical|warning)?\z)");
    static const QRegularExpression device(R"(\A(?:fabric|network|ib|infiniband|gpu|compute)*+)"
                                           R"((?:switch|node|host|device|server|leaf|spine)++(?:is)?)"
                                           R"((?:down|unreachable|offline)(?:alert|critical|warning)?\z)");
    const QString folded = foldedWord(name);
    if (folded.contains(port))
        return AlertSubject::Port;
    return folded.contains(device) && !hasPort ? AlertSubject::Device : AlertSubject::Other;
}

/// Down while it fires, and nothing while it is pending. One that is silenced fires still.
std::optional<PortStatus> alertStateOf(const AlertFields& fields) {
    const QString word = firstField(fields, alertStateKeys);
    const QString folded = foldedWord(word);
    // Alertmanager's end of an alert that has none is in the year 1.
    const QString end = firstField(fields, alertEndKeys);
    if (word.isEmpty() &&
        std::ranges::none_of(alertStateKeys, [&](const QString& key) { return fields.contains(key); }))
        return end.isEmpty() || end.startsWith(u"0001") ? PortStatus::Down : PortStatus::Up;
    if (QString("firing active alerting suppressed silenced unprocessed open problem triggered acknowledged down")
            .split(u' ')
            .contains(folded))
        return PortStatus::Down;
    if (QString("resolved inactive normal ok closed cleared recovered up").split(u' ').contains(folded))
        return PortStatus::Up;
    if (folded == u"pending")
        return std::nullopt;
    throw InputError(Text::tr("%1 is no state of an alert, as firing and resolved are").arg(quoted(word)));
}

/// A file's JSON on its own lines, less the prompts and code fences that were pasted around it; empty if it has none.
QString pastedJson(const QString& text) {
    static const QRegularExpression start(R"(\A(?:[^\n]{0,300}+\n){0,3}?\s*+((?:\[\s*+)?\{|\[\s*+\]))");
    static const QRegularExpression end(R"([\]}]\s*+(?:```\s*+)?(?:(?<=\n)[^\n"]{0,100}[$#>]\s*+)?\z)");
    constexpr qsizetype longestEnd = 200;
    const qsizetype first = start.match(text).capturedStart(1);
    if (first < 0)
        return {};
    const qsizetype last = end.match(text, std::max(first, text.size() - longestEnd)).capturedStart();
    return QString(text.first(first).count(u'\n'), u'\n') + text.mid(first, last < 0 ? -1 : last + 1 - first);
}

class AlertReader {
public:
    AlertReader(const TextFile& file, DownLedger& ledger) : file_(file), ledger_(ledger), events_(ledger) {}

    void readTable() {
        TableReader table(file_, alertColumns());
        const QStringList known =
            alertNameKeys + alertDeviceKeys + alertPortKeys + alertStateKeys + alertTimeKeys + alertEndKeys;
        QHash<QString, int> places;
        for (int place = 0; place < table.headings().size(); ++place) {
            if (const QString key = foldedWord(table.headings()[place]); known.contains(key)) {
                places.insert(key, place);
                table.markUsed(place);
            }
        }
        const bool hasState =
            std::ranges::any_of(alertStateKeys + alertEndKeys, [&](auto& key) { return places.contains(key); });
        while (table.next()) {
            AlertFields fields;
            for (auto column = places.cbegin(); column != places.cend(); ++column)
                fields.insert(column.key(), table.cells().value(column.value()));
            // The state may stand under any heading.
            for (const QString& cell : hasState ? QStringList() : table.cells()) {
                if (QStringList{"resolved", "cleared", "closed", "pending"}.contains(cell.toLower()))
                    fields.insert("state", cell);
            }
            takeAlert(table.where(), fields);
        }
        events_.settle();
        ledger_.account().add(table.account());
    }

    void readJson() {
        const QString json = pastedJson(file_.text);
        isOneLine_ = !QStringView(json).trimmed().contains(u'\n');
        walk(parseJson(json.toUtf8()));
        events_.settle();
    }

private:
    /// Alerts stand in a list, under "alerts" or "data", or in groups, by which program and version wrote them.
    void walk(const Json& json) {
        if (json.isArray()) {
            for (const Json& item : json.items())
                walk(item);
            return;
        }
        if (!json.isObject())
            return;
        const Json* labels = json.find("labels");
        if (labels == nullptr || !labels->isObject() || json.find("alerts") != nullptr) {
            for (const auto& member : json.members())
                walk(member.second);
            return;
        }
        AlertFields fields;
        QStringList shown;
        for (const auto& [key, value] : labels->members()) {
            if (value.isText()) {
                fields.insert(foldedWord(key), value.text());
                shown << key + u'=' + value.text();
            }
        }
        // A label may be called "state" too, and is then the port's.
        fields.remove("state");
        fields.remove("status");
        for (const auto& [key, member] : json.members()) {
            const Json* value = key == u"status" && member.isObject() ? member.find("state") : &member;
            if (value != nullptr && value->isText())
                fields.insert(foldedWord(key), value->text());
        }
        // A file on one line has many alerts there, so they are numbered in turn.
        const Location where = file_.at(isOneLine_ ? ++alerts_ : json.where().line);
        ledger_.setText(where, firstField(fields, alertStateKeys) + u' ' + shown.join(u' '));
        takeAlert(where, fields);
    }

    /// The device's label holds an exporter's address, and node_exporter's "device" is a host's interface.
    DownEntry entryOf(const AlertFields& fields) const {
        static const QRegularExpression address(R"(\A(?:\w+://)?([^:/]+)(?::\d+)?(?:/.*)?\z)");
        const auto deviceUnder = [&](const QStringList& keys) {
            const QString value = firstField(fields, keys);
            return ledger_.isNamed(value) ? value : address.match(value).captured(1);
        };
        DownEntry entry{deviceUnder(alertDeviceKeys), firstField(fields, alertPortKeys)};
        const QString host = deviceUnder(alertDeviceKeys.mid(1));
        if (entry.device == fields.value("device") && !ledger_.isNamed(entry.device) && ledger_.isNamed(host) &&
            entry.port == fields.value("port"))
            entry = {host, entry.port.isEmpty() ? entry.device : entry.device + u'/' + entry.port};
        return entry;
    }

    void takeAlert(const Location& where, const AlertFields& fields) {
        ledger_.attempt(where, [&] {
            const QString name = firstField(fields, alertNameKeys);
            DownEntry entry = entryOf(fields);
            const AlertSubject subject = alertSubjectOf(name, !entry.port.isEmpty());
            if (subject == AlertSubject::Other) {
                ledger_.skip(where, Text::tr("Alerts whose names do not say that a port or a device is down"), name);
                return;
            }
            if (entry.device.isEmpty() || (subject == AlertSubject::Port && entry.port.isEmpty()))
                throw InputError(Text::tr("the alert %1 does not name its device and port").arg(quoted(name)));
            if (const std::optional<PortStatus> state = alertStateOf(fields)) {
                entry.state = *state;
                events_.add(where, entry, firstField(fields, alertTimeKeys), name);
            } else {
                ledger_.account().skip(where, Text::tr("Alerts that do not fire yet"), name);
                ledger_.pass(where, Text::tr("Alerts that do not fire yet"));
            }
        });
    }

    const TextFile& file_;
    DownLedger& ledger_;
    PortEvents events_;
    bool isOneLine_ = false;
    qint64 alerts_ = 0;
};

bool isAlertJson(const TextFile& file) {
    constexpr qsizetype charactersTried = 100'000;
    static const QRegularExpression none(R"(\A\s*+\[\s*+\]\s*+\z|"alerts"\s*+:\s*+\[\s*+\])");
    const QString top = pastedJson(file.text.left(charactersTried));
    return top.contains(none) || top.contains(u"\"alertname\"");
}

} // namespace

bool isAlertExport(const TextFile& file) {
    if (isAlertJson(file))
        return true;
    // With a column "alarm", a table of ports and their states is no list of alerts.
    const std::optional<TableReader> table = TableReader::find(file, alertColumns());
    return table && table->headings().size() > 1 &&
           (foldedWord(table->heading(0)).endsWith(u"name") ||
            std::ranges::any_of(table->preview(50).rows, [&](auto& row) {
                return alertSubjectOf(row.value(table->placeOf(0)), false) != AlertSubject::Other;
            }));
}

void readAlerts(const TextFile& file, DownLedger& ledger) {
    AlertReader reader(file, ledger);
    if (isAlertJson(file))
        reader.readJson();
    else
        reader.readTable();
}

} // namespace closeup
