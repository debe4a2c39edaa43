#include "core/base/limits.h"
#include "core/base/stored_text.h"
#include "core/base/text.h"
#include "core/fabric/hostlist.h"
#include "core/io/fabric/formats.h"
#include "core/io/text/quantity.h"

#include <QRegularExpression>
#include <QSet>

namespace closeup {
namespace {

class SlurmReader {
public:
    explicit SlurmReader(FileWiring& wiring) : wiring_(wiring) {}

    void read() {
        QString statement;
        for (LineReader lines(wiring_.file); lines.next();) {
            statement += lines.line().left(lines.line().indexOf(u'#')).trimmed();
            if (statement.endsWith(u'\\')) {
                statement.chop(1);
                continue;
            }
            line_ = lines.where().line;
            atLocation(lines.where(), [&] { readStatement(statement); });
            statement.clear();
        }
        if (!statement.isEmpty())
            throw InputError(wiring_.file.at(line_ + 1), Text::tr("the last line is continued, but the file ends"));
        for (const SwitchStatement& each : switches_)
            atLocation(wiring_.file.at(each.line), [&] { addSwitch(each); });
        if (wiring_.devices.empty() && hasBlocks_)
            throw InputError(wiring_.file.at(),
                             Text::tr("this is a Slurm block topology, which lists blocks of nodes "
                                      "but no switches or links. Use the tree form, with SwitchName"));
        QStringList undefined;
        for (const NodeId node : wiring_.devices.ids()) {
            if (wiring_.devices[node].hints.role == NodeRole::Switch && !defined_.contains(node.value))
                undefined << wiring_.devices[node].id;
        }
        if (!undefined.isEmpty())
            wiring_.warn(
                0, Text::tr("switches that are named as children but never defined: %1").arg(formatList(undefined, 4)));
    }

private:
    struct SwitchStatement {
        QString name;
        /// A hostlist.
        QString children;
        bool isUpper = false;
        int tier = 0;
        qint64 line = 0;
    };

    NodeId deviceWithRole(const QString& name, NodeRole role) {
        const NodeId node = wiring_.device(name);
        NodeRole& known = wiring_.devices[node].hints.role;
        if (known != NodeRole::Unknown && known != role)
            throw InputError(Text::tr("%1 is both a switch and a node").arg(quoted(name)));
        known = role;
        return node;
    }

    void readStatement(const QString& statement) {
        QHash<QString, QStringView> values;
        for (QStringView word : splitWords(statement)) {
            const qsizetype equals = word.indexOf(u'=');
            if (equals < 0 && values.contains("switchname"))
                throw InputError(Text::tr("expected KEY=VALUE, not %1").arg(quoted(word)));
            QStringView value = word.sliced(equals + 1);
            if (value.size() > 1 && value.startsWith(u'"') && value.endsWith(u'"'))
                value = value.sliced(1, value.size() - 2);
            if (equals > 0 && value != u"(null)")
                values.insert(word.first(equals).toString().toLower(), value);
        }
        hasBlocks_ = hasBlocks_ || values.contains("blockname");
        if (!values.contains("switchname")) {
            if (!statement.isEmpty() && !hasBlocks_)
                wiring_.warn(line_, Text::tr("not read: %1").arg(quoted(statement)));
            return;
        }
        // On an upper switch, scontrol repeats every node below it.
        const bool isUpper = !values.value("switches").isEmpty();
        SwitchStatement read{values["switchname"].toString(), values.value(isUpper ? "switches" : "nodes").toString(),
                             isUpper, 0, line_};
        if (values.contains("level"))
            read.tier =
                torTier + static_cast<int>(parseCount(values["level"], Text::tr("a level"), limits::nestingDepth - 1));
        (isUpper ? switchCensus_ : nodeCensus_).add(read.children);
        switches_.push_back(std::move(read));
    }

    void addSwitch(const SwitchStatement& statement) {
        const NodeId parent = deviceWithRole(statement.name, NodeRole::Switch);
        defined_ << parent.value;
        if (statement.tier > 0)
            wiring_.devices[parent].roleTier = statement.tier;
        for (const QString& name : expandHostlist(statement.children)) {
            const NodeId child = deviceWithRole(name, statement.isUpper ? NodeRole::Switch : NodeRole::Endpoint);
            const std::pair<quint32, quint32> pair = std::minmax(parent.value, child.value);
            if (!pairs_.contains(pair))
                wiring_.addCable({.from = child, .to = parent, .line = statement.line});
            pairs_ << pair;
        }
    }

    FileWiring& wiring_;
    std::vector<SwitchStatement> switches_;
    HostCensus nodeCensus_{limits::endpoints};
    HostCensus switchCensus_{limits::switches};
    QSet<std::pair<quint32, quint32>> pairs_;
    QSet<quint32> defined_;
    qint64 line_ = 0;

    bool hasBlocks_ = false;
};

} // namespace

bool isSlurm(const TextFile& file) {
    static const QRegularExpression statement("^(?:SwitchName|BlockName)=", QRegularExpression::CaseInsensitiveOption);
    return hasLineMatching(file, statement);
}

void readSlurm(FileWiring& wiring) {
    wiring.summary.format = StoredText::tr("Slurm topology");
    wiring.summary.isMembershipOnly = true;
    SlurmReader(wiring).read();
}

} // namespace closeup
