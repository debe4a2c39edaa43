#include "core/base/limits.h"
#include "core/base/stored_text.h"
#include "core/base/text.h"
#include "core/io/fabric/attributes.h"
#include "core/io/fabric/formats.h"

#include <QXmlStreamReader>

namespace closeup {
namespace {

class GraphMlReader {
public:
    explicit GraphMlReader(FileWiring& wiring) : wiring_(wiring), xml_(wiring.file.text) {}

    void read() {
        try {
            while (!xml_.atEnd())
                readToken();
        } catch (const InputError& error) {
            throw InputError(wiring_.file.at(xml_.lineNumber()), error.cause());
        }
        if (xml_.hasError())
            throw InputError(wiring_.file.at(xml_.lineNumber()),
                             Text::tr("the XML is damaged or cut off: %1").arg(xml_.errorString()));
    }

private:
    struct Key {
        QString name;
        QString owner;
    };
    /// An element that is open.
    struct Frame {
        QString tag;
        NodeId node{};
        QString key{};
        QString text{};
    };

    QString attribute(const char* name) const { return xml_.attributes().value(name).toString(); }

    void readToken() {
        xml_.readNext();
        if (xml_.isDTD() && !xml_.entityDeclarations().isEmpty())
            throw InputError(Text::tr("the file declares XML entities, which GraphML has no use for"));
        if (xml_.isStartElement())
            open();
        else if (xml_.isCharacters() && !frames_.empty() && !frames_.back().key.isEmpty())
            frames_.back().text += xml_.text();
        else if (xml_.isEndElement())
            close();
    }

    void open() {
        if (std::ssize(frames_) >= limits::nestingDepth)
            throw InputError(Text::tr("elements nest deeper than the limit of %1").arg(limits::nestingDepth));
        Frame frame{xml_.name().toString()};
        if (frame.tag == "key") {
            lastKey_ = {attribute("attr.name").isEmpty() ? attribute("id") : attribute("attr.name"), attribute("for")};
            keyNames_.insert(attribute("id"), lastKey_.name);
        } else if (frame.tag == "default") {
            frame.key = lastKey_.name;
        } else if (frame.tag == "data") {
            frame.key = keyNames_.value(attribute("key"), attribute("key"));
        } else if (frame.tag == "NodeLabel" || frame.tag == "EdgeLabel") {
            // yEd keeps labels inside its drawing instructions.
            frame.key = "label";
        } else if (frame.tag == "node") {
            frame.node = wiring_.device(attribute("id"));
        } else if (frame.tag == "edge") {
            cable_ = {.from = wiring_.device(attribute("source")),
                      .to = wiring_.device(attribute("target")),
                      .fromPort = attribute("sourceport"),
                      .toPort = attribute("targetport"),
                      .line = xml_.lineNumber()};
            for (auto entry = edgeDefaults_.cbegin(); entry != edgeDefaults_.cend(); ++entry)
                applyCableAttribute(cable_, entry.key(), entry.value());
        } else if (frame.tag == "hyperedge") {
            throw InputError(Text::tr("a hyperedge is no cable: each needs exactly two ends"));
        }
        frames_.push_back(std::move(frame));
    }

    void close() {
        constexpr qsizetype mostDefaults = 64;
        const Frame frame = std::move(frames_.back());
        frames_.pop_back();
        const QString value = frame.text.trimmed();
        if (frame.tag == "edge") {
            wiring_.addCable(cable_);
        } else if (frame.tag == "node") {
            Device& device = wiring_.devices[frame.node];
            if (device.hints.role == NodeRole::Unknown)
                applyRole(device, defaultRole_);
        } else if (frame.tag == "default") {
            if (lastKey_.owner == "edge" && edgeDefaults_.size() < mostDefaults)
                edgeDefaults_.insert(frame.key, value);
            else if (frame.key == "role" || frame.key == "type")
                defaultRole_ = value;
        } else if (!frame.key.isEmpty()) {
            applyToOwner(frame.key, value);
        }
    }

    void applyToOwner(const QString& key, const QString& value) {
        const auto owner = std::find_if(frames_.rbegin(), frames_.rend(), [](const Frame& frame) {
            return frame.tag == "node" || frame.tag == "edge" || frame.tag == "graph" || frame.tag == "port";
        });
        if (owner == frames_.rend() || owner->tag == "graph")
            applyFabricAttribute(wiring_, key, value);
        else if (owner->tag == "node")
            applyDeviceAttribute(wiring_.devices[owner->node], key, value);
        else if (owner->tag == "edge")
            applyCableAttribute(cable_, key, value);
    }

    FileWiring& wiring_;
    QXmlStreamReader xml_;
    std::vector<Frame> frames_;
    QHash<QString, QString> keyNames_;
    Key lastKey_;
    QMap<QString, QString> edgeDefaults_;
    QString defaultRole_;
    Cable cable_;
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
    const QStringView front = QStringView(file.text).left(100'000).trimmed();
    return front.startsWith(u'<') && front.contains(u"graphml");
}

void readGraphMl(FileWiring& wiring) {
    wiring.summary.format = StoredText::tr("GraphML");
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
    xml.writeStartDocument();
    start("graphml", {{"xmlns", "http://graphml.graphdrawing.org/xmlns"}});
    for (const auto& [owner, attributes] : {std::pair{"graph", attributesOf(fabric)},
                                            {"node", attributesOf(fabric, NodeId(0))},
                                            {"edge", linkAttributes({})}}) {
        for (const auto& [key, value] : attributes) {
            const char* type = key.endsWith("gbps") || key == "delay_us" ? "double"
                               : key == "rail" || key == "port_count"    ? "int"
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
