// A terminal's log of LLDP commands: which device each output is of, and where it starts and ends.

#include "core/io/fabric/formats.h"
#include "core/io/fabric/lldp_table.h"
#include "core/io/json/json.h"
#include "core/model/base/text.h"
#include "core/model/fabric/inference/name_hints.h"

#include <QDir>
#include <QRegularExpression>

namespace closeup {
namespace {

/// Just past the bracket that closes the one at `start`, or the end of a text that is cut off.
qsizetype endOfJsonValue(QStringView text, qsizetype start) {
    qsizetype depth = 0;
    bool isInString = false;
    for (qsizetype at = start; at < text.size(); ++at) {
        const char16_t letter = text[at].unicode();
        if (letter == u'"')
            isInString = !isInString;
        else if (isInString)
            at += letter == u'\\' ? 1 : 0;
        else if (letter == u'{' || letter == u'[')
            ++depth;
        else if ((letter == u'}' || letter == u']') && --depth == 0)
            return at + 1;
    }
    return text.size();
}

/// The device on which a command that was typed at `host` runs; empty if that cannot be told.
QString deviceOfCommand(const QString& host, const QString& command) {
    static const QRegularExpression local(R"(^(?:$|(?:sudo )?(?:\S*/)?(?:sho?w?|net|nv|lldp\w*|docker exec)\b))");
    static const QRegularExpression remote(R"(^ssh (?:-[tTqn]+ |-[ilopFJ] ?\S+ )*+(?:[\w.-]+@)?(\w[\w.-]*) )");
    static const QRegularExpression printed(R"(^cat ([\w./-]+)$)");
    if (const QRegularExpressionMatch match = remote.match(command); match.hasMatch())
        return match.captured(1);
    if (const QRegularExpressionMatch match = printed.match(command); match.hasMatch())
        return deviceOfFileName(match.captured(1));
    return command.contains(local) ? host : QString();
}

/// Reads the outputs of one file, or of one record of a poller.
class LldpLog {
public:
    /// What all of a text's logs add to.
    struct Findings {
        FileAccount& account;
        std::vector<LldpNeighbour> neighbours{};
        int outputs = 0;
    };

    /// `start` is the place before the first line. With no `device`, the file's own name has to do.
    LldpLog(Findings& findings, Location start, const QString& device, bool isRecord = false)
        : findings_(findings), where_(std::move(start)), fileDevice_(device), device_(device), isRecord_(isRecord) {}

    void read(QStringView text) {
        static const QRegularExpression jsonStart(R"(^\s*+(?:\{|\[\s*+(?:$|[{\[\]])))");
        ++findings_.outputs;
        for (qsizetype at = 0; at < text.size();) {
            where_.line += isRecord_ ? 0 : 1;
            // The head alone is looked at first, since a line may hold any number of documents.
            constexpr qsizetype headLength = 200;
            const QStringView head = text.mid(at, headLength);
            if (head.left(head.indexOf(u'\n')).contains(jsonStart)) {
                const qsizetype end = endOfJsonValue(text, at);
                readJson(text.sliced(at, end - at));
                where_.line += isRecord_ ? 0 : text.sliced(at, end - at).count(u'\n') - 1;
                at = end;
                continue;
            }
            qsizetype end = text.indexOf(u'\n', at);
            end = end < 0 ? text.size() : end;
            const QString line = text.sliced(at, end - at).toString();
            if (!line.trimmed().isEmpty())
                atLocation(where_, [&] { readLine(line); });
            at = end + 1;
        }
        endOutput();
    }

private:
    enum class Layout { Table, Lldpd, Json };

