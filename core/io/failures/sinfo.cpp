#include "core/io/failures/down_forms.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"
#include "core/model/fabric/hostlist.h"
#include "core/model/fabric/names.h"

#include <QRegularExpression>

#include <algorithm>

namespace closeup {
namespace {

const QRegularExpression& sinfoHeader() {
    static const QRegularExpression header(R"((?:^|[\s|;,])(?:NODELIST|HOSTNAMES)(?:$|[\s|;,]))");
    return header;
}

/// One word of a state, in the long and short forms of sinfo(1) and as a flag of StateComplete.
std::optional<PortStatus> slurmWordState(const QString& word, bool mayBeCut) {
    static const QStringList down =
        QString("down fail future futr not_responding no_respond powered_down powrd_dn powering_down powrng_dn "
                "powering_up powrng_up power_up pow_up reboot_issued")
            .split(u' ');
    static const QStringList up =
        QString(
            "allocated blocked completing drained draining drng failing failg idle inval invalid invalid_reg "
            "maintenance mixed perfctrs npc planned plnd reserved resv unknown power_down pow_dn reboot boot "
            "reboot_requested reboot_canceled cancel_reboot canc_r cloud dynamic_norm dynamic_future external resume")
            .split(u' ');
    if (down.contains(word) || up.contains(word))
        return down.contains(word) ? PortStatus::Down : PortStatus::Up;
    const auto isCutFrom = [&](const QString& whole) { return mayBeCut && word.size() >= 3 && whole.startsWith(word); };
    const bool mayBeDown = std::ranges::any_of(down, isCutFrom);
    if (mayBeDown == std::ranges::any_of(up, isCutFrom))
        return std::nullopt;
    return mayBeDown ? PortStatus::Down : PortStatus::Up;
}

struct SinfoRow {
    Location where;
    QString state;
    QString hostlist;
};

std::vector<SinfoRow> sinfoRows(const TextFile& file, DownLedger& ledger) {
    static const QRegularExpression spaces(R"(\s+)");
    static const QRegularExpression bar(R"(\s*[|;]\s*)");
    LineReader lines(file);
    while (lines.next() && !lines.line().contains(sinfoHeader()))
        ledger.account().skip(lines.where(), Text::tr("Lines above the headings"), lines.line());
    // Between bars, a cell may be blank or hold spaces.
    const QRegularExpression& between = lines.line().contains(bar) ? bar : spaces;
    const QStringList headings = lines.line().toString().split(between);
    const qsizetype reasonColumn = headings.indexOf("REASON");
    const qsizetype nodeColumn = std::max(headings.indexOf("NODELIST"), headings.indexOf("HOSTNAMES"));
    const qsizetype stateColumn = headings.indexOf(QRegularExpression("STATE[A-Z_]*"));
    if (nodeColumn < 0 || (stateColumn < 0 && reasonColumn < 0))
        throw InputError(lines.where(),
                         Text::tr("sinfo's output needs the columns STATE and NODELIST, separated by spaces"));
    if (stateColumn < 0)
        ledger.account().warn(file.at(),
                              Text::tr("there is no STATE column, so every node with a reason is taken as down"));
    std::vector<SinfoRow> rows;
    std::vector<Location> shortRows;
    while (lines.next()) {
        const QStringList cells = lines.line().toString().split(between);
        // A partition with no nodes has this state, and a blank list.
        if (cells == headings || cells.value(stateColumn) == u"n/a")
            continue;
        // A reason has spaces in it, so the columns after it are counted from the end.
        const auto isAfterReason = [&](qsizetype column) { return reasonColumn >= 0 && column > reasonColumn; };
        const auto cell = [&](qsizetype column) {
            return cells.value(isAfterReason(column) ? column + cells.size() - headings.size() : column);
        };
        const qsizetype lastRead = std::max(nodeColumn, stateColumn);
        const bool hasReason = !QStringList{"", "none", "(null)"}.contains(cell(reasonColumn));
        if (cells.size() < (isAfterReason(lastRead) ? headings.size() : lastRead + 1))
            shortRows.push_back(lines.where());
        else if (stateColumn >= 0)
            rows.push_back({lines.where(), cell(stateColumn).toLower(), cell(nodeColumn)});
        else
            rows.push_back({lines.where(), hasReason ? "down" : "idle", cell(nodeColumn)});
    }
    if (!shortRows.empty() && rows.empty())
        throw InputError(shortRows.front(),
                         Text::tr("the rows have fewer cells than the header's %1").arg(headings.size()));
    for (const Location& where : shortRows)
        ledger.reject(where, Text::tr("the row has fewer cells than the header"));
    return rows;
}

/// The nodes of a row that the fabric has. The others go to `absent`.
Elements sinfoNodes(const Fabric& fabric, const SinfoRow& row, QStringList& absent) {
    Elements nodes;
    for (const QString& name : expandHostlist(row.hostlist)) {
        if (const std::optional<Element> node = findNamed(fabric, name))
            nodes.push_back(*node);
        else
            absent << name;
    }
    return nodes;
}

} // namespace

std::optional<PortStatus> slurmStateNamed(const QString& state, bool mayBeCut) {
    static const QRegularExpression form(R"(\A([a-z_]++(?:\+[a-z_]++)*+)([-+*~#!%$@^]*)\z)");
    // Not responding, powered off, powering up, powering down, and rebooting.
    static const QRegularExpression unavailable("[*~#%^]");
    const QRegularExpressionMatch match = form.match(state.toLower());
    const QStringList words = match.captured(1).split(u'+');
    if (!slurmWordState(words.front(), mayBeCut))
        return std::nullopt;
    // A node that is to fail still runs its job.
    const bool isBusy = words.front() == u"allocated" || words.front() == u"mixed" || words.contains("completing");
    const bool isDown = match.captured(2).contains(unavailable) ||
                        slurmWordState(words.front(), mayBeCut) == PortStatus::Down ||
                        std::ranges::any_of(words, [&](const QString& word) {
                            return slurmWordState(word, false) == PortStatus::Down && !(isBusy && word == u"fail");
                        });
    return isDown ? PortStatus::Down : PortStatus::Up;
}

bool isSinfo(const TextFile& file) {
    return hasLineMatching(file, sinfoHeader());
}

void readSinfo(const TextFile& file, DownLedger& ledger) {
    const std::vector<SinfoRow> rows = sinfoRows(file, ledger);
    HostCensus census(limits::endpoints);
    for (const SinfoRow& row : rows) {
        if (slurmStateNamed(row.state))
            atLocation(row.where, [&] { census.add(row.hostlist); });
    }
    QStringList downStates;
    QStringList upStates;
    QStringList absentAndDown;
    for (const SinfoRow& row : rows) {
        ledger.attempt(row.where, [&] {
            const std::optional<PortStatus> state = slurmStateNamed(row.state);
            if (!state)
                throw InputError(Text::tr("%1 is none of Slurm's states").arg(quoted(row.state)));
            QStringList absent;
            const Elements nodes = sinfoNodes(ledger.fabric(), row, absent);
            if (nodes.empty())
                throw InputError(Text::tr("none of these nodes is in this fabric: %1").arg(formatList(absent, 4)));
            ledger.take(row.where, nodes, *state);
            (state == PortStatus::Down ? downStates : upStates) << row.state;
            if (state == PortStatus::Down)
                absentAndDown << absent;
        });
    }
    const auto tell = [&](const QString& sentence, QStringList names, qsizetype maxNamed) {
        names.removeDuplicates();
        if (!names.isEmpty())
            ledger.account().warn(file.at(), sentence.arg(formatList(names, maxNamed)));
    };
    constexpr qsizetype maxStates = 40;
    tell(Text::tr("taken as down, since their nodes are not available: %1"), downStates, maxStates);
    tell(Text::tr("taken as up, since their nodes still respond: %1"), upStates, maxStates);
    tell(Text::tr("down, but not in this fabric: %1"), absentAndDown, 4);
}

} // namespace closeup
