#include "core/model/fabric/names.h"

#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "core/model/fabric/hostlist.h"
#include "core/model/fabric/name_index.h"
#include "core/model/fabric/ports.h"
#include "core/model/fabric/spelling.h"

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

Elements spelledLike(const Fabric& fabric, const QString& text) {
    Elements found;
    for (const NameIndex::Named& named : fabric.nameIndex().spelledLike(text))
        found.push_back(std::visit([](auto id) { return Element(id); }, named));
    return found;
}

Elements respelledElement(const Fabric& fabric, const QString& text) {
    constexpr qsizetype maxNamed = 8;
    Elements found = spelledLike(fabric, unquoted(text));
    if (found.size() <= 1)
        return found;
    QStringList names;
    for (const Element& element : found) {
        const auto* node = std::get_if<NodeId>(&element);
        names << (node != nullptr ? uniqueName(fabric, *node) : fabric.unit(std::get<UnitId>(element)).name);
    }
    throw InputError(Text::tr("\"%1\" could be any of: %2").arg(text, formatList(names, maxNamed)));
}

/// The node that a text spells otherwise. A server that is one node stands for it.
NodeId respelledNode(const Fabric& fabric, const QString& text) {
    const std::optional<Element> named = findNamed(fabric, text);
    if (named && std::holds_alternative<UnitId>(*named) && fabric.members(std::get<UnitId>(*named)).size() == 1)
        return fabric.members(std::get<UnitId>(*named)).front();
    return named && std::holds_alternative<NodeId>(*named) ? std::get<NodeId>(*named) : NodeId();
}

