// Follows cgraph's grammar.y, and also takes what Cumulus PTM and NVIDIA Air write: "#" comments anywhere, hyphens and
// dots in bare names, and either arrow in either kind of graph. Boost's reader drops port names and rejects such files.

#include "core/io/fabric/dot_graph.h"

#include "core/io/fabric/wiring.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"

#include <QHash>

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <optional>
#include <set>

namespace closeup {
namespace {

class DotScanner {
public:
    enum class Kind { Word, Quoted, Markup, Symbol, Edge, End };

    explicit DotScanner(QStringView source) : source_(source) {}

    void advance() {
        skipSpace();
        text.clear();
        line = line_;
        if (at_ == source_.size()) {
            kind = Kind::End;
        } else if (atEdge()) {
            kind = Kind::Edge;
            text = source_.sliced(std::exchange(at_, at_ + 2), 2).toString();
        } else if (atString()) {
            scanStrings();
        } else if (isSymbol(source_[at_])) {
            kind = Kind::Symbol;
            text = take();
        } else {
            kind = Kind::Word;
            do
                text += take();
            while (at_ < source_.size() && !source_[at_].isSpace() && !isSymbol(source_[at_]) && !atEdge() &&
                   !atComment());
        }
    }

    bool isName() const {
        constexpr std::array<QStringView, 6> keywords{u"node", u"edge", u"graph", u"digraph", u"subgraph", u"strict"};
        return (kind == Kind::Word || kind == Kind::Quoted || kind == Kind::Markup) &&
               std::ranges::none_of(keywords, [this](QStringView word) { return isKeyword(word); });
    }
    bool isKeyword(QStringView word) const {
        return kind == Kind::Word && word.compare(text, Qt::CaseInsensitive) == 0;
    }
    bool is(QChar symbol) const { return kind == Kind::Symbol && text == symbol; }

    Kind kind = Kind::End;
    QString text;
    qint64 line = 1;

private:
    static bool isSymbol(QChar letter) { return QStringView(u"{}[]=;,:\"<>").contains(letter); }
    bool startsWith(QStringView prefix) const { return source_.sliced(at_).startsWith(prefix); }
    bool atEdge() const { return startsWith(u"--") || startsWith(u"->"); }
    bool atString() const { return startsWith(u"\"") || startsWith(u"<"); }
    bool atComment() const { return startsWith(u"#") || startsWith(u"//") || startsWith(u"/*"); }

    QChar take() {
        if (at_ == source_.size())
            throw InputError(Text::tr("a quote, bracket or comment is never closed: the file may be cut off"));
        line_ += source_[at_] == u'\n' ? 1 : 0;
        return source_[at_++];
    }

    void skipSpace() {
        while (at_ < source_.size() && (source_[at_].isSpace() || atComment())) {
            if (startsWith(u"/*")) {
                for (at_ += 2; !startsWith(u"*/");)
                    take();
                at_ += 2;
            } else if (!take().isSpace()) {
                while (at_ < source_.size() && source_[at_] != u'\n')
                    take();
            }
        }
    }

    /// One string, or several joined by "+".
    void scanStrings() {
        for (bool isFirst = true;; isFirst = false) {
            const bool isMarkup = take() == u'<';
            kind = isMarkup && isFirst ? Kind::Markup : Kind::Quoted;
            if (isMarkup)
                scanMarkup();
            else
                scanQuoted();
            skipSpace();
            if (!startsWith(u"+"))
                return;
            take();
            skipSpace();
            if (!atString())
                throw InputError(Text::tr("\"+\" joins only texts in quotes"));
        }
    }

    void scanQuoted() {
        for (QChar letter = take(); letter != u'"'; letter = take()) {
            if (letter != u'\\') {
                text += letter;
            } else if (const QChar escaped = take(); escaped == u'"') {
                text += escaped;
            } else if (escaped != u'\n') {
                text += letter;
                text += escaped;
            }
        }
    }

    void scanMarkup() {
        for (qsizetype depth = 1; depth > 0;) {
            text += take();
            depth += text.back() == u'<' ? 1 : text.back() == u'>' ? -1 : 0;
        }
        text.chop(1);
    }

