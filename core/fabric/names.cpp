#include "core/fabric/names.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/fabric/hostlist.h"
#include "core/fabric/name_index.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace closeup {
namespace {

const QString joiner = " + ";
/// Tells apart parallel cables whose ports have no names: `A--B#2` is the second between the two.
constexpr char16_t ordinalMark = u'#';

/// Every place where `separator` stands outside double quotes.
std::vector<qsizetype> unquotedPositions(const QString& text, const QString& separator) {
    std::vector<qsizetype> positions;
    bool quoted = false;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at] == u'"')
            quoted = !quoted;
        else if (!quoted && QStringView(text).sliced(at).startsWith(separator))
            positions.push_back(at);
    }
    return positions;
}

bool isQuoted(const QString& text) {
    return text.size() >= 2 && text.startsWith(u'"') && text.endsWith(u'"') &&
           !text.sliced(1, text.size() - 2).remove("\"\"").contains(u'"');
}

QString unquoted(const QString& text) {
    const QString trimmed = text.trimmed();
    return isQuoted(trimmed) ? trimmed.sliced(1, trimmed.size() - 2).replace("\"\"", "\"") : trimmed;
}

QString quotedIfNeeded(const QString& name) {
    static const QRegularExpression special(R"(--|[:"*?#+]|^[\s-]|[\s-]$)",
                                            QRegularExpression::UseUnicodePropertiesOption);
    return name.contains(special) ? '"' + QString(name).replace('"', "\"\"") + '"' : name;
}

NodeId exactNode(const Fabric& fabric, const QString& text) {
    const std::vector<NodeId> found = fabric.nameIndex().nodes(text);
    if (found.size() > 1) {
        QStringList ids;
        for (const NodeId id : found)
            ids << fabric.node(id).id;
        throw InputError(Text::tr("%1 nodes are named \"%2\"; give one of their ids: %3")
                             .arg(QString::number(ids.size()), text, ids.join(", ")));
    }
    return found.empty() ? NodeId() : found.front();
}

Elements exactElement(const Fabric& fabric, const QString& text) {
    if (const NodeId node = exactNode(fabric, text); node.valid())
        return {node};
    if (const UnitId unit = fabric.nameIndex().unit(text); unit.valid())
        return {unit};
    return {};
}

