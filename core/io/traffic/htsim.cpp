#include "core/io/text/quantity.h"
#include "core/io/traffic/formats.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace closeup {
namespace {

/// The "key value" pairs and bare flags after the first word of a line.
class Settings {
public:
    Settings(const QList<QStringView>& words, std::initializer_list<QStringView> keys,
             std::initializer_list<QStringView> flags) {
        for (qsizetype at = 1; at < words.size() && !words[at].startsWith(u'#'); ++at) {
            const QStringView key = words[at];
            const bool isFlag = std::ranges::find(flags, key) != flags.end();
            if (!isFlag && std::ranges::find(keys, key) == keys.end())
                throw InputError(Text::tr("%1 is not a word that htsim knows here").arg(quoted(key)));
            if (!isFlag && ++at == words.size())
                throw InputError(Text::tr("%1 has no value: the file may be cut off").arg(quoted(key)));
            values_.emplace_back(key, words[at]);
            // Some versions of htsim number their messages.
            if (key == u"msg" && at + 1 < words.size() && words[at + 1].front().isDigit())
                ++at;
        }
    }

    QStringView text(QStringView key) const {
        const auto found = std::ranges::find(values_, key, &std::pair<QStringView, QStringView>::first);
        return found == values_.end() ? QStringView() : found->second;
    }
    bool has(QStringView key) const { return !text(key).isEmpty(); }
    qint64 whole(QStringView key) const { return parseCount(text(key), quoted(key), UINT32_MAX); }

private:
    std::vector<std::pair<QStringView, QStringView>> values_;
};

class HtsimReader {
public:
    HtsimReader(const TextFile& file, FlowCollector& flows) : file_(file), lines_(file), flows_(flows) {}

    void read(const QString& startUnit) {
        qint64 listed = 0;
        for (LineReader lines(file_); lines.next();)
            listed += !lines.line().startsWith(u'#') && lines.line().contains(u'>') ? 1 : 0;
        requireFlowCount(listed, file_.at());
        while (lines_.next()) {
            if (!lines_.line().startsWith(u'#'))
                atLocation(lines_.where(), [&] { readLine(splitWords(lines_.line())); });
        }
        checkCounts();
        addFlows(startUnit);
        addTriggers();
    }

private:
    enum class Kind { Undefined, Oneshot, Multishot, Barrier };
    struct NamedTrigger {
        Kind kind = Kind::Undefined;
        std::uint32_t count = 1;
        Trigger trigger;
        Location firstUse;
    };
    struct Connection {
        Flow flow;
        qint64 line = 0;
        bool isChained = false;
    };

    void readLine(const QList<QStringView>& words) {
        const QString keyword = words[0].contains(u"->") ? QString() : words[0].toString().toLower();
        if (keyword.isEmpty()) {
            readConnection(words);
        } else if (keyword == "trigger") {
            readTrigger(words);
        } else if (keyword == "failure") {
            readFailure(words);
        } else if (keyword == "nodes") {
            parseCount(words.value(1), Text::tr("the number of nodes"), limits::endpoints);
        } else if (keyword == "connections") {
            declaredFlows_ = parseCount(words.value(1), Text::tr("the number of flows"), limits::listedFlows);
        } else if (keyword != "triggers" && keyword != "failures") {
            throw InputError(Text::tr("expected a connection such as \"0->1 start 0 size 1000\", not %1")
                                 .arg(quoted(lines_.line())));
        }
    }

    NodeId endpointAt(QStringView word) const {
        const qint64 index = parseCount(word, Text::tr("a node"), UINT32_MAX);
        const auto count = static_cast<qint64>(flows_.fabric().endpointCount());
        if (index >= count)
            throw InputError(Text::tr("there is no endpoint %1: the fabric has %2, counted from 0")
                                 .arg(QString::number(index), formatNumber(static_cast<double>(count))));
        return NodeId(index);
    }

