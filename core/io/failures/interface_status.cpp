#include "core/io/failures/down_forms.h"
#include "core/model/base/text.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace closeup {
namespace {

const QRegularExpression& statusHeader() {
    static const QRegularExpression header(
        R"(^(?:\S+: +)?(?:Port\s+(?:Name\s+)?Status\s+Vlan\s|Interface\s+Lanes\s+Speed\s))");
    return header;
}

/// "400G", "a-100G", or Mb/s with no unit; nothing for "auto".
std::optional<PortSpeed> statusSpeed(const QString& word) {
    static const QRegularExpression form(R"(\A(?:a-)?(\d{1,7}(?:\.\d{1,3})?)([GM]?)\z)");
    const QRegularExpressionMatch match = form.match(word);
    if (!match.hasMatch())
        return std::nullopt;
    return PortSpeed{.gbps = match.captured(1).toDouble() / (match.capturedView(2) == u"G" ? 1 : 1000)};
}

class InterfaceStatusReader {
public:
    InterfaceStatusReader(const TextFile& file, DownLedger& ledger) : file_(file), ledger_(ledger) {
        if (const QString name = QFileInfo(file.name).completeBaseName(); ledger.isNamed(name))
            device_ = name;
    }

    void read() {
        for (LineReader lines(file_); lines.next();)
            ledger_.attempt(lines.where(), [&] { readLine(lines.line().toString(), lines.where()); });
    }

private:
    void readLine(const QString& line, const Location& where) {
        static const QRegularExpression rule(R"(\A(?:\S+:)?[-=+\s]*\z)");
        static const QRegularExpression portName(R"(\A[A-Za-z-]+\d[\w/:.]*\z)");
        QStringList words = line.simplified().split(u' ');
        // pdsh and clush start each line with the device.
        if (words.size() > 1 && words.front().endsWith(u':'))
            switchTo(words.takeFirst().chopped(1));
        if (std::optional<DownEntry> entry = words.front().contains(portName) ? entryIn(words) : std::nullopt) {
            takeRow(*entry, where);
        } else if (const QString device = deviceIn(line); !device.isEmpty()) {
            switchTo(device);
            portsSeen_.clear();
            ledger_.named(device);
            ledger_.note(where, Text::tr("The ports below are those of %1").arg(device));
        } else if (words.front().contains(portName) && words.size() > 1) {
            throw InputError(Text::tr("%1 has no status that Closeup knows").arg(quoted(line.simplified())));
        } else if (!line.contains(statusHeader()) && !line.contains(rule)) {
            ledger_.skip(where, Text::tr("Lines that are about no port"), line);
        }
    }

    void switchTo(const QString& device) {
        if (device != device_)
            portsSeen_.clear();
        device_ = device;
    }

    /// From a prompt, an ssh command or a banner such as "=== leaf1 ===".
    QString deviceIn(const QString& line) const {
        static const QRegularExpression ssh(R"(\bssh\s+(?:-[lipoFJ]\s+\S+\s+|-\S+\s+)*+(?:[^\s@]+@)?([\w.-]+))");
        static const QRegularExpression prompt(R"(\A\[?(?:[\w.-]+@)?(\w[\w.-]*+)(?:\([^)]*\)|:\S*?| \S+\])?[#>$])");
        static const QRegularExpression banner(
            R"(\A[-=#*>\[\s]*+(?:(?i:device|switch|host(?:name)?):?\s+)?(\w[\w.-]*+)[-=#*<\]:\s]*\z)");
        for (const QRegularExpression* form : {&ssh, &prompt, &banner}) {
            const QRegularExpressionMatch match = form->match(line);
            // A bare word may be anything, and names a device only if it is one's name.
            if (match.hasMatch() && (match.capturedLength(1) < line.size() || ledger_.isNamed(line)))
                return match.captured(1);
        }
        return {};
    }

    /// A port's description may hold any word, so the status is told by the columns that follow it.
    std::optional<DownEntry> entryIn(const QStringList& words) {
        static const QRegularExpression duplex(R"(\A(?:a-)?(?:full|half|auto|unconf)\z)");
        static const QRegularExpression lanes(R"(\A\d+(?:,\d+)*\z)");
        const auto isUpOrDown = [&](qsizetype at) { return words.value(at) == u"up" || words.value(at) == u"down"; };
        const bool isSonic =
            words.value(1).contains(lanes) && statusSpeed(words.value(2)) && words.value(3).toInt() > 0;
        for (qsizetype at = 1; at < words.size(); ++at) {
            const std::optional<PortStatus> state = portStateNamed(words[at]);
            const qsizetype duplexAt = at + (words.value(at + 1) == u"in" ? 3 : 2);
            if (isSonic && isUpOrDown(at) && isUpOrDown(at + 1))
                return sonicEntry({device_, words.front(), *state, statusSpeed(words[2])}, words.value(at - 2));
            if (state && words.value(duplexAt).contains(duplex))
                return DownEntry{device_, words.front(), *state, statusSpeed(words.value(duplexAt + 1))};
        }
        if (const auto state = words.size() == 2 ? portStateNamed(words[1]) : std::nullopt)
            return DownEntry{device_, words.front(), *state};
        return std::nullopt;
    }

    /// SONiC's names count lanes, so only the alias tells a port's place on the panel.
    DownEntry sonicEntry(DownEntry entry, const QString& alias) {
        entry.spelling = PortSpelling::ByName;
        DownEntry byAlias = entry;
        byAlias.port = alias.section(u'(', 0, 0);
        byAlias.spelling = PortSpelling::ByNameOrPlace;
        const bool goesByAlias =
            ledger_.isNamed(device_) && ledger_.arcsOf(entry).empty() && !ledger_.arcsOf(byAlias).empty();
        return goesByAlias ? byAlias : entry;
    }

    void takeRow(DownEntry entry, const Location& where) {
        // A port that comes again is another device's, whose prompt was not pasted.
        if (portsSeen_.contains(entry.port))
            device_.clear();
        if (device_.isEmpty())
            throw InputError(Text::tr("nothing names the device of these ports; paste its prompt above them, as in "
                                      "\"leaf1#show interfaces status\""));
        portsSeen_ << entry.port;
        entry.mayBeEmpty = true;
        ledger_.take(where, entry);
    }

    const TextFile& file_;
    DownLedger& ledger_;
    QString device_;
    QSet<QString> portsSeen_;
};

} // namespace

bool isInterfaceStatus(const TextFile& file) {
    static const QRegularExpression command(R"([#>$]\s*(?:ssh\s.{1,100}?)?\bsh(?:ow?)?\s+int\w*\s+(?:\S+\s+)?stat)");
    return hasLineMatching(file, statusHeader()) || hasLineMatching(file, command);
}

void readInterfaceStatus(const TextFile& file, DownLedger& ledger) {
    InterfaceStatusReader(file, ledger).read();
}

} // namespace closeup