Elements railNamed(const Fabric& fabric, const QString& text) {
    static const QRegularExpression form(R"(\A(?:(.+)\.)?rail(\d{1,9})\z)",
                                         QRegularExpression::DotMatchesEverythingOption |
                                             QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return {};
    const QString container = unquoted(match.captured(1));
    Rail rail{fabric.nameIndex().unit(container), match.captured(2).toInt()};
    if (!container.isEmpty() && !rail.container.valid()) {
        if (const Elements alike = spelledLike(fabric, container);
            alike.size() == 1 && std::holds_alternative<UnitId>(alike.front()))
            rail.container = std::get<UnitId>(alike.front());
    }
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
    for (const auto nodeNamed : {exactNode, respelledNode}) {
        if (const NodeId node = nodeNamed(fabric, unquoted(text)); node.valid())
            return {node, {}};
        for (const qsizetype colon : unquotedPositions(text, ":")) {
            if (const NodeId node = nodeNamed(fabric, unquoted(text.first(colon))); node.valid())
                return {node, unquoted(text.sliced(colon + 1))};
        }
    }
    return {};
}

Elements linksBetween(const Fabric& fabric, const LinkEnd& near, const LinkEnd& far) {
    const auto arcsOn = [&](const LinkEnd& end) {
        return end.port.isEmpty() ? std::vector<ArcId>() : arcsOnPort(fabric, end.node, end.port);
    };
    const std::vector<ArcId> nearArcs = arcsOn(near);
    const std::vector<ArcId> farArcs = arcsOn(far);
    Elements links;
    for (const ArcId arc : near.port.isEmpty() ? fabric.arcsFrom(near.node) : std::span(nearArcs)) {
        if ((!far.node.valid() || fabric.to(arc) == far.node) &&
            (far.port.isEmpty() || std::ranges::find(farArcs, reversed(arc)) != farArcs.end()))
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
        const std::optional<Element> named = findNamed(fabric, unquoted(name));
        if (!named)
            return {};
        found.push_back(*named);
    }
    return found;
}

/// A glob, held against each way of writing a name.
class NameGlob {
public:
    explicit NameGlob(const QString& text)
        : asWritten_(compile(text, Qt::CaseSensitive)), anyCase_(compile(text, Qt::CaseInsensitive)),
          isForGuids_(text.startsWith(u"0x", Qt::CaseInsensitive)), isForDescriptions_(text.contains(u';')) {
        if (hasDomain(text) && !withoutDomain(text).contains(QRegularExpression(R"(\A[*?]+\z)")))
            hostPart_ = compile(withoutDomain(text), Qt::CaseInsensitive);
    }

    bool isValid() const { return asWritten_.isValid(); }

    /// Only hosts and switches have domains.
    bool matches(const QString& name, bool isDevice) const {
        if (fits(asWritten_, name))
            return true;
        // In any case, "s*" would be every switch by its id S-…, and "m*" by its description MF0;….
        if (const std::optional<quint64> guid = parseGuid(name))
            return isForGuids_ && (fits(anyCase_, "0x" + QString::number(*guid, 16)) ||
                                   fits(anyCase_, "0x" + QString::number(*guid, 16).rightJustified(16, u'0')));
        const QString brief = isForDescriptions_ ? name : shortDeviceName(name);
        return fits(anyCase_, brief) || (isDevice && hasDomain(brief) && fits(anyCase_, withoutDomain(brief))) ||
               (isDevice && hostPart_ && !brief.contains(u'.') && fits(*hostPart_, brief));
    }

private:
    /// Qt's globs are for paths, where a star stops at a slash; device names are not paths.
    static QString withoutSlashes(QString name) { return name.replace(u'/', u'∕'); }
    static QRegularExpression compile(const QString& text, Qt::CaseSensitivity sensitivity) {
        return QRegularExpression::fromWildcard(withoutSlashes(text), sensitivity);
    }
    static bool fits(const QRegularExpression& pattern, const QString& name) {
        return pattern.isValid() && pattern.match(withoutSlashes(name)).hasMatch();
    }

    QRegularExpression asWritten_;
    QRegularExpression anyCase_;
    std::optional<QRegularExpression> hostPart_;
    bool isForGuids_;
    bool isForDescriptions_;
};

Elements globMatches(const Fabric& fabric, const QString& text) {
    static const QRegularExpression wildcard(R"([*?]|\[.+\])");
    // To a glob, "spine[11-13]" would be spine1 and spine3.
    static const QRegularExpression longRange(R"(\[[\d,-]*(\d\d-\d|\d-\d\d)[\d,-]*\])");
    if (!text.contains(wildcard) || text.contains(longRange))
        return {};
    const NameGlob glob(text);
    if (!glob.isValid())
        return {};
    Elements found;
    IdVector<UnitId, bool> covered(fabric.unitCount());
    for (const UnitId id : fabric.units()) {
        const Unit& unit = fabric.unit(id);
        const bool insideMatch = unit.parent.valid() && covered[unit.parent];
        covered[id] =
            insideMatch || glob.matches(unit.name, unit.kind == UnitKind::Server || unit.kind == UnitKind::Chassis);
        const bool hasCoveredTrays = unit.kind == UnitKind::Rack &&
                                     fabric.serverOf(fabric.members(id).front()).valid() &&
                                     covered[fabric.serverOf(fabric.members(id).front())];
        if (covered[id] && !insideMatch && !hasCoveredTrays)
            found.emplace_back(id);
    }
    for (const NodeId id : fabric.nodes()) {
        const Node& node = fabric.node(id);
        if (!(node.unit.valid() && covered[node.unit]) &&
            (glob.matches(node.name, true) || (node.id != node.name && glob.matches(node.id, true))))
            found.emplace_back(id);
    }
    return found;
}

/// Names are compared as people say them, so that a domain or a model's name does not hide the nearest.
QString nearestName(const Fabric& fabric, const QString& text) {
    QStringList names;
    for (const UnitId id : fabric.units())
        names << fabric.unit(id).name;
    const bool isGuid = parseGuid(text).has_value();
    for (const NodeId id : fabric.nodes())
        names << (isGuid ? fabric.node(id).id : shortDeviceName(fabric.node(id).name));
    const auto compared = [](const QString& name) {
        const std::optional<quint64> guid = parseGuid(name);
        return guid ? QString::number(*guid, 16) : withoutDomain(name);
    };
    QStringList candidates;
    std::ranges::transform(names, std::back_inserter(candidates), compared);
    // The dots of "p0.b1.spien" are those of the fabric's own names.
    const QString start = text.section(u'.', 0, 0) + u'.';
    const bool isPath = std::ranges::any_of(candidates, [&](const QString& each) { return each.startsWith(start); });
    return names.value(candidates.indexOf(nearestText(isPath ? text : compared(shortDeviceName(text)), candidates)));
}

[[noreturn]] void throwUnknown(const Fabric& fabric, const QString& text, NameHint hint) {
    QString unknown = unquoted(text);
    if (const auto dashes = unquotedPositions(text, "--"); !dashes.empty()) {
        const QString near = text.first(dashes.front());
        unknown = unquoted(linkEndNamed(fabric, near).node.valid() ? text.sliced(dashes.front() + 2) : near);
    } else if (const LinkEnd end = linkEndNamed(fabric, text); end.node.valid()) {
        throw InputError(Text::tr("%1 has no cabled port \"%2\"").arg(fabric.node(end.node).name, end.port));
    }
    if (const std::optional<Element> named = findNamed(fabric, unknown);
        named && std::holds_alternative<UnitId>(*named))
        throw InputError(Text::tr("\"%1\" is a container, and a link joins two nodes").arg(unknown));
    if (hint == NameHint::None)
        throw InputError(Text::tr("nothing is named \"%1\"").arg(unknown));
    throw InputError(
        Text::tr("nothing is named \"%1\"; the nearest name is \"%2\"").arg(unknown, nearestName(fabric, unknown)));
}

Elements resolveOne(const Fabric& fabric, const QString& text, NameHint hint) {
    if (text.isEmpty())
        throw InputError(Text::tr("a name is empty"));
    if (Elements exact = exactElement(fabric, unquoted(text)); !exact.empty())
        return exact;
    if (!isQuoted(text)) {
        for (const auto reading : {railNamed, numberedLink, linksNamed, respelledElement, listMatches, globMatches}) {
            if (Elements found = reading(fabric, text); !found.empty())
                return found;
        }
        for (const QString& name : listedNames(fabric, text)) {
            if (!findNamed(fabric, unquoted(name)))
                throwUnknown(fabric, name, hint);
        }
    }
    throwUnknown(fabric, text, hint);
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
    return resolveName(fabric, text, NameHint::Nearest);
}

Elements resolveName(const Fabric& fabric, const QString& text, NameHint hint) {
    if (Elements exact = exactElement(fabric, text); !exact.empty())
        return exact;
    std::vector<qsizetype> ends = unquotedPositions(text, joiner);
    ends.push_back(text.size());
    Elements found;
    qsizetype start = 0;
    for (const qsizetype end : ends) {
        const Elements part = resolveOne(fabric, text.mid(start, std::max<qsizetype>(end - start, 0)).trimmed(), hint);
        found.insert(found.end(), part.begin(), part.end());
        start = end + joiner.size();
    }
    return found;
}

std::optional<Element> findNamed(const Fabric& fabric, const QString& text) {
    Elements found = exactElement(fabric, text);
    if (found.empty())
        found = respelledElement(fabric, text);
    return found.empty() ? std::nullopt : std::optional(found.front());
}

NodeId resolveEndpoint(const Fabric& fabric, const QString& text) {
    bool isIndex = false;
    const qlonglong index = text.toLongLong(&isIndex);
    const std::optional<Element> named = isIndex && !isTaken(fabric, text) ? std::nullopt : findNamed(fabric, text);
    if (const auto* node = named ? std::get_if<NodeId>(&*named) : nullptr) {
        if (fabric.isEndpoint(*node))
            return *node;
        throw InputError(Text::tr("\"%1\" is a switch, and traffic runs between endpoints").arg(text));
    }
    if (named) {
        const std::vector<NodeId> inside = endpointsOf(fabric, {*named});
        if (inside.size() == 1)
            return inside.front();
        throw InputError(Text::tr("\"%1\" holds %2; name one endpoint")
                             .arg(text, formatEndpointCount(fabric, static_cast<double>(inside.size()))));
    }
    if (!isIndex)
        throwUnknown(fabric, text, NameHint::Nearest);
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

Elements searchNames(const Fabric& fabric, const QString& text, std::size_t maxResults) {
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
    const std::size_t kept = std::min(maxResults, matches.size());
    std::partial_sort(matches.begin(), matches.begin() + static_cast<std::ptrdiff_t>(kept), matches.end());
    Elements found = railNamed(fabric, text);
    if (matches.empty() && found.empty()) {
        found = spelledLike(fabric, text);
        found.resize(std::min(found.size(), maxResults));
    }
    for (std::size_t index = 0; index < kept; ++index)
        found.push_back(matches[index].second);
    return found;
}

LinkId resolveOneLink(const Fabric& fabric, const QString& text) {
    const Elements elements = resolveName(fabric, text);
    if (elements.size() != 1 || !std::holds_alternative<LinkId>(elements.front()))
        throw InputError(Text::tr("\"%1\" is not one link; write A--B, or A:port--B:port").arg(text));
    return std::get<LinkId>(elements.front());
}

} // namespace closeup
