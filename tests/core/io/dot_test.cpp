#include "core/io/fabric/dot_graph.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QStandardPaths>

#include <algorithm>

namespace closeup::test {
namespace {

/// For each graph, a sorted line for the graph, each node and each edge, with the attributes that are not empty.
QList<QStringList> graphsByGraphviz(const QStringList& graphs) {
    const QString program = "BEGIN { string key; } "
                            "BEG_G { printf(\"@G\"); "
                            "for (key = fstAttr($G, \"G\"); key != \"\"; key = nxtAttr($G, \"G\", key)) "
                            "if (aget($G, key) != \"\") printf(\"|%s=%s\", key, aget($G, key)); } "
                            "N { printf(\"~N %s\", $.name); "
                            "for (key = fstAttr($G, \"N\"); key != \"\"; key = nxtAttr($G, \"N\", key)) "
                            "if (aget($, key) != \"\") printf(\"|%s=%s\", key, aget($, key)); } "
                            "E { printf(\"~E %s %s\", $.tail.name, $.head.name); "
                            "for (key = fstAttr($G, \"E\"); key != \"\"; key = nxtAttr($G, \"E\", key)) "
                            "if (aget($, key) != \"\") printf(\"|%s=%s\", key, aget($, key)); } ";
    QProcess gvpr;
    gvpr.start("gvpr", {program});
    gvpr.write(graphs.join(u'\n').toUtf8());
    gvpr.closeWriteChannel();
    gvpr.waitForFinished(-1);
    QList<QStringList> described;
    for (const QString& graph : QString::fromUtf8(gvpr.readAllStandardOutput()).split(u'@', Qt::SkipEmptyParts)) {
        QStringList lines;
        for (const QString& line : graph.split(u'~')) {
            QStringList parts = line.split(u'|');
            std::sort(parts.begin() + 1, parts.end());
            lines << parts.join(u'|');
        }
        lines.sort();
        described << lines;
    }
    return described;
}

QStringList graphByCloseup(const QString& text) {
    FileAccount account;
    const DotGraph graph = parseDot({"f", text}, account);
    const auto line = [](const QString& head, const DotAttributes& attributes) {
        QStringList parts;
        for (const DotAttribute& each : attributes) {
            if (!each.value.isEmpty())
                parts << each.key + '=' + each.value;
        }
        parts.sort();
        return (QStringList{head} + parts).join(u'|');
    };
    QStringList lines{line("G", graph.attributes)};
    for (const DotNode& node : graph.nodes)
        lines << line("N " + node.name, node.attributes());
    for (const DotEdge& edge : graph.edges) {
        DotAttributes attributes = edge.attributes();
        attributes.removeIf([](const DotAttribute& each) { return each.key == "key" || each.key.endsWith("port"); });
        attributes << DotAttribute{"tailport", edge.tailPort} << DotAttribute{"headport", edge.headPort};
        lines << line("E " + graph.nodes[edge.tail].name + ' ' + graph.nodes[edge.head].name, attributes);
    }
    lines.sort();
    return lines;
}

/// Draws from every rule of the grammar. Names are few, so that they meet again.
class DotGenerator {
public:
    QString graph() {
        isStrict_ = random_.bounded(3) == 0;
        arrow_ = pick({"--", "->"});
        return QString(isStrict_ ? "strict " : "") + (arrow_ == "--" ? "graph " : "DiGraph ") + body(0);
    }

private:
    QString pick(const QStringList& choices) { return choices[random_.bounded(choices.size())]; }

    QString attributes(bool ofEdge) {
        QStringList keys{"speed", "label", "\"role\""};
        if (ofEdge)
            keys << "tailport" << "headport";
        // Graphviz's answer to two keys on one edge of a strict graph depends on the subgraph.
        if (ofEdge && !isStrict_)
            keys << "key";
        QString text = "[";
        for (int count = random_.bounded(4); count > 0; --count) {
            text += pick(keys) + '=';
            text += pick({"x", "1.5", "\"400G\"", "\"a\\\"b\"", "\"1\" + \"2\"", "<<b>y</b>>"});
            text += pick({" ", ",", ";", "]["});
        }
        return text + ']';
    }

