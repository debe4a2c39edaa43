#include "core/model/fabric/hostlist.h"

#include "core/model/base/error.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"
#include "core/model/fabric/names.h"

#include <QRegularExpression>

#include <array>

namespace closeup {
namespace {

constexpr double maxHostlistLetters = 2e8;
constexpr qsizetype maxDigits = 18;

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

void appendPadded(QString& text, qint64 number, qsizetype width) {
    std::array<QChar, maxDigits + 1> digits;
    qsizetype count = 0;
    for (; number > 0 || count < width; number /= 10)
        digits[maxDigits - count++] = QLatin1Char(static_cast<char>('0' + number % 10));
    text += QStringView(digits.data(), std::ssize(digits)).last(count);
}

QString paddedNumber(qint64 number, qsizetype width) {
    QString text;
    appendPadded(text, number, width);
    return text;
}

/// Nothing unless the text is up to 18 digits, which always fit.
std::optional<qint64> hostNumber(QStringView digits) {
    const bool isNumber = !digits.isEmpty() && digits.size() <= maxDigits &&
                          std::ranges::all_of(digits, [](QChar letter) { return letter >= u'0' && letter <= u'9'; });
    return isNumber ? std::optional<qint64>(digits.toLongLong()) : std::nullopt;
}

[[noreturn]] void refuseHostCount() {
    throw InputError(Text::tr("the hostlist has more names than the limit of %1").arg(formatNumber(limits::endpoints)));
}

std::vector<NumberRange> parseRanges(QStringView inside) {
    if (inside.count(u',') >= limits::endpoints)
        refuseHostCount();
    std::vector<NumberRange> ranges;
    for (const QStringView piece : inside.tokenize(u',')) {
        const QStringView range = piece.trimmed();
        const qsizetype dash = range.indexOf(u'-');
        const std::optional<qint64> first = hostNumber(range.left(dash));
        const std::optional<qint64> last = hostNumber(range.sliced(dash + 1));
        if (!first || !last || *last < *first)
            throw InputError(
                Text::tr("\"%1\" in a hostlist is not a number or a rising range, such as 01-16").arg(piece.left(40)));
        ranges.push_back({*first, *last, range.left(dash).size()});
    }
    return ranges;
}

/// One at a time, so that a list which is too long is refused before it takes up memory.
template <class Visit>
void forEachEntry(QStringView hostlist, const Visit& visit) {
    HostEntry entry(1);
    for (qsizetype at = 0; at <= hostlist.size(); ++at) {
        const QChar letter = at < hostlist.size() ? hostlist[at] : u',';
        if (letter == ',' || letter == '\n') {
            if (entry.size() == 1 && entry.front().text.isEmpty())
                continue;
            visit(entry);
            entry.assign(1, {});
        } else if (letter == '"' || letter == '[') {
            const qsizetype close = hostlist.indexOf(letter == '"' ? u'"' : u']', at + 1);
            if (close < 0)
                throw InputError(Text::tr("a %1 in the hostlist is never closed").arg(letter));
            if (letter == '"') {
                entry.back().text += hostlist.sliced(at, close + 1 - at);
            } else if (std::ssize(entry) > limits::nestingDepth) {
                throw InputError(
                    Text::tr("a name in the hostlist has more than %1 pairs of brackets").arg(limits::nestingDepth));
            } else {
                entry.back().ranges = parseRanges(hostlist.sliced(at + 1, close - at - 1));
                entry.emplace_back();
            }
            at = close;
        } else {
            entry.back().text += letter;
        }
    }
}

struct HostlistSize {
    double names = 0;
    double letters = 0;
};

void requireModestLetters(double letters) {
    if (letters > maxHostlistLetters)
        throw InputError(Text::tr("the hostlist's names are longer than the limit of %1 together")
                             .arg(formatBytes(maxHostlistLetters)));
}

HostlistSize checkedSize(QStringView hostlist) {
    HostlistSize size;
    forEachEntry(hostlist, [&](const HostEntry& entry) {
        double count = 1;
        double length = 0;
        for (const Segment& segment : entry) {
            double numbers = segment.ranges.empty() ? 1 : 0;
            for (const NumberRange& range : segment.ranges)
                numbers += static_cast<double>(range.last - range.first + 1);
            count *= numbers;
            length += static_cast<double>(segment.text.size() + (segment.ranges.empty() ? 0 : maxDigits));
        }
        size.names += count;
        size.letters += count * length;
        if (size.names > limits::endpoints)
            refuseHostCount();
    });
    requireModestLetters(size.letters);
    return size;
}

/// Every name is spelled in the one buffer.
template <class Visit>
void forEachName(std::span<const Segment> segments, QString& buffer, const Visit& visit) {
    const Segment& segment = segments.front();
    buffer += segment.text;
    if (const QStringView name = QStringView(buffer).trimmed(); segment.ranges.empty() && !name.isEmpty())
        visit(name);
    const qsizetype stem = buffer.size();
    for (const NumberRange& range : segment.ranges) {
        for (qint64 number = range.first; number <= range.last; ++number) {
            buffer.truncate(stem);
            appendPadded(buffer, number, range.width);
            forEachName(segments.subspan(1), buffer, visit);
        }
    }
}

template <class Visit>
void forEachName(QStringView hostlist, const Visit& visit) {
    forEachEntry(hostlist, [&](const HostEntry& entry) {
        QString buffer;
        forEachName(entry, buffer, visit);
    });
}

/// A name as a stem and the number that ends it; no ranges if it ends otherwise.
Segment splitTrailingNumber(const QString& name) {
    qsizetype start = name.size();
    while (start > 0 && name[start - 1] >= '0' && name[start - 1] <= '9' && name.size() - start < maxDigits)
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

qint64 countHostlist(QStringView hostlist) {
    return static_cast<qint64>(checkedSize(hostlist).names);
}

QStringList expandHostlist(QStringView hostlist) {
    QStringList names;
    names.reserve(countHostlist(hostlist));
    forEachName(hostlist, [&](QStringView name) { names << name.toString(); });
    return names;
}

void HostCensus::add(QStringView hostlist) {
    // A node is listed under each of its switches.
    constexpr double maxMentions = 4 * limits::endpoints;
    const HostlistSize size = checkedSize(hostlist);
    mentions_ += size.names;
    letters_ += size.letters;
    if (mentions_ > maxMentions)
        throw InputError(Text::tr("the hostlists have more than the limit of %1 names, repeats included")
                             .arg(formatNumber(maxMentions)));
    requireModestLetters(letters_);
    uncounted_ << hostlist.toString();
    if (mentions_ <= static_cast<double>(maxNames_))
        return;
    for (const QString& each : std::exchange(uncounted_, {}))
        forEachName(each, [&](QStringView name) { tally_.add(name); });
    if (tally_.count() > maxNames_)
        throw InputError(Text::tr("the hostlists together have more names than the limit of %1")
                             .arg(formatNumber(static_cast<double>(maxNames_))));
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
