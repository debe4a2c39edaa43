// Slurm's topology.conf, by the rules of its src/common/parse_config.c, and the output of "scontrol show topology".

#include "core/io/fabric/document.h"
#include "core/io/fabric/formats.h"
#include "core/io/fabric/slurm_tree.h"
#include "core/io/text/quantity.h"
#include "core/model/base/text.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace closeup {
namespace {

/// Adds a line, less its comment and its escapes. Returns whether the next line continues it.
bool appendSlurmLine(QString& statement, QStringView line) {
    // A long hostlist is broken at a comma, and indented.
    if (statement.endsWith(u','))
        line = line.trimmed();
    for (qsizetype at = 0; at < line.size() && line[at] != u'#'; ++at) {
        if (line[at] == u'\\') {
            qsizetype next = ++at;
            while (next < line.size() && line[next].isSpace())
                ++next;
            if (next == line.size() || (next > at && line[next] == u'#'))
                return true;
        }
        statement += line[at];
    }
    return false;
}

class SlurmReader {
public:
    explicit SlurmReader(FileWiring& wiring) : wiring_(wiring), tree_(wiring) {}

    void read() {
        filesRead_ << QFileInfo(wiring_.file.name).canonicalFilePath();
        readFile(withoutPrompts(wiring_.file, &wiring_.summary), 0);
        if (tree_.isEmpty() && !otherPlugin_.isEmpty())
            refuseSlurmPlugin(wiring_.file.at(), otherPlugin_);
        tree_.wire();
        wiring_.summary.skipNamed(wiring_.file.at(), Text::tr("Keys"), unused_.names());
    }

private:
    void readFile(const TextFile& file, int depth) {
        QString statement;
        qint64 number = 0;
        qint64 first = 1;
        for (const QStringView line : QStringView(file.text).tokenize(u'\n')) {
            ++number;
            if (appendSlurmLine(statement, line))
                continue;
            if (number > first && line.isEmpty() && line.data() == file.text.data() + file.text.size())
                break;
            if (const QString whole = std::exchange(statement, {}).trimmed(); !whole.isEmpty())
                atLocation(file.at(first), [&] { readStatement(file, whole, file.at(first), depth); });
            first = number + 1;
        }
        if (!statement.isEmpty())
            throw InputError(file.at(first), Text::tr("the last line is continued, but the file ends"));
    }

    void include(const TextFile& from, const QString& name, int depth) {
        const QFileInfo including(from.name);
        if (!including.isFile())
            throw InputError(Text::tr("an Include can be followed only from a file; open the file, or paste %1 in its "
                                      "place")
                                 .arg(quoted(name)));
        if (depth + 1 >= limits::nestingDepth)
            throw InputError(Text::tr("Include nests deeper than the limit of %1").arg(limits::nestingDepth));
        const QFileInfo included(including.dir().filePath(name));
        if (!included.isFile())
            throw InputError(Text::tr("there is no file %1 to include").arg(quoted(included.filePath())));
        if (filesRead_.contains(included.canonicalFilePath()))
            throw InputError(Text::tr("%1 is included twice, or includes itself").arg(quoted(name)));
        filesRead_ << included.canonicalFilePath();
        if (included.size() == 0)
            return;
        const TextFile file = readTextFile(included.filePath());
        wiring_.summary.add(file.account);
        wiring_.summary.read << Text::tr("Included: %1").arg(file.name);
        readFile(file, depth + 1);
    }

    /// By their keys in lower case. As in Slurm, the last of a repeated key holds.
    QHash<QString, QString> readPairs(const QString& statement, const Location& where) {
        // An empty value does not swallow the next pair.
        static const QRegularExpression pair(
            R"re(\G\s*+([\w.]++)\s*+=(?:\s*+"([^"]*+)"|(?:\s++(?![\w.]++\s*+=))?([^\s"]*+))(?=\s|$))re");
        QHash<QString, QString> values;
        qsizetype end = 0;
        for (const QRegularExpressionMatch& match : pair.globalMatch(statement)) {
            end = match.capturedEnd();
            const QString key = match.captured(1).toLower();
            const QString value = match.captured(2) + match.captured(3);
            if (values.contains(key))
                wiring_.summary.skip(where, Text::tr("Values of a key that the line gives again"), values[key]);
            values.insert(key, value == "(null)" ? QString() : value);
            if (!QStringList{"switchname", "switches", "nodes", "level"}.contains(key))
                unused_.add(match.captured(1));
        }
        if (end < statement.size())
            throw InputError(
                Text::tr("expected KEY=VALUE, not %1").arg(quoted(QStringView(statement).sliced(end).trimmed())));
        return values;
    }

    void readStatement(const TextFile& file, const QString& statement, const Location& where, int depth) {
        static const QRegularExpression includes(R"(^include\s++(?!=)(\S++)$)",
                                                 QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression ofSwitch(R"((?:^|\s)SwitchName\s*+=)",
                                                 QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression stray(R"(^(?:Nodes|Switches)\s*+=)", QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression plugin(R"(^(?|(Block)Sizes|(?:Aggregated)?(Block|Ring)(?:Name)?)\s*+=)",
                                               QRegularExpression::CaseInsensitiveOption);
        if (const QRegularExpressionMatch named = includes.match(statement); named.hasMatch()) {
            include(file, named.captured(1), depth);
        } else if (statement.contains(ofSwitch)) {
            readSwitch(readPairs(statement, where), where);
        } else if (statement.contains(stray)) {
            throw InputError(
                Text::tr("%1 belongs to no SwitchName; end the line before it with \\").arg(quoted(statement)));
        } else if (const QRegularExpressionMatch other = plugin.match(statement); other.hasMatch()) {
            otherPlugin_ = other.captured(1).toLower();
            wiring_.summary.skip(where, Text::tr("Lines of another topology plugin"), statement);
        } else {
            wiring_.summary.skip(where, Text::tr("Lines that define no switch"), statement);
        }
    }

    void readSwitch(const QHash<QString, QString>& values, const Location& where) {
        SlurmSwitch read{values["switchname"], values["switches"], values["nodes"], 0, where};
        if (values.contains("level"))
            read.tier =
                torTier + static_cast<int>(parseCount(values["level"], Text::tr("a level"), limits::nestingDepth - 1));
        tree_.add(std::move(read));
    }

    FileWiring& wiring_;
    SlurmTree tree_;
    QSet<QString> filesRead_;
    QString otherPlugin_;
    UnusedNames unused_;
};

} // namespace

bool isSlurm(const TextFile& file) {
    static const QRegularExpression statement(
        R"(^(?:(?:Switch|Block|Ring)Name\s*[=\\]|Include\s+\S*[./]\S+\s*(?:#|$)))",
        QRegularExpression::CaseInsensitiveOption);
    return hasLineMatching(file, statement);
}

void readSlurm(FileWiring& wiring) {
    wiring.summary.format = QT_TRANSLATE_NOOP("stored", "Slurm topology");
    SlurmReader(wiring).read();
}

} // namespace closeup