    QString operand(int depth) {
        if (depth < 3 && random_.bounded(4) == 0) {
            const QString head = pick({"", "subgraph ", "subgraph s ", "SUBGRAPH t "});
            return head + body(depth + 1);
        }
        QStringList nodes;
        for (int count = random_.bounded(4) == 0 ? 2 : 1; count > 0; --count) {
            nodes << pick({"a", "b", "\"a\"", "c1", "\"c\" + \"1\"", "-.5", "7", "交换机", "\"r\\a\"", "\"r\\\\a\"",
                           "\"node\"", "\"lo\\\nng\""});
            nodes.back() += pick({"", "", "", ":p", ":q:ne", ":s", ":\"1/2\""});
        }
        return nodes.join(u',');
    }

    QString statement(int depth) {
        switch (random_.bounded(8)) {
        case 0:
            return "node" + attributes(false);
        case 1:
            return "Edge " + attributes(true);
        case 2:
            return pick({"rankdir=LR", "graph [rankdir=TB, size=3]"});
        case 3: {
            const QString nodes = operand(depth);
            return nodes + attributes(false);
        }
        default:
            QString text = operand(depth);
            for (int count = 1 + random_.bounded(2); count > 0; --count)
                text += ' ' + arrow_ + ' ' + operand(depth);
            return text + (random_.bounded(2) == 0 ? attributes(true) : QString());
        }
    }

    QString body(int depth) {
        QString text = "{";
        for (int count = random_.bounded(depth == 0 ? 9 : 4); count > 0; --count) {
            text += statement(depth);
            text += pick({";", "\n", " /* a -- b */ ", " // }\n", "\n# x\n"});
        }
        return text + '}';
    }

    QRandomGenerator random_{1};
    bool isStrict_ = false;
    QString arrow_;
};

void compareWithGraphviz(const QStringList& graphs) {
    if (QStandardPaths::findExecutable("gvpr").isEmpty())
        QSKIP("Graphviz is not installed");
    const QList<QStringList> expected = graphsByGraphviz(graphs);
    QCOMPARE(expected.size(), graphs.size());
    for (qsizetype index = 0; index < graphs.size(); ++index) {
        const QStringList found = graphByCloseup(graphs[index]);
        if (found != expected[index])
            qWarning().noquote() << graphs[index];
        QCOMPARE(found, expected[index]);
    }
}

} // namespace

class DotTest : public QObject {
    Q_OBJECT
private slots:
    void writtenGraphsAreThoseOfGraphviz() {
        compareWithGraphviz({
            "strict graph { a:p -- b:q [s=1]; b:x -- a:y [s=2]; a -- a; a -- a; edge [t=3]; b -- a }",
            "strict digraph { a -> b [s=1]; b -> a; a -> b [s=2] }",
            "strict graph { a -- b [key=k, s=1]; a -- b [key=j, s=2] }",
            "graph { a -- b [key=k, s=1]; b -- a [key=k, s=2]; a -- b [key=j]; edge [key=z] c -- d; c -- d }",
            "graph { subgraph x { edge [s=1] node [r=1] a } subgraph x { b -- c } z -- subgraph x {} }",
            "graph { subgraph y { subgraph x { q } } subgraph x { p } w -- subgraph x {} -- subgraph y {} }",
            "graph { subgraph x { a } -- subgraph x { b } }",
            "graph { { a b } [r=1]; c, d [r=2]; z -- { a:p b }; { e -- f } -- g }",
            "graph { a; node [r=1]; a; b; c [r=\"\"]; { node [r=2] d } e; { size=1 } rank=same }",
            "graph { \"a\\\\b\" -- \"a\\b\"; <x> -- \"x\"; \"a\\\"b\" -- 1.5; -1 -- 2 }",
            readTextFile(dataPath("fabrics/grammar.dot")).text,
        });
    }

    void generatedGraphsAreThoseOfGraphviz() {
        DotGenerator generator;
        QStringList graphs(500);
        for (QString& graph : graphs)
            graph = generator.graph();
        compareWithGraphviz(graphs);
    }

    void whatGraphvizRefusesIsRefused() {
        for (const char* text :
             {"a -- node", "a -- b [400G]", "a -- ", "\"a\" + b", "node", "a -- b } c", "a = ", "a:", "subgraph s"})
            VERIFY_CONTAINS(errorOf([&] { graphByCloseup("graph {\n" + QString(text) + " }"); }), "f:2: ");
    }
};

CLOSEUP_TEST_SUITE(DotTest)

} // namespace closeup::test

#include "dot_test.moc"