    QStringView source_;
    qsizetype at_ = 0;
    qint64 line_ = 1;
};

const DotAttribute* findDotAttribute(const DotAttributes& attributes, QStringView key) {
    const auto found = std::ranges::find(attributes, key, &DotAttribute::key);
    return found == attributes.end() ? nullptr : &*found;
}

void setDotAttribute(DotAttributes& attributes, const DotAttribute& added) {
    // Graphviz itself knows fewer.
    constexpr qsizetype maxAttributes = 200;
    attributes.removeIf([&](const DotAttribute& known) { return known.key == added.key; });
    if (attributes.size() == maxAttributes)
        throw InputError(Text::tr("there are more attributes than the limit of %1").arg(maxAttributes));
    attributes << added;
}

void setDotAttributes(DotAttributes& attributes, const DotAttributes& added) {
    // A list that is taken whole is shared, not copied.
    if (attributes.isEmpty()) {
        attributes = added;
        return;
    }
    for (const DotAttribute& attribute : added)
        setDotAttribute(attributes, attribute);
}

class DotParser {
public:
    explicit DotParser(const TextFile& file) : file_(file), token_(file.text) {}

    DotGraph parse(FileAccount& account) {
        try {
            token_.advance();
            isStrict_ = acceptKeyword(u"strict");
            isDirected_ = acceptKeyword(u"digraph");
            if (!isDirected_ && !acceptKeyword(u"graph"))
                refuse("\"graph\"");
            if (token_.isName())
                token_.advance();
            readBody(std::make_shared<Subgraph>());
            while (accept(u';')) {
            }
        } catch (const InputError& error) {
            throw InputError(file_.at(token_.line), error.cause());
        }
        if (token_.isKeyword(u"graph") || token_.isKeyword(u"digraph") || token_.isKeyword(u"strict"))
            account.warn(file_.at(token_.line), Text::tr("another graph starts here; only the first was read"));
        else if (token_.kind != DotScanner::Kind::End)
            throw InputError(file_.at(token_.line),
                             Text::tr("%1 follows the brace that closes the graph").arg(quoted(token_.text)));
        return std::move(graph_);
    }

private:
    struct Defaults {
        DotAttributes node{};
        DotAttributes edge{};
    };
    /// One with a name can be opened again, and still has its nodes and its defaults.
    struct Subgraph {
        std::set<std::size_t> nodes{};
        Defaults own{};
        std::map<QString, std::shared_ptr<Subgraph>> children{};
    };
    struct Scope {
        std::shared_ptr<Subgraph> subgraph{};
        Defaults inForce{};
    };
    struct End {
        std::size_t node = 0;
        QString port{};
    };
    /// A list of nodes, or a subgraph, which stands for the nodes that it has when the statement ends.
    struct Operand {
        std::vector<End> listed{};
        std::shared_ptr<Subgraph> subgraph{};

        qint64 size() const { return subgraph ? std::ssize(subgraph->nodes) : std::ssize(listed); }
        std::vector<End> ends() const {
            if (!subgraph)
                return listed;
            std::vector<End> all;
            all.reserve(subgraph->nodes.size());
            for (const std::size_t node : subgraph->nodes)
                all.push_back({node});
            return all;
        }
    };

    [[noreturn]] void refuse(const QString& expected) const {
        if (token_.kind == DotScanner::Kind::End)
            throw InputError(Text::tr("the file is cut off: expected %1").arg(expected));
        throw InputError(Text::tr("expected %1, not %2").arg(expected, quoted(token_.text)));
    }

    bool advanceIf(bool isFound) {
        if (isFound)
            token_.advance();
        return isFound;
    }
    bool accept(QChar symbol) { return advanceIf(token_.is(symbol)); }
    bool acceptKeyword(QStringView word) { return advanceIf(token_.isKeyword(word)); }
    void expect(QChar symbol) {
        if (!accept(symbol))
            refuse(quoted(QString(symbol)));
    }

    QString takeName() {
        if (!token_.isName())
            refuse(Text::tr("a name"));
        QString name = token_.text;
        token_.advance();
        return name;
    }

    DotAttribute readValueOf(const QString& key) {
        expect(u'=');
        DotAttribute attribute{key, {}, token_.kind == DotScanner::Kind::Markup, token_.line};
        attribute.value = takeName();
        return attribute;
    }

