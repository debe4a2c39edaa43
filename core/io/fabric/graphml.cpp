#include "core/io/fabric/attributes.h"
#include "core/io/fabric/document.h"
#include "core/io/fabric/formats.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>

namespace closeup {
namespace {

class GraphMlReader {
public:
    explicit GraphMlReader(FileWiring& wiring)
        : wiring_(wiring), xml_(withoutPrompts(wiring.file, &wiring.summary).text) {}

    void read() {
        try {
            while (!xml_.atEnd())
                readToken();
        } catch (const InputError& error) {
            throw InputError(here(), error.cause());
        }
        if (xml_.hasError())
            throw InputError(here(), Text::tr("the XML is damaged or cut off: %1").arg(xml_.errorString()));
        leaveOutGroups();
        wiring_.summary.skipNamed(wiring_.file.at(), Text::tr("Attributes"), unusedNames());
    }

private:
    struct Key {
        QString id{};
        /// Empty for one of yEd's drawing instructions.
        QString name{};
        QString domain{};
        QString defaultValue{};
    };
    /// An element that is open.
    struct Frame {
        QString tag{};
        NodeId node{};
        Cable cable{};
        /// The id of the key that it declares or gives a value to.
        QString key{};
        QString text{};
        /// It is in a <data> or a <default>, where any XML may stand.
        bool isContent = false;
        Attributes data{};
        QSet<QString> keysGiven{};
        std::vector<std::pair<NodeId, QString>> endpoints{};
    };

    Location here() const { return wiring_.file.at(xml_.lineNumber()); }
    QString attribute(const char* name) const { return xml_.attributes().value(name).toString(); }
    Frame* innermost(std::initializer_list<QStringView> tags) {
        const auto found = std::find_if(frames_.rbegin(), frames_.rend(), [&](const Frame& frame) {
            return !frame.isContent && std::ranges::find(tags, frame.tag) != tags.end();
        });
        return found == frames_.rend() ? nullptr : &*found;
    }
    Frame* owner() { return innermost({u"node", u"edge", u"hyperedge", u"endpoint", u"port", u"graph", u"graphml"}); }

    void readToken() {
        xml_.readNext();
        if (xml_.isDTD() && !xml_.entityDeclarations().isEmpty())
            throw InputError(Text::tr("the file declares XML entities, which GraphML has no use for"));
        if (xml_.isStartElement())
            open();
        else if (xml_.isCharacters() && !frames_.empty())
            frames_.back().text += xml_.text();
        else if (xml_.isEndElement())
            close();
    }

    void open() {
        if (std::ssize(frames_) >= limits::nestingDepth)
            throw InputError(Text::tr("elements nest deeper than the limit of %1").arg(limits::nestingDepth));
        Frame frame{.tag = xml_.name().toString(), .isContent = innermost({u"data", u"default"}) != nullptr};
        if (frame.isContent) {
            frame.text = frame.tag == "Label" ? attribute("Text") : QString();
        } else if (frame.tag == "graph" && !innermost({u"graph"}) && std::exchange(hasGraph_, true)) {
            wiring_.warn(xml_.lineNumber(), Text::tr("another graph starts here; only the first was read"));
            xml_.skipCurrentElement();
            return;
        } else {
            openStructure(frame);
        }
        frames_.push_back(std::move(frame));
    }

    void openStructure(Frame& frame) {
        if (frame.tag == "key") {
            declareKey(frame.key = attribute("id"));
        } else if (frame.tag == "data") {
            frame.key = attribute("key");
        } else if (frame.tag == "node") {
            frame.node = wiring_.device(attribute("id"));
            if (declared_.contains(frame.node.value))
                wiring_.summary.skip(here(), Text::tr("Nodes that repeat an id, and were taken as one"),
                                     attribute("id"));
            declared_ << frame.node.value;
        } else if (frame.tag == "edge") {
            frame.endpoints = {{wiring_.device(attribute("source")), attribute("sourceport")},
                               {wiring_.device(attribute("target")), attribute("targetport")}};
        } else if (Frame* edge = frame.tag == "endpoint" ? innermost({u"hyperedge"}) : nullptr) {
            edge->endpoints.emplace_back(wiring_.device(attribute("node")), attribute("port"));
        } else if (const Frame* group = frame.tag == "graph" ? innermost({u"node"}) : nullptr) {
            groups_.push_back(group->node);
        } else if (frame.tag == "locator") {
            throw InputError(Text::tr("a part of the graph is in another document, which is not read"));
        }
        frame.cable.line = xml_.lineNumber();
    }

