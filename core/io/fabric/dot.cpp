// Graphviz DOT, as leniently as Cumulus PTM and NVIDIA Air write it: "#" comments anywhere, and hyphens and dots in
// bare names. Boost's reader drops port names and rejects such files.

#include "core/base/limits.h"
#include "core/base/stored_text.h"
#include "core/base/text.h"
#include "core/fabric/inference/name_hints.h"
#include "core/io/fabric/attributes.h"
#include "core/io/fabric/formats.h"

#include <algorithm>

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
        } else if (source_[at_] == u'"') {
            scanQuoted();
        } else if (source_[at_] == u'<') {
            scanMarkup();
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

    bool isName() const { return kind == Kind::Word || kind == Kind::Quoted || kind == Kind::Markup; }
    bool isKeyword(QStringView word) const {
        return kind == Kind::Word && word.compare(text, Qt::CaseInsensitive) == 0;
    }
    bool is(QChar symbol) const { return kind == Kind::Symbol && text == symbol; }

    Kind kind = Kind::End;
    QString text;
    qint64 line = 1;

private:
    static bool isSymbol(QChar letter) { return QStringView(u"{}[]=;,:\"<").contains(letter); }
    bool startsWith(QStringView prefix) const { return source_.sliced(at_).startsWith(prefix); }
    bool atEdge() const { return startsWith(u"--") || startsWith(u"->"); }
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

    void scanQuoted() {
        kind = Kind::Quoted;
        take();
        for (QChar letter = take(); letter != u'"'; letter = take()) {
            if (letter != u'\\') {
                text += letter;
            } else if (const QChar escaped = take(); escaped == u'"' || escaped == u'\\') {
                text += escaped;
            } else if (escaped != u'\n') {
                // The other escapes break a label's line or stand for the node's name.
                text += u'\n';
            }
        }
    }

    void scanMarkup() {
        kind = Kind::Markup;
        qsizetype depth = 0;
        do {
            text += take();
            depth += text.back() == u'<' ? 1 : text.back() == u'>' ? -1 : 0;
        } while (depth > 0);
    }

    QStringView source_;
    qsizetype at_ = 0;
    qint64 line_ = 1;
};

class DotReader {
public:
    explicit DotReader(FileWiring& wiring) : wiring_(wiring), token_(wiring.file.text) {}

    void read() {
        try {
            do
                token_.advance();
            while (token_.isName());
            readBlock({}, 0);
        } catch (const InputError& error) {
            throw InputError(wiring_.file.at(token_.line), error.cause());
        }
    }

private:
    struct End {
        NodeId node;
        QString port;
    };
    struct Defaults {
        Attributes node;
        Attributes edge;
    };

    [[noreturn]] void refuse(const QString& expected) const {
        if (token_.kind == DotScanner::Kind::End)
            throw InputError(Text::tr("the file is cut off: expected %1").arg(expected));
        throw InputError(Text::tr("expected %1, not %2").arg(expected, quoted(token_.text)));
    }

    bool accept(QChar symbol) {
        const bool found = token_.is(symbol);
        if (found)
            token_.advance();
        return found;
    }

    QString takeName() {
        if (!token_.isName())
            refuse(Text::tr("a name"));
        QString name = token_.text;
        token_.advance();
        return name;
    }

    Attributes readAttributes() {
        Attributes attributes;
        while (accept(u'[')) {
            while (!accept(u']')) {
                if (accept(u',') || accept(u';'))
                    continue;
                const QString key = takeName();
                if (!accept(u'='))
                    continue;
                const bool isMarkup = token_.kind == DotScanner::Kind::Markup;
                const QString value = takeName();
                if (!isMarkup && !(key == "label" && (value.contains(u'\n') || value.contains(u'|'))))
                    attributes.emplace_back(key, value);
            }
        }
        return attributes;
    }

    static void setDefaults(Attributes& defaults, const Attributes& added) {
        constexpr qsizetype mostDefaults = 64;
        for (const auto& attribute : added) {
            defaults.removeIf([&](const auto& known) { return known.first == attribute.first; });
            if (attribute.first != "label" && defaults.size() < mostDefaults)
                defaults << attribute;
        }
    }

    /// Returns the nodes that the block names.
    std::vector<End> readBlock(Defaults defaults, int depth) {
        if (depth >= limits::nestingDepth)
            throw InputError(Text::tr("subgraphs nest deeper than the limit of %1").arg(limits::nestingDepth));
        if (!accept(u'{'))
            refuse("\"{\"");
        std::vector<End> named;
        while (!accept(u'}')) {
            if (accept(u';') || accept(u','))
                continue;
            if (token_.kind == DotScanner::Kind::End)
                refuse("\"}\"");
            if (token_.isKeyword(u"node")) {
                takeName();
                setDefaults(defaults.node, readAttributes());
            } else if (token_.isKeyword(u"edge")) {
                takeName();
                setDefaults(defaults.edge, readAttributes());
            } else if (token_.isKeyword(u"graph")) {
                takeName();
                for (const auto& [key, value] : readAttributes())
                    applyFabricAttribute(wiring_, key, value);
            } else {
                readStatement(defaults, depth, named);
            }
        }
        return named;
    }