    DotAttributes readAttributes() {
        DotAttributes attributes;
        while (accept(u'[')) {
            while (!accept(u']')) {
                if (!accept(u',') && !accept(u';'))
                    setDotAttribute(attributes, readValueOf(takeName()));
            }
        }
        return attributes;
    }

    DotAttributes requireAttributes() {
        if (!token_.is(u'['))
            refuse("\"[\"");
        return readAttributes();
    }

    void readDefaults(DotAttributes Defaults::* kind) {
        DotAttributes attributes = requireAttributes();
        // A key names one edge, so it cannot be a default.
        attributes.removeIf([&](const DotAttribute& each) { return kind == &Defaults::edge && each.key == "key"; });
        setDotAttributes(open_.back().subgraph->own.*kind, attributes);
        setDotAttributes(open_.back().inForce.*kind, attributes);
    }

    void setGraphAttributes(const DotAttributes& attributes) {
        if (open_.size() == 1)
            setDotAttributes(graph_.attributes, attributes);
    }

    void readBody(const std::shared_ptr<Subgraph>& subgraph) {
        if (std::ssize(open_) >= limits::nestingDepth)
            throw InputError(Text::tr("subgraphs nest deeper than the limit of %1").arg(limits::nestingDepth));
        expect(u'{');
        Defaults inForce = open_.empty() ? Defaults() : open_.back().inForce;
        setDotAttributes(inForce.node, subgraph->own.node);
        setDotAttributes(inForce.edge, subgraph->own.edge);
        open_.push_back({subgraph, inForce});
        while (!accept(u'}')) {
            if (token_.kind == DotScanner::Kind::End)
                refuse("\"}\"");
            if (acceptKeyword(u"node"))
                readDefaults(&Defaults::node);
            else if (acceptKeyword(u"edge"))
                readDefaults(&Defaults::edge);
            else if (acceptKeyword(u"graph"))
                setGraphAttributes(requireAttributes());
            else if (!accept(u';') && !accept(u','))
                readStatement();
        }
        open_.pop_back();
    }

    std::size_t nodeNamed(const QString& name, qint64 line) {
        const std::size_t node = nodeByName_.value(name, graph_.nodes.size());
        if (node == graph_.nodes.size()) {
            FileWiring::requireDeviceCount(std::ssize(graph_.nodes) + 1);
            nodeByName_.insert(name, node);
            graph_.nodes.push_back({{open_.back().inForce.node, {}, line}, name});
        }
        for (std::size_t depth = open_.size() - 1; depth > 0 && open_[depth].subgraph->nodes.insert(node).second;)
            --depth;
        return node;
    }

    Operand readNodeList(QString name, qint64 line) {
        Operand operand;
        for (;; name = takeName()) {
            End end{nodeNamed(name, line), accept(u':') ? takeName() : QString()};
            if (accept(u':'))
                end.port += ':' + takeName();
            operand.listed.push_back(std::move(end));
            if (!accept(u',') || !token_.isName())
                return operand;
            line = token_.line;
        }
    }

    Operand readOperand() {
        const qint64 line = token_.line;
        if (!acceptKeyword(u"subgraph") && !token_.is(u'{'))
            return readNodeList(takeName(), line);
        auto subgraph = std::make_shared<Subgraph>();
        if (token_.isName())
            subgraph = open_.back().subgraph->children.try_emplace(takeName(), subgraph).first->second;
        readBody(subgraph);
        return {{}, subgraph};
    }

    void readStatement() {
        const qint64 line = token_.line;
        const std::optional<QString> first = token_.isName() ? std::optional(takeName()) : std::nullopt;
        if (first && token_.is(u'=')) {
            setGraphAttributes({readValueOf(*first)});
            return;
        }
        std::vector<Operand> chain{first ? readNodeList(*first, line) : readOperand()};
        while (advanceIf(token_.kind == DotScanner::Kind::Edge))
            chain.push_back(readOperand());
        const DotAttributes attributes = readAttributes();
        if (chain.size() == 1) {
            for (const End& end : chain[0].listed)
                setDotAttributes(graph_.nodes[end.node].own, attributes);
        }
        for (std::size_t step = 1; step < chain.size(); ++step)
            join(chain[step - 1], chain[step], attributes, line);
    }