    NamedTrigger& triggerNamed(qint64 id) {
        NamedTrigger& named = triggers_[id];
        if (named.firstUse.line == 0)
            named.firstUse = lines_.where();
        return named;
    }

    void readConnection(const QList<QStringView>& words) {
        const Settings settings(
            words, {u"id", u"start", u"size", u"trigger", u"send_done_trigger", u"recv_done_trigger", u"prio"},
            {u"msg", u"addon"});
        if (!settings.has(u"size") || !(settings.has(u"start") || settings.has(u"trigger")))
            throw InputError(Text::tr("a connection needs a size, and a start or a trigger: the file may be cut off"));
        const qsizetype arrow = words[0].indexOf(u"->");
        Connection connection{{endpointAt(words[0].first(arrow)), endpointAt(words[0].sliced(arrow + 2))},
                              lines_.where().line};
        // To htsim a size of 0 means no limit.
        if (const double bytes = parseQuantity(settings.text(u"size"), Dimension::Size); bytes > 0)
            connection.flow.bytes = bytes;
        if (settings.has(u"start"))
            connection.flow.startUs = parseQuantity(settings.text(u"start"), Dimension::None);
        const auto index = static_cast<std::uint32_t>(connections_.size());
        for (const QStringView key : {u"trigger", u"send_done_trigger", u"recv_done_trigger"}) {
            if (!settings.has(key))
                continue;
            connection.isChained = true;
            Trigger& trigger = triggerNamed(settings.whole(key)).trigger;
            if (key == u"trigger")
                trigger.waiters.push_back({index});
            else
                trigger.after.push_back(index);
        }
        hasPriorities_ = hasPriorities_ || settings.has(u"prio");
        connections_.push_back(connection);
    }

    void readTrigger(const QList<QStringView>& words) {
        const Settings settings(words, {u"id", u"count"}, {u"oneshot", u"multishot", u"barrier"});
        NamedTrigger& named = triggerNamed(settings.whole(u"id"));
        if (settings.has(u"barrier")) {
            named.kind = Kind::Barrier;
            named.count = static_cast<std::uint32_t>(std::max<qint64>(settings.whole(u"count"), 1));
        } else if (settings.has(u"multishot") || settings.has(u"oneshot")) {
            named.kind = settings.has(u"multishot") ? Kind::Multishot : Kind::Oneshot;
        } else {
            throw InputError(Text::tr("a trigger must be oneshot, multishot or barrier"));
        }
    }

    /// htsim numbers the switches of each tier, and the uplinks of each switch, from 0. A core has only downlinks.
    void readFailure(const QList<QStringView>& words) {
        const Settings settings(words, {u"switch_type", u"switch_id", u"link_id"}, {});
        const auto tier =
            static_cast<int>(QStringList{"TOR", "AGG", "CORE"}.indexOf(settings.text(u"switch_type")) + 1);
        if (tier == 0)
            throw InputError(Text::tr("a failure's switch_type must be TOR, AGG or CORE"));
        const Fabric& fabric = flows_.fabric();
        qint64 switchesBefore = settings.whole(u"switch_id");
        qint64 linksBefore = settings.whole(u"link_id");
        for (const NodeId node : fabric.switches()) {
            if (fabric.node(node).tier != tier || switchesBefore-- != 0)
                continue;
            for (const ArcId arc : fabric.arcsFrom(node)) {
                if ((tier == coreTier || fabric.node(fabric.to(arc)).tier > tier) && linksBefore-- == 0) {
                    flows_.traffic().failed.emplace_back(linkOf(arc));
                    return;
                }
            }
        }
        throw InputError(Text::tr("the fabric has no such switch or link to fail"));
    }

