#include "core/io/failures/down_forms.h"
#include "core/io/text/link_speed.h"
#include "core/model/base/text.h"

#include <QRegularExpression>

#include <utility>

namespace closeup {
namespace {

/// Takes a speed off the end of the text. A bare number there is a port, unless it follows "=".
std::optional<PortSpeed> chopSpeed(QString& text) {
    static const QRegularExpression named(R"([\s,;=]((?:\d+[xX] )?[\w-]+)$)");
    static const QRegularExpression number(R"((?|=\s*(\d[\d.]*\s*[\w/]*)|[\s,;](\d[\d.]*\s*[MGT][\w/]*))$)");
    QRegularExpressionMatch match = named.match(text);
    if (!match.hasMatch() || !(namedSpeedGbps(match.captured(1)) || laneWidth(match.captured(1))))
        match = number.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const PortSpeed speed = parsePortSpeed(match.captured(1));
    text.truncate(match.capturedStart());
    return speed;
}

std::optional<PortStatus> chopState(QString& text) {
    static const QRegularExpression lastWord(R"([\s,;](?:is\s+)?([^\s,;]+)$)");
    const QRegularExpressionMatch match = lastWord.match(text);
    std::optional<PortStatus> state = portStateNamed(match.captured(1));
    if (!state && match.hasMatch())
        state = slurmStateNamed(match.captured(1), false);
    if (state)
        text.truncate(match.capturedStart());
    return state;
}

void partDeviceFromPort(const DownLedger& ledger, DownEntry& entry) {
    constexpr int maxPartings = 16;
    static const QRegularExpression gap(R"([\s,;:]+(?:(?i:port|interface|端口)\s+)?)");
    static const QRegularExpression lastPart(
        R"((?:[\s,;]++(?:(?i:port|interface|端口)\s+)?|:)((?:(?i:ib) )?[^\s,;:\[\]"]+(?::\d)?)$)");
    const QString text = entry.device;
    if (ledger.isNamed(text) || text.contains("--") || text.contains(" + "))
        return;
    // Both a device's name and a port's may hold colons and spaces, so the longest name that is known settles it.
    QRegularExpressionMatchIterator gaps = gap.globalMatch(text);
    for (int tried = 0; tried < maxPartings && gaps.hasNext(); ++tried) {
        const QRegularExpressionMatch match = gaps.next();
        if (match.capturedEnd() < text.size() && ledger.isNamed(text.left(match.capturedStart()))) {
            entry.device = text.left(match.capturedStart());
            entry.port = text.mid(match.capturedEnd());
        }
    }
    if (const auto port = lastPart.match(text); entry.port.isEmpty() && port.hasMatch()) {
        entry.device = text.left(port.capturedStart());
        entry.port = port.captured(1);
    }
}

DownEntry entryOnLine(const DownLedger& ledger, const QString& line) {
    static const QRegularExpression gapAtEnd(R"((?<![\s,;])[\s,;]+$)");
    DownEntry entry{.device = line};
    for (int suffixes = 0; suffixes < 2 && !ledger.isNamed(entry.device); ++suffixes) {
        entry.device.remove(gapAtEnd);
        if (const std::optional<PortSpeed> speed = entry.speed ? std::nullopt : chopSpeed(entry.device))
            entry.speed = speed;
        else if (entry.state == PortStatus::Unstated)
            entry.state = chopState(entry.device).value_or(PortStatus::Unstated);
        entry.device.remove(gapAtEnd);
    }
    partDeviceFromPort(ledger, entry);
    return entry;
}

/// Whether a first line may be the header of a table whose headings are all unfamiliar.
bool isStrangeHeader(const DownLedger& ledger, const QString& line) {
    static const QRegularExpression words(R"(\A[^\d\s,;|]++[\s,;|]++\D++\z)");
    static const QRegularExpression saysDown(R"((?i)\b(?:down|failed)\b)");
    return line.contains(words) && !line.contains(saysDown) && !ledger.isNamed(entryOnLine(ledger, line).device);
}