    void join(const Operand& tails, const Operand& heads, const DotAttributes& attributes, qint64 line) {
        const qint64 count = tails.size() * heads.size();
        if (count == 0)
            return;
        multipliedEdges_ += count > 1 ? count : 0;
        if (multipliedEdges_ > limits::endpoints)
            throw InputError(Text::tr("edges between subgraphs make more than the limit of %1 links")
                                 .arg(formatNumber(limits::endpoints)));
        if (std::ssize(graph_.edges) + count > limits::links)
            throw InputError(Text::tr("the file has more than the limit of %1 links").arg(formatNumber(limits::links)));
        const std::vector<End> headEnds = heads.ends();
        for (const End& tail : tails.ends()) {
            for (const End& head : headEnds)
                addEdge(tail, head, attributes, line);
        }
    }

    /// A strict graph has one edge between two nodes, and any graph one of each key. Naming it again changes it.
    DotEdge* findOrMakeEdge(std::size_t tail, std::size_t head, const DotAttribute* key, qint64 line) {
        if (isStrict_ || key != nullptr) {
            const bool isTurned = !isDirected_ && head < tail;
            const auto [known, isNew] = edgeByEnds_.try_emplace(
                {isTurned ? head : tail, isTurned ? tail : head, isStrict_ ? QString() : key->value},
                graph_.edges.size());
            if (!isNew) {
                DotEdge& edge = graph_.edges[known->second];
                const DotAttribute* itsKey = findDotAttribute(edge.own, u"key");
                return key == nullptr || (itsKey != nullptr && itsKey->value == key->value) ? &edge : nullptr;
            }
        }
        graph_.edges.push_back({{open_.back().inForce.edge, {}, line}, tail, head});
        takePorts(graph_.edges.back(), graph_.edges.back().defaults);
        return &graph_.edges.back();
    }

    static void takePorts(DotEdge& edge, const DotAttributes& attributes) {
        if (const DotAttribute* port = findDotAttribute(attributes, u"tailport"))
            edge.tailPort = port->value;
        if (const DotAttribute* port = findDotAttribute(attributes, u"headport"))
            edge.headPort = port->value;
    }

    void addEdge(const End& tail, const End& head, const DotAttributes& attributes, qint64 line) {
        DotEdge* edge = findOrMakeEdge(tail.node, head.node, findDotAttribute(attributes, u"key"), line);
        if (edge == nullptr)
            return;
        const bool isTurned = edge->tail != tail.node;
        if (!tail.port.isEmpty())
            (isTurned ? edge->headPort : edge->tailPort) = tail.port;
        if (!head.port.isEmpty())
            (isTurned ? edge->tailPort : edge->headPort) = head.port;
        takePorts(*edge, attributes);
        setDotAttributes(edge->own, attributes);
    }

    const TextFile& file_;
    DotScanner token_;
    bool isStrict_ = false;
    bool isDirected_ = false;
    DotGraph graph_;
    std::vector<Scope> open_;
    QHash<QString, std::size_t> nodeByName_;
    std::map<std::tuple<std::size_t, std::size_t, QString>, std::size_t> edgeByEnds_;
    /// Those of statements that make several, by which a short file could stand for any number.
    qint64 multipliedEdges_ = 0;
};

} // namespace

DotAttributes DotElement::attributes() const {
    DotAttributes all = defaults;
    all.removeIf([&](const DotAttribute& each) { return findDotAttribute(own, each.key) != nullptr; });
    return all + own;
}

bool startsDotGraph(QStringView text) {
    DotScanner token(text);
    try {
        token.advance();
        if (token.isKeyword(u"strict"))
            token.advance();
        if (!token.isKeyword(u"graph") && !token.isKeyword(u"digraph"))
            return false;
        token.advance();
        if (token.isName())
            token.advance();
    } catch (const InputError&) {
        return false;
    }
    return token.is(u'{');
}

DotGraph parseDot(const TextFile& file, FileAccount& account) {
    return DotParser(file).parse(account);
}

} // namespace closeup