Elements railNamed(const Fabric& fabric, const QString& text) {
    static const QRegularExpression form(R"(\A(?:(.+)\.)?rail(\d{1,9})\z)",
                                         QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return {};
    const QString container = unquoted(match.captured(1));
    const Rail rail{fabric.nameIndex().unit(container), match.captured(2).toInt()};
    if ((!container.isEmpty() && !rail.container.valid()) || nodesOf(fabric, rail).empty())
        return {};
    return {rail};
}

/// One end of a link as written: a node, and a port of it unless any will do.
struct LinkEnd {
    NodeId node;
    QString port;
};

LinkEnd linkEndNamed(const Fabric& fabric, const QString& text) {
    if (const NodeId node = exactNode(fabric, unquoted(text)); node.valid())
        return {node, {}};
    for (const qsizetype colon : unquotedPositions(text, ":")) {
        if (const NodeId node = exactNode(fabric, unquoted(text.first(colon))); node.valid())
            return {node, unquoted(text.sliced(colon + 1))};
    }
    return {};
}

Elements linksBetween(const Fabric& fabric, const LinkEnd& near, const LinkEnd& far) {
    Elements links;
    for (const ArcId arc : fabric.arcsFrom(near.node)) {
        if ((!far.node.valid() || fabric.to(arc) == far.node) &&
            (near.port.isEmpty() || fabric.fromPort(arc) == near.port) &&
            (far.port.isEmpty() || fabric.toPort(arc) == far.port))
            links.emplace_back(linkOf(arc));
    }
    return links;
}

Elements linksNamed(const Fabric& fabric, const QString& text) {
    for (const qsizetype dashes : unquotedPositions(text, "--")) {
        const LinkEnd near = linkEndNamed(fabric, text.first(dashes));
        const LinkEnd far = linkEndNamed(fabric, text.sliced(dashes + 2));
        if (!near.node.valid() || !far.node.valid())
            continue;
        if (Elements links = linksBetween(fabric, near, far); !links.empty())
            return links;
        throw InputError(Text::tr("no cable joins %1 and %2").arg(text.first(dashes), text.sliced(dashes + 2)));
    }
    const LinkEnd end = linkEndNamed(fabric, text);
    return end.port.isEmpty() ? Elements() : linksBetween(fabric, end, {});
}

Elements numberedLink(const Fabric& fabric, const QString& text) {
    const qsizetype mark = text.lastIndexOf(ordinalMark);
    const std::size_t ordinal = mark > 0 ? text.sliced(mark + 1).toUInt() : 0;
    const Elements links = ordinal > 0 ? linksNamed(fabric, text.first(mark)) : Elements();
    if (links.empty())
        return {};
    if (ordinal > links.size())
        throw InputError(Text::tr("%1 has only %2")
                             .arg(text.first(mark), formatCount(static_cast<double>(links.size()), Text::tr("%1 cable"),
                                                                Text::tr("%1 cables"))));
    return {links[ordinal - 1]};
}

/// The names of a hostlist such as "spine[08-11], leaf3"; none if the text is no list of things that this fabric could
/// have.
QStringList listedNames(const Fabric& fabric, const QString& text) {
    try {
        const qint64 count = text.contains(u',') || text.contains(u'[') ? countHostlist(text) : 0;
        return count > 1 && std::cmp_less_equal(count, fabric.nodeCount() + fabric.unitCount()) ? expandHostlist(text)
                                                                                                : QStringList();
    } catch (const InputError&) {
        return {};
    }
}

Elements listMatches(const Fabric& fabric, const QString& text) {
    Elements found;
    for (const QString& name : listedNames(fabric, text)) {
        const Elements named = exactElement(fabric, unquoted(name));
        if (named.empty())
            return {};
        found.push_back(named.front());
    }
    return found;
}

Elements globMatches(const Fabric& fabric, const QString& text) {
    static const QRegularExpression wildcard(R"([*?]|\[.+\])");
    // To a glob, "spine[11-13]" would be spine1 and spine3.
    static const QRegularExpression longRange(R"(\[[\d,-]*(\d\d-\d|\d-\d\d)[\d,-]*\])");
    if (!text.contains(wildcard) || text.contains(longRange))
        return {};
    // Qt's globs are for paths, where a star stops at a slash; device names are not paths.
    const auto withoutSlashes = [](QString name) { return name.replace(u'/', u'∕'); };
    const QRegularExpression pattern = QRegularExpression::fromWildcard(withoutSlashes(text), Qt::CaseSensitive);
    if (!pattern.isValid())
        return {};
    const auto matches = [&](const QString& name) { return pattern.match(withoutSlashes(name)).hasMatch(); };
    Elements found;
    IdVector<UnitId, bool> covered(fabric.unitCount());
    for (const UnitId id : fabric.units()) {
        const Unit& unit = fabric.unit(id);
        const bool insideMatch = unit.parent.valid() && covered[unit.parent];
        covered[id] = insideMatch || matches(unit.name);
        if (covered[id] && !insideMatch)
            found.emplace_back(id);
    }
    for (const NodeId id : fabric.nodes()) {
        const Node& node = fabric.node(id);
        if (!(node.unit.valid() && covered[node.unit]) &&
            (matches(node.name) || (node.id != node.name && matches(node.id))))
            found.emplace_back(id);
    }
    return found;
}

[[noreturn]] void throwUnknown(const Fabric& fabric, const QString& text) {
    QString unknown = unquoted(text);
    if (const auto dashes = unquotedPositions(text, "--"); !dashes.empty()) {
        const QString near = text.first(dashes.front());
        unknown = unquoted(linkEndNamed(fabric, near).node.valid() ? text.sliced(dashes.front() + 2) : near);
    } else if (const LinkEnd end = linkEndNamed(fabric, text); end.node.valid()) {
        throw InputError(Text::tr("%1 has no cabled port \"%2\"").arg(fabric.node(end.node).name, end.port));
    }
    if (fabric.nameIndex().unit(unknown).valid())
        throw InputError(Text::tr("\"%1\" is a container, and a link joins two nodes").arg(unknown));
    QStringList names;
    for (const UnitId id : fabric.units())
        names << fabric.unit(id).name;
    for (const NodeId id : fabric.nodes())
        names << fabric.node(id).name;
    throw InputError(
        Text::tr("nothing is named \"%1\"; the nearest name is \"%2\"").arg(unknown, nearestText(unknown, names)));
}

Elements resolveOne(const Fabric& fabric, const QString& text) {
    if (text.isEmpty())
        throw InputError(Text::tr("a name is empty"));
    if (Elements exact = exactElement(fabric, unquoted(text)); !exact.empty())
        return exact;
    if (!isQuoted(text)) {
        for (const auto reading : {railNamed, numberedLink, linksNamed, listMatches, globMatches}) {
            if (Elements found = reading(fabric, text); !found.empty())
                return found;
        }
        for (const QString& name : listedNames(fabric, text)) {
            if (exactElement(fabric, unquoted(name)).empty())
                throwUnknown(fabric, name);
        }
    }
    throwUnknown(fabric, text);
}

bool isTaken(const Fabric& fabric, const QString& text) {
    return !fabric.nameIndex().nodes(text).empty() || fabric.nameIndex().unit(text).valid();
}

QString linkName(const Fabric& fabric, LinkId id) {
    const Link& link = fabric.link(id);
    const QString lower = quotedIfNeeded(uniqueName(fabric, link.lower));
    const QString upper = quotedIfNeeded(uniqueName(fabric, link.upper));
    QString plain = lower + "--" + upper;
    const Elements parallel = linksBetween(fabric, {link.lower, {}}, {link.upper, {}});
    if (parallel.size() == 1 && !isTaken(fabric, plain))
        return plain;
    if (linksBetween(fabric, {link.lower, link.lowerPort}, {link.upper, link.upperPort}).size() == 1) {
        const auto suffix = [](const QString& port) { return port.isEmpty() ? QString() : ':' + quotedIfNeeded(port); };
        const QString lowerEnd = lower + suffix(link.lowerPort);
        const QString upperEnd = upper + suffix(link.upperPort);
        QString byPorts = lowerEnd + "--" + upperEnd;
        const bool readsBack =
            linkEndNamed(fabric, lowerEnd).node == link.lower && linkEndNamed(fabric, upperEnd).node == link.upper;
        if (readsBack && !isTaken(fabric, byPorts))
            return byPorts;
    }
    // Should a node have even this name, a leading zero makes it another.
    QString ordinal = QString::number(std::ranges::find(parallel, Element(id)) - parallel.begin() + 1);
    while (isTaken(fabric, plain + ordinalMark + ordinal))
        ordinal.prepend(u'0');
    return plain + ordinalMark + ordinal;
}

QString railName(const Fabric& fabric, const Rail& rail) {
    const QString prefix =
        (rail.container.valid() ? quotedIfNeeded(fabric.unit(rail.container).name) + '.' : QString()) + "rail";
    QString index = QString::number(rail.index);
    while (isTaken(fabric, prefix + index))
        index.prepend(u'0');
    return prefix + index;
}

/// A node's name wins over a container's, so a container that shares one can only be spelled out.
Elements nameable(const Fabric& fabric, const Element& element) {
    const auto* unit = std::get_if<UnitId>(&element);
    if (unit == nullptr || fabric.nameIndex().nodes(fabric.unit(*unit).name).empty() || fabric.members(*unit).empty())
        return {element};
    return {fabric.members(*unit).begin(), fabric.members(*unit).end()};
}

/// The text for one nameable element, without quotes.
QString bareName(const Fabric& fabric, const Element& element) {
    if (const auto* node = std::get_if<NodeId>(&element))
        return uniqueName(fabric, *node);
    if (const auto* link = std::get_if<LinkId>(&element))
        return linkName(fabric, *link);
    if (const auto* rail = std::get_if<Rail>(&element))
        return railName(fabric, *rail);
    return fabric.unit(std::get<UnitId>(element)).name;
}

} // namespace