    void readLine(const QString& line) {
        static const QRegularExpression framing(
            R"(^(?:[-=\s]++$|```|Last table change|Number of table |Capability codes:))");
        const QString trimmed = line.trimmed();
        if (readPrompt(trimmed))
            return;
        if (std::optional<LldpTable> table = LldpTable::ofHeader(line)) {
            startOutput(Layout::Table);
            table_ = std::move(table);
            lacksTotal_ = line.contains(u"RemotePortDescr");
        } else if (trimmed == u"LLDP neighbors:") {
            startOutput(Layout::Lldpd);
        } else if (!(table_ && readTableLine(line)) && !trimmed.contains(framing) && !readDetail(trimmed)) {
            findings_.account.skip(where_, Text::tr("Lines that are no LLDP output"), trimmed);
        }
    }

    /// A prompt, or a script's banner such as "=== leaf1 ===", says whose output follows.
    bool readPrompt(const QString& line) {
        static const QRegularExpression prompt(
            R"(^(?:(?:\(\S+\) )?\[?[\w.-]++@([\w.-]++)(?::[^\s$#]*+| [^\]\s]*+\]?)? ?[$#>%])"
            R"(|(\w[\w.-]*+)(?:\([^)]*+\))?[#>]|\$(?= ))\s*+(.*)$)");
        static const QRegularExpression banner(
            R"(^(?:[=#*-]{2,}+ ++(?=\S*\d)(\w[\w.-]*+) *+[=#*-]*+|(\w[\w.-]*+) \| [A-Z]+ \| rc=0 >>)$)");
        QString named;
        if (const QRegularExpressionMatch typed = prompt.match(line); typed.hasMatch())
            named = deviceOfCommand(typed.captured(1) + typed.captured(2), typed.captured(3));
        else if (const QRegularExpressionMatch echoed = banner.match(line); echoed.hasMatch())
            named = echoed.captured(1) + echoed.captured(2);
        else
            return false;
        endOutput();
        ++findings_.outputs;
        if (!named.isEmpty())
            layouts_.clear();
        device_ = named.isEmpty() || (isDefaultHostName(named) && !fileDevice_.isEmpty()) ? fileDevice_ : named;
        return true;
    }

    void startOutput(Layout layout) {
        endOutput();
        ++findings_.outputs;
        if (layouts_.contains(layout))
            throw InputError(where_, Text::tr("another output starts here, and nothing says of which device. Keep the "
                                              "prompts, or put each output in a file that is named after its device"));
        layouts_ << layout;
    }

    void endOutput() {
        endDetail();
        if (std::exchange(lacksTotal_, false))
            findings_.account.warn(where_, Text::tr("the table has no \"Total entries displayed\": it may be cut off"));
        table_.reset();
        rows_ = 0;
    }

    bool readTableLine(const QString& line) {
        static const QRegularExpression total(R"(^\s*Total entries displayed:\s*(\d+))");
        if (table_->readRule(line))
            return true;
        if (const QRegularExpressionMatch match = total.match(line); match.hasMatch()) {
            if (match.captured(1).toLongLong() != rows_)
                findings_.account.warn(
                    where_, Text::tr("the table counts %1 entries, and has %2").arg(match.captured(1)).arg(rows_));
            lacksTotal_ = false;
            endOutput();
            return true;
        }
        if (!LldpTable::isRow(line))
            return false;
        ++rows_;
        if (std::optional<LldpNeighbour> neighbour = table_->readRow(line))
            add(std::move(*neighbour));
        return true;
    }

