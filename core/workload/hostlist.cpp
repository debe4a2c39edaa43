#include "core/workload/hostlist.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/fabric/names.h"

#include <QRegularExpression>

namespace closeup {
namespace {

constexpr double mostHostlistLetters = 2e8;

struct NumberRange {
    qint64 first = 0;
    qint64 last = 0;
    qsizetype width = 0;
};

/// Text, then perhaps a set of numbers in brackets.
struct Segment {
    QString text;
    std::vector<NumberRange> ranges;
};
using HostEntry = std::vector<Segment>;

QString paddedNumber(qint64 number, qsizetype width) {
    return QString::number(number).rightJustified(width, '0');
}

std::vector<NumberRange> parseRanges(const QString& inside) {
    static const QRegularExpression form("^\\s*([0-9]{1,18})(?:-([0-9]{1,18}))?\\s*$");
    std::vector<NumberRange> ranges;
    for (const QString& piece : inside.split(',')) {
        const QRegularExpressionMatch match = form.match(piece);
        const QString first = match.captured(1);
        const QString last = match.captured(2).isEmpty() ? first : match.captured(2);
        if (!match.hasMatch() || last.toLongLong() < first.toLongLong())
            throw InputError(
                Text::tr("\"%1\" in a hostlist is not a number or a rising range, such as 01-16").arg(piece.left(40)));
        ranges.push_back({first.toLongLong(), last.toLongLong(), first.size()});
    }
    return ranges;
}

std::vector<HostEntry> parseHostEntries(const QString& hostlist) {
    std::vector<HostEntry> entries(1, HostEntry(1));
    for (qsizetype at = 0; at < hostlist.size(); ++at) {
        const QChar letter = hostlist[at];
        if (letter == ',' || letter == '\n') {
            if (entries.back().size() > 1 || !entries.back().front().text.isEmpty())
                entries.emplace_back(1);
            if (std::ssize(entries) > limits::endpoints + 1)
                break;
        } else if (letter == '"' || letter == '[') {
            const qsizetype close = hostlist.indexOf(letter == '"' ? '"' : ']', at + 1);
            if (close < 0)
                throw InputError(Text::tr("a %1 in the hostlist is never closed").arg(letter));
            if (letter == '"') {
                entries.back().back().text += hostlist.sliced(at, close + 1 - at);
            } else {
                entries.back().back().ranges = parseRanges(hostlist.sliced(at + 1, close - at - 1));
                entries.back().emplace_back();
            }
            at = close;
        } else {
            entries.back().back().text += letter;
        }
    }
    return entries;
}

void requireModestSize(const std::vector<HostEntry>& entries) {
    double names = 0;
    double letters = 0;
    for (const HostEntry& entry : entries) {
        double count = 1;
        double length = 0;
        for (const Segment& segment : entry) {
            double numbers = segment.ranges.empty() ? 1 : 0;
            for (const NumberRange& range : segment.ranges)
                numbers += static_cast<double>(range.last - range.first + 1);
            count *= numbers;
            length += static_cast<double>(segment.text.size() + (segment.ranges.empty() ? 0 : 18));
        }
        names += count;
        letters += count * length;
        if (std::ssize(entry) > limits::nestingDepth)
            throw InputError(
                Text::tr("a name in the hostlist has more than %1 pairs of brackets").arg(limits::nestingDepth));
    }
    if (names > limits::endpoints)
        throw InputError(
            Text::tr("the hostlist has more names than the limit of %1").arg(formatNumber(limits::endpoints)));
    if (letters > mostHostlistLetters)
        throw InputError(Text::tr("the hostlist's names are longer than the limit of %1 together")
                             .arg(formatBytes(mostHostlistLetters)));
}

void expandEntry(std::span<const Segment> segments, const QString& start, QStringList& names) {
    const Segment& segment = segments.front();
    if (segment.ranges.empty()) {
        if (const QString name = (start + segment.text).trimmed(); !name.isEmpty())
            names << name;
    }
    for (const NumberRange& range : segment.ranges) {
        for (qint64 number = range.first; number <= range.last; ++number)
            expandEntry(segments.subspan(1), start + segment.text + paddedNumber(number, range.width), names);
    }
}

/// A name as a stem and the number that ends it; no ranges if it ends otherwise.
Segment splitTrailingNumber(const QString& name) {
    qsizetype start = name.size();
    while (start > 0 && name[start - 1] >= '0' && name[start - 1] <= '9' && name.size() - start < 18)
        --start;
    if (start == name.size())
        return {name, {}};
    const qint64 number = name.sliced(start).toLongLong();
    return {name.first(start), {{number, number, name.size() - start}}};
}

QString segmentText(const Segment& segment) {
    QStringList pieces;
    for (const NumberRange& range : segment.ranges)
        pieces << paddedNumber(range.first, range.width) +
                      (range.last == range.first ? QString() : '-' + paddedNumber(range.last, range.width));
    const QString inside = pieces.join(',');
    return segment.text + (inside.contains(',') || inside.contains('-') ? '[' + inside + ']' : inside);
}

} // namespace

QStringList expandHostlist(QStringView hostlist) {
    const std::vector<HostEntry> entries = parseHostEntries(hostlist.toString());
    requireModestSize(entries);
    QStringList names;
    for (const HostEntry& entry : entries)
        expandEntry(entry, {}, names);
    return names;
}

QString compressHostlist(const QStringList& names) {
    std::vector<Segment> runs;
    for (const QString& name : names) {
        const Segment next = splitTrailingNumber(name);
        if (runs.empty() || next.ranges.empty() || runs.back().ranges.empty() || runs.back().text != next.text) {
            runs.push_back(next);
            continue;
        }
        NumberRange& range = runs.back().ranges.back();
        if (next.text + paddedNumber(range.last + 1, range.width) == name)
            ++range.last;
        else
            runs.back().ranges.push_back(next.ranges.front());
    }
    QStringList entries;
    for (const Segment& run : runs)
        entries << segmentText(run);
    return entries.join(',');
}

QString hostlistOf(const Fabric& fabric, const Elements& servers) {
    static const QRegularExpression special("[,\\[\\n]|^\\s|\\s$");
    QStringList names;
    for (const Element& server : servers) {
        // A server that shares its name with a node is spelled out as a sum; any one of its GPUs stands for it.
        QString name = nameOf(fabric, server);
        if (name.contains(" + "))
            name = nameOf(fabric, nodesOf(fabric, server).front());
        names << (name.contains(special) && !name.startsWith('"') ? '"' + name + '"' : name);
    }
    return compressHostlist(names);
}

} // namespace closeup