Elements resolveName(const Fabric& fabric, const QString& text) {
    if (Elements exact = exactElement(fabric, text); !exact.empty())
        return exact;
    std::vector<qsizetype> ends = unquotedPositions(text, joiner);
    ends.push_back(text.size());
    Elements found;
    qsizetype start = 0;
    for (const qsizetype end : ends) {
        const Elements part = resolveOne(fabric, text.mid(start, std::max<qsizetype>(end - start, 0)).trimmed());
        found.insert(found.end(), part.begin(), part.end());
        start = end + joiner.size();
    }
    return found;
}

NodeId resolveEndpoint(const Fabric& fabric, const QString& text) {
    const NodeId named = exactNode(fabric, text);
    if (named.valid() && fabric.isEndpoint(named))
        return named;
    if (named.valid())
        throw InputError(Text::tr("\"%1\" is a switch, and traffic runs between endpoints").arg(text));
    if (const UnitId unit = fabric.nameIndex().unit(text); unit.valid()) {
        const std::vector<NodeId> inside = endpointsOf(fabric, {unit});
        if (inside.size() == 1)
            return inside.front();
        throw InputError(Text::tr("\"%1\" holds %2; name one endpoint")
                             .arg(text, formatEndpointCount(fabric, static_cast<double>(inside.size()))));
    }
    bool isIndex = false;
    const qlonglong index = text.toLongLong(&isIndex);
    if (!isIndex)
        throwUnknown(fabric, text);
    if (index < 0 || index >= static_cast<qlonglong>(fabric.endpointCount()))
        throw InputError(Text::tr("there is no endpoint %1: the fabric has %2, counted from 0")
                             .arg(text, formatNumber(static_cast<double>(fabric.endpointCount()))));
    return NodeId(index);
}

