#pragma once

#include "core/io/text/text_file.h"

#include <vector>

/// The DOT language, with the meaning that Graphviz gives it and nothing of fabrics.
namespace closeup {

struct DotAttribute {
    QString key{};
    /// As Graphviz keeps it: of the escapes, only \" and a continued line are undone.
    QString value{};
    /// It was written in angle brackets.
    bool isMarkup = false;
    qint64 line = 0;
};

/// Each key once, in the order in which they were last set.
using DotAttributes = QList<DotAttribute>;

struct DotElement {
    /// Those in force where it was first named.
    DotAttributes defaults{};
    DotAttributes own{};
    qint64 line = 0;

    /// The defaults that hold, then its own.
    DotAttributes attributes() const;
};

struct DotNode : DotElement {
    QString name{};
};

struct DotEdge : DotElement {
    std::size_t tail = 0;
    std::size_t head = 0;
    /// With any compass point, from whichever of "node:port" and the attribute came last.
    QString tailPort{};
    QString headPort{};
};

struct DotGraph {
    DotAttributes attributes{};
    std::vector<DotNode> nodes{};
    std::vector<DotEdge> edges{};
};

/// Whether the text starts as a graph does.
bool startsDotGraph(QStringView text);

/// Reads the file's first graph; what follows it goes into the account. Throws InputError, with file and line.
DotGraph parseDot(const TextFile& file, FileAccount& account);

} // namespace closeup
