#include "core/io/failures/down_list.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/fabric/hostlist.h"
#include "core/fabric/name_index.h"
#include "core/fabric/names.h"
#include "core/io/text/table_reader.h"

#include <QRegularExpression>

#include <map>

namespace closeup {
namespace {

enum class PortState { Unstated, Down, Up };
enum DownColumn { DeviceName, PortName, StateWord, PortSpeed };

const std::vector<ColumnSpec>& downColumns() {
    static const std::vector<ColumnSpec> columns{
        {{"device", "switch", "node", "hostname", "host", "link", "from", "source", "local device", "name", "设备",
          "交换机"},
         true},
        {{"port", "interface", "ifname", "from port", "source port", "local port", "端口", "接口"}},
        {{"state", "oper status", "oper state", "oper", "link state", "link status", "status", "状态"}},
        {{"gbps", "speed", "rate", "bandwidth", "速率"}, false, Dimension::Rate}};
    return columns;
}

std::optional<PortState> portStateNamed(const QString& word) {
    static const QStringList down{"down",       "failed",       "fail",           "off",      "dead",
                                  "disabled",   "errdisabled",  "admindown",      "linkdown", "polling",
                                  "notconnect", "notconnected", "lowerlayerdown", "故障",     "断开"};
    static const QStringList up{"up", "ok", "active", "connected", "linkup", "slow", "degraded", "正常", "降速"};
    const QString folded = foldedWord(word);
    if (word.isEmpty())
        return PortState::Unstated;
    if (down.contains(folded) || up.contains(folded))
        return down.contains(folded) ? PortState::Down : PortState::Up;
    return std::nullopt;
}

const QRegularExpression& sinfoHeader() {
    static const QRegularExpression header(R"((?:^|[\s|;,])(?:NODELIST|HOSTNAMES)(?:$|[\s|;,]))");
    return header;
}

class DownListReader {
public:
    DownListReader(const Fabric& fabric, const TextFile& file) : fabric_(fabric), file_(file) {}

    DownList read() {
        if (hasLineMatching(file_, sinfoHeader()))
            readSinfo();
        else if (std::optional<TableReader> table = TableReader::find(file_, downColumns()); table && isHeaded(*table))
            readTable(*table);
        else
            readLines();
        DownList list{{}, warnings_ + encodingWarnings(file_)};
        for (const auto& [element, gbps] : speeds_)
            list.failures.push_back({element, gbps});
        if (!uncabled_.isEmpty() && list.failures.empty())
            throw InputError(firstUncabled_, Text::tr("the fabric has no cable on %1").arg(formatList(uncabled_, 4)));
        if (!uncabled_.isEmpty())
            list.warnings << locatedMessage(
                firstUncabled_,
                Text::tr("skipped, since the fabric has no cable there: %1").arg(formatList(uncabled_, 4)));
        if (list.failures.empty())
            list.warnings << locatedMessage(file_.at(), Text::tr("nothing in this list is down or slow"));
        return list;
    }

private:
    /// A device may well be called "switch".
    bool isHeaded(const TableReader& table) const {
        return fabric_.nameIndex().nodes(table.heading(DeviceName)).empty();
    }

    /// 0 for down. Both ends of a cable may be listed, and the worse counts.
    void note(const Element& element, double gbps) {
        const auto [entry, isNew] = speeds_.try_emplace(element, gbps);
        entry->second = std::min(entry->second, gbps);
    }

    /// The name of a port that is split stands for all its legs.
    Elements linksOnPort(const Elements& devices, const QString& port) const {
        Elements links;
        for (const Element& device : devices) {
            for (const NodeId node : nodesOf(fabric_, device)) {
                for (const ArcId arc : fabric_.arcsFrom(node)) {
                    const QString& own = fabric_.fromPort(arc);
                    const bool isLeg = fabric_.link(linkOf(arc)).breakout != noBreakout &&
                                       own.size() == port.size() + 2 && !own[port.size()].isDigit();
                    if ((own.size() == port.size() || isLeg) && own.startsWith(port, Qt::CaseInsensitive))
                        links.emplace_back(linkOf(arc));
                }
            }
        }
        return links;
    }

    void take(const QString& device, const QString& port, PortState state, std::optional<double> gbps,
              const Location& where) {
        if (state == PortState::Up && !gbps)
            return;
        const Elements elements =
            port.isEmpty() ? resolveName(fabric_, device) : linksOnPort(resolveName(fabric_, device), port);
        if (elements.empty()) {
            if (uncabled_.isEmpty())
                firstUncabled_ = where;
            uncabled_ << device + ':' + port;
        }
        for (const Element& element : elements) {
            const auto* link = std::get_if<LinkId>(&element);
            if (state == PortState::Down || gbps.value_or(0) == 0)
                note(element, 0);
            else if (link == nullptr)
                throw InputError(Text::tr("only a link can be slow: give a port of %1").arg(quoted(device)));
            else if (*gbps < fabric_.link(*link).gbps)
                note(element, *gbps);
            else if (state == PortState::Unstated && warnings_.size() < 5)
                warnings_ << locatedMessage(where, Text::tr("%1 is not below the speed of %2, so it stays up")
                                                       .arg(formatRate(*gbps), nameOf(fabric_, element)));
        }
    }