    /// A node or a subgraph; nothing for "key = value".
    std::vector<End> readOperand(const Defaults& defaults, int depth) {
        if (token_.isKeyword(u"subgraph")) {
            takeName();
            if (token_.isName())
                takeName();
        }
        if (token_.is(u'{'))
            return readBlock(defaults, depth + 1);
        const QString id = takeName().trimmed();
        if (accept(u'=')) {
            applyFabricAttribute(wiring_, id, takeName());
            return {};
        }
        const bool isNew = !wiring_.find(id).valid();
        End end{wiring_.device(id), accept(u':') ? takeName() : QString()};
        if (accept(u':'))
            takeName();
        for (const auto& [key, value] : isNew ? defaults.node : Attributes())
            applyDeviceAttribute(wiring_.devices[end.node], key, value);
        return {end};
    }

    void readStatement(const Defaults& defaults, int depth, std::vector<End>& named) {
        Cable shared{.line = token_.line};
        std::vector<std::vector<End>> chain{readOperand(defaults, depth)};
        while (token_.kind == DotScanner::Kind::Edge) {
            token_.advance();
            chain.push_back(readOperand(defaults, depth));
        }
        for (const std::vector<End>& ends : depth > 0 ? chain : decltype(chain)())
            named.insert(named.end(), ends.begin(), ends.end());
        const Attributes attributes = readAttributes();
        if (chain.size() == 1) {
            for (const auto& [key, value] : chain[0].size() == 1 ? attributes : Attributes()) {
                Device& device = wiring_.devices[chain[0][0].node];
                // A node's own role overrides the default one.
                if (key == "role" || key == "function") {
                    device.hints.role = NodeRole::Unknown;
                    device.roleTier = 0;
                }
                applyDeviceAttribute(device, key, value);
            }
            return;
        }
        for (const auto& [key, value] : defaults.edge + attributes)
            applyCableAttribute(shared, key, value);
        for (std::size_t step = 1; step < chain.size(); ++step)
            join(chain[step - 1], chain[step], shared);
    }

    void join(const std::vector<End>& sources, const std::vector<End>& targets, const Cable& shared) {
        const auto count = std::ssize(sources) * std::ssize(targets);
        if (count > 1 && count + std::ssize(wiring_.cables) > limits::endpoints)
            throw InputError(Text::tr("edges between subgraphs make more than the limit of %1 links")
                                 .arg(formatNumber(limits::endpoints)));
        for (const End& from : sources) {
            for (const End& to : targets) {
                Cable cable = shared;
                cable.from = from.node;
                cable.to = to.node;
                cable.fromPort = from.port.isEmpty() ? shared.fromPort : from.port;
                cable.toPort = to.port.isEmpty() ? shared.toPort : to.port;
                wiring_.addCable(std::move(cable));
            }
        }
    }

    FileWiring& wiring_;
    DotScanner token_;
};

/// Cumulus names a switch's ports "swp1" and up, and a host's "eth1" and up.
void takeRolesFromPorts(FileWiring& wiring) {
    IdVector<NodeId, bool> hasSwitchPort(wiring.devices.size());
    IdVector<NodeId, bool> hasOtherPort(wiring.devices.size());
    for (const Cable& cable : wiring.cables) {
        for (const auto& [node, port] : {std::pair{cable.from, cable.fromPort}, {cable.to, cable.toPort}}) {
            if (!isHostPort(port))
                (port.startsWith(u"swp") ? hasSwitchPort : hasOtherPort)[node] = true;
        }
    }
    if (std::ranges::count(hasSwitchPort, true) == 0)
        return;
    for (const NodeId node : wiring.devices.ids()) {
        Device& device = wiring.devices[node];
        if (device.hints.role != NodeRole::Unknown || readName(device.id).isOutOfBand)
            continue;
        if (hasSwitchPort[node] || !hasOtherPort[node])
            device.hints.role = hasSwitchPort[node] ? NodeRole::Switch : NodeRole::Endpoint;
    }
}

QString dotQuoted(QString text) {
    return '"' + text.replace(u'\\', "\\\\").replace(u'"', "\\\"") + '"';
}

QString dotAttributes(const Attributes& attributes) {
    QStringList written;
    for (const auto& [key, value] : attributes) {
        if (!value.isEmpty())
            written << key + '=' + dotQuoted(value);
    }
    return " [" + written.join(", ") + "];\n";
}

} // namespace

bool isDot(const TextFile& file) {
    DotScanner token(QStringView(file.text).left(1'000'000));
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

void readDot(FileWiring& wiring) {
    wiring.summary.format = StoredText::tr("Graphviz DOT");
    wiring.mayListBothEnds = true;
    DotReader(wiring).read();
    takeRolesFromPorts(wiring);
}

QByteArray writeDot(const Fabric& fabric) {
    QString text = "graph " + dotQuoted(fabric.traits().name) + " {\n  graph" + dotAttributes(attributesOf(fabric));
    for (const NodeId node : fabric.nodes())
        text += "  " + dotQuoted(fabric.node(node).id) + dotAttributes(attributesOf(fabric, node));
    const auto end = [&](NodeId node, const QString& port) {
        return dotQuoted(fabric.node(node).id) + (port.isEmpty() ? QString() : ':' + dotQuoted(port));
    };
    for (const Link& link : fabric.draft().links)
        text += "  " + end(link.lower, link.lowerPort) + " -- " + end(link.upper, link.upperPort) +
                dotAttributes({{"gbps", formatExact(link.gbps)}, {"delay_us", formatExact(link.delayUs)}});
    return (text + "}\n").toUtf8();
}

} // namespace closeup