    /// lldpctl, and Arista's "detail", give each neighbour a block of named values.
    bool readDetail(const QString& line) {
        static const QRegularExpression lldpdStart(R"(^Interface:\s*+([^\s,]++),.*via:)");
        static const QRegularExpression eosPort(R"(^Interface (\S+) detected \d+ LLDP neighbor)");
        static const QRegularExpression eosStart(R"(^Neighbor .* age \d)");
        static const QRegularExpression field(
            R"(^(?:- )?(?:(SysName|System Name)|(Chassis ?ID)|(Port ?ID)|PortDescr|Port Description)\s*+:\s*+(.*)$)");
        static const QRegularExpression subtype("^(?:mac|ifname|ifalias|local|ip) +");
        const QRegularExpressionMatch lldpd = lldpdStart.match(line);
        if (const QRegularExpressionMatch eos = eosPort.match(line); lldpd.hasMatch() || eos.hasMatch()) {
            endDetail();
            table_.reset();
            detailPort_ = lldpd.captured(1) + eos.captured(1);
            if (lldpd.hasMatch())
                detail_ = LldpNeighbour{.port = detailPort_, .where = where_};
        } else if (!detailPort_.isEmpty() && line.contains(eosStart)) {
            const QString port = detailPort_;
            endDetail();
            detailPort_ = port;
            detail_ = LldpNeighbour{.port = port, .where = where_};
        } else if (const QRegularExpressionMatch match = field.match(line); detail_ && match.hasMatch()) {
            QString value = match.captured(4).remove(u'"');
            if (match.hasCaptured(2) || match.hasCaptured(3))
                value.remove(subtype);
            (match.hasCaptured(1)   ? detail_->systemName
             : match.hasCaptured(2) ? detail_->chassisId
             : match.hasCaptured(3) ? detail_->portId
                                    : detail_->portDescription) = value;
        }
        return !detailPort_.isEmpty();
    }

    void endDetail() {
        if (detail_)
            add(std::move(*detail_));
        detail_.reset();
        detailPort_.clear();
    }

    void readJson(QStringView text) {
        endOutput();
        const auto located = [&](qint64 line) {
            return Location{where_.file, where_.line + (isRecord_ ? 0 : std::max<qint64>(line - 1, 0))};
        };
        try {
            const Json json = parseJson(text.toUtf8());
            const auto isRecord = [](const Json& each) {
                return each.isObject() && each.find("hostname") && each.find("data");
            };
            if (isRecord_ || !json.isArray() || !std::ranges::all_of(json.items(), isRecord)) {
                addOutput(json);
                return;
            }
            // A poller such as SuzieQ keeps each command's output beside the name of its device.
            for (const Json& record : json.items()) {
                LldpLog log(findings_, located(record.where().line), record.find("hostname")->text(), true);
                const Json& data = *record.find("data");
                if (data.isText())
                    log.read(data.text());
                else
                    log.addOutput(data);
            }
        } catch (const InputError& error) {
            if (!error.where().file.isEmpty())
                throw;
            throw InputError(located(error.where().line), error.cause());
        }
    }

    void addOutput(const Json& json) {
        std::optional<std::vector<LldpNeighbour>> neighbours = lldpNeighboursOf(json);
        if (!neighbours) {
            findings_.account.skip(where_, Text::tr("JSON that is no LLDP output of a known kind"), device_);
            return;
        }
        startOutput(Layout::Json);
        for (LldpNeighbour& neighbour : *neighbours)
            add(std::move(neighbour));
    }

    void add(LldpNeighbour neighbour) {
        if (neighbour.where.line == 0)
            neighbour.where = where_;
        if (neighbour.port.isEmpty() || neighbour.portId.isEmpty())
            throw InputError(neighbour.where, Text::tr("a neighbour has no port: the output may be cut off"));
        if (device_.isEmpty()) {
            device_ = QFileInfo(where_.file).completeBaseName();
            findings_.account.warn(neighbour.where, Text::tr("neither a prompt nor the file's name says which device "
                                                             "this is from, so it is called %1")
                                                        .arg(quoted(device_)));
        }
        neighbour.device = device_;
        neighbour.output = findings_.outputs;
        findings_.neighbours.push_back(std::move(neighbour));
    }