    static void requireSpeedIfSlow(const QString& word, const std::optional<double>& gbps) {
        if (!gbps && QStringList{"slow", "degraded", "降速"}.contains(foldedWord(word)))
            throw InputError(Text::tr("a slow link needs its speed, such as 200G"));
    }

    void readTable(TableReader& table) {
        while (table.next()) {
            atLocation(table.where(), [&] {
                const std::optional<PortState> state = portStateNamed(table.text(StateWord));
                if (!state)
                    throw InputError(Text::tr("%1 is no state that Closeup knows, as down, slow and up are")
                                         .arg(quoted(table.text(StateWord))));
                std::optional<double> gbps = state == PortState::Down ? std::nullopt : table.quantity(PortSpeed);
                // Switches report speeds in Mb/s, and no port runs at 10,000 Gb/s.
                if (gbps >= 10'000 && !table.headingHasUnit(PortSpeed) && table.text(PortSpeed).back().isDigit())
                    *gbps /= 1000;
                requireSpeedIfSlow(table.text(StateWord), gbps);
                take(table.text(DeviceName), table.text(PortName), *state, gbps, table.where());
            });
        }
    }

    bool isNamed(const QString& text) const {
        return !fabric_.nameIndex().nodes(text).empty() || fabric_.nameIndex().unit(text).valid();
    }

    void readLine(const QString& line, const Location& where) {
        static const QRegularExpression speedAtEnd(R"((?:=\s*(\d[\d.]*\s*[\w/]*)|[\s,;](\d[\d.]*\s*[MGT][\w/]*))$)");
        static const QRegularExpression lastWord(R"([\s,;]+([^\s,;]+)$)");
        static const QRegularExpression lastPart(
            R"((?:[\s,;]+(?:(?i:port|interface|端口)\s+)?|:)([^\s,;:]+(?::\d)?)$)");
        QString name = line;
        QString stateWord;
        std::optional<double> gbps;
        for (int suffixes = 0; suffixes < 2 && !isNamed(name); ++suffixes) {
            if (const auto speed = speedAtEnd.match(name); speed.hasMatch() && !gbps) {
                gbps = parseQuantity(speed.captured(1) + speed.captured(2), Dimension::Rate);
                name.truncate(speed.capturedStart());
            } else if (const auto word = lastWord.match(name); word.hasMatch() && portStateNamed(word.captured(1))) {
                stateWord = word.captured(1);
                name.truncate(word.capturedStart());
            }
            name = name.trimmed();
        }
        requireSpeedIfSlow(stateWord, gbps);
        // Both a device's name and a port's may hold colons, so a name that the fabric knows settles where they part.
        for (qsizetype colon = name.indexOf(u':');
             colon >= 0 && !isNamed(name) && !name.contains("--") && !name.contains(" + ");
             colon = name.indexOf(u':', colon + 1)) {
            if (isNamed(name.left(colon))) {
                take(name.left(colon), name.mid(colon + 1).trimmed(), *portStateNamed(stateWord), gbps, where);
                return;
            }
        }
        const QRegularExpressionMatch port = lastPart.match(name);
        const bool hasPort = port.hasMatch() && !isNamed(name) && !name.contains("--") && !name.contains(" + ");
        take(hasPort ? name.left(port.capturedStart()) : name, hasPort ? port.captured(1) : QString(),
             *portStateNamed(stateWord), gbps, where);
    }

    void readLines() {
        constexpr qsizetype longestLine = 2000;
        for (LineReader lines(file_); lines.next();) {
            if (lines.line().size() > longestLine)
                throw InputError(lines.where(), Text::tr("this line is too long to name a port"));
            if (!lines.line().startsWith(u'#'))
                atLocation(lines.where(), [&] { readLine(lines.line().toString(), lines.where()); });
        }
    }

    void readSinfo() {
        static const QRegularExpression spaces(R"(\s+)");
        static const QRegularExpression bar(R"(\s*[|;]\s*)");
        LineReader lines(file_);
        while (lines.next() && !lines.line().contains(sinfoHeader())) {
        }
        // Between bars, a cell may be blank or hold spaces.
        const QRegularExpression& between = lines.line().contains(bar) ? bar : spaces;
        const QStringList headings = lines.line().toString().split(between);
        const qsizetype reasonColumn = headings.indexOf("REASON");
        const qsizetype nodeColumn = std::max(headings.indexOf("NODELIST"), headings.indexOf("HOSTNAMES"));
        const qsizetype stateColumn = headings.indexOf("STATE");
        if (nodeColumn < 0 || (stateColumn < 0 && reasonColumn < 0))
            throw InputError(lines.where(),
                             Text::tr("sinfo's output needs the columns STATE and NODELIST, separated by spaces"));
        if (stateColumn < 0)
            warnings_ << locatedMessage(file_.at(),
                                        Text::tr("there is no STATE column, so every node listed is taken as down"));
        HostCensus census(limits::endpoints);
        QStringList downLists;
        QStringList drainedLists;
        std::optional<Location> firstShort;
        bool hasWholeRow = false;
        while (lines.next()) {
            const QStringList cells = lines.line().toString().split(between);
            if (cells == headings)
                continue;
            // A reason has spaces in it, so the columns after it are counted from the end.
            const auto isAfterReason = [&](qsizetype column) { return reasonColumn >= 0 && column > reasonColumn; };
            const auto cell = [&](qsizetype column) {
                return cells.value(isAfterReason(column) ? column + cells.size() - headings.size() : column);
            };
            const qsizetype lastRead = std::max(nodeColumn, stateColumn);
            if (cells.size() < (isAfterReason(lastRead) ? headings.size() : lastRead + 1)) {
                // A partition with no nodes has this state, and a blank list.
                if (cells.value(stateColumn) != "n/a")
                    firstShort = firstShort.value_or(lines.where());
                continue;
            }
            hasWholeRow = true;
            const QString state = stateColumn < 0 ? "down" : cell(stateColumn).toLower();
            const bool isDown = state.startsWith("down") || state.startsWith("fail") || state.endsWith(u'*');
            if (isDown || state.startsWith("dr")) {
                atLocation(lines.where(), [&] { census.add(cell(nodeColumn)); });
                (isDown ? downLists : drainedLists) << cell(nodeColumn);
            }
        }
        if (firstShort && !hasWholeRow)
            throw InputError(*firstShort,
                             Text::tr("the rows have fewer cells than the header's %1").arg(headings.size()));
        if (firstShort)
            warnings_ << locatedMessage(
                *firstShort, Text::tr("rows with fewer cells than the header, as this one has, were not read"));
        takeNodes(namesIn(downLists));
        const QStringList drained = namesIn(drainedLists);
        if (!drained.isEmpty())
            warnings_ << locatedMessage(
                file_.at(), Text::tr("drained nodes still respond, and stay up: %1").arg(formatList(drained, 4)));
    }

    static QStringList namesIn(const QStringList& hostlists) {
        QStringList names;
        for (const QString& hostlist : hostlists)
            names << expandHostlist(hostlist);
        names.removeDuplicates();
        return names;
    }

    void takeNodes(const QStringList& names) {
        QStringList absent;
        for (const QString& name : names) {
            if (const UnitId server = fabric_.nameIndex().unit(name); server.valid())
                note(server, 0);
            else if (const std::vector<NodeId> nodes = fabric_.nameIndex().nodes(name); nodes.size() == 1)
                note(nodes.front(), 0);
            else
                absent << name;
        }
        if (!absent.isEmpty() && absent.size() == names.size())
            throw InputError(
                file_.at(),
                Text::tr("none of the nodes that are down is in this fabric: %1").arg(formatList(absent, 4)));
        if (!absent.isEmpty())
            warnings_ << locatedMessage(file_.at(),
                                        Text::tr("down, but not in this fabric: %1").arg(formatList(absent, 4)));
    }

    const Fabric& fabric_;
    const TextFile& file_;
    std::map<Element, double> speeds_;
    QStringList warnings_;
    QStringList uncabled_;
    Location firstUncabled_;
};

} // namespace

DownList readDownList(const Fabric& fabric, const TextFile& file) {
    return DownListReader(fabric, file).read();
}

bool looksLikeDownList(const TextFile& file) {
    const std::optional<TableReader> table = TableReader::find(file, downColumns());
    return hasLineMatching(file, sinfoHeader()) || (table && table->has(PortName) && table->unusedHeadings().isEmpty());
}

Failures withDownList(const Fabric& fabric, Failures failures, const DownList& list) {
    Elements down;
    std::map<double, Elements> slow;
    std::map<Element, double> before;
    for (const Failure& failure : failures)
        before.emplace(failure.element, failure.degradedGbps);
    for (const Failure& failure : list.failures) {
        const auto known = before.find(failure.element);
        if (known == before.end() || known->second > 0)
            (failure.isDegradation() ? slow[failure.degradedGbps] : down).push_back(failure.element);
    }
    for (const auto& [gbps, links] : slow)
        failures = withDegraded(fabric, std::move(failures), links, gbps);
    return withFailed(std::move(failures), down);
}

QString describeDownList(const DownList& list) {
    const auto slow = static_cast<double>(std::ranges::count_if(list.failures, &Failure::isDegradation));
    return Text::tr("%1 down and %2 slow")
        .arg(formatNumber(static_cast<double>(list.failures.size()) - slow), formatNumber(slow));
}

} // namespace closeup
