// Linear forwarding tables, as dump_fts, ibroute, OpenSM and ibdiagnet write them.

#include "core/engine/routing/by_destination.h"
#include "core/engine/routing/router.h"
#include "core/io/evidence/evidence_files.h"
#include "core/model/base/text.h"
#include "core/model/fabric/titles.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

#include <map>

namespace closeup {
namespace {

const QRegularExpression& tableHeading() {
    static const QRegularExpression heading(
        R"(^(?:Unicast lids \[(?<first>\w+)-(?<last>\w+)\] of switch .*?guid|\w*dump_ucast_routes: Switch) )"
        R"((?<guid>0x[[:xdigit:]]+)(?: \('?(?<name>.*?)'?\):)?)");
    return heading;
}

/// One switch's table, as far as the file has it.
struct ListedTable {
    NodeId node{};
    /// The LIDs that it speaks for: those of its heading if it is signed off, and else up to its last row.
    int firstLid = 0;
    int lastLid = 0;
    int lastLidOfHeading = 0;
    /// By destination.
    QByteArray ports{};
};

class TablesReader {
public:
    TablesReader(const FabricPtr& fabric, FileAccount& account)
        : fabric_(fabric), lookup_(*fabric), account_(account), columnOf_(fabric->linkCount(), -1) {}

    void read(const TextFile& file) {
        static const QRegularExpression signOff(R"(^\d+ (?:valid )?lids dumped)");
        static const QRegularExpression columnTitles(R"(^(?:Lid\s+Out|Port\s+Info|LID\s+:|#|PLFT_NUM))");
        columnOfLid_.clear();
        isInTable_ = false;
        for (LineReader lines(file); lines.next();) {
            if (lines.line().startsWith(u"0x") && (!isInTable_ || readRow(lines.line())))
                continue;
            const QString line = lines.line().toString();
            if (const QRegularExpressionMatch heading = tableHeading().match(line); heading.hasMatch())
                beginTable(heading);
            else if (isInTable_ && line.contains(signOff))
                listed_.back().lastLid = std::max(listed_.back().lastLid, listed_.back().lastLidOfHeading);
            else if (line.contains(u"iberror"))
                filesWithErrors_ << QFileInfo(file.name).fileName();
            else if (!line.contains(columnTitles) && !line.contains(signOff))
                account_.skip(lines.where(), Text::tr("Lines that are no part of a table"), line);
        }
    }

    ForwardingTables finish(const Location& where) {
        if (tables_.destinations.empty())
            throw InputError(where, Text::tr("these tables are not of this fabric: it has none of their switches, or "
                                             "none of their destinations by GUID, name or LID"));
        account_.skipNamed(where, Text::tr("Tables of switches that the fabric lacks, or whose ports have no numbers"),
                           unknownSwitches_);
        account_.skipNamed(where, Text::tr("Routes to what the fabric lacks"), unknownDestinations_);
        account_.skipNamed(where, Text::tr("The tool's own error messages, in"), filesWithErrors_);
        std::map<NodeId, QByteArray> bySwitch;
        for (const ListedTable& table : listed_) {
            QByteArray& ports = bySwitch.try_emplace(table.node, std::ssize(lids_), '\0').first->second;
            for (qsizetype column = 0; column < ports.size(); ++column) {
                if (column < table.ports.size() && table.ports[column] != ForwardingTables::unknownPort)
                    ports[column] = table.ports[column];
                else if (lids_[column] >= table.firstLid && lids_[column] <= table.lastLid)
                    ports[column] = static_cast<char>(ForwardingTables::noPort);
            }
        }
        for (auto& [node, ports] : bySwitch)
            tables_.switches.push_back({fabric_->node(node).id, std::move(ports)});
        const QStringList faults = describeFaults();
        for (const QString& fault : faults)
            account_.warn(where, fault);
        tables_.source = QFileInfo(where.file).fileName();
        tables_.faults = faults.join(u' ');
        return std::move(tables_);
    }

private:
    NodeId nodeKnownAs(const QString& guid, const QString& name) const {
        for (const QString& text : {guid, name}) {
            if (const std::optional<Element> found = lookup_.device(text);
                found && std::holds_alternative<NodeId>(*found))
                return std::get<NodeId>(*found);
        }
        return {};
    }

    void beginTable(const QRegularExpressionMatch& heading) {
        const NodeId node = nodeKnownAs(heading.captured("guid"), heading.captured("name"));
        isInTable_ =
            node.valid() && !fabric_->isEndpoint(node) &&
            std::ranges::all_of(fabric_->arcsFrom(node), [&](ArcId arc) { return fabric_->fromPort(arc).toInt() > 0; });
        if (isInTable_)
            listed_.push_back({.node = node,
                               .firstLid = heading.captured("first").toInt(nullptr, 0),
                               .lastLidOfHeading = heading.captured("last").toInt(nullptr, 0)});
        else
            unknownSwitches_ << (heading.hasCaptured("name") ? heading.captured("name") : heading.captured("guid"));
    }