    void declareKey(const QString& id) {
        const QString name = attribute("attr.name").isEmpty() ? id : attribute("attr.name");
        keys_.insert(id, {id, attribute("yfiles.type").isEmpty() ? name : QString(),
                          attribute("for").isEmpty() ? "all" : attribute("for")});
    }

    void close() {
        Frame frame = std::move(frames_.back());
        frames_.pop_back();
        const QString value = frame.text.trimmed();
        if (frame.isContent) {
            // yEd keeps labels inside its drawing instructions. A line after the first is a note.
            const bool isLabel = frame.tag == "NodeLabel" || frame.tag == "EdgeLabel" || frame.tag == "Label" ||
                                 frame.tag == "Label.Text";
            if (Frame* labelled = isLabel && innermost({u"data"}) ? owner() : nullptr)
                labelled->data.emplace_back("label", value.section(u'\n', 0, 0).trimmed());
        } else if (const Frame* key = frame.tag == "default" ? innermost({u"key"}) : nullptr) {
            setDefault(keys_.value(key->key), value);
        } else if (Frame* holder = frame.tag == "data" ? owner() : nullptr) {
            holder->keysGiven << frame.key;
            if (const QString name = keys_.value(frame.key, {.name = frame.key}).name; !name.isEmpty())
                holder->data.emplace_back(name, value);
        } else if (frame.tag == "node") {
            closeNode(frame);
        } else if (frame.tag == "edge" || frame.tag == "hyperedge") {
            closeEdge(frame);
        } else {
            const bool isFabric = frame.tag == "graphml" || (frame.tag == "graph" && !innermost({u"graph"}));
            for (const auto& [name, text] : frame.tag == "graph" ? valuesOf(frame) : frame.data)
                note(name, text, isFabric && applyFabricAttribute(wiring_, name, text));
        }
    }

    void setDefault(Key key, const QString& value) {
        constexpr std::size_t maxDefaults = 200;
        if (value.isEmpty() || key.name.isEmpty())
            return;
        if (defaults_.size() == maxDefaults)
            throw InputError(Text::tr("there are more attributes than the limit of %1").arg(maxDefaults));
        key.defaultValue = value;
        defaults_.push_back(std::move(key));
    }

    /// The defaults of the keys that the element does not give, then its own data.
    Attributes valuesOf(const Frame& frame) const {
        const bool hasRole = std::ranges::any_of(frame.data, isRoleKey, &Attributes::value_type::first);
        Attributes values;
        for (const Key& key : defaults_) {
            const bool isOverruled = frame.keysGiven.contains(key.id) || (hasRole && isRoleKey(key.name));
            if ((key.domain == "all" || key.domain == frame.tag) && !isOverruled)
                values.emplace_back(key.name, key.defaultValue);
        }
        return values + frame.data;
    }

    void note(const QString& name, const QString& value, bool isUsed) {
        if (value.isEmpty())
            return;
        if (isUsed)
            used_ << name;
        else
            unused_.add(name);
    }

    /// The default of a key for "all" also reaches elements that it was not meant for.
    QStringList unusedNames() const {
        QStringList names = unused_.names();
        for (const Key& key : defaults_) {
            if (key.domain == "all" && used_.contains(key.name))
                names.removeOne(key.name);
        }
        return names;
    }

    void closeNode(const Frame& frame) {
        Device& device = wiring_.devices[frame.node];
        const Attributes values = valuesOf(frame);
        const qsizetype defaults = values.size() - frame.data.size();
        for (qsizetype at = 0; at < values.size(); ++at) {
            const auto& [name, value] = values[at];
            // A default name would give every node the same.
            const bool isDefaultName = at < defaults && (isLabelKey(name) || name.endsWith("name"));
            note(name, value, !isDefaultName && applyDeviceAttribute(device, name, value));
        }
    }