const QString& uniqueName(const Fabric& fabric, NodeId node) {
    const Node& named = fabric.node(node);
    return named.name == named.id || fabric.nameIndex().nodes(named.name) == std::vector{node} ? named.name : named.id;
}

QString nameOf(const Fabric& fabric, const Element& element) {
    return nameOf(fabric, Elements{element});
}

QString nameOf(const Fabric& fabric, const Elements& elements) {
    Elements spelled;
    for (const Element& element : elements)
        std::ranges::copy(nameable(fabric, element), std::back_inserter(spelled));
    if (spelled.size() == 1)
        return bareName(fabric, spelled.front());
    QStringList parts;
    for (const Element& element : spelled) {
        const bool exact = std::holds_alternative<NodeId>(element) || std::holds_alternative<UnitId>(element);
        parts << (exact ? quotedIfNeeded(bareName(fabric, element)) : bareName(fabric, element));
    }
    // Should a node have the name of the whole list, a wider gap makes it another.
    QString gap = joiner;
    while (isTaken(fabric, parts.join(gap)))
        gap += u' ';
    return parts.join(gap);
}

Elements searchNames(const Fabric& fabric, const QString& text, std::size_t mostResults) {
    std::vector<std::pair<qsizetype, Element>> matches;
    for (const UnitId id : fabric.units()) {
        if (fabric.unit(id).name.contains(text, Qt::CaseInsensitive))
            matches.emplace_back(fabric.unit(id).name.size(), id);
    }
    for (const NodeId id : fabric.nodes()) {
        const Node& node = fabric.node(id);
        if (node.name.contains(text, Qt::CaseInsensitive))
            matches.emplace_back(node.name.size(), id);
        else if (node.id != node.name && node.id.contains(text, Qt::CaseInsensitive))
            matches.emplace_back(node.id.size(), id);
    }
    const std::size_t kept = std::min(mostResults, matches.size());
    std::partial_sort(matches.begin(), matches.begin() + static_cast<std::ptrdiff_t>(kept), matches.end());
    Elements found = railNamed(fabric, text);
    for (std::size_t index = 0; index < kept; ++index)
        found.push_back(matches[index].second);
    return found;
}

} // namespace closeup