    Findings& findings_;
    Location where_;
    QString fileDevice_;
    QString device_;
    /// The text is a string inside JSON, so its lines are not the file's.
    bool isRecord_;
    /// Those seen since the device was last named.
    QList<Layout> layouts_;
    std::optional<LldpTable> table_;
    qint64 rows_ = 0;
    bool lacksTotal_ = false;
    QString detailPort_;
    std::optional<LldpNeighbour> detail_;
};

} // namespace

QString deviceOfFileName(const QString& relativePath) {
    static const QString command = "(?:show|sh|net|nv|lldp|lldpctl|lldpcli|neighbou?rs?|table|details?|interfaces?|"
                                   "output|out|txt|text|json|log|raw|"
                                   R"(20\d\d[-_.]?[01]\d[-_.]?[0-3]\d(?:[-_T. ]?\d\d(?:[-_.:]?\d\d){1,2}Z?)?))";
    static const QRegularExpression around("^(?:" + command + "(?:[-_. ]+|$))+|(?:[-_. ]+" + command + ")+$",
                                           QRegularExpression::CaseInsensitiveOption);
    const QString name = relativePath.section(u'/', -1).remove(around);
    return name.isEmpty() ? relativePath.section(u'/', -2, -2).remove(around) : name;
}

bool isDefaultHostName(const QString& name) {
    static const QStringList names{"sonic", "cumulus", "switch"};
    return isFactoryName(name) || names.contains(name, Qt::CaseInsensitive);
}

double lldpSpeedGbps(const QString& text) {
    return text.isEmpty() || !text.front().isDigit() ? 0 : parseQuantity(text, Dimension::Rate, 0.001);
}

std::vector<LldpNeighbour> parseLldp(const TextFile& file, FileAccount& account) {
    // `tail -n +1 *` marks where each file starts in this way, and so does readFabricSource.
    static const QRegularExpression mark("^==> (.{1,512}) <==$", QRegularExpression::MultilineOption);
    const bool isFolder = QFileInfo(file.name).isDir();
    LldpLog::Findings findings{account};
    QString device = deviceOfFileName(QFileInfo(file.name).fileName());
    Location start = file.at();
    qsizetype from = 0;
    for (const QRegularExpressionMatch& match : mark.globalMatch(file.text)) {
        const QStringView part = QStringView(file.text).sliced(from, match.capturedStart() - from);
        LldpLog(findings, start, device).read(part);
        start = isFolder ? Location{QDir(file.name).filePath(match.captured(1))}
                         : file.at(start.line + part.count(u'\n') + 1);
        device = deviceOfFileName(match.captured(1));
        from = std::min(match.capturedEnd() + 1, file.text.size());
    }
    LldpLog(findings, start, device).read(QStringView(file.text).sliced(from));
    return std::move(findings.neighbours);
}

bool isLldp(const TextFile& file) {
    constexpr qsizetype charactersTried = 1'000'000;
    static const QRegularExpression sign(
        R"(^[ \t]*+(?:LLDP neighbors:|Interface:[ \t]*+[^\s,]++,.{0,100}via: |Interface \S++ detected \d++ LLDP))"
        R"(|"lldpNeighbors\\?"\s*+:|"lldp\\?"\s*+:(?:[\s\[]|\\n){0,99}+\{(?:\s|\\n)*+(?:\\?"interface\\?"|\}\s*+\]))"
        R"re(|"neighbor"\s*+:\s*+\{\s*+"[^"]*+"\s*+:\s*+\{\s*+"(?:age|bridge|chassis)")re",
        QRegularExpression::MultilineOption);
    static const QRegularExpression header(R"(^[ \t]*+(?:Port|LocalPort|Interface)[ \t].*$)",
                                           QRegularExpression::MultilineOption);
    const QString front = file.text.left(charactersTried);
    for (const QRegularExpressionMatch& match : header.globalMatch(front)) {
        if (LldpTable::ofHeader(match.captured()))
            return true;
    }
    return front.contains(sign);
}

void readLldp(FileWiring& wiring) {
    wiring.summary.format = QT_TRANSLATE_NOOP("stored", "LLDP neighbours");
    addLldpCables(wiring, parseLldp(wiring.file, wiring.summary));
}

} // namespace closeup