    void closeEdge(Frame& frame) {
        if (frame.endpoints.size() != 2)
            throw InputError(Text::tr("a hyperedge is no cable: each needs exactly two ends"));
        std::tie(frame.cable.from, frame.cable.fromPort) = frame.endpoints[0];
        std::tie(frame.cable.to, frame.cable.toPort) = frame.endpoints[1];
        for (const auto& [name, value] : valuesOf(frame))
            note(name, value, applyCableAttribute(frame.cable, name, value));
        wiring_.addCable(frame.cable);
    }

    /// A node that holds a graph is a box around other nodes, unless cables end at it.
    void leaveOutGroups() {
        IdVector<NodeId, bool> isCabled(wiring_.devices.size());
        for (const Cable& cable : wiring_.cables)
            isCabled[cable.from] = isCabled[cable.to] = true;
        for (const NodeId group : groups_) {
            if (!isCabled[group])
                wiring_.devices[group].leftOutAs = Text::tr("Boxes around other nodes");
        }
    }

    FileWiring& wiring_;
    QXmlStreamReader xml_;
    std::vector<Frame> frames_;
    QHash<QString, Key> keys_;
    std::vector<Key> defaults_;
    QSet<quint32> declared_;
    std::vector<NodeId> groups_;
    bool hasGraph_ = false;
    UnusedNames unused_;
    QSet<QString> used_;
};

/// XML has no way to write most control characters.
QString xmlSafe(QString text) {
    for (QChar& letter : text) {
        if ((letter < u' ' && letter != u'\n' && letter != u'\t') || letter.unicode() >= 0xFFFE)
            letter = QChar::ReplacementCharacter;
    }
    return text;
}

Attributes linkAttributes(const Link& link) {
    return {{"gbps", formatExact(link.gbps)},
            {"delay_us", formatExact(link.delayUs)},
            {"from_port", link.lowerPort},
            {"to_port", link.upperPort}};
}

} // namespace

bool isGraphMl(const TextFile& file) {
    static const QRegularExpression root(R"(<(?:[\w.-]+:)?graphml(?![\w.:-]))");
    const QString front = frontOf(file);
    return front.startsWith(u'<') && front.contains(root);
}

void readGraphMl(FileWiring& wiring) {
    wiring.summary.format = QT_TRANSLATE_NOOP("stored", "GraphML");
    wiring.mayListBothEnds = true;
    GraphMlReader(wiring).read();
}

QByteArray writeGraphMl(const Fabric& fabric) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    const auto start = [&](const char* tag, const Attributes& attributes) {
        xml.writeStartElement(tag);
        for (const auto& [key, value] : attributes)
            xml.writeAttribute(key, xmlSafe(value));
    };
    const auto writeData = [&](const Attributes& attributes) {
        for (const auto& [key, value] : attributes) {
            if (value.isEmpty())
                continue;
            start("data", {{"key", key}});
            xml.writeCharacters(xmlSafe(value));
            xml.writeEndElement();
        }
    };
    const QStringList wholeKeys{"rail", "port_count", "gpus_per_server", "nvlink_domain"};
    xml.writeStartDocument();
    start("graphml", {{"xmlns", "http://graphml.graphdrawing.org/xmlns"}});
    for (const auto& [owner, attributes] : {std::pair{"graph", attributesOf(fabric)},
                                            {"node", attributesOf(fabric, NodeId(0))},
                                            {"edge", linkAttributes({})}}) {
        for (const auto& [key, value] : attributes) {
            const char* type = key.endsWith("gbps") || key == "delay_us" ? "double"
                               : wholeKeys.contains(key)                 ? "int"
                                                                         : "string";
            start("key", {{"id", key}, {"for", owner}, {"attr.name", key}, {"attr.type", type}});
            xml.writeEndElement();
        }
    }
    start("graph", {{"edgedefault", "undirected"}});
    writeData(attributesOf(fabric));
    for (const NodeId node : fabric.nodes()) {
        start("node", {{"id", fabric.node(node).id}});
        writeData(attributesOf(fabric, node));
        xml.writeEndElement();
    }
    for (const Link& link : fabric.draft().links) {
        start("edge", {{"source", fabric.node(link.lower).id}, {"target", fabric.node(link.upper).id}});
        writeData(linkAttributes(link));
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace closeup