    void checkCounts() {
        const auto found = std::ssize(connections_);
        if (declaredFlows_ && *declaredFlows_ != found) {
            const QString mismatch =
                Text::tr("the header declares %1 connections, and the file holds %2")
                    .arg(formatNumber(static_cast<double>(*declaredFlows_)), formatNumber(static_cast<double>(found)));
            if (found < *declaredFlows_ && !file_.text.endsWith(u'\n'))
                throw InputError(lines_.where(), Text::tr("the file is cut off: %1").arg(mismatch));
            flows_.warn(file_.at(), mismatch);
        }
        if (hasPriorities_)
            flows_.assume(Text::tr("The flows' priorities are ignored: all share one traffic class."));
    }

    /// Some of htsim's drivers read microseconds and others picoseconds. A million microseconds is longer than such
    /// simulations run.
    void addFlows(const QString& startUnit) {
        double latest = 0;
        for (const Connection& connection : connections_)
            latest = std::max(latest, connection.flow.startUs);
        flows_.traffic().takesStartUnit = latest > 0;
        const QString unit = !startUnit.isEmpty() ? startUnit : latest >= 1e6 ? "ps" : "µs";
        const std::optional<double> scale = unitScale(unit, Dimension::Time);
        if (!scale)
            throw InputError(Text::tr("%1 is no unit of time, as us and ps are").arg(quoted(unit)));
        if (startUnit.isEmpty() && latest > 0)
            flows_.assume(
                Text::tr("An htsim file does not state the unit of its start times; they were read as %1.").arg(unit));
        for (Connection& connection : connections_) {
            connection.flow.startUs *= *scale;
            placeOfConnection_.push_back(static_cast<std::uint32_t>(flows_.traffic().flows.size()));
            if (!flows_.add(connection.flow, file_.at(connection.line)) && connection.isChained)
                throw InputError(file_.at(connection.line),
                                 Text::tr("a flow from a node to itself cannot use a trigger"));
        }
    }

    void addTriggers() {
        std::vector<Location> undefined;
        std::vector<Location> neverStarting;
        for (auto& [id, named] : triggers_) {
            Trigger& trigger = named.trigger;
            if (named.kind == Kind::Undefined)
                undefined.push_back(named.firstUse);
            for (std::uint32_t& flow : trigger.after)
                flow = placeOfConnection_[flow];
            std::uint32_t shot = 0;
            for (Trigger::Waiter& waiter : trigger.waiters) {
                waiter.needed = named.kind == Kind::Multishot ? ++shot : named.count;
                if (waiter.needed > trigger.after.size())
                    neverStarting.push_back(file_.at(connections_[waiter.flow].line));
                waiter.flow = placeOfConnection_[waiter.flow];
            }
            if (!trigger.waiters.empty())
                flows_.traffic().triggers.push_back(std::move(trigger));
        }
        if (!undefined.empty())
            flows_.warn(undefined.front(),
                        formatCount(static_cast<double>(undefined.size()),
                                    Text::tr("%1 trigger is used but not defined, and was taken as oneshot"),
                                    Text::tr("%1 triggers are used but not defined, and were taken as oneshot")));
        if (!neverStarting.empty())
            flows_.warn(neverStarting.front(), formatCount(static_cast<double>(neverStarting.size()),
                                                           Text::tr("%1 flow waits for a trigger that never fires"),
                                                           Text::tr("%1 flows wait for a trigger that never fires")));
    }

    const TextFile& file_;
    LineReader lines_;
    FlowCollector& flows_;
    std::optional<qint64> declaredFlows_;
    std::vector<Connection> connections_;
    std::vector<std::uint32_t> placeOfConnection_;
    std::map<qint64, NamedTrigger> triggers_;
    bool hasPriorities_ = false;
};

} // namespace

bool isHtsim(const TextFile& file) {
    static const QRegularExpression opening(R"(^(?:(?i:nodes|connections)\s+\d+$|\d+->\d+\s))");
    LineReader lines(file);
    while (lines.next() && lines.line().startsWith(u'#')) {
    }
    return lines.line().left(100).contains(opening);
}

void readHtsim(const TextFile& file, const QString& startUnit, FlowCollector& flows) {
    HtsimReader(file, flows).read(startUnit);
}

} // namespace closeup