/// Less a bullet in front, and a remark behind.
QString withoutAsides(QStringView line) {
    static const QRegularExpression asides(R"(\A[-*•]\s+|\s(?:#|since\s).*)");
    return line.toString().remove(asides).trimmed();
}

class DownLinesReader {
public:
    DownLinesReader(const TextFile& file, DownLedger& ledger) : file_(file), ledger_(ledger) {}

    void read() {
        for (LineReader lines(file_); lines.next();) {
            if (!lines.line().startsWith(u'#') && !lines.line().startsWith(u"```"))
                ledger_.attempt(lines.where(), [&] { readLine(lines); });
        }
    }

private:
    static constexpr qsizetype longestLine = 2000;

    void readLine(const LineReader& lines) {
        static const QRegularExpression number(R"(\A\d+\z)");
        if (lines.line().size() > longestLine)
            throw InputError(Text::tr("this line is too long to name a port"));
        const QString line = withoutAsides(lines.line());
        if (std::exchange(isFirst_, false) && isStrangeHeader(ledger_, line)) {
            isUnderStrangeHeader_ = true;
            throw InputError(Text::tr("%1 has none of the headings device, port, state and speed").arg(quoted(line)));
        }
        if (const QString device = line.endsWith(u':') ? line.chopped(1) : line; headsPorts(device, lines)) {
            heading_ = device;
            ledger_.note(lines.where(), Text::tr("The ports below are those of %1").arg(device));
            return;
        }
        const DownEntry entry = entryOnLine(ledger_, isPortOf(heading_, line) ? heading_ + u' ' + line : line);
        // Under such a header, a number may as well be a count or a reading.
        const bool isPlain = entry.port.isEmpty() ? entry.device == line : !entry.port.contains(number);
        if (isUnderStrangeHeader_ && entry.state == PortStatus::Unstated && !isPlain)
            throw InputError(Text::tr("the row does not say whether it is down"));
        ledger_.take(lines.where(), entry);
    }

    /// A device alone on a line is down, unless its ports or anything else is listed under it.
    bool headsPorts(const QString& device, LineReader lines) {
        const qsizetype ownIndent = indentOf(lines.line());
        if (!ledger_.isNamed(device) || !lines.next() || lines.line().startsWith(u'#'))
            return false;
        const QString below = withoutAsides(lines.line().left(longestLine));
        return isPortOf(device, below) ||
               (indentOf(lines.line()) > ownIndent && !ledger_.isNamed(entryOnLine(ledger_, below).device));
    }

    /// A bullet counts as one step.
    qsizetype indentOf(QStringView line) const {
        const QStringView before = QStringView(file_.text).first(line.data() - file_.text.data());
        return before.size() - before.lastIndexOf(u'\n') + (QStringView(u"-*•").contains(line.front()) ? 1 : 0);
    }

    bool isPortOf(const QString& device, const QString& line) {
        if (device.isEmpty() || ledger_.isNamed(entryOnLine(ledger_, line).device))
            return false;
        // As in "port 5", or a table's header between the two.
        if (line.startsWith(u"Port ", Qt::CaseInsensitive) || line.startsWith(u"Interface ", Qt::CaseInsensitive))
            return true;
        const QString first = splitWords(line).value(0).toString().section(u',', 0, 0);
        static const QRegularExpression port(R"((?i)\A(?:swp|et|eth|ethernet|ib)\d)");
        return first.contains(port) || !ledger_.arcsOf({device, first}).empty();
    }

    const TextFile& file_;
    DownLedger& ledger_;
    QString heading_;
    bool isFirst_ = true;
    bool isUnderStrangeHeader_ = false;
};

} // namespace

void readDownLines(const TextFile& file, DownLedger& ledger) {
    DownLinesReader(file, ledger).read();
}

} // namespace closeup