    /// "0x0002 019 : (…)" or "0x0002 : 019 : …". A port has three digits, so one that was cut does not pass.
    bool readRow(QStringView line) {
        const qsizetype space = line.indexOf(u' ');
        bool isLid = false;
        const int lid = line.left(space).sliced(2).toUShort(&isLid, 16);
        QStringView rest = line.mid(std::max<qsizetype>(space, 0)).trimmed();
        rest = rest.startsWith(u':') ? rest.sliced(1).trimmed() : rest;
        bool isPort = rest.startsWith(u"UNREACHABLE");
        const int port = isPort || rest.size() < 3 ? 0 : rest.first(3).toUShort(&isPort);
        if (!isLid || !isPort || port > ForwardingTables::noPort)
            return false;
        ListedTable& table = listed_.back();
        table.lastLid = std::max(table.lastLid, lid);
        const auto known = columnOfLid_.constFind(lid);
        const int column = known != columnOfLid_.cend() ? *known
                           : port == 0                  ? -1
                                                        : *columnOfLid_.insert(lid, findColumn(lid, rest));
        if (column < 0 || lids_[column] != lid)
            return true;
        if (column >= table.ports.size())
            table.ports.append(column + 1 - table.ports.size(), '\0');
        table.ports[column] = static_cast<char>(port == 0 ? ForwardingTables::noPort : port);
        return true;
    }

    /// -1 for a switch, or what the fabric lacks. A GUID is trusted before a LID, which may have changed since the
    /// dump.
    int findColumn(int lid, QStringView rest) {
        static const QRegularExpression described(R"((Switch )?portguid (0x[[:xdigit:]]+)(?:: '(.*)')?)");
        const QRegularExpressionMatch match = described.match(rest.toString());
        const NodeId node =
            match.hasMatch() ? nodeKnownAs(match.captured(2), match.captured(3)) : lookup_.nodeWithLid(lid);
        if (match.hasCaptured(1) || (node.valid() && !fabric_->isEndpoint(node)))
            return -1;
        ArcId arc = match.hasMatch() ? lookup_.arcOf({match.captured(2)}) : ArcId();
        if (!arc.valid() && node.valid())
            arc = lookup_.arcOf(lookup_.nodeWithLid(lid) == node ? PortName{.lid = lid}
                                                                 : PortName{fabric_->node(node).id});
        if (!arc.valid()) {
            if (const QString name = match.hasCaptured(3) ? match.captured(3) : "LID " + QString::number(lid);
                !seen_.contains(name))
                unknownDestinations_ << *seen_.insert(name);
            return -1;
        }
        // A port with several LIDs is routed by its first.
        int& column = columnOf_[linkOf(arc)];
        if (column < 0) {
            column = static_cast<int>(lids_.size());
            lids_.push_back(lid);
            tables_.destinations.push_back({fabric_->node(fabric_->from(arc)).id, fabric_->fromPort(arc)});
        }
        return column;
    }

    QStringList describeFaults() const {
        const Router router(FabricState(fabric_), {.mode = RoutingMode::Tables, .tables = tables_}, 0);
        const TableFaults faults = router.destinationRoutes().findFaults();
        QStringList sentences;
        const auto tell = [&](const TableFaults::Kind& kind, const QString& form) {
            if (kind.pairs > 0)
                sentences << form.arg(formatNumber(kind.pairs), briefName(*fabric_, kind.at),
                                      briefName(*fabric_, kind.destination));
        };
        tell(faults.loops,
             Text::tr("The tables send %1 pairs of ports into a loop, such as at %2 for %3. They have no path."));
        tell(faults.holes,
             Text::tr("The tables have a hole for %1 pairs of ports, such as at %2 for %3. They have no path."));
        tell(faults.gaps,
             Text::tr("%1 pairs of ports cannot be followed, since a table is cut short or missing, such as "
                      "that of %2 for %3. Balanced routes stand in."));
        return sentences;
    }

    FabricPtr fabric_;
    PortLookup lookup_;
    FileAccount& account_;
    ForwardingTables tables_;
    std::vector<ListedTable> listed_;
    /// The last of `listed_` is being read.
    bool isInTable_ = false;
    /// Of each destination.
    std::vector<int> lids_;
    IdVector<LinkId, int> columnOf_;
    QHash<int, int> columnOfLid_;
    QStringList filesWithErrors_;
    QStringList unknownSwitches_;
    QStringList unknownDestinations_;
    QSet<QString> seen_;
};

} // namespace

bool looksLikeForwardingTables(const TextFile& file) {
    return hasLineMatching(file, tableHeading());
}

ForwardingTables readForwardingTables(const FabricPtr& fabric, const std::vector<TextFile>& files,
                                      FileAccount& account) {
    TablesReader reader(fabric, account);
    readThoseThatFit(
        files, looksLikeForwardingTables, [&](const TextFile& file) { reader.read(file); },
        Text::tr("there are no forwarding tables here, as dump_fts, ibroute, OpenSM or ibdiagnet write them"), account);
    return reader.finish(files.size() == 1 ? files.front().at()
                                           : Location{QFileInfo(files.front().name).absolutePath()});
}

} // namespace closeup
